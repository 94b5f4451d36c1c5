//! CommonMark, through `pulldown-cmark`.

use std::collections::HashSet;
use std::mem::take;

use lazy_regex::{Captures, regex};
use pulldown_cmark::{CodeBlockKind, Event, OffsetIter, Options, Parser, Tag, TagEnd};

use super::blocks::{Block, Content, Figure, MOST_BLOCKS, too_many_blocks};
use super::figures::Figures;
use crate::read::ReadOptions;
use crate::scene::{Font, RichText, needs_space_after};
use crate::source::{InputError, Problem, Source, Span};
use crate::template::AssetSource;

/// A text that is all HTML is not worth a warning for each tag, nor one of bad figures an error each.
const MOST_NOTES: usize = 20;
/// How many lists and quotations may lie in each other.
const DEEPEST: usize = 32;

#[derive(Default)]
pub(super) struct Parsed {
    pub blocks: Vec<Block>,
    pub notes: Vec<String>,
    pub errors: Vec<InputError>,
}

struct Reader<'a> {
    source: &'a Source,
    figures: Figures<'a>,
    events: OffsetIter<'a>,
    parsed: Parsed,
    /// The paragraph so far.
    flowing: RichText,
    typed: RichText,
    heading: Option<usize>,
    /// How many spans of each are open.
    strong: usize,
    emphasis: usize,
    /// For each open list or quotation, the number of its next item if it counts.
    containers: Vec<Option<u64>>,
    markers: Vec<(usize, String)>,
    /// The address of the open link, and where its text starts.
    link: Option<(String, usize)>,
    addresses: HashSet<String>,
    note_count: usize,
}

/// The text with empty lines in place of the keys that a site generator reads at its top.
fn without_front_matter(source: &Source) -> Source {
    let front_matter = regex!(
        r#"\A(?:---[ \t]*\n(?:#.*\n|\s*\n)*["']?[\w-]+["']?:\s(?s:.*?)(?m:^)(?:---|\.\.\.)|\+\+\+[ \t]*\n(?s:.*?)(?m:^)\+\+\+)[ \t]*(?:\n|\z)"#
    );
    let blanked = |found: &Captures| "\n".repeat(found[0].matches('\n').count());
    let text = front_matter.replace(source.text(), blanked);
    Source::new(&source.name, source.first_line, text.into_owned())
}

/// Of `reading`, the guess and the encoding count, for the levels that the text shows.
pub(super) fn parse(
    source: &Source,
    assets: &mut dyn AssetSource,
    reading: &ReadOptions,
) -> Parsed {
    let source = &without_front_matter(source);
    // These are parsed only so that they can be named.
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS;
    let parser = Parser::new_ext(source.text(), options);
    let definitions = parser.reference_definitions().iter();
    let mut unused: Vec<_> =
        definitions.map(|(_, link)| (link.span.clone(), link.dest.to_string())).collect();
    let mut reader = Reader {
        source,
        figures: Figures::new(source, assets, reading),
        events: parser.into_offset_iter(),
        parsed: Parsed::default(),
        flowing: RichText::default(),
        typed: RichText::default(),
        heading: None,
        strong: 0,
        emphasis: 0,
        containers: Vec::new(),
        markers: Vec::new(),
        link: None,
        addresses: HashSet::new(),
        note_count: 0,
    };
    while let Some((event, span)) = reader.events.next() {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = &event {
            reader.addresses.insert(dest_url.to_string());
        }
        reader.take(event, span.clone());
        let excess = reader.excess(&span);
        if excess.is_some() || reader.parsed.errors.len() > MOST_NOTES {
            reader.parsed.errors.extend(excess);
            return reader.parsed;
        }
    }
    reader.parsed.notes.append(&mut reader.figures.guesses);
    // A line such as `[Web]: example.com` defines a link. If none uses it, it was meant as text.
    unused.retain(|(_, address)| !reader.addresses.contains(address));
    unused.sort_by_key(|(span, _)| span.start);
    for (span, _) in unused {
        reader.as_typed("an unused link definition", &span);
        reader.end_paragraph();
    }
    if let more @ 1.. = reader.note_count.saturating_sub(MOST_NOTES) {
        reader
            .parsed
            .notes
            .push(format!("{}: {more} more things are printed as typed", source.name));
    }
    reader.parsed
}

