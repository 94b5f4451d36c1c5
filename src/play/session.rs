//! One level being played with a pointer.
//!
//! A front end shows the picture, and reports drags and taps in its pixels. The session finds the
//! piece under the pointer, asks the kind which move is meant, makes it, and draws the new
//! position.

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
    /// An index into the screen's pieces. Drawing the screen anew ends the selection.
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
    /// Whether the piece leaves the board by this move.
    pub leaves: bool,
}

/// What a drag or a tap did.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Response {
    /// Nothing happened, except that any selection has ended.
    Nothing,
    /// A piece is [`selected`](PlaySession::selected), and the next tap says where it goes.
    Selected,
    /// A loose piece was turned by a quarter. That is no move.
    Turned,
    /// This move was made. If its piece [pushed](Piece::pushes) others, each of those has made a
    /// move of its own before it.
    Moved(Move),
    /// These moves were taken back. They are in the order in which they had been made.
    TakenBack(Vec<Move>),
}

impl PlaySession {
    /// Starts to play a level. Only `width`, `transparent` and `upright` of the options have an
    /// effect.
    pub fn new(level: Level, designer: &Designer, options: &DiagramOptions) -> Self {
        let designer = designer.fork();
        let rotations = Rotations::new();
        let screen = Screen::new(&level, &rotations, &designer, options);
        Self {
            designer,
            options: options.clone(),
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

    /// The moves so far. If one piece went on after a pause, that counts as one move.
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
        self.screen.to_cells(at).map(Cell::containing)
    }

    /// The middle of a cell.
    pub fn centre_of(&self, cell: Cell) -> Pixel {
        self.screen.to_pixels(cell.centre())
    }

    /// The piece that a tap has chosen.
    pub fn selected(&self) -> Option<&Piece> {
        self.selected.map(|index| &self.screen.pieces[index])
    }

    /// The move that [`drag`](Self::drag) would make, to show while the pointer is still down.
    /// If the piece [pushes](Piece::pushes) others, its move starts at the position after theirs.
    pub fn preview(&self, from: Pixel, to: Pixel) -> Result<Option<Move>, Phrase> {
        let Some(drag) = self.drag_between(from, to) else { return Ok(None) };
        Ok(self.interpret(drag)?.pop())
    }

    /// Takes the piece under one point towards another, as far as the rules let it go. If they do
    /// not let it go at all, the error says why.
    ///
    /// A placed piece that is dragged out of its frame is taken back, with those placed after it.
    /// One that was in the frame when the session began stays there.
    pub fn drag(&mut self, from: Pixel, to: Pixel) -> Result<Response, Phrase> {
        self.selected = None;
        let Some(drag) = self.drag_between(from, to) else { return Ok(Response::Nothing) };

        let count = self.position().state.moves_taken_back(drag);
        if (1..=self.moves.len()).contains(&count) {
            let taken_back = self.moves.split_off(self.moves.len() - count);
            self.last_route = None;
            self.redraw();
            return Ok(Response::TakenBack(taken_back));
        }
        self.follow(drag)
    }

    /// Moves a piece that has only one place to go. Any other is selected, and goes where the next
    /// tap says; a further tap on it turns it, if it can be turned.
    pub fn tap(&mut self, at: Pixel) -> Result<Response, Phrase> {
        let selected = self.selected.take();
        let Some(point) = self.screen.to_cells(at) else { return Ok(Response::Nothing) };
        match (self.screen.index_at(at), selected) {
            (Some(index), _) => self.tap_piece(index, selected == Some(index)),
            (None, Some(index)) => self.send_to(index, point),
            (None, None) => Ok(Response::Nothing),
        }
    }

    fn tap_piece(&mut self, index: usize, was_selected: bool) -> Result<Response, Phrase> {
        let handle = &self.screen.handles[index];
        match self.position().state.tap(handle.piece) {
            Tap::DropAt(to) => self.follow(Drag { piece: handle.piece, to }),
            Tap::Select | Tap::Rotate(_) if !was_selected => {
                self.selected = Some(index);
                Ok(Response::Selected)
            }
            Tap::Select => Ok(Response::Nothing),
            Tap::Rotate(key) => {
                let quarters = self.rotations.entry(key).or_default();
                *quarters = (*quarters + 1) % 4;
                self.redraw();
                self.selected = Some(index);
                Ok(Response::Turned)
            }
        }
    }

    /// Drags a piece to a point, by the one of its cells that is nearest to it.
    fn send_to(&mut self, index: usize, point: Point) -> Result<Response, Phrase> {
        let grips = self.screen.handles[index].grips.iter().copied();
        let nearest = grips.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
        self.follow(self.drag_of(index, nearest.unwrap_or(point), point))
    }

    /// Where a drag that makes this move starts and ends, once the piece is turned as it must be.
    /// There is no drag for a move of another position, nor for a hiker's single steps with empty
    /// hands, nor for a slide that stops a target at its exit, since a drag takes it out.
    pub fn drag_for(&self, chosen: &Move) -> Option<(Pixel, Pixel)> {
        let points = self.route_of(chosen)?.points;
        Some((points[0], points[points.len() - 1]))
    }

    /// The whole way of the drag that makes this move, to let a piece glide or to keep a dragged
    /// one on its track. A move has a route if it has a [`drag_for`](Self::drag_for).
    pub fn route_of(&self, chosen: &Move) -> Option<Route> {
        if !self.position().state.is_before(&chosen.transition) {
            return None;
        }
        self.route_on_screen(chosen)
    }

    /// The route of a move whose piece is still where the screen shows it.
    fn route_on_screen(&self, chosen: &Move) -> Option<Route> {
        let drag = chosen.transition.drag()?;
        let piece = self.screen.index_of(drag.piece)?;

        let mut points = vec![self.screen.handles[piece].grips[0]];
        points.extend(chosen.transition.corners());
        points.push(drag.to);
        let points = points.into_iter().map(|point| self.screen.to_pixels(point)).collect();
        Some(Route { piece, points, leaves: chosen.transition.leaves_board() })
    }

    /// The route of the last move that was made, among the pieces as they were before it, and
    /// before any that it pushed had moved.
    pub fn last_route(&self) -> Option<&Route> {
        self.last_route.as_ref()
    }

    /// Makes one of the [`legal_moves`](Puzzle::legal_moves), or the next move of a solution.
    pub fn make(&mut self, chosen: &Move) -> Result<(), Phrase> {
        if !self.position().state.is_before(&chosen.transition) {
            return Err(Phrase::new("refused.stale"));
        }
        self.respond(std::slice::from_ref(chosen));
        Ok(())
    }

    /// Takes the last move back, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop();
        self.redraw();
        last
    }

