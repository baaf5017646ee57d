"""A public site's open registration. It makes only players' accounts."""

from contextlib import suppress

from vampir_common.addresses import is_loopback
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.http import SignUp
from vampir_common.shell.members import MEMBERS, Member
from vampir_gateway.accounts import Account, Accounts
from vampir_gateway.rate_limits import RateLimit
from vampir_gateway.refusing import Refuse
from vampir_gateway.token_store import Swap


class SignUps:
    def __init__(self, accounts: Accounts) -> None:
        self._accounts, self._of_address = accounts, RateLimit(burst=20, rate=1 / 120)

    def count(self, address: str) -> None:
        if not is_loopback(address):
            if not self._of_address[address].has_room():
                raise Refuse(Refusal.TOO_MANY_TRIES)
            self._of_address[address].spend()

    async def register(self, form: SignUp, address: str) -> Account:
        member = Member(avatar=form.avatar).model_dump_json()
        try:
            return await self._accounts.create(
                form, "player", None, lambda new: Swap({(MEMBERS, new.id): member}, {})
            )
        except Refuse as refuse:
            if refuse.refusal is Refusal.NAME_TAKEN:
                with suppress(Refuse):  # The answer to their first try may have been lost.
                    return await self._accounts.check(form, address)
            raise
