"""What a host hands to guests: the addresses behind QR codes, and the room's customs."""

import secrets

from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.terms import RoomSettings


async def rescue_code(hall, name):
    secret = secrets.token_urlsafe(16)
    await hall.order(room.OfferRescue(member=hall.member(name), secret=secret))
    return f"{hall.card.join_url}#rescue={secret}"


def table_card(hall, table):
    return f"{hall.card.join_url}&t={hall.seat(table)}"


async def set_customs(hall, **customs):
    await hall.order(room.SetRoomSettings(customs=RoomSettings(**customs)))
