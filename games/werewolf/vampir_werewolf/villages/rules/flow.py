"""The hall's clock. Night falls on every village at once, and one that needs no trial or shot waits."""

from collections.abc import Generator

from vampir_common.contracts.base import Event, MemberId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.events import GameFinished
from vampir_common.contracts.room.tables import GuestSeated, TableId, TableOpened
from vampir_common.room import clock
from vampir_common.room.game import Decision, Events, Moment
from vampir_werewolf.contracts.events import ExtraTimeBegan, SeatsEntered, SeatTaken
from vampir_werewolf.contracts.terms import Phase
from vampir_werewolf.rules import autopilot, deck, endings, flow, merit, phases
from vampir_werewolf.villages.contracts import events
from vampir_werewolf.villages.contracts.terms import LARGEST_TABLE
from vampir_werewolf.villages.rules import scoring
from vampir_werewolf.villages.rules.hall import Hall, Village
from vampir_werewolf.villages.rules.lobby import Lobby

SILENT_POLLS_WHEN_ABANDONED = 3
ORDER: list[Phase] = [
    "intro", "morning", "shot", "discussion", "poll", "defence", "vote", "revote", "verdict", "last_words",
    "night",
]  # fmt: skip
"""The hall opens the first of these that any village awaits."""


def gather(hall: Hall, lobby: Lobby, moment: Moment) -> Events:
    if lobby.final:
        yield TableOpened(table=(stage := moment.new_id(hall.room.seats)), name="Final")
        yield from (GuestSeated(member=member, table=stage) for member in lobby.finalists())
    else:
        yield from hall.tables.deal(moment)
    yield from clock.open_untimed(hall.room, "gathering")


def deal(hall: Hall, lobby: Lobby, moment: Moment) -> Decision:
    """A table that has shrunk below a game since the lobby only watches."""
    seated = {table: at_table(hall, table) for table in hall.tables.all}
    playing = {table: members for table, members in seated.items() if len(members) >= deck.FEWEST_SEATS}
    if not hall.of_finalists and any(len(members) > LARGEST_TABLE for members in playing.values()):
        return Refusal.TABLE_SIZE
    return _found(hall, lobby, playing, moment) if playing else Refusal.TOO_FEW_FOR_A_VILLAGE


def at_table(hall: Hall, table: TableId) -> list[MemberId]:
    seats = hall.tables.all[table].seats
    return [one for one in seats if hall.tables.at.get(one) == table and not hall.room.members[one].kicked]


def close_phase(hall: Hall, moment: Moment) -> Events:
    active = hall.active()
    if any(flow.extra_time_is_due(village.play) for village in active):
        yield from (in_village(village, ExtraTimeBegan()) for village in active)
        yield from clock.run_on(hall.room, 1000 * active[0].play.setup.durations.extra, moment.now)
        return
    for village in active:
        yield from within(village, autopilot.CLOSERS[village.play.phase](village.play, moment))
    yield from _open_next(hall, moment)


def end_early(hall: Hall) -> Events:
    for village in hall.running():
        yield from _abandon(village)
    yield from _finish(hall)


def in_village(village: Village, event: Event) -> Event:
    return events.InVillage.model_validate({"table": village.id, "event": event})


def within(village: Village, steps: Generator[Event, None, Phase | None]) -> Events:
    """What a game by itself would record, as this village's."""
    while True:
        try:
            yield in_village(village, next(steps))
        except StopIteration as end:
            if end.value:
                yield events.VillageWaits(table=village.id, phase=end.value)
            return


def _found(hall: Hall, lobby: Lobby, playing: dict[TableId, list[MemberId]], moment: Moment) -> Events:
    for table, members in playing.items():
        cards = lobby.deck_for(len(members))
        name = hall.tables.named(table)["name"]
        yield events.VillageFounded(table=table, name=name, setup=lobby.setup.of_a_village(cards))
        seats = {
            seat: SeatTaken(name=hall.room.seats[seat].name, role=role)
            for seat, role in deck.dealt(cards, members, moment.chance).items()
        }
        yield from within(hall.villages[table], phases.leads_to("intro", [SeatsEntered(seats=seats)]))
    yield from _open_next(hall, moment)


def _open_next(hall: Hall, moment: Moment) -> Events:
    running = hall.running()
    if not running:
        yield from _finish(hall)
        return
    phase = min((village.awaits for village in running if village.awaits), key=ORDER.index)
    # If no table votes, it is the hall's network that has gone, and the hall should wait.
    deserted = phase == "night" and all(autopilot.is_idle(village.play) for village in running)
    for village in running:
        if phase == "night" and not deserted and village.play.silent_polls >= SILENT_POLLS_WHEN_ABANDONED:
            yield from _abandon(village)
    length = flow.length_of(phase, running[0].play.setup.durations)
    yield from clock.open_timed(hall.room, phase, length, moment.now, paused=deserted)


def _abandon(village: Village) -> Events:
    return within(village, phases.leads_to("final", [endings.decide(village.play, None)]))


def _finish(hall: Hall) -> Events:
    room, plays = hall.room, [village.play for village in hall.villages.values()]
    yield events.VillagesRanked(
        players={table: scoring.best_first(village.play) for table, village in hall.villages.items()}
    )
    yield GameFinished(
        game=room.game,
        scores=scoring.scores(hall),
        kind=room.kind,
        played=any(map(merit.was_played, plays)),
        feats=[feat for play in plays for feat in merit.feats(play)],
    )
    yield from clock.open_untimed(room, "final")
