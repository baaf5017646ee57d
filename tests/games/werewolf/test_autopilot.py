from collections import Counter
from random import Random

import pytest

from tests.hall import FIVE
from tests.scene import DESK, TV, Scene
from vampir_common.contracts.room import commands as room
from vampir_werewolf.bots.targets import open_targets
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import Rules, Setup
from vampir_werewolf.rules.pausing import MOST_PAUSES

SEVEN = FIVE | {"Ece": "hunter", "Nur": "villager"}
PAUSE, RESUME = commands.CallPause(paused=True), commands.CallPause(paused=False)


def living(scene):
    return [
        member.name
        for member in scene.room.present.values()
        if scene.room.seats[member.seat].name not in scene.dead
    ]


def ring_until(scene, phase):
    for _ in range(20):
        if scene.phase == phase:
            return scene
        scene.ring()
    raise AssertionError(f"no {phase}")


def by_day(roles=FIVE, **options):
    """At the first discussion, with everyone alive."""
    return ring_until(Scene.playing(roles, autopilot=True, **options), "discussion")


def with_a_playing_host(roles=FIVE):
    """At the first discussion. The roles fall at random."""
    scene = Scene()
    scene.change_settings(host_plays=True)
    scene.join(*roles)
    scene.order(commands.Configure(setup=Setup(deck=Counter(roles.values()), rules=Rules(autopilot=True))))
    scene.order(room.Start())
    return ring_until(scene, "discussion")


def ready(scene, *names):
    for name in names or living(scene):
        assert scene.send(name, commands.Ready()) is None, name


def poll(scene, picks):
    ready(scene)
    scene.pick(picks)
    scene.ring()


def accuse(scene, name):
    """From the discussion to the defence."""
    poll(scene, {other: name for other in living(scene) if other != name})
    return scene


def judge(scene, ballots):
    if scene.phase == "defence":
        scene.ring()
    scene.vote(ballots)
    scene.ring()


def latest_news(scene):
    return max(scene.views[TV]["news"].values(), key=lambda news: news["index"])["kind"]


def test_a_whole_game_needs_no_command_from_the_desk_but_the_start():
    scene = Scene()
    scene.join(*FIVE)
    scene.order(commands.Configure(setup=Setup(rules=Rules(autopilot=True))))
    scene.order(room.Start())
    vampire = next(name for name in FIVE if scene.views[name]["card"]["role"] == "vampire")
    ready(scene)
    assert scene.phase == "night"
    accuse(ring_until(scene, "discussion"), vampire)
    ready(scene, vampire)
    judge(scene, {name: "hang" for name in FIVE if name != vampire})
    scene.ring()
    assert scene.phase == "last_words"
    ready(scene, vampire)
    assert scene.views[TV]["final"]["winner"] == "village"


def test_every_phone_sees_who_is_ready_and_the_last_opens_the_vote():
    scene = by_day()
    ready(scene, "Mehmet", "Fatma", "Gül", "Ali")
    assert (scene.phase, list(scene.views["Can"]["votes"].values())) == ("discussion", ["ready"] * 4)
    ready(scene, "Can")
    assert scene.phase == "poll"


def test_the_night_lasts_its_time_though_all_have_chosen():
    scene = Scene.playing(FIVE, autopilot=True)
    clock = scene.room.clock
    scene.pick({"Mehmet": "Ali", "Fatma": "Can", "Gül": "Ali"})
    for name in ("Ali", "Can"):
        assert scene.send(name, commands.NameSuspect(target="pass")) is None
    assert (scene.phase, scene.room.clock) == ("night", clock)


def test_the_last_voter_has_a_moment_to_mend_a_slip():
    scene = by_day()
    ready(scene)
    scene.pick({"Mehmet": "Ali", "Fatma": "Ali", "Gül": "Can", "Ali": "Can", "Can": "Ali"})
    deadline = scene.room.clock.deadline
    assert deadline - scene.now == 3000
    scene.now += 2000
    scene.pick({"Fatma": "Can"})
    assert scene.room.clock.deadline == deadline
    scene.ring()
    assert scene.views[TV]["phase"]["accused"]["name"] == "Can"


