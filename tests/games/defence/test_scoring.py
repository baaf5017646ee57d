from tests.defender import CLASSES
from vampir_common.contracts.run.scores import SCORE_BITS
from vampir_defence import content
from vampir_defence.contracts.saves import Loadout, Record, Setup
from vampir_defence.contracts.terms import LAST_WAVE
from vampir_defence.rules.saving import first_save
from vampir_defence.rules.scoring import outcome

CONTENT = content.load()
IN_STORED_REPLAYS = """
    goblin rat orc armoured_orc warg orc_shaman skeleton bone_knight zombie small_zombie ice_zombie
    ghost death_priest imp little_devil demon demon_summoner hellhound swamp_beast slug great_slug harpy
    bat winged_imp vampire ogre orc_chief young_dragon giant_zombie great_demon
"""


def points(place, difficulty, cleared, lost_share):
    loadouts = [Loadout(hero="knight", classes=CLASSES)]
    saved = first_save(
        CONTENT, Setup(seed=1, map=CONTENT.campaign[place].id, difficulty=difficulty, loadouts=loadouts)
    )
    record = Record(lost_by_victory=round(lost_share * saved.lives))
    return outcome(CONTENT, saved.model_copy(update={"cleared": cleared, "record": record})).score.points


def test_the_manuals_example_and_the_limits_of_a_score():
    assert points(2, "normal", 45, 1 / 5) == 8745
    assert points(0, "easy", 30, 3) == 3000
    assert points(-1, "nightmare", LAST_WAVE, 0) < 2**SCORE_BITS


def test_new_enemies_come_last_since_replays_name_them_by_place():
    stored = IN_STORED_REPLAYS.split()
    assert [enemy.id for enemy in CONTENT.enemies][: len(stored)] == stored
