//! The [`Reader`] turns the events of `pulldown-cmark` into a flat list of blocks.
//!
//! The parser gives a start and an end event for each element, with its contents between them. Each
//! event comes with its *span*, the range of the source that it stands for. A *container* is a list
//! or a quotation, which holds other blocks.

use std::collections::HashSet;
use std::mem::take;

use lazy_regex::regex;
use pulldown_cmark::{Alignment, CodeBlockKind, Event, OffsetIter, Parser, Tag, TagEnd};

use super::inline::InlineText;
use crate::prose::blocks::{Block, Content, Figure, MOST_BLOCKS, Table, too_many_blocks};
use crate::prose::figures::{FigureLoader, link_in};
use crate::prose::level_block::{LevelBlock, level_caption};
use crate::scene::RichText;
use crate::source::{InputError, Problem, Source, Span};

/// Unsupported markup gets at most this many notes, so that a text full of HTML does not get one
/// for each tag. The rest is only counted.
const MOST_NOTES: usize = 20;
/// Reading stops once there are more errors than this.
const MOST_ERRORS: usize = 20;
/// No page is wide enough for a table with more columns than this.
const MOST_COLUMNS: usize = 12;
/// How deep lists and quotations may be nested.
const DEEPEST_NESTING: usize = 32;

/// The result of reading a text.
#[derive(Default)]
pub(in crate::prose) struct Parsed {
    pub blocks: Vec<Block>,
    /// The messages about what is printed as typed, and about levels whose reading was guessed.
    pub notes: Vec<String>,
    /// The errors of figures that could not be loaded, and of a limit that the text has passed.
    pub errors: Vec<InputError>,
}

enum Container {
    Quotation,
    BulletList,
    NumberedList { next_number: u64 },
}

/// A line such as `[name]: address`, which gives an address to the links that say `[name]`.
struct LinkDefinition {
    address: String,
    span: Span,
}

/// The state of reading one text.
pub(super) struct Reader<'a, 's> {
    source: &'a Source,
    events: OffsetIter<'a>,
    figures: FigureLoader<'a, 's>,
    parsed: Parsed,
    /// The paragraph or heading that is being read.
    inline: InlineText,
    /// The table that is being read, if any is.
    table: Option<Table>,
    /// The open containers, with the innermost last.
    containers: Vec<Container>,
    /// The depth and the bullet or number of each list item that has started but has no block yet.
    pending_markers: Vec<(usize, String)>,
    link_definitions: Vec<LinkDefinition>,
    /// The addresses of the links and images so far.
    used_addresses: HashSet<String>,
    /// How many things were printed as typed, with those that got no note.
    unsupported_count: usize,
}

impl<'a, 's> Reader<'a, 's> {
    /// `parser` must have been given the text of `source`.
    pub fn new(source: &'a Source, parser: Parser<'a>, figures: FigureLoader<'a, 's>) -> Self {
        let mut link_definitions = Vec::new();
        for (_, definition) in parser.reference_definitions().iter() {
            let address = definition.dest.to_string();
            link_definitions.push(LinkDefinition { address, span: definition.span.clone() });
        }
        link_definitions.sort_by_key(|definition| definition.span.start);

        Self {
            source,
            events: parser.into_offset_iter(),
            figures,
            parsed: Parsed::default(),
            inline: InlineText::default(),
            table: None,
            containers: Vec::new(),
            pending_markers: Vec::new(),
            link_definitions,
            used_addresses: HashSet::new(),
            unsupported_count: 0,
        }
    }

    /// Reads to the end of the text, or until it passes a limit or has too many errors.
    pub fn read_all(mut self) -> Parsed {
        while let Some((event, span)) = self.events.next() {
            self.read_event(event, &span);
            if let Err(error) = self.check_limits(&span) {
                self.parsed.errors.push(error);
                return self.parsed;
            }
            if self.parsed.errors.len() > MOST_ERRORS {
                return self.parsed;
            }
        }

        self.parsed.notes.append(&mut self.figures.notes);
        self.print_unused_link_definitions();
        if self.unsupported_count > MOST_NOTES {
            let more = self.unsupported_count - MOST_NOTES;
            let name = &self.source.name;
            self.parsed.notes.push(format!("{name}: {more} more things are printed as typed"));
        }
        self.parsed
    }

    fn check_limits(&self, span: &Span) -> Result<(), InputError> {
        if self.containers.len() > DEEPEST_NESTING {
            let cause = format!(
                "lists and quotations are nested more than {DEEPEST_NESTING} deep here, \
                 which is the limit"
            );
            return Err(Problem::new(span, cause).locate(self.source));
        }
        let open_rows = self.table.as_ref().map_or(0, |table| table.rows.len());
        if self.parsed.blocks.len() + open_rows > MOST_BLOCKS {
            return Err(too_many_blocks(self.source));
        }
        Ok(())
    }

