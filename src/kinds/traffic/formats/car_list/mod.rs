//! Reads lists of cars, which give each car's place in numbers and draw no board.
//!
//! Programs write such lists in many dialects. `table` reads those with a header, `json` those in
//! JSON, and `headerless` guesses the order of the values in the others. Each of them cuts the text
//! into one [`CarRecord`] for each car, and says what *role* each value of a record has, such as
//! the car's row or its length. A [`ListedBoard`] then puts the cars on a board.
//!
//! ```text
//! list = [size] header {row} | [size] [count] {car}
//! car  = [label] [length] place orientation [length] | label place place | "X02H"
//! ```

mod board;
mod car;
mod headerless;
mod json;
pub mod role;
mod table;

use crate::source::{Assumptions, Reading, Token};
pub use board::ListedBoard;
pub use car::{CarRecord, is_horizontal, read_number};
pub use json::read as read_json;

/// Reads a list of cars in lines of text, with or without a header.
pub fn read_lines<'a>(lines: &[Token<'a>], assumptions: Assumptions<'a>) -> Option<Reading<'a>> {
    let size = lines[0].size();
    let after_size = usize::from(size.is_some());
    let first = (after_size..lines.len()).find(|index| !lines[*index].trim().is_empty())?;

    match table::header_of(lines[first]) {
        Some(header) => {
            let assumptions = Assumptions { size: size.or(assumptions.size), ..assumptions };
            table::read(lines, first, &header, assumptions)
        }
        None => headerless::read(lines, assumptions),
    }
}
