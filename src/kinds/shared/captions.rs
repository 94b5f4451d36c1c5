//! Words the aim of each stage of a solution by sliding pieces.
//!
//! An aim is told by the stage's last move: which *helpers* have made room for it within the stage,
//! and which later move it makes room for itself. Several sentences are usually true of a stage.
//! The first is taken that the stages just before it have not used.

use std::ops::Range;

use super::record::Record;
use crate::message::Phrase;
use crate::puzzle::{Links, Purpose};

/// A caption differs from those of so many stages before it, if it can.
const STAGES_REMEMBERED: usize = 5;

/// The most helpers that a caption has room to name.
const MOST_HELPERS: usize = 2;
/// The same for the caption of the last stage, which has less else to say.
const MOST_LAST_HELPERS: usize = 3;

/// The last move of a stage, with the moves that it is linked to. All numbers are indices.
pub(crate) struct Milestone<'a> {
    pub record: &'a Record,
    pub index: usize,
    /// The moves of other pieces that have made room for it, in order, whichever stage they are in.
    supports: Vec<usize>,
    /// The pieces that have made room for it within the stage, in the order of their moves.
    helpers: Vec<usize>,
    purpose: Purpose,
    /// Whether it is the only move of its stage.
    is_alone: bool,
}

/// Returns the aim of each stage. `own_captions` returns the sentences that only the kind can find,
/// which are preferred.
pub(super) fn aims(
    record: &Record,
    links: &Links,
    stages: &[Range<usize>],
    own_captions: &dyn Fn(&Milestone) -> Vec<Phrase>,
) -> Vec<Phrase> {
    let mut aims: Vec<Phrase> = Vec::new();
    for stage in stages {
        let milestone = Milestone::of(record, links, stage);
        let captions = match record.moves[milestone.index].arrival {
            Some(group) => vec![milestone.arrival(group)],
            None => [own_captions(&milestone), milestone.captions()].concat(),
        };

        // The less lately a sentence was used, the better.
        let recent = &aims[aims.len().saturating_sub(STAGES_REMEMBERED)..];
        let last_use = |caption: &Phrase| recent.iter().rposition(|aim| aim.key() == caption.key());
        let best = captions.into_iter().min_by_key(last_use);
        aims.push(best.unwrap_or_else(|| milestone.bare()));
    }
    aims
}

impl<'a> Milestone<'a> {
    fn of(record: &'a Record, links: &Links, stage: &Range<usize>) -> Self {
        let index = stage.end - 1;
        let piece_at = |index: usize| record.moves[index].piece;
        let mut supports = links.supports[index].clone();
        supports.retain(|&support| piece_at(support) != piece_at(index));
        supports.sort_unstable();
        supports.dedup();

        let mut helpers = Vec::new();
        for &support in supports.iter().filter(|support| stage.contains(support)) {
            helpers.retain(|helper| *helper != piece_at(support));
            helpers.push(piece_at(support));
        }
        let purpose = links.purposes[index];
        Self { record, index, supports, helpers, purpose, is_alone: stage.len() == 1 }
    }

    /// A sentence that has the placeholders `piece` and `way`, for this move.
    pub fn about_move(&self, key: &str) -> Option<Phrase> {
        Some(self.record.about_move(key, self.index).with("way", self.record.way(self.index)?))
    }

    /// Fills the placeholders `other` and `next` with the piece and the way of the move that this
    /// one makes room for. Returns `None` if there is no such move.
    pub fn with_enabled(&self, sentence: Phrase) -> Option<Phrase> {
        let enabled = self.purpose.enabled()?;
        let other = self.record.mover(enabled).name.clone();
        Some(sentence.with("other", other).with("next", self.record.way(enabled)?))
    }

    /// A sentence that lists the helpers, and has the placeholders `piece` and `way`.
    pub fn about_helpers(&self, key: &str) -> Option<Phrase> {
        if self.helpers.len() > MOST_HELPERS {
            return None;
        }
        let sentence = self.record.listing(key, &self.helpers)?;
        let piece = self.record.mover(self.index).name.clone();
        Some(sentence.with("piece", piece).with("way", self.record.way(self.index)?))
    }

