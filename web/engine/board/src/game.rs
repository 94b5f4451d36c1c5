//! One level being played.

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
    Drag { from: Point, to: Point },
    Tap { at: Point },
    Make { text: String },
    Undo,
    Look,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    scene: Scene,
    moves: Vec<String>,
    is_solved: bool,
    selected: Option<usize>,
    /// The move that was made, in the scene before this one.
    made: Option<Route>,
    /// The move that was taken back, in this scene.
    undone: Option<Route>,
    refusal: Option<Refusal>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Route {
    piece: usize,
    points: Vec<Point>,
    meaning: String,
}

#[wasm_bindgen]
impl Game {
    /// The level of a link, after some moves.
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
        let undone = matches!(action, Action::Undo).then(|| self.session.undo()).flatten();
        let (made, refusal) = match self.attempt(action) {
            Ok(made) => (made, None),
            Err(refusal) => (None, Some(Refusal::of([&refusal]))),
        };
        let (session, pieces) = (&self.session, self.session.pieces());
        let turn = Turn {
            scene: Scene::of(session, &self.start),
            moves: session.played().moves(),
            is_solved: session.is_solved(),
            selected: pieces.iter().position(|piece| Some(piece) == session.selected()),
            made,
            undone: undone.and_then(|undone| self.route(&undone)),
            refusal,
        };
        Ok(turn.into_ts()?)
    }

    /// That of a move as it is written, if it is legal here.
    #[wasm_bindgen(js_name = routeOf)]
    pub fn route_of(&self, text: &str) -> Result<Option<Ts<Route>>, JsError> {
        let moves = self.session.position().replay(text).ok();
        let route = moves.and_then(|moves| self.route(moves.as_slice().first()?));
        Ok(route.map(|route| route.into_ts()).transpose()?)
    }

    /// The legal moves of the piece with this index.
    pub fn routes(&self, piece: usize) -> Result<Vec<Ts<Route>>, JsError> {
        let moves = self.session.position().legal_moves(Metric::Moves);
        let own =
            |chosen: &&Move| self.session.route_of(chosen).is_some_and(|way| way.piece == piece);
        let routes = moves.iter().filter(own).filter_map(|chosen| self.route(chosen));
        Ok(routes.map(|route| route.into_ts()).collect::<Result<_, _>>()?)
    }
}

impl Game {
    fn route(&self, chosen: &Move) -> Option<Route> {
        Some(Route::new(self.session.route_of(chosen)?, chosen))
    }

    /// The route of the move that the action makes, if it makes one.
    fn attempt(&mut self, action: Action) -> Result<Option<Route>, Phrase> {
        let response = match action {
            Action::Drag { from, to } => self.session.drag(from, to)?,
            Action::Tap { at } => self.session.tap(at)?,
            Action::Make { text } => {
                let moves =
                    self.session.position().replay(&text).map_err(|illegal| illegal.reason)?;
                let Some(chosen) = moves.as_slice().first() else { return Ok(None) };
                self.session.make(chosen)?;
                Response::Moved(chosen.clone())
            }
            Action::Undo | Action::Look => Response::Nothing,
        };
        let Response::Moved(chosen) = response else { return Ok(None) };
        Ok(self.session.last_route().map(|route| Route::new(route.clone(), &chosen)))
    }
}

impl Route {
    fn new(route: stepbook::Route, chosen: &Move) -> Self {
        Self { piece: route.piece, points: route.points, meaning: say(&chosen.explanation()) }
    }
}
