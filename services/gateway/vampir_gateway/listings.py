"""The directory's read model: each room by its id, by its code, and under each of its hosts."""

from pydantic import BaseModel

from vampir_common.contracts.base import Frozen, Millis, RoomId
from vampir_common.contracts.journal import ERASED, Commit
from vampir_common.contracts.room import events
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.terms import Duty
from vampir_common.ports.broker import Entry
from vampir_common.ports.store import Key, Store, Values

BY_ID = "directory:rooms"
BY_CODE = "directory:codes"
KINDS = {
    "room_opened",
    "room_named",
    "show_applied",
    "host_enlisted",
    "host_dismissed",
    "room_taken_over",
    "pin_set",
    "room_dozed",
    "dormancy_checked",
    "room_woke",
    ERASED,
}


class Listing(Frozen):
    id: RoomId
    code: str
    opened_at: Millis
    name: str = ""
    show: str | None = None
    pinned: bool = False
    erase_at: Millis | None = None
    """Set while the room is dormant."""


class Posting(BaseModel):
    duty: Duty = "owner"


def namespace_of(host: Sender) -> str:
    return f"directory:{host}"


class Lister:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def listing(self, room: RoomId) -> Listing | None:
        stored = await self._store.get((BY_ID, room))
        return Listing.model_validate_json(stored) if stored else None

    async def read(self, entry: Entry, commit: Commit) -> Values:
        room, listing = entry.room, await self.listing(entry.room)
        duties: dict[Sender, Duty | None] = {}
        changes: dict[Key, str | None] = {}
        for event in commit.events:
            match event:
                case events.RoomOpened():
                    listing = Listing(id=room, code=event.code, opened_at=commit.at)
                    duties[event.owner], changes[BY_CODE, event.code] = "owner", room
                case events.HostEnlisted():
                    duties[event.host] = event.duty
                case events.HostDismissed():
                    duties[event.host] = None
                case events.RoomTakenOver():
                    duties[event.former], duties[event.owner] = "cohost", "owner"
                case events.RoomNamed() if listing:
                    listing = listing.model_copy(update={"name": event.name})
                case events.ShowApplied() if listing:
                    listing = listing.model_copy(update={"show": event.show.id})
                case events.PinSet() if listing:
                    listing = listing.model_copy(update={"pinned": event.pinned})
                case events.RoomFellDormant() | events.DormancyChecked() if listing:
                    listing = listing.model_copy(update={"erase_at": event.erase_at})
                case events.RoomWoke() if listing:
                    listing = listing.model_copy(update={"erase_at": None})
                case events.RoomErased() if listing:
                    duties |= dict.fromkeys(event.hosts)
                    changes[BY_CODE, listing.code], listing = None, None
        changes[BY_ID, room] = listing.model_dump_json() if listing else None
        for host, duty in duties.items():
            changes[namespace_of(host), room] = Posting(duty=duty).model_dump_json() if duty else None
        return changes
