//! A state space that records every position and move that a search meets, so that they can be
//! drawn.
//!
//! A kind's own state space packs its states too tightly to draw them. So for a map, the same
//! strategies run over whole positions, under the plain rules. A state here is the *number* of a
//! position, and positions are numbered in the order in which they are first met.
//!
//! The graph *overflows* when it has too many positions, or its memory or its time runs out. From
//! then on no position has successors, which soon ends any search.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use indexmap::IndexMap;
use unicode_width::UnicodeWidthStr;

use crate::puzzle::{
    BoardCell, Exploration, Heuristic, MapEdge, MapNode, Method, Playthrough, Puzzle, Scope,
};
use crate::scene::Theme;
use crate::search::{Budget, Meter, SearchConfig, StateSpace, Strategy, Successors};

/// The number of the start position.
pub(super) const START: usize = 0;

/// A number of moves or of layers that stands for "as many as there are".
pub(super) const NO_LIMIT: usize = usize::MAX;

/// The memory that is claimed for a position's text is this multiple of its size, since laying the
/// map out and writing it make copies.
const COPIES_OF_TEXT: usize = 4;

/// The memory that is claimed for an edge, which includes laying it out and writing it.
const BYTES_PER_EDGE: usize = 320;

/// How much a map may hold and cost.
#[derive(Clone, Copy)]
pub(super) struct MapLimits<'a> {
    /// The number of moves from the start, if the user has asked for only the opening.
    pub opening_depth: Option<usize>,
    pub most_positions: usize,
    /// The most moves that a solution on a map may have. With a longer one, only the opening is
    /// mapped.
    pub longest_solution: usize,
    pub budget: &'a Budget,
    /// The theme with which boards become text. Any will do, since that text has no colours.
    pub theme: &'a Theme,
    /// The time for building one graph. A map may take more than one such pass.
    pub time_per_pass: Option<Duration>,
}

/// The positions and moves that have been met so far. A [`StateSpace`] is only borrowed by its
/// search, so all that grows is in cells.
pub(super) struct PositionGraph<'a> {
    method: &'a Method,
    meter: RefCell<Meter<'a>>,
    theme: &'a Theme,
    most_positions: usize,
    /// The positions by their hashes. A position's index here is its number.
    positions: RefCell<IndexMap<u64, Position>>,
    edges: RefCell<Edges>,
    has_overflowed: Cell<bool>,
}

struct Position {
    puzzle: Puzzle,
    /// The board as lines of text.
    lines: Vec<String>,
}

/// The text of each move, by the numbers of the positions that it leads from and to.
type Edges = IndexMap<(usize, usize), String>;

impl<'a> PositionGraph<'a> {
    /// Makes an empty graph and starts its clock. Call [`add_path`](Self::add_path) next, to give
    /// it its start.
    pub fn new(method: &'a Method, limits: MapLimits<'a>) -> Self {
        Self {
            method,
            meter: RefCell::new(Meter::new(limits.budget, limits.time_per_pass)),
            theme: limits.theme,
            most_positions: limits.most_positions,
            positions: RefCell::default(),
            edges: RefCell::default(),
            has_overflowed: Cell::new(false),
        }
    }

