"""Whole games, played by bots by the real rules."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from random import Random

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts import events
from vampir_werewolf.contracts.terms import PASS, Deck, Phase, Rules
from vampir_werewolf.planner import night_habits
from vampir_werewolf.planner.outlook import Outcome
from vampir_werewolf.planner.players import Player
from vampir_werewolf.planner.public_knowledge import PublicKnowledge
from vampir_werewolf.planner.table import Table
from vampir_werewolf.rules import choosing, fate, flow
from vampir_werewolf.rules.asks import Ask, night_ask
from vampir_werewolf.rules.roles import ROLES, vampire

MOODS = (0.6, 1.2)
"""How the room leans at a day's first trial and at its last, in log-odds of hanging."""
MOOD_SWING = 0.8
VOICES = 3
"""So many seats name a suspect, and the talk turns on the most suspected of those."""
FOLLOWS_THE_TALK = 0.7
VAMPIRE_FOLLOWS_THE_PACK = 0.9
MODERATOR_REVEALS_THE_HANGED = 0.75
NIGHTS_A_SEAT = 5
"""After so many a game is given up, as when lovers will not harm each other."""


def outcomes(deck: Deck, rules: Rules, seed: str, *, in_a_hall: bool = False) -> Iterator[Outcome]:
    """Endless, and the same for the same seed."""
    table = Table(deck, rules, in_a_hall=in_a_hall)
    for number in count():
        yield Match(table, f"{seed} {number}").play_out()


