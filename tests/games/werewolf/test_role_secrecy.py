"""Whatever a role does in secret, those who may not know are sent the same bytes."""

from collections import defaultdict
from random import Random

import pytest

from tests.games.werewolf.test_secrecy import VILLAGERS, same_bytes
from tests.random_play import ROLES
from tests.scene import TV, Scene
from vampir_werewolf.contracts import commands

HIDDEN = ["W", "X", "Y", "Z"]
VAMPIRES = {"vampire", "count", "fledgling"}
SERVANTS = {"thrall", "sorceress", "framer", "hypnotist"}


def two_nights(role, seed, group_size, **rules):
    """Who holds the role, and whether it aims at Ali or Can, depends on the seed. Returns what all saw."""
    chance, deck = Random(seed), [role, "vampire", "watcher", "villager"]
    chance.shuffle(deck)
    roles = dict(zip(HIDDEN, deck, strict=True))
    scene, seen = Scene.playing(roles | VILLAGERS, group_size=group_size, **rules), []
    for victim in ("Ali", "Can"):
        for name in (f"{name} 1" if group_size else name for name in HIDDEN):
            aim = "pass" if chance.random() < 0.3 else victim
            task = scene.views[name].get("task", {})
            if task.get("pair") and aim != "pass":
                scene.send(name, commands.Pick(target=scene.seat("Ali"), second=scene.seat("Can")))
            elif task.get("options") and chance.random() < 0.5:
                scene.send(name, commands.Pick(target=task["options"][0]))
            elif task:
                scene.try_pick(name, victim if "pack" in scene.views[name] and seed % 4 else aim)
        scene.night({})
        seen.append(frozenset(scene.dead))
        while scene.phase != "night":
            scene.close_phase()
    return scene, tuple(seen)


@pytest.mark.parametrize("role", ROLES)
def test_bystanders_learn_only_who_died(role):
    place = ROLES.index(role)
    group_size, rules = [None, 1][place % 2], {"autopilot": place % 3 == 0}
    alike = defaultdict(list)
    for seed in range(8):
        scene, seen = two_nights(role, seed, group_size, **rules)
        alike[seen].append(scene)
    assert max(map(len, alike.values())) > 1
    for worlds in alike.values():
        same_bytes(worlds, TV, *(f"{name} 1" if group_size else name for name in ("Ece", "Nur", "Oya")))


@pytest.mark.parametrize("role", ROLES)
def test_a_role_knows_only_the_fellows_that_its_rule_names(role):
    others = ["mason", "thrall", "killer", "seer", "count"]
    known = {"mason"} if role == "mason" else {"count"} if role in VAMPIRES | SERVANTS else set()

    def world(turn):
        unknown = [other for other in others if other not in known]
        deck = [*known, *unknown[turn:], *unknown[:turn]]
        scene = Scene.playing({"Me": role} | dict(zip("VWXYZ", deck, strict=True)) | VILLAGERS)
        scene.night({})
        scene.close_phase()
        return scene

    worlds = [world(turn) for turn in range(3)]
    same_bytes(worlds, "Me")
    view = worlds[0].views["Me"]
    fellows = {one["name"] for one in [*view.get("pack", []), *view["card"].get("allies", [])]}
    assert fellows - {"Me"} == ({"V"} if known else set())


UNTOLD = {
    "a jailing, to a Seer who might have been visited": (
        {"Me": "seer", "X": "jailer", "Y": "escort"},
        [{"Me": "V", "X": "Me"}, {"Me": "V", "Y": "Me"}],
    ),
    "a jailing, to a seat with no action": ({"Me": "villager", "X": "jailer"}, [{"X": "Me"}, {}]),
    "a frame, to its victim": ({"Me": "villager", "X": "framer"}, [{"X": "Me"}, {}]),
    "a frame, to the Seer": (
        {"Me": "seer", "X": "framer", "Y": "pale"},
        [{"Me": "Y", "X": "Y"}, {"Me": "Y"}],
    ),
    "a lost spare life": ({"Me": "elder"}, [{"V": "Me"}, {}]),
    "a bite that failed on a Killer": ({"Me": "killer"}, [{"V": "Me"}, {}]),
    "who is bitten, to a Witch": ({"Me": "witch", "X": "doctor"}, [{"V": "Ali", "X": "Ali"}, {}]),
    "a cure, to the cured": ({"Me": "villager", "X": "witch"}, [{"V": "Me", "X": "cure"}, {}]),
    "a Doctor's save, to a Bodyguard": (
        {"Me": "bodyguard", "X": "doctor"},
        [{"Me": "Ali", "V": "Ali", "X": "Ali"}, {"Me": "Ali"}],
    ),
    "being watched or tracked": (
        {"Me": "doctor", "X": "watcher", "Y": "tracker"},
        [{"Me": "Ali", "X": "Me", "Y": "Me"}, {"Me": "Ali"}],
    ),
    "being an Orphan's or an Avenger's pick": (
        {"Me": "villager", "X": "orphan", "Y": "avenger"},
        [{"X": "Me", "Y": "Me"}, {"X": "Ali", "Y": "Can"}],
    ),
    "why a knife failed": (
        {"Me": "killer", "X": "doctor", "Y": "jailer"},
        [{"Me": "Ali", "X": "Ali"}, {"Me": "Ali", "Y": "Ali"}, {"Me": "Ali", "Y": "Me"}],
    ),
    "whose attack killed": (
        {"Me": "villager", "X": "killer", "Y": "witch"},
        [{"V": "Ali"}, {"X": "Ali"}, {"Y": "Ali"}, {"V": "Ali", "X": "Ali"}],
    ),
    "the pack's picks, to a servant": ({"Me": "thrall", "X": "doctor"}, [{"V": "Ali", "X": "Ali"}, {}]),
}


