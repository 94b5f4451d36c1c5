//! The geometry of sheets, over many papers and levels.

use super::*;
use crate::layout::testing::*;
use crate::message::Warning;

#[test]
fn nothing_overlaps_or_leaves_the_margins() {
    for (level, answer) in solved(SAMPLES).into_iter().chain(solved(LEVEL_32)) {
        for paper in PAPERS {
            let style = on(paper);
            for page in lay_out_sheet(&level, &answer, false, &style).unwrap() {
                assert_tidy(
                    &page.picture.items,
                    style.type_area(),
                    &format!("{} on {paper}", level.id),
                );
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
    let moves = answer.solution().unwrap().moves();
    for (paper, pages) in [("a4", 1), ("letter", 1), ("a5", 3)] {
        let sheet = lay_out_sheet(level, answer, false, &on(paper)).unwrap();
        assert_eq!(sheet.len(), pages, "{paper}");
        let boxes: Vec<_> = sheet.iter().flat_map(boxes_of).map(|(_, text)| text).collect();
        // A diagram is followed by its number and its move.
        let captions = boxes.windows(3).filter(|three| three[0].is_none()).skip(1);
        let captions: Vec<_> =
            captions.map(|three| (three[1].clone().unwrap(), three[2].clone().unwrap())).collect();
        let numbered =
            moves.iter().zip(1..).map(|(text, number)| (format!("{number}"), text.clone()));
        assert_eq!(
            captions,
            numbered.chain([(String::new(), "Solved".to_owned())]).collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_comment_of_any_length_is_printed_whole() {
    let (mut level, answer) = solved(LEVEL_32).remove(0);
    level.comment = Some("word ".repeat(3000));
    let sheet = lay_out_sheet(&level, &answer, false, &on("a4")).unwrap();
    let lines = sheet.iter().flat_map(boxes_of).filter_map(|(_, text)| text);
    assert_eq!(lines.map(|line| line.matches("word").count()).sum::<usize>(), 3000);
}

#[test]
fn a_set_number_of_columns_is_kept() {
    let (level, answer) = &solved(LEVEL_32)[0];
    for columns in [1, 4, 10] {
        let style = style(&format!("page: {{paper: a4}}\ngrid: {{columns: {columns}}}"));
        let sheet = lay_out_sheet(level, answer, false, &style).unwrap();
        let diagrams: Vec<_> =
            boxes_of(&sheet[0]).into_iter().filter(|(_, text)| text.is_none()).skip(1).collect();
        assert_eq!(
            diagrams.iter().filter(|(ink, _)| (ink.y0 - diagrams[0].0.y0).abs() < 1.0).count(),
            columns
        );
        assert_eq!(matches!(style.warnings()[..], [Warning::SmallLabels { .. }]), columns == 10);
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
