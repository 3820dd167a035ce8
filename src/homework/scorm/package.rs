//! What a package says about itself.

use suckerbet::input::Link;
use suckerbet::math::practice::Set;

use crate::text::{Language, escape};

pub const MANIFEST: &str = "imsmanifest.xml";
pub const PAGE: &str = "index.html";

/// The link at which the package opens.
pub fn start(set: &Set, language: Language) -> Link {
    let homework = set.link().with("homework", "on").with("course", "scorm");
    homework.with("mode", "embed").with("lang", language.code())
}

/// The app's own markup as a single file, which opens at `start` whatever its address.
pub fn page(start: &Link, head: &str, body: &str) -> String {
    format!(
        r#"<!doctype html>
<html lang="en" data-boot="loading" data-single-file>
<head><script>history.replaceState(null, "", "{start}")</script>{head}</head>
<body>{body}</body>
</html>
"#
    )
}

/// One item, with no mastery score: that would make the work passed or failed at the first exit,
/// and leave the student only a review.
pub fn manifest(set: &Set, title: &str, files: &[&str]) -> String {
    let stamp = set.paper(1).stamp();
    let title = escape(title);
    let files = files.iter().map(|file| format!("<file href=\"{}\"/>", escape(file)));
    let files = Vec::from_iter(files).join("\n      ");
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="suckerbet-{stamp}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="homework" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{PAGE}">
      {files}
    </resource>
  </resources>
</manifest>
"#
    )
}

/// Each `url(…)` of a style sheet that names a font's file, with that name.
pub fn font_files(style: &str) -> Vec<(String, String)> {
    let addresses = style.split("url(").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    let named = addresses.map(|it| (format!("url({it})"), it.trim_matches(['"', '\'']).to_owned()));
    named.filter(|(_, name)| name.ends_with(".woff2")).collect()
}
