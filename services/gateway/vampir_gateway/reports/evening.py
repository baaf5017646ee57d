"""The report's own part: the summary, the standings, the bonuses and the awards. Pure."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from vampir_common.contracts.base import GameId
from vampir_common.contracts.report import Report, ReportCell, ReportColumn, ReportSection, ReportTable
from vampir_common.contracts.room.evening import Award
from vampir_common.contracts.room.terms import Branding
from vampir_common.contracts.standings import Standings
from vampir_common.games.registry import Registry
from vampir_common.games.reporting import Texts, Words, listed
from vampir_common.languages import Language
from vampir_common.room.evening.standings import standings_of
from vampir_gateway.reports.replay import Replayed

TEXTS: Texts = {
    "report": ("Akşamın raporu", "The evening's report", "Bericht des Abends"),
    "summary": ("Özet", "Summary", "Überblick"),
    "date": ("Tarih", "Date", "Datum"),
    "guests": ("Katılımcı", "Guests", "Gäste"),
    "games": ("Oyun", "Games", "Spiele"),
    "minutes": ("Süre (dk)", "Minutes of play", "Spielzeit (Min.)"),
    "champion": ("Akşamın şampiyonu", "The evening's champion", "Champion des Abends"),
    "standings": ("Genel sıralama", "Standings", "Gesamtwertung"),
    "total": ("Toplam", "Total", "Gesamt"),
    "wins": ("Galibiyet", "Wins", "Siege"),
    "weight": ("Katsayı", "Weight", "Gewicht"),
    "bonus": ("Ek puan", "Bonus", "Bonus"),
    "bonuses": ("Ek puanlar", "Bonus points", "Bonuspunkte"),
    "reason": ("Gerekçe", "Reason", "Grund"),
    "awards": ("Ödüller", "Awards", "Auszeichnungen"),
    "award": ("Ödül", "Award", "Auszeichnung"),
    "game": ("Oyun", "Game", "Spiel"),
    "members": ("Masadakiler", "At the table", "Am Tisch"),
    "rule": (
        "Her oyun 0 ile 100 arasında puan verir; bu puan oyunun katsayısıyla çarpılır.",
        "Each game gives 0 to 100 points, which are multiplied by its weight.",
        "Jedes Spiel bringt 0 bis 100 Punkte, die mit seinem Gewicht multipliziert werden.",
    ),
    "by_wins": (
        "Sıralama galibiyete göredir; eşitliği toplam puan bozar.",
        "Wins decide the rank, and the total parts equals.",
        "Siege entscheiden über den Platz, bei Gleichstand die Gesamtpunkte.",
    ),
}


def report_of(past: Replayed, games: Registry, language: Language) -> Report | None:
    words, room = Words(TEXTS, language), past.room
    sections, labels, minutes = list[ReportSection](), dict[GameId, str](), 0
    for game, played in past.games:
        manifest, weight = games[played.finished.kind], room.ledger.games[played.finished.game].weight
        if section := manifest.reporter().section(played, language):
            label = labels[played.finished.game] = f"{len(sections) + 1}. {manifest.titles[language]}"
            section["title"] = f"{label}: {section['title']}" if section["title"] else label
            section["game"] = manifest.id
            minutes += (length := max(1, round((game.ended - game.began) / 60_000)))
            section["facts"].append(words.fact("minutes", length))
            if weight != 1:
                section["facts"].append(words.fact("weight", weight, "decimal"))
            section["tables"] = [table for table in section["tables"] if table["rows"]]
            sections.append(section)
    if not sections:
        return None
    standings = standings_of(replace(room.ledger, names=room.ledger.names | past.names), games.win_kinds)
    champions = [row["name"] for row in standings["rows"] if row["place"] == 1 and row["merit"] > 0]
    branding = room.branding or Branding()
    return Report(
        title=branding.title or room.name or words["report"],
        branding=branding,
        at=past.games[0][0].began,
        facts=[
            *([words.fact("champion", listed(champions))] if champions else []),
            words.fact("guests", len(room.present)),
            *([words.fact("groups", len(room.ledger.tables))] if room.ledger.tables else []),
            words.fact("games", len(sections)),
            words.fact("minutes", minutes),
        ],
        evening=[table for table in _tables(standings, labels, games, language) if table["rows"]],
        games=sections,
    )


def _tables(
    standings: Standings, labels: Mapping[GameId, str], games: Registry, language: Language
) -> Iterator[ReportTable]:
    words = Words(TEXTS, language)
    yield _standings(standings, labels, games, language)
    awards: list[list[ReportCell]] = [
        [
            _title(one, games, language),
            listed([winner["name"] for winner in one["winners"]]),
            games[one["game"]].titles[language],
        ]
        for one in standings["awards"]
    ]
    yield words.table("awards", awards, award="text", name="text", game="text")
    bonuses: list[list[ReportCell]] = [
        [one["to"]["name"], one["points"], one["reason"]] for one in standings["bonuses"]
    ]
    yield words.table("bonuses", bonuses, name="text", points="number", reason="text")
    seated: list[list[ReportCell]] = [
        [row["name"], ", ".join(member["name"] for member in row["members"])]
        for row in standings["rows"]
        if row["members"]
    ]
    yield words.table("groups", seated, group="text", members="text") | {"only": "workbook"}


def _title(award: Award, games: Registry, language: Language) -> str:
    titles = games[award["game"]].reporter().awards
    return Words(titles, language)[award["feat"]] if award["feat"] in titles else award["feat"]


def _standings(
    standings: Standings, labels: Mapping[GameId, str], games: Registry, language: Language
) -> ReportTable:
    words, rows = Words(TEXTS, language), standings["rows"]
    table = words.table("standings", [[row["rank"], row["name"]] for row in rows], rank="number", name="text")
    table["note"] = words["by_wins" if standings["in_wins"] else "rule"]

    def add(title: str, cells: list[ReportCell]) -> None:
        table["columns"].append(ReportColumn(title=title, format="number"))
        for row, cell in zip(table["rows"], cells, strict=True):
            row.append(cell)

    if standings["in_wins"]:
        add(words["wins"], [row["points"] for row in rows])
    add(words["total"], [row["merit"] for row in rows])
    table["columns"][2]["bar"] = True
    for game in standings["played"]:
        weight = f"{game['weight']:g}".replace(".", "." if language == "en" else ",")
        label = labels.get(game["game"], games[game["kind"]].titles[language])
        shares = (row["shares"].get(game["game"]) for row in rows)
        add(label if weight == "1" else f"{label} ×{weight}", [one and one["counted"] for one in shares])
    if standings["bonuses"]:
        add(words["bonus"], [row["bonus"] or None for row in rows])
    return table
