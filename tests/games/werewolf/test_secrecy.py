"""Two games that differ only in what a viewer may not know send that viewer the same bytes."""

from collections import Counter
from random import Random

import pytest

from tests.games.quiz.scene import QuizScene, questions
from tests.scene import DESK, TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import Setup

VILLAGERS = dict.fromkeys(["Ali", "Can", "Ece", "Nur", "Oya"], "villager")


def same_bytes(worlds, *viewers):
    first, *others = worlds
    for other in others:
        assert other.frames[DESK] != first.frames[DESK] or other.journal != first.journal, (
            "The worlds are one."
        )
        for viewer in viewers:
            assert first.frames[viewer]
            assert other.frames[viewer] == first.frames[viewer], viewer


def an_evening(seed, group_size, **settings):
    """In public: nobody dies, Ali dies, Can hangs, nobody dies. Who is who, and why, depends on the seed."""
    chance, suffix = Random(seed), " 1" if group_size else ""
    deck = ["vampire", "vampire", "doctor", "escort", "cursed", "medium", "hunter", "jester"]
    deck += chance.choices(["seer", "fool"], k=2)
    chance.shuffle(deck)
    roles = dict(zip([f"Seat {letter}" for letter in "ABCDEFGHIJ"], deck, strict=True))
    scene = Scene.playing(roles | VILLAGERS, group_size=group_size)
    scene.enlist("helper", "helper")
    scene.change_settings(**settings)
    scene.watch("Stranger")
    scene.join("Latecomer")
    seat_of = {role: name for name, role in roles.items()}
    vampires = [name for name, role in roles.items() if role == "vampire"]

    def night(bites, **others):
        picks = [(vampire, bite) for vampire, bite in zip(vampires, bites, strict=True)]
        picks += [(seat_of[role], target) for role, target in others.items()]
        picks += [
            (name, chance.choice(["Ece", *vampires])) for name in roles if roles[name] in ("seer", "fool")
        ]
        picks += [(seat_of["medium"], "Ali")] * ("Ali" in scene.dead)
        chance.shuffle(picks)
        for idler in (seat_of["hunter"], seat_of["jester"])[: chance.randrange(3)]:
            suspect = commands.NameSuspect(target=scene.seat(chance.choice(["Ece", *vampires])))
            assert scene.send(idler + suffix, suspect) is None
        scene.night({name + suffix: target for name, target in picks})

    def quiet_night(reason):
        match reason:
            case "saved":
                night(["Ece", "Ece"], doctor="Ece", escort="Nur")
            case "turned":
                night([seat_of["cursed"]] * 2, escort=seat_of["doctor"], doctor=seat_of["cursed"])
            case "away":
                night([seat_of["escort"]] * 2, escort="Ece")
            case "tied":
                night(["Ece", "Nur"])
            case "passed":
                night(["pass", "pass"])

    first, last = chance.sample(["saved", "turned", "away", "tied", "passed"], 2)
    quiet_night(first)
    scene.close_phase()
    night(["Ali", chance.choice(["Ali", "pass"])], doctor=chance.choice(["Oya", "Nur"]))
    scene.send(f"Ece{suffix}", commands.Pick(target=scene.seat("Nur")))
    scene.send(f"Ali{suffix}", commands.Suspect(seats=[scene.seat("Seat A"), scene.seat("Seat B")]))
    scene.trial("Can", {f"Ece{suffix}": "hang"})
    scene.order(room.Kick(member=scene.member(f"Oya{suffix}")))
    quiet_night(last)
    assert scene.dead >= {"Ali", "Can"}
    return scene


@pytest.mark.parametrize("group_size", [None, 2])
def test_the_tv_villagers_the_dead_and_outsiders_cannot_tell_thirty_evenings_apart(group_size):
    villagers = [f"{name} 1" if group_size else name for name in VILLAGERS]
    evenings = [an_evening(seed, group_size, board_on_phones=bool(group_size)) for seed in range(30)]
    same_bytes(evenings, TV, "Stranger", "Latecomer", "host:helper", *villagers)


def test_a_host_who_plays_cannot_tell_two_deals_apart():
    def world(seed):
        scene = Scene()
        scene.change_settings(host_plays=True)
        scene.join(*VILLAGERS, "Su", "Tan", "Ufuk")
        scene.order(
            commands.Configure(setup=Setup(deck={"vampire": 2, "seer": 1, "doctor": 1, "villager": 4}))
        )
        scene.chance.seed(seed)
        scene.order(commands.Deal())
        scene.chance.seed(0)
        scene.order(room.Start())
        scene.close_phase()
        vampires = [name for name, view in scene.views.items() if "pack" in view]
        prey = [name for name in VILLAGERS if name not in vampires]
        scene.pick({name: "pass" for name, view in scene.views.items() if "task" in view})
        scene.night(dict(zip(vampires, prey, strict=False)) if seed % 2 else {})
        scene.trial("Ali", {"Can": "hang"})
        return scene

    same_bytes([world(seed) for seed in range(8)], DESK)


