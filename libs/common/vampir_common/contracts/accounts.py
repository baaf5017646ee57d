"""The bodies of the HTTP API for accounts, and for invitations to a room's crew."""

from typing import Literal

from vampir_common.contracts.base import Frozen, Id, Millis
from vampir_common.contracts.http import Short
from vampir_common.contracts.room.terms import Duty, InvitedDuty

AccountRole = Literal["player", "crew", "host", "admin"]
"""A player has no part in rooms. Crew work in rooms they were invited to. A host opens rooms and invites
hosts. An admin keeps accounts."""


class Credentials(Frozen):
    name: Short
    password: Short


class Registration(Credentials):
    invitation: Short


class PasswordChange(Frozen):
    old: Short
    new: Short


class LinkSecret(Frozen):
    """What follows the `=` in a host's invitation or a reset link."""

    secret: Short


class PasswordReset(LinkSecret):
    password: Short


class ResetLink(Frozen):
    url: str


class Host(Frozen):
    name: str
    founder: bool


class Whoami(Frozen):
    host: Host | None
    standing: AccountRole | None
    founded: bool
    """Whether any account exists yet."""


class Invitation(Frozen):
    url: str


class AccountRow(Host):
    """An account in the admin's list."""

    id: Id
    standing: AccountRole
    disabled: bool
    registered_at: Millis | None
    invited_by: str | None
    """A name. Neither this nor the date was kept for the oldest accounts."""


class AccountChange(Frozen):
    """What is left out stays as it is."""

    standing: AccountRole | None = None
    disabled: bool | None = None


class CrewWanted(Frozen):
    duty: InvitedDuty


class CrewInvitation(Invitation):
    id: Id
    """To follow or withdraw it by. It lets nobody in."""


class CrewProgress(Frozen):
    """What the inviter is told of their invitation."""

    expires: Millis
    taker: str | None
    """The name of the one account that it now works for."""
    enlisted: bool


class CrewSecret(Frozen):
    invitation: Short


class CrewOffer(Frozen):
    """What an invitation's holder is told."""

    code: str
    inviter: str
    duty: InvitedDuty
    held: Duty | None
    """Set if the caller already has this duty or a greater one, so that the invitation would add nothing."""
