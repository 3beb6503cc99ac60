"""How a claim or a method gets into a worker process, where it can be stopped.

`Workers` runs whatever it cannot pickle in the calling process. A parcel can always be pickled: if its contents cannot,
the worker takes them from the user's file.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import cloudpickle

from verify.claims.claim import Claim
from verify.claims.methods import Method
from verify.claims.scope import UsageError
from verify.explorer.library import Library, stamp_of


class Parcel:
    def __init__(self, library: Library, subject: Claim | Method) -> None:
        self.id, self.is_claim = subject.id, isinstance(subject, Claim)
        self.file, self.stamp = library.file, library.stamp
        self.packed = b""
        with suppress(Exception):
            self.packed = cloudpickle.dumps(subject)

    @cached_property
    def copy(self) -> Any:
        """None if the subject could not be pickled, or cannot be rebuilt in this process."""
        with suppress(Exception):
            return cloudpickle.loads(self.packed)
        return None

    @property
    def contents(self) -> Any:
        if self.copy:
            return self.copy
        library = _loaded_again(self.file, self.stamp)
        return (library.claims if self.is_claim else library.methods)[self.id]


parcel_of = lru_cache(maxsize=256)(Parcel)  # so that a subject is packed only once


@cache
def _loaded_again(file: Path, stamp: int | None) -> Library:
    if stamp_of(file) != stamp:  # the answer would be about other code than the page shows
        raise UsageError(f"{file.name} has changed, and a worker needs to load it: start the explorer again.")
    return Library(file)


def on_contents(parcel: Parcel, function: Callable[..., Any], *arguments: Any) -> Any:
    """What a worker runs."""
    return function(parcel.contents, *arguments)


def arrives_whole(parcel: Parcel) -> bool:
    """Asked of a worker: whether the claim's statements can be sent to workers one by one."""
    with suppress(Exception):
        return bool(cloudpickle.dumps(parcel.copy.statements))
    return False
