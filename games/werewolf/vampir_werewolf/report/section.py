"""Who was what, who won, and who lasted how long."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from vampir_common.contracts.base import Event, SeatId
from vampir_common.contracts.report import ReportCell, ReportSection, ReportTable
from vampir_common.contracts.room.events import PhaseOpened
from vampir_common.games.reporting import Played, Reporter, Words
from vampir_common.languages import Language
from vampir_werewolf.contracts.events import SeatDied
from vampir_werewolf.contracts.terms import Role
from vampir_werewolf.report.texts import AWARDS, words_for
from vampir_werewolf.story.chronicle import Chronicle


class Cast(NamedTuple):
    role: Role
    """The last."""
    village: str | None = None


def exits(happened: Iterable[Event], words: Words) -> dict[SeatId, str]:
    """When each of the dead left the game."""
    found, nights, at_night = {}, 0, False
    for event in happened:
        if isinstance(event, PhaseOpened):
            at_night = event.name == "night"
            nights += at_night
        elif isinstance(event, SeatDied):
            key = "removed" if event.cause == "removal" else "at_night" if at_night else "by_day"
            found[event.seat] = words[key].format(nights)
    return found


def results_table(
    cast: Mapping[SeatId, Cast], out: Mapping[SeatId, str], played: Played, words: Words
) -> ReportTable:
    """Whoever only bet on a village has points and no role."""
    rows: list[list[ReportCell]] = []
    for seat in played.ranks():
        score, one = played.finished.scores[seat], cast.get(seat)
        part = (one.village, words[one.role], words.yes_or_no(score.points > 0)) if one else (None,) * 3
        rows.append([played.name(seat), *part, out.get(seat), score.merit])
    return words.table(
        "results", rows, name="text", of_village="text", role="text", won="text", out="text", points="number"
    )


def _section(played: Played, language: Language) -> ReportSection | None:
    if not played.finished.played:
        return None
    words, chronicle = words_for(played, language), Chronicle(played.events, played.finished)
    cast, out = {one["id"]: Cast(one["role"]) for one in chronicle.cast()}, exits(played.events, words)
    facts = [
        words.fact("winner", words[chronicle.decided.winner or "nobody"]),
        words.fact("groups" if played.groups else "players", len(cast)),
        words.fact("survivors", len(cast.keys() - out)),
        words.fact("nights", sum(phase.name == "night" for phase in played.all(PhaseOpened))),
    ]
    return ReportSection(title="", facts=facts, charts=[], tables=[results_table(cast, out, played, words)])


REPORTER = Reporter(_section, AWARDS)
