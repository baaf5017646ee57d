"""Inviting co-hosts and floor helpers to a room. An invitation's secret travels only in bodies."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from vampir_common.contracts.accounts import (
    CrewInvitation,
    CrewOffer,
    CrewProgress,
    CrewSecret,
    CrewWanted,
    Host,
    Registration,
)
from vampir_common.contracts.base import Id, RoomId
from vampir_gateway.callers import Anyone, SignedIn, Staff
from vampir_gateway.context import CurrentGateway
from vampir_gateway.crew_invitations import CrewInvitations
from vampir_gateway.routes.hosts import welcome

routes = APIRouter()


async def _invitations(gateway: CurrentGateway) -> CrewInvitations:
    return CrewInvitations(gateway)


Crew = Annotated[CrewInvitations, Depends(_invitations)]


@routes.post("/rooms/{room}/invitations")
async def invite_crew(room: RoomId, form: CrewWanted, crew: Crew, account: Staff) -> CrewInvitation:
    return await crew.invite(room, account, form.duty)


@routes.get("/crew/invitations/{invitation}")
async def follow_invitation(invitation: Id, crew: Crew, account: Staff) -> CrewProgress:
    return await crew.progress(invitation, account)


@routes.delete("/crew/invitations/{invitation}")
async def withdraw_invitation(invitation: Id, crew: Crew, account: Staff) -> None:
    await crew.withdraw(invitation, account)


@routes.post("/crew/offer")
async def read_offer(form: CrewSecret, crew: Crew, account: Anyone) -> CrewOffer:
    return await crew.offer(form.invitation, account)


@routes.post("/crew/accounts")
async def register_crew(
    form: Registration, request: Request, response: Response, gateway: CurrentGateway, crew: Crew
) -> Host:
    return await welcome(await crew.register(form), request, response, gateway)


@routes.post("/crew")
async def join_crew(form: CrewSecret, crew: Crew, account: SignedIn) -> CrewOffer:
    return await crew.take_up(form.invitation, account)
