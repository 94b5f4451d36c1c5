//! Michael Fogleman's boards, in which `A` is the target, `o` is empty and `x` is a wall: as grids,
//! as the links of his player, and as the lines of his database.
//!
//! ```text
//! line = [fewest-moves] board [positions] | [url "#"] board "/" moves
//! ```

use lazy_regex::regex;

use super::letters::{ask_about_shape, take_exit};
use super::parking::note_target;
use crate::message::Setting;
use crate::source::{Drawing, Hints, Problem, Reading, Token, bail, problem};

fn is_cell(byte: u8) -> bool {
    matches!(byte, b'A'..=b'Z' | b'o' | b'x' | b'.')
}

fn is_number(word: &Token) -> bool {
    let is_part = |byte: u8| byte.is_ascii_digit() || b".+E".contains(&byte);
    (word.starts_with(|c: char| c.is_ascii_digit()) && word.bytes().all(is_part))
        || word.text == "-1"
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

/// The stated moves, and the board.
fn parse(line: Token<'_>) -> Result<(Option<u32>, Token<'_>), Problem> {
    let mut others = words(line).enumerate().filter(|(_, word)| !is_number(word));
    let Some((place, board)) = others.next() else { bail!(line, "this line has no board") };
    if let Some((_, next)) = others.next() {
        if is_like_board(&board) {
            bail!(next, "`{next}` follows the board, and is not a number";
                "only the count of positions may stand there; limits on a car's fuel are not read");
        }
        bail!(board, "`{board}` is not a number");
    } else if let Some(at) = board.bytes().position(|byte| !is_cell(byte)) {
        let stray = board.slice(at..).characters()[0];
        bail!(stray, "`{stray}` is not a car's capital letter"; "`o` is empty, and `x` a wall");
    } else if board.len() < 16 || board.len().isqrt().pow(2) != board.len() {
        bail!(board, "this board has {} cells, which make no square", board.len());
    }
    Ok((words(line).next().filter(|_| place == 1).and_then(|moves| moves.parse().ok()), board))
}

/// A board without a number beside it could be in another format.
fn is_line(line: Token) -> bool {
    let mut others = words(line).filter(|word| !is_number(word));
    let board = others.next().filter(|board| is_like_board(board) && board.contains("AA"));
    // Some courses give a car's fuel after the board, as in `B2`.
    let is_fuel = |word: Token| regex!(r"^[A-Z]\d+$").is_match(&word);
    board.is_some() && others.all(is_fuel) && words(line).nth(1).is_some()
}

pub fn skim(line: Token, hints: Hints) -> Option<Option<u32>> {
    let (moves, board) = line.contains("AA").then(|| parse(line).ok())??;
    // The number is about the puzzle as the database has it.
    // With a car X there is a question, which must be told even if the line is not chosen.
    let is_line =
        board.contains("AA") && !board.contains('X') && (moves.is_some() || is_line(line));
    is_line.then_some(moves.filter(|_| hints.target.is_none()))
}

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let (line, words) = (lines[0], Vec::from_iter(words(lines[0])));
    // All that is left of a line in a file that was cut short may be `54 oxC`, or `54`.
    let is_cut = words.len() < 3 && words.get(1).is_none_or(|word| word.bytes().all(is_cell));
    let is_near = words.iter().any(is_number) && (is_cut || words.iter().any(is_like_board));
    (is_line(line) || (hints.is_expected && is_near && !line.starts_with('#'))).then_some(())?;
    let reading = parse(line).map(|(_, place)| {
        let rows = place.characters().chunks(place.len().isqrt()).map(<[_]>::to_vec).collect();
        of(&Drawing { place, rows, ..Drawing::default() }, hints)
    });
    let reading = reading.unwrap_or_else(|fault| Reading::new(line, 1, |_| Err(fault.into())));
    Some(Reading { lines: 1, takes_heading: false, ..reading })
}

pub fn read_grid<'a>(drawn: &Drawing<'a>, hints: Hints) -> Option<Reading<'a>> {
    let (rows, has) = (&drawn.rows, |mark| drawn.count(mark) > 0);
    let has_a = |row: &Vec<Token>| row.windows(2).any(|two| two.iter().all(|at| at.text == "A"));
    let strays = drawn.cells().filter(|at| at.len() != 1 || !at.bytes().all(is_cell)).count();
    let is_plain = strays == 0 && rows.len() > 3 && drawn.size() == Some([rows.len(); 2]);
    // Its habits: `o` for the empty cells, or `A` in the exit's row with no `X` to rival it.
    let is_shown = match drawn.count("o") {
        0 => is_plain && !has("X") && has_a(&rows[(rows.len() - 1) / 2]),
        count => !has(".") && ((count > 6 && strays < 3) || (is_plain && rows.iter().any(has_a))),
    };
    (hints.is_format_named || (is_shown && !hints.has_goal)).then_some(())?;
    let mut reading = of(drawn, hints);
    let way = "as Fogleman has it, with A as the red car, x as a wall and o as an empty cell";
    reading.choice = Some((way.to_owned(), Setting::From.set_to("database")));
    ask_about_shape(drawn, &mut reading);
    take_exit(drawn, hints.target.unwrap_or("A"), &mut reading);
    if !(has("o") || drawn.is_one_line || hints.is_format_named || hints.target.is_some()) {
        let pairs = rows[(rows.len() - 1) / 2].windows(2);
        let mut cars = pairs.filter(|two| two[0].text == two[1].text).map(|two| two[0].text);
        let rival = cars.find(|label| !matches!(*label, "A" | "x" | "."));
        reading.notes.push(note_target(drawn.place, "A", rival));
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
    let is_open = hints.target.is_none() && !hints.is_format_named;
    if let Some(x) = board.cells().find(|cell| is_open && cell.text == "X") {
        let [own, other] = [Setting::From.set_to("database"), Setting::Target.set_to("X")];
        let problem = problem!(x, "the target could be car A, as Fogleman has it, or car X";
            "say which, with `{}` or `{}`", own, other);
        reading.notes.push(problem.question("car A"));
    }
    reading
}
