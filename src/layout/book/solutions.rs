//! The part at the back of a book that has the solutions, chapter by chapter.
//!
//! Each solution has a *head*, with its name and a summary, and then rows in one of several
//! [`Form`]s. A solution that fits a page stays on one, but for a diagram of every move in a plain
//! look, where a page may break between any two rows. An em here is the size of body text.

use kurbo::Size;

use super::manuscript::Book;
use super::options::Solutions;
use super::paginator::Paginator;
use super::row::{Anchor, Row, reference_width};
use super::solution_head::head;
use crate::layout::boxes::{LEADING, TOLERANCE, beside_top_aligned, gap, stack, text_row};
use crate::layout::error::LayoutError;
use crate::layout::limits::require_printable;
use crate::layout::move_string;
use crate::layout::reasons::ExplainedDiagrams;
use crate::layout::solved::SolvedLevel;
use crate::layout::stage_rows;
use crate::layout::stages::StageSetter;
use crate::layout::steps::{self, Grid};
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::puzzle::SolutionStyle;
use crate::scene::{Colour, Font, Picture, TextStyle};

/// Even the diagrams of every move are not split if they take at most this share of a page.
const WORTH_SPLITTING: f64 = 0.2;

/// The form in which one solution is printed.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    MoveString,
    FinishedPicture,
    StageDiagrams,
    MoveDiagrams,
}

impl Form {
    /// The form that the book asks for, as far as it suits the puzzle's kind.
    fn of(entry: &SolvedLevel, book: &Book) -> Self {
        match (book.solutions(), entry.solution.style()) {
            (Solutions::Strings, _) => Self::MoveString,
            (_, SolutionStyle::FinishedPicture) => Self::FinishedPicture,
            (Solutions::Stages, SolutionStyle::MoveByMove) => Self::StageDiagrams,
            (_, SolutionStyle::MoveByMove) => Self::MoveDiagrams,
        }
    }
}

/// Adds the whole part to the book.
pub(super) fn add(paginator: &mut Paginator, book: &Book) -> Result<(), LayoutError> {
    let style = book.style;
    let em = style.body_size();
    let part_name = style.word("solutions");
    let reference_width = if book.has_puzzles() {
        reference_width("book.puzzle-on", paginator.page_count(), style)
    } else {
        0.0
    };

    paginator.start_part(&part_name, Anchor::Solutions)?;
    let width = paginator.builder.width();
    let first_page = paginator.builder.page();
    let mut foot_note = None;
    if book.entries().any(|entry| Form::of(entry, book) == Form::StageDiagrams) {
        let key = style.word(if has_stage_rows(book) { "look.after" } else { "explain.stages" });
        if paginator.has_room_for_foot_note(&key) {
            foot_note = Some(key);
        } else {
            paginator.builder.add_all(style.paragraph(&key, style.note_font(0.9), width))?;
            paginator.builder.skip(em * 0.6);
        }
    }

    // A page on which a solution goes on starts with a line that says so.
    let room = Size::new(width, paginator.builder.page_room() - em * LEADING);
    for (index, chapter) in book.chapters.iter().enumerate() {
        let heading = Row::from(paginator.subheading(&chapter.name, chapter.colour));
        // The heading waits for the chapter's first solution, so that both are on one page.
        let mut heading = Some(heading.bookmarked(Anchor::SolutionsOf(index), &chapter.name, 1));

        for entry in &chapter.entries {
            let has_diagrams = Form::of(entry, book) == Form::MoveDiagrams;
            require_printable(&entry.level.id, entry.solution, has_diagrams)?;
            let head = head(entry, chapter.colour, room.width, reference_width, style);
            let rows = solution_rows(entry, room, book);

            let heading_height = heading.as_ref().map_or(0.0, |row| row.picture.size.height);
            let top_height = head.picture.size.height + heading_height;
            let may_split = has_diagrams && !style.look().stage_rows;
            let tallest_whole =
                paginator.builder.page_room() * if may_split { WORTH_SPLITTING } else { 1.0 };
            // The part's own heading must not be left alone on its page.
            let is_first = index == 0 && heading.is_some();
            let tallest_whole =
                if is_first { tallest_whole.min(paginator.builder.room()) } else { tallest_whole };
            let kept = height_to_keep_together(top_height, &rows, tallest_whole);
            paginator.builder.require(kept.min(paginator.builder.page_room()))?;
            if let Some(heading) = heading.take() {
                paginator
                    .set_running_head(&[&format!("{part_name} · {}", chapter.name), &part_name]);
                paginator.add(heading)?;
            }
            paginator.add(head)?;
            add_rows(paginator, rows, entry, chapter.colour, style)?;
        }
    }
    if style.look().stage_rows {
        paginator.builder.justify();
    }
    if let Some(note) = foot_note {
        paginator.set_foot_note(note, first_page);
    }
    Ok(())
}

