"""What all figures share: the templates, in which all text is escaped and every coordinate is rounded."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined


@cache
def _environment() -> Environment:
    return Environment(
        loader=PackageLoader("verify.report.figures"),
        undefined=StrictUndefined,
        autoescape=True,
        finalize=lambda value: f"{value:.1f}" if isinstance(value, float) else value,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def render(template: str, **values: Any) -> str:
    """A template that extends figure.svg.jinja, which needs `title`, `description`, `width` and `height`."""
    return _environment().get_template(f"{template}.svg.jinja").render(**values)
