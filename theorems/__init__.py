"""The catalogue: one module for each topic of the two talks."""

MODULES = (
    "lattice", "antichain", "kleinberg", "partitioning", "dendrograms", "characterization", "stability",
)  # fmt: skip
