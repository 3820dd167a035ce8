//! The key `preview`: another host's table, shown in place, while the link's host stays.

use std::sync::Arc;

use suckerbet::math::monty::{Game, HostName, Session};

use super::Model;
use crate::ui::monty::setup::{Setup, host_choice};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Preview {
    setup: Setup,
    key: Param,
    model: Memo<Option<Arc<Model>>>,
}

impl Preview {
    /// `game` gives a host's game and its seed, unless he cannot play with these inputs.
    pub fn new(
        setup: Setup,
        game: impl Fn(HostName) -> Option<(Game, u64)> + Send + Sync + 'static,
    ) -> Self {
        let key = Param::per_step("preview", "");
        let name = key
            .read(|text| Ok((!text.is_empty()).then(|| text.parse::<HostName>()).transpose()?));
        let name = key.or_else(name, None);
        let model = Memo::new(move |_| {
            let (game, seed) = game(name.get().filter(|&name| !setup.is(name))?)?;
            Model::new(Session::new(game, seed)).ok().map(Arc::new)
        });
        Self { setup, key, model }
    }

    pub fn model(self) -> Option<Arc<Model>> {
        self.model.get()
    }

    pub fn host(self) -> Option<HostName> {
        self.model().map(|model| model.host())
    }

    /// The link's own host, and the ready-made ones who can play with its doors.
    pub fn faces(self, own: HostName) -> AnyView {
        let has_three_doors = self.setup.doors() == Some(3);
        let can_play = |name: HostName| {
            name != HostName::Custom && (has_three_doors || !name.needs_three_doors())
        };
        let names = HostName::ALL.into_iter().filter(|&name| name == own || can_play(name));
        let choose =
            move |name: HostName| if name == own { self.key.clear() } else { self.key.set(name) };
        host_choice(names, move |name| self.host().unwrap_or(own) == name, choose)
    }
}
