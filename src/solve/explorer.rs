//! Decides which positions go on the map of a search, and finds them.
//!
//! A map has one of three [scopes](Scope). If all positions that the search meets fit within the
//! limits, it shows them all. Otherwise it shows those *nearby* the solution. And it shows only the
//! *opening*, which is the first few moves from the start, if the user asks for that or if there is
//! no solution of a length that can be drawn.

use super::position_graph::{MapLimits, NO_LIMIT, PositionGraph, START};
use crate::puzzle::{Exploration, Method, Metric, Playthrough, Scope};
use crate::search::{self, Meter, Outcome, SearchConfig, Strategy};

/// Makes the map for a level. `played` is its solution, or has no moves if none is known.
pub(super) fn explore(played: &Playthrough, method: &Method, limits: MapLimits) -> Exploration {
    if limits.opening_depth.is_some() || played.as_slice().len() > limits.longest_solution {
        map_opening(played, method, limits)
    } else {
        map_search(played, method, limits)
    }
}

/// Runs the search again, and maps all that it meets. If that is too much, this maps the positions
/// near the solution instead.
fn map_search(played: &Playthrough, method: &Method, limits: MapLimits) -> Exploration {
    // A named strategy shows the path that it finds. So does a finer metric than moves, since there
    // one move of the solution joins several edges of the graph.
    let shows_played = method.metric == Metric::Moves && method.config.strategy == Strategy::Auto;
    let graph = PositionGraph::new(method, limits);
    let played_path = graph.add_path(played, if shows_played { NO_LIMIT } else { 0 });

    let config = SearchConfig { any: false, ..method.config };
    let mut meter = Meter::new(limits.budget, limits.time_per_pass);
    let outcome = search::search(&graph, &config, Strategy::Bfs, &mut meter);

    if graph.has_overflowed() || meter.check_time().is_err() {
        let exceeded_count = limits.most_positions.min(graph.position_count() - 1);
        // The next pass needs the memory that these two have claimed.
        drop(graph);
        drop(meter);
        return map_nearby(played, method, limits, exceeded_count);
    }

    let path = match outcome {
        Outcome::Found { path, .. } if !shows_played => path,
        _ => played_path,
    };
    graph.into_map(&path, Scope::Search)
}

/// Maps the solution, and as many layers of positions around it as fit. The whole search is known
/// to meet more than `exceeded_count` positions.
fn map_nearby(
    played: &Playthrough,
    method: &Method,
    limits: MapLimits,
    exceeded_count: usize,
) -> Exploration {
    let graph = PositionGraph::new(method, limits);
    let path = graph.add_path(played, NO_LIMIT);
    let moves = graph.expand_layers(path.clone(), NO_LIMIT);

    let is_only_start = path.len() == 1;
    let scope = if is_only_start {
        Scope::Opening(moves)
    } else {
        Scope::Nearby { moves, most: exceeded_count }
    };
    graph.into_map(&path, scope)
}

/// Maps the first moves from the start, with as much of the solution as lies within them.
fn map_opening(played: &Playthrough, method: &Method, limits: MapLimits) -> Exploration {
    let depth = depth_that_fits(played, method, limits);

    // The first pass has shown that this one ends in time.
    let graph = PositionGraph::new(method, MapLimits { time_per_pass: None, ..limits });
    let path = graph.add_path(played, if method.metric == Metric::Moves { depth } else { 0 });
    let reached = graph.expand_layers(vec![START], depth);
    graph.into_map(&path, Scope::Opening(reached))
}

/// Finds by trial how many moves of the opening fit within the limits.
fn depth_that_fits(played: &Playthrough, method: &Method, limits: MapLimits) -> usize {
    let graph = PositionGraph::new(method, limits);
    let only_start = graph.add_path(played, 0);
    graph.expand_layers(only_start, limits.opening_depth.unwrap_or(NO_LIMIT))
}
