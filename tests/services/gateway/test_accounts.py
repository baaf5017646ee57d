import pytest

from tests.colleagues import change, crew_invitation, host_invitation, new_crew, new_host, register_for
from tests.services.gateway.test_http import refusal, register
from tests.system.test_backup import vampir
from tests.venue import HOST_NAME, PASSWORD
from tests.waiting import eventually
from vampir_cli import passwords
from vampir_cli.maintenance import Place
from vampir_common.contracts.accounts import Credentials, Registration
from vampir_common.errors import Unavailable
from vampir_gateway.accounts import Account, Accounts

ROOM, INVITING, HEALTH, LISTING = (
    ("POST", "rooms"),
    ("POST", "invitations"),
    ("GET", "health"),
    ("GET", "accounts"),
)


async def ask(client, request):
    return await client.http.request(*request, json={})


async def sign_in(client, name, password=PASSWORD):
    return await client.http.post("session", json={"name": name, "password": password})


async def test_each_standing_adds_to_the_one_below(venue, hall, unique):
    client = await new_crew(venue, hall.card, unique, "cohost")
    assert {refusal(await ask(client, one)) for one in (ROOM, INVITING, HEALTH)} == {(403, "hosts_only")}

    await change(venue, unique, standing="host")
    assert [(await ask(client, one)).status_code for one in (ROOM, INVITING)] == [200, 200]
    assert refusal(await ask(client, LISTING)) == (403, "admins_only")
    assert refusal(await change(venue, unique, by=client, standing="admin")) == (403, "admins_only")

    await change(venue, unique, standing="admin")
    own = next(row for row in (await ask(client, LISTING)).json() if row["name"] == unique)
    assert (own["standing"], own["invited_by"]) == ("admin", HOST_NAME)
    assert "password_hash" not in own
    assert refusal(await change(venue, unique, by=client, disabled=True)) == (403, "not_allowed")
    for by in (client, venue.host):
        for wanted in ({"standing": "host"}, {"disabled": True}):
            assert refusal(await change(venue, HOST_NAME, by, **wanted)) == (403, "founder_stays")
    assert refusal(await client.http.patch("accounts/nobody", json={})) == (404, "no_such_account")

    link = await host_invitation(client)
    await change(venue, unique, standing="crew")
    assert refusal(await register(venue, link, f"{unique}2")) == (403, "bad_invitation")


async def test_disabling_ends_sessions_desks_and_invitations_for_good(venue, hall, unique):
    client = await new_crew(venue, hall.card, unique, "cohost")
    await change(venue, unique, standing="host")
    link, invitation = await host_invitation(client), await crew_invitation(client, hall.card, "helper")
    desk = hall.page("desk", cookie=client.cookie)
    await desk.until(bool)

    await change(venue, unique, disabled=True)
    assert refusal(await client.http.get("rooms")) == (401, "signed_out")
    assert await eventually(lambda: desk.turned_away) == "signed_out"
    assert refusal(await sign_in(client, unique)) == (403, "account_disabled")
    assert refusal(await sign_in(client, unique, "not this one")) == (401, "wrong_password")

    await change(venue, unique, disabled=False)
    assert refusal(await client.http.get("rooms")) == (401, "signed_out")
    assert refusal(await register(venue, link, f"{unique}2")) == (403, "bad_invitation")
    assert refusal(await register_for(client, invitation, f"{unique}2")) == (403, "bad_invitation")
    await client.sign_in(unique, PASSWORD)
    assert [room["code"] for room in (await client.http.get("rooms")).json()] == [hall.card.code]


@pytest.mark.parametrize(("founder", "standing"), [("true", "admin"), ("false", "host")])
def test_an_account_of_format_1_keeps_its_rights(founder, standing):
    account = Account.model_validate_json(
        f'{{"id":"a","name":"Ali","password_hash":"x","founder":{founder}}}'
    )
    assert (account.role, account.disabled) == (standing, False)


async def test_a_password_is_reset_while_the_game_runs(venue, unique):
    client = await new_host(venue, f"İpek {unique}")
    code, _, said = await vampir(
        "reset-password", f"ipek {unique}", f"--data={venue.data}", "--password=yeni bir şifre"
    )
    assert (code, said) == (0, f"İpek {unique} has a new password, and is signed out everywhere.\n")
    assert refusal(await client.http.get("rooms")) == (401, "signed_out")
    assert refusal(await sign_in(client, f"İpek {unique}")) == (401, "wrong_password")
    assert (await sign_in(client, f"İpek {unique}", "yeni bir şifre")).is_success


async def test_a_reset_on_a_cluster_also_ends_a_sign_in_that_was_under_way(broker_urls, tmp_path, unique):
    place = Place(tmp_path, False, *broker_urls)
    async with place.opened(existing=True) as ports:
        accounts = Accounts(ports.store)
        inviter = Account(id=unique, name="Kurucu", password_hash="", founder=False)
        await ports.store.put({("accounts", unique): inviter.model_dump_json()})
        await accounts.register(
            Registration(invitation=await accounts.invite(inviter), name=unique, password=PASSWORD)
        )
        checked = await accounts.check(Credentials(name=unique, password=PASSWORD), "phone")

        await passwords.reset(place, unique, "yeni bir şifre")
        assert await accounts.signed_in(await accounts.open_session(checked)) is None
        checked = await accounts.check(Credentials(name=unique, password="yeni bir şifre"), "phone")
        assert (await accounts.signed_in(await accounts.open_session(checked))).id == checked.id


@pytest.mark.parametrize(
    ("name", "password", "complaint"),
    [
        ("Yok", PASSWORD, f"No account is named Yok. The accounts are: {HOST_NAME}"),
        (HOST_NAME, "kısa", "at least 8 characters"),
        (HOST_NAME, "uzun" * 65, "password must be valid text of at most 256"),
        ("\udcfe", PASSWORD, "name must be valid text"),
    ],
    ids=["unknown", "short", "long", "undecodable"],
)
async def test_a_bad_reset_says_why_and_changes_nothing(venue, name, password, complaint):
    with pytest.raises(Unavailable, match=complaint):
        await passwords.reset(Place(venue.data, False, None, None), name, password)
    assert (await venue.host.http.get("session")).json()["standing"] == "admin"