/// Whether stages are set in rows, with a picture of the position after each. Those have no room for
/// the reason of each move.
fn has_stage_rows(book: &Book) -> bool {
    book.style.look().stage_rows && !book.options.explain
}

/// The height that must be left on a page for a solution to start there. It stays whole if it is no
/// higher than `tallest_whole`. Otherwise its first row stays with the `top_height` above it.
fn height_to_keep_together(top_height: f64, rows: &[Picture], tallest_whole: f64) -> f64 {
    let whole = top_height + rows.iter().map(|row| row.size.height).sum::<f64>();
    if whole <= tallest_whole {
        return whole;
    }
    top_height + rows.first().map_or(0.0, |row| row.size.height)
}

/// Adds the rows of one solution. Each further page that they take says whose they are.
fn add_rows(
    paginator: &mut Paginator,
    rows: Vec<Picture>,
    entry: &SolvedLevel,
    colour: Colour,
    style: &Style,
) -> Result<(), LayoutError> {
    let em = style.body_size();
    for row in rows {
        if row.size.height > paginator.builder.room() + TOLERANCE {
            let continued = style.say(&Phrase::new("book.continued").with("id", entry.id.as_str()));
            paginator.builder.require(paginator.builder.page_room())?;
            let font = TextStyle::new(
                Font::Bold,
                em,
                if style.look().display_headings { style.colours.heading } else { colour },
            );
            paginator.add(text_row(style.fitted_line(
                &continued,
                font,
                paginator.builder.width(),
            )))?;
        }
        paginator.add(row)?;
        paginator.builder.glue(0.0, em * 0.8);
    }
    paginator.builder.glue(em * 0.9, em * 2.0);
    Ok(())
}

/// The rows of a solution in its form, and then those of the level's comment. `page` is the room
/// that a page has for them.
fn solution_rows(entry: &SolvedLevel, page: Size, book: &Book) -> Vec<Picture> {
    let style = book.style;
    let explains = book.options.explain;
    // A row must still fit under the part's heading and the puzzle's name.
    let row_room = Size::new(page.width, page.height - style.body_size() * 9.0);

    let mut rows = match Form::of(entry, book) {
        Form::MoveString if explains => listed_stages(entry, None, row_room, book),
        Form::MoveString => move_string_rows(entry, page.width, style),
        Form::FinishedPicture => finished_picture_rows(entry, row_room, style),
        Form::StageDiagrams if has_stage_rows(book) => {
            with_space_above(stage_rows::rows(entry, row_room, style), style)
        }
        Form::StageDiagrams => {
            listed_stages(entry, Some(wanted_label_size(entry, style)), row_room, book)
        }
        Form::MoveDiagrams if explains && entry.solution.steps().len() > 0 => {
            explained_diagram_rows(entry, row_room, style)
        }
        Form::MoveDiagrams => diagram_rows(entry, page, row_room.height, style),
    };

    // A comment may give the solution away, so it stands here and not beside the puzzle.
    let comment = entry.level.comment.as_deref().unwrap_or_default();
    rows.extend(style.paragraph(comment, style.note_font(0.9), page.width));
    rows
}

fn space_above_row(style: &Style) -> f64 {
    style.template.grid.row_gap.points() * 0.4
}

fn with_space_above(rows: impl IntoIterator<Item = Picture>, style: &Style) -> Vec<Picture> {
    rows.into_iter().map(|row| stack([gap(space_above_row(style)), row])).collect()
}

