"""Seeded games in which everyone crowds round a few seats, so that rare nights are common."""

from functools import cache
from random import Random

from tests.random_play import ROLES
from tests.registry import GAMES, told
from tests.scene import DESK, Scene
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.events import GameFinished
from vampir_werewolf.contracts import commands

CROWDED = ("escort", "vampire", "elder", "garlic", "killer", "prince", "fledgling", "seer")
SEEDS = range(300)
RULEBOOK_GAMES = 100


@cache
def seeded_game(seed):
    """The journal's events, and their story."""
    chance, scene = Random(seed), Scene(seed)
    deck = ["vampire"] * chance.randint(1, 2) + ["escort", "doctor"]
    if seed < RULEBOOK_GAMES:
        deck += chance.choices(ROLES[1:10], k=chance.randint(2, 5))
    else:
        deck += chance.sample(ROLES[1:], k=chance.randint(5, 8))
        deck += ["seer"] * ("sorceress" in deck)  # Or she would seldom have one to find.
    roles = dict(zip("ABCDEFGHIJKLM", deck, strict=False))
    if seed % 4:
        scene.join(*roles)
    else:
        scene.seat_groups(roles, 1)
    scene.start(roles, truce=seed % 3 == 0, night="classic" if seed % 5 < 2 else "phone")
    if seed % 40 == 0:
        scene.order(room.RemoveSeat(seat=scene.seat("A")))
    while scene.room.status == "playing":
        _play_phase(scene, chance)
    happened = [
        event for commit in scene.journal for event in GAMES.commit.model_validate_json(commit).events
    ]
    return happened, told(happened, next(one for one in happened if isinstance(one, GameFinished)))


def _play_phase(scene, chance):
    cast, living, phase = scene.play.cast, scene.play.living(), scene.room.phase
    busy = [seat for seat in living if cast[seat].role in CROWDED]
    crowded = chance.sample(busy, min(2, len(busy)))

    def anyone():
        return chance.choice(crowded if crowded and chance.random() < 0.5 else list(cast))

    def a_pick():
        shape = chance.random()
        return {"target": "cure" if shape < 0.15 else anyone(), "second": anyone() if shape > 0.75 else None}

    def from_each_phone(command):
        for member in list(scene.room.present.values()):
            if chance.random() < 0.9:
                any(scene.send(member.name, command()) is None for _ in range(3))

    if scene.phase == "night" and scene.play.classic:
        for call in [*cast, "vampires"]:
            any(scene.send(DESK, commands.RecordPick(call=call, **a_pick())) is None for _ in range(3))
        for call in cast:
            scene.send(DESK, commands.ShowResult(call=call))
    elif scene.phase in ("night", "shot") and not scene.play.extra_time:
        from_each_phone(lambda: commands.Pick(**a_pick()))
    elif scene.phase in ("vote", "revote"):
        from_each_phone(lambda: commands.Vote(ballot=chance.choice(["hang", "hang", "spare", "abstain"])))
    elif scene.phase == "discussion" and chance.random() < 0.6:
        for mayor in (seat for seat in living if cast[seat].role == "mayor"):
            for member in scene.room.present.values():
                if member.seat == mayor:
                    scene.send(member.name, commands.Declare())
        scene.order(commands.Nominate(seat=chance.choice(living)))

    upset = chance.random()
    if upset < 0.02:
        scene.order(room.EndEarly())
    elif upset < (0.3 if scene.phase == "night" and scene.play.classic else 0.06):
        scene.send(DESK, room.RemoveSeat(seat=anyone()))
    elif upset > 0.97 and scene.room.seating == "groups":
        scene.join(late := f"Late {phase}")
        scene.send(
            DESK, commands.AddGroup(name=late, role=chance.choice(ROLES), members=[scene.member(late)])
        )
    if scene.room.phase == phase:
        scene.send(DESK, room.Pause(paused=False))
        scene.close_phase()
