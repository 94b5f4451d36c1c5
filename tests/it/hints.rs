//! Every hint is true under the plain rules. What a solution does is read here from its boards as
//! text, and what "must" happen is proved by a search of this file's own over `Puzzle::legal_moves`.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::sync::LazyLock;

use proptest::test_runner::{Config, TestRunner};
use serde_yaml::Value;
use stepbook::{Answer, Level, Metric, Phrase, Puzzle, Template, chapter_facts, choose_nudges};

use crate::promises::keys;
use crate::support::*;
use crate::traffic::jams;

static TEMPLATE: LazyLock<Template> = LazyLock::new(Template::default);

/// A level with more positions than this is too slow to search here, and is left out.
const MOST_POSITIONS: usize = 1500;

const WAYS: [(&str, &str, Point); 4] = [
    ("up", "top", (-1, 0)),
    ("down", "bottom", (1, 0)),
    ("left", "left", (0, -1)),
    ("right", "right", (0, 1)),
];
const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

/// A row and a column, or a displacement.
type Point = (i32, i32);
/// The cells of each piece, in reading order.
type Board = BTreeMap<String, Vec<Point>>;

fn board(puzzle: &Puzzle) -> Board {
    let mut board = Board::new();
    for (cells, row) in puzzle.board(TEMPLATE.theme()).into_iter().zip(0..) {
        for (cell, column) in cells.into_iter().zip(0..) {
            if cell.text.contains(char::is_alphanumeric) && cell.text != "0" {
                board.entry(cell.text).or_default().push((row, column));
            }
        }
    }
    board
}

fn dot(a: Point, b: Point) -> i32 {
    a.0 * b.0 + a.1 * b.1
}

fn minus(a: Point, b: Point) -> Point {
    (a.0 - b.0, a.1 - b.1)
}

fn distance(a: Point, b: Point) -> usize {
    (a.0.abs_diff(b.0) + a.1.abs_diff(b.1)) as usize
}

/// A hint, taken apart.
struct Claim {
    /// Its key without the kind, such as `hints.stay`.
    sort: String,
    words: Vec<String>,
    pieces: Vec<String>,
}

impl Claim {
    fn of(hint: &Phrase) -> Self {
        let text = hint.to_string();
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let sort = hint.key().rfind("hints.").map_or(hint.key(), |at| &hint.key()[at..]);
        Self {
            sort: sort.to_owned(),
            words: words.map(str::to_owned).collect(),
            pieces: hint.pieces().into_iter().map(str::to_owned).collect(),
        }
    }

    /// The last number in digits.
    fn digits(&self) -> usize {
        self.words.iter().rev().find_map(|word| word.parse().ok()).unwrap()
    }

    /// The first number in words above one, or else the one in digits, or else one.
    fn count(&self) -> usize {
        let spelt = |word: &String| NUMBERS.split(' ').position(|n| n.eq_ignore_ascii_case(word));
        let in_words = self.words.iter().filter_map(spelt).find(|number| *number > 1);
        in_words.or(self.words.iter().rev().find_map(|word| word.parse().ok())).unwrap_or(1)
    }

    /// The directions that it names, in order.
    fn ways(&self) -> Vec<Point> {
        let way = |word: &String| WAYS.iter().find(|way| way.0 == word).map(|way| way.2);
        self.words.iter().filter_map(way).collect()
    }

    /// The direction of the edge that it names.
    fn edge(&self) -> Point {
        let side = &self.words[self.words.iter().rposition(|word| word == "edge").unwrap() - 1];
        WAYS.iter().find(|way| way.1 == side).unwrap().2
    }

    fn word_after(&self, before: &str) -> &str {
        &self.words[self.words.iter().position(|word| word == before).unwrap() + 1]
    }
}

/// All positions that can be reached, with the start first.
struct Graph {
    positions: Vec<Puzzle>,
    successors: Vec<Vec<usize>>,
    metric: Metric,
}

