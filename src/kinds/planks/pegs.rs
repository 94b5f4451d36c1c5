//! The names of the pegs on which stumps can stand.

use crate::message::Phrase;
use crate::puzzle::{Cell, Extent};

const TOY: [&str; 7] = ["6789Z", "EJOTY", "DINSX", "CHMRW", "BGLQV", "AFKPU", "12345"];

/// A board of pegs. They go by the toy's names, or by a column letter and a row from the bottom.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pegs {
    pub extent: Extent,
    pub is_toy: bool,
}

impl Pegs {
    pub const TOY: Self = Self { extent: Extent { rows: 7, columns: 5 }, is_toy: true };

    pub fn name(self, peg: Cell) -> String {
        if self.is_toy {
            return TOY[peg.row as usize][peg.column as usize..][..1].to_owned();
        }
        // After z come aa, ab, … as in a spreadsheet.
        let letter = char::from(b'a' + peg.column as u8 % 26);
        format!(
            "{}{letter}{}",
            if peg.column < 26 { "" } else { "a" },
            self.extent.rows as i32 - peg.row
        )
    }

    /// The pegs that a word such as `2G` or `b1b3` names, in either case.
    pub fn read(self, word: &str) -> Result<Vec<Cell>, Phrase> {
        let mut names: Vec<&str> = word.split_inclusive(|_| true).collect();
        if !self.is_toy {
            let is_start = |(at, c): &(usize, char)| {
                *at == 0
                    || (!c.is_ascii_digit() && word[..*at].ends_with(|c: char| c.is_ascii_digit()))
            };
            let starts: Vec<_> = word
                .char_indices()
                .filter(is_start)
                .map(|(at, _)| at)
                .chain([word.len()])
                .collect();
            names = starts.windows(2).map(|pair| &word[pair[0]..pair[1]]).collect();
        }
        let find = |name: &str| {
            self.extent
                .cells()
                .find(|peg| self.name(*peg).eq_ignore_ascii_case(name))
                .ok_or_else(|| self.unknown(name))
        };
        names.into_iter().take(3).map(find).collect()
    }

    pub fn one(self, word: &str) -> Result<Cell, Phrase> {
        match self.read(word)?[..] {
            [peg] => Ok(peg),
            _ => Err(Phrase::new("planks.refused.not-a-peg")
                .with("word", word)
                .with("example", self.name(Cell::new(0, 0)))),
        }
    }

    pub fn two(self, word: &str) -> Result<[Cell; 2], Phrase> {
        let example = if self.is_toy { "KM" } else { "a1a3" };
        self.read(word)?.try_into().map_err(|_| {
            Phrase::new("planks.refused.not-a-plank").with("word", word).with("example", example)
        })
    }

    fn unknown(self, name: &str) -> Phrase {
        if self.is_toy {
            return Phrase::new("planks.refused.no-toy-peg").with("peg", name);
        }
        let last = self.name(Cell::new(0, self.extent.columns - 1));
        Phrase::new("planks.refused.no-peg").with("peg", name).with("last", last)
    }
}
