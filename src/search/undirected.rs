//! The traits that a puzzle implements for the searches that run on all threads: [`Undirected`] for
//! frontier search, and [`Guided`] for the anytime search.

use super::genes::Genes;
use super::outcome::LimitResult;
use super::space::StateSpace;

/// A state space in which every move can be undone by one move.
///
/// A state's neighbours then lie in its own layer, the one before or the one after. So a search can
/// forget older layers, and can find a path again by walking back from its end.
///
/// A state may carry *marks* in its spare bits, which are Korf's used-operator bits. A mark stands
/// for a move by which the state was reached, and lets its expansion skip neighbours that the
/// search has already seen.
pub(crate) trait Undirected: StateSpace<State: Send + Sync> + Sync {
    /// Calls `visit` with each successor of `state` in their usual order, and stops at its first
    /// error.
    fn neighbours(
        &self,
        state: &Self::State,
        visit: impl FnMut(Self::State) -> LimitResult,
    ) -> LimitResult;

    /// Returns the one state that stands for `state` and all its mirror images and rotations. This
    /// is a symmetry reduction.
    fn canonical(&self, state: &Self::State) -> Self::State;

    /// Calls `visit` with the canonical form of each neighbour of the canonical `state`, and stops
    /// at its first error.
    ///
    /// Each neighbour may carry a mark for the move that led to it. The marks of `state` may be
    /// used to leave out neighbours that are no further from the start than `state` is.
    fn canonical_neighbours(
        &self,
        state: &Self::State,
        visit: impl FnMut(Self::State) -> LimitResult,
    ) -> LimitResult;

    /// Returns `state` without its marks. Marked states must be compared and hashed in this form.
    fn unmarked(&self, state: &Self::State) -> Self::State;

    /// Merges two copies of one state into a copy that has the marks of both.
    fn merged(&self, one: &Self::State, other: &Self::State) -> Self::State;

    /// Hashes a part of the state, by which frontier search divides states among buckets. The part
    /// should take many values, and most moves should leave it unchanged.
    fn projection(&self, state: &Self::State) -> u64;
}

/// The number of levels of detail at which a state has a [niche](Guided::niche).
pub(crate) const NICHE_DETAILS: usize = 6;

/// A state space that can tell which states are promising, and which are much alike.
pub(crate) trait Guided: Undirected {
    /// The parameters of [`estimate`](Self::estimate), such as the weights of its terms.
    type Guide: Sync;

    /// Chooses the parameters of the estimate as `genes` say.
    fn guide(&self, genes: &mut Genes) -> Self::Guide;

    /// Estimates how far `state` is from a goal. The estimate need not be admissible. Its scale is
    /// such that one step of the target piece counts some tens.
    fn estimate(&self, state: &Self::State, guide: &Self::Guide) -> u32;

    /// Returns the state's *niche*: a hash that states share if they are alike. `detail` is less
    /// than [`NICHE_DETAILS`], and each higher level divides the niches further.
    fn niche(&self, state: &Self::State, detail: usize) -> u64;

    /// Lists the state's *atoms* as small numbers. As in automated planning, an atom is one fact
    /// about the state, such as that a certain piece lies on a certain cell. All states have
    /// equally many atoms, and a move exchanges one of them for another.
    fn atoms(&self, state: &Self::State) -> impl Iterator<Item = usize>;
}
