"""The obligations that a certificate holds. They may be those of an earlier proof, and may come from anyone."""

import re
from hashlib import sha256
from typing import Any

from verify.kernel.proof import WRITTEN_WORK
from verify.solver import Query

Stored = dict[str, str]  # "name", "answer", and the "smtlib" text or its "sha256", or both
COMMANDS = {"set-logic", "declare-sort", "declare-datatype", "declare-const", "declare-fun", "define-fun", "assert"}


def digest(text: str) -> str:
    return sha256(text.encode(errors="backslashreplace")).hexdigest()


def text_digest(obligation: Stored) -> str:
    return digest(obligation["smtlib"]) if "smtlib" in obligation else obligation["sha256"]


def is_stored(each: Any) -> bool:
    return (
        isinstance(each, dict)
        and all(isinstance(value, str) for value in each.values())
        and {"name", "answer"} < each.keys() <= {"name", "answer", "smtlib", "sha256"}
        and each["answer"] in ("sat", "unsat")
    )


def answer_to(text: str) -> str:
    """What z3 says. It gets declarations and assertions only: its other commands can read and write files."""
    import z3

    text = re.sub(r";[^\n]*", "", text)
    if not text.startswith("(set-logic ") or re.search(r'[^ -~\n]|["|#]', text) or not _commands(text) <= COMMANDS:
        return "no script of a proof"
    try:
        return Query(text, WRITTEN_WORK).answer()
    except z3.Z3Exception:
        return "no script of a proof"


def _commands(text: str) -> set[str]:
    """The first word in each outermost bracket. A bracket that closes nothing counts as one."""
    found, depth = set(), 0
    for token in re.findall(r"\([^\s()]*|\)", text):
        if not depth:
            found.add(token.removeprefix("("))
        depth += -1 if token == ")" else 1
    return found
