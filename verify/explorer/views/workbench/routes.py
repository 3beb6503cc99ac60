"""`/workbench`: edit a matrix, or a case of a claim. The query holds every field; a button answers with a redirect."""

import json
import re
from collections import ChainMap
from collections.abc import Mapping
from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from verify.claims.scope import UsageError
from verify.explorer import pages
from verify.explorer.fields import in_decimals, width_for
from verify.explorer.views.workbench import carrying
from verify.explorer.views.workbench.claim import ClaimView
from verify.explorer.views.workbench.matrix import MatrixView
from verify.explorer.views.workbench.sheet import MOST_POINTS, as_query, cell
from verify.files.matrices import parse_matrix
from verify.files.reading import LAYOUTS
from verify.report.figures.shortening import numeral, short_labels, short_number
from verify.running.catalogue import find

PATH = "/workbench"
MOST_FILE_BYTES = 100_000
READINGS: dict[str, dict[str, Any]] = {  # each is a button under a refusal that names it
    "--distances": {"distances": True},
    **{f"--similarity {top}": {"similarity": top} for top in (1, 100)},
    **{f"--layout {layout}": {"layout": layout} for layout in LAYOUTS},
}
View = MatrixView | ClaimView


def view_of(request: Request, query: Mapping[str, str], without: list[str]) -> View:
    if not query.get("claim"):
        return MatrixView(query)
    state = request.app.state
    return ClaimView(find(query["claim"], state.library.claims.values()), without, query, state.searches)


def asked_view(request: Request) -> View:
    return view_of(request, request.query_params, request.query_params.getlist("without"))


def link(view: View, path: str = PATH, fields: Mapping[str, str] | None = None, **more: Any) -> str:
    return pages.url(path, **view.settings, **as_query(view.sheet.whole if fields is None else fields), **more)


def after_button(request: Request, view: View) -> str | None:
    """Where a button leads: `add=SET`, `remove=SET.POINT`, or `choose`, which takes the fields along."""
    query, sheet = request.query_params, view.sheet
    if "choose" in query:
        return link(_chosen(request, view, query.get("other", "")))
    if "add" not in query and "remove" not in query:
        return None
    name, _, gone = (query["add"], "", "") if "add" in query else query["remove"].rpartition(".")
    if name not in sheet.counts:
        raise UsageError(f"there is no point set {name[:40]!r}")
    kept = [x for x in range(sheet.counts[name] + ("add" in query)) if str(x) != gone]
    return link(view, fields=carrying.with_points(sheet, name, kept))


def _chosen(request: Request, view: View, claim: str) -> View:
    if claim == view.settings.get("claim", ""):
        return view
    fresh = view_of(request, {"claim": claim}, [])
    carried = view_of(request, carrying.into(view.sheet, fresh.sheet) | {"claim": claim}, [])
    if isinstance(carried, MatrixView) or carried.fits:
        return carried
    as_opened = view_of(request, {"claim": view.settings.get("claim", "")}, [])
    return fresh if view.sheet.whole == as_opened.sheet.whole else carried  # only a sample gives way


def workbench(request: Request) -> Response:
    view = asked_view(request)
    if target := after_button(request, view):
        return RedirectResponse(target, 303)
    view.work()
    searched = "1" if isinstance(view, ClaimView) and view.search else None
    return pages.render(
        request,
        view.template,
        view=view,
        sheet=view.sheet,
        own_tasks=view.shown_tasks() if isinstance(view, ClaimView) else [],
        cell=cell,
        notes=request.query_params.getlist("note"),
        in_decimals=in_decimals,
        numeral=numeral,
        short_labels=short_labels,
        short_number=short_number,
        width_for=width_for,
        export=link(view, f"{PATH}/export", search=searched),
        cancel=link(view, f"{PATH}/cancel"),
        restart=link(view, f"{PATH}/restart"),
        claims=request.app.state.library.claims.values(),
        most_points=MOST_POINTS,
        most_bytes=MOST_FILE_BYTES,
    )


def control(request: Request, restart: bool) -> Response:
    """After a cancel, the page offers the search again."""
    view, searches = asked_view(request), request.app.state.searches
    for task in view.tasks() if isinstance(view, ClaimView) else ():
        if not restart:
            searches.cancel(task)
        searches.retry(task)
    return RedirectResponse(link(view, search="1" if restart else None), 303)


def export(request: Request) -> Response:
    view, wanted = asked_view(request), request.query_params.get("file", "")
    view.work()
    name = view.claim.id if isinstance(view, ClaimView) else "workbench"
    if wanted == "certificate" and view.certificate:
        return pages.certificate(name, view.certificate)
    if wanted == "snippet" and view.snippet:
        return pages.download(f"{name}-case.py", view.snippet, "text/x-python")
    for figure in view.figures:
        if wanted == f"{figure.key}.svg":
            return pages.download(f"{name}-{wanted}", figure.svg, "image/svg+xml")
    if isinstance(view, ClaimView) and view.unanswered:
        raise UsageError("the search on this case has not finished: try again in a moment")
    raise UsageError(f"this case has no {wanted[:40] or 'such file'} to export")


async def load(request: Request) -> Response:
    """The body is a matrix file. The answer is the address with that matrix in place, or why there is none."""
    try:
        return JSONResponse({"address": await run_in_threadpool(_loaded, request, await request.body())})
    except UsageError as error:
        offers = [option for option in READINGS if re.search(rf"{option}\b", str(error))]
        answer = json.dumps({"problem": str(error), "offers": offers})  # escaped, as in `render`
        return Response(answer, media_type="application/json")


def _loaded(request: Request, data: bytes) -> str:
    view, into = asked_view(request), request.query_params.get("into", "d")
    name = request.query_params.get("name", "the file")[:100]
    if into not in view.sheet.matrices:
        raise UsageError(f"there is no matrix {into[:40]!r}")
    if len(data) > MOST_FILE_BYTES:
        raise UsageError(f"{name}: more than {MOST_FILE_BYTES // 1000} kB, which is the limit here")
    chosen = (READINGS.get(option, {}) for option in request.query_params.getlist("option"))
    matrix = parse_matrix(data, name, **ChainMap(*chosen))
    if len(matrix.labels) > MOST_POINTS:
        raise UsageError(
            f"{name}: {len(matrix.labels)} points, and the limit here is {MOST_POINTS}: use verify inspect"
        )
    notes, before = list(matrix.notes), view.sheet.size(into)
    if len(matrix.labels) < before and (len(view.sheet.spaces) > 1 or view.sheet.names_aside):
        notes.append(
            f"It has {len(matrix.labels)} points, so the other values lost their last ones. Back restores them."
        )
    return link(view, fields=carrying.with_file(view.sheet, into, matrix), note=[f"{name}: {note}" for note in notes])


ROUTES = [
    Route(PATH, workbench),
    Route(f"{PATH}/cancel", partial(control, restart=False), methods=["POST"]),
    Route(f"{PATH}/restart", partial(control, restart=True), methods=["POST"]),
    Route(f"{PATH}/export", export),
    Route(f"{PATH}/load", load, methods=["POST"]),
]
