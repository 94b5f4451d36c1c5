//! What a kind supplies so that its levels can be put together part by part.
//!
//! An editor only turns parts into the keys of a level file. The kind's reader judges those, so
//! what can be built is exactly what can be read.

use super::controls::Controls;
use super::geometry::Extent;
use super::setup::{Part, Setup};
use crate::message::Phrase;
use crate::source::Node;

/// The keys of a level with their values, in the form that a kind's reader takes.
pub(crate) type KeyNodes = Vec<(&'static str, Node)>;

#[derive(Debug)]
pub(crate) struct Editor {
    /// The roles that a part may have.
    pub roles: &'static [&'static str],
    /// The size of a new level, which is that of the kind's toy.
    pub usual_size: Extent,
    /// Whether a part means the same on a board of another size. A numbered tile does not.
    pub keeps_parts: bool,
    /// The fewest parts that make a valid level of some size.
    pub blank: fn(Extent) -> Vec<Part>,
    /// Adds a part whose cells are sorted and on the board, and removes any that it replaces.
    pub place: fn(&mut Setup, Part) -> Result<(), Phrase>,
    /// Is called once a part has been taken out of the setup. It removes what goes with that part,
    /// or says why the part must stay.
    pub after_removal: fn(&mut Setup, &Part) -> Result<(), Phrase>,
    /// Writes the parts and the settings as the keys of a level.
    pub keys: fn(&Setup) -> KeyNodes,
    pub controls: Controls,
}
