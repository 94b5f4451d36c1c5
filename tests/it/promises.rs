//! What is promised of generated levels, checked from their text, their moves and their solutions.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde_yaml::Value;
use stepbook::{Level, Metric, Move, Puzzle, Template, to_yaml};

use crate::support::{level, solve_by, solve_with};

type Rows = Vec<Vec<char>>;

#[track_caller]
pub fn shortest(level: &Level) -> u32 {
    let answer = solve_by(Metric::Moves, level);
    assert!(answer.is_shortest(), "level {}: {:?}", level.id, answer.verdict);
    answer.length().unwrap()
}

/// A level's keys as a file has them.
pub fn keys(level: &Level) -> Value {
    let pack: Value = serde_yaml::from_str(&to_yaml(std::slice::from_ref(level)).unwrap()).unwrap();
    pack["levels"][0].clone()
}

pub fn board(level: &Level) -> String {
    level.puzzle.board_line(Template::default().theme())
}

fn rows(puzzle: &Puzzle, template: &Template) -> Rows {
    puzzle.board_line(template.theme()).split('/').map(|row| row.chars().collect()).collect()
}

/// How many cells each piece has.
fn pieces(board: &str) -> BTreeMap<char, usize> {
    let labels = board.chars().filter(char::is_ascii_alphabetic);
    labels.map(|label| (label, board.matches(label).count())).collect()
}

/// With the pieces numbered in reading order, so that labels and pieces of one shape do not matter.
fn unlabelled(rows: &Rows) -> Vec<char> {
    let mut names = HashMap::from([('.', '.'), ('#', '#'), ('x', 'x')]);
    let mut rename = |mark: &char| {
        let next = char::from(b'A' + names.len() as u8);
        *names.entry(*mark).or_insert(next)
    };
    rows.iter().flatten().map(&mut rename).collect()
}

/// The unsolved positions within so many single steps of a traffic or blocks level.
fn within(steps: usize, start: &Level) -> HashMap<Vec<char>, Puzzle> {
    let template = Template::default();
    let look = |puzzle: &Puzzle| unlabelled(&rows(puzzle, &template));
    let labels = pieces(&board(start)).into_keys();
    let moves: Vec<_> =
        labels.flat_map(|l| ['u', 'd', 'l', 'r'].map(|d| format!("{l}{d}1"))).collect();
    let mut seen = HashMap::from([(look(&start.puzzle), start.puzzle.clone())]);
    let mut rim = vec![start.puzzle.clone()];
    for _ in 0..steps {
        let next =
            rim.iter().flat_map(|from| moves.iter().filter_map(|step| from.after(step).ok()));
        rim = next.filter(|next| seen.insert(look(next), next.clone()).is_none()).collect();
        rim.retain(|puzzle| look(puzzle).contains(&'x'));
        if rim.is_empty() {
            break;
        }
    }
    seen.retain(|_, puzzle| !puzzle.is_solved(Metric::Moves));
    seen
}

/// Checks that no position which a traffic or blocks level can reach needs more moves than its start.
pub fn assert_starts_farthest(start: &Level) {
    let template = Template::default();
    let look = |puzzle: &Puzzle| unlabelled(&rows(puzzle, &template));

    // First every position is found, with the positions from which one move leads to it.
    let mut sources = HashMap::from([(look(&start.puzzle), Vec::new())]);
    let mut solved = HashSet::new();
    let mut unexpanded = vec![start.puzzle.clone()];
    while let Some(puzzle) = unexpanded.pop() {
        let from = look(&puzzle);
        if puzzle.is_solved(Metric::Moves) {
            solved.insert(from.clone());
        }
        // Once the target has left the board, there is no way back.
        if !from.contains(&'x') {
            continue;
        }
        for next in puzzle.legal_moves(Metric::Moves).iter().map(Move::after) {
            let known = sources.entry(look(&next)).or_insert_with(|| {
                unexpanded.push(next);
                Vec::new()
            });
            known.push(from.clone());
        }
    }

    // Then a breadth-first search runs back from the solved positions. The start is in its last layer.
    let (mut reached, mut layer, mut distance) = (solved.clone(), solved, 0);
    while reached.len() < sources.len() {
        let earlier = layer.iter().flat_map(|position| &sources[position]);
        layer = earlier.filter(|&source| reached.insert(source.clone())).cloned().collect();
        assert!(!layer.is_empty(), "{} has a dead end", board(start));
        distance += 1;
    }
    assert!(layer.contains(&look(&start.puzzle)), "{} reaches a harder position", board(start));
    assert_eq!(distance, shortest(start), "{}", board(start));
}

