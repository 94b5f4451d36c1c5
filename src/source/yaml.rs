//! YAML to a tree whose every value has a place.
//!
//! `serde_yaml` has no places, lets a repeated key win in silence and expands aliases without
//! bound, so users' files come through here. Every scalar stays text: `id: 007` and `title: no`
//! mean what they say.

use std::collections::HashMap;
use std::rc::Rc;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, ScanError, StrInput};

use super::lines::LARGEST_YAML;
use super::problem::Problem;
use super::span::{Source, Span};
use super::spanned::SpannedString;

const DEEPEST_NESTING: usize = 32;

/// A value takes far more memory than its text. No pack that we write within the limit on size has
/// so many in all, or so many in one list.
const MOST_VALUES: usize = 6_000_000;
const MOST_ITEMS: usize = 1_000_000;

fn too_many(span: &Span, limit: usize, place: &str) -> Problem {
    let cause = format!("there are more than {limit} values {place}, which is the limit");
    Problem::new(span, cause).help("split the file")
}

#[derive(Debug, Clone)]
pub(crate) struct Node {
    pub span: Span,
    pub value: Value,
}

#[derive(Debug, Clone)]
pub(crate) enum Value {
    Empty,
    Text(Rc<SpannedString>),
    List(Rc<[Node]>),
    /// In the file's order. A key may be repeated; [`Fields`](super::Fields) reports that.
    Map(Rc<[(SpannedString, Node)]>),
}

impl From<SpannedString> for Node {
    fn from(spanned: SpannedString) -> Self {
        Self { span: spanned.span().clone(), value: Value::Text(Rc::new(spanned)) }
    }
}

impl Node {
    /// A list for a format that is not YAML, which lies where its items do, or else at `span`.
    pub fn list_of(items: Vec<Node>, span: &Span) -> Self {
        let ends = items.first().zip(items.last());
        let span = ends.map_or(span.clone(), |(a, z)| a.span.start..z.span.end.max(a.span.end));
        Self { span, value: Value::List(items.into()) }
    }
}

/// The documents of a YAML file, without the empty ones.
pub(crate) fn parse_yaml(source: &Source) -> Result<Vec<Node>, Problem> {
    // The parser holds all that stands in brackets before it gives any of it.
    if let Some((at, _)) = source.text().match_indices([',', '[', '{']).nth(2 * MOST_ITEMS) {
        return Err(too_many(&(at..at), 2 * MOST_ITEMS, "between commas and brackets"));
    }
    let (parser, anchors, cursor) =
        (Parser::new_from_str(source.text()), HashMap::new(), (0, 0, 0));
    let mut builder = Builder { source, parser, anchors, expanded: 0, values: 0, cursor };
    let mut documents = Vec::new();
    loop {
        match builder.next_event()? {
            (Event::StreamEnd, _) => return Ok(documents),
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (event, span) => {
                let document = builder.node(event, span, 0)?;
                documents.extend(Some(document).filter(|node| !matches!(node.value, Value::Empty)));
            }
        }
    }
}

/// A word processor curls the quotes around a value, and YAML then takes them for its text.
fn in_curly_quotes(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(['“', '‘', '„'])?.strip_suffix(['”', '’', '“'])?;
    (!inside.contains(['“', '”', '‘'])).then_some(inside)
}

struct Builder<'a> {
    source: &'a Source,
    parser: Parser<'a, StrInput<'a>>,
    /// Each anchored node with its size once expanded.
    anchors: HashMap<usize, (Node, usize)>,
    /// The size of all nodes so far, as if aliases were written out.
    expanded: usize,
    values: usize,

    /// The last line, column and byte looked up, since a long line is asked about many times.
    cursor: (usize, usize, usize),
}

