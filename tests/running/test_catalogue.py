"""Finding claims in the catalogue and in users' files."""

import subprocess
import sys
from pathlib import Path

import cloudpickle
import pytest

from verify.claims.scope import UsageError
from verify.running.catalogue import catalogue, find, modules, select

HEAD = "from verify.claims.decorators import *\nfrom verify.spaces import metrics\n"
CLAIM = "@conjecture\n@forall(d=metrics)\ndef {}(d):\n    return True\n"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def load(body, name="mine.py"):
    Path(name).write_text(HEAD + body)
    return select([name])


def test_the_catalogue_is_in_written_order_with_distinct_ids():
    claims = catalogue()
    assert len({claim.id for claim in claims}) == len(claims)
    assert tuple(dict.fromkeys(claim.module for claim in claims)) == modules()
    for module in modules():
        files = dict.fromkeys(sys.modules[claim.written.module].__file__ for claim in select([module]))
        source = "".join(Path(file).read_text() for file in files)
        places = [source.index(f"def {claim.id.replace('-', '_')}(") for claim in select([module])]
        assert places == sorted(places)


def test_targets_mix_and_repeat():
    chosen = select(["k_stop_is_rich", "lattice", "k-stop-is-rich", "lattice"])
    assert find("k_stop_is_rich") is chosen[0]
    assert [claim.module for claim in chosen] == ["kleinberg"] + ["lattice"] * len(select(["lattice"]))


@pytest.mark.parametrize(("typed", "meant"), [("klienberg", "kleinberg"), ("k-stop-is-ritch", "k-stop-is-rich")])
def test_the_nearest_name_is_suggested(typed, meant):
    with pytest.raises(UsageError, match=rf"did you mean {meant}\?"):
        select([typed])


def test_a_file_gives_its_own_claims_only():
    claims = load(
        "from theorems.lattice import *\n" + CLAIM.format("b") + CLAIM.format("a") + "alias = a\n", "my.v2.py"
    )
    assert [(claim.id, claim.module, claim.file) for claim in claims] == [(i, "my.v2", "my.v2.py") for i in "ba"]
    assert len(select(["my.v2.py", "./my.v2.py"])) == 2


def test_parts_and_axioms_need_no_conjecture():
    part = "@forall(d=metrics)\ndef part(d):\n    return True\n"
    whole = "@conjecture\ndef whole():\n    return all_hold(part)\n"
    assert [claim.id for claim in load(part + whole + "@axiom\ndef spare(f):\n    return True\n")] == ["whole"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("def broken(:\n", "mine.py, line 3: syntax error"),
        ("return 1\n", "mine.py, line 3: syntax error"),
        ("\0", "mine.py.*null bytes"),
        ("def f():\n    raise KeyError('k')\nf()\n", "mine.py, line 4: KeyError: 'k'"),
        ("import absent_module\n", "line 3: ModuleNotFoundError"),
        ("import sys\nsys.exit(0)\n", "line 4: the file exits"),
        ("", "has no claims"),
        (CLAIM.format("a") + "@forall(d=metrics)\ndef b(d):\n    return False\n", "line 8: b would not be checked"),
        (CLAIM.format("a") * 2, "line 9: a is already a claim, at line 5"),
        (CLAIM.format("a") + "b = conjecture(a.written)\n", "two claims have the id a"),
        ("a = conjecture(lambda: True)\n", "'<lambda>' cannot be an id"),
        ("@conjecture\ndef a(d):\n    return True\n", "line 3: TypeError: a uses `d`"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(body, message):
    with pytest.raises(UsageError, match=message):
        load(body)


def test_a_missing_file_and_a_clash_with_the_catalogue():
    with pytest.raises(UsageError, match="cannot read absent.py: No such file"):
        select(["absent.py"])
    load(CLAIM.format("k_stop_is_rich"))
    with pytest.raises(UsageError, match="k-stop-is-rich, in mine.py and the catalogue"):
        select(["mine.py", "kleinberg"])


def test_a_claim_travels_to_a_process_that_lacks_its_file():
    body = """
from dataclasses import dataclass
from functools import cache

@dataclass
class Box:
    size: "int"

@cache
def factorial(n):
    return n * factorial(n - 1) if n else 1

@conjecture
def boxed():
    return Box(factorial(3)).size
"""
    [claim] = load(body)
    Path("mine.py").unlink()
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).written.conclusion())"
    done = subprocess.run([sys.executable, "-c", program], input=cloudpickle.dumps(claim), capture_output=True)
    assert done.stdout.strip() == b"6", done.stderr
