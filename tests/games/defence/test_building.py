"""Building, upgrading, moving, selling and books."""

from itertools import permutations

import pytest

from tests.games.defence.stage import GAME, POST, SIX, Stage, fx, harm, lost, skill
from vampir_defence.contracts.orders import Sell
from vampir_defence.contracts.saves import Save
from vampir_defence.rules.kit import tower_kit
from vampir_defence.run import Run

THERE = (3, 3)


@pytest.fixture
def stage():
    return Stage()


def percent(amount, share):
    return int(amount * share / 100 + 0.5)


def price(stage, name, **fields):
    """What the order costs, or why it is refused, in which case it must have changed nothing."""
    gold, digest = stage.gold, stage.run.digest()
    denial = stage.order(name, **fields)
    assert denial is None or stage.run.digest() == digest
    return denial or gold - stage.gold


@pytest.mark.parametrize("kind", GAME.classes, ids=lambda kind: kind.id)
def test_each_copy_costs_a_quarter_more_up_to_three_and_a_sale_makes_room(kind):
    stage = Stage(classes=[kind.id, *(one for one in SIX if one != kind.id)][:6])
    prices = [price(stage, "Build", tower=kind.id, at=(x, 4)) for x in range(4)]
    assert prices == [kind.cost, percent(kind.cost, 125), percent(kind.cost, 150), "class_full"]
    stage.order("Sell", at=(0, 4))
    stage.order("Sell", at=(1, 4))
    assert price(stage, "Build", tower=kind.id, at=POST) == percent(kind.cost, 125)


@pytest.mark.parametrize("cell", [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (9, 5), (18, 4), (-1, 4)])
def test_only_open_ground_takes_a_tower(stage, cell):
    stage.buy("fighter")
    assert price(stage, "Build", tower="wizard", at=cell) == "cannot_build_there"
    assert price(stage, "Move", at=POST, to=cell) == "cannot_build_there"


def test_a_cell_holds_one_tower_or_the_hero(stage):
    stage.buy("fighter")
    stage.hero()
    for cell in (POST, (9, 6)):
        assert price(stage, "Build", tower="wizard", at=cell) == "cell_taken"
        assert price(stage, "Move", at=POST, to=cell) == "cell_taken"


def test_only_the_loadout_s_classes_are_built(stage):
    assert {price(stage, "Build", tower=kind, at=POST) for kind in ("monk", "baker")} == {"not_in_loadout"}


def test_the_last_coin_buys_and_one_less_does_not():
    cost = GAME.tower["fighter"].cost
    assert price(Stage(gold=cost - 1), "Build", tower="fighter", at=POST) == "not_enough_gold"
    assert price(stage := Stage(gold=cost), "Build", tower="fighter", at=POST) == cost
    assert price(stage, "Upgrade", at=POST, path=0) == "not_enough_gold"
    assert price(stage, "Move", at=POST, to=THERE) == "not_enough_gold"
    assert price(stage, "BuyBook", at=POST, book="strength") == "not_enough_gold"
    assert price(stage, "Sell", at=THERE) == "no_tower_there"


@pytest.mark.parametrize(("deep", "cross", "third"), [*permutations(range(3))])
def test_a_tower_takes_two_paths_and_only_one_past_its_first_tier(stage, deep, cross, third):
    paths = stage.buy("fighter").kind.paths
    prices = [price(stage, "Upgrade", at=POST, path=path) for path in (cross, deep, third, deep, cross)]
    prices += [price(stage, "Upgrade", at=POST, path=deep) for _ in range(3)]
    one, two, three, four = (tier.cost for tier in paths[deep].tiers)
    first = paths[cross].tiers[0].cost
    assert prices == [first, one, "two_paths_only", two, "one_deep_path", three, four, "path_complete"]


def test_a_third_tier_stands_once_until_its_owner_is_sold(stage):
    stage.buy("fighter", 4)
    stage.buy("fighter", 2, at=THERE)
    stage.buy("fighter", 0, 3, at=(1, 1))
    stage.buy("wizard", 3, at=(2, 1))
    assert price(stage, "Upgrade", at=THERE, path=0) == "tier_taken"
    stage.order("Sell", at=POST)
    assert stage.order("Upgrade", at=THERE, path=0) is None


@pytest.mark.parametrize(("berserker", "denial"), [(1, None), (2, "form_barred")])
def test_a_change_of_form_is_barred_once_another_path_has_passed_its_first_tier(berserker, denial):
    stage = Stage(classes=["barbarian", *SIX[1:]])
    stage.buy("barbarian", berserker)
    assert stage.order("Upgrade", at=POST, path=1) == denial


