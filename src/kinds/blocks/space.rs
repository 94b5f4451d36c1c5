//! Block positions as a space to search.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::goals::Goals;
use super::model::Anchors;
use super::packing::Packing;
use super::symmetry::{Symmetry, symmetries};
use super::tolls::Tolls;
use super::tray::Tray;
use crate::puzzle::Metric;
use crate::search::{
    DETAILS, Field, Flow, Genes, Guided, Key, Limit, StateSpace, Successors, Undirected,
};

/// The projection takes the weightiest classes until they have about so many bits.
const PROJECTED_BITS: u32 = 24;

pub(super) struct BlockSpace<'a, const BOARD: usize, const WORDS: usize> {
    pub packing: Packing<'a, BOARD, WORDS>,
    pub symmetries: Vec<Symmetry>,
    goals: Goals<BOARD>,
    start: Key<WORDS>,
    /// For each class, whether it is in the projection. A class's images are too.
    is_projected: Vec<bool>,
    /// Those classes and the others, and the bits of the first.
    parts: [Vec<usize>; 2],
    projected: Key<WORDS>,
    all_fields: Key<WORDS>,
    /// The bits of a key that the pieces leave, and those of them that serve as marks.
    marks: Field,
    markable: usize,
    /// The bits of ever more classes.
    niches: [Key<WORDS>; DETAILS],
}

fn projected_classes(tray: &Tray, symmetries: &[Symmetry]) -> Vec<bool> {
    let (mut is_projected, mut bits) = (vec![false; tray.classes.len()], 0);
    for class in tray.by_weight() {
        if bits < PROJECTED_BITS {
            let own = &tray.classes[class];
            bits += own.anchors.len().ilog2() * own.pieces.len() as u32;
            is_projected[class] = true;
            symmetries.iter().for_each(|symmetry| is_projected[symmetry[class].0] = true);
        }
    }
    is_projected
}

impl<'a, const BOARD: usize, const WORDS: usize> BlockSpace<'a, BOARD, WORDS> {
    pub fn new(tray: &'a Tray, from: &Anchors, metric: Metric, is_guided: bool) -> Self {
        let symmetries = symmetries(tray);
        let mask = |classes: &[usize]| {
            Key::mask(classes.iter().flat_map(|class| &tray.classes[*class].fields))
        };
        let is_projected = projected_classes(tray, &symmetries);
        let parts: [Vec<usize>; 2] =
            (0..tray.classes.len()).partition(|class| is_projected[*class]).into();
        let order = tray.by_weight();
        let niche = |detail: usize| {
            let mut pieces = 0;
            let fits = |class: &&usize| {
                pieces += tray.classes[**class].pieces.len();
                pieces * DETAILS <= detail * from.len()
            };
            mask(&order[..order.iter().take_while(fits).count().max(1)])
        };
        let (packing, marks) = (Packing::new(tray, metric), tray.packer.rest(WORDS));
        Self {
            start: packing.key(from),
            packing,
            symmetries,
            goals: Goals::new(tray, metric, is_guided),
            is_projected,
            projected: mask(&parts[0]),
            parts,
            all_fields: mask(&order),
            marks,
            markable: if metric == Metric::Moves { marks.largest() } else { 0 },
            niches: std::array::from_fn(niche),
        }
    }

    /// The image with the least projection, and of those the least, so that most images need not be
    /// finished. With it comes the symmetry that gives it, unless that is the identity.
    fn least_image(&self, state: &Key<WORDS>) -> (Key<WORDS>, Option<&Symmetry>) {
        let (mut least, mut way) = ((state.masked(&self.projected), *state), None);
        for symmetry in &self.symmetries {
            let projection = self.with_images(Key::ZERO, state, 0, symmetry);
            if projection <= least.0 {
                let image = (projection, self.with_images(projection, state, 1, symmetry));
                if image < least {
                    (least, way) = (image, Some(symmetry));
                }
            }
        }
        (least.1, way)
    }

    #[inline]
    fn keeps_projection(&self, state: &Key<WORDS>, symmetry: &Symmetry) -> bool {
        let values = |class: usize| {
            self.packing.tray.classes[class].fields.iter().map(|field| state.get(*field))
        };
        self.parts[0].iter().all(|&class| {
            let (to, images) = &symmetry[class];
            values(class).all(|own| values(*to).any(|other| other == usize::from(images[own])))
        })
    }

