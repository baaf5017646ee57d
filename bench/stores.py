"""How long a request waits for a full store: `python -m bench.stores [FILLER ...]`."""

import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random

from bench.boards import scores
from vampir_cli import brokers
from vampir_cli.games import registry
from vampir_common.adapters import cluster, laptop
from vampir_common.contracts.base import DAY
from vampir_common.contracts.site.requests import ListTopics, ReadTopic
from vampir_common.contracts.site.terms import PAGE
from vampir_common.digests import digest
from vampir_common.ports import Ports
from vampir_common.ports.store import Key
from vampir_common.shell.members import MEMBERS, Member, Members
from vampir_community.forum.reading import list_topics, read_topic
from vampir_community.forum.records import TOPICS_BY_ACTIVITY, Post, Topic
from vampir_community.handlers import Community
from vampir_gateway.accounts import SESSION_LIFE, Account, Accounts

ACCOUNTS, ROUNDS, BATCH = 100_000, 500, 1000
POSTS, AUTHORS = 100_000, 1000
PASSWORD_HASH = "x" * 97

Cases = dict[str, Callable[[], Awaitable[object]]]


async def accounts_and_sign_ins(ports: Ports) -> Cases:
    """A tenth of the sign-ins have expired, so that every new one sweeps as many as it may."""
    for start in range(0, ACCOUNTS, BATCH):
        values: dict[Key, str] = {}
        for number in range(start, start + BATCH):
            account = Account(
                id=digest(str(number))[:16],
                name=f"Oyuncu {number}",
                password_hash=PASSWORD_HASH,
                founder=False,
                registered_at=number,
            )
            session = account.token_record(SESSION_LIFE if number % 10 else -DAY)
            values["accounts", account.id] = account.model_dump_json()
            values["sessions", digest(f"token {number}")] = session.model_dump_json()
        await ports.store.put(values)
    accounts, chance = Accounts(ports.store), Random(0)
    await accounts.build_indexes()

    async def anyone() -> Account:
        account = await accounts.by_name(f"Oyuncu {chance.randrange(ACCOUNTS)}")
        assert account
        return account

    async def sign_in() -> None:
        await accounts.open_session(await anyone())

    async def turn_page() -> None:
        await accounts.alphabetical(50, after=await anyone())

    return {
        "A sign-in, without the password's hash": sign_in,
        "A request's session": lambda: accounts.signed_in(f"token {chance.randrange(ACCOUNTS) | 1}"),
        "A page of 50 accounts": turn_page,
        "A search of accounts": lambda: accounts.alphabetical(50, f"oyuncu {chance.randrange(100)}"),
    }


async def forum(ports: Ports) -> Cases:
    """A tenth of the posts are in one topic."""
    chance = Random(0)
    community = Community(ports, registry(), Members(ports.store, registry()))
    lengths = [POSTS // 10, *[20] * (POSTS * 9 // 10 // 20)]
    values: dict[Key, str] = {}
    for number in range(AUTHORS):
        account = Account(
            id=f"author{number}", name=f"Yazar {number}", password_hash=PASSWORD_HASH, founder=False
        )
        values["accounts", account.id] = account.model_dump_json()
        values[MEMBERS, account.id] = Member(avatar="bard").model_dump_json()
    for place, length in enumerate(lengths):
        authors = [f"author{chance.randrange(AUTHORS)}" for _ in range(length)]
        topic = Topic(
            id=str(place),
            title="Konu",
            author=authors[0],
            last_author=authors[-1],
            started_at=0,
            last_at=place,
            length=length,
        )
        values |= topic.values()
        for number, author in enumerate(authors):
            values |= Post(
                topic=topic.id, number=number, author=author, text="Söz " * 75, written_at=0
            ).values()
            if len(values) >= BATCH:
                await ports.store.put(values)
                values = {}
    await ports.store.put(values)
    cursors = list(await ports.store.page(TOPICS_BY_ACTIVITY, limit=len(lengths)))[:-PAGE]
    return {
        "A page of 20 topics": lambda: list_topics(community, ListTopics(after=chance.choice(cursors))),
        "A page of 20 posts": lambda: read_topic(
            community, ReadTopic(topic="0", page=chance.randrange(lengths[0] // PAGE))
        ),
    }


FILLERS = [accounts_and_sign_ins, forum, scores]
"""Each stores its data, and returns what to time."""


async def measure(adapters: str, ports: Ports) -> None:
    for fill in FILLERS:
        if sys.argv[1:] and fill.__name__ not in sys.argv:
            continue
        for name, case in (await fill(ports)).items():
            times, cpu_before = [], time.process_time()
            for _ in range(ROUNDS):
                began = time.perf_counter()
                await case()
                times.append(1000 * (time.perf_counter() - began))
            cpu = 1000 * (time.process_time() - cpu_before) / ROUNDS
            median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
            print(f"| {name} | {adapters} | {median:.2f} | {p99:.2f} | {cpu:.2f} |", flush=True)


async def main() -> None:
    print("| Work | Store | Median, ms | p99, ms | The caller's CPU, ms |\n|---|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        async with laptop.open_ports(Path(folder, "laptop")) as ports:
            await measure("SQLite", ports)
        async with brokers.running(Path(folder, "cluster")) as urls, cluster.open_ports(*urls) as ports:
            await measure("Redis", ports)


if __name__ == "__main__":
    asyncio.run(main())
