"""The sign of a SymPy number, for certain. Intervals show that it is not zero, and algebra that it is.

SymPy's own comparisons and minimal polynomials rest on approximations, so they are not asked.
"""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import floor, gcd, prod
from typing import Any

import sympy

from verify.logic.algebra.intervals import enclosure
from verify.logic.numbers import Unsettled

ROUGH, FINE = (64, 256), (1024, 4096, 16384)  # bits, before and after algebra is tried
MOST_BITS = 2**17  # spent on showing that a number made of roots is zero
MOST_TERMS = 2000  # that multiplying out may give


@lru_cache(maxsize=2**14)
def sign(number: Any) -> int:
    """-1, 0 or 1."""
    if number.is_Rational:
        return (number.p > 0) - (number.p < 0)
    if (found := _sign_by_intervals(number, ROUGH)) is not None:
        return found
    if _is_zero(number):
        return 0
    if (found := _sign_by_intervals(number, FINE)) is not None:
        return found
    raise Unsettled(f"neither algebra nor {FINE[-1]:,} bits tell whether {shortened(number)} is zero")


def shortened(number: Any) -> str:
    short = all(max(abs(part.p), part.q) < 10**60 for part in number.atoms(sympy.Rational))
    return text if short and len(text := str(number)) <= 80 else "a long expression"


def _sign_by_intervals(number: Any, precisions: tuple[int, ...]) -> int | None:
    for bits in precisions:
        if (bounds := enclosure(number, bits)) and (bounds[0] > 0 or bounds[1] < 0):
            return 1 if bounds[0] > 0 else -1
    return None


def _narrow(number: Any, bits: int) -> tuple[Fraction, Fraction] | None:
    """Bounds that are less than 2^-bits apart."""
    precision = bits + 64
    while precision <= MOST_BITS:
        if (bounds := enclosure(number, precision)) and (bounds[1] - bounds[0]) * 2**bits < 1:
            return bounds
        precision *= 2
    return None


def _bounds(number: Any, bits: int) -> tuple[Fraction, Fraction]:
    if bounds := _narrow(number, bits):
        return bounds
    raise Unsettled(f"the value of {shortened(number)} cannot be bounded closely enough")


def whole_part(number: Any) -> int:
    """The greatest integer that is at most the number."""
    low, high = map(floor, _bounds(number, 1))
    return high if low == high or sign(number - high) >= 0 else low


@lru_cache(maxsize=2**14)
def as_fraction(number: Any) -> Fraction | None:
    """The number's value, if that is rational in spite of its form."""
    parts = [part.as_coeff_Mul()[1] for part in sympy.Add.make_args(number) if not part.is_Rational]
    if parts and all(map(_is_small_square_root, parts)):  # those of square-free numbers are linearly independent
        return None
    if is_radical(number):
        most = _heights(number)[1] * _degree(number)  # the denominator divides the norm of L
    else:  # there is no such bound, so allow for the fractions that it is written with, and much more
        most = 256 + sum(part.p.bit_length() + part.q.bit_length() for part in number.atoms(sympy.Rational))
    low, high = _bounds(number, 2 * most + 64)
    near = low.limit_denominator(2**most)
    return near if low <= near <= high and sign(number - sympy.Rational(near)) == 0 else None


def _is_small_square_root(number: Any) -> bool:
    """SymPy takes the squares out of such a root."""
    return number.is_Pow and number.exp is sympy.S.Half and number.base.is_Integer and number.base.p < 2**30


def is_radical(number: Any) -> bool:
    """Whether it is made of fractions by arithmetic and roots."""
    if number.is_Pow:
        return number.exp.is_Rational and is_radical(number.base)
    return number.is_Rational or ((number.is_Add or number.is_Mul) and all(map(is_radical, number.args)))