@pytest.mark.parametrize(
    ("picks", "accused"),
    [
        ({}, None),
        ({"Ali": "Can", "Gül": "pass", "Fatma": "pass"}, None),
        ({"Ali": "Can", "Gül": "pass"}, "Can"),
        ({"Ali": "Can", "Gül": "Can", "Can": "Ali"}, "Can"),
    ],
)
def test_the_most_named_stands_trial_unless_more_have_passed(picks, accused):
    scene = by_day()
    poll(scene, picks)
    if accused:
        assert (scene.phase, scene.views[TV]["phase"]["accused"]["name"]) == ("defence", accused)
        assert "by_lot" not in scene.views[TV]["phase"]
    else:
        assert (scene.phase, latest_news(scene)) == ("night", "no_trial")


def test_a_lot_decides_among_those_named_equally_often():
    drawn = set()
    for seed in range(10):
        scene = by_day(seed=seed)
        poll(scene, {"Ali": "Can", "Can": "Ali", "Gül": "Can", "Fatma": "Ali", "Mehmet": "Gül"})
        assert scene.views["Gül"]["phase"]["by_lot"]
        drawn.add(scene.views["Gül"]["phase"]["accused"]["name"])
    assert drawn == {"Ali", "Can"}


def test_only_the_speaker_ends_a_speech():
    scene = accuse(by_day(), "Can")
    assert scene.send("Ali", commands.Ready()) == "wrong_phase"
    ready(scene, "Can")
    judge(scene, {"Ali": "hang"})
    ring_until(scene, "last_words")
    assert scene.send("Ali", commands.Ready()) == "wrong_phase"
    assert scene.views[TV]["houses"][scene.seat("Can")]["role"] == "villager"
    ready(scene, "Can")
    assert scene.phase == "night"


def test_a_second_tie_acquits_and_a_second_acquittal_ends_the_day():
    scene, phases = by_day(), []
    for accused in ("Can", "Ali"):
        accuse(scene, accused)
        for _ in range(2):
            judge(scene, {"Fatma": "hang", "Gül": "spare"})
            phases.append(scene.phase)
        assert latest_news(scene) == "spared"
        scene.ring()
        phases.append(scene.phase)
    assert phases == ["revote", "verdict", "discussion", "revote", "verdict", "night"]
    assert scene.dead == set()


def test_nobody_is_tried_twice_in_a_day():
    scene = accuse(by_day(), "Can")
    judge(scene, {"Ali": "spare"})
    ready(ring_until(scene, "discussion"))
    assert scene.try_pick("Ali", "Can") == "bad_target"


def test_a_hanged_hunter_speaks_and_then_shoots():
    scene = accuse(by_day(SEVEN), "Ece")
    judge(scene, {"Ali": "hang"})
    ready(ring_until(scene, "last_words"), "Ece")
    scene.pick({"Ece": "Mehmet"})
    scene.ring()
    assert scene.views[TV]["final"]["winner"] == "village"


def test_a_silent_village_comes_to_rest_until_anyone_wakes_it():
    scene = by_day()
    for _ in range(2):
        ring_until(scene, "poll").ring()
    assert (scene.phase, scene.room.clock.deadline) == ("night", None)
    assert scene.views["Ali"]["pausing"] == {"idle": True, "resumable": True}
    assert scene.send("Ali", RESUME) is None
    poll(ring_until(scene, "discussion"), {"Ali": "pass"})
    assert scene.phase == "night"
    assert scene.room.clock.deadline


def test_one_player_pauses_and_another_goes_on_with_the_time_that_was_left():
    scene = by_day()
    scene.now += 10_000
    assert scene.send("Ali", PAUSE) is None
    assert scene.views[TV]["pausing"]["by"]["name"] == "Ali"
    assert scene.send("Can", commands.Ready()) == "paused"
    scene.now += 600_000
    assert scene.send("Can", RESUME) is None
    assert scene.room.clock.deadline - scene.now == 170_000
    assert scene.views[TV]["pausing"] == {"resumable": False}


def test_a_player_has_only_so_many_pauses_and_a_second_tap_costs_none():
    scene = by_day()
    for _ in range(MOST_PAUSES):
        assert [scene.send("Ali", command) for command in (PAUSE, PAUSE, RESUME)] == [None] * 3
    assert scene.send("Ali", PAUSE) == "too_many_pauses"
    assert scene.send("Can", PAUSE) is None
    assert scene.send("Ali", RESUME) is None


def test_who_may_not_pause():
    assert Scene.playing(FIVE).send("Ali", PAUSE) == "not_allowed"
    assert by_day(anyone_pauses=False).send("Ali", PAUSE) == "not_allowed"
    scene = by_day()
    scene.join("Geç")
    assert scene.send("Geç", PAUSE) == "not_playing"


