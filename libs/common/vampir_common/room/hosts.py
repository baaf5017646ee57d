"""The hosts who keep a room, when each last opened it, and whether it has fallen dormant."""

from dataclasses import dataclass, field

from vampir_common.contracts.base import Event, MemberId, Millis
from vampir_common.contracts.room import events
from vampir_common.contracts.room.senders import Sender
from vampir_common.contracts.room.terms import Duty


@dataclass(slots=True)
class CrewMember:
    name: str
    duty: Duty
    seen: Millis = 0
    """0 until they are first seen."""
    member: MemberId | None = None
    """As whom they play."""


@dataclass(slots=True)
class Dormancy:
    since: Millis
    erase_at: Millis
    last_opened: Millis
    checked: Millis
    """The midnight of the latest check."""
    lapsed: list[str] = field(default_factory=list)


@dataclass
class Hosts:
    crew: dict[Sender, CrewMember] = field(default_factory=dict)
    """Empty before the room is opened, and after it is erased."""
    owner: Sender = ""
    last_opened: Millis = 0
    """By an owner or co-host, even one who has since left."""
    pinned: bool = False
    dormancy: Dormancy | None = None
    last_dormancy: Dormancy | None = None
    """The last dormancy, until a host has read its summary."""
    erased: bool = False

    def runs(self, sender: Sender) -> bool:
        return sender in self.crew and self.crew[sender].duty != "helper"

    def unseat(self, member: MemberId) -> None:
        for crew_member in self.crew.values():
            if crew_member.member == member:
                crew_member.member = None

    def evolve(self, event: Event) -> None:
        match event:
            case events.RoomOpened():
                self.owner, self.crew[event.owner] = event.owner, CrewMember(event.name, "owner")
            case events.HostSeen():
                self.crew[event.host].seen = event.at
                if self.runs(event.host):
                    self.last_opened = event.at
            case events.HostSeated():
                self.crew[event.host].member = event.member
            case events.HostEnlisted():
                self.crew[event.host] = CrewMember(event.name, event.duty)
            case events.HostDismissed():
                gone = self.crew.pop(event.host)
                if self.dormancy and gone.duty == "helper":
                    self.dormancy.lapsed.append(gone.name)
            case events.RoomTakenOver():
                self.crew[event.former].duty, self.crew[event.owner].duty = "cohost", "owner"
                self.owner = event.owner
            case events.PinSet():
                self.pinned = event.pinned
            case events.RoomFellDormant():
                self.dormancy = Dormancy(event.since, event.erase_at, self.last_opened, checked=event.since)
            case events.DormancyChecked() if self.dormancy:
                self.dormancy.checked, self.dormancy.erase_at = event.midnight, event.erase_at
            case events.RoomWoke():
                self.dormancy, self.last_dormancy = None, self.dormancy
            case events.ReturnSummaryClosed():
                self.last_dormancy = None
            case events.RoomErased():
                self.crew, self.erased = {}, True
