"""Earning and spending Life Tokens.

Spending is a saga. One write takes the token and leaves a debt, the arena is asked until its answer is final,
and one write settles the debt: the token stays spent if the run has left proof of that revival, and else
comes back. Any copy finishes a debt that it finds.
"""

import asyncio

from vampir_common.contracts.base import Frozen, Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.score_requests import GrantTokens, ReadWallet, SpendToken
from vampir_common.contracts.site.scores import Quest, Wallet
from vampir_common.digests import digest
from vampir_common.errors import Refuse, Unavailable
from vampir_common.ports.indexes import INDEX
from vampir_common.ports.store import Key
from vampir_common.shell.arena_client import direct
from vampir_common.shell.clock import now
from vampir_common.shell.members import ACCOUNTS, member_in
from vampir_common.shell.run_notes import REVIVED
from vampir_common.shell.run_store import RunStore
from vampir_common.shell.transactions import Transaction, transact
from vampir_community.handlers import Community, Handlers
from vampir_community.lists import batches
from vampir_community.scores.repeating import every
from vampir_community.wallet import RECEIPTS, credit

DEBTS = f"{INDEX}site:revivals"
ABANDONED_AFTER: Millis = 2000

handlers = Handlers()


class Debt(Frozen):
    """It is stored by its receipt, so it is a format."""

    account: str
    game: str
    run: str
    after: int
    """Which defeat it is for: how many revivals the run had had."""
    made_at: Millis


async def pay_quest(tx: Transaction, account: str, quest: str) -> None:
    await credit(tx, account, f"quest:{quest}", 1)


@handlers.answer
async def read_wallet(community: Community, request: ReadWallet) -> Wallet:
    return await _wallet(community, request.account)


@handlers.answer
async def grant_tokens(community: Community, request: GrantTokens) -> Wallet:
    await transact(
        community.ports.store,
        lambda tx: credit(tx, request.account, f"grant:{request.receipt}", request.tokens),
    )
    return await _wallet(community, request.account)


@handlers.answer
async def spend_token(community: Community, request: SpendToken) -> Wallet:
    store, account = community.ports.store, request.account
    # Two players may choose the same receipt, and a save should not say who paid.
    receipt = digest(f"{account}:{request.run}:{request.receipt}")
    if debt := await transact(store, lambda tx: _debit(community, tx, request, receipt)):
        await _finish(community, receipt, debt)
    if await store.get(_receipt_key(account, f"refund:{receipt}")):
        raise Refuse(Refusal.NOT_REVIVABLE)
    return await _wallet(community, account)


@handlers.job
async def keep_finishing(community: Community) -> None:
    async def finish_abandoned() -> None:
        async for found in batches(community.ports.store, DEBTS, ""):
            debts = {receipt: Debt.model_validate_json(stored) for receipt, stored in found.items()}
            old = [one for one in debts.items() if abs(now() - one[1].made_at) > ABANDONED_AFTER]
            # One run that cannot be reached must not hold up the others.
            for error in await asyncio.gather(
                *(_finish(community, *one) for one in old), return_exceptions=True
            ):
                if error and not isinstance(error, Unavailable):
                    raise error

    await every(1, finish_abandoned)


async def _debit(community: Community, tx: Transaction, request: SpendToken, receipt: str) -> Debt | None:
    """None if this receipt's saga is over."""
    if await tx.get(_receipt_key(request.account, f"revival:{receipt}")):
        return await tx.read((DEBTS, receipt), Debt)
    runs = RunStore(tx.store)
    record, save = await runs.record(request.run), await runs.save(request.run)
    if record is None or save is None or request.player not in record.players:
        raise Refuse(Refusal.NO_SUCH_RUN)
    game = community.games.ticking[record.game]
    await asyncio.to_thread(game.load)
    # A stored defeat is one that no crash takes back. Only a revival ends it, so a refusal is for good.
    outcome = game.outcome(save)
    if not outcome.revivable:
        raise Refuse(Refusal.NOT_REVIVABLE)
    if not (await member_in(tx, request.account)).tokens:
        raise Refuse(Refusal.NO_TOKENS)
    await credit(tx, request.account, f"revival:{receipt}", -1)
    debt = Debt(
        account=request.account, game=game.id, run=request.run, after=len(outcome.revivals), made_at=now()
    )
    tx.put((DEBTS, receipt), debt)
    return debt


async def _finish(community: Community, receipt: str, debt: Debt) -> None:
    order = community.games.ticking[debt.game].revival(receipt, debt.after)
    if (await direct(community.ports.broker, debt.run, order)).refusal == Refusal.RUN_FAILED:
        raise Unavailable("The run's journal may yet hold the revival.")

    async def settle(tx: Transaction) -> None:
        if await tx.get((DEBTS, receipt)) is None:
            return
        if await tx.get((REVIVED, receipt)) is None and await tx.get((ACCOUNTS, debt.account)):
            await credit(tx, debt.account, f"refund:{receipt}", 1)
        tx.put((DEBTS, receipt), None)
        tx.put((REVIVED, receipt), None)

    await transact(community.ports.store, settle)


async def _wallet(community: Community, account: str) -> Wallet:
    quests = [(game.id, quest) for game in community.games.ticking.values() for quest in game.quests]
    paid = await community.ports.store.get_many(
        [_receipt_key(account, f"quest:{game}:{quest}") for game, quest in quests]
    )
    return Wallet(
        tokens=(await community.members.of(account)).tokens,
        quests=[Quest(id=quest, done=bool(done)) for (_, quest), done in zip(quests, paid, strict=True)],
    )


def _receipt_key(account: str, receipt: str) -> Key:
    return RECEIPTS, f"{account}:{receipt}"