@pytest.mark.parametrize(("scene_of", "refusal"), [(by_day, "paused"), (with_a_playing_host, None)])
def test_a_pause_from_the_desk_is_the_hosts_to_end_unless_they_play(scene_of, refusal):
    scene = scene_of()
    scene.order(room.Pause(paused=True))
    assert scene.views["Ali"]["pausing"] == {"resumable": refusal is None}
    assert scene.send("Ali", RESUME) == refusal


def test_a_group_is_ready_and_has_spoken_once_all_its_members_say_so():
    scene = by_day(group_size=2)
    ready(scene, "Ali 1")
    assert "votes" not in scene.views[TV]
    poll(scene, {"Ali 1": "Can", "Ali 2": "Can", "Gül 1": "Ali", "Gül 2": "Mehmet"})
    assert scene.views[TV]["phase"]["accused"]["name"] == "Can"
    ready(scene, "Can 1")
    assert scene.phase == "defence"
    ready(scene, "Can 2")
    assert scene.phase == "vote"


@pytest.mark.parametrize("phase", ["defence", "vote", "revote"])
def test_removing_the_accused_drops_the_trial(phase):
    scene = ring_until(accuse(by_day(), "Can"), phase)
    scene.order(room.RemoveSeat(seat=scene.seat("Can")))
    assert (scene.phase, latest_news(scene)) == ("discussion", "cancelled")


def test_removing_the_one_who_was_awaited_moves_the_day_on():
    scene = by_day()
    ready(scene, "Mehmet", "Fatma", "Gül", "Ali")
    scene.order(room.RemoveSeat(seat=scene.seat("Can")))
    assert scene.phase == "poll"


def test_no_desk_picks_the_accused():
    scene = by_day()
    for command in (commands.Nominate(seat=scene.seat("Can")), commands.OpenPoll(), commands.CancelVote()):
        assert scene.send(DESK, command) == "on_autopilot"


def test_a_host_who_plays_knows_no_secret_and_cannot_cut_a_trial_short():
    scene = with_a_playing_host(SEVEN)
    villager = next(name for name in SEVEN if scene.views[name]["card"]["role"] == "villager")
    seat = accuse(scene, villager).seat(villager)
    for command in (commands.ClosePhase(), commands.Reveal(seat=seat), room.RemoveSeat(seat=seat)):
        assert scene.send(DESK, command) == "on_autopilot"
    assert not {"roles", "tipping", "voteless", "pack", "bites"} & set(scene.views[DESK])
    scene.order(room.Kick(member=scene.member(villager)))
    assert (scene.phase, scene.play.cast[seat].alive) == ("discussion", False)


def test_a_rematch_deals_by_itself_and_gives_the_pauses_back():
    scene = with_a_playing_host()
    for command in (PAUSE, RESUME) * MOST_PAUSES:
        scene.send("Ali", command)
    for command in (room.EndEarly(), room.Rematch(), room.Start()):
        scene.order(command)
    assert (scene.phase, scene.send("Ali", PAUSE)) == ("intro", None)


def _tap_at_random(scene, name, chance):
    view = scene.views[name]
    match view.get("task", {}).get("kind"):
        case "ready":
            scene.send(name, commands.Ready())
        case "vote":
            scene.send(name, commands.Vote(ballot=chance.choice(["hang", "spare"])))
        case str():
            scene.send(name, commands.Pick(target=chance.choice([*open_targets(view), "pass"])))


@pytest.mark.parametrize("seed", range(8))
def test_a_careless_village_finishes_and_a_restart_changes_nothing(seed):
    chance = Random(seed)
    roles = SEVEN | {"Efe": "prince", "Su": "hypnotist", "Ata": "vampire"}
    scene = Scene.playing(roles, seed=seed, autopilot=True)
    for step in range(300):
        phase = scene.room.phase
        for name in chance.sample(list(roles), chance.randint(4, len(roles))):
            _tap_at_random(scene, name, chance)
        if step % 7 == seed % 7:
            scene.send(chance.choice(list(roles)), PAUSE)
            assert scene.restarted().views == scene.views
        if scene.phase == "final":
            break
        scene.send("Ali", RESUME)
        if scene.room.phase == phase:
            scene.ring()
    assert scene.views[TV]["final"]["winner"]
