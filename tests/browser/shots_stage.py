"""Pictures of the TV, for a person to look at."""

import asyncio
from itertools import cycle

import pytest
from playwright.async_api import expect

from tests.browser.devices import SMALL_TV, TV, shoot
from tests.browser.screens.stage import Stage
from tests.hall import crowd
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands

FOUR_BY_THREE, FOUR_K = (1024, 768), (3840, 2160)
VAMPIRE, HUNTER, JESTER = "Abdurrahman Karaosmanlar", "Şemsinur Büyükçekmeceli", "WWWWWWWWWWWWMMMMMMMMMMMM"
OTHER_ROLES = ["doctor", "seer", "escort", "cursed", "medium", "fool"]


def cast_of(size):
    others = crowd(size - 3)
    roles = dict.fromkeys(others, "villager") | dict(zip(others, OTHER_ROLES, strict=False))
    return {VAMPIRE: "vampire", HUNTER: "hunter", JESTER: "jester"} | roles


class Camera:
    def __init__(self, page, name, *sizes):
        self.page, self.name, self.sizes = page, name, sizes

    async def __call__(self, what, words):
        """Shoots once those words are on the screen."""
        await expect(self.page.get_by_text(words).first).to_be_attached()
        await shoot(self.page, f"stage-{self.name}-{what}", *self.sizes)


async def play_out(hall, stage, shot, size):
    """The Hunter dies and shoots, the Jester is hanged after a tie, and then the vampire is."""
    cast = cast_of(size)
    voters = [name for name in cast if name not in (HUNTER, JESTER)]
    await hall.deal(cast, reveal="after_rounds", hidden_rounds=0)
    await hall.phones[voters[-1]].aclose()
    await shot("lobby", f"{size}/200")
    voters.pop()
    await hall.order(room.Start())
    await asyncio.gather(*(hall.act(name, commands.Ready()) for name in voters[::2]))
    await shot("intro", f"{len(voters[::2])}/{size} hazır")
    await hall.close_phase()
    await shot("night", "Köy uykuya daldı")
    await hall.night({VAMPIRE: HUNTER})
    await shot("death", "bu gece öldü")
    await stage.skip_moment()
    await shot("morning", VAMPIRE if size <= 20 else "bu gece öldü")
    await hall.close_phase()
    await shot("shot", "nişan alıyor")
    await hall.close_phase()
    await shot("discussion", "Aramızdaki vampir kim?")
    await hall.order(commands.OpenPoll())
    suspects = cycle([JESTER, VAMPIRE, JESTER, *voters[:5]])
    await asyncio.gather(
        *(hall.pick(name, next(suspects)) for name in voters[:0:-1] if name not in voters[1:5])
    )
    await shot("poll", "Kimden şüpheleniyorsun?")
    await hall.close_phase()
    await hall.order(room.Pause(paused=True))
    await shot("pause", "Mola")
    await hall.order(room.Pause(paused=False))
    await hall.trial(JESTER, dict(zip(voters[: len(voters) // 2 * 2], cycle(["hang", "spare"]))))
    await hall.vote(dict(zip(voters, cycle(["hang", "hang", "spare", "hang", "abstain"]))))
    await shot("revote", f"{len(voters)}/{size - 2} oy verdi")
    await hall.close_phase()
    await shot("verdict", "asıldı")
    await hall.close_phase()
    await hall.night({})
    await shot("quiet-dawn", "kimse ölmedi")
    await hall.close_phase()
    await hall.order(commands.Nominate(seat=hall.seat(VAMPIRE)))
    await hall.vote(dict(zip(voters[1:], cycle(["hang", "hang", "spare"]))))
    await shot("vote", f"{len(voters) - 1}/{size - 3} oy verdi")
    await hall.close_phase()
    await hall.close_phase()
    await shot("final", "Köy kazandı")
    await stage.page.keyboard.press("ArrowRight")
    await shot("final-jester", "Son gülen")
    await hall.order(room.ShowScoreboard(shown=True))
    await shot("scoreboard", "1 oyunun sonunda")


@pytest.mark.parametrize(
    ("size", "screen"), [(5, TV), (20, TV), (21, SMALL_TV), (200, TV), (20, FOUR_BY_THREE)]
)
async def test_a_game(hall, devices, size, screen):
    page = await devices.tv(hall, screen)
    await play_out(hall, Stage(page), Camera(page, size), size)


async def test_a_crowd_under_reduced_motion(hall, devices):
    page = await devices.tv(hall, SMALL_TV, reduced_motion="reduce")
    await play_out(hall, Stage(page), Camera(page, "200-still"), 200)


async def test_tables_in_english(hall, devices):
    page = await devices.tv(hall, TV, locale="en-GB")
    shot = Camera(page, "groups-en")
    await shot("empty", "Nobody has joined")
    names = crowd(30)
    tables = {f"Table {number + 1}": names[number::8] for number in range(8)}
    await hall.make_groups(tables)
    await hall.order(room.Lock(locked=True))
    await shot("lobby", "Joining is closed")
    await hall.start(
        dict.fromkeys(tables, "villager") | {"Table 1": "vampire", "Table 2": "vampire"}, night="classic"
    )
    await hall.close_phase()
    await shot("night", "Close your eyes")
    await hall.order(room.RemoveSeat(seat=hall.seat("Table 8")))
    await shot("removal", "was removed")
    await hall.order(commands.Reveal(seat=hall.seat("Table 8")))
    await page.keyboard.press("Escape")
    await shot("reveal", "is unmasked")
    await hall.close_phase()
    await hall.close_phase()
    await hall.order(commands.Nominate(seat=hall.seat("Table 1")))
    await hall.vote({names[1]: "spare", names[2]: "spare", names[3]: "hang"})
    await shot("vote", "3/6 voted")
    await hall.close_phase()
    await shot("spared", "was spared")
    for table in ("Table 7", "Table 6", "Table 5"):
        await hall.order(room.RemoveSeat(seat=hall.seat(table)))
    await Camera(page, "groups-en", TV, FOUR_K)("final", "The vampires win")


async def test_a_night_of_many_deaths(hall, devices):
    """Each Escort calls on the vampire."""
    page = await devices.tv(hall, TV)
    names = crowd(12)
    await hall.start(dict.fromkeys(names, "escort") | {names[0]: "vampire"}, reveal="always")
    await expect(Stage(page).code).to_be_visible()
    await hall.close_phase()
    for callers in (names[1:4], names[4:9]):
        await hall.night(dict.fromkeys(callers, names[0]))
        await Camera(page, "12")(f"{len(callers)}-deaths", f"{len(callers)} kişi öldü")
        await hall.close_phase()
        await hall.close_phase()


async def test_the_gate_and_the_primer(hall, devices):
    page = await devices.open(f"{hall.card.address}/tv", TV)
    await Camera(page, "gate")("code", "Sunumu aç")
    await Stage(page).enter_code(hall.card.code)
    await hall.order(room.ShowPrimer(shown=True))
    for lesson in range(1, 9):
        await Camera(page, "primer")(lesson, f"Nasıl oynanır? {lesson}/8")
    await expect(Stage(page).qr).to_be_visible()
