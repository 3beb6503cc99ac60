"""The errata page, and the editorial notes behind it."""

from dataclasses import replace

import pytest

from verify import decide
from verify.claims.scope import Scope, UsageError
from verify.report.errata import KINDS, editorial_notes
from verify.report.folder import check_folder, write_report
from verify.report.markdown import errata_markdown
from verify.report.text import witness_lines
from verify.running.catalogue import catalogue

CLAIMS = {claim.id: claim for claim in catalogue()}


@pytest.fixture(scope="module")
def pair():
    names = "lattice-bounds-as-printed", "transformation-order-is-a-lattice"
    return [decide(name, points=2, values="1..2") for name in names]


def test_every_erratum_has_an_entry_and_nothing_else_has():
    assert set(editorial_notes()) == {name for name, claim in CLAIMS.items() if claim.kind == "erratum"}


@pytest.mark.parametrize("name", editorial_notes())
def test_an_entry_is_whole_and_its_repairs_are_expected_to_hold(name):
    note = editorial_notes()[name]
    assert set(note) == {"kind", "where", "printed", "correction", "repairs"} and all(note.values())
    assert note["kind"] in KINDS
    assert {CLAIMS[repair].kind for repair in note["repairs"]} == {"theorem"}


def test_the_page_tells_this_runs_witness_and_scope(pair):
    page = errata_markdown(pair, Scope())
    assert "\n".join(witness_lines(pair[0])) in page
    assert "**verified** (up to 2 points, values 1..2)" in page
    assert [line for line in page.splitlines() if line.startswith("## ")] == ["## Slips of notation"]


def test_the_page_owns_up_to_surprises(pair):
    page = errata_markdown([replace(pair[0], status="verified"), replace(pair[1], status="undecided")], Scope())
    assert "did not confirm the erratum" in page and "Smallest counterexample" not in page
    assert "**but expected to hold**" in page


def test_an_erratum_without_an_entry_is_still_listed(pair):
    assert "## Not yet classified" in errata_markdown([replace(pair[0], id="new")], Scope())


@pytest.mark.parametrize("whole", [True, False])
def test_only_a_whole_run_writes_the_page(pair, tmp_path, whole):
    write_report(tmp_path, pair, Scope(), whole)
    assert (tmp_path / "errata.md").exists() == whole == ("errata.md" in (tmp_path / "report.md").read_text())


def test_somebody_elses_errata_are_not_replaced(tmp_path):
    (tmp_path / "errata.md").write_text("mine")
    with pytest.raises(UsageError, match="errata.md was not written by verify"):
        check_folder(tmp_path, [], whole=True)
