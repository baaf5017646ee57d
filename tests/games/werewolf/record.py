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

    def died(self, *causes):
        return {seat for seat, cause in self.deaths if cause in causes}

    @property
    def out(self):
        """Where each Escort who left home went."""
        return {one.seat: one.targets[0] for one in self.night.effects if one.kind == "visit" and one.stood}

    @property
    def thwarted(self):
        """Those who chose something, and whom an Escort's call cost it."""
        night = self.night
        failed = {one.seat for one in night.queries if one.finding is None} & set(self.out.values())
        failed |= {one.seat for one in night.protections if one.blocked}
        return failed | {one.seat for one in night.visits if one.outcome == "kept_home"}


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
            if event.attack and event.attack.outcome == "turned":
                roles[event.attack.target] = "turned_cursed"
        elif event.type == "seat_died":
            period.deaths.append((event.seat, event.cause))
        elif event.type == "votes_counted":
            period.trials.append((event.accused, event.ruling, len(event.hang), len(event.spare)))
        elif event.type == "shot_taken":
            period.shots.append((event.seat, event.target))
    return dict(found)
