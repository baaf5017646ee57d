"""Who sends a command or looks at a room, as vouched for by a gateway."""

Sender = str

STAGE: Sender = "stage"
TIMER: Sender = "timer"


def player(key: str) -> Sender:
    return f"player:{key}"


def host(account: str) -> Sender:
    return f"host:{account}"


def is_player(sender: Sender) -> bool:
    return sender.startswith("player:")


def is_host(sender: Sender) -> bool:
    return sender.startswith("host:")
