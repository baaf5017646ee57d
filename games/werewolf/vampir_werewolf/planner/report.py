"""What `vampir plan` and `vampir simulate` print."""

from collections.abc import Iterator

from vampir_werewolf.contracts.planning import Forecast, Occasion, Proposal
from vampir_werewolf.contracts.terms import Deck


def plan_lines(occasion: Occasion, plan: Proposal) -> Iterator[str]:
    people, minutes = occasion.people, occasion.minutes
    if not plan.fits:
        yield f"No game for {people} people fits comfortably in {minutes} minutes. This is the shortest:\n"
    sizes = " or ".join(map(str, sorted({plan.smallest_group, plan.largest_group})))
    seats = {
        "individual": f"{people}, everyone alone",
        "groups": f"{plan.groups} groups of {sizes}",
        "villages": f"{people}, in {plan.groups} villages of {sizes} that play at once",
    }
    yield f"Seats    {seats[plan.seating]}"
    if together := plan.tables_per_group:
        each = "each is a village" if plan.seating == "villages" else "each is a group"
        yield f"Tables   {each}" if together == 1 else f"Tables   up to {together} share a role"
    if plan.truce:
        yield "Truce    nobody dies on the first night, so everyone gets to speak"
    clocks = ", ".join(f"{span} {seconds}" for span, seconds in plan.durations)
    yield f"Pace     {plan.pace}; in seconds: {clocks}"
    yield from forecast_lines(plan.deck, plan)
    if plan.games_in_slot > 1:
        yield f"There is time for about {plan.games_in_slot} such games."
    if plan.crowded:
        yield "Groups this large cannot talk round one table: seat them in blocks of rows."
    if plan.seating == "groups":
        yield "For a role each, with a village at every table, add --individual."


def forecast_lines(deck: Deck, forecast: Forecast) -> Iterator[str]:
    rates = {"village": forecast.village_win_rate, "vampires": forecast.vampire_win_rate}
    rare = {"killer": forecast.killer_win_rate, "lovers": forecast.lovers_win_rate}
    rates |= {team: rate for team, rate in rare.items() if rate}
    chances = ", ".join(f"{team} {rate:.0%}" for team, rate in rates.items())
    spread = f"{forecast.minutes_low} to {forecast.minutes_high}"
    yield f"Deck     {', '.join(f'{count} {role}' for role, count in deck.items() if count)}"
    yield f"Length   about {forecast.minutes} minutes; eight games in ten take {spread}"
    yield f"Chances  {chances}; give or take {100 * forecast.margin:.0f} points"
    yield f"\nFrom {forecast.simulated_games:,} games simulated with simple bots. People will surprise you."
