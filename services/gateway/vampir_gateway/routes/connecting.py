"""A page's other ways in: long polls in place of a socket, and the check on joining."""

from fastapi import APIRouter, Request

from vampir_common.contracts.venue import Delivery, Exchange, HangUp, Widget
from vampir_gateway.accounts import SESSION_COOKIE
from vampir_gateway.callers import Caller
from vampir_gateway.context import Here

routes = APIRouter()


@routes.post("/poll")
async def poll(asked: Exchange, request: Request, here: Here, caller: Caller) -> Delivery:
    return await here.switchboard.exchange(asked, caller, request.cookies.get(SESSION_COOKIE))


@routes.delete("/poll")
async def hang_up(form: HangUp, here: Here) -> None:
    here.switchboard.hang_up(form.line)


@routes.get("/turnstile")
async def turnstile(here: Here) -> Widget | None:
    return here.turnstile.widget if here.turnstile else None
