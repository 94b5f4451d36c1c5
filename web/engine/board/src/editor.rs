//! Setting up a level.
//!
//! Nothing is kept between calls. Each edit takes the link of a level and gives that of the result,
//! so the page can undo by keeping the links.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use stepbook::{Cell, Level, LevelBuilder, Phrase, PlaySession, to_link};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::level_of;

use crate::look::{say, with_designer};
use crate::scene::{Refusal, Scene, Square};

/// A [`stepbook::Part`], in the form that the page takes.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Part {
    role: String,
    label: String,
    cells: Vec<Square>,
    detail: String,
}

/// A level that is being set up: its picture, and what it is made of.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(hashmap_as_object)]
pub struct Draft {
    scene: Scene,
    columns: usize,
    rows: usize,
    parts: Vec<Part>,
    settings: BTreeMap<String, String>,
    /// Whether the pieces lie beside the board, and not on the cells of their parts.
    has_loose_pieces: bool,
}

/// One change to a level. `Describe` sets its notes, and the others are methods of
/// [`LevelBuilder`].
#[derive(Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Edit {
    Place { part: Part },
    Remove { part: Part },
    Drag { part: Part, from: Square, to: Square },
    Set { key: String, value: String },
    Resize { columns: usize, rows: usize },
    Describe { note: Note, text: String },
}

/// Something that is said about a level.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Note {
    Id,
    Title,
    Author,
    Comment,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Edited {
    /// `lost` counts the parts that a smaller board has no room for.
    Done {
        link: String,
        lost: usize,
    },
    Refused {
        refusal: Refusal,
    },
}

impl From<Part> for stepbook::Part {
    fn from(Part { role, label, cells, detail }: Part) -> Self {
        Self::new(&role, cells.into_iter().map(Cell::from)).labelled(label).with_detail(detail)
    }
}

impl From<stepbook::Part> for Part {
    fn from(stepbook::Part { role, label, cells, detail, .. }: stepbook::Part) -> Self {
        Self { role, label, cells: cells.into_iter().map(Square::from).collect(), detail }
    }
}

fn to_error(refusal: Phrase) -> JsError {
    JsError::new(&say(&refusal))
}

fn draft_of(level: Level, is_dark: bool) -> Result<Ts<Draft>, JsError> {
    let builder = LevelBuilder::editing(&level.puzzle).map_err(to_error)?;
    let (columns, rows) = builder.size();
    let session = with_designer(is_dark, |designer, options| {
        PlaySession::new(level.clone(), designer, options)
    });
    let draft = Draft {
        scene: Scene::of(&session, &level),
        columns,
        rows,
        parts: builder.parts().iter().cloned().map(Part::from).collect(),
        settings: builder.settings().map(|(key, value)| (key.into(), value.into())).collect(),
        has_loose_pieces: level.puzzle.kind().controls().loose_piece_detail().is_some(),
    };
    Ok(draft.into_ts()?)
}

#[wasm_bindgen]
pub fn draft(link: &str, is_dark: bool) -> Result<Ts<Draft>, JsError> {
    draft_of(level_of(link)?, is_dark)
}

/// A level that holds every part in a kind's palette, from whose picture the page cuts theirs.
#[wasm_bindgen]
pub fn palette(kind: &str, is_dark: bool) -> Result<Ts<Draft>, JsError> {
    draft_of(LevelBuilder::palette(kind.parse()?).map_err(to_error)?.level(""), is_dark)
}

/// The link of a new level of a kind, with the fewest parts that make it valid.
#[wasm_bindgen]
pub fn blank(kind: &str) -> Result<String, JsError> {
    let builder = LevelBuilder::new(kind.parse()?, None).map_err(to_error)?;
    Ok(to_link(&builder.level("1"))?)
}

#[wasm_bindgen]
pub fn edit(link: &str, edit: Ts<Edit>) -> Result<Ts<Edited>, JsError> {
    let mut level = level_of(link)?;
    let edited = match apply(&mut level, edit.to_rust()?) {
        Ok(lost) => Edited::Done { link: to_link(&level)?, lost },
        Err(refusal) => Edited::Refused { refusal: Refusal::of([&refusal]) },
    };
    Ok(edited.into_ts()?)
}

/// Makes an edit, and returns how many parts were lost by it.
fn apply(level: &mut Level, edit: Edit) -> Result<usize, Phrase> {
    let mut builder = LevelBuilder::editing(&level.puzzle)?;
    let mut lost = 0;
    match edit {
        Edit::Place { part } => builder.place(part.into())?,
        Edit::Remove { part } => builder.remove(&part.into())?,
        Edit::Drag { part, from, to } => builder.drag(&part.into(), from.into(), to.into())?,
        Edit::Set { key, value } => builder.set(&key, &value)?,
        Edit::Resize { columns, rows } => lost = builder.resize(columns, rows)?.len(),
        Edit::Describe { note, text } => {
            let text = unless_blank(text);
            match note {
                Note::Id => level.id = text.unwrap_or_else(|| "1".into()),
                Note::Title => level.title = text,
                Note::Author => level.author = text,
                Note::Comment => level.comment = text,
            }
            return Ok(0);
        }
    }

    // It is another puzzle now, so the old one's difficulty and pack no longer apply.
    level.puzzle = builder.level("").puzzle;
    level.difficulty = None;
    level.pack = None;
    Ok(lost)
}

fn unless_blank(text: String) -> Option<String> {
    if text.trim().is_empty() { None } else { Some(text) }
}
