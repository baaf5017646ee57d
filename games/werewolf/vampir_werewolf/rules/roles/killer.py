"""Katil: knifes a seat each night, fears no bite, and wins alone."""

from vampir_werewolf.rules.role import Action, Defence, Layer, RoleSpec, Step, attack

_IMMUNE = Defence(Layer.IMMUNITY, {"bite", "rage"}, "immune")

ROLE = RoleSpec(
    "killer",
    "loner",
    Action("knife", Step.ATTACK, sleeps_in_a_truce=True, act=attack),
    defence=lambda play, seat: _IMMUNE,
    rival="killer",
)
