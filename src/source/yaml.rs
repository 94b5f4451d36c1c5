//! Parses YAML into a tree in which every value has a place.
//!
//! `serde_yaml` has no places, lets a repeated key win in silence and expands aliases without
//! bound, so users' files come through here. The tree is built by recursive descent over the events
//! of `saphyr-parser`. Every scalar stays text, so `id: 007` and `title: no` mean what they say.

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use lazy_regex::regex;
use saphyr_parser::{Event, Marker, Parser, ScalarStyle, ScanError, StrInput};

use super::lines::LARGEST_YAML;
use super::problem::Problem;
use super::span::{Source, Span};
use super::spanned::SpannedString;

const DEEPEST_NESTING: usize = 32;

/// The most values in one file. A value takes far more memory than its text, so the limit on a
/// file's size is not enough. No pack that we write within that limit has so many.
const MOST_VALUES: usize = 6_000_000;

/// The most items in one list, or keys and values in one map.
const MOST_ITEMS: usize = 1_000_000;

/// The most commas and opening brackets in one file.
const MOST_FLOW_MARKS: usize = 2 * MOST_ITEMS;

/// The id that the parser gives a value which has no anchor (`&name`).
const NO_ANCHOR: usize = 0;

/// A YAML value with its place. Clones share their content, so they are cheap.
#[derive(Debug, Clone)]
pub(crate) struct Node {
    pub span: Span,
    pub value: Value,
}

#[derive(Debug, Clone)]
pub(crate) enum Value {
    /// Nothing at all, `~` or `null`.
    Empty,
    Text(Rc<SpannedString>),
    List(Rc<[Node]>),
    /// Keys and values in the file's order. A key may be repeated, which [`Node::fields`] reports.
    Map(Rc<[(SpannedString, Node)]>),
}

impl From<SpannedString> for Node {
    fn from(string: SpannedString) -> Self {
        Self { span: string.span().clone(), value: Value::Text(Rc::new(string)) }
    }
}

impl Node {
    /// Makes a list for a format that is not YAML. It lies where its items do, or at `span` if it
    /// has none.
    pub fn list_of(items: Vec<Node>, span: &Span) -> Self {
        let span = match (items.first(), items.last()) {
            (Some(first), Some(last)) => first.span.start..last.span.end.max(first.span.end),
            _ => span.clone(),
        };
        Self { span, value: Value::List(items.into()) }
    }
}

/// Parses the documents of a YAML file, and leaves out the empty ones.
pub(crate) fn parse_yaml(source: &Source) -> Result<Vec<Node>, Problem> {
    // The parser buffers all that stands in brackets before it gives the first event of it, so
    // the limits below would come too late for a huge `[...]`.
    if let Some((offset, _)) = source.text().match_indices([',', '[', '{']).nth(MOST_FLOW_MARKS) {
        return Err(too_many(&(offset..offset), MOST_FLOW_MARKS, "between commas and brackets"));
    }

    let mut builder = TreeBuilder::new(source);
    let mut documents = Vec::new();
    loop {
        let (event, span) = builder.next_event()?;
        match event {
            Event::StreamEnd => return Ok(documents),
            Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd => {}
            event => {
                let document = builder.node(event, span, 0)?;
                if !matches!(document.value, Value::Empty) {
                    documents.push(document);
                }
            }
        }
    }
}

/// Builds nodes from the parser's events, within the limits.
struct TreeBuilder<'a> {
    source: &'a Source,
    parser: Parser<'a, StrInput<'a>>,
    /// The values that have an anchor, by the parser's id for it.
    anchored: HashMap<usize, Anchored>,
    /// The size of all values so far, as if aliases were written out. Each value counts as one
    /// byte more than its text. A limit on this stops a "billion laughs" file.
    expanded_size: usize,
    value_count: usize,
    /// The position that was looked up last.
    cursor: Cursor,
}

