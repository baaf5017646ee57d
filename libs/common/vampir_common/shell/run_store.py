"""What the store holds of runs, for gateways and arenas. A run exists for as long as its record does."""

import secrets
from collections.abc import Callable, Iterable

from vampir_common.contracts.base import Frozen, Millis
from vampir_common.contracts.bus import PARTITIONS, share_of
from vampir_common.contracts.run.socket import Control
from vampir_common.games.manifest import ArenaManifest
from vampir_common.ports.store import Key, Store, Values
from vampir_common.shell.clock import now

SAVES, _CURRENT, _PROGRESS = "run_saves", "current_runs", "progress"
PLAYER_SECRETS = "player_secrets"


def _records(partition: int) -> str:
    return f"runs:{partition}"


NAMESPACES = (*map(_records, PARTITIONS), SAVES, _CURRENT, _PROGRESS)


class RunRecord(Frozen):
    game: str
    players: list[str]
    """By seat."""
    control: Control = "solo"
    room: str | None = None
    """Of a hall's run. It has no `players`, since the room says who sits where."""
    saved_at: Millis
    """By the steady clock, so that setting the calendar erases no run."""


class RunStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def record(self, run: str) -> RunRecord | None:
        stored = await self._store.get(_record_key(run))
        return RunRecord.model_validate_json(stored) if stored else None

    async def save(self, run: str) -> str | None:
        """The latest. The journal may know of orders since."""
        return await self._store.get((SAVES, run))

    async def current(self, game: str, player: str) -> str | None:
        return await self._store.get((_CURRENT, f"{game}:{player}"))

    async def progress(self, game: str, player: str) -> str | None:
        return await self._store.get(_progress_key(game, player))

    async def amend_progress(self, game: str, player: str, amended: Callable[[str | None], str]) -> None:
        key = _progress_key(game, player)
        while True:
            before = await self._store.get(key)
            if await self._store.put({key: amended(before)}, only_if={key: before}):
                return

    async def begin(self, game: str, player: str, save: str) -> tuple[str, str | None]:
        """Returns the new run, and the one that it replaces."""
        run, key = new_id(), (_CURRENT, f"{game}:{player}")
        record = RunRecord(game=game, players=[player], saved_at=now())
        new = {key: run, **values_of(run, record, save)}
        while True:
            old = await self._store.get(key)
            if await self._store.put({**new, **(without(old) if old else {})}, only_if={key: old}):
                return run, old

    async def keep(self, game: ArenaManifest, run: str, save: str) -> bool:
        """Stores a save together with the progress that it shows. False if the run is no more."""
        while stored := await self._store.get(key := _record_key(run)):
            record = RunRecord.model_validate_json(stored).model_copy(update={"saved_at": now()})
            seen: dict[Key, str | None] = {key: stored}
            values = {key: record.model_dump_json(), (SAVES, run): save}
            for seat, player in enumerate(record.players):
                theirs = _progress_key(game.id, player)
                seen[theirs] = await self._store.get(theirs)
                values[theirs] = game.recorded(seen[theirs], save, seat)
            if await self._store.put(values, only_if=seen):
                return True
        return False

    async def erase_player(self, player: str, games: Iterable[str]) -> list[str]:
        """Returns the runs that were theirs alone. In the others, nobody has their seat any more."""
        async for batch in self._store.scan(PLAYER_SECRETS):
            if theirs := [(PLAYER_SECRETS, name) for name, owner in batch.items() if owner == player]:
                await self._store.put(dict.fromkeys(theirs))
        ended = []
        for partition in PARTITIONS:
            async for batch in self._store.scan(_records(partition)):
                ended += [run for run in batch if player in batch[run] and await self._unseat(run, player)]
        own = [(namespace, f"{game}:{player}") for namespace in (_CURRENT, _PROGRESS) for game in games]
        await self._store.put(dict.fromkeys(own))
        return ended

    async def _unseat(self, run: str, player: str) -> bool:
        """Whether that ended the run."""
        while stored := await self._store.get(key := _record_key(run)):
            record = RunRecord.model_validate_json(stored)
            players = [new_id() if one == player else one for one in record.players]
            left = {key: record.model_copy(update={"players": players}).model_dump_json()}
            alone = record.control == "solo"
            if await self._store.put(without(run) if alone else left, only_if={key: stored}):
                return alone
        return False

    async def expire(self, partition: int, saved_before: Millis) -> set[str]:
        """Returns the runs that are left."""
        left = set()
        for run, stored in (await self._store.get_all(_records(partition))).items():
            old = RunRecord.model_validate_json(stored).saved_at < saved_before
            if not (old and await self._store.put(without(run), only_if={_record_key(run): stored})):
                left.add(run)
        return left


def _record_key(run: str) -> Key:
    return _records(share_of(run)), run


def _progress_key(game: str, player: str) -> Key:
    return _PROGRESS, f"{game}:{player}"


def new_id() -> str:
    return secrets.token_hex(12)


def values_of(run: str, record: RunRecord, save: str) -> Values:
    """Putting them begins the run."""
    return {_record_key(run): record.model_dump_json(), (SAVES, run): save}


def without(run: str) -> Values:
    return {_record_key(run): None, (SAVES, run): None}
