"""What screens are told of a hall of villages."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from vampir_common.contracts.base import MemberId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.tables import TableId
from vampir_common.contracts.room.views import Named
from vampir_werewolf.contracts.terms import Deck, Team
from vampir_werewolf.contracts.views import House, News, PhaseView, PlayView
from vampir_werewolf.villages.contracts.terms import Favourite, HallPhase, VillagesSetup


class HallPhaseView(TypedDict):
    id: int
    name: HallPhase
    round: int
    on_stage: NotRequired[Literal[True]]
    """There is one village, and everyone is told of it as of an ordinary game."""
    finalists: NotRequired[Literal[True]]


class VillageRow(Named):
    number: int
    seats: int
    living: int
    vampires: int
    """As many as were dealt."""
    caught: int
    """The dead whom everyone knows for vampires."""
    phase: HallPhase
    accused: NotRequired[Named]
    winner: NotRequired[Team | None]
    """Once it is over. None if it was ended early, or was left alone for three days."""
    best: NotRequired[Named]


class OwnTable(Named):
    number: int
    mates: list[Named]


class VillagesPlan(TypedDict):
    """The next game, as it stands in the lobby."""

    setup: VillagesSetup
    decks: list[Deck]
    """One for each size of table, the smallest first."""
    sizes: list[int]
    """Of the tables that would play."""
    misfits: list[TableId]
    """Groups that are too small or too large."""
    finalists: list[Named]
    """Who would play a final. Empty until villages have been played."""
    final: bool
    problem: Refusal | None


class VillagesView(PlayView, total=False):
    """A player's `PlayView` is their own village's, with its `houses` and `votes`. Their seat is `me.id`.

    No desk is told a role: the host is only the compère.
    """

    # Everyone
    phase: HallPhaseView

    # A table, or everyone while one village is on the stage
    village_phase: PhaseView

    # A table
    own_table: OwnTable

    # The stage, and guests with no game left to play
    villages: dict[TableId, VillageRow]

    # A guest with no game left to play
    bets: dict[TableId, Favourite]

    # The TV and the desk
    village_houses: dict[TableId, list[House]]
    village_news: dict[TableId, list[News]]
    """The latest few."""
    wagers: dict[MemberId, dict[TableId, Favourite]]

    # The desk
    villages_plan: VillagesPlan
