from tests.defender import CLASSES
from tests.site import new_member, ok, visitor


async def test_on_a_public_site_only_members_enter_the_arena_and_within_their_tier(site):
    guest, one = await visitor(site), await new_member(site)
    assert await guest.open_lobby("Konuk") == "signed_out"
    code = (await one.open_lobby("Başka"))["code"]
    assert [seat["name"] for seat in (await guest.look(code))["seats"]] == [one.name]
    assert await guest.join(code, "Konuk") == "signed_out"
    assert await one.tell("choose_team", hero="midas", classes=CLASSES) == "tier_too_low"

    ok(await site.host.http.patch(f"site/admin/users/{one.id}", json={"tier": "king"}))
    assert (await one.tell("choose_team", hero="midas", classes=CLASSES))["seats"][0]["hero"] == "midas"
    ok(await site.host.http.patch(f"site/admin/users/{one.id}", json={"tier": "master"}))
    assert await one.get_ready() == "tier_too_low"
