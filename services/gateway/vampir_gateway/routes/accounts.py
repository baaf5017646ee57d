"""The admin's list of accounts."""

from fastapi import APIRouter

from vampir_common.contracts.accounts import AccountChange, AccountRow, ResetLink
from vampir_common.contracts.base import Id
from vampir_common.contracts.refusals import Refusal
from vampir_gateway.accounts import Account
from vampir_gateway.callers import Admin
from vampir_gateway.context import CurrentGateway
from vampir_gateway.password_resets import PasswordResets
from vampir_gateway.refusing import Refuse

routes = APIRouter()


@routes.get("/accounts")
async def list_accounts(gateway: CurrentGateway, _admin: Admin) -> list[AccountRow]:
    accounts: dict[str | None, Account] = {
        account.id: account for account in await gateway.accounts.everyone()
    }
    return [_row(account, accounts.get(account.invited_by)) for account in accounts.values()]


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
