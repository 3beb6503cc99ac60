"""The searches that are running, which any page may list and cancel."""

from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from verify.explorer.pages import running_searches


def keys(request: Request) -> Response:
    return JSONResponse([search.key for search in running_searches(request)])


def cancel(request: Request) -> Response:
    for search in running_searches(request):
        if search.key == request.path_params["key"]:
            search.cancel()
            return RedirectResponse(search.task.link, 303)
    return RedirectResponse("/", 303)


ROUTES = [Route("/running", keys), Route("/running/{key}/cancel", cancel, methods=["POST"])]
