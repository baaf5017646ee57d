"""Lanetli: a bite makes him a vampire."""

from vampir_werewolf.rules.role import Defence, Layer, RoleSpec
from vampir_werewolf.rules.roles.vampire import BITE

_TURNS = Defence(Layer.NATURE, {"bite", "rage"}, "turned")

ROLE = RoleSpec(
    "cursed",
    "village",
    defence=lambda play, seat: _TURNS,
    turns_into=RoleSpec("turned_cursed", "vampire", BITE, in_the_rulebook=True),
    in_the_rulebook=True,
)
