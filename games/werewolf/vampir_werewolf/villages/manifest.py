from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from vampir_common.games.manifest import Manifest

if TYPE_CHECKING:
    from collections.abc import Mapping
    from types import UnionType

    from vampir_common.contracts.base import Command
    from vampir_common.games.bots import Bots
    from vampir_common.games.reporting import Reporter
    from vampir_common.games.show_items import ShowItems
    from vampir_common.games.story import Storyteller
    from vampir_common.languages import Language
    from vampir_common.room.game import Game
    from vampir_common.room.state import Room


class VillagesManifest(Manifest):
    id = "villages"
    titles: ClassVar[Mapping[Language, str]] = {"tr": "Köyler", "en": "Villages", "de": "Dörfer"}
    rehearsal_shorthand = "Play this many villages, one at each table."

    def commands(self) -> UnionType:
        from vampir_werewolf.villages.contracts.commands import VillagesCommand

        return VillagesCommand

    def events(self) -> UnionType:
        from vampir_werewolf.villages.contracts.events import VillagesEvent

        return VillagesEvent

    def rules(self, room: Room) -> Game:
        from vampir_werewolf.villages.rules.game import Villages

        return Villages(room)

    def storyteller(self) -> Storyteller:
        from vampir_common.games.story import Storyteller
        from vampir_werewolf.contracts.events import TAPS
        from vampir_werewolf.villages.recap import recap_of

        return Storyteller(recap_of, skipped={*TAPS, "bet_placed"})

    def reporter(self) -> Reporter:
        from vampir_werewolf.villages.report import REPORTER

        return REPORTER

    def bots(self) -> Bots:
        from vampir_common.games.bots import Bots
        from vampir_werewolf.bots.player import prompt
        from vampir_werewolf.villages import bots

        return Bots(bots.move, bots.Compere, prompt)

    def show_items(self) -> ShowItems[Any]:
        from vampir_werewolf.villages.show_items import ITEMS

        return ITEMS

    def copied_settings(self) -> Mapping[str, type[Command]]:
        from vampir_werewolf.villages.contracts.commands import ConfigureVillages

        return {"villages_configured": ConfigureVillages}

    def rehearsal_fault(self, players: int, groups: int | None) -> str | None:
        from vampir_werewolf.villages.contracts.terms import LARGEST_TABLE, SMALLEST_TABLE

        fits = SMALLEST_TABLE * (groups or 1) <= players <= LARGEST_TABLE * (groups or players)
        return None if fits else f"A village has {SMALLEST_TABLE} to {LARGEST_TABLE} players."

    def protocol_types(self) -> Mapping[str, Any]:
        from vampir_werewolf.villages.contracts import recap, terms, views

        return {
            "VillagesView": views.VillagesView,
            "VillagesItem": terms.VillagesItem,
            "HallPhase": terms.HallPhase,
            "VillagesRecap": recap.VillagesRecap,
        }

    def protocol_constants(self) -> Mapping[str, object]:
        from vampir_werewolf.villages.contracts import terms
        from vampir_werewolf.villages.rules import scoring

        return {
            "LARGEST_TABLE": terms.LARGEST_TABLE,
            "MOST_FROM_BETS": scoring.MOST_FROM_BETS,
            "SMALLEST_TABLE": terms.SMALLEST_TABLE,
            "STAKE": scoring.STAKE,
        }
