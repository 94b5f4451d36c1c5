//! Sliding-block moves as text.
//!
//! A move is a piece's label and its path. The path is a direction and a number of cells for each
//! straight *run*: `fd1r1` moves piece `f` down one cell, and then right one cell.

use super::model::{BlockMove, Blocks, Run};
use crate::message::Phrase;
use crate::puzzle::Direction;

/// The longest label that is looked for in a move, in characters.
const LONGEST_LABEL: usize = 64;

pub(super) fn write(blocks: &Blocks, block_move: &BlockMove) -> String {
    let mut text = blocks.pieces[block_move.piece].label.clone();
    for run in &block_move.runs {
        text.push(run.direction.sign(blocks.notation));
        text.push_str(&run.cells.to_string());
    }
    text
}

/// One way to cut a typed move into a label and a valid path.
struct Split<'a> {
    label: &'a str,
    runs: Vec<Run>,
}

/// Reads a move, without checking that it is legal.
///
/// A label may itself end in something like a path: `ad1r2` could move piece `a` or piece `ad1`.
/// The longest label that is on the board wins. Case is ignored only if no label matches exactly.
pub(super) fn read(blocks: &Blocks, text: &str) -> Result<BlockMove, Phrase> {
    let splits = splits_of(text);
    let Some(shortest) = splits.first() else {
        return Err(Phrase::new("blocks.refused.notation"));
    };
    move_with_longest_label(blocks, &splits, str::eq)
        .or_else(|| move_with_longest_label(blocks, &splits, str::eq_ignore_ascii_case))
        .ok_or_else(|| Phrase::new("blocks.refused.unknown").with("piece", shortest.label))
}

/// All ways to cut `text` into a label and a path, with the shortest label first.
fn splits_of(text: &str) -> Vec<Split<'_>> {
    let mut splits = Vec::new();
    for (offset, _) in text.char_indices().skip(1).take(LONGEST_LABEL) {
        let (label, path) = text.split_at(offset);
        if let Some(runs) = read_path(path) {
            splits.push(Split { label, runs });
        }
    }
    splits
}

fn move_with_longest_label(
    blocks: &Blocks,
    splits: &[Split],
    is_same_label: fn(&str, &str) -> bool,
) -> Option<BlockMove> {
    splits.iter().rev().find_map(|split| {
        let piece =
            blocks.pieces.iter().position(|piece| is_same_label(&piece.label, split.label))?;
        Some(BlockMove::new(piece, split.runs.iter().copied()))
    })
}

/// Reads a path such as `d1r2`. It must have at least one run, and no run may have zero cells.
fn read_path(mut path: &str) -> Option<Vec<Run>> {
    let mut runs = Vec::new();
    while let Some(sign) = path.chars().next() {
        let direction = Direction::from_sign(sign)?;
        path = &path[sign.len_utf8()..];

        let digit_count = path.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = path.split_at(digit_count);
        let cells: u16 = digits.parse().ok()?;
        if cells == 0 {
            return None;
        }
        runs.push(Run { direction, cells: cells.into() });
        path = rest;
    }
    (!runs.is_empty()).then_some(runs)
}

/// A sentence such as "fd1r1 means: slide piece f down by 1 cell, then right by 1 cell."
pub(super) fn explain(blocks: &Blocks, block_move: &BlockMove) -> Phrase {
    let run_phrase = |run: &Run| {
        Phrase::new("blocks.run").with("direction", run.direction.phrase()).counting(run.cells)
    };
    let (first, later) = block_move.runs.split_first().expect("a move has a run");
    let mut path = run_phrase(first);
    for run in later {
        path = Phrase::new("blocks.then").with("first", path).with("next", run_phrase(run));
    }

    Phrase::new("blocks.example")
        .with("move", write(blocks, block_move))
        .with("piece", blocks.pieces[block_move.piece].label.as_str())
        .with("path", path)
}

/// The sentences that explain the notation, with one of `moves` as the example.
pub(super) fn key(blocks: &Blocks, moves: &[BlockMove]) -> Vec<Phrase> {
    // A path with one bend shows the whole notation, and is still short.
    let with_one_bend = moves.iter().find(|block_move| block_move.runs.len() == 2);
    let Some(example) = with_one_bend.or(moves.first()) else { return Vec::new() };

    let mut sentences = vec![explain(blocks, example)];
    sentences.extend(Direction::key(blocks.notation, String::from));
    sentences
}
