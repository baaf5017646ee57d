"""Writing, reading and moderating the forum."""

import asyncio

from tests.site import new_member, ok, refusal, visitor
from tests.waiting import eventually


async def read(one, topic, page=0):
    return ok(await one.http.get(f"site/forum/topics/{topic}", params={"page": page}))


async def test_posts_sent_twice_and_at_once_are_each_stored_once_and_paged(site):
    writers, reader = [await new_member(site) for _ in range(3)], await visitor(site)
    typed = " <b>Selam</b>\x00\u202e\r\n\n\n& hoş geldin "
    started = await asyncio.gather(*(writers[0].post(typed, key="first") for _ in range(3)))
    (topic,) = {ok(answer)["topic"] for answer in started}
    drafts = [(one, f"{one.id}-{n}") for one in writers for n in range(8)]
    sent = await asyncio.gather(*(one.post(key, topic, key=key) for one, key in drafts * 2))
    assert len({ok(answer)["post"] for answer in sent}) == 24

    ok(await writers[0].http.put("site/avatar", json={"avatar": "monk"}))
    ok(await site.host.http.patch(f"site/admin/users/{writers[0].id}", json={"tier": "king"}))
    first, last = await read(reader, topic), await read(reader, topic, page=99)
    opening, *replies = first["posts"] + last["posts"]
    assert (len(first["posts"]), last["page"], last["pages"], last["topic"]["replies"]) == (20, 1, 2, 24)
    assert sorted(post["text"] for post in replies) == sorted(key for _, key in drafts)
    assert opening["text"] == "<b>Selam</b>\n\n& hoş geldin"
    assert (opening["author"]["avatar"], opening["author"]["tier"]) == ("monk", "king")

    assert refusal(await reader.post()) == "signed_out"
    assert {refusal(await writers[0].post(text)) for text in (" \n", "a" * 2001)} == {"malformed"}
    assert [refusal(await writers[0].post()) for _ in range(2)] == [None, "too_many_posts"]


async def test_topics_are_paged_with_the_pinned_first(site):
    writers = [await new_member(site) for _ in range(3)]
    topics = [ok(await one.post())["topic"] for one in writers for _ in range(7)]
    ok(await site.host.http.patch(f"site/forum/topics/{topics[0]}", json={"pinned": True}))
    ok(await writers[0].post(topic=topics[1]))
    first = ok(await writers[0].http.get("site/forum/topics"))
    second = ok(await writers[0].http.get("site/forum/topics", params={"after": first["next"]}))
    listed = [topic["id"] for topic in first["topics"] + second["topics"]]
    assert (listed[:2], sorted(listed[:21]), len(first["topics"])) == (topics[:2], sorted(topics), 20)


async def test_reports_removal_locking_and_muting(site):
    author, other, admin = await new_member(site), await new_member(site), site.host.http
    opening = ok(await author.post())
    topic = opening["topic"]
    rude, own, kept = [
        ok(await author.post(text, topic, key=text))["post"] for text in ("kaba", "eski", "iyi")
    ]
    for post in (rude, rude, kept):
        ok(await other.http.post(f"site/forum/posts/{post}/reports", json={"reason": "Ayıp"}))

    async def reported():
        rows = ok(await admin.get("site/admin/reports"))["reports"]
        return {row["post"]["text"]: row["count"] for row in rows if row["post"]["topic"] == topic}

    assert await reported() == {"kaba": 1, "iyi": 1}
    assert refusal(await other.http.delete(f"site/forum/posts/{rude}")) == "not_allowed"
    for http, post in [(admin, rude), (author.http, own)] * 2:
        ok(await http.delete(f"site/forum/posts/{post}"))
    ok(await admin.delete(f"site/admin/reports/{kept}"))
    assert ok(await author.post("kaba", topic, key="kaba"))["post"] == rude
    page = await read(other, topic)
    shown = [(post["text"], post["removed"]) for post in page["posts"][1:]]
    assert shown == [("", "moderator"), ("", "author"), ("iyi", None)]
    assert (await reported(), page["topic"]["replies"]) == ({}, 1)

    ok(await admin.patch(f"site/forum/topics/{topic}", json={"locked": True}))
    assert refusal(await other.post(topic=topic)) == "topic_locked"
    assert ok(await admin.patch(f"site/admin/users/{author.id}", json={"muted": True}))["posts"] == 2
    assert refusal(await author.post()) == "muted"

    async def uncounted():
        return ok(await admin.patch(f"site/admin/users/{author.id}", json={}))["posts"] == 0

    ok(await admin.delete(f"site/forum/topics/{topic}"))
    assert refusal(await other.http.get(f"site/forum/topics/{topic}")) == "no_such_post"
    await eventually(uncounted)
