"""Where guests reach this server."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network
from urllib.parse import urlsplit

import ifaddr

_EVERY_INTERFACE = ("0.0.0.0", "::", "")
_VIRTUAL = re.compile(
    "docker|br-|veth|virbr|vmnet|vbox|virtualbox|vmware|hyper-v|u?tun|tap|wg|tailscale|zt|ppp"
)
_HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    public_url: str | None = None

    def url(self) -> str:
        """Worked out each time, since a laptop may join the venue's Wi-Fi after it starts."""
        if self.public_url:
            return self.public_url.rstrip("/")
        host = lan_address() if self.host in _EVERY_INTERFACE else self.host
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    def trusts(self, origin: str | None, host: str | None) -> bool:
        """Whether a request comes from our own pages, or from a program that is no browser."""
        if origin is None:
            return True
        ours = [host or "", urlsplit(self.public_url or "").netloc]
        return origin.lower().partition("://")[2] in [name.lower() for name in ours if name]


def lan_address() -> str:
    adapters = ifaddr.get_adapters()
    return likeliest([(one.nice_name, ip.ip) for one in adapters for ip in one.ips if isinstance(ip.ip, str)])


def likeliest(interfaces: list[tuple[str, str]]) -> str:
    """The address that a phone in the same hall is most likely to reach."""

    def doubt(interface: tuple[str, str]) -> tuple[bool, bool, bool, list[bool]]:
        name, address = interface[0].lower(), IPv4Address(interface[1])
        away = [address not in network for network in _HOME_NETWORKS]
        return address.is_loopback, address.is_link_local, bool(_VIRTUAL.match(name)), away

    return min(interfaces, key=doubt, default=("", "127.0.0.1"))[1]
