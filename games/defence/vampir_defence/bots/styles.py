"""What each kind of player brings, and how much care they take."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from vampir_defence.contracts.terms import LOADOUT, MOST_OF_A_CLASS
from vampir_defence.rules.content import Content


class Pick(NamedTuple):
    """A tower that the player means to have."""

    kind: str
    path: int
    cross: int


@dataclass(frozen=True)
class Style:
    careful: bool
    """Finds the best cells, answers the next wave's warnings, leads the hero and uses powers."""
    paths: tuple[str, ...] = ()
    """The styles of path that it prefers."""
    melee: bool = False
    deepest: int = 4


STYLES = {
    "plain": Style(careful=False),
    "good": Style(careful=True),
    "economist": Style(careful=True, paths=("economy",)),
    "controller": Style(careful=True, paths=("control", "poison")),
    "summoner": Style(careful=True, paths=("summoner", "sustain")),
    "brawler": Style(careful=True, melee=True),
}

_DEALERS = ("destroyer", "sharp", "rapid", "poison", "gambler", "shifter")
_WATCHERS = ("ranger", "rogue")
"""Each can see the camouflaged early, and reach what flies."""
_HELPERS = ("cleric", "bard")


def team(content: Content, style: Style, chance: Random) -> list[str]:
    everyone = list(content.tower)
    chance.shuffle(everyone)
    if not style.careful:
        return everyone[:LOADOUT]
    liked = [kind for kind in everyone if _suits(content, style, kind)]
    ranged = [
        kind for kind in everyone if content.tower[kind].attack.reach != "melee" and kind not in _HELPERS
    ]
    needed = [
        chance.choice(_WATCHERS),
        *([] if style.melee else ranged[:2]),
        *liked[:4],
        chance.choice(_HELPERS),
    ]
    return list(dict.fromkeys([*needed, *everyone]))[:LOADOUT]


def _suits(content: Content, style: Style, kind: str) -> bool:
    of_class = content.tower[kind]
    return (
        of_class.attack.reach == "melee"
        if style.melee
        else any(p.style in style.paths for p in of_class.paths)
    )


def roster(content: Content, style: Style, classes: list[str], chance: Random) -> list[Pick]:
    """In the order of building. A class's towers each take another path, since a third tier stands once."""
    picks: list[list[Pick]] = []
    for kind in classes:
        paths, order = content.tower[kind].paths, chance.sample(range(3), 3)
        if style.careful:
            first = ("support",) if kind in _HELPERS and not style.paths else style.paths or _DEALERS
            order.sort(key=lambda path: (paths[path].style not in first, paths[path].style not in _DEALERS))
        seeing = [
            p for p in order if style.careful and any(e.kind == "sight" for e in paths[p].tiers[0].effects)
        ]
        picks.append([Pick(kind, path, next(p for p in (*seeing, *order) if p != path)) for path in order])
    return [of_class[copy] for copy in range(MOST_OF_A_CLASS) for of_class in picks]
