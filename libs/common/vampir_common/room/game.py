"""The seam between a room and the game that it plays."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

from vampir_common.contracts.base import Command, Event, Millis, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.show import Json
from vampir_common.room.people import Member
from vampir_common.room.state import Room
from vampir_common.room.talk.channels import Voice

Events = Iterable[Event]
"""Events in order. Each is applied before the next is drawn, so a generator sees its own effects."""

Decision = Events | Refusal

ViewEntry = tuple[str, str, object]
"""An audience, a key of its view, and the value."""

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789"


class Chance(Protocol):
    def getrandbits(self, k: int, /) -> int: ...
    def shuffle(self, x: list[Any]) -> None: ...


@dataclass(frozen=True, slots=True)
class Moment:
    """All that rules may know of the world outside."""

    now: Millis
    stamp: Millis
    """When the command reached its gateway, by which lateness is judged."""
    chance: Chance
    is_gone: Callable[[Sender, Millis], bool] = lambda phone, now: False
    """Whether a phone has been offline for a while."""
    wall: Millis = 0
    """The calendar's time, for dates. It may jump, so spans are measured by `now`."""

    def waits_for(self, member: Member) -> bool:
        """A host taps for a guest with no phone."""
        return member.phoneless or not self.is_gone(member.phone, self.now)

    def new_id(self, taken: Container[str] = (), length: int = 6) -> str:
        while True:
            bits, letters = self.chance.getrandbits(8 * length), ""
            for _ in range(length):
                bits, place = divmod(bits, len(_ID_LETTERS))
                letters += _ID_LETTERS[place]
            if letters not in taken:
                return letters


class Game(ABC):
    """A game's state and rules. It reads the room, and changes it only through events.

    It writes the abstract methods, and only those of the others that it needs.
    """

    seats_hold_secrets: ClassVar[bool] = False
    """If so, only a host may seat a guest once the game has begun."""

    @abstractmethod
    def decide(self, command: Command, member: Member | None, moment: Moment) -> Decision:
        """Decides whatever the room does not. Sender and phase id have been checked."""

    @abstractmethod
    def start(self, moment: Moment) -> Decision: ...

    def run_out(self, moment: Moment) -> Events:
        """The clock of a self-closing phase has reached 0:00."""
        return ()

    def settle(self, moment: Moment) -> Events:
        """Whatever follows by itself from a change in a running game, its room or who is online."""
        return ()

    def remove(self, seat: SeatId, moment: Moment) -> Decision:
        return Refusal.NO_ACTION

    def set_up_commands(self, material: Json) -> Iterable[Command]:
        """In the lobby: what makes a show's item ready to start. One that is refused is passed over."""
        return ()

    def has_dealt(self) -> bool:
        """In the lobby: whether the game is set up for just the seats that are occupied now."""
        return False

    def seat_of(self, member: Member) -> SeatId | None:
        """The seat that they play, if that is not the one that the room gives them."""
        return None

    def lives(self, seat: SeatId) -> bool:
        """Whether the seat is still in the running game, which everyone may know."""
        return True

    @abstractmethod
    def end_early(self, moment: Moment) -> Events: ...

    @abstractmethod
    def evolve(self, event: Event) -> None:
        """Sees every event while it is the room's game, after the room has."""

    def only_seat_touched(self, event: Event) -> SeatId | None:
        """Promises that the event changed no audience, and nothing outside that seat's `choice_entries`."""
        return None

    def seats_woken(self) -> Iterable[SeatId] | None:
        """Of a phase that has just opened: promises that no other seat has `choice_entries`, or changed its
        audiences by the opening alone. None promises nothing."""
        return None

    def lobby_entries(self) -> Iterator[ViewEntry]:
        """Entries that may change with each join, or with the clock."""
        return iter(())

    @abstractmethod
    def game_entries(self) -> Iterator[ViewEntry]: ...

    def seat_entries(self, seat: SeatId) -> Iterator[ViewEntry]:
        """Entries that neither a choice nor the opening of a phase can change."""
        return iter(())

    def choice_entries(self, seat: SeatId) -> Iterator[ViewEntry]:
        return iter(())

    def audiences(self, seat: SeatId) -> Iterator[str]:
        """The game's own audiences that a seat's members belong to."""
        return iter(())

    def voice(self, member: Member, usual: Voice) -> Voice:
        """While it is played: the member's channels. `usual` is the room's and their group's."""
        return usual

    def is_quiet(self) -> bool:
        """While it is played: whether nobody may raise a hand or react."""
        return False

    def hushes(self, member: Member) -> bool:
        """The same for one member, such as the dead."""
        return False


def secrets_are_out(room: Room, game: Game) -> bool:
    return room.status == "playing" and game.seats_hold_secrets


def remove_if_playing(room: Room, game: Game, seat: SeatId, moment: Moment) -> Events:
    removal = game.remove(seat, moment) if room.status == "playing" else []
    return [] if isinstance(removal, Refusal) else removal
