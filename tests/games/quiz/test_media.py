"""Pictures and sound in questions: who can fetch them when, and how they travel."""

import json
import zipfile
from io import BytesIO

import pytest

from tests.colleagues import new_crew, new_host
from tests.media import opened, plain, tone, upload
from tests.site import ok, refusal
from tests.venue import open_venue
from vampir_cli import backup_values
from vampir_common.adapters import laptop
from vampir_common.contracts.room import commands as room
from vampir_gateway.media.on_show import latest_stage
from vampir_quiz.contracts import commands


@pytest.fixture(scope="module")
async def question(venue):
    host = venue.host
    red, blue = [await upload(host, plain(colour)) for colour in ("red", "blue")]
    return {
        "question": "Bu kim?",
        "seconds": 240,
        "picture": red | {"description": "Bir bebek"},
        "gradual": True,
        "sound": await upload(host, tone(), "sounds"),
        "options": ["Kırmızı", "Mavi", "Hiçbiri"],
        "pictures": [red, blue, None],
        "pictures_only": True,
        "correct": [2],
    }


async def save(host, name, *questions):
    return await host.http.put(f"library/sets/{name}", json={"title": "Bebekler", "questions": questions})


async def begin(hall):
    await hall.order(room.Start())
    await hall.until_phase("reading")
    await hall.order(room.Pause(paused=True))
    return hall.desk.view["asked"]["picture"]["key"]


async def test_nothing_is_served_before_its_time_nor_after(venue, hall, question, unique):
    guest = await venue.client()

    async def get(key, version="small"):
        return await guest.http.get(f"rooms/{hall.card.id}/media/{key}/{version}")

    async def served(key, *versions):
        return [version for version in versions if (await get(key, version)).is_success]

    await hall.join("Ece", "Can")
    await hall.order(room.ChooseGame(game="quiz"))
    ok(await save(venue.host, unique, question))
    ok(await venue.host.http.post(f"library/sets/{unique}/load", json={"room": hall.card.id}))
    ok(await venue.host.http.delete(f"library/sets/{unique}"))
    assert not await served(question["picture"]["id"], "small", 0)

    key = await begin(hall)
    assert await served(key, 0, 1, 7, "tiny", "small", "large") == [0]
    assert not await served(key.replace("picture", "a"), "tiny")
    await hall.order(commands.Advance())
    assert await served(key, 0, 1, "large") == [0]
    assert opened((await get(key, 0)).content).size == (5, 4)
    options = hall.desk.view["asked"]["options"]
    assert sorted(option["text"] for option in options) == ["", "", "Hiçbiri"]
    phone = await hall.phones["Ece"].until(lambda view: view["phase"]["name"] == "question")
    assert "clip" not in phone
    assert question["picture"]["id"] not in json.dumps([phone, hall.desk.view])
    await hall.order(commands.ReplaySound())
    clip = (await hall.stage.until(lambda view: view.get("clip", {}).get("replays")))["clip"]
    assert (await get(clip["key"])).headers["content-type"] == "audio/mpeg"

    await hall.order(commands.Advance())
    assert opened((await get(key)).content).size == (640, 480)
    (right,) = (one for one in hall.desk.view["asked"]["options"] if one["text"] == "Mavi")
    assert hall.desk.view["solution"]["correct"] == [right["id"]]
    assert opened((await get(right["picture"]["key"], "tiny")).content).getpixel((9, 9))[2] > 250

    await hall.order(room.EndEarly())
    await hall.order(room.Rematch())
    assert await begin(hall) != key
    assert not await served(key, "large")


def test_stages_follow_the_clock_its_pause_and_added_time():
    running = {"deadline": 16_000, "remaining": None, "length": 16_000}
    assert [latest_stage(8, running, at) for at in (0, 1999, 2000, 15_999, 99_000)] == [0, 0, 1, 7, 7]
    assert latest_stage(8, running | {"deadline": None, "remaining": 11_000}, 99_000) == 2
    assert latest_stage(8, running | {"deadline": 32_000, "length": 32_000}, 15_999) == 3


async def test_a_cohost_shows_their_own_media_and_nobody_elses(venue, hall, question, unique):
    cohost = await new_crew(venue, hall.card, unique, "cohost")
    assert refusal(await save(cohost, "a", question)) == "no_such_media"
    own = {"kind": "slide", "question": "Merhaba", "picture": await upload(cohost, plain())}
    await hall.join("Ece")
    await hall.order(room.ChooseGame(game="quiz"))
    ok(await save(cohost, "a", own))
    ok(await cohost.http.post("library/sets/a/load", json={"room": hall.card.id}))
    # Past the library, by the socket.
    await hall.order(
        commands.LoadQuestions(title="x", questions=[own, own | {"picture": question["picture"]}])
    )
    for command, status in [(room.Start(), 200), (commands.Advance(), 404)]:
        await hall.order(command)
        key = hall.desk.view["asked"]["picture"]["key"]
        assert (await cohost.http.get(f"rooms/{hall.card.id}/media/{key}/small")).status_code == status


async def unpack(host, file):
    answer = await host.http.post("library/archive", content=file, timeout=120)
    return json.loads(answer.text.splitlines()[-1])


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := BytesIO(), "w", method, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


async def test_a_set_travels_whole_to_another_account(venue, question, unique):
    def without_ids(questions):
        return json.loads(
            json.dumps(questions),
            object_hook=lambda one: {k: v for k, v in one.items() if k not in ("id", "ms")},
        )

    other = await new_host(venue, unique)
    saved = ok(
        await save(venue.host, unique, question, {"kind": "estimate", "question": "Kaç?", "target": 7})
    )
    file = (await venue.host.http.get(f"library/sets/{unique}/archive.zip")).content
    assert question["picture"]["id"].encode() not in file
    unpacked = await unpack(other, file)
    assert without_ids(unpacked["questions"]) == without_ids(saved["questions"])
    blue = ok(await save(other, "a", *unpacked["questions"]))["questions"][0]["pictures"][1]
    assert opened((await other.http.get(f"media/{blue['id']}/tiny")).content).getpixel((9, 9))[2] > 250

    archive = zipfile.ZipFile(BytesIO(file))
    files = {f"../{name}": archive.read(name) for name in archive.namelist()}
    first = f"../media/{1:024}.jpg"
    for broken, expected in [
        (file[:-50], "bad_archive"),
        (zipped({"set.json": files["../set.json"]}), "bad_archive"),
        (zipped(files, zipfile.ZIP_BZIP2), "bad_archive"),
        (zipped(files | {f"{n:60000}": b"" for n in range(20)}), "bad_archive"),
        (zipped(files | {first: bytes(33 * 2**20)}), "too_large"),
        (zipped(files | {first: b"<svg/>"}), "bad_picture"),
    ]:
        assert (await unpack(other, broken))["refusal"] == expected


async def test_media_come_back_from_a_backup(venue, question, tmp_path):
    async with (
        laptop.open_ports(venue.data, alone=False) as ports,
        laptop.open_ports(tmp_path / "data") as new,
    ):
        await backup_values.write(new, [line async for line in backup_values.read(ports)])
    async with open_venue(tmp_path, founded=False) as restored:
        host = await restored.client()
        host.http.headers["Cookie"] = venue.host.cookie
        path = f"media/{question['sound']['id']}/large"
        assert (await host.http.get(path)).raise_for_status().content == (
            await venue.host.http.get(path)
        ).content
        ok(await save(host, "again", question))
