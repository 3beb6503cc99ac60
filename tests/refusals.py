"""For the kernel's tests: a quick way to ask it, and brute force to show that a claim is false."""

from dataclasses import replace
from itertools import product

import pytest

from verify import ratio
from verify.engines.exact.evaluation import evaluate
from verify.kernel import smt
from verify.kernel.abstract import NotProved
from verify.kernel.ledger import ask
from verify.proving.proof import Proof, prove

UNCONFIRMED = "the negated conclusion is impossible"
WORK = 40_000  # a false step uses up all that the solver is allowed


def all_facts(ledger, name, denied, pool, using):
    """One question, and not a search: the solver gets all that the kernel would allow it."""
    known = [ledger.translation.first_order(fact.formula) for fact in pool]
    background = ledger.translation.background([*known, denied])
    keys, size = list(background), len(pool)
    for opaque in (True, False):
        text = smt.script([denied], opaque, switched=[*known, *background.values()])
        answer, core = ask(name, text, ledger.work, size + len(keys))
        if answer == "unsat":
            yield [i for i in core if i < size], [keys[i - size] for i in core if i >= size], opaque
            yield list(range(size)), keys, opaque


class QuickProof(Proof):
    search = staticmethod(all_facts)

    def __init__(self, statement, lemmas):
        super().__init__(statement, lemmas)
        self._ledger.work = WORK

    @classmethod
    def of(cls, statement, lemmas=None):
        return prove(statement) if statement.is_catalogued else super().of(statement, lemmas)


def accepts(statement, proof=None):
    return QuickProof.of(replace(statement, proof=proof or statement.proof))


def rejects(statement, reason, proof=None):
    with pytest.raises(NotProved, match=reason):
        accepts(statement, proof)


def rejects_after_searching(statement, reason, proof):
    """For a proof whose true steps need the solver to be given few facts."""
    with pytest.raises(NotProved, match=reason):
        prove(replace(statement, proof=proof), brief=True)


def no_steps():
    pass


def failing_case(statement, values=(1, 2, 4), most=3):
    """A case on a few points, with these values, on which the statement is false or raises."""
    for points in range(statement.least_points, most + 1):
        for counts in statement.point_counts(points):
            for index in range(statement.shape_count(counts)):
                shapes = statement.shapes(counts, index)
                choices = [_members(space, shapes[name], values) for name, space in statement.variables.items()]
                for chosen in product(*choices):
                    case = dict(zip(statement.variables, chosen, strict=True))
                    if evaluate(statement, case).refutes:
                        return case
    return None


def _members(space, shape, values):
    numbers = [ratio(value, 1) for value in (0,) * space.with_zeros + values]
    return [space.build(shape, chosen) for chosen in product(numbers, repeat=len(space.coordinate_names(shape)))]
