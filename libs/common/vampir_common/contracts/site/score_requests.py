"""What a gateway asks the community service about leaderboards, replays and Life Tokens."""

from vampir_common.contracts.site.bus import Request
from vampir_common.contracts.site.scores import Board, BoardWeeks, Replay, Wallet


class ReadBoard(Request[Board]):
    game: str
    board: str | None
    """None for this week's."""
    after: str | None
    player: str | None
    signed_in: bool


class ListWeeks(Request[BoardWeeks]):
    game: str
    after: str | None


class NameGuest(Request[None]):
    player: str
    name: str


class RemoveEntry(Request[None]):
    game: str
    player: str
    run: str


class ReadReplay(Request[Replay]):
    run: str


class ReadWallet(Request[Wallet]):
    account: str


class GrantTokens(Request[Wallet]):
    account: str
    receipt: str
    tokens: int


class SpendToken(Request[Wallet]):
    account: str
    player: str
    run: str
    receipt: str
