"""Members' reports of posts, one record for each post, until an admin closes it."""

from functools import partial

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.admin import Complaint, ReportList, ReportRow
from vampir_common.contracts.site.requests import CloseReport, ListReports, ReportPost
from vampir_common.errors import Refuse
from vampir_common.shell.clock import wall
from vampir_common.shell.transactions import Transaction, transact
from vampir_community.forum import records
from vampir_community.forum.reading import shown_post
from vampir_community.forum.records import REPORTS, Post, Reason, Report, Topic
from vampir_community.forum.writing import take_turn
from vampir_community.handlers import Community, Handlers
from vampir_community.lists import page_of, records_of

PAGE, MOST_KEPT, MOST_SHOWN = 20, 100, 10

handlers = Handlers()


@handlers.change
async def report_post(_community: Community, tx: Transaction, request: ReportPost) -> None:
    post = await records.post_in(tx, request.post)
    if post.removed:
        raise Refuse(Refusal.NO_SUCH_POST)
    report = await tx.read((REPORTS, post.id), Report) or Report(post=post.id, made_at=wall(), reasons={})
    if request.account not in report.reasons and len(report.reasons) < MOST_KEPT:
        await take_turn(tx, request.account)
        reasons = {**report.reasons, request.account: Reason(text=request.reason, made_at=wall())}
        tx.replace({}, report.model_copy(update={"reasons": reasons}).values())


async def close(tx: Transaction, post: str) -> None:
    if report := await tx.read((REPORTS, post), Report):
        tx.replace(report.values(), {})


@handlers.change
async def close_report(_community: Community, tx: Transaction, request: CloseReport) -> None:
    await close(tx, request.post)


@handlers.answer
async def list_reports(community: Community, request: ListReports) -> ReportList:
    store = community.ports.store
    ids, after = await page_of(store, records.REPORTS_BY_AGE, PAGE, request.after)
    reports = await records_of(store, REPORTS, ids, Report)
    posts = (await records_of(store, records.POSTS, reports, Post)).values()
    topics = await records_of(store, records.TOPICS, {post.topic for post in posts}, Topic)
    first = {post: list(report.reasons.items())[:MOST_SHOWN] for post, report in reports.items()}
    people = await community.members.people(
        [*(post.author for post in posts), *(who for reasons in first.values() for who, _ in reasons)]
    )
    rows = [
        ReportRow(
            post=shown_post(post, people),
            title=topics[post.topic].title,
            count=len(reports[post.id].reasons),
            complaints=[
                Complaint(by=people[who], reason=reason.text, made_at=reason.made_at)
                for who, reason in first[post.id]
                if who in people
            ],
        )
        for post in posts
        if post.topic in topics
    ]
    return ReportList(reports=rows, next=after)


@handlers.erase
async def erase_reasons(community: Community, account: str, _player: str | None) -> None:
    async def withdraw(post: str, tx: Transaction) -> None:
        if report := await tx.read((REPORTS, post), Report):
            left = {who: reason for who, reason in report.reasons.items() if who != account}
            tx.replace(report.values(), report.model_copy(update={"reasons": left}).values() if left else {})

    async for batch in community.ports.store.scan(REPORTS):
        for post, stored in batch.items():
            if account in Report.model_validate_json(stored).reasons:
                await transact(community.ports.store, partial(withdraw, post))
