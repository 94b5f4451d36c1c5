//! Playing with a pointer, and the moves that are offered.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use kurbo::{BezPath, Point, Shape};
use proptest::prelude::*;
use stepbook::{
    Cell, Designer, DiagramOptions, FileType, Input, Level, Metric, Move, PlaySession, Puzzle,
    ReadOptions, Response, Template,
};

use crate::support::*;

static TEMPLATE: LazyLock<Template> = LazyLock::new(Template::default);

/// A point of a picture.
type Pixel = (f64, f64);

fn session(level: &Level) -> PlaySession {
    PlaySession::new(level.clone(), &Designer::default(), &DiagramOptions::default())
}

fn grip(game: &PlaySession, label: &str) -> Pixel {
    game.pieces().iter().find(|piece| piece.label == label).unwrap().grip
}

/// The samples and level 32, Klotski, and the first and the tenth level of each other pack.
fn levels() -> Vec<Level> {
    let pack = |name: &str| {
        Input::Pack(name.to_owned()).levels(&ReadOptions::default()).step_by(9).take(2)
    };
    let packs = ["starter", "blocks", "tiles", "planks", "edges"].into_iter().flat_map(pack);
    let own = [SAMPLES, LEVEL_32, "abbc/abbc/deef/dghf/i..j"].into_iter().flat_map(entries);
    own.chain(packs).map(Result::unwrap).collect()
}

/// What a drag between two cells does: a move, nothing, or a refusal.
fn dragged(game: &PlaySession, from: (usize, usize), to: (i32, i32)) -> String {
    let to = game.centre_of(Cell { row: to.0, column: to.1 });
    match game.preview(game.centre_of(Cell::new(from.0, from.1)), to) {
        Ok(chosen) => chosen.map_or("nothing".to_owned(), |chosen| chosen.text()),
        Err(refusal) => refusal.to_string(),
    }
}

/// Turns the piece by taps until the drag means the move, and makes it.
#[track_caller]
fn make_by_pointer(game: &mut PlaySession, chosen: &Move, wobble: Pixel) {
    let (from, to) = game.drag_for(chosen).unwrap();
    let to = (to.0 + wobble.0, to.1 + wobble.1);
    let means_it = |game: &PlaySession| matches!(game.preview(from, to), Ok(Some(meant)) if meant.text() == chosen.text());
    for _ in 0..4 {
        if !means_it(game) {
            assert!(
                matches!(game.tap(from), Ok(Response::Selected | Response::Turned)),
                "{}",
                chosen.text()
            );
        }
    }
    assert!(
        matches!(game.drag(from, to), Ok(Response::Moved(made)) if made.text() == chosen.text()),
        "{}",
        chosen.text()
    );
}

#[test]
fn a_shortest_solution_of_every_sample_is_played_by_pointer_alone() {
    let mut unsolvable = Vec::new();
    for level in levels() {
        let answer = solve_by(Metric::Moves, &level);
        let Some(solution) = answer.solution() else {
            unsolvable.push(level.id);
            continue;
        };
        let mut game = session(&level);
        let size = |game: &PlaySession| {
            let svg = FileType::Svg.encode(game.picture()).next().unwrap().unwrap();
            roxmltree::Document::parse(&String::from_utf8(svg).unwrap())
                .unwrap()
                .root_element()
                .attribute("viewBox")
                .unwrap()
                .to_owned()
        };
        let at_start = size(&game);
        for (chosen, nth) in solution.as_slice().iter().zip(0..) {
            assert!(!game.is_solved());
            // No hand is exact.
            make_by_pointer(
                &mut game,
                chosen,
                (f64::from(nth).sin() * 6.0, f64::from(nth).cos() * 6.0),
            );
        }
        assert!(game.is_solved() && answer.is_shortest(), "level {}", level.id);
        assert_eq!((game.played().moves(), size(&game)), (solution.moves(), at_start));
    }
    assert_eq!(unsolvable, ["stuck", "odd-tiles"]);
}

