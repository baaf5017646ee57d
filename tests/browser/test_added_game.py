"""A game's screens are added by their folder and one entry in the list."""

import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.screens.desk import still_desk
from tests.browser.screens.phone import Phone
from tests.venue import open_venue

ROOT = Path(__file__).parents[2]


@pytest.fixture
def pages_with_the_coin(tmp_path, monkeypatch):
    web = shutil.copytree(ROOT / "web", tmp_path / "web", ignore=shutil.ignore_patterns("node_modules"))
    (web / "node_modules").symlink_to(ROOT / "web/node_modules")
    shutil.copytree(ROOT / "tests/games/coin/web", web / "src/games/coin")
    games = web / "src/games/index.ts"
    listed = games.read_text().replace("] as const;", ", coin] as const;")
    games.write_text(f'import {{ coin }} from "./coin/manifest";\n{listed}')
    for step in (["tsc"], ["vite", "build", "--logLevel=error", f"--outDir={tmp_path / 'pages'}"]):
        subprocess.run(["npx", *step], cwd=web, check=True)
    monkeypatch.setenv("VAMPIR_TEST_PAGES", str(tmp_path / "pages"))


@pytest.mark.usefixtures("pages_with_the_coin")
async def test_the_coin_is_chosen_played_and_scored_on_the_shared_screens(tmp_path, devices):
    async with open_venue(tmp_path, program="tests.games.coin") as venue, venue.hall() as hall:
        desk, tv = await still_desk(devices, hall), await devices.tv(hall)
        await desk.tap("Para")
        phone = Phone(await devices.guest(hall))
        await phone.offer_name("Ali")
        await expect(phone.headline).to_have_text("Para")
        await desk.tap("Oyunu başlat")
        await phone.button("Tura").click()
        await desk.tap("At")

        side = {"heads": "Tura", "tails": "Yazı"}[
            (await hall.desk.until(lambda view: "side" in view))["side"]
        ]
        await expect(phone.headline).to_have_text(side)
        await expect(tv.get_by_role("heading", name=side)).to_be_attached()
        await desk.tab("Sunum")
        await desk.tap("Puan tablosunu göster")
        await expect(tv.locator("body")).to_contain_text("Ali")
