import asyncio
import gzip
import os
import re
from contextlib import aclosing
from itertools import product

import nats
import pytest
from redis.asyncio import Redis
from redis.exceptions import AuthenticationError

from tests.brokers import running_brokers
from tests.defender import player
from tests.hall import FIVE, Hall
from tests.ops.compose import ROOT, SERVICES
from tests.ops.deployment import deployed
from tests.ops.queries import ALERTS, DASHBOARD, metrics_in
from tests.site import ok, picture
from tests.venue import HOST_NAME, PASSWORD
from tests.waiting import eventually
from vampir_client.host import HostClient
from vampir_common.adapters.cluster.blobs import NatsBlobs
from vampir_common.contracts.room.commands import Start
from vampir_common.contracts.socket import Hello

COPIES = sorted([*SERVICES, "gateway", "engine", "arena"])


@pytest.fixture(scope="module")
async def deployment(services, tmp_path_factory):
    async with deployed(services, tmp_path_factory.mktemp("deployment")) as deployment:
        yield deployment


@pytest.fixture(scope="module")
async def host(deployment):
    link = await eventually(lambda: re.search(r"\S+#invite=\S+", deployment.log("gateway")))
    async with aclosing(HostClient(deployment.url)) as host:
        await host.register(link[0], HOST_NAME, PASSWORD)
        yield host


@pytest.fixture
async def hall(host):
    async with aclosing(Hall(host, await host.open_room(12))) as hall:
        await hall.desk.until(bool)
        yield hall


async def until_serving(deployment, hall, gateway):
    """Opens TVs until the balancer sends one to that gateway."""

    async def has_one():
        await hall.page("stage").until(bool)
        return re.search("^vampir_sockets [1-9]", await deployment.metrics(gateway), re.MULTILINE)

    await eventually(has_one)


async def test_one_room_plays_a_game_across_both_gateways(deployment, host, hall):
    first, second = deployment.copies["gateway"]
    await until_serving(deployment, hall, first)
    await until_serving(deployment, hall, second)
    game = await hall.play_five()
    assert await host.finished(game, "standings")
    assert await host.finished(game, "story")
    assert not re.findall(".*Violation.*", deployment.log("nats"))


async def test_polls_with_no_stickiness_and_an_erasure_need_no_more_than_each_service_may_do(
    deployment, host, hall
):
    hello = Hello(room=hall.card.id, screen="stage", page="polling").model_dump_json()
    asked = {"line": None, "sent": 0, "frames": [hello], "got": 0, "wait": False}
    for sent in range(1, 13):
        delivery = (await host.http.post("poll", json=asked, headers={"Connection": "close"})).json()
        assert (delivery["taken"], delivery["closed"]) == (sent, None)
        asked |= {"line": delivery["line"], "sent": sent, "frames": ['{"t": "ping"}']}
    assert (await host.http.delete(f"rooms/{hall.card.id}")).is_success
    assert not re.findall(".*Violation.*", deployment.log("nats"))


async def test_a_run_needs_no_more_than_the_arena_and_the_gateway_may_do(deployment):
    async with player(deployment.url) as one:
        await one.start()
        battle = await one.open()
        assert await battle.build() is None
        assert await battle.order("give_up") is None
        await one.start()
        await battle.until(lambda: battle.refusal)
    assert not re.findall(".*Violation.*", deployment.log("nats"))


async def test_the_site_needs_no_more_than_the_community_service_may_do(deployment, host):
    ok(await host.http.put("site/admin/switches", json={"public": True}))
    ad = {"picture": picture(), "text": "Çay", "link": "https://tea.example"}
    ok(await host.http.put("site/admin/ads/top", json=ad))
    async with player(deployment.url) as one:
        ok(await one.http.post("site/accounts", json={"name": "Üye", "password": PASSWORD}))
        forms = [{"key": key, "title": "Konu", "text": "Selam"} for key in "abab"]
        await asyncio.gather(*(one.http.post("site/forum/topics", json=form) for form in forms))
        assert len(ok(await one.http.get("site/forum/topics"))["topics"]) == 2
        await one.start()
        ok(await one.http.post("site/account/deletion", json={"password": PASSWORD}))

    async def erased():
        return not ok(await host.http.get("site/forum/topics"))["topics"]

    await eventually(erased)
    ok(await host.http.delete("site/admin/ads/top"))
    ok(await host.http.put("site/admin/switches", json={"public": False}))
    assert not re.findall(".*Violation.*", deployment.log("nats"))


@pytest.mark.parametrize("service", ["arena", "community", "gateway"])
async def test_blobs_need_no_more_than_their_services_may_do(deployment, service):
    async with await nats.connect(deployment.settings(service)["VAMPIR_NATS_URL"]) as client:
        blobs, key = NatsBlobs(client.jetstream()), (service, "a")
        await blobs.put(key, b"a")
        assert await blobs.get(key) == b"a"
        await blobs.delete(key)
        assert [key async for key in blobs.listing()] == []


