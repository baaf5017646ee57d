"""How long the TV's main thread is held while 199 phones keep changing their votes, or 500 answer at once.

It prints its figures and asserts no time. Run it with `pytest -s tests/browser/measure_stage.py`.
"""

import asyncio
import json
from random import Random

import pytest
from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import TV
from tests.browser.screens.stage import Stage
from tests.hall import crowd
from vampir_common.contracts.room import commands as room
from vampir_quiz.contracts.commands import Answer
from vampir_werewolf.contracts import commands

VOTES_EACH = 10
MEAN_PAUSE_SECONDS = 1.0
TIMELINE = ["disabled-by-default-devtools.timeline"]


def main_thread_tasks(trace):
    """Wall and CPU milliseconds of each task. On a busy machine only the second is the page's own doing."""
    events = json.loads(trace)["traceEvents"]
    threads = {(e["pid"], e["tid"]) for e in events if e.get("args", {}).get("name") == "CrRendererMain"}
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in threads]
    return [(task.get("dur", 0) / 1000, task.get("tdur", 0) / 1000) for task in tasks]


async def report(browser, what):
    wall, cpu = zip(*main_thread_tasks(await browser.stop_tracing()), strict=True)
    print(
        f"\n{what}, {len(wall)} tasks, {sum(cpu):.0f} ms of CPU in all;"
        f" longest {max(cpu):.1f} ms CPU, {max(wall):.1f} ms wall;"
        f" {sum(ms > 50 for ms in wall)} over 50 ms wall"
    )


@pytest.mark.parametrize("kind", ["trial", "free vote"])
async def test_a_vote_storm(browser, hall, devices, kind):
    accused, *voters = names = crowd(200)
    await hall.start(dict.fromkeys(names, "villager") | {accused: "vampire"})
    for _ in ("intro", "night", "morning"):
        await hall.close_phase()
    stage = Stage(await devices.tv(hall, TV, every_frame=True))
    await expect(stage.lanes).to_have_count(3)
    await stage.page.get_by_role("button", name="Sesi etkinleştir").click()
    seats = {name: hall.seat(name) for name in names}

    async def waver(name):
        chance = Random(name)
        for _ in range(VOTES_EACH):
            await asyncio.sleep(chance.uniform(0, 2 * MEAN_PAUSE_SECONDS))
            suspect = chance.choice([other for other in names[:20] if other != name])
            ballot = chance.choice(["hang", "spare", "abstain"])
            choice = commands.Vote(ballot=ballot) if kind == "trial" else commands.Pick(target=seats[suspect])
            assert await hall.act(name, choice) is None

    await browser.start_tracing(page=stage.page, categories=TIMELINE)
    await hall.order(commands.Nominate(seat=seats[accused]) if kind == "trial" else commands.OpenPoll())
    await asyncio.gather(*map(waver, voters))
    await hall.close_phase()
    await asyncio.sleep(1)
    await report(browser, f"{kind}: {len(voters) * VOTES_EACH} votes")


async def test_five_hundred_answers_in_a_second(browser, hall, devices):
    names = crowd(500)
    await quiz_hall.load(hall)
    await hall.order(room.SetCapacity(capacity=500))
    stage = Stage(await devices.tv(hall, TV, every_frame=True))
    await stage.page.get_by_role("button", name="Sesi etkinleştir").click()

    async def answer(number, name):
        await asyncio.sleep(number / len(names))
        assert await hall.act(name, Answer(option="abcd"[number % 4])) is None

    async def answer_all():
        await asyncio.gather(*(answer(number, name) for number, name in enumerate(names)))

    for what, step in {
        "500 arrive": lambda: hall.join(*names),
        "the reading": lambda: hall.order(room.Start()),
        "the options": lambda: quiz_hall.advance_to(hall, "question"),
        "500 answers and the reveal": answer_all,
        "the leaderboard": lambda: quiz_hall.advance_to(hall, "board"),
    }.items():
        await browser.start_tracing(page=stage.page, categories=TIMELINE)
        await step()
        await asyncio.sleep(2)
        await report(browser, what)
