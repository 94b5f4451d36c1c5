//! Gathering solution sheets into a document.

use std::fmt;
use std::path::Path;

use crate::layout::{LayoutError, MOST_PAGES, Style, lay_out_sheet};
use crate::puzzle::{Answer, Level};
use crate::scene::Document;
use crate::source::InputError;
use crate::template::Template;

/// Lays out a sheet for each level, each starting on a new page.
pub struct Sheets {
    style: Style,
    document: Document,
    warnings: Vec<Warning>,
}

/// Something about the pages that the user would want to know.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Warning {
    /// No font has these characters, so each prints as a box.
    MissingGlyphs(Vec<char>),
    /// A level's pictures fit the page only with labels under the template's smallest size.
    SmallLabels {
        /// The level's id.
        id: String,
        /// The size of the labels, in points.
        size: f64,
    },
}

impl Sheets {
    /// No sheets yet.
    pub fn new(template: Template) -> Self {
        Self { style: Style::new(template), document: Document::default(), warnings: Vec::new() }
    }

    /// Adds a TrueType or OpenType font for the characters that the built-in fonts lack. It is
    /// tried before the fonts of the system.
    pub fn add_font(&mut self, path: impl AsRef<Path>) -> Result<(), InputError> {
        let path = path.as_ref();
        let bytes = std::fs::read(path).map_err(|error| InputError::unreadable(path, &error))?;
        let added = self.style.studio.typesetter.add_font(bytes).then_some(());
        added.ok_or_else(|| {
            InputError::whole(
                &path.to_string_lossy(),
                "is not a TrueType or OpenType font with outlines",
            )
        })
    }

    /// Adds a level's sheet. Without a solution it has the board and says why.
    pub fn add(&mut self, level: &Level, answer: &Answer) -> Result<(), LayoutError> {
        let sheet = lay_out_sheet(level, answer, &self.style)?;
        let document = &mut self.document;
        if document.pages.len() + sheet.pages.len() > MOST_PAGES {
            return Err(LayoutError::TooManyPages);
        }
        if sheet.smallest_label < self.style.template.grid.smallest_label.points() {
            self.warnings
                .push(Warning::SmallLabels { id: level.id.clone(), size: sheet.smallest_label });
        }
        if document.pages.is_empty() {
            document.title = sheet.pages[0].bookmarks[0].title.clone();
            document.author.clone_from(&level.author);
        } else {
            document.title = level.pack.clone().unwrap_or_else(|| {
                self.style.template.words.say(&crate::puzzle::Phrase::new("solutions"))
            });
            document.author.take_if(|author| Some(&*author) != level.author.as_ref());
        }
        document.pages.extend(sheet.pages);
        Ok(())
    }

    /// The sheets so far. Later ones start a new document.
    pub fn take_document(&mut self) -> Document {
        std::mem::take(&mut self.document)
    }

    /// The warnings about all sheets so far.
    pub fn warnings(&self) -> Vec<Warning> {
        let missing =
            Some(self.style.studio.typesetter.missing()).filter(|missing| !missing.is_empty());
        self.warnings.iter().cloned().chain(missing.map(Warning::MissingGlyphs)).collect()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MissingGlyphs(characters) => {
                let named: Vec<_> = characters
                    .iter()
                    .take(12)
                    .map(|c| format!("{c} (U+{:04X})", u32::from(*c)))
                    .collect();
                let more = if characters.len() > named.len() { " and more" } else { "" };
                write!(
                    f,
                    "no font has {}{more}, so a box is printed instead; give one with --font FILE",
                    named.join(", ")
                )
            }
            Self::SmallLabels { id, size } => {
                write!(
                    f,
                    "level {id} fits the page only with labels of {size:.1} pt; use larger paper or fewer columns"
                )
            }
        }
    }
}
