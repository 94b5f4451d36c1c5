//! Michael Fogleman's database: on each line the fewest moves, the board, and the number of
//! positions that can be reached. `A` is the target, `o` is empty and `x` is a wall.
//!
//! ```text
//! 02 oooBoooooBooAAoBoooooooooooooooooooo 14
//! ```

use std::ops::Range;
use std::rc::Rc;

use crate::message::{Message, Setting};
use crate::puzzle::{Format, LevelFormat};
use crate::source::text::remarks;
use crate::source::{
    Deferred, Excerpt, Fields, Hints, Node, Problem, Problems, Record, Records, TextReader,
};

pub(crate) const FORMAT: Format =
    Format { name: LevelFormat::Database, recognises: |lines| is_line(lines[0]), read };

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '"', '|']).filter(|word| !word.is_empty())
}

fn is_cell(byte: u8) -> bool {
    matches!(byte, b'A'..=b'Z' | b'o' | b'x' | b'.')
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
        && word.bytes().all(|byte| b"0123456789.+E".contains(&byte))
}

/// Whether a word is a board, or a board with a slip in it.
fn is_like_board(word: &str) -> bool {
    word.len() >= 16 && word.bytes().filter(|byte| !is_cell(*byte)).count() <= 2 && !is_number(word)
}

/// A board without a number beside it could be in another format, so it shows nothing.
fn is_line(line: &str) -> bool {
    let (boards, others): (Vec<_>, Vec<_>) = words(line).partition(|word| is_like_board(word));
    matches!(boards[..], [board] if board.contains("AA"))
        && !others.is_empty()
        && others.into_iter().all(is_number)
}

fn is_remark(line: &str) -> bool {
    let mut start = words(line);
    // All that is left of a line in a file that was cut short may be `54 oxC`, or `54`.
    let is_cut_line = start.next().is_some_and(is_number)
        && start.next().is_none_or(|word| is_number(word) || word.bytes().all(is_cell));
    line.trim_start().starts_with('#')
        || (!is_cut_line && !words(line).any(is_like_board) && remarks::is_remark(line))
}

fn read(text: TextReader, hints: Hints) -> Records {
    let file = Rc::new((text.name().to_owned(), hints));
    let lines = text.map(|line| (parts(&line.text), line));
    let lines = lines.filter(|(parts, line)| parts.is_ok() || !is_remark(&line.text));
    Box::new(lines.zip(1..).map(move |((parts, line), position)| match parts {
        Ok((moves, board)) => {
            // The number is about the puzzle as the database has it.
            let moves = moves.filter(|_| file.1.target.is_none());
            let (file, number) = (file.clone(), line.number);
            let draft = Box::new(move || {
                let excerpt = Excerpt::new(&file.0, position, [&line]);
                excerpt.draft(None, fields(&excerpt, &excerpt.lines()[0][board], &file.1))
            });
            Record::Deferred(Deferred { position, line: number, moves, draft })
        }
        Err((span, cause)) => {
            let help = "a line is the moves, the 36 cells of the board and a count, as in \
                `02 oooBoooooBooAAoBoooooooooooooooooooo 14`";
            let problem = Problem::new(&span, cause).help(help);
            Record::Draft(Excerpt::new(&file.0, position, [&line]).draft(None, Err(problem.into())))
        }
    }))
}

/// The place of a mistake in its line, and its cause.
type Slip = (Range<usize>, String);

/// The stated moves and the place of the board.
fn parts(line: &str) -> Result<(Option<u32>, Range<usize>), Slip> {
    let place = |word: &str| {
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        start..start + word.len()
    };
    let (mut board, mut numbers_before, mut moves) = (None, 0, None);
    for word in words(line) {
        match (is_number(word), board) {
            (true, None) => (numbers_before, moves) = (numbers_before + 1, word.parse().ok()),
            (true, Some(_)) => {}
            (false, None) => board = Some(word),
            (false, Some(first)) => {
                let stray = if is_like_board(first) { word } else { first };
                return Err((place(stray), format!("`{stray}` is not a number")));
            }
        }
    }
    let Some(board) = board else {
        return Err((0..line.len(), "this line has no board".to_owned()));
    };
    if let Some(stray) = board.matches(|c: char| !u8::try_from(c).is_ok_and(is_cell)).next() {
        let cause = format!(
            "`{stray}` is not a car's capital letter, `o` for an empty cell or `x` for a wall"
        );
        return Err((place(stray), cause));
    }
    if board.len() < 16 || board.len().isqrt().pow(2) != board.len() {
        return Err((
            place(board),
            format!("this board has {} cells, which make no square", board.len()),
        ));
    }
    Ok((moves.filter(|_| numbers_before == 1), place(board)))
}

fn fields(excerpt: &Excerpt, board: &str, hints: &Hints) -> Result<Fields, Problems> {
    let mut fields = excerpt.fields(board, "traffic");
    if hints.target.is_none() {
        // The database never gets as far as X, which everywhere else is the red car.
        if let Some(x) = board.matches('X').next().filter(|_| !hints.is_format_named) {
            return Err(two_targets(excerpt, x).into());
        }
        fields.supply("target", excerpt.meaning(board, "A"));
    }
    let side = board.len().isqrt();
    let row = |row: usize| {
        let cells = excerpt.spanned(&board[row * side..][..side]);
        cells.with_marks_replaced(&['o'], '.').with_marks_replaced(&['x'], '#').into()
    };
    fields.supply("board", Node::list_of((0..side).map(row).collect(), &excerpt.span(board)));
    Ok(fields)
}

pub(crate) fn two_targets(excerpt: &Excerpt, place: &str) -> Problem {
    excerpt.problem(place, "the target could be car A, as in Fogleman's database, or car X").help(
        Message::new(
            "say which, with `{}` or `{}`",
            [Setting::From.set_to("database"), Setting::Target.set_to("X")],
        ),
    )
}