def _heights(number: Any) -> tuple[int, int]:
    """The number is U / L for algebraic integers whose conjugates are at most 2^u and 2^l in size. Gives u and l."""
    if number.is_Rational:
        return number.p.bit_length(), (number.q - 1).bit_length()
    if number.is_Pow:
        (top, bottom), p, q = _heights(number.base), number.exp.p, number.exp.q
        top = (top + (q - 1) * bottom) // q + 1
        return (p * top, p * bottom) if p > 0 else (-p * bottom, -p * top)
    parts = [_heights(arg) for arg in number.args]
    bottom = sum(below for _, below in parts)
    if number.is_Mul:
        return sum(above for above, _ in parts), bottom
    return max(above + bottom - below for above, below in parts) + len(parts).bit_length(), bottom


def _degree(number: Any) -> int:
    """At least that of the field in which all of its parts lie."""
    return prod(degree for _, degree in {(part.base, part.exp.q) for part in number.atoms(sympy.Pow)})


def _radical_is_zero(number: Any) -> bool:
    """Unless U is zero its norm is at least 1, which keeps U / L away from zero.

    This is the separation bound of Burnikel, Funke, Mehlhorn, Schirra and Schmitt (2001).
    """
    if number.is_Rational or _sign_by_intervals(number, ROUGH):
        return number == 0
    top, bottom = _heights(number)
    bounds = _narrow(number, top * (_degree(number) - 1) + bottom)
    return bounds is not None and bounds[0] <= 0 <= bounds[1]


def _is_zero(number: Any) -> bool:
    """False means "not shown"."""
    if is_radical(number) and _radical_is_zero(number):
        return True
    numerator = _with_coprime_logarithms(number).as_numer_denom()[0]
    if _terms(numerator) > MOST_TERMS:
        return False
    coefficients: dict[Any, Any] = defaultdict(int)
    for term in sympy.Add.make_args(numerator.expand(log=False, power_base=False)):
        factors = sympy.Mul.make_args(term)
        coefficients[sympy.Mul(*(f for f in factors if not is_radical(f)))] += sympy.Mul(*filter(is_radical, factors))
    left = {rest: coefficient for rest, coefficient in coefficients.items() if not _radical_is_zero(coefficient)}
    return not left or _logarithms_cancel(left)


def _terms(number: Any) -> int:
    """A bound on how many terms it has, or any part of it, once it is multiplied out."""
    counts = [_terms(arg) for arg in number.args]
    if number.is_Pow and number.exp.is_Rational:
        return counts[0] ** min(abs(number.exp.p) // number.exp.q or 1, 64)
    return prod(counts) if number.is_Mul else sum(counts) or 1


def _with_coprime_logarithms(number: Any) -> Any:
    """Logarithms of coprime integers are as independent as those of primes, and need no factoring."""
    wholes = sorted(part.args[0].p for part in number.atoms(sympy.log) if part.args[0].is_Integer)
    basis: list[int] = []
    waiting = list(wholes)
    while waiting:
        n = waiting.pop()
        if other := next((m for m in basis if gcd(m, n) > 1), None):
            basis.remove(other)
            shared = gcd(n, other)
            waiting += [m for m in (shared, n // shared, other // shared) if m > 1]
        else:
            basis.append(n)
    return number.xreplace({sympy.log(n): sum(sympy.multiplicity(m, n) * sympy.log(m) for m in basis) for n in wholes})


def _logarithms_cancel(coefficients: dict[Any, Any]) -> bool:
    """a·log(x) + b·log(y) is zero if x^a · y^b is 1."""
    if not all(rest.func is sympy.log and is_radical(rest.args[0]) for rest in coefficients):
        return False
    first = next(iter(coefficients.values()))
    exponents = [coefficient / first for coefficient in coefficients.values()]
    if not all(exponent.is_Rational and max(abs(exponent.p), exponent.q) <= 64 for exponent in exponents):
        return False
    difference = prod(rest.args[0] ** exponent for rest, exponent in zip(coefficients, exponents, strict=True)) - 1
    return is_radical(difference) and _radical_is_zero(difference)
