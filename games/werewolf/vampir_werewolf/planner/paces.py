"""The sets of clocks that the planner offers, and how long a game takes by them."""

from collections.abc import Iterator, Mapping

from vampir_werewolf.contracts.planning import Forecast, Pace
from vampir_werewolf.contracts.terms import Deck, DeckRole, Durations, Rules
from vampir_werewolf.planner.outlook import Outlook, Span, seconds
from vampir_werewolf.rules.deck import could_tie

PACES: dict[Pace, Durations] = {
    "usual": Durations(),
    "brisk": Durations(night=40, discussion=120, vote=30, revote=20, extra=15, shot=20),
    "lightning": Durations(night=30, morning=5, discussion=60, vote=20, revote=15, extra=10, shot=15),
}
"""The slowest first."""

SECONDS_OF_TALK_A_SEAT = 4
SECONDS_A_CLASSIC_CALL = 15

_WOKEN_ALONE: list[DeckRole] = ["escort", "doctor", "seer", "fool", "medium"]


def paces_for(seats: int) -> Iterator[Pace]:
    """Those whose discussion is long enough for so many voices, and always the usual one."""
    for pace, durations in PACES.items():
        if pace == "usual" or durations.discussion >= SECONDS_OF_TALK_A_SEAT * seats:
            yield pace


def forecast(outlook: Outlook, deck: Deck, rules: Rules, durations: Durations) -> Forecast:
    if rules.night == "classic":  # It waits for the moderator, who has a call to make for each role.
        calls = 1 + sum(deck.get(role, 0) for role in _WOKEN_ALONE)
        durations = durations.model_copy(update={"night": SECONDS_A_CLASSIC_CALL * calls, "extra": 0})

    def minutes(spans: Mapping[Span, float]) -> int:
        if rules.fixed_night and could_tie(deck):
            spans = {**spans, "extra": spans["night"] - rules.truce}
        return max(1, round(seconds(spans, durations) / 60))

    mean, village = minutes(outlook.mean), round(outlook.village_wins / outlook.games, 3)
    return Forecast(
        minutes=mean,
        minutes_low=min(mean, minutes(outlook.short)),
        minutes_high=max(mean, minutes(outlook.long)),
        village_win_rate=village,
        vampire_win_rate=round(1 - village, 3),
        simulated_games=outlook.games,
    )
