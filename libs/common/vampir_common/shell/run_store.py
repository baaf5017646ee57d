"""What the store holds of runs, for gateways and arenas. A run exists for as long as its record does."""

import secrets
from collections.abc import Callable, Iterable, Sequence

from vampir_common.contracts.base import Frozen, Millis
from vampir_common.contracts.bus import PARTITIONS, share_of
from vampir_common.contracts.run.scores import Note, Outcome, ScoredRun, Stretch
from vampir_common.contracts.run.socket import Control
from vampir_common.games.manifest import ArenaManifest
from vampir_common.ports.store import Key, Store, Values
from vampir_common.shell.clock import now, wall
from vampir_common.shell.run_notes import REVIVED, entry_of, stretch_key

SAVES, _CURRENT, _PROGRESS = "run_saves", "current_runs", "progress"
PLAYER_SECRETS, PLAYER_ACCOUNTS = "player_secrets", "player_accounts"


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
    noted: int = 0
    """The points of its last note, so that no score is noted twice."""
    unnoted: ScoredRun | None = None
    """What it has reached since. It is noted if the run is replaced or expires."""
    revivals: int = 0
    """How many have left their proof."""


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
            gone, seen = await self.ending(old) if old else ({}, {})
            if await self._store.put({**new, **gone}, only_if={key: old, **seen}):
                return run, old

    async def ending(self, run: str) -> tuple[Values, Values]:
        """The values and the `only_if` of a write that ends a run."""
        stored = await self._store.get(key := _record_key(run))
        return _ended(run, stored) if stored else {}, {key: stored}

    async def keep_stretches(self, run: str, stretches: Sequence[Stretch]) -> None:
        """Only while the run exists, so that its last note finds them all."""
        while stored := await self._store.get(key := _record_key(run)):
            player = RunRecord.model_validate_json(stored).players[0]
            values = {stretch_key(player, run, one.start): one.model_dump_json() for one in stretches}
            if await self._store.put(values, only_if={key: stored}):
                return

    async def keep(self, game: ArenaManifest, run: str, save: str) -> bool:
        """Stores a save with the progress, score and revivals that it shows. False if the run is no more."""
        outcome = game.outcome(save)
        while stored := await self._store.get(key := _record_key(run)):
            record, news = _saved(run, RunRecord.model_validate_json(stored), outcome)
            seen: dict[Key, str | None] = {key: stored}
            values = {key: record.model_dump_json(), (SAVES, run): save, **news}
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
        await self._store.put(dict.fromkeys([*own, (PLAYER_ACCOUNTS, player)]))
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
            if not (old and await self._store.put(_ended(run, stored), only_if={_record_key(run): stored})):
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
    """Leaves no note, so a solo run needs `RunStore.ending`."""
    return {_record_key(run): None, (SAVES, run): None}


def _saved(run: str, record: RunRecord, outcome: Outcome) -> tuple[RunRecord, Values]:
    """The record after a save, and what that leaves for the community service."""
    news: Values = {(REVIVED, receipt): run for receipt in outcome.revivals[record.revivals :]}
    noted, scored, score = record.noted, record.unnoted, outcome.score
    if score and score.points > noted and (outcome.over or not scored or score.points > scored.score.points):
        scored = ScoredRun(
            game=record.game, run=run, score=score, quests=outcome.quests, tick=outcome.tick, at=wall()
        )
        if outcome.over:
            news, noted, scored = {**news, **_note(run, record, scored)}, score.points, None
    revivals = max(record.revivals, len(outcome.revivals))
    changes = {"saved_at": now(), "noted": noted, "unnoted": scored, "revivals": revivals}
    return record.model_copy(update=changes), news


def _note(run: str, record: RunRecord, scored: ScoredRun | None) -> Values:
    return entry_of(Note(player=record.players[0], game=record.game, run=run, scored=scored))


def _ended(run: str, stored: str) -> Values:
    record = RunRecord.model_validate_json(stored)
    note = _note(run, record, record.unnoted) if record.control == "solo" else {}
    return {**without(run), **note}