impl<'a> Builder<'a> {
    fn next_event(&mut self) -> Result<(Event<'a>, Span), Problem> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => {
                let start = self.offset(span.start);
                Ok((event, start..self.offset(span.end).max(start)))
            }
            Some(Err(error)) => Err(self.explain(&error)),
            None => Ok((Event::StreamEnd, 0..0)),
        }
    }

    fn offset(&mut self, marker: Marker) -> usize {
        let line = marker.line().clamp(1, self.source.line_starts.len()) - 1;
        let span = self.source.line_span(line);
        let (column, from) = match self.cursor {
            (last, column, from) if last == line && column <= marker.col() => (column, from),
            _ => (0, span.start),
        };
        let mut rest = self.source.text[from..span.end].char_indices();
        let offset = rest.nth(marker.col() - column).map_or(span.end, |(at, _)| from + at);
        self.cursor = (line, marker.col(), offset);
        offset
    }

    fn explain(&mut self, error: &ScanError) -> Problem {
        let at = self.offset(*error.marker());
        let line = &self.source.text[self.source.line_span(self.source.line_of(at))];
        let has_tab = line.trim_start_matches(' ').starts_with('\t');
        let help = if has_tab || error.info().ends_with(" tab") {
            "indent with spaces, not tabs"
        } else if self.source.text[at..].starts_with('@') {
            "put a text that starts with @ in quotes"
        } else if error.info().contains("quoted scalar") {
            "look for a quote that is not closed"
        } else if self.source.text[..at]
            .lines()
            .rev()
            .take(2)
            .any(|line| lazy_regex::regex!(r"^[a-z-]+:\S").is_match(line))
        {
            "the colon after a key needs a space after it"
        } else if line.contains(": {") && !line.trim_end().ends_with('}') {
            "put a text that starts with a brace in quotes"
        } else if line.matches(": ").count() > 1 {
            "put a text that holds a colon in quotes"
        } else {
            "lines that belong together need the same indentation, and a board follows `board: |`"
        };
        Problem::new(&(at..at), format!("this is not valid YAML: {}", error.info())).help(help)
    }

    fn node(&mut self, event: Event<'a>, span: Span, depth: usize) -> Result<Node, Problem> {
        if depth > DEEPEST_NESTING {
            return Err(Problem::new(
                &span,
                "values are nested more than 32 deep, which is the limit",
            ));
        }
        let before = self.expanded;
        (self.expanded, self.values) = (before + 1, self.values + 1);
        if self.values > MOST_VALUES {
            return Err(too_many(&span, MOST_VALUES, "in the file"));
        }
        let (value, anchor) = match event {
            Event::Scalar(text, style, anchor, _) => {
                self.expanded += text.len();
                if style == ScalarStyle::Plain && matches!(&*text, "" | "~" | "null") {
                    (Value::Empty, anchor)
                } else {
                    let text = match in_curly_quotes(&text) {
                        Some(inside) if style == ScalarStyle::Plain => inside.to_owned(),
                        _ => text.into_owned(),
                    };
                    let spanned = SpannedString::parsed(text, self.source.text(), span.clone());
                    (Value::Text(Rc::new(spanned)), anchor)
                }
            }
            Event::SequenceStart(anchor, _) => (Value::List(self.children(depth)?.into()), anchor),
            Event::MappingStart(anchor, _) => (self.map(depth)?, anchor),
            Event::Alias(anchor) => {
                let inside = || Problem::new(&span, "this alias is inside the value that it names");
                let (node, size) = self.anchors.get(&anchor).ok_or_else(inside)?;
                self.expanded += size;
                (node.value.clone(), 0)
            }
            _ => return Err(Problem::new(&span, "this is not valid YAML: a value is missing")),
        };
        if self.expanded > LARGEST_YAML {
            let cause = "with its aliases written out the file passes 32 MiB, the limit for YAML";
            return Err(Problem::new(&span, cause).help("use fewer aliases, or split the file"));
        }
        let node = Node { span, value };
        if anchor != 0 {
            self.anchors.insert(anchor, (node.clone(), self.expanded - before));
        }
        Ok(node)
    }

    fn children(&mut self, depth: usize) -> Result<Vec<Node>, Problem> {
        let mut children = Vec::new();
        loop {
            match self.next_event()? {
                (Event::SequenceEnd | Event::MappingEnd, _) => return Ok(children),
                (_, at) if children.len() == MOST_ITEMS => {
                    Err(too_many(&at, MOST_ITEMS, "in a list"))?
                }
                (event, span) => children.push(self.node(event, span, depth + 1)?),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Value, Problem> {
        let mut children = self.children(depth)?.into_iter();
        let mut entries = Vec::new();
        while let (Some(key), Some(mut value)) = (children.next(), children.next()) {
            let Value::Text(name) = key.value else {
                return Err(Problem::new(&key.span, "a key must be plain text"));
            };
            if matches!(value.value, Value::Empty) {
                // Nothing was typed, so the key is the place to point at.
                value.span = key.span;
            }
            entries.push((Rc::unwrap_or_clone(name), value));
        }
        Ok(Value::Map(entries.into()))
    }
}
