"""A copy of the suite with one fault in it."""

import shutil
from pathlib import Path

import verify

ROOT = Path(verify.__file__).parents[1]


def can_be_planted(file, right):
    return (ROOT / "verify" / file).read_text().count(right) == 1


def plant(folder, file, right, wrong):
    for package in ("verify", "theorems"):
        shutil.copytree(ROOT / package, folder / package)
    faulty = folder / "verify" / file
    faulty.write_text(faulty.read_text().replace(right, wrong))
