//! Every reason, aim and hint is true. What a move needs is worked out here from the boards as text,
//! or by changing the level and asking the rules.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use stepbook::{Answer, Explanation, Level, Metric, Phrase, Puzzle, Stage, Template};

use crate::promises::keys;
use crate::support::*;

static TEMPLATE: LazyLock<Template> = LazyLock::new(Template::default);

/// Of every kind with moves. The longest tile puzzles would need tables.
static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let packs = [("starter", 60), ("blocks", 20), ("tiles", 14), ("planks", 20), ("classics", 7)];
    let packs = packs.into_iter().flat_map(|(name, count)| pack(name).into_iter().take(count));
    levels_of(SAMPLES)
        .into_iter()
        .filter(|own| !own.puzzle.kind().counts_pieces())
        .chain(packs)
        .collect()
});

type Cells = BTreeSet<(i32, i32)>;

fn words(phrase: &Phrase) -> String {
    phrase.to_string().replace('\u{a0}', " ")
}

fn ways((down, right): (i32, i32)) -> String {
    let ways = [(down < 0, "up"), (down > 0, "down"), (right < 0, "left"), (right > 0, "right")];
    ways.iter().filter(|(is_so, _)| *is_so).map(|(_, way)| *way).collect::<Vec<_>>().join(" and ")
}

/// Moves with the position before each, and the end.
struct Played {
    level: Level,
    moves: Vec<String>,
    positions: Vec<Puzzle>,
    is_solved: bool,
    why: Explanation,
    /// The stages of a few cuts into a given number of them.
    counted_stages: Vec<Stage>,
}

impl Played {
    fn new(level: &Level, answer: &Answer) -> Self {
        let solution = answer.solution().unwrap();
        let after = solution.as_slice().iter().map(|chosen| chosen.after());

        let length = solution.as_slice().len();
        let mut counted_stages = Vec::new();
        for (count, most) in [(length, 1), (length.div_ceil(7), 7), (length.div_ceil(4), 7)] {
            let stages = solution.captioned_stages(answer.metric, count, most);
            let covered = stages.iter().flat_map(|stage| stage.indices());
            assert_eq!((stages.len(), Vec::from_iter(covered)), (count, Vec::from_iter(0..length)));
            assert!(stages.iter().all(|stage| (1..=most).contains(&stage.indices().len())));
            counted_stages.extend(stages);
        }
        Self {
            counted_stages,
            level: level.clone(),
            moves: solution.moves(),
            positions: [level.puzzle.clone()].into_iter().chain(after).collect(),
            is_solved: solution.end().is_solved(answer.metric),
            why: answer.explain().unwrap(),
        }
    }

    fn cells(&self, position: usize, label: &str) -> Cells {
        let rows = self.positions[position].board(TEMPLATE.theme()).into_iter().zip(0..);
        let cells = rows.flat_map(|(cells, row)| {
            cells.into_iter().zip(0..).map(move |(cell, column)| (cell, row, column))
        });
        cells
            .filter(|(cell, ..)| cell.text.eq_ignore_ascii_case(label))
            .map(|(_, row, column)| (row, column))
            .collect()
    }

    /// A move's piece, and each step of its path.
    fn parts(&self, index: usize) -> (&str, Vec<(i32, i32)>) {
        let pattern = lazy_regex::regex!(r"^(.+?)((?:[udlr]\d+)+|[udlr])$");
        let [label, path] = pattern.captures(&self.moves[index]).unwrap().extract().1;
        let runs = lazy_regex::regex!(r"([udlr])(\d*)").captures_iter(path).flat_map(|run| {
            let step = [(-1, 0), (1, 0), (0, -1), (0, 1)]["udlr".find(&run[1]).unwrap()];
            vec![step; run[2].parse().unwrap_or(1)]
        });
        (label, runs.collect())
    }

    fn piece(&self, index: usize) -> &str {
        self.parts(index).0
    }

    /// The cells that a move enters.
    fn swept(&self, index: usize) -> Cells {
        let (label, steps) = self.parts(index);
        let start = self.cells(index, label);
        let (mut now, mut swept) = (start.clone(), Cells::new());
        for (down, right) in steps {
            now = now.iter().map(|(row, column)| (row + down, column + right)).collect();
            swept.extend(&now);
        }
        &swept - &start
    }

