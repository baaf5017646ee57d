"""What a host may do to the evening: weigh a game, give bonus points, and pace the ceremony."""

from collections.abc import Callable

from vampir_common import names
from vampir_common.contracts.base import Millis, SeatId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room import commands, events
from vampir_common.contracts.room.evening import MOST_BONUSES
from vampir_common.contracts.standings import Standings
from vampir_common.room.evening import ceremony
from vampir_common.room.game import Decision, Events
from vampir_common.room.state import Room


def decide(
    room: Room, command: commands.EveningCommand, standings: Callable[[], Standings], now: Millis
) -> Decision:
    ledger = room.ledger
    match command:
        case commands.SetWeight(game=game):
            if game is not None and game not in ledger.games:
                return Refusal.NO_FINISHED_GAME
            return [events.WeightSet(game=game, weight=command.weight)]
        case commands.GiveBonus():
            return _give(room, command, now)
        case commands.WithdrawBonus():
            bonus = ledger.bonuses.get(command.id)
            return [events.BonusWithdrawn(id=command.id)] if bonus and not bonus.withdrawn else []
        case commands.CueCeremony(step=step):
            if step is not None:
                return _cue(room, step, standings, now)
            return [events.CeremonyCued(step=None, at=now)] if room.ceremony else []


def note_seats(room: Room, *wanted: SeatId) -> Events:
    """Tells the ledger who sits where, and the names that it is about to need."""
    tables = {table.id: list(table.members) for table in room.groups.values() if table.members}
    seats = [*wanted, *tables, *(member for members in tables.values() for member in members)]
    present = {seat: room.seats[seat].name for seat in seats if seat in room.seats}
    news = {seat: name for seat, name in present.items() if room.ledger.names.get(seat) != name}
    return [events.SeatsNoted(names=news, tables=tables)] if news or tables != room.ledger.tables else []


def _give(room: Room, bonus: commands.GiveBonus, now: Millis) -> Decision:
    if bonus.id in room.ledger.bonuses:
        return []
    if not bonus.points:
        return Refusal.MALFORMED
    if bonus.to not in room.seats or room.seats[bonus.to].withdrawn:
        return Refusal.NO_SUCH_SEAT
    if len(room.ledger.bonuses) >= MOST_BONUSES:
        return Refusal.TOO_MANY_BONUSES
    reason = names.tidy(bonus.reason)
    given = events.BonusGiven(id=bonus.id, to=bonus.to, points=bonus.points, reason=reason, at=now)
    return [*note_seats(room, bonus.to), given]


def _cue(room: Room, step: str, standings: Callable[[], Standings], now: Millis) -> Decision:
    if room.status == "playing":
        return Refusal.WRONG_PHASE
    if not room.ledger.scored:
        return Refusal.NO_FINISHED_GAME
    if all(one["id"] != step for one in ceremony.script(room, standings())):
        return Refusal.TOO_LATE
    again = room.ceremony and room.ceremony.step == step
    return [
        *([events.ScoreboardShown(shown=False)] if room.scoreboard else []),
        *([events.StoryCued(playback=None)] if room.story else []),
        *([] if again else [events.CeremonyCued(step=step, at=now)]),
    ]
