//! The types of a river crossing: its stumps and gaps, its positions and its moves.
//!
//! The board is a grid of *pegs*, and on some of them stand *stumps*. A *gap* is a place where a
//! plank can lie: between two stumps of one row or column, with no other stump between them. Planks
//! have no names, so a plank is known by the gap that it lies in.
//!
//! There are two sorts of move. A *step* is one walk along a plank, one lift or one lay. A
//! *relocation* takes a plank from one gap to another, with all the walking that this needs.

use super::pegs::Pegs;
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, Extent, HeapSize};

/// An index into [`River::stumps`].
pub(super) type StumpId = usize;

/// An index into [`River::gaps`].
pub(super) type GapId = usize;

/// The parts of a level that no move changes.
#[derive(Debug, Clone)]
pub(super) struct River {
    pub pegs: Pegs,
    /// The peg of each stump, column by column, and in a column from the bottom.
    pub stumps: Vec<Cell>,
    pub start: StumpId,
    pub goal: StumpId,
    pub gaps: Vec<Gap>,
    /// For each stump, the gaps that end on it.
    pub gaps_at: Vec<Vec<GapId>>,
}

#[derive(Debug, Clone)]
pub(super) struct Gap {
    /// The stump at the left or the bottom, and then the other.
    pub ends: [StumpId; 2],
    /// The distance between the ends, which is 1 for neighbouring pegs.
    pub length: u32,
    /// The gaps that cross this one, and so cannot hold a plank while it does.
    pub crosses: Vec<GapId>,
}

/// A position.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct RiverState {
    /// The stump that the hiker stands on.
    pub hiker: StumpId,
    /// The gaps that planks lie in, in rising order.
    pub planks: Vec<GapId>,
    /// The length of the plank in the hiker's hands, if he has one.
    pub carried: Option<u32>,
}

/// A move.
#[derive(Debug, Clone)]
pub(super) enum Action {
    Relocate(Relocation),
    /// The hiker walks along one plank, to this stump.
    Walk(StumpId),
    /// The hiker picks up the plank in this gap.
    Lift(GapId),
    /// The hiker puts the plank that he carries into this gap.
    Lay(GapId),
}

/// One plank's change of place.
#[derive(Debug, Clone)]
pub(super) struct Relocation {
    pub from: GapId,
    pub to: GapId,
    /// The stumps that the hiker passes: from where he stands, by way of where he lifts the plank,
    /// to where he lays it. It is never empty.
    pub walk: Vec<StumpId>,
}

impl HeapSize for RiverState {
    fn heap_size(&self) -> usize {
        self.planks.heap_size()
    }
}

impl Gap {
    pub fn other_end(&self, end: StumpId) -> StumpId {
        if self.ends[0] == end { self.ends[1] } else { self.ends[0] }
    }
}

impl Action {
    /// The gap from which this move takes a plank.
    pub fn lifted(&self) -> Option<GapId> {
        match self {
            Self::Relocate(relocation) => Some(relocation.from),
            Self::Lift(gap) => Some(*gap),
            Self::Walk(_) | Self::Lay(_) => None,
        }
    }

    /// The gap into which this move puts a plank.
    pub fn laid(&self) -> Option<GapId> {
        match self {
            Self::Relocate(relocation) => Some(relocation.to),
            Self::Lay(gap) => Some(*gap),
            Self::Walk(_) | Self::Lift(_) => None,
        }
    }
}

impl River {
    /// Sorts the stumps, and finds the gaps. `start` and `goal` must be among the stumps.
    pub fn new(pegs: Pegs, mut stumps: Vec<Cell>, start: Cell, goal: Cell) -> Self {
        stumps.sort_by_key(|peg| (peg.column, -peg.row));
        let gaps = find_gaps(pegs.extent, &stumps);

        let mut gaps_at = vec![Vec::new(); stumps.len()];
        for (id, gap) in gaps.iter().enumerate() {
            for end in gap.ends {
                gaps_at[end].push(id);
            }
        }

        let start = find_stump(&stumps, start).expect("the start is a stump");
        let goal = find_stump(&stumps, goal).expect("the goal is a stump");
        Self { pegs, stumps, start, goal, gaps, gaps_at }
    }