    /// The caption of a stage in which a target arrives. `group` has the kind's wordings for that.
    fn arrival(&self, group: &str) -> Phrase {
        let record = self.record;
        let key = |name: &str| format!("{group}.{name}");
        let arriving = record.mover(self.index).name.clone();
        let is_solving = record.is_solved && self.index + 1 == record.moves.len();

        // The wording changes with the last helper and the number of moves, so that the solutions on
        // a page end in different words. Two of the three are only about a helper that has just moved.
        let just_before = self.supports.last().filter(|support| **support + 1 == self.index);
        let turn = just_before.map(|&before| (before, (record.moves[before].piece + before) % 3));
        let about_helper = |name: &str, index: usize| {
            Phrase::new(key(name)).with("other", record.mover(index).name.clone())
        };
        let sentence = match turn {
            _ if !is_solving => None,
            _ if self.helpers.is_empty() => Some(Phrase::new(key("clear"))),
            Some((before, 0)) => {
                record.way(before).map(|way| about_helper("open", before).with("way", way))
            }
            Some((before, 1)) => Some(about_helper("last", before)),
            _ => {
                let first_named = self.helpers.len().saturating_sub(MOST_LAST_HELPERS);
                record.listing(&key("after"), &self.helpers[first_named..])
            }
        };
        sentence.unwrap_or_else(|| Phrase::new(key("aim"))).with("piece", arriving)
    }

    /// The sentences that are true of this move in any kind, with the best first.
    fn captions(&self) -> Vec<Phrase> {
        let record = self.record;
        let mover = record.mover(self.index);
        let for_next = |key: &str| self.with_enabled(self.about_move(key)?);
        let enabled = self.purpose.enabled();
        let lets_next_go = enabled == Some(self.index + 1);

        let previous = mover.moves.iter().rfind(|earlier| **earlier < self.index);
        let is_return = previous.is_some_and(|earlier| record.is_reverse(*earlier, self.index));
        let yours = record
            .yours
            .as_ref()
            .filter(|_| enabled.is_some_and(|later| record.mover(later).is_target));
        let special = [
            self.about_helpers("captions.shift").filter(|_| mover.is_target),
            yours.and_then(|yours| {
                Some(self.about_move("captions.room")?.with("target", yours.clone()))
            }),
            for_next("captions.back").filter(|_| is_return),
            self.past(),
        ];

        let mut general: Vec<_> = [
            self.about_helpers("captions.shift"),
            for_next("captions.once").filter(|_| lets_next_go),
            self.so_that(),
            for_next("captions.aside").filter(|_| lets_next_go),
            self.takes_space(),
        ]
        .into_iter()
        .flatten()
        .collect();
        // Turning the list gives different puzzles different sentences.
        let turn = self.index.checked_rem(general.len()).unwrap_or(0);
        general.rotate_left(turn);
        special.into_iter().flatten().chain(general).collect()
    }

    /// The move gets past a piece that will bar the way later.
    fn past(&self) -> Option<Phrase> {
        let Purpose::Precedes(later) = self.purpose else { return None };
        let other = self.record.mover(later).name.clone();
        Some(self.record.about_move("captions.past", self.index).with("other", other))
    }

    /// The move is made so that another piece can go some way.
    fn so_that(&self) -> Option<Phrase> {
        let enabled = self.purpose.enabled()?;
        if self.record.way(enabled) == self.record.way(self.index) {
            return self.with_enabled(self.about_move("captions.follow")?);
        }
        let sentence = self.record.about_move("explain.aim.for", enabled);
        let task = self.about_move("explain.aim.onward")?;
        Some(sentence.with("task", task).with("way", self.record.way(enabled)?))
    }

    /// A move that is a stage by itself enters cells that one other piece has left.
    fn takes_space(&self) -> Option<Phrase> {
        let [support] = self.supports[..] else { return None };
        let other = self.record.mover(support).name.clone();
        let sentence = self.record.about_move("captions.takes", self.index).with("other", other);
        self.is_alone.then_some(sentence)
    }

    /// A caption that only tells the move.
    fn bare(&self) -> Phrase {
        match self.about_move("explain.aim.onward") {
            Some(task) => Phrase::new("explain.aim.alone").with("task", task),
            None => self.record.about_move("explain.aim.move", self.index),
        }
    }
}
