"""How many random examples a costly property gets: half by default, and all under `.ci/run --full`."""

import os


def examples(most):
    return most if os.environ.get("ALL_EXAMPLES") else most // 2
