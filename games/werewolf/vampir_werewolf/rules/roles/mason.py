"""Ahi: knows the other Masons."""

from vampir_werewolf.rules.role import RoleSpec

ROLE = RoleSpec("mason", "village", knows=lambda other: other.id == "mason")
