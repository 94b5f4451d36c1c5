//! The table of contents.

use kurbo::Point;

use super::binder::{Anchor, Binder, Reference, Row};
use super::contents::Book;
use super::{rules, texts};
use crate::layout::error::LayoutError;
use crate::layout::flow::LEADING;
use crate::scene::{Font, Picture, Shape, Stroke};

struct Line {
    name: String,
    note: String,
    to: Anchor,
    is_nested: bool,
}

fn groups(book: &Book) -> [Vec<Line>; 4] {
    let style = book.style;
    let plain = |name: String, to| Line { name, note: String::new(), to, is_nested: false };
    let [mut front, mut back] = texts::matter(book).map(|matter| {
        Vec::from_iter(matter.into_iter().map(|text| plain(text.title, text.anchor)))
    });
    let rules = book.examples.iter().enumerate();
    front.extend(
        rules.map(|(index, example)| plain(rules::title(example, style), Anchor::Rules(index))),
    );
    back.splice(
        0..0,
        book.has_playset().then(|| plain(style.word("book.cut-outs"), Anchor::Playset)),
    );

    let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
    answers.extend(book.has_hints().then(|| plain(style.word("book.hints"), Anchor::Hints)));
    answers.extend(book.has_solutions().then(|| plain(style.word("solutions"), Anchor::Solutions)));
    for (index, chapter) in book.chapters.iter().enumerate() {
        let note = chapter.count_in_words(style);
        let line = |to| plain(chapter.name.clone(), to);
        puzzles.extend(book.has_puzzles().then(|| Line { note, ..line(Anchor::Chapter(index)) }));
        answers.extend(
            book.has_solutions()
                .then(|| Line { is_nested: true, ..line(Anchor::SolutionsOf(index)) }),
        );
    }
    [front, puzzles, answers, back]
}

pub(super) fn add(binder: &mut Binder, book: &Book) -> Result<(), LayoutError> {
    let style = book.style;
    binder.open_under(&style.word("book.contents"), Anchor::Contents)?;
    let width = binder.flow.width();
    let size = (width / 36.0).clamp(style.body(), style.body() * 1.3);
    for group in groups(book).into_iter().filter(|group| !group.is_empty()) {
        for Line { name, note, to, is_nested } in group {
            let font = style.ink(if is_nested { Font::Sans } else { Font::Bold }, size);
            let (left, right) = (if is_nested { size * 1.4 } else { 0.0 }, width - size * 3.0);
            let mut row = Row::from(Picture::new((width, 0.0)));
            let (mut end, mut baseline) = (left, size * (1.1 - LEADING));
            for line in style.title_lines(&name, font, right - left - size) {
                (end, baseline) = (left + line.width(), baseline + size * LEADING);
                row.picture.add(line.starting_at((left, baseline)));
            }
            // The count is only an aid, and gives way to a long name.
            let note = style.line(&note, style.small(0.9));
            if note.width() > 0.0 && end + note.width() + size * 1.3 < right {
                end += note.width() + size * 0.7;
                row.picture.add(note.ending_at((end, baseline)));
            }
            let mut dots = Shape::line(
                (right, baseline),
                (end + size * 0.6, baseline),
                style.theme().muted,
                0.9,
            );
            dots.stroke = dots.stroke.map(|stroke| Stroke { dash: Some([0.01, 4.0]), ..stroke });
            row.picture.add(dots);
            row.picture.size.height = baseline + size * 0.6;
            let end = Point::new(width, baseline);
            row.references.push(Reference {
                to,
                key: "book.page",
                font,
                end,
                width,
                links_all: true,
            });
            binder.add(row)?;
            binder.flow.glue(0.0, size * 0.4);
        }
        binder.flow.glue(size * 0.8, size * 0.6);
    }
    binder.flow.justify();
    Ok(())
}
