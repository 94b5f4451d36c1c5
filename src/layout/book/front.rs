//! The contents, the user's introductions, and the rules of each kind.

use kurbo::{Point, Size};

use super::binder::{Anchor, Binder, Reference, Row};
use super::contents::Book;
use crate::layout::error::LayoutError;
use crate::layout::flow::{LEADING, centred_across, gap, stack};
use crate::layout::solved::SolvedLevel;
use crate::layout::statement;
use crate::layout::steps::{self, Grid};
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Font, Picture, Shape, Stroke};

/// A line of more text sizes than this is hard to read.
const LONGEST_LINE: f64 = 40.0;

pub(super) fn add(binder: &mut Binder, book: &Book) -> Result<(), LayoutError> {
    let style = book.style;
    let introductions: Vec<_> =
        book.options.introductions.iter().map(|text| titled(text, style)).collect();
    add_contents(binder, book, &introductions)?;
    for (index, (title, text)) in introductions.iter().enumerate() {
        binder.open_under(title, Anchor::Introduction(index))?;
        add_prose(binder, text, style)?;
    }
    for (index, example) in book.examples.iter().enumerate() {
        binder.open_under(&rules_title(example, style), Anchor::Rules(index))?;
        add_rules(binder, example, style)?;
    }
    Ok(())
}

/// A text's own heading, if it starts with one, and the rest.
fn titled<'a>(text: &'a str, style: &Style) -> (String, &'a str) {
    let (first, rest) = text.trim().split_once('\n').unwrap_or((text.trim(), ""));
    heading(first)
        .map_or_else(|| (style.word("book.introduction"), text), |title| (title.to_owned(), rest))
}

fn heading(line: &str) -> Option<&str> {
    line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ').map(str::trim)
}

fn rules_title(example: &SolvedLevel, style: &Style) -> String {
    style.say(
        &Phrase::new("book.rules")
            .with("kind", Phrase::new(format!("{}.name", example.level.puzzle.kind().name()))),
    )
}

fn add_contents(
    binder: &mut Binder,
    book: &Book,
    introductions: &[(String, &str)],
) -> Result<(), LayoutError> {
    let (style, name) = (book.style, book.style.word("book.contents"));
    binder.open_under(&name, Anchor::Contents)?;
    let mut groups: [Vec<(String, String, Anchor, bool)>; 3] = Default::default();
    let plain = |name: String, anchor| (name, String::new(), anchor, false);
    groups[0].extend(
        introductions
            .iter()
            .enumerate()
            .map(|(index, (title, _))| plain(title.clone(), Anchor::Introduction(index))),
    );
    groups[0].extend(
        book.examples
            .iter()
            .enumerate()
            .map(|(index, example)| plain(rules_title(example, style), Anchor::Rules(index))),
    );
    groups[2].extend(book.has_hints().then(|| plain(style.word("book.hints"), Anchor::Hints)));
    groups[2]
        .extend(book.has_solutions().then(|| plain(style.word("solutions"), Anchor::Solutions)));
    for (index, chapter) in book.chapters.iter().enumerate() {
        let (name, count) = (
            &chapter.difficulty.name,
            style.say(&Phrase::new("book.count").counting(chapter.entries.len())),
        );
        groups[1].extend(
            book.has_puzzles().then(|| (name.clone(), count, Anchor::Chapter(index), false)),
        );
        groups[2].extend(
            book.has_solutions()
                .then(|| (name.clone(), String::new(), Anchor::SolutionsOf(index), true)),
        );
    }

    let (size, width) = (style.body() * 1.15, binder.flow.width());
    for group in groups.into_iter().filter(|group| !group.is_empty()) {
        for (name, note, to, is_nested) in group {
            let font = style.ink(if is_nested { Font::Sans } else { Font::Bold }, size);
            let (left, baseline) = (if is_nested { size * 1.4 } else { 0.0 }, size * 1.1);
            let note = style.fitted(&note, style.muted(style.body() * 0.9), width * 0.3);
            let name = style.fitted(&name, font, width - left - note.width() - size * 6.0);
            let note_at = left + name.width() + if note.width() > 0.0 { size * 0.7 } else { 0.0 };
            let mut dots = Shape::line(
                (width - size * 3.0, baseline),
                (note_at + note.width() + size * 0.6, baseline),
                style.theme().muted,
                0.9,
            );
            dots.stroke = dots.stroke.map(|stroke| Stroke { dash: Some([0.01, 4.0]), ..stroke });
            let mut row = Row::from(Picture::new((width, size * 1.85)));
            row.picture.add(name.starting_at((left, baseline)));
            row.picture.add(note.starting_at((note_at, baseline)));
            row.picture.add(dots);
            row.references.push(Reference {
                to,
                key: "book.page",
                font,
                end: Point::new(width, baseline),
                width,
                links_all: true,
            });
            binder.add(row)?;
        }
        binder.flow.skip(size);
    }
    Ok(())
}

