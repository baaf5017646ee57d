"""Pages of the forum. Names, avatars and badges are looked up as they are now."""

from collections.abc import Mapping

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.forum import ForumPost, ForumTopic, TopicList, TopicPage
from vampir_common.contracts.site.http import Person
from vampir_common.contracts.site.requests import ListTopics, ReadTopic
from vampir_common.contracts.site.terms import PAGE
from vampir_common.errors import Refuse
from vampir_community.forum.records import POSTS, TOPICS, TOPICS_BY_ACTIVITY, Post, Topic, post_id
from vampir_community.handlers import Community, Handlers
from vampir_community.lists import page_of, records_of

People = Mapping[str | None, Person]

handlers = Handlers()


@handlers.answer
async def list_topics(community: Community, request: ListTopics) -> TopicList:
    store = community.ports.store
    ids, after = await page_of(store, TOPICS_BY_ACTIVITY, PAGE, request.after)
    topics = (await records_of(store, TOPICS, ids, Topic)).values()
    people = await community.members.people(who for one in topics for who in (one.author, one.last_author))
    return TopicList(topics=[shown_topic(topic, people) for topic in topics], next=after)


@handlers.answer
async def read_topic(community: Community, request: ReadTopic) -> TopicPage:
    store = community.ports.store
    topic = (await records_of(store, TOPICS, [request.topic], Topic)).get(request.topic)
    if topic is None:
        raise Refuse(Refusal.NO_SUCH_POST)
    pages = -(-topic.length // PAGE)
    page = min(request.page, pages - 1)
    ids = [post_id(topic.id, number) for number in range(topic.length)[page * PAGE :][:PAGE]]
    posts = (await records_of(store, POSTS, ids, Post)).values()
    people = await community.members.people([topic.author, topic.last_author, *(one.author for one in posts)])
    return TopicPage(
        topic=shown_topic(topic, people),
        posts=[shown_post(post, people) for post in posts],
        page=page,
        pages=pages,
    )


def shown_topic(topic: Topic, people: People) -> ForumTopic:
    author = people.get(topic.author)
    return ForumTopic(
        **topic.model_dump(exclude={"title", "author", "last_author", "length"}),
        title=topic.title if author else "",
        author=author,
        last_author=people.get(topic.last_author),
    )


def shown_post(post: Post, people: People) -> ForumPost:
    """A deleted account's posts count as removed from the first moment, before their erasure is done."""
    author = people.get(post.author)
    return ForumPost(
        id=post.id,
        topic=post.topic,
        page=post.number // PAGE,
        author=author,
        text=post.text if author else "",
        written_at=post.written_at,
        removed=None if author else post.removed or "author",
    )
