"""The explorer's guards, catalogue, searches and exports, asked in this process."""

import html
import json
import os
import re
import signal
import subprocess
import sys
from itertools import combinations_with_replacement
from time import sleep
from xml.etree import ElementTree

import browser
import httpx2
import pytest

from verify.claims.scope import UsageError
from verify.explorer import security
from verify.explorer.app import create_app
from verify.explorer.serving import listen
from verify.explorer.work import searches
from verify.explorer.work.questions import Question
from verify.report.certificate import replayed

OWN = '''
import time
from verify import *

@conjecture
@forall(d=metrics)
def all_ultra(d):
    """Metrics are <b>ultrametrics</b>."""
    return is_ultrametric(d)

@conjecture
@forall(d=dissimilarities)
def endless(d):
    time.sleep(600)
    return True

@method(kind="flat")
def near(d):
    return Partition.components(d.points, lambda x, y: d[x, y] < 2)
'''
EXPLORE = [sys.executable, "-m", "verify", "explore"]


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    file = tmp_path_factory.mktemp("explorer") / "mine.py"
    file.write_text(OWN)
    return create_app(file)


def settled(client, url):
    return browser.settled(client, url).text


def link(page, label):
    return html.unescape(re.search(rf'href="([^"]*)"[^>]*>{label}<', page)[1])


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "example.test"}, 400),
        ({"Host": "127.0.0.1.example.test"}, 400),
        ({"Host": "localhost:80@example.test"}, 400),
        ({"Origin": "http://example.test"}, 403),
        ({"Origin": "http://127.0.0.1:9"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_a_foreign_request_is_refused_and_starts_nothing(client, app, headers, status):
    assert client.get("/claim/two-stop--richness", headers=headers).status_code == status
    assert app.state.searches.find(Question(app.state.library.claims["two-stop--richness"])) is None


def test_own_requests_pass_and_carry_the_policy(client):
    own = {"Host": "localhost:8765", "Origin": "http://localhost:8765", "Sec-Fetch-Site": "same-origin"}
    for path, status in [("/style.css", 200), ("/static/explorer.js", 200), ("/nowhere", 404)]:
        response = client.get(path, headers=own)
        assert response.status_code == status
        assert "default-src 'none'; script-src 'self';" in response.headers["content-security-policy"]


def test_requests_are_limited(client):
    path = "/claim/all-ultra/cancel"
    assert client.post(path, content=b"x" * (security.MOST_BODY_BYTES + 1)).status_code == 413
    assert client.post(path, content=iter([b"x"])).status_code == 411
    assert client.get("/?q=" + "x" * security.MOST_QUERY_BYTES).status_code == 414
    assert client.get(path).status_code == 405


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("n=0", "n must be a whole number from 1 to 20"),
        ("n=²", "n must be a whole number"),
        ("values=2**3", "bad values"),
        ("values=<b>x</b>", "bad values"),
        ("without=<b>x</b>", "has no hypothesis"),
        ("witness=1001", "witness must be a whole number"),
        ("n=20&values=1..9", "would take at least"),
    ],
)
def test_bad_input_is_named(client, query, reason):
    page = settled(client, f"/claim/all-ultra?{query}")
    assert reason in page and "<b>" not in page and "badge" not in page


def test_a_weakened_claim_is_stated_once(client):
    page = settled(client, "/claim/kleinberg-impossibility?without=richness")
    bench = settled(client, link(page, "Open in the workbench"))
    assert [each.count("no clustering function is scale invariant") for each in (page, bench)] == [1, 1]
    assert "This case is a counterexample" in bench


def test_an_unknown_claim_gets_the_nearest(client):
    response = client.get("/claim/all-ultr")
    assert response.status_code == 404 and "did you mean all-ultra?" in response.text


def test_the_catalogue_shows_a_status_only_once_it_is_computed(client, app):
    first = client.get("/?q=distributive&status=counterexample").text
    assert "/claim/" not in first
    page = settled(client, "/?q=DISTRIBUTIVE+lattice&kind=theorem&status=proved")
    assert re.findall(r'href="/claim/([^"]*)', page) == ["transformation-lattice-is-distributive"]
    assert "every size, all real values" in page
    assert "No claim matches" in client.get("/?q=distributive&module=kmeans").text
    assert "&lt;" in (own := settled(client, "/?q=all-ultra&module=mine")) and "<b>" not in own


def test_all_witnesses_are_the_triangles_that_brute_force_finds(client):
    expected = [(a, b, c) for a, b, c in combinations_with_replacement(range(1, 5), 3) if b < c <= a + b]
    page = settled(client, "/claim/all-ultra?n=3&values=1..4&list=100")
    listed = re.findall(r"<td>d = \((\d), (\d), (\d)\)", page)
    assert sorted(tuple(sorted(map(int, each))) for each in listed) == expected
    assert "No more in this scope" in page
    cut_short = settled(client, "/claim/all-ultra?n=3&values=1..9&list=10")
    assert "There may be more" in cut_short and "No more" not in cut_short


