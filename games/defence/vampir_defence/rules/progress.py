"""Medals, open maps, achievements and the knowledge tree."""

from vampir_defence.contracts.players import Best, Progress
from vampir_defence.contracts.saves import Save
from vampir_defence.contracts.terms import Medal, PerkId
from vampir_defence.rules import saving
from vampir_defence.rules.content import Content, Measure
from vampir_defence.rules.experience import level_of

SILVER = 25
"""The most that may be lost for it, in percent of the starting lives. For gold, none may."""
ENDLESS_WAVES_A_POINT = 5
_MEDALS: list[Medal | None] = [None, "bronze", "silver", "gold"]


def medal(lost: int | None, starting_lives: int) -> Medal | None:
    if lost is None:
        return None
    return "gold" if not lost else "silver" if 100 * lost <= SILVER * starting_lives else "bronze"


def recorded(content: Content, progress: Progress, saved: Save, player: int = 0) -> Progress:
    """With what the run has reached so far."""
    setup, record = saved.setup, saved.record
    if setup.sandbox or setup.mode != "solo":
        return progress
    of_map = progress.bests.get(setup.map, {})
    before = of_map.get(setup.difficulty, Best())
    won = medal(record.lost_by_victory, saving.starting_lives(content, setup))
    best = Best(
        cleared=max(before.cleared, saved.cleared),
        medal=max(before.medal, won, key=_MEDALS.index),
        endless=max(before.endless, saved.cleared - content.difficulty[setup.difficulty].waves),
    )
    feats: dict[Measure, int] = {
        "legendary_towers": record.most_legendary,
        "books": record.most_books,
        "hero_level": level_of(saved.players[player].hero.experience),
        "great_demons": record.bosses.get("great_demon", 0),
        "most_gold": record.most_gold,
        "early_calls": record.early_calls,
        "chests": record.chests,
    }
    return Progress(
        bests=progress.bests | {setup.map: of_map | {setup.difficulty: best}},
        feats=progress.feats | {name: max(feat, progress.feats.get(name, 0)) for name, feat in feats.items()},
        perks=progress.perks,
    )


def open_maps(content: Content, progress: Progress) -> list[str]:
    """The first, and each that follows one with a victory."""
    won = [any(best.medal for best in progress.bests.get(one.id, {}).values()) for one in content.campaign]
    return [one.id for one, after in zip(content.campaign, [True, *won], strict=False) if after]


def achievements(content: Content, progress: Progress) -> dict[str, int]:
    bests = [
        (where, level, best) for where, of_map in progress.bests.items() for level, best in of_map.items()
    ]
    measures = progress.feats | {
        "maps_won": len({where for where, _, best in bests if best.medal}),
        "gold_medals": sum(best.medal == "gold" for _, _, best in bests),
        "hard_wins": sum(bool(best.medal) for _, level, best in bests if level in ("hard", "nightmare")),
        "nightmare_wins": sum(bool(best.medal) for _, level, best in bests if level == "nightmare"),
        "endless_waves": max((best.endless for _, _, best in bests), default=0),
    }
    return {one.id: min(one.at_least, measures.get(one.measure, 0)) for one in content.achievements}


def points(content: Content, progress: Progress) -> int:
    """Those not yet spent."""
    reached = achievements(content, progress)
    earned = sum(one.points for one in content.achievements if reached[one.id] == one.at_least)
    for of_map in progress.bests.values():
        for level, best in of_map.items():
            earned += (
                content.difficulty[level].points * bool(best.medal) + best.endless // ENDLESS_WAVES_A_POINT
            )
    return earned - sum(ranks * content.perk[perk].cost for perk, ranks in progress.perks.items())


def with_perks(content: Content, progress: Progress, perks: dict[PerkId, int]) -> Progress | None:
    """None if the tree or the player's points do not allow them."""
    chosen = progress.model_copy(update={"perks": {perk: ranks for perk, ranks in perks.items() if ranks}})
    for name, ranks in chosen.perks.items():
        perk = content.perk[name]
        if not 0 < ranks <= perk.ranks or (perk.needs and perk.needs not in chosen.perks):
            return None
    return chosen if points(content, chosen) >= 0 else None
