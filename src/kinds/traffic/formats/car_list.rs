//! A list of cars, in the dialects that programs write it in. Without a header, each order of the
//! columns is a reading, and only those count in which the target is nearest to the exit's row.
//!
//! ```text
//! list = [size] header {row} | [size] [count] {car}
//! car  = [label] [length] place orientation [length] | label place place | "X02H"
//! ```

use lazy_regex::regex;

use super::parking::{Parking, Row, TOY, is_horizontal};
use crate::message::Setting::{Size, Target};
use crate::source::{
    Filled, Header, Hints, List, Node, Problem, Reading, Roles, SpannedString, Token, Value,
    commonest, passed_over, problem, skipped,
};

/// With more mistakes than this, a list without a header is rather in a dialect that is not known.
const MOST_SLIPS: usize = 2;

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
    // A comment may speak of a few columns.
    Header::of(line, COLUMNS, if line.starts_with('#') { 4 } else { 3 })
}

fn needed(roles: &[char]) -> &'static str {
    let is_used = |needed: &&str| needed[2..].chars().all(|role| roles.contains(&role));
    ["crCR", "cron", "crwh"].into_iter().find(is_used).unwrap_or("cron")
}

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let size = lines[0].size();
    let top = (size.iter().len()..lines.len()).find(|at| !lines[*at].trim().is_empty())?;
    let Some(columns) = header(lines[top]) else { return bare(lines, hints) };
    let is_row = |line: Token| line.words().iter().filter_map(|cell| cell.number()).count() > 1;
    let is_next = |_: &[Token], rest: &[Token]| {
        rest.get(usize::from(rest[0].size().is_some())).is_some_and(|line| header(*line).is_some())
    };
    let list = List::of(&lines[top + 1..], true, is_row, is_next)?;
    Some(Reading::new(lines[top], top + 1 + list.lines, |reading| {
        reading.notes.extend(list.notes());
        columns.require(lines[top], COLUMNS, needed(&columns.roles))?;
        let row = |at: &Token<'a>| Some((at.trimmed(), reading.faults.record(columns.row(*at))?));
        let rows: Vec<_> = list.items.iter().filter_map(row).collect();
        let hints = Hints { size: size.or(hints.size), ..hints };
        let marker = target_column(&lines[top].cells(columns.separator), &rows, hints);
        reading.notes.extend(marker);
        named(&rows, &columns.roles, lines[top].to_lowercase().contains("row"), hints, reading)
    }))
}

/// The question about a column that marks the target, where no car is called X.
fn target_column(names: &[Token], rows: &[Row], hints: Hints) -> Option<Problem> {
    let pattern = regex!(r"^(?i)(is[ _]?)?(target|red|main|goal|player|primary)([ _]?car)?$");
    let has_x = rows.iter().flat_map(|(_, cells)| cells).any(|cell| cell.eq_ignore_ascii_case("x"));
    let name = names.iter().find(|name| pattern.is_match(name))?;
    let problem = problem!(name, "the column `{name}` may mark the target, but is not read";
        "call that car X, or name it with {}", Target.named());
    (hints.target.is_none() && !has_x).then(|| problem.question("the red car, or else the first"))
}

/// Cars whose columns have names. Only where they count from is open, and a table that `is_usual`
/// counts from 1 unless it has zeros.
fn named(rows: &[Row], roles: &[char], is_usual: bool, hints: Hints, to: &mut Reading) -> Filled {
    let is_zero = |(at, role): &(&Token, &char)| "crCR".contains(**role) && at.number() == Some(0);
    let zeros = rows.iter().flat_map(|(_, cells)| cells.iter().zip(roles)).filter(is_zero).count();
    let is_toy = Parking::new(rows, roles, 0, hints).doubt == 0;
    let first = usize::from(zeros < 2 && !(is_toy && (zeros > 0 || !is_usual)));
    let parking = Parking::new(rows, roles, first, hints);
    let is_base_open = !is_usual && zeros == 0 && parking.doubt > 0;
    to.notes.extend(note_size(&parking, first, is_base_open, hints, to.place));
    parking.fill(to)
}