    /// Prints each unused link definition at the end of the text. Markdown takes a line such as
    /// `[Web]: example.com` for one, but if no link uses it, the author meant it as text.
    fn print_unused_link_definitions(&mut self) {
        for definition in take(&mut self.link_definitions) {
            if !self.used_addresses.contains(&definition.address) {
                self.print_as_typed("an unused link definition", &definition.span);
                self.end_paragraph();
            }
        }
    }

    fn read_event(&mut self, event: Event, span: &Span) {
        match event {
            Event::Start(tag) => self.start_element(tag, span),
            Event::End(tag) => self.end_element(tag),
            // The parser gives `![` as a text of its own if it cannot read the image that it
            // starts.
            Event::Text(text) if &*text == "![" && self.source_text(span) == "![" => {
                let what = "a picture with a space in its name, unless that is written %20,";
                self.print_as_typed(what, span);
            }
            Event::Text(text) => self.inline.push(&text),
            Event::Code(code) => self.inline.push_code(&code),
            Event::SoftBreak => self.inline.push_soft_break(),
            Event::HardBreak => self.inline.push("\n"),
            Event::Rule => {
                self.end_paragraph();
                self.add_block(Content::Rule);
            }
            Event::InlineHtml(html) => self.read_inline_html(&html, span),
            Event::Html(_) => self.print_as_typed("HTML", span),
            Event::FootnoteReference(_) => self.print_as_typed("a footnote", span),
            Event::TaskListMarker(is_done) => {
                self.inline.push(if is_done { "☑ " } else { "☐ " })
            }
            Event::InlineMath(_) | Event::DisplayMath(_) => self.print_as_typed("a formula", span),
        }
    }

    /// A comment is left out, and `<br>` breaks the line. No other HTML is supported.
    fn read_inline_html(&mut self, html: &str, span: &Span) {
        if html.starts_with("<!--") {
            return;
        }
        if html.to_lowercase().replace([' ', '/'], "") == "<br>" {
            self.inline.push("\n");
        } else {
            self.print_as_typed("HTML", span);
        }
    }

    fn start_element(&mut self, tag: Tag, span: &Span) {
        match tag {
            Tag::Strong => self.inline.strong_depth += 1,
            Tag::Emphasis => self.inline.emphasis_depth += 1,
            Tag::Link { dest_url, .. } => {
                self.used_addresses.insert(dest_url.to_string());
                self.inline.start_link(&dest_url);
            }
            Tag::Image { dest_url, .. } => {
                self.used_addresses.insert(dest_url.to_string());
                self.read_image(&dest_url, span);
            }
            Tag::TableHead | Tag::TableRow => self.table_rows().push(Vec::new()),
            Tag::TableCell => {}
            Tag::Strikethrough => {
                self.consume_element();
                self.print_as_typed("striking out", span);
            }
            block => {
                self.end_paragraph();
                self.start_block(block, span);
            }
        }
    }

    fn start_block(&mut self, tag: Tag, span: &Span) {
        match tag {
            Tag::Paragraph => {}
            Tag::Heading { level, .. } => self.inline.heading_level = Some(level as usize),
            Tag::BlockQuote(_) => self.containers.push(Container::Quotation),
            Tag::List(None) => self.containers.push(Container::BulletList),
            Tag::List(Some(next_number)) => {
                self.containers.push(Container::NumberedList { next_number });
            }
            Tag::Item => self.start_list_item(),
            Tag::CodeBlock(kind) => self.read_code_block(&kind, span),
            Tag::Table(columns) if columns.len() <= MOST_COLUMNS => self.start_table(&columns),
            Tag::Table(_) => {
                self.print_block_as_typed(
                    &format!("a table of more than {MOST_COLUMNS} columns"),
                    span,
                );
            }
            Tag::FootnoteDefinition(_) => self.print_block_as_typed("a footnote", span),
            Tag::HtmlBlock if is_html_comment(self.source_text(span).trim_end()) => {
                self.consume_element();
            }
            _ => self.print_block_as_typed("HTML", span),
        }
    }

