//! A grid as it was drawn, without its frame and headings, before any format gives its marks a
//! meaning.

use std::collections::BTreeSet;
use std::ops::Range;

use super::reading::Reading;
use super::token::Token;
use crate::source::problem::problem;
use crate::source::spanned::SpannedString;
use crate::source::yaml::Node;

pub(crate) type Rows<'a> = Vec<Vec<Token<'a>>>;

/// The likeliest reading of a board that may be mistyped.
pub(crate) const AS_IT_STANDS: &str = "the board as it stands";

/// The usual marks of an empty cell. In a spreadsheet it may have none.
pub(crate) fn is_empty_mark(text: &str) -> bool {
    matches!(text, "." | "-" | "_" | "0" | "")
}

/// A gap in a frame.
#[derive(Clone, Copy)]
pub(crate) struct Opening<'a> {
    pub mark: Token<'a>,
    /// `top`, `right`, `bottom` or `left`.
    pub side: &'static str,
    /// The row or the column that it ends, if it ends any.
    pub lane: Option<usize>,
}

#[derive(Clone, Default)]
pub(crate) struct Drawing<'a> {
    /// The first row.
    pub place: Token<'a>,
    /// They may be uneven. A spreadsheet's have the empty cells around the board too.
    pub rows: Rows<'a>,
    pub openings: Vec<Opening<'a>>,
    pub is_framed: bool,
    pub is_sheet: bool,
    /// The one row that was typed with more or fewer cells than the others.
    pub uneven: Option<Token<'a>>,
    pub is_one_line: bool,
    /// Whether a size was given, so that an unusual one is no slip.
    pub has_size: bool,
    pub goal: Option<Box<Drawing<'a>>>,
}

