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
    file: Annotated[Path, Argument(help="An .xlsx or .csv file.")],
    keys: Annotated[
        KeyReading | None,
        Option(help="Whether a correct answer of 2 is the second, or the one that reads 2."),
    ] = None,
    encoding: Annotated[Encoding | None, Option(help="Of a .csv whose letters come out wrong.")] = None,
) -> None:
    """Print a file's questions as JSON, or say why it cannot be imported."""
    from vampir_quiz.check import report

    raise typer.Exit(0 if report(file, keys, encoding) else 1)