    fn end_element(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.inline.strong_depth -= 1,
            TagEnd::Emphasis => self.inline.emphasis_depth -= 1,
            TagEnd::Link => self.inline.end_link(),
            TagEnd::TableCell => {
                let cell = self.inline.take_cell();
                self.table_rows().last_mut().expect("a cell lies in a row").push(cell);
            }
            TagEnd::Table => {
                let table = self.table.take().expect("a table that ends has started");
                self.add_block(Content::Table(table));
            }
            TagEnd::List(_) | TagEnd::BlockQuote(_) => {
                self.end_paragraph();
                self.containers.pop();
            }
            _ => {
                self.end_paragraph();
                self.inline.heading_level = None;
                // An empty list item gets a blank line, to carry its bullet or number.
                if tag == TagEnd::Item && !self.pending_markers.is_empty() {
                    self.add_block(Content::Verbatim(" ".to_owned()));
                }
            }
        }
    }

    fn start_table(&mut self, columns: &[Alignment]) {
        let share_on_left = |alignment: &Alignment| match alignment {
            Alignment::None | Alignment::Left => 0.0,
            Alignment::Center => 0.5,
            Alignment::Right => 1.0,
        };
        let alignments = columns.iter().map(share_on_left).collect();
        self.table = Some(Table { alignments, rows: Vec::new() });
    }

    fn table_rows(&mut self) -> &mut Vec<Vec<RichText>> {
        &mut self.table.as_mut().expect("rows and cells lie in a table").rows
    }

    /// Chooses the item's number or bullet. Bullets alternate with the depth.
    fn start_list_item(&mut self) {
        let depth = self.containers.len();
        let marker = match self.containers.last_mut() {
            Some(Container::NumberedList { next_number }) => {
                let number = *next_number;
                *next_number += 1;
                format!("{number}.")
            }
            _ => String::from(if depth % 2 == 1 { "•" } else { "–" }),
        };
        self.pending_markers.push((depth, marker));
    }

    /// Reads `![Caption](address)`, which shows a picture or a level.
    fn read_image(&mut self, address: &str, span: &Span) {
        let caption = self.consume_element();
        if self.table.is_some() {
            self.print_as_typed("a picture in a table", span);
            return;
        }
        let unsupported = regex!(r"(?i)^https?://|\.(svg|gif|webp|bmp|tiff?|pdf)$");
        if unsupported.is_match(address) && link_in(address).is_none() {
            self.print_as_typed("a picture that is not a PNG or JPEG file", span);
            return;
        }

        match self.figures.load_address(address, span) {
            Ok(figure) => self.add_figure(figure, caption),
            Err(errors) => {
                self.parsed.errors.extend(errors);
                // A caller that takes errors as warnings still prints the text.
                self.inline.push(self.source_text(span));
            }
        }
    }

    /// Reads a block of code, or a level if the block's language is `level`.
    fn read_code_block(&mut self, kind: &CodeBlockKind, span: &Span) {
        let text = self.consume_element();
        let Some(caption) = level_caption(kind) else {
            self.add_block(Content::Verbatim(text));
            return;
        };
        let caption = caption.to_owned();
        let block = LevelBlock { source: self.source, span: span.clone(), caption, text };
        match self.figures.load_block(&block) {
            Ok((figure, caption)) => self.add_figure(figure, caption),
            Err(errors) => self.parsed.errors.extend(errors),
        }
    }

    /// Consumes all events up to and with the end of the element that has just started, and returns
    /// the element's text without its markup.
    fn consume_element(&mut self) -> String {
        let mut text = String::new();
        let mut nesting = 0;
        for (event, _) in self.events.by_ref() {
            match event {
                Event::End(_) if nesting == 0 => break,
                Event::End(_) => nesting -= 1,
                Event::Start(_) => nesting += 1,
                Event::Text(part) | Event::Code(part) | Event::InlineHtml(part) => text += &part,
                _ => text.push(' '),
            }
        }
        text
    }

    fn source_text(&self, span: &Span) -> &'a str {
        &self.source.text()[span.clone()]
    }

    /// Appends unsupported markup to the paragraph as it was typed. The note calls it `what`.
    fn print_as_typed(&mut self, what: &str, span: &Span) {
        self.note_unsupported(what, span);
        self.inline.push(self.source_text(span));
    }

    /// Adds the unsupported block that has just started as it was typed. The note calls it `what`.
    fn print_block_as_typed(&mut self, what: &str, span: &Span) {
        self.consume_element();
        self.note_unsupported(what, span);
        self.add_block(Content::Verbatim(self.source_text(span).trim_end().to_owned()));
    }

    fn note_unsupported(&mut self, what: &str, span: &Span) {
        self.unsupported_count += 1;
        if self.unsupported_count <= MOST_NOTES {
            let cause = format!("{what} is not supported, so it is printed as typed");
            self.parsed.notes.push(Problem::new(span, cause).locate(self.source).to_string());
        }
    }

    /// Makes a block of the paragraph or heading so far, unless it is blank.
    fn end_paragraph(&mut self) {
        if let Some(content) = self.inline.take_content() {
            self.add_block(content);
        }
    }

    /// Adds a figure as a block of its own, which splits any paragraph that it stands in.
    fn add_figure(&mut self, figure: Figure, caption: String) {
        self.end_paragraph();
        self.add_block(Content::Figure(figure, caption));
    }

    fn add_block(&mut self, content: Content) {
        let markers = take(&mut self.pending_markers);
        self.parsed.blocks.push(Block { content, depth: self.containers.len(), markers });
    }
}

/// Whether some HTML is one comment and nothing else.
fn is_html_comment(html: &str) -> bool {
    html.starts_with("<!--") && html.find("-->") == Some(html.len() - "-->".len())
}
