//! Reads Michael Fogleman's boards, in which `A` is the target, `o` is empty and `x` is a wall.
//! They come as grids, as the links of his player, and as the lines of his database.
//!
//! ```text
//! line = [fewest-moves] board [positions] | [url "#"] board "/" moves
//! ```
//!
//! In a line, the board is one word: the cells of a square, row after row.

use lazy_regex::regex;

use super::notes::{ask_about_shape, note_on_target, take_exit_from_frame};
use crate::message::Setting;
use crate::source::{Assumptions, Drawing, Problem, Reading, Token, bail, problem};

/// The side of the smallest board that is recognised.
const SMALLEST_SIDE: usize = 4;

const FEWEST_CELLS: usize = SMALLEST_SIDE * SMALLEST_SIDE;

/// A board with up to this many stray marks is taken for a mistyped board of this format.
const MOST_STRAYS: usize = 2;

/// A grid with more cells `o` than this uses the letter for empty cells, and not for a lorry.
pub const MOST_CELLS_OF_LORRY_O: usize = 6;

/// The parts of a sound line.
struct Line<'a> {
    /// The length of the shortest solution, if the line starts with it.
    stated_moves: Option<u32>,
    board: Token<'a>,
}

/// Checks a line quickly, so that a large database can be filtered without reading every level.
///
/// Returns `None` if the line has to be read in full at once. Otherwise returns the length of its
/// shortest solution, if the line states that.
pub fn skim(line: Token, assumptions: Assumptions) -> Option<Option<u32>> {
    if !line.contains("AA") {
        return None;
    }
    let Line { stated_moves, board } = parse(line).ok()?;

    // A car X raises a question, which must be asked even if the line is then filtered out.
    let can_wait = board.contains("AA")
        && !board.contains('X')
        && (stated_moves.is_some() || is_database_line(line));
    if !can_wait {
        return None;
    }
    // The stated moves hold only for the target that the database means.
    Some(if assumptions.target.is_none() { stated_moves } else { None })
}

/// Reads the first of the lines as a line of the database, or as a link.
pub fn read_line<'a>(lines: &[Token<'a>], assumptions: Assumptions<'a>) -> Option<Reading<'a>> {
    let line = lines[0];
    let is_ours = is_database_line(line) || (assumptions.is_expected && is_damaged_line(line));
    if !is_ours {
        return None;
    }

    let reading = match parse(line) {
        Ok(Line { board, .. }) => {
            let side = board.len().isqrt();
            let rows = board.characters().chunks(side).map(|row| row.to_vec()).collect();
            reading_of(&Drawing { place: board, rows, ..Drawing::default() }, assumptions)
        }
        Err(fault) => Reading::new(line, 1, |_| Err(fault.into())),
    };
    Some(Reading { lines: 1, takes_heading: false, ..reading })
}

/// Reads a grid in Fogleman's letters.
pub fn read_grid<'a>(drawing: &Drawing<'a>, assumptions: Assumptions) -> Option<Reading<'a>> {
    let is_ours =
        assumptions.is_format_named || (!assumptions.has_goal && has_foglemans_habits(drawing));
    if !is_ours {
        return None;
    }

    let mut reading = reading_of(drawing, assumptions);
    let description =
        "as Fogleman has it, with A as the red car, x as a wall and o as an empty cell";
    reading.choice = Some((description.to_owned(), Setting::FROM.set_to("database")));
    ask_about_shape(drawing, &mut reading);
    take_exit_from_frame(drawing, assumptions.target.unwrap_or("A"), &mut reading);

    // Without one of these signs, only its place in the exit's row says that A is the target.
    let is_target_sure = drawing.count("o") > 0
        || drawing.is_one_line
        || assumptions.is_format_named
        || assumptions.target.is_some();
    if !is_target_sure {
        let rival = cars_along(exit_row(drawing)).find(|label| !matches!(*label, "A" | "x" | "."));
        reading.notes.push(note_on_target(drawing.place, "A", rival));
    }
    Some(reading)
}

/// Whether a grid shows that it is in Fogleman's letters: by `o` for its empty cells, or by an `A`
/// in the exit's row with no `X` to rival it.
fn has_foglemans_habits(drawing: &Drawing) -> bool {
    let is_stray = |cell: &&Token| cell.len() != 1 || !cell.bytes().all(is_cell);
    let strays = drawing.cells().filter(is_stray).count();
    let side = drawing.rows.len();
    let is_clean_square =
        strays == 0 && side >= SMALLEST_SIDE && drawing.size() == Some([side, side]);
    let has_car_a = |row: &[Token]| cars_along(row).any(|label| label == "A");

    let cells_o = drawing.count("o");
    if cells_o == 0 {
        return is_clean_square && drawing.count("X") == 0 && has_car_a(exit_row(drawing));
    }
    // Where dots are the empty cells, `o` is a lorry.
    if drawing.count(".") > 0 {
        return false;
    }
    (cells_o > MOST_CELLS_OF_LORRY_O && strays <= MOST_STRAYS)
        || (is_clean_square && drawing.rows.iter().any(|row| has_car_a(row)))
}

