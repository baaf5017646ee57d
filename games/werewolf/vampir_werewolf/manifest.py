from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, get_args

from vampir_common.games.manifest import Manifest
from vampir_werewolf import GAME_ID, SAVED_DECKS

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from types import UnionType

    from fastapi import APIRouter
    from typer import Typer

    from vampir_common.contracts.base import Command
    from vampir_common.games.bots import Bots
    from vampir_common.games.reporting import Reporter
    from vampir_common.games.show_items import ShowItems
    from vampir_common.games.story import Storyteller
    from vampir_common.languages import Language
    from vampir_common.ports.store import Store
    from vampir_common.room.game import Game
    from vampir_common.room.state import Room


class WerewolfManifest(Manifest):
    id = GAME_ID
    route_prefixes = ("/planner", "/decks")
    titles: ClassVar[Mapping[Language, str]] = {"tr": "Vampir", "en": "Vampir", "de": "Vampir"}
    points_are_wins = True
    backed_up = (SAVED_DECKS,)
    rehearsal_options: ClassVar[Mapping[str, Sequence[str]]] = {"night": ("phone", "classic")}
    rehearsal_flags: ClassVar[Mapping[str, str]] = {"autopilot": "Play with no moderator."}

    def commands(self) -> UnionType:
        from vampir_werewolf.contracts.commands import WerewolfCommand

        return WerewolfCommand

    def events(self) -> UnionType:
        from vampir_werewolf.contracts.events import WerewolfEvent

        return WerewolfEvent

    def rules(self, room: Room) -> Game:
        from vampir_werewolf.rules.game import Werewolf

        return Werewolf(room)

    def storyteller(self) -> Storyteller:
        from vampir_common.games.story import LobbyEvent, Storyteller
        from vampir_werewolf.contracts.events import TAPS, Configured
        from vampir_werewolf.story.cuts import story_of

        return Storyteller(story_of, skipped=TAPS, setup=LobbyEvent(Configured, "stories:setups"))

    def reporter(self) -> Reporter:
        from vampir_werewolf.report.section import REPORTER

        return REPORTER

    def bots(self) -> Bots:
        from vampir_common.games.bots import Bots
        from vampir_werewolf.bots import moderator, player

        return Bots(player.move, moderator.WerewolfModerator, player.prompt)

    def show_items(self) -> ShowItems[Any]:
        from vampir_werewolf.show_items import ITEMS

        return ITEMS

    def copied_settings(self) -> Mapping[str, type[Command]]:
        from vampir_werewolf.contracts.commands import Configure

        return {"configured": Configure}

    def rehearsal_fault(self, players: int, groups: int | None) -> str | None:
        from vampir_werewolf.contracts.terms import MOST_SEATS

        crowded = (groups or players) > MOST_SEATS
        return f"Vampir Köylü has at most {MOST_SEATS} seats. Add --groups." if crowded else None

    async def erase_account(self, store: Store, account: str, player: str | None) -> None:
        await store.put({(SAVED_DECKS, account): None})

    def routes(self) -> Sequence[APIRouter]:
        from vampir_werewolf.deck_routes import routes as deck_routes
        from vampir_werewolf.planner.routes import routes

        return [routes, deck_routes]

    def subcommands(self) -> Typer:
        from vampir_werewolf.subcommands import app

        return app

    def protocol_types(self) -> Mapping[str, Any]:
        from vampir_common.contracts.base import models_in
        from vampir_werewolf.contracts import decks, planning, story, terms, views

        return {
            "View": views.View,
            "Role": terms.Role,
            "DeckRole": terms.DeckRole,
            "Phase": terms.Phase,
            "Ballot": terms.Ballot,
            "Team": terms.Team,
            "Finding": terms.Finding,
            "Scene": story.Scene,
            "Story": story.Story,
            "Theme": terms.Theme,
            **models_in(decks),
            **models_in(planning),
        }

    def protocol_constants(self) -> Mapping[str, object]:
        from vampir_werewolf.contracts import decks, terms
        from vampir_werewolf.rules import classic, deck, flow
        from vampir_werewolf.rules.roles import ROLES

        return {
            "DECK_ROLES": get_args(terms.DeckRole),
            "FEWEST_SEATS": deck.FEWEST_SEATS,
            "LONGEST_DECK_NAME": decks.LONGEST_NAME,
            "LONGEST_PHASE_SECONDS": terms.LONGEST_PHASE_SECONDS,
            "MOST_HIDDEN_ROUNDS": terms.MOST_HIDDEN_ROUNDS,
            "MOST_SEATS": terms.MOST_SEATS,
            "ROLES": {role.id: role.facts() for role in ROLES.values()},
            "WAKE_ORDER": classic.WAKE_ORDER,
            "TIES_BEFORE_PAUSING": flow.TIES_BEFORE_PAUSING,
        }
