"""Finding claims: in the catalogue, and by the names that a user gives."""

from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path

from verify.claims.claim import Claim
from verify.claims.scope import UsageError
from verify.running.loading import claims_in, load_file


def modules() -> tuple[str, ...]:
    return import_module("theorems").MODULES


def module_claims(name: str) -> list[Claim]:
    return claims_in(import_module(f"theorems.{name}"))


def catalogue() -> list[Claim]:
    """Every claim of the catalogue, in the order in which it is written."""
    return [claim for name in modules() for claim in module_claims(name)]


def names_file(target: str) -> bool:
    return target.endswith(".py") or "/" in target


def select(
    targets: Sequence[str], load: Callable[[Path], list[Claim]] = load_file, others: Sequence[Claim] = ()
) -> list[Claim]:
    """The claims that each MODULE, ID or FILE.py names, each once. No targets means the whole catalogue.

    An ID is that of a claim in the catalogue, or in `others`.
    """
    if not targets:
        return catalogue()
    chosen: dict[str, Claim] = {}
    files: set[Path] = set()
    for target in targets:
        if names_file(target):
            path = Path(target)
            claims = [] if path.resolve() in files else load(path)
            files.add(path.resolve())
        elif target.replace("-", "_") in modules():
            claims = module_claims(target.replace("-", "_"))
        else:
            claims = [find(target, [*catalogue(), *others], also=modules())]
        for claim in claims:
            if (first := chosen.setdefault(claim.id, claim)) is not claim:
                places = " and ".join(each.file or "the catalogue" for each in (first, claim))
                raise UsageError(f"two claims have the id {claim.id}, in {places}: rename one")
    return list(chosen.values())


def find(name: str, claims: Iterable[Claim] | None = None, also: Sequence[str] = ()) -> Claim:
    """The claim with this id, by default in the catalogue. Failing that, the nearest id or `also` is suggested."""
    by_id = {claim.id: claim for claim in (catalogue() if claims is None else claims)}
    wanted = name.replace("_", "-")
    if wanted in by_id:
        return by_id[wanted]
    nearest = get_close_matches(wanted.lower()[:200], [*by_id, *also], n=1, cutoff=0)
    hint = f": did you mean {nearest[0]}?" if nearest else ""
    raise UsageError(f"no claim{' or module' * bool(also)} is called {name[:200]!r}{hint}")
