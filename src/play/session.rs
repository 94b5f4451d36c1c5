//! One level being played with a pointer.

use std::fmt;

use kurbo::Point;

use super::screen::{Layer, Piece, Pixel, Screen};
use crate::layout::DiagramOptions;
use crate::message::Phrase;
use crate::project::Designer;
use crate::puzzle::{Cell, Drag, Level, Metric, Move, Playthrough, Puzzle, Rotations, Tap};
use crate::scene::Document;

/// A level in play: its picture, the pieces in it, and the moves that drags and taps make.
///
/// ```
/// use stepbook::{Designer, DiagramOptions, Input, PlaySession, ReadOptions};
///
/// let board = Input::Board("1 2 3/4 5 6/7 0 8".into());
/// let level = board.levels(&ReadOptions::default()).next().unwrap()?;
/// let mut game = PlaySession::new(level, &Designer::default(), &DiagramOptions::default());
/// let tile = |game: &PlaySession, label| game.pieces().iter().find(|tile| tile.label == label).unwrap().grip;
///
/// assert_eq!(game.tap(tile(&game, "1")).unwrap_err().to_string(), "tile 1 is not beside the gap");
/// game.tap(tile(&game, "8"))?;
/// assert!(game.is_solved() && game.played().moves() == ["8l"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PlaySession {
    designer: Designer,
    options: DiagramOptions,
    start: Level,
    moves: Vec<Move>,
    rotations: Rotations,
    /// An index into the screen's pieces, which a move renews.
    selected: Option<usize>,
    last_route: Option<Route>,
    screen: Screen,
}

/// The way that a move takes a piece.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Route {
    /// An index into the [`pieces`](PlaySession::pieces).
    pub piece: usize,
    /// Where its grip starts, turns and stops.
    pub points: Vec<Pixel>,
}

/// What a drag or a tap did.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Response {
    /// Nothing, but for ending any selection.
    Nothing,
    /// A piece is [`selected`](PlaySession::selected), and the next tap says where it goes.
    Selected,
    /// A loose piece was turned by a quarter. That is no move.
    Turned,
    /// This move was made.
    Moved(Move),
}

impl PlaySession {
    /// Of the options, the width, the transparency and `upright` count.
    pub fn new(level: Level, designer: &Designer, options: &DiagramOptions) -> Self {
        let (designer, options, rotations) = (designer.fork(), options.clone(), Rotations::new());
        let screen = Screen::new(&level, &rotations, &designer, &options);
        Self {
            designer,
            options,
            start: level,
            moves: Vec::new(),
            rotations,
            selected: None,
            last_route: None,
            screen,
        }
    }

    /// The level as it stands now, for a [`Solver`](crate::Solver) to give a hint.
    pub fn level(&self) -> Level {
        Level { puzzle: self.position(), ..self.start.clone() }
    }

    /// The position after the moves so far.
    pub fn position(&self) -> Puzzle {
        self.moves.last().map_or_else(|| self.start.puzzle.clone(), Move::after)
    }

    /// The moves so far. Where one piece went on after a pause, that is one move.
    pub fn played(&self) -> Playthrough {
        Playthrough::new(&self.start.puzzle, self.moves.iter().cloned())
    }

    /// Whether the goal is reached.
    pub fn is_solved(&self) -> bool {
        self.position().is_solved(Metric::Moves)
    }

    /// The position as a diagram. It keeps its size while the level is played.
    pub fn picture(&self) -> &Document {
        &self.screen.picture
    }

    /// The picture as layers from the bottom up, so that a piece can follow the pointer.
    pub fn layers(&self) -> Vec<Layer> {
        self.screen.layers()
    }

    /// The pieces in the picture.
    pub fn pieces(&self) -> &[Piece] {
        &self.screen.pieces
    }

    /// The piece under a point.
    pub fn piece_at(&self, at: Pixel) -> Option<&Piece> {
        self.screen.index_at(at).map(|index| &self.screen.pieces[index])
    }

    /// The cell under a point, for a [`LevelBuilder`](crate::LevelBuilder). It may be off the
    /// board. A loose edge-matching piece lies on none: its part has its [`Piece::label`].
    pub fn cell_at(&self, at: Pixel) -> Option<Cell> {
        self.screen.in_cells(at).map(Cell::containing)
    }

    /// The middle of a cell.
    pub fn centre_of(&self, cell: Cell) -> Pixel {
        (self.screen.transform * cell.centre()).into()
    }

    /// The piece that a tap has chosen.
    pub fn selected(&self) -> Option<&Piece> {
        self.selected.map(|index| &self.screen.pieces[index])
    }

