//! The positions that a search meets and the moves between them, for a map.
//!
//! A kind's own space packs its states too tightly to draw them, so here the same strategies run
//! over whole positions, under the plain rules.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use indexmap::IndexMap;

use super::game::Game;
use super::{Heuristic, Method, Metric, Puzzle, Whole};
use crate::search::{self, Budget, Meter, Outcome, Plan, Space, Strategy};

/// Positions in the order of their distance from the start, which is the first.
pub(crate) struct Exploration {
    pub spots: Vec<Spot>,
    pub links: Vec<Link>,
    /// The spots of the solution, as far as they are on the map.
    pub path: Vec<usize>,
    pub scope: Scope,
}

pub(crate) struct Spot {
    pub puzzle: Puzzle,
    pub depth: usize,
    /// The spot that it is first reached from.
    pub parent: Option<usize>,
}

pub(crate) struct Link {
    pub from: usize,
    pub to: usize,
    pub text: String,
}

/// What is on a map.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    /// All that the search met.
    Search,
    /// That was more than `most`, so only what is within so many moves of the path.
    Nearby { moves: usize, most: usize },
    /// All that is within so many moves of the start.
    Opening(usize),
}

struct Explorer<'a, R: Whole> {
    rules: &'a Arc<R>,
    method: &'a Method,
    budget: &'a Budget,
    most: usize,
    positions: RefCell<IndexMap<u64, R::Position>>,
    links: RefCell<IndexMap<(usize, usize), String>>,
    has_overflowed: Cell<bool>,
}

/// Maps the search, or with `opening` the first moves, in at most `most` positions. `positions`
/// and `moves` are a solution, or only the start.
pub(super) fn explore<R: Whole>(
    rules: &Arc<R>,
    (positions, moves): (&[R::Position], &[R::Move]),
    method: &Method,
    (opening, most): (Option<usize>, usize),
    meter: &mut Meter,
) -> Exploration {
    let budget = meter.budget();
    // The solution's positions come first, so that pieces that are alike keep its labels.
    let along = |count: usize| {
        let explorer = Explorer {
            rules,
            method,
            budget,
            most,
            positions: RefCell::default(),
            links: RefCell::default(),
            has_overflowed: Cell::new(false),
        };
        let path: Vec<_> = positions
            .iter()
            .take(count.saturating_add(1))
            .map(|at| explorer.number(at.clone()))
            .collect();
        let links = path
            .windows(2)
            .zip(moves)
            .map(|(pair, chosen)| ((pair[0], pair[1]), rules.write_move(chosen)));
        explorer.links.borrow_mut().extend(links);
        (explorer, path)
    };
    // Under a finer metric a solution has joined moves, which are no links of the search.
    let shows_given = method.metric == Metric::Moves && method.plan.strategy == Strategy::Auto;
    if let Some(depth) = opening {
        let reached = along(0).0.spread(vec![0], depth);
        let (explorer, path) = along(if method.metric == Metric::Moves { reached } else { 0 });
        explorer.spread(vec![0], reached);
        return explorer.finish(&path, Scope::Opening(reached));
    }
    let (explorer, given) = along(if shows_given { usize::MAX } else { 0 });
    let outcome =
        search::search(&explorer, &Plan { any: false, ..method.plan }, Strategy::Bfs, meter);
    if explorer.has_overflowed.get() || meter.check_time().is_err() {
        let (explorer, path) = along(usize::MAX);
        let moves = explorer.spread(path.clone(), usize::MAX);
        return explorer.finish(&path, Scope::Nearby { moves, most });
    }
    match outcome {
        Outcome::Found { way, .. } if !shows_given => explorer.finish(&way, Scope::Search),
        _ => explorer.finish(&given, Scope::Search),
    }
}

