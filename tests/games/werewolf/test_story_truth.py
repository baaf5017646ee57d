"""The story never contradicts the journal."""

from typing import get_args

from tests.games.werewolf.record import periods
from tests.games.werewolf.seeded_games import SEEDS, seeded_game
from vampir_werewolf.contracts.story import Deed

VAMPIRES = ("vampire", "count", "fledgling", "turned_cursed", "turned_orphan")
BITES = ("bite", "rage")
ATTACKS = (*BITES, "knife", "arrow", "poison")

BY_THE_ACTOR = {
    "jailed": (["jail"], {}),
    "joined": (["love"], {}),
    "adopted": (["attach"], {}),
    "grudge": (["grudge"], {}),
    "framed": (["frame"], {}),
    "entranced": (["trance"], {}),
    "raged": (["rage"], {"outcome": "killed"}),
    "knifed": (["knife"], {"outcome": "killed"}),
    "pierced": (["arrow"], {"outcome": "killed"}),
    "poisoned": (["poison"], {"outcome": "killed"}),
    "barred": (ATTACKS, {"outcome": "locked_in"}),
    "missed": (ATTACKS, {"outcome": "away"}),
    "warded": (ATTACKS, {"outcome": "saved"}),
    "unharmed": (BITES, {"outcome": "immune"}),
    "cured": (["cure"], {"outcome": "saved"}),
    "endured": (["bite"], {"outcome": "spare_life"}),
    "caught": (["visit"], {"outcome": "died_with_host"}),
    "remorse": (["remorse"], {}),
    "watched": (["ask"], {"finding": "visitors"}),
    "watched_nobody": (["ask"], {"finding": "visitors", "seen": []}),
    "tracked": (["ask"], {"finding": "visited"}),
    "tracked_nowhere": (["ask"], {"finding": "visited", "seen": []}),
    "same": (["ask"], {"finding": "same"}),
    "different": (["ask"], {"finding": "different"}),
    "found_seer": (["ask"], {"finding": "seer"}),
    "found_no_seer": (["ask"], {"finding": "not_seer"}),
}
"""The effect that must stand behind each of these deeds."""


def who(scene):
    return [scene[part]["id"] if scene.get(part) else None for part in ("actor", "target")]


def holds(scene, period, decided):
    """Whether all that a scene of the rulebook's kinds says was so."""
    night, (actor, target) = period.night, who(scene)
    bitten = period.effects(*BITES, seat=None, targets=[target])
    match scene["kind"], scene.get("outcome"):
        case "visit", "kept_home":
            return actor in period.thwarted
        case "visit", "blocked" | "idle" as outcome:
            went = period.out.get(actor) == target and period.effects("visit", seat=actor, outcome="done")
            return went and (target in period.thwarted) == (outcome == "blocked")
        case "visit", "met_vampire":
            return actor in night.dead and period.roles[period.out[actor]] in VAMPIRES
        case "visit", "died_with_host":
            return {actor, target} <= set(night.dead) and period.out[actor] == target and bitten
        case "protection", outcome:
            (guard,) = period.effects("protect", seat=actor, targets=[target])
            attacked = any(one.stood for one in period.effects(*ATTACKS, targets=[target]))
            so = {
                "blocked": guard.outcome == "blocked",
                "in_vain": guard.stood and target in night.dead and target in period.out,
                "saved": guard.outcome == "saved" and bitten and target not in night.dead,
                "unneeded": guard.stood and not attacked and target not in night.dead,
            }
            return so[outcome]
        case "attack", outcome:
            so = {
                "killed": target in night.dead and target not in period.out,
                "saved": period.effects("protect", targets=[target], outcome="saved"),
                "away": target in period.out,
                "turned": period.roles[target] == "cursed" and target not in night.dead,
            }
            return bitten and bitten[0].outcome == outcome and so[outcome]
        case "no_attack", _:
            calm = not any(one.stood and one.targets for one in period.effects(*ATTACKS))
            return calm and (scene["tied"], scene["truce"]) == (
                bool(period.effects(outcome="tied")),
                period.truce,
            )
        case "query", outcome:
            (query,) = period.effects("ask", seat=actor)
            so = {
                "answered": query.finding,
                "killed": actor in night.dead,
                "blocked": actor in period.thwarted,
            }
            return target in query.targets and scene["finding"] == query.finding and so[outcome]
        case "trial", _:
            return (target, scene["ruling"], scene["tally"]["hang"], scene["tally"]["spare"]) in period.trials
        case "shot", _:
            return (actor, target) in period.shots
        case "removal", _:
            return target in period.died("removal")
        case "jester_won", _:
            return target in decided.jesters and target in period.died("hanging")
        case "quiet", _:
            return not (night or period.deaths or period.trials or period.shots or period.declared)


