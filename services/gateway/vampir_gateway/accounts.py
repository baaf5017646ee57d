"""Accounts, their sessions, and the invitations without which nobody becomes a host."""

import secrets
from collections.abc import Callable, Iterable
from typing import Literal, get_args

from vampir_common import names
from vampir_common.contracts.accounts import AccountChange, AccountRole, Credentials, Registration
from vampir_common.contracts.base import DAY, Frozen, Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.digests import digest
from vampir_common.ports.store import Key, Store, Values
from vampir_common.shell.clock import now, wall
from vampir_common.shell.indexing import Indexing
from vampir_gateway import account_lists, passwords
from vampir_gateway.refusing import Refuse
from vampir_gateway.token_store import Found, Swap, TokenRecord, TokenStore

SESSION_COOKIE = "vampir_session"
Namespace = Literal["account_names", "accounts", "invitations", "sessions", "founder"]
NAMESPACES: tuple[Namespace, ...] = get_args(Namespace)
"""What a backup holds. Names come first: a restore can give an account its name back, but not the reverse."""

SESSION_LIFE = 30 * DAY
INVITATION_LIFE = 7 * DAY

_FOUNDER: Key = ("founder", "account")


class Account(Frozen):
    id: str
    name: str
    password_hash: str
    founder: bool
    granted: AccountRole = "host"
    disabled: bool = False
    epoch: int = 0
    """Raising it ends every session and invitation at one stroke, even those still being made."""
    registered_at: Millis | None = None
    invited_by: str | None = None
    signed_in_at: Millis | None = None
    before_admin: AccountRole = "host"

    @property
    def role(self) -> AccountRole:
        return "admin" if self.founder else self.granted

    @property
    def opens_rooms(self) -> bool:
        return self.role in ("host", "admin")

    def places(self) -> dict[str, str]:
        return account_lists.places(self.id, self.name, self.registered_at)

    def entries(self) -> Values:
        """Written and deleted with the account."""
        admin = [(account_lists.ADMINS, self.id)] if self.role == "admin" else []
        return dict.fromkeys([_name_key(self.name), *self.places().items(), *admin], self.id)

    def token_record(self, life: Millis) -> TokenRecord:
        return TokenRecord(account=self.id, epoch=self.epoch, expires=now() + life)

    def with_password(self, hashed: str) -> "Account":
        return self.model_copy(update={"password_hash": hashed, "epoch": self.epoch + 1})

    def changed(self, change: AccountChange) -> "Account":
        granted = change.standing or self.role
        disabled = self.disabled if change.disabled is None else change.disabled
        if self.founder and (disabled or granted != "admin"):
            raise Refuse(Refusal.FOUNDER_STAYS)
        epoch = self.epoch + 1 if disabled else self.epoch
        before = self.before_admin if self.role == "admin" else self.role
        changes = {"granted": granted, "disabled": disabled, "epoch": epoch, "before_admin": before}
        return self.model_copy(update=changes)

    def as_admin(self, admin: bool) -> "Account":
        otherwise = self.before_admin if self.role == "admin" else self.role
        return self.changed(AccountChange(standing="admin" if admin else otherwise))

    def as_crew(self) -> "Account":
        """A player who takes up a room's invitation is what the invitation would have made of a newcomer."""
        return self.changed(AccountChange(standing="crew")) if self.role == "player" else self


def _name_key(name: str) -> Key:
    return "account_names", names.identity(name)


