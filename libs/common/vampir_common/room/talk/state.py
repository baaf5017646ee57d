"""What has lately been said in a room, whose hands are up, and how fast everyone has been."""

from collections.abc import Container
from dataclasses import dataclass, field

from vampir_common.contracts.base import Event, MemberId, Millis
from vampir_common.contracts.room import events, talk
from vampir_common.room.talk import channels

LATEST_REACTIONS = 12


@dataclass(frozen=True, slots=True)
class Rate:
    """Allows `burst` at once, and one in each `interval` from then on."""

    burst: int
    interval: Millis

    def allows(self, settled: Millis, now: Millis) -> bool:
        """`settled` is when all that was spent will have been earned back."""
        owed = settled - now
        # More than can be owed: the server has restarted in the past.
        return owed <= (self.burst - 1) * self.interval or owed > 2 * self.burst * self.interval

    def spent(self, settled: Millis, now: Millis) -> Millis:
        return min(max(settled, now), now + self.burst * self.interval) + self.interval


GUESTS_MESSAGES = Rate(burst=6, interval=2000)
CHANNELS_MESSAGES = Rate(burst=30, interval=250)
GUESTS_HANDS = Rate(burst=4, interval=5000)
GUESTS_REACTIONS = Rate(burst=6, interval=1000)
ROOMS_REACTIONS = Rate(burst=LATEST_REACTIONS, interval=150)


@dataclass
class Log:
    """One channel's. It shares no count and no limit with another, which would tell of that one."""

    messages: dict[int, talk.MessageSent] = field(default_factory=dict)
    count: int = 0
    settled: Millis = 0


@dataclass
class Reactions:
    """Never stored, so a room that is loaded again has none."""

    latest: dict[int, talk.Reacted] = field(default_factory=dict)
    count: int = 0
    settled: Millis = 0
    guests_settled: dict[MemberId, Millis] = field(default_factory=dict)


@dataclass
class Talk:
    logs: dict[str, Log] = field(default_factory=dict)
    muted: set[MemberId] = field(default_factory=set)
    hands: dict[MemberId, int] = field(default_factory=dict)
    hands_raised: int = 0
    messages_settled: dict[MemberId, Millis] = field(default_factory=dict)
    hands_settled: dict[MemberId, Millis] = field(default_factory=dict)
    reactions: Reactions = field(default_factory=Reactions, compare=False)

    def evolve(self, event: talk.TalkEvent) -> None:
        match event:
            case talk.MessageSent():
                log = self.logs.setdefault(event.channel, Log())
                log.count, log.settled = log.count + 1, CHANNELS_MESSAGES.spent(log.settled, event.at)
                log.messages[log.count] = event
                log.messages.pop(log.count - talk.LATEST_MESSAGES, None)
                _spend(GUESTS_MESSAGES, self.messages_settled, event.member, event.at)
            case talk.MessageDeleted():
                del self.logs[event.channel].messages[event.n]
            case talk.MuteSet(muted=True):
                self.muted.add(event.member)
                self.hands.pop(event.member, None)
            case talk.MuteSet():
                self.muted.discard(event.member)
            case talk.HandRaised():
                self.hands[event.member] = self.hands_raised = self.hands_raised + 1
                _spend(GUESTS_HANDS, self.hands_settled, event.member, event.at)
            case talk.HandLowered():
                del self.hands[event.member]
            case talk.Reacted():
                shown = self.reactions
                shown.count, shown.settled = shown.count + 1, ROOMS_REACTIONS.spent(shown.settled, event.at)
                shown.latest[shown.count] = event
                shown.latest.pop(shown.count - LATEST_REACTIONS, None)
                _spend(GUESTS_REACTIONS, shown.guests_settled, event.member, event.at)

    def follow(self, event: Event, groups: Container[str]) -> None:
        """Takes the room's other events."""
        match event:
            case events.PhaseOpened():
                self.hands = {}
            case events.RoomSettingsSet() if not event.customs.hands:
                self.hands = {}
            case events.MemberKicked():
                self.hands.pop(event.member, None)
                for log in self.logs.values():
                    log.messages = {n: one for n, one in log.messages.items() if one.member != event.member}
            case events.RematchCalled():
                self.logs = {
                    key: log for key, log in self.logs.items() if channels.outlasts_games(key, groups)
                }


def _spend(rate: Rate, settled: dict[MemberId, Millis], member: MemberId, now: Millis) -> None:
    settled[member] = rate.spent(settled.get(member, 0), now)
