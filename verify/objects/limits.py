"""How many objects are held in memory at once, and the refusal to go further."""

MOST_LISTED = 200_000


class TooManyPoints(ValueError):
    """Something cannot be counted or listed on this many points. The message is one line for the user."""


def check_listable(count: int, what: str) -> None:
    if count > MOST_LISTED:
        raise TooManyPoints(f"there are more than {MOST_LISTED:,} {what}, too many to list")
