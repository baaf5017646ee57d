"""The bodies of the site's HTTP API for visitors and members. Dates are by the calendar."""

from vampir_common.contracts.accounts import AccountRole, Credentials
from vampir_common.contracts.base import Frozen, Id, Millis
from vampir_common.contracts.http import Short
from vampir_common.contracts.site.terms import (
    AdSlot,
    MemberTier,
    Note,
    OrderNumber,
    Proof,
    Verdict,
    WantedTier,
    WebAddress,
)
from vampir_common.contracts.venue import Widget


class Person(Frozen):
    """An account as others see it now."""

    id: Id
    name: str
    avatar: Id | None
    """A class's or a hero's id."""
    tier: MemberTier | None
    """None on a private server."""


class Membership(Person):
    """The caller's own account."""

    standing: AccountRole
    founder: bool
    tokens: int
    muted: bool
    registered_at: Millis | None


class AvatarOffer(Frozen):
    id: Id
    needs: MemberTier | None
    """Set if not every account may wear it."""


class Ad(Frozen):
    slot: AdSlot
    picture: str
    """A path on this server."""
    width: int
    height: int
    text: str
    """Says what the picture shows."""
    link: str


class Switches(Frozen):
    """GET and PUT /api/site/admin/switches. It is stored, so it is a format."""

    public: bool = False
    product_url: WebAddress | None = None


class SiteInfo(Frozen):
    """GET /api/site"""

    public: bool
    product_url: str | None
    """Where a supporter buys. Without it no order can be reported."""
    me: Membership | None
    avatars: list[AvatarOffer]
    ads: list[Ad]
    """Those that this caller is shown."""
    widget: Widget | None
    """If set, registering and posting need a `proof` from it."""


class SignUp(Credentials):
    """POST /api/site/accounts signs the caller in, and answers `Membership`."""

    avatar: Id | None = None
    proof: Proof | None = None


class AvatarChoice(Frozen):
    """PUT /api/site/avatar answers `Membership`."""

    avatar: Id | None


class AccountDeletion(Frozen):
    """POST /api/site/account/deletion"""

    password: Short


class NewTierRequest(Frozen):
    """POST /api/site/tier-request answers `TierRequest`."""

    tier: WantedTier
    note: Note = ""


class NewSupporterOrder(Frozen):
    """POST /api/site/order answers `SupporterOrder`."""

    number: OrderNumber
    note: Note = ""
    """Such as the name under which it was bought."""


class Application(Frozen):
    id: Id
    note: str
    made_at: Millis
    state: Verdict
    resolved_at: Millis | None


class TierRequest(Application):
    tier: WantedTier


class SupporterOrder(Application):
    number: str


class MyApplications(Frozen):
    """GET /api/site/applications: the caller's latest of each."""

    request: TierRequest | None
    order: SupporterOrder | None
