"""What the store holds of the forum. These are stored, so they are a format.

A post is named by its topic and its number there, so any page is read without an index.
"""

from vampir_common.contracts.base import Frozen, Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.forum import Remover
from vampir_common.contracts.site.terms import PAGE
from vampir_common.errors import Refuse
from vampir_common.ports.indexes import INDEX, sortable
from vampir_common.ports.store import Key
from vampir_common.shell.transactions import Transaction

TOPICS, POSTS, REPORTS = "site:topics", "site:posts", "site:reports"
REMOVED_TOPICS = "site:removed_topics"
"""Those whose posts are still to be deleted, with how many they had."""
TOPICS_BY_ACTIVITY = f"{INDEX}site:topics"
STANDING_POSTS = f"{INDEX}site:posts"
POSTS_BY_ACCOUNT = f"{INDEX}site:posts_by_account"
"""Under the keys that their pages gave them. An entry outlasts its post, so a repeat brings none back."""
REPORTS_BY_AGE = f"{INDEX}site:reports"


class Topic(Frozen):
    id: str
    title: str
    author: str | None
    started_at: Millis
    last_at: Millis
    last_author: str | None
    length: int = 0
    """Its posts, with the removed ones."""
    replies: int = 0
    """Without them."""
    pinned: bool = False
    locked: bool = False

    def values(self) -> dict[Key, str]:
        place = f"{0 if self.pinned else 1}{sortable(-self.last_at)}{self.id}"
        return {(TOPICS, self.id): self.model_dump_json(), (TOPICS_BY_ACTIVITY, place): self.id}


class Post(Frozen):
    topic: str
    number: int
    author: str | None
    text: str
    written_at: Millis
    removed: Remover | None = None

    @property
    def id(self) -> str:
        return post_id(self.topic, self.number)

    def values(self) -> dict[Key, str]:
        standing = {} if self.removed else {(STANDING_POSTS, self.id): self.id}
        return {(POSTS, self.id): self.model_dump_json(), **standing}


class Reason(Frozen):
    text: str
    made_at: Millis


class Report(Frozen):
    post: str
    made_at: Millis
    reasons: dict[str, Reason]
    """By account."""

    def values(self) -> dict[Key, str]:
        place = sortable(self.made_at) + self.post
        return {(REPORTS, self.post): self.model_dump_json(), (REPORTS_BY_AGE, place): self.post}


def post_id(topic: str, number: int) -> str:
    return f"{topic}-{number}"


def place_of(post: str) -> tuple[str, int]:
    """Its topic and its page."""
    topic, _, number = post.partition("-")
    return topic, int(number) // PAGE


async def topic_in(tx: Transaction, topic: str) -> Topic:
    found = await tx.read((TOPICS, topic), Topic)
    if found is None:
        raise Refuse(Refusal.NO_SUCH_POST)
    return found


async def post_in(tx: Transaction, post: str) -> Post:
    found = await tx.read((POSTS, post), Post)
    if found is None:
        raise Refuse(Refusal.NO_SUCH_POST)
    return found


def amend_topic(tx: Transaction, topic: Topic, **changes: object) -> Topic:
    changed = topic.model_copy(update=changes)
    tx.replace(topic.values(), changed.values())
    return changed
