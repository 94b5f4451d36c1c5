//! Moves as text: a piece and its path, as in `fd1r1`.

use super::model::{Blocks, Shift};
use crate::message::Phrase;
use crate::puzzle::Direction;

pub(super) fn write(blocks: &Blocks, shift: &Shift) -> String {
    let runs = shift
        .runs
        .iter()
        .map(|(direction, cells)| format!("{}{cells}", direction.sign(blocks.notation)));
    blocks.pieces[shift.piece].label.clone() + &runs.collect::<String>()
}

fn read_path(mut path: &str) -> Option<Vec<(Direction, usize)>> {
    let mut runs = Vec::new();
    while let Some(sign) = path.chars().next() {
        let (direction, after) = (Direction::from_sign(sign)?, &path[sign.len_utf8()..]);
        let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let cells: u16 =
            after[..after.len() - rest.len()].parse().ok().filter(|cells| *cells > 0)?;
        runs.push((direction, cells.into()));
        path = rest;
    }
    (!runs.is_empty()).then_some(runs)
}

pub(super) fn read(blocks: &Blocks, text: &str) -> Result<Shift, Phrase> {
    // A label may itself look like a path, so the longest one that is on the board wins.
    let splits = text
        .char_indices()
        .skip(1)
        .take(64)
        .filter_map(|(at, _)| Some((&text[..at], read_path(&text[at..])?)));
    let splits: Vec<_> = splits.collect();
    let named = |same: fn(&str, &str) -> bool| {
        splits.iter().rev().find_map(|(label, runs)| {
            let piece = blocks.pieces.iter().position(|piece| same(&piece.label, label))?;
            Some(Shift::new(piece, runs.iter().copied()))
        })
    };
    named(|a, b| a == b).or_else(|| named(str::eq_ignore_ascii_case)).ok_or_else(|| {
        match splits.first() {
            Some((label, _)) => Phrase::new("blocks.refused.unknown").with("piece", *label),
            None => Phrase::new("blocks.refused.notation"),
        }
    })
}

pub(super) fn explain(blocks: &Blocks, shift: &Shift) -> Phrase {
    let runs = shift.runs.iter().map(|(direction, cells)| {
        Phrase::new("blocks.run").with("direction", direction.phrase()).counting(*cells)
    });
    let path = runs
        .reduce(|first, next| Phrase::new("blocks.then").with("first", first).with("next", next));
    Phrase::new("blocks.example")
        .with("move", write(blocks, shift))
        .with("piece", blocks.pieces[shift.piece].label.as_str())
        .with("path", path.expect("a move has a run"))
}

pub(super) fn key(blocks: &Blocks, shifts: &[Shift]) -> Vec<Phrase> {
    // A path with a bend shows the most.
    let Some(shift) = shifts.iter().find(|shift| shift.runs.len() == 2).or(shifts.first()) else {
        return Vec::new();
    };
    [explain(blocks, shift)]
        .into_iter()
        .chain(Direction::key(blocks.notation, String::from))
        .collect()
}
