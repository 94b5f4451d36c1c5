//! A list of cars as a board, for the formats that give each car's place.

use crate::message::Setting;
use crate::source::{
    Filled, Header, Hints, LONGEST_SIDE, Problem, Problems, Reading, Token, bail, column_name,
    problem,
};

/// The side of the toy's board.
pub const TOY: usize = 6;

const NAME: &str = "call your own car X, or name it with {}";

/// A line that lists a car, and its cells.
pub type Row<'a> = (Token<'a>, Vec<Token<'a>>);

struct Car<'a> {
    label: String,
    line: Token<'a>,
    /// Columns and rows, from 0.
    cells: Vec<[usize; 2]>,
}

/// Whether `H` or `V` says that a car lies along a row.
pub fn is_horizontal(word: &str) -> Option<bool> {
    let names = ["h", "horizontal", "true", "v", "vertical", "false"];
    Some(names.iter().position(|name| name.eq_ignore_ascii_case(word))? < 3)
}

/// A number of cells that is at least `least`.
pub fn number(word: Token, what: &str, least: usize) -> Result<usize, Problem> {
    match word.number() {
        Some(n) if n < least => bail!(word, "the {what} is {n}, but must be at least {least}"),
        Some(n) if n > LONGEST_SIDE => bail!(word, "the {what} is {n}, and the limit is 32×32"),
        Some(n) => Ok(n),
        None if word.is_empty() => bail!(word, "the {what} is missing"),
        None => bail!(word, "the {what} must be a whole number, but is `{word}`"),
    }
}

/// What to say of a target that no name shows. Lying alone in the exit's row settles it, and a
/// `rival` in that row makes it a question.
pub fn note_target(place: Token, target: &str, rival: Option<&str>) -> Problem {
    let Some(rival) = rival else {
        return problem!(place, "car {target} is taken for the target"; NAME, Setting::Target.named());
    };
    problem!(place, "the target could be car {target} or car {rival}, which share the exit's row";
        "say which, with `{}` or `{}`", Setting::Target.set_to(target), Setting::Target.set_to(rival))
    .question(format!("car {target}"))
}

impl<'a> Car<'a> {
    /// The roles are `l`abel, `o`rientation, `c`olumn, `r`ow, le`n`gth, `w`idth, `h`eight, and `C`
    /// and `R` for the other end. Places count from `first`.
    fn read(&(line, ref cells): &Row<'a>, roles: &[char], first: usize) -> Result<Self, Problem> {
        let cell = |role| Header::cell(roles, cells, role);
        let label = cell('l').unwrap_or(line.meaning("?"));
        if cells.len() != roles.len() {
            bail!(line, "a car has {} values, and this line has {}", roles.len(), cells.len());
        } else if matches!(label.text, "" | "." | "#" | "-" | "_") {
            bail!(label, "`{label}` cannot be a car's label"; "use a letter or two");
        }
        let count = |role, what, least| number(cell(role).unwrap_or(line.after()), what, least);
        let [x, y] = [count('c', "column", first)?, count('r', "row", first)?];
        // On the toy, O to R are the lorries.
        let usual = if label.len() == 1 && "OPQRopqr".contains(label.text) { 3 } else { 2 };
        let length = || cell('n').map_or(Ok(usual), |_| count('n', "length", 2));
        let [end_x, end_y] = match cell('o').map(|way| (way, is_horizontal(&way))) {
            _ if cell('C').is_some() => [count('C', "column", first)?, count('R', "row", first)?],
            Some((_, Some(true))) => [x + length()? - 1, y],
            Some((_, Some(false))) => [x, y + length()? - 1],
            Some((way, None)) => bail!(way, "`{way}` is not an orientation"; "write H or V"),
            None => [x + count('w', "width", 1)? - 1, y + count('h', "height", 1)? - 1],
        };
        if (x == end_x) == (y == end_y) {
            bail!(line, "this car is not two cells or more of one row or one column");
        }
        let between = |a: usize, b: usize| a.min(b) - first..=a.max(b) - first;
        let cells = between(y, end_y).flat_map(|y| between(x, end_x).map(move |x| [x, y]));
        Ok(Self { label: label.to_string(), line, cells: cells.collect() })
    }

    /// Its row, if it lies along one.
    fn lane(&self) -> Option<usize> {
        Some(self.cells[0][1]).filter(|row| *row == self.cells[1][1])
    }
}

/// The cars of a list in one dialect.
pub struct Parking<'a> {
    cars: Vec<Car<'a>>,
    faults: Problems,
    target: String,
    /// Whether the user, the format or the car's own name says which the target is.
    pub is_target_named: bool,
    pub size: [usize; 2],
    pub reach: usize,
    /// 0 if the target lies as on the toy, 1 if in the middle row of another board, and else 2.
    pub doubt: usize,
}

