//! The key `view`, which picks the figure of a scene's last step. No other step heeds it.

use crate::text::messages::bridge::cards as msg;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Tabs<V: Send + Sync + 'static> {
    param: Param,
    names: &'static [(&'static str, V)],
    chosen: Memo<V>,
    /// Whether the link that opened the scene named a view and no step. That view then comes first.
    pub opens_scene: bool,
}

impl<V: Copy + PartialEq + Send + Sync> Tabs<V> {
    /// The first of `names` is the default.
    pub fn new(names: &'static [(&'static str, V)]) -> Self {
        let param = Param::new("view", "");
        let named = param.one_of(names);
        let reading =
            param.read(move |text| if text.is_empty() { Ok(names[0].1) } else { named.get() });
        let has_step = Visit::current().link().read_untracked().get("step").is_some();
        let opens_scene = !has_step && untrack(|| param.is_set());
        Self { param, names, chosen: param.or_else(reading, names[0].1), opens_scene }
    }

    pub fn get(self) -> V {
        self.chosen.get()
    }

    pub fn set(self, view: V) {
        match self.names.iter().position(|&(_, known)| known == view) {
            Some(index @ 1..) => self.param.set(self.names[index].0),
            _ => self.param.clear(),
        }
    }

    /// `labels` are in the order of the names.
    pub fn view(self, labels: Vec<Text>) -> AnyView {
        let chosen = move || self.names.iter().position(|&(_, view)| view == self.get());
        let choose = move |index: usize| self.set(self.names[index].1);
        view! { <Segments label=t!(msg::view) options=labels chosen choose hide_label=true /> }
            .into_any()
    }
}
