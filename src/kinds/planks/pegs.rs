//! Reads and writes the names of pegs, which are the places where stumps can stand.
//!
//! On the toy, each peg has a name of one character. On any other board, a name is a letter for the
//! column and then the row, counted from the bottom as in chess: `a1` is at the bottom left.

use crate::message::Phrase;
use crate::puzzle::{Cell, CellNames, Extent};

/// The names of the toy's pegs, row by row from the top.
const TOY_NAMES: [&str; 7] = ["6789Z", "EJOTY", "DINSX", "CHMRW", "BGLQV", "AFKPU", "12345"];

/// No word may name more than two pegs, so reading a third is enough to refuse it.
const MOST_NAMES_READ: usize = 3;

/// A board of pegs, and the way in which they are named.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pegs {
    pub extent: Extent,
    /// Whether the pegs have the toy's names.
    pub is_toy: bool,
}

impl Pegs {
    pub const TOY: Self = Self { extent: Extent { rows: 7, columns: 5 }, is_toy: true };

    pub fn names(self) -> CellNames {
        if self.is_toy { CellNames::Listed(&TOY_NAMES) } else { CellNames::RowsFromBottom }
    }

    pub fn name(self, peg: Cell) -> String {
        self.names().of(peg, self.extent)
    }

    /// Reads a word that names one peg, such as `G` or `b1`, in either case.
    pub fn read_one(self, word: &str) -> Result<Cell, Phrase> {
        match self.read_all(word)?[..] {
            [peg] => Ok(peg),
            _ => Err(Phrase::new("planks.refused.not-a-peg")
                .with("word", word)
                .with("example", self.name(Cell::new(0, 0)))),
        }
    }

    /// Reads a word that names two pegs, such as `2G` or `b1b3`, in either case.
    pub fn read_pair(self, word: &str) -> Result<[Cell; 2], Phrase> {
        match self.read_all(word)?[..] {
            [first, second] => Ok([first, second]),
            _ => Err(Phrase::new("planks.refused.not-a-plank")
                .with("word", word)
                .with("example", if self.is_toy { "KM" } else { "a1a3" })),
        }
    }

    fn read_all(self, word: &str) -> Result<Vec<Cell>, Phrase> {
        let names = self.split_names(word);
        names.into_iter().take(MOST_NAMES_READ).map(|name| self.peg_named(name)).collect()
    }

    /// Cuts a word into names. Each of the toy's names is one character, and any other name ends
    /// with its digits.
    fn split_names(self, word: &str) -> Vec<&str> {
        let mut names = Vec::new();
        let mut start = 0;
        for (index, character) in word.char_indices().skip(1) {
            let follows_digit = word[..index].ends_with(|c: char| c.is_ascii_digit());
            if self.is_toy || (follows_digit && !character.is_ascii_digit()) {
                names.push(&word[start..index]);
                start = index;
            }
        }
        if !word.is_empty() {
            names.push(&word[start..]);
        }
        names
    }

    fn peg_named(self, name: &str) -> Result<Cell, Phrase> {
        self.names().find(name, self.extent).ok_or_else(|| self.no_such_peg(name))
    }

    fn no_such_peg(self, name: &str) -> Phrase {
        if self.is_toy {
            return Phrase::new("planks.refused.no-toy-peg").with("peg", name);
        }
        let top_right = self.name(Cell::new(0, self.extent.columns - 1));
        Phrase::new("planks.refused.no-peg").with("peg", name).with("last", top_right)
    }
}
