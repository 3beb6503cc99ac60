"""/spaces: the GH distance of two small spaces, and the family on which complete linkage jumps."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from itertools import combinations, product

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from verify.auditing.atlas import JOINT
from verify.claims.scope import UsageError
from verify.explorer import pages
from verify.explorer.failing_case import counterexample
from verify.explorer.fields import has_decimals, in_decimals, width_for
from verify.explorer.views.spaces.family import LIMIT, LINKAGES, STEP, measure, plot_at
from verify.explorer.views.spaces.form import SIZES, epsilon_text, read_epsilon, read_matrix_fields
from verify.inspection.gh_search import GHBounds, gh_bounds
from verify.objects import Dissimilarity
from verify.objects.correspondence import Pair
from verify.objects.relations import is_metric
from verify.report.certificate import certificate_of
from verify.report.figures.correspondence import correspondence_svg
from verify.report.figures.dendrogram import tree_svg
from verify.report.figures.plot import plot_svg
from verify.report.figures.shortening import numeral

NAMES = ("d", "e")
CELL = f"complete-linkage{JOINT}stability"
SECONDS, TREE_WIDTH = 2, 220


@lru_cache(maxsize=64)
def _bounds(d: Dissimilarity, e: Dissimilarity) -> GHBounds:
    return gh_bounds(d, e, SECONDS)


def _spaces(query: Mapping[str, str]) -> list[Dissimilarity]:
    return [read_matrix_fields(name, query).value for name in NAMES]


def _is_decimal(query: Mapping[str, str]) -> bool:
    return has_decimals(text for name in NAMES for text in read_matrix_fields(name, query).cells.values())


def _most_distorted(d: Dissimilarity, e: Dissimilarity, bounds: GHBounds) -> tuple[Pair, Pair] | None:
    related = combinations(bounds.correspondence, 2)
    return next((((x, v), (y, w)) for (x, y), (v, w) in related if abs(d[x, v] - e[y, w]) == 2 * bounds.upper), None)


def _correspondence(query: Mapping[str, str]) -> str:
    d, e = _spaces(query)
    return correspondence_svg(d, e, _bounds(d, e).correspondence, decimal=_is_decimal(query))


def _tree(linkage: str, name: str) -> Callable[[Mapping[str, str]], str]:
    def draw(query: Mapping[str, str]) -> str:
        tree = measure(read_epsilon(query)).outputs[linkage].trees[NAMES.index(name)]
        title = f"{linkage.capitalize()} linkage of {'AB'[NAMES.index(name)]}"
        return tree_svg(tree, title, tree_width=TREE_WIDTH)

    return draw


FIGURES: dict[str, Callable[[Mapping[str, str]], str]] = {
    "correspondence": _correspondence,
    "plot": lambda query: plot_svg(plot_at(read_epsilon(query))),
    **{f"{linkage}-{name}": _tree(linkage, name) for linkage, name in product(LINKAGES, NAMES)},
}


def page(request: Request) -> Response:
    query = request.query_params
    matrices = [read_matrix_fields(name, query) for name in NAMES]
    try:
        eps, problem = read_epsilon(query), ""
    except UsageError as error:  # the form stays, so that it can be corrected
        eps, problem = None, str(error)
    here = {"eps": epsilon_text(query)} | {key: value for each in matrices for key, value in each.query.items()}
    slider = {"value": eps or 0 * STEP, "step": STEP, "max": LIMIT - STEP}
    pair = None
    if not any(each.errors for each in matrices):
        d, e = (each.value for each in matrices)
        bounds = _bounds(d, e)
        not_metrics = [each.name for each in matrices if not is_metric(each.value)]
        pair = {"d": d, "e": e, "bounds": bounds, "worst": _most_distorted(d, e, bounds), "not_metrics": not_metrics}
    return pages.render(
        request,
        "spaces/page",
        matrices=matrices,
        sizes=SIZES,
        pair=pair,
        eps=eps,
        slider={name: x.numerator / x.denominator for name, x in slider.items()},
        eps_problem=problem,
        family=None if eps is None else measure(eps),
        number=partial(numeral, decimal=_is_decimal(query)),
        like_eps=in_decimals if has_decimals([here["eps"]]) else str,
        width_for=width_for,
        figure=lambda name: FIGURES[name](query),
        here=here,
    )


def figure(request: Request) -> Response:
    if (name := request.path_params["name"]) not in FIGURES:
        raise HTTPException(404, f"there is no such figure: choose among {', '.join(FIGURES)}")
    return pages.download(f"{name}.svg", FIGURES[name](request.query_params), "image/svg+xml")


def certificate(request: Request) -> Response:
    eps = read_epsilon(request.query_params)
    case = dict(zip(NAMES, measure(eps).inputs, strict=True))
    if not (verdict := counterexample(request.app.state.library.claims[CELL], case)):
        raise UsageError(f"complete linkage does not break stability at ε = {eps}")
    return pages.certificate(CELL, certificate_of(verdict))


def pair_snippet(request: Request) -> Response:
    return pages.python("two_spaces.py", "spaces/pair", spaces=_spaces(request.query_params))


def family_snippet(request: Request) -> Response:
    return pages.python("unstable_family.py", "spaces/family", eps=read_epsilon(request.query_params))


ROUTES = [
    Route("/spaces", page),
    Route("/spaces/{name}.svg", figure),
    Route("/spaces/certificate.json", certificate),
    Route("/spaces/pair.py", pair_snippet),
    Route("/spaces/family.py", family_snippet),
]
