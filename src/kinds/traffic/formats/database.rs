//! Michael Fogleman's boards, in which `A` is the target, `o` is empty and `x` is a wall: as grids,
//! as the links of his player, and as the lines of his database.
//!
//! ```text
//! line = [fewest-moves] board [positions] | [url "#"] board "/" moves
//! ```

use super::letters::note_shape;
use crate::message::Setting;
use crate::source::{Drawing, Hints, Problem, Reading, Token, bail, problem};

fn is_cell(byte: u8) -> bool {
    matches!(byte, b'A'..=b'Z' | b'o' | b'x' | b'.')
}

fn is_number(word: &Token) -> bool {
    let is_part = |byte: u8| byte.is_ascii_digit() || b".+E".contains(&byte);
    word.starts_with(|c: char| c.is_ascii_digit()) && word.bytes().all(is_part)
}

/// Whether a word is a board, or a board with a slip in it.
fn is_like_board(word: &Token) -> bool {
    word.len() >= 16 && word.bytes().filter(|byte| !is_cell(*byte)).count() <= 2 && !is_number(word)
}

fn words(line: Token<'_>) -> impl Iterator<Item = Token<'_>> {
    let link = line.starts_with("http").then(|| line.find('#')).flatten();
    let is_mark = |c| matches!(c, ' ' | '\t' | ',' | ';' | '"' | '|' | '/');
    line.slice(link.map_or(0, |at| at + 1)..).parts(is_mark)
}

/// A board without a number beside it could be in another format, so it shows nothing.
fn is_line(line: Token) -> bool {
    let mut others = words(line).filter(|word| !is_number(word));
    let board = others.next().filter(|board| is_like_board(board) && board.contains("AA"));
    board.is_some() && others.next().is_none() && words(line).count() > 1
}

/// The stated moves, and the board.
fn parse(line: Token<'_>) -> Result<(Option<u32>, Token<'_>), Problem> {
    let mut others = words(line).enumerate().filter(|(_, word)| !is_number(word));
    let Some((place, board)) = others.next() else { bail!(line, "this line has no board") };
    if let Some((_, next)) = others.next() {
        let stray = if is_like_board(&board) { next } else { board };
        bail!(stray, "`{stray}` is not a number");
    } else if let Some(at) = board.bytes().position(|byte| !is_cell(byte)) {
        let stray = board.slice(at..).characters()[0];
        bail!(
            stray,
            "`{stray}` is not a car's capital letter, `o` for an empty cell or `x` for a wall"
        );
    } else if board.len() < 16 || board.len().isqrt().pow(2) != board.len() {
        bail!(board, "this board has {} cells, which make no square", board.len());
    }
    Ok((words(line).next().filter(|_| place == 1).and_then(|moves| moves.parse().ok()), board))
}

pub fn skim(line: Token, hints: Hints) -> Option<Option<u32>> {
    let (moves, _) = (hints.is_expected || is_line(line)).then(|| parse(line).ok())??;
    // The number is about the puzzle as the database has it.
    Some(moves.filter(|_| hints.target.is_none()))
}

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let (line, mut start) = (lines[0], words(lines[0]));
    // All that is left of a line in a file that was cut short may be `54 oxC`, or `54`.
    let is_cut = start.next().is_some_and(|first| is_number(&first))
        && start.next().is_none_or(|word| is_number(&word) || word.bytes().all(is_cell));
    let is_mistyped =
        || !line.starts_with('#') && (is_cut || words(line).any(|at| is_like_board(&at)));
    (is_line(line) || (hints.is_expected && is_mistyped())).then_some(())?;
    Some(Reading::new(line, 1, |reading| {
        let help = "a line is the moves, the 36 cells of the board and a count";
        let (_, board) = parse(line).map_err(|problem| problem.help(help))?;
        let rows = board.characters().chunks(board.len().isqrt()).map(<[_]>::to_vec).collect();
        *reading = Reading {
            lines: 1,
            takes_heading: false,
            ..of(&Drawing { place: board, rows, ..Drawing::default() }, hints)
        };
        Ok(())
    }))
}

pub fn read_grid<'a>(drawn: &Drawing<'a>, hints: Hints) -> Option<Reading<'a>> {
    let (rows, has) = (&drawn.rows, |mark| drawn.count(mark) > 0);
    let has_a = |row: &Vec<Token>| row.windows(2).any(|two| two.iter().all(|at| at.text == "A"));
    let strays = drawn.cells().filter(|at| at.len() != 1 || !at.bytes().all(is_cell)).count();
    let is_plain = strays == 0 && rows.len() > 3 && drawn.size() == Some([rows.len(); 2]);
    // Its habits: `o` for the empty cells, or `A` in the exit's row with no `X` to rival it.
    let is_shown = match has("o") {
        true => {
            !has(".")
                && ((drawn.count("o") > 6 && strays < 3) || (is_plain && rows.iter().any(has_a)))
        }
        false => is_plain && !has("X") && has_a(&rows[(rows.len() - 1) / 2]),
    };
    let mut reading =
        (hints.is_format_named || (is_shown && !hints.has_goal)).then(|| of(drawn, hints))?;
    let way =
        "as in Fogleman's database, with A as the red car, x as a wall and o as an empty cell";
    reading.choice = Some((way.to_owned(), Setting::From.set_to("database")));
    note_shape(drawn, hints.target.unwrap_or("A"), &mut reading);
    if !(has("o") || drawn.is_one_line || hints.is_format_named || hints.target.is_some()) {
        reading.notes.push(problem!(drawn.place, "car A is taken for the target, as Fogleman has it";
            "confirm it with `{}`, or use {}", Setting::From.set_to("database"), Setting::Target.named()));
    }
    Some(reading)
}

fn of<'a>(board: &Drawing<'a>, hints: Hints) -> Reading<'a> {
    let mut reading = board.reading(|cell| match cell.text {
        "o" | "" | "-" | "_" => ".".to_owned(),
        car => car.replace('x', "#"),
    });
    reading.set("target", hints.target.unwrap_or("A"));
    // The database never gets as far as X, which everywhere else is the red car.
    let rival =
        board.cells().find(|at| at.text == "X" && hints.target.is_none() && !hints.is_format_named);
    reading.faults.extend(rival.map(|x| {
        problem!(x, "the target could be car A, as in Fogleman's database, or car X";
            "say which, with `{}` or `{}`", Setting::From.set_to("database"), Setting::Target.set_to("X"))
    }));
    reading
}
