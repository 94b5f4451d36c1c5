//! A slip of the hand gives an error, a question or the same puzzle, and never another.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stepbook::{Input, Level, ReadOptions, Template, to_yaml};

use crate::formats::examples;
use crate::support::*;

/// A level in some format.
struct Sample {
    text: String,
    /// Whether the rest is complete without any one line, as without a car, a level or a key.
    is_list: bool,
}

fn rows_of(level: &Level) -> Vec<Vec<String>> {
    let board = level.puzzle.board(Template::default().theme());
    board.into_iter().map(|row| row.into_iter().map(|cell| cell.text).collect()).collect()
}

/// The ways to draw any grid.
fn drawings(rows: &[Vec<String>], is_packed: bool) -> Vec<String> {
    let lines = |line: &dyn Fn(usize, &[String]) -> String| -> String {
        rows.iter().enumerate().map(|(at, row)| line(at + 1, row) + "\n").collect()
    };
    let parted = |mark| lines(&|_, row| row.join(mark));
    let (plain, width) = (parted(if is_packed { "" } else { " " }), rows[0].len());
    let border = "+----".repeat(width) + "+\n";
    let boxed = |row: &[String]| String::from_iter(row.iter().map(|cell| format!("| {cell:2} ")));
    let ruler = String::from_iter(('A'..).take(width).flat_map(|letter| [' ', letter]));
    vec![
        format!("7:\n{}", plain.replace('.', "-")),
        format!("{} {width}\n{plain}", rows.len()),
        plain.trim_end().replace('\n', "/"),
        plain,
        parted(" ").replace('.', "0"),
        parted(",").replace('.', ""),
        parted("\t"),
        lines(&|_, row| format!("{border}{}|", boxed(row))) + &border,
        format!(" {ruler}\n{}", lines(&|number, row| format!("{number} {}", row.join(" ")))),
    ]
}

/// The label, column, row, orientation and length of each car, with the target first.
fn cars_of(rows: &[Vec<String>]) -> Vec<(String, usize, usize, char, usize)> {
    let (cells, mut cars) = (rows.concat(), Vec::new());
    for (at, label) in cells.iter().enumerate() {
        if label != "." && !cells[..at].contains(label) {
            let way = if cells[at + 1] == *label { 'H' } else { 'V' };
            let length = cells.iter().filter(|cell| *cell == label).count();
            cars.push((label.to_uppercase(), at % 6, at / 6, way, length));
        }
    }
    cars.sort_by_key(|car| car.0 != "X");
    cars
}

fn samples(dice: &mut ChaCha8Rng) -> Vec<Sample> {
    let mut some = |pack: &str, fits: fn(&[Vec<String>]) -> bool| -> Vec<Level> {
        let all = Input::Pack(pack.into()).levels(&ReadOptions::default()).flatten();
        let all: Vec<_> = all.filter(|level| fits(&rows_of(level))).collect();
        all.sample(dice, 3).map(|level| Level::new("1", level.puzzle.clone())).collect()
    };
    let (mut grids, mut lists) = (Vec::new(), Vec::new());
    // A list of cars that leave the last row and column empty is a question, and so no sample.
    let jams = some("starter", |rows| {
        let is_used = |cell: &String| cell != ".";
        let is_toy = rows.len() == 6 && !rows.concat().contains(&"#".into());
        is_toy && (rows[5].iter().any(is_used) || rows.iter().any(|row| is_used(&row[5])))
    });
    for rows in jams.iter().map(rows_of) {
        let cars = cars_of(&rows);
        let list = |line: fn(&(String, usize, usize, char, usize)) -> String| -> String {
            cars.iter().map(|car| line(car) + "\n").collect()
        };
        let table = list(|(car, x, y, way, n)| format!("{car},{way},{},{},{n}", x + 1, y + 1));
        lists.push(format!("car,orientation,col,row,length\n{table}"));
        lists
            .push(format!("Jam\n6\n{}.\n", list(|(_, x, y, way, n)| format!("{x} {y} {way} {n}"))));
        grids.extend(drawings(&rows, true));
    }
    let trays = some("blocks", |rows| (rows[0].len(), rows.len()) == (4, 5));
    grids.extend(trays.iter().flat_map(|tray| drawings(&rows_of(tray), true)));
    // Without last rows that hold the highest tiles, a tray is a smaller one with nothing amiss.
    let tiles = some("tiles", |rows| {
        let lacks_a_tile = |kept: Vec<String>| {
            kept.iter().any(|tile| tile.parse().is_ok_and(|tile: usize| tile >= kept.len()))
        };
        rows.len() > 2 && (1..rows.len()).all(|count| lacks_a_tile(rows[..count].concat()))
    });
    grids.extend(tiles.iter().flat_map(|tray| drawings(&rows_of(tray), false)));
    for (name, text) in examples() {
        let is_list =
            ["database.txt", "cars.csv", "cars.json", "packed.txt", "jams.txt", "gnome.txt"]
                .contains(&name);
        if is_list { &mut lists } else { &mut grids }.push(text);
    }
    let others = [some("planks", |_| true), some("edges", |_| true)];
    let all = [jams, trays, tiles].into_iter().chain(others).flatten();
    lists.extend(all.map(|level| to_yaml(&[level]).unwrap()));
    let marked =
        |texts: Vec<_>, is_list| texts.into_iter().map(move |text| Sample { text, is_list });
    marked(grids, false).chain(marked(lists, true)).collect()
}