/// What to say of the board that was assumed for cars that count from `first`. It is a question if
/// they may count from the other number, or if the target's row does not show the size.
fn note_size(
    parking: &Parking,
    first: usize,
    is_base_open: bool,
    hints: Hints,
    place: Token,
) -> Option<Problem> {
    let Parking { reach, size: [columns, rows], doubt, .. } = *parking;
    let has_size = hints.size.is_some();
    let problem = problem!(place, "counted from {first}, these cars reach {reach}×{reach}, and the \
        board is taken to be {columns}×{rows}"; "give its size with {}", Size.named());
    // The third row is the toy's exit, and also the middle of a board that these cars would fill.
    if is_base_open || (!has_size && (doubt > 1 || (reach == TOY - 1 && doubt == 0))) {
        return Some(problem.question("that board"));
    }
    (!has_size && reach < TOY).then_some(problem)
}

/// The cars of a line: one, or several in brackets or packed. `R` and `D` are right and down there.
fn cars<'a>(line: Token<'a>) -> Vec<Row<'a>> {
    if line.matches("],").count() > 1 {
        let cars = line.parts(|c| c == ']').map(|car| (car, car.words()));
        return cars.filter(|(_, cells)| !cells.is_empty()).collect();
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
    let role = |at| if Some(at) == way { 'o' } else { cells[at].number().map_or('l', |_| '9') };
    String::from_iter((0..cells.len()).map(role)).replace("o9999", "l9999")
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
    let has_shape = |(_, cells): &Row| !orders(&shape(cells)).is_empty();
    (line.contains(|c| matches!(c, '1'..='9')) || line.contains("00"))
        && (cars(line).iter().any(has_shape) || is_wall(line))
}

/// Some programs list a wall as `#` and its place.
fn is_wall(line: Token) -> bool {
    regex!(r"^\s*#(?:[\s,;]+\d+){2}[\s,;]*$").is_match(&line)
}

fn bare<'a>(lines: &[Token<'a>], hints: Hints) -> Option<Reading<'a>> {
    let list = List::of(lines, false, is_car, |items, rest| {
        List::is_gap_next(items, rest) || List::is_size_next(rest, is_car)
    })?;
    let rows: Vec<_> = list.items.iter().flat_map(|line| cars(*line)).collect();
    if let Some(wall) = list.items.iter().find(|line| is_wall(**line)) {
        let fault = problem!(wall.trimmed(), "this line lists a wall, which a list of cars cannot have";
            "draw the board as a grid, with `#` for each wall");
        let has_cars = !list.items.iter().all(|line| is_wall(*line));
        return has_cars.then(|| Reading::new(*wall, list.lines, |_| Err(fault.into())));
    }
    let (shape, listed) = (commonest(rows.iter().map(|row| shape(&row.1)))?, rows.len());
    let (size, count) = match list.head[..] {
        _ if listed < 2 && !hints.is_expected => return None,
        [count] if count.lone_number() == Some(listed) => (None, None),
        [.., size, count] => (size.size(), Some(count).filter(|count| count.text != size.text)),
        _ => (list.head.first().and_then(|size| size.size()), None),
    };
    let (hints, mut dialects) = (Hints { size: size.or(hints.size), ..hints }, Vec::new());
    let has_zero = rows.iter().flat_map(|(_, cells)| cells.iter().skip(1)).any(|at| at.text == "0");
    for (order, first) in orders(&shape).iter().flat_map(|order| [(order, 1), (order, 0)]) {
        let roles =
            order.matches(|_| true).fold(shape.clone(), |at, role| at.replacen('9', role, 1));
        let parking = Parking::new(&rows, &Vec::from_iter(roles.chars()), first, hints);
        let is_likely = first == 1 || has_zero || parking.doubt < 2;
        dialects.extend(is_likely.then(|| (parking, Header::names(&roles, COLUMNS), first)));
    }
    let least = dialects.iter().map(|(parking, ..)| parking.doubt).min()?;
    let count = count.filter(|count| count.lone_number() != Some(listed));
    let reading = |(parking, names, first): (Parking, String, usize)| {
        let ([columns, rows], place) = (parking.size, lines[0].trimmed());
        let size = note_size(&parking, first, false, hints, place).filter(Problem::is_question);
        // Only the toy's own exit row, or a size, shows that an order of the columns is the right one.
        let is_settled = parking.doubt == 0 || hints.size.is_some();
        let mut reading = Reading::new(place, list.lines, |to| parking.fill(to));
        if reading.faults.count() > MOST_SLIPS {
            reading.faults = problem!(place, "this looks like a list of cars, but no usual order of its \
                columns makes a board with the first car, or X, in the exit's row"; "name the columns \
                in a header, and the red car with {}", Target.named())
            .into();
        }
        reading.notes.extend(list.notes());
        let dialect = format!("`{names}` from {first}, on {columns}×{rows} cells");
        if is_settled {
            reading.notes.extend(size);
            reading
                .notes
                .push(problem!(place, "this list has no header, and is read as {dialect}";
                "a line above may name the columns"));
        } else {
            let problem = problem!(place, "this list has no header, and its cars fit no board of the \
                toy's size"; "name the columns in a line above, or give the size with {}", Size.named());
            reading.notes.push(problem.question(dialect));
        }
        reading.faults.extend(count.map(|n| problem!(n, "the list has {listed} cars, not {n}")));
        let choice = Some((format!("under the header `{names}`"), names.into()));
        Reading { choice, takes_heading: true, ..reading }
    };
    let mut readings = dialects.into_iter().filter(|at| at.0.doubt == least).map(reading);
    readings.next().map(|first| Reading { others: readings.collect(), ..first })
}

