//! Puts an [`Answer`] into phrases, for a template to say in its language.

use super::answer::{Answer, Verdict};
use super::capabilities::LengthUnit;
use super::playthrough::Playthrough;
use super::rules::Count;
use crate::message::Phrase;
use crate::search::Limit;

impl Answer {
    /// The solution's length with its unit, such as "37 moves" or "12 pieces".
    pub(crate) fn length_phrase(&self) -> Phrase {
        let unit = match self.solution() {
            Some(solution) => solution.start().kind().length_unit,
            None => LengthUnit::Moves,
        };
        self.phrase_for_length(self.length().unwrap_or(0), unit)
    }

    /// The answer in a sentence, which says "shortest" only when that is proved.
    pub(crate) fn summary(&self) -> Phrase {
        match &self.verdict {
            Verdict::Solved { solution, .. } => self.summary_of_solution(solution),
            Verdict::Unsolvable(proof) => {
                let key = if proof.is_after_moves { "answer.stuck" } else { "answer.unsolvable" };
                Phrase::new(key).with("reason", proof.reason.clone())
            }
            Verdict::GaveUp { limit, lower_bound: 0 } => {
                Phrase::new(format!("answer.undecided.{}", limit.name()))
            }
            Verdict::GaveUp { limit, lower_bound } => {
                let key = match limit {
                    Limit::Time => "answer.out-of-time",
                    Limit::Memory => "answer.out-of-memory",
                    Limit::Depth => "answer.out-of-depth",
                    Limit::Cancelled => "answer.cancelled",
                };
                self.sentence_with_length(key, *lower_bound)
            }
        }
    }

    /// Sentences to follow the summary: what may have been mistyped, the lower bound of a solution
    /// that is not proved shortest, or the count of solutions.
    pub(crate) fn remarks(&self) -> Vec<Phrase> {
        match &self.verdict {
            Verdict::Unsolvable(proof) => proof.advice.clone(),
            // A bound of 1 would tell the reader nothing.
            Verdict::Solved { shortest: false, lower_bound: bound @ 2.., .. } => {
                vec![self.sentence_with_length("answer.unproved", *bound)]
            }
            Verdict::Solved { count: Some(count), .. } => self.remarks_on_count(*count),
            Verdict::Solved { .. } | Verdict::GaveUp { .. } => Vec::new(),
        }
    }

    fn summary_of_solution(&self, solution: &Playthrough) -> Phrase {
        let end = solution.end();
        let length = solution.length(self.metric);
        if !end.is_solved(self.metric) {
            self.sentence_with_length("answer.unfinished", length)
        } else if solution.as_slice().is_empty() {
            self.sentence_with_length("answer.already-solved", length)
        } else if end.kind().counts_pieces() {
            Phrase::new("answer.placed").counting(length)
        } else if self.is_shortest() {
            self.sentence_with_length("answer.shortest", length)
        } else {
            self.sentence_with_length("answer.solution", length)
        }
    }

    fn remarks_on_count(&self, count: Count) -> Vec<Phrase> {
        let key = match count {
            Count { is_complete: true, .. } => "answer.count",
            Count { all: u64::MAX, .. } => "answer.countless",
            _ => "answer.count-at-least",
        };
        let mut remarks =
            vec![Phrase::new(key).counting(count.all).with("distinct", count.distinct.to_string())];

        let shown = self.others().len() as u64 + 1;
        if shown < count.all {
            remarks.push(Phrase::new("answer.count-shown").counting(shown));
        }
        remarks
    }

    /// The sentence that has this key, with a length under the answer's metric as its `length`.
    fn sentence_with_length(&self, key: &'static str, length: u32) -> Phrase {
        Phrase::new(key).with("length", self.phrase_for_length(length, LengthUnit::Moves))
    }

    fn phrase_for_length(&self, length: u32, unit: LengthUnit) -> Phrase {
        Phrase::new(format!("lengths.{}", unit.name(self.metric))).counting(length)
    }
}
