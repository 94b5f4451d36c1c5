//! Reads a *class list*: a table with a row for each pupil, as CSV or as a workbook.
//!
//! It needs a column of names, and may have columns that say which puzzles each pupil is to get. Any
//! rows above the header, such as a title, are passed over. So are empty rows and other columns.

mod columns;
mod pupil;

use std::io::Cursor;
use std::ops::RangeInclusive;

use lazy_regex::{regex_is_match, regex_replace};

use super::options::ReadOptions;
use super::workbook::{self, ZIP_SIGNATURE};
use crate::message::{Message, Setting};
use crate::puzzle::Grade;
use crate::source::{InputError, Lines, Named, is_same_name, number_range, one_line, read_whole};
use columns::{Columns, cell, may_head_groups};

pub(crate) use pupil::{Ability, Pupil};

/// The most pupils in a class.
pub(crate) const MOST_PUPILS: usize = 1000;

/// What may part the columns of a text.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// The rows of a file, or of one sheet of a workbook.
struct Table {
    /// What messages call it.
    name: String,
    /// The rows that are not empty.
    rows: Vec<Row>,
}

struct Row {
    /// The number of its line, from 1.
    line: usize,
    cells: Vec<String>,
}

/// The pupils of a class list, and what was guessed in reading it.
pub(crate) struct ClassList {
    pub pupils: Vec<Pupil>,
    pub guesses: Vec<InputError>,
}

/// Reads the bytes of a file. `groups` are any words that the list has in place of difficulties. Only
/// the encoding and the leave to guess are taken from `options`.
pub(crate) fn read_class_list(
    name: &str,
    bytes: Vec<u8>,
    groups: &[String],
    options: &ReadOptions,
) -> Result<ClassList, Vec<InputError>> {
    let tables = if bytes.starts_with(ZIP_SIGNATURE) {
        tables_of_workbook(name, &bytes)
    } else {
        read_whole(Lines::new(name, Cursor::new(bytes), options.encoding))
            .map(|text| vec![table_of_text(name, &text)])
    };
    let tables = tables.map_err(|error| vec![error])?;

    let mut problems = Vec::new();
    let pupils = pupils_of(name, &tables, groups, &mut problems);
    if problems.iter().any(|problem| !problem.is_question() || !options.guess) {
        return Err(problems.into_iter().map(InputError::asked).collect());
    }
    match pupils.len() {
        0 => Err(vec![InputError::whole(name, "this class list has no pupil")]),
        1..=MOST_PUPILS => Ok(ClassList {
            pupils,
            guesses: problems.into_iter().map(InputError::guessed).collect(),
        }),
        _ => {
            let cause = format!("this list has more than {MOST_PUPILS} pupils, which is the limit");
            Err(vec![InputError::whole(name, cause)])
        }
    }
}

fn tables_of_workbook(name: &str, bytes: &[u8]) -> Result<Vec<Table>, InputError> {
    let mut tables = Vec::new();
    for (name, rows) in workbook::rows(name, bytes)? {
        let rows = rows.iter().zip(1..).map(|(cells, line)| Row::new(line, cells.iter()));
        tables.push(Table::new(name, rows));
    }
    Ok(tables)
}

/// Cuts a text into cells, at the separator that gives it the widest header.
fn table_of_text(name: &str, text: &str) -> Table {
    let tables = SEPARATORS.map(|separator| {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(separator).has_headers(false).flexible(true);
        let rows = reader.from_reader(text.as_bytes()).into_records().flatten().map(|record| {
            // The reader counts the empty lines before a record as a part of it.
            let (line, start) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
            let skipped = text.bytes().skip(start as usize).take_while(|byte| *byte == b'\n');
            Row::new(line as usize + skipped.count(), record.iter())
        });
        Table::new(name.to_owned(), rows)
    });

    let header_width = |table: &Table| table.header().map(|(at, _)| table.rows[at].cells.len());
    if tables.iter().any(|table| header_width(table) > Some(1)) {
        return tables.into_iter().rev().max_by_key(header_width).expect("there are separators");
    }
    // A list of one column has no separator, so `Lee, Ann` is one name even without quotes.
    let [by_commas, ..] = tables;
    let joined = |row: Row| Row::new(row.line, [row.cells.join(", ").trim_matches([',', ' '])]);
    Table::new(name.to_owned(), by_commas.rows.into_iter().map(joined))
}

