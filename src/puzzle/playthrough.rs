//! Legal moves played one after another, with every position on the way.

use std::fmt::Debug;
use std::sync::Arc;

use super::game::Game;
use super::{Exploration, Method, Metric, Phrase, Puzzle, TypedMove, View, Whole, exploring};
use crate::scene::{Colour, Pen, Picture, Shot, Theme};
use crate::search::Meter;
use crate::source::one_line;
use crate::source::pasted::plain_moves;

/// How many moves back a piece's earlier move is looked for, to join the two.
const JOINING_REACH: usize = 12;

/// Moves that have been replayed under the rules. Cloning is cheap.
#[derive(Debug, Clone)]
pub struct Playthrough(Arc<dyn AnyRecord>);

/// One move of a [`Playthrough`].
#[derive(Clone, Copy)]
pub(crate) struct Step<'a> {
    record: &'a dyn AnyRecord,
    pub index: usize,
}

/// The first move of a move string that cannot be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, `{text}`: {cause}")]
#[non_exhaustive]
pub struct IllegalMove {
    /// Its place in the string, from 1.
    pub number: usize,
    /// The move as it was typed.
    pub text: String,
    /// Why it cannot be made.
    pub cause: String,
}

#[derive(Debug)]
struct Record<R: Whole> {
    rules: Arc<R>,
    moves: Vec<R::Move>,
    /// One more than the moves: the position before each, and the end.
    positions: Vec<R::Position>,
}

trait AnyRecord: Debug + Send + Sync {
    fn len(&self) -> usize;
    fn text(&self, index: usize) -> String;
    fn colour(&self, index: usize, theme: &Theme) -> Option<Colour>;
    fn cost(&self, metric: Metric) -> u32;
    /// The position before the move at `index`, or past the last move the end.
    fn picture(&self, index: usize, pen: Pen) -> Picture;
    fn shots(&self, pen: Pen) -> Vec<Shot>;
    fn explain(&self, index: usize) -> Phrase;
    fn explore(
        &self,
        method: &Method,
        limits: (Option<usize>, usize),
        meter: &mut Meter,
    ) -> Exploration;
    fn key(&self) -> Vec<Phrase>;
    fn moves_per_group(&self) -> Option<usize>;
    fn end(&self) -> Puzzle;
}

impl Playthrough {
    /// The moves as they are written, such as `bd1`.
    pub fn moves(&self) -> Vec<String> {
        self.steps().map(Step::text).collect()
    }

    /// The length under a metric.
    pub fn length(&self, metric: Metric) -> u32 {
        self.0.cost(metric)
    }

    /// The position after the last move.
    pub fn end(&self) -> Puzzle {
        self.0.end()
    }

    pub(crate) fn steps(&self) -> impl ExactSizeIterator<Item = Step<'_>> {
        (0..self.0.len()).map(|index| Step { record: &*self.0, index })
    }

    pub(crate) fn end_picture(&self, pen: Pen) -> Picture {
        self.0.picture(self.0.len(), pen)
    }

    /// The start, each move, and the end.
    pub(crate) fn shots(&self, pen: Pen) -> Vec<Shot> {
        self.0.shots(pen)
    }

    /// A map of the search that leads here, or of the first `opening` moves, in at most `most` positions.
    pub(crate) fn explore(
        &self,
        method: &Method,
        opening: Option<usize>,
        most: usize,
        meter: &mut Meter,
    ) -> Exploration {
        self.0.explore(method, (opening, most), meter)
    }

    pub(crate) fn moves_per_group(&self) -> Option<usize> {
        self.0.moves_per_group()
    }

    pub(crate) fn key(&self) -> Vec<Phrase> {
        self.0.key()
    }
}

impl Step<'_> {
    pub fn text(self) -> String {
        self.record.text(self.index)
    }

    pub fn explanation(self) -> Phrase {
        self.record.explain(self.index)
    }

    pub fn colour(self, theme: &Theme) -> Option<Colour> {
        self.record.colour(self.index, theme)
    }

    pub fn picture(self, pen: Pen) -> Picture {
        self.record.picture(self.index, pen)
    }
}

/// Plays a user's move string.
pub(super) fn typed<R: Whole>(
    game: &Game<R>,
    moves: &str,
    whole: bool,
) -> Result<Playthrough, IllegalMove> {
    let moves = plain_moves(moves);
    let words = words_of(&moves);
    let mut record = Record::starting(game);
    for (index, text) in words.iter().enumerate() {
        let typed = TypedMove { text, later: &words[index + 1..], whole };
        let chosen = record.rules.read_move(record.now(), &typed);
        let illegal = |cause: String| IllegalMove {
            number: index + 1,
            text: one_line(text),
            cause: one_line(&cause),
        };
        chosen.and_then(|chosen| record.push(chosen)).map_err(illegal)?;
    }
    Ok(Playthrough(Arc::new(record)))
}

