//! Setting a level up. Each edit takes a link and gives one, so the page undoes by keeping them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use stepbook::{Cell, Level, LevelBuilder, Phrase, PlaySession, to_link};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::level_of;

use crate::look::{say, with_designer};
use crate::scene::{Refusal, Scene, Square};

/// The toy's cars and lorries, beside the target.
const TOY: [(usize, usize); 2] = [(11, 2), (4, 3)];

#[derive(Serialize, Deserialize, Tsify)]
pub struct Part {
    role: String,
    label: String,
    cells: Vec<Square>,
    detail: String,
}

#[derive(Serialize, Tsify)]
#[tsify(hashmap_as_object)]
pub struct Draft {
    scene: Scene,
    columns: usize,
    rows: usize,
    parts: Vec<Part>,
    settings: BTreeMap<String, String>,
}

#[derive(Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Edit {
    Place { part: Part },
    Remove { part: Part },
    Drag { part: Part, from: Square, to: Square },
    Set { key: String, value: String },
    Resize { columns: usize, rows: usize },
    Describe { id: String, title: String, author: String, comment: String },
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

fn failure(refusal: Phrase) -> JsError {
    JsError::new(&say(&refusal))
}

fn draft_of(level: Level, is_dark: bool) -> Result<Ts<Draft>, JsError> {
    let builder = LevelBuilder::editing(&level.puzzle).map_err(failure)?;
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
    };
    Ok(draft.into_ts()?)
}

#[wasm_bindgen]
pub fn draft(link: &str, is_dark: bool) -> Result<Ts<Draft>, JsError> {
    draft_of(level_of(link)?, is_dark)
}

/// A board with each vehicle of the toy on a row of its own, for the page to offer.
#[wasm_bindgen]
pub fn garage(is_dark: bool) -> Result<Ts<Draft>, JsError> {
    let lengths = Vec::from_iter(TOY.iter().flat_map(|(count, length)| vec![*length; *count]));
    let size = Some((5, lengths.len()));
    let mut builder = LevelBuilder::new("traffic".parse()?, size).map_err(failure)?;
    for (row, length) in (0..).zip(lengths) {
        let cells = (2..2 + length).map(|column| Cell::new(row, column));
        builder.place(stepbook::Part::new("car", cells)).map_err(failure)?;
    }
    draft_of(builder.level(""), is_dark)
}

/// The link of the least that makes a level of a kind.
#[wasm_bindgen]
pub fn blank(kind: &str) -> Result<String, JsError> {
    Ok(to_link(&LevelBuilder::new(kind.parse()?, None).map_err(failure)?.level("1"))?)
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

/// Returns how many parts were lost.
fn apply(level: &mut Level, edit: Edit) -> Result<usize, Phrase> {
    let (mut builder, mut lost) = (LevelBuilder::editing(&level.puzzle)?, 0);
    match edit {
        Edit::Place { part } => builder.place(part.into())?,
        Edit::Remove { part } => builder.remove(&part.into())?,
        Edit::Drag { part, from, to } => builder.drag(&part.into(), from.into(), to.into())?,
        Edit::Set { key, value } => builder.set(&key, &value)?,
        Edit::Resize { columns, rows } => lost = builder.resize(columns, rows)?.len(),
        Edit::Describe { id, title, author, comment } => {
            let given = |text: String| Some(text).filter(|text| !text.trim().is_empty());
            level.id = given(id).unwrap_or_else(|| "1".into());
            (level.title, level.author, level.comment) =
                (given(title), given(author), given(comment));
            return Ok(0);
        }
    }
    // It is another puzzle now, and no longer its pack's.
    (level.puzzle, level.difficulty, level.pack) = (builder.level("").puzzle, None, None);
    Ok(lost)
}
