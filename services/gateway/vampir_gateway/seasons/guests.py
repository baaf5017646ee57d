"""Which guest of a room is which account. It is in no journal and no view, and goes with either of them."""

from collections.abc import Iterable

from vampir_common.contracts.base import MemberId, RoomId
from vampir_common.ports.store import Key, Store
from vampir_common.shell.members import member_in
from vampir_common.shell.transactions import Transaction
from vampir_gateway.seasons.ledger import Accounts


def of_room(room: RoomId) -> str:
    """Holds each member's account."""
    return f"seasons:guests:{room}"


def of_account(account: str) -> str:
    """Holds the account's member in each room."""
    return f"seasons:visits:{account}"


async def link(tx: Transaction, room: RoomId, member: MemberId, account: str) -> bool:
    """An account is one guest of an evening, the first, though its phone be passed round."""
    await member_in(tx, account)
    if linked := await tx.get((of_account(account), room)):
        return linked == member
    if await tx.get((of_room(room), member)):
        return False
    tx.put((of_room(room), member), account)
    tx.put((of_account(account), room), member)
    return True


async def unlink(tx: Transaction, room: RoomId, account: str) -> MemberId | None:
    if member := await tx.get((of_account(account), room)):
        tx.replace(_keys(room, member, account), {})
    return member


async def forget_room(tx: Transaction, room: RoomId) -> None:
    for member, account in (await tx.store.get_all(of_room(room))).items():
        tx.replace(_keys(room, member, account), {})


async def accounts_in(store: Store, rooms: Iterable[RoomId]) -> Accounts:
    return {room: await store.get_all(of_room(room)) for room in rooms}


def _keys(room: RoomId, member: MemberId, account: str) -> list[Key]:
    return [(of_room(room), member), (of_account(account), room)]