/// The middle row of a grid, or the upper of its two middle rows.
fn exit_row<'d, 'a>(drawing: &'d Drawing<'a>) -> &'d [Token<'a>] {
    &drawing.rows[(drawing.rows.len() - 1) / 2]
}

/// The marks that stand twice in a row, as the label of a horizontal car does.
fn cars_along<'a>(row: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    row.array_windows().filter(|[left, right]| left.text == right.text).map(|[left, _]| left.text)
}

/// Translates a board into our own marks, and names its target.
fn reading_of<'a>(board: &Drawing<'a>, assumptions: Assumptions) -> Reading<'a> {
    let mut reading = board.reading(|cell| match cell.text {
        "o" | "" | "-" | "_" => ".".to_owned(),
        mark => mark.replace('x', "#"),
    });
    reading.set("target", assumptions.target.unwrap_or("A"));

    // The database's labels never get as far as X, which everywhere else is the red car.
    if assumptions.target.is_none()
        && !assumptions.is_format_named
        && let Some(x) = board.cells().find(|cell| cell.text == "X")
    {
        let problem = problem!(x, "the target could be car A, as Fogleman has it, or car X";
            "say which, with `{}` or `{}`",
            Setting::FROM.set_to("database"), Setting::TARGET.set_to("X"));
        reading.notes.push(problem.question("car A"));
    }
    reading
}

/// Cuts a line into its parts, or says what is wrong with it.
fn parse(line: Token<'_>) -> Result<Line<'_>, Problem> {
    let mut non_numbers = words(line).enumerate().filter(|(_, word)| !is_number(word));
    let Some((board_index, board)) = non_numbers.next() else {
        bail!(line, "this line has no board");
    };
    if let Some((_, extra)) = non_numbers.next() {
        if is_like_board(&board) {
            bail!(extra, "`{extra}` follows the board, and is not a number";
                "only the count of positions may stand there; limits on a car's fuel are not read");
        }
        bail!(board, "`{board}` is not a number");
    }

    if let Some(index) = board.bytes().position(|byte| !is_cell(byte)) {
        let stray = board.slice(index..).characters()[0];
        bail!(stray, "`{stray}` is not a car's capital letter"; "`o` is empty, and `x` a wall");
    }
    let cells = board.len();
    if cells < FEWEST_CELLS || cells.isqrt().pow(2) != cells {
        bail!(board, "this board has {cells} cells, which make no square");
    }

    let stated_moves = match board_index {
        1 => words(line).next().and_then(|moves| moves.parse().ok()),
        _ => None,
    };
    Ok(Line { stated_moves, board })
}

/// Whether a line is in this format, though it may have a slip. A board that stands alone on its
/// line does not count, since it could be in another format.
fn is_database_line(line: Token) -> bool {
    let mut non_numbers = words(line).filter(|word| !is_number(word));
    let Some(board) = non_numbers.next() else { return false };

    // Some courses give a car's fuel after the board, as in `B2`.
    let is_fuel = |word: Token| regex!(r"^[A-Z]\d+$").is_match(&word);
    is_like_board(&board)
        && board.contains("AA")
        && non_numbers.all(is_fuel)
        && words(line).nth(1).is_some()
}

/// Whether a line, in a file that is known to be a database, is what is left of one of its lines.
fn is_damaged_line(line: Token) -> bool {
    let words: Vec<_> = words(line).collect();
    // The last line of a file that was cut short may be `54 oxC`, or just `54`.
    let is_cut_short = words.len() < 3 && words.get(1).is_none_or(|word| word.bytes().all(is_cell));
    !line.starts_with('#')
        && words.iter().any(is_number)
        && (is_cut_short || words.iter().any(is_like_board))
}

/// The words of a line. Of a link, only the part after `#` counts.
fn words(line: Token<'_>) -> impl Iterator<Item = Token<'_>> {
    let hash_index = if line.starts_with("http") { line.find('#') } else { None };
    let start = hash_index.map_or(0, |index| index + 1);
    line.slice(start..).parts(|c| matches!(c, ' ' | '\t' | ',' | ';' | '"' | '|' | '/'))
}

fn is_cell(byte: u8) -> bool {
    matches!(byte, b'A'..=b'Z' | b'o' | b'x' | b'.')
}

/// Whether a word is a count, also as a spreadsheet rounds one (`1.2E+05`), or is `-1`.
fn is_number(word: &Token) -> bool {
    let is_part = |byte: u8| byte.is_ascii_digit() || b".+E".contains(&byte);
    (word.starts_with(|c: char| c.is_ascii_digit()) && word.bytes().all(is_part))
        || word.text == "-1"
}

/// Whether a word is a board, or a board with a slip in it.
fn is_like_board(word: &Token) -> bool {
    word.len() >= FEWEST_CELLS
        && word.bytes().filter(|byte| !is_cell(*byte)).count() <= MOST_STRAYS
        && !is_number(word)
}
