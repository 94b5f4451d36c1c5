//! The grammar that all drawn grids share.
//!
//! It is the text format of Henrik Theiling's solver, with what people add to it. It knows no kind
//! of puzzle: it only cuts text into cells, and the grid formats then say what the marks mean.
//!
//! ```text
//! level = [heading] grid [goal-heading grid] [comment]
//! grid  = [size] (whole-board | [ruler] [border] {[label] row [border]} [ruler])
//! ```
//!
//! A *whole board* stands on one line. A *ruler* names the columns, as `A B C` does, and a *label*
//! names a row.
//!
//! The grammar is ambiguous, since `1 2 3` may be a ruler or a row of tiles. So each step lists all
//! that is possible, with the likeliest first, and [`LevelStart::grid_candidates`] combines them:
//!
//! 1. `rows` says which lines may be the rows.
//! 2. `coordinates` takes off the rulers and the labels.
//! 3. `cells` cuts the rows into cells, with and without a `frame`.

mod candidate;
mod cells;
mod comment;
mod coordinates;
mod frame;
mod heading;
mod line;
mod rows;
mod start;

pub(super) use candidate::GridCandidate;
pub(super) use heading::Heading;
pub(super) use start::LevelStart;
