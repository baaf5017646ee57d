"""A season's table as a workbook."""

from vampir_common.contracts.report import ReportCell, ReportColumn
from vampir_common.contracts.seasons import SeasonCard
from vampir_common.games.reporting import Texts, Words
from vampir_common.languages import Language
from vampir_gateway.reports.files import day_of
from vampir_gateway.reports.workbook import Workbook
from vampir_gateway.seasons.ledger import Ledger
from vampir_gateway.seasons.ranking import whole_table

_TEXTS: Texts = {
    "season": ("Sezon", "Season", "Saison"),
    "played": ("Katıldığı akşam", "Evenings played", "Gespielte Abende"),
    "wins": ("Birincilik", "Wins", "Siege"),
    "best": ("En iyi {} akşam sayılır.", "The best {} evenings count.", "Die besten {} Abende zählen."),
}


def season_workbook(stored: str, card: SeasonCard, language: Language, utc_offset: int) -> bytes:
    season, words = whole_table(Ledger.model_validate_json(stored), card), Words(_TEXTS, language)
    rows: list[list[ReportCell]] = [
        [row.rank, row.name, row.points, row.played, row.wins, *row.evenings] for row in season.rows
    ]
    table = words.table(
        "season", rows, rank="number", name="text", points="number", played="number", wins="number"
    )
    for at in season.evenings:
        day = day_of(at, language, utc_offset)
        table["columns"].append(ReportColumn(title=day, format="number"))
    if card.best:
        table["note"] = words["best"].format(card.best)
    book = Workbook(card.name)
    book.add_table(table["title"], table)
    return book.finished()
