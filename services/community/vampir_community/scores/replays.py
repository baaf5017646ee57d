"""Makes a run's replay while a board shows the run, and deletes what is kept of it once none does.

Whatever may change that queues a review of the run. A review looks only at how things stand, so it may be
cut short and repeated. Each blob is entered in a ledger before it is stored, so none is ever forgotten.
"""

import asyncio
import secrets

from pydantic import Field

from vampir_common.contracts.base import Frozen, Millis
from vampir_common.contracts.run.scores import ScoredRun, Stretch
from vampir_common.ports import Ports
from vampir_common.ports.indexes import INDEX, sortable
from vampir_common.shell.clock import wall
from vampir_common.shell.logs import log
from vampir_common.shell.run_notes import NOTES, STRETCHES, of_run, part_key, stretch_key
from vampir_common.shell.run_store import RunStore
from vampir_common.shell.slicing import in_slices
from vampir_common.shell.ticking_games import Game, game_of
from vampir_common.shell.transactions import Transaction
from vampir_community.handlers import Community, Handlers
from vampir_community.lists import batches, drop_all
from vampir_community.scores import rendering
from vampir_community.scores.cards import CARDS, Card
from vampir_community.scores.repeating import every

RECORDS, READY = "site:replay_records", "site:replays_ready"
REVIEWS, LEDGER = f"{INDEX}site:replay_reviews", f"{INDEX}site:replay_blobs"
LARGEST_REPLAY = 8 * 1024 * 1024
"""A longer run keeps its last waves."""
LEASE = 5.0

handlers = Handlers()


class StoredPart(Frozen):
    id: str
    wave: int
    size: int


class ReplayRecord(Frozen):
    """It is stored, so it is a format."""

    player: str = ""
    parts: list[StoredPart] = Field(default_factory=list)
    start: int = -1
    """The first tick of the last stretch that was rendered. That one may have grown since."""
    until: int = 0

    @classmethod
    def read(cls, stored: str | None) -> "ReplayRecord":
        return cls.model_validate_json(stored or "{}")


def review_at(tx: Transaction, player: str, run: str, due: Millis | None = None) -> None:
    name = f"{sortable(due)}{run}" if due else f"{sortable(0)}{sortable(wall())}{secrets.token_hex(6)}"
    tx.put((REVIEWS, name), f"{player}:{run}")


@handlers.job
async def keep_reviewing(community: Community) -> None:
    """One copy does it, and stops when it loses the lease."""
    store, me = community.ports.store, secrets.token_hex(8)
    reviewing: list[asyncio.Task[None]] = []

    def stop() -> None:
        while reviewing:
            reviewing.pop().cancel()

    async def lead() -> None:
        leading = False
        try:
            leading = (await store.lease("replays", ["reviews"], me, LEASE)).get("reviews") == me
        finally:
            if not leading:
                stop()
        if leading and not reviewing:
            reviewing.append(asyncio.create_task(every(1, lambda: review_due(community, wall()))))

    try:
        await every(1, lead)
    finally:
        stop()


async def review_due(community: Community, today: Millis) -> None:
    store = community.ports.store
    async for reviews in batches(store, REVIEWS, ""):
        for name, whose in reviews.items():
            if name >= sortable(today):
                return
            player, _, run = whose.partition(":")
            await _review(community, player, run, today)
            await store.put({(REVIEWS, name): None})


async def _review(community: Community, player: str, run: str, today: Millis) -> None:
    store = community.ports.store
    # In this order: a run that is gone, with no note left, has its last score on the card.
    settled = not await RunStore(store).record(run) and not await store.page(
        NOTES, prefix=of_run(player, run), limit=1
    )
    card = Card.read(await store.get((CARDS, player)))
    best, parts = card.current(today).get(run), []
    if best and card.listed:
        parts = await _extend(community, player, best)
    elif await store.get((RECORDS, run)):
        await store.put({(RECORDS, run): None, (READY, run): None})
    await _drop_blobs(community.ports, run, but={part.id for part in parts})
    if settled and (card.listed or not best):
        await drop_all(store, STRETCHES, of_run(player, run))


async def _extend(community: Community, player: str, best: ScoredRun) -> list[StoredPart]:
    store, key = community.ports.store, (RECORDS, best.run)
    record = ReplayRecord.read(await store.get(key)).model_copy(update={"player": player})
    if record.until >= best.tick:
        return record.parts
    game, prefix = await game_of(community.games.ticking[best.game]), of_run(player, best.run)
    _, after = stretch_key(player, best.run, record.start - 1)
    while found := await store.page(STRETCHES, prefix=prefix, after=after, limit=1):
        ((after, stored),) = found.items()
        stretch = Stretch.model_validate_json(stored)
        if stretch.start >= best.tick:
            break
        new = await _render(community.ports, game, best, stretch)
        parts = [part for part in record.parts if not new or part.wave < new[0].wave] + new
        while sum(part.size for part in parts) > LARGEST_REPLAY:
            del parts[0]
        record = record.model_copy(update={"parts": parts, "start": stretch.start})
        await store.put({key: record.model_dump_json()})
    done = record.model_copy(update={"until": best.tick})
    await store.put({key: done.model_dump_json(), (READY, best.run): "" if done.parts else None})
    return done.parts


async def _render(ports: Ports, game: Game, best: ScoredRun, stretch: Stretch) -> list[StoredPart]:
    """Nothing for a stretch that another release played."""
    parts: list[rendering.Part] = []
    if stretch.fingerprint == game.fingerprint:
        try:
            await in_slices(rendering.render(game, stretch, best.tick, parts))
        except Exception:  # One run's fault must not hold up the replays behind it.
            log.exception("replay_failed", run=best.run)
    stored = []
    for part in parts:
        name, packed = f"{part.wave}-{part.end}", part.finish()
        await ports.store.put({(LEDGER, f"{best.run}:{name}"): name})
        await ports.blobs.put(part_key(best.run, name), packed)
        stored.append(StoredPart(id=name, wave=part.wave, size=len(packed)))
    return stored


async def _drop_blobs(ports: Ports, run: str, but: set[str]) -> None:
    async for entries in batches(ports.store, LEDGER, f"{run}:"):
        dropped = {name: part for name, part in entries.items() if part not in but}
        for part in dropped.values():
            await ports.blobs.delete(part_key(run, part))
        if dropped:
            await ports.store.put({(LEDGER, name): None for name in dropped})
