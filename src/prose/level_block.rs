//! A *level block* is a fenced block of Markdown whose language is `level`. This file finds those of
//! a post, and puts figures in their place without touching any other byte.
//!
//! What a block holds is for the caller to read.

use lazy_regex::regex;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::front_matter::front_matter_length;
use crate::message::Message;
use crate::source::{InputError, Source, Span};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A level block, as its author has typed it.
pub(crate) struct LevelBlock<'a> {
    /// The whole text that holds the block.
    pub source: &'a Source,
    /// The block with both its fences.
    pub span: Span,
    /// What follows the word `level` on the opening fence, which is a caption.
    pub caption: String,
    /// The lines between the fences, without the marks of any list or quotation around them.
    pub text: String,
}

impl LevelBlock<'_> {
    /// The number of the line with the opening fence.
    pub fn line(&self) -> usize {
        self.source.line_number(self.span.start)
    }

    /// An error that points at the opening fence.
    pub fn error(&self, cause: impl Into<Message>) -> InputError {
        let fence = self.source.line_span(self.source.line_of(self.span.start));
        InputError::at(self.source, &(self.span.start..fence.end), cause)
    }

    /// Fails unless the block's own fence ends it. Without that, it takes in all the text up to the
    /// end of the next code block.
    pub fn require_closed(&self) -> Result<(), InputError> {
        let typed = self.source.text()[self.span.clone()].trim_end();
        let has_last_fence = typed.lines().count() == self.text.lines().count() + 2;
        if has_last_fence && !regex!(r"(?m)^\s*(```|~~~)+[a-z]{2}").is_match(&self.text) {
            return Ok(());
        }
        Err(self.error("this block has no closing fence"))
    }

    /// Points out a sentence that stands by itself in the block. A reader of levels passes over it.
    pub fn stray_sentence(&self) -> Option<InputError> {
        let sentence = regex!(r"(?m)\S\s*\n\s*\n([A-Z][^:\n]*[a-z] .*[a-z][.!?])\s*$");
        let start = sentence.captures(&self.text)?.get(1)?.start();
        let line = self.line() + 1 + self.text[..start].matches('\n').count();
        let cause =
            "these words are not shown; make them a `caption`, or move them out of the block";
        Some(InputError::on_line(&self.source.name, line, cause))
    }
}

/// If a code block's opening fence says `level`, this gives the rest of that line.
pub(super) fn level_caption<'k>(kind: &'k CodeBlockKind) -> Option<&'k str> {
    let CodeBlockKind::Fenced(info) = kind else { return None };
    let (language, caption) = info.split_once([' ', '\t']).unwrap_or((info, ""));
    language.eq_ignore_ascii_case("level").then_some(caption.trim())
}

/// A text in Markdown that is to be copied with figures in place of its level blocks.
pub(crate) struct Post<'a> {
    text: &'a str,
    /// The same text with LF in place of each CR that ends a line by itself. All else has the same
    /// offsets in both.
    source: Source,
    /// The offset at which the Markdown starts, after any byte-order mark and front matter.
    body_start: usize,
}

