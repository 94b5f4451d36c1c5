//! Cuts the moves of a solution into stages, each of which has one aim.
//!
//! A stage may end only on a *milestone*, which is a move that the kind thinks worth naming, or on
//! the last move. A good stage is of about the ideal length and has few *strays*, which are moves
//! that its last move does not need. Each possible stage gets a cost by those measures, and dynamic
//! programming finds the cheapest cut, as the Knuth-Plass algorithm breaks a paragraph into lines.

use std::ops::Range;

use super::plan::Links;

/// The cost of any stage. A stage of twice or half the ideal length costs 1 more.
const STAGE_COST: f64 = 0.5;
/// The cost of each stray in a stage.
const STRAY_COST: f64 = 0.5;
/// A solution of at least this many moves is cut if it can be, since a single stage says nothing.
const FEWEST_MOVES_TO_CUT: usize = 4;
/// A stage reaches back over at most this many breakpoints, which bounds the work for each.
const MOST_BREAKPOINTS_SPANNED: usize = 100;
/// Costs that differ by less count as equal, so that no machine's rounding decides between them.
const COST_TOLERANCE: f64 = 1e-9;
/// In a cut into a given number of stages, the cost of ending one on a move that is no milestone.
const NO_MILESTONE_COST: f64 = 1.0;
/// In such a cut, a stage ends at most so many moves from where an even cut would end it.
const MOST_SHIFT: usize = 8;

/// The cheapest way to cut the moves up to one breakpoint.
#[derive(Clone, Copy)]
struct BestCut {
    cost: f64,
    /// The index of the breakpoint at which its last stage starts.
    previous: usize,
}

/// Returns ranges of moves that cover the plan in order. `milestones` has an entry for each move:
/// if it is a milestone, the amount by which ending there lowers the cost of a stage.
pub(super) fn cut(links: &Links, milestones: &[Option<f64>]) -> Vec<Range<usize>> {
    let breakpoints = breakpoints(milestones);
    let best_cuts = best_cuts(links, milestones, &breakpoints);

    let mut stages = Vec::new();
    let mut last = breakpoints.len() - 1;
    while last > 0 {
        let first = best_cuts[last].previous;
        stages.push(breakpoints[first]..breakpoints[last]);
        last = first;
    }
    stages.reverse();
    stages
}

/// Like [`cut`], but into `count` stages of at most `most_moves` each, which may end on any move.
/// If the moves do not allow that count, it takes the nearest one that they do.
pub(super) fn cut_into(
    count: usize,
    most_moves: usize,
    links: &Links,
    milestones: &[Option<f64>],
) -> Vec<Range<usize>> {
    let move_count = milestones.len();
    let most_moves = most_moves.max(1);
    let count = count.max(move_count.div_ceil(most_moves)).min(move_count);
    let ideal_length = move_count as f64 / count as f64;
    let mut needed = vec![false; move_count];

    // For each number of stages, the first place where they may end, and the best cut to that
    // place and to each after it. Here `previous` is the place where the last stage starts.
    let mut rows = vec![(0, vec![BestCut { cost: 0.0, previous: 0 }])];
    for stage in 1..=count {
        let even_end = move_count * stage / count;
        let shift = if stage == count { 0 } else { MOST_SHIFT };
        let ends = even_end.saturating_sub(shift).max(1)..=(even_end + shift).min(move_count);
        let (first_start, earlier_cuts) = &rows[stage - 1];

        let mut cuts = Vec::new();
        for end in ends.clone() {
            let starts = end.saturating_sub(most_moves).max(*first_start)..end;
            let reward = milestones[end - 1].unwrap_or(-NO_MILESTONE_COST);
            let mut best = BestCut { cost: f64::INFINITY, previous: 0 };
            let mut strays = 0.0;
            needed[starts.start.min(end)..end].fill(false);
            needed[end - 1] = true;

            for start in starts.rev() {
                if needed[start] {
                    links.supports[start].iter().for_each(|&support| needed[support] = true);
                } else {
                    strays += 1.0;
                }
                let Some(earlier) = earlier_cuts.get(start - first_start) else { continue };
                let cost = earlier.cost + stage_cost(end - start, ideal_length, strays) - reward;
                if cost < best.cost - COST_TOLERANCE {
                    best = BestCut { cost, previous: start };
                }
            }
            cuts.push(best);
        }
        rows.push((*ends.start(), cuts));
    }

    let mut stages = Vec::new();
    let mut end = move_count;
    for (first_end, cuts) in rows[1..].iter().rev() {
        let start = cuts[end - first_end].previous;
        stages.push(start..end);
        end = start;
    }
    stages.reverse();
    stages
}

/// The cost of a stage of this length with so many strays, before the reward for its milestone.
fn stage_cost(length: usize, ideal_length: f64, strays: f64) -> f64 {
    let misfit = (length as f64 / ideal_length).log2().powi(2);
    STAGE_COST + STRAY_COST * strays + misfit
}

/// The places where a stage may start or end, each as the number of moves before it.
fn breakpoints(milestones: &[Option<f64>]) -> Vec<usize> {
    let move_count = milestones.len();
    let mut breakpoints = vec![0];
    for end in 1..=move_count {
        if end == move_count || milestones[end - 1].is_some() {
            breakpoints.push(end);
        }
    }
    breakpoints
}

/// The best cut up to each breakpoint.
fn best_cuts(links: &Links, milestones: &[Option<f64>], breakpoints: &[usize]) -> Vec<BestCut> {
    let move_count = milestones.len();
    let ideal_length = (move_count as f64).sqrt().max(2.0) * 1.1;
    let mut best_cuts = vec![BestCut { cost: 0.0, previous: 0 }];
    // A move is needed by the stage that ends at `end` if its entry here is `end`. So the list need
    // not be cleared from one breakpoint to the next.
    let mut needed_by = vec![0; move_count];

    for (last, &end) in breakpoints.iter().enumerate().skip(1) {
        let must_cut = end == move_count && move_count >= FEWEST_MOVES_TO_CUT && last > 1;
        let earliest = if must_cut { 1 } else { 0 };
        let reward = milestones[end - 1].unwrap_or(0.0);
        let mut best = BestCut { cost: f64::INFINITY, previous: 0 };
        let mut strays = 0.0;
        needed_by[end - 1] = end;

        // The stage grows backwards, one breakpoint at a time.
        for first in (earliest..last).rev().take(MOST_BREAKPOINTS_SPANNED) {
            for index in (breakpoints[first]..breakpoints[first + 1]).rev() {
                if needed_by[index] == end {
                    for &support in &links.supports[index] {
                        needed_by[support] = end;
                    }
                } else {
                    strays += 1.0;
                }
            }

            let own_cost = stage_cost(end - breakpoints[first], ideal_length, strays);
            let cost = best_cuts[first].cost + own_cost - reward;
            if cost < best.cost - COST_TOLERANCE {
                best = BestCut { cost, previous: first };
            }
        }
        best_cuts.push(best);
    }
    best_cuts
}
