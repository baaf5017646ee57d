"""Pictures of the public site and of the admin's pages for it."""

import base64
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from tests.browser.battles import LAPTOP
from tests.browser.devices import SMALL_PHONE, shoot
from tests.browser.screens.legibility import resize, spilling
from tests.site import new_member, ok, switch
from tests.venue import open_venue
from vampir_common.contracts.site.terms import AD_SIZES

LANGUAGES = ["tr", "en", "de"]
LONGEST = "W" * 20
TALK = [
    "Kâbus'ta 40. dalgadaki uçanları nasıl durduruyorsunuz?\n\nİki Korucu yetmedi.",
    "Büyücüyü ikinci dönemece koy, yanına da bir Ozan. <b>Gerisi</b> kendiliğinden gelir.",
    "https://example.org/" + "uzun" * 30,
]


def advertisement(slot, size):
    picture = Image.new("RGB", size, "#2f6f5e")
    ImageDraw.Draw(picture).text((size[0] / 2, size[1] / 2), "Simit", anchor="mm", font_size=30)
    picture.save(file := BytesIO(), "PNG")
    return {"picture": base64.b64encode(file.getvalue()).decode(), "text": slot, "link": "https://a.example"}


@pytest.fixture(scope="module")
async def site(tmp_path_factory):
    async with open_venue(tmp_path_factory.mktemp("site")) as venue:
        await switch(venue)
        admin = venue.host.http
        venue.member, king, master = [
            await new_member(venue, name, avatar=avatar)
            for name, avatar in [("Işıl", "ranger"), ("Çağrı", "knight"), (LONGEST, "wizard")]
        ]
        for one, tier in [(king, "king"), (master, "master")]:
            ok(await admin.patch(f"site/admin/users/{one.id}", json={"tier": tier}))
        ok(await king.http.put("site/avatar", json={"avatar": "midas"}))
        venue.topic = ok(await venue.member.post(TALK[0], title="Uçanlara karşı en iyi takım"))["topic"]
        ok(await king.post(TALK[1], venue.topic))
        gone, reported = [ok(await master.post(TALK[2], venue.topic))["post"] for _ in range(2)]
        ok(await master.http.delete(f"site/forum/posts/{gone}"))
        ok(await king.http.post(f"site/forum/posts/{reported}/reports", json={"reason": "Reklam."}))
        rules = ok(await king.post(title="Forumun kuralları"))["topic"]
        ok(await admin.patch(f"site/forum/topics/{rules}", json={"pinned": True, "locked": True}))
        ok(await master.post(title=LONGEST * 3))
        ok(await master.http.post("site/tier-request", json={"tier": "king", "note": "Midas için."}))
        ok(await master.http.post("site/order", json={"number": "A-1024", "note": "W. Yılmaz"}))
        venue.master = master
        for slot, size in AD_SIZES.items():
            ok(await admin.put(f"site/admin/ads/{slot}", json=advertisement(slot, size)))
        yield venue


class Camera:
    def __init__(self, page, language):
        self.page, self._language, self.spills = page, language, []

    async def take(self, name, showing):
        await self.page.locator(showing).first.wait_for()
        for size in (SMALL_PHONE, LAPTOP):
            await resize(self.page, size)
            await shoot(self.page, f"site-{name}-{self._language}")
            self.spills.extend(await spilling(self.page))
        await resize(self.page, SMALL_PHONE)

    async def visit(self, fragment, name, showing):
        await self.page.evaluate("(hash) => { location.hash = hash; }", fragment)
        await self.take(name, showing)

    async def sheet(self, opener, name):
        await self.page.locator(opener).last.click()
        await self.take(name, ".sheet")
        await self.page.keyboard.press("Escape")
        await self.page.wait_for_function("() => !history.state?.layers")


@pytest.fixture(params=LANGUAGES)
async def camera(request, devices, site):
    cameras = []

    async def open_at(path, who=None):
        address = f"{site.origin}{path}?lang={request.param}"
        page = await devices.open(address, SMALL_PHONE, host=who, reduced_motion="reduce")
        cameras.append(Camera(page, request.param))
        return cameras[-1]

    yield open_at
    # The account button cuts a long name short on purpose.
    assert sorted({spill for one in cameras for spill in one.spills if "account-button" not in spill}) == []


async def test_guest(camera):
    guest = await camera("/defence")
    await guest.take("home-guest", ".site-account-button")
    await guest.sheet(".site-account-button", "sign-in")
    await guest.visit("/membership", "tiers-guest", ".site-tier")
    await guest.sheet(".site-tier.member button", "register")
    await guest.visit("/team/old_dungeon", "team", ".menus-needs")
    await guest.page.locator(".menus-recruit").last.click()
    await guest.take("locked", ".site-unlock")


async def test_member(camera, site):
    member = await camera("/defence", site.member)
    await member.visit("/forum", "forum", ".site-topic")
    await member.sheet(".menus-plaque", "new-topic")
    await member.visit(f"/topic/{site.topic}", "topic", ".site-post")
    await member.sheet(".site-post button", "report")
    await member.visit("/membership", "tiers", ".site-tier")
    await member.sheet(".site-tier.master button", "request")
    await member.sheet(".site-panel button", "order")

    master = await camera("/defence", site.master)
    await master.take("home", ".site-badge")
    await master.visit("/membership", "tiers-waiting", ".site-outcome")
    await master.visit("/account", "account", ".site-card")
    await master.sheet(".site-card button", "avatar")
    await master.sheet("main .button.quiet", "deletion")
    await (await camera("/host", site.member)).take("no-rooms", ".desk-card")


async def test_admin(camera, site):
    admin = await camera("/admin", site.host)
    await admin.visit("accounts", "admin-accounts", ".search-row")
    await admin.sheet(".search-row:has-text('Çağrı')", "admin-account")
    await admin.visit("site", "admin-site", ".admin-counts")
    await admin.visit("boards", "admin-boards", ".search-row + .search-row")
    await admin.visit("applications", "admin-applications", ".admin-application code")
    await admin.visit("reports", "admin-reports", ".desk-card > .admin-quote")
    await admin.visit("ads", "admin-ads", ".admin-picture")
    await (await camera("/defence", site.host)).visit(f"/topic/{site.topic}", "moderation", ".site-post")
