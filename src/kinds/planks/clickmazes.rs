//! "Planks format 1" of clickmazes, as the game saves it or as a table with a level to a row.
//!
//! ```text
//! Planks format 1
//! Positions = "3300220002"
//! Nodes = "100202"
//! ```
//!
//! Both are digits in base 36. `Positions` is the width, the height, the start's x and y, the
//! goal's, and both ends of each plank. `Nodes` is, for each row from the top, a count of stumps
//! and then their x.

use lazy_regex::regex;

use crate::source::{
    Filled, Header, Hints, Problem, Problems, Reading, Roles, Token, bail, column_name, problem,
    prose,
};

static COLUMNS: Roles =
    &[('i', &["name", "id", "level", "puzzle", "title"]), ('p', &["positions"]), ('n', &["nodes"])];

/// A digit's value, and where it was typed.
type Digit<'a> = (usize, Token<'a>);

fn header(line: Token) -> Option<Header> {
    Header::of(line, COLUMNS, 2)
        .filter(|header| header.roles.iter().any(|role| "pn".contains(*role)))
}

/// The value in `Positions = "…"`, in an attribute, or in an applet's `name="Positions" value="…"`.
fn value_of<'a>(key: &str, line: Token<'a>) -> Option<Token<'a>> {
    let pattern = regex!(r#"^(?i)["'\s]*(?:value)?\s*[=:]\s*(?:"([^"]*)|'([^']*)|([^\s;,>]*))"#);
    let lower = line.contains(['=', ':']).then(|| line.to_ascii_lowercase())?;
    let mut starts = lower
        .match_indices(key)
        .map(|(at, _)| at)
        .filter(|at| !line[..*at].ends_with(char::is_alphanumeric));
    starts.find_map(|at| {
        line.slice(at + key.len()..)
            .captures::<3>(pattern)?
            .into_iter()
            .max_by_key(|value| value.len())
    })
}

fn is_banner(line: Token) -> bool {
    line.trim().get(..13).is_some_and(|start| start.eq_ignore_ascii_case("planks format"))
}

pub fn read<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    table_row(lines, hints).or_else(|| saved_game(lines, hints))
}

/// The moves of a saved game may follow. They are no part of the level.
fn saved_game<'a>(lines: &[Token<'a>], hints: Hints) -> Option<Reading<'a>> {
    let values = |line: Token<'a>| ["positions", "nodes"].map(|key| value_of(key, line));
    let (place, mut found, mut count) = (lines[0], values(lines[0]), 1);
    let is_digits =
        |value: &Token| value.len() >= 6 && value.contains(|c: char| c.is_ascii_digit());
    if !is_banner(place)
        && !found.iter().flatten().any(|value| hints.is_expected || is_digits(value))
    {
        return None;
    }
    let name = value_of("name", place).filter(|_| found.iter().all(Option::is_some));
    for &line in lines[1..].iter().take(200) {
        let own = values(line);
        let is_again = is_banner(line) || (0..2).any(|key| found[key].and(own[key]).is_some());
        if is_again || (found.iter().all(Option::is_some) && prose::is_blank(&line)) {
            break;
        }
        (found, count) = ([0, 1].map(|key| found[key].or(own[key])), count + 1);
    }
    Some(Reading::new(place, count, |reading| {
        reading.id = name;
        match found {
            _ if is_banner(place) && !place.trim().ends_with(" 1") => {
                bail!(place, "only format 1 can be read")
            }
            [Some(positions), Some(nodes)] => fill(positions, nodes, reading),
            [Some(_), None] => bail!(place, "this level has no `Nodes`"),
            [None, _] => bail!(place, "this level has no `Positions`"),
        }
    }))
}

