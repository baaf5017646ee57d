"""Recaps a siege: who led when, who fell, and the best defenders. Pure."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from vampir_common.contracts.base import Event, Millis
from vampir_common.contracts.room.events import GameFinished
from vampir_common.contracts.room.views import Named
from vampir_defence.siege.contracts import events, recap
from vampir_defence.siege.contracts.recap import SiegeBeat, SiegeCard, SiegeHonour, SiegeLead, SiegeRecap
from vampir_defence.siege.contracts.views import TableRank
from vampir_defence.siege.rules.views import podium

LEADS_SHOWN, FLAWLESS_SHOWN = 6, 5
_LENGTHS: dict[str, Millis] = {
    "opening": 6_000,
    "leads": 9_000,
    "falls": 8_000,
    "defenders": 10_000,
    "winners": 10_000,
}


def recap_of(happened: Iterable[Event], finished: GameFinished) -> SiegeRecap:
    beats: list[SiegeBeat] = []
    length = 0
    for card in _cards(list(happened)):
        beats.append(SiegeBeat(start=length, card=card))
        length += _LENGTHS[card["kind"]]
    return SiegeRecap(game=finished.game, beats=beats, length=length)


def _cards(happened: list[Event]) -> Iterator[SiegeCard]:
    begun = next(event for event in happened if isinstance(event, events.SiegeBegun))
    decided = next(event for event in happened if isinstance(event, events.SiegeDecided))
    yield recap.SiegeOpeningCard(
        kind="opening",
        rules=begun.rules,
        waves=decided.waves,
        tables=len(decided.tables),
        players=decided.players,
        kills=sum(guest.kills for guest in decided.guests),
        built=sum(guest.built for guest in decided.guests),
    )
    led = (event for event in happened if isinstance(event, events.TableLed))
    if leads := [SiegeLead(id=one.table, name=one.name, number=one.wave, score=one.score) for one in led]:
        yield recap.SiegeLeadsCard(kind="leads", changes=len(leads) - 1, leads=leads[-LEADS_SHOWN:])
    if decided.waves:
        yield _falls(decided.tables)
    if honours := list(_honours(decided)):
        yield recap.SiegeDefendersCard(kind="defenders", honours=honours)
    if winners := podium(map(_row, decided.tables)):
        yield recap.SiegeWinnersCard(kind="winners", winners=winners)


def _falls(tables: list[events.TableResult]) -> SiegeCard:
    fallen = [one for one in tables if one.falls]
    flawless = [Named(id=one.table, name=one.name) for one in tables if one.lives_lost == 0 and one.score]
    return recap.SiegeFallsCard(
        kind="falls",
        falls=sum(one.falls for one in fallen),
        unbroken=len(tables) - len(fallen),
        flawless=flawless[:FLAWLESS_SHOWN],
        comeback=_row(fallen[0]) if fallen and fallen[0].score else None,
    )


def _honours(decided: events.SiegeDecided) -> Iterator[SiegeHonour]:
    tables = {one.table: Named(id=one.table, name=one.name) for one in decided.tables}
    for feat in ("damage", "kills", "built"):
        best = max(decided.guests, key=attrgetter(feat), default=None)
        if best and (amount := getattr(best, feat)):
            player = Named(id=best.member, name=best.name)
            yield SiegeHonour(feat=feat, player=player, table=tables[best.table], amount=amount)


def _row(one: events.TableResult) -> TableRank:
    return TableRank(id=one.table, name=one.name, rank=one.rank, score=one.score, falls=one.falls)
