"""`vampir referee` and `vampir plan`. Each imports what it needs when it runs."""

from typing import Annotated

import typer
from typer import Argument, Option

app = typer.Typer()


@app.command()
def referee(
    file: Annotated[typer.FileText, Argument(encoding="utf-8-sig", help="One case a line, or -.")],
) -> None:
    """Play written cases through the rules, and print one outcome a line."""
    from vampir_werewolf.referee.report import report

    raise typer.Exit(0 if report(file) else 1)


@app.command()
def plan(
    people: Annotated[int, Option(min=3, max=500)],
    minutes: Annotated[int, Option(min=5, max=600, help="The time that the game may take.")],
    tables: Annotated[
        int | None, Option(min=3, max=200, help="The venue's. Each group sits at whole ones.")
    ] = None,
    truce: Annotated[bool, Option("--truce", help="Plan for a first night with no attack.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Suggest groups, a deck and a pace for a crowd and a time slot, from simulated games."""
    from vampir_werewolf.planner.report import report

    report(people, minutes, tables=tables, truce=truce, as_json=as_json)
