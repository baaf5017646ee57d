"""Whom a phone offers to name."""

from vampir_common.contracts.base import SeatId
from vampir_werewolf.contracts.views import PlayView


def open_targets(view: PlayView) -> list[SeatId]:
    """Those on the roll of the view's task who are not barred, in the village's order."""
    task = view.get("task")
    if task is None or "roll" not in task:
        return []
    if task["roll"] == "unread":
        return [seat for seat in task["unread"] if seat not in task["barred"]]
    pack = [vampire["id"] for vampire in view["pack"]] if task["roll"] == "prey" else []
    left_out = {*view.get("dead", {}), *pack, *task["barred"]}
    return [seat for seat, _ in view["village"] if seat not in left_out]
