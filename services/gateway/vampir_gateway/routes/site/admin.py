"""The site's switches and lists, for admins."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Query

from vampir_common.contracts.base import Id
from vampir_common.contracts.http import Short
from vampir_common.contracts.site import admin, requests
from vampir_common.contracts.site.http import Switches
from vampir_common.contracts.site.terms import AdSlot, Cursor
from vampir_gateway.accounts import Account
from vampir_gateway.callers import ADMIN, PUBLIC
from vampir_gateway.context import CurrentGateway, Gateway
from vampir_gateway.routes.site.members import membership

routes = APIRouter(prefix="/site/admin", dependencies=[ADMIN])


@routes.get("/switches")
async def switches(gateway: CurrentGateway) -> Switches:
    return await gateway.members.switches()


@routes.put("/switches")
async def set_switches(form: Switches, gateway: CurrentGateway) -> Switches:
    await gateway.ask(requests.SetSwitches(switches=form))
    return form


@routes.get("/summary")
async def summary(gateway: CurrentGateway) -> admin.SiteSummary:
    accounts = gateway.accounts
    return await gateway.ask(requests.Summarise(users=await accounts.count(), admins=await accounts.admins()))


@routes.get("/users")
async def list_users(
    gateway: CurrentGateway,
    q: Short = "",
    after: Id | None = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> admin.UserList:
    accounts = gateway.accounts
    last = await accounts.required(after) if after else None
    found = await (
        accounts.alphabetical(limit + 1, q, last) if q.strip() else accounts.newest_first(limit + 1, last)
    )
    return admin.UserList(
        users=await _rows(gateway, found[:limit]),
        total=await accounts.count(q),
        next=found[limit - 1].id if len(found) > limit else None,
    )


@routes.patch("/users/{account}", dependencies=[PUBLIC])
async def change_member(account: Id, change: admin.MemberChange, gateway: CurrentGateway) -> admin.UserRow:
    await gateway.ask(requests.ChangeMember(account=account, change=change))
    return (await _rows(gateway, [await gateway.accounts.required(account)]))[0]


@routes.put("/users/{account}/admin")
async def choose_admin(account: Id, form: admin.AdminChoice, gateway: CurrentGateway) -> admin.UserRow:
    changed = await gateway.accounts.amend(account, lambda old: old.as_admin(form.admin))
    return (await _rows(gateway, [changed]))[0]


@routes.get("/requests", dependencies=[PUBLIC])
async def list_requests(
    gateway: CurrentGateway, resolved: bool = False, after: Cursor | None = None
) -> admin.RequestList:
    return await gateway.ask(requests.ListRequests(resolved=resolved, after=after))


@routes.put("/requests/{request}", dependencies=[PUBLIC])
async def answer_request(request: Id, form: admin.Decision, gateway: CurrentGateway) -> None:
    await gateway.ask(requests.Decide(kind="request", application=request, grant=form.grant))


@routes.get("/orders", dependencies=[PUBLIC])
async def list_orders(
    gateway: CurrentGateway, resolved: bool = False, after: Cursor | None = None
) -> admin.OrderList:
    return await gateway.ask(requests.ListOrders(resolved=resolved, after=after))


@routes.put("/orders/{order}", dependencies=[PUBLIC])
async def answer_order(order: Id, form: admin.Decision, gateway: CurrentGateway) -> None:
    await gateway.ask(requests.Decide(kind="order", application=order, grant=form.grant))


@routes.get("/reports", dependencies=[PUBLIC])
async def list_reports(gateway: CurrentGateway, after: Cursor | None = None) -> admin.ReportList:
    return await gateway.ask(requests.ListReports(after=after))


@routes.delete("/reports/{post}", dependencies=[PUBLIC])
async def close_report(post: Id, gateway: CurrentGateway) -> None:
    await gateway.ask(requests.CloseReport(post=post))


@routes.get("/ads", dependencies=[PUBLIC])
async def list_ads(gateway: CurrentGateway) -> admin.AdList:
    return await gateway.members.ads()


@routes.put("/ads/{slot}", dependencies=[PUBLIC])
async def set_ad(slot: AdSlot, form: admin.NewAd, gateway: CurrentGateway) -> admin.AdList:
    return await gateway.ask(requests.SetAd(slot=slot, ad=form))


@routes.delete("/ads/{slot}", dependencies=[PUBLIC])
async def clear_ad(slot: AdSlot, gateway: CurrentGateway) -> admin.AdList:
    return await gateway.ask(requests.SetAd(slot=slot, ad=None))


async def _rows(gateway: Gateway, accounts: Sequence[Account]) -> list[admin.UserRow]:
    public = (await gateway.members.switches()).public
    members = await gateway.members.of_each([account.id for account in accounts])
    found = await gateway.accounts.by_ids({one.invited_by for one in accounts if one.invited_by})
    inviters = {one.id: one.name for one in found}
    return [
        admin.UserRow(
            **dict(membership(gateway, account, member, public=public)),
            disabled=account.disabled,
            invited_by=inviters.get(account.invited_by or ""),
            signed_in_at=account.signed_in_at,
            tier_since=member.tier_since if public else None,
            posts=member.posts if public else 0,
        )
        for account, member in zip(accounts, members, strict=True)
    ]
