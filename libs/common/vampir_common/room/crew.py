"""Who joins a room's crew, who leaves it, and who may take it over."""

from vampir_common.contracts.base import Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands, events
from vampir_common.contracts.room.senders import Sender
from vampir_engine.room.ageing import LONG_ABSENCE
from vampir_engine.room.game import Decision
from vampir_engine.room.keepers import Keepers

MOST_CREW = 30


def decide(keepers: Keepers, sender: Sender, command: commands.CrewCommand, now: Millis) -> Decision:
    match command:
        case commands.Enlist():
            return _enlist(keepers, command, now)
        case commands.Dismiss(host=host):
            return _bars_dismissal(keepers, sender, host) or [events.HostDismissed(host=host)]
        case commands.TakeOver():
            allowed = may_take_over(keepers, sender)
            return (
                [events.RoomTakenOver(owner=sender, former=keepers.owner)]
                if allowed
                else Refusal.OWNER_NOT_AWAY
            )


def may_take_over(keepers: Keepers, host: Sender) -> bool:
    """The co-host's own last visit stands for the present, so that a view needs no clock."""
    keeper, owner = keepers.crew[host], keepers.crew[keepers.owner]
    return keeper.duty == "cohost" and keeper.seen - owner.seen >= LONG_ABSENCE


def _enlist(keepers: Keepers, command: commands.Enlist, now: Millis) -> Decision:
    if keepers.runs(command.host):
        return []  # An invitation never demotes.
    if command.host not in keepers.crew and len(keepers.crew) >= MOST_CREW:
        return Refusal.CREW_FULL
    return [
        events.HostEnlisted(host=command.host, name=command.name, duty=command.duty),
        events.HostSeen(host=command.host, at=now),
    ]


def _bars_dismissal(keepers: Keepers, sender: Sender, host: Sender) -> Refusal | None:
    if host not in keepers.crew:
        return Refusal.NOT_IN_CREW
    if host == keepers.owner or not (host == sender or keepers.runs(sender)):
        return Refusal.NOT_ALLOWED
    return Refusal.OWNER_ONLY if keepers.runs(host) and sender not in (host, keepers.owner) else None
