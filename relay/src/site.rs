//! The built site. Each file is compressed once, however many phones ask for it together.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;

/// The file that the bare address opens.
pub const PAGE: &str = "index.html";
/// Tells the page that a relay is here, so that a page without one never has to ask.
const MARK: &str = r#"<meta name="relay" content="./">"#;

/// The files of one folder, as they were when the relay started.
pub struct Site {
    files: HashMap<String, File>,
}

struct File {
    plain: Bytes,
    compressed: OnceLock<Bytes>,
}

impl Site {
    /// Fails unless the folder holds a page.
    pub fn read(folder: &Path) -> io::Result<Self> {
        let page = std::fs::read_to_string(folder.join(PAGE))?;
        let page = page.replacen("<title>", &format!("{MARK}<title>"), 1);
        let paths = folder.read_dir()?.map(|entry| Ok(entry?.path()));
        let mut files = HashMap::new();
        for path in paths.collect::<io::Result<Vec<PathBuf>>>()? {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if path.is_file() && !name.starts_with('.') {
                let plain = if name == PAGE { page.clone().into() } else { std::fs::read(&path)? };
                files.insert(name, File { plain: plain.into(), compressed: OnceLock::new() });
            }
        }
        Ok(Self { files })
    }

    /// Blocks while a file is first compressed.
    pub(crate) fn file(&self, name: &str, takes_gzip: bool) -> Option<Response> {
        let File { plain, compressed } = self.files.get(name)?;
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let cache =
            if is_named_by_content(stem) { "max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (CONTENT_TYPE, media_type(extension)),
            (CACHE_CONTROL, cache),
            (VARY, "accept-encoding"),
        ];
        Some(if takes_gzip && !matches!(extension, "png" | "woff2") {
            let body = compressed.get_or_init(|| gzip(plain).expect("memory takes any write"));
            (headers, [(CONTENT_ENCODING, "gzip")], body.clone()).into_response()
        } else {
            (headers, plain.clone()).into_response()
        })
    }
}

fn gzip(bytes: &[u8]) -> io::Result<Bytes> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.into())
}

fn is_named_by_content(stem: &str) -> bool {
    let is_hash = |hash: &str| hash.len() == 10 && hash.bytes().all(|it| it.is_ascii_hexdigit());
    stem.rsplit_once('-').is_some_and(|(_, hash)| is_hash(hash))
}

fn media_type(extension: &str) -> &'static str {
    match extension {
        "css" => "text/css",
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript",
        "png" => "image/png",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
