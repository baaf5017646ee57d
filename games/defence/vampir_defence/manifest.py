from __future__ import annotations

from importlib import import_module
from threading import Lock
from typing import TYPE_CHECKING, Any

from vampir_common.games.manifest import ArenaManifest

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from types import UnionType

    from fastapi import APIRouter
    from typer import Typer

    from vampir_common.contracts.run.scores import Outcome
    from vampir_common.contracts.site.terms import MemberTier
    from vampir_common.games.ticking import Conducting, Order, Simulation
    from vampir_common.ports.store import Store


class DefenceManifest(ArenaManifest):
    id = "defence"
    route_prefixes = ("/defence",)
    backed_up = ("lobbies:*", "index:lobbies")
    quests = ("nightmare", "flawless", "endless")
    _loading = Lock()

    @property
    def tick_ms(self) -> int:
        from vampir_defence.contracts.terms import TICK

        return TICK

    def load(self) -> None:
        with self._loading:
            import_module("vampir_defence.run")
            import_module("vampir_defence.content").load()

    def orders(self) -> UnionType:
        from vampir_defence.contracts.orders import DefenceOrder

        return DefenceOrder

    def simulation(self, save: str) -> Simulation:
        from vampir_defence import content
        from vampir_defence.contracts.saves import Save
        from vampir_defence.run import Run

        return Run(content.load(), Save.model_validate_json(save))

    def presence(self, *, present: bool) -> Order:
        from vampir_defence.contracts.orders import SetPresence

        return SetPresence(present=present)

    def conducting(self) -> Conducting:
        from vampir_defence.siege import conducting

        return conducting

    def recorded(self, progress: str | None, save: str, seat: int) -> str:
        from vampir_defence import content
        from vampir_defence.contracts.players import Progress
        from vampir_defence.contracts.saves import Save
        from vampir_defence.rules.progress import recorded

        saved = Save.model_validate_json(save)
        return recorded(content.load(), Progress.read(progress), saved, seat).model_dump_json()

    def outcome(self, save: str) -> Outcome:
        from vampir_defence import content
        from vampir_defence.contracts.saves import Save
        from vampir_defence.rules.scoring import outcome

        return outcome(content.load(), Save.model_validate_json(save))

    def revival(self, receipt: str, after: int) -> Order:
        from vampir_defence.contracts.orders import Revive

        return Revive(receipt=receipt, after=after)

    def routes(self) -> Sequence[APIRouter]:
        from vampir_defence.lobbies.routes import routes as of_lobbies
        from vampir_defence.routes import routes

        return [routes, of_lobbies]

    async def erase_account(self, store: Store, account: str, player: str | None) -> None:
        from vampir_defence.lobbies.erasure import erase_player

        if player:
            await erase_player(store, player)

    def avatars(self) -> Mapping[str, MemberTier]:
        from vampir_defence.tiers import NEEDS

        return {one: "king" if tier == "king" else "member" for one, tier in NEEDS.items()}

    def subcommands(self) -> Typer:
        from vampir_defence.subcommands import app

        return app

    def protocol_types(self) -> Mapping[str, Any]:
        from vampir_common.contracts.base import models_in
        from vampir_defence.catalogue import Catalogue
        from vampir_defence.contracts import frames, lobbies, players, terms
        from vampir_defence.rules import traits
        from vampir_defence.rules.effects.every_kind import AnyEffect

        words = ("BookId", "Denial", "DifficultyId", "Medal", "PerkId", "PowerId", "Priority")
        return {
            "Order": self.orders(),
            "Frame": frames.Frame,
            "LobbyCommand": lobbies.LobbyCommand,
            "LobbyView": lobbies.LobbyView,
            "NewLobby": lobbies.NewLobby,
            "Catalogue": Catalogue,
            "Effect": AnyEffect,
            "Trait": traits.AnyTrait,
            **{word: getattr(terms, word) for word in words},
            **models_in(players),
        }

    def protocol_constants(self) -> Mapping[str, object]:
        from vampir_defence.contracts import frames, lobbies, terms
        from vampir_defence.rules import (
            building,
            control,
            damage,
            experience,
            ground,
            lives,
            numbers,
            progress,
            scoring,
            spawning,
        )
        from vampir_defence.rules.effects import rhythms, shapes

        limits = (
            "CELL",
            "TICK",
            "LOADOUT",
            "MOST_OF_A_CLASS",
            "MOST_BOOKS",
            "BOOK_COST",
            "COPY_SURCHARGE",
            "REFUND",
            "MOVE_COST",
            "NODE_COSTS",
            "TOP_LEVEL",
            "BOSS_EVERY",
            "LAST_WAVE",
            "TOKEN_GOLD",
            "TOKEN_LIVES",
        )
        return {
            **{name: getattr(terms, name) for name in limits},
            "FEWEST_IN_ARENA": lobbies.FEWEST_IN_ARENA,
            "MOST_IN_ARENA": lobbies.MOST_IN_ARENA,
            "MOST_SLOW": control.MOST_SLOW,
            "MOST_EXPOSURE": control.MOST_EXPOSURE,
            "SHOVE_EVERY": control.SHOVE_EVERY,
            "IMMUNITY": control.IMMUNITY,
            "RESOLVE_LASTS": control.RESOLVE_LASTS,
            "STAGGER_LASTS": control.STAGGER_LASTS,
            "STAGGER_DRAINS_AFTER": control.STAGGER_DRAINS_AFTER,
            "STAGGER_POINT": control.STAGGER_POINT,
            "STAGGERED_TAKES": damage.STAGGERED_TAKES,
            "UNIQUE_TIER": building.UNIQUE_TIER,
            "DAMAGE_EACH_LEVEL": experience.DAMAGE_EACH_LEVEL,
            "ELITE_BOUNTY": spawning.ELITE_BOUNTY,
            "PULSE": numbers.PULSE,
            "MOST_IN_A_ZONE": ground.MOST_IN_A_ZONE,
            "MOVING_FOR": rhythms.MOVING_FOR,
            "STATIC_POWER": shapes.STATIC_POWER,
            "MOST_SHIELDED": lives.MOST_SHIELDED,
            "SILVER": progress.SILVER,
            "ENDLESS_WAVES_A_POINT": progress.ENDLESS_WAVES_A_POINT,
            "WAVE_POINTS": scoring.WAVE_POINTS,
            "LIVES_POINTS": scoring.LIVES_POINTS,
            "DIFFICULTY_PERCENT": scoring.DIFFICULTY_PERCENT,
            "MAP_PERCENT": scoring.MAP_PERCENT,
            "QUEST_WAVE": scoring.QUEST_WAVE,
            "SIGNS": {str(sign.name).lower(): sign.value for sign in frames.Sign},
        }
