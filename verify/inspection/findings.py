"""What the exact and the float inspections share: the form of their findings, and what counts as rounding."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.files.cells import significant_digits
from verify.files.grid import is_single
from verify.files.matrices import Matrix
from verify.methods.linkage import average_linkage, complete_linkage, single_linkage

Finding: TypeAlias = dict[str, Any]

METHODS = {"single-linkage": single_linkage, "complete-linkage": complete_linkage, "average-linkage": average_linkage}
SINGLE_REASON = "in any order its heights are u*, the least longest step of a chain"
SAMPLE = 5000  # entries that show how a file was rounded


def triangle(status: str, matrix: Matrix, triple: Sequence[int] | None = None) -> Finding:
    """In a triple x, y, z, the side from x to z is too long. With a 0 between two points, `yes` becomes `pseudo`."""
    if triple is None:
        status = "pseudo" if status == "yes" and not matrix.floats.all() else status
        return {"status": status, "triple": None, "sides": None}
    x, y, z = map(int, triple)
    sides = [str(matrix.entry(*pair)) for pair in ((x, z), (x, y), (y, z))]
    return {"status": status, "triple": [x, y, z], "sides": sides}


def order(status: str, reason: str, witness: Finding | None = None) -> Finding:
    return {"status": status, "reason": reason, "witness": witness}


def reordering(points: Sequence[int], pair: Sequence[int], height: object, other: object) -> Finding:
    witness = {"order": list(map(int, points)), "pair": list(map(int, pair)), "heights": [str(height), str(other)]}
    return order("yes", "another order gives another tree", witness)


def moved_to_front(front: Sequence[int], size: int) -> list[int]:
    return [*front, *(x for x in range(size) if x not in front)]


def decimals(text: str) -> int:
    return 0 if "/" in text else -int(Decimal(text).as_tuple().exponent)


def rounding_slack(matrix: Matrix) -> NDArray[Any]:
    """For each side, half a unit of the last digit for it and each other side. Short numbers are taken as meant."""
    sample = slice(None, None, len(matrix.texts) // SAMPLE + 1)
    digits = max(map(significant_digits, matrix.texts[sample]), default=0)
    places = max(map(decimals, matrix.texts[sample]), default=0)
    if digits < 6 and min(digits, places) < 3:
        return np.zeros_like(matrix.floats)
    # Computed floats are printed with more digits than they have right.
    digits = min(digits, 7 if digits > 7 and all(map(is_single, matrix.floats[sample].tolist())) else 13)
    with np.errstate(divide="ignore"):  # a side of 0 has no leading digit
        return 1.5 * np.maximum(10.0**-places, 10.0 ** (np.floor(np.log10(matrix.floats)) - digits + 1))
