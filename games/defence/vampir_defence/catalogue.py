"""The content as pages and `vampir defence catalogue` get it."""

from dataclasses import fields
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from vampir_defence import content
from vampir_defence.rules.content import Content, Map
from vampir_defence.rules.data import Data


class RoadLine(Data):
    flying: bool
    segments: list[tuple[int, int, int, int, int]]
    """From the start: x, y, the next x, y, and the length. A teleporter joins two that do not meet."""


class CatalogueMap(Map):
    arena: bool
    buildable: list[tuple[int, int]]
    road: list[tuple[int, int]]
    start: tuple[int, int]
    """The hero's cell."""
    roads: list[RoadLine]
    """In pixels."""


class Catalogue(Content):
    maps: tuple[CatalogueMap, ...]


def _fields_of(data: Map | Content) -> dict[str, Any]:
    return {field.name: getattr(data, field.name) for field in fields(data)}


def _with_geometry(one: Map) -> CatalogueMap:
    terrain = one.terrain
    return CatalogueMap(
        **_fields_of(one),
        arena=one.players > 1,
        buildable=list(terrain.buildable),
        road=list(terrain.road),
        start=terrain.starts[0],
        roads=[RoadLine(flying=road.flying, segments=list(road.segments)) for road in terrain.roads],
    )


@cache
def catalogue() -> bytes:
    loaded = content.load()
    parts = _fields_of(loaded)
    parts["maps"] = tuple(map(_with_geometry, loaded.maps))
    return TypeAdapter(Catalogue).dump_json(Catalogue(**parts))
