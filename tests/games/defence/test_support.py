"""A scene for each effect that acts by the clock, helps another unit, or acts when a wave ends."""

import pytest

from tests.games.defence.stage import BOSS, MIDDLE, POST, Stage, fx, harm, lost, shows, skill, trait, x_of

ONCE = 60_000
IDLE = {"range": 1}
WALLS = fx("raise", name="dead", creature="wall", most=1, corpses=1)


@pytest.fixture
def stage():
    return Stage()


@shows("skill")
@pytest.mark.parametrize(
    ("figures", "struck"),
    [
        ({"aim": "around", "most": 2}, [0, 0, 0, 0, 7, 7]),
        ({"aim": "strongest", "most": 1}, [7, 0, 0, 0, 0, 0]),
        ({"aim": "nearest", "most": 1}, [0, 0, 0, 0, 7, 0]),
        ({"aim": "crowd", "most": 1}, [0, 0, 7, 0, 0, 0]),
        ({"against": "undead"}, [7, 0, 0, 0, 0, 0]),
        ({"radius": 60, "lasts": 1000}, [0, 0, 0, 0, 14, 0]),
    ],
)
def test_whom_a_skill_strikes(stage, figures, struck):
    stage.tower(skill(harm(7), **{"radius": 200} | figures), **IDLE)
    enemies = [stage.enemy(x=300, health=20_000, undead=True), *stage.row(320, 330, 340, 460, 600)]
    stage.play(2)
    assert lost(*enemies) == struck


def test_a_skill_waits_for_a_victim_and_then_for_its_cooldown(stage):
    stage.tower(skill(harm(7), ms=2000, radius=99), **IDLE)
    stage.wave()
    stage.play(1.5)
    assert stage.blows(stage.enemy(), 4) == [7, 0, 7, 0]


@shows("aura")
def test_an_aura_acts_twice_a_second_on_all_in_range(stage):
    stage.tower(fx("aura", harm(7), name="holy", against="undead"), ms=ONCE)
    enemies = [stage.enemy(x=600), *stage.row(500, 400, 200, undead=True)]
    stage.play(1)
    assert lost(*enemies) == [100, 14, 14, 0]


@shows("trap")
def test_traps_catch_so_many_once_each_and_need_no_eyes(stage):
    stage.tower(fx("trap", harm(7), name="net", ms=ONCE, most=1, charges=2), range=60)
    enemies = stage.row(300, 280, 260, walks=True, camouflaged=True)
    stage.play(3)
    assert (lost(*enemies), stage.battle.snares) == ([7, 7, 0], [])


def test_a_tower_lays_no_more_traps_than_it_may_and_they_go_with_it(stage):
    stage.tower(fx("trap", harm(7), name="net", ms=100, most=3, charges=2))
    stage.wave()
    stage.play(1)
    assert len(stage.battle.snares) == 3
    stage.order("Sell", at=POST)
    assert stage.battle.snares == []


@shows("bless", "grant_sight", "soul_eye", "rally")
@pytest.mark.parametrize(
    ("effect", "enemy", "blows"),
    [
        (fx("bless", stat="damage", percent=30), {}, [130]),
        (fx("bless", stat="damage", percent=30, radius=47), {}, [100]),
        (fx("bless", stat="rate", percent=100), {}, [200]),
        (fx("grant_sight"), {"camouflaged": True}, [100]),
        (fx("soul_eye", radius=100), {"camouflaged": True}, [100]),
        (fx("soul_eye", radius=90), {"camouflaged": True}, [0]),
        (skill(fx("rally", stat="damage", percent=40, ms=2000), radius=100), {}, [100, 140, 100]),
    ],
)
def test_what_a_helper_s_neighbour_deals(stage, effect, enemy, blows):
    stage.tower()
    stage.tower(effect, at=(9, 3), range=50)
    assert stage.blows(stage.enemy(**enemy), len(blows)) == blows


def test_a_blessing_of_cooldowns_brings_skills_sooner(stage):
    stage.tower(skill(harm(7), ms=2000, radius=99), **IDLE)
    stage.tower(fx("bless", stat="cooldown", percent=100), at=(9, 3), range=50)
    assert stage.blows(stage.enemy(), 3) == [7, 7, 7]


def test_an_enemy_that_leaves_the_soul_eye_hides_again(stage):
    stage.tower(fx("soul_eye", radius=100), range=400)
    assert stage.blows(stage.enemy(x=420, walks=True, camouflaged=True), 3) == [100, 100, 0]


@shows("ward")
def test_a_ward_frees_its_neighbours_and_keeps_them_from_silence(stage):
    stage.tower()
    enemy = stage.enemy(trait("breath", ms=1000, radius=60, lasts=9000))
    assert stage.blows(enemy, 2) == [100, 0]
    stage.tower(skill(fx("ward", ms=2500), radius=100, ms=ONCE), at=(9, 3), **IDLE)
    assert stage.blows(enemy, 4) == [100, 100, 100, 0]


@shows("muse", "quicken")
def test_the_best_muse_and_a_talent_bring_the_ability_sooner(stage):
    stage.hero(fx("quicken", percent=40))
    for x, percent in ((1, 20), (2, 50)):
        stage.tower(fx("muse", percent=percent), at=(x, 10))
    stage.enemy()
    assert stage.order("UseAbility") is None
    stage.play(1.9)
    assert stage.order("UseAbility") == "ability_not_ready"
    stage.play()
    assert stage.order("UseAbility") is None


