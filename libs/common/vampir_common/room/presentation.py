"""What the moderator lays over the stage. It is room state, so that every TV agrees."""

from vampir_common.contracts.base import Event, Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands, events
from vampir_common.contracts.room.events import PrimerShown, ScoreboardShown, SoundSet, SoundTested, StoryCued
from vampir_common.contracts.room.terms import Playback
from vampir_common.room.game import Decision, Events
from vampir_common.room.state import Room

_TAKE_THE_STAGE = {
    "phase_opened",
    "scoreboard_shown",
    "story_cued",
    "ceremony_cued",
    "primer_shown",
}


def decide(room: Room, command: commands.PresentationCommand, now: Millis) -> Decision:
    match command:
        case commands.SetSound():
            return [SoundSet(sound=command.sound)]
        case commands.TestSound():
            return [SoundTested(at=now)]
        case commands.ShowPrimer():
            return [PrimerShown(since=now if command.shown else None)]
        case commands.ShowSeason(shown=True):
            return [*_pause(room, now), ScoreboardShown(shown=False), events.SeasonShown(shown=True)]
        case commands.ShowSeason():
            return [events.SeasonShown(shown=False)]
        case _ if not room.finished and not room.ledger.bonuses:
            return Refusal.NO_FINISHED_GAME
        case commands.ShowScoreboard():
            return [*(_pause(room, now) if command.shown else []), ScoreboardShown(shown=command.shown)]
        case commands.CueStory() if room.status == "over":
            return _play(Playback(cut=command.cut, part=command.part, position=command.position, since=now))
        case commands.PauseStory(paused=True):
            return _pause(room, now)
        case commands.PauseStory() if room.story:
            return [] if room.story.since else _play(room.story.model_copy(update={"since": now}))
        case commands.CloseStory():
            return [StoryCued(playback=None)]
    return Refusal.WRONG_PHASE


def shows_season(room: Room, event: Event) -> bool:
    """After the event. Whatever else takes the stage ends it."""
    if isinstance(event, events.SeasonShown):
        return event.shown
    return room.season and event.type not in _TAKE_THE_STAGE


def _play(playback: Playback) -> Events:
    return [ScoreboardShown(shown=False), StoryCued(playback=playback)]


def _pause(room: Room, now: Millis) -> Events:
    story = room.story
    if story is None or story.since is None:
        return []
    held = {"position": story.position + now - story.since, "since": None}
    return [StoryCued(playback=story.model_copy(update=held))]
