"""One night as scenes. The journal says which rule applied; a scene says what came of it. Pure."""

from collections.abc import Callable, Iterator

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts import story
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
    hindered = {
        *(visit.seat for visit in night.visits if visit.outcome == "kept_home"),
        *(guard.seat for guard in night.protections if guard.blocked),
        *(query.seat for query in night.queries if not query.finding),
    }
    for visit in night.visits:
        idle = visit.outcome == "blocked" and visit.target not in hindered
        yield story.VisitScene(
            kind="visit",
            actor=actor(visit.seat),
            target=actor(visit.target),
            outcome="idle" if idle else visit.outcome,
        )


def _protections(night: NightResolved, actor: Cast) -> Iterator[story.ProtectionScene]:
    for guard in night.protections:
        scene = story.ProtectionScene(
            kind="protection", actor=actor(guard.seat), target=actor(guard.target), outcome="unneeded"
        )
        if guard.blocked:
            scene["outcome"] = "blocked"
        elif guard.target in night.dead:
            scene["outcome"] = "in_vain"
        elif night.attack and night.attack.target == guard.target:
            scene["outcome"] = "saved"
        yield scene


def _attack(night: NightResolved, actor: Cast, *, truce: bool) -> Scene:
    if not (attack := night.attack):
        return story.NoAttackScene(kind="no_attack", tied=night.tied, truce=truce)
    died_elsewhere = attack.outcome == "saved" and attack.target in night.dead
    return story.AttackScene(
        kind="attack", target=actor(attack.target), outcome="away" if died_elsewhere else attack.outcome
    )


def _queries(night: NightResolved, actor: Cast) -> Iterator[story.QueryScene]:
    hosts = {visit.target for visit in night.visits if visit.outcome != "kept_home"}
    for query in night.queries:
        # A classic night shows a result early, and a removal may then undo the reason why there was none.
        if query.finding or query.seat in night.dead or query.seat in hosts:
            yield story.QueryScene(
                kind="query",
                actor=actor(query.seat),
                target=actor(query.target),
                outcome="answered" if query.finding else "killed" if query.seat in night.dead else "blocked",
                finding=query.finding,
            )
