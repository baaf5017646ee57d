"""`vampir defence`. It imports what it needs when it runs."""

from typing import Annotated

import typer
from typer import Argument

app = typer.Typer()
defence = typer.Typer(rich_markup_mode=None, help="Ask the tower defence's rules.")
app.add_typer(defence, name="defence")


@defence.command()
def catalogue() -> None:
    """Print every class, hero, enemy and map as JSON."""
    from vampir_defence.catalogue import catalogue

    typer.echo(catalogue().decode())


@defence.command()
def play(
    file: Annotated[
        typer.FileText, Argument(encoding="utf-8-sig", errors="replace", help="One run a line, or -.")
    ],
) -> None:
    """Play each run on the real simulation, and print its outcome."""
    import json

    from pydantic import ValidationError

    from vampir_defence import content
    from vampir_defence.rules.saving import setup_fault
    from vampir_defence.script import Script, play

    failed = False
    for number, line in enumerate(file, 1):
        if not line.strip():
            continue
        try:
            script = Script.model_validate_json(line)
            fault = setup_fault(content.load(), script.setup())
        except ValidationError as error:
            first = error.errors()[0]
            fault = ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))
        if fault:
            failed = True
            typer.echo(f"vampir: line {number}: {fault}", err=True)
            typer.echo(json.dumps({"error": f"line {number}: {fault}"}))  # Later outcomes keep their places.
        else:
            typer.echo(json.dumps(play(content.load(), script), ensure_ascii=False))
    raise typer.Exit(failed)
