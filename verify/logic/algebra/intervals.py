"""Two fractions that are certain to enclose the value of a SymPy number, by interval arithmetic."""

from fractions import Fraction
from functools import lru_cache, reduce
from threading import Lock
from typing import Any

import sympy
from mpmath import libmp

MOST_MAGNITUDE = 2**25  # in bits, either way: past it, a bound is too long to write out
MOST_DEGREE = 20  # a higher root goes through a logarithm

FUNCTIONS = {
    sympy.exp: libmp.mpi_exp,
    sympy.log: libmp.mpi_log,
    sympy.sin: libmp.mpi_sin,
    sympy.cos: libmp.mpi_cos,
    sympy.tan: libmp.mpi_tan,
    sympy.atan: libmp.mpi_atan,
}
CONSTANTS = {sympy.pi: libmp.mpf_pi, sympy.E: libmp.mpf_e, sympy.EulerGamma: libmp.mpf_euler}
OUTWARDS = libmp.round_floor, libmp.round_ceiling

_tables = Lock()  # each call names its own precision, but mpmath's tables of constants are shared


class _NoBounds(Exception):
    pass


def enclosure(number: Any, bits: int) -> tuple[Fraction, Fraction] | None:
    """A lower and an upper bound, from working with this many bits. None if that gives no finite ones."""
    try:
        with _tables:
            low, high = (Fraction(*map(int, libmp.to_rational(end))) for end in _interval(number, bits))
    except (_NoBounds, libmp.ComplexResult):
        return None
    return low, high


@lru_cache(maxsize=4096)
def _interval(number: Any, bits: int) -> Any:
    ends = _unchecked(number, bits)
    for end in ends:
        _, mantissa, exponent, length = end
        if (not mantissa and end != libmp.fzero) or abs(exponent + length) > MOST_MAGNITUDE:
            raise _NoBounds
    return ends


def _unchecked(number: Any, bits: int) -> Any:
    if number.is_Rational:
        return tuple(libmp.from_rational(number.p, number.q, bits, way) for way in OUTWARDS)
    if number in CONSTANTS:
        return _widened(tuple(CONSTANTS[number](bits, way) for way in OUTWARDS), bits)
    if not (number.is_Add or number.is_Mul or number.is_Pow or number.func in FUNCTIONS):
        raise _NoBounds
    args = [_interval(arg, bits) for arg in number.args]
    if number.is_Pow:
        return _power(args[0], number.exp, args[1], bits)
    if number.func in FUNCTIONS:
        return _function(number.func, args[0], bits)
    combine = libmp.mpi_add if number.is_Add else libmp.mpi_mul
    return reduce(lambda a, b: combine(a, b, bits), args)


def _power(base: Any, exponent: Any, exponent_interval: Any, bits: int) -> Any:
    if exponent.is_Rational and exponent.q <= MOST_DEGREE:
        return libmp.mpi_pow_int(_root(base, exponent.q, bits), exponent.p, bits)
    return _function(sympy.exp, libmp.mpi_mul(exponent_interval, _function(sympy.log, base, bits), bits), bits)


def _root(radicand: Any, degree: int, bits: int) -> Any:
    if degree <= 2:
        return radicand if degree == 1 else libmp.mpi_sqrt(radicand, bits)
    low, high = _widened(tuple(libmp.mpf_nthroot(end, degree, bits + 32) for end in radicand), bits)
    below, above = libmp.mpi_pow_int((low, low), degree, bits)[1], libmp.mpi_pow_int((high, high), degree, bits)[0]
    if libmp.mpf_gt(below, radicand[0]) or libmp.mpf_lt(above, radicand[1]):  # Newton's method promises no bound
        raise _NoBounds
    return low, high


def _function(function: Any, argument: Any, bits: int) -> Any:
    if function is sympy.log and libmp.mpf_sign(argument[0]) <= 0:
        raise _NoBounds
    if function is sympy.exp and any(libmp.mpf_gt(libmp.mpf_abs(e), libmp.from_int(MOST_MAGNITUDE)) for e in argument):
        raise _NoBounds
    return _widened(FUNCTIONS[function](argument, bits), bits)


def _widened(interval: Any, bits: int) -> Any:
    """mpmath rounds an approximation of such a function outwards, so the true value may be just beyond an end."""
    slack = libmp.from_man_exp(1, 4 - bits)
    return libmp.mpi_mul(interval, (libmp.mpf_sub(libmp.fone, slack), libmp.mpf_add(libmp.fone, slack)), bits)
