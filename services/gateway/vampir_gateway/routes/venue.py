"""The venue check: which of the machine's addresses guests get, and whether a phone reaches it."""

from fastapi import APIRouter

from vampir_common.contracts.base import Id
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.venue import NetworkChoice, PhoneCheck, PhoneReport, Venue
from vampir_common.ports.store import Store
from vampir_common.shell.clock import now
from vampir_gateway import address
from vampir_gateway.callers import Moderator
from vampir_gateway.context import CurrentGateway
from vampir_gateway.refusing import Refuse
from vampir_gateway.tokens import new_token

CHECKS, MOST_CHECKS = "venue:checks", 50

routes = APIRouter(prefix="/venue")


@routes.get("")
async def venue(gateway: CurrentGateway, _host: Moderator) -> Venue:
    ours = gateway.address
    await ours.recall(gateway.ports.store)
    networks = [] if ours.fixed_by else address.networks(address.interfaces())
    return Venue(address=ours.url(), fixed_by=ours.fixed_by, networks=networks, chosen=ours.chosen)


@routes.put("/address")
async def choose_address(form: NetworkChoice, gateway: CurrentGateway, host: Moderator) -> Venue:
    offered = [network.ip for network in (await venue(gateway, host)).networks]
    if form.ip is not None and form.ip not in offered:
        raise Refuse(Refusal.BAD_TARGET)
    await gateway.address.choose(gateway.ports.store, form.ip)
    return await venue(gateway, host)


@routes.post("/checks")
async def ask_for_a_phone(gateway: CurrentGateway, _host: Moderator) -> PhoneCheck:
    store, check = gateway.ports.store, PhoneCheck(id=new_token(), asked_at=now())
    earlier = map(PhoneCheck.model_validate_json, (await store.get_all(CHECKS)).values())
    stale = sorted(earlier, key=lambda one: -one.asked_at)[MOST_CHECKS - 1 :]
    await store.put({(CHECKS, one.id): None for one in stale} | {(CHECKS, check.id): check.model_dump_json()})
    return check


@routes.get("/checks/{check}")
async def phone_check(check: Id, gateway: CurrentGateway, _host: Moderator) -> PhoneCheck:
    return await _stored(gateway.ports.store, check)


@routes.put("/checks/{check}")
async def report(check: Id, form: PhoneReport, gateway: CurrentGateway) -> None:
    """From the phone that scanned it, which needs no account."""
    reported = (await _stored(gateway.ports.store, check)).model_copy(update={"report": form})
    await gateway.ports.store.put({(CHECKS, check): reported.model_dump_json()})


async def _stored(store: Store, check: Id) -> PhoneCheck:
    stored = await store.get((CHECKS, check))
    if stored is None:
        raise Refuse(Refusal.BAD_INVITATION)
    return PhoneCheck.model_validate_json(stored)
