from collections.abc import Mapping
from typing import Any


def ranks(scores: Mapping[str, Any]) -> dict[str, int]:
    """The highest score is first. Equals share a rank, and the next is counted past them: 1, 1, 3."""
    first_with: dict[Any, int] = {}
    for place, score in enumerate(sorted(scores.values(), reverse=True), start=1):
        first_with.setdefault(score, place)
    return {key: first_with[score] for key, score in scores.items()}


def merit_at(rank: int, of: int) -> int:
    """100 for first place and no other, falling evenly by rank to 0 for the last."""
    return 100 * (of - rank) // (of - 1) if of > 1 else 100
