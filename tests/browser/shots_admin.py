"""Pictures of the admin page."""

from playwright.async_api import expect

from tests.browser.devices import PHONE, SMALL_PHONE, shoot
from tests.browser.test_admin import admin, copies, frozen, report
from tests.venue import open_venue

SIZES = PHONE, SMALL_PHONE, (1280, 800)


async def test_laptop(devices, venue, hall):
    await hall.start()
    page = await admin(devices, venue)
    await expect(copies(page, "Hikâye")).to_have_count(1)
    await shoot(page, "admin-laptop", *SIZES)

    page = await admin(devices, venue, report(partitions=11, rooms=3, loop_lag=1200), locale="en-GB")
    await expect(page.get_by_text("Engine: Incomplete")).to_be_visible()
    await shoot(page, "admin-uneasy-en", *SIZES)


async def test_cluster(devices, tmp_path):
    async with open_venue(tmp_path, "cluster", "--gateways=2", "--engines=2", "--apart") as cluster:
        page = await admin(devices, cluster)
        with frozen(cluster, "timer"):
            await expect(page.get_by_text("Zamanlayıcı: Yanıt yok")).to_be_visible()
            await shoot(page, "admin-cluster", *SIZES)
        with frozen(cluster, "redis"):
            await expect(page.get_by_text("Veri deposuna ulaşılamıyor")).to_be_visible()
            await shoot(page, "admin-no-store", *SIZES)
