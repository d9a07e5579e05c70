"""Where phones find this server. Read from the network adapters, never by connecting out."""

import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, ip_address
from pathlib import Path

import ifaddr
import psutil
from django.conf import settings

from games.refusal import Refusal

# Adapters that lead only to containers and virtual machines on this computer.
INTERNAL = re.compile(r"^(docker|br-|veth|virbr|lxc|lxd|podman|cni)|vmnet|vbox|host-only", re.I)
TUNNEL = re.compile(r"^(u?tun|tap|wg|ppp|zt|ipsec)|vpn|tailscale|wireguard|hyper-v", re.I)
WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.I)
# These lead to a projector or a printer, unless Windows is using one as its own hotspot.
WIFI_DIRECT = re.compile(r"wi-?fi direct|^(p2p|awdl|llw)", re.I)
WINDOWS_HOTSPOT = "192.168.137.1"
# What a Mac gives itself on a network that has only IPv6. No other device can reach it.
OVER_IPV6 = IPv4Network("192.0.0.0/29")


@dataclass(frozen=True)
class Address:
    ip: str
    adapter: str

    @property
    def is_tunnel(self) -> bool:
        return bool(TUNNEL.search(self.adapter))

    @property
    def is_wireless(self) -> bool:
        return bool(WIRELESS.search(self.adapter))


@dataclass
class _Listening:
    host: str = "0.0.0.0"
    port: int = 8000
    origin: str | None = None
    adapters_read: bool = False


_listening = _Listening()


def listen_on(host: str, port: int) -> None:
    """Note the address that the server's socket is bound to."""
    _listening.host, _listening.port = host, port
    look_again()


def phone_origin() -> str | None:
    """Return an origin such as "http://192.168.1.5:8000", or None if no phone can reach it."""
    if settings.HOSTED:
        return str(settings.PUBLIC_ORIGINS[0])
    if not _listening.adapters_read:
        look_again()
    return _listening.origin


def look_again() -> bool:
    """Follow a change of network, and say whether the phones' address has changed."""
    before = _listening.origin
    address = in_use()
    _listening.origin = origin_of(address.ip, _listening.port) if address else None
    _listening.adapters_read = True
    return _listening.origin != before


def origin_of(ip: str, port: int) -> str:
    host = f"[{ip}]" if ":" in ip else ip
    return f"http://{host}" if port == 80 else f"http://{host}:{port}"


def port() -> int:
    return _listening.port


def loopback_only() -> bool:
    return ip_address(_listening.host).is_loopback


def available() -> list[Address]:
    """List the addresses that phones might reach, the likeliest first."""
    if loopback_only():
        return []
    down = _on_adapters_that_are_down()
    found = [
        Address(entry.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str) and entry.ip not in down
        if _leads_outside(IPv4Address(entry.ip), adapter.nice_name)
    ]
    if not ip_address(_listening.host).is_unspecified:
        bound = [address for address in found if address.ip == _listening.host]
        return bound or [Address(_listening.host, "")]
    return sorted(found, key=_unlikelihood)


def _unlikelihood(address: Address) -> tuple[bool, ...]:
    at_home = address.ip.startswith("192.168.")
    return address.is_tunnel, address.ip == WINDOWS_HOTSPOT, not address.is_wireless, not at_home


def _on_adapters_that_are_down() -> set[str]:
    """Find the addresses of adapters that are down, since Windows keeps their last one.

    psutil knows the adapters' state, and ifaddr their full names.
    """
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    ips = {name: {each.address for each in all_} for name, all_ in psutil.net_if_addrs().items()}
    up = {ip for name in ips.keys() - down for ip in ips[name]}
    return {ip for name in ips.keys() & down for ip in ips[name]} - up


def _leads_outside(ip: IPv4Address, adapter: str) -> bool:
    if ip.is_loopback or ip.is_link_local or ip.is_unspecified or ip in OVER_IPV6:
        return False
    if WIFI_DIRECT.search(adapter):
        return str(ip) == WINDOWS_HOTSPOT
    return not INTERNAL.search(adapter)


def in_use() -> Address | None:
    """Return the chosen address, or else its adapter's new one, or else the likeliest."""
    ip = adapter = None
    with suppress(OSError, ValueError):
        ip, adapter = _choice_file().read_text(encoding="utf-8").split("\n", 1)
    return min(available(), key=lambda a: (a.ip != ip, a.adapter != adapter), default=None)


def choose(ip: str) -> None:
    address = next((address for address in available() if address.ip == ip), None)
    if address is None:
        raise Refusal("This computer no longer has that address. Choose another.")
    _choice_file().write_text(f"{address.ip}\n{address.adapter}", encoding="utf-8")


def _choice_file() -> Path:
    return Path(settings.DATA_DIR) / "address"
