import os
import signal
from contextlib import contextmanager

import pytest
from playwright.async_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.screens.desk import Desk
from tests.colleagues import new_host
from tests.system.test_cluster import processes
from tests.venue import HOST_NAME, PASSWORD, open_venue

NAMES = ["Ağ geçidi", "Oyun motoru", "Zamanlayıcı", "Puan tablosu", "Hikâye", "Arena", "Topluluk"]
WELL = {"service": "engine", "process": "sunucu:1", "started_at": 0, "ready": True, "loop_lag": 3}


@pytest.fixture(scope="module")
async def cluster(tmp_path_factory):
    async with open_venue(tmp_path_factory.mktemp("admin"), "cluster", "--engines=2", "--apart") as venue:
        yield venue


@contextmanager
def frozen(cluster, name):
    pids = [process["pid"] for process in processes(cluster) if process["name"] == name]
    try:
        for pid in pids:
            os.kill(pid, signal.SIGSTOP)
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


def report(**engine):
    """For states that a real server holds too briefly, or that depend on how busy the machine is."""
    copy = WELL | {"partitions": 16, "rooms": None, "sockets": None, "runs": None}
    others = [copy | {"service": name} for name in ("timer", "scoreboard", "story", "arena", "community")]
    services = [copy | engine, copy | {"service": "gateway", "partitions": None, "sockets": 203}, *others]
    return {"now": 9_000_000, "broker": True, "store": True, "partitions": 16, "services": services}


async def admin(devices, venue, told=None, **options):
    page = await devices.open(f"{venue.origin}/admin", host=venue.host, **options)
    if told:
        await page.route("**/api/health", lambda route: route.fulfill(json=told))
    return page


def copies(page, name):
    return page.get_by_role("region", name=name).get_by_role("listitem")


async def test_a_laptop_shows_its_services_from_the_room_list(devices, venue):
    page = await devices.open(f"{venue.origin}/host", host=venue.host)
    await page.get_by_role("link", name="Sunucunun durumu").click()
    for name in NAMES:
        await expect(copies(page, name)).to_contain_text(f":{venue.server.process.pid}")
    await expect(copies(page, "Oyun motoru")).to_contain_text("16/16")
    await assert_accessible(page)
    await page.get_by_role("combobox", name="Dil").select_option(label="English")
    await expect(copies(page, "Engine")).to_contain_text("Partitions")


async def test_a_stranger_must_sign_in_first(devices, venue):
    page = await devices.open(f"{venue.origin}/admin")
    await page.get_by_label("Kullanıcı adı").fill(HOST_NAME)
    await page.get_by_label("Parola", exact=True).fill(PASSWORD)
    await page.get_by_role("button", name="Giriş yap").click()
    await expect(copies(page, "Hikâye")).to_have_count(1)


async def test_an_admin_finds_promotes_disables_and_enables_an_account(devices, venue, unique):
    name = f"Işıl {unique}"
    host = await new_host(venue, name)
    desk = Desk(await devices.open(f"{venue.origin}/host", host=venue.host, reduced_motion="reduce"))
    await desk.page.get_by_role("link", name="Hesaplar").click()
    await desk.page.get_by_role("searchbox").fill(HOST_NAME)
    await desk.page.get_by_role("button", name="Kurucu").click()
    await expect(desk.sheet).to_contain_text("hep yönetici kalır")
    await expect(desk.button("Hesabı kapat")).to_have_count(0)
    await desk.agree("Kapat")

    await desk.page.get_by_role("searchbox").fill(f"isil {unique.upper()}")
    row = desk.page.locator(".search-row")
    await expect(row).to_contain_text([name])
    await row.click()
    await desk.sheet.get_by_role("switch", name="Yönetici").click()
    await desk.page.get_by_role("button", name="Yönetici yap").click()
    await expect(row).to_contain_text("Yönetici")
    await expect(desk.sheet).not_to_contain_text("King")
    await assert_accessible(desk.page)
    await desk.agree("Kapat")
    assert (await host.http.get("accounts")).is_success

    await desk.page.get_by_role("combobox", name="Dil").select_option(label="English")
    await row.click()
    await desk.tap("Disable the account")
    await desk.page.get_by_role("dialog", name=f"Disable {name}?").get_by_text("Disable the account").click()
    await expect(row).to_contain_text("Disabled")
    await desk.agree("Close")
    assert (await host.http.get("rooms")).status_code == 401
    await desk.tap("Invite a host")
    await expect(desk.page.get_by_role("img", name="QR code")).to_be_visible()
    await assert_accessible(desk.page)
    await row.click()
    await desk.tap("Enable the account")
    await expect(row).not_to_contain_text("Disabled")
    await host.sign_in(name, PASSWORD)


async def test_a_service_that_stops_is_named_until_it_is_back(devices, cluster):
    page = await admin(devices, cluster)
    await expect(copies(page, "Oyun motoru")).to_contain_text(["8/16", "8/16"])
    with frozen(cluster, "timer"):
        await expect(page.get_by_role("region", name="Zamanlayıcı")).to_contain_text("Yanıt yok")
        await expect(page.get_by_role("status")).to_contain_text("Zamanlayıcı")
        await assert_accessible(page)
    await expect(copies(page, "Zamanlayıcı")).to_contain_text("16/16")


async def test_a_lost_store_is_told_from_a_lost_server(devices, cluster):
    page = await admin(devices, cluster)
    await expect(copies(page, "Ağ geçidi")).to_have_count(1)
    with frozen(cluster, "redis"):
        await expect(page.get_by_role("status")).to_contain_text("Veri deposuna ulaşılamıyor")
        await expect(page.get_by_role("region")).to_have_count(0)
    await page.context.set_offline(True)
    await expect(page.get_by_role("status")).to_contain_text("Sunucu yanıt vermiyor")
    await assert_accessible(page)


@pytest.mark.parametrize(
    ("told", "said"),
    [
        (report(), "Her şey yolunda"),
        (report(partitions=11), "5 dilim sahipsiz"),
        (report(ready=False), "Bir kopyası NATS’e ya da Redis’e ulaşamıyor"),
        (report(loop_lag=900), "yarım saniyeden fazla bekletti"),
        (report() | {"broker": False}, "NATS’e ulaşılamıyor"),
        (report() | {"services": []}, "NATS’e ulaşılamıyor"),
    ],
)
async def test_it_says_what_is_wrong(devices, venue, told, said):
    page = await admin(devices, venue, told)
    await expect(page.get_by_text(said)).to_be_visible()
