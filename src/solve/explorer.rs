//! Mapping a search.
//!
//! A kind's own state space packs its states too tightly to draw them, so here the same strategies
//! run over whole positions, under the plain rules.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::time::Duration;

use indexmap::IndexMap;
use unicode_width::UnicodeWidthStr;

use crate::puzzle::{
    BoardCell, Exploration, Heuristic, MapEdge, MapNode, Method, Metric, Move, Playthrough, Puzzle,
    Scope,
};
use crate::scene::Theme;
use crate::search::{self, Budget, Meter, Outcome, SearchConfig, StateSpace, Strategy, Successors};

/// What it takes to lay out and write a position's text, and a link.
const COPIES_OF_TEXT: usize = 4;
const BYTES_PER_LINK: usize = 320;

/// How much a map may hold and cost.
#[derive(Clone, Copy)]
pub(crate) struct Bounds<'a> {
    /// Only so many moves from the start.
    pub opening: Option<usize>,
    pub positions: usize,
    /// Around a longer solution there is no map, and the opening stands in.
    pub moves: usize,
    pub budget: &'a Budget,
    /// Any will do, since the text of a board has no colours.
    pub theme: &'a Theme,
    /// For each of the passes, of which there are three at most.
    pub time: Option<Duration>,
}

struct Explorer<'a> {
    method: &'a Method,
    meter: RefCell<Meter<'a>>,
    theme: &'a Theme,
    most: usize,
    positions: RefCell<IndexMap<u64, (Puzzle, Vec<String>)>>,
    links: RefCell<IndexMap<(usize, usize), String>>,
    /// Whether the positions, the memory or the time have run out.
    has_overflowed: Cell<bool>,
}

/// Maps the search, or the opening. `played` is a solution, or only the start.
pub(crate) fn explore(played: &Playthrough, method: &Method, bounds: Bounds) -> Exploration {
    if bounds.opening.is_some() || played.as_slice().len() > bounds.moves {
        return opening(played, method, bounds);
    }
    // Under a finer metric a solution has joined moves, which are no links of the search.
    let shows_given = method.metric == Metric::Moves && method.config.strategy == Strategy::Auto;
    let (explorer, given) =
        Explorer::along(played, if shows_given { usize::MAX } else { 0 }, method, bounds);
    let config = SearchConfig { any: false, ..method.config };
    let mut meter = Meter::new(bounds.budget, bounds.time);
    let outcome = search::search(&explorer, &config, Strategy::Bfs, &mut meter);
    if explorer.has_overflowed.get() || meter.check_time().is_err() {
        let most = bounds.positions.min(explorer.positions.borrow().len() - 1);
        drop((explorer, meter));
        let (explorer, path) = Explorer::along(played, usize::MAX, method, bounds);
        let moves = explorer.expand_layers(path.clone(), usize::MAX);
        let scope =
            if path.len() > 1 { Scope::Nearby { moves, most } } else { Scope::Opening(moves) };
        return explorer.finish(&path, scope);
    }
    match outcome {
        Outcome::Found { path, .. } if !shows_given => explorer.finish(&path, Scope::Search),
        _ => explorer.finish(&given, Scope::Search),
    }
}

/// A first pass finds how many moves fit.
fn opening(played: &Playthrough, method: &Method, bounds: Bounds) -> Exploration {
    let depth = bounds.opening.unwrap_or(usize::MAX);
    let fitting = Explorer::along(played, 0, method, bounds).0.expand_layers(vec![0], depth);
    let shown = if method.metric == Metric::Moves { fitting } else { 0 };
    let (explorer, path) = Explorer::along(played, shown, method, Bounds { time: None, ..bounds });
    let reached = explorer.expand_layers(vec![0], fitting);
    explorer.finish(&path, Scope::Opening(reached))
}

/// The board as text, with its columns lined up.
fn lines(puzzle: &Puzzle, theme: &Theme) -> Vec<String> {
    let rows = puzzle.board(theme);
    let widest = rows.iter().flatten().map(|cell| cell.text.width()).max().unwrap_or(1);
    let line = |row: &Vec<BoardCell>| {
        let mut line = String::new();
        for (nth, cell) in row.iter().enumerate() {
            let gap = usize::from(nth > 0 && widest > 1);
            line.extend(std::iter::repeat_n(' ', gap + widest - cell.text.width()));
            line += &cell.text;
        }
        line
    };
    rows.iter().map(line).collect()
}

impl<'a> Explorer<'a> {
    /// One that knows so many moves of a solution, and their positions' numbers. Those come first, so
    /// that pieces that are alike keep the solution's labels.
    fn along(
        played: &Playthrough,
        count: usize,
        method: &'a Method,
        bounds: Bounds<'a>,
    ) -> (Self, Vec<usize>) {
        let explorer = Self {
            method,
            meter: Meter::new(bounds.budget, bounds.time).into(),
            theme: bounds.theme,
            most: bounds.positions,
            positions: RefCell::default(),
            links: RefCell::default(),
            has_overflowed: Cell::new(false),
        };
        let moves = played.as_slice();
        let positions = std::iter::once(played.start().clone())
            .chain(moves.iter().take(count).map(Move::after));
        let path: Vec<_> = positions.map(|at| explorer.number(at)).collect();
        let links =
            path.windows(2).zip(moves).map(|(pair, chosen)| ((pair[0], pair[1]), chosen.text()));
        explorer.links.borrow_mut().extend(links);
        (explorer, path)
    }

