"""The bodies of the HTTP API."""

from typing import Annotated

from pydantic import StringConstraints

from vampir_common.contracts.base import Frozen, Millis, RoomId
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.room.terms import Capacity

Short = Annotated[str, StringConstraints(max_length=256)]


class Credentials(Frozen):
    name: Short
    password: Short


class Registration(Credentials):
    invitation: Short


class Host(Frozen):
    name: str
    founder: bool


class Whoami(Frozen):
    host: Host | None
    founded: bool
    """Whether any account exists yet."""


class Invitation(Frozen):
    url: str


class NewRoom(Frozen):
    capacity: Capacity = 12


class RoomCard(Frozen):
    id: RoomId
    code: str
    opened_at: Millis
    address: str
    """Where guests reach the server."""
    join_url: str


class Refused(Frozen):
    refusal: Refusal
