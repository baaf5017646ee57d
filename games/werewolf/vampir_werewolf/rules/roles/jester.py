"""Joker: scores by being hanged."""

from vampir_werewolf.rules.role import RoleSpec

ROLE = RoleSpec(
    "jester", "loner", scores=lambda play, seat: play.cast[seat].is_hanged, cheers=True, in_the_rulebook=True
)
