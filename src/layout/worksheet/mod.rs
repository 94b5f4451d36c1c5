//! Worksheets, which are pages to hand out to a class.
//!
//! Each page stands by itself. It has a title, lines for a name and a date, the rules, and puzzles
//! with room to write. The answer key is a document of its own.

mod class_set;
mod head;
mod hints;
mod key;
mod options;
mod puzzles;
mod rules;

use super::error::{LayoutError, MOST_PAGES};
use super::playset;
use super::solved::{SolvedLevel, shared_author, shared_pack};
use super::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Answer, Level};
use crate::scene::{Bookmark, Document, Page, Picture};
use key::KeySection;
use puzzles::SheetSetter;

pub(crate) use class_set::{ClassSet, ClassSheet, Handout, LetteredSheet};
pub use options::WorksheetOptions;

/// Lays out a worksheet or its key. `examples` has a small solved level of each kind in `solved`.
pub(crate) fn lay_out_worksheet(
    solved: &[(Level, Answer)],
    examples: &[(Level, Answer)],
    options: &WorksheetOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let mut entries = SolvedLevel::all(solved)?;
    SolvedLevel::renumber(&mut entries, options.renumber, style);
    let mut document = empty_document(solved, options, style)?;
    document.puzzles = Some(entries.iter().map(numbered_puzzle).collect());

    let title = &document.title;
    let pictures = if options.key {
        key::pages(title, &[KeySection { heading: None, entries: &entries }], style)?
    } else {
        let examples = &SolvedLevel::all(examples)?;
        SheetSetter { title, examples, options, style }.pages(&entries, None)?.pictures
    };
    document.pages = as_pages(pictures, style);
    Ok(document)
}

/// Lays out the worksheets of a class, or their key. The puzzles of each sheet are numbered from 1.
pub(crate) fn lay_out_class_set(
    set: &ClassSet,
    examples: &[(Level, Answer)],
    options: &WorksheetOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let mut document = empty_document(&set.puzzles(), options, style)?;
    let mut sheets = Vec::new();
    let mut contents = String::new();
    for (index, sheet) in set.sheets.iter().enumerate() {
        let mut entries = SolvedLevel::all(&sheet.puzzles)?;
        SolvedLevel::renumber(&mut entries, true, style);
        contents += &set.names_on(index).join("\n");
        contents.extend(entries.iter().map(numbered_puzzle));

        let name = style.say(&Phrase::new("worksheet.sheet").with("letter", sheet.letter.as_str()));
        sheets.push((name, entries));
    }
    document.puzzles = Some(contents);

    let title = &document.title;
    document.pages = if options.key {
        class_key(title, set, &sheets, style)?
    } else {
        let examples = &SolvedLevel::all(examples)?;
        handouts(set, &sheets, &SheetSetter { title, examples, options, style })?
    };
    Ok(document)
}

/// Lays out the boards and pieces to cut out for some sheets. A puzzle that has pieces of its own is
/// named by its number, which in a class set follows the letter of its sheet.
pub(crate) fn lay_out_worksheet_playset(
    sheets: &[LetteredSheet],
    options: &WorksheetOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let mut all = Vec::new();
    for (letter, solved) in sheets {
        let mut entries = SolvedLevel::all(solved)?;
        SolvedLevel::renumber(&mut entries, options.renumber || letter.is_some(), style);
        for entry in &mut entries {
            entry.id.insert_str(0, letter.unwrap_or_default());
        }
        all.extend(entries);
    }
    let title = options.title.clone().unwrap_or_else(|| style.word("worksheet.title"));
    playset::document(&Vec::from_iter(&all), &title, style)
}

/// The pages of each handout. `sheets` has the name and the puzzles of each sheet of the set.
fn handouts(
    set: &ClassSet,
    sheets: &[(String, Vec<SolvedLevel>)],
    setter: &SheetSetter,
) -> Result<Vec<Page>, LayoutError> {
    let blanks = sheets.iter().map(|(name, entries)| setter.pages(entries, Some(name)));
    let blanks = blanks.collect::<Result<Vec<_>, _>>()?;

    let mut pages = Vec::new();
    for handout in &set.handouts {
        let mut copy = blanks[handout.sheet].clone();
        if let Some(name) = &handout.name {
            copy.fill_in_name(name, setter.style);
        }
        let mut own_pages = as_pages(copy.pictures, setter.style);
        own_pages[0]
            .bookmarks
            .extend(handout.name.clone().map(|title| Bookmark { title, depth: 0 }));
        pages.extend(own_pages);
        if pages.len() > MOST_PAGES {
            return Err(LayoutError::TooManyPages);
        }
    }
    Ok(pages)
}

/// The pages of a key that has a section for each sheet, with the names of its pupils.
fn class_key(
    title: &str,
    set: &ClassSet,
    sheets: &[(String, Vec<SolvedLevel>)],
    style: &Style,
) -> Result<Vec<Page>, LayoutError> {
    let mut sections = Vec::new();
    for (index, (name, entries)) in sheets.iter().enumerate() {
        let level = set.sheets[index].level.as_deref();
        let heading = key::sheet_heading(name, level, &set.names_on(index), style);
        sections.push(KeySection { heading: Some(heading), entries });
    }
    Ok(as_pages(key::pages(title, &sections, style)?, style))
}

/// A document with its title and its author, but without pages. It fails for paper that is too small.
fn empty_document(
    solved: &[(Level, Answer)],
    options: &WorksheetOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    if style.type_area().size().min_side() < 12.0 * style.body_size() {
        return Err(LayoutError::NoRoom);
    }
    let title = options.title.clone().or_else(|| shared_pack(solved, style));
    let mut title = title.unwrap_or_else(|| style.word("worksheet.title"));
    if let Some(number) = options.lesson {
        let lesson = Phrase::new("worksheet.lesson").with("number", number.to_string());
        title = format!("{title} · {}", style.say(&lesson));
    }
    if options.key {
        title = style.say(&Phrase::new("worksheet.key").with("title", title));
    }
    let author = shared_author(solved);
    Ok(Document { author, ..Document::new(title, Vec::new()) })
}

fn as_pages(pictures: Vec<Picture>, style: &Style) -> Vec<Page> {
    pictures.into_iter().map(|picture| Page::new(picture, style.theme().paper)).collect()
}

/// A puzzle with its number, in a text that depends neither on its notation nor on its look.
fn numbered_puzzle(entry: &SolvedLevel) -> String {
    let puzzle = &entry.level.puzzle;
    // A position that no file can hold has no keys, and is known by the moves that led to it.
    let facts = (&entry.id, puzzle.kind().name(), puzzle.state.keys().ok(), &entry.level.played);
    serde_yaml::to_string(&facts).expect("a level's keys can be written as YAML")
}
