"""The `vampir` command. Each subcommand imports what it needs when it runs, so that all start quickly."""

import io
import re
import socket
import sys
import zoneinfo
from collections.abc import Coroutine
from pathlib import Path
from typing import Annotated, Any, Literal

import platformdirs
import typer
from typer import Argument, Option
from typer.core import TyperGroup

from vampir_cli import process
from vampir_cli.games import ARENA_MANIFESTS, MANIFESTS, registry
from vampir_cli.rehearsal.options import GameChoice, with_game_options
from vampir_cli.settings import Settings

DATA = platformdirs.user_data_path("vampir-koylu", appauthor=False)
CLUSTER_DATA = DATA / "cluster"
_COPIES = "1, or 2 with replicas"
PORTS = {
    "gateway": 8000,
    "engine": 9101,
    "timer": 9102,
    "scoreboard": 9103,
    "story": 9104,
    "arena": 9105,
    "community": 9106,
}


def _origin_only(url: str | None) -> str | None:
    if url and not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-fA-F:]+\])(:\d{1,5})?/?", url):
        raise typer.BadParameter("Give a scheme and a host with no path, such as https://oyun.example.org")
    return url


def _known_zone(zone: str | None) -> str | None:
    if zone and zone not in zoneinfo.available_timezones():
        raise typer.BadParameter("Give a zone's name, such as Europe/Istanbul")
    return zone


def _one_or_three(replicas: int | None) -> int | None:
    if replicas not in (None, 1, 3):
        raise typer.BadParameter("Give 1 or 3. Two cannot outlive the loss of one.")
    return replicas


Host = Annotated[str, Option(envvar="VAMPIR_HOST", help="The address to listen on.")]
Port = Annotated[int, Option(envvar="VAMPIR_PORT", min=0, max=65535, help="0 takes any free port.")]
Data = Annotated[Path, Option(envvar="VAMPIR_DATA", help="The folder for accounts and games.")]
KeptData = Annotated[
    Path | None, Option(envvar="VAMPIR_DATA", help="The folder that `serve` or `cluster` uses.")
]
OfCluster = Annotated[bool, Option("--cluster", help="Work on the data of `vampir cluster`.")]
PublicUrl = Annotated[
    str | None,
    Option(
        envvar="VAMPIR_PUBLIC_URL", callback=_origin_only, help="What QR codes hold, if not the LAN address."
    ),
]
Zone = Annotated[
    str | None,
    Option(
        envvar="VAMPIR_ZONE",
        callback=_known_zone,
        show_default="the machine's",
        help="Whose midnight ages rooms.",
    ),
]
AgeingSpeed = Annotated[
    float,
    Option(
        envvar="VAMPIR_AGEING_SPEED",
        min=0.01,
        max=21,
        help="Divides the 21 days that a dormant room is kept.",
    ),
]
TurnstileSiteKey = Annotated[
    str | None, Option(envvar="VAMPIR_TURNSTILE_SITE_KEY", help="Has Cloudflare Turnstile check each join.")
]
TurnstileSecret = Annotated[
    str | None, Option(envvar="VAMPIR_TURNSTILE_SECRET", help="That site key's secret.")
]
TurnstileUrl = Annotated[
    str | None,
    Option(
        envvar="VAMPIR_TURNSTILE_URL",
        callback=_origin_only,
        help="Stands in for https://challenges.cloudflare.com.",
    ),
]
Service = Literal["gateway", "engine", "timer", "scoreboard", "story", "arena", "community"]
LogLevel = Annotated[Literal["debug", "info", "warning", "error"], Option(envvar="VAMPIR_LOG_LEVEL")]
NatsUrl = Annotated[
    str | None,
    Option(
        envvar="VAMPIR_NATS_URL", help="NATS with JetStream: one server, or a cluster's with commas between."
    ),
]
RedisUrl = Annotated[
    str | None, Option(envvar="VAMPIR_REDIS_URL", help="Redis 7 or later: one server, or three Sentinels.")
]
Replicas = Annotated[
    int | None,
    Option(
        callback=_one_or_three,
        show_default="as the folder has, or 1",
        help="3 runs three of NATS, Redis and Sentinel, any one of which may fail.",
    ),
]


class ServingByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        named = args and (args[0] == "--help" or not args[0].startswith("-"))
        return super().parse_args(ctx, args if named else ["serve", *args])


# A traceback's local variables would show roles and passwords.
app = typer.Typer(
    cls=ServingByDefault, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False
)


