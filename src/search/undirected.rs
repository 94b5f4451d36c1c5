//! What a puzzle supplies for the searches that use all threads.

use super::genes::Genes;
use super::outcome::Limit;
use super::space::StateSpace;

/// Whether some work may go on.
pub(crate) type Flow = Result<(), Limit>;

/// A space in which every move can be taken back. So a state's neighbours lie at most one layer
/// from its own, and a path can be found again by walking back from its end.
pub(crate) trait Undirected: StateSpace<State: Send + Sync> + Sync {
    /// Visits the successors in their order, until a visit fails.
    fn neighbours(&self, state: &Self::State, visit: impl FnMut(Self::State) -> Flow) -> Flow;

    /// Symmetry reduction: one state for all that are each other's mirror images or turns.
    fn canonical(&self, state: &Self::State) -> Self::State;

    /// The canonical forms of the neighbours of a canonical state. Each may bear a *mark* for the
    /// move that led to it (Korf's used-operator bits). A state's own marks leave out neighbours
    /// that are no further from the start than it is.
    fn canonical_neighbours(
        &self,
        state: &Self::State,
        visit: impl FnMut(Self::State) -> Flow,
    ) -> Flow;

    fn unmarked(&self, state: &Self::State) -> Self::State;

    /// A state with the marks of both of its copies.
    fn merged(&self, one: &Self::State, other: &Self::State) -> Self::State;

    /// A hash of a part of the state that takes many values, and that most moves leave alone.
    fn projection(&self, state: &Self::State) -> u64;
}

/// How many degrees of detail a [niche](Guided::niche) has.
pub(crate) const DETAILS: usize = 6;

/// A space that can tell which states are promising, and which are much alike.
pub(crate) trait Guided: Undirected {
    /// One way to judge states.
    type Guide: Sync;

    fn guide(&self, genes: &mut Genes) -> Self::Guide;

    /// How far a goal seems, where a step of the target counts some tens.
    fn estimate(&self, state: &Self::State, guide: &Self::Guide) -> u32;

    /// A hash that states share if they are alike. Each higher `detail` divides the niches further.
    fn niche(&self, state: &Self::State, detail: usize) -> u64;

    /// The facts that make up a state, as in planning, by small numbers. All states have equally
    /// many, and a move exchanges one for another.
    fn atoms(&self, state: &Self::State) -> impl Iterator<Item = usize>;
}
