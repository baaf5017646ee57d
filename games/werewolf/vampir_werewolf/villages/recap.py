"""Retells each village as its own game. Pure."""

from collections.abc import Iterable

from vampir_common.contracts.base import Event
from vampir_common.contracts.room.events import GameFinished, PhaseOpened
from vampir_common.contracts.room.tables import TableId
from vampir_common.contracts.room.views import Named
from vampir_werewolf.contracts.events import Configured
from vampir_werewolf.story.cuts import story_of
from vampir_werewolf.villages.contracts import events
from vampir_werewolf.villages.contracts.recap import VillagesRecap, VillageTale


def recap_of(happened: Iterable[Event], finished: GameFinished) -> VillagesRecap:
    names: dict[TableId, str] = {}
    own: dict[TableId, list[Event]] = {}
    awaited: dict[TableId, str] = {}
    best: dict[TableId, str] = {}
    for event in happened:
        match event:
            case events.VillageFounded():
                names[event.table], own[event.table] = event.name, [Configured(setup=event.setup)]
            case events.InVillage():
                own[event.table].append(event.event)
            case events.VillageWaits():
                awaited[event.table] = event.phase
            case PhaseOpened():
                for table in own:
                    own[table] += [event] * (awaited[table] == event.name)
            case events.VillagesRanked():
                best = {table: players[0] for table, players in event.players.items()}

    def tale(table: TableId) -> VillageTale:
        story, champion = story_of(own[table], finished), best[table]
        return VillageTale(
            table=Named(id=table, name=names[table]),
            rounds=sum(isinstance(one, PhaseOpened) and one.name == "night" for one in own[table]),
            best=Named(id=champion, name=finished.scores[champion].name) if story["winner"] else None,
            story=story,
        )

    return VillagesRecap(game=finished.game, villages=[tale(table) for table in own])