@shows("hone", "widen", "echo")
@pytest.mark.parametrize(
    ("talent", "losses"),
    [
        (fx("hone", harm(20)), [20, 0]),
        (fx("hone", fx("strike", percent=50)), [57, 0]),
        (fx("widen", percent=50), [7, 7]),
        (fx("echo", ms=1000), [14, 0]),
    ],
)
def test_a_talent_changes_the_ability(stage, talent, losses):
    stage.hero(talent, ability=skill(harm(7), radius=100), **IDLE)
    enemies = stage.row(MIDDLE, MIDDLE + 120)
    stage.order("UseAbility")
    stage.play(3)
    assert lost(*enemies) == losses


def test_each_static_charge_gives_the_ability_a_target_and_a_tenth_more(stage):
    storm = skill(fx("strike", percent=100), aim="nearest", most=1, radius=200)
    hero = stage.hero(fx("static", px=35, most=5, percent=70), ability=storm, **IDLE)
    stage.order("Walk", to=(MIDDLE + 70, 312))
    stage.play(1)
    enemies = stage.row(520, 500, 480, 460)
    stage.order("UseAbility")
    assert (lost(*enemies), hero.blow) == ([120, 120, 120, 0], 10_000)


@shows("summon")
def test_companions_fight_for_their_master_within_its_leash_and_go_with_it(stage):
    tower = stage.tower(fx("summon", creature="dog", count=2), ms=ONCE)
    enemies = stage.row(MIDDLE + 210, MIDDLE + 240)
    stage.play(3)
    assert [stage.blows(one, 1) for one in enemies] == [[20], [0]]
    assert tower.tally.damage == lost(enemies[0]) * 100
    stage.order("Sell", at=POST)
    assert stage.blows(enemies[0], 1) == [0]


@shows("minions")
def test_a_master_makes_its_minions_stronger_and_not_itself(stage):
    stage.tower(fx("summon", creature="dog", count=1), fx("minions", percent=50))
    enemy = stage.enemy()
    stage.play(2)
    assert stage.blows(enemy, 1) == [115]


@shows("raise")
def test_the_dead_rise_from_so_many_corpses_on_the_ground_for_a_while(stage):
    tower = stage.tower(fx("raise", name="dead", creature="wall", most=2, corpses=2))
    stage.row(600, 590, health=1, flying=True)
    stage.row(*range(400, 460, 10), health=100)
    counts = []
    for _ in range(16):
        stage.play(1)
        counts.append(len(tower.minions))
    assert counts == [0, 0, 0, 1, 1, *[2] * 8, 1, 1, 0]


@pytest.mark.parametrize(("figures", "behind"), [({}, 310), ({"lives": 3}, 110), (BOSS, 0)])
def test_a_blocker_holds_an_enemy_until_it_is_beaten_down(stage, figures, behind):
    stage.tower(WALLS, ms=ONCE)
    stage.enemy(health=1)
    enemy = stage.enemy(x=300, walks=True, **figures)
    stage.play(5)
    assert 800 - x_of(enemy) == behind


@shows("income")
def test_a_second_income_pays_half_and_a_third_a_quarter(stage):
    for x, gold in ((1, 40), (2, 100), (3, 60)):
        stage.tower(fx("income", gold=gold), at=(x, 4))
    stage.finish()
    assert stage.earned("income") == 100 + 30 + 10


@shows("interest")
@pytest.mark.parametrize(("percent", "gold"), [(1, None), (90, 15)])
def test_interest_is_on_the_gold_in_hand_up_to_its_most(percent, gold):
    stage = Stage(gold=700)
    stage.hero(fx("interest", percent=percent, gold=15))
    stage.finish()
    assert stage.earned("income") == (gold or (700 + stage.earned("waves") + 50) // 100)


@shows("encore")
def test_an_encore_multiplies_the_bonus_for_an_early_call():
    def bonus(*effects):
        stage = Stage()
        stage.tower(*effects)
        stage.call()
        stage.play(1)
        stage.call()
        return stage.earned("early_calls")

    assert bonus(fx("encore", percent=300)) == 3 * bonus() > 0


@shows("mend")
@pytest.mark.parametrize(("wave", "lives", "after"), [(2, 90, 90), (3, 90, 92), (3, 99, 100)])
def test_lost_lives_are_mended_after_every_so_many_waves(wave, lives, after):
    stage = Stage(first_wave=wave)
    stage.tower(fx("mend", lives=2, waves=3))
    stage.battle.lives = lives
    stage.finish()
    assert stage.battle.lives == after


@shows("revive")
def test_a_revival_comes_once_in_a_run_whoever_brings_it(stage):
    for result, lives in (("playing", 10), ("lost", 0)):
        stage.tower(fx("revive", lives=10))
        stage.enemy(x=860, walks=True, lives=500)
        stage.play()
        assert (stage.battle.result, stage.battle.lives) == (result, lives)
        stage.order("Sell", at=POST)
        stage.finish()


def test_a_ward_needs_no_enemy_that_its_tower_can_reach(stage):
    stage.tower()
    stage.tower(skill(fx("ward", ms=9000), radius=100, ms=ONCE), at=(9, 3), reach="melee")
    dragon = stage.enemy(trait("breath", ms=1000, radius=60, lasts=9000), flying=True)
    assert stage.blows(dragon, 3) == [100, 100, 100]
