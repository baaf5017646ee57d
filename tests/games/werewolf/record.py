"""What a journal says of each night and day, gathered with none of the story service's code."""

from collections import defaultdict
from dataclasses import dataclass, field


@dataclass
class Period:
    roles: dict = field(default_factory=dict)
    """As they stood before anybody turned in it."""
    night: object = None
    truce: bool = False
    deaths: list = field(default_factory=list)
    trials: list = field(default_factory=list)
    shots: list = field(default_factory=list)
    turned: list = field(default_factory=list)
    declared: list = field(default_factory=list)

    def died(self, *causes):
        return {seat for seat, cause in self.deaths if cause in causes}

    @property
    def out(self):
        """Where each Escort who left home went."""
        return {one.seat: one.targets[0] for one in self.night.effects if one.kind == "visit" and one.stood}

    def effects(self, *kinds, **fields):
        """The night's effects of these kinds, or of any, that have these values."""
        return [
            one
            for one in (self.night.effects if self.night else [])
            if one.kind in (kinds or [one.kind])
            and all(getattr(one, name) == fields[name] for name in fields)
        ]

    @property
    def thwarted(self):
        """Those who chose something, and whom an Escort's call cost it."""
        unanswered = {one.seat for one in self.effects("ask", outcome="died")} & set(self.out.values())
        return unanswered | {one.seat for one in self.effects(outcome="blocked")}


def periods(happened):
    """By time and round, each that began. The introduction is day 0."""
    found, roles, now, truce = defaultdict(Period), {}, ("day", 0), False
    for event in happened:
        if event.type == "configured":
            truce = event.setup.rules.truce
        elif event.type == "seats_entered":
            roles |= {seat: taken.role for seat, taken in event.seats.items()}
        elif event.type == "phase_opened" and event.name in ("night", "morning"):
            now = ("night", now[1] + 1) if event.name == "night" else ("day", now[1])
        period = found[now]
        period.roles = roles | period.roles
        if event.type == "night_resolved":
            period.night, period.truce = event, truce and now[1] == 1
            roles |= {one.targets[0]: "turned_cursed" for one in period.effects(outcome="turned")}
        elif event.type == "seat_turned":
            roles[event.seat] = event.role
            period.turned.append(event.seat)
        elif event.type == "seat_declared":
            period.declared.append(event.seat)
        elif event.type == "seat_died":
            period.deaths.append((event.seat, event.cause))
        elif event.type == "votes_counted":
            hang, spare = (
                sum(event.weights.get(seat, 1) for seat in side) for side in (event.hang, event.spare)
            )
            period.trials.append((event.accused, event.ruling, hang, spare))
        elif event.type == "shot_taken":
            period.shots.append((event.seat, event.target))
    return dict(found)
