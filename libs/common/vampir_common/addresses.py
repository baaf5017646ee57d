from contextlib import suppress
from ipaddress import ip_address


def is_loopback(address: str) -> bool:
    with suppress(ValueError):
        return ip_address(address).is_loopback
    return False
