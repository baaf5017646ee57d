"""Opening rooms and finding them."""

from functools import lru_cache

import qrcode
from fastapi import APIRouter, Response
from qrcode.image.svg import SvgPathFillImage

from vampir_common.contracts.base import RoomId
from vampir_common.contracts.http import NewRoom, RoomCard, Short
from vampir_gateway.context import Caller, Here, SignedIn
from vampir_gateway.directory import Listing

routes = APIRouter()


@routes.get("/rooms")
async def my_rooms(here: Here, account: SignedIn) -> list[RoomCard]:
    address = here.address.url()
    return [_card(listing, address) for listing in await here.directory.of_account(account.id)]


@routes.post("/rooms")
async def open_room(form: NewRoom, here: Here, account: SignedIn) -> RoomCard:
    return _card(await here.directory.open(account.id, form.capacity), here.address.url())


@routes.get("/rooms/{room}")
async def room_by_id(room: RoomId, here: Here) -> RoomCard:
    return _card(await here.directory.by_id(room), here.address.url())


@routes.get("/codes/{code}")
async def room_by_code(code: Short, here: Here, caller: Caller) -> RoomCard:
    return _card(await here.directory.by_code(code, caller), here.address.url())


@routes.get("/rooms/{room}/qr.svg", response_class=Response)
async def qr_code(room: RoomId, here: Here) -> Response:
    return Response(_qr((await room_by_id(room, here)).join_url), media_type="image/svg+xml")


def _card(listing: Listing, address: str) -> RoomCard:
    return RoomCard(**dict(listing), address=address, join_url=f"{address}/j/{listing.code}?r={listing.id}")


@lru_cache(256)
def _qr(url: str) -> bytes:
    svg: bytes = qrcode.make(url, image_factory=SvgPathFillImage, border=3).to_string()
    return svg
