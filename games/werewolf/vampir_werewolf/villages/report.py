"""A finished hall's section of the report: each village, and then everyone. Pure."""

from vampir_common import names
from vampir_common.contracts.base import SeatId
from vampir_common.contracts.report import ReportCell, ReportSection
from vampir_common.games.reporting import Played, Reporter
from vampir_common.languages import Language
from vampir_werewolf.report.section import Cast, exits, results_table
from vampir_werewolf.report.texts import AWARDS, words_for
from vampir_werewolf.villages.contracts.events import InVillage
from vampir_werewolf.villages.recap import recap_of


def _section(played: Played, language: Language) -> ReportSection | None:
    if not played.finished.played:
        return None
    words, tales = words_for(played, language), recap_of(played.events, played.finished)["villages"]
    cast, rows = dict[SeatId, Cast](), list[list[ReportCell]]()
    for tale in tales:
        name, story, best = played.table_name(**tale["table"]), tale["story"], tale["best"]
        cast |= {one["id"]: Cast(one["role"], name) for one in story["cast"]}
        winner, star = words[story["winner"] or "nobody"], played.name(best["id"]) if best else None
        rows.append([name, winner, star, len(story["cast"]), tale["rounds"]])
    rows.sort(key=lambda row: names.alphabetical(str(row[0])))
    # Night falls on every village at once, so the hall's count of nights is each one's.
    out = exits((one.event if isinstance(one, InVillage) else one for one in played.events), words)
    winners = [tale["story"]["winner"] for tale in tales]
    return ReportSection(
        title="",
        facts=[
            words.fact("villages", len(tales)),
            words.fact("players", len(cast)),
            words.fact("village_wins", winners.count("village")),
            words.fact("vampires_wins", winners.count("vampires")),
        ],
        charts=[],
        tables=[
            words.table(
                "villages",
                rows,
                of_village="text",
                winner="text",
                best="text",
                players="number",
                nights="number",
            ),
            results_table(cast, out, played, words),
        ],
    )


REPORTER = Reporter(_section, AWARDS)