@app.callback()
def vampir() -> None:
    """Vampir Köylü (Werewolf) for a hall full of phones. With no command, it runs `serve`."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


@app.command()
def serve(
    host: Host = "0.0.0.0",
    port: Port = 8000,
    data: Data = DATA,
    public_url: PublicUrl = None,
    zone: Zone = None,
    ageing_speed: AgeingSpeed = 1,
    turnstile_site_key: TurnstileSiteKey = None,
    turnstile_secret: TurnstileSecret = None,
    turnstile_url: TurnstileUrl = None,
    log_level: LogLevel = "info",
) -> None:
    """Run the whole game in one process."""
    from vampir_cli import data_folder, wiring

    settings = _settings(public_url, zone, ageing_speed, turnstile_site_key, turnstile_secret, turnstile_url)
    with process.running("vampir", log_level):
        data_folder.check(data, "serve")
        process.run(wiring.all_in_one(data, process.bind(host, port), settings))


@app.command()
def service(
    names: Annotated[list[Service], Argument(help="Several share one process and one port.")],
    nats_url: NatsUrl = "nats://127.0.0.1:4222",
    redis_url: RedisUrl = "redis://127.0.0.1:6379",
    host: Annotated[
        str | None, Option(envvar="VAMPIR_HOST", show_default="0.0.0.0 for a gateway, else 127.0.0.1")
    ] = None,
    port: Annotated[
        int | None, Option(envvar="VAMPIR_PORT", min=0, max=65535, show_default="8000, then 9101 to 9106")
    ] = None,
    ops_port: Annotated[
        int | None,
        Option(
            envvar="VAMPIR_OPS_PORT", min=0, max=65535, help="A gateway's second port, with open /metrics."
        ),
    ] = None,
    public_url: PublicUrl = None,
    zone: Zone = None,
    ageing_speed: AgeingSpeed = 1,
    turnstile_site_key: TurnstileSiteKey = None,
    turnstile_secret: TurnstileSecret = None,
    turnstile_url: TurnstileUrl = None,
    log_level: LogLevel = "info",
    quiet: Annotated[bool, Option("--quiet", help="Print no addresses and no founding link.")] = False,
    inherit: Annotated[
        list[int] | None, Option(hidden=True, help="Sockets that `cluster` has bound.")
    ] = None,
) -> None:
    """Run one service, or several, against NATS and Redis."""
    from vampir_cli import wiring
    from vampir_common.adapters.cluster import open_ports
    from vampir_common.shell.clock_sync import synchronised

    settings = _settings(public_url, zone, ageing_speed, turnstile_site_key, turnstile_secret, turnstile_url)

    name, *beside = sorted(set(names), key=list(PORTS).index)

    async def main(listener: socket.socket, ops: socket.socket | None = None) -> None:
        async with open_ports(nats_url or "", redis_url or "") as ports, synchronised(ports):
            if name == "gateway":
                await wiring.gateway(ports, listener, ops, settings, beside=beside, quiet=quiet)
            else:
                await wiring.workers(ports, [name, *beside], listener, settings)

    host = host or ("0.0.0.0" if name == "gateway" else "127.0.0.1")
    ports = [PORTS[name] if port is None else port, *([ops_port] if ops_port else [])]
    with process.running("+".join([name, *beside]), log_level):
        sockets = (
            [socket.socket(fileno=fd) for fd in inherit]
            if inherit
            else [process.bind(host, one) for one in ports]
        )
        process.run(main(*sockets))


@app.command()
def cluster(
    gateways: Annotated[int | None, Option(min=1, max=64, show_default=_COPIES)] = None,
    engines: Annotated[int | None, Option(min=1, max=16, show_default=_COPIES)] = None,
    arenas: Annotated[int | None, Option(min=1, max=16, show_default="one, with the light services")] = None,
    apart: Annotated[bool, Option("--apart", help="Give each light service a process of its own.")] = False,
    replicas: Replicas = None,
    host: Host = "0.0.0.0",
    port: Port = 8000,
    data: Data = CLUSTER_DATA,
    nats_url: NatsUrl = None,
    redis_url: RedisUrl = None,
    public_url: PublicUrl = None,
    zone: Zone = None,
    ageing_speed: AgeingSpeed = 1,
    turnstile_site_key: TurnstileSiteKey = None,
    turnstile_secret: TurnstileSecret = None,
    turnstile_url: TurnstileUrl = None,
    log_level: LogLevel = "info",
) -> None:
    """Run the services in several processes, starting NATS and Redis unless given their URLs."""
    from vampir_cli import brokers, cluster, data_folder

    settings = _settings(public_url, zone, ageing_speed, turnstile_site_key, turnstile_secret, turnstile_url)
    replicas = replicas or brokers.replicas_in(data) or 1
    usual = cluster.copies(replicas)
    processes = (gateways or usual, engines or usual, arenas, apart)
    plan = cluster.Plan(data, *processes, nats_url, redis_url, settings, log_level, replicas)
    with process.running("cluster", log_level):
        data_folder.check(data, "cluster")
        if data == CLUSTER_DATA and not data.exists():
            data_folder.mention(DATA, "cluster")
        cluster.become_supervisor(plan, process.bind(host, port))


for manifest in (*MANIFESTS, *ARENA_MANIFESTS):
    if subcommands := manifest.subcommands():
        app.add_typer(subcommands)


@app.command()
@with_game_options
def rehearse(
    game: GameChoice = MANIFESTS[0].id,
    players: Annotated[int, Option(min=3, max=500)] = 12,
    groups: Annotated[int | None, Option(min=3, max=200, help="Play by tables.")] = None,
    seed: Annotated[int | None, Option(help="Fixes the deal and the bots' choices.")] = None,
    cluster: Annotated[bool, Option("--cluster", help="Make the throwaway server a cluster.")] = False,
    url: Annotated[
        str | None, Option(help="Play on this server. An invitation link registers --name first.")
    ] = None,
    name: Annotated[str | None, Option(envvar="VAMPIR_NAME", help="A host account on that server.")] = None,
    password: Annotated[str | None, Option(envvar="VAMPIR_PASSWORD", help="Asked for if not given.")] = None,
    pace: Annotated[float, Option(min=0, max=8, help="Seconds to linger in each phase, to watch a TV.")] = 0,
    as_json: Annotated[bool, Option("--json", help="End with one line of JSON.")] = False,
    **options: Any,
) -> None:
    """Play a whole game with bots over real sockets."""
    from vampir_cli.rehearsal import command
    from vampir_common.games.bots import Script

    for manifest in MANIFESTS:
        if tables := options.pop(manifest.id, None):
            game, groups = manifest.id, tables
    if groups and groups > players:
        raise typer.BadParameter("There cannot be more groups than players.", param_hint="--groups")
    if fault := registry()[game].rehearsal_fault(players, groups):
        raise typer.BadParameter(fault, param_hint="--players")
    if name and not password:
        password = typer.prompt("Password", hide_input=True, err=True)
    venue = command.Venue(url, name, password, cluster)
    with process.running("rehearsal", "warning"):
        command.rehearse(Script(players, groups, seed, pace, game, options), venue, as_json=as_json)


@app.command()
def reset_password(
    name: Annotated[str, Argument(help="The account's name.")],
    data: KeptData = None,
    cluster: OfCluster = False,
    nats_url: NatsUrl = None,
    redis_url: RedisUrl = None,
    password: Annotated[str | None, Option(envvar="VAMPIR_PASSWORD", help="Asked for if not given.")] = None,
) -> None:
    """Give an account a new password, and sign it out everywhere. The game may be running."""
    from vampir_cli import maintenance, passwords

    password = password or typer.prompt("New password", hide_input=True, confirmation_prompt=True, err=True)
    _maintain(
        passwords.reset(
            maintenance.Place(data or _usual(cluster), cluster, nats_url, redis_url), name, password
        )
    )


@app.command()
def backup(
    file: Annotated[Path, Argument(dir_okay=False, allow_dash=True, help="The file to write, or -.")],
    data: KeptData = None,
    cluster: OfCluster = False,
    nats_url: NatsUrl = None,
    redis_url: RedisUrl = None,
) -> None:
    """Write every account and game to one file. The game may be running."""
    from vampir_cli import maintenance

    _maintain(
        maintenance.back_up(maintenance.Place(data or _usual(cluster), cluster, nats_url, redis_url), file)
    )


@app.command()
def restore(
    file: Annotated[Path, Argument(exists=True, dir_okay=False, allow_dash=True, help="A backup, or -.")],
    data: KeptData = None,
    cluster: OfCluster = False,
    nats_url: NatsUrl = None,
    redis_url: RedisUrl = None,
    replicas: Replicas = None,
) -> None:
    """Put a backup into an empty laptop folder or cluster, with its services stopped."""
    from vampir_cli import maintenance

    cluster = cluster or replicas is not None
    place = maintenance.Place(data or _usual(cluster), cluster, nats_url, redis_url, replicas)
    _maintain(maintenance.restore(place, file))


@app.command()
def rebuild(
    data: KeptData = None, cluster: OfCluster = False, nats_url: NatsUrl = None, redis_url: RedisUrl = None
) -> None:
    """Wipe standings, stories, clocks and snapshots, which the services then rebuild from the journal."""
    from vampir_cli import maintenance

    _maintain(maintenance.rebuild(maintenance.Place(data or _usual(cluster), cluster, nats_url, redis_url)))


def _settings(*given: Any) -> Settings:
    settings = Settings(*given)
    if bool(settings.turnstile_site_key) != bool(settings.turnstile_secret):
        raise typer.BadParameter("Give both --turnstile-site-key and --turnstile-secret, or neither.")
    return settings


def _usual(cluster: bool) -> Path:
    return CLUSTER_DATA if cluster else DATA


def _maintain(work: Coroutine[Any, Any, str]) -> None:
    import asyncio

    with process.running("upkeep", "error"):
        typer.echo(asyncio.run(work), err=True)
