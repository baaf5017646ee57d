"""An index is a namespace that can also be read in order.

It is written with `Store.put` like any other, so a record and its entries change together.
"""

INDEX = "index:"
"""What the name of an index begins with."""

_MIDDLE = 2**63


def sortable(number: int) -> str:
    """Sixteen characters that sort as the numbers do. Negate a number to put the greatest first."""
    if not -_MIDDLE <= number < _MIDDLE:
        raise ValueError(f"{number} does not fit in 64 bits.")
    return f"{number + _MIDDLE:016x}"
