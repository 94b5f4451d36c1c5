//! River Crossing: a hiker carries planks from stump to stump until he can reach the goal.

mod form;
mod generator;
mod hiking;
mod motion;
mod notation;
mod pegs;
mod picture;
mod read;
mod scenery;
mod space;

use super::geometry::{Cell, Direction, Extent};
use super::{Kind, Method, Metric, Phrase, Rules, Solutions, TypedMove, View};
use crate::search::{Meter, Outcome};
use pegs::Pegs;

pub(super) static KIND: Kind = Kind {
    name: "planks",
    aliases: &["river-crossing"],
    keys: &["size", "start", "goal", "stumps", "planks"],
    metrics: &[Metric::Moves, Metric::Steps],
    heuristics: &[],
    has_moves: true,
    grades: [6, 10, 15, 21],
    example: "kind: planks\nstart: 2\ngoal: 9\nstumps: 2 G H R T 9 Q I\nplanks: 2G GQ QR",
    read: read::read,
    generator: generator::GENERATOR,
};

/// An index into a river's stumps.
type Stump = usize;
/// An index into a river's gaps.
type GapId = usize;

#[derive(Debug, Clone)]
struct River {
    pegs: Pegs,
    /// By column, and in a column from the bottom.
    stumps: Vec<Cell>,
    start: Stump,
    goal: Stump,
    gaps: Vec<Gap>,
    /// For each stump, the gaps that end on it.
    gaps_at: Vec<Vec<GapId>>,
}

/// Where a plank can lie: between two stumps in a line, with none between them.
#[derive(Debug, Clone)]
struct Gap {
    ends: [Stump; 2],
    length: u32,
    crosses: Vec<GapId>,
}

#[derive(Debug, Clone, PartialEq)]
struct Stand {
    hiker: Stump,
    /// In rising order.
    planks: Vec<GapId>,
    /// The length of the plank in the hiker's hands.
    carried: Option<u32>,
}

#[derive(Debug, Clone)]
enum Action {
    Relocate(Trip),
    Walk(Stump),
    Lift(GapId),
    Lay(GapId),
}

/// One plank's change of place, with the walking that it takes.
#[derive(Debug, Clone)]
struct Trip {
    from: GapId,
    to: GapId,
    /// The stumps from where the hiker stands, by where he lifts the plank, to where he lays it.
    walk: Vec<Stump>,
}

impl Gap {
    fn other_end(&self, end: Stump) -> Stump {
        self.ends[usize::from(self.ends[0] == end)]
    }
}

impl River {
    fn new(pegs: Pegs, mut stumps: Vec<Cell>, start: Cell, goal: Cell) -> Self {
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

    fn name(&self, stump: Stump) -> String {
        self.pegs.name(self.stumps[stump])
    }

    fn gap_name(&self, gap: GapId) -> String {
        self.gaps[gap].ends.map(|end| self.name(end)).concat()
    }

    fn stump_at(&self, peg: Cell) -> Result<Stump, String> {
        let stump = self.stumps.iter().position(|stump| *stump == peg);
        stump.ok_or_else(|| format!("there is no stump on {}", self.pegs.name(peg)))
    }

    /// The gap between two pegs, or why no plank can lie there.
    fn gap_between(&self, pegs: [Cell; 2]) -> Result<GapId, String> {
        let (first, second) = (self.stump_at(pegs[0])?, self.stump_at(pegs[1])?);
        let found =
            self.gaps_at[first].iter().find(|gap| self.gaps[**gap].other_end(first) == second);
        found.copied().ok_or_else(|| {
            let fault = match (pegs[0].row == pegs[1].row, pegs[0].column == pegs[1].column) {
                (true, true) => "needs two different stumps",
                (false, false) => "does not lie along a row or a column",
                _ => "would pass over a stump",
            };
            format!("plank {}{} {fault}", self.name(first), self.name(second))
        })
    }

    /// The lengths of all planks, the carried one too.
    fn lengths(&self, at: &Stand) -> Vec<u32> {
        at.planks.iter().map(|plank| self.gaps[*plank].length).chain(at.carried).collect()
    }
}

impl Rules for River {
    type Position = Stand;
    type Move = Action;

    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn is_solved(&self, at: &Stand, metric: Metric) -> bool {
        match metric {
            Metric::Steps => at.hiker == self.goal,
            _ => hiking::way(self, &at.planks, at.hiker, self.goal).is_some(),
        }
    }

    fn play(&self, at: &Stand, action: &Action) -> Result<Stand, String> {
        hiking::act(self, at, action)
    }

    fn choices(&self, at: &Stand, metric: Metric) -> Vec<Action> {
        hiking::choices(self, at, metric)
    }

    fn read_move(&self, at: &Stand, typed: &TypedMove) -> Result<Action, String> {
        notation::read(self, at, typed.text)
    }

    fn write_move(&self, action: &Action) -> String {
        notation::write(self, action)
    }

    fn cost(&self, action: &Action, metric: Metric) -> u32 {
        match (action, metric) {
            // The walk has one stump more than steps, and the lift and the lay add two.
            (Action::Relocate(trip), Metric::Steps) => trip.walk.len() as u32 + 1,
            (Action::Relocate(_) | Action::Lay(_), _) | (_, Metric::Steps) => 1,
            (Action::Walk(_) | Action::Lift(_), _) => 0,
        }
    }

    fn obstacle(&self, at: &Stand) -> Option<Phrase> {
        space::least_cost(self, at.hiker, &self.lengths(at), |_| 0)
            .is_none()
            .then(|| Phrase::new("planks.no-route"))
    }

    fn search(
        &self,
        from: &Stand,
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<Solutions<Action>> {
        space::search(self, from, method, meter).map(Solutions::from)
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![Phrase::new("planks.goal").with("stump", self.name(self.goal))]
    }

    fn explain(&self, action: &Action) -> Phrase {
        notation::explain(self, action)
    }

    fn key(&self, actions: &[Action]) -> Vec<Phrase> {
        notation::key(self, actions)
    }
}
