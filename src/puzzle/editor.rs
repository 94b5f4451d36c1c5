//! How a kind's levels are put together part by part.
//!
//! An editor only turns parts into the keys of a level file. The kind's reader judges them, so what
//! can be built is exactly what can be read.

use std::collections::BTreeMap;

use super::geometry::{Cell, Extent};
use crate::message::Phrase;
use crate::source::{Node, SpannedString};

/// One thing on a board, for a [`LevelBuilder`](crate::LevelBuilder).
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// One of its kind's [`roles`](crate::Kind::roles), such as `car` or `wall`.
    pub role: String,
    /// Where this is empty and the role has labels, the builder chooses one.
    pub label: String,
    /// The cells that it covers.
    pub cells: Vec<Cell>,
    /// The edges of an edge-matching piece or rim. Where blocks may end in several ways, the number
    /// of the way that a goal belongs to, which is empty for the first. For a block, the keys that
    /// list it: `by-shape`, `linked`, or both with a space between.
    pub detail: String,
}

/// A level as its parts.
#[derive(Debug, Clone)]
pub(crate) struct Setup {
    pub extent: Extent,
    pub parts: Vec<Part>,
    pub settings: BTreeMap<&'static str, String>,
}

/// The keys of a level, as a reader takes them.
pub(crate) type KeyNodes = Vec<(&'static str, Node)>;

#[derive(Debug)]
pub(crate) struct Editor {
    pub roles: &'static [&'static str],
    /// The keys that are no parts, such as `exit`.
    pub settings: &'static [&'static str],
    pub usual_size: Extent,
    /// Whether a part means the same on a board of another size. A tile does not.
    pub keeps_parts: bool,
    /// The least that makes a valid level.
    pub blank: fn(Extent) -> Vec<Part>,
    /// Adds a part whose cells are sorted and on the board, and removes what it replaces.
    pub place: fn(&mut Setup, Part) -> Result<(), Phrase>,
    pub keys: fn(&Setup) -> KeyNodes,
}

impl Part {
    /// A part without a label.
    pub fn new(role: &str, cells: impl IntoIterator<Item = Cell>) -> Self {
        let (label, detail) = Default::default();
        Self { role: role.to_owned(), label, cells: cells.into_iter().collect(), detail }
    }

    /// The same with a label.
    #[must_use]
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// The same with a [`detail`](Self::detail).
    #[must_use]
    pub fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

impl Setup {
    pub fn new(extent: Extent, parts: impl IntoIterator<Item = Part>) -> Self {
        Self { extent, parts: parts.into_iter().collect(), settings: BTreeMap::new() }
    }

    pub fn with(mut self, key: &'static str, value: Option<impl Into<String>>) -> Self {
        self.settings.extend(value.map(|value| (key, value.into())));
        self
    }

    pub fn of_role<'a>(&'a self, role: &'a str) -> impl Iterator<Item = &'a Part> {
        self.parts.iter().filter(move |part| part.role == role)
    }

    /// Adds a part among the others that `is_rival` picks, unless it would overlap one. It takes
    /// the place of the one that has its label.
    pub fn add_among(
        &mut self,
        part: Part,
        is_rival: impl Fn(&Part) -> bool,
    ) -> Result<(), Phrase> {
        self.parts
            .retain(|other| !is_rival(other) || part.label.is_empty() || other.label != part.label);
        let mut taken =
            self.parts.iter().filter(|other| is_rival(other)).flat_map(|other| &other.cells);
        if let Some(cell) = taken.find(|cell| part.cells.contains(cell)) {
            return Err(Phrase::new("builder.taken").with("cell", cell.phrase()));
        }
        self.parts.push(part);
        Ok(())
    }

    /// The first of these letters that no part has as its label, or else `a1`, `a2` and so on.
    pub fn free_label(&self, letters: &str) -> String {
        let mut labels =
            letters.chars().map(String::from).chain((1_usize..).map(|number| format!("a{number}")));
        let is_free =
            |label: &String| self.parts.iter().all(|part| !part.label.eq_ignore_ascii_case(label));
        labels.find(is_free).unwrap_or_default()
    }

    /// A board with a mark on the cells of each part that `mark` gives one, and `.` on the others.
    pub fn grid<'a>(&'a self, mark: impl Fn(&'a Part) -> Option<&'a str>) -> Node {
        let mut rows = self.extent.table(|_| ".");
        for (part, mark) in self.parts.iter().filter_map(|part| Some((part, mark(part)?))) {
            part.cells.iter().for_each(|cell| rows[cell.row as usize][cell.column as usize] = mark);
        }
        list_node(rows.into_iter().map(|row| list_node(row.into_iter().map(text_node))))
    }

    /// The settings as they are.
    pub fn setting_nodes(&self) -> impl Iterator<Item = (&'static str, Node)> {
        self.settings.iter().map(|(key, value)| (*key, text_node(value)))
    }

    pub fn size_node(&self) -> Node {
        text_node(format!("{} {}", self.extent.columns, self.extent.rows))
    }
}

pub(crate) fn text_node(text: impl Into<String>) -> Node {
    SpannedString::standing_for(text, 0..0).into()
}

pub(crate) fn list_node(items: impl IntoIterator<Item = Node>) -> Node {
    Node::list_of(items.into_iter().collect(), &(0..0))
}
