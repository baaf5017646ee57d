"""What the site keeps of each account, and its switches.

The community service changes them. A gateway reads them itself, so runs start while that service is down.
"""

from collections.abc import Iterable, Sequence

from pydantic import BaseModel

from vampir_common.contracts.base import Frozen, Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.admin import AdList
from vampir_common.contracts.site.http import Person, Switches
from vampir_common.contracts.site.terms import MemberTier, Tier, reaches
from vampir_common.errors import Refuse
from vampir_common.games.registry import Registry
from vampir_common.ports.store import Key, Store
from vampir_common.shell.transactions import Transaction

ACCOUNTS, MEMBERS = "accounts", "site:members"
SWITCHES: Key = ("site:settings", "switches")
ADS: Key = ("site:settings", "ads")
PICTURES = "site:pictures"
ERASURES = "site:erasures"
"""Deleted accounts of which something may be left, each with its player, if it had one."""
NAMESPACES = ("site:*", "index:site:*")
"""Whatever the site keeps under such a name, in the store or as a blob, is in a backup."""


class Member(Frozen):
    """It is stored, so it is a format. An account that has none has these values."""

    avatar: str | None = None
    tier: MemberTier = "member"
    tier_since: Millis | None = None
    tokens: int = 0
    """Life Tokens. Only the wallet changes it."""
    supporter: bool = False
    """An order of theirs has been rewarded."""
    posts: int = 0
    muted: bool = False
    rested_at: Millis = 0
    """When its whole allowance of posts is back, by the steady clock."""

    @classmethod
    def read(cls, stored: str | None) -> "Member":
        return cls.model_validate_json(stored or "{}")


class _Named(BaseModel):
    """All that the site reads of an account's own record."""

    name: str


async def member_in(tx: Transaction, account: str) -> Member:
    """The transaction then fails if the account is deleted meanwhile, and so leaves nothing of theirs."""
    if await tx.get((ACCOUNTS, account)) is None:
        raise Refuse(Refusal.NO_SUCH_ACCOUNT)
    return Member.read(await tx.get((MEMBERS, account)))


async def amend_member(tx: Transaction, account: str, **changes: object) -> Member:
    member = (await member_in(tx, account)).model_copy(update=changes)
    tx.put((MEMBERS, account), member)
    return member


class Members:
    def __init__(self, store: Store, games: Registry) -> None:
        self._store = store
        self.avatars = {avatar: tier for game in games.all for avatar, tier in game.avatars().items()}

    async def switches(self) -> Switches:
        return Switches.model_validate_json(await self._store.get(SWITCHES) or "{}")

    async def of(self, account: str) -> Member:
        return Member.read(await self._store.get((MEMBERS, account)))

    async def of_each(self, accounts: Sequence[str]) -> list[Member]:
        return [Member.read(one) for one in await self._store.get_many([(MEMBERS, one) for one in accounts])]

    async def ads(self) -> AdList:
        return AdList.model_validate_json(await self._store.get(ADS) or '{"ads": []}')

    async def tier(self, account: str | None) -> Tier | None:
        """None on a private server, where everyone has everything."""
        if not (await self.switches()).public:
            return None
        return (await self.of(account)).tier if account else "guest"

    def may_wear(self, avatar: str | None, tier: Tier | None) -> bool:
        return avatar in self.avatars and (tier is None or reaches(tier, self.avatars[avatar]))

    def check_avatar(self, avatar: str | None, tier: Tier | None) -> None:
        if avatar and not self.may_wear(avatar, tier):
            raise Refuse(Refusal.TIER_TOO_LOW if avatar in self.avatars else Refusal.MALFORMED)

    def person(self, account: str, name: str, member: Member, *, public: bool) -> Person:
        tier = member.tier if public else None
        avatar = member.avatar if self.may_wear(member.avatar, tier) else None
        return Person(id=account, name=name, avatar=avatar, tier=tier)

    async def people(self, accounts: Iterable[str | None]) -> dict[str | None, Person]:
        """As they are now, by id. A deleted account is left out."""
        ids, public = [account for account in set(accounts) if account], (await self.switches()).public
        keys = [(namespace, account) for namespace in (ACCOUNTS, MEMBERS) for account in ids]
        found = await self._store.get_many(keys) if keys else []
        return {
            account: self.person(
                account, _Named.model_validate_json(named).name, Member.read(member), public=public
            )
            for account, named, member in zip(ids, found, found[len(ids) :], strict=False)
            if named
        }
