"""Which player is making a request, and how another device becomes the same one."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from vampir_common.contracts.accounts import Invitation, LinkSecret
from vampir_common.contracts.base import DAY, Id
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.terms import Tier
from vampir_gateway.callers import Anyone, Caller
from vampir_gateway.context import CurrentGateway
from vampir_gateway.cookies import set_cookie
from vampir_gateway.refusing import Refuse
from vampir_gateway.runs.players import PLAYER_COOKIE, new_player

COOKIE_LIFE = 400 * DAY
"""The longest that browsers allow. It starts anew with each run."""

routes = APIRouter()


@dataclass
class _Visitor:
    request: Request
    response: Response
    gateway: CurrentGateway
    account: Anyone
    address: Caller

    async def player(self) -> str | None:
        secret = self.request.cookies.get(PLAYER_COOKIE)
        return await self.gateway.runs.players.find(self.account.id if self.account else None, secret)

    async def tier(self) -> Tier | None:
        return await self.gateway.members.tier(self.account.id if self.account else None)

    async def become_player(self) -> str:
        runs, secret = self.gateway.runs, self.request.cookies.get(PLAYER_COOKIE)
        if (player := await self.player()) is None:
            runs.count_new_player(self.address)
            player = new_player()
            if self.account:
                return await runs.players.give(self.account.id, player) or player
            secret = await runs.players.new_secret(player)
        if secret:
            self.remember(secret)
        return player

    def remember(self, secret: str) -> None:
        set_cookie(self.request, self.response, PLAYER_COOKIE, secret, COOKIE_LIFE)


Visitor = Annotated[_Visitor, Depends()]


@routes.post("/device-links/{game}")
async def link_device(game: Id, visitor: Visitor) -> Invitation:
    gateway = visitor.gateway
    if game not in gateway.games.ticking:
        raise Refuse(Refusal.NO_SUCH_GAME)
    if visitor.account:  # The other device signs in, so that a new password shuts it out.
        raise Refuse(Refusal.NOT_ALLOWED)
    player = await visitor.become_player()
    gateway.runs.count_start(player, visitor.address)
    return Invitation(url=f"{gateway.address.url()}/{game}#player={await gateway.runs.players.link(player)}")


@routes.put("/player")
async def follow_device_link(link: LinkSecret, visitor: Visitor) -> None:
    visitor.remember(await visitor.gateway.runs.players.follow_link(link.secret))
