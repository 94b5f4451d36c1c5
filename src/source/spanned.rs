//! A string that knows where each of its parts was typed.
//!
//! YAML strips indentation and folds lines, so the text of a value need not be one stretch of the
//! source. *Anchors* map its parts back, which lets an error point at one cell of a board.

use super::pasted::is_invisible;
use super::problem::Problem;
use super::span::Span;
use crate::message::Phrase;

/// A string with its span in the source.
#[derive(Debug, Clone)]
pub(crate) struct SpannedString {
    text: String,
    /// The place of the string as a whole.
    span: Span,
    /// The stretches of the text that were found in the source, in order.
    anchors: Vec<Anchor>,
}

/// A stretch in which the text and the source correspond byte for byte.
#[derive(Debug, Clone)]
struct Anchor {
    /// Where the stretch starts in the text.
    text_offset: usize,
    /// Where the stretch lies in the source.
    span: Span,
}

impl SpannedString {
    /// Makes a string of which each byte stands for one byte of `span`.
    pub fn aligned(text: String, span: Span) -> Self {
        let anchor = Anchor { text_offset: 0, span: span.clone() };
        Self { text, span, anchors: vec![anchor] }
    }

    /// Makes a string that stands for all of `span`, and whose parts have no places of their own.
    /// That suits text that was translated from another format, or that comes from an option.
    pub fn standing_for(text: impl Into<String>, span: Span) -> Self {
        Self { text: text.into(), span, anchors: Vec::new() }
    }

    /// Makes a string of the text that a parser made of `source[span]`. Its words are looked up in
    /// the source one after another, to find their places.
    pub fn parsed(text: String, source: &str, span: Span) -> Self {
        let mut anchors: Vec<Anchor> = Vec::new();
        let mut cursor = span.start;
        for word in text.split_whitespace() {
            // A word that was typed with an escape is not found. It and all later words then point
            // at the value as a whole.
            let Some(distance) = source[cursor..span.end].find(word) else { break };
            let source_start = cursor + distance;
            cursor = source_start + word.len();

            let text_offset = offset_in(&text, word);
            let text_end = text_offset + word.len();
            if let Some(last) = anchors.last_mut()
                && source.get(last.span.start..cursor) == text.get(last.text_offset..text_end)
            {
                last.span.end = cursor;
            } else {
                anchors.push(Anchor { text_offset, span: source_start..cursor });
            }
        }
        Self { text, span, anchors }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn span(&self) -> &Span {
        &self.span
    }

    /// Where `part` was typed. It must be a slice of [`text`](Self::text), and not a copy of one.
    pub fn span_of(&self, part: &str) -> Span {
        let offset = offset_in(&self.text, part);
        let earlier = self.anchors.partition_point(|anchor| anchor.text_offset <= offset);
        let Some(anchor) = self.anchors[..earlier].last() else { return self.span.clone() };

        let distance = offset - anchor.text_offset;
        if distance > anchor.span.len() {
            return self.span.clone();
        }
        let start = anchor.span.start + distance;
        start..anchor.span.end.min(start + part.len())
    }

    /// Fails if the text holds a character that cannot be seen. As a label, or as a part of one,
    /// such a character would make the puzzle differ from how it looks.
    pub fn require_visible(&self) -> Result<(), Problem> {
        let is_unseen = |c: char| (c.is_control() || is_invisible(c)) && !c.is_whitespace();
        let Some((offset, unseen)) = self.text.char_indices().find(|(_, c)| is_unseen(*c)) else {
            return Ok(());
        };
        let span = self.span_of(&self.text[offset..offset + unseen.len_utf8()]);
        let cause = format!("here is the invisible character U+{:04X}", u32::from(unseen));
        Err(Problem::new(&span, cause).help("delete it").refusal(Phrase::new("builder.invisible")))
    }
}

/// The byte offset at which `part`, which is a slice of `whole`, starts.
fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
