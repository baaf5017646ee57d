"""Each player's bests, and the places on the boards that follow from them. Pure."""

from datetime import UTC, datetime

from pydantic import Field

from vampir_common.contracts.base import DAY, Frozen, Millis
from vampir_common.contracts.run.scores import ScoredRun
from vampir_common.contracts.site.scores import ALL_TIME
from vampir_common.ports.indexes import sortable

CARDS = "site:score_cards"
_A_MONDAY: Millis = 4 * DAY


def week_of(at: Millis) -> str:
    return datetime.fromtimestamp(at // 1000, UTC).strftime("%G-W%V")


def end_of_week(at: Millis) -> Millis:
    return at + 7 * DAY - (at - _A_MONDAY) % (7 * DAY)


def listing(game: str, board: str, *, guests: bool) -> str:
    """Each board is kept with its guests and without, so that a site can go public at once."""
    return f"{game}:{'all' if guests else 'accounts'}:{board}"


class Place(Frozen):
    player: str
    account: str | None
    guest: str | None
    best: ScoredRun

    @property
    def name(self) -> str:
        """Sorts the highest first, and among equals the earliest."""
        return f"{sortable(-self.best.score.points)}{sortable(self.best.at)}{self.player}"


class Card(Frozen):
    """It is stored by player, so it is a format."""

    account: str | None = None
    guest: str | None = None
    bests: dict[str, dict[str, ScoredRun]] = Field(default_factory=dict)
    """By game, then by week or `all`."""
    quests: frozenset[str] = frozenset()
    """Each after its game. A guest's are paid when they have an account."""

    @classmethod
    def read(cls, stored: str | None) -> "Card":
        return cls.model_validate_json(stored or "{}")

    @property
    def listed(self) -> bool:
        return bool(self.account or self.guest)

    def scoring(self, scored: ScoredRun) -> "Card":
        bests = dict(self.bests.get(scored.game, {}))
        for board in (ALL_TIME, week_of(scored.at)):
            if board not in bests or bests[board].score.points < scored.score.points:
                bests[board] = scored
        quests = self.quests | {f"{scored.game}:{quest}" for quest in scored.quests}
        return self.model_copy(update={"bests": self.bests | {scored.game: bests}, "quests": quests})

    def without(self, game: str, run: str) -> "Card":
        bests = {board: best for board, best in self.bests.get(game, {}).items() if best.run != run}
        return self.model_copy(update={"bests": self.bests | {game: bests}})

    def place(self, player: str, best: ScoredRun) -> Place:
        return Place(player=player, account=self.account, guest=self.guest, best=best)

    def places(self, player: str) -> dict[str, Place]:
        """By listing."""
        kinds = [True, False] if self.account else [True] if self.guest else []
        return {
            listing(game, board, guests=guests): self.place(player, best)
            for game, bests in self.bests.items()
            for board, best in bests.items()
            for guests in kinds
        }

    def current(self, today: Millis) -> dict[str, ScoredRun]:
        """Its bests of all time and of this week, by run. Only these have replays."""
        boards = (ALL_TIME, week_of(today))
        found = (bests[board] for bests in self.bests.values() for board in boards if board in bests)
        return {best.run: best for best in sorted(found, key=lambda best: best.tick)}
