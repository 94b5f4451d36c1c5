//! The positions of any tray, as a state space for the algorithms in `crate::search`.
//!
//! A *state* is a packed position (see `packing.rs`), in which a *class* of interchangeable pieces
//! has one *slot* for each piece. `BOARD` is the number of words in a bitboard, and `WORDS` is that
//! in a state. The searches ask for four things beyond the moves:
//!
//! - The *projection* of a state is the part that holds its most important classes, which seldom
//!   move. Frontier search sorts states into buckets by it (structured duplicate detection).
//! - The *canonical* form of a state is the one that stands for all its mirror images and
//!   rotations.
//! - The *marks* of a state are spare bits that tell which pieces have just moved (used-operator
//!   bits).
//! - A *niche* is a group of states that agree in their more important classes. Beam search keeps
//!   its variety by not taking too many states from one niche.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::analysis::TrayAnalysis;
use super::cost_weights::CostWeights;
use super::goals::{DistanceUnit, Goals};
use super::packing::{MovedPiece, Packing};
use super::symmetry::{Symmetry, symmetries};
use crate::kinds::blocks::model::Anchors;
use crate::puzzle::Metric;
use crate::search::{
    Field, Genes, Guided, Key, Limit, LimitResult, NICHE_DETAILS, StateSpace, Successors,
    Undirected,
};

/// Classes are added to the projection until it holds about this many bits of information.
const PROJECTION_BITS: u32 = 24;

pub(super) struct BlockSpace<'a, const BOARD: usize, const WORDS: usize> {
    pub packing: Packing<'a, BOARD, WORDS>,
    pub symmetries: Vec<Symmetry>,
    goals: Goals<BOARD>,
    start: Key<WORDS>,
    /// For each class, whether it is in the projection.
    is_projected: Vec<bool>,
    /// The classes that are in the projection.
    projected_classes: Vec<usize>,
    /// The classes that are not in the projection.
    other_classes: Vec<usize>,
    /// The bits of a state that make up its projection.
    projection_mask: Key<WORDS>,
    /// The bits of a state that hold its pieces.
    position_mask: Key<WORDS>,
    /// The spare bits of a state, which hold a mark for each of the first slots.
    marks: Field,
    /// The marks that may be set. There are none unless a piece's whole path counts as one move.
    usable_marks: usize,
    /// For each degree of detail, the bits of a state that decide its niche.
    niche_masks: [Key<WORDS>; NICHE_DETAILS],
}

impl<'a, const BOARD: usize, const WORDS: usize> BlockSpace<'a, BOARD, WORDS> {
    /// The space that starts at the position `from`. `is_guided` says that the search will use it
    /// as [`Guided`], which takes larger tables.
    pub fn new(tray: &'a TrayAnalysis, from: &Anchors, metric: Metric, is_guided: bool) -> Self {
        let symmetries = symmetries(tray);
        let by_importance = tray.classes_by_importance();
        let is_projected = choose_projection(tray, &by_importance, &symmetries);
        let (projected_classes, other_classes): (Vec<usize>, Vec<usize>) =
            (0..tray.classes.len()).partition(|class| is_projected[*class]);

        let mask_of = |classes: &[usize]| {
            Key::mask(classes.iter().flat_map(|class| &tray.classes[*class].fields))
        };
        let niche_mask = |detail| mask_of(niche_classes(tray, &by_importance, detail));
        let packing = Packing::new(tray, metric);
        let marks = tray.packer.spare_bits(WORDS);
        Self {
            start: packing.pack(from),
            packing,
            symmetries,
            goals: Goals::new(tray, metric, is_guided),
            is_projected,
            projection_mask: mask_of(&projected_classes),
            projected_classes,
            other_classes,
            position_mask: mask_of(&by_importance),
            marks,
            usable_marks: if metric == Metric::Moves { marks.largest() } else { 0 },
            niche_masks: std::array::from_fn(niche_mask),
        }
    }

