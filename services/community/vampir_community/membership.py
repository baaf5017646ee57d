"""The switches, and what an account's holder or an admin changes in a member record."""

from vampir_common.contracts.site.admin import SiteSummary
from vampir_common.contracts.site.requests import ChangeMember, SetAvatar, SetSwitches, Summarise
from vampir_common.shell.members import SWITCHES, amend_member, member_in
from vampir_common.shell.transactions import Transaction
from vampir_community import applications, tiers
from vampir_community.forum import records
from vampir_community.handlers import Community, Handlers

handlers = Handlers()


@handlers.change
async def set_switches(_community: Community, tx: Transaction, request: SetSwitches) -> None:
    tx.put(SWITCHES, request.switches)


@handlers.change
async def set_avatar(community: Community, tx: Transaction, request: SetAvatar) -> None:
    await member_in(tx, request.account)
    community.members.check_avatar(request.avatar, await community.members.tier(request.account))
    await amend_member(tx, request.account, avatar=request.avatar)


@handlers.change
async def change_member(_community: Community, tx: Transaction, request: ChangeMember) -> None:
    if request.change.tier:
        await applications.give_tier(tx, request.account, request.change.tier)
    if request.change.muted is not None:
        await amend_member(tx, request.account, muted=request.change.muted)


@handlers.answer
async def summarise(community: Community, request: Summarise) -> SiteSummary:
    public = (await community.members.switches()).public

    async def count(index: str, prefix: str = "") -> int:
        return await community.ports.store.count(index, prefix=prefix) if public else 0

    return SiteSummary(
        users=request.users,
        admins=request.admins,
        masters=await count(tiers.HOLDERS),
        kings=await count(tiers.HOLDERS, "king:"),
        topics=await count(records.TOPICS_BY_ACTIVITY),
        posts=await count(records.STANDING_POSTS),
        requests=await count(applications.index_of("request", resolved=False)),
        orders=await count(applications.index_of("order", resolved=False)),
        reports=await count(records.REPORTS_BY_AGE),
    )


@handlers.erase
async def erase_tier(community: Community, account: str, _player: str | None) -> None:
    await community.ports.store.put(dict.fromkeys(tiers.entries_of(account)))
