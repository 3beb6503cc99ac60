"""Which facts a step needs. A solver does better with less, and a reader does too."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any

from verify.kernel import smt
from verify.kernel.abstract import NotProved
from verify.kernel.ledger import MEMBER, SUPPOSITION, Fact, Ledger, Using, ask
from verify.logic import Truth
from verify.logic.graph import identity, reachable
from verify.logic.terms import NUMBER, TRUTH, Term

SHARES = (300, 20)  # each way gets this part of the work, then that, and only the fullest gets it all
BRIEF_SHARES = (300, 60)
EXTREMES = ("of the goal", "none", "nor families", "all")  # those that the solver is told about


def enough_facts(
    ledger: Ledger, name: str, denied: Truth, pool: list[Fact], using: Using, brief: bool = False
) -> Iterator[tuple[list[int], list[Any], bool]]:
    """The solver gets few facts before many, and products first as unknown functions. It says which it needed."""
    translation = ledger.translation
    known = [translation.first_order(fact.formula) for fact in pool]
    choices = _by_symbols(known, denied) if using is None else _as_asked(name, pool, using)
    ways = list(product((True, False), EXTREMES, choices))

    @cache
    def question(way: int) -> tuple[str, list[Any]]:
        opaque, extremes, places = ways[way]
        chosen = [known[place] for place in places]
        background = translation.background([*chosen, denied], with_extremes=extremes == "all")
        background |= translation.background([denied], with_extremes=extremes in ("of the goal", "all"))
        if extremes == "nor families":  # that each point has a partner, who has a partner, leads the solver astray
            background = {key: fact for key, fact in background.items() if key[0] != "family"}
        return smt.script([denied], opaque, switched=[*chosen, *background.values()], readable=True), list(background)

    fullest = () if brief else (len(ways) // 2 - 1, len(ways) - 1)
    settled: set[str] = set()
    for share, way in [*product(BRIEF_SHARES if brief else SHARES, range(len(ways))), *product([1], fullest)]:
        (opaque, _, places), (text, keys) = ways[way], question(way)
        if text not in settled:
            answer, core = ask(name, text, ledger.work // share, len(places) + len(keys))
            settled |= {text} if answer != "unknown" else set()
            if answer == "unsat":
                size = len(places)
                yield [places[i] for i in core if i < size], [keys[i - size] for i in core if i >= size], opaque
                yield places, keys, opaque
    if not pool:  # arithmetic alone, for which there is a stronger solver that has no switches
        yield [], [], False


def _symbols(formula: Truth) -> set[str]:
    terms = reachable([formula])
    return {term.args[0] for term in terms if term.op == "apply"} | {term.sort for term in terms}


def _by_symbols(known: list[Truth], denied: Truth) -> list[list[int]]:
    """The facts that mention no unknown function and no set of points beyond the goal's; and all."""
    wanted = _symbols(denied) | {NUMBER, TRUTH}
    return [[place for place, fact in enumerate(known) if _symbols(fact) <= wanted], list(range(len(known)))]


def _as_asked(name: str, pool: list[Fact], using: Any) -> list[list[int]]:
    """The steps in `using`; and those together with what is supposed, and with what each object is."""
    names = {each for each in using if type(each) is str}
    formulas = {identity(each) for each in using if type(each) is Term}
    if missing := names - {fact.name for fact in pool}:
        raise NotProved(f"there is no step {min(missing)!r} to use for {name!r}")
    asked = [place for place, fact in enumerate(pool) if fact.name in names or identity(fact.formula) in formulas]
    return [asked, [place for place, fact in enumerate(pool) if place in asked or fact.kind in (MEMBER, SUPPOSITION)]]
