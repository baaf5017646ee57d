"""A room and its finished games, from its journal. Pure."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from vampir_common.contracts.base import Event, MemberId, Millis, SeatId
from vampir_common.contracts.journal import Commit
from vampir_common.contracts.room.events import GameFinished, GameStarted
from vampir_common.contracts.room.talk import TalkEvent
from vampir_common.games.reporting import Played
from vampir_common.room.evolve import evolve
from vampir_common.room.state import Room


@dataclass
class PastGame:
    began: Millis
    before: list[Event]
    ended: Millis = 0
    events: list[Event] = field(default_factory=list)
    finished: GameFinished | None = None
    groups: dict[MemberId, SeatId] = field(default_factory=dict)


@dataclass
class Replayed:
    room: Room
    names: dict[SeatId, str]
    """Public, as of the last commit."""
    games: list[tuple[PastGame, Played]]
    """Those that have finished. Nothing of a game in play is in them."""


def replayed(commits: Iterable[Commit]) -> Replayed:
    room, games, latest = Room(), list[PastGame](), dict[str, Event]()
    for commit in commits:
        for event in commit.events:
            if isinstance(event, TalkEvent):
                continue
            evolve(room, event)
            if isinstance(event, GameStarted):
                games.append(PastGame(commit.at, list(latest.values())))
            elif isinstance(event, GameFinished):
                games[-1].finished, games[-1].ended = event, commit.at
                seats = ((one.id, one.seat) for one in room.members.values())
                games[-1].groups = {member: seat for member, seat in seats if seat and seat != member}
            if games and room.status != "lobby":
                games[-1].events.append(event)
            latest[event.type] = event
    names = {seat.id: seat.name for seat in room.seats.values()}
    workplace = room.settings.wording == "workplace"
    played = [
        (game, Played(game.before, game.events, game.finished, names, game.groups, workplace))
        for game in games
        if game.finished
    ]
    return Replayed(room, names, played)
