"""A page's other ways in: long polls in place of a socket, and the check on joining."""

from fastapi import APIRouter, Request

from vampir_common.contracts.venue import HangUp, PollRequest, PollResponse, Widget
from vampir_gateway.accounts import SESSION_COOKIE
from vampir_gateway.callers import Caller
from vampir_gateway.context import CurrentGateway
from vampir_gateway.runs.players import PLAYER_COOKIE
from vampir_gateway.runs.viewer import Browser

routes = APIRouter()


@routes.post("/poll")
async def poll(asked: PollRequest, request: Request, gateway: CurrentGateway, caller: Caller) -> PollResponse:
    browser = Browser(caller, request.cookies.get(PLAYER_COOKIE))
    return await gateway.poll_router.exchange(asked, browser, request.cookies.get(SESSION_COOKIE))


@routes.delete("/poll")
async def hang_up(form: HangUp, gateway: CurrentGateway) -> None:
    gateway.poll_router.hang_up(form.line)


@routes.get("/turnstile")
async def turnstile(gateway: CurrentGateway) -> Widget | None:
    return gateway.turnstile.widget if gateway.turnstile else None
