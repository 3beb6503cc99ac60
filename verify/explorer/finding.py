"""Whether a claim, or a cell of the atlas, has the words that the user typed."""

import re
import unicodedata

from verify.auditing.atlas import Cell
from verify.claims.claim import Claim

PLURALS = {"erratum": "errata"}


def folded(text: str) -> str:
    """Without case, accents, possessives and punctuation, which people type in many ways."""
    letters = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return re.sub(r"['’]s\b|[-‐–—_,.;:?!'’\"“”]", " ", letters.casefold())


def claim_words(claim: Claim) -> list[str]:
    kinds = [claim.kind, PLURALS.get(claim.kind, f"{claim.kind}s")]
    assumed = [*claim.written.premises, *claim.written.hypotheses]
    return [claim.id, claim.module, claim.text, claim.source or "", *kinds, *assumed]


def cell_words(cell: Cell) -> list[str]:
    return [cell.claim.id, "atlas cells", cell.method.name, cell.method.definition, cell.axiom.text]


def mentions(texts: list[str], typed: str) -> bool:
    text = folded(" ".join(texts))
    return all(word in text for word in folded(typed).split())