impl Graph {
    /// Returns `None` if there are too many positions. `key` tells positions apart.
    fn of(start: &Puzzle, metric: Metric, key: impl Fn(&Puzzle) -> String) -> Option<Self> {
        let mut graph = Self { positions: vec![start.clone()], successors: Vec::new(), metric };
        let mut ids = HashMap::from([(key(start), 0)]);
        while let Some(at) = graph.positions.get(graph.successors.len()).cloned() {
            let moves = if at.is_solved(metric) { Vec::new() } else { at.legal_moves(metric) };
            let mut id_after = |chosen: &stepbook::Move| {
                *ids.entry(key(&chosen.after())).or_insert_with(|| {
                    graph.positions.push(chosen.after());
                    graph.positions.len() - 1
                })
            };
            let successors = moves.iter().map(&mut id_after).collect();
            graph.successors.push(successors);
            if graph.positions.len() > MOST_POSITIONS {
                return None;
            }
        }
        Some(graph)
    }

    /// The fewest moves from a position to the goal that pass no banned position.
    fn shortest(&self, from: usize, is_banned: impl Fn(usize) -> bool) -> Option<usize> {
        let mut seen = BTreeSet::from([from]);
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((at, length)) = queue.pop_front() {
            if self.positions[at].is_solved(self.metric) {
                return Some(length);
            }
            let next = self.successors[at].iter().filter(|next| !is_banned(**next));
            queue.extend(next.filter(|next| seen.insert(**next)).map(|next| (*next, length + 1)));
        }
        None
    }
}

fn line(puzzle: &Puzzle) -> String {
    puzzle.board_line(TEMPLATE.theme())
}

/// A solution by pieces that slide.
struct Slides<'a> {
    level: &'a Level,
    answer: &'a Answer,
    /// The board before each move, and the last.
    boards: Vec<Board>,
    /// The piece of each move.
    movers: Vec<String>,
    /// The positions by single steps, each with its board.
    steps: OnceCell<Option<(Graph, Vec<Board>)>>,
}

impl<'a> Slides<'a> {
    fn new(level: &'a Level, answer: &'a Answer) -> Self {
        let moves = answer.solution().unwrap().as_slice();
        let mut boards = vec![board(&level.puzzle)];
        boards.extend(moves.iter().map(|chosen| board(&chosen.after())));
        let mover = |[before, after]: &[Board; 2]| {
            before.keys().find(|piece| before.get(*piece) != after.get(*piece)).unwrap().clone()
        };
        let movers = boards.array_windows().map(mover).collect();
        Self { level, answer, boards, movers, steps: OnceCell::new() }
    }

    fn moves_of(&self, piece: &str) -> Vec<usize> {
        (0..self.movers.len()).filter(|index| self.movers[*index] == piece).collect()
    }

    /// Where a piece starts, and where each of its moves ends on the board.
    fn track(&self, piece: &str) -> Vec<Point> {
        let stops = [0].into_iter().chain(self.moves_of(piece).into_iter().map(|index| index + 1));
        stops.filter_map(|at| Some(self.boards[at].get(piece)?[0])).collect()
    }

    /// The directions of a piece's moves, as a hint would list them.
    fn ways(&self, piece: &str) -> Vec<Vec<Point>> {
        let ways = |&[from, to]: &[Point; 2]| {
            let all = WAYS.iter().map(|way| way.2);
            all.filter(|way| dot(*way, minus(to, from)) > 0).collect()
        };
        self.track(piece).array_windows().map(ways).collect()
    }

    fn end(&self) -> &Board {
        self.boards.last().unwrap()
    }

    /// The pieces that the goal is about. If it asks for shapes, they may be any.
    fn targets(&self) -> Vec<&String> {
        let keys = keys(self.level);
        let goal = serde_yaml::to_string(&keys["goal"]).unwrap();
        let is_target = |piece: &&String| match self.level.puzzle.kind().name() {
            "traffic" => !self.end().contains_key(*piece),
            _ => goal.contains(*piece) || !keys["by-shape"].is_null(),
        };
        self.boards[0].keys().filter(is_target).collect()
    }