fn wanted_label_size(entry: &SolvedLevel, style: &Style) -> f64 {
    let of_template = style.template.book.solution_label.points();
    if style.look().stage_rows {
        of_template.max(stage_rows::least_label_size(entry, style))
    } else {
        of_template
    }
}

fn move_string_rows(entry: &SolvedLevel, width: f64, style: &Style) -> Vec<Picture> {
    let size = style.template.text.moves.points();
    let mut lines = move_string::of_answer(entry.answer, size, width, style).into_iter();
    let mut rows = with_space_above(lines.next(), style);
    rows.extend(lines);
    rows
}

/// The finished picture of each solution. The move string stands beside a single picture if there
/// is room, and otherwise under the pictures.
fn finished_picture_rows(entry: &SolvedLevel, room: Size, style: &Style) -> Vec<Picture> {
    let em = style.body_size();
    let wanted =
        wanted_label_size(entry, style).max(style.template.book.solution_label.points() * 1.25);
    let (mut pictures, label_size) =
        steps::finished(entry.solution, entry.answer, wanted, room, style);
    style.check_legible(&entry.id, label_size);

    let picture_width = entry.solution.end_picture(style.context.pen(label_size)).size.width;
    let string_left = picture_width + em * 1.5;
    let string_width = room.width - string_left;
    if entry.answer.others().is_empty() && string_width >= em * 12.0 {
        let string = stack(move_string_rows(entry, string_width, style));
        if string.size.height <= room.height {
            let mut picture = pictures.remove(0);
            picture.size.width = string_left;
            return with_space_above([beside_top_aligned(picture, string, 0.0)], style);
        }
    }

    let mut rows = with_space_above(pictures, style);
    rows.extend(move_string_rows(entry, room.width, style));
    rows
}

/// The stages with their aims and moves. With a `label_size`, each has a diagram too.
fn listed_stages(
    entry: &SolvedLevel,
    label_size: Option<f64>,
    room: Size,
    book: &Book,
) -> Vec<Picture> {
    let style = book.style;
    let stages = StageSetter {
        solution: entry.solution,
        why: &entry.solution.explain(entry.answer.metric),
        label_size,
        text_size: style.note_font(0.8).size,
        has_reasons: book.options.explain,
        room,
        style,
    };
    if let Some(size) = stages.fitted_label_size() {
        style.check_legible(&entry.id, size);
    }
    stages.rows()
}

/// A diagram of each move, with the reason for it.
fn explained_diagram_rows(entry: &SolvedLevel, room: Size, style: &Style) -> Vec<Picture> {
    let SolvedLevel { solution, answer, .. } = *entry;
    let why = &solution.explain(answer.metric);
    let captions = &steps::captions(solution, answer, style);
    let text_size = style.note_font(0.7).size;
    let diagrams = ExplainedDiagrams { solution, answer, why, captions, text_size, style };

    let grid = diagrams.grid(wanted_label_size(entry, style), room);
    style.check_legible(&entry.id, grid.label_size);
    with_space_above(diagrams.rows(grid, 0..captions.len()), style)
}

/// A diagram of each move. A row grows no taller than `tallest_row`.
fn diagram_rows(entry: &SolvedLevel, page: Size, tallest_row: f64, style: &Style) -> Vec<Picture> {
    let solution = entry.solution;
    let space = space_above_row(style);
    let wanted = wanted_label_size(entry, style);
    let mut captions = steps::captions(solution, entry.answer, style);

    // Diagrams grow to fill the width, but not so far that a page holds fewer rows.
    let caption_size = style.caption_size();
    let least_height = solution.end_picture(style.context.pen(wanted)).size.height
        + caption_size * steps::CAPTION_HEIGHT;
    let rows_per_page = (page.height / (least_height + space)).floor().max(1.0);
    let height = page.height / rows_per_page - space;
    let height = height.min(tallest_row.max(least_height)).min(page.height - space);
    let grid = Grid::filling(solution, &captions, wanted, Size::new(page.width, height), style);
    style.check_legible(&entry.id, grid.label_size);

    // The solved position is left out if it would stand alone in a row.
    if captions.len() > 1 && (captions.len() - 1).is_multiple_of(grid.columns) {
        captions.pop();
    }
    with_space_above(grid.rows((solution, entry.answer), &captions, 0, style), style)
}
