"""What gateways ask the community service about members, the forum and advertising."""

from vampir_common.contracts.site import admin, forum, http
from vampir_common.contracts.site.bus import Request
from vampir_common.contracts.site.terms import AdSlot, ApplicationKind


class SetSwitches(Request[None]):
    switches: http.Switches


class SetAvatar(Request[None]):
    account: str
    avatar: str | None


class ChangeMember(Request[None]):
    account: str
    change: admin.MemberChange


class Summarise(Request[admin.SiteSummary]):
    users: int
    admins: int


class AskForTier(Request[http.TierRequest]):
    account: str
    form: http.NewTierRequest


class ReportOrder(Request[http.SupporterOrder]):
    account: str
    form: http.NewSupporterOrder


class ReadApplications(Request[http.MyApplications]):
    account: str


class ListRequests(Request[admin.RequestList]):
    resolved: bool
    after: str | None


class ListOrders(Request[admin.OrderList]):
    resolved: bool
    after: str | None


class Decide(Request[None]):
    kind: ApplicationKind
    application: str
    grant: bool


class ListTopics(Request[forum.TopicList]):
    after: str | None


class ReadTopic(Request[forum.TopicPage]):
    topic: str
    page: int


class StartTopic(Request[forum.Posted]):
    account: str
    form: forum.NewTopic


class AddPost(Request[forum.Posted]):
    account: str
    topic: str
    form: forum.NewPost


class RemovePost(Request[None]):
    account: str
    moderator: bool
    post: str


class ChangeTopic(Request[None]):
    topic: str
    change: forum.TopicChange


class RemoveTopic(Request[None]):
    topic: str


class ReportPost(Request[None]):
    account: str
    post: str
    reason: str


class ListReports(Request[admin.ReportList]):
    after: str | None


class CloseReport(Request[None]):
    post: str


class SetAd(Request[admin.AdList]):
    slot: AdSlot
    ad: admin.NewAd | None