    /// Whether the later move enters a cell that this one left, and that none has entered since.
    fn makes_room(&self, index: usize, later: usize) -> bool {
        let label = self.piece(index);
        let left = &self.cells(index, label) - &self.cells(index + 1, label);
        let untouched = (index + 1..later).fold(left, |left, other| &left - &self.swept(other));
        label != self.piece(later) && !untouched.is_disjoint(&self.swept(later))
    }

    fn way(&self, index: usize) -> String {
        let steps = self.parts(index).1.into_iter();
        ways(steps.fold((0, 0), |sum, step| (sum.0 + step.0, sum.1 + step.1)))
    }

    fn moves_again(&self, index: usize) -> Option<usize> {
        (index + 1..self.moves.len()).find(|later| self.piece(*later) == self.piece(index))
    }

    fn check_sliding(&self, index: usize) {
        let (reason, count) = (&self.why.reasons[index], self.moves.len());
        let (label, text) = (self.piece(index), words(&reason.text));
        let first = (index + 1..count).find(|later| self.makes_room(index, *later));
        assert_eq!(reason.enables, first.map(|later| later + 1));
        let named = lazy_regex::regex_captures!(r"\(move (\d+)\)", &text);
        let named = named.map(|(_, number)| number.parse::<usize>().unwrap() - 1);
        let to_home = |at| {
            let [own, home] = [at, count].map(|at| self.cells(at, label).pop_first().unwrap());
            own.0.abs_diff(home.0) + own.1.abs_diff(home.1)
        };
        match reason.text.key() {
            "explain.room-next" => {
                assert_eq!(first, Some(index + 1));
                assert!(text.ends_with(&format!(" {}.", self.piece(index + 1))), "{text}");
            }
            "explain.room" => {
                assert_eq!(named, first);
                assert!(text.contains(&format!(" {} (", self.piece(first.unwrap()))), "{text}");
            }
            "explain.both" => {
                assert_eq!(self.moves_again(index), None);
                assert!(text.contains(&format!(" {}", self.piece(first.unwrap()))), "{text}");
                assert!(!text.starts_with("Drives out") || self.cells(index + 1, label).is_empty());
            }
            "explain.past" => {
                let later = named.unwrap();
                assert!(later > index && text.contains(&format!(" {} bars", self.piece(later))));
                assert!(!self.cells(later + 1, self.piece(later)).is_disjoint(&self.swept(index)));
            }
            "explain.again" => assert_eq!(named, self.moves_again(index)),
            key @ ("explain.spare" | "explain.open") => {
                assert_eq!((first, self.moves_again(index)), (None, None));
                assert_eq!(self.is_solved, key == "explain.spare");
            }
            "explain.solves" => assert!(self.is_solved && index + 1 == count),
            "traffic.out.done" => assert!(self.cells(index + 1, label).is_empty()),
            "blocks.home.done" => assert!(self.is_solved && self.moves_again(index).is_none()),
            key => {
                assert!(text.ends_with(&format!("tile {}.", self.piece(index + 1))), "{text}");
                // Only a solution shows where a tile's place is.
                if self.is_solved {
                    let expected = match (to_home(index), to_home(index + 1)) {
                        (_, 0) if self.moves_again(index).is_none() => "home",
                        (_, 0) => "for-now",
                        (before, after) if after < before => "nearer",
                        _ => "aside",
                    };
                    assert_eq!(key, format!("tiles.why.{expected}"));
                }
            }
        }
    }

    /// The rows and columns that a move finishes for good.
    fn finished_lines(&self, index: usize) -> Vec<String> {
        let (row, column) = self.cells(index + 1, self.piece(index)).pop_first().unwrap();
        let later = (index + 1..self.moves.len()).flat_map(|later| self.swept(later));
        let gaps: Cells = later
            .chain(self.cells(self.moves.len(), "0"))
            .chain(self.cells(self.moves.len(), "."))
            .collect();
        let lines = [
            ("row", row, gaps.iter().all(|gap| gap.0 != row)),
            ("column", column, gaps.iter().all(|gap| gap.1 != column)),
        ];
        lines
            .iter()
            .filter(|line| line.2)
            .map(|(name, at, _)| format!("Finish {name} {}.", at + 1))
            .collect()
    }

