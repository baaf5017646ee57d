"""Keeps each seat's public name in step with renames, kicks and closed groups."""

from vampir_common import names
from vampir_common.contracts.base import SeatId
from vampir_common.room.state import Room


def note_overruling(room: Room, seat: SeatId, *, overruled: bool) -> None:
    if overruled:
        group = room.groups.get(seat)
        authors = group.members if group and group.by_player else [seat]
        for author in room.members.keys() & authors:
            room.members[author].name_overruled = True


def rename(room: Room, seat: SeatId, name: str) -> None:
    room.seats[seat].given_name, room.seats[seat].mask = name, None
    publish_name(room, seat)
    if member := room.members.get(seat):
        if not member.kicked:
            room.present[names.identity(name)] = room.present.pop(names.identity(member.name))
        member.name = name
    else:
        withdraw_namesakes(room, name)


def withdraw_name(room: Room, seat: SeatId, *, withdrawn: bool) -> None:
    room.seats[seat].withdrawn = withdrawn
    publish_name(room, seat)


def withdraw_namesakes(room: Room, name: str) -> None:
    """Or the evening's board would have two rows of one name."""
    for closed in room.seats.keys() - room.members.keys() - room.groups.keys():
        if names.identity(room.seats[closed].given_name) == names.identity(name):
            withdraw_name(room, closed, withdrawn=True)


def publish_name(room: Room, seat: SeatId, *, news: bool = True) -> None:
    room.seats[seat].publish_name()
    if news and (room.game or seat in room.ledger.names):
        room.renamed[seat] = room.seats[seat].name
