import asyncio
import json
from secrets import token_hex

from tests.defender import player
from tests.siege_hall import in_the_primer
from tests.venue import PASSWORD
from tests.waiting import eventually
from vampir_arena.service import MOST_PER_ADDRESS, MOST_RUNS
from vampir_common.adapters import laptop
from vampir_common.contracts.bus import share_of
from vampir_common.shell.run_store import RunStore


async def test_an_account_takes_over_a_browser_and_is_that_player_anywhere(venue, unique):
    async with player(venue.url) as desktop, player(venue.url) as phone:
        run, own = await desktop.start(), await phone.start()
        invitation = (await venue.host.http.post("invitations")).json()["url"]
        await desktop.client.register(invitation, unique, PASSWORD)
        assert (await desktop.profile())["run"]["id"] == run

        await phone.client.sign_in(unique, PASSWORD)
        profile, page = await phone.profile(), await phone.open(run)
        assert (profile["account"], profile["run"]["id"], page.wholes) == (unique, run, 1)
        await phone.http.delete("session")
        await page.until(lambda: page.refusal == "signed_out")
        assert (await phone.profile())["run"]["id"] == own


async def test_a_page_without_a_socket_plays_by_polls(venue):
    async with player(venue.url) as one:
        frames = [
            {"t": "play", "run": await one.start(), "page": "polling"},
            {"t": "order", "n": 1, "order": {"type": "call_wave", "wave": 1}},
        ]
        asked = {"line": None, "sent": 0, "frames": list(map(json.dumps, frames)), "got": 0, "wait": True}

        async def up_to_the_answer():
            delivery = (await one.http.post("poll", json=asked)).json()
            asked["line"] = delivery["line"]
            return '{"t":"answer","n":1,"refusal":null}' in delivery["frames"] and delivery["frames"]

        kinds = [json.loads(frame)["t"] for frame in await eventually(up_to_the_answer)]
        assert kinds[:3] == ["pace", "whole", "frame"]


async def test_runs_in_play_are_capped_for_an_address_and_for_the_server(new_venue):
    """The runs are put straight into the store, and are over, so that they cost the server nothing."""
    async with player(new_venue.url) as one, laptop.open_ports(new_venue.data, alone=False) as ports:
        store, first = RunStore(ports.store), await one.start()
        record, save = await store.record(first), (await store.save(first)).replace('"playing"', '"lost"')

        async def refusals(count, address):
            begun = await asyncio.gather(*(store.begin("defence", token_hex(8), save) for _ in range(count)))
            await ports.store.put(
                {(f"runs:{share_of(run)}", run): record.model_dump_json() for run, _ in begun}
            )
            one.http.headers["X-Forwarded-For"] = address
            pages.extend(await asyncio.gather(*(one.open(run) for run, _ in begun)))
            return {page.refusal for page in pages[-count:]}

        pages = []
        assert await refusals(MOST_PER_ADDRESS, "192.0.2.1") == {None}
        assert await refusals(1, "192.0.2.1") == {"too_many_runs"}
        await pages.pop().aclose()
        assert await refusals(MOST_RUNS - MOST_PER_ADDRESS, "127.0.0.1") == {None}
        assert await refusals(1, "192.0.2.2") == {"arena_full"}
        await new_venue.found()
        async with new_venue.hall() as hall, in_the_primer(hall) as siege:
            assert (await siege.open("Ali")).refusal is None
        await pages[0].aclose()
        await pages[-1].until(lambda: pages[-1].wholes)
        await asyncio.gather(*(page.aclose() for page in pages))


async def test_new_runs_and_new_players_are_rate_limited(venue):
    async with player(venue.url, "192.0.2.2") as one:
        for forget in (lambda: None, one.http.cookies.clear):
            for _ in range(300):
                forget()
                if not (answer := await one.ask_to_start()).is_success:
                    break
            assert (answer.status_code, answer.json()) == (429, {"refusal": "too_many_starts"})
    async with player(venue.url, "192.0.2.3") as neighbour:
        assert await neighbour.start()


async def test_a_player_cannot_write_their_perks_without_limit(venue):
    async with player(venue.url) as one:
        await one.start()

        async def refused():
            answers = await asyncio.gather(
                *(one.http.put("defence/perks", json={"perks": {}}) for _ in range(20))
            )
            return any(answer.json().get("refusal") == "too_many_starts" for answer in answers)

        await eventually(refused)
