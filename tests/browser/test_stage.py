"""What the hall sees on the TV in a small game."""

from playwright.async_api import expect

from tests.browser.devices import SMALL_TV, assert_accessible
from tests.browser.screens.stage import Stage
from tests.hall import FIVE
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands


async def watching(hall, devices, **options):
    stage = Stage(await devices.tv(hall, **options))
    await expect(stage.code).to_be_visible()
    return stage


async def to_the_discussion(hall, roles=FIVE, **rules):
    await hall.start(roles, **rules)
    for _ in ("intro", "night", "morning"):
        await hall.close_phase()


async def test_a_typed_code_makes_a_tv_whose_lobby_shows_who_came_and_who_dropped_out(hall, devices):
    stage = Stage(await devices.open(f"{hall.card.address}/tv", SMALL_TV))
    await stage.enter_code("ABC")
    await expect(stage.page.get_by_role("alert")).to_contain_text("6 harflidir")
    await assert_accessible(stage.page)
    await stage.enter_code(hall.card.code.lower())
    await expect(stage.qr).to_be_visible()
    await stage.page.reload()
    await expect(stage.code).to_contain_text(hall.card.code)
    await expect(stage.code).to_contain_text(hall.card.address.removeprefix("http://"))

    await hall.join("Ali")
    await hall.join("<b>Ece</b>")
    await expect(stage.page.get_by_text("Hoş geldin, <b>Ece</b>!")).to_be_visible()
    await hall.phones["Ali"].aclose()
    await expect(stage.houses).to_have_text(["<b>Ece</b>", "AliBağlı değil"])
    await assert_accessible(stage.page)


async def test_a_death_takes_the_screen_and_then_leaves_a_dark_house(hall, devices):
    await hall.start(FIVE | {"Ali": "hunter", "Ece": "villager"})
    stage = await watching(hall, devices)
    await hall.act("Can", commands.Ready())
    await expect(stage.house("Can")).to_have_text("CanHazır")
    await expect(stage.deck.filter(has_text="Gözcü/Deli")).to_contain_text("×1")
    await assert_accessible(stage.page)

    await hall.close_phase()
    await stage.shows("Köy uykuya daldı")
    await hall.night({"Mehmet": "Ali"})
    await stage.shows("Ali bu gece öldü")
    await expect(stage.code).to_contain_text(hall.card.code)
    await stage.skip_moment()
    await expect(stage.house("Ali")).to_have_text("AliÖldü")
    await expect(stage.village.locator("svg[data-lit=false]")).to_have_count(1)

    await hall.close_phase()
    await stage.shows("Ali nişan alıyor")
    await hall.pick("Ali", "Can")
    await stage.page.clock.install()
    await hall.close_phase()
    await stage.shows("Can vuruldu")
    await expect(stage.village).to_be_hidden()
    await stage.page.clock.fast_forward(6000)
    await stage.shows("Aramızdaki vampir kim?")
    await expect(stage.house("Can")).to_have_text("CanÖldü")
    await assert_accessible(stage.page)


async def test_a_removal_a_reveal_and_a_pause_are_each_announced(hall, devices):
    await to_the_discussion(hall)
    stage = await watching(hall, devices)
    await hall.order(room.RemoveSeat(seat=hall.seat("Gül")))
    await hall.order(commands.Reveal(seat=hall.seat("Gül")))
    await stage.shows("Gül oyundan çıkarıldı")
    await stage.skip_moment()
    await stage.shows("Gül, Gözcü çıktı")
    await stage.skip_moment()
    await expect(stage.house("Gül")).to_contain_text("Gözcü")
    await hall.order(room.Pause(paused=True))
    await stage.shows("Mola")