    /// The move that [`drag`](Self::drag) would make, to show while the pointer is still down.
    pub fn preview(&self, from: Pixel, to: Pixel) -> Result<Option<Move>, Phrase> {
        match (self.screen.index_at(from), self.screen.in_cells(from), self.screen.in_cells(to)) {
            (Some(index), Some(from), Some(to)) => self.interpret(index, from, to),
            _ => Ok(None),
        }
    }

    /// Takes the piece under one point towards another, as far as the rules let it go. If they do
    /// not let it go at all, the error says why.
    pub fn drag(&mut self, from: Pixel, to: Pixel) -> Result<Response, Phrase> {
        self.selected = None;
        let chosen = self.preview(from, to)?;
        Ok(self.respond(chosen))
    }

    /// Moves a piece that has only one place to go. Any other is selected, and goes where the next
    /// tap says; a further tap on it turns it, if it can be turned.
    pub fn tap(&mut self, at: Pixel) -> Result<Response, Phrase> {
        let (selected, Some(point)) = (self.selected.take(), self.screen.in_cells(at)) else {
            return Ok(Response::Nothing);
        };
        let chosen = match (self.screen.index_at(at), selected) {
            (None, None) => None,
            (None, Some(index)) => {
                let grips = self.screen.handles[index].grips.iter().copied();
                let nearest = grips.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
                self.interpret(index, nearest.unwrap_or(point), point)?
            }
            (Some(index), _) => match self.position().state.tap(self.screen.handles[index].piece) {
                Tap::DropAt(to) => {
                    self.interpret(index, self.screen.handles[index].grips[0], to)?
                }
                Tap::Select | Tap::Rotate(_) if selected != Some(index) => {
                    self.selected = Some(index);
                    return Ok(Response::Selected);
                }
                Tap::Select => None,
                Tap::Rotate(entry) => {
                    let quarters = self.rotations.entry(entry).or_default();
                    *quarters = (*quarters + 1) % 4;
                    self.redraw();
                    self.selected = selected;
                    return Ok(Response::Turned);
                }
            },
        };
        Ok(self.respond(chosen))
    }

    /// Where a drag that makes this move starts and ends, once the piece is turned as it must be.
    /// None for a move of another position, and for a hiker's single steps with empty hands.
    pub fn drag_for(&self, chosen: &Move) -> Option<(Pixel, Pixel)> {
        let points = self.route_of(chosen)?.points;
        Some((points[0], points[points.len() - 1]))
    }

    /// The same with the way between, to let a piece glide or to keep a dragged one on its track.
    pub fn route_of(&self, chosen: &Move) -> Option<Route> {
        let (transition, screen) = (&chosen.transition, &self.screen);
        let drag = self.position().state.is_before(transition).then(|| transition.drag())??;
        let (piece, corners) = (screen.index_of(drag.piece)?, transition.corners());
        let start = [screen.handles[piece].grips[0]].into_iter();
        let points = start.chain(corners).chain([drag.to]);
        let points = points.map(|point| (screen.transform * point).into()).collect();
        Some(Route { piece, points })
    }

    /// The route of the last move that was made, among the pieces as they were before it.
    pub fn last_route(&self) -> Option<&Route> {
        self.last_route.as_ref()
    }

    /// Makes one of the [`legal_moves`](Puzzle::legal_moves), or the next move of a solution.
    pub fn make(&mut self, chosen: &Move) -> Result<(), Phrase> {
        if !self.position().state.is_before(&chosen.transition) {
            return Err(Phrase::new("refused.stale"));
        }
        self.respond(Some(chosen.clone()));
        Ok(())
    }

    /// Takes the last move back, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop();
        self.redraw();
        last
    }

    fn interpret(&self, index: usize, from: Point, to: Point) -> Result<Option<Move>, Phrase> {
        let (handle, position) = (&self.screen.handles[index], self.position());
        let drag = Drag { piece: handle.piece, to: handle.grips[0] + (to - from) };
        Ok(position
            .state
            .shared()
            .interpret(drag, &self.rotations)?
            .map(|chosen| position.wrap(chosen)))
    }

    fn respond(&mut self, chosen: Option<Move>) -> Response {
        let Some(chosen) = chosen else { return Response::Nothing };
        self.last_route = self.route_of(&chosen);
        match self
            .moves
            .last_mut()
            .and_then(|last| Some((last.transition.join(&chosen.transition)?, last)))
        {
            // A piece that is back where it was has not moved.
            Some((joined, _)) if joined.after().is_before(&joined) => drop(self.moves.pop()),
            Some((joined, last)) => last.transition = joined,
            None => self.moves.push(chosen.clone()),
        }
        self.redraw();
        Response::Moved(chosen)
    }

    fn redraw(&mut self) {
        self.screen = Screen::new(&self.level(), &self.rotations, &self.designer, &self.options);
        self.selected = None;
    }
}

impl fmt::Debug for PlaySession {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PlaySession").field("moves", &self.played().moves()).finish_non_exhaustive()
    }
}
