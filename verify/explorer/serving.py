"""The server, on a port of this machine alone."""

import os
import socket

import uvicorn
from starlette.applications import Starlette

from verify.claims.scope import UsageError
from verify.explorer.security import LOOPBACK


def listen(port: int) -> socket.socket:
    """From here on a browser's requests wait for the server. Port 0 is any free port."""
    try:
        listener = socket.create_server((LOOPBACK, port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a body waits 40 ms behind its headers
        return listener
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise UsageError(f"cannot listen on port {port}: {reason}; choose another with --port") from None


def address(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}"


def server_for(app: Starlette) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(app, log_level="warning", ws="none", proxy_headers=False, timeout_graceful_shutdown=5)
    )
