"""The HTTP API of the arena's lobbies."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body, Depends, Path

from vampir_common.contracts.http import CODE_LENGTH
from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse
from vampir_defence.contracts.lobbies import ChooseTeam, JoinLobby, Lobby, LobbyCommand, LobbyView, NewLobby
from vampir_defence.lobbies.store import GAME, Lobbies
from vampir_defence.lobbies.views import view_of
from vampir_defence.manifest import DefenceManifest
from vampir_defence.rules.lobby import seat_of
from vampir_defence.tiers import check_loadout
from vampir_gateway.routes.players import Visitor

Code = Annotated[str, Path(pattern=f"^[A-Z]{{{CODE_LENGTH}}}$")]

routes = APIRouter(prefix=f"/{GAME}/lobbies")
_loaded = [Depends(DefenceManifest().load)]


@dataclass
class _Asker:
    visitor: Visitor

    @property
    def lobbies(self) -> Lobbies:
        return Lobbies(self.visitor.gateway.ports)

    async def find(self, code: str) -> str | None:
        """Returns the player. A neighbour's guessing does not shut out those who have a seat."""
        player, guesses = await self.visitor.player(), self.visitor.gateway.runs.guesses[self.visitor.address]
        seated = await self.lobbies.seats(code, player)
        if not seated and not guesses.has_room():
            raise Refuse(Refusal.TOO_MANY_TRIES)
        if seated is None:
            guesses.spend()
            raise Refuse(Refusal.NO_SUCH_LOBBY)
        return player

    async def may_field(self, hero: str, classes: list[str]) -> None:
        tier = await self.visitor.tier()
        if tier == "guest":
            raise Refuse(Refusal.SIGNED_OUT)
        check_loadout(tier, hero, classes)

    async def check(self, team: JoinLobby | ChooseTeam) -> None:
        from vampir_defence.lobbies.matches import check_team

        await self.may_field(team.hero, team.classes)
        check_team(team)

    def named(self, join: JoinLobby) -> JoinLobby:
        account = self.visitor.account
        return join.model_copy(update={"name": account.name}) if account else join

    def view(self, lobby: Lobby | None, player: str | None) -> LobbyView:
        if lobby is None:
            raise Refuse(Refusal.NO_SUCH_LOBBY)
        return view_of(lobby, player, f"{self.visitor.gateway.address.url()}/{GAME}#/arena/{lobby.code}")


Asker = Annotated[_Asker, Depends()]


@routes.get("/own")
async def own_lobby(asker: Asker) -> LobbyView | None:
    await asker.lobbies.sweep()
    player = await asker.visitor.player()
    lobby = await asker.lobbies.own(player) if player else None
    return asker.view(lobby, player) if lobby else None


@routes.post("", dependencies=_loaded)
async def create_lobby(wanted: NewLobby, asker: Asker) -> LobbyView:
    """A player who has a lobby gets that one."""
    await asker.check(wanted.founder)
    await asker.lobbies.sweep()
    player = await asker.visitor.become_player()
    if (lobby := await asker.lobbies.own(player)) is None:
        asker.visitor.gateway.runs.count_lobby(player, asker.visitor.address)
        named = wanted.model_copy(update={"founder": asker.named(wanted.founder)})
        lobby = await asker.lobbies.create(player, named)
    return asker.view(lobby, player)


@routes.get("/{code}")
async def watch_lobby(code: Code, asker: Asker, known: int = -1) -> LobbyView:
    """Waits a little for a revision other than the known one. It keeps the asker's seat, and takes none."""
    player = await asker.find(code)
    return asker.view(await asker.lobbies.next(code, player, known), player)


@routes.post("/{code}", dependencies=_loaded)
async def command_lobby(
    code: Code, command: Annotated[LobbyCommand, Body(discriminator="type")], asker: Asker
) -> LobbyView:
    player = await asker.find(code)
    if command.type in ("join", "choose_team"):
        await asker.check(command)
    if command.type == "join":
        command, player = asker.named(command), await asker.visitor.become_player()
    if player is None:
        raise Refuse(Refusal.NOT_IN_LOBBY)
    asker.visitor.gateway.runs.count_command(player)
    if command.type == "set_ready" and command.ready:
        # The tier may have fallen since the team was chosen.
        lobby = await asker.lobbies.look(code, player)
        if seat := lobby and seat_of(lobby, player):
            await asker.may_field(seat.hero, seat.classes)
    return asker.view(await asker.lobbies.obey(code, player, command), player)