/// One line doubled, lost, run into the next, or with a cell lost or a stray mark.
fn mistyped(sample: &Sample, dice: &mut ChaCha8Rng) -> String {
    let mut lines: Vec<_> = sample.text.lines().map(str::to_owned).collect();
    let at = dice.random_range(0..lines.len());
    let column = dice.random_range(0..=lines[at].len());
    // Where a blank cell is an empty one, so is a cell that has lost its label.
    let is_label_of_sheet =
        lines[at].contains([',', ';']) && lines[at][column..].starts_with(char::is_alphanumeric);
    // YAML and GNOME's trays may have any shape, so one more row is no slip that shows.
    let is_free_row =
        sample.is_list && !lines[at].contains([':', ',']) && lines[at].starts_with([' ', '#']);
    // Where edges have signs, a dash before a number makes another edge, as another digit would.
    let is_sign = sample.text.contains("match: opposite")
        && lines[at][..column].ends_with(' ')
        && lines[at][column..].starts_with(char::is_numeric);
    // Without the frame's side, the red car's row shows an exit on the left.
    let is_frame = column == 0 && lines[at].starts_with("| x");
    let marks: &[char] = if is_sign { &[' ', ',', ':'] } else { &[' ', ',', '-', ':'] };
    match dice.random_range(0..8) {
        0 if !sample.is_list => drop(lines.remove(at)),
        1 if lines.len() > 1 && !is_free_row => lines.insert(at, lines[at].clone()),
        2 if at > 0 => {
            let line = lines.remove(at);
            lines[at - 1] += &line;
        }
        3 if !sample.is_list && !is_label_of_sheet => lines[at].truncate(column),
        4 if !sample.is_list && column < lines[at].len() && !is_label_of_sheet && !is_frame => {
            lines[at].replace_range(column..=column, "")
        }
        _ => lines[at].insert(column, *marks.choose(dice).unwrap()),
    }
    lines.join("\n") + "\n"
}

/// The different puzzles of a text that is read without a question, whatever their pieces are called.
fn silent_reading(text: &str) -> Option<Vec<String>> {
    let puzzle = |level: Level| {
        let cells = rows_of(&level).concat();
        let first = |cell: &String| cells.iter().position(|other| other == cell);
        let shapes: Vec<_> = cells.iter().map(first).collect();
        let yaml = to_yaml(&[Level::new("1", level.puzzle.clone())]).unwrap();
        let yaml: Vec<_> = yaml.lines().filter_map(|line| line.rsplit(": ").next()).collect();
        let is_renamable = ["traffic", "blocks"].contains(&level.puzzle.kind().name());
        let moves = level.puzzle.legal_moves(stepbook::Metric::Moves).len();
        // An edge may have any name, so a stray mark in one can only be pointed out.
        (!level.notes.iter().any(|note| note.cause().contains("as another edge")))
            .then(|| if is_renamable { format!("{shapes:?} {moves}") } else { yaml.concat() })
    };
    let mut puzzles: Vec<_> =
        entries(text).into_iter().map(|at| puzzle(at.ok()?)).collect::<Option<_>>()?;
    puzzles.dedup();
    Some(puzzles)
}

#[test]
fn no_slip_is_read_as_another_puzzle_in_silence() {
    let seed = std::env::var("PROPTEST_RNG_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let (mut misread, mut told) = (Vec::new(), 0);
    for sample in samples(&mut dice) {
        assert!(entries(&sample.text).iter().all(Result::is_ok), "{}", sample.text);
        let meant = silent_reading(&sample.text);
        for typed in (0..100).map(|_| mistyped(&sample, &mut dice)) {
            match silent_reading(&typed) {
                None => told += 1,
                read if read == meant => {}
                _ => misread.push(typed),
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
    assert!(told > 5000, "{told}");
}
