from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from vampir_common.games.manifest import Manifest

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from random import Random
    from types import UnionType

    from vampir_common.contracts.base import Command
    from vampir_common.games.bots import Bots, RunPlayer
    from vampir_common.games.reporting import Reporter
    from vampir_common.games.show_items import ShowItems
    from vampir_common.games.story import Storyteller
    from vampir_common.languages import Language
    from vampir_common.room.game import Game
    from vampir_common.room.state import Room


class SiegeManifest(Manifest):
    id = "defence"
    titles: ClassVar[Mapping[Language, str]] = {"tr": "Kuşatma", "en": "Siege", "de": "Belagerung"}
    rehearsal_options: ClassVar[Mapping[str, Sequence[str]]] = {"waves": ("5", "1", "12")}

    def commands(self) -> UnionType:
        from vampir_defence.siege.contracts.commands import SiegeCommand

        return SiegeCommand

    def events(self) -> UnionType:
        from vampir_defence.siege.contracts.events import SiegeEvent

        return SiegeEvent

    def rules(self, room: Room) -> Game:
        from vampir_defence.siege.rules.game import Siege

        return Siege(room)

    def storyteller(self) -> Storyteller:
        from vampir_common.games.story import Storyteller
        from vampir_defence.siege.recap import recap_of

        return Storyteller(recap_of, skipped={"tables_reported", "table_featured"})

    def reporter(self) -> Reporter:
        from vampir_defence.siege.report import REPORTER

        return REPORTER

    def bots(self) -> Bots:
        from vampir_common.games.bots import Bots
        from vampir_defence.siege.bots.moderator import SiegeModerator

        def defender(chance: Random) -> RunPlayer:
            from vampir_defence.siege.bots.player import Defender

            return Defender(chance)

        return Bots(lambda view, own, seed: None, SiegeModerator, run_player=defender)

    def show_items(self) -> ShowItems[Any]:
        from vampir_defence.siege.show_items import ITEMS

        return ITEMS

    def copied_settings(self) -> Mapping[str, type[Command]]:
        from vampir_defence.siege.contracts.commands import ConfigureSiege

        return {"siege_configured": ConfigureSiege}

    def protocol_types(self) -> Mapping[str, Any]:
        from vampir_defence.siege.contracts import recap, terms, views

        return {
            "SiegeView": views.SiegeView,
            "SiegePhase": terms.SiegePhase,
            "SiegeMap": terms.SiegeMap,
            "SiegeRecap": recap.SiegeRecap,
            "SiegeCard": recap.SiegeCard,
        }

    def protocol_constants(self) -> Mapping[str, object]:
        from vampir_defence.siege.contracts import terms

        return {
            "SIEGE_FEWEST_MINUTES": terms.FEWEST_MINUTES,
            "SIEGE_MOST_MINUTES": terms.MOST_MINUTES,
            "SIEGE_PRIMER_MS": terms.PRIMER,
            "SIEGE_WAVE_MS": terms.WAVE,
        }
