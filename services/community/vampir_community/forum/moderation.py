"""Removing posts and topics, and locking and pinning topics."""

from functools import partial

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.forum import Remover
from vampir_common.contracts.site.requests import ChangeTopic, RemovePost, RemoveTopic
from vampir_common.errors import Refuse
from vampir_common.shell.members import MEMBERS, Member
from vampir_common.shell.transactions import Transaction, transact
from vampir_community.backlog import work_off
from vampir_community.forum import records, reports
from vampir_community.forum.records import POSTS, POSTS_BY_ACCOUNT, REMOVED_TOPICS, TOPICS, Post, Topic
from vampir_community.handlers import Community, Handlers
from vampir_community.lists import batches

AT_ONCE = 25
"""Posts that one write deletes."""

handlers = Handlers()


@handlers.change
async def remove_post(_community: Community, tx: Transaction, request: RemovePost) -> None:
    post = await tx.read((POSTS, request.post), Post)
    if post is None or post.removed:
        return
    if post.author != request.account and not request.moderator:
        raise Refuse(Refusal.NOT_ALLOWED)
    await _remove(tx, post, "author" if post.author == request.account else "moderator")


@handlers.change
async def change_topic(_community: Community, tx: Transaction, request: ChangeTopic) -> None:
    topic = await records.topic_in(tx, request.topic)
    records.amend_topic(tx, topic, **request.change.model_dump(exclude_none=True))


@handlers.change
async def remove_topic(_community: Community, tx: Transaction, request: RemoveTopic) -> None:
    if topic := await tx.read((TOPICS, request.topic), Topic):
        _drop(tx, topic)


@handlers.job
async def delete_posts_of_removed_topics(community: Community) -> None:
    async def delete(topic: str, numbers: range, tx: Transaction) -> None:
        for number in numbers:
            if post := await tx.read((POSTS, records.post_id(topic, number)), Post):
                await _remove(tx, post, "moderator")
                tx.put((POSTS, post.id), None)

    async def finish(topic: str, length: str) -> None:
        numbers = range(int(length))
        for first in numbers[::AT_ONCE]:
            await transact(community.ports.store, partial(delete, topic, numbers[first : first + AT_ONCE]))

    await work_off(community.ports.store, REMOVED_TOPICS, finish)


@handlers.erase
async def erase_posts(community: Community, account: str, _player: str | None) -> None:
    async def erase(entry: str, post_id: str, tx: Transaction) -> None:
        if post := await tx.read((POSTS, post_id), Post):
            await _remove(tx, post, "author")
        tx.put((POSTS_BY_ACCOUNT, entry), None)

    async for entries in batches(community.ports.store, POSTS_BY_ACCOUNT, f"{account}:"):
        for entry, post_id in entries.items():
            await transact(community.ports.store, partial(erase, entry, post_id))


async def _remove(tx: Transaction, post: Post, by: Remover) -> None:
    """Leaves only its place. A topic goes with the last post that stood in it."""
    if post.author is None:
        return
    tx.replace(post.values(), post.model_copy(update={"author": None, "text": "", "removed": by}).values())
    await reports.close(tx, post.id)
    if member := await tx.read((MEMBERS, post.author), Member):
        tx.put((MEMBERS, post.author), member.model_copy(update={"posts": member.posts - 1}))
    if topic := await tx.read((TOPICS, post.topic), Topic):
        if post.number == topic.length - 1:
            topic = records.amend_topic(tx, topic, last_author=None)
        if post.number:
            topic = records.amend_topic(tx, topic, replies=topic.replies - 1)
        else:
            topic = records.amend_topic(tx, topic, title="", author=None)
        if not topic.author and not topic.replies:
            _drop(tx, topic)


def _drop(tx: Transaction, topic: Topic) -> None:
    tx.replace(topic.values(), {(REMOVED_TOPICS, topic.id): str(topic.length)})
