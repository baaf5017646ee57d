"""Medals, open maps, achievements and the knowledge tree."""

import pytest

from tests.games.defence.stage import BOSS, GAME, POST, Stage
from vampir_defence.contracts.players import Best, Progress
from vampir_defence.rules import progress, saving
from vampir_defence.viewing.report import report

FIRST, SECOND, *_ = GAME.map
RICH = Progress(bests={where: {"nightmare": Best(medal="gold")} for where in GAME.map})


def ranked(stage):
    """The stage's save, as if it were no sandbox."""
    saved = saving.save(stage.battle)
    return saved.model_copy(update={"setup": saved.setup.model_copy(update={"sandbox": None})})


def victory(leaked):
    stage = Stage(FIRST, difficulty="easy", first_wave=30, lives=None)
    leak(stage, leaked)
    stage.finish()
    return stage


def leak(stage, lives):
    stage.enemy(walks=True, lives=lives).left = 1
    stage.play()


def after(stage, before=None):
    return progress.recorded(GAME, before or Progress(), ranked(stage))


@pytest.mark.parametrize(("beyond", "medal"), [(None, "gold"), (0, "silver"), (1, "bronze")])
def test_a_medal_follows_the_lives_lost(beyond, medal):
    quarter = GAME.difficulty["easy"].lives * progress.SILVER // 100
    stage = victory(0 if beyond is None else quarter + beyond)
    assert after(stage).bests == {FIRST: {"easy": Best(cleared=30, medal=medal)}}


def test_a_defeat_in_endless_play_keeps_the_medal_and_counts_the_waves_beyond():
    stage = victory(0)
    stage.order("GoEndless")
    stage.finish()
    leak(stage, 999)
    assert after(stage).bests[FIRST]["easy"] == Best(cleared=31, medal="gold", endless=1)


def test_a_sandbox_ranks_nothing():
    stage = victory(0)
    assert progress.recorded(GAME, Progress(), saving.save(stage.battle)) == Progress()
    assert report(stage.battle)["medal"] is None


def test_a_worse_run_or_the_same_one_again_changes_nothing():
    best = after(victory(0))
    assert (
        after(victory(0), best)
        == after(victory(1), best)
        == after(Stage(FIRST, difficulty="easy"), best)
        == best
    )


def test_a_victory_opens_the_next_map_and_a_defeat_does_not():
    assert progress.open_maps(GAME, after(Stage(FIRST, first_wave=29))) == [FIRST]
    assert progress.open_maps(GAME, after(victory(3))) == [FIRST, SECOND]
    assert progress.open_maps(GAME, RICH) == [one.id for one in GAME.campaign]


def test_a_run_s_feats_are_counted():
    stage = Stage(gold=20_000)
    stage.buy("fighter", 4)
    stage.order("BuyBook", at=POST, book="strength")
    stage.order("Sell", at=POST)
    stage.hero(at=(456, 280))
    stage.enemy(health=1, id="great_demon", bounty=100, **BOSS)
    stage.enemy(x=0)
    stage.wave().coming.clear()
    stage.call()
    stage.play(0.2)
    feats = {
        "legendary_towers": 1,
        "books": 1,
        "hero_level": 2,
        "great_demons": 1,
        "early_calls": 1,
        "chests": 1,
    }
    assert after(stage).feats == feats | {"most_gold": stage.gold}


def test_all_achievements_and_the_whole_tree_can_be_earned():
    best = Best(medal="gold", endless=50)
    master = Progress(
        bests={where: dict.fromkeys(GAME.difficulty, best) for where in GAME.map},
        feats=dict.fromkeys(after(Stage()).feats, 10**6),
    )
    assert progress.achievements(GAME, master) == {one.id: one.at_least for one in GAME.achievements}
    assert progress.with_perks(GAME, master, {perk.id: perk.ranks for perk in GAME.perks})
    assert set(progress.achievements(GAME, Progress()).values()) == {0}


def test_points_come_from_victories_endless_waves_and_achievements():
    won = Progress(bests={FIRST: {"easy": Best(medal="bronze", endless=progress.ENDLESS_WAVES_A_POINT)}})
    first = next(one for one in GAME.achievements if one.id == "first_victory")
    assert progress.points(GAME, won) == GAME.difficulty["easy"].points + 1 + first.points


def test_perks_cost_points_which_come_back():
    bought = progress.with_perks(GAME, RICH, {"damage": 2, "rate": 1})
    cost = 2 * GAME.perk["damage"].cost + GAME.perk["rate"].cost
    assert progress.points(GAME, RICH) - progress.points(GAME, bought) == cost
    assert progress.with_perks(GAME, bought, {"damage": 0}) == RICH


@pytest.mark.parametrize(
    ("had", "perks"),
    [
        (Progress(), {"gold": 1}),
        (RICH, {"gold": -1}),
        (RICH, {"gold": GAME.perk["gold"].ranks + 1}),
        (RICH, {"rate": 1, "damage": 0}),
    ],
)
def test_the_tree_refuses_what_is_not_earned(had, perks):
    assert progress.with_perks(GAME, had, perks) is None
