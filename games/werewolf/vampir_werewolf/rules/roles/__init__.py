"""The registry of roles. Each is the `ROLE` of the file with its name."""

from importlib import import_module
from typing import get_args

from vampir_werewolf.contracts.terms import DeckRole, Role
from vampir_werewolf.rules.role import RoleSpec

_DEALT: list[RoleSpec] = [import_module(f"{__name__}.{role}").ROLE for role in get_args(DeckRole)]

ROLES: dict[Role, RoleSpec] = {
    role.id: role for role in (*_DEALT, *(role.turns_into for role in _DEALT if role.turns_into))
}
