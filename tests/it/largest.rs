//! A level of each kind at the size limit, for the tests and the benchmark of the limits.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const SIDE: usize = 32;

/// Each with its name.
pub fn levels() -> [(&'static str, String); 7] {
    [
        ("traffic", traffic()),
        ("blocks", blocks()),
        ("tiles", tiles()),
        ("planks", planks(1)),
        ("planks-crowded", planks(16)),
        ("edges", edges(1)),
        ("edges-hard", edges(20)),
    ]
}

fn grid(cells: &[String]) -> String {
    cells.chunks(SIDE).map(|row| format!("\n  {}", row.join(" "))).collect()
}

/// Half full, with the target at the far side.
fn traffic() -> String {
    let (mut rng, mut cells) = (ChaCha8Rng::seed_from_u64(1), vec![".".to_owned(); SIDE * SIDE]);
    cells[15 * SIDE..][..2].fill("x".to_owned());
    for number in 0..420 {
        let (lane, along) = (rng.random_range(0..SIDE), rng.random_range(0..SIDE - 1));
        let is_level = rng.random() && lane != 15;
        let own =
            [along, along + 1].map(|at| if is_level { lane * SIDE + at } else { at * SIDE + lane });
        if own.iter().all(|cell| cells[*cell] == ".") {
            own.iter().for_each(|cell| cells[*cell] = format!("c{number}"));
        }
    }
    format!("kind: traffic\ntarget: x\nboard: |{}", grid(&cells))
}

/// Hundreds of single cells that can each go almost anywhere, and must all change places.
fn blocks() -> String {
    let mut cells = Vec::from_iter((0..SIDE * SIDE).map(|nth| match nth < 340 {
        true => format!("p{nth}"),
        false => ".".to_owned(),
    }));
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let [board, goal] = [(); 2].map(|()| {
        cells.shuffle(&mut rng);
        grid(&cells)
    });
    format!("kind: blocks\nboard: |{board}\ngoal: |{goal}")
}

/// Shuffled by an even number of swaps, so that it can be solved.
fn tiles() -> String {
    let (mut rng, last) = (ChaCha8Rng::seed_from_u64(3), SIDE * SIDE - 1);
    let mut cells = Vec::from_iter((1..=last).chain([0]).map(|tile| tile.to_string()));
    for nth in 0..2 * last {
        cells.swap(nth % last, (nth + rng.random_range(1..last)) % last);
    }
    format!("kind: tiles\nboard: |{}", grid(&cells))
}

/// A stump on every peg of 26 columns, and a plank at the start or planks all over so many rows.
fn planks(rows: usize) -> String {
    let stumps =
        ('a'..='z').flat_map(|column| (1..=SIDE).map(move |row| format!("{column}{row} ")));
    let across = ('a'..='z').zip('b'..='z').map(|(left, right)| format!("{left}1{right}1 "));
    let up = ('a'..='z')
        .flat_map(|column| (1..rows).map(move |row| format!("{column}{row}{column}{} ", row + 1)));
    let planks = if rows == 1 { "a1a2".to_owned() } else { across.chain(up).collect() };
    let stumps = String::from_iter(stumps);
    format!(
        "kind: planks\nsize: [32, 32]\nstart: a1\ngoal: z32\nstumps: {stumps}\nplanks: {planks}"
    )
}

/// Cut from one picture with so many sorts of edge.
fn edges(sorts: usize) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let [tops, lefts] = [(); 2]
        .map(|()| [(); SIDE + 1].map(|()| [(); SIDE + 1].map(|()| rng.random_range(1..=sorts))));
    let piece = |nth: usize| {
        let (y, x) = (nth / SIDE, nth % SIDE);
        format!("{} {} {} {}", tops[y][x], lefts[y][x + 1], tops[y + 1][x], lefts[y][x])
    };
    let mut pieces = Vec::from_iter((0..SIDE * SIDE).map(piece));
    pieces.shuffle(&mut rng);
    format!("kind: edges\nsize: [32, 32]\nmatch: same\nturns: free\npieces: {pieces:?}")
}