    /// The pieces, in order, whose moves from `first` on leave a cell that stays empty until the move
    /// at `last` enters it.
    fn helpers(&self, first: usize, last: usize) -> Vec<&str> {
        let helping = (first..last).filter(|&index| {
            let label = self.piece(index);
            let left = (index..last).fold(self.cells(index, label), |left, later| {
                &left - &self.cells(later + 1, self.piece(later))
            });
            label != self.piece(last) && !left.is_disjoint(&self.swept(last))
        });
        helping.map(|index| self.piece(index)).collect()
    }

    /// Whether a piece has a cell in the row or the column of the targets.
    fn is_in_lane(&self, position: usize, label: &str) -> bool {
        let targets = &keys(&self.level)["target"];
        let target = targets.as_str().or(targets[0].as_str()).unwrap_or("x");
        let lane = Vec::from_iter(self.cells(0, target.split([' ', ',']).next().unwrap()));
        let is_in_lane = |cell: &(i32, i32)| {
            lane.iter().all(|own| own.0 == cell.0) || lane.iter().all(|own| own.1 == cell.1)
        };
        self.cells(position, label).iter().any(is_in_lane)
    }

    fn check_tiles_aim(&self, first: usize, last: usize, aim: &Phrase) {
        let (text, named) = (words(aim), aim.pieces());
        let last_move =
            |tile: &str| (0..self.moves.len()).rfind(|index| self.piece(*index) == tile);
        let is_true = match aim.key() {
            "tiles.aim.row" | "tiles.aim.column" => {
                (first..=last).any(|index| self.finished_lines(index).contains(&text))
            }
            key @ ("tiles.aim.tile" | "tiles.aim.tiles" | "tiles.aim.last") => {
                self.is_solved
                    && (key == "tiles.aim.last") == (last + 1 == self.moves.len())
                    && named.iter().all(|tile| (first..=last).contains(&last_move(tile).unwrap()))
            }
            "tiles.aim.nearer" => {
                let [before, after, home] = [first, last + 1, self.moves.len()]
                    .map(|at| self.cells(at, named[0]).pop_first().unwrap());
                let to_home = |at: (i32, i32)| at.0.abs_diff(home.0) + at.1.abs_diff(home.1);
                // Only a solution shows where a tile's place is.
                !self.is_solved || to_home(after) < to_home(before)
            }
            "tiles.aim.aside" => named == [self.piece(last), self.piece(last + 1)],
            key => panic!("`{key}` has no check"),
        };
        assert!(is_true, "{text}: {first}..={last} of {:?}", self.moves);
    }

    fn check_sliding_aim(&self, first: usize, last: usize, aim: &Phrase) {
        if aim.key().starts_with("tiles.") {
            return self.check_tiles_aim(first, last, aim);
        }
        let (text, named) = (words(aim), aim.pieces());
        let (own, way) = (self.piece(last), self.way(last));
        let enabled = self.why.reasons[last].enables.map(|number| number - 1);
        let other = enabled.map_or("", |later| self.piece(later));
        let ends_with_next = || text.ends_with(&format!(" {}.", self.way(enabled.unwrap())));
        let says = |part: String| text.contains(&part);
        let helpers = self.helpers(first, last);
        let names_helpers_and_own = || {
            let (mover, others) = named.split_last().unwrap();
            *mover == own && others.iter().all(|other| helpers.contains(other))
        };
        let is_solving = self.is_solved && last + 1 == self.moves.len();

        let is_true = match aim.key().rsplit('.').next().unwrap() {
            "alone" => named == [own] && text.ends_with(&format!(" {way}.")),
            "move" => named == [own],
            "for" => named == [other, own] && says(format!("{own} {way} so")) && ends_with_next(),
            "shift" => names_helpers_and_own() && text.ends_with(&format!("go {way}.")),
            "once" => {
                named == [own, other]
                    && enabled == Some(last + 1)
                    && says(format!("gone {way},"))
                    && ends_with_next()
            }
            "follow" => {
                named == [own, other]
                    && says(format!("goes {way},"))
                    && enabled.is_some_and(|later| self.way(later) == way)
            }
            "aside" => named == [own, other] && enabled == Some(last + 1) && ends_with_next(),
            "back" => {
                named == [own, other]
                    && says(format!("back {way} to"))
                    && (0..last).any(|index| self.piece(index) == own)
            }
            "room" => {
                named[0] == own
                    && says(format!(" {way} to"))
                    && named.get(1).map_or(enabled.is_some(), |target| *target == other)
            }
            "past" => {
                named[0] == own
                    && words(&self.why.reasons[last].text).contains(&format!(" {} bars", named[1]))
            }
            "takes" => named[0] == own && self.helpers(0, last).contains(&named[1]),
            "edge-forward" | "edge-back" => {
                named == [other] && self.parts(last).1.len() == 1 && ends_with_next()
            }
            "pull-forward" | "pull-back" => named == [other],
            "enters" => {
                named == [own, other]
                    && !self.is_in_lane(last, own)
                    && self.is_in_lane(last + 1, own)
            }
            "clears" => {
                named == [own]
                    && says(format!("goes {way},"))
                    && self.is_in_lane(last, own)
                    && !self.is_in_lane(last + 1, own)
            }
            "freed" => {
                names_helpers_and_own()
                    && self.is_in_lane(last, own)
                    && !self.is_in_lane(last + 1, own)
            }
            "aim" => named == [own] && self.moves_again(last).is_none(),
            "clear" => is_solving,
            "after" => is_solving && names_helpers_and_own(),
            "open" => {
                is_solving
                    && helpers.last() == named.first()
                    && says(format!("goes {},", self.way(last - 1)))
            }
            "last" => is_solving && helpers.last() == named.first(),
            key => panic!("`{key}` has no check"),
        };
        assert!(is_true, "{text}: {first}..={last} of {:?}", self.moves);
        if self.is_solved && aim.key().starts_with("traffic.captions.") && named == [other] {
            assert_eq!(aim.key().ends_with("forward"), way == self.way(self.moves.len() - 1));
        }
    }

