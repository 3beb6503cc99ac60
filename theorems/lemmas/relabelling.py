"""Steps that proofs about relabelling the points share."""

from typing import Any

from verify import Proof, every, first_least


def inverse_of(proof: Proof, permutation: Any) -> Any:
    points = proof.points
    back = proof.map(points, points, lambda y: first_least(points, lambda _: 0, among=lambda x: permutation[x] == y))
    proof.have("the relabelling undoes its inverse", every(points, lambda y: permutation[back[y]] == y))
    proof.have("the inverse undoes the relabelling", every(points, lambda x: back[permutation[x]] == x))
    return back
