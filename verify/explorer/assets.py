"""The stylesheets, scripts and pictures under /static."""

from pathlib import PurePath

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

MEDIA_TYPES = {".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml"}


class Assets(StaticFiles):
    """Python asks the system for media types, and Windows' registry may call a script text, which no browser runs."""

    def __init__(self) -> None:
        super().__init__(packages=[("verify.explorer", "static")])

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if media_type := MEDIA_TYPES.get(PurePath(path).suffix):
            response.headers["Content-Type"] = media_type
        return response
