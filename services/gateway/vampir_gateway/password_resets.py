"""Links with which an admin lets an account's holder choose a new password."""

from vampir_common.contracts.accounts import PasswordReset, ResetLink
from vampir_common.contracts.base import DAY
from vampir_common.contracts.refusals import Refusal
from vampir_common.digests import digest
from vampir_gateway.accounts import Account
from vampir_gateway.context import Gateway
from vampir_gateway.refusing import Refuse
from vampir_gateway.token_store import TokenRecord, TokenStore

NAMESPACE = "password_resets"
LIFE = DAY


class ResetToken(TokenRecord):
    """It works once, since a new password raises the account's epoch."""

    admin: TokenRecord


class PasswordResets:
    def __init__(self, gateway: Gateway) -> None:
        self._address, self._accounts = gateway.address, gateway.accounts
        self._tokens = TokenStore(gateway.ports.store, NAMESPACE, ResetToken)

    async def issue(self, account_id: str, admin: Account) -> ResetLink:
        """It takes the place of the account's earlier link."""
        account = await self._accounts.required(account_id)
        if account.id == admin.id:
            raise Refuse(Refusal.NOT_ALLOWED)  # Or an unlocked laptop would need no old password.
        if account.founder:
            raise Refuse(Refusal.FOUNDER_STAYS)
        if account.disabled:
            raise Refuse(Refusal.ACCOUNT_DISABLED)
        await self.withdraw(account.id)
        record = ResetToken(**dict(account.token_record(LIFE)), admin=admin.token_record(LIFE))
        # In the fragment, which no server or proxy logs.
        return ResetLink(url=f"{self._address.url()}/host#reset={await self._tokens.issue(record)}")

    async def withdraw(self, account_id: str) -> None:
        await self._tokens.drop_all_of(account_id)

    async def account_of(self, token: str) -> Account:
        if found := await self._tokens.find(digest(token)):
            admin = await self._accounts.behind(found.record.admin)
            account = await self._accounts.behind(found.record)
            if account and admin and admin.role == "admin":
                return account
        raise Refuse(Refusal.BAD_INVITATION)

    async def use(self, form: PasswordReset) -> Account:
        account = await self.account_of(form.secret)
        return await self._accounts.replace_password(account, form.password, stale=Refusal.BAD_INVITATION)
