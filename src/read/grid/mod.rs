//! The text format of Henrik Theiling's solver, and bare grids of letters or numbers. This file
//! finds where each level begins and ends; [`board`] reads its rows.
//!
//! ```text
//! 32:
//! aaobcc
//! ..ob..
//! xxo...
//! -
//! A comment, up to the next empty line.
//! ```

mod block;
mod board;
mod heading;
mod letters;
mod number_grid;
mod spreadsheet;

use std::collections::VecDeque;

use super::listed::{Entries, Listed};
use super::options::ReadOptions;
use crate::source::text::numbers;
use crate::source::{LONGEST_SIDE, TextReader, size_of};
use block::{Block, MOST_ROWS, texts};
use number_grid::NumberGrid;

pub fn read(text: TextReader, options: &ReadOptions) -> Entries {
    Box::new(Reader { text, options: options.clone(), ahead: VecDeque::new(), count: 0 })
}

struct Reader {
    text: TextReader,
    options: ReadOptions,
    ahead: VecDeque<Block>,
    count: usize,
}

impl Iterator for Reader {
    type Item = Listed;

    fn next(&mut self) -> Option<Listed> {
        let mut block = self.take()?;
        while block.is_only_remarks(&self.options) && !self.join(&mut block, true) {
            block = self.take()?;
        }
        self.join(&mut block, false);
        self.count += 1;
        Some(block.check(self.text.name(), self.count, &self.options))
    }
}

impl Reader {
    fn take(&mut self) -> Option<Block> {
        self.ahead.pop_front().or_else(|| self.block())
    }

    fn block(&mut self) -> Option<Block> {
        let mut block = Block::default();
        while let Some(line) = self.text.peek(0).map(|line| line.text.clone()) {
            let next = self.text.peek(1).map_or(String::new(), |line| line.text.clone());
            let is_one_line = block.comment.is_empty()
                && (board::is_one_line(&line, &self.options)
                    || number_grid::is_one_line(&line, &next))
                && !is_too_wide(&line, &next, &self.options);
            if block.ends_before(&line, &next, is_one_line) {
                break;
            }
            block.add(self.text.next()?, &next, &self.options);
            block.is_one_line |= is_one_line;
        }
        (block.heading.is_some() || !block.rows.is_empty()).then_some(block)
    }

    /// Pasting often puts empty lines between the rows of a board. The blocks that follow are
    /// added if together they make one, and with `must_be_valid` only if it has no fault.
    fn join(&mut self, block: &mut Block, must_be_valid: bool) -> bool {
        let is_open = |block: &Block| !block.is_one_line && !block.rows.is_empty();
        let lines = texts(&block.rows);
        if !is_open(block)
            || !block.comment.is_empty()
            || NumberGrid::of(&lines).is_some_and(|tray| tray.is_whole())
        {
            return false;
        }
        let is_numbers = lines.iter().any(|line| numbers::is_row(line) || size_of(line).is_some());
        let rows = board::without_remarks(&lines, &self.options);
        let (width, mut height) = (board::width_of(rows[rows.len() - 1]), rows.len());
        let (mut is_double_spaced, mut with_target) = (height == 1, usize::from(has_target(rows)));
        if !is_numbers && height >= if width == 4 { 5 } else { width } && !is_double_spaced {
            return false;
        }
        let (mut joined, mut best) = (block.clone(), None);
        for count in 1..=LONGEST_SIDE + 1 {
            if self.ahead.len() < count
                && let Some(next) = self.block()
            {
                self.ahead.push_back(next);
            }
            let next =
                self.ahead.get(count - 1).filter(|next| next.heading.is_none() && is_open(next));
            let Some(next) =
                next.filter(|_| joined.comment.is_empty() && joined.rows.len() < MOST_ROWS)
            else {
                break;
            };
            let added = texts(&next.rows);
            let is_alike = |line: &&str| {
                board::width_of(line).abs_diff(width) <= usize::from(is_double_spaced && width > 3)
            };
            let are_numbers = is_numbers
                && added.iter().all(|line| {
                    numbers::is_row(line) || numbers::without_comment(line).trim().is_empty()
                });
            if !are_numbers && !added.iter().all(is_alike) {
                break;
            }
            height += added.len();
            is_double_spaced &= added.len() == 1;
            with_target += usize::from(has_target(&added));
            joined.rows.extend(next.rows.iter().cloned());
            joined.comment.clone_from(&next.comment);
            let is_complete = height == width || (width, height) == (4, 5);
            let is_valid = || joined.check(self.text.name(), 0, &self.options).check().is_ok();
            if NumberGrid::of(&texts(&joined.rows)).is_some_and(|tray| tray.is_whole()) {
                best = Some((count, joined.clone()));
                break;
            }
            let is_likely = !must_be_valid
                && with_target <= 1
                && (is_double_spaced || (is_complete && !are_numbers));
            if is_likely || ((is_complete || is_double_spaced) && !are_numbers && is_valid()) {
                best = Some((count, joined.clone()));
            }
        }
        let Some((count, joined)) = best else { return false };
        self.ahead.drain(..count);
        *block = joined;
        true
    }
}

fn has_target(rows: &[&str]) -> bool {
    rows.iter().any(|row| row.contains(['x', 'X']))
}

/// Whether a long line is a row of a board past the limit, since the next is as long and no board.
fn is_too_wide(line: &str, next: &str, options: &ReadOptions) -> bool {
    line.len() == next.len()
        && !line.contains(['/', ' ', ','])
        && !board::is_one_line(next, options)
        && 4 * next.matches('.').count() > 3 * next.len()
}