async def test_every_service_answers_the_roll_call(host):
    async def all_present():
        return [one["service"] for one in (await host.http.get("health")).json()["services"]] == COPIES

    await eventually(all_present)


@pytest.mark.parametrize("path", ["/metrics", "/metrics/", "//metrics", "/%6detrics"])
async def test_guests_get_no_metrics(deployment, path):
    assert (await deployment.http.get(deployment.url + path)).status_code == 404


@pytest.mark.parametrize(
    ("service", "subject"),
    [
        *product(
            [name for name in SERVICES if name != "engine"],
            ["journal.0.room", "$JS.API.STREAM.PURGE.JOURNAL"],
        ),
        *product(["timer", "scoreboard", "story"], ["$O.blobs.C.a", "$JS.API.CONSUMER.CREATE.OBJ_blobs"]),
    ],
)
async def test_rooms_and_blobs_are_closed_to_services_that_do_not_write_them(deployment, service, subject):
    errors = asyncio.Queue()
    async with await nats.connect(
        deployment.settings(service)["VAMPIR_NATS_URL"], error_cb=errors.put
    ) as client:
        await client.publish(subject, b"{}")
        assert "permissions violation" in str(await asyncio.wait_for(errors.get(), 30)).lower()


async def test_both_brokers_want_a_password(deployment):
    with pytest.raises(nats.errors.Error, match="Authorization"):
        await nats.connect(f"nats://127.0.0.1:{deployment.ports['4222']}", allow_reconnect=False)
    async with Redis.from_url(f"redis://127.0.0.1:{deployment.ports['6379']}") as redis:
        with pytest.raises(AuthenticationError):
            await redis.ping()


async def test_the_engine_may_take_a_backup_while_the_game_runs(deployment, hall):
    command = deployment.command("engine", "backup", "-")
    process = await asyncio.create_subprocess_exec(
        *command, env=deployment.settings("engine"), stdout=asyncio.subprocess.PIPE
    )
    written, _ = await process.communicate()
    assert process.returncode == 0
    assert hall.card.id.encode() in gzip.decompress(written)


async def test_a_workbook_can_be_downloaded_from_a_read_only_container(host):
    assert (await host.http.get("library/template.xlsx")).content.startswith(b"PK")


async def test_a_backup_can_be_piped_into_a_read_only_container(deployment, tmp_path):
    with running_brokers(tmp_path) as (nats_url, redis_url):
        process = await asyncio.create_subprocess_exec(
            *deployment.command("engine", "restore", "-"),
            env={"PATH": os.environ["PATH"], "VAMPIR_NATS_URL": nats_url, "VAMPIR_REDIS_URL": redis_url},
            stdin=asyncio.subprocess.PIPE,
        )
        await process.communicate(gzip.compress(b'{"vampir_backup": 1}\n'))
    assert process.returncode == 0


async def test_prometheus_reaches_every_copy(deployment):
    async def all_up():
        targets = (await deployment.prometheus("targets"))["activeTargets"]
        up = sorted(target["labels"]["job"] for target in targets if target["health"] == "up")
        return up == COPIES

    await eventually(all_up)
    groups = (await deployment.prometheus("rules"))["groups"]
    assert {rule["name"] for group in groups for rule in group["rules"]} == set(ALERTS)


async def test_the_dashboard_alerts_and_docs_name_the_metrics_that_are_exported(deployment):
    pages = [await deployment.metrics(next(iter(deployment.copies[name]))) for name in SERVICES]
    exported = set(re.findall(r"^# TYPE (\w+)(?<!_created) ", "\n".join(pages), re.MULTILINE))
    ours = {name for name in exported if name.startswith("vampir_")}
    assert ours <= metrics_in(DASHBOARD) <= exported
    assert metrics_in(alert["expr"] for alert in ALERTS.values()) <= exported
    assert ours <= metrics_in([(ROOT / "docs/operators/monitoring.md").read_text()]) <= exported


async def test_every_panel_has_something_to_show(deployment, hall):
    assert await hall.desk.do(Start()), "the panel of refusals needs one"
    await hall.play_five()
    for query in DASHBOARD:
        about_faults = any(word in query for word in ("ALERTS", "rooms_dropped", "turnstile"))

        async def answered(query=query, about_faults=about_faults):
            return (await deployment.prometheus("query", query=query))["result"] or about_faults

        await eventually(answered)


async def test_a_game_moves_to_a_new_gateway_when_the_old_ones_are_killed(deployment, host, hall):
    await hall.start(FIVE)
    await hall.close_phase()
    await hall.pick("Mehmet", "Ali")
    old = list(deployment.copies["gateway"])
    await until_serving(deployment, hall, await deployment.add("gateway"))
    for address in old:
        await deployment.kill("gateway", address)

    # DNS still names the dead.
    for _ in range(3):
        assert (await host.http.post("invitations")).is_success
    await hall.night({"Gül": "Mehmet"})
    assert not hall.desk.view["houses"][hall.seat("Ali")]["alive"]
