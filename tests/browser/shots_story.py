"""Pictures of the story: on the TV, on the moderator's phone, on a guest's, and as a file."""

import pytest

from tests.browser.devices import PHONE, SMALL_PHONE, SMALL_TV, TV, shoot
from tests.browser.screens.story import WIDEST, StoryRemote, StoryStage, beats_of, cue, play_saga, story_of
from tests.hall import crowd
from vampir_common.contracts.room.commands import CloseStory, EndEarly, RemoveSeat

PROJECTOR = (1024, 768)
AT_REST = 3_600


async def picture(hall, stage, position, name, *sizes):
    await hall.order(CloseStory())
    await stage.layer.wait_for(state="detached")
    await cue(hall, position, paused=True)
    await stage.paused.wait_for()
    await shoot(stage.page, f"story-{name}", *sizes)


async def test_scenes(hall, devices):
    story = await play_saga(hall)
    stage = StoryStage(await devices.tv(hall))
    for chapter in story["cuts"]["full"]["chapters"][:2]:
        await picture(hall, stage, chapter["start"] + 1_500, f"title-{chapter['time']}")
    for number, beat in enumerate(beats_of(story), 1):
        sizes = (TV, SMALL_TV, PROJECTOR) if WIDEST in str(beat) else ()
        await picture(hall, stage, beat["start"] + AT_REST, f"{number:02}-{beat['scene']['kind']}", *sizes)
    await picture(hall, stage, story["cuts"]["full"]["ending"] + AT_REST, "ending", TV, SMALL_TV, PROJECTOR)


async def test_plain_pages(hall, devices):
    story = await play_saga(hall)
    stage = StoryStage(await devices.tv(hall, reduced_motion="reduce"))
    await picture(hall, stage, beats_of(story)[2]["start"], "plain", TV, SMALL_TV, PROJECTOR)


@pytest.mark.parametrize("seats", [5, 20, 200])
async def test_winners(hall, devices, seats):
    vampire, *others = crowd(seats)
    await hall.start({vampire: "vampire"} | dict.fromkeys(others, "villager"))
    await hall.order(RemoveSeat(seat=hall.seat(vampire)))
    ending = (await story_of(hall))["cuts"]["full"]["ending"]
    await picture(hall, StoryStage(await devices.tv(hall)), ending + AT_REST, f"ending-{seats}", TV, SMALL_TV)


async def test_phones(hall, devices, tmp_path):
    await play_saga(hall)
    remote = StoryRemote(await devices.desk(hall))
    await remote.button("Özetini oynat").scroll_into_view_if_needed()
    await shoot(remote.page, "story-remote", PHONE, SMALL_PHONE)
    await cue(hall, 40_000, paused=True)
    await remote.button("Devam et").scroll_into_view_if_needed()
    await shoot(remote.page, "story-remote-playing", PHONE, SMALL_PHONE)

    phone = await devices.phone_of(hall, "Gül", locale="en-GB")
    await phone.get_by_role("button", name="story").click()
    await phone.get_by_role("heading", name="Night 1").wait_for()
    await shoot(phone, "story-reader", PHONE, SMALL_PHONE)

    await remote.download(tmp_path / "story.html")
    keepsake = await devices.open((tmp_path / "story.html").as_uri(), (1280, 2400))
    await shoot(keepsake, "story-keepsake")
    await keepsake.get_by_role("heading", name="Kim kimdi?").scroll_into_view_if_needed()
    await shoot(keepsake, "story-keepsake-end")


async def test_more_roles(hall, devices):
    roles = ("vampire", "count", "cupid", "killer", "bodyguard", "watcher", "orphan", "prince", "villager")
    names = ("Volkan", "Kemal", "Ece", "Cem", "Derya", "Bekir", WIDEST, "Selim", "Ayşe")
    await hall.start(dict(zip(names, roles, strict=True)) | {"Nur": "witch", "Can": "villager"})
    await hall.close_phase()
    phone = await devices.phone_of(hall, "Ece", locale="de-DE")
    await phone.get_by_role("button", name="Hilfe").click()
    await phone.get_by_text("Der Ablauf der Nacht").scroll_into_view_if_needed()
    await shoot(phone, "help-night", PHONE, SMALL_PHONE)
    await phone.get_by_role("button", name="Rollen").click()
    await shoot(phone, "help-deck", PHONE, SMALL_PHONE)
    await phone.get_by_role("searchbox").fill("knob")
    await shoot(phone, "help-search", PHONE, SMALL_PHONE)

    await hall.pick("Ece", "Ayşe+Derya")
    await hall.pick("Nur", "Can")
    await hall.night(
        {
            "Volkan": "Selim",
            "Kemal": "Selim",
            "Derya": "Selim",
            "Bekir": "Selim",
            "Cem": "Ece",
            WIDEST: "Ayşe",
        }
    )
    await hall.order(EndEarly())
    story = await story_of(hall)
    stage = StoryStage(await devices.tv(hall))
    for beat in beats_of(story):
        await picture(hall, stage, beat["start"] + AT_REST, f"deed-{beat['scene'].get('deed')}")
