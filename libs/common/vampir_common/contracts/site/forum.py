"""The bodies of the forum's HTTP API, under /api/site/forum."""

from typing import Literal

from vampir_common.contracts.base import Frozen, Id, Millis
from vampir_common.contracts.site.http import Person
from vampir_common.contracts.site.terms import Note, PostText, Proof, Title

Remover = Literal["author", "moderator"]


class NewPost(Frozen):
    """POST /topics/{topic}/posts answers `Posted`."""

    key: Id
    """Made up by the page for each draft. A post that is sent again under it is stored once."""
    text: PostText
    proof: Proof | None = None


class NewTopic(NewPost):
    """POST /topics answers `Posted`."""

    title: Title


class Posted(Frozen):
    topic: Id
    post: Id
    page: int


class ForumTopic(Frozen):
    id: Id
    title: str
    """Empty once its first post is removed."""
    author: Person | None
    replies: int
    started_at: Millis
    last_at: Millis
    last_author: Person | None
    pinned: bool
    locked: bool


class TopicList(Frozen):
    """GET /topics?after= lists the pinned first, then by their latest post."""

    topics: list[ForumTopic]
    next: str | None


class ForumPost(Frozen):
    """DELETE /posts/{post} removes one's own, and an admin anyone's. It keeps its place, with no text."""

    id: Id
    topic: Id
    page: int
    author: Person | None
    """None if it is removed."""
    text: str
    written_at: Millis
    removed: Remover | None


class TopicPage(Frozen):
    """GET /topics/{topic}?page= counts from 0, and gives the last for any page beyond it."""

    topic: ForumTopic
    posts: list[ForumPost]
    page: int
    pages: int


class NewReport(Frozen):
    """POST /posts/{post}/reports"""

    reason: Note = ""


class TopicChange(Frozen):
    """PATCH /topics/{topic}, for an admin, who may also DELETE it whole. What is left out stays."""

    pinned: bool | None = None
    locked: bool | None = None
