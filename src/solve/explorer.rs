//! Mapping a search.
//!
//! A kind's own state space packs its states too tightly to draw them, so here the same strategies
//! run over whole positions, under the plain rules.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use crate::puzzle::{
    Exploration, Heuristic, MapEdge, MapNode, Method, Metric, Move, Playthrough, Puzzle, Scope,
};
use crate::search::{self, Budget, Meter, Outcome, SearchConfig, StateSpace, Strategy};

struct Explorer<'a> {
    method: &'a Method,
    budget: &'a Budget,
    most: usize,
    positions: RefCell<IndexMap<u64, Puzzle>>,
    links: RefCell<IndexMap<(usize, usize), String>>,
    has_overflowed: Cell<bool>,
}

/// Maps the search, or with `opening` the first moves, in at most `most` positions. `played`
/// is a solution, or only the start.
pub(crate) fn explore(
    played: &Playthrough,
    method: &Method,
    (opening, most): (Option<usize>, usize),
    meter: &mut Meter,
) -> Exploration {
    let (budget, moves) = (meter.budget(), played.as_slice());
    // The solution's positions come first, so that pieces that are alike keep its labels.
    let along = |count: usize| {
        let explorer = Explorer {
            method,
            budget,
            most,
            positions: RefCell::default(),
            links: RefCell::default(),
            has_overflowed: Cell::new(false),
        };
        let positions = std::iter::once(played.start().clone())
            .chain(moves.iter().take(count).map(Move::after));
        let path: Vec<_> = positions.map(|at| explorer.number(at)).collect();
        let links =
            path.windows(2).zip(moves).map(|(pair, chosen)| ((pair[0], pair[1]), chosen.text()));
        explorer.links.borrow_mut().extend(links);
        (explorer, path)
    };
    // Under a finer metric a solution has joined moves, which are no links of the search.
    let shows_given = method.metric == Metric::Moves && method.config.strategy == Strategy::Auto;
    if let Some(depth) = opening {
        let reached = along(0).0.expand_layers(vec![0], depth);
        let (explorer, path) = along(if method.metric == Metric::Moves { reached } else { 0 });
        explorer.expand_layers(vec![0], reached);
        return explorer.finish(&path, Scope::Opening(reached));
    }
    let (explorer, given) = along(if shows_given { usize::MAX } else { 0 });
    let outcome = search::search(
        &explorer,
        &SearchConfig { any: false, ..method.config },
        Strategy::Bfs,
        meter,
    );
    if explorer.has_overflowed.get() || meter.check_time().is_err() {
        let (explorer, path) = along(usize::MAX);
        let moves = explorer.expand_layers(path.clone(), usize::MAX);
        return explorer.finish(&path, Scope::Nearby { moves, most });
    }
    match outcome {
        Outcome::Found { path, .. } if !shows_given => explorer.finish(&path, Scope::Search),
        _ => explorer.finish(&given, Scope::Search),
    }
}

impl Explorer<'_> {
    fn number(&self, at: Puzzle) -> usize {
        let mut positions = self.positions.borrow_mut();
        let entry = positions.entry(at.state.hash(self.method.metric));
        let number = entry.index();
        entry.or_insert(at);
        number
    }

    /// Adds whole breadth-first layers of positions around some while they fit, and returns how
    /// many.
    fn expand_layers(&self, mut frontier: Vec<usize>, layers: usize) -> usize {
        let mut seen: HashSet<_> = frontier.iter().copied().collect();
        for layer in 0..layers {
            if self.budget.monitor.is_cancelled() {
                return layer;
            }
            let (links, mut next) = (self.links.borrow().len(), Vec::new());
            frontier
                .iter()
                .filter(|number| !self.is_goal(number))
                .for_each(|number| self.successors(number, &mut next));
            if self.positions.borrow().len() > self.most {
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
            puzzle: positions[number].clone(),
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
        self.positions.borrow()[*number].is_solved(self.method.metric)
    }

    fn successors(&self, number: &usize, out: &mut Vec<usize>) {
        if self.positions.borrow().len() > self.most {
            return self.has_overflowed.set(true);
        }
        let at = self.positions.borrow()[*number].clone();
        for chosen in at.legal_moves(self.method.metric) {
            let next = self.number(chosen.after());
            self.links.borrow_mut().entry((*number, next)).or_insert_with(|| chosen.text());
            out.push(next);
        }
    }

    /// What the kind's own search proves without making a move.
    fn heuristic(&self, number: &usize) -> u32 {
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
        let mut meter = Meter::new(self.budget, None);
        self.positions.borrow()[*number]
            .state
            .shared()
            .search(&Method { config, heuristic, ..*self.method }, &mut meter);
        meter.lower_bound()
    }
}
