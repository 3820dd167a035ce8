//! A story's hypotheses as pictures, and how often each has come with the clue.

use suckerbet::math::monty::{Story, Trial};

use super::msg;
use crate::lesson::monty::stories::{Puzzle, tone};
use crate::ui::prelude::*;

const BOY: &str = include_str!("../art/boy.svg");
const GIRL: &str = include_str!("../art/girl.svg");
const PRISONER: &str = include_str!("../art/prisoner.svg");
const ILL: &str = include_str!("../art/ill.svg");
const GOLD: &str = r#"<i class="gold"></i>"#;
const SILVER: &str = r#"<i class="silver"></i>"#;

fn picture(story: &Story, index: usize) -> String {
    match story {
        Story::Prisoners(_) => PRISONER.into(),
        Story::Children(_) => [[BOY, BOY], [BOY, GIRL], [GIRL, BOY], [GIRL, GIRL]][index].concat(),
        Story::Boxes => [[GOLD, GOLD], [GOLD, SILVER], [SILVER, SILVER]][index].concat(),
        Story::Test { .. } => [ILL, BOY][index].into(),
        _ => String::new(),
    }
}

pub fn draw(model: &Puzzle, latest: Option<Trial>, tally: Option<&[u64]>) -> AnyView {
    let has_numbers = matches!(model.story, Story::Own(_) | Story::Test { .. });
    let member = |(index, name): (usize, &Text)| {
        let row = &model.bayes.rows[index];
        let clue = Text::join([model.tale.outcomes[0].clone(), percent(&row.likelihood)], ": ");
        let chances = Text::paragraphs([percent(&row.prior), clue]);
        let is_true = latest.is_some_and(|trial| trial.truth == index);
        view! {
            <li class=tone(index).class() class:truth=is_true>
                <span class="likeness" aria-hidden="true" inner_html=picture(&model.story, index) />
                {name.clone()}
                {(has_numbers && tally.is_none()).then(|| chances.classed("hint"))}
                {tally.map(|tally| view! { <b>{Text::from(tally[index])}</b> })}
            </li>
        }
    };
    let caption = tally.map(|_| t!(msg::tally, clue = &model.tale.outcomes[0]));
    view! {
        <ul class="cast">{model.tale.names.iter().enumerate().map(member).collect_view()}</ul>
        <p class="hint centred">{caption}</p>
    }
    .into_any()
}
