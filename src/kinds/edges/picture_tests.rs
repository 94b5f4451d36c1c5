//! Tests of the pictures of edge-matching levels.

use super::emblems::EdgeLook;
use super::model::Fit;
use super::vignettes::samples;
use crate::kinds::shared::picture_testing::*;
use crate::puzzle::{Answer, Level};
use crate::scene::Colour;
use crate::template::ThemeName;

/// A level whose edges have names that are too long for emblems.
const WORDS: &str = "kind: edges\nsize: [2, 1]\npieces: [red green blue red, blue red red green]";

fn levels() -> Vec<(Level, Answer)> {
    solved_samples("edges", &[WORDS])
}

#[test]
fn pictures_keep_their_size_and_their_greys() {
    levels().iter().for_each(assert_pictures_are_sound);
}

#[test]
fn callouts_lie_on_what_they_name() {
    for (level, _) in levels() {
        assert_legend(&level, &["frame", "piece"]);
    }
}

#[test]
fn the_rules_have_three_pictures_for_each_sort_of_edge() {
    for (level, _) in levels() {
        assert_vignettes(&level, [("match", true), ("mismatch", false), ("turn", true)]);
    }
}

#[test]
fn the_pieces_in_the_rules_fit_as_the_rules_say() {
    for fit in [Fit::Same, Fit::Opposite, Fit::Tabs] {
        let edges = samples(fit);
        for edge in edges.all_edges() {
            assert_eq!(edges.name(edges.mate(edge)), fit.mate_name(edges.name(edge)));
        }
        let wanted = edges.mate(edges.pieces[0].face[1]);
        assert_eq!(edges.pieces[1].face[3], wanted);
        assert_ne!(edges.pieces[2].face[3], wanted);
    }
}

#[test]
fn in_black_and_white_just_the_edges_that_fit_share_an_emblem() {
    let style = style(ThemeName::Mono);
    for fit in [Fit::Same, Fit::Opposite] {
        let edges = samples(fit);
        let look = |edge| EdgeLook::of(&edges, edge, &style.context.theme);
        for one in edges.all_edges() {
            for other in edges.all_edges().filter(|other| *other != one) {
                let are_mates = edges.mate(one) == other;
                assert_eq!(look(one).emblem == look(other).emblem, are_mates);
                assert!(!are_mates || look(one).colour != look(other).colour);
            }
        }
    }
}

#[test]
fn a_cover_leaves_out_the_names_of_pieces_but_not_those_of_edges() {
    let style = style(ThemeName::Colour);
    let pen = style.context.pen(LARGE);
    let (level, _) = levels().pop().unwrap();
    let edges = ["blue", "blue", "green", "green", "red", "red", "red", "red"];
    assert_eq!(texts(&level.puzzle.state.picture(pen)), [&["1", "2"], &edges[..]].concat());

    let cover = level.puzzle.state.picture(pen.without_labels());
    assert_eq!(texts(&cover), edges);
    let tray = cover.items[0].bounds();
    assert!((tray.size() - cover.size).to_vec2().length() < 0.01);
}

#[test]
fn an_edge_that_is_named_after_a_colour_has_that_colour() {
    let style = style(ThemeName::Colour);
    let theme = &style.context.theme;
    let mut edges = samples(Fit::Same);
    edges.names[0] = "red".into();
    edges.names[1] = "123".into();
    assert_eq!(EdgeLook::of(&edges, 0, theme).colour, Colour(255, 102, 102));
    assert_eq!(EdgeLook::of(&edges, 1, theme).colour, theme.spare_colour(1));
}