class Match:
    """The moderator, and the only one to read the game: it hands each player what their phone would show."""

    def __init__(self, table: Table, seed: str) -> None:
        table.deal(f"deal {seed}")
        play, chance = table.play, Random(seed)
        self._table, self._play, self._chance = table, play, chance
        cards = {seat: ROLES[ROLES[character.role].card] for seat, character in play.cast.items()}
        self._public = PublicKnowledge(play.living(), Counter(card.id for card in cards.values()))
        self.players = {seat: Player(seat, self._public, chance, card) for seat, card in cards.items()}
        for seat, player in self.players.items():
            if player.role.side == "servant":
                player.mates = play.cast[seat].allies
            else:
                player.fellows = play.cast[seat].allies
                player.dear.update(player.fellows)
        self._mood, self._talk_of_the_day, self._extra_times = 0.0, PASS, 0

    def play_out(self) -> Outcome:
        play, table = self._play, self._table
        turns: dict[Phase, Callable[[], Phase | None]] = {
            "night": self._night,
            "morning": self._morning,
            "shot": self._shot,
            "discussion": self._discussion,
            "poll": self._poll,
            "vote": self._vote,
            "revote": self._vote,
            "verdict": self._verdict,
        }
        course: list[Phase] = []
        phase: Phase = "intro"
        while phase != "final" and play.round <= NIGHTS_A_SEAT * len(play.cast):
            if phase == "revote" and play.day.ties >= flow.TIES_BEFORE_PAUSING:
                table.record(events.VoteCancelled())
                phase = "discussion"
            table.open(phase)
            course.append(phase)
            phase = (turns[phase]() if phase in turns else None) or table.close()
        return Outcome(play.ending.winner if play.ending else None, course, self._extra_times)

    def _night(self) -> None:
        play, table = self._play, self._table
        self._tell_the_news()
        pack: list[tuple[Player, Ask]] = []
        mates = set(play.pack)
        for player in self._living():
            if player.seat in mates:
                player.mates = mates
            ask = player.role.action and night_ask(play, player.seat)
            if isinstance(ask, Ask) and ask.roll == "prey":
                pack.append((player, ask))
            elif isinstance(ask, Ask):
                self._pick(player, ask)
        self._bite(pack, VAMPIRE_FOLLOWS_THE_PACK)
        if len(pack) > 1 and len(vampire.favourites(play)) > 1:
            table.record(events.ExtraTimeBegan())
            self._extra_times += 1
            self._bite(pack, 1)

    def _bite(self, pack: list[tuple[Player, Ask]], follows: float) -> None:
        prey = PASS
        for player, ask in pack:
            if prey != PASS and prey not in player.dear and self._chance.random() < follows:
                player.last_pick = prey
                self._table.choose(player.seat, prey)
            else:
                self._pick(player, ask)
                prey = player.last_pick if prey == PASS else prey

    def _pick(self, player: Player, ask: Ask) -> None:
        player.last_pick, second = night_habits.pick(player, ask)
        self._table.pick(player.seat, ask, player.last_pick, second)

    def _morning(self) -> None:
        play, public = self._play, self._public
        public.forget()
        for player in self._living():
            character = play.cast[player.seat]
            if not character.alive:
                public.died_at_night[player.seat] = play.round
            if public.rival_at_large and player.seat in player.mates and player.last_pick != PASS:
                player.quarry.add(player.last_pick)  # If it lives, it may be proof against bites.
            if play.round == 1 and player.role.bound_to and (other := fate.bound_to(play, player.seat)):
                (player.dear if player.role.turns_into else player.quarry).add(other)
        self._show_cards()

    def _shot(self) -> None:
        assert self._play.shooter
        self._tell_the_news()
        self._table.choose(self._play.shooter, self.players[self._play.shooter].suspect())

    def _discussion(self) -> Phase | None:
        play, public, tried = self._play, self._public, self._play.day.tried
        if not tried:
            self._talk()
        allowed = self._may_be_named if play.autopilot else bool
        named = (
            self.players[seat].suspect(allowed) for seat in self._chance.choices(public.living, k=VOICES)
        )
        fresh = [seat for seat in named if seat != PASS and seat not in tried]
        self._talk_of_the_day = max(fresh, key=public.suspicion.__getitem__, default=PASS)
        if play.autopilot or not fresh or len(tried) == len(MOODS):
            return None
        self._table.record(events.Nominated(seat=self._talk_of_the_day))
        return "vote"

    def _talk(self) -> None:
        self._tell_the_news()
        for player in self._living():
            if player.notes_read or player.quarry or player.role.cheers:
                player.speak()
            if player.role.declared_weight and choosing.may_declare(self._play, player.seat):
                self._declare(player)
        self._public.weigh()

    def _declare(self, player: Player) -> None:
        if player.declares():
            self._table.record(events.SeatDeclared(seat=player.seat))
            self._public.learn(player.seat, player.role.id)

    def _poll(self) -> None:
        talked_of = self._talk_of_the_day
        for player in self._voters():
            doubts = talked_of == PASS or player.spares(talked_of) or player.has_cleared(talked_of)
            follows = not doubts and self._chance.random() < FOLLOWS_THE_TALK
            self._table.choose(player.seat, talked_of if follows else player.suspect(self._may_be_named))

    def _vote(self) -> None:
        play, accused = self._play, self._play.day.accused
        assert accused
        if play.phase == "vote":
            is_last = play.in_a_hall or len(play.day.tried) >= len(MOODS)
            self._mood = self._chance.gauss(MOODS[is_last], MOOD_SWING)
            self.players[accused].plead()
            for player in self._living():
                if accused in player.dear:
                    player.defend(accused)
            self._public.weigh()
        for player in self._voters():
            if player.seat != accused:
                self._table.choose(player.seat, player.vote(accused, self._mood))

    def _verdict(self) -> None:
        play, day = self._play, self._play.day
        assert day.accused
        self._public.trials[day.accused] = day.ballots
        by_hand = day.hanged and play.setup.rules.reveal == "moderator" and not play.autopilot
        if by_hand and self._chance.random() < MODERATOR_REVEALS_THE_HANGED:
            self._table.record(events.RoleRevealed(seat=day.accused, by_hand=True))

    def _tell_the_news(self) -> None:
        public, cast = self._public, self._play.cast
        for seat in [seat for seat in public.living if cast[seat].cause_of_death]:
            public.bury(seat)
        for seat, character in cast.items():
            if character.revealed and seat not in public.roles:
                public.learn(seat, character.role)
        public.weigh()
        self._show_cards()

    def _show_cards(self) -> None:
        for player in self._living():
            character = self._play.cast[player.seat]
            if len(character.learned) > player.notes_read:  # A turning comes with a note too.
                player.role = ROLES[ROLES[character.role].card]
                for note in character.learned[player.notes_read :]:
                    player.read(note)
                player.notes_read = len(character.learned)

    def _may_be_named(self, seat: SeatId) -> bool:
        return seat not in self._play.day.tried

    def _living(self) -> list[Player]:
        return [self.players[seat] for seat in self._public.living]

    def _voters(self) -> list[Player]:
        return [self.players[seat] for seat in self._public.living if seat not in self._play.day.entranced]
