"""Finds or starts a server, runs the rehearsal on it, and reports."""

import json
import secrets
import signal
import tempfile
import time
from contextlib import AsyncExitStack, aclosing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from vampir_cli import process
from vampir_cli.games import registry
from vampir_cli.rehearsal.game import Rehearsal
from vampir_cli.rehearsal.server import own_server
from vampir_client.host import HostClient
from vampir_common.errors import Unavailable
from vampir_common.games.bots import AnyView, Script

_CLUSTER = ["cluster", "--gateways=2", "--engines=2"]


@dataclass(frozen=True)
class Venue:
    url: str | None
    name: str | None
    password: str | None
    cluster: bool


def rehearse(script: Script, venue: Venue, *, as_json: bool) -> None:
    # As Ctrl+C, which stops the throwaway server too.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    columns = SpinnerColumn(), TextColumn("{task.description}"), BarColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True, soft_wrap=True), transient=True) as progress:
        result = process.run(_rehearse(script, venue, progress))
    summary = (
        "{players} players, {rounds} rounds, {seconds} s. "
        + registry()[script.game].bots().moderator.summary
        + " Refused commands: {refused}. Standings: {scored_seats} seats. Seed: {seed}."
    )
    print(json.dumps(result) if as_json else summary.format(**result))


async def _rehearse(script: Script, venue: Venue, progress: Progress) -> dict[str, Any]:
    task, rounds = progress.add_task("Opening a room", total=None), 0

    def watch(view: AnyView) -> None:
        nonlocal rounds
        phase, state = view["phase"], rehearsal.moderator.progress(view)
        progress.update(task, description=f"{state}: {phase['name']:10}")
        if phase["round"] > rounds and not progress.console.is_terminal:
            progress.console.print(state)
        rounds = phase["round"]

    async with AsyncExitStack() as stack:
        host = await _signed_in(venue, stack)
        card = await host.open_room(script.players)
        progress.console.print(f"Watch it at {card.address}/tv/{card.code}", markup=False)
        rehearsal = await stack.enter_async_context(aclosing(Rehearsal(host, card, script)))
        started = time.monotonic()
        return await rehearsal.play(watch) | {"seconds": round(time.monotonic() - started, 1)}


async def _signed_in(venue: Venue, stack: AsyncExitStack) -> HostClient:
    link = venue.url
    if link is None:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="vampir-")))
        arguments = [*(_CLUSTER if venue.cluster else ["serve"]), "--log-level=error", "--public-url="]
        link = (await stack.enter_async_context(own_server(arguments, data))).founding_link
    elif not venue.name:
        raise Unavailable("--url needs a host account on that server: add --name, and --password or type it.")
    host = await stack.enter_async_context(
        aclosing(HostClient(link.partition("/host")[0] if "#" in link else link))
    )
    name, password = venue.name or "Rehearsal", venue.password or secrets.token_hex(16)
    await (host.register(link, name, password) if "#invite=" in link else host.sign_in(name, password))
    return host
