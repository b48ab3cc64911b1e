"""The door to the local network, which stays shut until the GM invites the players."""

import os
from collections.abc import Awaitable, Callable
from ipaddress import IPv4Address

import ifaddr

from paravent.engine.errors import Impossible

ADDRESS_VARIABLE = "PARAVENT_LAN_ADDRESS"
PUBLIC_URL_VARIABLE = "PARAVENT_PUBLIC_URL"

Listen = Callable[[str], Awaitable[str]]
"""Starts listening on an address, and gives the URL of the server there."""


class Lan:
    def __init__(self, listen: Listen | None = None, public_url: str = "") -> None:
        self._listen = listen
        self._public_url = public_url.rstrip("/")
        self._urls: dict[str, str] = {}

    @property
    def urls(self) -> list[str]:
        """Where phones can reach the server, the likeliest first. It is empty while the door is shut."""
        return [self._public_url] if self._public_url else list(self._urls.values())

    async def open(self) -> None:
        """It can be called again, to follow the laptop onto another network. A proxy needs no door."""
        if self._public_url:
            return
        addresses = lan_addresses()
        if self._listen is None or not addresses:
            raise Impossible("web-no-network")
        self._urls = {address: await self._listen(address) for address in addresses}


def lan_addresses() -> list[str]:
    """This machine's private addresses, read from its adapters without connecting anywhere."""
    if chosen := os.environ.get(ADDRESS_VARIABLE):
        return [chosen]
    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    usable = [ip for ip in found if ip.is_private and not (ip.is_loopback or ip.is_link_local)]
    # Home routers hand out 192.168.x.x, then 10.x.x.x; 172.x.x.x is mostly virtual machines.
    return [str(ip) for ip in sorted(usable, key=lambda ip: (ip.packed[0] != 192, ip))]
