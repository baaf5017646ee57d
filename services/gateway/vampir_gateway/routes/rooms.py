"""Opening rooms, finding them, and keeping or erasing them."""

from functools import lru_cache

import qrcode
from fastapi import APIRouter, Response
from qrcode.image.svg import SvgPathFillImage

from vampir_common import names
from vampir_common.contracts.base import RoomId
from vampir_common.contracts.http import MyRoom, NewRoom, Pinning, RoomCard, RoomNaming, Short
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.commands import Erase, NameRoom, Pin
from vampir_common.contracts.room.terms import Duty
from vampir_common.languages import Language
from vampir_common.shell import engine_client
from vampir_gateway.callers import Caller, RoomMaker, SignedIn, Staff
from vampir_gateway.context import CurrentGateway
from vampir_gateway.export import exported
from vampir_gateway.listings import Listing
from vampir_gateway.refusing import Refuse

routes = APIRouter()


@routes.get("/rooms")
async def my_rooms(gateway: CurrentGateway, account: SignedIn) -> list[MyRoom]:
    if account.role == "player":
        return []
    address = gateway.address.url()
    return [_mine(listing, duty, address) for listing, duty in await gateway.directory.of_account(account.id)]


@routes.post("/rooms")
async def open_room(form: NewRoom, gateway: CurrentGateway, account: RoomMaker) -> RoomCard:
    return _card(await gateway.directory.open(account.id, account.name, form), gateway.address.url())


@routes.get("/rooms/{room}")
async def room_by_id(room: RoomId, gateway: CurrentGateway) -> RoomCard:
    return _card(await gateway.directory.by_id(room), gateway.address.url())


@routes.delete("/rooms/{room}")
async def erase_room(room: RoomId, gateway: CurrentGateway, account: Staff) -> None:
    # A repeat of the command finds no room, which is what was asked for.
    await gateway.directory.by_id(room)
    refusal = await engine_client.send_command(gateway.ports.broker, room, senders.host(account.id), Erase())
    if refusal not in (None, Refusal.NO_SUCH_ROOM):
        raise Refuse(refusal)
    await gateway.directory.catch_up(room, account.id, lambda listing, _: listing is None)


@routes.put("/rooms/{room}/pin")
async def pin_room(room: RoomId, form: Pinning, gateway: CurrentGateway, account: Staff) -> None:
    await gateway.directory.send_command(room, account.id, Pin(pinned=form.pinned))
    await gateway.directory.catch_up(
        room, account.id, lambda listing, _: listing and listing.pinned == form.pinned
    )


@routes.put("/rooms/{room}/name")
async def name_room(room: RoomId, form: RoomNaming, gateway: CurrentGateway, account: Staff) -> None:
    await gateway.directory.send_command(room, account.id, NameRoom(name=form.name))
    await gateway.directory.catch_up(
        room, account.id, lambda listing, _: listing and listing.name == names.tidy(form.name)
    )


@routes.get("/rooms/{room}/export.zip", response_class=Response)
async def export_room(
    room: RoomId, gateway: CurrentGateway, account: Staff, lang: Language = "tr"
) -> Response:
    name = f"vampir-{(await gateway.directory.by_id(room)).code}.zip"
    archive = await exported(gateway, room, senders.host(account.id), lang)
    return Response(
        archive, media_type="application/zip", headers={"Content-Disposition": f"attachment; filename={name}"}
    )


@routes.get("/codes/{code}")
async def room_by_code(code: Short, gateway: CurrentGateway, caller: Caller) -> RoomCard:
    return _card(await gateway.directory.by_code(code, caller), gateway.address.url())


@routes.get("/rooms/{room}/qr.svg", response_class=Response)
async def qr_code(room: RoomId, gateway: CurrentGateway) -> Response:
    return Response(_qr((await room_by_id(room, gateway)).join_url), media_type="image/svg+xml")


def _card(listing: Listing, address: str) -> RoomCard:
    join_url = f"{address}/j/{listing.code}?r={listing.id}"
    return RoomCard(
        id=listing.id, code=listing.code, opened_at=listing.opened_at, address=address, join_url=join_url
    )


def _mine(listing: Listing, duty: Duty, address: str) -> MyRoom:
    return MyRoom(
        **dict(_card(listing, address)),
        name=listing.name,
        show=listing.show,
        duty=duty,
        pinned=listing.pinned,
        dormant=listing.erase_at is not None,
        erase_at=None if listing.pinned else listing.erase_at,
    )


@lru_cache(256)
def _qr(url: str) -> bytes:
    svg: bytes = qrcode.make(url, image_factory=SvgPathFillImage, border=3).to_string()
    return svg
