//! Worksheets, a page or two for each variant, and their key as a separate document.

use suckerbet::math::practice::{Blank, Paper, Problem};

use super::class::{Class, SetFields, VariantsField, student_link};
use super::site::{Site, SiteField};
use crate::homework::exercise::{
    Picture, describe, heading, label, picture, right_answers, statement,
};
use crate::homework::worksheet;
use crate::lesson::teach::{PAPER, read_is_key};
use crate::text::messages::{share, shell, teach as msg};
use crate::ui::browser::download;
use crate::ui::frame::{qr_modules, qr_picture};
use crate::ui::practice::picture::two_way_table;
use crate::ui::prelude::*;

#[component]
pub fn Sheets(class: Class, site: Site) -> impl IntoView {
    let is_key = reading(read_is_key);
    let options = vec![("sheets", t!(msg::for_students)), ("key", t!(msg::key))];
    let order = Memo::new(move |_| Some((class.set()?, class.variants()?, is_key.get().ok()?)));
    let papers = move || {
        let (set, variants, is_key) = order.get()?;
        let papers = (1..=variants).map(|variant| set.paper(variant));
        Some(papers.map(|it| if is_key { key(&it) } else { sheet(&it, site) }).collect_view())
    };
    let problem = RwSignal::new(None);
    let save = move || {
        let Some((set, variants, is_key)) = order.get_untracked() else { return };
        let papers = Vec::from_iter((1..=variants).map(|variant| set.paper(variant)));
        let code = |paper: &Paper| site.is_online().then(|| qr_modules(&url_of(paper, site)))?;
        let (name, file) = match is_key {
            true => ("suckerbet-key.tex", worksheet::key(&papers, Language::current())),
            false => {
                ("suckerbet-sheets.tex", worksheet::sheets(&papers, Language::current(), code))
            }
        };
        problem.set(download(name, "application/x-tex", &file).err().map(|_| t!(share::not_saved)));
    };
    let disabled = Signal::derive(move || order.read().is_none());
    view! {
        <div class="spread on-screen">
            <div class="column"><SetFields class /></div>
            <div class="panel">
                <VariantsField class />
                <Choice label=t!(msg::to_print) param=PAPER options problem=problem_of(is_key) />
                <SiteField site />
                <div class="row">
                    <Button primary=true label=t!(msg::print) press=|| _ = window().print() disabled />
                    <Button label=t!(msg::save_latex) press=save disabled />
                </div>
                <Alert problem />
            </div>
        </div>
        <div class="papers scroll" tabindex="0" role="group" aria-label=t!(msg::preview) hidden=move || order.read().is_none()>
            {papers}
        </div>
    }
}

/// A table, because its head is the one thing that browsers repeat on every printed page.
fn pages(class: &'static str, head: AnyView, blocks: Vec<AnyView>) -> AnyView {
    let row = |block| view! { <tr><td>{block}</td></tr> };
    view! {
        <table class=class role="presentation">
            <thead><tr><td><div class="paper-head">{head}</div></td></tr></thead>
            <tbody>{blocks.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn url_of(paper: &Paper, site: Site) -> String {
    site.url(student_link(paper.set()).with("variant", paper.variant()))
}

fn sheet(paper: &Paper, site: Site) -> AnyView {
    let head = view! {
        <strong>{t!(shell::brand)}</strong>
        <span class="gap student">{t!(msg::name)}</span>
        {describe(paper.set(), paper.variant())}
    };
    let url = url_of(paper, site);
    let code = site.is_online().then(|| qr_picture(&url)).flatten();
    let online = code.is_some().then(|| t!(msg::online));
    let preface = view! {
        <div class="preface">
            <p>{t!(msg::exact_answers)} " " {online}</p>
            {code.map(|code| view! { <a class="online" href=url target="_blank" rel="noopener" aria-label=t!(msg::open_online)>{code}</a> })}
        </div>
    };
    let problems = paper.problems().iter().enumerate().map(problem);
    pages(
        "paper worksheet",
        head.into_any(),
        [preface.into_any()].into_iter().chain(problems).collect(),
    )
}

fn problem((place, problem): (usize, &Problem)) -> AnyView {
    let blanks = problem.blanks().iter();
    let gaps = match picture(problem) {
        Picture::Table(words) => two_way_table(&words, blanks.map(|_| ().into_any()).collect()),
        _ => {
            let gap = |blank| view! { <span class="gap">{label(problem, blank)}</span> };
            view! { <div class="gaps">{blanks.map(gap).collect_view()}</div> }.into_any()
        }
    };
    let words = view! { <p><b>{heading(place, problem)} "."</b> " " {statement(problem)}</p> };
    view! { <div class="problem">{words} {gaps}</div> }.into_any()
}

fn key(paper: &Paper) -> AnyView {
    let line = |(place, problem): (usize, &Problem)| {
        let answer = |blank: &Blank| {
            view! { <div><dt>{label(problem, blank)}</dt><dd>{right_answers(blank)}</dd></div> }
        };
        let blanks = problem.blanks().iter();
        let answers = match picture(problem) {
            Picture::Table(words) => {
                two_way_table(&words, blanks.map(|it| right_answers(it).into_any()).collect())
            }
            _ => view! { <dl>{blanks.map(answer).collect_view()}</dl> }.into_any(),
        };
        view! { <div class="key-line"><b>{heading(place, problem)}</b>{answers}</div> }.into_any()
    };
    let title = Text::dotted([t!(shell::brand), t!(msg::key)]);
    let head = view! { <strong>{title}</strong> {describe(paper.set(), paper.variant())} };
    pages("paper key", head.into_any(), paper.problems().iter().enumerate().map(line).collect())
}
