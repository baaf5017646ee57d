"""Weights, bonus points, awards and the ceremony."""

from tests.games.quiz.scene import QuizScene, questions
from tests.registry import GAMES
from tests.scene import DESK, TV
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room import events
from vampir_common.contracts.room.evening import Feat
from vampir_common.room.evening.awards import awards_of
from vampir_common.room.evening.ledger import Ledger
from vampir_common.room.evening.standings import standings_of

FOUR = ["Ali", "Can", "Ece", "Nur"]


def totals(scene):
    rows = standings_of(scene.room.ledger, GAMES.win_kinds)["rows"]
    return [(row["name"], row["merit"]) for row in rows]


def quiz_won_by(scene, *ranked):
    """Each is a second slower than the one before."""
    if scene.phase != "question":
        scene.order(room.Start())
        scene.advance_to("question")
    for name in ranked:
        scene.now += 1000
        assert scene.try_answer(name, "right") is None
    scene.advance_to("final")


def bonus(scene, name, points, key="b"):
    return room.GiveBonus(id=key, to=scene.seat(name), points=points)


def ledger_of(*games, kicked=()):
    ledger = Ledger(names={name: name for name in FOUR}, kicked=set(kicked))
    for number, details in enumerate(games):
        ledger.evolve(events.GameFinished(**{"game": f"g{number}", "scores": {}} | details))
    return ledger


def test_a_weight_holds_for_one_game_and_can_be_changed_afterwards():
    scene = QuizScene.asking(FOUR[:3], questions(1))
    scene.order(room.SetWeight(weight=3))
    quiz_won_by(scene, "Ali", "Can")
    first = scene.room.game
    scene.order(room.Rematch())
    quiz_won_by(scene, "Ece", "Can")
    assert totals(scene) == [("Ali", 300), ("Can", 200), ("Ece", 100)]
    scene.order(room.SetWeight(game=first, weight=0.5))
    assert totals(scene) == totals(scene.restarted()) == [("Ece", 100), ("Can", 75), ("Ali", 50)]
    assert scene.send(DESK, room.SetWeight(game="other", weight=1)) == "no_finished_game"


def test_a_bonus_is_given_once_even_after_it_was_taken_back():
    scene = QuizScene()
    scene.join("Ali", "Can")
    for command in (bonus(scene, "Ali", 20), bonus(scene, "Ali", 20), bonus(scene, "Can", -5, "c")):
        scene.order(command)
    assert totals(scene) == [("Ali", 20), ("Can", -5)]
    scene.order(room.WithdrawBonus(id="b"))
    scene.order(bonus(scene, "Ali", 20))
    assert totals(scene) == [("Can", -5)]
    assert scene.send("Ali", bonus(scene, "Ali", 20, "own")) == "not_allowed"


def test_an_evening_of_tables_keeps_one_row_a_table_through_a_game_of_individuals():
    scene = QuizScene.asking(["A", "B"], questions(1), group_size=2)
    quiz_won_by(scene, "A 1")
    scene.order(room.Rematch())
    scene.order(room.SetSeating(seating="individual", expected_groups=5))
    quiz_won_by(scene, "B 1", "B 2", "A 1")
    scene.order(bonus(scene, "B 2", 40))
    assert totals(scene) == [("B", 83 + 40), ("A", 100 + 17)]

    scene.order(room.Rematch())
    scene.order(room.SetSeating(seating="groups", expected_groups=5))
    scene.order(room.MakeGroups(names=["A", "B"]))
    for table in "AB":
        scene.order(room.Move(members=[scene.member(f"{table} {n}") for n in (1, 2)], seat=scene.seat(table)))
    quiz_won_by(scene, "A 2")
    assert totals(scene) == [("A", 217), ("B", 123)]
    scene.order(room.CueCeremony(step="champion"))
    champion = scene.views[TV]["ceremony"]["steps"][-1]["place"]
    assert [one["name"] for one in champion["seats"] + champion["members"]] == ["A", "A 1", "A 2"]
    assert scene.views["A 1"]["me"]["counts_for"] == champion["seats"][0]["id"]