impl Reader<'_> {
    /// The error for a text that has passed a limit here.
    fn excess(&self, span: &Span) -> Option<InputError> {
        if self.containers.len() > DEEPEST {
            let cause = format!("lists and quotations are nested more than {DEEPEST} deep here");
            return Some(self.at(span, cause + ", which is the limit"));
        }
        (self.parsed.blocks.len() > MOST_BLOCKS).then(|| too_many_blocks(self.source))
    }

    fn take(&mut self, event: Event, span: Span) {
        match event {
            Event::Start(tag) => self.open(tag, span),
            Event::End(tag) => self.close(tag),
            Event::Text(text) if &*text == "![" && self.source.text()[span.clone()] == *"![" => {
                self.as_typed(
                    "a picture with a space in its name, unless that is written %20,",
                    &span,
                );
            }
            Event::Text(text) => self.write(&text),
            Event::Code(code) => self.write_in(&code, Font::Mono),
            Event::SoftBreak => {
                let space = if needs_space_after(self.flowing.text()) { " " } else { "" };
                self.flowing.push(space, self.font());
                self.typed.push("\n", self.font());
            }
            Event::HardBreak => self.write("\n"),
            Event::Rule => {
                self.end_paragraph();
                self.add(Content::Rule);
            }
            Event::InlineHtml(html) if html.starts_with("<!--") => {}
            Event::InlineHtml(html) if html.to_lowercase().replace([' ', '/'], "") == "<br>" => {
                self.write("\n")
            }
            Event::InlineHtml(_) | Event::Html(_) => self.as_typed("HTML", &span),
            Event::FootnoteReference(_) => self.as_typed("a footnote", &span),
            Event::TaskListMarker(is_done) => self.write(if is_done { "☑ " } else { "☐ " }),
            Event::InlineMath(_) | Event::DisplayMath(_) => self.as_typed("a formula", &span),
        }
    }

    fn open(&mut self, tag: Tag, span: Span) {
        match tag {
            Tag::Strong => self.strong += 1,
            Tag::Emphasis => self.emphasis += 1,
            Tag::Link { dest_url, .. } => {
                self.link = Some((dest_url.to_string(), self.flowing.text().len()))
            }
            Tag::Image { dest_url, .. } => {
                let caption = self.inner_text();
                if regex!(r"(?i)^https?://|\.(svg|gif|webp|bmp|tiff?|pdf)$").is_match(&dest_url) {
                    return self.as_typed("a picture that is not a PNG or JPEG file", &span);
                }
                match self.figures.at_address(&dest_url, &span) {
                    Ok(figure) => self.add_figure(figure, caption),
                    Err(errors) => {
                        self.parsed.errors.extend(errors);
                        self.write(&self.source.text()[span]);
                    }
                }
            }
            Tag::Strikethrough => {
                self.inner_text();
                self.as_typed("striking out", &span);
            }
            block => {
                self.end_paragraph();
                self.open_block(block, span);
            }
        }
    }

    fn open_block(&mut self, tag: Tag, span: Span) {
        match tag {
            Tag::Paragraph => {}
            Tag::Heading { level, .. } => self.heading = Some(level as usize),
            Tag::BlockQuote(_) => self.containers.push(None),
            Tag::List(first) => self.containers.push(first),
            Tag::Item => {
                let depth = self.containers.len();
                let marker = match self.containers.last_mut() {
                    Some(Some(next)) => format!("{}.", std::mem::replace(next, *next + 1)),
                    _ => if depth % 2 == 1 { "•" } else { "–" }.to_owned(),
                };
                self.markers.push((depth, marker));
            }
            Tag::CodeBlock(CodeBlockKind::Fenced(info))
                if info.split(' ').next() == Some("level") =>
            {
                let board = self.inner_text();
                match self.figures.fenced(board, &span) {
                    Ok(figure) => self.add_figure(figure, info["level".len()..].trim().to_owned()),
                    Err(errors) => self.parsed.errors.extend(errors),
                }
            }
            Tag::CodeBlock(_) => {
                let code = self.inner_text();
                self.add(Content::Verbatim(code));
            }
            other => {
                self.inner_text();
                let typed = self.source.text()[span.clone()].trim_end();
                let what = match other {
                    Tag::HtmlBlock
                        if typed.starts_with("<!--")
                            && typed.find("-->") == Some(typed.len() - 3) =>
                    {
                        return;
                    }
                    Tag::Table(_) => "a table",
                    Tag::FootnoteDefinition(_) => "a footnote",
                    _ => "HTML",
                };
                self.note(what, &span);
                self.add(Content::Verbatim(typed.to_owned()));
            }
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.strong -= 1,
            TagEnd::Emphasis => self.emphasis -= 1,
            // Paper cannot be clicked, so the address is printed too.
            TagEnd::Link => {
                let (address, start) = self.link.take().unwrap_or_default();
                let text = self.flowing.text().get(start..).unwrap_or_default();
                let bare =
                    |address| regex!(r"^(https?://|mailto:)?(www\.)?|/$").replace_all(address, "");
                let is_shown = bare(&address) == bare(text);
                if !is_shown && !address.is_empty() && !address.starts_with('#') {
                    self.write(&format!(" ({address})"));
                }
            }
            TagEnd::List(_) | TagEnd::BlockQuote(_) => {
                self.end_paragraph();
                self.containers.pop();
            }
            _ => {
                self.end_paragraph();
                self.heading = None;
                // An empty item still has its marker.
                if tag == TagEnd::Item && !self.markers.is_empty() {
                    self.add(Content::Verbatim(" ".to_owned()));
                }
            }
        }
    }

    /// Passes over all up to the end of what has just started, and returns its plain text.
    fn inner_text(&mut self) -> String {
        let (mut text, mut open) = (String::new(), 0);
        for (event, _) in self.events.by_ref() {
            match event {
                Event::End(_) if open == 0 => break,
                Event::End(_) => open -= 1,
                Event::Start(_) => open += 1,
                Event::Text(part) | Event::Code(part) | Event::InlineHtml(part) => text += &part,
                _ => text.push(' '),
            }
        }
        text
    }

    fn font(&self) -> Font {
        match (self.strong > 0 || self.heading.is_some(), self.emphasis > 0) {
            (false, false) => Font::Sans,
            (true, false) => Font::Bold,
            (false, true) => Font::Italic,
            (true, true) => Font::BoldItalic,
        }
    }

    fn write(&mut self, text: &str) {
        self.write_in(text, self.font());
    }

    fn write_in(&mut self, text: &str, font: Font) {
        self.flowing.push(text, font);
        self.typed.push(text, font);
    }

    fn at(&self, span: &Span, cause: impl Into<String>) -> InputError {
        Problem::new(span, cause).locate(self.source)
    }

    fn note(&mut self, what: &str, span: &Span) {
        self.note_count += 1;
        if self.note_count > MOST_NOTES {
            return;
        }
        let note = self.at(span, format!("{what} is not supported, so it is printed as typed"));
        self.parsed.notes.push(note.to_string());
    }

    fn as_typed(&mut self, what: &str, span: &Span) {
        self.note(what, span);
        self.write(&self.source.text()[span.clone()]);
    }

    fn end_paragraph(&mut self) {
        let (flowing, typed) = (take(&mut self.flowing), take(&mut self.typed));
        match self.heading {
            _ if flowing.text().trim().is_empty() => {}
            Some(level) => self.add(Content::Heading(level, flowing)),
            None => self.add(Content::Paragraph { flowing, typed }),
        }
    }

    fn add(&mut self, content: Content) {
        let (depth, markers) = (self.containers.len(), take(&mut self.markers));
        self.parsed.blocks.push(Block { content, depth, markers });
    }

    fn add_figure(&mut self, figure: Figure, caption: String) {
        self.end_paragraph();
        self.add(Content::Figure(figure, caption));
    }
}
