"""Who sits in an arena's lobby, who is ready, and when the match may start. Each rule changes it in place."""

from vampir_common import names
from vampir_common.contracts.base import Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse
from vampir_defence.contracts import lobbies
from vampir_defence.contracts.lobbies import FEWEST_IN_ARENA, MOST_IN_ARENA, Lobby, Match, Seat

SEEN_EVERY: Millis = 4000
"""A page asks more often, but each note of it is a write."""
GONE_AFTER: Millis = 12_000
SEAT_KEPT: Millis = 60_000
MOST_REMOVED = 20


def seat_of(lobby: Lobby, player: str | None) -> Seat | None:
    return next((seat for seat in lobby.seats if seat.player == player), None)


def playing(lobby: Lobby) -> bool:
    return lobby.match is not None and lobby.match.playing


def may_start(lobby: Lobby) -> bool:
    all_ready = all(seat.connected and seat.ready for seat in lobby.seats)
    return all_ready and len(lobby.seats) >= FEWEST_IN_ARENA and not playing(lobby)


def follow_run(lobby: Lobby, now: Millis, *, goes_on: bool) -> None:
    """A match that was won goes on if its players choose the endless waves."""
    if lobby.match and lobby.match.playing != goes_on:
        lobby.match.playing = goes_on
        for seat in lobby.seats:
            seat.seen, seat.connected, seat.ready = now, False, False


def pass_time(lobby: Lobby, asker: str | None, now: Millis) -> None:
    """During a match every seat is kept: the run itself knows who is away."""
    if playing(lobby):
        return
    if (own := seat_of(lobby, asker)) and not (own.connected and now - own.seen < SEEN_EVERY):
        own.seen, own.connected = now, True
    for seat in lobby.seats:
        seat.connected &= now - seat.seen < GONE_AFTER
    # A page may have been there for a while after it was last noted.
    lobby.seats = [seat for seat in lobby.seats if now - seat.seen < SEAT_KEPT + SEEN_EVERY]


def obey(lobby: Lobby, player: str, command: lobbies.LobbyCommand, now: Millis, new_run: str) -> None:
    """Repeating a command changes nothing."""
    seat = seat_of(lobby, player)
    if command.type == "join":
        if seat is None:
            _join(lobby, player, command, now)
    elif command.type == "leave":
        lobby.seats = [one for one in lobby.seats if one is not seat]
    elif seat is None:
        raise Refuse(Refusal.NOT_IN_LOBBY)
    elif playing(lobby):
        if command.type not in ("start", "step_out"):
            raise Refuse(Refusal.LOBBY_PLAYING)
    elif command.type == "step_out":
        seat.connected = False
    elif command.type == "set_ready":
        seat.ready = command.ready and command.difficulty == lobby.difficulty
    elif command.type == "choose_team":
        seat.ready &= (seat.hero, seat.classes) == (command.hero, command.classes)
        seat.hero, seat.classes = command.hero, command.classes
    elif seat is lobby.seats[0]:
        _lead(lobby, command, new_run)
    else:
        raise Refuse(Refusal.FOUNDER_ONLY)


def _join(lobby: Lobby, player: str, command: lobbies.JoinLobby, now: Millis) -> None:
    name = names.tidy(command.name)
    if player in lobby.removed:
        raise Refuse(Refusal.REMOVED_FROM_LOBBY)
    if playing(lobby):
        raise Refuse(Refusal.LOBBY_PLAYING)
    if len(lobby.seats) >= MOST_IN_ARENA:
        raise Refuse(Refusal.LOBBY_FULL)
    if fault := names.fault_in(name):
        raise Refuse(fault)
    if any(names.identity(seat.name) == names.identity(name) for seat in lobby.seats):
        raise Refuse(Refusal.NAME_TAKEN)
    lobby.joined += 1
    lobby.seats.append(Seat(lobby.joined, player, name, command.hero, command.classes, seen=now))


def _lead(
    lobby: Lobby, command: lobbies.ChooseDifficulty | lobbies.RemoveSeat | lobbies.StartMatch, new_run: str
) -> None:
    if command.type == "remove":
        for seat in lobby.seats[1:]:
            if seat.id == command.seat:
                lobby.seats.remove(seat)
                # One whose page had gone was only in the way, and may come back.
                lobby.removed = [*lobby.removed, *[seat.player] * seat.connected][-MOST_REMOVED:]
        return
    if command.type == "start":
        if not may_start(lobby):
            raise Refuse(Refusal.NOT_ALL_READY)
        lobby.match = Match(new_run, [one.player for one in lobby.seats], [one.name for one in lobby.seats])
    elif command.difficulty == lobby.difficulty:
        return
    else:
        lobby.difficulty = command.difficulty
    for seat in lobby.seats:
        seat.ready = False
