"""One night as scenes. The journal says which rule applied; a scene says what came of it. Pure."""

from collections.abc import Callable, Iterator

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts import story
from vampir_werewolf.contracts.effects import Effect, EffectKind
from vampir_werewolf.contracts.events import NightResolved
from vampir_werewolf.contracts.story import Actor, Scene

Cast = Callable[[SeatId], Actor]


def night_scenes(night: NightResolved, actor: Cast, *, truce: bool) -> Iterator[Scene]:
    """An Escort's death comes after the attack, so that nobody guards or hunts her once she is dead."""
    visits = list(_visits(night, actor))
    fatal = [visit for visit in visits if visit["outcome"] in ("met_vampire", "died_with_host")]
    yield from (visit for visit in visits if visit not in fatal)
    yield from _protections(night, actor)
    yield _attack(night, actor, truce=truce)
    yield from fatal
    yield from _queries(night, actor)


def _visits(night: NightResolved, actor: Cast) -> Iterator[story.VisitScene]:
    hindered = {one.seat for one in night.effects if not one.stood or one.outcome == "died"}
    for seat, target, visit in _picks(night, "visit"):
        scene = story.VisitScene(kind="visit", actor=actor(seat), target=actor(target), outcome="idle")
        if visit.outcome == "met_vampire" or visit.outcome == "died_with_host":
            scene["outcome"] = visit.outcome
        elif not visit.stood:
            scene["outcome"] = "kept_home"
        elif target in hindered:
            scene["outcome"] = "blocked"
        yield scene


def _protections(night: NightResolved, actor: Cast) -> Iterator[story.ProtectionScene]:
    for seat, target, guard in _picks(night, "protect"):
        scene = story.ProtectionScene(
            kind="protection", actor=actor(seat), target=actor(target), outcome="unneeded"
        )
        if not guard.stood:
            scene["outcome"] = "blocked"
        elif target in night.dead:
            scene["outcome"] = "in_vain"
        elif guard.outcome == "saved":
            scene["outcome"] = "saved"
        yield scene


def _attack(night: NightResolved, actor: Cast, *, truce: bool) -> Scene:
    bite = next((one for one in night.effects if one.seat is None), None)
    if bite is None or not bite.targets:
        return story.NoAttackScene(kind="no_attack", tied=bite is not None, truce=truce)
    scene = story.AttackScene(kind="attack", target=actor(bite.targets[0]), outcome="saved")
    if bite.outcome == "killed" or bite.outcome == "turned":
        scene["outcome"] = bite.outcome
    elif bite.outcome == "away" or bite.targets[0] in night.dead:
        scene["outcome"] = "away"
    return scene


def _queries(night: NightResolved, actor: Cast) -> Iterator[story.QueryScene]:
    for seat, target, query in _picks(night, "ask"):
        if query.outcome != "unanswered":
            yield story.QueryScene(
                kind="query",
                actor=actor(seat),
                target=actor(target),
                outcome="answered" if query.finding else "killed" if query.outcome == "died" else "blocked",
                finding=query.finding,
            )


def _picks(night: NightResolved, kind: EffectKind) -> Iterator[tuple[SeatId, SeatId, Effect]]:
    return ((one.seat, one.targets[0], one) for one in night.effects if one.kind == kind and one.seat)
