"""The admin's list of accounts."""

from typing import Annotated

from fastapi import APIRouter, Query

from vampir_common.contracts.accounts import AccountChange, AccountRow, ResetLink
from vampir_common.contracts.base import Id
from vampir_common.contracts.refusals import Refusal
from vampir_gateway.accounts import Account
from vampir_gateway.callers import Admin
from vampir_gateway.context import CurrentGateway
from vampir_gateway.password_resets import PasswordResets
from vampir_gateway.refusing import Refuse

LONGEST_PAGE = 500

routes = APIRouter()


@routes.get("/accounts")
async def list_accounts(
    gateway: CurrentGateway,
    _admin: Admin,
    prefix: Annotated[str, Query(max_length=256)] = "",
    after: Id | None = None,
    limit: Annotated[int, Query(ge=1, le=LONGEST_PAGE)] = LONGEST_PAGE,
) -> list[AccountRow]:
    """By name. For the next page, give the last account's id as `after`."""
    last = await gateway.accounts.required(after) if after else None
    page = await gateway.accounts.alphabetical(limit, prefix, last)
    found = await gateway.accounts.by_ids({one.invited_by for one in page if one.invited_by})
    inviters: dict[str | None, Account] = {one.id: one for one in found}
    return [_row(account, inviters.get(account.invited_by)) for account in page]


@routes.patch("/accounts/{account}")
async def change_account(
    account: Id, change: AccountChange, gateway: CurrentGateway, admin: Admin
) -> AccountRow:
    if account == admin.id and not admin.founder:
        raise Refuse(Refusal.NOT_ALLOWED)  # One slip would shut them out of the page that undoes it.
    changed = await gateway.accounts.amend(account, lambda old: old.changed(change))
    return _row(changed, await gateway.accounts.by_id(changed.invited_by))


@routes.post("/accounts/{account}/reset-link")
async def issue_reset_link(account: Id, gateway: CurrentGateway, admin: Admin) -> ResetLink:
    return await PasswordResets(gateway).issue(account, admin)


@routes.delete("/accounts/{account}/reset-link")
async def withdraw_reset_link(account: Id, gateway: CurrentGateway, _admin: Admin) -> None:
    await PasswordResets(gateway).withdraw(account)


def _row(account: Account, inviter: Account | None) -> AccountRow:
    return AccountRow(
        id=account.id,
        name=account.name,
        founder=account.founder,
        standing=account.role,
        disabled=account.disabled,
        registered_at=account.registered_at,
        invited_by=inviter.name if inviter else None,
    )
