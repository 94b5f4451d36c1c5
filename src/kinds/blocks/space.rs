//! Block positions as a space to search, on bitboards.
//!
//! A state is the anchors of the pieces. Pieces of one shape that no goal names form an equivalence
//! class and are kept in sorted order, so that the search never tells them apart. Their labels come
//! back when the path is turned into moves.

use super::model::{Anchors, Blocks, Piece, Shift};
use super::{routes, small};
use crate::puzzle::{Cell, Direction, Method, Metric};
use crate::search::{self, Field, Key, Meter, Outcome, Packer, StateSpace, Strategy, Successors};

/// Stands for an anchor at which a piece cannot stand.
const NOWHERE: u16 = u16::MAX;
/// The heuristic where no goal can be reached, which any number bounds from below.
const FAR: u32 = 1 << 12;

pub(super) fn search(
    blocks: &Blocks,
    from: &Anchors,
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<Shift>> {
    if method.config.strategy == Strategy::Auto
        && !method.config.any
        && let Some(outcome) = small::search(blocks, &classes(blocks), from, method.metric, meter)
    {
        return outcome.map(|hops| shifts(blocks, from, &hops));
    }
    let mut packer = Packer::default();
    let fields: Vec<_> = from.iter().map(|_| packer.field(blocks.extent.area() - 1)).collect();
    let solve = match (blocks.extent.area().div_ceil(64), packer.words()) {
        (1, 1) => solve::<1, 1>,
        (1, 2) => solve::<1, 2>,
        (..=2, ..=3) => solve::<2, 3>,
        (..=4, ..=8) => solve::<4, 8>,
        (_, ..=24) => solve::<16, 24>,
        // Enough for the fullest board: 1024 pieces of 10 bits, six to a word.
        _ => solve::<16, 171>,
    };
    solve(blocks, from, &fields, method, meter)
}

fn solve<const BOARD: usize, const WORDS: usize>(
    blocks: &Blocks,
    from: &Anchors,
    fields: &[Field],
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<Shift>> {
    // Each class and each piece of a goal has a table with an entry for every anchor.
    let conditions: usize = blocks.goals.iter().map(Vec::len).sum();
    let per_anchor = classes(blocks).len() * size_of::<(Bitboard<BOARD>, [u16; 4])>()
        + conditions * size_of::<[Option<u32>; 2]>();
    if let Err(limit) = meter.claim(per_anchor * blocks.extent.area()) {
        return meter.gave_up(limit);
    }
    let space = BlockSpace::<BOARD, WORDS>::new(blocks, from, fields, method.metric);
    // Nearly every piece is in the way, so a heuristic prunes too little to pay for itself.
    search::search(&space, &method.config, Strategy::Bfs, meter)
        .map(|path| shifts(blocks, from, &space.hops(blocks, &path)))
}

/// The pieces, with those together that the search treats as the same.
fn classes(blocks: &Blocks) -> Vec<Vec<usize>> {
    let mut classes: Vec<Vec<usize>> = Vec::new();
    for (index, piece) in blocks.pieces.iter().enumerate() {
        let is_alike =
            |other: &Piece| !other.is_named && !piece.is_named && other.shape == piece.shape;
        match classes.iter_mut().find(|class| is_alike(&blocks.pieces[class[0]])) {
            Some(class) => class.push(index),
            None => classes.push(vec![index]),
        }
    }
    classes
}

/// The moves that take a piece from the first anchor of each pair to the second.
fn shifts(blocks: &Blocks, from: &Anchors, hops: &[(Cell, Cell)]) -> Vec<Shift> {
    let mut at = from.clone();
    let shift = |&(left, reached): &(Cell, Cell)| {
        let piece = at.iter().position(|anchor| *anchor == left)?;
        let shift = routes::plainest(blocks, &at, piece, reached);
        at[piece] = reached;
        shift
    };
    hops.iter().map(shift).collect::<Option<_>>().expect("a move takes one piece along a free path")
}

/// Cells as bits in reading order.
#[derive(Clone, Copy)]
struct Bitboard<const BOARD: usize>([u64; BOARD]);

impl<const BOARD: usize> Bitboard<BOARD> {
    const NONE: Self = Self([0; BOARD]);

    fn of(cells: impl Iterator<Item = usize>) -> Self {
        cells.fold(Self::NONE, |all, cell| all.toggled(&Self::one(cell)))
    }

    #[inline]
    fn one(cell: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == cell / 64) << (cell % 64)))
    }

    #[inline]
    fn toggled(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }

    #[inline]
    fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }
}

