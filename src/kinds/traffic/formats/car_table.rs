//! A table with a row for each car. Places count from 1, the target is `X`, and the board is the
//! square that reaches the furthest cell.
//!
//! ```text
//! car,orientation,col,row,length
//! X,H,1,3,2
//! AA,V,6,2,3
//! ```

use super::parking::{self, ListedCar};
use crate::message::{Message, Setting};
use crate::puzzle::{Format, LevelFormat};
use crate::source::text::remarks;
use crate::source::{
    Excerpt, Fields, Header, Hints, LONGEST_SIDE, Names, Problems, Records, SEPARATORS, TextReader,
    each_level, sheet_cells, whole_number,
};

pub(crate) const FORMAT: Format =
    Format { name: LevelFormat::CarTable, recognises: |lines| is_start(lines[0]), read };

static COLUMNS: Names<5> = [
    &["car", "vehicle", "label", "name", "id"],
    &["orientation", "direction"],
    &["col", "column"],
    &["row"],
    &["length", "len", "size"],
];

fn header(line: &str) -> Option<Header<5>> {
    Header::of(line, &COLUMNS, 3)
}

/// Whether a line is a car, whatever the order of its cells.
fn is_row(line: &str) -> bool {
    SEPARATORS.into_iter().any(|separator| {
        let cells = sheet_cells(line, separator);
        let count = |is: fn(&str) -> bool| cells.iter().filter(|cell| is(cell)).count();
        count(|cell| !cell.is_empty()) == 5
            && count(|cell| whole_number(cell).is_some_and(|number| number > 0)) == 3
            && count(|cell| parking::is_horizontal(cell).is_some()) > 0
    })
}

fn is_start(line: &str) -> bool {
    header(line).is_some() || is_row(line)
}

fn read(text: TextReader, hints: Hints) -> Records {
    let is_end = |has_header: &mut bool, line: &str, coming: &[&str]| {
        *has_header |= header(line).is_some();
        *has_header && coming.first().is_some_and(|next| header(next).is_some())
    };
    each_level(text, is_end, move |excerpt| excerpt.draft(None, fields(excerpt, &hints)))
}

fn fields(excerpt: &Excerpt, hints: &Hints) -> Result<Fields, Problems> {
    let lines = excerpt.lines();
    let start = lines.iter().position(|line| is_start(line)).unwrap_or(0);
    let top = lines[start].trim();
    let Some(header) = header(lines[start]) else {
        let problem = excerpt
            .problem(top, "this table of cars has no header, so its columns could be in any order");
        return Err(problem
            .help("put a line such as `car,orientation,col,row,length` above it")
            .into());
    };
    header.require(excerpt, lines[start], 0..5)?;

    let (mut problems, mut cars) = (Problems::default(), Vec::<ListedCar>::new());
    let rows = || {
        lines[start + 1..]
            .iter()
            .filter(|line| !header.passes_over(line) && !remarks::is_empty_row(line))
    };
    for line in rows() {
        let Some(car) = problems.record(read_car(excerpt, &header, line)) else { continue };
        match cars.iter().find(|other| other.label == car.label) {
            Some(first) => problems.push(
                excerpt
                    .problem(line.trim(), format!("car {} appears twice", car.label))
                    .related(&excerpt.span(first.line.trim()), "first here")
                    .help("give each car its own label"),
            ),
            None => cars.push(car),
        }
    }
    let mut fields = excerpt.fields(top, "traffic");
    let labelled = |label: &&str| rows().any(|line| header.cells(line)[0] == *label);
    match ["X", "x"].into_iter().find(labelled) {
        _ if rows().next().is_none() => {
            problems.push(
                excerpt
                    .problem(top, "this table has no cars")
                    .help("list a car on each row below the header"),
            );
        }
        _ if hints.target.is_some() => {}
        // Named outright, since on a board of the toy's size Y and Z would leave too.
        Some(target) => fields.supply("target", excerpt.meaning(top, target)),
        None => problems.push(
            excerpt.problem(top, "there is no red car: no car in this table is called X").help(
                Message::new("call your own car X, or name it with {}", [Setting::Target.named()]),
            ),
        ),
    }
    let side = cars.iter().map(ListedCar::reach).max().unwrap_or(0).min(LONGEST_SIDE);
    if let Some(board) = problems.record(parking::board(excerpt, top, side, &cars)) {
        fields.supply("board", board);
    }
    problems.or(fields)
}

fn read_car<'a>(
    excerpt: &Excerpt,
    header: &Header<5>,
    line: &'a str,
) -> Result<ListedCar<'a>, Problems> {
    header.fit(excerpt, line)?;
    let [label, orientation, column, row, length] = header.cells(line);
    let mut problems = Problems::default();
    if matches!(label, "" | "." | "#" | "-" | "_") {
        let cause = if label.is_empty() {
            "this car has no label".to_owned()
        } else {
            format!("`{label}` cannot be a car's label")
        };
        problems.push(excerpt.problem(label, cause).help("use a letter or two"));
    }
    let is_horizontal = problems.record(parking::read_orientation(excerpt, orientation));
    let from_one = "columns and rows count from 1, at the top left";
    let numbers = [
        (column, "column", 1, from_one),
        (row, "row", 1, from_one),
        (length, "length", 2, "a car covers 2 cells or more"),
    ];
    let numbers = numbers.map(|(cell, what, least, help)| {
        problems.record(parking::read_number(excerpt, cell, what, least, help))
    });
    let (Some(is_horizontal), [Some(column), Some(row), Some(length)]) = (is_horizontal, numbers)
    else {
        return Err(problems);
    };
    problems.or(ListedCar {
        label: label.to_owned(),
        line,
        is_horizontal,
        column: column - 1,
        row: row - 1,
        length,
    })
}
