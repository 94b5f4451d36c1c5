//! A value's text together with where each part of it was typed.

use super::pasted::is_invisible;
use super::problem::Problem;
use super::span::Span;

/// A string with its span in the source. YAML strips indentation and folds lines, so the text need
/// not be one stretch of the source; anchors map its parts back.
#[derive(Debug, Clone)]
pub(crate) struct SpannedString {
    text: String,
    span: Span,
    /// Offsets in the text and in the source from which the two run alike, and for how long.
    anchors: Vec<(usize, Span)>,
}

impl SpannedString {
    /// Text of which each byte stands for one that was typed at `span`.
    pub fn aligned(text: String, span: Span) -> Self {
        Self { text, anchors: vec![(0, span.clone())], span }
    }

    /// Text that stands in for what was typed at `span`, or that came from elsewhere.
    pub fn standing_for(text: impl Into<String>, span: Span) -> Self {
        Self { text: text.into(), span, anchors: Vec::new() }
    }

    /// Text that a parser made of the source at `span`, with its words found there again.
    pub fn parsed(text: String, source: &str, span: Span) -> Self {
        let mut anchors: Vec<(usize, Span)> = Vec::new();
        let mut cursor = span.start;
        for word in text.split_whitespace() {
            // An escape hides a word. The rest then points at the value as a whole.
            let Some(found) = source[cursor..span.end].find(word) else { break };
            let (offset, start) = (offset_in(&text, word), cursor + found);
            cursor = start + word.len();
            let is_alike = |from, at| source.get(at..cursor) == text.get(from..offset + word.len());
            match anchors.last_mut() {
                Some((from, run)) if is_alike(*from, run.start) => run.end = cursor,
                _ => anchors.push((offset, start..cursor)),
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

    /// Where a slice of [`text`](Self::text) was typed.
    pub fn span_of(&self, part: &str) -> Span {
        let offset = offset_in(&self.text, part);
        let anchored = self.anchors.partition_point(|(from, _)| *from <= offset);
        match self.anchors[..anchored].last() {
            Some((from, run)) if offset - from <= run.len() => {
                let start = run.start + (offset - from);
                start..run.end.min(start + part.len())
            }
            _ => self.span.clone(),
        }
    }

    /// Fails if the text holds a character that cannot be seen, which as a label or in one would
    /// make a puzzle other than it looks.
    pub fn require_visible(&self) -> Result<(), Problem> {
        let is_unseen = |c: char| c.is_control() || is_invisible(c);
        let mut unseen = self.text.matches(|c: char| is_unseen(c) && !c.is_whitespace());
        let Some(found) = unseen.next() else { return Ok(()) };
        let code = found.chars().map(u32::from).sum::<u32>();
        let cause = format!("here is the invisible character U+{code:04X}");
        Err(Problem::new(&self.span_of(found), cause).help("delete it"))
    }
}

fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
