"""Pictures of the tower defence's menus."""

import pytest

from tests.browser.devices import PHONE, SMALL_PHONE, shoot
from tests.browser.screens.legibility import spilling
from vampir_defence import profiles
from vampir_defence.contracts.players import Best, Progress, RunCard

SIDEWAYS, LAPTOP, HUGE = (844, 390), (1366, 768), (3840, 2160)
VIEWS = [
    ("tr", PHONE),
    ("de", SMALL_PHONE),
    ("en-XA", SMALL_PHONE),
    ("de", SIDEWAYS),
    ("en", LAPTOP),
    ("en-XA", LAPTOP),
    ("tr", HUGE),
]

PROGRESS = Progress(
    bests={
        "old_dungeon": {
            "easy": Best(cleared=47, medal="gold", endless=17),
            "normal": Best(cleared=45, medal="silver"),
            "hard": Best(cleared=38),
        },
        "mossy_court": {"easy": Best(cleared=30, medal="bronze")},
    },
    feats={"legendary_towers": 2, "most_gold": 1840, "early_calls": 9, "hero_level": 10},
    perks={"gold": 2, "refund": 1, "damage": 1},
)
RUN = RunCard(
    id="0" * 24,
    map="mossy_court",
    difficulty="normal",
    hero="storm_seer",
    classes=["paladin", "sorcerer", "druid", "ranger", "artificer", "monk"],
    sandbox=False,
    cleared=22,
    lives=19,
)

MENUS = {
    "knowledge": ".menus-perk",
    "achievements": ".menus-feat",
    "codex/powers": ".menus-leaf",
    "codex/mutators": ".menus-leaf",
    "codex/rules": ".menus-rules",
    "codex/enemies": ".menus-beast",
}
PAINTED = "() => [...document.querySelectorAll('canvas')].every((one) => one.hasAttribute('width'))"


@pytest.mark.parametrize(("language", "size"), VIEWS, ids=[f"{one}-{size[0]}" for one, size in VIEWS])
async def test_menus(venue, devices, language, size):
    address, spills = f"{venue.origin}/defence?lang={language}", []
    page = await devices.open(address, size, reduced_motion="reduce")

    async def take(name, showing):
        await page.locator(showing).first.wait_for()
        await page.wait_for_function(PAINTED)
        await shoot(page, f"defence-{name}-{language}")
        spills.extend(await spilling(page))

    async def tap(selector):
        await page.locator(selector).last.click()

    await take("home-new", ".menus-play")
    await tap(".menus-tools button")
    await take("device", ".menus-device .qr")

    # Earning this would take hours of play.
    veteran = profiles.profile(PROGRESS.model_dump_json(), RUN, None).model_dump(mode="json")
    await page.route("**/api/defence/profile", lambda route: route.fulfill(json=veteran))
    await page.goto(address)
    await take("home", ".menus-resume")
    await tap(".menus-play")
    await take("campaign", ".menus-map")
    await tap("[role=switch]")
    await take("sandbox", "[role=spinbutton]")
    await tap(".menus-map a")
    await take("team", ".menus-recruit")
    await tap(".menus-start button")
    await take("replace", ".sheet")
    await page.keyboard.press("Escape")
    await tap(".menus-recruit:has(.menus-fact)")
    await take("class", ".menus-swap")
    await tap(".menus-step")
    await take("tier", ".menus-step[aria-pressed=true]")
    await tap(".menus-swap button")
    await tap(".menus-recruit")
    await take("hero", ".menus-entry")
    await page.reload()

    for place, showing in MENUS.items():
        await page.locator("h1").wait_for()
        await page.goto(f"{address}#/{place}")
        await take(place.replace("/", "-"), showing)
    await tap(".menus-beast")
    await take("enemy", ".menus-specimen")
    assert sorted(set(spills)) == []
