//! Searches a picture for the grids that fit its boards, and chooses the board that it is about.

use super::cells::Scores;
use super::locate::{Proposal, large_boards, look_closely, small_boards};
use super::numerals::Numbers;
use super::photo::Photo;
use super::quad::{Grid, Quad};
use crate::kinds;
use crate::puzzle::{Appearance, Direction, Extent, Kind, Pieces};

/// Under these log-odds of its fit, or under this merit, a grid is no board.
const LEAST_FIT: f32 = -1.5;
const LEAST_MERIT: f32 = -2.5;

/// A fit counts for no more than this, since the reader's confidence beyond it means little.
const FULL_FIT: f32 = 4.0;

/// What it takes from a grid's merit if the reader is confused about all of its cells.
const CONFUSION_COST: f32 = 25.0;

/// A grid of the first merit is clearly a board, and one of the second needs no other reading.
const CLEAR_MERIT: f32 = 0.0;
const GOOD_MERIT: f32 = 3.0;

/// The most sizes that are tried for one proposal, and the least probability of one that is.
const MOST_SIZES: usize = 3;
const LEAST_SIZE_SHARE: f32 = 0.02;

/// A second board may be the one that is meant if it has at least this share of the first one's size.
const RIVAL_SIZE: f64 = 0.8;

/// A board may be so many times as large as a rough proposal of it.
const ROUGHNESS: f64 = 1.15;

/// A proposal within this [distance](Quad::distance) of a board would only lead to it again.
const SAME_PLACE: f64 = 0.4;

/// A firmly placed board of this share of the picture's longer side ends the search for smaller ones.
const LARGE_SIZE: f64 = 0.3;

/// A grid is no board of tiles if its numbers cost more than this in the mean.
const ILLEGIBLE: f32 = 2.0;

/// What the user has said about the board.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Hints {
    pub corners: Option<Quad>,
    pub extent: Option<Extent>,
    pub kind: Option<&'static Kind>,
}

/// A grid that has been tried.
pub(super) struct Candidate {
    pub scores: Scores,
    /// Its numbers, if they have been read.
    pub numbers: Option<Numbers>,
    /// How well it fits, how clear its cells are, and how usual its size is, in log-odds.
    merit: f32,
    /// Whether its size is a usual one for its kind.
    is_usual: bool,
}

pub(super) struct Search<'a> {
    pub photo: &'a Photo,
    pub hints: Hints,
}

impl Hints {
    /// The kind that the user has named, or else the one in which `belief` is greatest.
    pub(super) fn likeliest_kind(
        self,
        belief: impl Fn(&Appearance) -> f32,
    ) -> (&'static Kind, &'static Appearance) {
        let allowed =
            kinds::appearances().filter(|(kind, _)| self.kind.is_none_or(|own| own == *kind));
        allowed.max_by(|a, b| belief(a.1).total_cmp(&belief(b.1))).expect("the kind can be scanned")
    }
}

impl Candidate {
    fn quad(&self) -> Quad {
        self.scores.grid.quad
    }

    /// Whether there is surely a board at this place, even if some of its cells are unclear.
    fn is_firmly_placed(&self) -> bool {
        self.scores.fit > FULL_FIT && self.merit > CLEAR_MERIT
    }

    /// Whether a proposal could only lead to this board again, or to a much smaller one.
    fn outdoes(&self, rough: Quad) -> bool {
        let is_much_larger = RIVAL_SIZE * self.quad().size() > ROUGHNESS * rough.size();
        let is_same = self.quad().distance(rough) < SAME_PLACE;
        (is_much_larger && self.is_firmly_placed()) || (is_same && self.merit > GOOD_MERIT)
    }

    fn overlaps(&self, other: Quad) -> bool {
        self.quad().contains(other.centre()) || other.contains(self.quad().centre())
    }
}

