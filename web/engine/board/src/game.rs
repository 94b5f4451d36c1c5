//! One level being played. The page sends an [`Action`], and gets back a [`Turn`] with all that it
//! shows.

use serde::{Deserialize, Serialize};
use stepbook::{Level, Metric, Move, Phrase, PlaySession, Response};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::level_of;

use crate::look::{say, with_designer};
use crate::scene::{Point, Refusal, Scene};

#[wasm_bindgen]
pub struct Game {
    start: Level,
    session: PlaySession,
}

#[derive(Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Action {
    Drag {
        from: Point,
        to: Point,
    },
    Tap {
        at: Point,
    },
    /// Makes a move that is given as it is written.
    Make {
        text: String,
    },
    Undo,
    /// Changes nothing, and only asks for the position.
    Look,
}

/// The game after an action.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    scene: Scene,
    /// The moves so far, as they are written.
    moves: Vec<String>,
    is_solved: bool,
    /// The index of the selected piece.
    selected: Option<usize>,
    /// The move that the action has made. Its route is in the scene before this one.
    made: Option<Route>,
    /// The move that the action has taken back. Its route is in this scene.
    undone: Option<Route>,
    refusal: Option<Refusal>,
}

/// The way that a move takes a piece.
#[derive(Serialize, Tsify)]
pub struct Route {
    /// The index of the piece.
    piece: usize,
    /// Where its grip starts, turns and stops.
    points: Vec<Point>,
    /// Whether the piece leaves the board.
    leaves: bool,
    /// The move as it is written.
    text: String,
    /// The move in a sentence.
    meaning: String,
}

#[wasm_bindgen]
impl Game {
    /// Starts the level of a link, and makes some moves. `is_upright` puts any loose pieces under
    /// the board.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, moves: &str, is_dark: bool, is_upright: bool) -> Result<Self, JsError> {
        let start = level_of(link)?;
        let mut session = with_designer(is_dark, |designer, options| {
            let mut options = options.clone();
            options.upright = is_upright;
            PlaySession::new(start.clone(), designer, &options)
        });
        for chosen in start.puzzle.replay(moves)?.as_slice() {
            session.make(chosen).map_err(|refusal| JsError::new(&say(&refusal)))?;
        }
        Ok(Self { start, session })
    }

    pub fn act(&mut self, action: Ts<Action>) -> Result<Ts<Turn>, JsError> {
        let action = action.to_rust()?;
        let undone = if matches!(action, Action::Undo) { self.session.undo() } else { None };
        let (made, refusal) = match self.attempt(action) {
            Ok(made) => (made, None),
            Err(refusal) => (None, Some(Refusal::of([&refusal]))),
        };

        let session = &self.session;
        let turn = Turn {
            scene: Scene::of(session, &self.start),
            moves: session.played().moves(),
            is_solved: session.is_solved(),
            selected: session.pieces().iter().position(|piece| Some(piece) == session.selected()),
            made,
            undone: undone.and_then(|undone| self.route(&undone)),
            refusal,
        };
        Ok(turn.into_ts()?)
    }

    /// The route of a move that is given as it is written, if the move is legal here.
    #[wasm_bindgen(js_name = routeOf)]
    pub fn route_of(&self, text: &str) -> Result<Option<Ts<Route>>, JsError> {
        let Ok(Some(chosen)) = self.read_move(text) else { return Ok(None) };
        let Some(route) = self.route(&chosen) else { return Ok(None) };
        Ok(Some(route.into_ts()?))
    }

    /// The legal moves of the piece with this index.
    pub fn routes(&self, piece: usize) -> Result<Vec<Ts<Route>>, JsError> {
        let mut routes = Vec::new();
        for chosen in self.session.position().legal_moves(Metric::Moves) {
            if let Some(route) = self.route(&chosen)
                && route.piece == piece
            {
                routes.push(route.into_ts()?);
            }
        }
        Ok(routes)
    }
}

impl Game {
    fn route(&self, chosen: &Move) -> Option<Route> {
        let route = self.session.route_of(chosen)?;
        Some(Route::new(route, chosen))
    }

    /// The first move of a text, if it has one, read in the current position.
    fn read_move(&self, text: &str) -> Result<Option<Move>, Phrase> {
        let moves = self.session.position().replay(text).map_err(|illegal| illegal.reason)?;
        Ok(moves.as_slice().first().cloned())
    }

    /// Carries out an action, and returns the route of the move that it makes, if it makes one.
    fn attempt(&mut self, action: Action) -> Result<Option<Route>, Phrase> {
        let response = match action {
            Action::Drag { from, to } => self.session.drag(from, to)?,
            Action::Tap { at } => self.session.tap(at)?,
            Action::Make { text } => {
                let Some(chosen) = self.read_move(&text)? else { return Ok(None) };
                self.session.make(&chosen)?;
                Response::Moved(chosen)
            }
            Action::Undo | Action::Look => Response::Nothing,
        };
        let Response::Moved(chosen) = response else { return Ok(None) };
        Ok(self.session.last_route().map(|route| Route::new(route.clone(), &chosen)))
    }
}

impl Route {
    fn new(stepbook::Route { piece, points, leaves, .. }: stepbook::Route, chosen: &Move) -> Self {
        Self { piece, points, leaves, text: chosen.text(), meaning: say(&chosen.explanation()) }
    }
}
