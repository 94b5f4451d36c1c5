//! Choosing the search for a tray, and giving its path the pieces' labels again.

use super::goals::Goals;
use super::model::{Anchors, Blocks, Shift};
use super::packing::Packing;
use super::space::BlockSpace;
use super::tray::Tray;
use super::{routes, small};
use crate::puzzle::{Cell, Method, Metric};
use crate::search::{self, Key, Meter, Outcome, StateSpace, Strategy};

/// For each move, the anchor that a piece leaves and the one that it reaches.
type Hops = Vec<(Cell, Cell)>;

/// `known` is a solution to start from, or is empty.
pub(super) fn search(
    blocks: &Blocks,
    from: &Anchors,
    known: &[&Shift],
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<Shift>> {
    if blocks.reached_goal(from).is_some() {
        return Outcome::Found { path: Vec::new(), shortest: true };
    }
    let is_plain = method.config.strategy == Strategy::Auto && !method.config.any;
    let small = is_plain.then(|| small::search(blocks, from, method.metric, meter)).flatten();
    let outcome = small.unwrap_or_else(|| {
        let tray = Tray::new(blocks, from);
        // Each size is a copy of all searches, and a browser has to download them.
        let solve = match (tray.board_words(), tray.packer.words()) {
            #[cfg(not(target_family = "wasm"))]
            (1, 1) => solve::<1, 1>,
            (1, ..=2) => solve::<1, 2>,
            #[cfg(not(target_family = "wasm"))]
            (..=2, ..=3) => solve::<2, 3>,
            (..=6, ..=10) => solve::<6, 10>,
            #[cfg(not(target_family = "wasm"))]
            (_, ..=24) => solve::<16, 24>,
            // Enough for the fullest board: 1024 pieces of 10 bits, six to a word.
            _ => solve::<16, 171>,
        };
        solve(&tray, from, known, method, meter)
    });
    outcome.map(|hops| shifts(blocks, from, &hops))
}

fn solve<const BOARD: usize, const WORDS: usize>(
    tray: &Tray,
    from: &Anchors,
    known: &[&Shift],
    &Method { metric, config, .. }: &Method,
    meter: &mut Meter,
) -> Outcome<Hops> {
    let is_anytime = config.strategy == Strategy::Auto && config.any;
    let stops = known.iter().map(|shift| shift.steps().count()).sum::<usize>();
    let bytes = Packing::<BOARD, WORDS>::bytes(tray)
        + Goals::<BOARD>::bytes(tray, is_anytime)
        + stops * size_of::<Key<WORDS>>();
    if let Err(limit) = meter.claim(bytes) {
        return meter.gave_up(limit);
    }
    let mut space = BlockSpace::<BOARD, WORDS>::new(tray, from, metric, is_anytime);
    meter.prove(space.heuristic(&space.start()).max(1));
    let outcome = meter.scoped(|meter| match config.strategy {
        Strategy::Auto if is_anytime => {
            search::anytime(&space, path_of(&space, from, known), meter)
        }
        // Nearly every piece is in the way, so a heuristic prunes too little to pay for itself.
        Strategy::Auto => search::frontier_search(&space, meter),
        _ => search::search(&space, &config, Strategy::Bfs, meter),
    });
    // The answer tells how many positions there are, and those include the mirror images. The
    // proof stands even if a limit cuts that count short.
    if outcome == Outcome::Exhausted
        && config.strategy == Strategy::Auto
        && !space.symmetries.is_empty()
    {
        space.symmetries.clear();
        meter.is_count_short = search::frontier_search(&space, meter) != Outcome::Exhausted;
    }
    let hop = |pair: &[Key<WORDS>]| space.packing.hop(&pair[0], &pair[1]);
    outcome.map(|path| path.windows(2).filter_map(hop).collect())
}

/// The positions of a solution, one for each unit of the metric, until the first that is a goal.
fn path_of<const BOARD: usize, const WORDS: usize>(
    space: &BlockSpace<BOARD, WORDS>,
    from: &Anchors,
    solution: &[&Shift],
) -> Option<Vec<Key<WORDS>>> {
    let (mut at, mut path) = (from.clone(), vec![space.start()]);
    for &shift in solution {
        let part = |run| Shift::new(shift.piece, [run]);
        let units = match space.packing.metric {
            Metric::Moves => vec![shift.clone()],
            Metric::Slides => shift.runs.iter().copied().map(part).collect(),
            Metric::Steps => shift.steps().map(|way| part((way, 1))).collect(),
        };
        for unit in units {
            at[unit.piece] = unit.end(at[unit.piece]);
            path.push(space.packing.key(&at));
        }
    }
    path.dedup();
    path.truncate(path.iter().position(|state| space.is_goal(state))? + 1);
    Some(path)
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
