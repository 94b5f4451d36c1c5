//! Markdown and HTML that show a written file in a web page. Its text stays text.

use std::path::{Component, Path};

use html_escape::encode_double_quoted_attribute as escape;
use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::export::FileType;
use crate::scene::Document;

const NOT_IN_NAMES: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
const NOT_IN_PREFIX: &AsciiSet =
    &CONTROLS.add(b' ').add(b'(').add(b')').add(b'<').add(b'>').add(b'"').add(b'\\');
/// The least width of a player's frame, in pixels.
const PLAYER_WIDTH: f64 = 480.0;
/// What a player's words and buttons add to its height, in pixels.
const CONTROLS_HEIGHT: f64 = 300.0;

/// The address of a file that was written to `path`. `pattern` is the job's path with its `{id}`,
/// and a prefix stands for the folders that all files of that pattern share.
pub(super) fn address(path: &Path, pattern: &Path, prefix: Option<&str>) -> String {
    let folders = pattern.parent().into_iter().flat_map(Path::components);
    let shared = folders.zip(path.components()).take_while(|(a, b)| a == b).count();
    let parts = path.components().skip(prefix.map_or(0, |_| shared)).map(|part| match part {
        Component::RootDir => String::new(),
        _ => utf8_percent_encode(&part.as_os_str().to_string_lossy(), NOT_IN_NAMES).to_string(),
    });
    let prefix = prefix.unwrap_or_default();
    let slash = if prefix.is_empty() || prefix.ends_with(['/', '-', '_', '=']) { "" } else { "/" };
    format!(
        "{}{slash}{}",
        utf8_percent_encode(prefix, NOT_IN_PREFIX),
        parts.collect::<Vec<_>>().join("/")
    )
}

fn on_one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub(super) fn markdown(document: &Document, address: &str) -> String {
    let mut text = String::new();
    for character in on_one_line(document.description().unwrap_or_default()).chars() {
        if r"\`*_[]<>&!~|$".contains(character) {
            text.push('\\');
        }
        text.push(character);
    }
    format!("![{text}]({address})\n\n")
}

/// A frame for a player, or else an image.
pub(super) fn html(document: &Document, file_type: FileType, address: &str) -> String {
    let (width, height) = document.size();
    let address = escape(address);
    if file_type == FileType::Html {
        let title = on_one_line(document.title());
        return format!(
            "<iframe src=\"{address}\" title=\"{}\" loading=\"lazy\" style=\"width:100%;max-width:{}px;height:{}px;max-height:90vh;border:0\"></iframe>\n",
            escape(&title),
            (width + 20.0).max(PLAYER_WIDTH),
            height + CONTROLS_HEIGHT,
        );
    }
    let text = on_one_line(document.description().unwrap_or_default());
    format!(
        "<img src=\"{address}\" alt=\"{}\" width=\"{width}\" height=\"{height}\" style=\"max-width:100%;height:auto\">\n",
        escape(&text)
    )
}
