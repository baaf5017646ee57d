"""Which table the TV shows: where most is happening, and in time every one."""

from vampir_common.contracts.base import Millis
from vampir_common.contracts.room.tables import TableId
from vampir_common.room.game import Events
from vampir_defence.siege.contracts.events import TableFeatured
from vampir_defence.siege.rules.hall import Hall

SHORTEST: Millis = 12_000
LONGEST: Millis = 30_000
WORTH_A_CUT = 25
BOSS, MOST_FOR_A_CROWD, MOST_FOR_WAITING = 20, 20, 40
WAIT_FOR_A_POINT: Millis = 5_000


def feature(hall: Hall, now: Millis) -> Events:
    def interest(table: TableId) -> int:
        status = hall.status[table]
        waited = 0 if table == hall.featured else (now - hall.featured_at.get(table, 0)) // WAIT_FOR_A_POINT
        crowd = min(status.enemies, MOST_FOR_A_CROWD)
        return status.danger + BOSS * bool(status.bosses) + crowd + min(waited, MOST_FOR_WAITING)

    ready = [table for table in hall.ranked() if hall.status[table].seats]
    best = max((table for table in ready if table != hall.featured), key=interest, default=None)
    if best is None:
        return []
    if hall.featured in ready:
        shown = now - hall.featured_at[hall.featured]
        if shown < SHORTEST or (shown < LONGEST and interest(best) < interest(hall.featured) + WORTH_A_CUT):
            return []
    return [TableFeatured(table=best, at=now)]
