"""Lobbies in the store. Each change is one transaction, so any gateway may make it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pydantic import TypeAdapter
from pydantic_core import from_json

from vampir_common.contracts.base import DAY, Millis
from vampir_common.contracts.bus import Topic
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.run.bus import Replaced, inbox_of
from vampir_common.errors import Refuse
from vampir_common.ports import Ports
from vampir_common.ports.indexes import sortable
from vampir_common.ports.store import Key
from vampir_common.shell import run_store
from vampir_common.shell.clock import now
from vampir_common.shell.transactions import Transaction, transact
from vampir_defence.contracts.lobbies import Lobby, LobbyCommand, Match, NewLobby
from vampir_defence.lobbies.views import view_of
from vampir_defence.manifest import DefenceManifest
from vampir_defence.rules import lobby as rules
from vampir_gateway.directory import new_code

LOBBIES, OF_PLAYER, BY_EXPIRY = "lobbies:codes", "lobbies:players", "index:lobbies"
GAME = DefenceManifest.id

IDLE_LIFE: Millis = 2 * 3_600_000
MATCH_LIFE: Millis = 30 * DAY
EXPIRY_STEP: Millis = 600_000
"""So that looking at a lobby seldom moves its entry."""
MOST_GATHERING = 10_000
SWEPT_AT_ONCE = 4
HOLD = 1.5
"""Seconds. Less than a gateway that is stopping waits for its requests."""

_REVISIONS = TypeAdapter(list[int])


class Lobbies:
    def __init__(self, ports: Ports) -> None:
        self._store, self._broker = ports.store, ports.broker

    async def own(self, player: str) -> Lobby | None:
        """The one that they joined last, while they have a seat in it."""
        code = await self._store.get((OF_PLAYER, player))
        lobby = await self.look(code, None) if code else None
        return lobby if lobby and rules.seat_of(lobby, player) else None

    async def seats(self, code: str, player: str | None) -> bool | None:
        """Whether the player has a seat there, or None if there is no such lobby."""
        stored = await self._store.get((LOBBIES, code))
        return bool(rules.seat_of(Lobby.model_validate_json(stored), player)) if stored else None

    async def create(self, player: str, wanted: NewLobby) -> Lobby:
        gathering = await self._store.count(BY_EXPIRY, before=sortable(now() + 2 * IDLE_LIFE))
        if gathering >= MOST_GATHERING:
            raise Refuse(Refusal.TOO_MANY_LOBBIES)

        async def work(tx: Transaction) -> Lobby:
            lobby = Lobby(code=new_code(), difficulty=wanted.difficulty)
            while await tx.get((LOBBIES, lobby.code)):
                lobby.code = new_code()
            before = lobby.model_copy(deep=True)
            rules.obey(lobby, player, wanted.founder, now(), new_run="")
            await self._write(tx, before, lobby)
            return lobby

        return await transact(self._store, work)

    async def look(self, code: str, player: str | None) -> Lobby | None:
        """It counts as a sign of life from the player's page."""
        return await self._change(code, player, lambda _: None)

    async def next(self, code: str, player: str | None, known: int) -> Lobby | None:
        """As soon as it differs from the known revision, or else after `HOLD`."""
        news = asyncio.Event()
        async with self._broker.listen(_changes(code), lambda _: news.set()):
            lobby = await self.look(code, player)
            if lobby is None or lobby.revision != known:
                return lobby
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), HOLD)
        # The page may have closed meanwhile.
        return await self.look(code, None) if news.is_set() else lobby

    async def obey(self, code: str, player: str, command: LobbyCommand) -> Lobby | None:
        run = run_store.new_id()
        return await self._change(code, player, lambda lobby: rules.obey(lobby, player, command, now(), run))

    async def sweep(self) -> None:
        """Erases a few that have expired."""
        for entry, code in (await self._store.page(BY_EXPIRY, limit=SWEPT_AT_ONCE)).items():
            if entry < sortable(now()) and await self.look(code, None) is None:
                # A restored backup may hold an entry without its lobby.
                await self._store.put({(BY_EXPIRY, entry): None})

    async def _change(self, code: str, player: str | None, change: Callable[[Lobby], None]) -> Lobby | None:
        async def work(tx: Transaction) -> tuple[Lobby | None, Lobby | None]:
            before = await tx.read((LOBBIES, code), Lobby)
            if before is None:
                return None, None
            lobby = before.model_copy(deep=True)
            if lobby.match:
                # In the transaction, since a Life Token or the endless waves may take the run up meanwhile.
                save = await tx.get((run_store.SAVES, lobby.match.run))
                rules.follow_run(lobby, now(), goes_on=from_json(save or "{}").get("result") == "playing")
            if lobby.expires < now():
                if not await self._still_played(lobby):
                    await self._write(tx, before, None)
                    return before, None
                lobby.expires = now()  # Any change renews it.
            rules.pass_time(lobby, player, now())
            change(lobby)
            await self._write(tx, before, lobby)
            return before, lobby

        before, lobby = await transact(self._store, work)
        if before and lobby and lobby.revision != before.revision:
            self._broker.publish(_changes(code), lobby.revision)
        if (old := _run_of(before)) and old != _run_of(lobby):
            self._broker.publish(inbox_of(old), Replaced(run=old))
        return lobby

    async def _still_played(self, lobby: Lobby) -> bool:
        """Its players need not visit the lobby to go on with their match."""
        run = _run_of(lobby) if rules.playing(lobby) else None
        record = await run_store.RunStore(self._store).record(run) if run else None
        return record is not None and now() < record.saved_at + MATCH_LIFE

    async def _write(self, tx: Transaction, before: Lobby, lobby: Lobby | None) -> None:
        """With all that follows from the change: the run, the entry for its expiry, and whose it is."""
        if lobby == before:
            return
        tx.put(_entry(before), None)
        if lobby:
            life = MATCH_LIFE if rules.playing(lobby) else IDLE_LIFE
            lobby.expires = (now() + life) // EXPIRY_STEP * EXPIRY_STEP + EXPIRY_STEP
            lobby.revision += view_of(lobby, None) != view_of(before, None)
            tx.put(_entry(lobby), lobby.code)
        tx.put((LOBBIES, before.code), lobby)

        were, are = ({seat.player for seat in one.seats} if one else set() for one in (before, lobby))
        for player in are - were:
            tx.put((OF_PLAYER, player), before.code)
        for player in were - are:
            if await tx.get((OF_PLAYER, player)) == before.code:
                tx.put((OF_PLAYER, player), None)

        if _run_of(lobby) != _run_of(before):
            if before.match:
                tx.written.update(run_store.without(before.match.run))
            if lobby and lobby.match:
                await self._begin(tx, lobby, lobby.match)

    async def _begin(self, tx: Transaction, lobby: Lobby, match: Match) -> None:
        from vampir_defence.lobbies.matches import first_save

        runs = run_store.RunStore(self._store)
        save = first_save(lobby, [await runs.progress(GAME, player) for player in match.players])
        record = run_store.RunRecord(game=GAME, players=match.players, control="shared", saved_at=now())
        tx.written.update(run_store.values_of(match.run, record, save))
        for player in match.players:
            tx.put((OF_PLAYER, player), lobby.code)


def _changes(code: str) -> Topic[int]:
    return Topic(f"notice.lobby.{code}", _REVISIONS)


def _entry(lobby: Lobby) -> Key:
    return BY_EXPIRY, sortable(lobby.expires) + lobby.code


def _run_of(lobby: Lobby | None) -> str | None:
    return lobby.match.run if lobby and lobby.match else None