class Accounts:
    def __init__(self, store: Store) -> None:
        self._store, self._guesses = store, passwords.Guesses()
        self._sessions = TokenStore(store, "sessions", TokenRecord)
        self._invitations = TokenStore(store, "invitations", TokenRecord)
        self._indexing = Indexing(
            store, "accounts", lambda _, stored: Account.model_validate_json(stored).entries()
        )

    async def build_indexes(self) -> None:
        """Spares the first sign-in and the first listing the wait."""
        for indexing in (self._indexing, self._sessions.indexing, self._invitations.indexing):
            await indexing.ensure()

    async def founded(self) -> bool:
        return await self._store.get(_FOUNDER) is not None

    async def founder(self) -> Account | None:
        return await self.by_id(await self._store.get(_FOUNDER))

    async def alphabetical(self, limit: int, prefix: str = "", after: Account | None = None) -> list[Account]:
        """A page. A prefix is found whatever its case and diacritics."""
        start = names.searchable(prefix)
        index = account_lists.SEARCHABLE if start else account_lists.ALPHABETICAL
        return await self._page(index, limit, after, prefix=start)

    async def newest_first(self, limit: int, after: Account | None = None) -> list[Account]:
        return await self._page(account_lists.BY_DATE, limit, after, descending=True)

    async def count(self, prefix: str = "") -> int:
        await self._indexing.ensure()
        return await self._store.count(account_lists.SEARCHABLE, prefix=names.searchable(prefix))

    async def admins(self) -> int:
        await self._indexing.ensure()
        return await self._store.count(account_lists.ADMINS)

    async def required(self, account_id: str) -> Account:
        account = await self.by_id(account_id)
        if account is None:
            raise Refuse(Refusal.NO_SUCH_ACCOUNT)
        return account

    async def by_ids(self, account_ids: Iterable[str]) -> list[Account]:
        """Those that exist, in the order asked."""
        found = await self._store.get_many([("accounts", account_id) for account_id in account_ids])
        return [Account.model_validate_json(stored) for stored in found if stored]

    async def by_id(self, account_id: str | None) -> Account | None:
        stored = await self._store.get(("accounts", account_id)) if account_id else None
        return Account.model_validate_json(stored) if stored else None

    async def by_name(self, name: str) -> Account | None:
        return await self.by_id(await self._store.get(_name_key(name)))

    async def behind(self, given: TokenRecord) -> Account | None:
        """The account that gave the token, if it still stands by it."""
        account = await self.by_id(given.account)
        return account if account and account.epoch == given.epoch else None

    async def invite(self, by: Account | None) -> str:
        founding = TokenRecord(account=None, expires=now() + INVITATION_LIFE)
        return await self._invitations.issue(by.token_record(INVITATION_LIFE) if by else founding)

    async def invitation(self, token: str) -> Found[TokenRecord]:
        """Refuses one that would make no account now."""
        found = await self._invitations.find(digest(token))
        if found is None or not await self._makes_a_host(found.record):
            raise Refuse(Refusal.BAD_INVITATION)
        return found

    async def register(self, form: Registration) -> Account:
        found = await self.invitation(form.invitation)
        return await self.create(form, "host", found.record.account, lambda _: found.becomes(None))

    async def create(
        self, form: Credentials, role: AccountRole, inviter: str | None, use_up: Callable[[Account], Swap]
    ) -> Account:
        """The account and its invitation's use are one write, so a refusal leaves the invitation whole."""
        name = names.tidy(form.name)
        if refusal := names.fault_in(name):
            raise Refuse(refusal)
        account = Account(
            id=secrets.token_hex(8),
            name=name,
            password_hash=await passwords.hashed(form.password),
            founder=role == "host" and inviter is None,
            granted=role,
            registered_at=wall(),
            invited_by=inviter,
        )
        name_key, use = _name_key(name), use_up(account)
        claims = dict.fromkeys([name_key, _FOUNDER] if account.founder else [name_key], account.id)
        if not await self._store.put(
            {
                **claims,
                ("accounts", account.id): account.model_dump_json(),
                **account.entries(),
                **use.values,
            },
            only_if={**dict.fromkeys(claims), **use.only_if},
        ):
            raise Refuse(Refusal.NAME_TAKEN if await self._store.get(name_key) else Refusal.BAD_INVITATION)
        return account

    async def amend(self, account_id: str, amended: Callable[[Account], Account]) -> Account:
        key = ("accounts", account_id)
        while stored := await self._store.get(key):
            account = amended(old := Account.model_validate_json(stored))
            values = {**dict.fromkeys(old.entries()), **account.entries(), key: account.model_dump_json()}
            if await self._store.put(values, only_if={key: stored}):
                return account
        raise Refuse(Refusal.NO_SUCH_ACCOUNT)

    async def set_password(self, account_id: str, password: str) -> Account:
        hashed = await passwords.hashed(password)
        return await self.amend(account_id, lambda old: old.with_password(hashed))

    async def replace_password(self, seen: Account, password: str, stale: Refusal) -> Account:
        """Refuses as `stale` if the account was disabled, or got another password, since it was `seen`."""
        hashed = await passwords.hashed(password)

        def replaced(account: Account) -> Account:
            if account.epoch != seen.epoch:
                raise Refuse(stale)
            return account.with_password(hashed)

        return await self.amend(seen.id, replaced)

    async def check(self, form: Credentials, address: str) -> Account:
        with self._guesses.counted(names.identity(form.name), address):
            account = await self.by_name(form.name)
            matches = await passwords.matches(account.password_hash if account else None, form.password)
            if account is None or not matches:
                raise Refuse(Refusal.WRONG_PASSWORD)
        if account.disabled:
            raise Refuse(Refusal.ACCOUNT_DISABLED)
        return account

    async def open_session(self, account: Account) -> str:
        key = "accounts", account.id
        stored = await self._store.get(key)
        if stored is None:
            raise Refuse(Refusal.NO_SUCH_ACCOUNT)
        dated = Account.model_validate_json(stored).model_copy(update={"signed_in_at": wall()})
        along = Swap({key: dated.model_dump_json()}, {key: stored})
        return await self._sessions.issue(account.token_record(SESSION_LIFE), along)

    async def drop_tokens(self, account_id: str) -> None:
        await self._invitations.drop_all_of(account_id)
        await self._sessions.drop_all_of(account_id)

    async def close_session(self, token: str) -> None:
        await self._sessions.drop(digest(token))

    async def signed_in(self, token: str | None) -> Account | None:
        session = await self._sessions.find(digest(token)) if token else None
        return await self.behind(session.record) if session else None

    async def _page(
        self, index: str, limit: int, after: Account | None, prefix: str = "", descending: bool = False
    ) -> list[Account]:
        await self._indexing.ensure()
        last = after.places()[index] if after else None
        page = await self._store.page(index, limit=limit, prefix=prefix, after=last, descending=descending)
        return await self.by_ids(page.values())

    async def _makes_a_host(self, invitation: TokenRecord) -> bool:
        if invitation.account is None:
            return not await self.founded()
        inviter = await self.behind(invitation)
        return inviter is not None and inviter.opens_rooms