/// The pupils of the table that has a header. Errors and questions are added to `problems`.
fn pupils_of(
    name: &str,
    tables: &[Table],
    groups: &[String],
    problems: &mut Vec<InputError>,
) -> Vec<Pupil> {
    let mut with_header = tables.iter().filter_map(|table| Some((table, table.header()?)));
    if let Some((table, (header, columns))) = with_header.next() {
        if let Some((other, _)) = with_header.next() {
            let cause = format!("this sheet has a class list, and so has {}", other.name);
            let error = InputError::whole(&table.name, cause).with_help("hide the other sheets");
            problems.push(error.question("the first sheet"));
        }
        return table.pupils(&table.rows[header + 1..], columns, groups, problems);
    }

    let error = InputError::whole(name, "this class list has no column `name`")
        .with_help("put a row above the pupils, with `name` and perhaps `difficulty` or `length`");
    let is_one_column = |row: &Row| row.cells.len() == 1 && !row.cells[0].contains(';');
    match tables.iter().find(|table| !table.rows.is_empty()) {
        Some(table) if table.rows.iter().all(is_one_column) => {
            problems.push(error.question("each line for a name"));
            table.pupils(&table.rows, Columns::only_names(), groups, problems)
        }
        _ => {
            problems.push(error);
            Vec::new()
        }
    }
}

impl Row {
    /// A row with its cells each on one line, and without the empty cells at its end.
    fn new(line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut cells: Vec<_> = cells.into_iter().map(|cell| one_line(cell.as_ref())).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Self { line, cells }
    }
}

impl Table {
    fn new(name: String, rows: impl Iterator<Item = Row>) -> Self {
        Self { name, rows: rows.filter(|row| !row.cells.is_empty()).collect() }
    }

    /// The index of the header among the rows, and the columns that it names.
    fn header(&self) -> Option<(usize, Columns)> {
        let mut rows = self.rows.iter().enumerate();
        let (first, columns) =
            rows.find_map(|(at, row)| Some((at, Columns::of_header(&row.cells)?)))?;
        // A title such as "Pupils" looks like the header of one column, and gives way to a wider one.
        let is_wider = |row: &Row| self.rows[first].cells.len() == 1 && row.cells.len() > 1;
        let wider = rows.filter(|(_, row)| is_wider(row)).take(1);
        let mut headers = wider.filter_map(|(at, row)| Some((at, Columns::of_header(&row.cells)?)));
        Some(headers.next().unwrap_or((first, columns)))
    }

    /// Reads the rows under the header.
    fn pupils(
        &self,
        rows: &[Row],
        columns: Columns,
        groups: &[String],
        problems: &mut Vec<InputError>,
    ) -> Vec<Pupil> {
        // A long list may repeat its header on each printed page.
        let header = self.header().map(|(at, _)| &self.rows[at].cells);
        let rows = rows.iter().filter(|row| Some(&row.cells) != header).take(MOST_PUPILS + 1);
        let rows: Vec<_> = rows.collect();
        let difficulty = match groups {
            [] => self.difficulty_column(&rows, columns, problems),
            _ => self.group_column(&rows, groups, problems),
        };
        let has_levels = |row: &Row| {
            [difficulty, columns.length].iter().any(|column| !cell(&row.cells, *column).is_empty())
        };
        let needs_levels = rows.iter().any(|row| has_levels(row));
        if !needs_levels && groups.is_empty() {
            problems.extend(header.and_then(|header| self.question_about_groups(header, &rows)));
        }

        let mut pupils = Vec::new();
        for row in rows {
            let error = |cause: String| InputError::on_line(&self.name, row.line, cause);
            let name = columns.name_in(&row.cells);
            if name.is_empty() || (!has_levels(row) && is_remark(&name)) {
                let cause = format!("`{}` does not look like a pupil", row.cells.join(" ").trim());
                let help = "give the row a name, or delete it";
                problems.push(error(cause).with_help(help).question("the list without this row"));
            } else if needs_levels && !has_levels(row) {
                let cause =
                    format!("{name} has no difficulty or length, and other pupils have one");
                problems.push(error(cause).with_help("fill the cell in, or delete the row"));
            } else {
                let lengths =
                    lengths_of(cell(&row.cells, columns.length)).unwrap_or_else(|cause| {
                        problems.push(error(cause));
                        None
                    });
                let word = cell(&row.cells, difficulty);
                let ability =
                    Ability { difficulty: (!word.is_empty()).then(|| word.to_owned()), lengths };
                let origin = self.name.clone();
                pupils.push(Pupil { name: Some(name), ability, origin, line: Some(row.line) });
            }
        }
        pupils
    }