@pytest.mark.parametrize("mode", ["classic", "survival"])
@pytest.mark.parametrize("group_size", [None, 2])
def test_no_device_can_tell_a_quizs_key_until_the_question_closes(mode, group_size):
    def world(**key):
        asked = [*questions(1), *questions(2, **key)]
        scene = QuizScene.asking(["A", "B", "C"], asked, group_size=group_size, mode=mode)
        scene.change_settings(board_on_phones=True)
        first, second, *others = (name for name in scene.views if not name.startswith("the "))
        scene.ask(dict.fromkeys([first, second, *others], "right"))
        scene.advance_to("question")
        for name, text in ((first, "right"), (second, "worst"), (second, "right")):
            scene.try_answer(name, text)
        scene.join("Latecomer")
        scene.order(room.Kick(member=scene.member(first)))
        scene.order(room.Readmit(member=scene.member(first)))
        scene.watch("Stranger")
        scene.stand_in(scene.member(second))
        return scene

    keys = [
        {"correct": [1]},
        {"correct": [4], "explanation": "Because."},
        {"correct": [2, 3]},
        {"correct": [1, 2, 3, 4]},
    ]
    worlds = [world(**key) for key in keys]
    same_bytes(worlds, *worlds[0].views)
    for one in worlds:
        one.advance_to("answer")
    assert len({str(one.views[TV]["solution"]) for one in worlds}) == len(keys)


def test_the_place_in_which_an_author_put_the_right_answer_is_lost():
    scene, places = QuizScene.asking(["Ali"], questions(100)), Counter()
    for _ in range(100):
        scene.ask({})
        places.update(scene.views[TV]["solution"]["correct"])
    assert min(places[option] for option in "abcd") > 15


def test_vampires_cannot_tell_who_is_who_or_why_their_victim_lives():
    def world(doctor, escort, picks):
        roles = {"V": "vampire", "W": "vampire", "X": "villager", "Y": "villager"} | VILLAGERS
        scene = Scene.playing(roles | {doctor: "doctor", escort: "escort"})
        scene.night({"V": "X", "W": "X"} | picks)
        return scene

    same_bytes(
        [world("X", "Y", {"X": "X"}), world("Y", "X", {"X": "Ali"}), world("Y", "Ali", {"Y": "X"})], "V", "W"
    )


@pytest.mark.parametrize("night", ["phone", "classic"])
def test_a_fool_whose_coin_tells_the_truth_is_a_seer_to_himself(night):
    def world(role, seed):
        scene = Scene.playing({"V": "vampire", "Gül": role} | VILLAGERS, night=night)
        scene.chance.seed(seed)
        for _ in range(2):
            if night == "classic":
                scene.order(commands.RecordPick(call=scene.seat("Gül"), target=scene.seat("V")))
            scene.night({"Gül": "V"} if night == "phone" else {})
            scene.close_phase()
        scene.order(room.RemoveSeat(seat=scene.seat("Gül")))
        return scene

    fools = [world("fool", seed) for seed in range(8)]
    findings = [{note.finding for note in fool.play.cast[fool.seat("Gül")].learned} for fool in fools]
    assert sorted(map(sorted, findings))[:: len(fools) - 1] == [["not_vampire"], ["vampire"]]
    same_bytes([world("seer", 0), fools[findings.index({"vampire"})]], "Gül", TV, "V")


def test_a_blocked_seer_is_not_told_by_whom_and_a_killed_one_not_whether():
    def world(picks):
        scene = Scene.playing({"V": "vampire", "Gül": "seer", "E": "escort", "F": "escort"} | VILLAGERS)
        scene.night({"Gül": "V"} | picks)
        return scene

    same_bytes([world({"E": "Gül"}), world({"F": "Gül"})], "Gül")
    same_bytes([world({"V": "Gül"}), world({"V": "Gül", "E": "Ali"})], "Gül")


