"""From how far each statement climbed to a verdict that says no more than that."""

from collections.abc import Sequence
from typing import Any

from verify.claims.verdict import Verdict
from verify.deciding.climb import Climb, Track
from verify.deciding.goal import Goal
from verify.engines.tally import Tally


def _total(tracks: Sequence[Track], points: float) -> Tally:
    """Cases and admitted cases only, since the statements have different hypotheses."""
    total = Tally([0, 0])
    for track in tracks:
        for tally in (tally for size, tally in track.tallies.items() if size <= points):
            total.add(Tally([tally.cases, tally.admitted], tally.routes))
    return total


def _hypotheses(climbs: Sequence[Climb], points: float) -> list[dict[str, Any]]:
    listed = []
    for climb in climbs:
        counts = Tally([0] * (1 + len(climb.statement.hypotheses)))
        for tally in (tally for size, tally in climb.grid.tallies.items() if size <= points):
            counts.count(tally.counts)
        part = {"part": climb.statement.name} if len(climbs) > 1 else {}
        names = climb.statement.hypotheses
        listed += [{"name": name, "admitted": n, **part} for name, n in zip(names, counts.counts[1:], strict=True)]
    return listed


def _grid_values(climbs: Sequence[Climb], goal: Goal) -> Any:
    if any(climb.has_values for climb in climbs):
        return [str(value) for value in goal.grid.values]
    return (
        "real"
        if any(space.has_values for c in climbs for space in (c.statement.sought | c.statement.inner).values())
        else None
    )


def refuted(climbs: Sequence[Climb], climb: Climb, points: int, tally: Tally, goal: Goal) -> Verdict:
    finding = tally.finding
    assert finding
    total = _total([each.grid for each in climbs], points)
    on_grid = tally is climb.grid.tallies.get(points)
    last = climb.plans[points].cases if on_grid else None
    verdict = Verdict(
        status=finding.status,
        points=points if climb.statement.point_sets or climb.statement.most_points else None,
        values=_grid_values([climb], goal) if on_grid or not climb.has_values else "real",
        cases=None if last is None else total.cases - tally.cases + last,
        admitted=total.admitted if on_grid else None,
        evaluated=total.cases,
        witness=finding.witness,
        part=climb.statement.name,
        sizes=finding.sizes,
        error=finding.error,
        routes=sorted(tally.routes),
        hypotheses=_hypotheses(climbs, points) if on_grid else [],
    )
    smaller = [each for each in climbs if each.least < points]
    if any(max(each.covers(each.grid), each.covers(each.real)) < points - 1 for each in smaller):
        verdict.notes.append("Smaller sizes were only sampled, so a smaller witness may exist.")
    elif goal.real_points and any(each.has_values and each.covers(each.real) < points - 1 for each in smaller):
        verdict.notes.append("Smaller sizes were checked on the grid only, so other values may give a smaller witness.")
    return verdict


def proved(proof: Verdict, climbs: Sequence[Climb], points: int, goal: Goal) -> Verdict:
    """The kernel's verdict, with the search that cross-checked it."""
    search = unrefuted(climbs, points, goal)
    if search.status == "verified":
        covered = {"status": "verified", "points": search.points, "values": search.values, "cases": search.cases}
        proof.also, proof.hypotheses, proof.evaluated = [covered, *search.also], search.hypotheses, search.evaluated
    return proof


