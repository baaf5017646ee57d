"""Times a chronicle, and picks the highlights of a long one. Pure."""

from collections.abc import Iterable
from dataclasses import replace

from vampir_common.contracts.base import Event, Millis
from vampir_common.contracts.room.events import GameFinished
from vampir_werewolf.contracts.story import Beat, Chapter, Cut, Cuts, Deed, QuietScene, Scene, Story
from vampir_werewolf.rules.roles import ROLES
from vampir_werewolf.story.chronicle import Chronicle, Part

TITLE: Millis = 2_500
ENDING: Millis = 10_000
LONG_GAME: Millis = 180_000
HIGHLIGHTS = 14
"""Scenes, which make about two minutes."""

_DRAMA: dict[int, tuple[Deed, ...]] = {
    5: ("joined", "shielded", "remorse", "grief", "orphaned", "avenged"),
    4: (
        "raged",
        "pierced",
        "poisoned",
        "caught",
        "barred",
        "missed",
        "warded",
        "unharmed",
        "cured",
        "endured",
    ),
    3: ("knifed",),
    2: ("sickened", "found_seer", "declared", "survived"),
    1: ("adopted", "grudge"),
}


def story_of(happened: Iterable[Event], finished: GameFinished) -> Story:
    chronicle = Chronicle(happened, finished)
    decided, cuts = chronicle.decided, cuts_of(chronicle.parts)
    return Story(
        game=finished.game, winner=decided.winner, cast=chronicle.cast(), scorers=decided.scorers, cuts=cuts
    )


def cuts_of(parts: list[Part]) -> Cuts:
    full = _timed(parts)
    if full["length"] <= LONG_GAME:
        return Cuts(full=full)
    return Cuts(full=full, highlights=_timed(_highlights(parts)))


def _timed(parts: list[Part]) -> Cut:
    chapters: list[Chapter] = []
    clock = 0
    for part in parts:
        chapters.append(Chapter(time=part.time, round=part.round, start=clock, beats=[]))
        clock += TITLE
        for scene in part.scenes or [QuietScene(kind="quiet")]:
            chapters[-1]["beats"].append(Beat(start=clock, scene=scene))
            clock += _length(scene)
    return Cut(chapters=chapters, ending=clock, length=clock + ENDING)


def _length(scene: Scene) -> Millis:
    return 5_000 if scene["kind"] in ("quiet", "no_attack") else 7_000 if _drama(scene) >= 3 else 6_000


def _highlights(parts: list[Part]) -> list[Part]:
    """The most dramatic scenes, the later of two alike, and always the last death."""
    places = [(_drama(scene), p, s) for p, part in enumerate(parts) for s, scene in enumerate(part.scenes)]
    decisive = [place for place in places if place[0] >= 3][-1:]
    chosen = {(p, s) for _, p, s in decisive + sorted(places)[-HIGHLIGHTS:]}
    thinned = (
        replace(part, scenes=[scene for s, scene in enumerate(part.scenes) if (p, s) in chosen])
        for p, part in enumerate(parts)
    )
    return [part for part in thinned if part.scenes]


def _drama(scene: Scene) -> int:
    """5 for a twist, 4 for a vampire's fall or a narrow escape, 3 for any other death, less for the rest."""
    match scene["kind"]:
        case "jester_won":
            return 5
        case "deed":
            return next((drama for drama, deeds in _DRAMA.items() if scene["deed"] in deeds), 0)
        case "attack":
            return {"turned": 5, "saved": 4, "away": 4, "killed": 3}[scene["outcome"]]
        case "shot":
            return 5 if scene["target"] else 1
        case "trial" if scene["ruling"] == "hanged":
            return 3 if ROLES[scene["target"]["role"]].side == "village" else 4
        case "trial" if scene["ruling"] == "pardoned":
            return 4
        case "visit" if scene["outcome"] in ("met_vampire", "died_with_host"):
            return 4
        case "query" if scene["finding"] == "vampire":
            return 2
        case "trial" | "removal":
            return 1
    return 0
