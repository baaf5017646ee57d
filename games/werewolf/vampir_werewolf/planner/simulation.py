"""Whole games, played by bots through the engine's own commands."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from random import Random
from typing import get_args

from vampir_common.contracts.base import SeatId
from vampir_common.room import clock
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import PASS, Ballot, Deck, Rules
from vampir_werewolf.planner.outlook import Outcome
from vampir_werewolf.planner.players import Player
from vampir_werewolf.planner.public_knowledge import VAMPIRES, PublicKnowledge
from vampir_werewolf.planner.timed_game import TimedGame
from vampir_werewolf.rules.roles import ROLES

MOODS = (0.6, 1.2)
"""How the room leans at a day's first trial and at its second, which is its last, in log-odds of hanging."""
MOOD_SWING = 0.8
VOICES = 3
"""So many seats name a suspect, and the most suspected of those stands trial."""
VAMPIRE_FOLLOWS_THE_PACK = 0.9
MODERATOR_REVEALS_THE_HANGED = 0.75

_VOTES = {ballot: commands.Vote(ballot=ballot) for ballot in get_args(Ballot)}
_SPEAKERS = ("seer", "medium", "jester")


def outcomes(deck: Deck, rules: Rules, seed: str) -> Iterator[Outcome]:
    """Endless, and the same for the same seed. A fixed night changes no move, so `forecast` adds its time."""
    game = TimedGame(deck, rules.model_copy(update={"fixed_night": False}))
    for number in count():
        yield Match(game, f"{seed} {number}").play_out()


class Match:
    """The moderator, and the only one to read the game: it hands each player what their phone would show."""

    def __init__(self, game: TimedGame, seed: str) -> None:
        game.deal(f"deal {seed}")
        self._game, self._play, self._chance = game, game.play, Random(seed)
        self._public = PublicKnowledge(self._play.living(), self._play.deck["seer"] + self._play.deck["fool"])
        self.players = {seat: Player(seat, self._public, self._chance) for seat in self._public.living}
        self._mood = 0.0
        self._show_cards()

    def play_out(self) -> Outcome:
        play, game = self._play, self._game
        turns = {
            "night": self._night,
            "morning": self._morning,
            "shot": self._shot,
            "vote": self._vote,
            "revote": self._vote,
            "verdict": self._verdict,
        }
        while not play.ending:
            if play.phase == "discussion":
                self._discussion()
            elif clock.is_paused(play.room):  # By tie after tie.
                game.must(commands.CancelVote())
            else:
                if turn := turns.get(play.phase):
                    turn()
                game.wait()
                game.close()
        return Outcome(play.ending.winner == "village", game.spans)

    def _night(self) -> None:
        self._tell_the_news()
        self._show_cards()
        prey = None
        for player in self._living():
            barred = None if player.role == "villager" else self._game.barred(player.seat)
            if barred is None or (self._play.extra_time and not player.pack):
                continue
            if not player.pack:
                target = player.pick(barred)
            elif prey and (self._play.extra_time or self._chance.random() < VAMPIRE_FOLLOWS_THE_PACK):
                target = prey
            else:
                target = player.pick(barred)
                prey = prey or target
            player.last_pick = target
            self._game.choose(player.seat, _pick(target))

    def _morning(self) -> None:
        self._public.forget()
        self._show_cards()

    def _shot(self) -> None:
        assert self._play.shooter
        self._tell_the_news()
        self._game.choose(self._play.shooter, _pick(self.players[self._play.shooter].suspect()))

    def _discussion(self) -> None:
        public, tried = self._public, self._play.day.tried
        self._game.wait()
        if not tried:
            self._tell_the_news()
            for player in self._living():
                if player.role in _SPEAKERS:
                    player.speak()
            public.weigh()
        named = (self.players[seat].suspect() for seat in self._chance.choices(public.living, k=VOICES))
        fresh = [seat for seat in named if seat != PASS and seat not in tried]
        if not fresh or len(tried) == len(MOODS):
            self._game.close()
            return
        accused = max(fresh, key=public.suspicion.__getitem__)
        self._mood = self._chance.gauss(MOODS[len(tried)], MOOD_SWING)
        self._game.must(commands.Nominate(seat=accused))
        self.players[accused].plead()
        public.weigh()

    def _vote(self) -> None:
        accused = self._play.day.accused
        assert accused
        for player in self._living():
            if player.seat != accused:
                self._game.choose(player.seat, _VOTES[player.vote(accused, self._mood)])

    def _verdict(self) -> None:
        day = self._play.day
        assert day.accused
        self._public.trials[day.accused] = day.ballots
        by_hand = day.hanged and self._play.setup.rules.reveal == "moderator"
        if by_hand and self._chance.random() < MODERATOR_REVEALS_THE_HANGED:
            self._game.must(commands.Reveal(seat=day.accused))

    def _tell_the_news(self) -> None:
        public, cast = self._public, self._play.cast
        for seat in [seat for seat in public.living if not cast[seat].alive]:
            public.bury(seat)
        for seat in public.dead:
            if cast[seat].revealed and seat not in public.roles:
                public.learn(seat, cast[seat].role)
        public.weigh()

    def _show_cards(self) -> None:
        for player in self._living():
            character = self._play.cast[player.seat]
            player.role = ROLES[character.role].card
            if character.learned:
                player.findings = {
                    deed.targets[0]: deed.finding for deed in character.deeds.values() if deed.finding
                }
            if player.role in VAMPIRES and player.seat in self._play.pack:
                player.pack = self._play.pack

    def _living(self) -> list[Player]:
        return [self.players[seat] for seat in self._public.living]


@lru_cache(maxsize=256)
def _pick(target: SeatId) -> commands.Pick:
    return commands.Pick(target=target)
