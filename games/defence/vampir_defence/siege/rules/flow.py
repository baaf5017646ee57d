"""A siege from its primer to its result."""

from collections.abc import Mapping
from typing import Literal

from vampir_common.contracts.room.evening import Feat
from vampir_common.contracts.room.events import GameFinished
from vampir_common.contracts.room.tables import RunsPlanned, TableId
from vampir_common.room import clock
from vampir_common.room.game import Events, Moment
from vampir_defence.contracts.summary import Summary
from vampir_defence.contracts.terms import MOST_GUESTS
from vampir_defence.siege.contracts import events
from vampir_defence.siege.contracts.terms import GAME, LAST_WAVE, PRIMER, WAVE, Terms
from vampir_defence.siege.rules.featuring import feature
from vampir_defence.siege.rules.hall import Hall

Summaries = Mapping[TableId, Summary]


def begin(hall: Hall, moment: Moment) -> Events:
    yield events.SiegeBegun(rules=hall.rules, seed=moment.chance.getrandbits(31))
    yield from hall.tables.deal(moment)
    yield from clock.open_timed(hall.room, "primer", PRIMER, moment.now)


def next_wave(hall: Hall, moment: Moment) -> Events:
    if hall.wave == hall.rules.waves:
        yield from clock.open_untimed(hall.room, "tally")
        return
    yield from _note_leader(hall)
    yield events.WaveCalled(wave=hall.wave + 1)
    length = LAST_WAVE if hall.wave == hall.rules.waves else WAVE
    yield from clock.open_timed(hall.room, "wave", length, moment.now)


def plan(hall: Hall) -> Events:
    """Tells the arena of whatever has changed."""
    room = hall.room
    state: Literal["playing", "paused", "ending", "over"] = "paused" if clock.is_paused(room) else "playing"
    if room.phase_name in ("tally", "final"):
        state = "ending" if room.phase_name == "tally" else "over"
    planned = RunsPlanned(
        game=room.game,
        kind=GAME,
        state=state,
        seats={hall.run_of(table): min(len(table.seats), MOST_GUESTS) for table in hall.tables.all.values()},
        terms=Terms(rules=hall.rules, seed=hall.seed, wave=hall.wave).model_dump(),
    )
    return [] if planned == hall.plan else [planned]


def take_report(hall: Hall, summaries: Summaries, moment: Moment) -> Events:
    fields = set(events.Status.model_fields)
    reported = {table: events.Status(**one.model_dump(include=fields)) for table, one in summaries.items()}
    if changed := {table: status for table, status in reported.items() if status != hall.status[table]}:
        yield events.TablesReported(changed=changed)
    if hall.room.phase_name == "tally":
        if len(summaries) == len(hall.status) and all(one.result != "playing" for one in summaries.values()):
            yield from finish(hall, summaries)
    elif all(hall.status[table].cleared == hall.rules.waves for table in hall.tables.sizes() or hall.status):
        yield from clock.open_untimed(hall.room, "tally")
    elif not clock.is_paused(hall.room) or hall.featured is None:
        yield from feature(hall, moment.now)


def finish(hall: Hall, summaries: Summaries) -> Events:
    """With no summaries, by the last report."""
    room, tables, rank = hall.room, hall.tables, hall.ranked()
    yield from _note_leader(hall)
    results = [
        events.TableResult(
            table=table,
            name=tables.named(table)["name"],
            rank=rank[table],
            score=hall.status[table].score,
            falls=hall.status[table].falls,
            lives_lost=summaries[table].lives_lost if summaries else None,
        )
        for table in rank
    ]
    guests = [
        events.GuestResult(member=member, name=room.seats[member].name, table=table, **feats.model_dump())
        for table, summary in summaries.items()
        for member, feats in zip(tables.all[table].seats, summary.feats, strict=False)
        if tables.at.get(member) == table
    ]
    yield events.SiegeDecided(waves=hall.wave, players=len(tables.at), tables=results, guests=guests)
    scores = tables.scores(rank, {table: status.score for table, status in hall.status.items()})
    feats = [
        Feat(kind=kind, by=guest.member, measure=measure)
        for guest in guests
        for kind, measure in (("damage", guest.damage), ("kills", guest.kills), ("built", guest.built))
        if measure
    ]
    yield GameFinished(game=room.game, kind=GAME, scores=scores, played=hall.wave > 0, feats=feats)
    yield from clock.open_untimed(room, "final")
    yield from plan(hall)


def _note_leader(hall: Hall) -> Events:
    rank = hall.ranked()
    first = [table for table in rank if rank[table] == 1]
    if len(rank) > 1 and len(first) == 1 and first != [hall.leader] and hall.status[first[0]].score:
        name, score = hall.tables.named(first[0])["name"], hall.status[first[0]].score
        yield events.TableLed(table=first[0], name=name, wave=hall.wave, score=score)
