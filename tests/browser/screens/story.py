"""The story on the TV and on the moderator's phone, a game worth telling, and web modules loaded alone."""

import json
import subprocess
from functools import cache
from pathlib import Path

from vampir_common.contracts.room.commands import CueStory, PauseStory

STORY, RECAP = "Oyunun hikâyesi", "Yarışmanın özeti"

_WEB = Path(__file__).parents[3] / "web"
_BUNDLE = """
import { build } from "vite";
const lib = { entry: process.argv[1], name: process.argv[2], formats: ["iife"] };
const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
console.log(JSON.stringify(output[0].code));
"""

WIDEST, MARKUP = "W" * 24, "<img src=x> & {role}"
SAGA = {
    "Mehmet": "vampire",
    "Ayşe": "escort",
    "Fatma": "doctor",
    "Gül": "seer",
    "Ali K.": "fool",
    "Zeynep": "medium",
    "Hatice": "cursed",
    "Ali'nin Masası": "hunter",
    "Ece ❤️": "jester",
    "Masa 3": "villager",
    MARKUP: "villager",
    WIDEST: "villager",
}


class StoryStage:
    """The story's layer on a TV."""

    def __init__(self, page, title=STORY):
        self.page = page
        self.layer = page.get_by_role("region", name=title)
        self.heading = self.layer.get_by_role("heading")
        self.paused = self.layer.get_by_text("Durduruldu")
        self.sentence = self.layer.locator(".story-sentence")
        self.stamp = self.layer.locator(".art-stamp")

    async def enable_sound(self):
        await self.page.get_by_role("button", name="Sesi etkinleştir").click()
        await self.page.get_by_role("button", name="Sesi kapat").wait_for()


class StoryRemote:
    """The story's controls on the moderator's phone."""

    def __init__(self, page, title=STORY):
        self.page = page
        self.panel = page.get_by_role("region", name=title)
        self.status = self.panel.get_by_role("status")

    def button(self, label):
        return self.panel.get_by_role("button", name=label)

    async def press(self, label):
        await self.button(label).click()

    async def play(self):
        await self.press("Hikâyeyi oynat")

    async def download(self, path):
        async with self.page.expect_download() as download:
            await self.press("Hikâyeyi indir")
        await (await download.value).save_as(path)


async def play_saga(hall):
    """Five rounds that earn all twelve stamps and a highlights cut. The village wins."""

    async def night(picks):
        await hall.close_phase()
        await hall.night(picks)
        await hall.close_phase()

    async def hang(name):
        await hall.trial(name, {"Fatma": "hang", "Gül": "hang", "Zeynep": "hang", "Masa 3": "spare"})

    await hall.start(SAGA)
    await night({"Ayşe": "Fatma", "Fatma": MARKUP, "Mehmet": MARKUP, "Gül": "Mehmet", "Ali K.": "Masa 3"})
    await hall.trial("Masa 3", {"Ali K.": "hang", "Gül": "spare"})
    await hall.vote({"Gül": "spare"})
    await hall.close_phase()
    await hall.close_phase()
    await hang("Ece ❤️")
    await night({"Ayşe": WIDEST, "Fatma": "Fatma", "Mehmet": "Ayşe", "Gül": "Hatice", "Zeynep": MARKUP})
    await hang("Ali'nin Masası")
    await hall.close_phase()
    await hall.pick("Ali'nin Masası", WIDEST)
    await night({"Fatma": "Gül", "Mehmet": "Gül"})
    await night({"Mehmet": "Hatice"})
    await hang("Mehmet")
    await night({"Ayşe": "Hatice"})
    await hang("Hatice")
    await hall.close_phase()
    return await story_of(hall)


async def story_of(hall):
    await hall.until_phase("final")
    return await hall.host.finished(hall.desk.view["show"]["game"], "story")


def beats_of(story, cut="full"):
    return [beat for chapter in story["cuts"][cut]["chapters"] for beat in chapter["beats"]]


async def cue(hall, position, *, paused=False):
    await hall.order(CueStory(cut="full", position=position))
    if paused:
        await hall.order(PauseStory(paused=True))


async def until(page, condition, argument=None):
    """Like `wait_for_function`, whose `eval` the pages' content security policy forbids."""
    await page.evaluate(
        f"""async (argument) => {{
            const holds = {condition};
            for (const limit = performance.now() + 20_000; !holds(argument); ) {{
                if (performance.now() > limit) throw new Error(`Never came true: ${{holds}}`);
                await new Promise((done) => setTimeout(done, 20));
            }}
        }}""",
        argument,
    )


@cache
def module(path):
    """A file under web/src as a script, whose exports land in a global named after the file."""
    command = ["node", "--input-type=module", "--eval", _BUNDLE, f"src/{path}", Path(path).stem]
    return json.loads(subprocess.check_output(command, cwd=_WEB))


def in_node(path, function, *arguments):
    """Calls pure code with what the real rules gave. A test that needs no Python goes in web/tests."""
    script = f"{module(path)}; console.log(JSON.stringify(({function})(...{json.dumps(arguments)})))"
    return json.loads(subprocess.check_output(["node"], input=script.encode()))