def test_the_turned_cursed_meets_the_pack_only_on_the_next_night():
    def world(vampire):
        scene = Scene.playing(
            {"L": "cursed", "X": "villager", "Y": "villager"} | VILLAGERS | {vampire: "vampire"}
        )
        scene.night({vampire: "L"})
        return scene

    worlds = [world("X"), world("Y")]
    same_bytes(worlds, "L")
    assert worlds[0].views["L"]["card"]["notes"] == [{"round": 1, "target": None, "finding": "turned"}]
    worlds[0].close_phase()
    assert [vampire["name"] for vampire in worlds[0].views["L"]["pack"]] == ["L", "X"]


def test_the_pack_does_not_learn_of_the_turning_before_the_next_night():
    def world(cursed, picks):
        scene = Scene.playing(
            {"V": "vampire", "L": "villager", "D": "doctor"} | VILLAGERS | {cursed: "cursed"}
        )
        scene.night({"V": "L"} | picks)
        return scene

    same_bytes([world("L", {}), world("Ali", {"D": "L"})], "V")


LEAVINGS = {
    "moved": lambda scene: room.Move(members=[scene.member("V 1")], seat=scene.seat("Ali")),
    "unseated": lambda scene: room.Move(members=[scene.member("V 1")], seat=None),
    "merged": lambda scene: room.Merge(seat=scene.seat("V"), into=scene.seat("Ali")),
    "deleted": lambda scene: room.DeleteGroup(seat=scene.seat("V")),
    "removed": lambda scene: room.RemoveSeat(seat=scene.seat("V")),
    "kicked": lambda scene: room.Kick(member=scene.member("V 1")),
}


@pytest.mark.parametrize("how", LEAVINGS)
def test_whoever_leaves_the_pack_hears_nothing_more_from_it(how):
    def world(bite):
        scene = Scene.playing({"V": "vampire", "W": "vampire", "L": "cursed"} | VILLAGERS, group_size=2)
        scene.pick({"V 1": "Can"})
        # In one commit, so that the bite could ride along with the leaving.
        biting = scene.envelope("W 1", commands.Pick(target=bite if bite == "pass" else scene.seat(bite)))
        scene.turn(scene.envelope(DESK, LEAVINGS[how](scene)), biting)
        scene.night({})
        scene.close_phase()
        scene.pick({"W 2": "Ece" if bite == "L" else "Nur"})
        return scene

    same_bytes([world("L"), world("pass")], "V 1")


def test_a_groups_split_reaches_no_other_seat_and_no_shared_screen():
    def world(bites, ballots):
        scene = Scene.playing({"V": "vampire", "W": "vampire"} | VILLAGERS, group_size=3)
        scene.night(dict(zip(["V 1", "V 2", "V 3"], bites, strict=False)) | {"W 1": "Ali"})
        scene.trial("Can", dict(zip(["V 1", "V 2", "V 3"], ballots, strict=False)))
        return scene

    worlds = [
        world(["Ali"], ["hang"]),
        world(["Ali", "Ali", "Ece"], ["spare", "hang", "hang"]),
        world(["Ali", "Ali", "pass"], ["hang", "hang", "abstain"]),
    ]
    same_bytes(worlds, TV, "W 1", "Ece 1")


def test_the_role_of_a_group_added_later_is_a_secret():
    def world(role):
        scene = Scene.playing({"V": "vampire"} | VILLAGERS, group_size=1)
        scene.join("Late")
        scene.order(commands.AddGroup(name="New", role=role, members=[scene.member("Late")]))
        scene.night({})
        return scene

    same_bytes([world("vampire"), world("doctor"), world("jester")], TV, "Ali 1", "V 1")


def test_roles_dealt_in_the_lobby_reach_no_phone():
    def world(vampire):
        scene = Scene()
        scene.join("Ali", "Can", "Ece")
        scene.order(commands.AssignRole(seat=scene.seat(vampire), role="vampire"))
        return scene

    same_bytes([world("Ali"), world("Can")], TV, "Ali", "Can")


def test_a_hanged_jester_is_like_anyone_else_until_his_role_is_public():
    def world(jester):
        scene = Scene.playing({"V": "vampire"} | VILLAGERS | {jester: "jester"})
        scene.night({})
        scene.trial("Ali", {"Ece": "hang"})
        return scene

    same_bytes([world("Ali"), world("Can")], TV, "V", "Ece")


def test_the_vampires_extra_time_looks_like_the_moderators():
    def world(tie):
        scene = Scene.playing({"V": "vampire", "W": "vampire"} | VILLAGERS)
        scene.pick({"V": "Ali", "W": "Can" if tie else "Ali"})
        scene.now = scene.room.clock.deadline + 250
        if not tie:
            scene.order(room.AddTime(seconds=30))
        scene.ring()
        return scene

    same_bytes([world(True), world(False)], TV, "Ali")
