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

/// Two names are at least one of the two that matter.
fn header(line: Token) -> Option<Header> {
    Header::of(line, COLUMNS, 2)
}

/// The value in `Positions = "…"`, in an attribute, or in an applet's `name="Positions" value="…"`.
fn value_of<'a>(key: &str, line: Token<'a>) -> Option<Token<'a>> {
    let pattern = regex!(r#"^(?i)["'\s]*(?:value)?\s*[=:]\s*(?:"([^"]*)"|'([^']*)'|([^\s;,>]*))"#);
    let lower = line.contains(['=', ':']).then(|| line.to_ascii_lowercase())?;
    let is_word = |(at, _): &(usize, &str)| !line[..*at].ends_with(char::is_alphanumeric);
    let value = |(at, _)| line.slice(at + key.len()..).captures::<3>(pattern);
    lower.match_indices(key).filter(is_word).find_map(value)?.into_iter().max_by_key(|at| at.len())
}

fn is_banner(line: Token) -> bool {
    line.trim().get(..13).is_some_and(|start| start.eq_ignore_ascii_case("planks format"))
}

/// The moves of a saved game may follow. They are no part of the level.
pub fn read_saved<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let values = |line: Token<'a>| ["positions", "nodes"].map(|key| value_of(key, line));
    let (place, mut found, mut count) = (lines[0], values(lines[0]), 1);
    let is_ours = |at: &Token| hints.is_expected || (at.len() > 5 && at.contains(char::is_numeric));
    (is_banner(place) || found.iter().flatten().any(is_ours)).then_some(())?;
    let id = value_of("name", place).filter(|_| found.iter().all(Option::is_some));
    for (line, own) in lines[1..].iter().take(200).map(|line| (*line, values(*line))) {
        let is_again = is_banner(line) || (0..2).any(|key| found[key].and(own[key]).is_some());
        if is_again || (found.iter().all(Option::is_some) && prose::is_blank(&line)) {
            break;
        }
        (found, count) = ([0, 1].map(|key| found[key].or(own[key])), count + 1);
    }
    let is_later = is_banner(place) && !place.trim().ends_with(" 1");
    let reading = Reading::new(place, count, |reading| match found {
        _ if is_later => bail!(place, "only format 1 of the planks can be read"),
        [Some(positions), Some(nodes)] => fill(positions, nodes, reading),
        [Some(_), None] => bail!(place, "this level has no `Nodes`"),
        [None, _] => bail!(place, "this level has no `Positions`"),
    });
    Some(Reading { id, ..reading })
}

/// One row of a table, with the header if that comes first.
pub fn read_row<'a>(lines: &[Token<'a>], hints: Hints<'a>) -> Option<Reading<'a>> {
    let top = header(lines[0]).map(|_| lines[0]);
    let names = top.or(hints.header.map(|text| lines[0].meaning(text)))?;
    let columns = header(names)?;
    let is_plain = |at: &Token| prose::is_blank(at) || prose::is_comment(*at);
    let is_row = |at: &Token| at.contains(columns.separator) && !is_plain(at);
    let at = top.map_or(0..1, |_| 1..lines.len().min(9)).find(|at| is_row(&lines[*at]))?;
    Some(Reading::new(lines[at], at + 1, |reading| {
        let end = || at + lines[at..].iter().take_while(|line| is_row(line)).count();
        columns.require(names, COLUMNS, "pn").inspect_err(|_| reading.lines = end())?;
        reading.header = Some(names.text);
        let cells = columns.row(lines[at])?;
        let cell = |role| Header::cell(&columns.roles, &cells, role);
        reading.id = cell('i');
        fill(cell('p').unwrap_or_default(), cell('n').unwrap_or_default(), reading)
    }))
}

fn digits<'a>(text: Token<'a>, what: &str) -> Result<Vec<Digit<'a>>, Problem> {
    if text.contains("E+") || text.contains("e+") {
        bail!(text, "a spreadsheet has rounded `{what}`, and most of its digits are lost";
            "format the column as text, and fill it again");
    }
    let digit = |typed: Token<'a>| match usize::from_str_radix(&typed, 36) {
        Ok(value) => Ok((value, typed)),
        Err(_) => bail!(typed, "`{typed}` in `{what}` is not a digit"; "use 0 to 9 and A to Z"),
    };
    text.trim_by(|c| c == '\'').characters().into_iter().map(digit).collect()
}

fn fill(positions: Token, nodes: Token, reading: &mut Reading) -> Filled {
    const HELP: &str = "it is the size, the start, the goal, and four digits for each plank";
    let places = digits(positions, "Positions")?;
    let [(width @ 1.., _), (height @ 1.., _), x, y, to_x, to_y, ref planks @ ..] = places[..]
    else {
        bail!(positions, "`Positions` has fewer than 6 digits, or a side of 0"; HELP);
    };
    let planks = match planks.as_chunks::<4>() {
        (planks, []) => planks,
        (_, [(6, six)]) => {
            bail!(six, "this board is hexagonal, and only square ones can be solved")
        }
        (_, rest) => bail!(rest[0].1, "the last plank has {} of its 4 digits", rest.len(); HELP),
    };
    let (stumps, mut problems) = (stumps_of(nodes, height)?, Problems::default());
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
        ("goal", to_x.1.node(peg(to_x, to_y.0))),
        ("stumps", nodes.list(stumps.into_iter().map(|(x, y)| x.1.node(peg(x, y))))),
    ];
    problems.or(keys)?.into_iter().for_each(|(key, value)| reading.fields.supply(key, value));
    Ok(())
}

/// The x and the y of each stump.
fn stumps_of(nodes: Token<'_>, height: usize) -> Result<Vec<(Digit<'_>, usize)>, Problem> {
    const HELP: &str = "each row is a count and then that many x; a spreadsheet drops a leading 0";
    let all = digits(nodes, "Nodes")?;
    let (mut digits, mut stumps) = (&all[..], Vec::new());
    for y in 0..height {
        let row = digits.split_first().and_then(|((count, _), rest)| rest.split_at_checked(*count));
        let ended = || problem!(nodes, "`Nodes` ends in row {} of {height}", y + 1; HELP);
        let (row, rest) = row.ok_or_else(ended)?;
        stumps.extend(row.iter().map(|x| (*x, y)));
        digits = rest;
    }
    let Some((_, extra)) = digits.first() else { return Ok(stumps) };
    bail!(extra, "`Nodes` goes on after the last of {height} rows"; HELP)
}
