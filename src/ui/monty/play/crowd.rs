//! Hundreds of games, a dot each, sorted by whether the first pick was right.

use suckerbet::math::monty::{Round, Score};

use super::msg;
use crate::lesson::monty::doors::{STAY, SWITCH};
use crate::lesson::monty::play::Model;
use crate::ui::prelude::*;

pub fn draw(model: &Model, sets_aside: bool) -> AnyView {
    let Score { stay, switch, .. } = model.crowd_score();
    let group = |title: Text, wins: Text, is_right: bool| {
        let rounds = model.sample.first_rounds().iter();
        let rounds = rounds.filter(|round| (round.pick == round.car) == is_right);
        // Until the spoiled games are set aside, the count would answer the question.
        let wins = if sets_aside || !model.spoils() { wins } else { Text::default() };
        view! {
            <div>
                <p>{title} " " {wins}</p>
                <div class="games" aria-hidden="true" inner_html=String::from_iter(rounds.map(dot)) />
            </div>
        }
    };
    view! {
        <div class="crowd" class:sifted=sets_aside>
            {group(t!(msg::pick_right), t!(msg::stay_wins, stay), true)}
            {group(t!(msg::pick_wrong), t!(msg::switch_wins, switch), false)}
        </div>
    }
    .into_any()
}

fn dot(round: &Round) -> String {
    let class = match round.car {
        _ if !round.has_offer() => "spoiled",
        car if car == round.pick => STAY.class(),
        car if car == round.switched => SWITCH.class(),
        _ => "missed",
    };
    format!("<i class=\"{class}\"></i>")
}
