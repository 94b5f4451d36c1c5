//! Takes the frame off a drawn grid, with the borders between its cells, and finds the gaps in it.
//!
//! The *sides* of a frame are the characters at the ends of each row. They are bars, or any one
//! symbol that makes a ring around the grid. A *border* is a line that runs across the grid.
//!
//! ```text
//! +------+    ########
//! |aa.o..|    #aa.o..#
//! |xx.o..     #xx.o..
//! +------+    ########
//! ```

use lazy_regex::regex;

use crate::source::{Opening, Rows, Token, commonest, fixed_width, is_empty_mark, prose};

/// The symbols of which a frame without bars may be made.
const RING_SYMBOLS: &str = "#@*%&+=~█";

/// What a frame holds.
pub(super) struct Inside<'a> {
    pub rows: Rows<'a>,
    /// The gaps in the frame: first those in its sides, then at its top, then at its bottom.
    pub openings: Vec<Opening<'a>>,
}

/// The cells inside the frame that some lines draw, if they draw one. `spaces_are_cells` is whether
/// the user has said that spaces are the empty cells.
pub(super) fn inside<'a>(lines: &[Token<'a>], spaces_are_cells: bool) -> Option<Inside<'a>> {
    let frame = Frame::find(lines)?;
    let row_indices = (0..lines.len()).filter(|index| !frame.is_border(*index));
    let rows: Vec<_> = row_indices.map(|index| lines[index]).collect();
    let mut inside = between_sides(&rows, frame.side, spaces_are_cells)?;

    let ends = [("top", 0, 0), ("bottom", lines.len() - 1, rows.len() - 1)];
    for (side, line_index, row_index) in ends {
        let border = lines[line_index];
        if frame.is_border(line_index)
            && let Some(gap) = gap_in_border(border)
        {
            // The gap leads to the first cell of the nearest row that is not to the left of it.
            let is_in_line = |cell: &Token| offset(*cell, rows[row_index]) >= offset(gap, border);
            let lane = inside.rows[row_index].iter().position(is_in_line);
            inside.openings.push(Opening { mark: gap, side, lane });
        }
    }
    Some(inside)
}

/// Some lines that seem to have a frame.
struct Frame<'lines, 'a> {
    lines: &'lines [Token<'a>],
    /// The character of the frame's sides.
    side: char,
}

impl<'lines, 'a> Frame<'lines, 'a> {
    /// Finds the frame from the lines that have labels, since those are surely rows.
    fn find(lines: &'lines [Token<'a>]) -> Option<Self> {
        if lines.len() < 2 {
            return None;
        }
        let labelled = || lines.iter().filter(|line| has_label(line));

        let with_bars = labelled().filter(|line| line.contains('|')).count();
        if 2 * with_bars > labelled().count() {
            return Some(Self { lines, side: '|' });
        }

        let side = commonest(labelled().filter_map(|line| line.trim().chars().next()))?;
        let closes_ring = |line: &Token| !has_label(line) && line.matches(side).count() >= 2;
        let is_ring = RING_SYMBOLS.contains(side)
            && closes_ring(&lines[0])
            && closes_ring(&lines[lines.len() - 1]);
        is_ring.then_some(Self { lines, side })
    }

    /// Whether the line with this index is a border, and not a row.
    fn is_border(&self, index: usize) -> bool {
        let line = self.lines[index];
        if has_label(&line) {
            return false;
        }
        if self.side != '|' {
            return index == 0 || index + 1 == self.lines.len();
        }

        match prose::rule(&line) {
            // A table in Markdown needs a header, even an empty one.
            None if index == 0 && line.starts_with('|') && self.lines[1].starts_with("|-") => true,
            // `|--|--|` is a border, but `|------|` is a row if dashes are the empty cells.
            Some(mark) if line.trim().starts_with('|') => {
                let parts_cells = line.contains("--") && line.matches('|').count() > 2;
                let is_cell = self.lines.iter().any(|row| has_label(row) && row.contains(mark));
                parts_cells || !is_cell
            }
            _ => !line.contains('|') || line.contains('+'),
        }
    }
}

fn has_label(line: &Token) -> bool {
    line.contains(char::is_alphanumeric)
}

/// How many bytes from the start of its line a part lies.
fn offset(part: Token, line: Token) -> usize {
    part.span().start - line.span().start
}

/// The gap in a border such as `+--  --+`, `# #   # #` or `##--##`.
fn gap_in_border(border: Token) -> Option<Token> {
    // Each of the three forms has a group of its own.
    let pattern = regex!(r"^\s*(?:[^ .]+([ .]+)[^ .]+|(?:\S )+( +|[. ]+)(?:\S ?)+|#+(-+)#+)\s*$");
    border.captures::<3>(pattern)?.into_iter().find(|gap| !gap.is_empty())
}