    /// The drag of the piece under one point to another point, if there is such a piece.
    fn drag_between(&self, from: Pixel, to: Pixel) -> Option<Drag> {
        let index = self.screen.index_at(from)?;
        Some(self.drag_of(index, self.screen.to_cells(from)?, self.screen.to_cells(to)?))
    }

    /// The drag of the piece with this index. The points are measured in cells.
    fn drag_of(&self, index: usize, from: Point, to: Point) -> Drag {
        let handle = &self.screen.handles[index];
        Drag { piece: handle.piece, to: handle.grips[0] + (to - from) }
    }

    /// The moves that a drag means: one for each piece that is pushed, and last that of the dragged
    /// piece. If that piece stays where it is, there are none at all.
    fn interpret(&self, drag: Drag) -> Result<Vec<Move>, Phrase> {
        let meant = |position: &Puzzle, drag| -> Result<Option<Move>, Phrase> {
            let chosen = position.state.shared().interpret(drag, &self.rotations)?;
            Ok(chosen.map(|chosen| position.wrap(chosen)))
        };
        let Some(index) = self.screen.index_of(drag.piece) else { return Ok(Vec::new()) };

        let mut position = self.position();
        let mut moves = Vec::new();
        for &piece in &self.screen.handles[index].pushes {
            if let Tap::DropAt(to) = position.state.tap(piece)
                && let Some(pushed) = meant(&position, Drag { piece, to })?
            {
                position = pushed.after();
                moves.push(pushed);
            }
        }
        let Some(own) = meant(&position, drag)? else { return Ok(Vec::new()) };
        moves.push(own);
        Ok(moves)
    }

    /// Makes the moves that a drag means.
    fn follow(&mut self, drag: Drag) -> Result<Response, Phrase> {
        let moves = self.interpret(drag)?;
        Ok(self.respond(&moves))
    }

    /// Makes some moves, and reports the last of them.
    fn respond(&mut self, moves: &[Move]) -> Response {
        let Some(last) = moves.last() else { return Response::Nothing };
        self.last_route = self.route_on_screen(last);
        for chosen in moves {
            self.record(chosen);
        }
        self.redraw();
        Response::Moved(last.clone())
    }

    /// Adds a move to those so far. If it takes the piece of the last move further, the two become
    /// one.
    fn record(&mut self, chosen: &Move) {
        let joined = self.moves.last().and_then(|last| last.transition.join(&chosen.transition));
        let Some(joined) = joined else {
            self.moves.push(chosen.clone());
            return;
        };

        self.moves.pop();
        let is_back_where_it_was = joined.after().is_before(&joined);
        if !is_back_where_it_was {
            self.moves.push(self.start.puzzle.wrap(joined));
        }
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
