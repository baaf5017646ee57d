"""Muhtar: may make his role public, and then votes twice."""

from vampir_werewolf.rules.role import RoleSpec

ROLE = RoleSpec("mayor", "village", declared_weight=2)