impl Search<'_> {
    /// The board that the picture is about, and whether another could be meant as well.
    pub fn main_board(&self) -> Option<(Candidate, bool)> {
        if let Some(corners) = self.hints.corners {
            return Some((self.board_at(corners)?, false));
        }

        let mut boards = Vec::new();
        self.try_all(large_boards(self.photo), &mut boards);
        let fills_picture =
            |board: &Candidate| board.quad().size() > LARGE_SIZE * self.photo.size().max_side();
        if !boards.iter().any(|board| board.is_firmly_placed() && fills_picture(board)) {
            self.try_all(small_boards(self.photo), &mut boards);
        }

        let mut contenders = contenders(&boards);
        let (first, has_rivals) = (contenders.next()?, contenders.next().is_some());
        Some((boards.swap_remove(first), has_rivals))
    }

    /// Adds the board of each proposal that could change the outcome.
    fn try_all(&self, proposals: Vec<Proposal>, boards: &mut Vec<Candidate>) {
        for rough in proposals {
            // Once two boards of its size come before it, it can be neither the first nor the only rival.
            let precedes = |own: &Quad| {
                comes_before(*own, rough.quad) && own.size() > RIVAL_SIZE * rough.quad.size()
            };
            let earlier =
                contenders(boards).map(|index| boards[index].quad()).filter(precedes).count();
            if earlier < 2 && !boards.iter().any(|board| board.outdoes(rough.quad)) {
                boards.extend(self.board_of(&rough));
            }
        }
    }

    /// The board to which a rough proposal leads, unless that turns out to be none.
    fn board_of(&self, rough: &Proposal) -> Option<Candidate> {
        let nearer = look_closely(self.photo, rough.quad)?;
        let Proposal { quad, sizes, .. } = look_closely(self.photo, nearer.quad)?;
        let likely = sizes.iter().take(MOST_SIZES).filter(|(_, share)| *share >= LEAST_SIZE_SHARE);
        let may_resize = self.hints.extent.is_none();
        let board = self.best_size(quad, likely.map(|(extent, _)| *extent), may_resize)?;
        if board.scores.fit < LEAST_FIT {
            return None;
        }
        let mut board = if may_resize { self.or_usual_neighbour(board) } else { board };

        // Any regular grid of things looks like tiles, as a page of boards does. Only numbers prove it.
        if matches!(self.appearance_of(&board.scores).pieces, Pieces::Numbers) {
            let numbers = Numbers::read(self.photo, board.scores.grid);
            if numbers.mean_cost() > ILLEGIBLE {
                return None;
            }
            board.merit -= numbers.mean_cost();
            board.numbers = Some(numbers);
        }
        (board.merit > LEAST_MERIT).then_some(board)
    }

    /// The board at the corners that the user has given. They are aligned, since a finger is not exact.
    fn board_at(&self, corners: Quad) -> Option<Candidate> {
        let seen =
            look_closely(self.photo, corners).map(|proposal| proposal.sizes).unwrap_or_default();
        // The locator may have failed on this very board, so the usual sizes are tried too.
        let usual = [(6, 6), (5, 4), (4, 4), (3, 3), (5, 5), (7, 7), (8, 8), (9, 9)];
        let mut extents: Vec<_> =
            seen.into_iter().take(MOST_SIZES).map(|(extent, _)| extent).collect();
        for extent in usual.map(|(rows, columns)| Extent { rows, columns }) {
            if !extents.contains(&extent) {
                extents.push(extent);
            }
        }
        self.best_size(corners, extents.into_iter(), false)
    }

    /// Tries sizes in their order until one is good, and gives the best. The user's size replaces them.
    fn best_size(
        &self,
        quad: Quad,
        extents: impl Iterator<Item = Extent>,
        may_resize: bool,
    ) -> Option<Candidate> {
        let extents = self.hints.extent.map_or_else(|| extents.collect(), |own| vec![own]);
        let mut best: Option<Candidate> = None;
        for extent in extents {
            if best.as_ref().is_some_and(|best| best.merit > GOOD_MERIT) {
                break;
            }
            let next = self.candidate(Grid { quad, extent }, may_resize);
            best = best.filter(|best| best.merit >= next.merit).or(Some(next));
        }
        best
    }

    /// A grid of an unusual size has often missed an empty line, or taken in a part of the frame. So
    /// each grid of a usual size that has one line more or less gets its chance.
    fn or_usual_neighbour(&self, board: Candidate) -> Candidate {
        if board.is_usual {
            return board;
        }
        let grid = board.scores.grid;
        let appearance = self.appearance_of(&board.scores);
        let changes = Direction::ALL.into_iter().flat_map(|side| [(side, 1), (side, -1)]);
        let neighbours = changes.filter_map(|(side, lines)| {
            grid.grown(Direction::ALL.map(|own| if own == side { lines } else { 0 }))
        });
        let usual = neighbours.filter(|own| (appearance.oddness)(own.extent) == 0.0);
        usual
            .map(|own| self.candidate(own, false))
            .fold(board, |best, next| if next.merit > best.merit { next } else { best })
    }

    fn candidate(&self, grid: Grid, may_resize: bool) -> Candidate {
        let scores = Scores::settled(self.photo, grid, may_resize);
        let oddness = (self.appearance_of(&scores).oddness)(scores.grid.extent);
        let merit = scores.fit.min(FULL_FIT) - CONFUSION_COST * scores.confusion() - oddness;
        Candidate { scores, numbers: None, merit, is_usual: oddness == 0.0 }
    }

    fn appearance_of(&self, scores: &Scores) -> &'static Appearance {
        self.hints.likeliest_kind(|own| scores.kinds[own.class]).1
    }
}

/// The indices of the boards that the picture could be about, from the likeliest.
///
/// Those are the largest of the clear boards. The first in reading order is the likeliest, since a
/// sheet of steps begins with the start. If no board is clear, it is the one of the greatest merit.
fn contenders(boards: &[Candidate]) -> impl Iterator<Item = usize> + use<> {
    let mut by_merit: Vec<_> = boards.iter().enumerate().collect();
    by_merit.sort_by(|a, b| b.1.merit.total_cmp(&a.1.merit));
    let mut apart: Vec<(usize, &Candidate)> = Vec::new();
    for (index, board) in by_merit {
        let is_wanted = apart.is_empty() || board.merit > CLEAR_MERIT;
        if is_wanted && apart.iter().all(|(_, other)| !other.overlaps(board.quad())) {
            apart.push((index, board));
        }
    }

    let largest = apart.iter().map(|(_, board)| board.quad().size()).fold(0.0, f64::max);
    apart.retain(|(_, board)| board.quad().size() >= RIVAL_SIZE * largest);
    let mut indices: Vec<_> = apart.into_iter().map(|(index, _)| index).collect();
    for later in 1..indices.len() {
        if comes_before(boards[indices[later]].quad(), boards[indices[0]].quad()) {
            indices.swap(0, later);
        }
    }
    indices.into_iter()
}

fn comes_before(one: Quad, other: Quad) -> bool {
    let offset = one.centre() - other.centre();
    if offset.y.abs() < one.size() / 2.0 { offset.x < 0.0 } else { offset.y < 0.0 }
}