#[test]
fn each_outline_lies_on_its_piece_in_the_picture() {
    let mut checked = 0;
    for level in ["nine-by-nine", "long-labels-up", "odd-blocks", "eight"].map(sample) {
        let game = session(&level);
        let png = FileType::Png.encode(game.picture()).next().unwrap().unwrap();
        let image = image::load_from_memory(&png).unwrap().to_rgb8();
        for (row, cells) in level.puzzle.board(TEMPLATE.theme()).iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let centre = game.centre_of(Cell::new(row, column));
                assert_eq!(game.cell_at(centre), Some(Cell::new(row, column)));
                let piece = game.piece_at(centre);
                assert_eq!(
                    piece.map(|piece| piece.label.to_lowercase()),
                    cell.colour.map(|_| cell.text.to_lowercase())
                );
                let Some((piece, colour)) = piece.zip(cell.colour) else { continue };
                let outline = BezPath::from_svg(&piece.outline).unwrap();
                let is_own = |(x, y, pixel): &(u32, u32, &image::Rgb<u8>)| {
                    pixel.0 == [colour.0, colour.1, colour.2]
                        && outline.contains(Point::new((*x).into(), (*y).into()))
                };
                let own = image.enumerate_pixels().filter(is_own).count() as f64;
                assert!(own > outline.area().abs() * 0.15, "{} of {}", piece.label, level.id);
                checked += 1;
            }
        }
    }
    assert!(checked > 60);
}

#[test]
fn a_car_follows_the_pointer_as_far_as_there_is_room() {
    let game = session(&level("...a../...a../xx..../....../....../......"));
    assert_eq!(dragged(&game, (0, 3), (2, 5)), "ad2");
    assert_eq!(dragged(&game, (0, 3), (40, 3)), "ad4");
    assert_eq!(dragged(&game, (2, 1), (2, 4)), "xr3");
    assert_eq!(dragged(&game, (2, 1), (2, 5)), "xr5");
    assert_eq!(dragged(&game, (2, 1), (2, 6)), "xr5");
    assert_eq!(dragged(&game, (2, 1), (2, 1)), "nothing");
    assert_eq!(dragged(&game, (5, 5), (4, 5)), "nothing");
    assert_eq!(dragged(&game, (2, 0), (4, 0)), "car x can only move left and right");
    assert_eq!(dragged(&game, (1, 3), (0, 3)), "car a runs into the edge of the board");
    assert_eq!(
        dragged(&session(&level(BOARD_32)), (2, 0), (2, 5)),
        "car x runs into lorry o at row 3, column 3"
    );
}

#[test]
fn the_other_kinds_say_why_a_drag_is_refused() {
    let klotski = session(&level("abbc/abbc/deef/dghf/i..j"));
    assert_eq!(dragged(&klotski, (3, 1), (4, 2)), "gd1r1");
    assert_eq!(
        dragged(&klotski, (0, 1), (3, 1)),
        "piece b, going down, runs into piece e at row 3, column 2"
    );
    let tiles = session(&sample("eight"));
    assert_eq!(dragged(&tiles, (1, 1), (1, 0)), "tile 2 can only move down, into the gap");

    let mut river = session(&sample("river"));
    let far = river.centre_of(Cell::new(1, 3));
    let refusal = river.drag(grip(&river, "GQ"), (far.0, far.1 - 20.0)).unwrap_err();
    assert_eq!(refusal.key(), "planks.refused.cannot-carry");
    let template =
        Template::parse("words: {planks: {refused: {cannot-carry: 'Zu weit: {plank}'}}}").unwrap();
    assert_eq!(template.say(&refusal), "Zu weit: T9");

    let mut edges = session(&sample("framed"));
    let refusal = edges.drag(grip(&edges, "b"), edges.centre_of(Cell::new(1, 1))).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "the frame is filled row by row, so the next piece goes at row 1, column 1"
    );
    assert_eq!((river.played().moves(), edges.played().moves()), (vec![], vec![]));
}

#[test]
fn two_taps_make_a_move_and_a_pause_costs_none() {
    let mut game = session(&level("...a../...a../xx.a../....../....../......"));
    for row in [3, 5] {
        assert!(matches!(game.tap(grip(&game, "a")), Ok(Response::Selected)));
        assert_eq!(game.selected().unwrap().label, "a");
        assert!(matches!(game.tap(game.centre_of(Cell::new(row, 3))), Ok(Response::Moved(_))));
    }
    game.tap(grip(&game, "x")).unwrap();
    game.tap(game.centre_of(Cell::new(2, 6))).unwrap();
    assert!(game.is_solved() && game.selected().is_none());
    assert_eq!(game.played().moves(), ["ad3", "xr5"]);
    assert_eq!(game.undo().unwrap().text(), "xr5");
    assert_eq!(moves_of(&game.level()), "xr5");
    assert!(game.undo().is_some() && game.undo().is_none());
}

#[test]
fn a_block_that_is_put_back_has_not_moved() {
    let mut game = session(&level("{kind: blocks, board: a../..., goal: .../..a}"));
    let [home, away] = [0, 1].map(|column| game.centre_of(Cell::new(0, column)));
    game.drag(home, away).unwrap();
    assert_eq!(game.played().moves(), ["ar1"]);
    game.drag(away, home).unwrap();
    assert!(game.played().moves().is_empty());
}

