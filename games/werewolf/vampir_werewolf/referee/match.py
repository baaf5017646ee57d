"""Plays one case in a headless game."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import get_args

from vampir_client.headless import HeadlessGame, Unplayable
from vampir_common.contracts.base import Command, SeatId
from vampir_common.contracts.room import commands as room_commands
from vampir_common.contracts.room import senders
from vampir_werewolf import GAME_ID
from vampir_werewolf.contracts import commands
from vampir_werewolf.contracts.terms import CURE, PAIR, PASS, Ballot, Rules, Setup
from vampir_werewolf.referee import case as written
from vampir_werewolf.rules.game import Werewolf
from vampir_werewolf.rules.play import Character
from vampir_werewolf.rules.roles import ROLES

_PHASE_OF: dict[type, str] = {written.Night: "night", written.Shot: "shot", written.Revote: "revote"}


class Match:
    def __init__(self, case: written.Case) -> None:
        self._headless = HeadlessGame(GAME_ID, Werewolf)
        self._game, self._room = self._headless.game, self._headless.room
        self._seats: dict[str, SeatId] = {}
        self._refused: set[tuple[int, str]] = set()
        self._step = 0
        self._set_up(case)
        for self._step, step in enumerate(case.steps):
            try:
                self._take(step)
            except Unplayable as fault:
                raise Unplayable(f"steps.{self._step}: {fault}") from None

    def outcome(self) -> written.Outcome:
        play, name = self._game.play, {seat: name for name, seat in self._seats.items()}
        cast = {name[seat]: play.cast[seat] for seat in sorted(play.cast, key=name.__getitem__)}
        return written.Outcome(
            phase="over" if play.ending else play.phase,
            dead=[seat for seat, character in cast.items() if not character.alive],
            vampires=[seat for seat, character in cast.items() if character.alive and character.is_vampire],
            revealed={
                seat: character.role for seat, character in cast.items() if play.is_public(self._seats[seat])
            },
            learned={
                seat: notes for seat, character in cast.items() if (notes := _findings(character, name))
            },
            refused=sorted(self._refused),
            winner=play.ending.winner if play.ending else None,
            points=sorted(name[seat] for seat in play.ending.scorers) if play.ending else [],
        )

    def _set_up(self, case: written.Case) -> None:
        # Unless a case says otherwise, only a tie brings extra time: a case has no neighbours to fool.
        rules = Rules.model_validate({"fixed_night": False} | case.rules.model_dump(exclude_unset=True))
        self._headless.must(commands.Configure(setup=Setup(deck=Counter(case.seats.values()), rules=rules)))
        if case.group_size:
            self._headless.must(room_commands.SetSeating(seating="groups", expected_groups=3))
        # Seats go by number, so that a case may name them in ways that a room would refuse.
        # The numbers keep the order of the names, in which Hunters shoot.
        for number, name in enumerate(sorted(case.seats)):
            place = f"{number:03}"
            for mate in range(case.group_size or 1):
                phone = senders.player(f"{place}.{mate}")
                self._headless.must(room_commands.Join(name=f"{place}.{mate}"), phone)
                if case.group_size:
                    founding = room_commands.FoundGroup(name=place)
                    self._headless.must(
                        room_commands.JoinGroup(seat=self._seats[name]) if mate else founding, phone
                    )
                self._seats[name] = self._room.phones[phone].seat or ""
        for name, role in case.seats.items():
            self._headless.must(commands.AssignRole(seat=self._seats[name], role=role))
        self._headless.must(room_commands.Start())
        self._headless.must(commands.ClosePhase())

    def _take(self, step: written.Step) -> None:
        play = self._game.play
        if play.phase != _PHASE_OF.get(type(step), "discussion"):
            raise Unplayable(
                "the game is over" if play.ending else f"this step does not fit the {play.phase} phase"
            )
        match step:
            case written.Night():
                self._choose(step.night, self._pick)
                if play.extra_time:
                    self._choose(step.extra, self._pick)
            case written.Shot():
                shooter = next(name for name, seat in self._seats.items() if seat == play.shooter)
                self._choose({shooter: step.shot}, self._pick)
            case written.Trial():
                self._headless.must(commands.Nominate(seat=self._seat(step.trial)))
                self._choose(step.votes, self._vote)
            case written.Revote():
                self._headless.must(room_commands.Pause(paused=False))
                self._choose(step.revote, self._vote)
            case written.Sleep():
                self._headless.must(commands.ClosePhase())
            case written.Reveal():
                if self._headless.send(commands.Reveal(seat=self._seat(step.reveal))):
                    self._refused.add((self._step, step.reveal))
            case written.Declare():
                for member in self._room.seats[self._seat(step.declare)].members:
                    # Those after the majority come too late, which is no fault of the step.
                    if self._headless.send(commands.Declare(), self._room.members[member].phone):
                        self._refused.add((self._step, step.declare))
                    if play.cast[self._seat(step.declare)].revealed:
                        break
            case written.Remove():
                self._headless.must(room_commands.RemoveSeat(seat=self._seat(step.remove)))
        while play.phase in ("morning", "verdict"):
            self._headless.run_out()

    def _choose(
        self, choices: Mapping[str, str | Sequence[str | None] | None], command: Callable[[str], Command]
    ) -> None:
        for name, choice in choices.items():
            members = self._room.seats[self._seat(name)].members
            each = [choice] * len(members) if choice is None or isinstance(choice, str) else choice
            if len(each) != len(members):
                raise Unplayable(f"{name} needs {len(members)} picks, one for each member")
            for member, pick in zip(members, each, strict=True):
                if pick is not None and self._headless.send(command(pick), self._room.members[member].phone):
                    self._refused.add((self._step, name))
        self._headless.run_out()

    def _vote(self, choice: str) -> Command:
        """What is no ballot goes as a pick, which a vote refuses."""
        ballot = next((ballot for ballot in get_args(Ballot) if ballot == choice), None)
        return commands.Vote(ballot=ballot) if ballot else self._pick(choice)

    def _pick(self, pick: str) -> commands.Pick:
        if pick == PASS or (pick == CURE and pick not in self._seats):
            return commands.Pick(target=pick)
        if pick in self._seats:
            return commands.Pick(target=self._seats[pick])
        for one in self._seats:
            if pick.startswith(one + PAIR) and (other := pick.removeprefix(one + PAIR)) in self._seats:
                return commands.Pick(target=self._seats[one], second=self._seats[other])
        return commands.Pick(target="nobody-by-that-name")

    def _seat(self, name: str) -> SeatId:
        if name not in self._seats:
            raise Unplayable(f"no seat is called {name}")
        return self._seats[name]


def _findings(character: Character, name: Mapping[SeatId, str]) -> list[tuple[int, str, str | list[str]]]:
    """Not a Fool's, which are a coin's."""
    return [
        (
            round,
            PAIR.join(sorted(name[seat] for seat in deed.targets)),
            sorted(name[seat] for seat in deed.seen)
            if deed.finding in ("visitors", "visited")
            else deed.finding,
        )
        for round, deed in character.deeds.items()
        if deed.finding and not ROLES[character.dealt].believes_it_is
    ]
