"""Keeps each season up with its rooms: their standings, their names, and their end."""

import asyncio
from contextlib import suppress

from vampir_common.contracts.base import RoomId
from vampir_common.contracts.journal import ERASED, Commit
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.events import GameFinished, RoomErased
from vampir_common.contracts.seasons import SeasonCard
from vampir_common.errors import Refuse, Unavailable
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.ports.broker import Entry
from vampir_common.ports.store import Values
from vampir_common.room.evening.ledger import EVENT_TYPES
from vampir_common.shell.logs import log
from vampir_common.shell.partitions import Partitions
from vampir_common.shell.read_models import follow_journal
from vampir_common.shell.transactions import Transaction, transact
from vampir_gateway.listings import BY_ID, Listing
from vampir_gateway.results import Results
from vampir_gateway.seasons import guests, ledger, records
from vampir_gateway.seasons.records import BY_ROOM, STALE

MODEL = "seasons"
PLAYED = "seasons:played"
"""When each room's first game ended. A room may be opened days before."""
KINDS = {*EVENT_TYPES, "renamed", "name_veiled", "group_opened", "room_named", ERASED}
"""The events that can change a room's standings, or a name in them."""
LOOK_EVERY = 1.0


class SeasonKeeper:
    def __init__(self, ports: Ports, games: Registry, results: Results) -> None:
        self._ports, self._store, self._games, self._results = ports, ports.store, games, results

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_refreshing())
            await Partitions(self._ports, MODEL).work(
                lambda partition: follow_journal(
                    self._ports, self._games, MODEL, partition, KINDS, self._read
                )
            )

    async def catch_up(self, card: SeasonCard) -> None:
        """Before a season is shown. Raises `Unavailable` rather than show a name that has been hidden."""
        notes = await self._store.get_many([(STALE, room) for room in card.rooms]) if card.rooms else []
        for room, note in zip(card.rooms, notes, strict=True):
            if note:
                await self._refresh(room)

    async def _read(self, entry: Entry, commit: Commit) -> Values:
        """It asks no other service, since an erasure waits for it."""
        room, changes = entry.room, {}
        for event in commit.events:
            if isinstance(event, RoomErased):
                await self._part_from(room, aged=event.aged)
                return {(PLAYED, room): None, (STALE, room): None}
            if isinstance(event, GameFinished) and not await self._store.get((PLAYED, room)):
                changes[PLAYED, room] = str(commit.at)
        if await self._store.get((BY_ROOM, room)):
            changes[STALE, room] = str(entry.position)
        return changes

    async def _part_from(self, room: RoomId, *, aged: bool) -> None:
        """A room that ages leaves its results. One that a host erases leaves nothing."""

        async def part(tx: Transaction) -> None:
            season = await records.season_at(tx, (BY_ROOM, room))
            if season and aged:
                await records.change_ledger(tx, season, ledger.age_evening, room)
                return
            if season:
                await records.remove_evening(tx, season, room)
            await guests.forget_room(tx, room)

        await transact(self._store, part)

    async def _keep_refreshing(self) -> None:
        while True:
            await asyncio.sleep(LOOK_EVERY)
            with suppress(Unavailable):
                for room in await self._store.get_all(STALE):
                    try:
                        await self._refresh(room)
                    except (Unavailable, Refuse):
                        continue
                    except Exception:  # One season's fault must not end a laptop's games.
                        log.exception("season_not_refreshed", room=room)

    async def _refresh(self, room: RoomId) -> None:
        async def refresh(tx: Transaction) -> None:
            # The note first: if the room changes again meanwhile, all of this is done again.
            if not await tx.get((STALE, room)):
                return
            tx.put((STALE, room), None)
            season = await records.season_at(tx, (BY_ROOM, room))
            listed = await self._store.get((BY_ID, room))
            if season is None or listed is None:
                return
            try:
                standings = await self._results.evening(room)
            except Refuse as refuse:
                if refuse.refusal == Refusal.NO_SUCH_ROOM:
                    return
                raise Unavailable("The standings are not ready.") from refuse
            played = await self._store.get((PLAYED, room))
            await records.change_ledger(
                tx,
                season,
                ledger.record,
                room,
                Listing.model_validate_json(listed).name,
                int(played) if played else None,
                standings,
                await guests.accounts_in(self._store, (await records.card_in(tx, season)).rooms),
            )

        await transact(self._store, refresh)