#[test]
fn a_move_of_another_position_is_refused() {
    let mut game = session(&sample("eight"));
    let later = game.position().legal_moves(Metric::Moves)[0].after();
    for other in [later, sample("odd-tiles").puzzle, sample("river").puzzle] {
        let chosen = &other.legal_moves(Metric::Moves)[0];
        assert_eq!(
            (game.drag_for(chosen), game.make(chosen).unwrap_err().key()),
            (None, "refused.stale")
        );
    }
}

#[test]
fn a_hiker_with_a_plank_in_his_hands_plays_on() {
    let level = sample("river").after("wG u2G").unwrap();
    let (mut game, answer) = (session(&level), solve_by(Metric::Moves, &level));
    answer
        .solution()
        .unwrap()
        .as_slice()
        .iter()
        .for_each(|chosen| make_by_pointer(&mut game, chosen, (0.0, 0.0)));
    assert!(game.is_solved());
}

/// Every move that can be written for a position and that costs one, legal or not. It knows the
/// notations, and no rule.
fn spellings(puzzle: &Puzzle, metric: Metric) -> Vec<String> {
    let cells =
        puzzle.board(TEMPLATE.theme()).concat().into_iter().filter(|cell| cell.colour.is_some());
    let labels: BTreeSet<_> = cells
        .map(|cell| cell.text.to_lowercase())
        .filter(|text| text != "-" && text != "|")
        .collect();
    let each = |ends: Vec<String>| {
        Vec::from_iter(
            labels.iter().flat_map(|label| ends.iter().map(move |end| format!("{label}{end}"))),
        )
    };
    let runs = |most: usize| {
        Vec::from_iter(
            "udlr".chars().flat_map(|way| (1..=most).map(move |cells| format!("{way}{cells}"))),
        )
    };
    match (puzzle.kind().name(), metric) {
        ("traffic", _) => each(runs(12)),
        ("blocks", Metric::Steps) => each(runs(1)),
        ("blocks", Metric::Slides) => each(runs(8)),
        // Paths grow by a cell for as long as they reach new positions.
        ("blocks", _) => {
            let (mut paths, mut seen, mut done) = (each(runs(1)), BTreeSet::new(), 0);
            while let Some(path) = paths.get(done).cloned() {
                if puzzle.after(&path).is_ok_and(|after| seen.insert(look(&after))) {
                    paths.extend(runs(1).iter().map(|step| format!("{path}{step}")));
                }
                done += 1;
            }
            paths
        }
        ("tiles", _) => each("udlr".chars().map(String::from).collect()),
        ("edges", _) => each((0..4).map(|quarters| format!("@{quarters}")).collect()),
        _ => {
            let pairs = each(labels.iter().cloned().collect());
            if metric == Metric::Steps {
                let walks = labels.iter().map(|stump| format!("w{stump}"));
                return walks
                    .chain(pairs.iter().flat_map(|pair| [format!("u{pair}"), format!("d{pair}")]))
                    .collect();
            }
            planks(puzzle)
                .split(' ')
                .flat_map(|from| pairs.iter().map(move |to| format!("{from}-{to}")))
                .collect()
        }
    }
}

