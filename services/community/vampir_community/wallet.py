"""Life Tokens. A balance changes only together with a receipt, and each receipt applies once."""

from vampir_common.ports.indexes import INDEX
from vampir_common.shell.members import amend_member, member_in
from vampir_common.shell.transactions import Transaction
from vampir_community.handlers import Community, Handlers
from vampir_community.lists import drop_all

RECEIPTS = f"{INDEX}site:receipts"

handlers = Handlers()


async def credit(tx: Transaction, account: str, receipt: str, tokens: int) -> bool:
    """False if the account has had that receipt already."""
    member, key = await member_in(tx, account), (RECEIPTS, f"{account}:{receipt}")
    if await tx.get(key) is not None:
        return False
    tx.put(key, str(tokens))
    await amend_member(tx, account, tokens=member.tokens + tokens)
    return True


@handlers.erase
async def erase_receipts(community: Community, account: str, _player: str | None) -> None:
    await drop_all(community.ports.store, RECEIPTS, f"{account}:")
