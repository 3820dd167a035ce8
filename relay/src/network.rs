//! Where phones can reach this computer. It lists the interfaces, and sends nothing.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the interfaces of containers, virtual machines and VPNs are named. No phone is on those.
const VIRTUAL: [&str; 12] = [
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vmnet",
    "wg",
];

/// The site's addresses on the local network, the likeliest first. None for a relay on loopback.
pub fn addresses(listening: SocketAddr) -> Vec<String> {
    let hosts = match listening.ip() {
        ip if ip.is_loopback() => Vec::new(),
        ip if ip.is_unspecified() => {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            ranked(interfaces.iter().map(|interface| (&*interface.name, interface.ip())))
        }
        ip => vec![ip],
    };
    let address = |host| format!("http://{}/", SocketAddr::new(host, listening.port()));
    hosts.into_iter().map(address).collect()
}

fn ranked<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<IpAddr> {
    let usable = |(name, ip): (&str, IpAddr)| match ip {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => {
            let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
            Some((is_virtual, !ip.is_private(), ip))
        }
        _ => None,
    };
    let mut found: Vec<(bool, bool, Ipv4Addr)> = interfaces.filter_map(usable).collect();
    found.sort_unstable();
    found.into_iter().map(|(.., ip)| ip.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_comes_before_containers_and_tunnels() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("utun3", "10.8.0.2"),
            ("en1", "169.254.7.7"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.23"),
        ];
        let found = ranked(interfaces.into_iter().map(|(name, ip)| (name, ip.parse().unwrap())));
        let found = Vec::from_iter(found.iter().map(IpAddr::to_string));
        assert_eq!(found, ["192.168.1.23", "10.8.0.2", "172.17.0.1"]);
    }

    #[test]
    fn a_relay_offers_only_an_address_that_it_listens_on() {
        assert!(addresses("127.0.0.1:80".parse().unwrap()).is_empty());
        assert_eq!(addresses("192.0.2.7:81".parse().unwrap()), ["http://192.0.2.7:81/"]);
    }
}
