//! These tests check the geometry of solution sheets, over many papers and levels.

use super::*;
use crate::layout::testing::*;
use crate::message::Warning;

#[test]
fn nothing_overlaps_or_leaves_the_margins() {
    for (level, answer) in solved(SAMPLES).into_iter().chain(solved(LEVEL_32)) {
        for paper in PAPERS {
            let style = on(paper);
            for page in lay_out_sheet(&level, &answer, false, &style).unwrap() {
                let what = format!("{} on {paper}", level.id);
                assert_tidy(&page.picture.items, style.type_area(), &what);
            }
        }
    }
}

#[test]
fn pages_flow_rather_than_shrink_below_seven_points() {
    for (level, answer) in solved(SAMPLES).into_iter().chain(solved(LEVEL_32)) {
        for paper in ["a4", "letter", "a5", "6x9in"] {
            for page in lay_out_sheet(&level, &answer, false, &on(paper)).unwrap() {
                assert!(smallest_text(&page) >= 7.0 - 1e-9, "{} on {paper}", level.id);
            }
        }
    }
}

#[test]
fn every_move_has_its_numbered_diagram_in_order() {
    let (level, answer) = &solved(LEVEL_32)[0];
    let mut expected = Vec::new();
    for (index, written_move) in answer.solution().unwrap().moves().into_iter().enumerate() {
        expected.push(((index + 1).to_string(), written_move));
    }
    expected.push((String::new(), "Solved".to_owned()));

    for (paper, pages) in [("a4", 1), ("letter", 1), ("a5", 2)] {
        let sheet = lay_out_sheet(level, answer, false, &on(paper)).unwrap();
        assert_eq!(sheet.len(), pages, "{paper}");

        // A diagram has no text, and is followed by its number and its move.
        let texts: Vec<_> = sheet.iter().flat_map(boxes_of).map(|(_, text)| text).collect();
        let mut captions = Vec::new();
        for window in texts.windows(3) {
            if let [None, number, written_move] = window {
                captions.push((number.clone(), written_move.clone()));
            }
        }
        // The first board is the start position in the header.
        let captions: Vec<_> = captions
            .into_iter()
            .skip(1)
            .map(|(number, written_move)| (number.unwrap(), written_move.unwrap()))
            .collect();
        assert_eq!(captions, expected);
    }
}

#[test]
fn a_comment_of_any_length_is_printed_whole() {
    let (mut level, answer) = solved(LEVEL_32).remove(0);
    level.comment = Some("word ".repeat(3000));
    let sheet = lay_out_sheet(&level, &answer, false, &on("a4")).unwrap();
    let lines = sheet.iter().flat_map(lines_of);
    assert_eq!(lines.map(|line| line.matches("word").count()).sum::<usize>(), 3000);
}

#[test]
fn a_set_number_of_columns_is_kept() {
    let (level, answer) = &solved(LEVEL_32)[0];
    for columns in [1, 4, 10] {
        let style = style(&format!("page: {{paper: a4}}\ngrid: {{columns: {columns}}}"));
        let sheet = lay_out_sheet(level, answer, false, &style).unwrap();

        // The first board is the start position in the header.
        let boards = boxes_of(&sheet[0]).into_iter().filter(|(_, text)| text.is_none());
        let tops: Vec<_> = boards.skip(1).map(|(bounds, _)| bounds.y0).collect();
        let in_first_row = tops.iter().filter(|top| (*top - tops[0]).abs() < 1.0).count();
        assert_eq!(in_first_row, columns);

        let has_small_labels = matches!(style.warnings()[..], [Warning::SmallLabels { .. }]);
        assert_eq!(has_small_labels, columns == 10);
    }
}

#[test]
fn a_page_without_room_is_an_error() {
    let (level, answer) = &solved(LEVEL_32)[0];
    for template in [
        "page: {margin: 200mm}",
        "page: {paper: a4, margin: 100mm}",
        "text: {footer: 200pt}",
        "grid: {columns: 900}",
    ] {
        assert_eq!(
            lay_out_sheet(level, answer, false, &style(template)).err(),
            Some(LayoutError::NoRoom),
            "{template}"
        );
    }
}
