"""Hipnozcu: a servant who takes a seat's vote for a day."""

from vampir_werewolf.rules.role import Action, RoleSpec, Step, oneself_and_last_nights
from vampir_werewolf.rules.roles.thrall import is_master

ROLE = RoleSpec(
    "hypnotist", "servant", Action("trance", Step.BIND, barred=oneself_and_last_nights), knows=is_master
)
