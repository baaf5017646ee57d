"""The part of an index that a call asks for, worked out once for both stores."""

from vampir_common.ports.indexes import INDEX

BATCH = 500
"""Entries that a scan reads at a time."""


def byte_range(index: str, prefix: str, above: str | None, below: str | None) -> tuple[bytes, bytes]:
    """From the first, up to but without the second."""
    if not index.startswith(INDEX):
        raise ValueError(f"{index} keeps no order, since its name does not begin with {INDEX}")
    # No UTF-8 holds the byte ff.
    start, end = prefix.encode(), prefix.encode() + b"\xff"
    return (
        start if above is None else max(start, above.encode() + b"\0"),
        end if below is None else min(end, below.encode()),
    )


def page_range(index: str, prefix: str, after: str | None, descending: bool) -> tuple[bytes, bytes]:
    return byte_range(index, prefix, None, after) if descending else byte_range(index, prefix, after, None)
