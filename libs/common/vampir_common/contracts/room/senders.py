"""Who sends a command or looks at a room, as vouched for by a gateway."""

from vampir_common.digests import digest

Sender = str

STAGE: Sender = "stage"
TIMER: Sender = "timer"
GATEWAY: Sender = "gateway"
"""A gateway that looks for itself. No page is ever this viewer."""


def player(key: str) -> Sender:
    return f"player:{key}"


def player_with(token: str) -> Sender:
    """Only a token's digest is stored."""
    return player(digest(token))


def host(account: str) -> Sender:
    return f"host:{account}"


def is_player(sender: Sender) -> bool:
    return sender.startswith("player:")


def is_host(sender: Sender) -> bool:
    """Whether it rests on a host's session."""
    return sender.startswith(("host:", "for:"))


def phoneless(member: str) -> Sender:
    """Stands for the phone of a guest who has none. No token's digest looks like it."""
    return f"nobody:{member}"


def stand_in(desk: Sender, member: str) -> Sender:
    """A host who sees and acts as one member."""
    return f"for:{member}:{desk}"


def standing_in(sender: Sender) -> tuple[Sender, str] | None:
    """The host and the member, if it is a stand-in."""
    if not sender.startswith("for:"):
        return None
    _, member, desk = sender.split(":", 2)
    return desk, member
