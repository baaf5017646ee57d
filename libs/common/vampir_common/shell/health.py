"""`/healthz`, `/readyz` and `/metrics`."""

from ipaddress import ip_address

from prometheus_client import CONTENT_TYPE_LATEST, Gauge, generate_latest
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from vampir_common.ports import Ports

READY = Gauge("vampir_ready", "Whether this process can use a port", ["port"])


def health_routes(ports: Ports, *, among_guests: bool) -> list[Route]:
    """Among guests, metrics are for this machine only: a count of commands tells who is awake at night."""

    async def alive(_request: Request) -> Response:
        return PlainTextResponse("ok\n")

    async def ready(request: Request) -> Response:
        return await alive(request) if await ports.ready() else PlainTextResponse("waiting\n", 503)

    async def metrics(request: Request) -> Response:
        if among_guests and not _is_local(request):
            return Response(status_code=403)
        READY.labels("broker").set(await ports.broker.ready())
        READY.labels("store").set(await ports.store.ready())
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    return [Route("/healthz", alive), Route("/readyz", ready), Route("/metrics", metrics)]


def health_app(ports: Ports) -> Starlette:
    return Starlette(routes=health_routes(ports, among_guests=False))


def _is_local(request: Request) -> bool:
    proxied = "x-forwarded-for" in request.headers or "forwarded" in request.headers
    return not proxied and request.client is not None and ip_address(request.client.host).is_loopback
