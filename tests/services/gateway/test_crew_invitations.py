import asyncio
from types import SimpleNamespace

import pytest

from tests.colleagues import crew_invitation, new_crew, new_host, register_for, secret, take_up
from tests.registry import GAMES
from tests.services.gateway.test_http import refusal, register
from tests.venue import HOST_NAME, PASSWORD
from vampir_common.adapters import laptop
from vampir_common.contracts.accounts import Registration
from vampir_common.contracts.http import NewRoom
from vampir_common.contracts.room.commands import Dismiss
from vampir_common.errors import Unavailable
from vampir_common.shell import engine_client
from vampir_common.shell.clock import now
from vampir_engine import retention, service
from vampir_gateway import crew_invitations, token_store
from vampir_gateway.accounts import Accounts
from vampir_gateway.address import Address
from vampir_gateway.directory import Directory
from vampir_gateway.refusing import Refuse

USED = (403, "bad_invitation")


async def crew_of(hall, size):
    view = await hall.desk.until(lambda view: len(view["crew"]) == size)
    return {row["name"]: row for row in view["crew"]}


async def test_neither_a_typing_mistake_nor_the_inviters_own_scan_uses_an_invitation_up(venue, hall, unique):
    invitation, client = await crew_invitation(venue.host, hall.card, "helper"), await venue.client()
    assert invitation["url"].startswith(f"{venue.origin}/host#crew=")
    assert (await take_up(venue.host, invitation)).json()["held"] == "owner"
    assert refusal(await register_for(client, invitation, unique, "kısa")) == (422, "weak_password")
    assert refusal(await register_for(client, invitation, HOST_NAME)) == (409, "name_taken")
    assert refusal(await register(venue, f"#invite={secret(invitation['url'])}", unique)) == USED
    assert refusal(await register_for(client, {"url": invitation["id"]}, unique)) == USED

    await register_for(client, invitation, unique)
    assert [(await take_up(client, invitation)).json()["held"] for _ in range(2)] == ["helper", "helper"]
    assert [room["duty"] for room in (await client.http.get("rooms")).json()] == ["helper"]
    progress = (await venue.host.http.get(f"crew/invitations/{invitation['id']}")).json()
    assert (progress["taker"], progress["enlisted"]) == (unique, True)

    inviting = await client.http.post(f"rooms/{hall.card.id}/invitations", json={"duty": "helper"})
    assert refusal(inviting) == (403, "not_allowed")
    await take_up(client, await crew_invitation(venue.host, hall.card, "cohost"))
    assert [room["duty"] for room in (await client.http.get("rooms")).json()] == ["cohost"]


async def test_one_invitation_lets_one_in_under_a_race_and_never_again(venue, hall, unique):
    hosts = [await new_host(venue, f"{unique} {number}") for number in range(2)]
    invitation = await crew_invitation(venue.host, hall.card, "cohost")
    racing = await asyncio.gather(*(take_up(host, invitation) for host in hosts))
    assert sorted(response.status_code for response in racing) == [200, 403]
    winner = next(number for number, response in enumerate(racing) if response.is_success)
    await hall.order(Dismiss(host=(await crew_of(hall, 2))[f"{unique} {winner}"]["host"]))
    await take_up(hosts[winner], invitation)

    invitation = await crew_invitation(venue.host, hall.card, "helper")
    strangers = [register_for(await venue.client(), invitation, f"{unique}-{number}") for number in range(2)]
    assert sorted(response.status_code for response in await asyncio.gather(*strangers)) == [200, 403]
    await hall.join("Ali")
    assert [row["name"] for row in hall.desk.view["crew"]] == [HOST_NAME]


async def test_an_invitation_ends_when_withdrawn_or_with_its_inviters_rights(venue, hall, unique):
    cohost, other = await new_crew(venue, hall.card, unique, "cohost"), await new_host(venue, f"{unique}2")
    withdrawn, orphaned = [await crew_invitation(cohost, hall.card, "cohost") for _ in range(2)]
    assert refusal(await other.http.delete(f"crew/invitations/{withdrawn['id']}")) == USED
    assert (await cohost.http.delete(f"crew/invitations/{withdrawn['id']}")).is_success
    assert refusal(await take_up(other, withdrawn)) == USED

    await hall.order(Dismiss(host=(await crew_of(hall, 2))[unique]["host"]))
    assert refusal(await take_up(other, orphaned)) == USED


@pytest.fixture
async def invited(tmp_path):
    """An invitation on a gateway and an engine in this process, whose clock and post a test can upset."""
    async with laptop.open_ports(tmp_path) as ports:
        accounts, directory = Accounts(ports.store), Directory(ports, GAMES)
        work = [
            asyncio.create_task(one)
            for one in (service.run(ports, GAMES, retention.Calendar()), directory.keep_up())
        ]
        here = SimpleNamespace(
            ports=ports, accounts=accounts, directory=directory, address=Address("127.0.0.1", 8000)
        )
        owner = await accounts.register(
            Registration(invitation=await accounts.invite(None), name="Ece", password=PASSWORD)
        )
        room, crew = (
            await directory.open(owner.id, owner.name, NewRoom()),
            crew_invitations.CrewInvitations(here),
        )
        yield crew, secret((await crew.invite(room.id, owner, "helper")).url)
        for task in work:
            task.cancel()
        await asyncio.wait(work)


@pytest.mark.parametrize("delivered", [False, True])
async def test_after_an_outage_the_same_person_goes_on_and_nobody_else(invited, monkeypatch, delivered):
    crew, token = invited
    can = await crew.register(Registration(invitation=token, name="Can", password=PASSWORD))
    order = engine_client.send_command

    async def unanswered(*message):
        if delivered:
            await order(*message)
        raise Unavailable

    with monkeypatch.context() as outage:
        outage.setattr(engine_client, "send_command", unanswered)
        with pytest.raises(Unavailable):
            await crew.take_up(token, can)
    with pytest.raises(Refuse, match="bad_invitation"):
        await crew.offer(token, None)
    assert (await crew.take_up(token, can)).held == "helper"
    assert (await crew.offer(token, can)).held == "helper"


async def test_an_invitation_lasts_ten_minutes(invited, monkeypatch):
    crew, token = invited
    monkeypatch.setattr(token_store, "now", lambda: now() + 9 * 60_000)
    assert (await crew.offer(token, None)).inviter == "Ece"
    monkeypatch.setattr(token_store, "now", lambda: now() + 10 * 60_000)
    with pytest.raises(Refuse, match="bad_invitation"):
        await crew.offer(token, None)
