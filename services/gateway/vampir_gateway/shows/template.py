"""A new show: a welcome, the usual games with the standings and a break between them, and the ceremony."""

from vampir_common.contracts.room.show import GameItem, SlideItem
from vampir_common.contracts.room.terms import RoomSettings
from vampir_common.contracts.shows import ShowPlan, ShowTemplate
from vampir_common.games.registry import Registry
from vampir_common.languages import Language

CAPACITY, TABLES = 200, 12
_TABLE: dict[Language, str] = {"tr": "Masa", "en": "Table", "de": "Tisch"}


def template(games: Registry, language: Language) -> ShowTemplate:
    kinds = {game.id: kind for game in games if (kind := game.show_items())}
    settings = {game: kind.first(language).model_dump(mode="json") for game, kind in kinds.items()}
    usual = sorted((kind.usual_place, game) for game, kind in kinds.items() if kind.usual_place is not None)
    items: list[SlideItem | GameItem] = [SlideItem(id="welcome", kind="welcome", minutes=10)]
    for place, (_, game) in enumerate(usual):
        if place:
            items.append(SlideItem(id=f"standings-{place}", kind="standings", minutes=2))
            items.append(SlideItem(id=f"break-{place}", kind="break", minutes=10))
        items.append(GameItem(id=f"game-{place}", game=game, settings=settings[game]))
    items.append(SlideItem(id="ceremony", kind="ceremony"))
    plan = ShowPlan(
        capacity=CAPACITY,
        tables=[f"{_TABLE[language]} {number + 1}" for number in range(TABLES)],
        customs=RoomSettings(player_groups=False, wording="workplace"),
        items=items,
    )
    return ShowTemplate(plan=plan, settings=settings)
