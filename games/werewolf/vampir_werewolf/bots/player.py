"""What a bot does with its view."""

from random import Random

from vampir_werewolf.contracts.commands import NameSuspect, Pick, Ready, Vote
from vampir_werewolf.contracts.terms import PASS, Ballot
from vampir_werewolf.contracts.views import View


def prompt(view: View) -> tuple[bool, bool]:
    return "task" in view, "extra" in view


def move(view: View, own: Random, seed: int) -> Ready | Pick | NameSuspect | Vote | None:
    task, phase = view.get("task"), view["phase"]
    if task is None:
        return _name_suspect(view, own)
    pack = [vampire["id"] for vampire in view.get("pack", [])]
    if task["kind"] == "ready":
        return Ready()
    if task["kind"] == "vote":
        ballots: list[Ballot] = ["hang", "spare", "abstain"]
        return Vote(ballot="spare" if phase["accused"]["id"] in pack else own.choices(ballots, [8, 1, 1])[0])
    targets = [seat for seat, _ in view["targets"] if seat not in task["barred"] and seat not in pack]
    # Most follow their seat or their pack, as people at one table do.
    seat = view["me"]["seat"]
    shared = Random(f"{seed} {phase['id']} {'pack' if pack else seat and seat['name']}")
    target = (shared if own.random() < 0.85 else own).choice(targets) if targets else PASS
    return None if view.get("choices", {}).get(view["me"]["id"]) == target else Pick(target=target)


def _name_suspect(view: View, own: Random) -> NameSuspect | None:
    seat, dead = view["me"]["seat"], view.get("dead", {})
    living = [one for one, _ in view.get("village", []) if one not in dead]
    if view["phase"]["name"] != "night" or "night_suspect" in view or not seat or seat["id"] not in living:
        return None
    return NameSuspect(target=own.choice([one for one in living if one != seat["id"]]))
