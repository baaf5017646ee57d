"""Köylü: has only a voice and a vote."""

from vampir_werewolf.rules.role import RoleSpec

ROLE = RoleSpec("villager", "village", in_the_rulebook=True)
