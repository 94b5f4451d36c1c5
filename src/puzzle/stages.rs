//! Cutting a plan into stages, by dynamic programming as in breaking a paragraph into lines.
//!
//! A good stage ends on a milestone, and all its other moves lead up to that one.

use std::ops::Range;

use super::plan::Links;

/// What each stage costs, and each move in it that its last move does not need. A stage of twice
/// or half the ideal length costs 1 more.
const STAGE_COST: f64 = 0.5;
const STRAY_COST: f64 = 0.5;
/// From so many moves on, one stage for them all says nothing.
const WORTH_CUTTING: usize = 4;
/// How many milestones a stage may pass, which keeps the work linear.
const MOST_PASSED: usize = 100;

/// Ranges of moves that cover the plan in order. `milestones` has for each move what it is worth
/// to end a stage with it, if one may.
pub(super) fn cut(links: &Links, milestones: &[Option<f64>]) -> Vec<Range<usize>> {
    let count = milestones.len();
    let ideal = (count as f64).sqrt().max(2.0) * 1.1;
    let mut ends = vec![0];
    ends.extend((1..=count).filter(|end| *end == count || milestones[end - 1].is_some()));
    // For each end, the least cost up to it, and the number of the end before it.
    let mut best = vec![(0.0, 0)];
    let mut needed_by = vec![0; count];
    for (nth, &end) in ends.iter().enumerate().skip(1) {
        let must_cut = end == count && count >= WORTH_CUTTING && nth > 1;
        let (mut strays, mut least) = (0.0, (f64::INFINITY, 0));
        needed_by[end - 1] = end;
        for before in (usize::from(must_cut)..nth).rev().take(MOST_PASSED) {
            for index in (ends[before]..ends[before + 1]).rev() {
                if needed_by[index] == end {
                    links.supports[index].iter().for_each(|earlier| needed_by[*earlier] = end);
                } else {
                    strays += 1.0;
                }
            }
            let misfit = ((end - ends[before]) as f64 / ideal).log2().powi(2);
            let cost = best[before].0 + STAGE_COST + STRAY_COST * strays + misfit
                - milestones[end - 1].unwrap_or(0.0);
            // Rounding, which differs among machines, must not decide between equals.
            if cost < least.0 - 1e-9 {
                least = (cost, before);
            }
        }
        best.push(least);
    }
    let (mut stages, mut nth) = (Vec::new(), ends.len() - 1);
    while nth > 0 {
        stages.push(ends[best[nth].1]..ends[nth]);
        nth = best[nth].1;
    }
    stages.reverse();
    stages
}
