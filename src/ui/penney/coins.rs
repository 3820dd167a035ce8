//! Coins and words, as pictures.

use suckerbet::math::penney::{Die, Face, HEADS};

pub use crate::text::coins::{letters, players_word, spelled};
use crate::ui::prelude::*;

/// One coin, as wide as the CSS variable `--coin`. `class` may add `faded` or a class of the scene's.
pub fn coin(face: Face, class: &str) -> AnyView {
    token(if face == HEADS { "heads" } else { "tails" }, letters(&[face]), class)
}

/// One face of a coin or of any other die.
pub fn die_face(die: &Die, face: Face, class: &str) -> AnyView {
    if die.coin().is_some() {
        coin(face, class)
    } else if die.names() == ['1', '2', '3', '4', '5', '6'] {
        token(&format!("die pips pips-{}", face + 1), spelled(die, &[face]), class)
    } else {
        token("die", spelled(die, &[face]), class)
    }
}

fn token(kind: &str, name: Text, class: &str) -> AnyView {
    Token { class: format!("coin {kind} {class}"), name }.into_any()
}

#[derive(PartialEq)]
struct Token {
    class: String,
    name: Text,
}

impl Steady for Token {
    fn draw(&self) -> AnyView {
        let name = self.name.clone();
        view! { <span class=self.class.clone() inner_html=move || name.markup() /> }.into_any()
    }
}

steady_view!(Token);

/// A row of coins, which a screen reader hears as one word.
pub fn coins(faces: &[Face]) -> AnyView {
    let row = faces.iter().map(|&face| coin(face, "")).collect_view();
    view! { <span class="coins" role="img" aria-label=letters(faces)>{row}</span> }.into_any()
}

/// A coin in a column as wide as the CSS variable `--pitch`, with a tick or a cross if it is marked.
pub fn cell(coin: AnyView, is_right: Option<bool>) -> AnyView {
    let mark = is_right.map(|is_right| {
        let (class, path) = match is_right {
            true => ("mark match", "M3 6.2l2.2 2.2L9 4"),
            false => ("mark cycle", "M3.8 3.8l4.4 4.4m0-4.4L3.8 8.2"),
        };
        view! { <svg class=class viewBox="0 0 12 12" aria-hidden="true"><circle cx="6" cy="6" r="6" /><path d=path /></svg> }
    });
    view! { <span class="cell">{coin} {mark}</span> }.into_any()
}
