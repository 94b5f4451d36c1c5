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

use crate::puzzle::{Format, LevelFormat};
use crate::source::text::remarks;
use crate::source::{
    Draft, Excerpt, Fields, Header, Hints, Names, Node, Problem, Problems, Record, Records,
    TextReader, column_name, each_level,
};

pub(crate) const FORMAT: Format =
    Format { name: LevelFormat::Planks, recognises: |lines| is_start(lines[0]), read };

static COLUMNS: Names<3> =
    [&["name", "id", "level", "puzzle", "title"], &["positions"], &["nodes"]];

/// A digit's value, and where it was typed.
type Digit<'a> = (usize, &'a str);

fn header(line: &str) -> Option<Header<3>> {
    Header::of(line, &COLUMNS, 2).filter(|header| header.columns[1..].iter().any(Option::is_some))
}

/// The value in `Positions = "…"`, in an attribute, or in an applet's `name="Positions" value="…"`.
fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    let lower = line.to_ascii_lowercase();
    lower.match_indices(key).find_map(|(at, _)| {
        let rest = line[at + key.len()..].trim_start_matches(['"', '\'', ' ', '\t']);
        let rest = rest.strip_prefix("value").or(rest.strip_prefix("VALUE")).unwrap_or(rest);
        let rest = rest.trim_start().strip_prefix(['=', ':'])?.trim_start();
        let is_word = !line[..at].ends_with(char::is_alphanumeric);
        match rest.chars().next().filter(|first| matches!(first, '"' | '\'')) {
            Some(quote) => rest[1..].split(quote).next(),
            None => rest.split([' ', '\t', ';', ',', '>']).next(),
        }
        .filter(|_| is_word)
    })
}

fn is_banner(line: &str) -> bool {
    line.trim().to_ascii_lowercase().starts_with("planks format")
}

fn is_start(line: &str) -> bool {
    let is_digits = |value: &str| value.len() >= 6 && value.contains(|c: char| c.is_ascii_digit());
    value_of("positions", line).is_some_and(is_digits) || header(line).is_some()
}

fn read(mut text: TextReader, _: Hints) -> Records {
    let first = text.coming(200).into_iter().find(|line| is_start(line));
    if first.is_some_and(|line| value_of("positions", line).is_none()) {
        return read_table(text);
    }
    let is_end = |seen: &mut [bool; 2], line: &str, coming: &[&str]| {
        let has = |line: &str| ["positions", "nodes"].map(|key| value_of(key, line).is_some());
        *seen = [0, 1].map(|key| seen[key] || has(line)[key]);
        let is_again = |next: &&str| {
            (seen[0] && has(next)[0])
                || (seen[1] && has(next)[1])
                || (seen.contains(&true) && is_banner(next))
        };
        coming.first().is_some_and(is_again)
    };
    each_level(text, is_end, saved_game)
}

/// The moves of a saved game may follow. They are no part of the level.
fn saved_game(excerpt: &Excerpt) -> Draft {
    let lines = excerpt.lines();
    let [positions, nodes] =
        ["positions", "nodes"].map(|key| lines.iter().find_map(|line| value_of(key, line)));
    let element = lines
        .iter()
        .find(|line| value_of("positions", line).is_some() && value_of("nodes", line).is_some());
    let other_format = lines.iter().find(|line| is_banner(line) && !line.trim().ends_with(" 1"));
    let help = "a level is the lines `Planks format 1`, `Positions = \"…\"` and `Nodes = \"…\"`";
    let fault = |place: &str, cause: &str| Err(excerpt.problem(place, cause).help(help).into());
    let read = match (other_format, positions, nodes) {
        (Some(banner), ..) => fault(banner, "only format 1 of the planks can be read"),
        (None, Some(positions), Some(nodes)) => fields(excerpt, positions, nodes),
        (None, Some(positions), None) => fault(positions, "this level has no `Nodes`"),
        (None, None, nodes) => fault(nodes.unwrap_or(lines[0]), "this level has no `Positions`"),
    };
    excerpt.draft(element.and_then(|line| value_of("name", line)), read)
}

fn read_table(text: TextReader) -> Records {
    let name = text.name().to_owned();
    let (mut columns, mut position) = (None::<Header<3>>, 0);
    let mut is_sound = true;
    Box::new(text.filter(|line| !line.is_blank()).filter_map(move |line| {
        let excerpt = Excerpt::new(&name, position + 1, [&line]);
        let row = excerpt.lines()[0];
        let (id, read) = match (header(row), columns) {
            (Some(header), _) => {
                columns = Some(header);
                let faults = header.require(&excerpt, row, 1..3).err();
                is_sound = faults.is_none();
                (None, Err(faults?))
            }
            (None, None) if line.fault.is_none() => return None,
            (None, None) => (None, Err(Problems::default())),
            (None, Some(header))
                if !is_sound || header.passes_over(row) || remarks::is_empty_row(row) =>
            {
                return None;
            }
            (None, Some(header)) => {
                let [id, positions, nodes] = header.cells(row);
                let fit = header.fit(&excerpt, row).map_err(Problems::from);
                (Some(id), fit.and_then(|()| fields(&excerpt, positions, nodes)))
            }
        };
        position += 1;
        Some(Record::Draft(excerpt.draft(id, read)))
    }))
}

