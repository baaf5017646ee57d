"""Solgun: seems a vampire."""

from vampir_werewolf.rules.role import RoleSpec

ROLE = RoleSpec("pale", "village", seems_vampire=True)
