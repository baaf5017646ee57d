"""Yetim: picks a seat on the first night, and becomes a vampire when it dies."""

from vampir_werewolf.rules.role import Action, RoleSpec, Step
from vampir_werewolf.rules.roles.vampire import BITE

ROLE = RoleSpec(
    "orphan",
    "village",
    Action("attach", Step.BIND, first_night_only=True, despite={"jailed", "blocked"}, unseen=True),
    bound_to="attach",
    turns_into=RoleSpec("turned_orphan", "vampire", BITE),
)
