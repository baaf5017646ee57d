"""Registering, signing in and out, changing a password, and inviting."""

from fastapi import APIRouter, Request, Response

from vampir_common.contracts.accounts import (
    Credentials,
    Host,
    Invitation,
    LinkSecret,
    PasswordChange,
    PasswordReset,
    Registration,
    Whoami,
)
from vampir_common.contracts.refusals import Refusal
from vampir_gateway.accounts import SESSION_COOKIE, SESSION_LIFE, Account
from vampir_gateway.callers import Anyone, Caller, RoomMaker, SignedIn
from vampir_gateway.context import CurrentGateway, Gateway
from vampir_gateway.cookies import set_cookie
from vampir_gateway.password_resets import PasswordResets

routes = APIRouter()


@routes.get("/session")
async def whoami(gateway: CurrentGateway, account: Anyone) -> Whoami:
    host = Host(name=account.name, founder=account.founder) if account else None
    return Whoami(
        host=host, standing=account.role if account else None, founded=await gateway.accounts.founded()
    )


@routes.post("/session")
async def sign_in(
    form: Credentials, request: Request, response: Response, gateway: CurrentGateway, caller: Caller
) -> Host:
    return await welcome(await gateway.accounts.check(form, caller), request, response, gateway)


@routes.delete("/session")
async def sign_out(request: Request, response: Response, gateway: CurrentGateway) -> None:
    await gateway.accounts.close_session(request.cookies.get(SESSION_COOKIE, ""))
    response.delete_cookie(SESSION_COOKIE, path="/api")


@routes.put("/password")
async def change_password(
    form: PasswordChange,
    request: Request,
    response: Response,
    gateway: CurrentGateway,
    account: SignedIn,
    caller: Caller,
) -> Host:
    """Ends every session of the account, and opens a new one for the caller."""
    checked = await gateway.accounts.check(Credentials(name=account.name, password=form.old), caller)
    changed = await gateway.accounts.replace_password(checked, form.new, stale=Refusal.SIGNED_OUT)
    return await welcome(changed, request, response, gateway)


@routes.post("/password/reset/check")
async def check_reset_link(form: LinkSecret, gateway: CurrentGateway) -> Host:
    account = await PasswordResets(gateway).account_of(form.secret)
    return Host(name=account.name, founder=account.founder)


@routes.post("/password/reset")
async def reset_password(
    form: PasswordReset, request: Request, response: Response, gateway: CurrentGateway
) -> Host:
    return await welcome(await PasswordResets(gateway).use(form), request, response, gateway)


@routes.post("/accounts")
async def register(form: Registration, request: Request, response: Response, gateway: CurrentGateway) -> Host:
    return await welcome(await gateway.accounts.register(form), request, response, gateway)


@routes.post("/invitations")
async def invite(gateway: CurrentGateway, account: RoomMaker) -> Invitation:
    return Invitation(url=gateway.invitation_url(await gateway.accounts.invite(account)))


@routes.post("/invitations/check")
async def check_invitation(form: LinkSecret, gateway: CurrentGateway) -> None:
    await gateway.accounts.invitation(form.secret)


async def welcome(account: Account, request: Request, response: Response, gateway: Gateway) -> Host:
    session = await gateway.accounts.open_session(account)
    set_cookie(request, response, SESSION_COOKIE, session, SESSION_LIFE)
    return Host(name=account.name, founder=account.founder)
