"""One night as scenes. The journal says which rule applied; a scene says what came of it. Pure."""

from collections.abc import Callable, Iterator, Sequence

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts import story
from vampir_werewolf.contracts.effects import Effect, EffectKind, Outcome
from vampir_werewolf.contracts.events import NightResolved
from vampir_werewolf.contracts.story import Actor, Deed, Scene

Cast = Callable[[SeatId], Actor]

_BONDS: dict[EffectKind, Deed] = {
    "love": "joined",
    "attach": "adopted",
    "grudge": "grudge",
    "frame": "framed",
    "trance": "entranced",
}
_KILLS: dict[EffectKind, Deed] = {
    "rage": "raged",
    "knife": "knifed",
    "arrow": "pierced",
    "poison": "poisoned",
}
_ESCAPES: dict[Outcome, Deed] = {
    "locked_in": "barred",
    "away": "missed",
    "saved": "warded",
    "immune": "unharmed",
}
_SORROWS: dict[EffectKind, Deed] = {"remorse": "remorse", "grief": "grief"}


def deed_scene(deed: Deed, cast: Cast, seat: SeatId | None, about: Sequence[SeatId] = ()) -> story.DeedScene:
    others = [cast(one) for one in about]
    return story.DeedScene(
        kind="deed",
        deed=deed,
        actor=cast(seat) if seat else None,
        target=others[0] if others else None,
        others=others[1:],
    )


