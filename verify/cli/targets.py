"""The claims that a command line names, cells of the atlas included."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from verify.auditing.atlas import Atlas, cell_claims, is_cell, is_cell_id
from verify.claims.claim import Claim
from verify.claims.verdict import Verdict
from verify.running.catalogue import catalogue, names_file, select
from verify.running.loading import defines, load_file


def choose(targets: Sequence[str]) -> list[Claim]:
    """As `select`. If a cell is named, the files may also hold its method or its axiom."""
    if not any(is_cell_id(target.replace("_", "-")) for target in targets if not names_file(target)):
        return select(targets)
    atlas, files = Atlas(), {}
    for path in map(Path, filter(names_file, targets)):
        if (place := path.resolve()) not in files:
            files[place] = atlas.load(path)
    return select(targets, lambda path: files[path.resolve()], [cell.claim for cell in atlas.cells()])


def claims_around(claim_id: str, file: Path | None) -> list[Claim]:
    """The claims or the cells among which this id should be, in the file if there is one."""
    if is_cell_id(claim_id) and not (file and defines(file, claim_id)):
        return cell_claims(file)
    return load_file(file) if file else catalogue()


def judged(claim: Claim, verdict: Verdict) -> Verdict:
    """A cell is a question, so a counterexample is as good an answer as a pass."""
    return replace(verdict, expected="fails") if is_cell(claim) and verdict.status == "counterexample" else verdict
