"""The list of claims, with a search and filters."""

from itertools import groupby
from typing import get_args

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from verify.claims.claim import Claim
from verify.claims.verdict import Status
from verify.explorer import pages
from verify.explorer.questions import Question, verdict_of


def mentions(claim: Claim, words: str) -> bool:
    text = " ".join(
        [claim.id, claim.module, claim.text, claim.source or "", *claim.written.premises, *claim.written.hypotheses]
    )
    plain = text.casefold().replace("-", " ")
    return all(word in plain for word in words.casefold().replace("-", " ").split())


def catalogue(request: Request) -> Response:
    claims, searches = request.app.state.library.listed, request.app.state.searches
    asked = {name: request.query_params.get(name, "") for name in ("q", "module", "kind", "status")}
    matching = [
        claim
        for claim in claims
        if asked["module"] in ("", claim.module) and asked["kind"] in ("", claim.kind) and mentions(claim, asked["q"])
    ]
    searches.fill(map(Question, matching))
    found = {claim: searches.find(Question(claim)) for claim in matching}
    waiting = sum(not search or search.running for search in found.values())
    shown = [
        (claim, search)
        for claim, search in found.items()
        if not asked["status"] or ((verdict := verdict_of(search)) and verdict.status == asked["status"])
    ]
    return pages.render(
        request,
        "catalogue",
        asked=asked,
        choices={
            "module": list(dict.fromkeys(claim.module for claim in claims)),
            "kind": list(dict.fromkeys(claim.kind for claim in claims)),
            "status": get_args(Status),
        },
        groups=[(module, list(rows)) for module, rows in groupby(shown, key=lambda row: row[0].module)],
        counts={"all": len(claims), "matching": len(matching), "shown": len(shown), "waiting": waiting},
    )


ROUTES = [Route("/", catalogue)]
