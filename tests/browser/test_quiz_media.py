"""Pictures and sounds, from the editor to the TV and the phones."""

from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.screens.pictures import from_a_phone
from tests.browser.screens.quiz import QuizPhone
from tests.browser.screens.sets import choose_file, open_sets, press, write
from tests.media import plain, tone, upload
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.terms import RoomSettings
from vampir_quiz.contracts.questions import ChoiceQuestion

_COUNT_CLIPS = """() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.clips = 0;
    AudioBufferSourceNode.prototype.start = function (...times) {
        if (Math.round(this.buffer.duration) === 7) clips++;
        start.apply(this, times);
    };
}"""


async def saving(page, button):
    async with page.expect_response(lambda response: response.request.method == "PUT") as saved:
        await press(page, button)
    return await (await saved.value).json()


async def test_a_host_adds_media_and_they_survive_an_edit_and_a_zip(devices, venue, unique):
    page = await open_sets(devices, venue, size=SMALL_PHONE)
    await press(page, "Yeni set yaz")
    await write(page, {"Setin adı": unique, "Soru": "Kim?", "Cevap 1": "Ali", "Cevap 2": "Gül"})
    await page.get_by_label("Tür", exact=True).select_option("ordering")
    await choose_file(page, "Resim Seç, sürükle ya da yapıştır", "IMG_1.JPG", from_a_phone())
    await write(page, {"Resmin tarifi": "Bir bebek"})
    await page.get_by_role("switch", name="Yavaş yavaş netleşsin").click()
    await choose_file(page, "Ses Seç, sürükle ya da yapıştır", "ninni.wav", tone())
    await choose_file(page, "Cevap 3 için resim", "notlar.png", b"No picture")
    await expect(page.get_by_role("alert")).to_contain_text("JPEG")
    await choose_file(page, "Cevap 3 için resim", "can.png", plain())
    await page.get_by_role("switch", name="Yazıları gizle").click()
    await press(page, "Kaydet")
    await expect(page.get_by_label("Cevap 3", exact=True)).to_be_focused()
    await assert_accessible(page)
    await write(page, {"Cevap 3": "Can"})
    (first,) = (await saving(page, "Kaydet"))["questions"]
    assert (first["picture"]["width"], first["picture"]["height"]) == (810, 1080)
    assert first.keys() >= {"gradual", "sound", "pictures_only"}
    assert [bool(one) for one in first["pictures"]] == [False, False, True]

    await page.reload()
    await write(page, {"Setin adı": f"{unique}/2"})
    assert (await saving(page, "Kaydet"))["questions"] == [first]

    async with page.expect_download() as downloading:
        await page.get_by_role("link", name=".zip").click()
    archive = (await (await downloading.value).path()).read_bytes()
    await page.goto(f"{venue.origin}/sets")
    await choose_file(page, "Dosyadan yükle", "set.zip", archive)
    copy = await saving(page, "Set olarak kaydet")
    assert copy["title"] == f"{unique}/2"
    assert copy["questions"][0].keys() == first.keys()
    assert copy["questions"][0]["picture"]["description"] == "Bir bebek"


async def test_a_picture_is_whole_only_at_the_answer_and_the_sound_plays_again(hall, devices):
    red, blue = [await upload(hall.host, plain(colour)) for colour in ("red", "blue")]
    question = ChoiceQuestion(
        question="Bu kim?",
        seconds=240,
        picture=red | {"description": "Bir bebek"},
        gradual=True,
        sound=await upload(hall.host, tone(7), "sounds"),
        options=["Ali", "Gül"],
        pictures=[red | {"description": "Al"}, blue | {"description": "Mavi"}],
        pictures_only=True,
        correct=[2],
    )
    await quiz_hall.load_as_set(hall, [question])
    await hall.order(room.SetRoomSettings(customs=RoomSettings(board_on_phones=True)))
    await hall.join("Can")
    phone = QuizPhone(await devices.phone_of(hall, "Can", SMALL_PHONE))
    page, desk, tv = phone.page, await devices.desk(hall), await devices.tv(hall)
    await tv.evaluate(_COUNT_CLIPS)
    await tv.get_by_role("button", name="Sesi etkinleştir").click()
    await hall.order(room.Start())
    await quiz_hall.advance_to(hall, "question")

    async def expect_picture(stage=None):
        for device, size in ((tv, "large"), (page, "small"), (desk, "small")):
            image = device.get_by_role("img", name="Bir bebek").locator(f"image[href$='/{stage or size}']")
            await expect(image).to_be_visible()

    await expect_picture("0")
    await expect(tv.get_by_text("Gül")).to_have_count(0)
    await tv.wait_for_function("() => clips === 1")
    await press(desk, "Sesi TV'de yeniden çal")
    await tv.wait_for_function("() => clips === 2")
    await press(page, "Sesi dinle")
    await page.wait_for_function("() => document.querySelector('audio').currentTime > 0")
    await assert_accessible(page)

    await page.get_by_role("button", name="Mavi").click()
    await expect(phone.headline).to_have_text("Doğru!")
    await expect_picture()
    await expect(tv.locator("[data-marked=true]")).to_contain_text("Gül")
