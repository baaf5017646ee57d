"""Who is making an HTTP request."""

from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from vampir_common.contracts.refusals import Refusal
from vampir_gateway.accounts import SESSION_COOKIE, Account
from vampir_gateway.context import CurrentGateway
from vampir_gateway.refusing import Refuse


async def _anyone(connection: HTTPConnection, gateway: CurrentGateway) -> Account | None:
    return await gateway.accounts.signed_in(connection.cookies.get(SESSION_COOKIE))


Anyone = Annotated[Account | None, Depends(_anyone)]


async def _signed_in(account: Anyone) -> Account:
    if account is None:
        raise Refuse(Refusal.SIGNED_OUT)
    return account


SignedIn = Annotated[Account, Depends(_signed_in)]


async def _staff(account: SignedIn) -> Account:
    if account.role == "player":
        raise Refuse(Refusal.HOSTS_ONLY)
    return account


Staff = Annotated[Account, Depends(_staff)]
"""For whatever has to do with rooms. On a public site, `SignedIn` is anyone who cares to register."""


async def _public(gateway: CurrentGateway) -> None:
    if not (await gateway.members.switches()).public:
        raise Refuse(Refusal.SITE_PRIVATE)


async def _room_maker(account: SignedIn) -> Account:
    if not account.opens_rooms:
        raise Refuse(Refusal.HOSTS_ONLY)
    return account


async def _moderator(account: Staff, gateway: CurrentGateway) -> Account:
    """Whoever may open a room, or is a co-host in one."""
    if not account.opens_rooms and all(
        duty == "helper" for _, duty in await gateway.directory.of_account(account.id)
    ):
        raise Refuse(Refusal.HOSTS_ONLY)
    return account


async def _admin(account: SignedIn) -> Account:
    if account.role != "admin":
        raise Refuse(Refusal.ADMINS_ONLY)
    return account


async def _caller(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


RoomMaker = Annotated[Account, Depends(_room_maker)]
Moderator = Annotated[Account, Depends(_moderator)]
ADMIN, PUBLIC = Depends(_admin), Depends(_public)
Admin = Annotated[Account, ADMIN]
Caller = Annotated[str, Depends(_caller)]
