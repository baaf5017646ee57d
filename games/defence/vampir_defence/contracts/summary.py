from vampir_common.contracts.base import Frozen
from vampir_defence.contracts.terms import Result


class Feats(Frozen):
    damage: int
    kills: int
    built: int


class Summary(Frozen):
    """How a run stands, for a service that follows it."""

    result: Result
    seats: int
    wave: int
    cleared: int
    lives: int
    lives_lost: int
    falls: int
    score: int
    enemies: int
    bosses: int
    danger: int
    """How far along its road the leading enemy is, in percent."""
    tokens: list[str]
    feats: list[Feats]
    """By seat."""