impl<'a> Drawing<'a> {
    pub fn cells(&self) -> impl Iterator<Item = &Token<'a>> {
        self.rows.iter().flatten()
    }

    pub fn count(&self, mark: &str) -> usize {
        self.cells().filter(|cell| cell.text == mark).count()
    }

    /// Whether most cells are different numbers. Pieces that digits label have each several times.
    pub fn is_numbered(&self) -> bool {
        let numbers: BTreeSet<_> = self.cells().filter_map(|cell| cell.number()).collect();
        let filled = self.cells().filter(|cell| !cell.is_empty()).count();
        numbers.len() > 1 && 2 * (numbers.len() + usize::from(!numbers.contains(&0))) > filled + 1
    }

    /// Whether some row is the same as the one above it, as a row that was typed twice is.
    pub fn has_doubled_row(&self) -> bool {
        let is_same = |above: &[Token], row: &[Token]| {
            above.iter().map(|cell| cell.text).eq(row.iter().map(|cell| cell.text))
        };
        self.rows.windows(2).any(|two| is_same(&two[0], &two[1]))
    }

    /// Whether a word processor began each row with a capital, which parts it from its own piece.
    pub fn is_capitalised(&self) -> bool {
        let is_capital = |cell: &Token| cell.contains(char::is_uppercase);
        let is_sentence = |row: &[Token]| {
            let letters = row.iter().filter(|cell| cell.contains(char::is_alphabetic));
            let is_small = row.first().is_some_and(|cell| cell.contains(char::is_lowercase));
            !is_small && !letters.skip(1).any(is_capital)
        };
        let is_parted = |two: &[Token]| is_capital(&two[0]) && two[0].to_lowercase() == two[1].text;
        let all = if self.cells().any(is_capital) { self.rows.concat() } else { return false };
        match self.is_one_line {
            true => is_sentence(&all) && all.iter().take(1).any(is_capital),
            false => self.rows.iter().all(|row| is_sentence(row)) && all.windows(2).any(is_parted),
        }
    }

    /// The columns and the rows, if all rows are equally long.
    pub fn size(&self) -> Option<[usize; 2]> {
        let width = self.rows.first()?.len();
        self.rows.iter().all(|row| row.len() == width).then_some([width, self.rows.len()])
    }

    /// The columns and the rows that hold anything.
    pub fn bounds(&self) -> Option<[Range<usize>; 2]> {
        let is_filled = |cell: &Token| !cell.is_empty();
        let has_any = |row: &Vec<Token>| row.iter().any(is_filled);
        let left = self.rows.iter().filter_map(|row| row.iter().position(is_filled)).min()?;
        let right = self.rows.iter().filter_map(|row| row.iter().rposition(is_filled)).max()?;
        let top = self.rows.iter().position(has_any)?;
        Some([left..right + 1, top..self.rows.iter().rposition(has_any)? + 1])
    }

    pub fn cropped(&self, [across, down]: [Range<usize>; 2]) -> Self {
        let crop = |row: &Vec<_>| row.iter().take(across.end).skip(across.start).copied().collect();
        Self { rows: self.rows[down].iter().map(crop).collect(), is_sheet: false, ..self.clone() }
    }

    /// A sheet without the empty rows and columns around what it holds.
    pub fn filled(&self) -> Self {
        let bounds = self.bounds().filter(|_| self.is_sheet);
        bounds.map_or_else(|| self.clone(), |bounds| self.cropped(bounds))
    }

    /// The rows as our YAML has them, where the marks have these meanings.
    pub fn node(&self, meaning: &impl Fn(Token) -> String) -> Node {
        let row = |row: &Vec<Token>| self.place.list(row.iter().map(|at| at.node(meaning(*at))));
        match self.size() {
            Some([1, 1]) => self.place.node(self.rows[0][0].text),
            _ => self.place.list(self.rows.iter().map(row)),
        }
    }

    /// The same with a value for each row, which is far quicker, if each cell is one byte.
    fn packed(&self, meaning: &impl Fn(Token) -> String) -> Option<Node> {
        let row = |row: &Vec<Token>| {
            let span = row.first()?.span().start..row.last()?.span().end;
            let is_packed = span.len() == row.len() && row.iter().all(|at| at.span().len() == 1);
            let text = String::from_iter(is_packed.then(|| row.iter().map(|at| meaning(*at)))?);
            (text.len() == row.len()).then(|| SpannedString::aligned(text, span).into())
        };
        let rows: Vec<_> = self.rows.iter().map(row).collect::<Option<_>>()?;
        (rows.len() > 1).then(|| self.place.list(rows))
    }

    /// The reading of its board and its goal.
    pub fn reading(&self, meaning: impl Fn(Token) -> String) -> Reading<'a> {
        let mut reading = Reading::new(self.place, 0, |_| Ok(()));
        reading.takes_heading = true;
        let has_dots = || self.count(".") + self.count("-") > 0 && self.count("*") == 0;
        // Among blocks any mark is a piece, so a stray one would make another puzzle.
        let is_stray = |cell: &&Token| match cell.chars().count() {
            0 => has_dots(),
            1 => cell.contains([',', ':']),
            _ => cell.contains([',', ':', '-', '.']) && meaning(**cell) == cell.text,
        };
        let stray = self.cells().find(is_stray).or(self.uneven.as_ref());
        let help = "look for a stray mark, or for a cell too many or too few";
        let mistyped = stray.map(|at| problem!(at, "this looks mistyped"; help));
        reading.notes.extend(mistyped.map(|problem| problem.question(AS_IT_STANDS)));
        reading
            .fields
            .supply("board", self.packed(&meaning).unwrap_or_else(|| self.node(&meaning)));
        let goal = self.goal.iter().map(|goal| goal.filled().node(&meaning));
        goal.for_each(|goal| reading.fields.supply("goal", goal));
        reading
    }
}

/// Rows in which a space is an empty cell. They lose their common margin, and are
/// padded to the longest, or to `width`.
pub(crate) fn fixed_width<'a>(lines: &[Token<'a>], width: Option<usize>) -> Rows<'a> {
    let margin = lines.iter().filter_map(|line| line.find(|c| c != ' ')).min().unwrap_or(0);
    let cells = |line: &Token<'a>| {
        line.characters().into_iter().take(line.trim_end().chars().count()).skip(margin).collect()
    };
    let mut rows: Rows = lines.iter().map(cells).collect();
    let width = rows.iter().map(Vec::len).fold(width.unwrap_or(0), usize::max);
    for (row, line) in rows.iter_mut().zip(lines) {
        row.resize(width, line.after().meaning(" "));
    }
    // Where every second column is blank, those only part the cells.
    let is_spacing = |first: &usize| {
        rows.iter().all(|row| row.iter().skip(*first).step_by(2).all(|cell| cell.text == " "))
    };
    let (first, step) = (0..2).find(is_spacing).map_or((0, 1), |blank| (1 - blank, 2));
    let cell = |cell: &Token<'a>| if cell.text == " " { cell.meaning("") } else { *cell };
    rows.iter().map(|row| row.iter().skip(first).step_by(step).map(cell).collect()).collect()
}
