//! A grid as someone drew it in text or typed it into a spreadsheet, cut into its cells.
//!
//! The reader has taken the frame and the headings off already. The grammar of each grid format
//! looks at a [`Drawing`], says what its marks mean, and so makes a [`Reading`] of it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::reading::Reading;
use super::token::Token;
use crate::source::problem::problem;
use crate::source::spanned::SpannedString;
use crate::source::yaml::Node;

/// The cells of a grid, row by row.
pub(crate) type Rows<'a> = Vec<Vec<Token<'a>>>;

/// The words for what a guess takes, in a question about a board that may be mistyped.
pub(crate) const AS_IT_STANDS: &str = "the board as it stands";

/// Whether a text is one of the usual marks of an empty cell. In a spreadsheet the cell may be
/// blank.
pub(crate) fn is_empty_mark(text: &str) -> bool {
    matches!(text, "." | "-" | "_" | "0" | "")
}

/// A gap in the frame around a grid, which may be its exit.
#[derive(Clone, Copy)]
pub(crate) struct Opening<'a> {
    /// The place of the gap.
    pub mark: Token<'a>,
    /// The side of the frame: `top`, `right`, `bottom` or `left`.
    pub side: &'static str,
    /// The row or the column that leads to the gap, counted from 0, if there is one.
    pub lane: Option<usize>,
}

#[derive(Clone, Default)]
pub(crate) struct Drawing<'a> {
    /// The first line, at which errors about the whole board point.
    pub place: Token<'a>,
    /// The cells. Rows may differ in length, and those of a spreadsheet include the blank cells
    /// around the board.
    pub rows: Rows<'a>,
    /// The gaps in the frame.
    pub openings: Vec<Opening<'a>>,
    /// Whether a frame, or borders between the cells, have been taken off.
    pub is_framed: bool,
    /// Whether the cells are a spreadsheet's, so that blank ones may be a margin around the board.
    pub is_sheet: bool,
    /// The one line that was typed with more or fewer cells than the others.
    pub uneven: Option<Token<'a>>,
    /// Whether the board was typed on one line, or as one run of cells.
    pub is_one_line: bool,
    /// Whether a size was stated, so that an unusual shape is no slip.
    pub has_size: bool,
    /// The goal that is drawn below the board.
    pub goal: Option<Box<Drawing<'a>>>,
}

