"""Roots, logarithms and powers as exact numbers. SymPy is imported only once a value is irrational."""

import operator
import re
import sys
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import floor, inf, prod
from numbers import Integral, Rational
from typing import Any, NoReturn

from verify.logic.numbers import (
    MOST_POWER_BITS,
    UNDEFINED,
    Exact,
    Inexact,
    NeverRounded,
    Number,
    Unsettled,
    exact,
    quotient_by_zero,
)
from verify.logic.terms import Term

HALF = Exact(1, 2)
MOST_TRACED_POWER = 64


def is_sympy(value: object) -> bool:
    """Whether this is a SymPy expression, told without importing SymPy."""
    expression = getattr(sys.modules.get("sympy.core.expr"), "Expr", None)
    return expression is not None and isinstance(value, expression)


class _Form:
    """An expression that a cache finds by identity, so that a look-up runs none of SymPy's code."""

    def __init__(self, expression: Any) -> None:
        self.expression = expression


_form = lru_cache(maxsize=2**16)(_Form)


def _key(value: Number) -> Any:
    """A number's form, which is far quicker to look up than its value."""
    return value._form if type(value) is Irrational else (value.numerator, value.denominator)


def _expression(key: Any) -> Any:
    import sympy

    return sympy.Rational(*key) if type(key) is tuple else key.expression


@lru_cache(maxsize=2**16)
def _remembered(operation: str, *keys: Any) -> Number:
    from verify.logic.algebra import forms

    result = getattr(forms, operation)(*map(_expression, keys))
    return Exact(int(result.p), int(result.q)) if result.is_Rational else Irrational(result)


def _computed(operation: str, *keys: Any) -> Number:
    try:
        return _remembered(operation, *keys)
    except ZeroDivisionError:
        return quotient_by_zero()


@lru_cache(maxsize=2**16)
def _order(a: Any, b: Any) -> int:
    from verify.logic.algebra.signs import sign

    return sign(_expression(a) - _expression(b))


@lru_cache(maxsize=2**12)
def _hash(form: _Form) -> int:
    from verify.logic.algebra.signs import as_fraction, whole_part

    fraction = as_fraction(form.expression)
    return hash(whole_part(form.expression * 2**40) if fraction is None else fraction)


def _binary(plain: Callable[[Any, Any], Any], on_numbers: Callable[[Any, Any], Any], reflected: bool = False) -> Any:
    """An operator of Irrational. `plain` is the same operator, for SymPy's symbols and for infinity."""

    def apply(self: Any, other: Any) -> Any:
        operation = on_numbers
        if type(other) not in (Irrational, Exact, int):
            if is_sympy(other) and not other.free_symbols:
                other = from_sympy(other)
            if other is UNDEFINED:
                return UNDEFINED
            if is_sympy(other):
                self, operation = self.expression, plain
            elif isinstance(other, Rational):
                other = exact(other)
            elif isinstance(other, float):
                if abs(other) != inf:
                    raise Inexact(f'{self} met the float {other}: write that as ratio(a, b) or exact("0.1")')
                if plain is not operator.pow:  # then only the sign matters
                    self, operation = Exact(_order(self._form, (0, 1))), plain
            elif type(other) is not Irrational:
                return NotImplemented
        return operation(other, self) if reflected else operation(self, other)

    return apply


def _both_ways(plain: Callable[[Any, Any], Any], on_numbers: Callable[[Any, Any], Any]) -> tuple[Any, Any]:
    return _binary(plain, on_numbers), _binary(plain, on_numbers, reflected=True)


def _arithmetic(plain: Callable[[Any, Any], Any], operation: str) -> tuple[Any, Any]:
    return _both_ways(plain, lambda a, b: _computed(operation, _key(a), _key(b)))


def _comparison(compare: Callable[[Any, Any], Any]) -> Any:
    return _binary(compare, lambda a, b: compare(_order(_key(a), _key(b)), 0))


def _floor_quotient(a: Number, b: Number) -> Number:
    return UNDEFINED if (quotient := a / b) is UNDEFINED else floor(quotient)


