"""Who will sit where, and with which deck."""

import math
from dataclasses import dataclass, field

from vampir_common.contracts.base import Command, Event, MemberId
from vampir_common.contracts.refusals import Refusal
from vampir_common.room.game import Decision
from vampir_common.room.state import Room
from vampir_werewolf.contracts.terms import Deck
from vampir_werewolf.rules import deck
from vampir_werewolf.villages.contracts import commands, events
from vampir_werewolf.villages.contracts.terms import LARGEST_TABLE, SMALLEST_TABLE, USUAL_TABLE, VillagesSetup
from vampir_werewolf.villages.contracts.views import VillagesPlan


def fault_in(setup: VillagesSetup) -> Refusal | None:
    rules = setup.of_a_village({}).rules
    faults = (deck.fault_in(cards, sum(cards.values()), rules) for cards in setup.decks)
    return next(filter(None, faults), None)


@dataclass
class Lobby:
    room: Room
    setup: VillagesSetup = field(default_factory=VillagesSetup)
    final: bool = False
    ranked: list[list[MemberId]] = field(default_factory=list)
    """The players of each village in the last game that was no final, the best first."""

    def decide(self, command: Command) -> Decision:
        match command:
            case commands.ConfigureVillages(setup=setup):
                return fault_in(setup) or [events.VillagesConfigured(setup=setup)]
            case commands.CallFinal(called=called):
                return (
                    Refusal.NO_FINISHED_GAME
                    if called and not self.ranked
                    else [events.FinalCalled(called=called)]
                )
        return Refusal.WRONG_PHASE

    def evolve(self, event: Event) -> None:
        match event:
            case events.VillagesConfigured():
                self.setup = event.setup
            case events.FinalCalled():
                self.final = event.called
            case events.VillagesRanked():
                if not self.final:
                    self.ranked = list(event.players.values()) or self.ranked
                self.final = False

    def plan(self) -> VillagesPlan:
        groups = {} if self.final else self._groups()
        misfits = [group for group, size in groups.items() if not SMALLEST_TABLE <= size <= LARGEST_TABLE]
        finalists = self.finalists()
        sizes = [len(finalists)] if self.final else self._sizes()
        crowded = not self.final and max(sizes, default=0) > LARGEST_TABLE
        problem = Refusal.TOO_FEW_FOR_A_VILLAGE if sum(sizes) < SMALLEST_TABLE else None
        return VillagesPlan(
            setup=self.setup,
            decks=[self.deck_for(size) for size in range(SMALLEST_TABLE, LARGEST_TABLE + 1)],
            sizes=sorted(sizes),
            misfits=misfits,
            finalists=[self.room.seats[member].named() for member in finalists],
            final=self.final,
            problem=problem or (Refusal.TABLE_SIZE if misfits or crowded else None),
        )

    def deck_for(self, seats: int) -> Deck:
        own = (cards for cards in self.setup.decks if sum(cards.values()) == seats)
        return next(own, None) or deck.recommended(seats, self.setup.rules)

    def finalists(self) -> list[MemberId]:
        """Each village's best who is still here, and its next best too while they would be too few."""
        here = [[one for one in players if not self.room.members[one].kicked] for players in self.ranked]
        chosen: list[MemberId] = []
        for place in range(SMALLEST_TABLE):
            if len(chosen) < SMALLEST_TABLE:
                chosen += [players[place] for players in here if place < len(players)]
        return chosen

    def team_size(self) -> int:
        """Near the chosen size, such that no table made for loose guests is too small."""
        loose = self._loose()
        if loose < SMALLEST_TABLE:
            return USUAL_TABLE
        return math.ceil(loose / min(math.ceil(loose / self.setup.size), loose // SMALLEST_TABLE))

    def _groups(self) -> dict[str, int]:
        return {group.id: len(group.members) for group in self.room.groups.values() if group.members}

    def _loose(self) -> int:
        return len(self.room.present) - sum(self._groups().values())

    def _sizes(self) -> list[int]:
        groups, loose = sorted(self._groups().values()), self._loose()
        joining = groups if groups and loose < SMALLEST_TABLE else [0] * math.ceil(loose / self.team_size())
        joined = [size + len(range(place, loose, len(joining))) for place, size in enumerate(joining)]
        return joined if joining is groups else groups + joined
