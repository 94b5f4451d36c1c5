//! What the page shows of a level apart from the board that is played on.

use serde::Serialize;
use stepbook::{Document, Level, PlaySession};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{Entry, level_of};

use crate::look::{say, svg, with_designer, with_words};

/// A picture as SVG, and its description in words.
#[tsify::declare]
pub type Figure = (String, String);

/// All about a level that playing does not change.
#[derive(Serialize, Tsify)]
pub struct About {
    entry: Entry,
    title: Option<String>,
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
        entry: with_words(|words| Entry::of(&level, words))?,
        task: task.join(" "),
        rules: say(&level.puzzle.kind().rules()),
        goal: goal.as_ref().map(figure),
        title: level.title,
        author: level.author,
        comment: level.comment,
        pack: level.pack,
    };
    Ok(about.into_ts()?)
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
