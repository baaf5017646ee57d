"""What members ask of an admin: a tier, or a supporter's reward for an order."""

import secrets
from typing import Any, get_args

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site import requests
from vampir_common.contracts.site.admin import OrderList, OrderRow, RequestList, RequestRow
from vampir_common.contracts.site.http import MyApplications, SupporterOrder, Switches, TierRequest
from vampir_common.contracts.site.terms import SUPPORTER_TOKENS, ApplicationKind, MemberTier, reaches
from vampir_common.digests import digest
from vampir_common.errors import Refuse
from vampir_common.ports.indexes import INDEX, sortable
from vampir_common.ports.store import Key
from vampir_common.shell.clock import wall
from vampir_common.shell.members import SWITCHES, amend_member, member_in
from vampir_common.shell.transactions import Transaction, transact
from vampir_community import allowance, wallet
from vampir_community.handlers import Community, Handlers
from vampir_community.lists import batches, page_of
from vampir_community.tiers import set_tier

PAGE = 50
_BY_ACCOUNT = f"{INDEX}site:applications"
_REWARDED = "site:rewarded_orders"
"""By the digest of an order's number. It outlasts the account, or the order could be rewarded again."""

handlers = Handlers()


class _Request(TierRequest):
    account: str


class _Order(SupporterOrder):
    account: str


_Stored = _Request | _Order


def index_of(kind: ApplicationKind, *, resolved: bool) -> str:
    return f"{INDEX}site:{kind}s:{'resolved' if resolved else 'pending'}"


def _latest_key(kind: ApplicationKind, account: str) -> Key:
    return f"site:latest_{kind}s", account


def _values(one: _Stored) -> dict[Key, str]:
    kind: ApplicationKind = "order" if isinstance(one, _Order) else "request"
    listed = index_of(kind, resolved=one.state != "pending")
    return {
        (f"site:{kind}s", one.id): one.model_dump_json(),
        (listed, sortable(one.resolved_at or one.made_at) + one.id): one.id,
        (_BY_ACCOUNT, f"{one.account}:{one.id}"): kind,
    }


def _replace(tx: Transaction, old: _Stored | None, new: _Stored | None) -> None:
    tx.replace(_values(old) if old else {}, _values(new) if new else {})


async def _read(tx: Transaction, kind: str, application: str) -> _Stored | None:
    key = f"site:{kind}s", application
    return await tx.read(key, _Order) if kind == "order" else await tx.read(key, _Request)


async def _latest_request(tx: Transaction, account: str) -> _Request | None:
    return await tx.read(("site:requests", await tx.get(_latest_key("request", account)) or ""), _Request)


async def _latest_order(tx: Transaction, account: str) -> _Order | None:
    return await tx.read(("site:orders", await tx.get(_latest_key("order", account)) or ""), _Order)


def _shown(one: _Stored) -> dict[str, Any]:
    return one.model_dump(exclude={"account"})


async def _apply(
    tx: Transaction, kind: ApplicationKind, account: str, latest: _Stored | None, form: dict[str, Any]
) -> dict[str, Any]:
    if latest and latest.state == "pending":
        if not form.items() <= _shown(latest).items():
            raise Refuse(Refusal.STILL_PENDING)
        return _shown(latest)
    await allowance.spend(tx, account)
    fields = {"id": secrets.token_hex(8), "made_at": wall(), "state": "pending", "resolved_at": None}
    new = (_Order if kind == "order" else _Request).model_validate({**fields, **form, "account": account})
    _replace(tx, None, new)
    tx.put(_latest_key(kind, account), new.id)
    return _shown(new)


def _resolve(tx: Transaction, one: _Stored, *, granted: bool) -> None:
    state = "granted" if granted else "dismissed"
    _replace(tx, one, one.model_copy(update={"state": state, "resolved_at": wall()}))


async def give_tier(tx: Transaction, account: str, tier: MemberTier) -> None:
    """Also answers a request that waits for no more than that."""
    await set_tier(tx, account, tier)
    asked = await _latest_request(tx, account)
    if asked and asked.state == "pending" and reaches(tier, asked.tier):
        _resolve(tx, asked, granted=True)


