//! Tests of the pictures of river crossings.

use crate::kinds::shared::picture_testing::*;
use crate::puzzle::{Answer, Level};
use crate::scene::{Item, Picture};
use crate::template::ThemeName;

/// A level whose start and goal are not on opposite banks, and one with long names in its corners.
const MORE: [&str; 2] = [
    "kind: planks\nsize: [4, 4]\nstart: a2\ngoal: c4\nstumps: c2\nplanks: a2c2",
    "kind: planks\nsize: [28, 12]\nstart: a12\ngoal: ab12\nstumps: a1 ab1 ab11\n\
     planks: a1a12 a1ab1 ab1ab11 ab11ab12",
];

fn levels() -> Vec<(Level, Answer)> {
    solved_samples("planks", &MORE)
}

#[test]
fn pictures_keep_their_size_and_their_greys() {
    levels().iter().for_each(assert_pictures_are_sound);
}

#[test]
fn callouts_lie_on_what_they_name() {
    for (level, _) in levels() {
        assert_legend(&level, &["hiker", "plank", "stump", "flag"]);
    }
}

#[test]
fn the_rules_have_three_pictures() {
    assert_vignettes(&levels()[0].0, [("fit", true), ("length", false), ("cross", false)]);
}

#[test]
fn a_cover_leaves_out_the_names_of_stumps() {
    let style = style(ThemeName::Colour);
    let pen = style.context.pen(LARGE);
    let state = &levels()[0].0.puzzle.state;
    assert_eq!(texts(&state.picture(pen)), ["2", "9", "G", "H", "I", "Q", "R", "T"]);
    assert!(texts(&state.picture(pen.without_labels())).is_empty());
}

#[test]
fn the_picture_after_a_move_has_the_hiker_and_the_planks_where_the_move_leaves_them() {
    // Stamps are told by their origins, since a plank that moves has a symbol of its own.
    let origins = |picture: Picture| -> Vec<_> {
        let origin = |item: &Item| if let Item::Stamp(at, _) = item { Some(*at) } else { None };
        picture.items.iter().filter_map(origin).collect()
    };
    let style = style(ThemeName::Colour);
    let pen = style.context.pen(LARGE);
    let (level, answer) = &levels()[0];
    let step = answer.solution().unwrap().steps().next().unwrap();

    let after = level.puzzle.after(&step.text()).unwrap();
    assert_eq!(origins(step.track_picture(pen)), origins(after.state.picture(pen)));
    assert_ne!(origins(step.track_picture(pen)), origins(level.puzzle.state.picture(pen)));
}

#[test]
fn levels_with_the_same_banks_share_one_river() {
    let style = style(ThemeName::Colour);
    let other = "kind: planks\nstart: 1\ngoal: 6\nstumps: C\nplanks: 1C";
    let levels = solved_samples("planks", &[other]);
    let [first, last] = [&levels[0], &levels[2]].map(|(level, _)| {
        let picture = level.puzzle.state.picture(style.context.pen(LARGE));
        let Item::Stamp(_, river) = &picture.items[0] else { panic!("the river is a symbol") };
        river.clone()
    });
    assert!(first == last);
}
