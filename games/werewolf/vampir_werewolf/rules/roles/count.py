"""Kont: a vampire who seems none."""

from vampir_werewolf.rules.role import RoleSpec
from vampir_werewolf.rules.roles.vampire import BITE

ROLE = RoleSpec("count", "vampire", BITE, seems_vampire=False)
