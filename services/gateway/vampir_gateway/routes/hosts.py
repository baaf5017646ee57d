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
from vampir_gateway.context import Gateway, Here
from vampir_gateway.password_resets import PasswordResets

routes = APIRouter()


@routes.get("/session")
async def whoami(here: Here, account: Anyone) -> Whoami:
    host = Host(name=account.name, founder=account.founder) if account else None
    return Whoami(
        host=host, standing=account.standing if account else None, founded=await here.accounts.founded()
    )


@routes.post("/session")
async def sign_in(
    form: Credentials, request: Request, response: Response, here: Here, caller: Caller
) -> Host:
    return await welcome(await here.accounts.check(form, caller), request, response, here)


@routes.delete("/session")
async def sign_out(request: Request, response: Response, here: Here) -> None:
    await here.accounts.close_session(request.cookies.get(SESSION_COOKIE, ""))
    response.delete_cookie(SESSION_COOKIE, path="/api")


@routes.put("/password")
async def change_password(
    form: PasswordChange, request: Request, response: Response, here: Here, account: SignedIn, caller: Caller
) -> Host:
    """Ends every session of the account, and opens a new one for the caller."""
    checked = await here.accounts.check(Credentials(name=account.name, password=form.old), caller)
    changed = await here.accounts.replace_password(checked, form.new, stale=Refusal.SIGNED_OUT)
    return await welcome(changed, request, response, here)


@routes.post("/password/reset/check")
async def check_reset_link(form: LinkSecret, here: Here) -> Host:
    account = await PasswordResets(here).account_of(form.secret)
    return Host(name=account.name, founder=account.founder)


@routes.post("/password/reset")
async def reset_password(form: PasswordReset, request: Request, response: Response, here: Here) -> Host:
    return await welcome(await PasswordResets(here).use(form), request, response, here)


@routes.post("/accounts")
async def register(form: Registration, request: Request, response: Response, here: Here) -> Host:
    return await welcome(await here.accounts.register(form), request, response, here)


@routes.post("/invitations")
async def invite(here: Here, account: RoomMaker) -> Invitation:
    return Invitation(url=here.invitation_url(await here.accounts.invite(account)))


@routes.post("/invitations/check")
async def check_invitation(form: LinkSecret, here: Here) -> None:
    await here.accounts.invitation(form.secret)


async def welcome(account: Account, request: Request, response: Response, here: Gateway) -> Host:
    response.set_cookie(
        SESSION_COOKIE,
        await here.accounts.open_session(account),
        max_age=SESSION_LIFE // 1000,
        path="/api",
        httponly=True,
        samesite="lax",
        secure=request.headers.get("origin", str(request.url)).startswith("https:"),
    )
    return Host(name=account.name, founder=account.founder)
