//! A *series* holds the levels that have been generated for one chapter.
//!
//! It starts as one pack, and gains another each time that the chapter's count is raised. A chapter
//! that went from 12 levels to 20 has a pack of 12 under the count 12, and one of 8 under the count
//! 20.

use indexmap::IndexMap;

use crate::puzzle::Level;

#[derive(Clone, Default)]
pub(super) struct Series {
    /// The packs in the file's order, each under the count that it brought the chapter to. A pack
    /// may be shorter or longer than those counts suggest, since the author may delete or add
    /// levels.
    pub packs: IndexMap<usize, Vec<Level>>,
}

impl Series {
    /// The largest count that the series was generated for.
    pub fn count(&self) -> usize {
        self.packs.keys().copied().max().unwrap_or(0)
    }

    /// The levels of a chapter with this count. A lower count gives a part of what a higher one
    /// gives.
    ///
    /// Each pack up to that count is taken whole. What is still missing comes from the next pack.
    pub fn levels_for(&self, count: usize) -> Vec<Level> {
        let mut levels = Vec::new();
        let mut count_before = 0;
        for (&count_after, pack) in &self.packs {
            let wanted =
                if count_after <= count { pack.len() } else { count.saturating_sub(count_before) };
            for index in spread_indices(pack.len(), wanted) {
                levels.push(pack[index].clone());
            }
            count_before = count_after;
        }
        levels
    }

    /// Whether this series starts with packs of the same counts as `shorter` has, and has more.
    pub fn continues(&self, shorter: &Self) -> bool {
        let shared = shorter.packs.len();
        self.packs.len() > shared && self.packs.keys().take(shared).eq(shorter.packs.keys())
    }

    /// Whether a chapter with this count would have the same puzzles from both series, in the same
    /// order. Ids, titles and comments do not matter.
    pub fn has_same_puzzles(&self, other: &Self, count: usize) -> bool {
        let puzzles = |series: &Self| {
            series.levels_for(count).into_iter().map(|level| level.puzzle.state.keys())
        };
        puzzles(self).eq(puzzles(other))
    }
}

/// Chooses `count` indices from all over `0..len`, in rising order. A pack runs from easy to hard,
/// so its first levels alone would be too easy.
///
/// The indices are taken in bit-reversal order, which for a length of 8 is 0, 4, 2, 6, 1, 5, 3, 7.
/// So a higher count only adds to the indices of a lower one.
fn spread_indices(len: usize, count: usize) -> Vec<usize> {
    let mut indices: Vec<_> = (0..len).collect();
    indices.sort_by_key(|index| index.reverse_bits());
    indices.truncate(count);
    indices.sort_unstable();
    indices
}
