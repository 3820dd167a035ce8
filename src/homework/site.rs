//! The address of the hosted site, as a teacher types it into a copy that runs from disk.

/// The address that a link's `#` part can follow, or `None` if this is no web address.
pub fn read_site(typed: &str) -> Option<String> {
    let address = typed.trim().split('#').next()?;
    let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
    let scheme = scheme.to_ascii_lowercase();
    let authority = rest.split(['/', '?']).next()?;
    let (host, port) = authority.split_once(':').unwrap_or((authority, "0"));
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|sign| sign.is_alphanumeric() || sign == '-')
    };
    let is_web = matches!(&*scheme, "http" | "https")
        && host.split('.').all(is_name)
        && (host.contains('.') || address.contains("://"))
        && port.parse::<u16>().is_ok()
        && !rest.contains(char::is_whitespace);
    is_web.then(|| format!("{scheme}://{rest}{}", if rest == authority { "/" } else { "" }))
}

#[cfg(test)]
mod tests {
    use super::read_site;

    #[test]
    fn a_site_is_read_as_people_type_and_paste_it() {
        let cases = [
            (" school.example/bet/ ", Some("https://school.example/bet/")),
            ("HTTP://maths:8080", Some("http://maths:8080/")),
            ("https://школа.рф/bet.html#/teach?lang=ru", Some("https://школа.рф/bet.html")),
            ("", None),
            ("school", None),
            ("our school.example", None),
            ("file:///home/bet.html", None),
            ("C:\\bet.html", None),
            ("javascript:alert(1.5)", None),
        ];
        for (typed, expected) in cases {
            assert_eq!(read_site(typed).as_deref(), expected, "{typed}");
        }
    }
}