impl<'a> Drawing<'a> {
    /// All cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = &Token<'a>> {
        self.rows.iter().flatten()
    }

    /// How many cells have this mark.
    pub fn count(&self, mark: &str) -> usize {
        self.cells().filter(|cell| cell.text == mark).count()
    }

    /// Whether most cells hold different numbers, as sliding tiles do. Where digits are the labels
    /// of cars or blocks, each digit occurs several times.
    pub fn is_numbered(&self) -> bool {
        let numbers: BTreeSet<_> = self.cells().filter_map(|cell| cell.number()).collect();
        let filled_cells = self.cells().filter(|cell| !cell.is_empty()).count();
        // The gap counts as a number, however it is marked.
        let distinct = numbers.len() + usize::from(!numbers.contains(&0));
        numbers.len() > 1 && 2 * distinct > filled_cells + 1
    }

    /// Whether some row is the same as the one above it, as a row that was typed twice is.
    pub fn has_doubled_row(&self) -> bool {
        let is_same = |above: &[Token], row: &[Token]| {
            above.iter().map(|cell| cell.text).eq(row.iter().map(|cell| cell.text))
        };
        self.rows.windows(2).any(|pair| is_same(&pair[0], &pair[1]))
    }

    /// Whether a word processor seems to have begun each line with a capital. That turns `aa..`
    /// into `Aa..`, and so splits a piece in two.
    pub fn is_capitalised(&self) -> bool {
        if !self.cells().any(has_capital) {
            return false;
        }

        let cells = self.rows.concat();
        if self.is_one_line {
            return is_in_sentence_case(&cells) && cells.first().is_some_and(has_capital);
        }
        let is_split_piece =
            |pair: &[Token]| has_capital(&pair[0]) && pair[0].to_lowercase() == pair[1].text;
        self.rows.iter().all(|row| is_in_sentence_case(row)) && cells.windows(2).any(is_split_piece)
    }

    /// The number of columns and of rows, if all rows are equally long.
    pub fn size(&self) -> Option<[usize; 2]> {
        let width = self.rows.first()?.len();
        self.rows.iter().all(|row| row.len() == width).then_some([width, self.rows.len()])
    }

    /// The columns and the rows of the bounding box of all cells that are not blank.
    pub fn bounds(&self) -> Option<[Range<usize>; 2]> {
        let is_filled = |cell: &Token| !cell.is_empty();
        let left = self.rows.iter().filter_map(|row| row.iter().position(is_filled)).min()?;
        let right = self.rows.iter().filter_map(|row| row.iter().rposition(is_filled)).max()?;

        let has_filled_cell = |row: &Vec<Token>| row.iter().any(is_filled);
        let top = self.rows.iter().position(has_filled_cell)?;
        let bottom = self.rows.iter().rposition(has_filled_cell)?;
        Some([left..right + 1, top..bottom + 1])
    }

    /// Makes a copy with only these columns and rows. It is a board, and no longer a sheet.
    pub fn cropped(&self, [columns, rows]: [Range<usize>; 2]) -> Self {
        let crop =
            |row: &Vec<_>| row.iter().take(columns.end).skip(columns.start).copied().collect();
        Self { rows: self.rows[rows].iter().map(crop).collect(), is_sheet: false, ..self.clone() }
    }

    /// Makes a copy of a sheet without the blank rows and columns around what it holds. Any other
    /// drawing is copied as it is.
    pub fn filled(&self) -> Self {
        if self.is_sheet
            && let Some(bounds) = self.bounds()
        {
            return self.cropped(bounds);
        }
        self.clone()
    }

    /// Makes the YAML value of the grid, as a list of lists of cells. `meaning` translates a mark
    /// into the one that our YAML has for it.
    pub fn node(&self, meaning: &impl Fn(Token) -> String) -> Node {
        // A single cell may be a name, as in `Goal: spiral`.
        if self.size() == Some([1, 1]) {
            return self.place.node(self.rows[0][0].text);
        }
        let row_node =
            |row: &Vec<Token>| self.place.list(row.iter().map(|cell| cell.node(meaning(*cell))));
        self.place.list(self.rows.iter().map(row_node))
    }

    /// Makes the YAML value of the grid with one text for each row, which is far quicker than a
    /// value for each cell. That takes several rows, in which the cells are adjacent single bytes
    /// both as typed and as translated.
    fn compact_node(&self, meaning: &impl Fn(Token) -> String) -> Option<Node> {
        if self.rows.len() < 2 {
            return None;
        }

        let mut row_nodes = Vec::with_capacity(self.rows.len());
        for row in &self.rows {
            let span = row.first()?.span().start..row.last()?.span().end;
            if span.len() != row.len() || row.iter().any(|cell| cell.span().len() != 1) {
                return None;
            }
            let text: String = row.iter().map(|cell| meaning(*cell)).collect();
            if text.len() != row.len() {
                return None;
            }
            row_nodes.push(Node::from(SpannedString::aligned(text, span)));
        }
        Some(self.place.list(row_nodes))
    }

    /// Makes a reading with the keys `board` and, if one is drawn, `goal`. `meaning` translates a
    /// mark into the one that our YAML has for it.
    pub fn reading(&self, meaning: impl Fn(Token) -> String) -> Reading<'a> {
        let mut reading = Reading::new(self.place, 0, |_| Ok(()));
        reading.takes_heading = true;

        // Among blocks any mark is a piece, so a stray one would silently make another puzzle.
        let stray = self.cells().copied().find(|cell| self.is_stray(*cell, &meaning));
        if let Some(suspect) = stray.or(self.uneven) {
            let problem = problem!(suspect, "this looks mistyped";
                "look for a stray mark, or for a cell too many or too few");
            reading.notes.push(problem.question(AS_IT_STANDS));
        }

        let board = self.compact_node(&meaning).unwrap_or_else(|| self.node(&meaning));
        reading.fields.supply("board", board);
        if let Some(goal) = &self.goal {
            reading.fields.supply("goal", goal.filled().node(&meaning));
        }
        reading
    }

    /// Whether a cell looks like a slip of the hand.
    fn is_stray(&self, cell: Token, meaning: &impl Fn(Token) -> String) -> bool {
        match cell.chars().count() {
            // A blank cell is odd where other empty cells are marked. A tray of GNOME Klotski,
            // known by its `*`, uses dots and dashes for other things.
            0 => self.count(".") + self.count("-") > 0 && self.count("*") == 0,
            1 => cell.contains([',', ':']),
            // Punctuation in a longer mark is odd, unless the format has a meaning for that mark.
            _ => cell.contains([',', ':', '-', '.']) && meaning(cell) == cell.text,
        }
    }
}

fn has_capital(cell: &Token) -> bool {
    cell.contains(char::is_uppercase)
}

/// Whether the first cell has no small letter, and no label but the first has a capital.
fn is_in_sentence_case(cells: &[Token]) -> bool {
    let starts_small = cells.first().is_some_and(|cell| cell.contains(char::is_lowercase));
    let mut later_labels = cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).skip(1);
    !starts_small && !later_labels.any(has_capital)
}

/// Cuts lines in which a space is an empty cell, and gives each such cell an empty text.
///
/// The lines lose the indentation that they share. They are then padded to the length of the
/// longest, or to `width` characters if that is more.
pub(crate) fn fixed_width<'a>(lines: &[Token<'a>], width: Option<usize>) -> Rows<'a> {
    let margin = lines.iter().filter_map(|line| line.find(|c| c != ' ')).min().unwrap_or(0);
    let mut rows: Rows = Vec::with_capacity(lines.len());
    for line in lines {
        let length = line.trim_end().chars().count();
        rows.push(line.characters().into_iter().take(length).skip(margin).collect());
    }

    let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width = longest.max(width.unwrap_or(0));
    for (row, line) in rows.iter_mut().zip(lines) {
        row.resize(width, line.after().meaning(" "));
    }

    // Where every second column is blank, those columns only part the cells.
    let (first_column, step) = if is_every_second_column_blank(&rows, 0) {
        (1, 2)
    } else if is_every_second_column_blank(&rows, 1) {
        (0, 2)
    } else {
        (0, 1)
    };
    for row in &mut rows {
        *row = row.iter().skip(first_column).step_by(step).copied().map(space_as_blank).collect();
    }
    rows
}

fn is_every_second_column_blank(rows: &[Vec<Token>], first_column: usize) -> bool {
    rows.iter().all(|row| row.iter().skip(first_column).step_by(2).all(|cell| cell.text == " "))
}

fn space_as_blank(cell: Token<'_>) -> Token<'_> {
    if cell.text == " " { cell.meaning("") } else { cell }
}
