//! The rules and the solver of river crossings.

use proptest::prelude::*;
use stepbook::Metric;

use crate::support::*;

const EXAMPLE: &str =
    "kind: planks\nsize: [5, 5]\nstart: a1\ngoal: d5\nstumps: a1 a3 c3 d3 d5\nplanks: a1a3 c3d3";
const CROSSROADS: &str =
    "kind: river-crossing\nstart: G\ngoal: 9\nstumps: G I C M H B 9 L K\nplanks: BG GL LM MH";

#[test]
fn each_metric_has_its_notation() {
    let example = level(EXAMPLE);
    assert_eq!(moves_of(&example), "a1a3-a3c3 a3c3-d3d5");
    let steps = solve_by(Metric::Steps, &example).solution().unwrap().moves().join(" ");
    assert_eq!(steps, "wa3 ua1a3 da3c3 wc3 ua3c3 wd3 dd3d5 wd5");
    assert_eq!(moves_of(&sample("river")), "2G-RT QR-T9");
}

#[test]
fn both_notations_are_counted_under_both_metrics() {
    for moves in ["A3A1-c3a3 a3c3-d5d3 wd5", "wa3 ua3a1 da3c3 wc3 ua3c3 wd3 dd3d5 WD5"] {
        let played = level(EXAMPLE).puzzle.replay(moves).unwrap();
        assert_eq!([Metric::Moves, Metric::Steps].map(|metric| played.length(metric)), [2, 8]);
    }
}

#[test]
fn a_hiker_who_carries_a_plank_lays_it_first() {
    assert_eq!(moves_of(&level(EXAMPLE).after("wa3 ua1a3").unwrap()), "da3c3 a3c3-d3d5");
}

#[test]
fn an_illegal_move_says_why() {
    let (example, crossroads) = (level(EXAMPLE), level(CROSSROADS));
    for (level, moves, expected) in [
        (&example, "c3d3-a3c3", "the hiker cannot walk from a1 to plank c3d3"),
        (&example, "a1a3-d3d5", "the hiker cannot carry the plank to either end of d3d5"),
        (&example, "a1a3-a3d3", "plank a3d3 would pass over a stump"),
        (&example, "a1a3-a1c3", "plank a1c3 does not lie along a row or a column"),
        (&example, "a1a3-a1c1", "there is no stump on c1"),
        (&example, "wc3", "no plank leads from a1 to c3"),
        (&example, "uc3d3", "the hiker stands on a1, and not at an end of c3d3"),
        (&example, "da1a3", "the hiker carries no plank"),
        (
            &example,
            "a1a3-a3c3 a3c3-c3d3",
            "a plank of length 2 does not fit c3d3, which has length 1",
        ),
        (&crossroads, "BG-GL", "a plank lies at GL already"),
        (&crossroads, "uBG uGL", "the hiker carries a plank already"),
    ] {
        assert_eq!(refusal(level, moves), expected);
    }
    let crossing = level("kind: planks\nstart: C\ngoal: 9\nstumps: A C G I M 9\nplanks: GI AC");
    assert_eq!(refusal(&crossing, "AC-CM"), "a plank at CM would cross plank GI");
}

#[test]
fn the_start_and_the_goal_are_stumps_without_being_listed() {
    let river = level("kind: planks\nsize: [3, 3]\nstart: a1\ngoal: c1\nstumps: a3\nplanks: a1a3");
    assert_eq!(moves_of(&river), "a1a3-a1c1");
}

#[test]
fn a_bad_level_names_the_place_and_the_cause() {
    for (typed, instead, expected) in [
        ("a1 a3", "a1 a3 f1", "5:15: there is no peg `f1` on a board with the pegs a1 to e5"),
        ("goal: d5", "goal: d6", "4:7: there is no peg `d6` on a board with the pegs a1 to e5"),
        ("c3d3", "a3d3", "6:14: plank a3d3 would pass over a stump"),
        ("c3d3", "c3", "6:14: `c3` is not the two ends of a plank, such as a1a3"),
        ("d5\nplanks:", "d5 b2 b4\nplanks: b2b4 a3c3", "6:14: plank a3c3 crosses plank b2b4"),
        (
            "size: [5, 5]\n",
            "",
            "4:9: `a1` is not one of the toy's pegs, and this level has no `size`",
        ),
        ("[5, 5]", "[5, 50]", "2:7: the board is 5×50, and the limit is 32×32 cells"),
    ] {
        assert_eq!(errors(&EXAMPLE.replacen(typed, instead, 1)), [expected]);
    }
}

/// Swamps of 4×4 pegs, with two or three planks of which one touches the start.
pub fn swamps() -> impl Strategy<Value = String> {
    let extra = prop::collection::btree_set(0..16_usize, 4..10);
    (1..3_usize, extra, prop::collection::vec(any::<prop::sample::Index>(), 1..3)).prop_map(
        |(first, mut stumps, picks)| {
            stumps.retain(|peg| *peg > first);
            stumps.extend([0, first, 15]);
            let name = |peg: usize| format!("{}{}", char::from(b'a' + peg as u8 / 4), peg % 4 + 1);
            // Only planks along columns, which cannot cross.
            let stumps: Vec<_> = stumps.into_iter().collect();
            let gaps: Vec<_> = stumps
                .windows(2)
                .filter(|pair| pair[0] / 4 == pair[1] / 4)
                .map(|pair| name(pair[0]) + &name(pair[1]))
                .collect();
            let planks: Vec<_> = picks
                .iter()
                .map(|pick| pick.get(&gaps).as_str())
                .chain([gaps[0].as_str()])
                .collect();
            let stumps: Vec<_> = stumps.into_iter().map(name).collect();
            format!(
                "kind: planks\nsize: 4x4\nstart: a1\ngoal: d4\nstumps: {}\nplanks: {}",
                stumps.join(" "),
                planks.join(" ")
            )
        },
    )
}

proptest! {
    #[test]
    fn the_two_metrics_agree_on_what_can_be_solved(text in swamps()) {
        let [moves, steps] = [Metric::Moves, Metric::Steps].map(|metric| solve_by(metric, &level(&text)));
        prop_assert_eq!(moves.solution().is_some(), steps.solution().is_some());
        prop_assert!(moves.length() <= steps.solution().map(|solution| solution.length(Metric::Moves)));
    }
}
