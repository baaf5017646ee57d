"""Çöpçatan: on the first night makes two seats lovers, who die together and may win together."""

from vampir_werewolf.rules.role import Action, RoleSpec, Step, nobody

ROLE = RoleSpec(
    "cupid", "village", Action("love", Step.BIND, pair=True, barred=nobody, first_night_only=True)
)
