"""Takes each long poll to its line, which lives on the gateway that opened it and is named after it."""

import asyncio
import secrets
from dataclasses import dataclass, field
from typing import Annotated, Literal

from prometheus_client import Gauge
from pydantic import ConfigDict, Field, TypeAdapter

from vampir_common.contracts.bus import Topic
from vampir_common.contracts.venue import PollRequest, PollResponse
from vampir_common.ports.broker import Broker
from vampir_gateway.polling import HOLD, LOST, PollTransport
from vampir_gateway.runs.viewer import Browser
from vampir_gateway.tokens import new_token
from vampir_gateway.transports import Transports

BEAT = 1.0
GONE_AFTER = 3
"""Beats that a peer may miss."""

POLLED = Gauge("vampir_polled_lines", "Pages that play over HTTP because their WebSocket failed")


@dataclass(frozen=True, slots=True)
class Forwarded:
    gateway: str
    ticket: str
    exchange: PollRequest
    t: Literal["forwarded"] = "forwarded"


@dataclass(frozen=True, slots=True)
class Returned:
    ticket: str
    delivery: PollResponse
    t: Literal["returned"] = "returned"


@dataclass(frozen=True, slots=True)
class HungUp:
    line: str
    t: Literal["hung_up"] = "hung_up"


Message = Annotated[Forwarded | Returned | HungUp, Field(discriminator="t")]

_MESSAGES = TypeAdapter(list[Message], config=ConfigDict(defer_build=True))
_BEATS = Topic("notice.gateway", TypeAdapter(list[str]))


def _inbox(gateway: str) -> Topic[Message]:
    return Topic(f"gateway.{gateway}", _MESSAGES)


@dataclass
class Peer:
    silence: int = 0
    awaited: dict[str, asyncio.Future[PollResponse | None]] = field(default_factory=dict)


class PollRouter:
    def __init__(self, broker: Broker, transports: Transports) -> None:
        self._broker, self._transports = broker, transports
        self._name = secrets.token_hex(6)
        self._polled: dict[str, PollTransport] = {}
        self._peers: dict[str, Peer] = {}
        POLLED.set_function(self._polled.__len__)

    async def exchange(self, asked: PollRequest, browser: Browser, session: str | None) -> PollResponse:
        if asked.line is None:
            name = f"{self._name}.{new_token()}"
            transport = self._polled[name] = PollTransport(
                self._transports, name, browser, lambda: self._polled.pop(name)
            )
            await transport.open(session)
            return await transport.exchange(asked)
        if (home := _home_of(asked.line)) in self._peers:
            return await self._forward(asked, home) or PollResponse(line=asked.line, closed=LOST)
        return await self._answer(asked)

    def hang_up(self, line: str) -> None:
        if (home := _home_of(line)) in self._peers:
            self._broker.publish(_inbox(home), HungUp(line))
        elif line in self._polled:
            self._polled[line].end()

    async def run(self) -> None:
        def hear(message: Message) -> None:
            match message:
                case Forwarded():
                    answers.create_task(self._answer_peer(message))
                case Returned():
                    peer = self._peers.get(_home_of(message.delivery.line))
                    _settle(peer.awaited.get(message.ticket) if peer else None, message.delivery)
                case HungUp():
                    self.hang_up(message.line)

        async with (
            asyncio.TaskGroup() as answers,
            self._broker.listen(_inbox(self._name), hear),
            self._broker.listen(_BEATS, self._hear_beat),
        ):
            while True:
                self._broker.publish(_BEATS, self._name)
                await asyncio.sleep(BEAT)
                self._give_up_on_the_silent()

    async def _answer(self, asked: PollRequest) -> PollResponse:
        transport = self._polled.get(name := asked.line or "")
        return await transport.exchange(asked) if transport else PollResponse(line=name, closed=LOST)

    async def _answer_peer(self, forwarded: Forwarded) -> None:
        returned = Returned(forwarded.ticket, await self._answer(forwarded.exchange))
        self._broker.publish(_inbox(forwarded.gateway), returned)

    async def _forward(self, asked: PollRequest, home: str) -> PollResponse | None:
        awaited, ticket = self._peers[home].awaited, secrets.token_hex(6)
        awaited[ticket] = asyncio.get_running_loop().create_future()
        self._broker.publish(_inbox(home), Forwarded(self._name, ticket, asked))
        try:
            return await asyncio.wait_for(awaited[ticket], HOLD + GONE_AFTER * BEAT)
        except TimeoutError:
            return None
        finally:
            del awaited[ticket]

    def _hear_beat(self, gateway: str) -> None:
        if gateway in self._peers:
            self._peers[gateway].silence = 0
        elif gateway != self._name:
            self._peers[gateway] = Peer()
            self._broker.publish(_BEATS, self._name)  # A newcomer gets polls for the others at once.

    def _give_up_on_the_silent(self) -> None:
        for gateway, peer in list(self._peers.items()):
            peer.silence += 1
            if peer.silence > GONE_AFTER:
                for answer in self._peers.pop(gateway).awaited.values():
                    _settle(answer, None)


def _home_of(line: str) -> str:
    return line.partition(".")[0]


def _settle(answer: asyncio.Future[PollResponse | None] | None, delivery: PollResponse | None) -> None:
    if answer and not answer.done():
        answer.set_result(delivery)
