//! A level as a list of parts, such as cars and walls, which is the form in which it is edited.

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
    /// The part's name. If this is empty and the role has labels, the builder chooses one.
    pub label: String,
    /// The cells that it covers.
    pub cells: Vec<Cell>,
    /// Whatever else the kind needs to know about the part:
    ///
    /// - For an edge-matching piece or rim, its edges, with spaces between them.
    /// - For a block, the keys that list it: `by-shape`, `linked`, or both with a space between.
    ///   A block whose cells lie apart gets `linked` by itself.
    /// - For a block's goal, the number of the alternative that it belongs to, if the blocks may
    ///   end in several ways. It is empty for the first alternative.
    pub detail: String,
}

/// A level as its parts. It need not be valid.
#[derive(Debug, Clone)]
pub(crate) struct Setup {
    pub extent: Extent,
    pub parts: Vec<Part>,
    /// The values of the keys that are not made of parts, such as `exit`.
    pub settings: BTreeMap<&'static str, String>,
}

impl Part {
    /// A part without a label.
    pub fn new(role: &str, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            role: role.to_owned(),
            label: String::new(),
            cells: cells.into_iter().collect(),
            detail: String::new(),
        }
    }

    /// This part with another label.
    #[must_use]
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// This part with another [`detail`](Self::detail).
    #[must_use]
    pub fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// Its cells as offsets from the first, which are equal for parts of one shape.
    pub(crate) fn shape(&self) -> Vec<Cell> {
        self.cells.iter().map(|cell| *cell - self.cells[0]).collect()
    }
}

impl Setup {
    pub fn new(extent: Extent, parts: impl IntoIterator<Item = Part>) -> Self {
        Self { extent, parts: parts.into_iter().collect(), settings: BTreeMap::new() }
    }

    /// Adds a setting, if it has a value.
    pub fn with(mut self, key: &'static str, value: Option<impl Into<String>>) -> Self {
        if let Some(value) = value {
            self.settings.insert(key, value.into());
        }
        self
    }

    pub fn of_role<'a>(&'a self, role: &'a str) -> impl Iterator<Item = &'a Part> {
        self.parts.iter().filter(move |part| part.role == role)
    }

    /// Adds a part, unless it would overlap a rival, which is a part that cannot share a cell with
    /// it. A rival that has the same label is removed first, so that a labelled part can be moved.
    pub fn add_among(
        &mut self,
        part: Part,
        is_rival: impl Fn(&Part) -> bool,
    ) -> Result<(), Phrase> {
        if !part.label.is_empty() {
            self.parts.retain(|other| !(is_rival(other) && other.label == part.label));
        }
        for rival in self.parts.iter().filter(|other| is_rival(other)) {
            if let Some(cell) = rival.cells.iter().find(|cell| part.cells.contains(cell)) {
                return Err(Phrase::new("builder.taken").with("cell", cell.phrase()));
            }
        }
        self.parts.push(part);
        Ok(())
    }

    /// The first of these letters that no part has as its label, or else `a1`, `a2` and so on.
    pub fn free_label(&self, letters: &str) -> String {
        let is_free =
            |label: &String| self.parts.iter().all(|part| !part.label.eq_ignore_ascii_case(label));
        let numbered = (1_usize..).map(|number| format!("a{number}"));
        letters.chars().map(String::from).chain(numbered).find(is_free).unwrap_or_default()
    }

    /// The board as a list of rows. The cells of a part hold the text that `mark_of` gives for it,
    /// if it gives any, and all other cells hold `.`.
    pub fn grid<'a>(&'a self, mark_of: impl Fn(&'a Part) -> Option<&'a str>) -> Node {
        let mut rows = self.extent.table(|_| ".");
        for part in &self.parts {
            let Some(mark) = mark_of(part) else { continue };
            for cell in &part.cells {
                rows[cell.row as usize][cell.column as usize] = mark;
            }
        }
        list_node(rows.into_iter().map(|row| list_node(row.into_iter().map(text_node))))
    }

    /// Each setting as a key with its value.
    pub fn setting_nodes(&self) -> impl Iterator<Item = (&'static str, Node)> {
        self.settings.iter().map(|(key, value)| (*key, text_node(value)))
    }

    /// The value of the key `size`.
    pub fn size_node(&self) -> Node {
        text_node(format!("{} {}", self.extent.columns, self.extent.rows))
    }
}

/// A text value that stands in no file.
pub(crate) fn text_node(text: impl Into<String>) -> Node {
    SpannedString::standing_for(text, 0..0).into()
}

/// A list that stands in no file.
pub(crate) fn list_node(items: impl IntoIterator<Item = Node>) -> Node {
    Node::list_of(items.into_iter().collect(), &(0..0))
}
