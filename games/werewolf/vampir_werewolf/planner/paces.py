"""The sets of clocks that the planner offers, and how long a game takes by them."""

from collections.abc import Iterator, Mapping

from vampir_werewolf.contracts.planning import Forecast, Pace
from vampir_werewolf.contracts.terms import Deck, Durations, Rules
from vampir_werewolf.planner.outlook import Outlook, Span, seconds
from vampir_werewolf.rules.deck import could_tie
from vampir_werewolf.rules.role import RoleSpec
from vampir_werewolf.rules.roles import ROLES

PACES: dict[Pace, Durations] = {
    "usual": Durations(),
    "brisk": Durations(night=40, discussion=120, vote=30, revote=20, extra=15, shot=20, defence=20),
    "lightning": Durations(
        night=30, morning=5, discussion=60, vote=20, revote=15, extra=10, shot=15, defence=15, last_words=10
    ),
}
"""The slowest first."""

SECONDS_OF_TALK_A_SEAT = 4
SECONDS_A_CLASSIC_CALL = 15


def paces_for(seats: int) -> Iterator[Pace]:
    """Those whose discussion is long enough for so many voices, and always the usual one."""
    for pace, durations in PACES.items():
        if pace == "usual" or durations.discussion >= SECONDS_OF_TALK_A_SEAT * seats:
            yield pace


def hurried(durations: Durations, pace: Pace) -> Durations:
    return Durations(**{span: min(own, getattr(PACES[pace], span)) for span, own in durations})


def forecast(outlook: Outlook, deck: Deck, rules: Rules, durations: Durations) -> Forecast:
    if rules.classic:  # It waits for the moderator, who has a call to make for each role.
        calls = 1 + sum(count for role, count in deck.items() if _is_woken_alone(ROLES[role]))
        durations = durations.model_copy(update={"night": SECONDS_A_CLASSIC_CALL * calls, "extra": 0})

    def minutes(spans: Mapping[Span, float]) -> int:
        if rules.fixed_night and could_tie(deck):
            spans = {**spans, "extra": spans["night"] - rules.truce}
        return max(1, round(seconds(spans, durations) / 60))

    mean = minutes(outlook.mean)
    return Forecast(
        minutes=mean,
        minutes_low=min(mean, minutes(outlook.short)),
        minutes_high=max(mean, minutes(outlook.long)),
        village_win_rate=round(outlook.share("village"), 3),
        vampire_win_rate=round(outlook.share("vampires"), 3),
        killer_win_rate=round(outlook.share("killer"), 3),
        lovers_win_rate=round(outlook.share("lovers"), 3),
        margin=round(outlook.margin, 3),
        simulated_games=outlook.games,
    )


def _is_woken_alone(role: RoleSpec) -> bool:
    """And every night."""
    return role.action is not None and role.side != "vampire" and not role.action.first_night_only
