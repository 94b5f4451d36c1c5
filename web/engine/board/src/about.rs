//! What the page shows of a level apart from the board that is played on.

use serde::Serialize;
use stepbook::{Document, Level, PlaySession, from_game_link, to_game_link};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{Entry, level_of};

use crate::look::{say, svg, with_designer};

/// A picture as SVG, and its description in words.
#[tsify::declare]
pub type Figure = (String, String);

/// All about a level that playing does not change.
#[derive(Serialize, Tsify)]
pub struct About {
    entry: Entry,
    author: Option<String>,
    comment: Option<String>,
    pack: Option<String>,
    /// What the player must do in this level.
    task: String,
    /// How its kind is played.
    rules: String,
    /// The position to reach, if the board cannot show it.
    goal: Option<Figure>,
}

#[wasm_bindgen]
pub fn about(link: &str, is_dark: bool) -> Result<Ts<About>, JsError> {
    let level = level_of(link)?;
    let goal = with_designer(is_dark, |designer, options| designer.goal(&level, options));
    let task: Vec<String> = level.puzzle.task().iter().map(say).collect();
    let about = About {
        entry: Entry::of(&level)?,
        task: task.join(" "),
        rules: say(&level.puzzle.kind().rules()),
        goal: goal.as_ref().map(figure),
        author: level.author,
        comment: level.comment,
        pack: level.pack,
    };
    Ok(about.into_ts()?)
}

/// What a link stands for.
#[derive(Serialize, Tsify)]
pub struct Linked {
    /// The level as it starts.
    level: Entry,
    /// The moves that have been made in it.
    moves: String,
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> Result<Ts<Linked>, JsError> {
    let (level, moves) = from_game_link(link)?;
    Ok(Linked { level: Entry::of(&level)?, moves }.into_ts()?)
}

/// The link of a level with some moves made.
#[wasm_bindgen(js_name = gameLink)]
pub fn game_link(link: &str, moves: &str) -> Result<String, JsError> {
    Ok(to_game_link(&level_of(link)?, moves)?)
}

/// The board alone, as SVG.
#[wasm_bindgen]
pub fn thumbnail(link: &str, is_dark: bool) -> Result<String, JsError> {
    let (svg, _) = picture_of(level_of(link)?, is_dark);
    Ok(svg)
}

/// The board of a level, as it looks at the start of play.
pub fn picture_of(level: Level, is_dark: bool) -> Figure {
    with_designer(is_dark, |designer, options| {
        figure(PlaySession::new(level, designer, options).picture())
    })
}

fn figure(diagram: &Document) -> Figure {
    (svg(diagram), diagram.description().unwrap_or_default().to_owned())
}
