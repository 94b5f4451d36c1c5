//! This file collects the *inline* content of Markdown, which is the text within one paragraph or
//! heading, with its bold, italic, code and links.

use std::borrow::Cow;
use std::mem::take;

use lazy_regex::regex;

use crate::prose::blocks::Content;
use crate::scene::{Font, RichText, needs_space_after};

/// The paragraph or heading that is being read.
#[derive(Default)]
pub(super) struct InlineText {
    /// The text so far, with its typed lines joined.
    flowing: RichText,
    /// The text so far, with every line break that was typed.
    typed: RichText,
    /// The level of the heading, if the text is one.
    pub heading_level: Option<usize>,
    /// How many spans of `**strong**` text are open.
    pub strong_depth: usize,
    /// How many spans of `*emphasised*` text are open.
    pub emphasis_depth: usize,
    open_link: Option<OpenLink>,
}

/// A link whose end has not come yet.
struct OpenLink {
    address: String,
    /// The byte offset in the flowing text at which the link's text starts.
    text_start: usize,
}

impl InlineText {
    /// Appends text in the font that the open spans call for.
    pub fn push(&mut self, text: &str) {
        self.push_in(text, self.font());
    }

    pub fn push_code(&mut self, code: &str) {
        self.push_in(code, Font::Mono);
    }

    /// Appends a line break that the author typed but did not force. In the flowing text it becomes
    /// a space, except after a script that is written without spaces.
    pub fn push_soft_break(&mut self) {
        let space = if needs_space_after(self.flowing.text()) { " " } else { "" };
        self.flowing.push(space, self.font());
        self.typed.push("\n", self.font());
    }

    pub fn start_link(&mut self, address: &str) {
        let text_start = self.flowing.text().len();
        self.open_link = Some(OpenLink { address: address.to_owned(), text_start });
    }

    /// Appends the link's address in brackets, since paper cannot be clicked. The address is left
    /// out if the link's text already shows it, or if it points within the document.
    pub fn end_link(&mut self) {
        let Some(OpenLink { address, text_start }) = self.open_link.take() else { return };
        let text = self.flowing.text().get(text_start..).unwrap_or_default();
        let is_shown = bare_address(&address) == bare_address(text);
        if !is_shown && !address.is_empty() && !address.starts_with('#') {
            self.push(&format!(" ({address})"));
        }
    }

    /// Takes out the text so far as a paragraph or a heading, unless it is blank. Open spans stay
    /// open, since a figure can split a paragraph in the middle of one.
    pub fn take_content(&mut self) -> Option<Content> {
        let flowing = take(&mut self.flowing);
        let typed = take(&mut self.typed);
        if flowing.text().trim().is_empty() {
            return None;
        }
        Some(match self.heading_level {
            Some(level) => Content::Heading(level, flowing),
            None => Content::Paragraph { flowing, typed },
        })
    }

    /// Takes out the text so far as the cell of a table, which may be blank.
    pub fn take_cell(&mut self) -> RichText {
        self.typed = RichText::default();
        take(&mut self.flowing)
    }

    fn push_in(&mut self, text: &str, font: Font) {
        self.flowing.push(text, font);
        self.typed.push(text, font);
    }

    fn font(&self) -> Font {
        let is_bold = self.strong_depth > 0 || self.heading_level.is_some();
        let is_italic = self.emphasis_depth > 0;
        match (is_bold, is_italic) {
            (false, false) => Font::Sans,
            (true, false) => Font::Bold,
            (false, true) => Font::Italic,
            (true, true) => Font::BoldItalic,
        }
    }
}

/// An address without the parts that people leave out: `https://www.example.com/` gives
/// `example.com`.
fn bare_address(address: &str) -> Cow<'_, str> {
    regex!(r"^(https?://|mailto:)?(www\.)?|/$").replace_all(address, "")
}