class Irrational(NeverRounded):
    """A real number that is not visibly rational. It compares and hashes by value, and never becomes a float.

    Make one with `sqrt`, `log`, `exp`, `power` or `from_sympy`.
    """

    __slots__ = ("_form",)
    _form: _Form

    def __init__(self, expression: Any) -> None:
        object.__setattr__(self, "_form", _form(expression))

    @property
    def expression(self) -> Any:
        return self._form.expression

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a number cannot be changed")

    __delattr__ = __setattr__

    def __reduce__(self) -> Any:
        return Irrational, (self.expression,)

    __add__, __radd__ = _arithmetic(operator.add, "add")
    __sub__, __rsub__ = _arithmetic(operator.sub, "subtract")
    __mul__, __rmul__ = _arithmetic(operator.mul, "multiply")
    __truediv__, __rtruediv__ = _arithmetic(operator.truediv, "divide")
    __floordiv__, __rfloordiv__ = _both_ways(operator.floordiv, _floor_quotient)
    __mod__, __rmod__ = _both_ways(operator.mod, lambda a, b: a - b * _floor_quotient(a, b))
    __pow__, __rpow__ = _both_ways(operator.pow, lambda a, b: power(a, b))
    __lt__, __le__, __eq__ = _comparison(operator.lt), _comparison(operator.le), _comparison(operator.eq)
    __gt__, __ge__, __ne__ = _comparison(operator.gt), _comparison(operator.ge), _comparison(operator.ne)

    def __hash__(self) -> int:
        return _hash(self._form)

    def __bool__(self) -> bool:
        return self != 0

    def __floor__(self) -> int:
        return int(_computed("floor", self._form))

    def __ceil__(self) -> int:
        return -floor(-self)

    def __trunc__(self) -> int:
        return self.__floor__() if self >= 0 else self.__ceil__()

    __int__ = __trunc__

    def __round__(self, digits: int | None = None) -> Number:
        if digits is not None:
            return round(self * power(10, digits)) / exact(power(10, digits))
        nearest = floor(self + HALF)
        return nearest - 1 if nearest % 2 and self + HALF == nearest else nearest

    def _sympy_(self) -> Any:
        return self.expression

    def recorded_in(self, graph: Any) -> Term:
        """The same number as a term."""

        def term(part: Any) -> Number:
            if part.is_Rational:
                return exact(part)
            if part.is_Add or part.is_Mul:
                return (sum if part.is_Add else prod)(map(term, part.args))
            if not (part.is_Pow and part.exp.is_Rational and max(abs(part.exp.p), part.exp.q) <= MOST_TRACED_POWER):
                graph.refuse(f"an unknown together with {self}, which is not made of simple roots")
            base = term(part.base)
            return (graph.root(base, part.exp.q) if part.exp.q > 1 else base) ** part.exp.p

        return term(self.expression)

    def __repr__(self) -> str:
        text = re.sub(r"sqrt\((\d+)\)", r"√\1", str(self.expression))
        return text.replace("sqrt", "√").replace("**", "^").replace("*", "·")


def from_sympy(number: Any) -> Number:
    """A SymPy number as an int, an Exact, an Irrational or an infinity."""
    if number.is_Rational:
        return int(number) if number.is_Integer else exact(number)
    if number.free_symbols:
        raise ValueError(f"{number} is not a number: it has symbols")
    if number.is_Number and number.is_infinite:
        return inf if number.is_extended_positive else -inf
    return _computed("normal", _form(number))


def _operand(value: Any) -> Number:
    """An int, an Exact, an Irrational, an infinity, UNDEFINED, a term, or a SymPy expression with symbols."""
    if type(value) in (Exact, int, Irrational, Term) or value is UNDEFINED:
        return value
    if is_sympy(value):
        return value if value.free_symbols else from_sympy(value)
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Rational | float):
        return value if value in (inf, -inf) else exact(value)
    raise TypeError(f"expected a number, got a {type(value).__name__}")


def _known(value: Any, need: str) -> Number:
    return _operand(value.graph.reveal(value, need) if type(value) is Term else value)


def sqrt(x: Number) -> Number:
    """The exact square root."""
    return power(x, HALF)