fn digits<'a>(excerpt: &Excerpt, text: &'a str, what: &str) -> Result<Vec<Digit<'a>>, Problem> {
    if text.contains("E+") || text.contains("e+") {
        let problem = excerpt.problem(
            text,
            format!("a spreadsheet has rounded `{what}`, and most of its digits are lost"),
        );
        return Err(problem.help("format the column as text, and fill it again"));
    }
    let digit = |typed: &'a str| match usize::from_str_radix(typed, 36) {
        Ok(value) => Ok((value, typed)),
        Err(_) => Err(excerpt
            .problem(typed, format!("`{typed}` in `{what}` is not a digit"))
            .help("use 0 to 9, and then A to Z for 10 to 35")),
    };
    text.trim_start_matches('\'').split_inclusive(|_| true).map(digit).collect()
}

fn fields(excerpt: &Excerpt, positions: &str, nodes: &str) -> Result<Fields, Problems> {
    let mut problems = Problems::default();
    let [places, stumps] = [(positions, "Positions"), (nodes, "Nodes")]
        .map(|(text, what)| problems.record(digits(excerpt, text, what)));
    let (Some(places), Some(stumps)) = (places, stumps) else { return Err(problems) };
    let help = "`Positions` is the width, the height, the start's x and y, the goal's, and four digits for each plank";
    let [(width, _), (height, _), x, y, goal_x, goal_y, ref planks @ ..] = places[..] else {
        return Err(excerpt
            .problem(positions, "`Positions` has fewer than 6 digits")
            .help(help)
            .into());
    };
    match planks.as_chunks::<4>().1 {
        [] => {}
        [(6, shape)] => {
            let problem = excerpt.problem(
                shape,
                "this board is hexagonal, as the last 6 says, and only square grids can be solved",
            );
            return Err(problem
                .help("choose a level whose planks lie along rows and columns")
                .into());
        }
        rest => problems.push(
            excerpt
                .problem(rest[0].1, format!("the last plank has {} of its 4 digits", rest.len()))
                .help(help),
        ),
    }
    if width == 0 || height == 0 {
        return Err(excerpt
            .problem(positions, format!("the board is {width}×{height}, and has no pegs"))
            .help(help)
            .into());
    }
    let peg = |(x, place): Digit, y: usize| {
        let cause = || format!("the peg at x {x}, y {y} is outside a board of {width}×{height}");
        let name = (x < width && y < height).then(|| format!("{}{}", column_name(x), height - y));
        name.ok_or_else(|| {
            excerpt.problem(place, cause()).help("x and y count from 0, at the top left")
        })
    };
    let mut fields = excerpt.fields(positions, "planks");
    let list = |items| Node::list_of(items, &excerpt.span(positions));
    fields.supply("size", excerpt.meaning(positions, format!("{width} {height}")));
    for (key, x, (y, _)) in [("start", x, y), ("goal", goal_x, goal_y)] {
        fields.supply(key, excerpt.meaning(x.1, problems.record(peg(x, y)).unwrap_or_default()));
    }
    let plank = |[x, y, to_x, to_y]: &[Digit; 4]| {
        let ends = [(*x, y.0), (*to_x, to_y.0)]
            .map(|(x, y)| problems.record(peg(x, y)).unwrap_or_default());
        excerpt.meaning(x.1, ends.concat())
    };
    fields.supply("planks", list(planks.as_chunks().0.iter().map(plank).collect()));
    let stumps = problems.record(stumps_of(excerpt, nodes, &stumps, height)).unwrap_or_default();
    let stump = |(x, y): (Digit, usize)| {
        excerpt.meaning(x.1, problems.record(peg(x, y)).unwrap_or_default())
    };
    fields.supply("stumps", list(stumps.into_iter().map(stump).collect()));
    problems.or(fields)
}

/// The x and the y of each stump.
fn stumps_of<'a>(
    excerpt: &Excerpt,
    nodes: &str,
    mut digits: &[Digit<'a>],
    height: usize,
) -> Result<Vec<(Digit<'a>, usize)>, Problem> {
    let help = "`Nodes` gives, for each row, a count and then that many x; a spreadsheet drops a 0 at its start";
    let mut stumps = Vec::new();
    for y in 0..height {
        let row = digits.split_first().and_then(|((count, _), rest)| rest.split_at_checked(*count));
        let Some((row, rest)) = row else {
            return Err(excerpt
                .problem(nodes, format!("`Nodes` ends in row {} of {height}", y + 1))
                .help(help));
        };
        stumps.extend(row.iter().map(|x| (*x, y)));
        digits = rest;
    }
    match digits.first() {
        Some((_, extra)) => Err(excerpt
            .problem(extra, format!("`Nodes` goes on after the last of {height} rows"))
            .help(help)),
        None => Ok(stumps),
    }
}