impl<'a> Post<'a> {
    /// `name` is what errors call the post.
    pub fn new(name: &str, text: &'a str) -> Self {
        let parts: Vec<_> = text.split("\r\n").map(|part| part.replace('\r', "\n")).collect();
        let whole = parts.join("\r\n");
        let unmarked = whole.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&whole);
        let body_start = whole.len() - unmarked.len() + front_matter_length(unmarked);
        Self { text, source: Source::new(name, 1, whole), body_start }
    }

    /// The parts of the Markdown, each with its span in the whole text.
    fn events(&self) -> impl Iterator<Item = (Event<'_>, Span)> {
        let offset = self.body_start;
        let parser = Parser::new_ext(&self.source.text()[offset..], Options::ENABLE_FOOTNOTES);
        parser
            .into_offset_iter()
            .map(move |(event, at)| (event, offset + at.start..offset + at.end))
    }

    /// Points out each fence that looks like a level block, but that Markdown takes for a part of
    /// some HTML or of indented code.
    pub fn false_blocks(&self) -> Vec<InputError> {
        let fence = regex!(r"(?im)^[ \t>]*((?:`{3,}|~{3,})[ \t]*level)(?:\s|$)");
        let mut found = Vec::new();
        for (event, span) in self.events() {
            let text = &self.source.text()[span.clone()];
            let cause = match event {
                Event::Start(Tag::HtmlBlock) if !regex!(r"(?i)^\s*<(!--|pre)").is_match(text) => {
                    "this block stays as it is, since it touches HTML; put an empty line above it"
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => {
                    "this block stays as it is, since its indentation makes it an example of code"
                }
                _ => continue,
            };
            for opening in fence.captures_iter(text).filter_map(|parts| parts.get(1)) {
                let line = self.source.line_number(span.start + opening.start());
                found.push(InputError::on_line(&self.source.name, line, cause));
            }
        }
        found
    }

    /// The level blocks in their order, however deep they lie in lists and quotations.
    pub fn blocks(&self) -> Vec<LevelBlock<'_>> {
        let mut blocks = Vec::new();
        let mut open = None;
        for (event, span) in self.events() {
            match (event, &mut open) {
                (Event::Start(Tag::CodeBlock(kind)), _) => {
                    open = level_caption(&kind).map(|caption| LevelBlock {
                        source: &self.source,
                        span,
                        caption: caption.to_owned(),
                        text: String::new(),
                    });
                }
                (Event::Text(text), Some(LevelBlock { text: all, .. })) => *all += &text,
                (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
                _ => {}
            }
        }
        blocks
    }

    /// The post with a figure, which is one line of Markdown, in place of each of these blocks.
    pub fn with_figures(&self, figures: &[(LevelBlock, String)]) -> String {
        let mut text = String::with_capacity(self.text.len());
        let mut copied = 0;
        for (block, figure) in figures {
            let end = block.span.start
                + self.text[block.span.clone()].trim_end_matches(['\r', '\n']).len();
            text += &self.text[copied..block.span.start];
            text += &self.set_apart(figure, &(block.span.start..end));
            copied = end;
        }
        text + &self.text[copied..]
    }

    /// A fence can touch the text above and below it, but a figure would become a part of that text.
    /// So this adds an empty line on each side that needs one, within the same lists and quotations.
    fn set_apart(&self, figure: &str, span: &Span) -> String {
        let source = &self.source;
        let line = |index: usize| match index < source.line_starts.len() {
            true => &source.text()[source.line_span(index)],
            false => "",
        };
        let is_mark = |character: char| character == '>' || character.is_whitespace();
        let has_text = |line: &str| !line.chars().all(is_mark);

        let first_line = source.line_of(span.start);
        let lead =
            source.text()[source.line_starts[first_line]..span.start].replace(BYTE_ORDER_MARK, "");
        // The bullet or the number of an item becomes spaces on the lines that continue it.
        let indent: String = lead.chars().map(|c| if is_mark(c) { c } else { ' ' }).collect();
        let line_break = match self.text[span.start..].find(['\r', '\n']) {
            Some(at) if self.text[span.start + at..].starts_with("\r\n") => "\r\n",
            Some(at) => &self.text[span.start + at..][..1],
            None => "\n",
        };
        let empty_line = format!("{line_break}{indent}");

        let starts_item = has_text(&lead);
        let starts_body = source.line_starts[first_line] <= self.body_start;
        let touches_above = !starts_item && !starts_body && has_text(line(first_line - 1));
        let next_line = line(source.line_of(span.end) + 1);
        let is_next_item = !lead.is_empty() && starts_list_item(next_line, lead.len());
        let touches_below = has_text(next_line) && !is_next_item;

        let above = if touches_above { &empty_line } else { "" };
        let below = if touches_below { empty_line.trim_end_matches([' ', '\t']) } else { "" };
        format!("{above}{figure}{below}")
    }
}

/// Whether a line starts an item of a list, further left than this column. That ends the item above
/// by itself, and an empty line would only spread the list out.
fn starts_list_item(line: &str, column: usize) -> bool {
    let item = regex!(r"^([ \t>]*)([-+*]|[0-9]{1,9}[.)])[ \t]").captures(line);
    item.is_some_and(|item| item[1].len() + 2 <= column)
}
