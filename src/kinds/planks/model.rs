//! The stumps and gaps of a river, its positions and its moves.

use super::pegs::Pegs;
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, HeapSize};

/// An index into a river's stumps.
pub(super) type Stump = usize;

/// An index into a river's gaps.
pub(super) type GapId = usize;

#[derive(Debug, Clone)]
pub(super) struct River {
    pub pegs: Pegs,
    /// By column, and in a column from the bottom.
    pub stumps: Vec<Cell>,
    pub start: Stump,
    pub goal: Stump,
    pub gaps: Vec<Gap>,
    /// For each stump, the gaps that end on it.
    pub gaps_at: Vec<Vec<GapId>>,
}

/// Where a plank can lie: between two stumps in a line, with none between them.
#[derive(Debug, Clone)]
pub(super) struct Gap {
    pub ends: [Stump; 2],
    pub length: u32,
    pub crosses: Vec<GapId>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct RiverState {
    pub hiker: Stump,
    /// In rising order.
    pub planks: Vec<GapId>,
    /// The length of the plank in the hiker's hands.
    pub carried: Option<u32>,
}

#[derive(Debug, Clone)]
pub(super) enum Action {
    Relocate(Trip),
    Walk(Stump),
    Lift(GapId),
    Lay(GapId),
}

/// One plank's change of place, with the walking that it takes.
#[derive(Debug, Clone)]
pub(super) struct Trip {
    pub from: GapId,
    pub to: GapId,
    /// The stumps from where the hiker stands, by where he lifts the plank, to where he lays it.
    pub walk: Vec<Stump>,
}

impl HeapSize for RiverState {
    fn heap_size(&self) -> usize {
        self.planks.heap_size()
    }
}

impl Gap {
    pub fn other_end(&self, end: Stump) -> Stump {
        self.ends[usize::from(self.ends[0] == end)]
    }
}

impl River {
    pub fn new(pegs: Pegs, mut stumps: Vec<Cell>, start: Cell, goal: Cell) -> Self {
        stumps.sort_by_key(|cell| (cell.column, -cell.row));
        let stump_at = |cell: Cell| stumps.iter().position(|stump| *stump == cell);
        let (mut gaps, mut gaps_at) = (Vec::<Gap>::new(), vec![Vec::new(); stumps.len()]);
        let mut passing: Vec<Option<GapId>> = vec![None; pegs.extent.area()];
        for (first, cell) in stumps.iter().enumerate() {
            for direction in [Direction::Up, Direction::Right] {
                let line = || {
                    (1..)
                        .map(|pegs| cell.moved(direction, pegs))
                        .map_while(|peg| Some((peg, pegs.extent.index(peg)?)))
                };
                let Some(second) = line().find_map(|(peg, _)| stump_at(peg)) else { continue };
                let (id, length) = (gaps.len(), cell.distance(stumps[second]));
                let crosses: Vec<_> = line()
                    .take(length as usize - 1)
                    .filter_map(|(_, peg)| passing[peg].replace(id))
                    .collect();
                crosses.iter().for_each(|other| gaps[*other].crosses.push(id));
                gaps.push(Gap { ends: [first, second], length, crosses });
                [first, second].into_iter().for_each(|end| gaps_at[end].push(id));
            }
        }
        let [start, goal] =
            [start, goal].map(|cell| stump_at(cell).expect("the start and the goal are stumps"));
        Self { pegs, stumps, start, goal, gaps, gaps_at }
    }

    pub fn name(&self, stump: Stump) -> String {
        self.pegs.name(self.stumps[stump])
    }

    pub fn gap_name(&self, gap: GapId) -> String {
        self.gaps[gap].ends.map(|end| self.name(end)).concat()
    }

    pub fn stump_at(&self, peg: Cell) -> Result<Stump, Phrase> {
        let stump = self.stumps.iter().position(|stump| *stump == peg);
        stump.ok_or_else(|| Phrase::new("planks.refused.no-stump").with("peg", self.pegs.name(peg)))
    }

    /// The gap between two pegs, or why no plank can lie there.
    pub fn gap_between(&self, pegs: [Cell; 2]) -> Result<GapId, Phrase> {
        let (first, second) = (self.stump_at(pegs[0])?, self.stump_at(pegs[1])?);
        let found =
            self.gaps_at[first].iter().find(|gap| self.gaps[**gap].other_end(first) == second);
        found.copied().ok_or_else(|| {
            let fault = match (pegs[0].row == pegs[1].row, pegs[0].column == pegs[1].column) {
                (true, true) => "planks.refused.one-stump",
                (false, false) => "planks.refused.slanted",
                _ => "planks.refused.over-stump",
            };
            Phrase::new(fault).with("plank", self.name(first) + &self.name(second))
        })
    }

    /// The lengths of all planks, the carried one too.
    pub fn lengths(&self, at: &RiverState) -> Vec<u32> {
        at.planks.iter().map(|plank| self.gaps[*plank].length).chain(at.carried).collect()
    }
}
