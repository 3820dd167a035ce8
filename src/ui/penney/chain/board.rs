//! The board of equations.

use leptos::html::Div;
use suckerbet::math::penney::Move;

use super::keep_in_view;
use crate::lesson::penney::chain::{Chain, Figure, working};
use crate::text::messages::penney::chain as msg;
use crate::ui::prelude::*;

#[component]
pub fn Equations(
    #[prop(into)] chain: Signal<Option<Chain>>,
    #[prop(into)] figure: Signal<Figure>,
) -> impl IntoView {
    let frame = NodeRef::<Div>::new();
    keep_in_view(frame, figure);
    let lines = move || {
        let chain = chain.get()?;
        let figure = figure.get();
        let written = figure.written().min(chain.board().equations.len());
        Some((0..written).map(|state| line(&chain, figure, state)).collect_view())
    };
    view! {
        <div class="chain-equations scroll" tabindex="0" role="group" aria-label=t!(msg::equations)
            node_ref=frame hidden=move || figure.get().written() == 0>
            {lines}
        </div>
    }
}

fn line(chain: &Chain, figure: Figure, state: usize) -> AnyView {
    let class = match figure.focus(chain.board()) == Some(Move::To(state)) {
        true => "current subject",
        false if working::is_needed(chain, figure, state) => "",
        false => "spare",
    };
    let clauses = working::line(chain, figure, state).into_iter().map(Text::from);
    Holder::new(class, view! { <p>{clauses.collect_view()}</p> }).into_any()
}
