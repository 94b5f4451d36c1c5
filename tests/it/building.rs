//! Building levels part by part.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::SeedableRng as _;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use stepbook::{Cell, Input, Level, LevelBuilder, Part, Phrase, ReadOptions, to_yaml};

use crate::promises::{board, keys};
use crate::support::*;

const KINDS: [&str; 5] = ["traffic", "blocks", "tiles", "planks", "edges"];

fn blank(kind: &str) -> LevelBuilder {
    LevelBuilder::new(kind.parse().unwrap(), None).unwrap()
}

fn editing(text: &str) -> LevelBuilder {
    LevelBuilder::editing(&level(text).puzzle).unwrap()
}

fn part(role: &str, cells: &[(usize, usize)]) -> Part {
    Part::new(role, cells.iter().map(|(row, column)| Cell::new(*row, *column)))
}

fn at(builder: &LevelBuilder, role: &str, row: usize, column: usize) -> Part {
    builder.parts_at(Cell::new(row, column)).find(|part| part.role == role).unwrap().clone()
}

fn bare(level: &Level) -> Level {
    Level::new("1", level.puzzle.clone())
}

#[test]
fn level_32_is_set_up_with_the_toys_letters() {
    let mut builder = blank("traffic");
    let cars: [&[_]; 10] = [
        &[(0, 0), (0, 1)],
        &[(1, 3), (0, 3)],
        &[(0, 4), (0, 5)],
        &[(3, 0), (4, 0)],
        &[(3, 1), (3, 2)],
        &[(3, 3), (3, 4)],
        &[(0, 2), (1, 2), (2, 2)],
        &[(3, 5), (4, 5), (5, 5)],
        &[(5, 0), (5, 1)],
        &[(4, 3), (5, 3)],
    ];
    for (cells, label) in cars.into_iter().zip(["", "", "", "", "", "", "", "", "h", "k"]) {
        builder.place(part("car", cells).labelled(label)).unwrap();
    }
    assert_eq!(
        (board(&builder.level("32")), moves_of(&builder.level("32"))),
        (BOARD_32.into(), MOVES_32.into())
    );
}

#[test]
fn every_sample_is_built_again_from_an_empty_board() {
    let classics = Input::Pack("classics".into()).levels(&ReadOptions::default());
    let two_goals = entries("{kind: blocks, board: a.b/..., goal: [.a./..., .../b.a]}");
    for wanted in entries(SAMPLES).into_iter().chain(classics).chain(two_goals).map(Result::unwrap)
    {
        let model = LevelBuilder::editing(&wanted.puzzle).unwrap();
        let mut builder = LevelBuilder::new(wanted.puzzle.kind(), Some(model.size())).unwrap();
        let is_done = |builder: &LevelBuilder| keys(&builder.level("1")) == keys(&bare(&wanted));
        // What the blank level has may be in the way until something else has taken its part.
        for _ in 0..4 {
            model.settings().for_each(|(key, value)| drop(builder.set(key, value)));
            model.parts().iter().for_each(|part| drop(builder.place(part.clone())));
            let spare =
                builder.parts().iter().filter(|part| !model.parts().contains(part)).cloned();
            spare.collect::<Vec<_>>().iter().for_each(|part| drop(builder.remove(part)));
        }
        assert!(is_done(&builder), "{}\n{}", wanted.id, to_yaml(&[builder.level("1")]).unwrap());
    }
}

#[test]
fn parts_are_dragged_and_taken_away() {
    let mut tiles = LevelBuilder::new("tiles".parse().unwrap(), Some((3, 2))).unwrap();
    tiles.drag(&at(&tiles, "tile", 0, 0), Cell::new(0, 0), Cell::new(1, 2)).unwrap();
    assert_eq!(board(&tiles.level("1")), ".23/451");

    let mut blocks = blank("blocks");
    blocks.place(part("block", &[(2, 0), (3, 0), (3, 1)])).unwrap();
    blocks.place(part("wall", &[(4, 3)])).unwrap();
    blocks.drag(&at(&blocks, "block", 3, 1), Cell::new(3, 1), Cell::new(4, 1)).unwrap();
    blocks.place(part("goal", &[(0, 2), (0, 3), (1, 2), (1, 3)])).unwrap();
    assert_eq!(
        (&*board(&blocks.level("1")), &*moves_of(&blocks.level("1"))),
        (".xx./.xx./..../a.../aa.#", "xr1")
    );
    blocks.remove(&at(&blocks, "wall", 4, 3)).unwrap();
    assert!(!board(&blocks.level("1")).contains('#'));

    let mut river = blank("planks");
    river.place(part("plank", &[(6, 0), (3, 0)])).unwrap();
    river.place(part("goal", &[(0, 0)])).unwrap();
    assert_eq!(moves_of(&river.level("1")), "1C-C6");
}

