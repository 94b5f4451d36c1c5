//! Reads "Planks format 1" of clickmazes, either as the game saves it or as a table with a level in
//! each row.
//!
//! ```text
//! Planks format 1
//! Positions = "3300220002"
//! Nodes = "100202"
//! ```
//!
//! Both values are strings of digits in base 36, in which x and y count from 0 at the top left.
//! `Positions` is the width, the height, the start's x and y, the goal's x and y, and then both
//! ends of each plank. `Nodes` is, for each row from the top, a count of stumps and then their x.

use lazy_regex::regex;

use crate::source::{
    Assumptions, Filled, Header, Node, Problem, Problems, Reading, Roles, Token, bail, column_name,
    problem, prose,
};

/// The roles of a table's columns. A role is a letter, since that is how [`Header`] tells columns
/// apart.
const ID: char = 'i';
const POSITIONS: char = 'p';
const NODES: char = 'n';

static COLUMN_NAMES: Roles = &[
    (ID, &["name", "id", "level", "puzzle", "title"]),
    (POSITIONS, &["positions"]),
    (NODES, &["nodes"]),
];

/// The words with which a saved game begins, before the number of the format.
const BANNER: &str = "planks format";

/// The most lines after the first that a saved game may take.
const MOST_SAVED_LINES: usize = 200;

/// The most lines from a header down to the first row, with both of those.
const MOST_LINES_TO_FIRST_ROW: usize = 9;

/// The digits of `Positions` before the planks: the size, the start and the goal.
const LEADING_DIGITS: usize = 6;

/// A last digit of `Positions`, after the planks, that marks a hexagonal board.
const HEXAGONAL: usize = 6;

/// The two values that make a level, as far as they have been found.
#[derive(Clone, Copy)]
struct SavedValues<'a> {
    positions: Option<Token<'a>>,
    nodes: Option<Token<'a>>,
}

impl<'a> SavedValues<'a> {
    fn in_line(line: Token<'a>) -> Self {
        Self { positions: value_of("positions", line), nodes: value_of("nodes", line) }
    }

    fn is_complete(self) -> bool {
        self.positions.is_some() && self.nodes.is_some()
    }

    /// Whether `other` has a value that has been found already.
    fn is_repeated_by(self, other: Self) -> bool {
        (self.positions.is_some() && other.positions.is_some())
            || (self.nodes.is_some() && other.nodes.is_some())
    }
}

/// Reads a level as the game saves it. The player's moves may follow the two values, and are passed
/// over up to the next blank line.
pub fn read_saved<'a>(lines: &[Token<'a>], assumptions: Assumptions<'a>) -> Option<Reading<'a>> {
    let first_line = lines[0];
    let mut values = SavedValues::in_line(first_line);

    // Other files have such keys too, so without the banner a value must look like a level's.
    let is_plausible = |value: Token| {
        assumptions.is_expected
            || (value.len() >= LEADING_DIGITS && value.contains(char::is_numeric))
    };
    let starts_level = is_banner(first_line)
        || values.positions.is_some_and(is_plausible)
        || values.nodes.is_some_and(is_plausible);
    if !starts_level {
        return None;
    }

    // Only on a line with both values is `name` the level's. In an applet it names a parameter.
    let id = if values.is_complete() { value_of("name", first_line) } else { None };

    let mut line_count = 1;
    for &line in lines[1..].iter().take(MOST_SAVED_LINES) {
        let more = SavedValues::in_line(line);
        let starts_next_level = is_banner(line) || values.is_repeated_by(more);
        if starts_next_level || (values.is_complete() && prose::is_blank(&line)) {
            break;
        }
        values.positions = values.positions.or(more.positions);
        values.nodes = values.nodes.or(more.nodes);
        line_count += 1;
    }

    let reading = Reading::new(first_line, line_count, |reading| {
        if is_banner(first_line) && !first_line.trim().ends_with(" 1") {
            bail!(first_line, "only format 1 of the planks can be read");
        }
        let Some(positions) = values.positions else {
            bail!(first_line, "this level has no `Positions`");
        };
        let Some(nodes) = values.nodes else {
            bail!(first_line, "this level has no `Nodes`");
        };
        fill(positions, nodes, reading)
    });
    Some(Reading { id, ..reading })
}

