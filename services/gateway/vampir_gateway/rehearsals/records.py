"""The rehearsals that are on. They are stored, so that one is played on, and erased, after a restart."""

from vampir_common.contracts.base import Frozen, Millis, RoomId
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.commands import Erase
from vampir_common.ports import Ports
from vampir_common.ports.store import Store
from vampir_common.shell import courier
from vampir_common.shell.clock import now, wall

SHELF = "rehearsals"


class Booking(Frozen):
    room: RoomId
    real: RoomId
    account: str
    bots: int
    ends_at: Millis
    secret: str
    """The bots' tokens are made from it."""

    @property
    def end_date(self) -> Millis:
        return self.ends_at + wall() - now()


async def booked(store: Store) -> list[Booking]:
    return [Booking.model_validate_json(stored) for stored in (await store.shelf(SHELF)).values()]


async def booking_of(store: Store, room: RoomId) -> Booking | None:
    """None for a real room."""
    stored = await store.get((SHELF, room))
    return Booking.model_validate_json(stored) if stored else None


async def book(store: Store, booking: Booking) -> None:
    await store.put({(SHELF, booking.room): booking.model_dump_json()})


async def strike(ports: Ports, booking: Booking) -> None:
    """Erases the room, which sends the bots away."""
    await courier.order(ports.broker, booking.room, senders.host(booking.account), Erase())
    await ports.store.put({(SHELF, booking.room): None})