/// Pieces that the search treats as the same.
struct PieceClass<const BOARD: usize> {
    pieces: Vec<usize>,
    fields: Vec<Field>,
    /// For each anchor, the cells covered and the anchor one cell on in each direction.
    covered: Vec<Bitboard<BOARD>>,
    next: Vec<[u16; 4]>,
}

/// What a goal asks of one piece, which is a class of its own.
struct GoalCondition {
    class: usize,
    anchor: usize,
    /// From each anchor on an empty board: under the metric, and in cells.
    costs: Vec<Option<u32>>,
    cells: Vec<Option<u32>>,
}

struct BlockSpace<const BOARD: usize, const WORDS: usize> {
    classes: Vec<PieceClass<BOARD>>,
    goals: Vec<Vec<GoalCondition>>,
    metric: Metric,
    start: Key<WORDS>,
}

impl<const BOARD: usize> PieceClass<BOARD> {
    fn new(blocks: &Blocks, pieces: Vec<usize>, fields: &[Field]) -> Self {
        let (extent, piece) = (blocks.extent, &blocks.pieces[pieces[0]]);
        let fits: Vec<_> = extent.cells().map(|anchor| blocks.has_room(piece, anchor)).collect();
        let index = |anchor| {
            extent.index(anchor).filter(|index| fits[*index]).map_or(NOWHERE, |index| index as u16)
        };
        Self {
            fields: pieces.iter().map(|piece| fields[*piece]).collect(),
            pieces,
            covered: extent
                .cells()
                .map(|anchor| {
                    Bitboard::of(piece.cells(anchor).filter_map(|cell| extent.index(cell)))
                })
                .collect(),
            next: extent
                .cells()
                .map(|anchor| Direction::ALL.map(|direction| index(anchor.moved(direction, 1))))
                .collect(),
        }
    }

    #[inline]
    fn step(&self, anchor: usize, direction: usize, others: &Bitboard<BOARD>) -> Option<usize> {
        let next = self.next[anchor][direction];
        (next != NOWHERE && !self.covered[usize::from(next)].meets(others)).then_some(next.into())
    }
}

impl<const BOARD: usize, const WORDS: usize> BlockSpace<BOARD, WORDS> {
    fn new(blocks: &Blocks, from: &Anchors, fields: &[Field], metric: Metric) -> Self {
        let place = |cell| blocks.extent.index(cell).expect("anchors are on the board");
        let class = |pieces| PieceClass::new(blocks, pieces, fields);
        let classes: Vec<PieceClass<BOARD>> = classes(blocks).into_iter().map(class).collect();
        let mut class_of = vec![0; from.len()];
        for (index, class) in classes.iter().enumerate() {
            class.pieces.iter().for_each(|piece| class_of[*piece] = index);
        }
        let mut start = Key::ZERO;
        for class in &classes {
            start = start.with_all_sorted(
                &class.fields,
                class.pieces.iter().map(|piece| place(from[*piece])),
            );
        }
        let condition = |&(piece, anchor): &(usize, _)| {
            let [costs, cells] = [metric, Metric::Steps]
                .map(|metric| routes::distances(blocks, &blocks.pieces[piece], anchor, metric));
            GoalCondition { class: class_of[piece], anchor: place(anchor), costs, cells }
        };
        let goals = blocks.goals.iter().map(|goal| goal.iter().map(condition).collect()).collect();
        Self { classes, goals, metric, start }
    }