def test_wins_rank_first_and_merit_only_parts_equals():
    def game(**scores):
        return {"scores": {n: events.Score(name=n, points=p, merit=m) for n, (p, m) in scores.items()}}

    ledger = ledger_of(
        game(Ali=(1, 70), Can=(1, 100), Ece=(1, 99)), game(Ali=(1, 70), Can=(0, 30), Ece=(0, 30))
    )
    ledger.evolve(events.GameFinished(game="more", **game(Ali=(0, 0), Can=(0, 30), Ece=(0, 30))))
    rows = standings_of(ledger, GAMES.win_kinds)["rows"]
    assert [(row["rank"], row["name"], row["points"]) for row in rows] == [
        (1, "Ali", 2),
        (2, "Can", 1),
        (3, "Ece", 1),
    ]


def test_awards_are_true_and_spread():
    def feats(kind, tally="sum", **measures):
        return [Feat(kind=kind, by=by, measure=measure, tally=tally) for by, measure in measures.items()]

    first = [
        *feats("sum", Ali=2, Can=3),
        *feats("quick", "least", Ali=900, Can=500),
        *feats("third", Ali=9, Can=1),
        *feats("common", Ali=1, Can=1, Ece=1, Nur=1),
        *feats("rare", Ece=1),
    ]
    games = {"feats": first}, {"feats": feats("sum", Ali=2) + feats("quick", "least", Ali=400)}

    def given(ledger):
        return [(one["feat"], one["winners"][0]["name"], one["measure"]) for one in awards_of(ledger)]

    assert given(ledger_of(*games)) == [("sum", "Ali", 4), ("rare", "Ece", 1), ("quick", "Ali", 400)]
    assert "Ali" not in str(given(ledger_of(*games, kicked=["Ali"])))


def test_a_quiz_lists_its_feats():
    scene = QuizScene.asking(FOUR, questions(4))
    scene.ask({"Ali": "right", "Can": "right", "Ece": "right"}, after=9_000)
    scene.ask({"Can": "wrong"})
    scene.ask({"Nur": "right"}, after=700)
    scene.ask({"Nur": "right"}, after=800)
    scene.advance_to("final")
    feats = scene.room.ledger.games[scene.room.game].finished.feats
    assert [(one.kind, one.measure) for one in feats if one.by == scene.member("Nur")] == [
        ("fastest", 700),
        ("fastest", 800),
        ("comeback", 3),
        ("lone_right", 1),
        ("lone_right", 1),
    ]


def test_nobody_but_the_desk_is_told_a_step_before_it_is_cued():
    scene = QuizScene.asking(FOUR, questions(1))
    assert scene.send(DESK, room.CueCeremony(step="opening")) == "wrong_phase"
    quiz_won_by(scene, "Ali", "Can", "Ece")
    scene.order(room.CueCeremony(step="opening"))
    script = scene.views[DESK]["ceremony_script"]
    ids = ["opening", "award:quiz:fastest", "third", "second", "drumroll", "champion", "everyone"]
    assert [step["id"] for step in script] == ids
    for step in [*ids, "second"]:
        scene.order(room.CueCeremony(step=step))
        for view in (scene.views["Nur"], scene.restarted().views[TV]):
            assert view["ceremony"]["steps"] == script[: ids.index(step) + 1]
            assert "ceremony_script" not in view
    scene.order(room.Rematch())
    scene.order(room.Start())
    assert "ceremony" not in scene.views["Nur"]


def test_the_podium_follows_a_tie_a_hidden_name_and_a_kick():
    def podium():
        places = filter(None, (step.get("place") for step in scene.views[TV]["ceremony"]["steps"]))
        return {place["rank"]: [seat["name"] for seat in place["seats"]] for place in places}

    scene = QuizScene()
    scene.join(*FOUR)
    assert scene.send(DESK, room.CueCeremony(step="opening")) == "no_finished_game"
    for key, (name, points) in enumerate({"Ali": 9, "Can": 9, "Ece": 5, "Nur": -1}.items()):
        scene.order(bonus(scene, name, points, str(key)))
    scene.order(room.CueCeremony(step="champion"))
    assert podium() == {3: ["Ece"], 1: ["Ali", "Can"]}
    scene.order(room.ShowNames(ids=[scene.member("Ece")], shown=False))
    scene.order(room.Kick(member=scene.member("Ali")))
    assert podium() == {2: ["#3"], 1: ["Can"]}