/// Tells any two positions of one level apart.
fn look(puzzle: &Puzzle) -> String {
    format!("{puzzle:?}").rsplit_once(" at: ").unwrap().1.to_owned()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn the_offered_moves_are_exactly_those_that_the_rules_accept(walk in prop::collection::vec(any::<prop::sample::Index>(), 0..12)) {
        for level in levels() {
            for &metric in level.puzzle.kind().metrics() {
                // By steps a target is out on reaching the edge, which no notation can write.
                if level.puzzle.kind().name() == "traffic" && metric == Metric::Steps {
                    continue;
                }
                let mut puzzle = level.puzzle.clone();
                for pick in &walk {
                    let moves = puzzle.legal_moves(metric);
                    puzzle = if moves.is_empty() { puzzle } else { pick.get(&moves).after() };
                }
                let offered = puzzle.legal_moves(metric);
                for chosen in &offered {
                    prop_assert_eq!((look(&puzzle.after(&chosen.text()).unwrap()), chosen.cost(metric)), (look(&chosen.after()), 1));
                }
                // A block that goes round, or a plank that is put back, makes no move.
                let is_relocation = puzzle.kind().name() == "planks" && metric == Metric::Moves;
let is_move = |after: &Puzzle| look(after) != look(&puzzle) && !(is_relocation && planks(after) == planks(&puzzle));
                let accepted = spellings(&puzzle, metric).into_iter().filter_map(|text| puzzle.after(&text).ok());
                let mut accepted: Vec<_> = accepted.filter(is_move).map(|after| look(&after)).collect();
                let mut offered: Vec<_> = offered.iter().map(|chosen| look(&chosen.after())).collect();
                accepted.sort();
                accepted.dedup();
                offered.sort();
                prop_assert_eq!(offered, accepted, "level {} by {:?}", &level.id, metric);
            }
        }
    }

    /// Whatever the pointer does, the moves so far replay to the position that is shown.
    #[test]
    fn a_wild_pointer_makes_only_legal_moves(gestures in prop::collection::vec((any::<prop::sample::Index>(), -250.0..250.0, -250.0..250.0, 0..8), 40)) {
        for level in entries(SAMPLES).into_iter().flatten() {
            let mut game = session(&level);
            for (pick, x, y, sort) in &gestures {
                let from = pick.get(game.pieces()).grip;
                let (to, before) = ((from.0 + x, from.1 + y), look(&game.position()));
                let response = match sort {
                    0 => game.tap(from),
                    1 => game.tap(to),
                    2 => game.drag(from, *pick.get(&[(f64::NAN, 0.0), (1e300, -1e300), (0.0, f64::INFINITY)])),
                    _ => game.drag(from, to),
                };
                prop_assert_eq!(matches!(response, Ok(Response::Moved(_) | Response::TakenBack(_))), look(&game.position()) != before);
                if game.is_solved() {
                    break;
                }
            }
            prop_assert_eq!(look(&level.puzzle.after(&game.played().moves().join(" ")).unwrap()), look(&game.position()));
        }
    }
}

fn planks(puzzle: &Puzzle) -> String {
    puzzle.board_line(TEMPLATE.theme()).rsplit_once("planks ").unwrap().1.to_owned()
}

#[test]
fn each_piece_has_a_layer_and_each_move_a_route_from_its_grip() {
    for level in levels() {
        let mut game = session(&level);
        let drawn = Vec::from_iter(game.layers().iter().filter_map(|layer| layer.piece));
        assert_eq!(drawn, Vec::from_iter(0..game.pieces().len()), "{}", level.id);
        assert!(game.layers().iter().all(|layer| layer.picture.size() == game.picture().size()));
        for chosen in level.puzzle.legal_moves(Metric::Moves) {
            let Some(route) = game.route_of(&chosen) else {
                // Only a slide that stops a target at its exit has no route.
                let onward = chosen.after().legal_moves(Metric::Moves);
                let there = session(&Level::new("1", chosen.after()));
                assert!(onward.iter().filter_map(|next| there.route_of(next)).any(|it| it.leaves));
                continue;
            };
            let piece = &game.pieces()[route.piece];
            assert_eq!(route.points[0], piece.grip);
            let is_straight =
                |leg: &[Pixel]| (leg[0].0 - leg[1].0).abs().min((leg[0].1 - leg[1].1).abs()) < 1e-6;
            assert!(
                piece.is_lifted || route.points.windows(2).all(is_straight),
                "{}",
                chosen.text()
            );
            game.make(&chosen).unwrap();
            assert_eq!(game.last_route(), Some(&route));
            game.undo();
        }
    }
}

#[test]
fn a_refusal_says_what_to_point_at() {
    let refusal = level(LEVEL_32).puzzle.replay("xr1").unwrap_err().reason;
    assert_eq!((refusal.pieces(), refusal.cells()), (vec!["x", "o"], vec![(2, 2)]));
}

#[test]
fn stencils_draw_a_board_as_the_fonts_do() {
    let stencils = Designer::default().stencils(&String::from_iter(' '..='~'));
    let small = Designer::with_stencils(Template::default(), &stencils).unwrap();
    // Stencils have no kerning, so these levels have only labels that the font does not kern.
    for level in [level(LEVEL_32), sample("eight"), sample("framed")] {
        let [own, usual] = [&small, &Designer::default()].map(|designer| {
            let game = PlaySession::new(level.clone(), designer, &DiagramOptions::default());
            assert!(game.picture().warnings().is_empty());
            crate::pictures::decode(&FileType::Png.encode(game.picture()).next().unwrap().unwrap())
        });
        assert_eq!(own.dimensions(), usual.dimensions());
        assert!(
            own.pixels().zip(usual.pixels()).all(|(a, b)| crate::pictures::distance(a, b) < 100)
        );
    }
    assert!(Designer::with_stencils(Template::default(), "no stencils").is_err());
}