    /// The direction in which the targets leave.
    fn exit(&self) -> Point {
        let last = self.answer.solution().unwrap().moves().pop().unwrap();
        let sign = last.trim_end_matches(char::is_numeric).chars().last().unwrap();
        WAYS.iter().find(|way| way.0.starts_with(sign)).unwrap().2
    }

    /// The cell of a piece that lies in the lane of the targets, which move last.
    fn cell_in_lane(&self, board: &Board, piece: &str, exit: Point) -> Option<Point> {
        let lane = self.boards[0][self.movers.last().unwrap()][0];
        let across = (exit.1, exit.0);
        board.get(piece)?.iter().copied().find(|cell| dot(minus(*cell, lane), across) == 0)
    }

    /// The pieces between a target and the exit at the start.
    fn blockers(&self) -> Vec<&String> {
        let (start, targets, exit) = (&self.boards[0], self.targets(), self.exit());
        let is_ahead = |cell| targets.iter().any(|own| dot(minus(cell, start[*own][0]), exit) > 0);
        let blocks = |piece: &&String| self.cell_in_lane(start, piece, exit).is_some_and(is_ahead);
        start.keys().filter(|piece| !targets.contains(piece)).filter(blocks).collect()
    }

    /// The number of the move after which a piece is first out of the lane.
    fn clears(&self, piece: &str) -> usize {
        let exit = self.exit();
        let is_clear = |board: &Board| self.cell_in_lane(board, piece, exit).is_none();
        self.boards.iter().position(is_clear).unwrap()
    }

    fn touches(&self, board: &Board, piece: &str, edge: Point) -> bool {
        let rows = self.level.puzzle.board(TEMPLATE.theme());
        let corners = [(0, 0), (rows.len() as i32 - 1, rows[0].len() as i32 - 1)];
        let limit = corners.map(|corner| dot(corner, edge)).into_iter().max().unwrap();
        board.get(piece).is_some_and(|cells| cells.iter().any(|cell| dot(*cell, edge) == limit))
    }

    /// Whether something that is not so at the start comes to be so in every solution.
    fn must(&self, happens: impl Fn(&Board) -> bool) -> Option<bool> {
        let with_boards = |graph: Graph| {
            let boards = graph.positions.iter().map(board).collect();
            (graph, boards)
        };
        let explore = || Graph::of(&self.level.puzzle, Metric::Steps, line).map(with_boards);
        let (graph, boards) = self.steps.get_or_init(explore).as_ref()?;
        Some(!happens(&boards[0]) && graph.shortest(0, |at| happens(&boards[at])).is_none())
    }

    fn must_go(&self, piece: &str, way: Point) -> Option<bool> {
        let start = self.boards[0][piece][0];
        self.must(|board| {
            board.get(piece).is_some_and(|cells| dot(minus(cells[0], start), way) > 0)
        })
    }

    /// Whether a claim about every solution is true. It is `None` for too large a level.
    fn proves(&self, claim: &Claim) -> Option<bool> {
        let exit = self.exit();
        let backwards = (-exit.0, -exit.1);
        let targets = self.targets();
        let piece = claim.pieces.first().unwrap_or(targets[0]);
        let every = |truths: Vec<Option<bool>>| {
            Some(!truths.into_iter().collect::<Option<Vec<_>>>()?.contains(&false))
        };

        Some(match claim.sort.as_str() {
            "hints.reverses" => targets.len() == 1 && self.must_go(piece, backwards)?,
            "hints.reverses-fully" | "hints.reaches-edge" | "hints.clears-at-edge" => {
                let edge = claim.edge();
                (!claim.pieces.is_empty() || edge == backwards)
                    && self.must(|board| self.touches(board, piece, edge))?
            }
            "hints.enters" | "hints.two-enter" => {
                let enters =
                    |own: &String| self.must(|at| self.cell_in_lane(at, own, exit).is_some());
                every(claim.pieces.iter().map(enters).collect())?
            }
            "hints.both-ways" => {
                let ways = claim.ways();
                dot(ways[0], ways[1]) < 0
                    && self.must_go(piece, ways[0])?
                    && self.must_go(piece, ways[1])?
            }
            "hints.all-must-move" => {
                let moves = |(own, start)| self.must(|board| board.get(own) != Some(start));
                every(self.boards[0].iter().map(moves).collect())?
            }
            "hints.one-first-move" => {
                let graph = Graph::of(&self.level.puzzle, Metric::Moves, line)?;
                let par = graph.shortest(0, |_| false)?;
                let first_moves = &graph.successors[0];
                let keeps_to_par = |at: &&usize| graph.shortest(**at, |_| false) == Some(par - 1);
                first_moves.len() == claim.count()
                    && first_moves.iter().filter(keeps_to_par).count() == 1
            }
            sort => panic!("`{sort}` has no check"),
        })
    }

