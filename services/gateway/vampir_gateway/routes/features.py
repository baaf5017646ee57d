"""Which routes a gateway starts with, and which wait until they are asked for."""

from fastapi import APIRouter

from vampir_common.games.registry import Registry
from vampir_gateway.late_routes import Feature
from vampir_gateway.routes import (
    accounts,
    admin,
    connecting,
    crew,
    hosts,
    media,
    players,
    rehearsals,
    reports,
    results,
    rooms,
    season_guests,
    seasons,
    venue,
)


def at_start(games: Registry) -> list[APIRouter]:
    own = (connecting, hosts, accounts, crew, rooms, results, admin, venue, media, players)
    evenings = (reports, seasons, season_guests, rehearsals)
    of_games = (routes for game in games.all if not game.route_prefixes for routes in game.routes())
    return [*(module.routes for module in (*own, *evenings)), *of_games]


def on_demand(games: Registry) -> list[Feature]:
    of_games = (Feature(game.route_prefixes, game.routes) for game in games.all if game.route_prefixes)
    return [Feature(["/site"], _site), Feature(["/show"], _shows), *of_games]


def _site() -> list[APIRouter]:
    from vampir_gateway.routes import scores
    from vampir_gateway.routes.site import admin, forum, members

    return [members.routes, forum.routes, admin.routes, scores.routes]


def _shows() -> list[APIRouter]:
    from vampir_gateway.routes import shows

    return [shows.routes]
