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
from vampir_common.shell.clock import now
from vampir_gateway.accounts import Account
from vampir_gateway.context import Gateway
from vampir_gateway.passes import Found, Pass, Passes, Swap
from vampir_gateway.refusing import Refuse
from vampir_gateway.tokens import digest

SHELF = "crew_invitations"
LIFE: Millis = 600_000


class CrewPass(Pass):
    room: RoomId
    duty: InvitedDuty
    taker: str | None = None
    enlisted: bool = False


class Recruiting:
    def __init__(self, here: Gateway) -> None:
        self._address, self._accounts, self._directory = here.address, here.accounts, here.directory
        self._store = here.ports.store
        self._passes = Passes(self._store, SHELF, CrewPass)

    async def invite(self, room: RoomId, inviter: Account, duty: InvitedDuty) -> CrewInvitation:
        await self._directory.by_id(room)
        if not _covers(await self._directory.duty(room, inviter.id), "cohost"):
            raise Refuse(Refusal.NOT_ALLOWED)
        token = await self._passes.issue(CrewPass(**dict(inviter.gives_pass(LIFE)), room=room, duty=duty))
        # In the fragment, which no server or proxy logs.
        return CrewInvitation(id=digest(token), url=f"{self._address.url()}/host#crew={token}")

    async def progress(self, invitation: str, inviter: Account) -> CrewProgress:
        ticket = await self._given_by(inviter, invitation)
        taker = await self._accounts.by_id(ticket.taker)
        return CrewProgress(
            expires=ticket.expires, taker=taker.name if taker else None, enlisted=ticket.enlisted
        )

    async def withdraw(self, invitation: str, inviter: Account) -> None:
        await self._given_by(inviter, invitation)
        await self._passes.drop(invitation)

    async def offer(self, token: str, holder: Account | None) -> CrewOffer:
        return (await self._open_to(holder, token))[1]

    async def register(self, form: Registration) -> Account:
        found, _ = await self._open_to(None, form.invitation)
        return await self._accounts.create(form, "crew", found.ticket.account, lambda new: _claim(found, new))

    async def take_up(self, token: str, holder: Account) -> CrewOffer:
        found, offer = await self._open_to(holder, token)
        ticket = found.ticket
        if ticket.taker is None:
            if offer.held:
                return offer  # A host who tries their own QR code must not use it up.
            claim = _claim(found, holder)
            await self._store.put(claim.values, claim.only_if)
            return await self.take_up(token, holder)  # Which refuses whoever lost the race.
        if not offer.held:
            await self._enlist(ticket, holder)
        used = found.becomes(ticket.model_copy(update={"enlisted": True}))
        await self._store.put(used.values, used.only_if)
        return offer.model_copy(update={"held": offer.held or ticket.duty})

    async def _enlist(self, ticket: CrewPass, holder: Account) -> None:
        """In the inviter's name, so that the room itself judges whether they still may."""
        command = Enlist(host=senders.host(holder.id), name=holder.name, duty=ticket.duty)
        try:
            await self._directory.order(ticket.room, ticket.account or "", command)
        except Refuse as refuse:
            if refuse.refusal is Refusal.NOT_ALLOWED:
                raise Refuse(Refusal.BAD_INVITATION) from None
            raise
        await self._directory.catch_up(ticket.room, holder.id, lambda _, duty: _covers(duty, ticket.duty))

    async def _open_to(self, holder: Account | None, token: str) -> tuple[Found[CrewPass], CrewOffer]:
        found = await self._passes.find(digest(token))
        if found is None or found.ticket.taker not in (None, holder and holder.id):
            raise Refuse(Refusal.BAD_INVITATION)
        ticket = found.ticket
        inviter = await self._accounts.behind(ticket)
        if inviter is None or not _covers(await self._directory.duty(ticket.room, inviter.id), "cohost"):
            raise Refuse(Refusal.BAD_INVITATION)
        duty = await self._directory.duty(ticket.room, holder.id) if holder else None
        held = duty if _covers(duty, ticket.duty) else None
        if ticket.enlisted and not held:
            raise Refuse(Refusal.BAD_INVITATION)
        code = (await self._directory.by_id(ticket.room)).code
        return found, CrewOffer(code=code, inviter=inviter.name, duty=ticket.duty, held=held)

    async def _given_by(self, inviter: Account, invitation: str) -> CrewPass:
        found = await self._passes.find(invitation)
        if found is None or found.ticket.account != inviter.id:
            raise Refuse(Refusal.BAD_INVITATION)
        return found.ticket


def _claim(found: Found[CrewPass], taker: Account) -> Swap:
    return found.becomes(found.ticket.model_copy(update={"taker": taker.id, "expires": now() + LIFE}))


def _covers(held: Duty | None, duty: InvitedDuty) -> bool:
    return held in ("owner", "cohost", duty)
