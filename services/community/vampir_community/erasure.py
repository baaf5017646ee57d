"""Erases what a deleted account leaves behind. The gateway notes it in the write that deletes the account."""

from collections.abc import Sequence

from vampir_common.contracts.run.bus import Replaced, inbox_of
from vampir_common.contracts.shows import NEWEST_SHOW, SHOWS
from vampir_common.shell.media_store import MediaStore
from vampir_common.shell.members import ERASURES
from vampir_common.shell.run_store import RunStore
from vampir_community.backlog import work_off
from vampir_community.handlers import Community, Eraser


async def keep_erasing(community: Community, erasers: Sequence[Eraser]) -> None:
    async def erase(account: str, player: str) -> None:
        # The runs first, since one that went on could earn what the others have just erased.
        for eraser in (_erase_games, _erase_shows, _erase_media, *erasers):
            await eraser(community, account, player or None)

    await work_off(community.ports.store, ERASURES, erase)


async def _erase_games(community: Community, account: str, player: str | None) -> None:
    store = community.ports.store
    for game in community.games.all:
        await game.erase_account(store, account, player)
    if player:
        for run in await RunStore(store).erase_player(player, community.games.ticking):
            community.ports.broker.publish(inbox_of(run), Replaced(run=run))


async def _erase_media(community: Community, account: str, _player: str | None) -> None:
    await MediaStore(community.ports).erase_account(account)


async def _erase_shows(community: Community, account: str, _player: str | None) -> None:
    store = community.ports.store
    shows = [(SHOWS + account, name) for name in await store.get_all(SHOWS + account)]
    await store.put(dict.fromkeys([*shows, (NEWEST_SHOW, account)]))
