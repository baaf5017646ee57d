"""`vampir quiz`. It imports what it needs when it runs."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from vampir_quiz.contracts.reading import Encoding, KeyReading

app = typer.Typer()
quiz = typer.Typer(rich_markup_mode=None, help="Work with the quiz's questions.")
app.add_typer(quiz, name="quiz")


@quiz.command()
def check(
    file: Annotated[Path, Argument(help="An .xlsx, .csv, Aiken, GIFT or JSON file.")],
    keys: Annotated[
        KeyReading | None,
        Option(help="Whether a correct answer of 2 is the second, the one that reads 2, or the third."),
    ] = None,
    encoding: Annotated[Encoding | None, Option(help="Of a text file whose letters come out wrong.")] = None,
    sheet: Annotated[str | None, Option(help="Of a workbook: a name, or * for all.")] = None,
    columns: Annotated[
        str | None, Option(help="What each column holds, such as skip,question,correct,wrong,wrong.")
    ] = None,
    first_row: Annotated[int | None, Option(min=1, help="With --columns, the first question's row.")] = None,
    skip_flagged: Annotated[bool, Option("--skip-flagged", help="Leave faulty rows out.")] = False,
) -> None:
    """Print a file's questions as JSON, or say why it cannot be imported."""
    from vampir_quiz.check import report

    read = report(
        file,
        keys=keys,
        encoding=encoding,
        sheet=sheet,
        columns=columns,
        first_row=first_row,
        partial=skip_flagged,
    )
    raise typer.Exit(0 if read else 1)
