"""What a bot does with its view."""

from random import Random

from vampir_werewolf.bots.targets import open_targets
from vampir_werewolf.contracts.commands import Declare, NameSuspect, Pick, Ready, Vote
from vampir_werewolf.contracts.terms import PAIR, PASS, Ballot
from vampir_werewolf.contracts.views import Task, View

DECLARES = 0.4
PREFERS_AN_OPTION = 0.6


def prompt(view: View) -> tuple[bool, ...]:
    return "task" in view, "extra" in view, "declaring" in view


def move(view: View, own: Random, seed: int) -> Ready | Pick | NameSuspect | Vote | Declare | None:
    task, phase, card = view.get("task"), view["phase"], view.get("card")
    # Most follow their seat or their pack, as people at one table do.
    seat = view["me"]["seat"]
    shared = Random(f"{seed} {phase['id']} {'pack' if 'pack' in view else seat and seat['name']}")
    if (
        "declaring" in view
        and view["me"]["id"] not in view["declaring"]["backers"]
        and shared.random() < DECLARES
    ):
        return Declare()
    if task is None or card is None:
        return _name_suspect(view, own)
    lovers = [note["target"] for note in card["notes"] if note["finding"] == "lover"]
    friends = {one["id"] for one in (*view.get("pack", []), *card.get("allies", []), *lovers) if one}
    if task["kind"] == "ready":
        return Ready()
    if task["kind"] == "vote":
        ballots: list[Ballot] = ["hang", "spare", "abstain"]
        return Vote(
            ballot="spare" if phase["accused"]["id"] in friends else own.choices(ballots, [8, 1, 1])[0]
        )
    pick = _pick(view, task, friends, shared if own.random() < 0.85 else own)
    chosen = PAIR.join(sorted(filter(None, [pick.target, pick.second])))
    return None if view.get("choices", {}).get(view["me"]["id"]) == chosen else pick


def _pick(view: View, task: Task, friends: set[str], chance: Random) -> Pick:
    allowed = [] if "spent" in task else open_targets(view)
    targets = [seat for seat in allowed if seat not in friends] or allowed
    if (options := task.get("options")) and (not targets or chance.random() < PREFERS_AN_OPTION):
        return Pick(target=chance.choice(options))
    if "pair" in task and len(allowed) > 1:
        one, other = chance.sample(allowed, 2)
        return Pick(target=one, second=other)
    return Pick(target=chance.choice(targets) if targets and "pair" not in task else PASS)


def _name_suspect(view: View, own: Random) -> NameSuspect | None:
    seat, dead = view["me"]["seat"], view.get("dead", {})
    living = [one for one, _ in view.get("village", []) if one not in dead]
    on_phones = view["phase"]["name"] == "night" and "classic" not in view["phase"]
    if not on_phones or "night_suspect" in view or not seat or seat["id"] not in living:
        return None
    return NameSuspect(target=own.choice([one for one in living if one != seat["id"]]))
