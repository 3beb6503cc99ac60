"""The proof rules. A proof chooses values; the rules build every fact, from the claim's own axioms.

Each proof is by contradiction: it ends when the solver finds the facts at odds with the negated conclusion.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from verify.claims.statement import Case, Statement, parameters
from verify.kernel.abstract import NotProved, has_at_least, membership, recorded
from verify.kernel.ledger import Ledger, Obligation
from verify.kernel.unknowns import Optimum, Unknowns
from verify.logic import Number, Point, Points, Truth, all_of, any_of, every, every_pair, exact, implies, negate, some
from verify.logic.definitions import observer
from verify.logic.graph import sort_of
from verify.logic.terms import NUMBER, TRUTH, Term
from verify.objects import Dissimilarity
from verify.objects.relations import below
from verify.source.locating import place_of
from verify.spaces import Space, dissimilarities, positive_reals, ultrametrics
from verify.spaces.between import AbstractMap

Pair = tuple[Dissimilarity, Dissimilarity]
UNAIDED_WORK, WRITTEN_WORK = 2_000_000, 10_000_000  # z3's own units, for one obligation
FINITENESS = "finitely many positive distances have positive bounds"


class Proof:
    def __init__(self, statement: Statement) -> None:
        self._statement, self._ledger = statement, Ledger(WRITTEN_WORK if statement.proof else UNAIDED_WORK)
        self._unknowns = Unknowns(self._ledger, statement.functions)
        self._values: Case = {"f": self._unknowns.f} if statement.functions else {}
        self._sets: dict[str, Points] = {}  # the claim's own, without those that the proof brings in
        self._negated = False

    def _begin(self) -> None:
        statement, ledger = self._statement, self._ledger
        self._sets = {name: ledger.new_points(name) for name in statement.point_sets or ["X"]}
        if any(name not in statement.point_sets for space in statement.inner.values() for name in space.point_sets):
            raise NotProved("the `forall` below the `exists` is on points of its own")
        if statement.functions and statement.functions.returns == "partition" and list(self._sets) != ["X"]:
            raise NotProved("a clustering function is defined on one set of points, X")
        ledger.know(any_of(has_at_least(points, statement.least_points) for points in self._sets.values()))
        given = self._fresh(statement.variables, self._sets, is_given=True)
        self._values = statement.environment(self._values | given, ledger.graph)
        for hypothesis in statement.hypotheses.values():
            met = statement.call(hypothesis, self._values, ledger.graph)
            ledger.check_constructions()
            ledger.know(met)
        if statement.impossibility and statement.hypotheses:
            ledger.check_consistent()
        if not statement.sought:
            self._suppose_false(True)

    def _fresh(self, spaces: dict[str, Space], sets: dict[str, Points], is_given: bool = False) -> Case:
        return {n: self._unknowns.fresh(n, s, [sets[on] for on in s.point_sets], is_given) for n, s in spaces.items()}

    def _within(self, spaces: dict[str, Space], values: Case, sets: dict[str, Points]) -> Truth:
        """That the values are in their spaces. Makes each number exact, and enters the sets that they are on."""
        if values.keys() != spaces.keys():
            raise NotProved(f"give values for {', '.join(spaces)}, and for nothing else")
        for name, space in spaces.items():
            if not space.point_sets and sort_of(number := values[name]) == NUMBER:
                values[name] = self._ledger.closed(number) if type(number) is Term else exact(number)
            for set_name, points in zip(space.point_sets, space.points_of(values[name]), strict=False):
                sets.setdefault(set_name, points)
        return all_of(membership(space, values[n], [sets[s] for s in space.point_sets]) for n, space in spaces.items())

    def _suppose_false(self, offer_fits: Truth) -> None:
        conclusion = self._ledger.condition(
            self._statement.call(self._statement.conclusion, self._values, self._ledger.graph)
        )
        self._ledger.supposed.append(negate(all_of(self._ledger.condition(offer_fits), conclusion)))
        self._negated = True

    @property
    def points(self) -> Points:
        """The claim's own points."""
        return self._sets["X"]

    def take(self, **offered: Any) -> Case:
        """Choose the values for the claim's `exists`. Returns the variables of the `forall` below it."""
        statement, sets = self._statement, self._sets
        if self._negated:
            raise NotProved("there is no `exists` left to choose values for")
        fits = self._within(statement.sought, offered, dict(sets))
        inner = self._fresh(statement.inner, sets)
        self._values |= offered | inner
        self._suppose_false(fits)
        return inner

    def apply(self, axiom: Statement, **values: Any) -> Case:
        """One instance of a premise. Returns its derived values, and those that it says exist."""
        premise, functions = self._statement.premises.get(axiom.name), self._statement.functions
        if premise is None or functions is None:
            raise NotProved(f"{axiom.name} is not a premise of the claim")
        if premise.inner or premise.premises or premise.functions:
            raise NotProved(f"{axiom.name} is not a plain axiom")
        # A clustering function lives on one set of points. A hierarchical method is defined on all of them.
        sets = dict(self._sets) if functions.returns == "partition" else {}
        inside = self._within(premise.variables, values, sets)
        used = [sets[name] for name in premise.point_sets]
        inside = all_of(inside, any_of(has_at_least(points, premise.least_points) for points in used))
        if premise.most_points:
            inside = all_of(inside, *(negate(has_at_least(points, premise.most_points + 1)) for points in used))
        self._ledger.show(f"the values for {premise.name} are in its domain", inside)
        graph = self._ledger.graph
        values = premise.environment(values | {"f": self._unknowns.f}, graph)
        guard = all_of(inside, *(premise.call(hypothesis, values, graph) for hypothesis in premise.hypotheses.values()))
        values |= self._fresh(premise.sought, sets)
        instance = implies(guard, premise.call(premise.conclusion, values, graph))
        self._ledger.check_constructions()  # before the instance is known, or it could vouch for them
        self._ledger.know(instance)
        return values

    def have(self, name: str, condition: Truth, using: Sequence[Truth] | None = None) -> Truth:
        """A step that the solver must confirm: from all that went before, or from just some earlier steps."""
        self._ledger.show(name, condition, using)
        return condition

    def calculate(self, name: str, identity: Callable[..., Truth]) -> None:
        """A fact of arithmetic alone, true for all real values of the function's parameters."""
        graph = self._ledger.graph
        numbers = [graph.unknown(graph.fresh(parameter)) for parameter in parameters(identity)]
        body = self._ledger.condition(identity(*numbers))
        self._ledger.refute(name, [negate(body)], arithmetic=True)
        self._ledger.identities.append(graph.node("every", [*numbers, body], TRUTH) if numbers else body)

    def bounds(self, *ds: Dissimilarity) -> tuple[Number, Number]:
        """Numbers 0 < low ≤ high between which all distances lie, provided that they are positive."""
        low, high = (self._unknowns.fresh(name, positive_reals, []) for name in ("low", "high"))
        self._unknowns.relied_on.add(FINITENESS)
        self._ledger.know(low <= high)
        for d in ds:
            between = every_pair(d.points, lambda x, y, d=d: all_of(low <= d[x, y], d[x, y] <= high))
            self._ledger.know(implies(membership(dissimilarities, d, [d.points]), between))
        return low, high

    def pick_pair(self, points: Points, condition: Callable[[Point, Point], Truth]) -> tuple[Point, Point]:
        """Two points that meet the condition, if any do."""
        x, y, meets = points.constant(), points.constant(), recorded([points, points], condition)
        self._ledger.know(implies(some(points, lambda v, w: meets(v, w)), meets(x, y)))
        return x, y

    def new_space(self, name: str, size: int) -> tuple[Points, list[Point]]:
        """Another set, of exactly this many points; and those points."""
        if size < 1:
            raise NotProved("a set of points is not empty")
        points = self._ledger.new_points(name)
        self._ledger.sizes[name] = size
        members = [points.constant() for _ in range(size)]
        self._ledger.know(all_of(x != y for x, y in combinations(members, 2)))
        self._ledger.know(every(points, lambda z: any_of(z == member for member in members)))
        return points, members

    @staticmethod
    def map(source: Points, target: Points, rule: Callable[[Point], Point]) -> AbstractMap:
        return AbstractMap(source, target, rule)

    def by_maximality(self, u: Dissimilarity, d: Dissimilarity, using: Sequence[Truth] | None = None) -> Truth:
        """u is an ultrametric below d, so it is below u*(d). Returns that step."""
        sets = [d.points]
        under = all_of(membership(ultrametrics, u, sets), membership(dissimilarities, d, sets), below(u, d))
        self._ledger.show("the construction is an ultrametric below d", under, using)
        conclusion = below(u, self._unknowns.subdominant(d))
        self._ledger.know(implies(under, conclusion))
        self._ledger.supposed.append(conclusion)
        return conclusion

    def optimum(self, d: Dissimilarity, e: Dissimilarity) -> Optimum:
        """A correspondence of least distortion."""
        return self._unknowns.optimum(d, e)

    def by_correspondence(self, d: Dissimilarity, e: Dissimilarity, of: Pair, using: Sequence[Truth]) -> None:
        """By some earlier steps, the optimal correspondence of two other spaces distorts d and e no more."""
        other = self._unknowns.optimum(*of)
        if [d.points, e.points] != [space.points for space in of]:
            raise NotProved("the correspondence is between other points")
        close = other.distorts_at_most(d, e, 2 * other.distance)
        self._ledger.show("the correspondence distorts no more", close, using)
        self._ledger.know(implies(close, self._unknowns.optimum(d, e).distance <= other.distance))