def unrefuted(climbs: Sequence[Climb], top: int, goal: Goal) -> Verdict:
    """`top` is the size that was aimed for."""
    least = min(climb.least for climb in climbs)
    on_grid = int(min(top, *(max(c.covers(c.grid), c.covers(c.real)) for c in climbs)))
    for_reals = int(min(top, *(c.covers(c.real if c.has_values else c.grid) for c in climbs)))
    swept = int(min(top, *(c.covers(c.grid) for c in climbs)))
    valued = any(climb.has_values for climb in climbs)
    total = _total([climb.grid for climb in climbs], swept)
    grid = {"status": "verified", "points": swept, "values": _grid_values(climbs, goal)}
    grid |= {"cases": total.cases, "admitted": total.admitted}
    verdict = Verdict(status="verified", points=on_grid, values=grid["values"], hypotheses=_hypotheses(climbs, swept))
    verdict.evaluated = _total([climb.grid for climb in climbs], top).cases
    routes = total.routes
    if valued and for_reals == on_grid >= least:
        verdict.values, verdict.also = "real", [grid] if swept >= least else []
        if any(climb.least <= swept and not _total([climb.grid], swept).admitted for climb in climbs):
            grid["status"] = "vacuous"  # only values off the grid meet the hypotheses
        routes = _total([c.real if c.has_values else c.grid for c in climbs], top).routes
    elif swept == on_grid:
        verdict.cases, verdict.admitted = total.cases, total.admitted
    if valued and on_grid > for_reals >= max(least, 2):
        verdict.also.append({"status": "verified", "points": for_reals, "values": "real", "cases": None})
    verdict.routes = sorted(routes - {"exact"} or routes)
    if sampled := _total([climb.sampled for climb in climbs], top).cases:
        largest = max(size for climb in climbs for size, tally in climb.sampled.tallies.items() if tally.cases)
        drawn = "real" if valued else None
        verdict.also.append({"status": "sampled", "points": largest, "values": drawn, "cases": sampled})
    verdict.notes += _shortfalls(climbs, top, goal)
    if top < least:
        verdict.status, verdict.points = "vacuous", top
        verdict.notes.append(f"The claim starts at {least} points.")
    elif on_grid < max(c.least for c in climbs if c.least <= top) or (goal.required and on_grid < top):
        verdict.status = "undecided"
    else:
        _judge_emptiness(verdict, climbs, on_grid)
    if not any(climb.statement.point_sets or climb.statement.most_points for climb in climbs):
        verdict.points, verdict.also = None, [entry | {"points": None} for entry in verdict.also]
    if any(climb.is_random for climb in climbs):
        _call_sampled(verdict)
    return verdict


def _call_sampled(verdict: Verdict) -> None:
    """Other draws might have failed, so no size is covered."""
    verdict.status = "sampled" if verdict.status == "verified" else verdict.status
    verdict.also = [entry | {"status": "sampled"} for entry in verdict.also]
    verdict.notes.append(
        "The claim uses random numbers, and only some draws were tried. To cover them all, name the choice in @forall."
    )


def _shortfalls(climbs: Sequence[Climb], top: int, goal: Goal) -> list[str]:
    notes = []
    for climb in climbs:
        if climb.real.stopped and not climb.obstacle:
            notes.append(f"For all reals, size {climb.real.points + 1} is undecided: {climb.real.stopped}.")
        if climb.grid.stopped and climb.covers(climb.real) < top:
            notes.append(f"Size {climb.grid.points + 1} is not covered: {climb.grid.stopped}.")
    return list(dict.fromkeys(notes))


def _judge_emptiness(verdict: Verdict, climbs: Sequence[Climb], points: int) -> None:
    """A statement that no case met is no pass, and the sizes that no case met are named."""
    for climb in climbs:
        largest = min(points, climb.most or points)
        answers = []
        for size in range(largest, climb.least - 1, -1):
            answers.append(climb.admits(size))
            if answers[-1]:
                break
        about = f" of {climb.statement.name}" if len(climbs) > 1 else ""
        if answers and not answers[-1]:
            open_question = None in answers or (climb.real.stopped and not climb.obstacle)
            verdict.status = "undecided" if open_question else "vacuous"
            verdict.notes.append(f"No case was found that meets the hypotheses{about}.")
            verdict.admitted = verdict.admitted or 0
        elif len(answers) > 1:
            size = largest - len(answers) + 1
            verdict.notes.append(f"No case on more than {size} point{'s' * (size > 1)} met the hypotheses{about}.")