    /// Whether a claim is true. It is `None` if the level is too large to tell.
    fn confirms(&self, claim: &Claim) -> Option<bool> {
        let Claim { pieces, .. } = claim;
        let count = self.movers.len();
        let all = || self.boards[0].keys();
        let move_count = |piece: &String| self.moves_of(piece).len();
        // A hint without a name is about "your car", which moves last.
        let piece = pieces.first().unwrap_or(&self.movers[count - 1]);
        let (moves, track) = (self.moves_of(piece), self.track(piece));
        let from_home =
            |at: usize, own: &String| distance(self.boards[at][own][0], self.end()[own][0]);
        let is_detour = |&index: &usize| {
            from_home(index + 1, &self.movers[index]) > from_home(index, &self.movers[index])
        };

        Some(match claim.sort.as_str() {
            "hints.stay" | "hints.scenery" => pieces.iter().all(|own| move_count(own) == 0),
            "hints.few" => {
                self.movers.iter().all(|own| pieces.contains(own) || self.targets().contains(&own))
            }
            "hints.returns" => {
                pieces.iter().all(|own| self.track(own)[1..].contains(&self.track(own)[0]))
            }
            "hints.restless" => self.ways(piece).concat() == claim.ways() && moves.len() == 3,
            "hints.once" => all().all(|own| move_count(own) < 2),
            "hints.once-but" => all().all(|own| (move_count(own) > 1) == (own == piece)),
            "hints.waits" => moves == [count - 1],
            "hints.late" => moves[0] + 1 == claim.digits(),
            "hints.leads" | "hints.opens" => moves[0] == 0,
            "hints.closes" => moves.contains(&(count - 2)),
            "hints.last" => moves.contains(&(count - 1)),
            "hints.all-move" => all().all(|own| move_count(own) > 0),
            "explain.watch" => moves.len() == claim.digits(),
            "hints.only-mover" => {
                let first_moves = self.level.puzzle.legal_moves(Metric::Moves);
                first_moves
                    .iter()
                    .all(|own| board(&own.after()).get(piece) != self.boards[0].get(piece))
            }

            "hints.gives-back" => {
                let gain = |stop: usize| dot(minus(track[stop], track[0]), self.exit());
                gain(1) > 0 && gain(2) <= 0
            }
            "hints.blocks-again" => {
                let is_in_lane = |at: &Board| self.cell_in_lane(at, piece, self.exit()).is_some();
                is_in_lane(&self.boards[0])
                    && self.boards[self.clears(piece)..].iter().any(is_in_lane)
            }
            "hints.wrong-way" => pieces.iter().all(|own| {
                let ways = self.ways(own).concat();
                ways[0] == claim.ways()[0] && ways.contains(&claim.ways()[1])
            }),
            "hints.lone-blocker" => {
                self.blockers() == [piece] && self.clears(piece) == claim.digits()
            }
            "hints.crosses" => moves.iter().any(|&index| {
                WAYS.iter().any(|&(.., way)| {
                    self.touches(&self.boards[index], piece, (-way.0, -way.1))
                        && self.touches(&self.boards[index + 1], piece, way)
                })
            }),
            "hints.long-way" => {
                let edge = claim.edge();
                self.touches(&self.boards[0], piece, (-edge.0, -edge.1))
                    && self.boards.iter().any(|board| self.touches(board, piece, edge))
            }
            "hints.order" => {
                let mut blockers = self.blockers();
                blockers.sort_by_key(|own| self.clears(own));
                blockers.len() == claim.count()
                    && blockers[0] == piece
                    && blockers.pop() == pieces.get(1)
            }

            "hints.detour" => moves.iter().any(is_detour),
            "hints.sets-off" => self.ways(piece)[0] == claim.ways(),
            "hints.corner" => {
                let texts = self.answer.solution().unwrap().moves();
                moves.iter().any(|index| {
                    lazy_regex::regex_is_match!(r"[udlr]\d+[udlr]\d+$", &texts[*index])
                })
            }

            "hints.leaves-home" => from_home(0, piece) == 0 && !moves.is_empty(),
            "hints.first-away" => is_detour(&0),
            "hints.direct" => !(0..count).any(|index| is_detour(&index)),
            "hints.detours" => (0..count).filter(is_detour).count() == claim.count(),
            "hints.farthest" => {
                from_home(0, piece) == claim.count()
                    && all().all(|own| own == piece || from_home(0, own) < claim.count())
            }
            "hints.first-home" => {
                self.movers.iter().all(|own| self.moves_of(own).last() >= moves.last())
            }
            _ => self.proves(claim)?,
        })
    }
}

