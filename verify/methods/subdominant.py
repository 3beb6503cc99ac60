"""The subdominant ultrametric u*: the least, over chains from x to y, of the longest step."""

from verify.logic import definition, maximum, minimum
from verify.objects import Dissimilarity


@definition("u*")
def subdominant(d: Dissimilarity) -> Dissimilarity:
    """u*(d), by letting the chains pass through one more point at a time (Floyd and Warshall)."""
    u = {pair: d[pair] for x, y in d.pairs for pair in ((x, y), (y, x))}
    for z in d.points:
        for x, y in d.pairs:
            if z not in (x, y):
                u[x, y] = u[y, x] = minimum(u[x, y], maximum(u[x, z], u[z, y]))
    return Dissimilarity(u[pair] for pair in d.pairs)