/// Cuts rows into cells without their sides, and finds the gaps in those.
fn between_sides<'a>(rows: &[Token<'a>], side: char, spaces_are_cells: bool) -> Option<Inside<'a>> {
    let has_inner_bars = most(rows, |row| row.trim_matches('|').contains('|'));
    let has_sides = most(rows, |row| row.starts_with(side) && row.ends_with(side));
    if !has_sides {
        // Bars may part the cells without closing the rows, as in `a | a | b`.
        if !has_inner_bars {
            return None;
        }
        let rows = rows.iter().map(|row| row.cells('|')).collect();
        return Some(Inside { rows, openings: Vec::new() });
    }

    let outer_width = commonest(rows.iter().map(|row| row.trim().chars().count()))?;
    let sides = Sides { mark: side, inner_width: outer_width.checked_sub(2)? };
    let mut openings = Vec::new();
    let mut contents = Vec::with_capacity(rows.len());
    for (lane, row) in rows.iter().enumerate() {
        let (content, opening) = sides.strip(*row, lane);
        contents.push(content);
        openings.extend(opening);
    }

    if has_inner_bars {
        let rows = contents.iter().map(|row| row.cells('|')).collect();
        return Some(Inside { rows, openings });
    }
    let mut rows: Rows = contents.iter().map(|row| row.marks()).collect();
    if spaces_are_cells || shows_spaces_as_cells(&contents, &rows) {
        rows = fixed_width(&contents, Some(sides.inner_width));
    }
    Some(Inside { rows, openings })
}

/// Whether more than half of the rows, without the white space at their ends, pass a test.
fn most(rows: &[Token], test: impl Fn(&str) -> bool) -> bool {
    2 * rows.iter().filter(|row| test(row.trim())).count() > rows.len()
}

/// Whether spaces must be the empty cells: the rows have spaces but no other mark of an empty cell,
/// and come out uneven when they are cut into `marks`.
fn shows_spaces_as_cells(rows: &[Token], marks: &[Vec<Token>]) -> bool {
    let is_even = marks.iter().all(|row| row.len() == marks[0].len());
    let has_empty_marks = marks.iter().flatten().any(|mark| is_empty_mark(mark));
    !is_even && !has_empty_marks && rows.iter().any(|row| row.contains(' '))
}

/// The left and the right side of a frame.
struct Sides {
    mark: char,
    /// How many characters stand between the two.
    inner_width: usize,
}

impl Sides {
    /// Takes the sides off a row, which has the index `lane`. If just one is missing, that is a
    /// gap.
    fn strip<'a>(&self, line: Token<'a>, lane: usize) -> (Token<'a>, Option<Opening<'a>>) {
        let row = line.trimmed();
        let mark_length = self.mark.len_utf8();
        let has_left = row.starts_with(self.mark);
        let has_right = row.len() > mark_length && row.ends_with(self.mark);

        let opening = |mark, side| Some(Opening { mark, side, lane: Some(lane) });
        match (has_left, has_right) {
            (true, true) => (row.slice(mark_length..row.len() - mark_length), None),
            (true, false) => (self.before_right_gap(row), opening(row.after(), "right")),
            (false, true) => {
                // The indentation stays, since spaces may be the row's first cells.
                let row = line.slice(..line.trim_end().len() - mark_length);
                (self.after_left_gap(row), opening(row.slice(..0), "left"))
            }
            (false, false) => (row, None),
        }
    }

    /// The cells of a row that starts with the left side, without any arrow that follows them.
    fn before_right_gap<'a>(&self, row: Token<'a>) -> Token<'a> {
        let end = match char_offset(row, 1 + self.inner_width) {
            Some(end) if may_mark_exit(&row[end..]) => end,
            _ => row.len(),
        };
        row.slice(self.mark.len_utf8()..end)
    }

    /// The cells of a row that has lost its right side already, without any arrow before them.
    fn after_left_gap<'a>(&self, row: Token<'a>) -> Token<'a> {
        let excess = row.chars().count().saturating_sub(self.inner_width);
        let Some(start) = char_offset(row, excess) else { return row };

        // If the side is still there, the marks before it open it only if they point outwards.
        let before = &row[..start];
        let is_open = !before.contains(self.mark) || regex!("[<←]|(?i:exit)").is_match(before);
        if may_mark_exit(before) && is_open { row.slice(start..) } else { row }
    }
}

/// The byte offset of the character with this index, if the text has so many.
fn char_offset(text: Token, index: usize) -> Option<usize> {
    text.char_indices().nth(index).map(|(offset, _)| offset)
}

/// Whether the text beside a gap is no more than an arrow or the word `exit`. A `+` rules that out,
/// since it shows a border that has run into the row.
fn may_mark_exit(text: &str) -> bool {
    regex!(r"^(?i)[\s.<>=_→←⇒|-]*(exit)?[^\w+]*$").is_match(text)
}