@dataclass(frozen=True)
class Theorem:
    obligations: list[Obligation]
    relies_on: list[str]


def prove(statement: Statement) -> Theorem:
    """Raises NotProved unless the statement holds for every size and all reals.

    A statement without a written proof gets the empty one. Only a written proof may treat u* and GH as unknowns.
    """
    if statement.most_points:
        raise NotProved("the claim is not about every size")
    proof = Proof(statement)
    token = observer.set(proof._unknowns.observe if statement.proof else None)
    try:
        proof._begin()
        if statement.proof:
            statement.call(statement.proof, proof._values | {"proof": proof}, proof._ledger.graph)
        elif statement.sought and statement.candidate:
            proof.take(**statement.offered(proof._values, proof._ledger.graph))
        if not proof._negated:
            raise NotProved("the proof takes no values for the `exists`")
        ledger = proof._ledger
        ledger.show("the negated conclusion is impossible", False)
        if not statement.impossibility:  # there, that the premises contradict each other is the theorem
            ledger.check_consistent()
    except (NotProved, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise NotProved(
            f"it does not run on abstract points ({type(error).__name__}: {error}){place_of(error)}"
        ) from error
    finally:
        observer.reset(token)
    return Theorem(ledger.obligations, sorted(proof._unknowns.relied_on))