#[test]
fn no_edit_loses_a_part_or_changes_another() {
    let details = |builder: &LevelBuilder| -> Vec<_> {
        builder.parts().iter().map(|part| format!("{}: {}", part.label, part.detail)).collect()
    };

    let mut edges = editing(
        "{kind: edges, size: [2, 1], match: same, turns: free, pieces: {A: '- 0 1 2', B: 0 - 3 4}}",
    );
    edges.drag(&at(&edges, "piece", 0, 0), Cell::new(0, 0), Cell::new(0, 1)).unwrap();
    assert_eq!(details(&edges), ["B: 0 - 3 4", "A: - 0 1 2"]);

    let mut river = blank("planks");
    river.place(part("plank", &[(6, 0), (5, 0)])).unwrap();
    river.place(part("plank", &[(6, 2), (5, 2)])).unwrap();
    let refusal = river.drag(&at(&river, "plank", 6, 0), Cell::new(6, 0), Cell::new(6, 2));
    assert_eq!(refusal.unwrap_err().key(), "builder.taken");

    let mut traffic = editing("{kind: traffic, target: a, board: xx../aa../..../....}");
    traffic.place(part("target", &[(2, 0), (2, 1)])).unwrap();
    assert_eq!(board(&traffic.level("1")), "xx../..../aa../....");
    traffic.place(part("target", &[(3, 0), (3, 1)]).labelled("b")).unwrap();
    assert_eq!(at(&traffic, "car", 2, 0).label, "a");

    let mut blocks = editing("{kind: blocks, board: a.b/..., goal: .a./...}");
    let goal = |label: &str, column, detail: &str| {
        part("goal", &[(1, column)]).labelled(label).with_detail(detail)
    };
    for unknown in ["b", "0", "3"] {
        assert_eq!(blocks.place(goal("a", 0, unknown)).unwrap_err().key(), "builder.alternative");
    }
    [goal("a", 0, "2"), goal("b", 1, "2"), goal("b", 2, "1")]
        .into_iter()
        .for_each(|goal| blocks.place(goal).unwrap());
    let mut goals = details(&blocks).split_off(2);
    goals.sort();
    assert_eq!(goals, ["a: ", "a: 2", "b: ", "b: 2"]);
}

#[test]
fn a_refused_edit_says_why_and_changes_nothing() {
    let refusal = |kind: &str, edit: &dyn Fn(&mut LevelBuilder) -> Result<(), Phrase>| {
        let mut builder = blank(kind);
        let refusal = edit(&mut builder).unwrap_err().to_string();
        assert_eq!(builder.parts(), blank(kind).parts());
        refusal
    };
    for (kind, part, cause) in [
        (
            "traffic",
            part("car", &[(2, 1), (3, 1)]),
            "there is something at row 3, column 2 already",
        ),
        ("traffic", part("car", &[(5, 5), (5, 6)]), "row 6, column 7 is not on the board"),
        ("traffic", part("car", &[(0, 0), (0, 1), (1, 1)]), "car o bends"),
        (
            "traffic",
            part("car", &[(0, 0), (0, 1)]).labelled("#"),
            "a car cannot have this label or these cells",
        ),
        ("traffic", part("car", &[]), "a car needs a place on the board"),
        (
            "traffic",
            part("boat", &[(0, 0)]),
            "a traffic level has no part `boat`; its parts are car, target, wall",
        ),
        ("blocks", part("goal", &[(4, 0)]), "no piece has the shape of this goal"),
        ("tiles", part("tile", &[(0, 0)]).labelled("16"), "there is no tile 16 on this board"),
        (
            "planks",
            part("plank", &[(1, 1), (2, 2)]),
            "plank JN does not lie along a row or a column; choose another place, or erase what \
            is in the way",
        ),
        (
            "edges",
            part("piece", &[(0, 0)]).with_detail("1 2 3"),
            "piece A needs four edges; type its top, right, bottom and left edge, with spaces \
            between them",
        ),
    ] {
        assert_eq!(refusal(kind, &|builder| builder.place(part.clone())), cause);
    }
    assert_eq!(
        refusal("traffic", &|builder| builder.remove(&at(builder, "target", 2, 0))),
        "your car must stay on the board; drag it elsewhere instead"
    );
    assert_eq!(
        refusal("traffic", &|builder| builder.set("turns", "free")),
        "a traffic level has no setting `turns`"
    );
    assert!(
        refusal("traffic", &|builder| builder.set("exit", "top"))
            .contains("moves only left and right, and cannot reach that exit")
    );
    let out = level(BOARD_32).after(MOVES_32).unwrap();
    assert_eq!(LevelBuilder::editing(&out.puzzle).unwrap_err().key(), "builder.mid-game");
}