fn table_row<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let top = header(lines[0]).map(|_| lines[0]);
    let names = top.or(hints.header.map(|text| lines[0].meaning(text)))?;
    let columns = header(names)?;
    let is_row = |line: &Token| {
        line.contains(columns.separator)
            && !prose::is_blank(line)
            && !prose::is_comment(*line)
            && prose::rule(line).is_none()
    };
    let at = if top.is_some() {
        1 + lines[1..].iter().take(8).position(is_row)?
    } else {
        is_row(&lines[0]).then_some(0)?
    };
    Some(Reading::new(lines[at], at + 1, |reading| {
        if let Err(faults) = columns.require(names, COLUMNS, "pn") {
            reading.lines = at + lines[at..].iter().take_while(|line| is_row(line)).count();
            return Err(faults);
        }
        reading.header = Some(names.text);
        let cells = columns.row(lines[at])?;
        let [id, positions, nodes] =
            ['i', 'p', 'n'].map(|role| Header::cell(&columns.roles, &cells, role));
        reading.id = id;
        fill(positions.unwrap_or_default(), nodes.unwrap_or_default(), reading)
    }))
}

fn digits<'a>(text: Token<'a>, what: &str) -> Result<Vec<Digit<'a>>, Problem> {
    if text.contains("E+") || text.contains("e+") {
        bail!(text, "a spreadsheet has rounded `{what}`, and most of its digits are lost";
            "format the column as text, and fill it again");
    }
    let digit = |typed: Token<'a>| match usize::from_str_radix(&typed, 36) {
        Ok(value) => Ok((value, typed)),
        Err(_) => {
            bail!(typed, "`{typed}` in `{what}` is not a digit"; "use 0 to 9, and then A to Z")
        }
    };
    text.trim_by(|c| c == '\'').characters().into_iter().map(digit).collect()
}

fn fill(positions: Token, nodes: Token, reading: &mut Reading) -> Filled {
    const HELP: &str =
        "it is the size, the start's x and y, the goal's, and four digits for each plank";
    let (places, stumps) = (digits(positions, "Positions")?, digits(nodes, "Nodes")?);
    let [(width @ 1.., _), (height @ 1.., _), x, y, goal_x, goal_y, ref planks @ ..] = places[..]
    else {
        bail!(positions, "`Positions` has fewer than 6 digits, or a side of 0"; HELP);
    };
    let planks = match planks.as_chunks::<4>() {
        (planks, []) => planks,
        (_, [(6, shape)]) => bail!(
            shape,
            "this board is hexagonal, as the last 6 says, and only square grids can be solved"
        ),
        (_, rest) => bail!(rest[0].1, "the last plank has {} of its 4 digits", rest.len(); HELP),
    };
    let (stumps, mut problems) = (stumps_of(nodes, &stumps, height)?, Problems::default());
    let mut peg = |(x, place): Digit, y: usize| {
        problems.extend((x >= width || y >= height).then(|| {
            problem!(place, "the peg at x {x}, y {y} is outside a board of {width}×{height}";
                "x and y count from 0, at the top left")
        }));
        format!("{}{}", column_name(x), height.saturating_sub(y))
    };
    let plank = |&[x, y, to_x, to_y]: &[Digit; 4]| x.1.node(peg(x, y.0) + &peg(to_x, to_y.0));
    let keys = [
        ("planks", positions.list(planks.iter().map(plank))),
        ("size", positions.node(format!("{width} {height}"))),
        ("start", x.1.node(peg(x, y.0))),
        ("goal", goal_x.1.node(peg(goal_x, goal_y.0))),
        ("stumps", nodes.list(stumps.into_iter().map(|(x, y)| x.1.node(peg(x, y))))),
    ];
    problems.or(keys)?.into_iter().for_each(|(key, value)| reading.fields.supply(key, value));
    Ok(())
}

/// The x and the y of each stump.
fn stumps_of<'a>(
    nodes: Token,
    mut digits: &[Digit<'a>],
    height: usize,
) -> Result<Vec<(Digit<'a>, usize)>, Problem> {
    const HELP: &str = "each row is a count and then that many x; a spreadsheet drops a leading 0";
    let mut stumps = Vec::new();
    for y in 0..height {
        let row = digits.split_first().and_then(|((count, _), rest)| rest.split_at_checked(*count));
        let Some((row, rest)) = row else {
            bail!(nodes, "`Nodes` ends in row {} of {height}", y + 1; HELP)
        };
        stumps.extend(row.iter().map(|x| (*x, y)));
        digits = rest;
    }
    let Some((_, extra)) = digits.first() else { return Ok(stumps) };
    bail!(extra, "`Nodes` goes on after the last of {height} rows"; HELP)
}
