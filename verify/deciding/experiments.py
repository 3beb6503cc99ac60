"""The verdict on a seeded experiment."""

from dataclasses import asdict
from random import Random

from verify.claims.experiment import Experiment
from verify.claims.verdict import Verdict


def conduct(experiment: Experiment, quick: bool) -> Verdict:
    """`sampled` if every criterion is met. A miss is `undecided`, since chance alone can cause one."""
    try:
        findings = experiment.run(Random(experiment.seed), quick)
        if any(type(criterion.met) is not bool for criterion in findings.criteria):
            raise TypeError("a criterion is met or not: give True or False")
        record = {
            "seed": experiment.seed,
            "samples": findings.samples,
            "criteria": [asdict(criterion) for criterion in findings.criteria],
            "plot": findings.plot and findings.plot.encode(),
        }
    except (Exception, SystemExit) as error:
        return Verdict(status="error", error=f"{type(error).__name__}: {error}")
    if not findings.samples or not findings.criteria:
        return Verdict(status="vacuous", experiment=record)
    met = all(criterion.met for criterion in findings.criteria)
    return Verdict(status="sampled" if met else "undecided", routes=["experiment"], experiment=record)
