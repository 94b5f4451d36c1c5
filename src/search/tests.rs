//! Property tests that run the strategies on random graphs, and compare their answers with
//! distances from the Bellman-Ford algorithm.

use proptest::prelude::{Strategy as _, *};

use super::config::Strategy;
use super::{testing, *};
use crate::source::Named;

/// The distance of a state from which the goal cannot be reached.
const UNREACHABLE: u32 = 1000;

/// A directed graph. State 0 is the start, and the last state is the goal.
#[derive(Debug)]
struct Graph {
    /// The successors of each state.
    edges: Vec<Vec<usize>>,
    /// Each state's heuristic, in quarters of its true distance. Such a heuristic is admissible but
    /// not consistent.
    quarters: Vec<u32>,
}

impl Graph {
    /// Returns the fewest moves from a state to the goal.
    fn distance(&self, from: usize) -> u32 {
        let mut distances = vec![UNREACHABLE; self.edges.len()];
        distances[self.edges.len() - 1] = 0;
        for _ in 0..self.edges.len() {
            for (state, successors) in self.edges.iter().enumerate() {
                for &next in successors {
                    distances[state] = distances[state].min(distances[next] + 1);
                }
            }
        }
        distances[from]
    }

    /// Checks that a path leads from the start to the goal, and returns its number of moves.
    fn length_of(&self, path: &[usize]) -> u32 {
        assert!(path[0] == 0 && self.is_goal(&path[path.len() - 1]));
        assert!(path.windows(2).all(|pair| self.edges[pair[0]].contains(&pair[1])));
        path.len() as u32 - 1
    }
}

impl StateSpace for Graph {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, state: &usize) -> bool {
        *state == self.edges.len() - 1
    }

    fn successors(&self, state: &usize, out: &mut Successors<usize>) {
        out.extend(self.edges[*state].iter().copied());
    }

    fn heuristic(&self, state: &usize) -> u32 {
        self.distance(*state).min(20) * self.quarters[*state] / 4
    }
}

fn graphs() -> impl proptest::strategy::Strategy<Value = Graph> {
    (2..20_usize).prop_flat_map(|size| {
        let edges = prop::collection::vec(prop::collection::vec(0..size, 1..4), size);
        (edges, prop::collection::vec(0..=4_u32, size))
            .prop_map(|(edges, quarters)| Graph { edges, quarters })
    })
}

/// Searches the graph, and gives the length of the path in place of the path.
fn run(graph: &Graph, config: SearchConfig) -> Outcome<u32> {
    let budget = testing::budget(1 << 20);
    search(graph, &config, Strategy::Bfs, &mut Meter::new(&budget, None))
        .map(|path| graph.length_of(&path))
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn strategies_claim_only_what_is_true(graph in graphs(), reversed: bool, any: bool) {
        let distance = graph.distance(0);
        for &strategy in Strategy::VALUES {
            match run(&graph, SearchConfig { strategy, reversed, any, depth_limit: None }) {
                Outcome::Found { path, shortest: true } => prop_assert_eq!(path, distance),
                Outcome::Found { .. } => prop_assert!(matches!(strategy, Strategy::Dfs | Strategy::Greedy)),
                outcome => prop_assert_eq!((outcome, distance), (Outcome::Exhausted, UNREACHABLE)),
            }
        }
    }

    #[test]
    fn a_depth_limit_hides_no_way_within_it(graph in graphs(), limit in 0..8_u32, reversed: bool) {
        let distance = graph.distance(0);
        for strategy in [Strategy::Dfs, Strategy::Iddfs, Strategy::Idastar] {
            match run(&graph, SearchConfig { strategy, reversed, any: false, depth_limit: Some(limit) }) {
                Outcome::Found { path, .. } => prop_assert!(path <= limit),
                Outcome::GaveUp { limit: cause, lower_bound } => {
                    prop_assert!(cause == Limit::Depth && limit < lower_bound && lower_bound <= distance);
                }
                Outcome::Exhausted => prop_assert_eq!(distance, UNREACHABLE),
            }
        }
    }

    #[test]
    fn a_narrow_beam_claims_only_what_is_true(graph in graphs(), width in 1..4_usize) {
        prop_assume!(!graph.is_goal(&0));
        let budget = testing::budget(1 << 20);
        let outcome = beam::beam_of_width(&graph, width, &mut Meter::new(&budget, None)).unwrap();
        match outcome.map(|outcome| outcome.map(|path| graph.length_of(&path))) {
            Some(Outcome::Found { path, shortest: true }) => prop_assert_eq!(path, graph.distance(0)),
            Some(Outcome::Exhausted) => prop_assert_eq!(graph.distance(0), UNREACHABLE),
            _ => {}
        }
    }
}