/// For traffic and blocks.
pub fn assert_no_two_alike(levels: &[Level]) {
    let template = Template::default();
    let mut seen = HashSet::new();
    for level in levels {
        let near = within(2, level).into_values().map(|puzzle| rows(&puzzle, &template));
        let looks = near.flat_map(|rows| {
            let mirrored = rows.iter().map(|row| row.iter().rev().copied().collect()).collect();
            [unlabelled(&rows), unlabelled(&mirrored)]
        });
        let looks: HashSet<_> = looks.collect();
        assert!(seen.is_disjoint(&looks), "level {} repeats an earlier one", level.id);
        seen.extend(looks);
    }
}

pub fn assert_needs_every_car_and_wall(jam: &Level) {
    let (board, length) = (board(jam), shortest(jam));
    let cars = pieces(&board).into_keys().filter(|car| *car != 'x');
    let without_wall = |(at, _)| format!("{}.{}", &board[..at], &board[at + 1..]);
    let walls = board.match_indices('#').map(without_wall);
    for fewer in cars.map(|car| board.replace(car, ".")).chain(walls) {
        let easier = level(&format!("kind: traffic\nboard: '{fewer}'"));
        assert!(shortest(&easier) < length, "{fewer} is as hard as {board}");
    }
}

pub fn assert_fits_the_traffic_toy(jam: &Level) {
    let board = board(jam);
    let rows: Vec<_> = board.split('/').collect();
    assert!(rows.len() == 6 && rows.iter().all(|row| row.len() == 6), "{board}");
    assert!(rows[2].contains("xx") && !board.contains('#'), "{board}");
    for piece in pieces(&board) {
        assert!(matches!(piece, ('a'..='k' | 'x', 2) | ('o'..='r', 3)), "{piece:?} in {board}");
    }
    assert!(keys(jam).get("exit").is_none());
}

pub fn assert_fits_the_plank_toy(crossing: &Level) {
    const PEGS: &str = "12345AFKPUBGLQVCHMRWDINSXEJOTY6789Z";
    let keys = keys(crossing);
    let text = |key: &str| keys[key].as_str().unwrap();
    assert!(keys.get("size").is_none());
    assert!(PEGS[..5].contains(text("start")) && PEGS[30..].contains(text("goal")), "{keys:?}");
    assert!(text("stumps").split(' ').count() <= 18, "{keys:?}");
    let length = |plank: &str| {
        let [a, b] = [&plank[..1], &plank[1..]].map(|peg| PEGS.find(peg).unwrap());
        (a / 5).abs_diff(b / 5) + (a % 5).abs_diff(b % 5)
    };
    let mut in_box = vec![1, 1, 2, 2, 3, 3];
    for length in text("planks").split(' ').map(length) {
        let left = in_box.iter().position(|plank| *plank == length);
        in_box.remove(left.unwrap_or_else(|| panic!("no plank of {length} is left: {keys:?}")));
    }
}

pub fn assert_one_solution(puzzle: &Level) {
    let count = solve_with(puzzle, |options| options.all = true).count().unwrap();
    assert!(count.is_complete && count.distinct == 1, "level {}: {count:?}", puzzle.id);
}

/// Whether it can be solved by moving each car in the way at most once, whatever the target does.
pub fn is_routine(jam: &Level) -> bool {
    let (template, mut seen) = (Template::default(), HashSet::new());
    let mut open = vec![(jam.puzzle.clone(), String::new())];
    while let Some((at, moved)) = open.pop() {
        if at.is_solved(Metric::Moves) {
            return true;
        }
        for chosen in at.legal_moves(Metric::Moves) {
            let text = chosen.text();
            let is_obvious = text.starts_with('x') || !moved.contains(&text[..1]);
            if is_obvious && seen.insert(chosen.after().board_line(template.theme())) {
                open.push((chosen.after(), format!("{moved}{}", &text[..1])));
            }
        }
    }
    false
}

pub fn assert_is_a_klotski_set(tray: &Level) {
    let board = board(tray);
    assert_eq!(Vec::from_iter(board.split('/').map(str::len)), [4; 5], "{board}");
    let mut sizes = Vec::from_iter(pieces(&board).into_values());
    sizes.sort_unstable();
    assert_eq!(sizes, [1, 1, 1, 1, 2, 2, 2, 2, 2, 4], "{board}");
    assert_eq!(board.matches("xx").count(), 2, "{board}");
    let solved = solve_by(Metric::Moves, tray).solution().unwrap().end();
    assert_eq!(&rows(&solved, &Template::default())[4][1..3], ['x', 'x'], "{board}");
}