fn edits() -> impl Strategy<Value = (prop::sample::Index, Vec<Cell>, &'static str, &'static str, u8)>
{
    let run = (-1..6, -1..6, 0..4, any::<bool>()).prop_map(
        |(row, column, length, is_vertical): (i32, i32, i32, bool)| {
            let cell = |along| {
                if is_vertical {
                    Cell { row: row + along, column }
                } else {
                    Cell { row, column: column + along }
                }
            };
            (0..length).map(cell).collect()
        },
    );
    let labels = prop::sample::select(
        &["", "", "", "a", "A", "x", "y", "0", "3", ".", "#", "two words", "top"][..],
    );
    let details = prop::sample::select(
        &["", "", "2", "1 2 -1 3", "o i - oi", "left", "tabs", "opposite", "spiral"][..],
    );
    (any::<prop::sample::Index>(), run, labels, details, 0..6_u8)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn whatever_is_built_can_be_saved_and_read_back(size in (0..7_usize, 0..7_usize), edits in prop::collection::vec(edits(), 30)) {
        for kind in KINDS {
            let mut builder = LevelBuilder::new(kind.parse().unwrap(), Some(size)).unwrap_or_else(|_| blank(kind));
            for (pick, cells, label, detail, sort) in edits.clone() {
                let (old, before) = (pick.get(builder.parts()).clone(), builder.parts().to_vec());
                let role = pick.get(builder.level("1").puzzle.kind().roles());
                let outcome = match (sort, &cells[..]) {
                    (0, _) => builder.remove(&old),
                    (1, [from, .., to]) => builder.drag(&old, *from, *to),
                    (2, _) => builder.set(["exit", "goal", "match", "turns"][pick.index(4)], detail),
                    _ => builder.place(Part::new(role, cells).labelled(label).with_detail(detail)),
                };
                prop_assert!(outcome.is_ok() || builder.parts() == before);
            }
            let read = level(&to_yaml(&[builder.level("1")]).unwrap());
            let again = LevelBuilder::editing(&read.puzzle).unwrap();
            prop_assert_eq!(again.parts(), builder.parts());
        }
    }
}

#[test]
fn resizing_keeps_what_fits_and_returns_the_rest() {
    let resized = |text: &str, columns, rows| {
        let mut builder = LevelBuilder::editing(&level(text).puzzle).unwrap();
        let lost = builder.resize(columns, rows).unwrap().into_iter().map(|part| part.label);
        let board = builder.level("1").puzzle.board_line(stepbook::Template::default().theme());
        (board, Vec::from_iter(lost).join(" "))
    };
    assert_eq!(resized("..a/xxa/bb.", 4, 3), ("..a./xxa./bb..".into(), String::new()));
    assert_eq!(resized(BOARD_32, 5, 4), ("aaob./..ob./xxo../.eeff".into(), "c d p k h".into()));
    assert_eq!(resized("1 2 3/4 5 6/8 7 0", 3, 2), ("123/45.".into(), "8 7".into()));
    assert!(LevelBuilder::editing(&level(BOARD_32).puzzle).unwrap().resize(33, 6).is_err());
}

#[test]
fn the_tiles_as_they_stand_can_be_made_the_goal() {
    let mut tiles = editing("{kind: tiles, board: 2 1/3 0}");
    tiles.set("goal", "as-board").unwrap();
    tiles.drag(&at(&tiles, "tile", 1, 0), Cell::new(1, 0), Cell::new(1, 1)).unwrap();
    assert_eq!(Vec::from_iter(tiles.settings()), [("goal", "2 1\n3 0\n")]);
    assert_eq!(moves_of(&tiles.level("1")), "3l");

    let mut tiles = editing("{kind: tiles, board: 0 1/2 3}");
    tiles.set("goal", "as-board").unwrap();
    assert_eq!(Vec::from_iter(tiles.settings()), [("goal", "blank-first")]);
}