    /// The position at an index as a level, with other planks.
    fn with_planks(&self, index: usize, change: impl Fn(&mut Vec<String>)) -> Option<Level> {
        let mut keys = keys(&Level::new("1", self.positions[index].clone()));
        let mut planks =
            keys["planks"].as_str().unwrap().split_whitespace().map(str::to_owned).collect();
        change(&mut planks);
        keys["planks"] = planks.join(" ").into();
        entries(&serde_yaml::to_string(&keys).unwrap()).remove(0).ok()
    }

    fn check_planks(&self, index: usize) {
        let (reason, text) = (&self.why.reasons[index], words(&self.why.reasons[index].text));
        let Some(later) = reason.enables.map(|number| number - 1) else {
            let is_of_solution = ["planks.why.way", "planks.why.last"].contains(&reason.text.key());
            return assert!(if is_of_solution {
                self.is_solved
            } else {
                reason.text.key() == "explain.spare"
            });
        };
        assert!(later > index && text.contains(&format!("move {}", later + 1)), "{text}");
        let Some((from, to)) = self.moves[index].split_once('-') else {
            if self.moves[index].starts_with('w') {
                return assert_eq!((reason.text.key(), later), ("planks.why.walk", index + 1));
            }
            // A single lift or lay: without it the moves up to the later one are illegal.
            let others = [&self.moves[..index], &self.moves[index + 1..=later]].concat();
            return assert!(
                self.level.puzzle.after(&others.join(" ")).is_err(),
                "{others:?} {text}"
            );
        };
        let (next_from, next_to) = self.moves[later].split_once('-').unwrap();
        let changed = if reason.text.key() == "planks.why.room" {
            assert!(text.contains(next_to), "{text}");
            self.with_planks(later, |planks| planks.push(from.into()))
        } else {
            assert!(if reason.text.key() == "planks.why.bridge" {
                text.contains(next_from)
            } else {
                next_from == to
            });
            self.with_planks(later, |planks| planks.retain(|plank| plank != to))
        };
        // A river without any plank is no level.
        assert!(
            changed.is_none_or(|level| level.puzzle.after(&self.moves[later]).is_err()),
            "{text}"
        );
    }

    fn check(&self) {
        let is_river = self.level.puzzle.kind().name() == "planks";
        assert_eq!(self.why.reasons.len(), self.moves.len());
        for index in 0..self.moves.len() {
            if is_river { self.check_planks(index) } else { self.check_sliding(index) }
        }
        let covered: Vec<_> =
            self.why.stages.iter().flat_map(|stage| stage.from..=stage.to).collect();
        assert_eq!(covered, Vec::from_iter(1..=self.moves.len()));
        for stage in self.why.stages.iter().chain(&self.counted_stages) {
            assert!(stage.from <= stage.to);
            if !is_river {
                self.check_sliding_aim(stage.from - 1, stage.to - 1, &stage.aim);
            }
        }
    }
}