/// Spaces part moves, and so do commas and semicolons, unless one is a piece's label.
fn words_of(moves: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut word in moves.split_whitespace() {
        while let Some((at, _)) = word.match_indices([',', ';']).find(|(at, _)| *at > 0) {
            words.push(&word[..at]);
            word = &word[at + 1..];
        }
        if !matches!(word, "" | "," | ";") {
            words.push(word);
        }
    }
    words
}

/// Plays what a search found. The rules are written apart from the search, so this checks it.
pub(super) fn found<R: Whole>(game: &Game<R>, moves: Vec<R::Move>, metric: Metric) -> Playthrough {
    let mut record = Record::starting(game);
    for chosen in moves {
        record.push(chosen).expect("a search makes only legal moves");
        // Under a finer metric the search moves a little at a time, and hops between pieces.
        if metric != Metric::Moves {
            record.join_last();
        }
    }
    assert!(record.rules.is_solved(record.now(), metric), "a search ends at the goal");
    Playthrough(Arc::new(record))
}

impl<R: Whole> Record<R> {
    fn starting(game: &Game<R>) -> Self {
        Self { rules: game.rules.clone(), moves: Vec::new(), positions: vec![game.at.clone()] }
    }

    fn now(&self) -> &R::Position {
        &self.positions[self.moves.len()]
    }

    fn push(&mut self, chosen: R::Move) -> Result<(), String> {
        self.positions.push(self.rules.play(self.now(), &chosen)?);
        self.moves.push(chosen);
        Ok(())
    }

    /// Makes one move of the last and an earlier one, if the moves between them allow it.
    fn join_last(&mut self) {
        let last = self.moves.len() - 1;
        let mut earlier = (last.saturating_sub(JOINING_REACH)..last).rev();
        let joinable =
            earlier.find_map(|at| Some((at, self.rules.join(&self.moves[at], &self.moves[last])?)));
        let Some((first, joined)) = joinable else { return };
        for place in 0..last - first {
            let mut moves = self.moves[first + 1..last].to_vec();
            moves.insert(place, joined.clone());
            let mut trial = Self::starting(&Game {
                rules: self.rules.clone(),
                at: self.positions[first].clone(),
            });
            if moves.into_iter().all(|chosen| trial.push(chosen).is_ok())
                && trial.now() == self.now()
            {
                self.moves.splice(first.., trial.moves);
                self.positions.splice(first.., trial.positions);
                return;
            }
        }
    }
}

impl<R: Whole> AnyRecord for Record<R> {
    fn len(&self) -> usize {
        self.moves.len()
    }

    fn text(&self, index: usize) -> String {
        self.rules.write_move(&self.moves[index])
    }

    fn colour(&self, index: usize, theme: &Theme) -> Option<Colour> {
        self.rules.move_colour(&self.moves[index], theme)
    }

    fn cost(&self, metric: Metric) -> u32 {
        self.moves.iter().map(|chosen| self.rules.cost(chosen, metric)).sum()
    }

    fn picture(&self, index: usize, pen: Pen) -> Picture {
        self.rules.picture(
            &self.positions[index],
            self.moves.get(index).map_or(View::End, View::Before),
            pen,
        )
    }

    fn shots(&self, pen: Pen) -> Vec<Shot> {
        let views = self.moves.iter().map(View::Before).chain([View::End]);
        let all = std::iter::once((&self.positions[0], View::Puzzle))
            .chain(self.positions.iter().zip(views));
        all.map(|(at, view)| self.rules.shot(at, view, pen)).collect()
    }

    fn explain(&self, index: usize) -> Phrase {
        self.rules.explain(&self.moves[index])
    }

    fn explore(
        &self,
        method: &Method,
        limits: (Option<usize>, usize),
        meter: &mut Meter,
    ) -> Exploration {
        exploring::explore(&self.rules, (&self.positions, &self.moves), method, limits, meter)
    }

    fn key(&self) -> Vec<Phrase> {
        self.rules.key(&self.moves)
    }

    fn moves_per_group(&self) -> Option<usize> {
        self.rules.moves_per_group()
    }

    fn end(&self) -> Puzzle {
        Game { rules: self.rules.clone(), at: self.now().clone() }.into()
    }
}
