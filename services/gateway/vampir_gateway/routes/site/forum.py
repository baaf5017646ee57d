"""The forum of a public site. Anyone reads it, and any account writes in it."""

from typing import Annotated

from fastapi import APIRouter, Query

from vampir_common.contracts.base import Id
from vampir_common.contracts.site import forum, requests
from vampir_common.contracts.site.terms import Cursor
from vampir_gateway.callers import PUBLIC, Admin, SignedIn
from vampir_gateway.context import CurrentGateway

routes = APIRouter(prefix="/site/forum", dependencies=[PUBLIC])


@routes.get("/topics")
async def list_topics(gateway: CurrentGateway, after: Cursor | None = None) -> forum.TopicList:
    return await gateway.ask(requests.ListTopics(after=after))


@routes.post("/topics")
async def start_topic(form: forum.NewTopic, gateway: CurrentGateway, account: SignedIn) -> forum.Posted:
    await gateway.check_proof(f"post {account.id} {form.key}", form.proof)
    return await gateway.ask(requests.StartTopic(account=account.id, form=form))


@routes.get("/topics/{topic}")
async def read_topic(
    topic: Id, gateway: CurrentGateway, page: Annotated[int, Query(ge=0, le=2**53)] = 0
) -> forum.TopicPage:
    return await gateway.ask(requests.ReadTopic(topic=topic, page=page))


@routes.patch("/topics/{topic}")
async def change_topic(topic: Id, change: forum.TopicChange, gateway: CurrentGateway, _admin: Admin) -> None:
    await gateway.ask(requests.ChangeTopic(topic=topic, change=change))


@routes.delete("/topics/{topic}")
async def remove_topic(topic: Id, gateway: CurrentGateway, _admin: Admin) -> None:
    await gateway.ask(requests.RemoveTopic(topic=topic))


@routes.post("/topics/{topic}/posts")
async def add_post(
    topic: Id, form: forum.NewPost, gateway: CurrentGateway, account: SignedIn
) -> forum.Posted:
    await gateway.check_proof(f"post {account.id} {form.key}", form.proof)
    return await gateway.ask(requests.AddPost(account=account.id, topic=topic, form=form))


@routes.delete("/posts/{post}")
async def remove_post(post: Id, gateway: CurrentGateway, account: SignedIn) -> None:
    await gateway.ask(requests.RemovePost(account=account.id, moderator=account.role == "admin", post=post))


@routes.post("/posts/{post}/reports")
async def report_post(post: Id, form: forum.NewReport, gateway: CurrentGateway, account: SignedIn) -> None:
    await gateway.ask(requests.ReportPost(account=account.id, post=post, reason=form.reason))
