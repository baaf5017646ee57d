"""The bodies of the site's HTTP API for admins, under /api/site/admin. Lists take `after=<next>`."""

from typing import Annotated

from pydantic import StringConstraints

from vampir_common.contracts.base import Frozen, Millis
from vampir_common.contracts.site.forum import ForumPost
from vampir_common.contracts.site.http import Ad, Membership, Person, SupporterOrder, TierRequest
from vampir_common.contracts.site.terms import LARGEST_AD_BYTES, MemberTier, Title, WebAddress


class SiteSummary(Frozen):
    """GET /summary"""

    users: int
    masters: int
    """With the Kings."""
    kings: int
    admins: int
    topics: int
    posts: int
    requests: int
    """Those that wait for an answer, as with orders and reports."""
    orders: int
    reports: int


class UserRow(Membership):
    disabled: bool
    invited_by: str | None
    """A name."""
    tier_since: Millis | None
    signed_in_at: Millis | None
    posts: int


class UserList(Frozen):
    """GET /users?q= lists the newest first, or by name those whose names begin with `q`."""

    users: list[UserRow]
    total: int
    next: str | None


class MemberChange(Frozen):
    """PATCH /users/{account} answers `UserRow`. What is left out stays."""

    tier: MemberTier | None = None
    muted: bool | None = None


class AdminChoice(Frozen):
    """PUT /users/{account}/admin answers `UserRow`. An account that loses it is what it was before."""

    admin: bool


class RequestRow(TierRequest):
    person: Person


class RequestList(Frozen):
    """GET /requests lists the pending, oldest first, and with `resolved=true` the others, newest first."""

    requests: list[RequestRow]
    next: str | None


class OrderRow(SupporterOrder):
    person: Person


class OrderList(Frozen):
    """GET /orders, as for requests."""

    orders: list[OrderRow]
    next: str | None


class Decision(Frozen):
    """PUT /requests/{request} and PUT /orders/{order}"""

    grant: bool


class Complaint(Frozen):
    by: Person
    reason: str
    made_at: Millis


class ReportRow(Frozen):
    post: ForumPost
    title: str
    count: int
    complaints: list[Complaint]
    """Ten at most."""


class ReportList(Frozen):
    """GET /reports, oldest first. Removing the post closes one, and so does DELETE /reports/{post}."""

    reports: list[ReportRow]
    next: str | None


class NewAd(Frozen):
    """PUT /ads/{slot} answers `AdList`, and so does DELETE."""

    picture: Annotated[str, StringConstraints(max_length=(LARGEST_AD_BYTES + 2) // 3 * 4)] | None
    """A PNG, JPEG, WebP or GIF file in base64. None keeps the slot's picture."""
    text: Title
    link: WebAddress


class AdList(Frozen):
    """GET /ads"""

    ads: list[Ad]
