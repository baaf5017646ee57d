import os
import shutil
from contextlib import aclosing

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.devices import Devices
from tests.venue import DOMAIN

expect.set_options(timeout=20_000)

UNWANTED_FEATURES = [
    # Chromium draws its own toolbar as web pages, which costs more than half a second for each device.
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
    # Playwright turns these off too, but only the last such option counts.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
]


@pytest.fixture(scope="session")
async def browser():
    # The headless shell has the same engine and no window around it, which saves a fifth of the work.
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    program = os.environ.get("VAMPIR_TEST_CHROMIUM") or installed
    arguments = [
        f"--host-resolver-rules=MAP {DOMAIN} 127.0.0.1",
        "--no-proxy-server",
        f"--disable-features={','.join(UNWANTED_FEATURES)}",
    ]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=arguments)
        yield browser
        await browser.close()


@pytest.fixture
async def devices(browser):
    async with aclosing(Devices(browser)) as devices:
        yield devices
    assert devices.faults == []
