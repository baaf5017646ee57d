"""The pipeline that uploads pass through, and the store that keeps them."""

import pytest
from PIL import Image, ImageCms

from tests.media import opened, plain, saved, tone
from vampir_common.adapters import laptop
from vampir_common.contracts.base import DAY
from vampir_common.errors import Refuse
from vampir_common.media import pictures, sounds
from vampir_common.media.encoded import Encoded
from vampir_common.shell import media_store


def made(file, box=(100, 100)):
    return pictures.reencoded(file, [box], 1_000_000)[0].file


def refused(call, *arguments):
    with pytest.raises(Refuse) as raised:
        call(*arguments)
    return raised.value.refusal


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "WEBP", "PNG"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(kind):
    photo, exif = Image.new("RGB", (128, 64), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 64, 64))
    exif.update({0x0112: 6, 0x010E: "Gizli"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    file = made(saved(photo, kind, exif=exif.tobytes(), icc_profile=profile, comment="Gizli"))
    image = opened(file)
    assert (image.size, image.getpixel((25, 10))[0] > 200) == ((50, 100), True)
    assert b"Gizli" not in file
    assert not {"exif", "icc_profile"} & set(image.info)


def test_odd_pictures_keep_their_colours():
    red, blue = (Image.new("RGB", (8, 8), colour) for colour in ("red", "blue"))
    for file, colour in [
        (saved(red.convert("CMYK"), "JPEG"), (255, 0, 0)),
        (saved(red, "GIF", save_all=True, append_images=[blue]), (255, 0, 0)),
        (saved(red, icc_profile=b"broken"), (255, 0, 0)),
        (plain(0x8080, (8, 8), "I;16"), (128, 128, 128)),
        (plain((255, 0, 0, 100), (8, 8), "RGBA"), (255, 0, 0, 100)),
    ]:
        assert opened(made(file)).getpixel((4, 4)) == pytest.approx(colour, abs=3)


def test_what_is_no_picture_or_too_large_is_refused():
    assert refused(made, plain()[:200]) == refused(made, b"<svg/>") == refused(made, b"") == "bad_picture"
    assert refused(made, plain(0, (1001, 1000), "1")) == "too_many_pixels"


@pytest.mark.parametrize(
    ("container", "codec"), [("wav", "pcm_s16le"), ("mp3", "libmp3lame"), ("ipod", "aac"), ("ogg", "libopus")]
)
def test_a_sound_is_cut_and_loses_its_title(container, codec):
    file = tone(3, container, codec)
    clip = sounds.reencoded(file, 0, 1000)
    assert (b"Gizli" in file, b"Gizli" in clip.file, clip.ms) == (True, False, 1000)
    assert sounds.reencoded(file, 2500, 1000).ms == pytest.approx(500, abs=250)
    assert refused(sounds.reencoded, file, 4000, 1000) == "start_past_end"


def test_a_playlist_is_no_sound(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "near.wav").write_bytes(tone())
    for file in (b"ffconcat version 1.0\nfile near.wav\n", plain(), b""):
        assert refused(sounds.reencoded, file, 0, 1000) == "bad_sound"


async def test_only_what_nothing_holds_is_collected_and_erasure_takes_the_rest(tmp_path, monkeypatch):
    async def is_gone(holder):
        return holder == "ended"

    async def left():
        return {name.partition(".")[0] async for _, name in ports.blobs.listing()}

    monkeypatch.setattr(media_store, "MOST_MEDIA", 3)
    async with laptop.open_ports(tmp_path) as ports:
        await ports.store.put({("accounts", "ada"): "{}"})
        media, file = media_store.MediaStore(ports), {"large": Encoded(b"x", "png")}
        kept, dropped, lent = [await media.add("ada", file) for _ in range(3)]
        with pytest.raises(Refuse, match="media_full"):
            await media.add("ada", file)
        await media.hold("ada", "ended", [lent])
        for ids in ([kept, dropped], [kept]):
            async with media.holding("ada", "set", ids):
                await media.collect("ada", DAY, is_gone)
        assert await left() == {kept, dropped, lent}
        await media.collect("ada", 0, is_gone)
        assert await left() == {kept}
        await media.add("ada", file)

        await ports.store.put({("accounts", "ada"): None})
        await media.erase_account("ada")
        assert await left() == {one async for one in ports.store.namespaces("media")} == set()
