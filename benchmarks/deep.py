"""Summarise a deep run: the largest scope settled for each claim, beside the default run's.

verify run --profile deep --out DIR && python benchmarks/deep.py DIR/report.json > reports/deep.md
"""

import sys
from pathlib import Path

from verify.report.document import read_report
from verify.report.text import coverage_text

STANDARD = Path(__file__).parent.parent / "reports" / "report.json"


def other_coverage(claim):
    """What a `verified` claim also covers, where its main scope does not include that."""
    further = [
        each
        for each in claim["also"]
        if claim["status"] == "verified" and each["values"] == "real" and each["status"] == "verified"
    ]
    return "".join(f"; {coverage_text(each)}" for each in further)


def main(path):
    deep = read_report(Path(path))
    standard = {claim["id"]: claim for claim in read_report(STANDARD)["claims"]}
    surprises = sum(not claim["as_expected"] for claim in deep["claims"])
    print("# Clustering axioms: the deep run\n")
    print(f"{len(deep['claims'])} claims with profile {deep['scope']['profile']}; {surprises} not as expected.")
    print("A blank in the last column means that the [default run](report.md) gives the same.")
    print("`benchmarks/deep.py` writes this page.\n")
    print("| Claim | Largest scope settled | In the default run |\n|---|---|---|")
    for claim in deep["claims"]:
        here, there = (coverage_text(each) + other_coverage(each) for each in (claim, standard[claim["id"]]))
        print(f"| {claim['id']} | {here} | {there if there != here else ''} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