async def _check_order(tx: Transaction, account: str, number: str) -> Key:
    """Returns the key that marks it as rewarded. Case and punctuation make no other order of it."""
    key = _REWARDED, digest("".join(filter(str.isalnum, number.upper())))
    if not (await tx.read(SWITCHES, Switches) or Switches()).product_url:
        raise Refuse(Refusal.NO_PRODUCT)
    if (await member_in(tx, account)).supporter:
        raise Refuse(Refusal.ALREADY_SUPPORTER)
    if await tx.get(key):
        raise Refuse(Refusal.ORDER_USED)
    return key


@handlers.change
async def ask_for_tier(_community: Community, tx: Transaction, request: requests.AskForTier) -> TierRequest:
    if reaches((await member_in(tx, request.account)).tier, request.form.tier):
        raise Refuse(Refusal.TIER_HELD)
    latest = await _latest_request(tx, request.account)
    return TierRequest(**await _apply(tx, "request", request.account, latest, dict(request.form)))


@handlers.change
async def report_order(
    _community: Community, tx: Transaction, request: requests.ReportOrder
) -> SupporterOrder:
    # Several may report one number, or whoever guessed it first would shut its buyer out.
    await _check_order(tx, request.account, request.form.number)
    latest = await _latest_order(tx, request.account)
    return SupporterOrder(**await _apply(tx, "order", request.account, latest, dict(request.form)))


@handlers.change
async def read_mine(
    _community: Community, tx: Transaction, request: requests.ReadApplications
) -> MyApplications:
    asked, order = await _latest_request(tx, request.account), await _latest_order(tx, request.account)
    return MyApplications.model_validate(
        {"request": asked and _shown(asked), "order": order and _shown(order)}
    )


@handlers.change
async def decide(_community: Community, tx: Transaction, request: requests.Decide) -> None:
    one = await _read(tx, request.kind, request.application)
    if one is None:
        raise Refuse(Refusal.NO_SUCH_APPLICATION)
    if one.state != "pending":
        if request.grant != (one.state == "granted"):
            raise Refuse(Refusal.ALREADY_RESOLVED)
        return
    held = (await member_in(tx, one.account)).tier
    _resolve(tx, one, granted=request.grant)
    if not request.grant:
        return
    if isinstance(one, _Order):
        tx.put(await _check_order(tx, one.account, one.number), str(wall()))
        await amend_member(tx, one.account, supporter=True)
        await wallet.credit(tx, one.account, f"order:{one.id}", SUPPORTER_TOKENS)
    tier = one.tier if isinstance(one, _Request) else "master"
    if not reaches(held, tier):
        await give_tier(tx, one.account, tier)


async def _rows(
    community: Community, kind: ApplicationKind, request: requests.ListRequests | requests.ListOrders
) -> tuple[list[dict[str, Any]], str | None]:
    store, index = community.ports.store, index_of(kind, resolved=request.resolved)
    ids, after = await page_of(store, index, PAGE, request.after, descending=request.resolved)
    stored = await store.get_many([(f"site:{kind}s", one) for one in ids])
    found: list[_Stored] = [
        (_Order if kind == "order" else _Request).model_validate_json(one) for one in stored if one
    ]
    people = await community.members.people(one.account for one in found)
    return [{**_shown(one), "person": people[one.account]} for one in found if one.account in people], after


@handlers.answer
async def list_requests(community: Community, request: requests.ListRequests) -> RequestList:
    rows, after = await _rows(community, "request", request)
    return RequestList(requests=[RequestRow(**row) for row in rows], next=after)


@handlers.answer
async def list_orders(community: Community, request: requests.ListOrders) -> OrderList:
    rows, after = await _rows(community, "order", request)
    return OrderList(orders=[OrderRow(**row) for row in rows], next=after)


@handlers.erase
async def erase_applications(community: Community, account: str, _player: str | None) -> None:
    store = community.ports.store

    async def erase(tx: Transaction) -> None:
        async for entries in batches(store, _BY_ACCOUNT, f"{account}:"):
            for name, kind in entries.items():
                _replace(tx, await _read(tx, kind, name.partition(":")[2]), None)
                tx.put((_BY_ACCOUNT, name), None)
        for kind in get_args(ApplicationKind):
            tx.put(_latest_key(kind, account), None)

    await transact(store, erase)
