"""The site as a visitor finds it, and a member's own account."""

import mimetypes
from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Request, Response

from vampir_common.contracts.accounts import Credentials
from vampir_common.contracts.site import http, requests
from vampir_common.contracts.site.terms import reaches
from vampir_common.shell.members import PICTURES, Member
from vampir_gateway.accounts import SESSION_COOKIE, Account
from vampir_gateway.callers import PUBLIC, Anyone, Caller, SignedIn
from vampir_gateway.context import CurrentGateway, Gateway
from vampir_gateway.deletion import delete_account
from vampir_gateway.routes.hosts import welcome

routes = APIRouter(prefix="/site")


@routes.get("")
async def site(gateway: CurrentGateway, account: Anyone) -> http.SiteInfo:
    switches = await gateway.members.switches()
    me, public = await _own(gateway, account) if account else None, switches.public
    without_ads = not public or (me and me.tier and reaches(me.tier, "master"))
    return http.SiteInfo(
        public=public,
        product_url=switches.product_url if public else None,
        me=me,
        avatars=[
            http.AvatarOffer(id=avatar, needs=needs if public and needs != "member" else None)
            for avatar, needs in gateway.members.avatars.items()
        ],
        ads=[] if without_ads else (await gateway.members.ads()).ads,
        widget=gateway.turnstile.widget if public and gateway.turnstile else None,
    )


@routes.get("/pictures/{name}", dependencies=[PUBLIC], response_class=Response)
async def picture(
    name: Annotated[str, Path(pattern=r"^[0-9a-f]{24}\.(png|jpg)$")], gateway: CurrentGateway
) -> Response:
    file = await gateway.ports.blobs.get((PICTURES, name))
    if file is None:
        raise HTTPException(404)
    return Response(file, media_type=mimetypes.guess_type(name)[0])


@routes.post("/accounts", dependencies=[PUBLIC])
async def sign_up(
    form: http.SignUp, request: Request, response: Response, gateway: CurrentGateway, caller: Caller
) -> http.Membership:
    """Makes a player's account. Sent again, it signs in to the one that it made."""
    gateway.members.check_avatar(form.avatar, "member")
    gateway.sign_ups.count(caller)
    await gateway.check_proof(f"sign-up {form.name}", form.proof)
    account = await gateway.sign_ups.register(form, caller)
    await welcome(account, request, response, gateway)
    return await _own(gateway, account)


@routes.put("/avatar")
async def choose_avatar(
    form: http.AvatarChoice, gateway: CurrentGateway, account: SignedIn
) -> http.Membership:
    await gateway.ask(requests.SetAvatar(account=account.id, avatar=form.avatar))
    return await _own(gateway, account)


@routes.post("/account/deletion")
async def delete_own_account(
    form: http.AccountDeletion,
    response: Response,
    gateway: CurrentGateway,
    account: SignedIn,
    caller: Caller,
) -> None:
    await gateway.accounts.check(Credentials(name=account.name, password=form.password), caller)
    await delete_account(gateway, account)
    response.delete_cookie(SESSION_COOKIE, path="/api")


@routes.get("/applications", dependencies=[PUBLIC])
async def my_applications(gateway: CurrentGateway, account: SignedIn) -> http.MyApplications:
    return await gateway.ask(requests.ReadApplications(account=account.id))


@routes.post("/tier-request", dependencies=[PUBLIC])
async def ask_for_tier(
    form: http.NewTierRequest, gateway: CurrentGateway, account: SignedIn
) -> http.TierRequest:
    return await gateway.ask(requests.AskForTier(account=account.id, form=form))


@routes.post("/order", dependencies=[PUBLIC])
async def report_order(
    form: http.NewSupporterOrder, gateway: CurrentGateway, account: SignedIn
) -> http.SupporterOrder:
    return await gateway.ask(requests.ReportOrder(account=account.id, form=form))


def membership(gateway: Gateway, account: Account, member: Member, *, public: bool) -> http.Membership:
    return http.Membership(
        **dict(gateway.members.person(account.id, account.name, member, public=public)),
        standing=account.role,
        founder=account.founder,
        tokens=member.tokens,
        muted=public and member.muted,
        registered_at=account.registered_at,
    )


async def _own(gateway: Gateway, account: Account) -> http.Membership:
    public = (await gateway.members.switches()).public
    return membership(gateway, account, await gateway.members.of(account.id), public=public)
