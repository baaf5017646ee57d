"""Pictures of a quiz on the moderator's desk, of its recap, and of the evening's board."""

import pytest
from playwright.async_api import expect

from tests import quiz_hall
from tests.browser.devices import PHONE, SMALL_PHONE, SMALL_TV, TV, shoot
from tests.browser.screens.quiz_desk import quiz_desk
from tests.browser.screens.story import WIDEST, cue, story_of
from tests.hall import crowd
from vampir_common.contracts.room import commands as room
from vampir_quiz.contracts.questions import ChoiceQuestion

LAPTOP, PROJECTOR = (1280, 800), (1024, 768)
LONGEST = "Muhammed Mümtaz Wowoğlum"
OCTOPUS = ChoiceQuestion(
    question="Hangi ağaç kışın da yeşil kalır?",
    options=["Servi", "Çınar", "Ihlamur", "Kavak"],
    correct=[1],
    seconds=240,
    explanation="İkisi solungaçlara, biri de gövdeye kan pompalar.",
)
WORDY = ChoiceQuestion(
    question=("Köyün en yaşlı çınarının altında hangi bayramda ne konuşulurdu? " * 4)[:200],
    options=[(f"{number} numaralı upuzun bir cevap, " * 5)[:100].strip() for number in range(1, 5)],
    correct=[1, 2, 3],
    seconds=240,
    explanation=("Bu da upuzun bir açıklama. " * 12)[:300],
)


async def picture(desk, name):
    await shoot(desk.page, f"quizdesk-{name}-tr", PHONE, SMALL_PHONE, LAPTOP)
    await desk.choose_language("en")
    await shoot(desk.page, f"quizdesk-{name}-en", PHONE, SMALL_PHONE)
    await desk.choose_language("tr")


async def tv_pictures(tvs, name):
    await shoot(tvs[0], f"{name}-tr", TV, SMALL_TV, PROJECTOR)
    await shoot(tvs[1], f"{name}-en")


async def play(hall, question, rounds, **rules):
    """Takes those who are right in each round."""
    await quiz_hall.load(hall, [question] * len(rounds), **rules)
    await hall.order(room.Start())
    for names in rounds:
        await quiz_hall.advance_to(hall, "question")
        await quiz_hall.answer(hall, dict.fromkeys(names, question.options[0]))
        await quiz_hall.advance_to(hall, "answer")
    await quiz_hall.advance_to(hall, "final")


@pytest.mark.parametrize("size", ["small", "large"])
async def test_the_desk(hall, devices, size):
    names = [LONGEST, *crowd(6 if size == "small" else 199)]
    question = OCTOPUS if size == "small" else WORDY
    await hall.order(room.ChooseGame(game="quiz"))
    await hall.join(*names)
    if size == "large":
        await hall.make_groups({f"Masa {table + 1}": names[table::20] for table in range(20)})
    desk = await quiz_desk(devices, hall)
    await desk.sets.first.scroll_into_view_if_needed()
    await picture(desk, f"{size}-1-sets")
    await quiz_hall.load(
        hall, [question] * 2, "Isınma turu", mode="classic" if size == "small" else "survival"
    )
    await desk.button("Başka set seç").scroll_into_view_if_needed()
    await picture(desk, f"{size}-2-lobby")
    await desk.tab("Kurulum")
    await picture(desk, f"{size}-3-setup")
    await desk.switch("Kendiliğinden ilerle").scroll_into_view_if_needed()
    await picture(desk, f"{size}-4-rules")
    await hall.order(room.Start())
    await hall.order(room.Pause(paused=True))
    await desk.expect_phase("Soru geliyor")
    await picture(desk, f"{size}-5-reading")
    await quiz_hall.advance_to(hall, "question")
    await quiz_hall.answer(hall, {name: question.options[n % 5 % 4] for n, name in enumerate(names[:-1])})
    await desk.until_answers_open()
    await picture(desk, f"{size}-6-question")
    await desk.close_question()
    await picture(desk, f"{size}-7-answer")
    await desk.tap("Sıralamayı göster")
    await desk.expect_phase("Sıralama")
    await picture(desk, f"{size}-8-board")
    await desk.end_early()
    await expect(desk.standings.first).to_be_visible()
    await picture(desk, f"{size}-9-final")
    await desk.standings.first.scroll_into_view_if_needed()
    await picture(desk, f"{size}-9-standings")


@pytest.mark.parametrize("size", ["small", "large", "tied"])
async def test_the_recap(hall, devices, size):
    names = crowd(7) if size == "small" else [WIDEST, LONGEST, *(f"{LONGEST[:20]} {n}" for n in range(46))]
    await hall.join(*names)
    if size == "small":
        await play(hall, OCTOPUS, [names[:1], names[1:4], names[1:2], names[:3]], speed=False)
    elif size == "large":
        # Each takes two questions running, and with the streak passes the one before.
        turns = [[name for n, name in enumerate(names[:6]) if n <= turn <= 2 * n] for turn in range(11)]
        await play(hall, WORDY, turns, speed=False)
    else:
        await play(hall, OCTOPUS, [names[:12]], speed=False)
    beats = (await story_of(hall))["beats"]
    tvs = [await devices.tv(hall), await devices.tv(hall, locale="en-GB")]
    for number, beat in enumerate(beats, 1):
        await cue(hall, beat["start"] + (4_000 if number == 1 else 6_800), paused=True)
        for tv in tvs:
            await tv.locator(f".recap-{beat['card']['kind']}").wait_for()
        await tv_pictures(tvs, f"recap-{size}-{number}")


@pytest.mark.parametrize("people", [7, 500])
async def test_the_evenings_board(hall, devices, people):
    await hall.play_five()
    await hall.order(room.Rematch())
    await hall.order(room.ChooseGame(game="quiz"))
    await hall.order(room.SetCapacity(capacity=500))
    await hall.join(WIDEST, LONGEST, *(f"Misafir {number}" for number in range(people - 7)))
    best = [WIDEST, LONGEST, *hall.phones][:40]
    await play(hall, OCTOPUS, [best[:count] for count in (1, 2, 4, 5, 40, 40, 40, 40, 40)])
    await hall.order(room.ShowScoreboard(shown=True))
    tvs = [await devices.tv(hall), await devices.tv(hall, locale="en-GB")]
    for tv in tvs:
        await tv.locator(".stage-scores li").first.wait_for()
    await tv_pictures(tvs, f"evening-{people}")
