//! A list of cars, in the dialects that programs write it in. Without a header, each order of the
//! columns is a reading, and only those count in which the target is nearest to the exit's row.
//!
//! ```text
//! list = [size] header {row} | [size] [count] {car}
//! car  = [label] [length] place orientation [length] | label place place | "X02H"
//! ```

use lazy_regex::regex;

use super::parking::{Parking, Row, TOY, is_horizontal};
use crate::message::Setting;
use crate::source::{
    Filled, Header, Hints, List, Node, Reading, Roles, SpannedString, Token, Value, commonest,
    problem,
};

static COLUMNS: Roles = &[
    ('l', &["car", "vehicle", "label", "name", "letter", "id", "colour", "color"]),
    ('o', &["orientation", "direction", "dir", "horizontal", "ishorizontal"]),
    ('c', &["col", "column", "x", "startcol", "startx", "col1", "x1"]),
    ('r', &["row", "y", "startrow", "starty", "row1", "y1"]),
    ('n', &["length", "len", "size"]),
    ('w', &["width", "w"]),
    ('h', &["height", "h"]),
    ('C', &["endcol", "endx", "col2", "x2"]),
    ('R', &["endrow", "endy", "row2", "y2"]),
];

fn header(line: Token) -> Option<Header> {
    Header::of(line, COLUMNS, 3)
}

fn needed(roles: &[char]) -> &'static str {
    let is_used = |needed: &&str| needed[2..].chars().all(|role| roles.contains(&role));
    ["crCR", "cron", "crwh"].into_iter().find(is_used).unwrap_or("cron")
}

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let size = lines[0].size();
    let top = usize::from(size.is_some());
    let Some(columns) = header(*lines.get(top)?) else { return bare(lines, hints) };
    let is_row = |line: Token| line.words().iter().filter_map(|cell| cell.number()).count() > 1;
    let is_next = |_: &[Token], rest: &[Token]| {
        rest.get(usize::from(rest[0].size().is_some())).is_some_and(|line| header(*line).is_some())
    };
    let list = List::of(&lines[top + 1..], true, is_row, is_next)?;
    Some(Reading::new(lines[top], top + 1 + list.lines, |reading| {
        reading.notes.extend(list.notes());
        columns.require(lines[top], COLUMNS, needed(&columns.roles))?;
        let row =
            |line: &Token<'a>| Some((line.trimmed(), reading.faults.record(columns.row(*line))?));
        let rows: Vec<_> = list.items.iter().filter_map(row).collect();
        let is_usual = lines[top].to_lowercase().contains("row");
        named(
            &rows,
            &columns.roles,
            is_usual,
            Hints { size: size.or(hints.size), ..hints },
            reading,
        )
    }))
}

/// Cars whose columns have names. Only where they count from is open, and a table that `is_usual`
/// counts from 1 unless it has zeros.
fn named(rows: &[Row], roles: &[char], is_usual: bool, hints: Hints, to: &mut Reading) -> Filled {
    let places = rows.iter().flat_map(|(_, cells)| cells.iter().zip(roles));
    let zeros =
        places.filter(|(at, role)| "crCR".contains(**role) && at.number() == Some(0)).count();
    let is_toy = Parking::new(rows, roles, 0, hints).doubt == 0;
    let first = usize::from(zeros < 2 && !(is_toy && (zeros > 0 || !is_usual)));
    let parking @ Parking { reach, size: [side, _], .. } = Parking::new(rows, roles, first, hints);
    if (hints.size.is_none() && reach < TOY) || (!is_usual && zeros == 0 && parking.doubt > 0) {
        to.notes.push(problem!(to.place,
            "counted from {first}, these cars reach {reach}×{reach}, and the board is taken to be {side}×{side}";
            "give another size with {}", Setting::Size.named()));
    }
    parking.fill(to, hints)
}

/// The cars of a line: one, or several in brackets or packed. `R` and `D` are right and down there.
fn cars<'a>(line: Token<'a>) -> Vec<Row<'a>> {
    if line.matches("],").count() > 1 {
        return line
            .parts(|c| c == ']')
            .map(|car| (car, car.words()))
            .filter(|at| !at.1.is_empty())
            .collect();
    }
    let words: Vec<_> = line.words().into_iter().map(|word| word.trim_by(|c| c == ':')).collect();
    let packed = |word: &Token<'a>| {
        let mut parts = word.captures::<5>(regex!(r"^(?i)([a-z])(\d)(\d)([hvrd])(\d?)$"))?;
        parts[3] = parts[3].meaning(if "hHrR".contains(parts[3].text) { "h" } else { "v" });
        Some((*word, parts.into_iter().filter(|part| !part.is_empty()).collect()))
    };
    words.iter().map(packed).collect::<Option<_>>().unwrap_or(vec![(line.trimmed(), words)])
}

/// For each cell, `9` for a number, `o` for an orientation or `l` for a label.
fn shape(cells: &[Token]) -> String {
    let way = cells.iter().rposition(|cell| is_horizontal(cell).is_some());
    let role = |(at, cell): (usize, &Token)| {
        if Some(at) == way { 'o' } else { cell.number().map_or('l', |_| '9') }
    };
    cells.iter().enumerate().map(role).collect::<String>().replace("o9999", "l9999")
}

/// The roles that the numbers may have in a line of some shape.
fn orders(shape: &str) -> &'static [&'static str] {
    match ['l', 'o', '9'].map(|role| shape.matches(role).count()) {
        [1, 1, 2] => &["cr", "rc"],
        [0 | 1, 1, 3] => &["crn", "rcn", "ncr", "nrc"],
        [0, 1, 4] => &["lcrn", "lrcn", "lncr", "lnrc"],
        _ if shape == "l9999" => &["crCR", "rcRC", "crwh", "rchw"],
        _ => &[],
    }
}

