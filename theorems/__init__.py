"""The catalogue: one module for each topic of the two talks."""

MODULES = (
    "partitions", "lattice", "antichain", "kleinberg", "centroid", "kmeans", "partitioning", "quality", "dendrograms",
    "characterization", "stability", "twoparameter", "lemmas",
)  # fmt: skip
