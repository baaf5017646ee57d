"""A gateway's parts, and how routes get at them."""

import asyncio
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.bus import Reply, Request
from vampir_common.errors import Refuse
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.shell.community_client import ask_community
from vampir_common.shell.members import Members
from vampir_gateway.accounts import Accounts
from vampir_gateway.address import Address
from vampir_gateway.directory import Directory
from vampir_gateway.feed import Feeds
from vampir_gateway.media.library import MediaLibrary
from vampir_gateway.media.on_show import ShownMedia
from vampir_gateway.poll_router import PollRouter
from vampir_gateway.results import Results
from vampir_gateway.runs.runs import Runs
from vampir_gateway.seasons.keeper import SeasonKeeper
from vampir_gateway.sign_ups import SignUps
from vampir_gateway.transports import Transports
from vampir_gateway.turnstile import Turnstile


@dataclass(frozen=True)
class Gateway:
    address: Address
    ports: Ports
    games: Registry
    accounts: Accounts
    directory: Directory
    feeds: Feeds
    runs: Runs
    transports: Transports
    poll_router: PollRouter
    turnstile: Turnstile | None

    @cached_property
    def results(self) -> Results:
        return Results(self.ports.broker)

    @cached_property
    def seasons(self) -> SeasonKeeper:
        return SeasonKeeper(self.ports, self.games, self.results)

    @cached_property
    def members(self) -> Members:
        return Members(self.ports.store, self.games)

    @cached_property
    def media(self) -> MediaLibrary:
        return MediaLibrary(self.ports)

    @cached_property
    def shown_media(self) -> ShownMedia:
        return ShownMedia(self.ports.broker, self.media)

    @cached_property
    def sign_ups(self) -> SignUps:
        return SignUps(self.accounts)

    async def check_proof(self, purpose: str, proof: str | None) -> None:
        if self.turnstile and not (proof and await self.turnstile.passes(purpose, proof)):
            raise Refuse(Refusal.CHECK_FAILED)

    async def ask(self, request: Request[Reply]) -> Reply:
        return await ask_community(self.ports.broker, request)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.feeds.watch_engines())
            tasks.create_task(self.runs.feeds.watch_arenas())
            tasks.create_task(self.directory.keep_up())
            tasks.create_task(self.seasons.run())
            tasks.create_task(self.transports.sweep())
            tasks.create_task(self.poll_router.run())
            tasks.create_task(self.media.keep_collecting())
            tasks.create_task(self.address.keep_up(self.ports.store))

    def invitation_url(self, token: str) -> str:
        # In the fragment, which no server or proxy logs.
        return f"{self.address.url()}/host#invite={token}"


async def _gateway(connection: HTTPConnection) -> Gateway:
    gateway: Gateway = connection.app.state.gateway
    return gateway


CurrentGateway = Annotated[Gateway, Depends(_gateway)]
