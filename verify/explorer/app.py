"""The application: its routes, and what the views share."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from verify.auditing.atlas import cell_claims
from verify.claims.scope import UsageError
from verify.explorer import pages
from verify.explorer.security import Guard
from verify.runner.catalogue import select

VIEWS: Sequence[str] = [  # the modules of views/
]


def stylesheet(request: Request) -> Response:
    return Response(pages.templates().get_template("style.css").render(), media_type="text/css")


def problem(request: Request, error: Exception) -> Response:
    status, reason = (error.status_code, error.detail) if isinstance(error, HTTPException) else (400, str(error))
    return pages.render(request, "problem", status_code=status, reason=reason)


def create_app(file: Path | None = None) -> Starlette:
    """The explorer on the catalogue and the atlas, and on the claims of the user's file."""
    routes = [route for name in VIEWS for route in import_module(f"verify.explorer.views.{name}").ROUTES]
    static = Mount("/static", StaticFiles(packages=[("verify.explorer", "static")]))
    app = Starlette(
        routes=[*routes, Route("/style.css", stylesheet), static],
        middleware=[Middleware(Guard)],
        exception_handlers={HTTPException: problem, UsageError: problem},
    )
    claims = [*(select([str(file)]) if file else []), *select([]), *cell_claims()]
    app.state.claims = {claim.id: claim for claim in claims}
    app.state.file = file
    return app
