"""`/healthz`, `/readyz` and `/metrics`."""

from ipaddress import ip_address

from fastapi import APIRouter, FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, Gauge, generate_latest

from vampir_common.ports import Ports

READY = Gauge("vampir_ready", "Whether this process can use a port", ["port"])


def health_routes(ports: Ports, *, among_guests: bool) -> APIRouter:
    """Among guests, metrics are for this machine only: a count of commands tells who is awake at night."""
    routes = APIRouter(include_in_schema=False)

    @routes.get("/healthz")
    async def alive() -> Response:
        return Response("ok\n", media_type="text/plain")

    @routes.get("/readyz")
    async def ready() -> Response:
        return await alive() if await ports.ready() else Response("waiting\n", 503, media_type="text/plain")

    @routes.get("/metrics")
    async def metrics(request: Request) -> Response:
        if among_guests and not _is_local(request):
            return Response(status_code=403)
        READY.labels("broker").set(await ports.broker.ready())
        READY.labels("store").set(await ports.store.ready())
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    return routes


def health_app(ports: Ports) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.include_router(health_routes(ports, among_guests=False))
    return app


def _is_local(request: Request) -> bool:
    proxied = "x-forwarded-for" in request.headers or "forwarded" in request.headers
    return not proxied and request.client is not None and ip_address(request.client.host).is_loopback
