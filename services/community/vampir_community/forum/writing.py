"""New topics and replies."""

import secrets

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.forum import NewPost, Posted
from vampir_common.contracts.site.requests import AddPost, StartTopic
from vampir_common.errors import Refuse
from vampir_common.ports.store import Key
from vampir_common.shell.clock import wall
from vampir_common.shell.members import Member, amend_member, member_in
from vampir_common.shell.transactions import Transaction
from vampir_community import allowance
from vampir_community.forum.records import POSTS_BY_ACCOUNT, Post, Topic, amend_topic, place_of, topic_in
from vampir_community.handlers import Community, Handlers

handlers = Handlers()


@handlers.change
async def start_topic(_community: Community, tx: Transaction, request: StartTopic) -> Posted:
    account, form, at = request.account, request.form, wall()
    if earlier := await tx.get(_receipt(account, form)):
        return _posted(earlier)
    topic = Topic(
        id=secrets.token_hex(8),
        title=form.title,
        author=account,
        started_at=at,
        last_at=at,
        last_author=account,
    )
    return await _append(tx, topic, account, form)


@handlers.change
async def add_post(_community: Community, tx: Transaction, request: AddPost) -> Posted:
    if earlier := await tx.get(_receipt(request.account, request.form)):
        return _posted(earlier)
    topic = await topic_in(tx, request.topic)
    if topic.locked:
        raise Refuse(Refusal.TOPIC_LOCKED)
    return await _append(tx, topic, request.account, request.form)


async def take_turn(tx: Transaction, account: str) -> Member:
    """Refuses an account that is muted, or has sent too much."""
    member = await member_in(tx, account)
    if member.muted:
        raise Refuse(Refusal.MUTED)
    await allowance.spend(tx, account)
    return member


async def _append(tx: Transaction, topic: Topic, account: str, form: NewPost) -> Posted:
    await amend_member(tx, account, posts=(await take_turn(tx, account)).posts + 1)
    post = Post(topic=topic.id, number=topic.length, author=account, text=form.text, written_at=wall())
    tx.replace({}, {**post.values(), _receipt(account, form): post.id})
    replies = topic.replies + bool(post.number)
    amend_topic(
        tx, topic, length=post.number + 1, replies=replies, last_at=post.written_at, last_author=account
    )
    return _posted(post.id)


def _receipt(account: str, form: NewPost) -> Key:
    return POSTS_BY_ACCOUNT, f"{account}:{form.key}"


def _posted(post: str) -> Posted:
    topic, page = place_of(post)
    return Posted(topic=topic, post=post, page=page)
