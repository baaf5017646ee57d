"""A laptop's server behind an HTTPS proxy on the same machine, as a tunnel puts it."""

import asyncio
import json
import os
import ssl
from contextlib import AsyncExitStack, suppress

import httpx
from websockets.asyncio.client import connect

from tests.ports import free_port
from tests.venue import HOST_NAME, PASSWORD
from vampir_cli.rehearsal.server import own_server

CADDYFILE = """{{
    admin off
    skip_install_trust
    auto_https disable_redirects
}}
{public} {{
    bind 127.0.0.1
    tls internal
    reverse_proxy 127.0.0.1:{port}
}}
"""


async def start_caddy(stack, folder, public, port):
    """Returns what trusts its certificate."""
    (folder / "Caddyfile").write_text(CADDYFILE.format(public=public, port=port))
    homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    caddy = await asyncio.create_subprocess_exec(
        "caddy", "run", cwd=folder, env=os.environ | homes, stderr=asyncio.subprocess.DEVNULL
    )
    stack.push_async_callback(caddy.wait)
    stack.callback(caddy.terminate)
    async with asyncio.timeout(60):
        while True:
            with suppress(OSError, httpx.TransportError):
                trust = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
                async with httpx.AsyncClient(verify=trust, trust_env=False) as probe:
                    await probe.get(f"{public}/healthz")
                return trust
            await asyncio.sleep(0.05)


async def test_guests_get_the_public_address_and_none_of_the_laptops_powers(tmp_path):
    port, public = free_port(), f"https://localhost:{free_port()}"
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(
            own_server(["serve", f"--public-url={public}"], tmp_path / "data", port)
        )
        trust = await start_caddy(stack, tmp_path, public, port)

        async def visitor(address):
            transport = httpx.AsyncHTTPTransport(verify=trust, local_address=address)
            client = httpx.AsyncClient(
                base_url=public, transport=transport, headers={"Origin": public}, timeout=30
            )
            return await stack.enter_async_context(client)

        host, guest = await visitor("127.0.0.2"), await visitor("127.0.0.3")
        account = {"name": HOST_NAME, "password": PASSWORD}
        link, _, invitation = server.founding_link.partition("#invite=")
        assert link == f"{public}/host"
        assert (await guest.post("/api/accounts", json=account | {"invitation": "x" * 32})).is_client_error
        founded = await host.post("/api/accounts", json=account | {"invitation": invitation})
        assert {"secure", "httponly"} <= set(founded.headers["set-cookie"].lower().split("; "))
        room = (await host.post("/api/rooms", json={"capacity": 10})).json()
        assert room["join_url"].startswith(f"{public}/j/")

        foreign = {"Origin": "https://elsewhere.test"}
        assert (await host.post("/api/rooms", json={"capacity": 10}, headers=foreign)).status_code == 403
        assert (await guest.post("/api/rooms", json={"capacity": 10})).status_code == 401
        assert (await guest.get("/metrics")).status_code == 403

        async def first_frame(screen, **headers):
            address = f"{public.replace('http', 'ws')}/api/socket"
            async with connect(address, ssl=trust, proxy=None, additional_headers=headers) as socket:
                await socket.send(
                    json.dumps({"t": "hello", "room": room["id"], "screen": screen, "page": "p"})
                )
                return json.loads(await socket.recv())

        cookie = "; ".join(f"{name}={value}" for name, value in host.cookies.items())
        assert (await first_frame("desk", Origin=public, Cookie=cookie))["t"] == "view"
        assert (await first_frame("desk", Origin=public))["refusal"] == "signed_out"

        # Each visitor has limits of their own, though all come through the proxy.
        answers = [
            (await guest.post("/api/session", json=account | {"password": "a wrong one"})) for _ in range(7)
        ]
        assert "too_many_tries" in answers[-1].text
        assert (await host.post("/api/session", json=account)).is_success

        framers = [
            (await guest.get(path)).headers["content-security-policy"] for path in ("/tv/ABCDEF", "/host")
        ]
        assert ["frame-ancestors 'self'" in one for one in framers] == [True, False]
        assert "frame-ancestors 'none'" in framers[1]