fn add_prose(binder: &mut Binder, text: &str, style: &Style) -> Result<(), LayoutError> {
    let font = style.ink(Font::Sans, style.body() * 1.05);
    let width = binder.flow.width().min(LONGEST_LINE * font.size);
    let item = |line: &str| ["- ", "* "].iter().any(|mark| line.starts_with(mark));
    let mut lines = text.lines().map(str::trim).peekable();
    while let Some(first) = lines.find(|line| !line.is_empty()) {
        if let Some(name) = heading(first) {
            binder.flow.skip(font.size * 0.5);
            let row = binder.subheading(name, style.theme().ink);
            binder.flow.require(row.size.height + 2.0 * font.size * LEADING)?;
            binder.add(row)?;
            continue;
        }
        let goes_on = |line: &&str| !line.is_empty() && heading(line).is_none() && !item(line);
        let words: Vec<_> = std::iter::once(if item(first) { &first[2..] } else { first })
            .chain(std::iter::from_fn(|| lines.next_if(goes_on)))
            .collect();
        let indent = if item(first) { font.size * 1.2 } else { 0.0 };
        let rows = style.paragraph(&words.join(" "), font, width - indent);
        binder.flow.require(rows.len().min(2) as f64 * font.size * LEADING)?;
        for (nth, line) in rows.into_iter().enumerate() {
            let mut row = Picture::new((width, line.size.height));
            if nth == 0 && item(first) {
                row.add(style.line("•", font).starting_at((0.0, font.size)));
            }
            row.place((indent, 0.0), line);
            binder.add(row)?;
        }
        binder
            .flow
            .skip(font.size * if lines.peek().is_some_and(|next| item(next)) { 0.25 } else { 0.7 });
    }
    Ok(())
}

fn add_rules(binder: &mut Binder, example: &SolvedLevel, style: &Style) -> Result<(), LayoutError> {
    let (puzzle, width, body) = (&example.level.puzzle, binder.flow.width(), style.body());
    let rules = style.word(&format!("{}.rules", puzzle.kind().name()));
    let room = Size::new(width * 0.44, binder.flow.page_room() * 0.27);
    let (mut board, size) = statement::fitted(puzzle, room, 20.0, style);
    let left = board.size.width + body * 1.6;
    let paragraphs = rules.lines().flat_map(|text| {
        style
            .paragraph(text, style.ink(Font::Sans, body * 1.05), width - left)
            .into_iter()
            .chain([gap(body * 0.6)])
    });
    let beside = stack(paragraphs);
    if size >= style.legible()
        && beside.size.height <= binder.flow.room().min(board.size.height * 1.8)
    {
        let mut top = Picture::new((width, board.size.height.max(beside.size.height)));
        top.place((0.0, 0.0), board);
        top.place((left, 0.0), beside);
        binder.add(top)?;
    } else {
        add_prose(binder, &rules.replace('\n', "\n\n"), style)?;
        (board, _) = statement::fitted(
            puzzle,
            Size::new(width, binder.flow.page_room()),
            style.legible() * 1.3,
            style,
        );
        binder.add(centred_across(board, width))?;
    }
    binder.flow.skip(body * 0.6);
    add_prose(
        binder,
        &format!("# {}\n{}", style.word("book.notation"), style.say_all(&example.solution.key())),
        style,
    )?;

    // The example takes what is left of the page, if it is legible there.
    binder.flow.skip(body * 0.5);
    let title = binder.subheading(&style.word("book.example"), style.theme().ink);
    let mut captions = steps::captions(example.solution, example.answer, style);
    let (row_gap, left) =
        (style.template.grid.row_gap.points(), binder.flow.room() - title.size.height);
    let room = Size::new(width, binder.flow.page_room() - title.size.height);
    let grid_at = |size: f64| Grid::filling(example.solution, &captions, size, room, style);
    let fits = |grid: &Grid| {
        captions.len().div_ceil(grid.columns) as f64 * (grid.slot.height + row_gap)
            <= left + row_gap
    };
    let grids = [2.0, 1.7, 1.45, 1.2, 1.0].map(|scale| grid_at(style.legible() * scale));
    let is_even = |grid: &&Grid| captions.len() % grid.columns != 1;
    let fitting = || grids.iter().filter(|grid| fits(grid));
    let grid = *fitting().find(is_even).or(fitting().next()).unwrap_or(&grids[grids.len() - 1]);
    // The solved position alone is not worth another page.
    if !fits(&grid) && !is_even(&&grid) {
        captions.pop();
    }
    binder.flow.require(title.size.height + grid.slot.height)?;
    binder.add(title)?;
    for row in grid.rows((example.solution, example.answer), &captions, 0, style) {
        binder.add(row)?;
        binder.flow.skip(row_gap);
    }
    Ok(())
}
