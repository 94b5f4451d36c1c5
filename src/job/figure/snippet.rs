//! Markdown and HTML that show a picture in a web page.
//!
//! A picture's words stay text in them. That takes more than escaping for HTML: Hugo, Jekyll and MDX
//! all run what stands between braces, so no brace is left as it is.

use std::path::{Component, Path, PathBuf};

use html_escape::encode_double_quoted_attribute;
use lazy_regex::regex_replace_all;
use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::export::FileType;
use crate::job::declare::{option, options};
use crate::job::shared::{Destination, Files};
use crate::message::Message;
use crate::scene::Document;
use crate::source::one_line;

const NOT_IN_NAMES: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
const NOT_IN_PREFIX: &AsciiSet =
    &CONTROLS.add(b' ').add(b'(').add(b')').add(b'<').add(b'>').add(b'"').add(b'\\');

/// What a player's words and buttons add to its height, in pixels.
const CONTROLS_HEIGHT: f64 = 320.0;
/// A frame takes the width of its column, so that on a phone that is held sideways the controls
/// have room beside the board.
const FRAME_STYLE: &str = "width:100%;max-width:760px;max-height:90vh;border:0";
/// The style that lets a picture shrink with its column.
pub(crate) const PICTURE_STYLE: &str = "max-width:100%;height:auto";

options! {
    /// The options that print the HTML for a picture.
    pub struct Embedding {
        /// Also print the HTML that shows the file in a web page
        embed: bool,

        /// What stands for the files' folder in the Markdown or HTML, such as /images/
        #[option(value_name = "URL", needs = &["each", "embed"])]
        url_prefix: Option<String>,
    }
}

impl Embedding {
    /// Fails if HTML is asked for, and the destination is no file that a web page can show.
    pub fn require_web_file(&self, destination: &Destination) -> Result<(), Message> {
        let is_for_web = destination.file_type.always_moves()
            || matches!(destination.file_type, FileType::Svg | FileType::Png);
        if !self.embed || (destination.path.is_some() && is_for_web) {
            return Ok(());
        }
        Err(Message::new(
            "{} shows a file in a web page; give {} a path that ends in .svg or .png",
            [option!(Embedding.embed).named(), option!(Files.output).named()],
        ))
    }

    /// The address of a file that was written to `path`. A prefix stands for the folders that all
    /// files of the destination share, whose own path may have `{id}` in it.
    pub fn address(&self, path: &Path, destination: &Destination) -> String {
        let Some(prefix) = &self.url_prefix else { return address("", path) };
        let pattern = destination.path.as_deref().unwrap_or(path);
        let folders = pattern.parent().into_iter().flat_map(Path::components);
        let shared = folders.zip(path.components()).take_while(|(a, b)| a == b).count();
        address(prefix, &path.components().skip(shared).collect::<PathBuf>())
    }

    /// If HTML is asked for, a line with a frame for a player, or else with an image.
    pub fn html(
        &self,
        document: &Document,
        path: &Path,
        destination: &Destination,
    ) -> Option<String> {
        if !self.embed {
            return None;
        }
        let address = attribute(&self.address(path, destination));
        if destination.file_type == FileType::Html {
            return Some(frame(document, &format!("src=\"{address}\""), "", true) + "\n");
        }
        let (width, height) = document.size();
        let text = attribute(&description(document));
        Some(format!(
            "<img src=\"{address}\" alt=\"{text}\" width=\"{width}\" height=\"{height}\" style=\"{PICTURE_STYLE}\">\n"
        ))
    }
}

/// The address of the file at a path, with a prefix before it.
pub(crate) fn address(prefix: &str, path: &Path) -> String {
    let parts = path.components().map(|part| match part {
        Component::RootDir => String::new(),
        _ => utf8_percent_encode(&part.as_os_str().to_string_lossy(), NOT_IN_NAMES).to_string(),
    });
    let slash = if prefix.is_empty() || prefix.ends_with(['/', '-', '_', '=']) { "" } else { "/" };
    format!(
        "{}{slash}{}",
        utf8_percent_encode(prefix, NOT_IN_PREFIX),
        parts.collect::<Vec<_>>().join("/")
    )
}

fn description(document: &Document) -> String {
    one_line(document.description().unwrap_or_default())
}

/// An image in Markdown, with the picture's description as its alternative text.
pub(crate) fn markdown(document: &Document, address: &str) -> String {
    let description = description(document);
    // Besides all markup, this covers what a generator would make typographic: quotes, and runs of
    // dots or hyphens, such as a board's empty cells.
    let text =
        regex_replace_all!(r#"[\\`*_\[\]<>&!~|${}'"]|\.{3,}|-{2,}"#, &description, |run| escaped(
            run
        ));
    format!("![{text}]({address})")
}

fn escaped(punctuation: &str) -> String {
    punctuation.chars().flat_map(|character| ['\\', character]).collect()
}

/// A frame for a player. `source` is the attribute that gives it its page, and `fallback` is what
/// is left where a site drops all HTML. MDX takes no `style` that is a text.
pub(crate) fn frame(player: &Document, source: &str, fallback: &str, has_style: bool) -> String {
    let title = attribute(&one_line(player.title()));
    let board_height = player.timeline.as_ref().map_or(0.0, |timeline| timeline.player.size.height);
    let height = board_height + CONTROLS_HEIGHT;
    let style = match has_style {
        true => format!("style=\"{FRAME_STYLE}\""),
        false => "width=\"100%\" frameBorder=\"0\"".to_owned(),
    };
    format!(
        "<iframe {source} title=\"{title}\" loading=\"lazy\" height=\"{height}\" {style}>{fallback}</iframe>"
    )
}

/// A text as the value of an attribute in double quotes, on one line.
pub(crate) fn attribute(text: &str) -> String {
    without_braces(&encode_double_quoted_attribute(text)).replace('\n', "&#10;")
}

/// Some HTML with a character reference in place of each brace.
pub(crate) fn without_braces(html: &str) -> String {
    html.replace('{', "&#123;").replace('}', "&#125;")
}