def deed_holds(scene, key, record, decided):
    period, (actor, target) = record[key], who(scene)
    named = [target, *(one["id"] for one in scene["others"])]
    fallen = {seat for seat, _ in period.deaths}
    first = record.get(("night", 1))

    def ever(kind, **fields):
        return [one for each in record.values() for one in each.effects(kind, **fields) if one.stood]

    match scene["deed"]:
        case "shielded":
            taken = period.effects(
                *ATTACKS, seat=(named[1:] or [None])[0], targets=[target], outcome="guarded"
            )
            return taken and actor in fallen and period.effects("guard", seat=actor, targets=[target])
        case "grief":
            return {actor, target} <= fallen and any(
                {actor, target} == set(one.targets) for one in ever("love")
            )
        case "sickened":
            eve = record["night", key[1] - 1]
            bites = eve.effects(*BITES, outcome="killed")
            return [eve.roles[one.targets[0]] for one in bites] == ["garlic"] and not period.effects(*BITES)
        case "orphaned":
            return (
                actor in period.turned and target in fallen and ever("attach", seat=actor, targets=[target])
            )
        case "declared":
            return actor in period.declared
        case "avenged":
            sworn = first.effects("grudge", seat=actor, targets=[target])
            return sworn and target in period.died("hanging") and actor in decided.scorers
        case "survived":
            return period.roles[actor] == "wanderer" and actor in decided.scorers and key == list(record)[-1]
        case deed:
            kinds, fields = BY_THE_ACTOR[deed]
            effects = period.effects(*kinds, seat=actor, **fields)
            return any(one.stood and [*one.targets, *one.seen] == named for one in effects)


def victim(scene):
    actor, target = who(scene)
    end = scene.get("deed") or scene.get("outcome")
    if end in ("met_vampire", "died_with_host", "shielded", "caught", "remorse", "grief"):
        return actor
    slain = end in ("raged", "knifed", "pierced", "poisoned") or (scene["kind"], end) == ("attack", "killed")
    return (
        target if slain or scene["kind"] in ("shot", "removal") or scene.get("ruling") == "hanged" else None
    )


def check_roles(scene, period):
    for one in filter(None, [scene.get("actor"), scene.get("target"), *scene.get("others", [])]):
        turned = one["id"] in period.turned or period.effects(outcome="turned", targets=[one["id"]])
        assert one["role"] == period.roles[one["id"]] or (turned and one["role"] in VAMPIRES), scene


def test_each_scene_happened_in_its_chapter_and_each_death_is_told():
    deeds, rulings = set(), set()
    for seed in SEEDS:
        happened, story = seeded_game(seed)
        record, decided = periods(happened), next(one for one in happened if one.type == "game_decided")
        assert (story["winner"], story["scorers"]) == (decided.winner, decided.scorers)
        for name, cut in story["cuts"].items():
            told = {
                (one["time"], one["round"]): [b["scene"] for b in one["beats"]] for one in cut["chapters"]
            }
            assert list(told) == [key for key in record if key in told], seed
            for key, scenes in told.items():
                for scene in scenes:
                    if scene["kind"] == "deed":
                        assert deed_holds(scene, key, record, decided), (seed, key, scene)
                    else:
                        assert holds(scene, record[key], decided), (seed, key, scene)
                    assert scene["kind"] != "quiet" or key not in (("day", 0), list(record)[-1]), seed
                    check_roles(scene, record[key])
                    deeds.add(scene.get("deed"))
                    rulings.add(scene.get("ruling"))
            for key, period in record.items() if name == "full" else ():
                check_nothing_is_left_out(told.get(key, []), period, (seed, key))
    assert deeds >= set(get_args(Deed))
    assert "pardoned" in rulings
    assert_rare_cases_came()


def check_nothing_is_left_out(scenes, period, where):
    victims = list(filter(None, map(victim, scenes)))
    assert set(victims) == {seat for seat, _ in period.deaths}, where
    # Only a second attack can be a second reason for one death.
    assert len(victims) == len(set(victims)) or len(period.effects(*ATTACKS)) > 1, where
    assert [who(one)[0] for one in scenes if one.get("deed") == "orphaned"] == period.turned, where
    assert scenes or not (period.night or period.trials or period.shots or period.declared), where


def assert_rare_cases_came():
    records = [periods(seeded_game(seed)[0]) for seed in SEEDS]
    nights = [period for record in records for period in record.values() if period.night]
    assert any(
        bite.targets[0] in one.night.dead for one in nights for bite in one.effects("bite", outcome="away")
    )
    assert {"doctor", "vampire"} <= {
        one.roles[host] for one in nights if one.truce for host in one.out.values()
    }
    assert any(one.effects("ask", outcome="unanswered") for one in nights)
    assert {bool(record["day", 0].deaths) for record in records if len(record) == 1} == {False, True}
