"""Who may check a venue and rehearse, what a rehearsal copies, and who is told that it is one."""

from contextlib import aclosing

from tests import quiz_hall
from tests.colleagues import new_crew
from tests.services.gateway.test_http import refusal
from tests.services.gateway.test_venue import rehearse
from vampir_common.contracts.room.commands import ChooseGame
from vampir_werewolf.contracts.commands import Configure
from vampir_werewolf.contracts.terms import Durations, Setup


async def test_an_invited_cohost_checks_the_venue_and_rehearses_and_a_helper_does_not(venue, hall, unique):
    cohost = (await new_crew(venue, hall.card, unique, "cohost")).http
    helper = (await new_crew(venue, hall.card, f"{unique}2", "helper")).http
    for request in [("GET", "venue"), ("POST", "venue/checks")]:
        assert (await cohost.request(*request)).status_code == 200
        assert refusal(await helper.request(*request)) == (403, "hosts_only")

    path = f"rooms/{hall.card.id}/rehearsal"
    assert refusal(await helper.post(path, json={"bots": 1})) == (403, "not_allowed")
    started = (await cohost.post(path, json={"bots": 1})).raise_for_status().json()
    guest = (await venue.client()).http
    notices = [
        await guest.get(f"rooms/{room}/rehearsal/notice") for room in (started["room"]["id"], hall.card.id)
    ]
    await cohost.delete(path)
    assert [notice.json() for notice in notices] == [{"ends_at": started["ends_at"]}, None]
    assert refusal(await cohost.post("rooms", json={})) == (403, "hosts_only")


async def test_a_rehearsal_from_a_quiz_lobby_has_the_clocks_planned_for_the_other_game(hall):
    await hall.order(Configure(setup=Setup(durations=Durations(discussion=75))))
    await quiz_hall.load(hall)
    async with aclosing(await rehearse(hall, 1)) as copy:
        assert (await copy.desk.until(bool))["bill"] == hall.desk.view["bill"]
        await copy.order(ChooseGame(game="vampir"))
        setup = (await copy.desk.until(lambda view: view.get("plan")))["plan"]["setup"]
        await hall.host.http.delete(f"rooms/{hall.card.id}/rehearsal")
    assert setup["durations"]["discussion"] == 75