#[test]
fn a_block_is_linked_by_itself_and_stands_for_its_shape_if_asked() {
    let mut blocks = editing("{kind: blocks, board: a.../b..., goal: ...a/....}");
    blocks.place(at(&blocks, "block", 0, 0).with_detail("by-shape")).unwrap();
    assert_eq!(at(&blocks, "block", 0, 0).detail, "by-shape");
    blocks.place(at(&blocks, "block", 0, 0).with_detail("")).unwrap();

    blocks.place(part("block", &[(1, 0), (1, 2)]).labelled("b")).unwrap();
    assert_eq!(at(&blocks, "block", 1, 2).detail, "linked");
    let refusal = blocks.place(at(&blocks, "block", 0, 0).with_detail("by-shape")).unwrap_err();
    assert_eq!(refusal.key(), "blocks.refused.only-shape");
}

#[test]
fn the_stumps_of_a_blank_level_go_with_the_hiker_and_the_flag() {
    let stumps = |river: &LevelBuilder| {
        let stumps = river.parts().iter().filter(|part| part.role == "stump");
        Vec::from_iter(stumps.map(|stump| (stump.cells[0].row, stump.cells[0].column)))
    };
    let stumps_after = |parts: &[Part]| {
        let mut river = blank("planks");
        parts.iter().for_each(|part| river.place(part.clone()).unwrap());
        stumps(&river)
    };
    let start = |row, column| part("start", &[(row, column)]);
    let goal = |row, column| part("goal", &[(row, column)]);
    assert_eq!(stumps_after(&[start(6, 1), goal(0, 3)]), [(6, 1), (0, 3)]);
    assert_eq!(stumps_after(&[start(6, 0)]), [(6, 0), (0, 4)]);
    assert_eq!(stumps_after(&[start(6, 1), start(6, 2)]), [(6, 1), (6, 2), (0, 4)]);
    assert_eq!(stumps_after(&[goal(6, 0), start(6, 1)]), [(6, 0), (6, 1)]);
    let plank = part("plank", &[(6, 0), (5, 0)]);
    assert_eq!(stumps_after(&[plank, start(5, 0)]), [(6, 0), (5, 0), (0, 4)]);

    let mut river = blank("planks");
    assert_eq!(river.resize(6, 8).unwrap(), []);
    river.drag(&at(&river, "start", 7, 0), Cell::new(7, 0), Cell::new(7, 1)).unwrap();
    river.place(goal(0, 3)).unwrap();
    assert_eq!(stumps(&river), [(7, 1), (0, 3)]);

    // The smaller board has its corner where the user has put a stump.
    river.place(part("stump", &[(0, 4)])).unwrap();
    river.resize(5, 4).unwrap();
    assert!(stumps(&river).contains(&(0, 4)));
}

#[test]
fn the_goals_of_a_block_go_with_it_unless_they_are_the_last() {
    let mut blocks = editing("{kind: blocks, board: a.b/..., goal: [.a./..., .../b.a]}");
    blocks.remove(&at(&blocks, "block", 0, 0)).unwrap();
    let left = [part("block", &[(0, 2)]), part("goal", &[(1, 0)])].map(|part| part.labelled("b"));
    assert_eq!(blocks.parts(), left);
    assert!(blocks.remove(&left[0]).is_err());
}

#[test]
fn the_exit_follows_a_target_that_is_turned() {
    let mut traffic = blank("traffic");
    traffic.set("exit", "left").unwrap();
    traffic.place(part("target", &[(2, 0), (3, 0)])).unwrap();
    assert_eq!(Vec::from_iter(traffic.settings()), [("exit", "top")]);
}

/// What a user may type into a field, or paint on a side.
const TYPED: [&str; 10] =
    ["", ",", "1", "1 2", "-", "--3", "oi", "1 2 -1 3", "o i - oi", "1 2 3 4\u{200b}"];

/// Makes random edits of the sorts that a front end makes from a kind's serialised controls.
struct RandomUser(ChaCha8Rng);

