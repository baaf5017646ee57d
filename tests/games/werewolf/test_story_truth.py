"""The story never contradicts the journal."""

from tests.games.werewolf.record import periods
from tests.games.werewolf.seeded_games import SEEDS, seeded_game


def who(scene):
    return [scene[part]["id"] if scene.get(part) else None for part in ("actor", "target")]


def holds(scene, period, decided):
    """Whether all that a scene says was so."""
    night, (actor, target) = period.night, who(scene)
    attacked = night and night.attack and night.attack.target
    match scene["kind"], scene.get("outcome"):
        case "visit", "kept_home":
            return actor in period.thwarted
        case "visit", "blocked" | "idle" as outcome:
            went = period.out.get(actor) == target and actor not in night.dead
            return went and (target in period.thwarted) == (outcome == "blocked")
        case "visit", "met_vampire":
            return actor in night.dead and period.roles[period.out[actor]] in ("vampire", "turned_cursed")
        case "visit", "died_with_host":
            return {actor, target} <= set(night.dead) and period.out[actor] == target == attacked
        case "protection", outcome:
            (guard,) = (one for one in night.protections if (one.seat, one.target) == (actor, target))
            fate = "in_vain" if target in night.dead else "saved" if target == attacked else "unneeded"
            return outcome == ("blocked" if guard.blocked else fate)
        case "attack", outcome:
            guarded = any(one.target == target and not one.blocked for one in night.protections)
            so = {
                "killed": target in night.dead and target not in period.out,
                "saved": target not in night.dead and guarded,
                "away": target in period.out,
                "turned": night.attack.outcome == "turned",
            }
            return target == attacked and so[outcome]
        case "no_attack", _:
            return not attacked and (scene["tied"], scene["truce"]) == (night.tied, period.truce)
        case "query", outcome:
            (query,) = (one for one in night.queries if (one.seat, one.target) == (actor, target))
            so = {
                "answered": query.finding,
                "killed": actor in night.dead,
                "blocked": actor in period.thwarted,
            }
            return scene["finding"] == query.finding and so[outcome]
        case "trial", _:
            return (target, scene["ruling"], scene["tally"]["hang"], scene["tally"]["spare"]) in period.trials
        case "shot", _:
            return (actor, target) in period.shots
        case "removal", _:
            return target in period.died("removal")
        case "jester_won", _:
            return target in decided.jesters and target in period.died("hanging")
        case "quiet", _:
            return not (night or period.deaths or period.trials or period.shots)


def victim(scene):
    actor, target = who(scene)
    if scene.get("outcome") in ("met_vampire", "died_with_host"):
        return actor
    fatal = scene["kind"] in ("shot", "removal") or scene.get("ruling") == "hanged"
    return target if fatal or (scene["kind"], scene.get("outcome")) == ("attack", "killed") else None


def test_each_scene_happened_in_its_chapter_and_each_death_is_told_once():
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
                period = record[key]
                for scene in scenes:
                    assert holds(scene, period, decided), (seed, key, scene)
                    assert scene["kind"] != "quiet" or key not in (("day", 0), list(record)[-1]), seed
                    for one in filter(None, map(scene.get, ("actor", "target"))):
                        assert one["role"] == period.roles[one["id"]], (seed, key, scene)
            for key, period in record.items() if name == "full" else ():
                victims = sorted(filter(None, map(victim, told.get(key, []))))
                assert victims == sorted(seat for seat, _ in period.deaths), (seed, key)
                assert key in told or not (period.night or period.trials or period.shots), (seed, key)
    assert_rare_cases_came()


def assert_rare_cases_came():
    records = [periods(seeded_game(seed)[0]) for seed in SEEDS]
    nights = [period for record in records for period in record.values() if period.night]
    attacks = [one.night for one in nights if one.night.attack]
    assert any(one.attack.outcome == "saved" and one.attack.target in one.dead for one in attacks)
    assert {"doctor", "vampire"} <= {
        one.roles[host] for one in nights if one.truce for host in one.out.values()
    }
    assert any(
        not query.finding and query.seat not in {*one.night.dead, *one.thwarted}
        for one in nights
        for query in one.night.queries
    )
    assert {bool(record["day", 0].deaths) for record in records if len(record) == 1} == {False, True}