def test_moving_costs_a_fifth_and_selling_returns_seven_tenths_of_all_but_moves(stage):
    start = stage.gold
    stage.buy("wizard")
    stage.buy("wizard", 2, 0, 1, at=THERE)
    stage.order("BuyBook", at=THERE, book="agility")
    investment = start - stage.gold - GAME.tower["wizard"].cost
    assert price(stage, "Move", at=THERE, to=(1, 1)) == percent(investment, 20)
    assert price(stage, "Move", at=(1, 1), to=THERE) == percent(investment, 20)
    assert price(stage, "Sell", at=THERE) == -percent(investment, 70)


def test_half_a_coin_is_rounded_up(stage):
    stage.tower().investment = 15
    assert price(stage, "Sell", at=POST) == -11


def test_a_moved_tower_fights_from_its_new_cell(stage):
    stage.tower()
    enemy = stage.enemy(x=100)
    assert stage.blows(enemy, 1) == [0]
    stage.order("Move", at=POST, to=THERE)
    assert stage.blows(enemy, 1) == [100]


@pytest.mark.parametrize(("book", "damage"), [("strength", 1360), ("agility", 1300), ("intelligence", 1000)])
def test_three_books_of_a_kind_add_up(stage, book, damage):
    stage.tower(skill(fx("slow", percent=1, ms=100)))
    assert [price(stage, "BuyBook", at=POST, book=book) for _ in range(4)] == [1000, 1000, 1000, "books_full"]
    assert sum(stage.blows(stage.enemy(), 10)) == damage


def test_books_multiply_with_auras(stage):
    stage.tower()
    stage.tower(fx("bless", stat="damage", percent=50, radius=99), at=(9, 3), range=1)
    for _ in range(2):
        stage.order("BuyBook", at=POST, book="strength")
    assert stage.blows(stage.enemy(), 1) == [186]


def test_intelligence_quickens_a_cooldown_and_needs_one(stage):
    stage.tower(at=THERE, range=1)
    assert price(stage, "BuyBook", at=THERE, book="intelligence") == "no_cooldown"
    stage.tower(skill(harm(7), ms=2600, radius=99), range=1)
    for _ in range(2):
        stage.order("BuyBook", at=POST, book="intelligence")
    assert stage.blows(stage.enemy(), 5) == [7, 0, 7, 0, 7]


def test_no_upgrade_takes_away_the_cooldown_that_a_book_was_bought_for():
    for kind in GAME.classes:
        for path in range(3):
            kits = [tower_kit(kind, tuple(tier * (one == path) for one in range(3))) for tier in range(5)]
            assert (has := [kit.has_cooldown for kit in kits]) == sorted(has)


@pytest.mark.parametrize("perk", ["damage", "rate"])
def test_a_perk_raises_every_unit(perk):
    stage, more = Stage(perks={perk: 2}), 2 * GAME.perk[perk].amount
    stage.tower(ms=100)
    stage.hero(ms=100)
    enemy = stage.enemy(health=10**6)
    stage.play(10)
    assert lost(enemy) == pytest.approx(2 * 100 * (100 + more), abs=200)


def test_perks_lower_prices_and_raise_refunds():
    stage, kind = Stage(perks={"cost": 2, "refund": 2}), GAME.tower["fighter"]
    paid = [price(stage, "Build", tower="fighter", at=POST), price(stage, "Upgrade", at=POST, path=0)]
    share = 100 - 2 * GAME.perk["cost"].amount
    assert paid == [percent(kind.cost, share), percent(kind.paths[0].tiers[0].cost, share)]
    assert price(stage, "Sell", at=POST) == -percent(sum(paid), 70 + 2 * GAME.perk["refund"].amount)


def test_perks_add_to_the_starting_gold_and_lives():
    stage, normal = Stage(perks={"gold": 2, "lives": 3}, gold=None, lives=None), GAME.difficulty["normal"]
    assert stage.gold == normal.gold + 2 * GAME.perk["gold"].amount
    assert stage.battle.lives == normal.lives + 3 * GAME.perk["lives"].amount


def test_a_tower_on_ground_that_a_later_release_has_closed_is_refunded_in_full(stage):
    start = stage.gold
    stage.buy("fighter", 2)
    run = Run(stage.battle.content, Save.model_validate_json(stage.run.save().replace("[9,4]", "[9,5]")))
    assert (run.battle.players[0].account.gold, run.apply(0, Sell(at=(9, 5)))) == (start, "no_tower_there")