    /// The canonical form of a state, and the symmetry that gives it unless that is the identity.
    ///
    /// The canonical form is the image with the least projection, and among those the least.
    /// Comparing the projections first means that most images need not be completed.
    fn least_image(&self, state: &Key<WORDS>) -> (Key<WORDS>, Option<&Symmetry>) {
        let mut least_projection = state.masked(&self.projection_mask);
        let mut least = *state;
        let mut least_symmetry = None;
        for symmetry in &self.symmetries {
            let projection = self.add_images(Key::ZERO, state, &self.projected_classes, symmetry);
            if projection <= least_projection {
                let image = self.add_images(projection, state, &self.other_classes, symmetry);
                if (projection, image) < (least_projection, least) {
                    least_projection = projection;
                    least = image;
                    least_symmetry = Some(symmetry);
                }
            }
        }
        (least, least_symmetry)
    }

    /// Writes the images of the pieces that `state` has in some classes into `image`. The slots
    /// that they go to must still be empty.
    #[inline(always)]
    fn add_images(
        &self,
        mut image: Key<WORDS>,
        state: &Key<WORDS>,
        classes: &[usize],
        symmetry: &Symmetry,
    ) -> Key<WORDS> {
        let all_classes = &self.packing.tray.classes;
        for &class in classes {
            let class_image = &symmetry.classes[class];
            // This is an insertion sort: each piece is sorted in among those that were written
            // before it.
            for (index, field) in all_classes[class].fields.iter().enumerate() {
                let placement = class_image.placements[state.get(*field)].into();
                let fields_so_far = &all_classes[class_image.class].fields[..=index];
                image = image.with_sorted(fields_so_far, index, placement);
            }
        }
        image
    }

    /// Whether a symmetry maps the projection of a state onto itself.
    #[inline]
    fn keeps_projection(&self, state: &Key<WORDS>, symmetry: &Symmetry) -> bool {
        let placements_of = |class: usize| {
            self.packing.tray.classes[class].fields.iter().map(|field| state.get(*field))
        };
        self.projected_classes.iter().all(|&class| {
            let class_image = &symmetry.classes[class];
            placements_of(class).all(|placement| {
                let image = usize::from(class_image.placements[placement]);
                placements_of(class_image.class).any(|other| other == image)
            })
        })
    }

    /// The slot that a piece of `state` has in `image`, which is the state's image under
    /// `symmetry`.
    #[inline(always)]
    fn slot_in_image(
        &self,
        piece: MovedPiece,
        state: &Key<WORDS>,
        image: &Key<WORDS>,
        symmetry: &Symmetry,
    ) -> MovedPiece {
        let classes = &self.packing.tray.classes;
        let class_image = &symmetry.classes[piece.class];
        let placement = state.get(classes[piece.class].fields[piece.index]);
        let image_placement = usize::from(class_image.placements[placement]);

        // Slots are sorted, so the piece's index is the number of lower placements in its class.
        let fields = classes[class_image.class].fields.iter();
        let index = fields.filter(|field| image.get(**field) < image_placement).count();
        MovedPiece { class: class_image.class, index }
    }
}

/// For each class, whether it belongs to the projection. The most important classes are taken, each
/// with its images, so that the projection of a state's image depends only on the state's own
/// projection.
fn choose_projection(
    tray: &TrayAnalysis,
    by_importance: &[usize],
    symmetries: &[Symmetry],
) -> Vec<bool> {
    let mut is_projected = vec![false; tray.classes.len()];
    let mut bits = 0;
    for &index in by_importance {
        if bits >= PROJECTION_BITS {
            break;
        }
        let class = &tray.classes[index];
        bits += class.anchors.len().ilog2() * class.pieces.len() as u32;
        is_projected[index] = true;
        for symmetry in symmetries {
            is_projected[symmetry.classes[index].class] = true;
        }
    }
    is_projected
}

/// The classes that decide a niche at some degree of detail. They are the most important ones that
/// together hold at most `detail / NICHE_DETAILS` of all pieces, but at least one class.
fn niche_classes<'a>(
    tray: &TrayAnalysis,
    by_importance: &'a [usize],
    detail: usize,
) -> &'a [usize] {
    let mut class_count = 0;
    let mut piece_count = 0;
    for &class in by_importance {
        piece_count += tray.classes[class].pieces.len();
        if piece_count * NICHE_DETAILS > detail * tray.blocks.pieces.len() {
            break;
        }
        class_count += 1;
    }
    &by_importance[..class_count.max(1)]
}

