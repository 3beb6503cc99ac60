"""Only the user's own browser tab may talk to the explorer, and only in small requests."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
MOST_BODY_BYTES = 1_000_000
MOST_QUERY_BYTES = 32_000
POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self' 'unsafe-inline'",  # a figure carries its own style, so that it can be saved alone
    "img-src 'self'",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
)
HEADERS = {
    "Content-Security-Policy": "; ".join(POLICY),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def refusal(headers: Headers, query: bytes) -> tuple[int, str] | None:
    """The status and the reason, if the request must not be served."""
    host = headers.get("host", "")
    if not re.fullmatch(r"(127\.0\.0\.1|localhost)(:\d+)?", host):
        return 400, f"The explorer answers only at {LOOPBACK} and localhost."
    # Even a GET may start a search, so no other site may send one, not even from another port of this machine.
    own_origin = headers.get("origin", f"http://{host}") == f"http://{host}"
    if not own_origin or headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
        return 403, "The explorer takes no requests from other sites. To open a link, paste it into the address bar."
    if len(query) > MOST_QUERY_BYTES:
        return 414, f"The address is longer than {MOST_QUERY_BYTES:,} bytes."
    length = headers.get("content-length", "0")
    if "transfer-encoding" in headers or not re.fullmatch(r"[0-9]{1,20}", length):
        return 411, "A request must state the length of its body."
    if int(length) > MOST_BODY_BYTES:
        return 413, f"The request is larger than {MOST_BODY_BYTES:,} bytes."
    return None


class Guard:
    """Applies `refusal` to each request, and adds `HEADERS` to each answer."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        refused = refusal(Headers(scope=scope), scope["query_string"]) if scope["type"] == "http" else None
        answer = PlainTextResponse(refused[1], refused[0]) if refused else self.app
        await answer(scope, receive, send_with_headers)
