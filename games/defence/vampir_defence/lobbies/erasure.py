"""Takes a deleted account's player out of every lobby. A match goes on with their seat empty."""

from functools import partial

from vampir_common.ports.store import Store
from vampir_common.shell.transactions import Transaction, transact
from vampir_defence.contracts.lobbies import Lobby
from vampir_defence.lobbies.store import LOBBIES, OF_PLAYER

NAMELESS = "?"


async def erase_player(store: Store, player: str) -> None:
    async def erase(code: str, tx: Transaction) -> None:
        if lobby := await tx.read((LOBBIES, code), Lobby):
            lobby.seats = [seat for seat in lobby.seats if seat.player != player]
            lobby.removed = [one for one in lobby.removed if one != player]
            if lobby.match and player in lobby.match.players:
                seat = lobby.match.players.index(player)
                lobby.match.players[seat], lobby.match.names[seat] = "", NAMELESS
            lobby.revision += 1
            tx.put((LOBBIES, code), lobby)

    async for batch in store.scan(LOBBIES):
        for code in (code for code, stored in batch.items() if player in stored):
            await transact(store, partial(erase, code))
    await store.put({(OF_PLAYER, player): None})
