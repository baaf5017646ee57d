"""The community service: the site's members, forum and advertising. Any copy answers any request."""

import asyncio
import time

from prometheus_client import Counter, Histogram

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.bus import COMMUNITY_SUBJECT
from vampir_common.errors import Refuse, Unavailable
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.shell.members import Members
from vampir_common.shell.vitals import SECONDS
from vampir_community import ads, applications, membership, wallet
from vampir_community.erasure import keep_erasing
from vampir_community.forum import moderation, reading, reports, writing
from vampir_community.handlers import Community
from vampir_community.scores import boards, entries, replays, tokens

PARTS = [
    membership.handlers,
    applications.handlers,
    reading.handlers,
    writing.handlers,
    reports.handlers,
    moderation.handlers,
    ads.handlers,
    entries.handlers,
    boards.handlers,
    replays.handlers,
    tokens.handlers,
    wallet.handlers,
]

ANSWERED = Counter("vampir_community_requests", "Requests to the community service", ["kind", "outcome"])
TAKEN = Histogram("vampir_community_request_seconds", "From a request to its answer", buckets=SECONDS)


async def run(ports: Ports, games: Registry) -> None:
    community = Community(ports, games, Members(ports.store, games))
    known = {kind.__name__: (kind, handler) for part in PARTS for kind, handler in part.by_kind.items()}

    async def answer(payload: bytes) -> bytes:
        name, _, body = payload.decode().partition(" ")
        if name not in known:  # From a gateway of a later release.
            return b'{"refusal": "unavailable"}'
        (kind, handler), began = known[name], time.monotonic()
        reply, refusal = None, None
        try:
            reply = await handler(community, kind.model_validate_json(body))
        except Refuse as refuse:
            refusal = refuse.refusal
        except Unavailable:
            refusal = Refusal.UNAVAILABLE
        ANSWERED.labels(name, refusal or "done").inc()
        TAKEN.observe(time.monotonic() - began)
        return kind.answer_type()(reply=reply, refusal=refusal).model_dump_json().encode()

    async with ports.broker.serve(COMMUNITY_SUBJECT, answer), asyncio.TaskGroup() as tasks:
        tasks.create_task(keep_erasing(community, [eraser for part in PARTS for eraser in part.erasers]))
        for job in (job for part in PARTS for job in part.jobs):
            tasks.create_task(job(community))