/// The planks of a river, each as the names of its two stumps, which are one letter each.
fn planks(puzzle: &Puzzle) -> Vec<String> {
    let keys = keys(&Level::new("1", puzzle.clone()));
    keys["planks"].as_str().unwrap().split_whitespace().map(str::to_owned).collect()
}

fn river_confirms(level: &Level, answer: &Answer, claim: &Claim) -> Option<bool> {
    // Each move as the gap that its plank started in, and the gap that it goes to.
    let mut origins: BTreeMap<_, _> =
        planks(&level.puzzle).into_iter().map(|gap| (gap.clone(), gap)).collect();
    let mut moves = Vec::new();
    for text in answer.solution().unwrap().moves() {
        let (from, to) = text.split_once('-').unwrap();
        let origin = origins.remove(from).unwrap();
        origins.insert(to.to_owned(), origin.clone());
        moves.push((origin, to.to_owned()));
    }
    let move_count = |plank: &String| moves.iter().filter(|own| own.0 == *plank).count();
    let must_lay = |is_wanted: &dyn Fn(&String) -> bool| {
        let key = |at: &Puzzle| serde_yaml::to_string(&keys(&Level::new("1", at.clone()))).unwrap();
        let graph = Graph::of(&level.puzzle, Metric::Moves, key)?;
        let has_plank: Vec<_> =
            graph.positions.iter().map(|at| planks(at).iter().any(is_wanted)).collect();
        Some(!has_plank[0] && graph.shortest(0, |at| has_plank[at]).is_none())
    };

    let last = moves.last().unwrap();
    Some(match (claim.sort.as_str(), &claim.pieces[..]) {
        ("hints.must-use", _) => must_lay(&|gap| gap.contains(claim.word_after("stump")))?,
        ("hints.must-lay", [place]) => must_lay(&|gap| gap == place)?,
        ("hints.refilled", [gap]) => move_count(gap) > 0 && moves.iter().any(|own| own.1 == *gap),
        ("hints.run", [plank]) => {
            moves.windows(claim.count()).any(|run| run.iter().all(|own| own.0 == *plank))
        }
        ("hints.finisher", [plank]) => last.0 == *plank,
        ("hints.last-place", [gap]) => last.1 == *gap,
        ("hints.opens", [plank]) => moves[0].0 == *plank,
        ("hints.stay" | "hints.scenery", idle) => idle.iter().all(|plank| move_count(plank) == 0),
        ("explain.watch", [plank]) => move_count(plank) == claim.digits(),
        (sort, _) => panic!("`{sort}` has no check"),
    })
}

