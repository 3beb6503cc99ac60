"""/hasse: a method's range among the partitions, and the antichain proof on two of its results."""

from collections.abc import Mapping
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from verify.claims.scope import UsageError
from verify.explorer import pages
from verify.explorer.views.hasse.form import MOST_OPTIONS, SIZES, Form, methods, read_form
from verify.explorer.views.hasse.proof import Walk, walk
from verify.explorer.views.hasse.range import GRID, Range, all_partitions, range_by_solver, range_so_far
from verify.objects import Partition
from verify.report.certificate import certificate_of
from verify.report.figures.hasse import hasse_svg
from verify.report.figures.partition import partition_svg

PICKS = ("p", "q")


def _chosen(query: Mapping[str, str], points: int) -> list[Partition]:
    """A choice that is left over from another number of points is dropped."""
    named = {str(p): p for p in all_partitions(points)}
    return list(dict.fromkeys(named[query[name]] for name in PICKS if query.get(name) in named))


def _query(form: Form, chosen: list[Partition]) -> dict[str, Any]:
    return form.query | dict(zip(PICKS, map(str, chosen), strict=False))


def _walk(form: Form, found: Range, chosen: list[Partition]) -> Walk | None:
    pair = sorted(chosen, key=len, reverse=True)
    return walk(form.member, *(found.reached[p] for p in pair)) if tuple(pair) in found.comparable else None


def _title(form: Form) -> str:
    settings = ", ".join(f"{each.name} = {each.value}" for each in form.parameters if each.name != "antichain")
    return f"The range of {form.row.id}" + f", {settings}" * bool(settings)


def page(request: Request) -> Response:
    query = request.query_params
    form = read_form(query)
    chosen = _chosen(query, form.points)
    values: dict[str, Any] = {"form": form, "chosen": chosen, "partitions": all_partitions(form.points), "found": None}
    if not form.errors:
        found, pending = range_so_far(form.member, form.points)
        proof = _walk(form, found, chosen)

        def link(p: Partition) -> str:
            after = [q for q in chosen if q != p] if p in chosen else [*chosen, p] if len(chosen) == 1 else [p]
            return pages.url("/hasse", **_query(form, after)) + ("#chosen" if len(after) == 2 else "#range")

        steps = {str(step): step for step in range(1, proof.steps + 1)} if proof else {}
        values |= {
            "found": found,
            "pending": pending,
            "diagram": hasse_svg(form.points, found.reached, chosen, link, _title(form)),
            "proof": proof,
            "step": steps.get(query.get("step", ""), 1),
            "here": _query(form, chosen),
        }
    values |= {"methods": methods(), "sizes": SIZES, "picks": PICKS, "grid": GRID, "most_options": MOST_OPTIONS}
    return pages.render(request, "hasse/page", partition_svg=partition_svg, **values)


def _settled(request: Request) -> tuple[Form, Range, list[Partition]]:
    form = read_form(request.query_params)
    return form, range_by_solver(form.member, form.points), _chosen(request.query_params, form.points)


def diagram(request: Request) -> Response:
    form, found, chosen = _settled(request)
    svg = hasse_svg(form.points, found.reached, chosen, title=_title(form))
    return pages.download(f"{form.row.id}-range.svg", svg, "image/svg+xml")


def certificate(request: Request) -> Response:
    if not (proof := _walk(*_settled(request))):
        raise UsageError("a certificate needs two results of the method, of which one refines the other")
    return pages.certificate(proof.breach.id, certificate_of(proof.breach))


def _literal(value: Any) -> str:
    """A parameter's value as Python."""
    if isinstance(value, tuple):
        return f"({''.join(f'Partition({p.blocks}), ' for p in value)})"
    return str(value) if isinstance(value, int) else f'exact("{value}")'


def snippet(request: Request) -> Response:
    form, found, chosen = _settled(request)
    settings = "".join(f", {name}={_literal(value)}" for name, value in form.member.settings)
    template = pages.templates().get_template("hasse/snippet.py.jinja")
    code = template.render(row=form.row, settings=settings, found=found, proof=_walk(form, found, chosen))
    return pages.download("method_range.py", code, "text/x-python")


ROUTES = [
    Route("/hasse", page),
    Route("/hasse/diagram.svg", diagram),
    Route("/hasse/certificate.json", certificate),
    Route("/hasse/snippet.py", snippet),
]