/// A board's row may have such a shape, but only 0 for a number.
fn is_car(line: Token) -> bool {
    let has_shape =
        || cars(line).iter().take(1).any(|(_, cells)| !orders(&shape(cells)).is_empty());
    (line.contains(|c| matches!(c, '1'..='9')) || line.len() < 9)
        && line.contains(|c: char| c.is_ascii_digit())
        && has_shape()
}

fn bare<'a>(lines: &[Token<'a>], hints: Hints) -> Option<Reading<'a>> {
    let is_next = |items: &[Token], rest: &[Token]| {
        List::is_gap_next(items, rest) || List::is_size_next(rest, is_car)
    };
    let list = List::of(lines, false, is_car, is_next)?;
    let rows: Vec<_> = list.items.iter().flat_map(|line| cars(*line)).collect();
    let shape = commonest(rows.iter().map(|row| shape(&row.1)))
        .filter(|_| rows.len() > 1 || hints.is_expected)?;
    let (size, count) = match list.head[..] {
        [count] if count.lone_number() == Some(rows.len()) => (None, None),
        [.., size, count] => (size.size(), Some(count).filter(|count| count.text != size.text)),
        _ => (list.head.first().and_then(|size| size.size()), None),
    };
    let (hints, mut dialects) = (Hints { size: size.or(hints.size), ..hints }, Vec::new());
    let has_zero = rows.iter().flat_map(|(_, cells)| cells.iter().skip(1)).any(|at| at.text == "0");
    for (order, first) in orders(&shape).iter().flat_map(|order| [(order, 1), (order, 0)]) {
        let mut numbers = order.chars();
        let roles =
            shape.chars().filter_map(|role| if role == '9' { numbers.next() } else { Some(role) });
        let roles: Vec<_> = roles.collect();
        let parking = Parking::new(&rows, &roles, first, hints);
        dialects.extend(
            (first == 1 || has_zero || parking.doubt < 2).then_some((parking, roles, first)),
        );
    }
    let least = dialects.iter().map(|(parking, ..)| parking.doubt).min()?;
    dialects.retain(|(parking, ..)| parking.doubt == least);
    let mut readings = dialects.into_iter().map(|(parking, roles, first)| Reading::new(lines[0], list.lines, |to| {
        let (names, [columns, height]) = (Header::names(roles, COLUMNS), parking.size);
        to.takes_heading = true;
        to.choice = Some((format!("as `{names}` from {first}"), names.as_str().into()));
        to.notes.extend(list.notes().chain([problem!(to.place,
            "this list has no header, and is read as `{names}` from {first}, on {columns}×{height} cells";
            "a line above the cars may name the columns")]));
        let count = count.filter(|count| count.lone_number() != Some(rows.len()));
        to.faults.extend(count.map(|n| problem!(n, "the count says {n} cars, but the list has {}", rows.len())));
        parking.fill(to, hints)
    }));
    let first = readings.next()?;
    Some(Reading { others: readings.collect(), ..first })
}

fn token(text: &SpannedString) -> Token<'_> {
    Token::new(text.text(), text.span().clone())
}

/// The keys and the single values of a map, and of the maps in it, such as a car's `position`.
fn members(node: &Node) -> Vec<[Token<'_>; 2]> {
    let Value::Map(entries) = &node.value else { return Vec::new() };
    let own = entries.iter().map(|(key, value)| match &value.value {
        Value::Text(text) => {
            vec![[token(key), token(text)]]
        }
        _ => members(value),
    });
    own.flatten().collect()
}

/// Objects in a list or under their labels, alone or under `cars` or `vehicles` beside the size.
pub fn read_json<'a>(document: &'a Node, hints: Hints) -> Option<Reading<'a>> {
    let cars = ["cars", "vehicles"].iter().find_map(|key| document.child(key)).unwrap_or(document);
    let labelled = |(key, car): &'a (SpannedString, Node)| {
        [vec![[token(key).meaning("car"), token(key)]], members(car)].concat()
    };
    let cars: Vec<_> = match &cars.value {
        Value::Map(cars) => cars.iter().take(1024).map(labelled).collect(),
        _ => cars.one_or_more().iter().take(1024).map(members).collect(),
    };
    let keys: Vec<_> = cars.first()?.iter().map(|[key, _]| *key).collect();
    let roles = Header::roles_of(&keys, COLUMNS);
    needed(&roles).chars().all(|role| roles.contains(&role)).then_some(())?;
    let value = |of: &[[Token<'a>; 2]], key: &str| {
        Some(of.iter().find(|at| at[0].eq_ignore_ascii_case(key))?[1])
    };
    let row = |car: &Vec<[Token<'a>; 2]>| {
        let place = car.first().map_or(keys[0], |[key, _]| *key);
        (place, keys.iter().map(|key| value(car, key).unwrap_or(place.after())).collect())
    };
    let outer = members(document);
    let side = |key| {
        [key, "size", "gridsize", "boardsize"].iter().find_map(|key| value(&outer, key)?.number())
    };
    let size = side("width").zip(side("height")).map(Into::into).or(hints.size);
    let rows: Vec<_> = cars.iter().map(row).collect();
    Some(Reading::new(keys[0], 0, |to| named(&rows, &roles, false, Hints { size, ..hints }, to)))
}
