"""Asks each game about its items: their settings, what they lack, and what a room needs to play them."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from vampir_common.contracts.base import Millis
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.show import GameItem, PreparedGame, RoomShow, ShowFrame, SlideItem
from vampir_common.contracts.shows import LARGEST_SHOW, Show, ShowCheck, ShowItemCheck, ShowPlan
from vampir_common.errors import Refuse
from vampir_common.games.registry import Registry
from vampir_common.games.show_items import Occasion, ShowItems
from vampir_common.room.show.applying import fault_in_tables
from vampir_gateway.context import Gateway
from vampir_gateway.shows.library import pictures_in


@dataclass(frozen=True)
class Prepared:
    show: RoomShow
    media: set[str]


def completed(games: Registry, plan: ShowPlan) -> ShowPlan:
    """With every game's settings whole. Refuses what no game or room would take."""
    if fault := fault_in_tables(plan.tables):
        raise Refuse(fault)
    items = [
        item.model_copy(update={"settings": _read(games, item)[1].model_dump(mode="json")})
        if isinstance(item, GameItem)
        else item
        for item in plan.items
    ]
    return plan.model_copy(update={"items": items})


async def checked(gateway: Gateway, account: str, plan: ShowPlan) -> ShowCheck:
    occasion, checks = _occasion(gateway, account, plan), {}
    for item in plan.items:
        if isinstance(item, GameItem):
            kind, settings = _read(gateway.games, item)
            checks[item.id] = await kind.check(settings, occasion)
        else:
            checks[item.id] = ShowItemCheck(label=item.heading, minutes=item.minutes)
    return ShowCheck(items=checks)


async def changed_at(gateway: Gateway, account: str, show: Show) -> Millis:
    occasion = _occasion(gateway, account, show.plan)
    games = [_read(gateway.games, item) for item in show.plan.items if isinstance(item, GameItem)]
    return max([show.saved_at, *[await kind.changed_at(settings, occasion) for kind, settings in games]])


async def prepared(gateway: Gateway, account: str, show: Show) -> Prepared:
    # First, so that a set which is saved meanwhile counts as a later change.
    plan, changed = show.plan, await changed_at(gateway, account, show)
    checks = (await checked(gateway, account, plan)).items
    if not checks or any(check.problem for check in checks.values()):
        raise Refuse(Refusal.SHOW_UNREADY)
    items: list[SlideItem | PreparedGame] = []
    media = pictures_in(plan)
    for item in plan.items:
        if isinstance(item, SlideItem):
            items.append(item)
            continue
        kind, settings = _read(gateway.games, item)
        material = await kind.prepare(settings, _occasion(gateway, account, plan))
        media.update(material.media)
        content, label = material.content.model_dump(mode="json"), checks[item.id].label
        items.append(
            PreparedGame(id=item.id, game=item.game, weight=item.weight, label=label, material=content)
        )
    frame = {field: getattr(plan, field) for field in ShowFrame.model_fields}
    copy = RoomShow(**frame, id=show.id, changed_at=changed, items=items)
    if len(copy.model_dump_json().encode()) > LARGEST_SHOW:
        raise Refuse(Refusal.SHOW_TOO_LARGE)
    return Prepared(copy, media)


def _read(games: Registry, item: GameItem) -> tuple[ShowItems[Any], BaseModel]:
    kind = next((game.show_items() for game in games if game.id == item.game), None)
    if kind is None:
        raise Refuse(Refusal.NO_SUCH_GAME)
    try:
        return kind, kind.settings.model_validate(item.settings)
    except ValidationError:
        raise Refuse(Refusal.MALFORMED) from None


def _occasion(gateway: Gateway, account: str, plan: ShowPlan) -> Occasion:
    return Occasion(gateway.ports, account, len(plan.tables) or plan.capacity, plan.customs)
