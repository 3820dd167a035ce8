//! Turns each folder and TOML file of text into a module, and each message into a struct whose
//! fields are its placeholders. So a missing translation, a wrong placeholder or an unused message
//! fails the build.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml::Table;

use crate::markup;
use crate::rules::{LANGUAGES, Rules};

pub fn compile() -> Result<(), String> {
    println!("cargo::rerun-if-changed=src/text");
    let target =
        Path::new(&env::var("OUT_DIR").map_err(|fault| fault.to_string())?).join("messages.rs");
    fs::write(target, folder(Path::new(""))?).map_err(|fault| fault.to_string())
}

fn in_each_language(path: &Path) -> [PathBuf; LANGUAGES.len()] {
    LANGUAGES.map(|language| Path::new("src/text").join(language.code).join(path))
}

fn folder(path: &Path) -> Result<String, String> {
    let listings =
        in_each_language(path).into_iter().filter_map(|folder| fs::read_dir(folder).ok());
    let names: BTreeSet<_> = listings.flatten().flatten().map(|entry| entry.file_name()).collect();
    let mut code = String::new();
    for entry in names.iter().map(|name| path.join(name)) {
        let body = match entry.extension() {
            None if entry
                .file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with('.')) =>
            {
                continue;
            }
            None => folder(&entry)?,
            Some(kind) if kind == "toml" => file(&entry)?,
            Some(_) => continue,
        };
        code +=
            &format!("pub mod {} {{\n{body}}}\n", entry.file_stem().unwrap_or_default().display());
    }
    Ok(code)
}

fn file(path: &Path) -> Result<String, String> {
    let mut tables = Vec::new();
    for source in in_each_language(path) {
        let blame = |fault: String| format!("{}: {fault}", source.display());
        let text = fs::read_to_string(&source).map_err(|fault| blame(fault.to_string()))?;
        tables.push(text.parse::<Table>().map_err(|fault| blame(fault.to_string()))?);
    }
    let keys: BTreeSet<&String> = tables.iter().flat_map(Table::keys).collect();
    let blame = |key, fault| format!("{}, `{key}`: {fault}", path.display());
    keys.into_iter().map(|key| message(key, &tables).map_err(|fault| blame(key, fault))).collect()
}

fn message(key: &str, tables: &[Table]) -> Result<String, String> {
    let mut fields: Vec<String> = Vec::new();
    let mut templates = Vec::new();
    for (table, Rules { code: language, plural_forms, .. }) in tables.iter().zip(LANGUAGES) {
        let source = table
            .get(key)
            .and_then(|value| value.as_str())
            .ok_or(format!("no text in {language}"))?;
        let template = markup::compile(source, plural_forms)
            .map_err(|fault| format!("{language}: {fault}"))?;
        if !templates.is_empty() && template.fields != fields {
            return Err(format!(
                "{language} has the placeholders {:?}, not {fields:?}",
                template.fields
            ));
        }
        fields = template.fields;
        templates.push(template.html);
    }
    let declared: String =
        fields.iter().map(|name| format!("pub {name}: crate::text::Text,")).collect();
    let passed: String = fields.iter().map(|name| format!("self.{name},")).collect();
    Ok(format!(
        "pub struct {key} {{ {declared} }}\n\
         impl {key} {{ pub fn fill(self) -> crate::text::Text {{ \
         crate::text::Text::from_templates(&{templates:?}, &[{passed}]) }} }}\n"
    ))
}