fn token(text: &SpannedString) -> Token<'_> {
    Token::new(text.text(), text.span().clone())
}

/// The keys and the single values of a map, and of the maps in it, such as a car's `position`.
fn members(node: &Node) -> Vec<[Token<'_>; 2]> {
    let Value::Map(entries) = &node.value else { return Vec::new() };
    let own = entries.iter().map(|(key, value)| match &value.value {
        Value::Text(text) => vec![[token(key), token(text)]],
        _ => members(value),
    });
    own.flatten().collect()
}

fn member<'a>(members: &[[Token<'a>; 2]], key: &str) -> Option<Token<'a>> {
    Some(members.iter().find(|[own, _]| own.eq_ignore_ascii_case(key))?[1])
}

/// Objects in a list or under their labels, alone or under `cars` or `vehicles` beside the size.
pub fn read_json<'a>(document: &'a Node, hints: Hints) -> Option<Reading<'a>> {
    let list = document.child("cars").or(document.child("vehicles"));
    let labelled =
        |key, car| [vec![[token(key).meaning("car"), token(key)]], members(car)].concat();
    // No board holds so many.
    let cars: Vec<_> = match &list.unwrap_or(document).value {
        Value::Map(cars) => cars.iter().take(1024).map(|(key, car)| labelled(key, car)).collect(),
        _ => list.unwrap_or(document).one_or_more().iter().take(1024).map(members).collect(),
    };
    let keys: Vec<_> = cars.first()?.iter().map(|[key, _]| *key).collect();
    let roles = Header::roles_of(&keys, COLUMNS);
    needed(&roles).chars().all(|role| roles.contains(&role)).then_some(())?;
    let row = |car: &Vec<[Token<'a>; 2]>| {
        let place = car.first().map_or(keys[0], |[key, _]| *key);
        (place, keys.iter().map(|key| member(car, key).unwrap_or(place.after())).collect())
    };
    let side = |key| token(document.child(key)?.text("").ok()?).number();
    let square = ["size", "gridSize", "boardSize"].into_iter().find_map(side).map(|side| [side; 2]);
    let size = side("width").zip(side("height")).map(Into::into).or(square).or(hints.size);
    let rows: Vec<_> = cars.iter().map(row).collect();
    Some(Reading::new(keys[0], 0, |to| {
        let known = regex!(r"^(cars|vehicles|width|height|size|gridSize|boardSize)$");
        let outer = list.and(document.fields("").ok()).unwrap_or_default();
        let others = outer.entries().iter().filter(|(key, _)| !known.is_match(key.text()));
        // A single value may be a name, but a list may well be of walls.
        to.notes.extend(others.map(|(key, value)| match value.value {
            Value::Text(_) | Value::Empty => passed_over(token(key)),
            Value::List(_) | Value::Map(_) => skipped(token(key)),
        }));
        to.notes.extend(target_column(&keys, &rows, hints));
        named(&rows, &roles, false, Hints { size, ..hints }, to)
    }))
}
