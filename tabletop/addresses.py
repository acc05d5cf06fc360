"""The names by which other devices can reach this machine."""

import socket
from ipaddress import IPv4Address, ip_address

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::")
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun")


def reachable_hosts(bound_to: str) -> list[str]:
    """As written in a URL, with the one that a phone nearby is likeliest to reach first."""
    if bound_to not in EVERY_INTERFACE:
        return [f"[{bound_to}]" if ":" in bound_to else bound_to]
    name = socket.gethostname().lower()
    return [*_own_addresses(), "127.0.0.1", name, f"{name.removesuffix('.local')}.local"]


def _own_addresses() -> list[str]:
    adapters = sorted(ifaddr.get_adapters(), key=lambda it: it.name.startswith(_VIRTUAL_ADAPTERS))
    found = [ip_address(ip.ip) for it in adapters for ip in it.ips if isinstance(ip.ip, str)]
    return [
        str(address)
        for address in sorted(found, key=lambda address: address.is_link_local)
        if isinstance(address, IPv4Address) and not address.is_loopback
    ]
