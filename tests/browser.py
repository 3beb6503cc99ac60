"""Fixtures for the explorer, which pyproject.toml loads for every test file.

`client` asks the application in this process. `page` is a tab of Chromium, as in `page.goto("/atlas")`; the test fails
if the tab logs an error or asks for anything outside the explorer. A file may override `app` to serve its own.
"""

import os
import shutil
from threading import Thread
from time import sleep

import pytest

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def settled(client, url):
    """The response, once nothing on the page is waiting."""
    for _ in range(2400):
        if "data-pending" not in (response := client.get(url)).text:
            return response
        sleep(0.05)
    pytest.fail(f"{url} never settled")


@pytest.fixture(scope="module")
def app():
    from verify.explorer.app import create_app

    return create_app()


@pytest.fixture(scope="module")
def explorer(app):
    """The address of a running explorer, without a final slash."""
    from verify.explorer.serving import address, listen, server_for

    with listen(0) as listener:
        server = server_for(app)
        thread = Thread(target=server.run, args=[[listener]], daemon=True)
        url = address(listener)
        thread.start()
        yield url
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def client(app):
    from starlette.testclient import TestClient

    with TestClient(app, base_url="http://127.0.0.1") as opened:
        yield opened


@pytest.fixture(scope="module")  # while Playwright runs, its event loop is in the way of other tests
def chromium():
    if not (path := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no chromium on PATH: install it to test the pages")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def page(chromium, explorer):
    faults = []

    def stop_outside_request(route):
        faults.append(f"a request for {route.request.url}")
        route.abort()

    context = chromium.new_context(base_url=explorer)
    context.route(lambda url: not url.startswith(f"{explorer}/"), stop_outside_request)
    tab = context.new_page()
    tab.on("console", lambda message: message.type == "error" and faults.append(message.text))
    tab.on("pageerror", lambda error: faults.append(str(error)))
    yield tab
    context.close()
    assert faults == []
