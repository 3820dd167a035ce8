//! The address and the code that a teacher copies.

use crate::text::escape;

/// For hosts that never resize a frame. A step fits in this height.
pub const STEP_HEIGHT: u32 = 720;
/// The same for a figure with no card under it.
pub const FIGURE_HEIGHT: u32 = 480;

/// Each copy fits the frame whose message it hears, so any number can share a page.
const RESIZER: &str = "<script>addEventListener('message', function (event) { \
    if (!event.data || event.data.context !== 'h5p' || event.data.action !== 'resize') return; \
    document.querySelectorAll('iframe[data-suckerbet]').forEach(function (frame) { \
    if (frame.contentWindow === event.source) frame.height = event.data.scrollHeight; }); });</script>";

/// What social sites and mailers add to a link, by the start of its name.
const TRACKERS: [&str; 12] = [
    "utm_", "fbclid", "gclid", "gbraid", "wbraid", "dclid", "yclid", "ysclid", "msclkid", "igsh",
    "mc_", "_ga",
];

pub fn frame(source: &str, title: &str, height: u32) -> String {
    format!(
        "<iframe data-suckerbet src=\"{}\" title=\"{}\" width=\"100%\" height=\"{height}\" \
         allow=\"clipboard-write\" style=\"border:0\"></iframe>",
        escape(source),
        escape(title),
    )
}

/// A [`frame`] that follows the figure's height. Where the script is stripped, the frame is left.
pub fn self_sizing(frame: &str) -> String {
    format!("{frame}\n{RESIZER}")
}

/// A page's address without its link and without tracking keys. Other keys stay, since a course
/// system may need them to find the file.
pub fn site_address(address: &str) -> String {
    let address = address.split('#').next().unwrap_or_default();
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let is_kept = |pair: &&str| !pair.is_empty() && !TRACKERS.iter().any(|it| pair.starts_with(it));
    match Vec::from_iter(query.split('&').filter(is_kept)).join("&") {
        kept if kept.is_empty() => path.to_owned(),
        kept => format!("{path}?{kept}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tracking_keys_are_left_out_and_others_kept() {
        let cases = [
            ("https://a.org/bet/#/x?seed=1", "https://a.org/bet/"),
            ("https://a.org/?fbclid=Iw&utm_source=x#/x", "https://a.org/"),
            ("https://a.org/f.php?file=/1/a.html&yclid=7", "https://a.org/f.php?file=/1/a.html"),
        ];
        for (address, expected) in cases {
            assert_eq!(site_address(address), expected);
        }
    }

    #[test]
    fn nothing_in_a_link_escapes_the_frame() {
        let code = frame("x\"><script>", "<b>", STEP_HEIGHT);
        assert_eq!(code.matches('<').count(), 2);
    }
}