    /// A stump's name, which is that of its peg.
    pub fn stump_name(&self, stump: StumpId) -> String {
        self.pegs.name(self.stumps[stump])
    }

    /// The name of a gap, or of the plank in it: the names of both ends, as in `a1a3`.
    pub fn gap_name(&self, gap: GapId) -> String {
        self.gaps[gap].ends.map(|end| self.stump_name(end)).concat()
    }

    /// The pegs at the two ends of a gap.
    pub fn end_pegs(&self, gap: GapId) -> [Cell; 2] {
        self.gaps[gap].ends.map(|end| self.stumps[end])
    }

    /// The stump on a peg, or the refusal that there is none.
    pub fn stump_at(&self, peg: Cell) -> Result<StumpId, Phrase> {
        find_stump(&self.stumps, peg)
            .ok_or_else(|| Phrase::new("planks.refused.no-stump").with("peg", self.pegs.name(peg)))
    }

    /// The gap that has these two stumps for its ends.
    pub fn gap_joining(&self, one: StumpId, other: StumpId) -> Option<GapId> {
        self.gaps_at[one].iter().copied().find(|gap| self.gaps[*gap].other_end(one) == other)
    }

    /// The gap between two pegs, or the reason why no plank can lie there.
    pub fn gap_between(&self, [one, other]: [Cell; 2]) -> Result<GapId, Phrase> {
        let first = self.stump_at(one)?;
        let second = self.stump_at(other)?;
        if let Some(gap) = self.gap_joining(first, second) {
            return Ok(gap);
        }

        let key = if one == other {
            "planks.refused.one-stump"
        } else if one.row != other.row && one.column != other.column {
            "planks.refused.slanted"
        } else {
            "planks.refused.over-stump"
        };
        Err(Phrase::new(key).with("plank", self.stump_name(first) + &self.stump_name(second)))
    }

    /// The lengths of all planks in a position, with the one that is carried.
    pub fn plank_lengths(&self, at: &RiverState) -> Vec<u32> {
        at.planks.iter().map(|plank| self.gaps[*plank].length).chain(at.carried).collect()
    }
}

fn find_stump(stumps: &[Cell], peg: Cell) -> Option<StumpId> {
    stumps.iter().position(|stump| *stump == peg)
}

/// Finds the gap above each stump and the one to its right, and notes which gaps cross.
fn find_gaps(extent: Extent, stumps: &[Cell]) -> Vec<Gap> {
    let mut gaps: Vec<Gap> = Vec::new();
    // For each peg, a gap that passes over it. A second one can only run across the first.
    let mut gap_over_peg: Vec<Option<GapId>> = vec![None; extent.area()];

    for (first, &peg) in stumps.iter().enumerate() {
        for direction in [Direction::Up, Direction::Right] {
            let Some(second) = next_stump(extent, stumps, peg, direction) else { continue };
            let id = gaps.len();
            let length = peg.distance(stumps[second]);

            let mut crosses = Vec::new();
            for distance in 1..length as usize {
                let passed = extent.index(peg.moved(direction, distance));
                let passed = passed.expect("a peg between two stumps is on the board");
                if let Some(other) = gap_over_peg[passed].replace(id) {
                    crosses.push(other);
                    gaps[other].crosses.push(id);
                }
            }
            gaps.push(Gap { ends: [first, second], length, crosses });
        }
    }
    gaps
}

/// The nearest stump in one direction from a peg.
fn next_stump(
    extent: Extent,
    stumps: &[Cell],
    from: Cell,
    direction: Direction,
) -> Option<StumpId> {
    let mut peg = from.moved(direction, 1);
    while extent.index(peg).is_some() {
        if let Some(stump) = find_stump(stumps, peg) {
            return Some(stump);
        }
        peg = peg.moved(direction, 1);
    }
    None
}
