"""Who joins a room's crew, who leaves it, and who may take it over."""

from vampir_common.contracts.base import Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands, events
from vampir_common.contracts.room.senders import Sender
from vampir_common.room.ageing import LONG_ABSENCE
from vampir_common.room.game import Decision
from vampir_common.room.hosts import Hosts

MOST_CREW = 30


def decide(hosts: Hosts, sender: Sender, command: commands.CrewCommand, now: Millis) -> Decision:
    match command:
        case commands.Enlist():
            return _enlist(hosts, command, now)
        case commands.Dismiss(host=host):
            return _bars_dismissal(hosts, sender, host) or [events.HostDismissed(host=host)]
        case commands.TakeOver():
            allowed = may_take_over(hosts, sender)
            return (
                [events.RoomTakenOver(owner=sender, former=hosts.owner)]
                if allowed
                else Refusal.OWNER_NOT_AWAY
            )


def may_take_over(hosts: Hosts, host: Sender) -> bool:
    """When the co-host was last seen stands for the present, so that a view needs no clock."""
    crew_member, owner = hosts.crew[host], hosts.crew[hosts.owner]
    return crew_member.duty == "cohost" and crew_member.seen - owner.seen >= LONG_ABSENCE


def _enlist(hosts: Hosts, command: commands.Enlist, now: Millis) -> Decision:
    if hosts.runs(command.host):
        return []  # An invitation never demotes.
    if command.host not in hosts.crew and len(hosts.crew) >= MOST_CREW:
        return Refusal.CREW_FULL
    return [
        events.HostEnlisted(host=command.host, name=command.name, duty=command.duty),
        events.HostSeen(host=command.host, at=now),
    ]


def _bars_dismissal(hosts: Hosts, sender: Sender, host: Sender) -> Refusal | None:
    if host not in hosts.crew:
        return Refusal.NOT_IN_CREW
    if host == hosts.owner or not (host == sender or hosts.runs(sender)):
        return Refusal.NOT_ALLOWED
    return Refusal.OWNER_ONLY if hosts.runs(host) and sender not in (host, hosts.owner) else None