    /// The cells of each piece.
    #[inline]
    fn standing<'a>(&'a self, state: &'a Key<WORDS>) -> impl Iterator<Item = &'a Bitboard<BOARD>> {
        self.classes
            .iter()
            .flat_map(|class| class.fields.iter().map(|field| &class.covered[state.get(*field)]))
    }

    #[inline]
    fn anchor_of(&self, condition: &GoalCondition, state: &Key<WORDS>) -> usize {
        state.get(self.classes[condition.class].fields[0])
    }

    /// For the nearest goal: the distances of its pieces, and one for each other piece on its
    /// cells.
    fn remaining(
        &self,
        state: &Key<WORDS>,
        distances: impl Fn(&GoalCondition) -> &[Option<u32>],
    ) -> u32 {
        let of_goal = |goal: &Vec<GoalCondition>| {
            let (mut distance, mut wanted, mut own) = (0, Bitboard::NONE, Bitboard::NONE);
            for condition in goal {
                let (covered, anchor) =
                    (&self.classes[condition.class].covered, self.anchor_of(condition, state));
                distance += distances(condition)[anchor]?;
                (wanted, own) =
                    (wanted.toggled(&covered[condition.anchor]), own.toggled(&covered[anchor]));
            }
            Some(
                distance
                    + self
                        .standing(state)
                        .filter(|cells| cells.meets(&wanted) && !cells.meets(&own))
                        .count() as u32,
            )
        };
        self.goals.iter().filter_map(of_goal).min().unwrap_or(FAR)
    }

    /// For each move, the anchor that a piece leaves and the one that it reaches.
    fn hops(&self, blocks: &Blocks, path: &[Key<WORDS>]) -> Vec<(Cell, Cell)> {
        let hop = |pair: &[Key<WORDS>]| {
            let change = |class: &PieceClass<BOARD>| pair[0].change_in(&pair[1], &class.fields);
            let (left, reached) =
                self.classes.iter().find_map(change).expect("a move changes a class");
            (blocks.extent.cell(left), blocks.extent.cell(reached))
        };
        path.windows(2).map(hop).collect()
    }
}

impl<const BOARD: usize, const WORDS: usize> StateSpace for BlockSpace<BOARD, WORDS> {
    type State = Key<WORDS>;

    fn start(&self) -> Key<WORDS> {
        self.start
    }

    #[inline]
    fn is_goal(&self, state: &Key<WORDS>) -> bool {
        self.goals.iter().any(|goal| {
            goal.iter().all(|condition| self.anchor_of(condition, state) == condition.anchor)
        })
    }

    fn successors(&self, state: &Key<WORDS>, out: &mut Successors<Key<WORDS>>) {
        let occupied = self.standing(state).fold(Bitboard::NONE, |all, cells| all.toggled(cells));
        let mut frontier = Vec::new();
        for class in &self.classes {
            for (index, field) in class.fields.iter().enumerate() {
                if out.is_halted() {
                    return;
                }
                let start = state.get(*field);
                let others = occupied.toggled(&class.covered[start]);
                let mut reached = Bitboard::<BOARD>::one(start);
                let mut from = Some(start);
                while let Some(anchor) = from {
                    for direction in 0..4 {
                        let mut stop = class.step(anchor, direction, &others);
                        while let Some(anchor) =
                            stop.filter(|anchor| !reached.meets(&Bitboard::one(*anchor)))
                        {
                            reached = reached.toggled(&Bitboard::one(anchor));
                            out.push(state.with_sorted(&class.fields, index, anchor));
                            // A move may turn corners, a slide goes on straight, and a step ends
                            // here.
                            stop = None;
                            match self.metric {
                                Metric::Moves => frontier.push(anchor),
                                Metric::Slides => stop = class.step(anchor, direction, &others),
                                Metric::Steps => {}
                            }
                        }
                    }
                    from = frontier.pop();
                }
            }
        }
    }

    fn heuristic(&self, state: &Key<WORDS>) -> u32 {
        self.remaining(state, |condition| &condition.costs)
    }

    fn greedy_heuristic(&self, state: &Key<WORDS>) -> u32 {
        self.remaining(state, |condition| &condition.cells)
    }
}
