//! Tells an author's marks which planks there are, how the pegs are named, and which way a move
//! goes. Lengths are in pegs.

use super::curved_arrow::Obstacles;
use super::model::{GapId, River, RiverState};
use super::notation::{self, Written};
use super::picture::gap_middle;
use super::props::HIKER_OFFSET;
use crate::message::Phrase;
use crate::puzzle::{Annotate, CellNames, NamedPiece, Route, TypedMove};

/// The room that an arrow leaves around the middle of a stump, whatever size that is drawn in.
const STUMP_CLEARANCE: f64 = 0.35;

impl Annotate for River {
    /// A plank is named by its two ends, in either order.
    fn named_pieces(&self, at: &RiverState) -> Vec<NamedPiece> {
        let mut named = Vec::new();
        for &gap in &at.planks {
            let name = Phrase::name("planks.plank", "plank", &self.gap_name(gap), false);
            let [first, second] = self.gaps[gap].ends.map(|end| self.stump_name(end));
            for label in [format!("{first}{second}"), format!("{second}{first}")] {
                named.push(NamedPiece { number: gap, label, name: name.clone() });
            }
        }
        named
    }

    fn route(&self, at: &RiverState, typed: &TypedMove) -> Result<Route, Phrase> {
        let hiker = self.stumps[at.hiker].centre();
        let plank = |gap: GapId| {
            let missing =
                || Phrase::new("planks.refused.no-plank").with("plank", self.gap_name(gap));
            at.planks.contains(&gap).then(|| gap_middle(self, gap)).ok_or_else(missing)
        };
        let (from, to) = match notation::parse(self, typed.text)? {
            Written::Relocation { from, to } => (plank(from)?, gap_middle(self, to)),
            Written::Walk(stump) => (hiker, self.stumps[stump].centre()),
            Written::Lift(gap) => (plank(gap)?, hiker + HIKER_OFFSET),
            Written::Lay(gap) => (hiker + HIKER_OFFSET, gap_middle(self, gap)),
        };
        Ok(Route::Curve(Obstacles::new(self, STUMP_CLEARANCE, at.hiker).route(from, to)))
    }

    fn cell_names(&self) -> CellNames {
        self.pegs.names()
    }
}