fn is_banner(line: Token) -> bool {
    line.trim().get(..BANNER.len()).is_some_and(|start| start.eq_ignore_ascii_case(BANNER))
}

/// Finds the value of a key, which must be given in lower case. The line may have it as
/// `Positions = "…"`, as an attribute, or as an applet's `name="Positions" value="…"`.
fn value_of<'a>(key: &str, line: Token<'a>) -> Option<Token<'a>> {
    if !line.contains(['=', ':']) {
        return None;
    }
    // The three groups are a value in double quotes, in single quotes, and without quotes.
    let after_key =
        regex!(r#"^(?i)["'\s]*(?:value)?\s*[=:]\s*(?:"([^"]*)"|'([^']*)'|([^\s;,>]*))"#);

    for (index, _) in line.to_ascii_lowercase().match_indices(key) {
        let starts_word = !line[..index].ends_with(char::is_alphanumeric);
        if starts_word
            && let Some(groups) = line.slice(index + key.len()..).captures::<3>(after_key)
        {
            // The two groups that did not match are empty.
            return groups.into_iter().max_by_key(|group| group.len());
        }
    }
    None
}

/// Reads one row of a table. Its header is the first of the lines, or else that of the level
/// before.
pub fn read_row<'a>(lines: &[Token<'a>], assumptions: Assumptions<'a>) -> Option<Reading<'a>> {
    let starts_with_header = header_of(lines[0]).is_some();
    let header_line =
        if starts_with_header { lines[0] } else { lines[0].meaning(assumptions.header?) };
    let header = header_of(header_line)?;

    let is_row = |line: &Token| {
        line.contains(header.separator) && !prose::is_blank(line) && !prose::is_comment(*line)
    };
    let mut candidates =
        if starts_with_header { 1..lines.len().min(MOST_LINES_TO_FIRST_ROW) } else { 0..1 };
    let row_index = candidates.find(|index| is_row(&lines[*index]))?;

    Some(Reading::new(lines[row_index], row_index + 1, |reading| {
        let required = String::from_iter([POSITIONS, NODES]);
        if let Err(faults) = header.require(header_line, COLUMN_NAMES, &required) {
            // The reading takes the whole table, so that a bad header is reported only once.
            let rows = lines[row_index..].iter().take_while(|line| is_row(line)).count();
            reading.lines = row_index + rows;
            return Err(faults);
        }
        reading.header = Some(header_line.text);

        let cells = header.row(lines[row_index])?;
        let cell = |role| Header::cell(&header.roles, &cells, role);
        reading.id = cell(ID);
        fill(cell(POSITIONS).unwrap_or_default(), cell(NODES).unwrap_or_default(), reading)
    }))
}

/// The header that a line is, if it names two of the three columns. One of those must then be
/// `Positions` or `Nodes`.
fn header_of(line: Token) -> Option<Header> {
    Header::of(line, COLUMN_NAMES, 2)
}

/// A digit in base 36.
#[derive(Clone, Copy)]
struct Digit<'a> {
    value: usize,
    typed: Token<'a>,
}

/// Reads the digits of the value that is called `key`.
fn read_digits<'a>(text: Token<'a>, key: &str) -> Result<Vec<Digit<'a>>, Problem> {
    if text.contains("E+") || text.contains("e+") {
        bail!(text, "a spreadsheet has rounded `{key}`, and most of its digits are lost";
            "format the column as text, and fill it again");
    }

    let mut digits = Vec::new();
    // A spreadsheet marks digits as text with an apostrophe.
    for typed in text.trim_by(|c| c == '\'').characters() {
        let Ok(value) = usize::from_str_radix(&typed, 36) else {
            bail!(typed, "`{typed}` in `{key}` is not a digit"; "use 0 to 9 and A to Z");
        };
        digits.push(Digit { value, typed });
    }
    Ok(digits)
}

/// A peg as the format gives it, counted from 0 at the top left.
#[derive(Clone, Copy)]
struct Peg<'a> {
    x: usize,
    y: usize,
    /// The digit for x, which is where a message about the peg points.
    typed: Token<'a>,
}

