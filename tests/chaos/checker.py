"""Compares what the bots were told with the journal, and with what the journal gives when it is replayed."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise

from tests.registry import GAMES, told
from vampir_client.views import apply
from vampir_common.contracts.room import senders
from vampir_common.contracts.room.events import GameFinished
from vampir_common.digests import digest
from vampir_common.room.evening.ledger import Ledger
from vampir_common.room.evening.standings import standings_of
from vampir_engine.presence import Online
from vampir_engine.projection import Projection
from vampir_engine.runtime import Stored
from vampir_gateway.fanout import FanOut
from vampir_quiz.contracts.commands import Answer
from vampir_quiz.contracts.events import AnswerGiven
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.events import ChoiceMade

PRESENCE = {"offline", "absent"}
"""Never in the journal."""


@dataclass
class Findings:
    acknowledged: int = 0
    lost: list = field(default_factory=list)
    doubled: list = field(default_factory=list)
    leaked: list = field(default_factory=list)


async def check(broker, crowd):
    findings, by_room = Findings(), defaultdict(list)
    for witness in crowd.witnesses:
        by_room[witness.hello.room].append(witness)
    for room, witnesses in by_room.items():
        commits = [GAMES.commit.model_validate_json(entry.payload) for entry in await broker.read(room)]
        if not _is_unbroken(findings, room, commits):
            continue
        aggregate = _check_views(findings, commits, witnesses)
        _check_answers(findings, commits, witnesses, aggregate.room)
        await _check_results(findings, commits, crowd.host)
    return findings


def _is_unbroken(findings, room, commits):
    versions = [0, *(commit.version for commit in commits)]
    breaks = [(before, after) for before, after in pairwise(versions) if after != before + 1]
    for before, after in breaks:
        verdict = findings.lost if after > before else findings.doubled
        verdict.append(f"{room}: commit {after} follows commit {before}")
    return not breaks


def _check_answers(findings, commits, witnesses, room):
    stored = defaultdict(list)
    for commit in commits:
        for _, page, n in commit.receipts:
            stored[page, n].append(commit)
    findings.doubled += [
        f"{page}.{n} is in the journal twice" for (page, n), found in stored.items() if found[1:]
    ]
    for witness in witnesses:
        for n, (command, refusal) in witness.answers.items():
            found, name = stored.get((witness.hello.page, n)), f"{command.type} {witness.hello.page}.{n}"
            findings.acknowledged += not refusal
            if refusal and found:
                findings.doubled.append(f"{name} was refused, and applied")
            elif not refusal and not (found and _holds(found[0], command, room, witness)):
                findings.lost.append(f"{name} was acknowledged, and is not in the journal")


def _holds(commit, command, room, witness):
    if not isinstance(command, commands.Pick | commands.Vote | Answer):
        return bool(commit.events)
    member = room.phones[_sender(witness, room)].id
    if isinstance(command, Answer):
        return any(
            isinstance(e, AnswerGiven) and (e.member, e.option) == (member, command.option)
            for e in commit.events
        )
    choice = command.target if isinstance(command, commands.Pick) else command.ballot
    return any(isinstance(e, ChoiceMade) and (e.member, e.choice) == (member, choice) for e in commit.events)


def _check_views(findings, commits, witnesses):
    aggregate, fanout = Stored.empty(GAMES).aggregate, FanOut()
    for event in commits[0].events:
        aggregate.evolve(event)
    projection, owed, views = Projection(aggregate), defaultdict(set), defaultdict(dict)

    def show(witness, frame):
        owed[witness] |= _entries(frame)
        apply(views[witness], _parts(frame))

    for witness in witnesses:
        audiences = projection.admit(sender := _sender(witness, aggregate.room))
        show(witness, fanout.admit(witness, sender, audiences, projection.wholes(audiences)))
    for commit in commits[1:]:
        for event in commit.events:
            aggregate.evolve(event)
        changes = replace(projection.advance(commit.events, Online()), may_wait=[])
        for witness, frame in fanout.frames(changes).items():
            show(witness, frame)

    for witness in witnesses:
        name = f"{witness.hello.screen} {witness.hello.page}"
        if unowed := set().union(*map(_entries, witness.frames)) - owed[witness]:
            keys = Counter(key.partition("/")[0] for key, _ in unowed)
            findings.leaked.append(f"{name} was sent what it was never owed: {dict(keys)}")
        if _lasting(witness.view) != _lasting(views[witness]):
            findings.lost.append(f"{name} was left with a view that is not the journal's")
    _parts.cache_clear()
    _entries.cache_clear()
    return aggregate


async def _check_results(findings, commits, host):
    happened, ledger = [event for commit in commits for event in commit.events], Ledger()
    for event in happened:
        ledger.evolve(event)
    for finished in (event for event in happened if isinstance(event, GameFinished)):
        standings, served = (
            standings_of(ledger.through(finished.game), GAMES.win_kinds),
            await host.finished(finished.game, "standings"),
        )
        if served != standings:
            verdict = findings.doubled if served["games"] > standings["games"] else findings.lost
            verdict.append(f"The standings of {finished.game} are not the journal's")
        if await host.finished(finished.game, "story") != told(happened, finished):
            findings.lost.append(f"The story of {finished.game} is not the journal's")


def _sender(witness, room):
    return {"desk": room.hosts.owner, "stage": senders.STAGE}.get(witness.hello.screen) or senders.player(
        digest(witness.token)
    )


@cache
def _parts(frame):
    return json.loads(frame).get("parts", [])


@cache
def _entries(frame):
    lines = ((key, value) for part in _parts(frame) for key, value in part.items())
    return frozenset((key, json.dumps(value)) for key, value in lines if key not in PRESENCE)


def _lasting(view):
    return {key: value for key, value in view.items() if key not in PRESENCE and value != {}}
