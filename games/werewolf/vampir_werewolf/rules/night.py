"""Resolves a night to its effects. Nothing here knows a role: each brings its own hooks."""

from collections import defaultdict
from dataclasses import replace
from operator import attrgetter

from vampir_common.contracts.base import SeatId
from vampir_common.room.game import Chance
from vampir_werewolf.contracts.effects import Effect, Outcome
from vampir_werewolf.contracts.events import NightResolved
from vampir_werewolf.contracts.terms import PAIR
from vampir_werewolf.rules import lovers
from vampir_werewolf.rules.play import Play
from vampir_werewolf.rules.role import Action, Deed, Night, Step
from vampir_werewolf.rules.roles import ROLES


def resolve(play: Play, chance: Chance) -> NightResolved:
    night = course(play)
    deeds = sorted(
        night.deeds.values(), key=lambda deed: _action_of(night, deed).step if deed.seat else Step.BITE
    )
    questions = [deed for deed in deeds if deed.kind == "ask" and deed.seat not in play.shown]
    effects = [deed.effect() for deed in (*deeds, *night.other_deaths) if deed.kind != "ask"]
    effects += (_as_shown(night, shown) for shown in play.shown.values())
    effects += (answer(night, deed, chance) for deed in questions)
    return NightResolved(effects=effects, dead=sorted(night.dead))


def course(play: Play) -> Night:
    """How the night goes on the picks so far, up to the findings."""
    night = Night(play, {seat: ROLES[role] for seat, role in play.at_nightfall.items()}, {})
    by_action: defaultdict[Action, list[Deed]] = defaultdict(list)
    for seat, choice in play.picks().items():
        action = night.cast[seat].action
        assert action
        night.deeds[seat] = _deed(play, seat, action, choice)
        by_action[action].append(night.deeds[seat])

    in_order = sorted(by_action, key=attrgetter("step"))
    for action in in_order:
        if action.act:
            action.act(night, [deed for deed in by_action[action] if deed.stands])
    for attack in night.attacks:
        _strike(night, attack)
    night.dead |= night.killed
    for action in in_order:
        for deed in by_action[action]:
            if action.aftermath and deed.stands:
                action.aftermath(night, deed)

    joined = [deed.targets for deed in night.deeds.values() if deed.kind == "love" and deed.stands]
    for seat, beloved in lovers.mourners(play, sorted(night.dead), joined).items():
        night.die_over("grief", seat, beloved)
    for attack in night.attacks:
        if attack.outcome == "turned" and attack.target in night.dead:
            attack.outcome = "died_unturned"
    return night


def answer(night: Night, question: Deed, chance: Chance) -> Effect:
    find = _action_of(night, question).find
    assert find
    if question.seat in night.dead:
        # On a copy: the findings still to come must know whether this pick stood, and so was a visit.
        return replace(question, outcome=_why_unanswered(night, question.seat)).effect()
    if question.stands:
        find(night, question, chance)
    return question.effect()


def _deed(play: Play, seat: SeatId, action: Action, choice: str) -> Deed:
    for option in action.options(play, seat):
        if option == choice:
            return Deed(option, seat, [])
    return Deed(action.effect, seat, choice.split(PAIR), () if action.unseen else (seat,))


def _strike(night: Night, attack: Deed) -> None:
    """The first layer of defences that can stop it does, and every defence of that layer has its part."""
    own = night.cast[attack.target].defence
    natural = own(night.play, attack.target) if own else None
    defences = [*night.defences[attack.target], *night.defences[None], *([natural] if natural else [])]
    fitting = [defence for defence in defences if attack.kind in defence.stops]
    if not fitting:
        attack.outcome = "killed"
        night.killed.add(attack.target)
        return
    first = min(fitting, key=attrgetter("layer"))
    attack.outcome = first.outcome
    for defence in fitting:
        if defence.layer == first.layer and defence.deed:
            defence.deed.outcome, defence.deed.targets = "saved", attack.targets


def _as_shown(night: Night, shown: Effect) -> Effect:
    """A result stands as the moderator showed it, even if a removal has changed the night since."""
    if shown.finding or not shown.seat:
        return shown
    return shown.model_copy(update={"outcome": _why_unanswered(night, shown.seat)})


def _why_unanswered(night: Night, seat: SeatId) -> Outcome:
    """A jailed seat never asked, even if it then died of grief."""
    hindrance = night.hindered.get(seat, "unanswered")
    return "died" if seat in night.dead and hindrance != "jailed" else hindrance


def _action_of(night: Night, deed: Deed) -> Action:
    action = night.cast[deed.seat].action
    assert action
    return action