    /// For a list that gives no pupil a level, asks about a column that seems to part the pupils into
    /// groups. Passing that over would give the weakest pupils the hardest puzzles too.
    fn question_about_groups(&self, header: &[String], rows: &[&Row]) -> Option<InputError> {
        let parts_pupils = |column: usize| {
            let cells = rows.iter().map(|row| cell(&row.cells, Some(column)));
            let mut filled = cells.filter(|text| !text.is_empty());
            filled.next().is_some_and(|first| filled.any(|other| !is_same_name(first, other)))
        };
        let mut headings = header.iter().enumerate();
        let (_, heading) =
            headings.find(|(column, heading)| may_head_groups(heading) && parts_pupils(*column))?;

        let help = Message::new(
            "if it does, name them with {}, from the weakest on",
            [Setting::GROUPS.named()],
        );
        let cause = format!("the column `{heading}` may hold ability groups");
        Some(InputError::whole(&self.name, cause).with_help(help).question("one level for all"))
    }

    /// The column in which the most cells name one of the groups.
    fn group_column(
        &self,
        rows: &[&Row],
        groups: &[String],
        problems: &mut Vec<InputError>,
    ) -> Option<usize> {
        let is_group = |text: &&str| groups.iter().any(|group| is_same_name(group, text));
        let count = |column: &usize| {
            rows.iter().map(|row| cell(&row.cells, Some(*column))).filter(is_group).count()
        };
        let column = (0..width(rows)).filter(|column| count(column) > 0).max_by_key(count);
        if column.is_none() {
            let cause = format!("no column has any of the groups {}", groups.join(", "));
            problems.push(InputError::whole(&self.name, cause));
        }
        column
    }

    /// The column of difficulties. Failing one of that name, it is the one that has only the names of
    /// grades, or else the one that is called `level`.
    fn difficulty_column(
        &self,
        rows: &[&Row],
        columns: Columns,
        problems: &mut Vec<InputError>,
    ) -> Option<usize> {
        let filled_cells = |column: usize| {
            let cells = rows.iter().map(move |row| (row.line, cell(&row.cells, Some(column))));
            cells.filter(|(_, text)| !text.is_empty())
        };
        let has_grades = |column: &usize| {
            filled_cells(*column).next().is_some()
                && filled_cells(*column).all(|(_, text)| Grade::from_name(text).is_ok())
        };
        if let Some(column) = columns.difficulty.or_else(|| (0..width(rows)).find(has_grades)) {
            return Some(column);
        }

        let column = columns.level?;
        if let Some((line, text)) =
            filled_cells(column).find(|(_, text)| text.parse::<u32>().is_ok())
        {
            let cause = format!("the level `{text}` may be a difficulty, or a year at school");
            let help = "call the column `difficulty` if it is one, and else `year`";
            let error = InputError::on_line(&self.name, line, cause).with_help(help);
            problems.push(error.question("it for a difficulty"));
        }
        Some(column)
    }
}

/// The number of columns that some rows have.
fn width(rows: &[&Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// Whether the text in the column of names is rather a note under the list, such as a count or a date.
fn is_remark(text: &str) -> bool {
    regex_is_match!(
        r"(?i):|^#|^(total|sum|count|printed|exported|generated|page)\b.*\d|^total$|^\d+ \w+s$",
        text
    )
}

/// Reads a length or a range of them, such as `8`, `6..9`, `6-9` or `12+`. An empty cell has none.
fn lengths_of(text: &str) -> Result<Option<RangeInclusive<u32>>, String> {
    if text.is_empty() {
        return Ok(None);
    }
    let dotted = regex_replace!(r"\s*(?:[-–—…+]|\bto\b)\s*", text, "..");
    match number_range(&dotted, u32::MAX.into()).map_err(|bad| bad.to_string())? {
        Some(range) => Ok(Some(*range.start() as u32..=*range.end() as u32)),
        None => Err(format!(
            "`{text}` is not a length, such as 8 or 6..9; a spreadsheet may have turned 6-9 into a date"
        )),
    }
}
