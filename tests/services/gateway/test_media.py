"""A host's media library."""

from tests.colleagues import new_host
from tests.media import opened, plain, tone, upload
from tests.site import refusal


async def test_a_host_alone_gets_their_uploads_back(venue, unique):
    host, other, guest = venue.host, await new_host(venue, unique), await venue.client()
    picture = await upload(host, plain((0, 0, 0, 0), (2400, 1200), "RGBA"))
    assert (picture["width"], picture["height"]) == (1920, 960)
    small = await host.http.get(path := f"media/{picture['id']}/small")
    assert (opened(small.content).size, small.headers["content-type"]) == ((640, 320), "image/png")
    assert refusal(await other.http.get(path)) == "no_such_media"
    assert refusal(await guest.http.post("media/pictures", content=plain())) == "signed_out"
    assert refusal(await host.http.post("media/pictures", content=b"<svg/>", timeout=60)) == "bad_picture"

    clip = await upload(host, tone(2), "sounds?start=1")
    part = await host.http.get(f"media/{clip['id']}/small", headers={"Range": "bytes=0-1"})
    assert (round(clip["ms"], -2), part.status_code, len(part.content)) == (1000, 206, 2)