#[test]
fn a_target_that_reaches_its_exit_leaves() {
    for (text, columns) in [
        ("{kind: traffic, board: xx.../.....}", [1, 2, 3, 4]),
        ("{kind: traffic, exit: left, board: ...xx/.....}", [3, 2, 1, 0]),
    ] {
        let mut game = session(&level(text));
        let way = columns.map(|column| game.centre_of(Cell::new(0, column)));
        let legal = game.position().legal_moves(Metric::Moves);
        let leaves = legal.iter().map(|chosen| game.route_of(chosen).map(|route| route.leaves));
        assert_eq!(Vec::from_iter(leaves), [Some(false), Some(false), None, Some(true)]);

        for step in way.windows(2) {
            assert!(!game.is_solved());
            game.drag(step[0], step[1]).unwrap();
        }
        assert!(game.is_solved() && game.last_route().unwrap().leaves);
        assert_eq!(game.played().moves(), [legal[3].text()]);

        game.undo();
        game.tap(way[0]).unwrap();
        game.tap(way[3]).unwrap();
        assert!(game.is_solved());
    }

    let mut at_exit = session(&level("{kind: traffic, board: ...xx/.....}"));
    let [nose, outside] = [4, 5].map(|column| at_exit.centre_of(Cell::new(0, column)));
    assert!(matches!(at_exit.drag(nose, nose), Ok(Response::Nothing)));
    at_exit.drag(nose, outside).unwrap();
    assert!(at_exit.is_solved());
}

#[test]
fn a_tile_in_line_with_the_gap_pushes_its_row() {
    let mut game = session(&level("{kind: tiles, board: 1 2 3 4/5 6 7 8/0 9 10 11}"));
    let pushed_by = |label: &str| {
        let piece = game.pieces().iter().find(|piece| piece.label == label).unwrap();
        Vec::from_iter(piece.pushes.iter().map(|index| &*game.pieces()[*index].label)).join(" ")
    };
    assert_eq!(["11", "1", "9", "6"].map(pushed_by), ["9 10", "5", "", ""]);

    let (from, to) = (grip(&game, "11"), grip(&game, "10"));
    let refusal = game.drag(from, grip(&game, "8")).unwrap_err();
    assert_eq!(refusal.to_string(), "tile 11 can only move left, into the gap");
    assert!(matches!(game.drag(from, from), Ok(Response::Nothing)));
    assert!(game.tap(grip(&game, "6")).is_err() && game.played().moves().is_empty());

    let before = game.pieces().to_vec();
    assert!(matches!(game.drag(from, to), Ok(Response::Moved(last)) if last.text() == "11l"));
    let route = game.last_route().unwrap();
    assert_eq!((&*before[route.piece].label, &route.points[..]), ("11", &[from, to][..]));
    game.tap(grip(&game, "4")).unwrap();
    assert_eq!(game.played().moves(), ["9l", "10l", "11l", "8d", "4d"]);
}

#[test]
fn a_piece_that_is_dragged_out_of_the_frame_is_taken_back_with_the_later_ones() {
    let level = level(
        "{kind: edges, size: [4, 1], pieces: {a: 1 1 1 1, b: 1 1 1 1, c: 1 1 1 1, d: 1 1 1 1}}",
    );
    let mut game = session(&level.after("d").unwrap());
    for label in ["a", "c", "b"] {
        game.tap(grip(&game, label)).unwrap();
    }
    let outside = game.centre_of(Cell::new(2, 0));
    assert!(game.drag(grip(&game, "c"), grip(&game, "a")).is_err());

    let Ok(Response::TakenBack(moves)) = game.drag(grip(&game, "c"), outside) else {
        panic!("nothing was taken back");
    };
    assert_eq!(Vec::from_iter(moves.iter().map(Move::text)), ["c", "b"]);
    // The piece b is loose now, and d was placed before the session began.
    for label in ["b", "d"] {
        assert!(matches!(game.drag(grip(&game, label), outside), Ok(Response::Nothing)));
    }
    assert_eq!(game.played().moves(), ["a"]);
}

#[test]
fn every_kind_says_how_it_is_played() {
    let mut arrows = Vec::new();
    for name in ["traffic", "blocks", "tiles", "planks", "edges"] {
        let kind: &stepbook::Kind = name.parse().unwrap();
        let controls = serde_json::to_value(kind.controls()).unwrap();
        assert!(controls["playHelp"].as_str().unwrap().ends_with('.'), "{name}");
        arrows.push(controls["arrows"].clone());
    }
    assert_eq!(arrows, ["slidePiece", "slidePiece", "fillGap", "choosePlace", "choosePiece"]);
}