impl<'a> Peg<'a> {
    fn new(x: Digit<'a>, y: usize) -> Self {
        Self { x: x.value, y, typed: x.typed }
    }
}

/// All that the value `Positions` says.
struct Positions<'a> {
    width: usize,
    height: usize,
    start: Peg<'a>,
    goal: Peg<'a>,
    /// The two ends of each plank.
    planks: Vec<[Peg<'a>; 2]>,
}

fn read_positions(text: Token<'_>) -> Result<Positions<'_>, Problem> {
    const HELP: &str = "it is the size, the start, the goal, and four digits for each plank";
    let digits = read_digits(text, "Positions")?;
    let (leading, plank_digits) = match digits.split_first_chunk::<LEADING_DIGITS>() {
        Some((leading @ [width, height, ..], rest)) if width.value > 0 && height.value > 0 => {
            (*leading, rest)
        }
        _ => bail!(text, "`Positions` has fewer than 6 digits, or a side of 0"; HELP),
    };
    let [width, height, start_x, start_y, goal_x, goal_y] = leading;

    let (whole_planks, left_over) = plank_digits.as_chunks::<4>();
    match left_over {
        [] => {}
        [Digit { value: HEXAGONAL, typed }] => {
            bail!(typed, "this board is hexagonal, and only square ones can be solved");
        }
        [first, ..] => {
            bail!(first.typed, "the last plank has {} of its 4 digits", left_over.len(); HELP);
        }
    }

    let mut planks = Vec::new();
    for &[x1, y1, x2, y2] in whole_planks {
        planks.push([Peg::new(x1, y1.value), Peg::new(x2, y2.value)]);
    }
    Ok(Positions {
        width: width.value,
        height: height.value,
        start: Peg::new(start_x, start_y.value),
        goal: Peg::new(goal_x, goal_y.value),
        planks,
    })
}

/// Reads the stumps from the value `Nodes`, for a board of `height` rows.
fn read_stumps(text: Token<'_>, height: usize) -> Result<Vec<Peg<'_>>, Problem> {
    const HELP: &str = "each row is a count and then that many x; a spreadsheet drops a leading 0";
    let mut digits = read_digits(text, "Nodes")?.into_iter();

    let mut stumps = Vec::new();
    for y in 0..height {
        let ends_early = || problem!(text, "`Nodes` ends in row {} of {height}", y + 1; HELP);
        let count = digits.next().ok_or_else(ends_early)?;
        for _ in 0..count.value {
            let x = digits.next().ok_or_else(ends_early)?;
            stumps.push(Peg::new(x, y));
        }
    }

    if let Some(extra) = digits.next() {
        bail!(extra.typed, "`Nodes` goes on after the last of {height} rows"; HELP);
    }
    Ok(stumps)
}

/// Gives a reading the keys of the level that the two values describe.
fn fill(positions: Token, nodes: Token, reading: &mut Reading) -> Filled {
    let Positions { width, height, start, goal, planks } = read_positions(positions)?;
    let stumps = read_stumps(nodes, height)?;

    let mut problems = Problems::default();
    for &Peg { x, y, typed } in planks.iter().flatten().chain([&start, &goal]).chain(&stumps) {
        if x >= width || y >= height {
            problems.push(problem!(typed,
                "the peg at x {x}, y {y} is outside a board of {width}×{height}";
                "x and y count from 0, at the top left"));
        }
    }
    problems.or(())?;

    // Our own names count rows from 1 at the bottom.
    let name = |peg: &Peg| format!("{}{}", column_name(peg.x), height - peg.y);
    let peg_node = |peg: &Peg| -> Node { peg.typed.node(name(peg)) };
    let plank_node = |[first, second]: &[Peg; 2]| first.typed.node(name(first) + &name(second));

    reading.fields.supply("planks", positions.list(planks.iter().map(plank_node)));
    reading.fields.supply("size", positions.node(format!("{width} {height}")));
    reading.fields.supply("start", peg_node(&start));
    reading.fields.supply("goal", peg_node(&goal));
    reading.fields.supply("stumps", nodes.list(stumps.iter().map(peg_node)));
    Ok(())
}