#[test]
fn the_reasons_of_shortest_solutions_are_true_under_every_metric() {
    let mut keys = BTreeSet::new();
    for level in LEVELS.iter() {
        for metric in level.puzzle.kind().metrics() {
            let answer = solve_by(*metric, level);
            if answer.solution().is_some() {
                let played = Played::new(level, &answer);
                played.check();
                keys.extend(played.why.reasons.iter().map(|reason| reason.text.key().to_owned()));
            }
        }
    }
    // A shortest solution has no move to spare.
    assert!(!keys.contains("explain.spare") && keys.len() >= 16, "{keys:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, failure_persistence: None, ..Default::default() })]

    /// A player's own moves wander, undo each other, and may or may not end in a solution.
    #[test]
    fn the_reasons_of_any_moves_are_true(
        kind in proptest::sample::select(&["traffic", "blocks", "tiles", "planks"][..]),
        which: proptest::sample::Index,
        turns in proptest::collection::vec(any::<proptest::sample::Index>(), 0..25),
        finishes: bool,
    ) {
        let of_kind: Vec<_> = LEVELS.iter().filter(|own| own.puzzle.kind().name() == kind).take(12).collect();
        let (level, mut moves) = (*which.get(&of_kind), Vec::new());
        let mut at = level.puzzle.clone();
        for turn in turns {
            let legal = at.legal_moves(Metric::Moves);
            if !legal.is_empty() && !at.is_solved(Metric::Moves) {
                moves.push(turn.get(&legal).text());
                at = turn.get(&legal).after();
            }
        }
        if finishes {
            let rest = solve_by(Metric::Moves, &Level::new("1", at));
            moves.extend(rest.solution().into_iter().flat_map(|rest| rest.moves()));
        }
        let answer = Answer::given(level.puzzle.replay(&moves.join(" ")).unwrap(), Metric::Moves);
        Played::new(level, &answer).check();
    }
}

#[test]
fn level_32_has_five_stages() {
    let why = solve_by(Metric::Moves, &level(LEVEL_32)).explain().unwrap();
    let stages =
        why.stages.iter().map(|stage| format!("{} {}", stage.numbers(), words(&stage.aim)));
    assert_eq!(
        Vec::from_iter(stages),
        [
            "1–9 With car e aside, lorry o can leave your lane.",
            "10–15 Pull forward to make way for car d.",
            "16–23 Back up to let car b through.",
            "24–30 Car h goes back left to let lorry p through.",
            "31–37 Car b is the last to clear. Drive out.",
        ]
    );
}

#[test]
fn the_start_has_a_caption_that_says_what_is_in_the_way() {
    let caption =
        |level: &Level| words(&solve_by(Metric::Moves, level).solution().unwrap().start_caption());
    assert_eq!(caption(&level(LEVEL_32)), "The start. Lorry o stands in your way.");
    let leftwards = level("kind: traffic\nexit: left\nboard: .a...b/.axx.b/....../......");
    assert_eq!(caption(&leftwards), "The start. Car a stands in your way.");
    assert_eq!(caption(&pack("blocks")[4]), "The start. Piece e and piece f lie on the goal.");
    assert_eq!(
        caption(&level("kind: tiles\nboard: 1 0 3/4 2 5/7 8 6")),
        "The start. Three tiles are out of place."
    );
    assert_eq!(caption(&pack("planks")[4]), "The start. The hiker is on stump 5.");
}

#[test]
fn a_river_s_aims_are_reached_by_the_last_move_of_their_stage() {
    let mut checked = 0;
    for level in pack("planks") {
        let played = Played::new(&level, &solve_by(Metric::Moves, &level));
        for stage in &played.why.stages {
            let text = words(&stage.aim);
            let place = text.trim_end_matches('.').rsplit(' ').next().unwrap();
            let can_walk_to = |at: usize, stump: &str| {
                let mut keys = keys(&Level::new("1", played.positions[at].clone()));
                keys["goal"] = stump.into();
                keys["start"] == stump
                    || crate::support::level(&serde_yaml::to_string(&keys).unwrap())
                        .puzzle
                        .is_solved(Metric::Moves)
            };
            match stage.aim.key() {
                "planks.aim.last" => {
                    assert_eq!(stage.to, played.moves.len());
                    assert!(played.moves[stage.to - 1].ends_with(stage.aim.pieces()[0]));
                }
                "planks.aim.lay" => assert!(played.moves[stage.to - 1].ends_with(place)),
                // The toy's pegs have names of one letter.
                _ => {
                    assert!(played.moves[stage.to - 1].ends_with(text.split(' ').nth(1).unwrap()));
                    assert!(can_walk_to(stage.to, &place[..1]), "{text}");
                    assert!((0..stage.to).any(|at| !can_walk_to(at, &place[..1])), "{text}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 15);
}

#[test]
fn an_edge_puzzle_has_a_stage_for_each_row_and_counts_the_pieces_that_fit() {
    let level = sample("rapids");
    let played = Played::new(&level, &solve_by(Metric::Moves, &level));
    let stages: Vec<_> = played.why.stages.iter().map(|stage| stage.numbers()).collect();
    assert_eq!(stages, ["1–3", "4–6", "7–9", "10–12"]);
    assert_eq!(words(&played.why.stages[0].aim), "Fill row 1 with C, E, K, in some order.");
    for (at, reason) in played.positions.iter().zip(&played.why.reasons) {
        let fits = |piece: &char| (0..4).any(|turns| at.after(&format!("{piece}@{turns}")).is_ok());
        let expected = match ('A'..='L').filter(fits).count() {
            1 => "No other loose piece fits here.".to_owned(),
            count => format!("One of {count} loose pieces that fit here."),
        };
        assert_eq!((words(&reason.text), reason.enables), (expected, None));
    }
}

#[test]
fn hints_climb_from_a_nudge_to_the_halfway_position_and_stop_short_of_the_solution() {
    for level in LEVELS.iter().filter(|level| level.puzzle.kind().name() != "planks") {
        let answer = solve_by(Metric::Moves, level);
        let (hints, Some(_)) = (answer.hints(), answer.solution()) else { continue };
        let played = Played::new(level, &answer);
        let count = played.moves.len();
        assert_eq!(hints.len(), (count / 2).min(3), "level {}", level.id);
        if let Some(hint) = hints.get(1) {
            assert!(hint.text == played.why.stages[0].aim && played.why.stages.len() > 1);
        }
        if let Some(hint) = hints.get(2) {
            let rest = solve_by(Metric::Moves, &Level::new("1", hint.position.clone().unwrap()));
            assert_eq!(rest.length(), Some(count.div_ceil(2) as u32));
        }
    }
}

#[test]
fn a_river_s_aims_name_only_stumps_that_the_hiker_then_walks_to() {
    let mut checked = 0;
    for level in pack("planks") {
        let played = Played::new(&level, &solve_by(Metric::Steps, &level));
        for stage in played.why.stages.iter().filter(|own| own.aim.key() == "planks.aim.stump") {
            let walk =
                format!("w{}", words(&stage.aim).rsplit(' ').next().unwrap().replace('.', ""));
            assert!(played.moves[stage.to - 1..].contains(&walk), "level {}: {walk}", level.id);
            checked += 1;
        }
    }
    assert!(checked > 10);
}

#[test]
fn a_piece_that_returns_a_target_that_leaves_early_and_a_hiker_are_told_of() {
    let hints = |metric, level: &Level| {
        Vec::from_iter(solve_by(metric, level).hints().iter().map(|hint| words(&hint.text)))
    };
    assert_eq!(
        hints(Metric::Moves, &pack("junior")[7])[1],
        "Car c goes up, and is out of your way."
    );
    // After wW wR uRW dMR wM uMR dMN wN wO uOY wN.
    let halfway = hints(Metric::Steps, &pack("planks")[4]).remove(2);
    assert!(halfway.ends_with("The hiker is on stump N, and carries a plank."), "{halfway}");

    let two =
        level("kind: traffic\ntarget: [x, y]\nboard: ....a./....a./xxyyab/.....b/....cc/......");
    let why = solve_by(Metric::Moves, &two).explain().unwrap();
    assert_eq!(
        words(&why.reasons[why.reasons.len() - 2].text),
        "Drives out. Makes room for car x."
    );
}
