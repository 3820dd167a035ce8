//! One message, from Markdown with `$TeX$` and `{placeholders}` to an HTML template.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, TextMergeStream};

pub struct Template {
    /// HTML in which `{0}` stands for the first field, and `{0|game|games}` for a word that agrees
    /// with it in number.
    pub html: String,
    /// The placeholders' names, in alphabetical order.
    pub fields: Vec<String>,
}

pub fn compile(source: &str, plural_forms: usize) -> Result<Template, String> {
    let html = to_html(source)?;
    let mut pieces = html.split('{');
    let mut numbered = pieces.next().unwrap_or_default().to_owned();
    let holes: Option<Vec<_>> = pieces.map(|piece| piece.split_once('}')).collect();
    let holes = holes.ok_or("a `{` is not closed")?;
    let name = |hole: &str| hole.split('|').next().unwrap_or_default().to_owned();
    let fields = Vec::from_iter(holes.iter().map(|(hole, _)| name(hole)).collect::<BTreeSet<_>>());
    for (hole, rest) in holes {
        if ![0, plural_forms].contains(&hole.matches('|').count()) {
            return Err(format!("{{{hole}}} needs {plural_forms} plural forms"));
        }
        let name = name(hole);
        let index = fields.partition_point(|field| *field < name);
        numbered += &format!("{{{index}{}}}{rest}", &hole[name.len()..]);
    }
    Ok(Template { html: numbered, fields })
}

/// A lone paragraph gets no `<p>`, so that it can stand inside a label or another message.
fn to_html(source: &str) -> Result<String, String> {
    let mut html = String::new();
    let mut link_end = "";
    for event in TextMergeStream::new(Parser::new_ext(source, Options::ENABLE_MATH)) {
        html += &match event {
            // A dash never begins a line.
            Event::Text(text) => escape(&text).replace(" —", "\u{a0}—"),
            Event::Code(code) => format!("<code>{}</code>", hide_braces(&escape(&code))),
            Event::InlineMath(tex) => hide_braces(&mathml(&tex)?),
            Event::SoftBreak => " ".into(),
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.contains(['#', ':']) => {
                link_end = "</a>";
                format!("<a href=\"{}\">", escape(&dest_url))
            }
            // `[a circle](cycle)` takes the colour of the mark that it names.
            Event::Start(Tag::Link { dest_url, .. }) => {
                link_end = "</span>";
                format!("<span class=\"toned {}\">", escape(&dest_url))
            }
            Event::End(TagEnd::Link) => link_end.into(),
            Event::Start(tag) => format!("<{}>", element(tag.to_end())?),
            Event::End(tag) => format!("</{}>", element(tag)?),
            other => return Err(format!("unsupported Markdown: {other:?}")),
        };
    }
    let lone = html.strip_prefix("<p>").and_then(|rest| rest.strip_suffix("</p>"));
    Ok(lone.filter(|inner| !inner.contains("<p>")).unwrap_or(&html).to_owned())
}

fn element(tag: TagEnd) -> Result<&'static str, String> {
    Ok(match tag {
        TagEnd::Paragraph => "p",
        TagEnd::Emphasis => "em",
        TagEnd::Strong => "strong",
        TagEnd::List(true) => "ol",
        TagEnd::List(false) => "ul",
        TagEnd::Item => "li",
        other => return Err(format!("unsupported Markdown: {other:?}")),
    })
}

fn mathml(tex: &str) -> Result<String, String> {
    let storage = pulldown_latex::Storage::new();
    let events: Result<Vec<_>, _> = pulldown_latex::Parser::new(tex, &storage).collect();
    let events =
        events.map_err(|fault| fault.to_string())?.into_iter().map(Ok::<_, std::fmt::Error>);
    let mut mathml = String::new();
    pulldown_latex::push_mathml(&mut mathml, events, Default::default())
        .map_err(|fault| fault.to_string())?;
    Ok(mathml.replace("><<", ">&lt;<").replace(">><", ">&gt;<"))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn hide_braces(html: &str) -> String {
    html.replace('{', "&#123;").replace('}', "&#125;")
}
