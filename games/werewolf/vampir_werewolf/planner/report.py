"""`vampir plan`: prints a plan for a crowd and a time slot."""

from collections.abc import Iterator

from vampir_werewolf.contracts.planning import Proposal
from vampir_werewolf.contracts.terms import Rules
from vampir_werewolf.planner.plans import plan


def report(people: int, minutes: int, *, tables: int | None = None, truce: bool, as_json: bool) -> None:
    proposal = plan(people, minutes, Rules(truce=truce), tables)
    print(proposal.model_dump_json() if as_json else "\n".join(_lines(proposal, people, minutes)))


def _lines(proposal: Proposal, people: int, minutes: int) -> Iterator[str]:
    if not proposal.fits:
        yield f"No game for {people} people fits comfortably in {minutes} minutes. This is the shortest:\n"
    sizes = " or ".join(map(str, sorted({proposal.smallest_group, proposal.largest_group})))
    alone = proposal.seating == "individual"
    deck = ", ".join(f"{count} {role}" for role, count in proposal.deck.items() if count)
    clocks = ", ".join(f"{span} {seconds}" for span, seconds in proposal.durations)
    spread = f"{proposal.minutes_low} to {proposal.minutes_high}"
    yield f"Seats    {people}, everyone alone" if alone else f"Seats    {proposal.groups} groups of {sizes}"
    if together := proposal.tables_per_group:
        yield "Tables   each is a group" if together == 1 else f"Tables   up to {together} share a role"
    yield f"Deck     {deck}"
    yield f"Pace     {proposal.pace}; in seconds: {clocks}"
    yield f"Length   about {proposal.minutes} minutes; eight games in ten take {spread}"
    yield f"Chances  village {proposal.village_win_rate:.0%}, vampires {proposal.vampire_win_rate:.0%}"
    if proposal.games_in_slot > 1:
        yield f"\nThere is time for about {proposal.games_in_slot} such games."
    if proposal.crowded:
        yield "\nGroups this large cannot talk round one table: seat them in blocks of rows."
    yield f"\nFrom {proposal.simulated_games:,} games simulated with simple bots. People will surprise you."