impl RandomUser {
    fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit)
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn edit(&mut self, builder: &mut LevelBuilder, controls: &Value) -> Result<(), Phrase> {
        let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let (columns, rows) = builder.size();
        let [from, to] = [(); 2].map(|()| Cell::new(self.below(rows), self.below(columns)));
        let old = self.pick(builder.parts());

        let offered = match self.below(12) {
            0 => return builder.remove(&old),
            1 | 2 if !old.cells.is_empty() => return builder.drag(&old, old.cells[0], to),
            3 if self.below(3) == 0 => {
                return builder.resize(1 + self.below(6), 1 + self.below(6)).map(drop);
            }
            4 => list(&controls["settings"]),
            5 => list(&controls["switches"]),
            6 | 7 => list(&controls["detailFields"]["fields"]),
            _ => Vec::from_iter(list(&controls["tools"]).iter().map(|it| it["gesture"].clone())),
        };
        if offered.is_empty() {
            return Ok(());
        }
        let control = self.pick(&offered);
        if let Some(key) = control["key"].as_str() {
            return builder.set(key, &text(&self.pick(&list(&control["choices"]))[0]));
        }

        let role = control["role"].as_str().unwrap_or_default();
        let typed = self.pick(&TYPED);
        // Gestures that start on a piece find it by its picture, which only the first role has.
        let is_piece = old.role == builder.level("1").puzzle.kind().roles()[0];
        let rectangle = |to: Cell| {
            let span = |a: i32, b: i32| a.min(b)..=a.max(b);
            let row =
                move |row| span(from.column, to.column).map(move |column| Cell { row, column });
            Vec::from_iter(span(from.row, to.row).flat_map(row))
        };
        let new = match control["type"].as_str().unwrap_or("switch") {
            "line" => {
                let ends = [Cell { row: from.row, ..to }, Cell { column: from.column, ..to }];
                let cells = rectangle(self.pick(&ends));
                if cells.len() > 1 {
                    Part::new(role, cells)
                } else {
                    let length = control["tapLength"].as_i64().unwrap() as i32;
                    let end = Cell { column: from.column + length - 1, ..from };
                    Part::new(&text(&control["tapRole"]), rectangle(end))
                }
            }
            "rectangle" => Part::new(role, rectangle(to)),
            "freehand" => Part::new(role, [from, self.pick(&[from, to])]),
            "cell" => Part::new(role, [to]),
            "outline" if is_piece => {
                let cells = old.cells.iter().map(|cell| *cell + (to - old.cells[0]));
                Part::new(role, cells).labelled(&old.label).with_detail(text(&control["detail"]))
            }
            "extend" if is_piece => {
                let mut extended = old;
                extended.cells.push(to);
                extended
            }
            "paintSide" if is_piece => {
                let mut sides = Vec::from_iter(old.detail.split(' '));
                sides[self.below(4)] = typed;
                old.clone().with_detail(sides.join(" "))
            }
            "switch" if old.role == role => {
                old.with_detail(self.pick(&[text(&control["word"]), String::new()]))
            }
            "eachPart" if old.role == role => old.with_detail(typed),
            "optionalPart" => {
                Part::new(role, []).labelled(text(&control["label"])).with_detail(typed)
            }
            "erase" => return builder.remove(&old),
            "outline" | "extend" | "paintSide" | "switch" | "eachPart" | "none" => return Ok(()),
            other => panic!("this test lacks the control {other}"),
        };
        builder.place(new)
    }
}

/// The list has no refusal that fills in English words or a key of a file, as `builder.invalid` and
/// `builder.one-cell` do.
#[test]
fn every_refusal_that_the_controls_can_reach_speaks_of_the_board() {
    let mut user = RandomUser(ChaCha8Rng::seed_from_u64(1));
    let mut builders = Vec::from(KINDS.map(blank));
    for level in entries(SAMPLES).into_iter().flatten() {
        builders.push(LevelBuilder::editing(&level.puzzle).unwrap());
    }

    let mut reached = BTreeSet::new();
    for start in builders {
        let controls = serde_json::to_value(start.level("1").puzzle.kind().controls()).unwrap();
        for _ in 0..30 {
            let mut builder = start.clone();
            for _ in 0..40 {
                let Err(refusal) = user.edit(&mut builder, &controls) else { continue };
                let said = refusal.to_string();
                assert!(refusal.key() != "builder.invalid" && !said.contains('{'), "{said}");
                reached.insert(refusal.key().to_owned());
            }
        }
    }
    assert_eq!(
        Vec::from_iter(reached),
        [
            "blocks.refused.goal-on-wall",
            "blocks.refused.no-goal",
            "blocks.refused.only-shape",
            "builder.invisible",
            "builder.needed",
            "builder.off-board",
            "builder.taken",
            "builder.too-small",
            "edges.refused.four-edges",
            "edges.refused.no-knobs",
            "edges.refused.no-opposite",
            "edges.refused.rim-length",
            "planks.refused.marker-needed",
            "planks.refused.misplaced",
            "planks.refused.stump-in-use",
            "traffic.refused.exit",
            "traffic.refused.no-target",
            "traffic.refused.targets-apart",
        ]
    );
}
