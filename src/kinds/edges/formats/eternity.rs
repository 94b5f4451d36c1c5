//! The form of the Eternity puzzles: edges go clockwise, the pieces turn freely, and 0 is the rim.

use super::pieces::Pieces;
use crate::message::Setting;
use crate::source::{Hints, Reading, Token, problem};

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let pieces = Pieces::of(lines).filter(|all| all.rim_misfit() < 2 || hints.is_format_named)?;
    let mut reading = pieces.reading("trbl", &[("turns", "free"), ("rim", "0")]);
    if pieces.rim_misfit() > 0 && !hints.is_format_named {
        reading.notes.push(
            problem!(lines[0], "these pieces are read as Eternity's, but their zeros make no rim";
            "look for a mistyped piece, or use `{}`", Setting::From.set_to("tetravex")),
        );
    }
    Some(reading)
}