/// A value that an alias (`*name`) may repeat.
struct Anchored {
    value: Value,
    /// What each alias adds to [`TreeBuilder::expanded_size`].
    expanded_size: usize,
}

/// One position in the source, both as the parser counts it and as a byte offset.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The index of the line, from 0.
    line: usize,
    /// How many characters of the line come before the position.
    column: usize,
    offset: usize,
}

impl<'a> TreeBuilder<'a> {
    fn new(source: &'a Source) -> Self {
        Self {
            source,
            parser: Parser::new_from_str(source.text()),
            anchored: HashMap::new(),
            expanded_size: 0,
            value_count: 0,
            cursor: Cursor::default(),
        }
    }

    fn next_event(&mut self) -> Result<(Event<'a>, Span), Problem> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => {
                let start = self.offset(span.start);
                let end = self.offset(span.end).max(start);
                Ok((event, start..end))
            }
            Some(Err(error)) => {
                let offset = self.offset(*error.marker());
                Err(syntax_problem(self.source, offset, &error))
            }
            None => Ok((Event::StreamEnd, 0..0)),
        }
    }

    /// Converts the parser's line and column to a byte offset.
    fn offset(&mut self, marker: Marker) -> usize {
        let line = marker.line().clamp(1, self.source.line_starts.len()) - 1;
        let column = marker.col();
        let line_span = self.source.line_span(line);

        // To count from the start of the line each time would take quadratic time on a long line.
        let from = if self.cursor.line == line && self.cursor.column <= column {
            self.cursor
        } else {
            Cursor { line, column: 0, offset: line_span.start }
        };
        let rest = &self.source.text[from.offset..line_span.end];
        let offset = match rest.char_indices().nth(column - from.column) {
            Some((distance, _)) => from.offset + distance,
            None => line_span.end,
        };

        self.cursor = Cursor { line, column, offset };
        offset
    }

    /// Builds the node that begins with `event`, and that lies inside `depth` lists and maps.
    fn node(&mut self, event: Event<'a>, span: Span, depth: usize) -> Result<Node, Problem> {
        if depth > DEEPEST_NESTING {
            let cause = "values are nested more than 32 deep, which is the limit";
            return Err(Problem::new(&span, cause));
        }
        let size_before = self.expanded_size;
        self.expanded_size += 1;
        self.value_count += 1;
        if self.value_count > MOST_VALUES {
            return Err(too_many(&span, MOST_VALUES, "in the file"));
        }

        let (value, anchor) = match event {
            Event::Scalar(text, style, anchor, _) => (self.scalar(text, style, &span), anchor),
            Event::SequenceStart(anchor, _) => (Value::List(self.children(depth)?.into()), anchor),
            Event::MappingStart(anchor, _) => (self.map(depth)?, anchor),
            Event::Alias(anchor) => (self.alias(anchor, &span)?, NO_ANCHOR),
            _ => return Err(Problem::new(&span, "this is not valid YAML: a value is missing")),
        };
        if self.expanded_size > LARGEST_YAML {
            let cause = "with its aliases written out the file passes 32 MiB, the limit for YAML";
            return Err(Problem::new(&span, cause).help("use fewer aliases, or split the file"));
        }

        if anchor != NO_ANCHOR {
            let expanded_size = self.expanded_size - size_before;
            self.anchored.insert(anchor, Anchored { value: value.clone(), expanded_size });
        }
        Ok(Node { span, value })
    }

    fn scalar(&mut self, text: Cow<'_, str>, style: ScalarStyle, span: &Span) -> Value {
        self.expanded_size += text.len();

        let is_unquoted = style == ScalarStyle::Plain;
        if is_unquoted && matches!(&*text, "" | "~" | "null") {
            return Value::Empty;
        }
        let text = match inside_curly_quotes(&text) {
            Some(inside) if is_unquoted => inside.to_owned(),
            _ => text.into_owned(),
        };
        Value::Text(Rc::new(SpannedString::parsed(text, self.source.text(), span.clone())))
    }

    fn alias(&mut self, anchor: usize, span: &Span) -> Result<Value, Problem> {
        // An anchored value is stored only once it is complete.
        let Some(anchored) = self.anchored.get(&anchor) else {
            return Err(Problem::new(span, "this alias is inside the value that it names"));
        };
        self.expanded_size += anchored.expanded_size;
        Ok(anchored.value.clone())
    }

    /// Builds the nodes up to the end of a list or a map. In a map, keys and values alternate.
    fn children(&mut self, depth: usize) -> Result<Vec<Node>, Problem> {
        let mut children = Vec::new();
        loop {
            let (event, span) = self.next_event()?;
            if matches!(event, Event::SequenceEnd | Event::MappingEnd) {
                return Ok(children);
            }
            if children.len() == MOST_ITEMS {
                return Err(too_many(&span, MOST_ITEMS, "in a list"));
            }
            children.push(self.node(event, span, depth + 1)?);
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

/// The text between the curly quotes that enclose a value. A word processor curls the quotes that
/// were typed, and YAML then takes them for a part of the text.
fn inside_curly_quotes(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(['“', '‘', '„'])?.strip_suffix(['”', '’', '“'])?;
    (!inside.contains(['“', '”', '‘'])).then_some(inside)
}

/// Words a syntax error that the parser has found at this offset.
fn syntax_problem(source: &Source, offset: usize, error: &ScanError) -> Problem {
    if let Some(mark) = comment_in_brackets(source, offset) {
        let cause = "this `#` starts a comment, which hides the closing bracket";
        return Problem::new(&(mark..mark), cause).help("put a value that holds a `#` in quotes");
    }
    let cause = format!("this is not valid YAML: {}", error.info());
    Problem::new(&(offset..offset), cause).help(syntax_help(source, offset, error))
}

/// Finds the `#` of a value such as `{colour: #B9261E}`. The parser notices the open bracket only
/// at the next value, so this looks above the offset, past any blank lines and comments.
fn comment_in_brackets(source: &Source, offset: usize) -> Option<usize> {
    let mut above = (0..source.line_of(offset)).rev().map(|index| source.line_span(index));
    let line = above.find(|line| regex!(r"^\s*[^\s#]").is_match(&source.text[line.clone()]))?;
    let hidden_bracket = regex!(r#"^[^#"']*[{\[][^}\]#"']*\s(#).*[}\]]"#);
    let mark = hidden_bracket.captures(&source.text[line.clone()])?.get(1)?;
    Some(line.start + mark.start())
}

/// The likeliest fix for a syntax error at this offset, judged by the text around it.
fn syntax_help(source: &Source, offset: usize, error: &ScanError) -> &'static str {
    let (before, after) = source.text.split_at(offset);
    let line = &source.text[source.line_span(source.line_of(offset))];
    let is_indented_by_tab = line.trim_start_matches(' ').starts_with('\t');
    let lacks_space_after_key = |line: &str| regex!(r"^[a-z-]+:\S").is_match(line);

    if is_indented_by_tab || error.info().ends_with(" tab") {
        "indent with spaces, not tabs"
    } else if after.starts_with('@') {
        "put a text that starts with @ in quotes"
    } else if after.starts_with(['*', '`']) {
        "put a text that starts with * or ` in quotes"
    } else if error.info().contains("quoted scalar") {
        "look for a quote that is not closed"
    } else if before.lines().rev().take(2).any(lacks_space_after_key) {
        "the colon after a key needs a space after it"
    } else if line.contains(": {") && !line.trim_end().ends_with('}') {
        "put a text that starts with a brace in quotes"
    } else if line.matches(": ").count() > 1 {
        "put a text that holds a colon in quotes"
    } else {
        "lines that belong together need the same indentation, and a board follows `board: |`"
    }
}

fn too_many(span: &Span, limit: usize, place: &str) -> Problem {
    let cause = format!("there are more than {limit} values {place}, which is the limit");
    Problem::new(span, cause).help("split the file")
}
