"""The sections of the games that ask no questions."""

import json
import re
from typing import get_args

import pytest

from tests.games.defence.siege_scene import SiegeScene
from tests.hall import FIVE
from tests.ops.compose import ROOT
from tests.registry import GAMES
from tests.scene import Scene
from tests.services.gateway.test_report import everything, job, sheets
from vampir_common.contracts.room import commands as room
from vampir_common.games.reporting import Played, Words
from vampir_common.languages import Language
from vampir_gateway.reports import jobs
from vampir_werewolf.contracts.commands import ClosePhase, Pick
from vampir_werewolf.contracts.terms import Role, Rules, Team
from vampir_werewolf.report.texts import words_for
from vampir_werewolf.villages.contracts.commands import ConfigureVillages
from vampir_werewolf.villages.contracts.terms import VillagesSetup


def book(scene):
    return sheets(jobs.workbook(job(scene))[0])


def catalogue(folder, language):
    return json.loads((ROOT / "web/src/games" / folder / f"locales/{language}.json").read_text())


def test_werewolf_tells_roles_and_exits_in_the_rooms_wording():
    scene = Scene.playing(
        {"Kaya": "killer", "Veli": "vampire", "Ali": "villager", "Can": "villager", "Ece": "villager"}
    )
    scene.night({"Kaya": "Veli", "Veli": "Ali"})
    scene.order(room.RemoveSeat(seat=scene.seat("Can")))
    if scene.phase != "final":
        scene.order(room.RemoveSeat(seat=scene.seat("Ece")))
    rows = {row[0]: row[1:4] for row in book(scene)["1. Results"]}
    assert rows["Kaya"] == ("Killer", "Yes", None)
    assert rows["Veli"] == ("Vampire", "No", "Night 1")
    assert rows["Can"] == ("Villager", "No", "Removed")
    assert ("Winner", "Killer") in book(scene)["Summary"]
    scene.change_settings(wording="workplace")
    assert "Killer" not in everything(scene)


def test_villages_tell_each_table_and_each_guest_under_todays_names():
    scene = Scene()
    scene.seat_groups(["Teras", "Bahçe"], len(FIVE))
    scene.order(room.ChooseGame(game="villages"))
    scene.order(ConfigureVillages(setup=VillagesSetup(decks=[{"vampire": 1, "villager": 4}], rules=Rules())))
    scene.order(room.Start())
    scene.order(ClosePhase())
    scene.ring()
    teras = [f"Teras {number}" for number in range(1, 6)]
    cast = next(iter(scene.runtime.aggregate.game.hall.villages.values())).play.cast
    vampire = next(name for name in teras if cast[scene.member(name)].is_vampire)
    prey = next(name for name in teras if name != vampire)
    assert scene.send(vampire, Pick(target=scene.member(prey))) is None
    while scene.phase != "discussion":
        scene.ring()
    scene.order(room.RemoveSeat(seat=scene.member(vampire)))
    scene.order(room.EndEarly())

    sheet = book(scene)
    assert [row[:2] for row in sheet["1. Villages"][1:]] == [("Bahçe", "Nobody"), ("Teras", "The village")]
    rows = {row[0]: row[1:5] for row in sheet["1. Results"][1:]}
    assert len(rows) == 10
    assert rows[prey] == ("Teras", "Villager", "Yes", "Night 1")
    assert rows[vampire] == ("Teras", "Vampire", "No", "Removed")
    hidden = [scene.seat("Teras"), *map(scene.member, teras)]
    scene.order(room.ShowNames(ids=hidden, shown=False))
    assert "Teras" not in everything(scene)


def test_a_siege_tells_its_tables_and_its_defenders():
    scene = SiegeScene.at_tables("A", "B")
    scene.build("B 2")
    scene.play_wave()
    scene.end()
    sheet = book(scene)
    assert [row[:2] for row in sheet["1. Tables"][1:]] == [(1, "B"), (2, "A")]
    built = {row[:2]: row[-1] for row in sheet["1. Defenders"][1:]}
    assert built == {("A 1", "A"): 0, ("A 2", "A"): 0, ("B 1", "B"): 0, ("B 2", "B"): 2}


@pytest.mark.parametrize("language", get_args(Language))
def test_roles_and_awards_are_called_as_on_the_pages(language):
    called = catalogue("werewolf", language)["roleNames"]
    for workplace, choice in ((True, r"\1"), (False, r"\2")):
        words = words_for(Played([], [], None, {}, {}, workplace), language)
        assert all(words[team] for team in get_args(Team))
        assert {role: words[role] for role in get_args(Role)} == {
            role: re.sub(r"\{wording.*\{(.*)\} other \{(.*)\}\}", choice, called[role])
            for role in get_args(Role)
        }
    for game, folder in {"vampir": "werewolf", "quiz": "quiz", "defence": "defence/siege"}.items():
        titles = {feat: one["title"] for feat, one in catalogue(f"{folder}/awards", language).items()}
        words = Words(GAMES[game].reporter().awards, language)
        assert {feat: words[feat] for feat in titles} == titles
