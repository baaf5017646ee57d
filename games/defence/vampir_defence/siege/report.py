"""A finished siege's section of the report. Pure."""

from vampir_common import names
from vampir_common.contracts.report import ReportCell, ReportSection
from vampir_common.games.reporting import Played, Reporter, Texts, Words, listed
from vampir_common.languages import Language
from vampir_defence.siege.contracts.events import SiegeDecided

_TEXTS: Texts = {
    "waves": ("Dalga", "Waves", "Wellen"),
    "falls": ("Düşüş", "Falls", "Gefallen"),
    "lives": ("Kaybedilen can", "Lives lost", "Verlorene Leben"),
    "defenders": ("Savunucular", "Defenders", "Verteidigung"),
    "damage": ("Hasar", "Damage", "Schaden"),
    "kills": ("Yenilen düşman", "Enemies beaten", "Besiegte Gegner"),
    "built": ("Kurulan kule", "Towers built", "Gebaute Türme"),
}
_AWARDS: Texts = {
    "damage": ("Demir Bilek", "Heaviest Hitter", "Härtester Schlag"),
    "kills": ("Canavar Avcısı", "Monster Hunter", "Monsterschreck"),
    "built": ("Mimarbaşı", "Master Builder", "Goldene Kelle"),
}


def _section(played: Played, language: Language) -> ReportSection | None:
    if not played.finished.played:
        return None
    words, decided = Words(_TEXTS, language), played.all(SiegeDecided)[-1]
    called = {one.table: played.table_name(one.table, one.name) for one in decided.tables}
    ranked = sorted(decided.tables, key=lambda one: (one.rank, names.alphabetical(called[one.table])))
    tables: list[list[ReportCell]] = [
        [one.rank, called[one.table], one.score, one.falls, one.lives_lost] for one in ranked
    ]
    guests: list[list[ReportCell]] = [
        [played.name(one.member), called[one.table], one.damage, one.kills, one.built]
        for one in sorted(decided.guests, key=lambda one: (-one.damage, played.order(one.member)))
    ]
    winners = [called[one.table] for one in ranked if one.rank == 1 and one.score]
    return ReportSection(
        title="",
        facts=[
            *([words.fact("winner", listed(winners))] if winners else []),
            words.fact("players", decided.players),
            words.fact("waves", decided.waves),
            words.fact("kills", sum(one.kills for one in decided.guests)),
        ],
        charts=[],
        tables=[
            words.table(
                "groups", tables, rank="number", group="text", points="number", falls="number", lives="number"
            ),
            words.table(
                "defenders",
                guests,
                name="text",
                group="text",
                damage="number",
                kills="number",
                built="number",
            )
            | {"only": "workbook"},
        ],
    )


REPORTER = Reporter(_section, _AWARDS)
