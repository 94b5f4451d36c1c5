//! `stepbook sheet --slides`.

use crate::pictures::decode;
use crate::support::*;

#[test]
fn the_first_slide_gives_nothing_away_and_each_later_one_has_one_move() {
    let slides = Desk::new().pages("sheet level32.txt --slides");
    let moves = Vec::from_iter(MOVES_32.split_whitespace());
    assert_eq!(slides.len(), moves.len() + 2);

    let moves_on = |slide: &[String]| {
        let words = Vec::from_iter(slide.iter().flat_map(|line| line.split(' ')));
        let mut shown = Vec::from_iter(moves.iter().copied().filter(|own| words.contains(own)));
        shown.dedup();
        shown
    };
    assert!(moves_on(&slides[0]).is_empty() && !slides[0].concat().contains("37"));
    for (slide, own) in slides[1..].iter().zip(&moves) {
        assert_eq!(moves_on(slide), [*own]);
    }
    assert_eq!(moves_on(&slides[38]), moves);
}

#[test]
fn slides_of_every_kind_are_sixteen_by_nine_and_cut_no_text() {
    let desk = Desk::new();
    for flags in ["", "--template kids --language de", "--template large-print"] {
        let command = "sheet sampler --level 1..5 --slides --explain --dpi 24";
        let told = desk.ok(&format!("{command} {flags} -o a/a.png")).err;
        assert!(!told.contains("warning"), "{told}");
        assert_eq!(decode(&desk.read("a/a-01.png")).dimensions(), (320, 180));
    }
}
