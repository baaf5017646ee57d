"""Seeded nonsense: any command, from anyone, at any time."""

from random import Random
from typing import get_args

from tests.scene import DESK, Scene
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room import talk
from vampir_common.contracts.room.terms import RoomSettings
from vampir_quiz.contracts import commands as quiz
from vampir_timer.alarm import alarm_for
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import DeckRole

ROLES = get_args(DeckRole)


def random_game(seed, **fixed):
    chance = Random(seed)
    rules = {
        "night": chance.choice(["phone", "phone", "classic"]),
        "reveal": chance.choice(["always", "moderator", "after_rounds"]),
        "hidden_rounds": 1,
        "doctor_self": chance.random() < 0.5,
        "doctor_repeat": chance.choice(["unlimited", "not_consecutive", "once"]),
        "truce": seed % 5 == 0,
        "fixed_night": chance.random() < 0.8,
    } | fixed
    others = [
        role for role in ROLES if role != "vampire" and (role != "medium" or rules["reveal"] != "always")
    ]
    deck = ["vampire"] * chance.randint(1, 3) + chance.choices(others, k=chance.randint(5, 9))
    chance.shuffle(deck)
    roles = {f"Seat {letter}": role for letter, role in zip("ABCDEFGHIJKL", deck, strict=False)}
    return Scene.playing(roles, group_size=chance.choice([None, 2]), seed=seed, **rules)


def random_step(scene, chance):
    """Returns whether a command was taken."""
    if chance.random() < 0.04 and alarm_for(scene.room.clock, scene.now):
        scene.ring(late=chance.choice([0, 0, 0, 5000]))
        return True
    scene.now += chance.randrange(300)
    guests = [name for name in scene.views if not name.startswith(("the ", "host:"))]
    if chance.random() < 0.02:
        scene.watch(newcomer := f"Guest {len(guests)}")
        return scene.send(newcomer, room.Join(name=newcomer)) is None
    if chance.random() < 0.05:
        return _about_the_room(scene, chance, f"Guest {len(guests)}") is None
    if scene.room.settings.channels and chance.random() < 0.15:
        return _talk(scene, chance, chance.choice(guests)) is None
    if chance.random() < 0.7:
        return scene.send(chance.choice(guests), _from_a_phone(scene, chance)) is None
    return scene.send(DESK, _from_the_desk(scene, chance)) is None


def _about_the_room(scene, chance, newcomer):
    member, secret = chance.choice(list(scene.room.members)), f"secret number {chance.randrange(2):3}"
    if chance.random() < 0.2:
        scene.watch(newcomer)
        return scene.send(newcomer, room.Rescue(secret=secret))
    if chance.random() < 0.1:
        scene.stand_in(member)
    switches = ("player_groups", "approve_names", "board_on_phones")
    settings = RoomSettings(
        channels=chance.sample(get_args(talk.ChannelKind), chance.choice([0, 3, 4])),
        group_cap=chance.choice([None, 2]),
        **{name: chance.random() < 0.5 for name in switches},
    )
    orders = [
        room.OfferRescue(member=member, secret=secret),
        room.AddGuest(name=f"Name {chance.randrange(9)}"),
        room.ShowNames(ids=[chance.choice(list(scene.room.seats))], shown=chance.random() < 0.5),
        room.SetRoomSettings(customs=settings),
    ]
    return scene.send(DESK, chance.choice(orders))


def _talk(scene, chance, guest):
    channel = chance.choice(["room", *scene.views[guest].get("channels", ())])
    if chance.random() < 0.9:
        saying = talk.Say(channel=channel, text="Hello")
        return scene.send(guest, chance.choice([saying, saying, talk.RaiseHand(raised=True)]))
    muting = talk.Mute(member=chance.choice(list(scene.room.members)), muted=chance.random() < 0.5)
    return scene.send(DESK, chance.choice([muting, talk.DeleteMessage(channel=channel, n=1)]))


def _from_a_phone(scene, chance):
    if scene.room.kind == "quiz" and chance.random() < 0.9:
        return quiz.Answer(option=chance.choice("abcd"))
    cast = scene.play.cast
    seat = chance.choice([*scene.room.seats, *cast, *cast, "pass"])
    likely = {"vote": 1, "revote": 1, "intro": 2, "lobby": chance.choice([3, 4])}.get(scene.phase, 0)
    choices = [
        commands.Pick(target=seat),
        commands.Vote(ballot=chance.choice(["hang", "hang", "spare", "abstain"])),
        commands.Ready(),
        room.JoinGroup(seat=seat),
        room.FoundGroup(name=f"Table {chance.randrange(9)}"),
        commands.Suspect(seats=[seat]),
    ]
    if scene.phase == "night" and chance.random() < 0.3:
        return commands.NameSuspect(target=seat)
    return choices[likely] if chance.random() < 0.9 else chance.choice(choices)


def _from_the_desk(scene, chance):
    def seat():
        return chance.choice([*(scene.play.cast or scene.room.seats), *scene.room.groups])

    member, name = chance.choice(list(scene.room.members)), f"Table {chance.randrange(9)}"
    call = chance.choice([*scene.play.cast, "vampires", "vampires"])
    weighted = {
        commands.ClosePhase(extra=scene.play.extra_time): 8,
        commands.Nominate(seat=seat()): 12,
        commands.RecordPick(call=call, target=seat()): 30
        * bool(scene.play.classic and scene.phase == "night"),
        commands.ShowResult(call=call): 4,
        commands.OpenPoll(): 3,
        commands.CancelVote(): 0.5,
        commands.Reveal(seat=seat()): 2,
        commands.Deal(): 6,
        room.Start(): 6,
        room.Rematch(): 6,
        room.Pause(paused=chance.random() < 0.2): 2,
        room.AddTime(seconds=15): 1,
        room.RemoveSeat(seat=seat()): 0.5,
        room.Kick(member=member): 0.5,
        room.Readmit(member=member): 3,
        room.Rename(member=member, name=f"Name {chance.randrange(9)}"): 0.5,
        room.RenameGroup(seat=seat(), name=name): 0.5,
        room.Merge(seat=seat(), into=seat()): 0.5,
        room.DeleteGroup(seat=seat()): 0.3,
        room.SeatWaiting(): 1,
        room.Scatter(groups=chance.randint(3, 7), label="Table"): 1,
        room.SetSeating(seating=chance.choice(["individual", "groups"]), expected_groups=5): 0.5,
        room.ShowScoreboard(shown=chance.random() < 0.5): 0.3,
        room.ShowSeason(shown=True): 0.1,
        room.CueStory(cut="full", position=0): 0.5,
        room.EndEarly(): 0.05,
        quiz.Advance(): 60 * (scene.room.kind == "quiz"),
    }
    with_lists = [
        room.Move(members=[member], seat=chance.choice([seat(), seat(), None])),
        room.MakeGroups(names=[name]),
        commands.AddGroup(name=name, role=chance.choice(ROLES), members=[member]),
        commands.Configure(setup=scene.play.setup.model_copy(update={"deck": None})),
    ]
    return chance.choices([*weighted, *with_lists], [*weighted.values(), 2, 0.5, 1, 4])[0]