@pytest.mark.parametrize(
    "path",
    ["all-ultra?n=3&values=1..4&witness=3", "near--scale-invariance", "r-stop--consistency?without=transformation"],
)
def test_exports_give_the_witness_that_is_shown(client, app, tmp_path, path):
    page = settled(client, f"/claim/{path}")
    certificate = client.get(link(page, "Certificate")).json()
    assert replayed(certificate, app.state.library.claims[certificate["id"]]).problem is None
    assert json.loads(httpx2.URL(link(page, "Open in the workbench")).params["witness"]) == certificate["witness"]
    assert ElementTree.fromstring(client.get(link(page, "SVG of d")).text).tag.endswith("svg")
    (tmp_path / "again.py").write_text(client.get(link(page, "Python")).text)
    printed = subprocess.run([sys.executable, "again.py"], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert f"d = ({', '.join(certificate['witness']['d'])})" in printed.stdout


def test_searches_are_bounded_block_nothing_and_can_be_cancelled(client, app, monkeypatch):
    monkeypatch.setattr(app.state.searches, "most_running", 1)
    assert "Searching" in client.get("/claim/endless?n=2").text
    waiting = client.get("/claim/all-ultra?n=2").text
    assert "Waiting" in waiting and link(waiting, "endless") == "/claim/endless?n=2"
    assert len(app.state.searches.running()) == 1
    cancelled = client.post("/claim/endless/cancel?n=2").text
    assert "The search was cancelled." in cancelled and "badge" not in cancelled
    assert "badge verified" in settled(client, "/claim/all-ultra?n=2")
    assert "Searching" in client.post("/claim/endless/restart?n=2").text
    client.post("/claim/endless/cancel?n=2")


def test_the_background_goes_on_after_a_cancel(client):
    while "checking…" not in client.get("/?q=endless&module=mine").text:
        sleep(0.05)
    assert "Cancel" in client.get("/claim/endless").text
    client.post("/claim/endless/cancel")
    assert "badge counterexample" in settled(client, "/?q=metrics-are-a-sublattice")


def test_old_searches_are_forgotten(client, app, monkeypatch):
    monkeypatch.setattr(searches, "MOST_REMEMBERED", 2)
    urls = [f"/claim/all-ultra?n=3&values=1,2,{top}" for top in (5, 6, 7)]
    certificates = [link(settled(client, url), "Certificate") for url in urls]
    assert [client.get(url).status_code for url in certificates] == [404, 200, 200]


def test_a_changed_file_is_announced(client, app):
    assert "has changed" not in client.get("/nowhere").text
    os.utime(app.state.library.file, (0, 0))
    assert "mine.py has changed" in client.get("/nowhere").text


@pytest.mark.parametrize(
    ("text", "reason"),
    [("x = 1", "has no claims"), (OWN.replace("all_ultra", "ultrametrics_are_metrics"), "already has a claim")],
    ids=["empty", "taken id"],
)
def test_a_file_that_cannot_be_shown_is_refused(tmp_path, text, reason):
    (tmp_path / "bad.py").write_text(text)
    with pytest.raises(UsageError, match=reason):
        create_app(tmp_path / "bad.py")


def test_a_taken_port_gets_one_line():
    with listen(0) as taken:
        host, port = taken.getsockname()
        done = subprocess.run([*EXPLORE, "--no-browser", "--port", str(port)], capture_output=True, text=True)
    assert host == "127.0.0.1" and done.returncode == 2
    assert done.stderr == f"verify: cannot listen on port {port}: address already in use; choose another with --port\n"


def test_the_command_opens_the_browser_and_stops_cleanly_during_a_search(app, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    with subprocess.Popen(
        [*EXPLORE, str(app.state.library.file), "--port", "0"],
        env=os.environ | {"BROWSER": str(browser)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            assert server.stdout.readline() == f"opened {url}\n"
            with httpx2.Client(base_url=url, trust_env=False, timeout=60) as own:
                assert "Searching" in own.get("/claim/endless").text
                assert "badge counterexample" in settled(own, "/claim/all-ultra")
                assert "Searching" in own.get("/claim/endless?n=2").text  # its workers are still starting
            os.killpg(server.pid, signal.SIGINT)  # as a terminal does
            assert server.communicate(timeout=60) == ("", "") and server.returncode == 0
        finally:
            server.kill()


def test_half_a_character_in_a_witness_is_refused_in_words(client):
    query = {"claim": "all-ultra", "witness": "{}", "sizes": r'{"X":"\ud800"}'}
    answer = client.get("/workbench", params=query)
    assert answer.status_code == 400 and r"not \ud800" in answer.text
    assert "1 to 12 points" in client.post("/workbench/load", params=query).json()["problem"]


def test_a_figure_number_of_any_length_is_not_found(client):
    assert client.get(f"/claim/all-ultra/figure-{'9' * 5000}.svg").status_code == 404


def test_half_a_character_in_a_label_of_a_file_is_spelt_out(client):
    file = rb'{"labels": ["\ud800", "b"], "matrix": [[0, 1], [1, 0]]}'
    address = client.post("/workbench/load?name=a.json", content=file).json()["address"]
    assert r'value="\ud800"' in client.get(address).text