    /// Adds the images of some classes to a position that has none of them yet.
    #[inline(always)]
    fn with_images(
        &self,
        mut image: Key<WORDS>,
        state: &Key<WORDS>,
        part: usize,
        symmetry: &Symmetry,
    ) -> Key<WORDS> {
        let classes = &self.packing.tray.classes;
        for &class in &self.parts[part] {
            let (to, placements) = &symmetry[class];
            for (index, field) in classes[class].fields.iter().enumerate() {
                let placement = placements[state.get(*field)].into();
                image = image.with_sorted(&classes[*to].fields[..=index], index, placement);
            }
        }
        image
    }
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
        // `out` keeps the limit.
        let _ = self.neighbours(state, |next| {
            out.push(next);
            if out.is_halted() { Err(Limit::Cancelled) } else { Ok(()) }
        });
    }

    fn heuristic(&self, state: &Key<WORDS>) -> u32 {
        self.goals.distance(&self.packing, state, false)
    }

    fn greedy_heuristic(&self, state: &Key<WORDS>) -> u32 {
        self.goals.distance(&self.packing, state, true)
    }
}

impl<const BOARD: usize, const WORDS: usize> Undirected for BlockSpace<'_, BOARD, WORDS> {
    #[inline]
    fn neighbours(&self, state: &Key<WORDS>, mut visit: impl FnMut(Key<WORDS>) -> Flow) -> Flow {
        self.packing.moves(state, 0, |next, _, _| visit(next))
    }

    fn canonical(&self, state: &Key<WORDS>) -> Key<WORDS> {
        self.least_image(state).0
    }

    /// Two moves of one piece in a row are one move, so the mark is the piece that has moved.
    #[inline(always)]
    fn canonical_neighbours(
        &self,
        state: &Key<WORDS>,
        mut visit: impl FnMut(Key<WORDS>) -> Flow,
    ) -> Flow {
        let classes = &self.packing.tray.classes;
        // Unless the projection is its own image, a move outside it leaves the state canonical.
        let is_tied = self.symmetries.iter().any(|symmetry| self.keeps_projection(state, symmetry));
        self.packing.moves(
            &self.unmarked(state),
            state.get(self.marks) as u32,
            |mut next, mut class, mut index| {
                if (is_tied || self.is_projected[class])
                    && let (image, Some(symmetry)) = self.least_image(&next)
                {
                    let (to, placements) = &symmetry[class];
                    let placement = placements[next.get(classes[class].fields[index])].into();
                    index = classes[*to]
                        .fields
                        .iter()
                        .filter(|field| image.get(**field) < placement)
                        .count();
                    (next, class) = (image, *to);
                }
                visit(
                    next.with(self.marks, self.packing.bit(class, index) as usize & self.markable),
                )
            },
        )
    }

    #[inline(always)]
    fn unmarked(&self, state: &Key<WORDS>) -> Key<WORDS> {
        state.masked(&self.all_fields)
    }

    #[inline(always)]
    fn merged(&self, one: &Key<WORDS>, other: &Key<WORDS>) -> Key<WORDS> {
        one.with(self.marks, one.get(self.marks) | other.get(self.marks))
    }

    #[inline]
    fn projection(&self, state: &Key<WORDS>) -> u64 {
        FixedState::default().hash_one(state.masked(&self.projected))
    }
}

impl<const BOARD: usize, const WORDS: usize> Guided for BlockSpace<'_, BOARD, WORDS> {
    type Guide = Tolls;

    fn guide(&self, genes: &mut Genes) -> Tolls {
        Tolls::drawn(genes)
    }

    fn estimate(&self, state: &Key<WORDS>, tolls: &Tolls) -> u32 {
        self.goals.estimate(&self.packing, state, tolls)
    }

    #[inline]
    fn niche(&self, state: &Key<WORDS>, detail: usize) -> u64 {
        FixedState::default().hash_one(state.masked(&self.niches[detail]))
    }

    #[inline]
    fn atoms(&self, state: &Key<WORDS>) -> impl Iterator<Item = usize> {
        self.packing.placements(state)
    }
}
