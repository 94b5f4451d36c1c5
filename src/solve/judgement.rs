//! Judges a player's solution: whether it is legal, whether it solves, and whether it is shortest.

use super::solver::Solver;
use crate::message::Phrase;
use crate::puzzle::{Answer, IllegalMove, Level, Metric, Playthrough};
use crate::read::BadLevel;

/// What is to be said of a player's moves. Lengths are in the solver's metric.
#[derive(Debug)]
pub(crate) enum Judgement {
    /// A move breaks the rules.
    Illegal(IllegalMove),
    /// The moves are legal, but do not reach the goal. `rest` is the solver's answer from there on.
    Unfinished { length: u32, rest: Answer },
    /// Every piece is in place, in a kind whose solutions all have one length.
    Placed,
    /// It is proved that no solution is shorter.
    Shortest { length: u32 },
    /// The shortest solution is shorter.
    Longer { length: u32, shortest: u32 },
    /// A shorter solution was found, which is not proved shortest itself.
    Beaten { length: u32, shorter: u32 },
    /// The search has found nothing shorter, and has not proved that there is none.
    Unproved { length: u32, best: Answer },
}

impl Solver {
    /// Replays some moves, and compares them with the shortest solution.
    pub(crate) fn judge(&self, level: &Level, moves: &str) -> Result<Judgement, BadLevel> {
        self.suits(level)?;
        match level.puzzle.replay(moves) {
            Ok(played) => self.judge_legal(level, &played),
            Err(illegal) => Ok(Judgement::Illegal(illegal)),
        }
    }

    fn judge_legal(&self, level: &Level, played: &Playthrough) -> Result<Judgement, BadLevel> {
        let metric = self.options.metric;
        let length = played.length(metric);
        if !played.end().is_solved(metric) {
            let rest = self.solve(&Level { puzzle: played.end(), ..level.clone() })?;
            return Ok(Judgement::Unfinished { length, rest });
        }
        if level.puzzle.kind().counts_pieces() {
            return Ok(Judgement::Placed);
        }

        let best = self.solve(level)?;
        Ok(match best.length().filter(|found| *found < length) {
            Some(shortest) if best.is_shortest() => Judgement::Longer { length, shortest },
            Some(shorter) => Judgement::Beaten { length, shorter },
            None if length <= best.lower_bound() => Judgement::Shortest { length },
            None => Judgement::Unproved { length, best },
        })
    }
}

impl Judgement {
    /// The word for this judgement in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Illegal(_) => "illegal",
            Self::Unfinished { .. } => "unfinished",
            Self::Placed => "placed",
            Self::Shortest { .. } => "shortest",
            Self::Longer { .. } => "longer",
            Self::Beaten { .. } => "beaten",
            Self::Unproved { .. } => "unproved",
        }
    }

    /// Whether the moves solve the level, and it is known how they compare with the shortest.
    pub fn is_settled(&self) -> bool {
        matches!(self, Self::Placed | Self::Shortest { .. } | Self::Longer { .. })
    }

    /// The length of the player's moves, if they are legal and have one.
    pub fn length(&self) -> Option<u32> {
        match self {
            Self::Illegal(_) | Self::Placed => None,
            Self::Unfinished { length, .. }
            | Self::Shortest { length }
            | Self::Longer { length, .. }
            | Self::Beaten { length, .. }
            | Self::Unproved { length, .. } => Some(*length),
        }
    }

    /// The judgement in one or two sentences.
    pub fn phrases(&self, metric: Metric) -> Vec<Phrase> {
        let counted =
            |length: u32| Phrase::new(format!("lengths.{}", metric.name())).counting(length);
        let with_length = |key: &str, length: u32| Phrase::new(key).with("length", counted(length));
        match self {
            Self::Illegal(illegal) => vec![
                Phrase::new("check.illegal")
                    .with("number", illegal.number.to_string())
                    .with("move", illegal.text.as_str())
                    .with("cause", illegal.reason.clone()),
            ],
            Self::Unfinished { length, rest } => {
                let outlook = match rest.length() {
                    Some(left) if rest.is_shortest() => with_length("check.remaining", left),
                    _ => rest.summary(),
                };
                vec![with_length("check.unfinished", *length), outlook]
            }
            Self::Placed => vec![Phrase::new("check.placed")],
            Self::Shortest { length } => vec![with_length("check.shortest", *length)],
            Self::Longer { length, shortest } => vec![
                with_length("check.longer", *length)
                    .with("more", (length - shortest).to_string())
                    .with("shortest", shortest.to_string()),
            ],
            Self::Beaten { length, shorter } => {
                vec![with_length("check.beaten", *length).with("shorter", counted(*shorter))]
            }
            Self::Unproved { length, best } => {
                let known = match best.length() {
                    Some(_) => with_length("check.bound", best.lower_bound().max(1)),
                    None => best.summary(),
                };
                vec![with_length("check.unproved", *length), known]
            }
        }
    }
}
