"""Players of the games that tick. Nobody signs up: a browser's secret or an account stands for one."""

import secrets

from vampir_common.contracts.base import Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.run.scores import Note
from vampir_common.digests import digest
from vampir_common.ports.store import Store
from vampir_common.shell.clock import now
from vampir_common.shell.run_notes import entry_of
from vampir_common.shell.run_store import PLAYER_ACCOUNTS, PLAYER_SECRETS
from vampir_common.shell.transactions import Transaction
from vampir_gateway.refusing import Refuse
from vampir_gateway.token_store import TokenRecord, TokenStore
from vampir_gateway.tokens import new_token

PLAYER_COOKIE = "vampir_player"
LINK_LIFE: Millis = 10 * 60_000

_BY_SECRET, _BY_ACCOUNT, _ACCOUNTS = NAMESPACES = (PLAYER_SECRETS, "account_players", PLAYER_ACCOUNTS)


class DeviceLink(TokenRecord):
    player: str


class Players:
    def __init__(self, store: Store) -> None:
        self._store, self._links = store, TokenStore(store, "device_links", DeviceLink)

    async def find(self, account: str | None, secret: str | None) -> str | None:
        """An account that is no player yet takes over the browser's. From then on no secret stands for it."""
        if account and (own := await self._store.get((_BY_ACCOUNT, account))):
            return own
        browsers = await self._store.get((_BY_SECRET, digest(secret))) if secret else None
        if browsers and account:
            return await self.give(account, browsers)
        return browsers if browsers and not await self._store.get((_ACCOUNTS, browsers)) else None

    async def give(self, account: str, player: str) -> str | None:
        """Returns the account's player, which may be another or none."""
        claims = {(_BY_ACCOUNT, account): player, (_ACCOUNTS, player): account}
        await self._store.put({**claims, **entry_of(Note(player=player))}, only_if=dict.fromkeys(claims))
        return await self._store.get((_BY_ACCOUNT, account))

    async def new_secret(self, player: str) -> str:
        secret = new_token()
        await self._store.put({(_BY_SECRET, digest(secret)): player})
        return secret

    async def link(self, player: str) -> str:
        return await self._links.issue(DeviceLink(account=None, player=player, expires=now() + LINK_LIFE))

    async def follow_link(self, token: str) -> str:
        """Uses it up, and returns a secret of the new device's own."""
        found, secret = await self._links.find(digest(token)), new_token()
        if found:
            use = found.becomes(None)
            values = {**use.values, (_BY_SECRET, digest(secret)): found.record.player}
            if await self._store.put(values, only_if={**use.only_if, (_ACCOUNTS, found.record.player): None}):
                return secret
        raise Refuse(Refusal.BAD_DEVICE_LINK)


def new_player() -> str:
    return secrets.token_hex(12)


async def part_from(tx: Transaction, account: str) -> str | None:
    """Returns the player that the account was. It stays claimed until its secrets are erased."""
    player = await tx.get((_BY_ACCOUNT, account))
    tx.put((_BY_ACCOUNT, account), None)
    return player
