//! Worksheets, a page or two for each variant, and their key as a separate document.

use suckerbet::math::practice::{Assignment, Exercise, Part, Task};

use super::homework::{Class, student_link};
use crate::lesson::messages::{practice, shell, teach as msg};
use crate::ui::practice::{setup, two_way_table, wording};
use crate::ui::prelude::*;
use crate::ui::shell::absolute;
use crate::ui::widgets::boxes::{group, scrolling, words};

#[component]
pub fn Sheets(class: Class) -> impl IntoView {
    let paper = Param::new("paper", "sheets");
    let is_key = paper.one_of(&[("sheets", false), ("key", true)]);
    let options = vec![("sheets", t!(msg::for_students)), ("key", t!(msg::key))];
    let papers = move || {
        let (Some((assignment, variants)), Ok(is_key)) = (class.get(), is_key.get()) else {
            return view! { <Waiting /> }.into_any();
        };
        let draw = if is_key { key } else { sheet };
        let papers = (1..=variants).map(|variant| draw(&assignment, variant));
        scrolling("papers", t!(msg::preview), papers.collect())
    };
    view! {
        <Choice label=t!(msg::preview) param=paper options problem=problem_of(is_key) />
        {papers}
    }
}

fn head(title: Text, assignment: &Assignment, variant: u32) -> AnyView {
    let set = setup::describe(assignment, variant.into());
    group("paper-head", vec![words("paper-title", title), words("", set)])
}

fn sheet(assignment: &Assignment, variant: u32) -> AnyView {
    let mut page = vec![
        head(t!(shell::brand), assignment, variant),
        words("gap", t!(practice::name)),
        words("hint", t!(msg::exact_answers)),
    ];
    page.extend(assignment.exercises(variant).iter().enumerate().map(problem));
    let online = absolute(&student_link(assignment).with("variant", variant));
    page.push(words("online", t!(msg::online, online)));
    group("paper sheet", page)
}

fn problem((place, exercise): (usize, &Exercise)) -> AnyView {
    let gaps = |label: fn(&Part) -> Text| {
        exercise.parts().iter().map(|part| words("gap", label(part))).collect()
    };
    let gaps = match exercise.task() {
        Task::Table(words) => two_way_table(words, gaps(|_| Text::default())),
        _ => group("gaps", gaps(|part| wording::label(part.ask()))),
    };
    let heading = wording::heading(place, exercise).classed("name");
    let statement = Text::join([heading, wording::statement(exercise.task())], ". ");
    group("problem", vec![words("", statement), gaps])
}

fn key(assignment: &Assignment, variant: u32) -> AnyView {
    let line = |(place, exercise): (usize, &Exercise)| {
        let answers = Text::join(exercise.parts().iter().map(wording::right_answers), ";\u{2002}");
        let heading = wording::heading(place, exercise);
        group("key-line", vec![words("name", heading), words("answers", answers)])
    };
    let lines = assignment.exercises(variant).iter().enumerate().map(line).collect();
    group("paper key", vec![head(t!(msg::key), assignment, variant), group("key-lines", lines)])
}
