"""/hasse: a method's range among the partitions, and the antichain proof on two of its results."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from verify.claims.methods import Method
from verify.claims.scope import UsageError
from verify.explorer import pages
from verify.explorer.failing_case import workbench_link
from verify.explorer.library import Library
from verify.explorer.views.hasse.antichain import Walk, walk
from verify.explorer.views.hasse.form import MOST_OPTIONS, PICKS, SIZES, Form, methods, read_form
from verify.explorer.views.hasse.range import GRID, Range, range_by_solver, range_on_grid
from verify.explorer.work.bench import BENCH, NoAnswer
from verify.explorer.work.parcels import parcel_of
from verify.explorer.work.searches import Inquiry, OneCall
from verify.logic import Exact
from verify.objects import Partition
from verify.report.certificate import certificate_of
from verify.report.figures.hasse import hasse_svg
from verify.report.figures.partition import partition_svg
from verify.spaces.census import all_partitions

MOMENT = 3  # seconds for which an export waits for the solver


@lru_cache(maxsize=128)
def _run(library: Library, function: Callable[..., Any], row: Method, *arguments: Any) -> Any:
    """A user's method may hang or raise, so it is not run in the server."""
    if not row.file:
        return function(row, *arguments)
    try:
        return BENCH.call(function, parcel_of(library, row), *arguments)
    except (NoAnswer, UsageError) as error:
        raise UsageError(str(error)) from None
    except (Exception, SystemExit) as error:
        raise UsageError(f"{row.id} raised {type(error).__name__}: {error}") from None


def _form(request: Request) -> Form:
    return read_form(request.query_params, request.app.state.library)


def _exact_form(request: Request) -> Form:
    """A download has no place to say that it is for something else."""
    if (form := _form(request)).notes:
        raise UsageError(form.notes[0])
    return form


def _solving(form: Form) -> OneCall:
    link = pages.url("/hasse", **form.query)
    return OneCall(range_by_solver, form.row, (form.settings, form.points), "the open partitions", link)


def _range(request: Request, form: Form, patience: float = 0) -> tuple[Range, Inquiry | None, bool]:
    """What is known now, the solver's search, and whether that has yet to add to it."""
    solver, task = request.app.state.solver, _solving(form)
    known = _run(request.app.state.library, range_on_grid, form.row, form.settings, form.points)
    if not known.open:
        return known, None, False
    if search := solver.ask(task):
        search.ended.wait(patience)
        search = solver.find(task)
    return (search.result, search, False) if search and search.result else (known, search, True)


def _walk(request: Request, form: Form, found: Range) -> Walk | None:
    pair = sorted(form.chosen, key=len, reverse=True)
    if tuple(pair) not in found.comparable:
        return None
    return _run(request.app.state.library, walk, form.row, form.settings, *(found.reached[p] for p in pair))


def _title(form: Form, found: Range) -> str:
    short = [each for each in form.parameters if not isinstance(each.value, tuple)]  # an antichain is too long
    settings = ", ".join(f"{each.name} = {each.text}" for each in short)
    whole = "Some results of" if found.open else "The range of"
    return f"{whole} {form.row.id}" + f", {settings}" * bool(settings)


def _drawn(request: Request, form: Form) -> dict[str, Any]:
    found, search, unsettled = _range(request, form)
    proof, chosen = _walk(request, form, found), form.chosen

    def link(p: Partition) -> str:
        after = [q for q in chosen if q != p] if p in chosen else [*chosen, p] if len(chosen) == 1 else [p]
        return pages.url("/hasse", **form.query_with(after)) + ("#chosen" if len(after) == 2 else "#range")

    steps = {str(step): step for step in range(1, proof.steps + 1)} if proof else {}
    return {
        "found": found,
        "search": search,
        "unsettled": unsettled,
        "others": (others := request.app.state.solver.running()),
        "own_tasks": [each.task for each in ([search] if search else others)] if unsettled else [],
        "diagram": hasse_svg(form.points, found.reached, chosen, link, _title(form, found)),
        "proof": proof,
        "step": steps.get(request.query_params.get("step", ""), 1),
        "here": form.query_with(chosen),
    }


def page(request: Request) -> Response:
    form, problem = _form(request), ""
    try:
        drawn = _drawn(request, form)
    except UsageError as error:  # the form stays, so that it can be corrected
        drawn, problem = {"found": None}, " ".join(form.errors) or str(error)
    return pages.render(
        request,
        "hasse/page",
        form=form,
        problem=problem,
        partitions=all_partitions(form.points),
        methods=methods(request.app.state.library),
        sizes=SIZES,
        picks=PICKS,
        grid=GRID,
        most_options=MOST_OPTIONS,
        partition_svg=partition_svg,
        workbench_link=workbench_link,
        **drawn,
    )


def control(request: Request, restart: bool) -> Response:
    form, solver = _form(request), request.app.state.solver
    (solver.retry if restart else solver.cancel)(_solving(form))
    return RedirectResponse(pages.url("/hasse", **form.query_with(form.chosen)), 303)


def diagram(request: Request) -> Response:
    form = _exact_form(request)
    found, _, _ = _range(request, form, MOMENT)
    svg = hasse_svg(form.points, found.reached, form.chosen, title=_title(form, found))
    return pages.download(f"{form.row.id}-range.svg", svg, "image/svg+xml")


def certificate(request: Request) -> Response:
    form = _exact_form(request)
    found, _, unsettled = _range(request, form, MOMENT)
    if not (proof := _walk(request, form, found)):
        later = ", and the solver is still looking for results" * unsettled
        raise UsageError(f"a certificate needs two results of the method, of which one refines the other{later}")
    return pages.certificate(proof.breach.id, certificate_of(proof.breach))


def _literal(form: Form, name: str, value: Any) -> str:
    """A parameter's value as Python."""
    if isinstance(value, int | Exact):
        return str(value) if isinstance(value, int) else f'exact("{value}")'
    space = form.row.parameters[name]
    sizes = (form.points,) * len(space.point_sets)
    return f"method.parameters[{name!r}].decode({space.encode(value)!r}, {sizes})"


def snippet(request: Request) -> Response:
    form = _exact_form(request)
    found, _, _ = _range(request, form, MOMENT)
    settings = "".join(f", {name}={_literal(form, name, value)}" for name, value in form.settings)
    file = form.row.file and repr(str(request.app.state.library.file))
    values = {"row": form.row, "file": file, "settings": settings, "found": found, "proof": _walk(request, form, found)}
    return pages.python("method_range.py", "hasse/snippet", **values)


ROUTES = [
    Route("/hasse", page),
    Route("/hasse/cancel", partial(control, restart=False), methods=["POST"]),
    Route("/hasse/restart", partial(control, restart=True), methods=["POST"]),
    Route("/hasse/diagram.svg", diagram),
    Route("/hasse/certificate.json", certificate),
    Route("/hasse/snippet.py", snippet),
]
