"""Firefox and WebKitGTK, cut down to the same four calls, on an origin that is no secure context.

Playwright needs its own builds of both, so Selenium drives them. It blocks, and so runs in a thread.
"""

import json
import os
import shutil
from asyncio import create_subprocess_exec, to_thread
from contextlib import asynccontextmanager, closing

from selenium.webdriver import WebKitGTK, WebKitGTKService
from selenium.webdriver.common.bidi.browsing_context import BrowsingContext
from selenium.webdriver.common.bidi.input import Input
from selenium.webdriver.common.bidi.script import Script
from selenium.webdriver.common.bidi.session import Session
from selenium.webdriver.remote.command import Command
from selenium.webdriver.remote.websocket_connection import WebSocketConnection

from tests.browser.devices import PHONE
from tests.ports import free_port
from tests.venue import DOMAIN
from tests.waiting import eventually

_PATIENCE_SECONDS = 90

_FIREFOX_PREFERENCES = {
    "network.dns.localDomains": DOMAIN,
    # No other name resolves, so updates and telemetry have nowhere to go.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


class Firefox:
    """Over WebDriver BiDi, which Firefox speaks itself: Debian has no geckodriver."""

    def __init__(self, connection):
        Session(connection).new({})
        self._tabs, self._input, self._script = (
            BrowsingContext(connection),
            Input(connection),
            Script(connection),
        )
        self._tab = self._tabs.create(type="tab")
        self._tabs.set_viewport(self._tab, dict(zip(("width", "height"), PHONE, strict=True)))

    async def goto(self, url):
        await to_thread(self._tabs.navigate, self._tab, url, wait="complete")

    async def reload(self):
        await to_thread(self._tabs.reload, self._tab, wait="complete")

    async def evaluate(self, expression):
        target = {"context": self._tab}
        answer = await to_thread(self._script.evaluate, f"JSON.stringify({expression})", target, False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    async def perform(self, source):
        await to_thread(self._input.perform_actions, self._tab, [source])


class WebKit:
    """Over classic WebDriver."""

    def __init__(self, driver):
        self._driver = driver
        driver.set_window_size(*PHONE)

    async def goto(self, url):
        await to_thread(self._driver.get, url)

    async def reload(self):
        await to_thread(self._driver.refresh)

    async def evaluate(self, expression):
        return await to_thread(self._driver.execute_script, f"return {expression}")

    async def perform(self, source):
        await to_thread(self._driver.execute, Command.W3C_ACTIONS, {"actions": [source]})


@asynccontextmanager
async def open_firefox(folder):
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in _FIREFOX_PREFERENCES.items()]
    (folder / "user.js").write_text("".join(lines))
    port, listening = free_port(), folder / "WebDriverBiDiServer.json"
    options = ["--headless", "--profile", folder, f"--remote-debugging-port={port}"]
    program = _program("firefox-esr", "firefox")
    process = await create_subprocess_exec(program, *options, env=_environment(folder))
    try:
        await eventually(listening.exists, _PATIENCE_SECONDS)
        url = f"ws://127.0.0.1:{port}/session"
        with closing(
            await to_thread(WebSocketConnection, url, _PATIENCE_SECONDS, interval=0.01)
        ) as connection:
            yield await to_thread(Firefox, connection)
    finally:
        process.terminate()
        await process.wait()


@asynccontextmanager
async def open_webkit(folder):
    from xvfbwrapper import Xvfb  # Cannot be imported on Windows.

    # WebKit has no setting that maps a name, so nss_wrapper gives it a hosts file of its own.
    # With no IPv6 line, it would still ask the network for one.
    hosts = folder / "hosts"
    hosts.write_text(f"127.0.0.1 {DOMAIN} localhost\n::ffff:127.0.0.1 {DOMAIN}\n")
    environment = _environment(folder) | {"LD_PRELOAD": "libnss_wrapper.so", "NSS_WRAPPER_HOSTS": str(hosts)}
    with Xvfb(1280, 1024, environ=environment, timeout=_PATIENCE_SECONDS):
        service = WebKitGTKService(_program("WebKitWebDriver"), free_port(), env=environment)
        with await to_thread(WebKitGTK, service=service) as driver:
            yield await to_thread(WebKit, driver)


def _environment(home):
    """Without the user's own profile, display or proxy."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}


def _program(*names):
    for name in names:
        if path := shutil.which(name):
            return path
    raise FileNotFoundError(f"{names[0]} is not on PATH. Run ops/install-test-programs.")
