"""This computer's addresses on its networks, found by listing adapters. Nothing is sent."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from game.phones.listening import LOOPBACK

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|lxc|lxd|cni|podman|tun|tap|utun|wg|ppp|zt|ipsec)"
    r"|vpn|virtual|vmware|hyper-v|vethernet|wsl|tailscale|zerotier|wireguard|wintun|hamachi",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)
_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def own_addresses() -> list[str]:
    """The likeliest first. With no network there is only loopback."""
    found = (
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )
    return ranked(found) or [LOOPBACK]


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """From each adapter's name and address: real before virtual, home before other, then Wi-Fi."""
    ranks = {}
    for name, text in adapters:
        address = IPv4Address(text)
        if not (address.is_loopback or address.is_link_local or address.is_unspecified):
            homes = [address in network for network in _HOME_NETWORKS]
            virtual, wired = bool(_VIRTUAL.search(name)), not _WIRELESS.search(name)
            ranks[text] = (virtual, not any(homes), wired, [not home for home in homes])
    return sorted(ranks, key=ranks.__getitem__)