fn frame_confirms(answer: &Answer, claim: &Claim) -> bool {
    let placed = answer.solution().unwrap().moves();
    let columns = answer.explain().unwrap().stages[0].to;
    let last = placed.len() - 1;
    let cell_of =
        |piece: &String| placed.iter().position(|own| own.split('@').next() == Some(piece));
    let cells: Vec<_> = claim.pieces.iter().map(|piece| cell_of(piece).unwrap()).collect();
    let as_set = BTreeSet::from_iter(cells.iter().copied());
    match claim.sort.as_str() {
        "hints.middle" => 2 * cells[0] == last && columns % 2 == 1,
        "hints.corners" => as_set == BTreeSet::from([0, columns - 1, last + 1 - columns, last]),
        "hints.left" => as_set == (0..=last).step_by(columns).collect(),
        "hints.unturned" => cells.iter().all(|cell| !placed[*cell].contains('@')),
        "hints.beside" => cells[0] + 1 == cells[1] && cells[1] % columns > 0,
        "hints.above" => cells[0] + columns == cells[1],
        "hints.last" => cells == [last],
        "edges.first" => cells == [0] && claim.word_after("row") == "1" && claim.digits() == 1,
        sort => panic!("`{sort}` has no check"),
    }
}

/// Checks every fact of a level, and returns the keys of those that it could decide.
fn check(level: &Level, metric: Metric) -> Vec<String> {
    let answer = solve_by(metric, level);
    let facts = answer.facts();
    if facts.is_empty() {
        assert!(answer.solution().is_none_or(|solution| solution.as_slice().len() < 2));
        return Vec::new();
    }
    assert_eq!(answer.hints()[0].text, facts[0]);

    let slides = OnceCell::new();
    let mut confirmed = Vec::new();
    for fact in facts {
        let claim = Claim::of(&fact);
        let truth = match level.puzzle.kind().name() {
            "planks" => river_confirms(level, &answer, &claim),
            "edges" => Some(frame_confirms(&answer, &claim)),
            _ => slides.get_or_init(|| Slides::new(level, &answer)).confirms(&claim),
        };
        assert_ne!(truth, Some(false), "{fact}\n{:?}\n{}", keys(level), moves_of(level));
        assert!(metric == Metric::Moves || claim.sort != "hints.one-first-move");
        confirmed.extend(truth.map(|_| fact.key().to_owned()));
    }
    confirmed
}

/// Fails unless every wording of a group in the default template is among the sorts that were met.
fn assert_all_met(group: &str, met: &BTreeSet<String>) {
    let template: Value = serde_yaml::from_str(Template::built_in()[0].1).unwrap();
    let wordings = group.split('.').fold(&template["words"], |words, name| &words[name]);
    for name in wordings.as_mapping().unwrap().keys().filter_map(Value::as_str) {
        // These are a part of other hints, and a hint that has its own test.
        let is_exempt = ["edge", "walk"].contains(&name);
        assert!(is_exempt || met.contains(&format!("{group}.{name}")), "{group}.{name} in {met:?}");
    }
}

fn sorts_in(levels: impl IntoIterator<Item = Level>) -> BTreeSet<String> {
    levels.into_iter().flat_map(|level| check(&level, Metric::Moves)).collect()
}

#[test]
fn every_sort_of_traffic_hint_is_met_and_is_true() {
    let walled = generate("--walls 2 --length 8..20 --count 12");
    let met = sorts_in([pack("junior"), pack("deck"), pack("starter"), walled].concat());
    assert_all_met("traffic.hints", &met);
    assert_all_met("hints", &met);
}

