"""The gateway: pages, HTTP and sockets. It knows no game rule, and holds nothing worth keeping."""

import mimetypes
import warnings
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from pydantic.warnings import UnsupportedFieldAttributeWarning
from starlette.exceptions import HTTPException

from vampir_common.contracts.http import Refused
from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Unavailable
from vampir_common.games.registry import Registry
from vampir_common.ports import Ports
from vampir_common.shell.health import health_routes
from vampir_gateway import refusing
from vampir_gateway.accounts import Accounts
from vampir_gateway.address import Address
from vampir_gateway.connection import Connections
from vampir_gateway.context import Gateway
from vampir_gateway.directory import Directory
from vampir_gateway.feed import Feeds
from vampir_gateway.guard import Guard
from vampir_gateway.late_routes import API, SCHEMA, LateRoutes
from vampir_gateway.poll_router import PollRouter
from vampir_gateway.routes import features
from vampir_gateway.runs.runs import Runs
from vampir_gateway.transports import Transports
from vampir_gateway.turnstile import Turnstile

PAGES = Path(__file__).with_name("pages")
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
"""Python would ask Windows's registry, which may call a script plain text. No browser then runs it."""
SCREENS = (
    "/",
    "/j",
    "/j/{code}",
    "/tv",
    "/tv/{code}",
    "/host",
    "/host/{code}",
    "/host/{code}/cards",
    "/sets",
    "/deck",
    "/shows",
    "/defence",
    "/report/{room}",
    "/seasons",
    "/seasons/{season}",
    "/season",
    "/check",
    "/admin",
)


def new_gateway(
    ports: Ports, games: Registry, address: Address, turnstile: Turnstile | None = None
) -> Gateway:
    accounts, feeds, runs = Accounts(ports.store), Feeds(ports.broker), Runs(ports)
    transports = Transports(
        address, accounts, Connections(feeds, runs, games, turnstile.judge if turnstile else None)
    )
    poll_router = PollRouter(ports.broker, transports)
    return Gateway(
        address,
        ports,
        games,
        accounts,
        Directory(ports, games),
        feeds,
        runs,
        transports,
        poll_router,
        turnstile,
    )


def gateway_app(gateway: Gateway) -> FastAPI:
    # FastAPI provokes and silences it for each body, but too early for a model that is built on first use.
    warnings.filterwarnings("ignore", category=UnsupportedFieldAttributeWarning)
    app = FastAPI(
        title="Vampir Köylü",
        openapi_url=SCHEMA,
        docs_url=None,
        redoc_url=None,
        exception_handlers=dict.fromkeys(
            [refusing.Refuse, Unavailable, RequestValidationError, 400, 404, 405, 413], _refuse
        ),
    )
    app.state.gateway = gateway
    api = APIRouter()
    for routes in features.at_start(gateway.games):
        api.include_router(routes)
    app.include_router(api, prefix=API, responses={"4XX": {"model": Refused}, 503: {"model": Refused}})
    app.router.routes += health_routes(gateway.ports, among_guests=True)
    for extension, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    for path in SCREENS:
        app.add_route(path, _page if PAGES.is_dir() else _not_built, include_in_schema=False)
    if PAGES.is_dir():
        app.mount("/", StaticFiles(directory=PAGES))
    app.add_middleware(LateRoutes, api=api, features=features.on_demand(gateway.games))
    app.add_middleware(GZipMiddleware, compresslevel=6)
    turnstile = gateway.turnstile.origin if gateway.turnstile else None
    app.add_middleware(Guard, address=gateway.address, turnstile=turnstile)
    return app


async def _page(_request: Request) -> Response:
    return FileResponse(PAGES / "index.html")


async def _not_built(_request: Request) -> Response:
    return PlainTextResponse("The pages have not been built. In the checkout, use `make run`.", 503)


async def _refuse(_request: Request, error: Exception) -> Response:
    if isinstance(error, refusing.Refuse):
        return refusing.response(error.refusal)
    if isinstance(error, HTTPException):
        named = Refusal.TOO_LARGE if error.status_code == 413 else Refusal.MALFORMED
        return JSONResponse({"refusal": named}, error.status_code, error.headers)
    return refusing.response(Refusal.UNAVAILABLE if isinstance(error, Unavailable) else Refusal.MALFORMED)