impl<R: Whole> Explorer<'_, R> {
    fn number(&self, at: R::Position) -> usize {
        let mut positions = self.positions.borrow_mut();
        let entry = positions.entry(self.rules.likeness(&at, self.method.metric).as_it_lies());
        let number = entry.index();
        entry.or_insert(at);
        number
    }

    /// Adds whole rings of positions around some while they fit, and returns how many.
    fn spread(&self, mut rim: Vec<usize>, rings: usize) -> usize {
        let mut seen: HashSet<_> = rim.iter().copied().collect();
        for ring in 0..rings {
            let (links, mut next) = (self.links.borrow().len(), Vec::new());
            rim.iter()
                .filter(|number| !self.is_goal(number))
                .for_each(|number| self.successors(number, &mut next));
            if self.positions.borrow().len() > self.most {
                // A position without a link is left off the map.
                self.links.borrow_mut().truncate(links);
                return ring;
            }
            next.retain(|number| seen.insert(*number));
            if next.is_empty() {
                return if rings == usize::MAX { ring } else { rings };
            }
            rim = next;
        }
        rings
    }

    fn finish(self, path: &[usize], scope: Scope) -> Exploration {
        let (positions, links) = (self.positions.into_inner(), self.links.into_inner());
        let mut onward = vec![Vec::new(); positions.len()];
        links.keys().for_each(|(from, to)| onward[*from].push(*to));
        let spot = |number: usize, depth, parent| Spot {
            puzzle: Game { rules: self.rules.clone(), at: positions[number].clone() }.into(),
            depth,
            parent,
        };
        let (mut spots, mut order, mut places) =
            (vec![spot(0, 0, None)], vec![0], HashMap::from([(0, 0)]));
        let mut place = 0;
        while let Some(&from) = order.get(place) {
            for &to in &onward[from] {
                places.entry(to).or_insert_with(|| {
                    spots.push(spot(to, spots[place].depth + 1, Some(place)));
                    order.push(to);
                    order.len() - 1
                });
            }
            place += 1;
        }
        let link = |((from, to), text)| {
            Some(Link { from: *places.get(&from)?, to: *places.get(&to)?, text })
        };
        let mut links: Vec<_> = links.into_iter().filter_map(link).collect();
        links.sort_by_key(|link| link.from);
        let path: Vec<_> = path.iter().map_while(|number| places.get(number).copied()).collect();
        for pair in path.windows(2) {
            if spots[pair[1]].depth == spots[pair[0]].depth + 1 {
                spots[pair[1]].parent = Some(pair[0]);
            }
        }
        Exploration { spots, links, path, scope }
    }
}

impl<R: Whole> Space for Explorer<'_, R> {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, number: &usize) -> bool {
        self.rules.is_solved(&self.positions.borrow()[*number], self.method.metric)
    }

    fn successors(&self, number: &usize, out: &mut Vec<usize>) {
        if self.positions.borrow().len() > self.most {
            return self.has_overflowed.set(true);
        }
        let at = self.positions.borrow()[*number].clone();
        for chosen in self.rules.choices(&at, self.method.metric) {
            if let Ok(next) = self.rules.play(&at, &chosen) {
                let next = self.number(next);
                self.links
                    .borrow_mut()
                    .entry((*number, next))
                    .or_insert_with(|| self.rules.write_move(&chosen));
                out.push(next);
            }
        }
    }

    /// What the kind's own search proves without making a move.
    fn estimate(&self, number: &usize) -> u32 {
        let plan = Plan { strategy: Strategy::Idastar, depth_limit: Some(0), ..Plan::default() };
        // Tables would be looked for anew for every position.
        let heuristic = if self.method.heuristic == Heuristic::Misplaced {
            Heuristic::Misplaced
        } else {
            Heuristic::Manhattan
        };
        let mut meter = Meter::new(self.budget, None);
        self.rules.search(
            &self.positions.borrow()[*number],
            &Method { plan, heuristic, ..*self.method },
            &mut meter,
        );
        meter.lower_bound()
    }
}