    fn number(&self, at: Puzzle) -> usize {
        let mut positions = self.positions.borrow_mut();
        let entry = positions.entry(at.state.hash(self.method.metric));
        let number = entry.index();
        entry.or_insert_with(|| {
            // The text is made here, where its time and its memory are counted.
            let lines = lines(&at, self.theme);
            let text: usize = lines.iter().map(|line| line.capacity() + size_of::<String>()).sum();
            self.spend(at.state.footprint() + COPIES_OF_TEXT * text);
            (at, lines)
        });
        number
    }

    fn spend(&self, bytes: usize) {
        let mut meter = self.meter.borrow_mut();
        if meter.claim(bytes).and_then(|()| meter.check_time()).is_err() {
            self.has_overflowed.set(true);
        }
    }

    /// Hands over the positions one move on, while they fit.
    fn visit_successors(&self, number: usize, mut take: impl FnMut(usize)) {
        if self.has_overflowed.get() {
            return;
        }
        let at = self.positions.borrow()[number].0.clone();
        at.each_legal_move(self.method.metric, |chosen| {
            let next = self.number(chosen.after());
            self.links.borrow_mut().entry((number, next)).or_insert_with(|| {
                self.spend(BYTES_PER_LINK);
                chosen.text()
            });
            take(next);
            self.has_overflowed.update(|has| has || self.positions.borrow().len() > self.most);
            if self.has_overflowed.get() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
    }

    /// Adds whole breadth-first layers of positions around some while they fit, and returns how
    /// many.
    fn expand_layers(&self, mut frontier: Vec<usize>, layers: usize) -> usize {
        let mut seen: HashSet<_> = frontier.iter().copied().collect();
        for layer in 0..layers {
            let (links, mut next) = (self.links.borrow().len(), Vec::new());
            for &number in frontier.iter().filter(|number| !self.is_goal(number)) {
                self.visit_successors(number, |found| next.push(found));
            }
            if self.has_overflowed.get() {
                // A position without a link is left off the map.
                self.links.borrow_mut().truncate(links);
                return layer;
            }
            next.retain(|number| seen.insert(*number));
            if next.is_empty() {
                return if layers == usize::MAX { layer } else { layers };
            }
            frontier = next;
        }
        layers
    }

    fn finish(self, path: &[usize], scope: Scope) -> Exploration {
        let (positions, links) = (self.positions.into_inner(), self.links.into_inner());
        let mut onward = vec![Vec::new(); positions.len()];
        links.keys().for_each(|(from, to)| onward[*from].push(*to));
        let node = |number: usize, depth, parent| MapNode {
            puzzle: positions[number].0.clone(),
            lines: positions[number].1.clone(),
            depth,
            parent,
        };
        let (mut nodes, mut order, mut places) =
            (vec![node(0, 0, None)], vec![0], HashMap::from([(0, 0)]));
        let mut place = 0;
        while let Some(&from) = order.get(place) {
            for &to in &onward[from] {
                places.entry(to).or_insert_with(|| {
                    nodes.push(node(to, nodes[place].depth + 1, Some(place)));
                    order.push(to);
                    order.len() - 1
                });
            }
            place += 1;
        }
        let link = |((from, to), text)| {
            Some(MapEdge { from: *places.get(&from)?, to: *places.get(&to)?, text })
        };
        let mut links: Vec<_> = links.into_iter().filter_map(link).collect();
        links.sort_by_key(|link| link.from);
        let path: Vec<_> = path.iter().map_while(|number| places.get(number).copied()).collect();
        for pair in path.windows(2) {
            if nodes[pair[1]].depth == nodes[pair[0]].depth + 1 {
                nodes[pair[1]].parent = Some(pair[0]);
            }
        }
        Exploration { nodes, links, path, scope }
    }
}

impl StateSpace for Explorer<'_> {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, number: &usize) -> bool {
        self.positions.borrow()[*number].0.is_solved(self.method.metric)
    }

    fn successors(&self, number: &usize, out: &mut Successors<usize>) {
        self.visit_successors(*number, |next| out.push(next));
    }

    /// What the kind's own search proves without making a move.
    fn heuristic(&self, number: &usize) -> u32 {
        self.spend(0);
        if self.has_overflowed.get() {
            return 0;
        }
        let config = SearchConfig {
            strategy: Strategy::Idastar,
            depth_limit: Some(0),
            ..SearchConfig::default()
        };
        // Tables would be looked for anew for every position.
        let heuristic = if self.method.heuristic == Heuristic::Misplaced {
            Heuristic::Misplaced
        } else {
            Heuristic::Manhattan
        };
        let mut meter = self.meter.borrow().sibling(None);
        self.positions.borrow()[*number].0.state.shared().search(
            &[],
            &Method { config, heuristic, ..*self.method },
            &mut meter,
        );
        meter.lower_bound()
    }
}
