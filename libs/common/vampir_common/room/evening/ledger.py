"""What an evening's standings follow from. The engine and the scoreboard evolve it alike."""

from dataclasses import dataclass, field, replace

from vampir_common import names
from vampir_common.contracts.base import Event, GameId, MemberId, SeatId
from vampir_common.contracts.room import events
from vampir_common.contracts.room.evening import Bonus, Named

EVENT_TYPES = {
    "game_finished",
    "weight_set",
    "bonus_given",
    "bonus_withdrawn",
    "seats_noted",
    "member_kicked",
    "member_readmitted",
}
"""Those that `Ledger.evolve` heeds."""

Homes = dict[MemberId, SeatId]
"""Each guest's table."""


@dataclass
class CountedGame:
    finished: events.GameFinished
    weight: float
    homes: Homes
    """Empty if the room had no tables then."""


@dataclass
class CountedBonus:
    given: events.BonusGiven
    after: int
    """How many games had finished."""
    home: SeatId | None
    """The table of the guest who got it."""
    withdrawn: bool = False


@dataclass
class Ledger:
    revision: int = 0
    games: dict[GameId, CountedGame] = field(default_factory=dict)
    next_weight: float = 1
    bonuses: dict[str, CountedBonus] = field(default_factory=dict)
    names: dict[SeatId, str] = field(default_factory=dict)
    """As they were. The gateway replaces those that have changed."""
    tables: dict[SeatId, list[MemberId]] = field(default_factory=dict)
    """As last noted."""
    last_homes: Homes = field(default_factory=dict)
    successors: dict[SeatId, SeatId] = field(default_factory=dict)
    """A closed table's points go to the one that was opened under its name."""
    kicked: set[MemberId] = field(default_factory=set)

    def evolve(self, event: Event) -> None:
        match event:
            case events.GameFinished():
                self.games[event.game] = CountedGame(event, self.next_weight, self._homes())
                self.names |= {seat: score.name for seat, score in event.scores.items()}
                if event.played:
                    self.next_weight = 1
            case events.WeightSet(game=None):
                self.next_weight = event.weight
                return
            case events.WeightSet(game=str(game)):
                self.games[game].weight = event.weight
            case events.BonusGiven():
                self.bonuses[event.id] = CountedBonus(event, len(self.games), self._homes().get(event.to))
            case events.BonusWithdrawn():
                self.bonuses[event.id].withdrawn = True
            case events.SeatsNoted():
                self._note(event)
            case events.MemberKicked():
                self.kicked.add(event.member)
            case events.MemberReadmitted():
                self.kicked.discard(event.member)
            case _:
                return
        self.revision += 1

    def through(self, game: GameId) -> "Ledger":
        """Without the later games, and the bonuses given after the next."""
        count = list(self.games).index(game) + 1
        return replace(
            self,
            games=dict(list(self.games.items())[:count]),
            bonuses={key: bonus for key, bonus in self.bonuses.items() if bonus.after <= count},
        )

    @property
    def played(self) -> list[CountedGame]:
        return [game for game in self.games.values() if game.finished.played]

    @property
    def in_force(self) -> list[CountedBonus]:
        return [bonus for bonus in self.bonuses.values() if not bonus.withdrawn]

    @property
    def scored(self) -> bool:
        return bool(self.played or self.in_force)

    @property
    def by_tables(self) -> bool:
        """Something that counts was played at tables, so the evening is theirs."""
        if counting := [game for game in self.played if game.weight]:
            return any(game.homes for game in counting)
        return bool(self.tables)

    def row_of(self, seat: SeatId, home: SeatId | None = None) -> SeatId:
        """Whose points a seat's are, in an evening of tables. `home` is the guest's table at the time."""
        table = home or self.last_homes.get(seat, seat)
        return self.successors.get(table, table)

    def named(self, seat: SeatId) -> Named:
        return Named(id=seat, name=self.names[seat])

    def bonus(self, counted: CountedBonus) -> Bonus:
        given = counted.given
        return Bonus(
            id=given.id, to=self.named(given.to), points=given.points, reason=given.reason, at=given.at
        )

    def _homes(self) -> Homes:
        return {member: table for table, members in self.tables.items() for member in members}

    def _note(self, noted: events.SeatsNoted) -> None:
        self.names |= noted.names
        by_name = {names.identity(self.names[table]): table for table in noted.tables}
        for closed in {*self.tables, *self.last_homes.values(), *self.successors} - noted.tables.keys():
            if heir := by_name.get(names.identity(self.names[closed])):
                self.successors[closed] = heir
        self.tables = noted.tables
        self.last_homes |= self._homes()