class NightTeller:
    """Leaves out what has no true sentence, such as a watch at a door that a cell had already made safe."""

    def __init__(self, night: NightResolved, cast: Cast) -> None:
        self._effects, self._dead, self._cast = night.effects, set(night.dead), cast
        self._attacks = [one for one in night.effects if one.kind in ("bite", *_KILLS) and one.stood]
        self._bite = next((one for one in self._attacks if one.seat is None), None)
        self._jailed = {target for _, target, _ in self._picks("jail")}
        self._out = {seat for seat, _, visit in self._picks("visit") if visit.stood}

    def scenes(self, *, truce: bool, spoiled: bool, pack_lives: bool) -> list[Scene]:
        """Deaths come after the attacks, so that nobody guards or hunts the dead."""
        before = [
            *self._deeds({"jail": "jailed"}),
            *self._calls(),
            *self._deeds(_BONDS),
            *self._protections(),
        ]
        after = [
            *filter(None, map(self._attack, self._attacks)),
            *self._sacrifices(),
            *self._fatal_calls(),
            *self._deeds(_SORROWS),
            *filter(None, map(self._question, self._picks("ask"))),
        ]
        lull: Scene = story.NoAttackScene(kind="no_attack", tied=self._bite is not None, truce=truce)
        if spoiled and pack_lives:
            return [*before, deed_scene("sickened", self._cast, None), *after]
        if pack_lives and not any(attack.targets for attack in self._attacks):
            return [*before, lull, *after]
        return [*before, *after] or [lull]

    def _deeds(self, deeds: dict[EffectKind, Deed]) -> Iterator[Scene]:
        for one in self._effects:
            if one.kind in deeds and one.stood:
                yield deed_scene(deeds[one.kind], self._cast, one.seat, one.targets)

    def _calls(self) -> Iterator[Scene]:
        hindered = {one.seat for one in self._effects if one.outcome in ("blocked", "died")}
        for seat, host, visit in self._picks("visit"):
            if visit.outcome == "blocked":
                yield self._visit(seat, host, "kept_home")
            elif visit.outcome == "done" and host not in self._jailed:
                yield self._visit(seat, host, "blocked" if host in hindered else "idle")

    def _fatal_calls(self) -> Iterator[Scene]:
        bitten = self._bite.targets if self._bite and self._bite.outcome == "killed" else []
        for seat, host, visit in self._picks("visit"):
            if visit.outcome == "died_with_host" and host not in bitten:
                yield deed_scene("caught", self._cast, seat, [host])
            elif visit.outcome == "met_vampire" or visit.outcome == "died_with_host":
                yield self._visit(seat, host, visit.outcome)

    def _visit(self, seat: SeatId, host: SeatId, outcome: story.VisitEnd) -> Scene:
        return story.VisitScene(
            kind="visit", actor=self._cast(seat), target=self._cast(host), outcome=outcome
        )

    def _protections(self) -> Iterator[Scene]:
        attacked = {seat for attack in self._attacks for seat in attack.targets}
        saved = self._bite.targets if self._bite and self._bite.outcome == "saved" else []
        for seat, patient, watch in self._picks("protect"):
            outcome: story.ProtectionEnd
            if watch.outcome == "blocked":
                outcome = "blocked"
            elif not watch.stood or (patient in self._dead and patient not in self._out):
                continue
            elif patient in self._dead:
                outcome = "in_vain"
            elif patient in saved:
                outcome = "saved"
            elif patient not in attacked:
                outcome = "unneeded"
            else:
                continue
            actor, target = self._cast(seat), self._cast(patient)
            yield story.ProtectionScene(kind="protection", actor=actor, target=target, outcome=outcome)

    def _attack(self, attack: Effect) -> Scene | None:
        if not attack.targets:
            return None
        (target,), outcome = attack.targets, attack.outcome
        if outcome == "saved" and target in self._dead and target in self._out:
            outcome = "away"
        if outcome == "killed" and attack.kind in _KILLS:
            return deed_scene(_KILLS[attack.kind], self._cast, attack.seat, [target])
        if attack.seat is None and (
            outcome == "killed" or outcome == "saved" or outcome == "turned" or outcome == "away"
        ):
            return story.AttackScene(kind="attack", target=self._cast(target), outcome=outcome)
        if outcome in _ESCAPES:
            return deed_scene(_ESCAPES[outcome], self._cast, attack.seat, [target])
        if outcome == "cured" and target not in self._dead:
            witch = next(seat for seat, _, cure in self._picks("cure") if cure.outcome == "saved")
            return deed_scene("cured", self._cast, witch, [target])
        if outcome == "spare_life" and target not in self._dead:
            return deed_scene("endured", self._cast, None, [target])
        return None

    def _sacrifices(self) -> Iterator[Scene]:
        for seat, ward, guard in self._picks("guard"):
            if guard.outcome == "saved":
                blow = next(one for one in self._attacks if (one.outcome, one.targets) == ("guarded", [ward]))
                yield deed_scene("shielded", self._cast, seat, [ward, *filter(None, [blow.seat])])

    def _question(self, pick: tuple[SeatId, SeatId, Effect]) -> Scene | None:
        seat, target, asked = pick
        if asked.outcome in ("unanswered", "jailed"):
            return None
        actor = self._cast(seat)
        if deed := _finding(asked, actor):
            return deed_scene(deed, self._cast, seat, [*asked.targets, *asked.seen])
        return story.QueryScene(
            kind="query",
            actor=actor,
            target=self._cast(target),
            outcome="answered" if asked.finding else "killed" if asked.outcome == "died" else "blocked",
            finding=asked.finding,
        )

    def _picks(self, kind: EffectKind) -> list[tuple[SeatId, SeatId, Effect]]:
        return [
            (one.seat, one.targets[0], one)
            for one in self._effects
            if one.kind == kind and one.seat and one.targets
        ]


def _finding(asked: Effect, asker: Actor) -> Deed | None:
    """None for a Seer's, a Fool's and a Medium's, which are told as queries."""
    match asked.finding:
        case "same" | "different":
            return asked.finding
        case "visitors":
            return "watched" if asked.seen else "watched_nobody"
        case "visited":
            return "tracked" if asked.seen else "tracked_nowhere"
        case "not_seer":
            return "found_no_seer"
        case "seer" if asker["role"] != "medium":
            return "found_seer"
    return None
