"""The venue check: which of the machine's addresses guests get, and whether a phone reaches it."""

from fastapi import APIRouter

from vampir_common.contracts.base import Id
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.venue import NetworkChoice, PhoneCheck, PhoneReport, Venue
from vampir_common.ports.store import Store
from vampir_common.shell.clock import now
from vampir_gateway import address
from vampir_gateway.callers import Moderator
from vampir_gateway.context import Here
from vampir_gateway.refusing import Refuse
from vampir_gateway.tokens import new_token

CHECKS, MOST_CHECKS = "venue:checks", 50

routes = APIRouter(prefix="/venue")


@routes.get("")
async def venue(here: Here, _host: Moderator) -> Venue:
    ours = here.address
    await ours.recall(here.ports.store)
    networks = [] if ours.fixed_by else address.networks(address.interfaces())
    return Venue(address=ours.url(), fixed_by=ours.fixed_by, networks=networks, chosen=ours.chosen)


@routes.put("/address")
async def choose_address(form: NetworkChoice, here: Here, host: Moderator) -> Venue:
    offered = [network.ip for network in (await venue(here, host)).networks]
    if form.ip is not None and form.ip not in offered:
        raise Refuse(Refusal.BAD_TARGET)
    await here.address.choose(here.ports.store, form.ip)
    return await venue(here, host)


@routes.post("/checks")
async def ask_for_a_phone(here: Here, _host: Moderator) -> PhoneCheck:
    store, check = here.ports.store, PhoneCheck(id=new_token(), asked_at=now())
    earlier = map(PhoneCheck.model_validate_json, (await store.shelf(CHECKS)).values())
    stale = sorted(earlier, key=lambda one: -one.asked_at)[MOST_CHECKS - 1 :]
    await store.put({(CHECKS, one.id): None for one in stale} | {(CHECKS, check.id): check.model_dump_json()})
    return check


@routes.get("/checks/{check}")
async def phone_check(check: Id, here: Here, _host: Moderator) -> PhoneCheck:
    return await _stored(here.ports.store, check)


@routes.put("/checks/{check}")
async def report(check: Id, form: PhoneReport, here: Here) -> None:
    """From the phone that scanned it, which needs no account."""
    reported = (await _stored(here.ports.store, check)).model_copy(update={"report": form})
    await here.ports.store.put({(CHECKS, check): reported.model_dump_json()})


async def _stored(store: Store, check: Id) -> PhoneCheck:
    stored = await store.get((CHECKS, check))
    if stored is None:
        raise Refuse(Refusal.BAD_INVITATION)
    return PhoneCheck.model_validate_json(stored)