/// The boards have walls, one or two targets and any of the four exits. Some are too large for the
/// fast solver.
#[test]
fn the_hints_of_any_jam_are_true_under_either_metric() {
    let met = RefCell::new(BTreeSet::new());
    let config = Config { cases: 400, failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&jams(), |jam| {
        let level = level(&jam.yaml());
        if line(&level.puzzle).len() < 150 {
            let sorts = [Metric::Moves, Metric::Steps].map(|metric| check(&level, metric));
            met.borrow_mut().extend(sorts.concat());
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(met.borrow().len() >= 12, "{met:?}");
}

#[test]
fn two_targets_and_a_large_board_have_proved_hints_too() {
    let two =
        level("kind: traffic\ntarget: [x, y]\nboard: ....a./....a./xxyya./....../...bb./......");
    let large = level("#######/#..a.../#..a.../xx.a.../#..bb../#....../#......");
    for level in [two, large] {
        assert!(sorts_in([level]).contains("traffic.hints.clears-at-edge"));
    }
}

#[test]
fn every_sort_of_hint_of_the_other_kinds_is_met_and_is_true() {
    let small_tiles = generate("--kind tiles --size 3x3 --length 12..24 --count 12");
    for (kind, count) in [("blocks", 20), ("tiles", 14), ("planks", 12), ("edges", 20)] {
        let more = if kind == "tiles" { small_tiles.clone() } else { Vec::new() };
        let met = sorts_in(pack(kind).into_iter().take(count).chain(more));
        assert_all_met(&format!("{kind}.hints"), &met);
    }
}

#[test]
fn a_river_that_takes_only_walking_says_so() {
    let river = level("kind: planks\nstumps: 1 B E Z\nplanks: 1B BE\nstart: 1\ngoal: E");
    let facts = solve_by(Metric::Steps, &river).facts();
    assert_eq!(Vec::from_iter(facts.iter().map(Phrase::to_string)), ["No plank needs to move."]);
}

fn answers(levels: &[Level]) -> Vec<Answer> {
    levels.iter().map(|level| solve_by(Metric::Moves, level)).collect()
}

#[test]
fn no_sort_has_over_a_quarter_of_a_book_and_neighbours_differ() {
    let gridlock = levels_of(include_str!("../../examples/gridlock/book.levels.yaml"));
    let repeated = |name, count| pack(name).into_iter().take(count).cycle().take(100).collect();
    let books: [Vec<Level>; 6] = [
        gridlock[..100].to_vec(),
        gridlock[100..].to_vec(),
        repeated("blocks", 20),
        repeated("tiles", 14),
        repeated("planks", 20),
        repeated("edges", 20),
    ];
    for levels in books {
        let answers = answers(&levels);
        for chapter_length in [100, 20, 1] {
            let chapters: Vec<_> = answers.chunks(chapter_length).map(Vec::from_iter).collect();
            let nudges: Vec<_> =
                choose_nudges(&chapters).concat().into_iter().map(Option::unwrap).collect();
            let sorts: Vec<_> = nudges.iter().map(Phrase::key).collect();

            assert_eq!(sorts.len(), 100);
            assert!(sorts.array_windows().all(|[one, next]| one != next), "{sorts:?}");
            for sort in &sorts {
                assert!(sorts.iter().filter(|own| *own == sort).count() <= 25, "{sorts:?}");
            }
            if chapter_length == 20 {
                assert!(
                    nudges.iter().zip(&answers).all(|(nudge, own)| own.facts().contains(nudge))
                );
            }
        }
    }
}

#[test]
fn a_chapter_s_opener_counts_its_puzzles_rightly() {
    let answers = answers(&pack("deck")[10..30]);
    let sentences = chapter_facts(&Vec::from_iter(&answers));
    let lengths = || answers.iter().map(|answer| answer.length().unwrap());
    let (least, most) = (lengths().min().unwrap(), lengths().max().unwrap());
    assert_eq!(sentences[0].to_string(), format!("These puzzles take {least} to {most} moves."));

    assert_eq!(sentences.len(), 3);
    for sentence in &sentences[1..] {
        let sort = sentence.key().replace("opener", "hints");
        let has_fact =
            |answer: &&Answer| answer.facts().iter().any(|own| own.key().ends_with(&sort));
        assert_eq!(
            Claim::of(sentence).count(),
            answers.iter().filter(has_fact).count(),
            "{sentence}"
        );
    }
    assert_eq!(chapter_facts(&[]), []);
}
