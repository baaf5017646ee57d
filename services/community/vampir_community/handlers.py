"""How a module of this service says which requests it answers, and what it erases with an account."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

from vampir_common.contracts.site.bus import Request
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.shell.members import Members
from vampir_common.shell.transactions import Transaction, transact


@dataclass(frozen=True)
class Community:
    ports: Ports
    games: Registry
    members: Members


Handler = Callable[[Community, Any], Awaitable[Any]]
Eraser = Callable[[Community, str, str | None], Awaitable[None]]
"""Is given a deleted account's id and its player's. It may be cut short, repeated, and run twice at once."""
Job = Callable[[Community], Coroutine[Any, Any, None]]

Plain = TypeVar("Plain", bound=Handler)
Atomic = TypeVar("Atomic", bound=Callable[[Community, Transaction, Any], Awaitable[Any]])


class Handlers:
    """A handler answers the kind of request that its parameter `request` is annotated with."""

    def __init__(self) -> None:
        self.by_kind: dict[type[Request[Any]], Handler] = {}
        self.erasers: list[Eraser] = []
        self.jobs: list[Job] = []

    def answer(self, handler: Plain) -> Plain:
        self.by_kind[get_type_hints(handler)["request"]] = handler
        return handler

    def change(self, handler: Atomic) -> Atomic:
        """Runs it in a transaction, so perhaps more than once."""

        async def transacted(community: Community, request: Request[Any]) -> Any:
            return await transact(community.ports.store, lambda tx: handler(community, tx, request))

        self.by_kind[get_type_hints(handler)["request"]] = transacted
        return handler

    def erase(self, eraser: Eraser) -> Eraser:
        self.erasers.append(eraser)
        return eraser

    def job(self, job: Job) -> Job:
        """Runs in every copy for as long as the service does."""
        self.jobs.append(job)
        return job
