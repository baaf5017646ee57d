"""An account's deletion by its holder. One write ends it, and leaves the rest to the community service."""

from vampir_common.contracts.refusals import Refusal
from vampir_common.shell.members import ACCOUNTS, ERASURES, MEMBERS
from vampir_common.shell.transactions import Transaction, transact
from vampir_gateway import crew_invitations, password_resets
from vampir_gateway.accounts import Account
from vampir_gateway.context import Gateway
from vampir_gateway.refusing import Refuse
from vampir_gateway.runs import players
from vampir_gateway.seasons import records as seasons
from vampir_gateway.token_store import TokenStore


async def delete_account(gateway: Gateway, account: Account) -> str | None:
    """Returns the player that it was."""
    store = gateway.ports.store
    if account.founder:
        raise Refuse(Refusal.FOUNDER_STAYS)
    if any(duty == "owner" for _, duty in await gateway.directory.of_account(account.id)):
        raise Refuse(Refusal.OWNS_ROOMS)

    async def delete(tx: Transaction) -> str | None:
        if current := await tx.read((ACCOUNTS, account.id), Account):
            tx.replace([*current.entries(), (ACCOUNTS, account.id), (MEMBERS, account.id)], {})
            await seasons.forget_account(tx, account.id)
            tx.put((ERASURES, account.id), await players.part_from(tx, account.id) or "")
        return await tx.get((ERASURES, account.id)) or None

    # Its tokens first: after a kill between the two, the holder signs in and deletes again.
    await password_resets.PasswordResets(gateway).withdraw(account.id)
    await TokenStore(store, crew_invitations.NAMESPACE, crew_invitations.CrewToken).drop_all_of(account.id)
    await gateway.accounts.drop_tokens(account.id)
    return await transact(store, delete)
