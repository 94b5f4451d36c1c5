//! Reads the moves that an author wants drawn: single arrows, and a *line of play*, which is some
//! moves that are tried one after another to see what comes of them.
//!
//! Unlike the moves of a solution, these may break the rules, since that can be the author's point.

use super::annotate::Route;
use super::answer::Answer;
use super::method::Metric;
use super::playthrough::{IllegalMove, Playthrough, split_moves};
use super::position::{Move, Puzzle};
use super::rules::TypedMove;
use crate::message::Phrase;
use crate::source::plain_moves;

/// A move that is drawn as an arrow.
#[derive(Debug, Clone)]
pub(crate) struct Arrow {
    /// The move as it is written.
    pub text: String,
    pub route: Route,
    /// The move as the rules have accepted it, or why they refuse it.
    pub ruling: Result<Move, Phrase>,
}

/// Moves that an author has tried, and what comes of them.
#[derive(Debug, Clone)]
pub(crate) struct LineOfPlay {
    /// The moves in their order. Only the last can have been refused.
    pub moves: Vec<Arrow>,
    /// The position after the moves that were made.
    pub end: Puzzle,
    /// The solver's judgement, in a sentence.
    pub verdict: Phrase,
}

impl Puzzle {
    /// Reads arrows that are drawn on this position.
    ///
    /// An author may draw the choices that a player has, or a plan of several moves. So an arrow
    /// starts here, unless its move is possible only after those of the arrows before it. A move
    /// that is possible in neither way is refused, but has an arrow if its piece stays on the board.
    pub(crate) fn arrows(&self, moves: &[&str]) -> Vec<Result<Arrow, Phrase>> {
        let mut after_plan = self.clone();
        let mut read = |text| {
            let typed = TypedMove { text, later: &[], whole: false };
            let at_once = self.arrow(&typed);
            if let Ok(in_plan) = after_plan.arrow(&typed)
                && let Ok(chosen) = &in_plan.ruling
            {
                after_plan = chosen.after();
                // A piece that is placed goes to the next free cell, so those arrows are a plan.
                let is_choice = |arrow: &Arrow| {
                    arrow.ruling.is_ok() && !matches!(arrow.route, Route::Place { .. })
                };
                return Ok(at_once.ok().filter(is_choice).unwrap_or(in_plan));
            }
            let arrow = at_once?;
            if arrow.route.overshoots(self.state.extent()) {
                return Err(Phrase::new("refused.overshoots"));
            }
            Ok(arrow)
        };
        moves.iter().map(|text| read(text)).collect()
    }

    /// Plays a move string up to the first move that the rules refuse. It gives the arrows of all
    /// those, and the moves that were made. It fails only for a word that is no move on this board.
    pub(crate) fn tried(&self, moves: &str) -> Result<(Vec<Arrow>, Playthrough), IllegalMove> {
        // A kind may read the last move of a whole solution in its own way.
        let whole = self.replay(moves).is_ok_and(|played| played.end().is_solved(Metric::Moves));
        let moves = plain_moves(moves);
        let words = split_moves(&moves);

        let mut position = self.clone();
        let mut arrows = Vec::new();
        for (index, text) in words.iter().enumerate() {
            let typed = TypedMove { text, later: &words[index + 1..], whole };
            let arrow =
                position.arrow(&typed).map_err(|reason| IllegalMove::new(index, text, reason))?;
            let next = arrow.ruling.as_ref().ok().map(Move::after);
            arrows.push(arrow);
            let Some(next) = next else { break };
            position = next;
        }
        let made = Playthrough::new(self, arrows.iter().flat_map(|arrow| arrow.ruling.clone()));
        Ok((arrows, made))
    }

    /// It fails if the text is no move, or names something that this position does not have.
    fn arrow(&self, typed: &TypedMove) -> Result<Arrow, Phrase> {
        let route = self.state.route(typed)?;
        let ruling = self.state.shared().read_move(typed).map(|chosen| self.wrap(chosen));
        let text = self.state.rewritten(typed).unwrap_or_else(|| typed.text.to_owned());
        Ok(Arrow { text, route, ruling })
    }
}

impl Arrow {
    /// The sentence which says that a move is not possible, and why.
    pub fn refusal(text: &str, cause: &Phrase) -> Phrase {
        Phrase::new("marks.refused").with("move", text).with("cause", cause.clone())
    }
}

impl LineOfPlay {
    /// Judges legal moves by the solver's answers for the positions `before` and `after` them.
    /// Neither search may have given up.
    pub fn verdict_on(made: &Playthrough, before: &Answer, after: &Answer) -> Phrase {
        let Some(par) = before.length() else { return before.summary() };
        let Some(rest) = after.length() else { return Phrase::new("marks.verdict.dead-end") };
        if made.start().kind().counts_pieces() {
            return Phrase::new(if rest == 0 { "check.placed" } else { "marks.verdict.fits" });
        }

        let counted =
            |length: u32| Phrase::new(format!("lengths.{}", before.metric.name())).counting(length);
        let total = made.length(before.metric) + rest;
        if !before.is_shortest() || !after.is_shortest() {
            return Phrase::new("marks.verdict.unproved").with("length", counted(total));
        }
        match total.saturating_sub(par) {
            0 if rest == 0 => Phrase::new("check.shortest").with("length", counted(total)),
            0 => Phrase::new("marks.verdict.par").with("length", counted(rest)),
            extra => Phrase::new("marks.verdict.costs").with("length", counted(extra)),
        }
    }
}
