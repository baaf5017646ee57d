"""A host's shows, and the rooms that are made from them."""

from typing import Annotated

from fastapi import APIRouter, Depends

from vampir_common.contracts.base import Id, Millis, RoomId
from vampir_common.contracts.http import NewRoom, RoomCard
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.commands import ApplyShow
from vampir_common.contracts.shows import (
    Show,
    ShowApplying,
    ShowCard,
    ShowCheck,
    ShowEdit,
    ShowPlan,
    ShowTemplate,
)
from vampir_common.errors import Refuse
from vampir_common.languages import Language
from vampir_gateway.callers import RoomMaker, Staff
from vampir_gateway.context import CurrentGateway, Gateway
from vampir_gateway.routes.rooms import room_by_id
from vampir_gateway.shows.library import ShowLibrary
from vampir_gateway.shows.preparing import Prepared, changed_at, checked, completed, prepared
from vampir_gateway.shows.template import template

routes = APIRouter()


async def _library(gateway: CurrentGateway, account: Staff) -> ShowLibrary:
    return ShowLibrary(gateway.ports, account.id)


Mine = Annotated[ShowLibrary, Depends(_library)]


@routes.get("/shows")
async def my_shows(library: Mine) -> list[ShowCard]:
    return await library.cards()


@routes.get("/show-template")
async def show_template(gateway: CurrentGateway, _account: Staff, lang: Language = "tr") -> ShowTemplate:
    return template(gateway.games, lang)


@routes.post("/show-check")
async def check_show(plan: ShowPlan, gateway: CurrentGateway, account: Staff) -> ShowCheck:
    """Nothing is stored."""
    return await checked(gateway, account.id, plan)


@routes.get("/shows/{name}")
async def open_show(name: Id, library: Mine, gateway: CurrentGateway) -> Show:
    show = await library.open(name)
    return show.model_copy(update={"plan": completed(gateway.games, show.plan)})


@routes.get("/shows/{name}/changed-at")
async def show_changed_at(name: Id, library: Mine, gateway: CurrentGateway, account: Staff) -> Millis:
    """A room whose running order has an earlier one is out of date."""
    return await changed_at(gateway, account.id, await library.open(name))


@routes.put("/shows/{name}")
async def save_show(name: Id, edit: ShowEdit, library: Mine, gateway: CurrentGateway) -> Show:
    return await library.save(name, edit.model_copy(update={"plan": completed(gateway.games, edit.plan)}))


@routes.delete("/shows/{name}")
async def delete_show(name: Id, library: Mine) -> None:
    await library.delete(name)


@routes.post("/shows/{name}/rooms")
async def open_room_from_show(
    name: Id, library: Mine, gateway: CurrentGateway, account: RoomMaker
) -> RoomCard:
    ready = await prepared(gateway, account.id, await library.open(name))
    form = NewRoom(capacity=ready.show.capacity, name=ready.show.name)
    room = await gateway.directory.open(account.id, account.name, form)
    await _apply(gateway, account.id, room.id, ready)
    return await room_by_id(room.id, gateway)


@routes.post("/shows/{name}/apply")
async def apply_show(
    name: Id, form: ShowApplying, library: Mine, gateway: CurrentGateway, account: Staff
) -> None:
    await gateway.directory.by_id(form.room)
    if await gateway.directory.duty(form.room, account.id) in (None, "helper"):
        raise Refuse(Refusal.NOT_ALLOWED)
    await _apply(
        gateway, account.id, form.room, await prepared(gateway, account.id, await library.open(name))
    )


async def _apply(gateway: Gateway, account: str, room: RoomId, ready: Prepared) -> None:
    await gateway.media.lend(account, room, ready.media)
    await gateway.directory.send_command(room, account, ApplyShow(show=ready.show))
    await gateway.directory.catch_up(
        room, account, lambda listing, _: listing and listing.show == ready.show.id
    )
