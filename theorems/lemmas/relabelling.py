"""Steps that proofs about relabelling the points share."""

from typing import Any

from verify import Proof, every, first_least

UNDOING = "the relabelling undoes its inverse", "the inverse undoes the relabelling"


def inverse_of(proof: Proof, permutation: Any) -> Any:
    points = proof.points
    back = proof.map(points, points, lambda y: first_least(points, lambda _: 0, among=lambda x: permutation[x] == y))
    proof.have(UNDOING[0], every(points, lambda y: permutation[back[y]] == y))
    proof.have(UNDOING[1], every(points, lambda x: back[permutation[x]] == x))
    return back
