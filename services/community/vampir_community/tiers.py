"""An account's tier, and the index that counts Masters and Kings."""

from typing import get_args

from vampir_common.contracts.site.terms import MemberTier, WantedTier
from vampir_common.ports.indexes import INDEX
from vampir_common.ports.store import Key
from vampir_common.shell.clock import wall
from vampir_common.shell.members import amend_member, member_in
from vampir_common.shell.transactions import Transaction

HOLDERS = f"{INDEX}site:tiers"


def entries_of(account: str) -> dict[Key, WantedTier]:
    return {(HOLDERS, f"{tier}:{account}"): tier for tier in get_args(WantedTier)}


async def set_tier(tx: Transaction, account: str, tier: MemberTier) -> None:
    if (await member_in(tx, account)).tier != tier:
        await amend_member(tx, account, tier=tier, tier_since=None if tier == "member" else wall())
        for key, counted in entries_of(account).items():
            tx.put(key, account if counted == tier else None)
