"""The check on joining, against a stand-in for Cloudflare."""

import asyncio
import socket

import pytest

from tests.hall import crowd
from tests.turnstile import SECRET, SITE_KEY, guarded_venue
from vampir_common.contracts import bus
from vampir_common.contracts.room.commands import AddGuest, Join
from vampir_gateway import turnstile


@pytest.fixture(scope="module")
async def guarded(tmp_path_factory):
    async with guarded_venue(tmp_path_factory.mktemp("guarded")) as venue:
        yield venue


@pytest.fixture
def cloudflare(guarded):
    guarded.cloudflare.fault, guarded.cloudflare.asked = None, 0
    return guarded.cloudflare


async def test_a_missing_forged_or_borrowed_token_is_refused(guarded, cloudflare):
    async with guarded.hall() as hall:
        token, other = cloudflare.token(), hall.page("player")
        assert await hall.page("player").do(Join(name="Gül", proof=token)) is None
        for proof in (None, "", "forged", token):
            assert await other.do(Join(name="Ali", proof=proof)) == "check_failed"
        assert await other.do(Join(name="Ali", proof=cloudflare.token())) is None
        await hall.order(AddGuest(name="Nine"))


async def test_a_guest_may_bring_a_token_again_and_once_seated_needs_none(guarded, cloudflare):
    async with guarded.hall() as hall:
        await hall.order(AddGuest(name="Gül"))
        first, token = hall.page("player"), cloudflare.token()
        for _ in range(2):
            assert await first.do(Join(name="Gül", proof=token)) == "name_taken"
        assert await hall.page("player", token=first.token).do(Join(name="Gül K.", proof=token)) is None

        back = hall.page("player", token=first.token)
        assert await back.do(Join(name="Gül K.")) is None
        assert (back.view["me"]["name"], cloudflare.asked) == ("Gül K.", 2)
        del cloudflare.issued[token]
        assert await hall.page("player", token=first.token).do(Join(name="Gül K.", proof=token)) is None


@pytest.mark.parametrize("fault", ["502", "internal-error"])
async def test_a_broken_verifier_lets_guests_in_but_none_without_a_token(guarded, cloudflare, fault):
    cloudflare.fault = fault
    async with guarded.hall() as hall:
        assert await hall.page("player").do(Join(name="Gül", proof="any")) is None
        assert await hall.page("player").do(Join(name="Ali")) == "check_failed"
        lines = guarded.log.read_text().splitlines()
        assert any("turnstile_unreachable" in line and hall.card.id in line for line in lines)


@pytest.mark.parametrize("fault", ["hangs", "refuses"])
async def test_a_crowd_waits_only_once_for_a_verifier_that_is_not_there(
    cloudflare, monkeypatch, caplog, fault
):
    monkeypatch.setattr(turnstile, "TIMEOUT", 0.2)
    cloudflare.fault = fault
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = cloudflare.url if fault == "hangs" else f"http://127.0.0.1:{deaf.getsockname()[1]}"
        door = turnstile.Turnstile(None, SITE_KEY, SECRET, url)
        envelope = bus.Envelope(
            room="room", sender="player:key", command=Join(name="Gül", proof="any"), stamp=0
        )
        assert await asyncio.gather(*(door.judge(envelope) for _ in range(100))) == [None] * 100
    assert caplog.messages == ["turnstile_unreachable"] * 100
    assert cloudflare.asked <= turnstile.AT_ONCE


async def test_five_hundred_join_at_once(guarded, cloudflare):
    async with guarded.hall(500) as hall:
        joins = (hall.page("player").do(Join(name=name, proof=cloudflare.token())) for name in crowd(500))
        assert await asyncio.gather(*joins) == [None] * 500
        assert cloudflare.asked == 500


async def test_pages_may_load_the_widget_only_when_it_is_on(guarded, cloudflare, venue):
    async def policy(server, path):
        return (await server.host.http.get(server.url + path)).headers["content-security-policy"]

    allowed = f"'self' {cloudflare.url}"
    assert f"script-src {allowed}; frame-src {allowed}" in await policy(guarded, "/j/B")
    assert "script-src" not in await policy(venue, "/j/B")
    assert (await venue.host.http.get("turnstile")).json() is None
    assert SECRET not in (await guarded.host.http.get("turnstile")).text
