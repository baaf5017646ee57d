"""Seyyah: scores by being alive at the end."""

from vampir_werewolf.rules.role import RoleSpec

ROLE = RoleSpec("wanderer", "loner", scores=lambda play, seat: play.cast[seat].alive)
