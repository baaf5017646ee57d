"""Invitations to a room's crew.

Taking one up has two steps, since the store and the journal cannot be written together. It is first claimed
for one account, and then that account is enlisted. After an outage between them, only the claimant can go on.
"""

from vampir_common.contracts.accounts import CrewInvitation, CrewOffer, CrewProgress, Registration
from vampir_common.contracts.base import Millis, RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.commands import Enlist
from vampir_common.contracts.room.terms import Duty, InvitedDuty
from vampir_common.digests import digest
from vampir_common.shell.clock import now
from vampir_gateway.accounts import Account
from vampir_gateway.context import Gateway
from vampir_gateway.refusing import Refuse
from vampir_gateway.token_store import Found, Swap, TokenRecord, TokenStore

NAMESPACE = "crew_invitations"
LIFE: Millis = 600_000


class CrewToken(TokenRecord):
    room: RoomId
    duty: InvitedDuty
    taker: str | None = None
    enlisted: bool = False


class CrewInvitations:
    def __init__(self, gateway: Gateway) -> None:
        self._address, self._accounts, self._directory = gateway.address, gateway.accounts, gateway.directory
        self._store = gateway.ports.store
        self._tokens = TokenStore(self._store, NAMESPACE, CrewToken)

    async def invite(self, room: RoomId, inviter: Account, duty: InvitedDuty) -> CrewInvitation:
        await self._directory.by_id(room)
        if not _covers(await self._directory.duty(room, inviter.id), "cohost"):
            raise Refuse(Refusal.NOT_ALLOWED)
        token = await self._tokens.issue(CrewToken(**dict(inviter.token_record(LIFE)), room=room, duty=duty))
        # In the fragment, which no server or proxy logs.
        return CrewInvitation(id=digest(token), url=f"{self._address.url()}/host#crew={token}")

    async def progress(self, invitation: str, inviter: Account) -> CrewProgress:
        record = await self._given_by(inviter, invitation)
        taker = await self._accounts.by_id(record.taker)
        return CrewProgress(
            expires=record.expires, taker=taker.name if taker else None, enlisted=record.enlisted
        )

    async def withdraw(self, invitation: str, inviter: Account) -> None:
        await self._given_by(inviter, invitation)
        await self._tokens.drop(invitation)

    async def offer(self, token: str, holder: Account | None) -> CrewOffer:
        return (await self._open_to(holder, token))[1]

    async def register(self, form: Registration) -> Account:
        found, _ = await self._open_to(None, form.invitation)
        return await self._accounts.create(form, "crew", found.record.account, lambda new: _claim(found, new))

    async def take_up(self, token: str, holder: Account) -> CrewOffer:
        found, offer = await self._open_to(holder, token)
        record = found.record
        if record.taker is None:
            if offer.held:
                return offer  # A host who tries their own QR code must not use it up.
            claim = _claim(found, holder)
            await self._store.put(claim.values, claim.only_if)
            return await self.take_up(token, holder)  # Which refuses whoever lost the race.
        await self._accounts.amend(holder.id, Account.as_crew)
        if not offer.held:
            await self._enlist(record, holder)
        used = found.becomes(record.model_copy(update={"enlisted": True}))
        await self._store.put(used.values, used.only_if)
        return offer.model_copy(update={"held": offer.held or record.duty})

    async def _enlist(self, record: CrewToken, holder: Account) -> None:
        """In the inviter's name, so that the room itself judges whether they still may."""
        command = Enlist(host=senders.host(holder.id), name=holder.name, duty=record.duty)
        try:
            await self._directory.send_command(record.room, record.account or "", command)
        except Refuse as refuse:
            if refuse.refusal is Refusal.NOT_ALLOWED:
                raise Refuse(Refusal.BAD_INVITATION) from None
            raise
        await self._directory.catch_up(record.room, holder.id, lambda _, duty: _covers(duty, record.duty))

    async def _open_to(self, holder: Account | None, token: str) -> tuple[Found[CrewToken], CrewOffer]:
        found = await self._tokens.find(digest(token))
        if found is None or found.record.taker not in (None, holder and holder.id):
            raise Refuse(Refusal.BAD_INVITATION)
        record = found.record
        inviter = await self._accounts.behind(record)
        if inviter is None or inviter.role == "player":
            raise Refuse(Refusal.BAD_INVITATION)
        if not _covers(await self._directory.duty(record.room, inviter.id), "cohost"):
            raise Refuse(Refusal.BAD_INVITATION)
        duty = await self._directory.duty(record.room, holder.id) if holder else None
        held = duty if _covers(duty, record.duty) else None
        if record.enlisted and not held:
            raise Refuse(Refusal.BAD_INVITATION)
        code = (await self._directory.by_id(record.room)).code
        return found, CrewOffer(code=code, inviter=inviter.name, duty=record.duty, held=held)

    async def _given_by(self, inviter: Account, invitation: str) -> CrewToken:
        found = await self._tokens.find(invitation)
        if found is None or found.record.account != inviter.id:
            raise Refuse(Refusal.BAD_INVITATION)
        return found.record


def _claim(found: Found[CrewToken], taker: Account) -> Swap:
    return found.becomes(found.record.model_copy(update={"taker": taker.id, "expires": now() + LIFE}))


def _covers(held: Duty | None, duty: InvitedDuty) -> bool:
    return held in ("owner", "cohost", duty)