async def test_a_free_vote_is_ranked_and_a_trial_shows_each_ballot_through_a_tie(hall, devices):
    await to_the_discussion(hall)
    stage = await watching(hall, devices)
    await hall.order(commands.OpenPoll())
    for name, suspect in {"Ali": "Can", "Can": "Mehmet", "Gül": "Mehmet"}.items():
        await hall.pick(name, suspect)
    await expect(stage.ranking).to_have_text(["Mehmet 2", "Can 1"])
    await hall.close_phase()
    await stage.shows("Köyün şüphelileri")
    await expect(stage.ranking).to_have_text(["Mehmet 2", "Can 1"])

    await hall.order(commands.Nominate(seat=hall.seat("Mehmet")))
    await stage.shows("Mehmet asılsın mı?")
    await hall.vote({"Gül": "hang", "Can": "hang"})
    await expect(stage.voters("Asılsın")).to_have_count(2)
    await hall.vote({"Can": "spare"})
    await expect(stage.voters("Asılsın")).to_have_text(["Gül"])
    await expect(stage.voters("Asılmasın")).to_have_text(["Can"])

    await hall.close_phase()
    await expect(stage.tied_vote.get_by_role("listitem")).to_have_text(["Gül", "Can"])
    await expect(stage.voters("Asılsın")).to_have_count(0)
    await hall.vote({"Ali": "hang"})
    await assert_accessible(stage.page)
    await hall.close_phase()
    await stage.shows("Mehmet asıldı")


async def test_a_group_is_only_marked_as_having_voted_until_the_verdict(hall, devices):
    await hall.make_groups({"Kuzey": ["Ali", "Can"], "Güney": ["Ece"], "Doğu": ["Gül"], "Batı": ["Nur"]})
    stage = await watching(hall, devices)
    await expect(stage.page.get_by_text("4 grup · 5 kişi")).to_be_visible()
    await expect(stage.house("Kuzey")).to_contain_text("2 kişi")

    await to_the_discussion(hall, {"Kuzey": "seer", "Güney": "doctor", "Doğu": "villager", "Batı": "vampire"})
    await hall.order(commands.Nominate(seat=hall.seat("Batı")))
    await hall.vote({"Ali": "spare"})
    await expect(stage.voters("Oy verdi")).to_have_text(["Kuzey"])
    await expect(stage.voters("Bekleniyor")).to_have_text(["Doğu", "Güney"])
    await hall.close_phase()
    await expect(stage.voters("Asılmasın")).to_have_text(["Kuzey"])


async def test_arrow_keys_step_between_the_winners_and_the_jester(hall, devices):
    await to_the_discussion(hall, FIVE | {"Can": "jester"})
    await hall.trial("Can", {"Ali": "hang"})
    await hall.close_phase()
    await hall.order(room.RemoveSeat(seat=hall.seat("Mehmet")))
    stage = await watching(hall, devices)
    await stage.shows("Köy kazandı")
    await stage.page.keyboard.press("ArrowRight")
    await expect(stage.headline).to_have_text("Son gülen Joker oldu", timeout=5000)
    await assert_accessible(stage.page)
    await stage.page.keyboard.press("ArrowLeft")
    await expect(stage.headline).to_have_text("Köy kazandı", timeout=5000)


async def test_the_scoreboard_leaves_the_clock_in_sight(hall, devices):
    await hall.play_five()
    await hall.order(room.Rematch())
    await hall.start()
    stage = await watching(hall, devices)
    await hall.order(room.ShowScoreboard(shown=True))
    await expect(stage.standings).to_have_count(5)
    await expect(stage.standings.last).to_have_text("5 Mehmet Başarı 0 0 puan")
    await stage.clock.hover()  # Fails if anything lies over it.
    await assert_accessible(stage.page)
    await hall.order(room.ShowScoreboard(shown=False))
    await stage.shows("Rolüne gizlice bak")


async def test_how_to_play_goes_from_lesson_to_lesson_until_it_is_stopped(hall, devices):
    stage = await watching(hall, devices)
    await hall.order(room.ShowPrimer(shown=True))
    await expect(stage.primer).to_be_visible()
    await assert_accessible(stage.page)
    await expect(stage.code).to_contain_text(hall.card.code)
    await expect(stage.primer).to_contain_text("2/8")
    await hall.order(room.ShowPrimer(shown=False))
    await expect(stage.qr).to_be_visible()


async def test_the_tv_goes_full_screen_and_stays_awake_where_it_may(hall, devices):
    stage = await watching(hall, devices)
    # Plain http has no wake lock, so this page is lent one.
    await stage.page.add_init_script(
        "navigator.wakeLock = { request: async (kind) => { window.keptAwake = kind; } }"
    )
    await stage.page.reload()
    await stage.page.get_by_role("button", name="Tam ekran", exact=True).click()
    await expect(stage.page.get_by_role("button", name="Tam ekrandan çık")).to_be_attached()
    assert await stage.page.evaluate("window.keptAwake") == "screen"
