"""Uşak: knows the vampires, who do not know him, and wins with them."""

from vampir_werewolf.rules.role import RoleSpec


def is_master(other: RoleSpec) -> bool:
    return other.side == "vampire"


ROLE = RoleSpec("thrall", "servant", knows=is_master)