@pytest.mark.parametrize("what", UNTOLD)
def test_nobody_is_told_of(what):
    roles, nights = UNTOLD[what]

    def world(picks):
        scene = Scene.playing({"V": "vampire"} | roles | VILLAGERS)
        for name, target in picks.items():
            assert scene.send(name, commands.Pick(target=_target(scene, target))) is None
        scene.night({})
        scene.close_phase()
        return scene

    same_bytes([world(picks) for picks in nights], "Me", TV)


def _target(scene, name):
    return name if name == "cure" else scene.seat(name)


def test_the_pack_cannot_tell_why_a_bite_failed():
    def world(role):
        deck = [role, *(other for other in ("killer", "elder", "villager", "jailer") if other != role)]
        roles = dict(zip("PQRS", deck, strict=True))
        scene = Scene.playing({"V": "vampire"} | roles | VILLAGERS)
        jailer = next(name for name in roles if roles[name] == "jailer")
        scene.night({"V": "P"} | ({jailer: "P"} if role == "villager" else {}))
        scene.close_phase()
        return scene

    same_bytes([world("killer"), world("elder"), world("villager")], "V", TV)


def test_the_pack_is_not_told_whether_its_hanged_fellow_was_the_fledgling():
    def world(hanged, other):
        scene = Scene.playing({"V": "vampire", "W": hanged, "X": other} | VILLAGERS)
        scene.night({})
        scene.trial("W", {"Ali": "hang"})
        scene.pick({"V": "Ali"})
        return scene

    same_bytes([world("fledgling", "count"), world("count", "fledgling")], "V", TV)


def test_a_lover_learns_neither_the_others_role_nor_who_joined_them():
    def world(beloved, cupid):
        roles = {"Me": "villager", "L": beloved, "V": "killer" if beloved == "vampire" else "vampire"}
        scene = Scene.playing(roles | VILLAGERS | {cupid: "cupid"})
        assert scene.send(cupid, commands.Pick(target=scene.seat("Me"), second=scene.seat("L"))) is None
        scene.night({})
        return scene

    worlds = [world("vampire", "Ali"), world("killer", "Can")]
    same_bytes(worlds, "Me", TV)
    assert [note["target"]["name"] for note in worlds[0].views["Me"]["card"]["notes"]] == ["L"]


@pytest.mark.parametrize("autopilot", [False, True])
def test_an_entranced_seat_looks_like_one_that_did_not_vote(autopilot):
    def world(entranced):
        scene = Scene.playing({"V": "vampire", "H": "hypnotist"} | VILLAGERS, autopilot=autopilot)
        scene.night({"H": entranced})
        if autopilot:
            scene.ring()
            scene.pick({"V": "Nur", "H": "Nur"})
            while scene.phase != "vote":
                scene.ring()
        else:
            scene.order(commands.Nominate(seat=scene.seat("Nur")))
        scene.vote(dict.fromkeys(["V", "H", "Ece", "Oya"], "spare"))
        return scene

    same_bytes([world("Ali"), world("Can"), world("pass")], TV, "Ece", "V")


def test_a_table_that_almost_declares_its_mayor_tells_no_other():
    def world(backers):
        scene = Scene.playing({"V": "vampire", "M": "mayor"} | VILLAGERS, group_size=3)
        scene.night({})
        for name in backers:
            assert scene.send(name, commands.Declare()) is None
        return scene

    same_bytes([world([]), world(["M 1"])], TV, "V 1", "Ali 1")


@pytest.mark.parametrize("how", ["hanged", "shot"])
def test_the_news_of_a_chain_of_lovers_does_not_tell_who_loved_whom(how):
    def world(*pairs):
        scene = Scene.playing({"V": "vampire", "H": "hunter", "X": "cupid", "Y": "cupid"} | VILLAGERS)
        for cupid, (one, other) in zip("XY", pairs, strict=True):
            assert scene.send(cupid, commands.Pick(target=scene.seat(one), second=scene.seat(other))) is None
        scene.night({})
        scene.trial("Ali" if how == "hanged" else "H", {"Oya": "hang"})
        if how == "shot":
            scene.pick({"H": "Ali"})
            scene.close_phase()
        assert scene.dead >= {"Ali", "Can", "Ece"}
        return scene

    chains = (
        [("Ali", "Can"), ("Can", "Ece")],
        [("Ali", "Ece"), ("Ece", "Can")],
        [("Ali", "Ece"), ("Ali", "Can")],
    )
    same_bytes([world(*pairs) for pairs in chains], TV, "V", "Oya")
