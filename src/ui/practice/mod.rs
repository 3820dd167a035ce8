use crate::ui::prelude::*;

pub fn scene() -> AnyView {
    let script = Script::new(|| 0);
    let blank = Text::default;
    view! { <Scene script lesson=blank() question=blank() legend=blank()><Stage><Waiting /></Stage></Scene> }.into_any()
}
