"""The spaces that variables range over."""

from verify.spaces.space import Space
from verify.spaces.valued import (
    dissimilarities,
    dissimilarities_with_zeros,
    metrics,
    non_negative_reals,
    positive_reals,
    ultrametrics,
)
