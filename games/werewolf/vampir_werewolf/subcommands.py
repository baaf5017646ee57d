"""`vampir referee`, `plan` and `simulate`. Each imports what it needs when it runs."""

import time
from typing import Annotated

import typer
from typer import Argument, Option

app = typer.Typer()

AsJson = Annotated[bool, Option("--json", help="Print one line of JSON.")]
Autopilot = Annotated[bool, Option("--autopilot", help="With no moderator.")]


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
    individual: Annotated[
        bool, Option("--individual", help="A role for everyone, in villages if one game is too long.")
    ] = False,
    truce: Annotated[bool, Option(help="Nobody dies on the first night.")] = True,
    autopilot: Autopilot = False,
    as_json: AsJson = False,
) -> None:
    """Suggest a seating, a deck and a pace for a crowd and a time slot, from simulated games."""
    from vampir_werewolf.contracts.planning import Occasion
    from vampir_werewolf.contracts.terms import Rules
    from vampir_werewolf.planner import plans, report

    rules = Rules(autopilot=autopilot)
    occasion = Occasion(
        people=people, minutes=minutes, tables=tables, individual=individual, truce=truce, rules=rules
    )
    proposal = plans.plan(occasion)
    print(proposal.model_dump_json() if as_json else "\n".join(report.plan_lines(occasion, proposal)))


@app.command()
def simulate(
    deck: Annotated[
        str | None, Argument(help='A code or link from the deck builder, or like "2 vampire, seer".')
    ] = None,
    seats: Annotated[
        int | None,
        Option(min=3, max=200, help="Fills the deck with Villagers, or with no deck takes a ready one."),
    ] = None,
    theme: Annotated[str | None, Option(help="Of the ready deck.")] = None,
    truce: Annotated[bool, Option(help="Nobody dies on the first night.")] = False,
    autopilot: Autopilot = False,
    villages: Annotated[int | None, Option(min=1, max=100, help="So many play it at once.")] = None,
    games: Annotated[int | None, Option(min=1, help="Play so many, however long they take.")] = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play a deck for up to ten seconds, and print each side's chances and the game's length."""
    started = time.time()
    from vampir_werewolf.planner import report, trial, typed_games
    from vampir_werewolf.planner.paces import forecast

    try:
        game = typed_games.read(deck, seats, theme, villages, truce=truce, autopilot=autopilot)
    except ValueError as fault:
        raise typer.BadParameter(str(fault)) from None
    outlook = trial.Trial.of(game).play(float("inf") if games else started + trial.SECONDS, games)
    expected = forecast(outlook, game.deck, trial.rules_of(game), game.durations)
    print(expected.model_dump_json() if as_json else "\n".join(report.forecast_lines(game.deck, expected)))