    /// Adds the start and the first `move_count` moves of a solution, and returns the numbers of
    /// the positions along them.
    ///
    /// Positions that differ only in their labels count as one, and the first to be met is drawn.
    /// So adding the solution first makes its positions keep the labels that its moves name.
    pub fn add_path(&self, played: &Playthrough, move_count: usize) -> Vec<usize> {
        let mut from = self.intern(played.start().clone());
        let mut path = vec![from];
        for chosen in played.as_slice().iter().take(move_count) {
            let to = self.intern(chosen.after());
            self.edges.borrow_mut().insert((from, to), chosen.text());
            path.push(to);
            from = to;
        }
        path
    }

    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed.get()
    }

    pub fn position_count(&self) -> usize {
        self.positions.borrow().len()
    }

    /// Returns the number of a position, and adds the position if it is new.
    fn intern(&self, puzzle: Puzzle) -> usize {
        let mut positions = self.positions.borrow_mut();
        let entry = positions.entry(puzzle.state.hash(self.method.metric));
        let number = entry.index();
        entry.or_insert_with(|| {
            // The text is made here, where its time and its memory are counted.
            let lines = board_lines(&puzzle, self.theme);
            let text_bytes: usize =
                lines.iter().map(|line| line.capacity() + size_of::<String>()).sum();
            self.charge(puzzle.state.footprint() + COPIES_OF_TEXT * text_bytes);
            Position { puzzle, lines }
        });
        number
    }

    /// Claims memory and checks the time. The graph overflows if either has run out.
    fn charge(&self, bytes: usize) {
        let mut meter = self.meter.borrow_mut();
        if meter.claim(bytes).is_err() || meter.check_time().is_err() {
            self.has_overflowed.set(true);
        }
    }

    /// Adds the moves of a position, and calls `visit` with the number of the position after each.
    /// It stops as soon as the graph overflows.
    fn visit_successors(&self, from: usize, mut visit: impl FnMut(usize)) {
        if self.has_overflowed() {
            return;
        }

        let puzzle = self.positions.borrow()[from].puzzle.clone();
        puzzle.each_legal_move(self.method.metric, |chosen| {
            let to = self.intern(chosen.after());
            self.edges.borrow_mut().entry((from, to)).or_insert_with(|| {
                self.charge(BYTES_PER_EDGE);
                chosen.text()
            });
            visit(to);

            if self.position_count() > self.most_positions {
                self.has_overflowed.set(true);
            }
            if self.has_overflowed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
    }

    /// Adds up to `most_layers` layers of a breadth-first search that starts from all of
    /// `frontier`. A layer is added whole or not at all, and a goal is not expanded.
    ///
    /// Returns the number of layers that the graph now covers. If the positions run out before a
    /// limit on layers does, that is the limit itself.
    pub fn expand_layers(&self, mut frontier: Vec<usize>, most_layers: usize) -> usize {
        let mut seen: HashSet<_> = frontier.iter().copied().collect();
        for layer in 0..most_layers {
            let edges_before = self.edges.borrow().len();
            let mut next = Vec::new();
            for number in frontier {
                if !self.is_goal(&number) {
                    self.visit_successors(number, |successor| next.push(successor));
                }
            }

            if self.has_overflowed() {
                // The layer's positions may stay, since one without an edge is left off the map.
                self.edges.borrow_mut().truncate(edges_before);
                return layer;
            }

            next.retain(|number| seen.insert(*number));
            if next.is_empty() {
                return if most_layers == NO_LIMIT { layer } else { most_layers };
            }
            frontier = next;
        }
        most_layers
    }

    /// Makes the map of all positions that the edges connect with the start. `path` holds the
    /// numbers of the solution's positions.
    pub fn into_map(self, path: &[usize], scope: Scope) -> Exploration {
        let positions = self.positions.into_inner();
        let edges = self.edges.into_inner();
        let Tree { mut nodes, node_of } = Tree::breadth_first(&positions, &edges);

        let mut links = Vec::new();
        for ((from, to), text) in edges {
            if let (Some(from), Some(to)) = (node_of[from], node_of[to]) {
                links.push(MapEdge { from, to, text });
            }
        }
        links.sort_by_key(|link| link.from);

        // Wherever the solution goes one level deeper, it becomes a branch of the tree.
        let path: Vec<_> = path.iter().map_while(|number| node_of[*number]).collect();
        for &[from, to] in path.array_windows() {
            if nodes[to].depth == nodes[from].depth + 1 {
                nodes[to].parent = Some(from);
            }
        }
        Exploration { nodes, links, path, scope }
    }
}

/// A spanning tree of the positions that can be reached from the start.
struct Tree {
    nodes: Vec<MapNode>,
    /// For each position's number, its index in `nodes` if it has been reached.
    node_of: Vec<Option<usize>>,
}

impl Tree {
    fn breadth_first(positions: &IndexMap<u64, Position>, edges: &Edges) -> Self {
        let mut successors = vec![Vec::new(); positions.len()];
        for &(from, to) in edges.keys() {
            successors[from].push(to);
        }
        let new_node = |number: usize, depth, parent| {
            let Position { puzzle, lines } = &positions[number];
            MapNode { puzzle: puzzle.clone(), lines: lines.clone(), depth, parent }
        };

        let mut nodes = vec![new_node(START, 0, None)];
        let mut node_of = vec![None; positions.len()];
        node_of[START] = Some(0);

        // The queue is never shortened, so it holds the position's number for each of `nodes`.
        let mut queue = vec![START];
        let mut parent = 0;
        while let Some(&from) = queue.get(parent) {
            for &to in &successors[from] {
                if node_of[to].is_none() {
                    node_of[to] = Some(nodes.len());
                    nodes.push(new_node(to, nodes[parent].depth + 1, Some(parent)));
                    queue.push(to);
                }
            }
            parent += 1;
        }
        Self { nodes, node_of }
    }
}

/// The board as lines of text, with its columns lined up.
fn board_lines(puzzle: &Puzzle, theme: &Theme) -> Vec<String> {
    let rows = puzzle.board(theme);
    let cell_width = rows.iter().flatten().map(|cell| cell.text.width()).max().unwrap_or(1);
    rows.iter().map(|row| row_line(row, cell_width)).collect()
}

/// One row with its cells aligned to the right. Cells that are wider than one character get a space
/// between them.
fn row_line(row: &[BoardCell], cell_width: usize) -> String {
    let mut line = String::new();
    for (column, cell) in row.iter().enumerate() {
        let gap = if column > 0 && cell_width > 1 { 1 } else { 0 };
        line.extend(std::iter::repeat_n(' ', gap + cell_width - cell.text.width()));
        line += &cell.text;
    }
    line
}

impl StateSpace for PositionGraph<'_> {
    type State = usize;

    fn start(&self) -> usize {
        START
    }

    fn is_goal(&self, number: &usize) -> bool {
        self.positions.borrow()[*number].puzzle.is_solved(self.method.metric)
    }

    fn successors(&self, number: &usize, out: &mut Successors<usize>) {
        self.visit_successors(*number, |successor| out.push(successor));
    }

    /// Gets at the kind's own heuristic by running its search with a depth limit of 0. The lower
    /// bound that the search proves without making a move is the heuristic's value.
    fn heuristic(&self, number: &usize) -> u32 {
        // This only checks the time.
        self.charge(0);
        if self.has_overflowed() {
            return 0;
        }

        let config = SearchConfig {
            strategy: Strategy::Idastar,
            depth_limit: Some(0),
            ..SearchConfig::default()
        };
        let heuristic = match self.method.heuristic {
            // The tables would be looked for anew for every position.
            Heuristic::Tables => Heuristic::Manhattan,
            other => other,
        };
        let method = Method { config, heuristic, ..*self.method };

        let mut meter = self.meter.borrow().sibling(None);
        let state = self.positions.borrow()[*number].puzzle.state.shared();
        state.search(&[], &method, &mut meter);
        meter.lower_bound()
    }
}
