"""Back and reload in Firefox, which restores pages and forms in its own way.

Playwright drives only its own build, so this speaks Marionette: JSON messages, each after its length and a colon.
"""

import json
import shutil
import socket
import subprocess
from time import monotonic, sleep

import pytest

pytestmark = pytest.mark.slow

PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,  # the explorer needs no name, and Firefox is to reach nothing else
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def eventually(ask):
    deadline = monotonic() + 60
    while not (answer := ask()):
        assert monotonic() < deadline, "it never came true"
        sleep(0.05)
    return answer


class Tab:
    def __init__(self, stream, explorer):
        self.stream, self.explorer = stream, explorer
        self.receive()
        self.send("NewSession")

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error
        return result

    def goto(self, path):
        self.send("Navigate", url=self.explorer + path)

    def element(self, selector):
        (handle,) = self.send("FindElement", using="css selector", value=selector)["value"].values()
        return handle

    def click(self, selector):
        try:
            self.send("ElementClick", id=self.element(selector))
        except AssertionError as error:  # the answer to an edit may replace the element just after it was found
            if "stale element" not in str(error):
                raise
            self.send("ElementClick", id=self.element(selector))

    def append(self, selector, text):
        self.send("ElementSendKeys", id=self.element(selector), text=text)

    def read(self, selector, name):
        script = "return document.querySelector(arguments[0])?.[arguments[1]]"
        return self.send("ExecuteScript", script=script, args=[selector, name])["value"]

    def shows(self, selector, text):
        return eventually(lambda: text in (self.read(selector, "textContent") or ""))


@pytest.fixture(scope="module")
def tab(explorer, tmp_path_factory):
    if not (path := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("no firefox-esr on PATH")
    profile = tmp_path_factory.mktemp("firefox")
    (profile / "user.js").write_text("".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in PREFERENCES.items()))
    command = [path, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as firefox:
        try:
            told = profile / "MarionetteActivePort"
            port = eventually(lambda: told.exists() and told.read_text())
            with socket.create_connection(("127.0.0.1", int(port)), 60) as line, line.makefile("rwb") as stream:
                yield Tab(stream, explorer)
        finally:
            firefox.terminate()


@pytest.mark.parametrize(
    ("path", "control", "typed", "value", "answer", "words"),
    [
        ("/workbench", "[name='v.d.0.1']", "00.5", "300.5", ".wb-facts", "300.5 >"),
        ("/spaces", "#eps-text", "01", "0.101", "#single", "GH = 0.0505"),
        ("/hasse?n=3", "#set-r", "/3", "2/3", "#range", "r = 2/3"),
    ],
    ids=["workbench", "spaces", "hasse"],
)
def test_an_edit_and_its_answer_outlast_back_and_reload(tab, path, control, typed, value, answer, words):
    tab.goto(path)
    tab.append(control, typed)
    tab.click("nav a[href='/spaces']" if path == "/workbench" else "nav a[href='/workbench']")
    for command in ("Back", "Refresh"):
        tab.send(command)
        tab.shows(answer, words)
        assert tab.read(control, "value") == value
        eventually(lambda: not tab.read("[aria-busy]", "localName") and tab.read("#trouble", "hidden"))


def test_back_undoes_a_removed_point(tab):
    tab.goto("/workbench")
    tab.append("[name='v.d.0.1']", "000000")
    tab.click("[name=remove]")
    eventually(lambda: tab.read("[name='n.X']", "value") == "4")
    tab.send("Back")
    tab.shows(".wb-facts", "3000000 >")
    assert [tab.read(f"[name='{name}']", "value") for name in ("n.X", "v.d.0.1")] == ["5", "3000000"]
    assert tab.read("[name='v.d.0.1']", "scrollWidth") == tab.read("[name='v.d.0.1']", "clientWidth")


def test_back_and_reload_bring_the_form_that_belongs_to_the_verdict(tab):
    box = "input[value='consistency']"
    tab.goto("/claim/kleinberg-impossibility")
    tab.shows("#verdict .badge", "proved")
    tab.click(box)
    tab.send("Refresh")
    eventually(lambda: tab.read(box, "checked") is False)
    tab.click(box)
    tab.send("ExecuteScript", script="document.querySelector(arguments[0]).form.requestSubmit()", args=[box])
    tab.shows("#verdict", "without consistency")
    tab.send("Back")
    tab.shows("#verdict .badge", "proved")
    eventually(lambda: tab.read(box, "checked") is False)
