"""Şehzade: lives through his first hanging."""

from vampir_werewolf.rules.role import RoleSpec

ROLE = RoleSpec("prince", "village", pardoned_once=True)
