//! Princeton's `jams.txt`: a name, the side of the board, a line for each car, and a full stop.
//! A car is its column and row from 0, `h` or `v`, and its length. The first is the target.
//!
//! ```text
//! Jam-1
//! 6
//! 0 2 h 2
//! 3 0 v 3
//! .
//! ```

use super::parking::{self, ListedCar};
use crate::puzzle::{Format, LevelFormat};
use crate::source::text::remarks;
use crate::source::{
    Draft, Excerpt, Fields, Hints, Problems, Records, TextReader, column_name, each_level,
    whole_number, words,
};

pub(crate) const FORMAT: Format =
    Format { name: LevelFormat::Jams, recognises: |lines| is_car(lines[0]), read };

fn is_car(line: &str) -> bool {
    let is_number = |word| whole_number(word).is_some();
    matches!(words(line)[..], [x, y, way, length] if parking::is_horizontal(way).is_some() && [x, y, length].into_iter().all(is_number))
}

/// Whether a line was meant for a car, however it is mistyped.
fn is_like_car(line: &str) -> bool {
    let words = words(line);
    let fitting = words
        .iter()
        .filter(|word| whole_number(word).is_some() || parking::is_horizontal(word).is_some())
        .count();
    fitting >= 2 && fitting + 1 >= words.len()
}

fn is_size(line: &str) -> bool {
    matches!(words(line)[..], [side] if whole_number(side).is_some())
}

fn is_stop(line: &str) -> bool {
    words(line) == ["."]
}

fn read(text: TextReader, hints: Hints) -> Records {
    // Where the full stop was forgotten, the next name and size end a level.
    let is_end = |has_cars: &mut bool, line: &str, coming: &[&str]| {
        *has_cars |= is_car(line);
        let is_next = matches!(coming, [name, size, ..] if !is_stop(name) && !is_like_car(name) && is_size(size));
        is_stop(line) || (*has_cars && is_next)
    };
    each_level(text, is_end, move |excerpt| draft(excerpt, &hints))
}

fn draft(excerpt: &Excerpt, hints: &Hints) -> Draft {
    let mut lines = excerpt.lines();
    lines.retain(|line| !is_stop(line) && !remarks::is_empty_row(line));
    // A title such as `Jams 1 40` is like a car, but no size stands above it.
    let after_size =
        lines.windows(2).position(|pair| is_size(pair[0]) && is_like_car(pair[1])).map(|at| at + 1);
    let first_car = lines.iter().position(|line| is_car(line));
    let start = after_size.into_iter().chain(first_car).min().unwrap_or(lines.len());
    let (head, cars) = lines.split_at(start);
    let (name, size) = match head {
        [.., name, size]
            if is_size(size) || is_size(name) || size.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            (Some(*name), Some(*size))
        }
        [size] if is_size(size) => (None, Some(*size)),
        _ => (head.last().copied(), None),
    };
    let place = size.or(name).or(cars.first().copied()).unwrap_or(excerpt.lines()[0]).trim();
    let name = name.map(|name| name.trim_matches([' ', '\t', ',', ';']));
    excerpt.draft(name, fields(excerpt, place, size, cars, hints))
}

fn fields(
    excerpt: &Excerpt,
    place: &str,
    size: Option<&str>,
    lines: &[&str],
    hints: &Hints,
) -> Result<Fields, Problems> {
    let help = "a jam is a name, the side of the board, and a line such as `0 2 h 2` for each car";
    let mut problems = Problems::default();
    let side = match size {
        Some(size) => parking::read_number(
            excerpt,
            size.trim_matches([' ', '\t', ',', ';']),
            "side of the board",
            2,
            help,
        ),
        None => Err(excerpt.problem(place, "this jam has no size").help(help)),
    };
    let side = problems.record(side);
    if lines.is_empty() {
        problems.push(excerpt.problem(place, "this jam has no cars").help(help));
    }
    let mut cars: Vec<ListedCar> = Vec::new();
    let mut labels = Labels::default();
    for (index, line) in lines.iter().enumerate() {
        if let Some(car) = problems.record(read_car(excerpt, line)) {
            let label = if index == 0 { "x".to_owned() } else { labels.next(car.length) };
            cars.push(ListedCar { label, ..car });
        }
    }
    let mut fields = excerpt.fields(place, "traffic");
    if let Some(board) =
        side.and_then(|side| problems.record(parking::board(excerpt, place, side, &cars)))
    {
        fields.supply("board", board);
    }
    if hints.target.is_none() {
        fields.supply("target", excerpt.meaning(place, "x"));
    }
    problems.or(fields)
}

fn read_car<'a>(excerpt: &Excerpt, line: &'a str) -> Result<ListedCar<'a>, Problems> {
    let help = "a car is its column and row from 0, h or v, and its length, as in `0 2 h 2`";
    let [column, row, way, length] = words(line)[..] else {
        return Err(excerpt.problem(line.trim(), "this line is not a car").help(help).into());
    };
    let mut problems = Problems::default();
    let is_horizontal = problems.record(parking::read_orientation(excerpt, way));
    let numbers = [(column, "column", 0), (row, "row", 0), (length, "length", 2)].map(
        |(word, what, least)| {
            problems.record(parking::read_number(excerpt, word, what, least, help))
        },
    );
    let (Some(is_horizontal), [Some(column), Some(row), Some(length)]) = (is_horizontal, numbers)
    else {
        return Err(problems);
    };
    Ok(ListedCar { label: String::new(), line, is_horizontal, column, row, length })
}

/// Letters as the toy has them, `a` to `k` for cars and `o` to `r` for lorries, and then others.
#[derive(Default)]
struct Labels {
    cars: usize,
    lorries: usize,
    others: usize,
}

impl Labels {
    fn next(&mut self, length: usize) -> String {
        let take = |letters: &str, taken: &mut usize| {
            *taken += 1;
            letters.get(*taken - 1..*taken).map(str::to_owned)
        };
        let own = if length == 2 {
            take("abcdefghijk", &mut self.cars)
        } else {
            take("opqr", &mut self.lorries)
        };
        own.or_else(|| take("lmnstuvw", &mut self.others))
            .unwrap_or_else(|| column_name(self.others + 17))
    }
}
