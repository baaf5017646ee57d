"""What the content must hold, and what it may not."""

from functools import reduce
from operator import getitem
from pickle import dumps, loads
from typing import get_args, get_type_hints

import pytest
from pydantic import ValidationError

from tests.games.defence import test_effects, test_riders, test_support, test_traits  # noqa: F401
from tests.games.defence.stage import GAME, SHOWN, Stage
from vampir_defence import content
from vampir_defence.rules.effects.every_kind import AnyEffect
from vampir_defence.rules.kit import tower_kit
from vampir_defence.rules.traits import AnyTrait

WRITTEN = dumps(content.unchecked())
TIER = ("classes", 0, "paths", 0, "tiers", 0)


def kinds(union):
    return {kind for one in get_args(get_args(union)[0]) for kind in get_args(get_type_hints(one)["kind"])}


def test_every_kind_of_effect_and_trait_has_a_scene():
    assert kinds(AnyEffect) | kinds(AnyTrait) == SHOWN


def test_there_is_as_much_as_the_rulings_ask_for():
    lists = (GAME.classes, GAME.heroes, GAME.campaign, GAME.powers, GAME.mutators, GAME.achievements)
    assert [len(one) for one in lists] == [14, 7, 10, 7, 5, 15]
    assert (
        len({(kind.id, tier.id) for kind in GAME.classes for one in kind.paths for tier in one.tiers}) == 168
    )
    assert (
        len({(kind.id, node.id) for kind in GAME.heroes for one in kind.branches for node in one.nodes}) == 84
    )
    assert len(GAME.enemies) >= 28
    assert len({one.waves for one in GAME.campaign}) == len({one.bosses for one in GAME.campaign}) == 10


def test_every_enemy_and_trait_is_met_in_the_written_waves():
    met = {kind for one in GAME.maps for wave in one.waves for kind, _, _ in wave}
    assert met | {one.enemy for kind in met for one in GAME.enemy[kind].traits if hasattr(one, "enemy")} == {
        *GAME.enemy
    }
    assert {one.kind for kind in GAME.enemies for one in kind.traits} == kinds(AnyTrait)


def test_only_three_classes_make_gold_and_only_paladins_shield():
    kits = {
        kind.id: [tower_kit(kind, tiers) for tiers in ((4, 0, 0), (0, 4, 0), (0, 0, 4))]
        for kind in GAME.classes
    }
    earners = {kind for kind, three in kits.items() if any(kit.purse or kit.income for kit in three)}
    assert earners == {"bard", "rogue", "artificer"}
    assert {kind for kind, three in kits.items() if any(kit.leak_shield for kit in three)} == {"paladin"}


@pytest.mark.parametrize("where", GAME.map)
def test_every_hero_reaches_the_road_from_its_start(where):
    for hero in GAME.hero:
        stage = Stage(where, hero=hero)
        assert any(
            road < stage.battle.terrain.routes and far - near > 30_000
            for road, near, far in stage.player.hero.cover
        )


@pytest.mark.parametrize(
    ("place", "value", "words"),
    [
        ((*TIER, "effects"), [{"kind": "tickle"}], "classes.0.paths.0.tiers.0.effects.0"),
        ((*TIER, "effects"), [{"kind": "slow", "percent": 120, "ms": 500}], "less than or equal to 100"),
        ((*TIER, "effects"), [{"kind": "sight", "radius": 5}], "sight.radius"),
        ((*TIER, "effects"), [], "at least 1 item"),
        ((*TIER, "effects"), [{"kind": "summon", "creature": "cat", "count": 1}], "no creature called cat"),
        (
            (*TIER, "effects"),
            [{"kind": "sunder", "percent": 5, "ms": 500}],
            "fighter: two paths both have sunder",
        ),
        ((*TIER, "effects"), [{"kind": "gamble", "least": 9, "most": 8}], "least is more than its most"),
        ((*TIER, "cost"), 0, "tiers.0.cost"),
        (("classes", 1, "id"), "fighter", "two classes called fighter"),
        (("enemies", 0, "stagger"), 5, "Stagger bar"),
        (
            ("enemies", 0, "traits"),
            [{"kind": "frenzy", "below": 50, "percent": 9}],
            "only bosses and mini-bosses",
        ),
        (("maps", 0, "waves", 0), [["troll", 1, 500]], "no enemy called troll"),
        (("maps", 0, "waves"), [], "at least 30 items"),
        (("maps", 0, "routes"), [[[[0, 2], [3, 4]]]], "is not straight"),
        (("maps", 0, "routes"), [[[[0, 2], [30, 2]]]], "runs off the map"),
        (("maps", 0, "rows"), ["." * 18] * 11, "no start for the hero"),
    ],
)
def test_bad_content_is_refused_with_its_reason(place, value, words):
    written = loads(WRITTEN)
    reduce(getitem, place[:-1], written)[place[-1]] = value
    with pytest.raises(ValidationError, match=words):
        content.CONTENT.validate_python(written)
