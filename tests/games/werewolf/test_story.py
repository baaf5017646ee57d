from tests.hall import FIVE
from tests.registry import GAMES
from tests.scene import Scene
from vampir_common.contracts.room import commands as room
from vampir_common.contracts.room.events import GameFinished
from vampir_werewolf.contracts import commands
from vampir_werewolf.story.cuts import story_of

CAST = FIVE | {"Ayşe": "escort", "Hatice": "cursed", "Ece": "hunter", "Nur": "jester"}
CAST |= dict.fromkeys(["Oya", "Su", "Tan"], "villager")


def story(scene):
    happened = [
        event for commit in scene.journal for event in GAMES.commit.model_validate_json(commit).events
    ]
    return story_of(happened, next(event for event in happened if isinstance(event, GameFinished)))


def outline(cut):
    def words(scene):
        names = (scene[part]["name"] for part in ("actor", "target") if scene.get(part))
        return " ".join(
            [scene["kind"], *names, *(scene[part] for part in ("outcome", "ruling") if part in scene)]
        )

    return {
        f"{chapter['time']} {chapter['round']}": [words(beat["scene"]) for beat in chapter["beats"]]
        for chapter in cut["chapters"]
    }


def test_the_story_tells_what_happened_and_why():
    scene = Scene.playing(CAST)
    scene.night({"Ayşe": "Gül", "Fatma": "Ali", "Mehmet": "Hatice", "Gül": "Mehmet"})
    scene.trial("Nur", {"Ali": "hang"})
    scene.night({"Ayşe": "Ece", "Mehmet": "Ece", "Gül": "Hatice"})
    scene.pick({"Ece": "Mehmet"})
    scene.close_phase()
    scene.close_phase()
    scene.night({"Hatice": "Can", "Fatma": "Can"})
    scene.order(room.RemoveSeat(seat=scene.seat("Hatice")))
    told = story(scene)
    assert outline(told["cuts"]["full"]) == {
        "night 1": [
            "visit Ayşe Gül blocked",
            "protection Fatma Ali unneeded",
            "attack Hatice turned",
            "query Gül Mehmet blocked",
        ],
        "day 1": ["trial Nur hanged", "jester_won Nur"],
        "night 2": ["attack Ece killed", "visit Ayşe Ece died_with_host", "query Gül Hatice answered"],
        "day 2": ["shot Ece Mehmet"],
        "night 3": ["protection Fatma Can saved", "attack Can saved"],
        "day 3": ["removal Hatice"],
    }
    scenes = [beat["scene"] for chapter in told["cuts"]["full"]["chapters"] for beat in chapter["beats"]]
    assert (scenes[2]["target"]["role"], scenes[-1]["target"]["role"]) == ("cursed", "turned_cursed")
    assert (told["winner"], list(told["cuts"])) == ("village", ["full"])


def test_a_game_ended_early_gives_the_jester_no_victory():
    scene = Scene.playing(CAST)
    scene.night({})
    scene.trial("Nur", {"Ali": "hang"})
    scene.order(room.EndEarly())
    assert outline(story(scene)["cuts"]["full"]) == {"night 1": ["no_attack"], "day 1": ["trial Nur hanged"]}


def test_a_long_game_gets_highlights_that_keep_its_twists_and_its_end():
    scene = Scene.playing(CAST | {f"P{number}": "villager" for number in range(40)})
    scene.night({"Mehmet": "Hatice"})
    for number in range(40):
        scene.close_phase()
        scene.night({"Mehmet": f"P{number}", "Gül": "Ali"})
    scene.order(room.EndEarly())
    cuts = story(scene)["cuts"]
    highlights = list(outline(cuts["highlights"]).values())
    assert (highlights[0], highlights[-1]) == (["attack Hatice turned"], ["attack P39 killed"])
    assert cuts["highlights"]["length"] < 180_000 < cuts["full"]["length"]


def test_a_jailed_seer_who_dies_of_grief_is_not_said_to_have_asked():
    scene = Scene.playing(CAST | {"Oya": "jailer", "Su": "cupid"})
    assert scene.send("Su", commands.Pick(target=scene.seat("Gül"), second=scene.seat("Ali"))) is None
    scene.night({"Oya": "Gül", "Gül": "Mehmet", "Mehmet": "Ali"})
    scene.order(room.EndEarly())
    told = [beat["scene"] for beat in story(scene)["cuts"]["full"]["chapters"][0]["beats"]]
    assert [one.get("deed", one["kind"]) for one in told] == ["jailed", "joined", "attack", "grief"]
