"""`verify explore`"""

from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

from typer import Argument, Option

from verify.cli.output import prints_to_stderr, say

File = Annotated[Path | None, Argument(metavar="FILE.py", help="Add the claims and methods of this file.")]
Port = Annotated[int, Option("--port", metavar="P", min=0, max=65535, help="The port; 0 takes any free one.")]
NoBrowser = Annotated[bool, Option("--no-browser", help="Only print the address.")]


def command(file: File = None, port: Port = 8765, no_browser: NoBrowser = False) -> int:
    """Explore claims and their counterexamples in the browser."""
    import webbrowser

    from verify.explorer.app import create_app
    from verify.explorer.serving import address, listen, server_for

    with listen(port) as listener:
        with prints_to_stderr():
            app = create_app(file)
        with suppress(KeyboardInterrupt):  # the way to stop it, and so no failure
            say(f"The explorer is at {address(listener)}/ (Ctrl-C stops it)")
            if not no_browser:  # opening may not return until the browser is closed
                Thread(target=webbrowser.open, args=[address(listener)], daemon=True).start()
            server_for(app).run([listener])
    return 0
