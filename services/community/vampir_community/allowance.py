"""How often an account may post, report or apply. It is in the member record, so every copy counts alike."""

from vampir_common.contracts.base import Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse
from vampir_common.shell.clock import now
from vampir_common.shell.members import amend_member, member_in
from vampir_common.shell.transactions import Transaction

AT_ONCE = 10
ONE_EVERY: Millis = 30_000


async def spend(tx: Transaction, account: str) -> None:
    rested_at = max((await member_in(tx, account)).rested_at, now()) + ONE_EVERY
    if rested_at - now() > AT_ONCE * ONE_EVERY:
        raise Refuse(Refusal.TOO_MANY_POSTS)
    await amend_member(tx, account, rested_at=rested_at)