impl<const BOARD: usize, const WORDS: usize> StateSpace for BlockSpace<'_, BOARD, WORDS> {
    type State = Key<WORDS>;

    fn start(&self) -> Key<WORDS> {
        self.start
    }

    #[inline]
    fn is_goal(&self, state: &Key<WORDS>) -> bool {
        self.goals.is_reached(state)
    }

    fn successors(&self, state: &Key<WORDS>, out: &mut Successors<Key<WORDS>>) {
        // The error only ends the visits early. `out` remembers which limit was reached.
        let _ = self.neighbours(state, |next| {
            out.push(next);
            if out.is_halted() { Err(Limit::Cancelled) } else { Ok(()) }
        });
    }

    fn heuristic(&self, state: &Key<WORDS>) -> u32 {
        self.goals.distance(&self.packing, state, DistanceUnit::Metric)
    }

    fn greedy_heuristic(&self, state: &Key<WORDS>) -> u32 {
        self.goals.distance(&self.packing, state, DistanceUnit::Cells)
    }
}

impl<const BOARD: usize, const WORDS: usize> Undirected for BlockSpace<'_, BOARD, WORDS> {
    #[inline]
    fn neighbours(
        &self,
        state: &Key<WORDS>,
        mut visit: impl FnMut(Key<WORDS>) -> LimitResult,
    ) -> LimitResult {
        self.packing.for_each_move(state, 0, |next, _| visit(next))
    }

    fn canonical(&self, state: &Key<WORDS>) -> Key<WORDS> {
        let (image, _) = self.least_image(state);
        image
    }

    /// Each neighbour is marked with the piece that has moved, and a marked piece is not moved
    /// again. Two moves of one piece in a row could be made as one, so the second leads to nothing
    /// new.
    #[inline(always)]
    fn canonical_neighbours(
        &self,
        state: &Key<WORDS>,
        mut visit: impl FnMut(Key<WORDS>) -> LimitResult,
    ) -> LimitResult {
        // The state is canonical, so no image has a lower projection. Unless one has an equal
        // projection, the state stays canonical when a piece outside the projection moves.
        let has_symmetric_projection =
            self.symmetries.iter().any(|symmetry| self.keeps_projection(state, symmetry));
        let marked_slots = state.get(self.marks) as u32;

        self.packing.for_each_move(&self.unmarked(state), marked_slots, |mut next, mut moved| {
            if (has_symmetric_projection || self.is_projected[moved.class])
                && let (image, Some(symmetry)) = self.least_image(&next)
            {
                moved = self.slot_in_image(moved, &next, &image, symmetry);
                next = image;
            }
            let mark = self.packing.slot_bit(moved) as usize & self.usable_marks;
            visit(next.with(self.marks, mark))
        })
    }

    #[inline(always)]
    fn unmarked(&self, state: &Key<WORDS>) -> Key<WORDS> {
        state.masked(&self.position_mask)
    }

    #[inline(always)]
    fn merged(&self, one: &Key<WORDS>, other: &Key<WORDS>) -> Key<WORDS> {
        one.with(self.marks, one.get(self.marks) | other.get(self.marks))
    }

    #[inline]
    fn projection(&self, state: &Key<WORDS>) -> u64 {
        FixedState::default().hash_one(state.masked(&self.projection_mask))
    }
}

impl<const BOARD: usize, const WORDS: usize> Guided for BlockSpace<'_, BOARD, WORDS> {
    type Guide = CostWeights;

    fn guide(&self, genes: &mut Genes) -> CostWeights {
        CostWeights::from_genes(genes)
    }

    fn estimate(&self, state: &Key<WORDS>, weights: &CostWeights) -> u32 {
        self.goals.estimate(&self.packing, state, weights)
    }

    #[inline]
    fn niche(&self, state: &Key<WORDS>, detail: usize) -> u64 {
        FixedState::default().hash_one(state.masked(&self.niche_masks[detail]))
    }

    #[inline]
    fn atoms(&self, state: &Key<WORDS>) -> impl Iterator<Item = usize> {
        self.packing.placement_numbers(state)
    }
}