impl<'a> Parking<'a> {
    /// Without a size, the board is the toy's if the target lies as there, and else the square that
    /// reaches the furthest cell.
    pub fn new(rows: &[Row<'a>], roles: &[char], first: usize, hints: Hints) -> Self {
        let mut faults = Problems::default();
        let read = |row| faults.record(Car::read(row, roles, first));
        let mut cars: Vec<_> = rows.iter().filter_map(read).collect();
        // The first is x. Then come the toy's letters for cars and for lorries, and then others.
        let mut letters = ["x", "abcdefghijk", "opqr", "lmnstuvw"].map(str::chars);
        let mut others = (26..).map(column_name);
        for (at, car) in cars.iter_mut().enumerate().filter(|_| !roles.contains(&'l')) {
            let own = letters[if at == 0 { 0 } else { car.cells.len().min(3) - 1 }].next();
            let own = own.or_else(|| letters[3].next()).map(String::from);
            car.label = own.or_else(|| others.next()).unwrap_or_default();
        }
        let named = |label: &str| cars.iter().find(|car| car.label.eq_ignore_ascii_case(label));
        let red = named("red").or(named("r").filter(|car| car.cells.len() == 2));
        let x = cars.iter().find(|car| car.label == "X").or(named("x"));
        let own = hints.target.map_or(x.or(red).or(cars.first()), named);
        let lane = own.and_then(Car::lane);
        let reach = cars.iter().flat_map(|car| car.cells.concat()).max().map_or(0, |last| last + 1);
        let side = reach.clamp(if lane == Some(2) { TOY } else { 0 }, LONGEST_SIDE);
        let size @ [_, height] = hints.size.unwrap_or([side; 2]).map(|side| side.min(99));
        let is_middle = lane.is_some_and(|lane| (2 * lane + 1).abs_diff(height) < 2);
        let is_toy = height == TOY && lane == Some(2);
        let doubt = if is_toy { 0 } else { 2 - usize::from(is_middle && height != TOY) };
        let target = hints.target.or(own.map(|car| &*car.label)).unwrap_or("X").to_owned();
        let is_target_named = hints.target.is_some() || (x.is_some() && roles.contains(&'l'));
        Self { cars, faults, target, is_target_named, size, reach, doubt }
    }

    /// Gives a reading its board and its target. The empty cells lie at its place.
    pub fn fill(mut self, reading: &mut Reading) -> Filled {
        const HELP: &str = "check its place, its orientation and its length";
        let ([columns, rows], place) = (self.size, reading.place);
        let mut board = vec![vec![place.meaning("."); columns]; rows];
        for (at, Car { label, line, cells }) in self.cars.iter().enumerate() {
            let earlier = || self.cars[..at].iter();
            let meets = |other: &&Car| other.cells.iter().any(|cell| cells.contains(cell));
            self.faults.push(if let Some(first) = earlier().find(|car| car.label == *label) {
                problem!(line, "car {label} appears twice").related(&first.line.span(), "first")
            } else if cells.iter().any(|[column, row]| *column >= columns || *row >= rows) {
                problem!(line, "car {label} sticks out of a board of {columns}×{rows} cells"; HELP)
            } else if let Some(Car { label: b, line: at, .. }) = earlier().find(meets) {
                problem!(line, "car {label} overlaps car {b}"; HELP).related(&at.span(), b)
            } else {
                cells.iter().for_each(|[column, row]| board[*row][*column] = line.meaning(label));
                continue;
            });
        }
        self.faults.or(())?;
        let own = self.cars.iter().find(|car| car.label == self.target);
        if self.cars.is_empty() || (!self.is_target_named && self.doubt > 1) {
            bail!(place, "there is no red car: no car in this list of cars is called X, and the \
                first is not in the exit's row"; NAME, Setting::Target.named());
        } else if let Some(own) = own.filter(|_| !self.is_target_named) {
            let is_red = ["r", "red"].contains(&&*own.label.to_lowercase());
            let is_rival = |car: &&Car| car.label != own.label && car.lane() == own.lane();
            let rival = self.cars.iter().find(is_rival).filter(|_| !is_red);
            let is_lettered_here = own.label.eq_ignore_ascii_case("x") && rival.is_none();
            let note = note_target(place, &own.label, rival.map(|car| &*car.label));
            reading.notes.extend((!is_lettered_here).then_some(note));
        }
        let row = |row: &Vec<Token>| place.list(row.iter().map(|cell| cell.node(cell.text)));
        reading.fields.supply("board", place.list(board.iter().map(row)));
        // Named outright, since on a board of the toy's size Y and Z would leave too.
        reading.set("target", &*self.target);
        Ok(())
    }
}
