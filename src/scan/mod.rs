//! Finds a board in a picture, and reads it. It knows no rules: a kind says what to look for.
//!
//! Three small networks do the seeing. `docs/training.md` tells how they were made.
//!
//! 1. `locate` has the *locator* propose the corners and the size of each board that it sees.
//! 2. `cells` straightens a proposal, and has the *reader* score what each cell holds. The reader
//!    also moves the grid to where it fits best, and says how well it then fits.
//! 3. `search` tries the proposals in that way, and chooses the board that the picture is about.
//! 4. `tiling` finds the legal set of rectangles that agrees best with the scores. For numbered
//!    tiles, `numerals` has the third network read each cell.
//! 5. `sighting` has the kind make a level of that, and gathers all that is doubtful.
//!
//! A *grid* is a quadrilateral in the picture with a number of rows and columns. A *view* is a
//! straightened square that is cut from the picture for a network.

mod cells;
mod locate;
mod networks;
mod numerals;
mod photo;
mod quad;
mod search;
mod sighting;
mod tiling;
mod view;

pub use photo::Photo;
pub(crate) use photo::is_picture;
pub use quad::Quad;
pub(crate) use quad::SIDES;
pub(crate) use search::Hints;
pub(crate) use sighting::sight;