def log(x: Number, base: Number = None) -> Number:
    """The exact logarithm: the natural one, unless a base is given."""
    if base is not None:
        return log(x) / log(base)
    x = _known(x, "the logarithm of an unknown")
    if is_sympy(x):
        return sys.modules["sympy"].log(x)
    if x is UNDEFINED or (type(x) is float and x > 0):
        return x
    if type(x) is not Irrational and x <= 0:
        raise ValueError("only a positive number has a logarithm")
    return Exact(0) if _key(x) == (1, 1) else _computed("log", _key(x))


def exp(x: Number) -> Number:
    """e to the power x, exactly."""
    x = _known(x, "the exponential of an unknown")
    if is_sympy(x):
        return sys.modules["sympy"].exp(x)
    if x is UNDEFINED:
        return x
    if type(x) is float:
        return x if x > 0 else Exact(0)
    return Exact(1) if _key(x) == (0, 1) else _computed("exp", _key(x))


def power(base: Number, exponent: Number) -> Number:
    """`base ** exponent`, exactly. A negative base needs a whole exponent."""
    base, exponent = _operand(base), _known(exponent, "a power with an unknown exponent")
    if base is UNDEFINED or exponent is UNDEFINED:
        return UNDEFINED
    if type(base) is Term:
        return _power_of_term(base, exponent)
    if is_sympy(base) or is_sympy(exponent):
        return sys.modules["sympy"].Pow(base, exponent)
    if float in (type(base), type(exponent)):
        return _infinite_power(base, exponent)
    if Irrational in (type(base), type(exponent)):
        return _computed("power", _key(base), _key(exponent))
    if exponent.denominator > 1 and base:
        return _fractional_power(_key(base), _key(exponent))
    return _whole_power(base if type(exponent) is int else exact(base), exponent.numerator)


def _whole_power(base: Number, exponent: int) -> Number:
    if (max(abs(base.numerator), base.denominator).bit_length() - 1) * abs(exponent) > MOST_POWER_BITS:
        raise Unsettled(f"a power of more than {MOST_POWER_BITS:,} bits is too long to work with")
    if exponent >= 0:
        return base**exponent if type(base) is int else Exact(Fraction.__pow__(base, exponent))
    return Exact(Fraction(base) ** exponent) if base else quotient_by_zero()


@lru_cache(maxsize=2**12)
def _fractional_power(base: tuple[int, int], exponent: tuple[int, int]) -> Number:
    if base[0] < 0:
        raise ValueError("a negative number has no real root or fractional power")
    top, bottom = (_whole_root(part, exponent[1]) for part in base)
    return _whole_power(Exact(top, bottom), exponent[0]) if top and bottom else _computed("power", base, exponent)


def _whole_root(n: int, degree: int) -> int | None:
    """The root of a positive integer, if it is one too. Newton's method, from above."""
    if n.bit_length() <= degree:
        return 1 if n == 1 else None
    root = 1 << -(-n.bit_length() // degree)
    while (better := ((degree - 1) * root + n // root ** (degree - 1)) // degree) < root:
        root = better
    return root if root**degree == n else None


def _infinite_power(base: Number, exponent: Number) -> Number:
    if base < 0:
        raise ValueError("a power with an infinite base or exponent needs a base of at least 0")
    if base == 1 or exponent == 0:
        return Exact(1)
    return inf if (base > 1) == (exponent > 0) else Exact(0)


def _power_of_term(base: Term, exponent: Number) -> Number:
    if not isinstance(exponent, Rational):
        return power(_known(base, "an irrational power of an unknown"), exponent)
    times, degree = int(exponent.numerator), int(exponent.denominator)
    if max(abs(times), degree) > MOST_TRACED_POWER:
        return power(_known(base, f"a power or root of an unknown past {MOST_TRACED_POWER}"), exponent)
    if degree > 1:
        if (real := base >= 0) is not True:
            base.graph.need(real)
        base = base.graph.root(base, degree)
    result = base if times else 0 * base + 1  # an undefined base leaves the power undefined
    for _ in range(abs(times) - 1):
        result = result * base
    return 1 / result if times < 0 else result
