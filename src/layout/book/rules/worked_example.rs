//! The right page of a spread of rules solves the example move by move. Under that it shows how a
//! move is written, and says what to do when stuck. An em is the size of body text.

use kurbo::{Circle, Point, Size};

use super::how_to_play::{COLUMN_GAP, LEAD_SIZE, SECTION_GAP};
use crate::layout::book::manuscript::Book;
use crate::layout::book::paginator::Paginator;
use crate::layout::book::row::{Anchor, Reference, Row};
use crate::layout::boxes::{
    PROSE_LEADING, beside_top_aligned, centred_lines, count_that_fit, gap, length_of_each, stack,
};
use crate::layout::error::LayoutError;
use crate::layout::headings::section_heading;
use crate::layout::move_string;
use crate::layout::ornaments::filled;
use crate::layout::solved::SolvedLevel;
use crate::layout::statement::draw_to_fit;
use crate::layout::steps::track_unit_size;
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::puzzle::Step;
use crate::scene::{Font, Picture, TextStyle};

/// The most steps in a row, and the least width of one in ems of its caption.
const MOST_COLUMNS: usize = 3;
const NARROWEST_STEP: f64 = 10.0;
/// The height that a step needs besides its picture, in ems of its caption.
const STEP_TEXT_HEIGHT: f64 = 8.2;
/// The least width of each of the two sections at the foot, if they stand side by side, in ems.
const NARROWEST_SECTION: f64 = 15.0;

/// Adds the example on a new page.
pub(super) fn add(
    paginator: &mut Paginator,
    example: &SolvedLevel,
    book: &Book,
) -> Result<(), LayoutError> {
    let style = book.style;
    let em = style.body_size();
    let width = paginator.builder.width();

    let name = style.say(&example.kind().phrase("worked"));
    paginator.start_opening_page(&name)?;
    paginator.set_running_head(&[&style.word("look.how-to-play")]);
    paginator.add(paginator.heading(&name, style.theme().ink, Picture::default()))?;
    paginator.builder.add_all(style.prose(&style.word("look.worked"), em * LEAD_SIZE, width))?;

    let foot = foot(example, width, book);
    let foot_height: f64 = foot.iter().map(|row| row.picture.size.height + em * SECTION_GAP).sum();
    let room = Size::new(width, paginator.builder.room() - foot_height);
    for row in step_rows(example, room, style) {
        paginator.builder.glue(em * 1.2, em * 0.8);
        paginator.add(row)?;
    }
    for row in foot {
        paginator.builder.glue(em * SECTION_GAP, em * 2.0);
        paginator.add(row)?;
    }
    paginator.builder.justify();
    Ok(())
}

/// The steps in rows, with pictures that shrink to fit a room as far as they stay legible.
fn step_rows(example: &SolvedLevel, room: Size, style: &Style) -> Vec<Picture> {
    let size = style.caption_size();
    let space = style.body_size() * COLUMN_GAP;
    let steps: Vec<_> = example.solution.steps().collect();
    let stages = example.solution.captioned_stages(example.answer.metric, steps.len(), 1);

    // Four steps look better in one row or in two than in rows of three and one.
    let unit = track_unit_size(example.solution, style);
    let narrowest = (size * NARROWEST_STEP).max(unit.width * style.legible_size());
    let most_columns = count_that_fit(room.width, narrowest, space).max(1);
    let columns = match steps.len() {
        4 if most_columns >= 2 => 2,
        7.. if most_columns >= 4 => 4,
        _ => most_columns.min(MOST_COLUMNS),
    };
    let width = length_of_each(columns, room.width, space);
    let height = room.height / steps.len().div_ceil(columns) as f64 - size * STEP_TEXT_HEIGHT;
    let board_room = Size::new(width, height.max(unit.height * (style.legible_size() + 0.1)));

    let mut rows: Vec<Picture> = Vec::new();
    for (step, stage) in steps.iter().zip(stages) {
        let (board, _) = draw_to_fit(board_room, style.body_size() * 2.0, |size| {
            step.track_picture(style.context.pen(size))
        });
        let caption = stack(style.balanced(&stage.aim, style.ink_font(Font::Prose, size), width));
        let mut cell = stack([numbered_move(*step, width, style), board, gap(size * 0.5), caption]);
        cell.size.width = width;

        match rows.pop_if(|_| step.index % columns > 0) {
            Some(row) => rows.push(beside_top_aligned(row, cell, space)),
            None => rows.push(cell),
        }
    }
    rows
}

/// A move after its number, which stands on a disc.
fn numbered_move(step: Step, width: f64, style: &Style) -> Picture {
    let size = style.caption_size();
    let disc = Circle::new((size * 0.88, size * 0.88), size * 0.88);
    let number_font = TextStyle::new(Font::Bold, size, style.theme().paper);

    let left = disc.radius * 2.0 + size * 0.7;
    let mut written = move_string::line(&[step], size * 1.35, style);
    written.size *= ((width - left) / written.width()).min(1.0);

    let mut row = Picture::new((width, disc.radius * 2.0 + size * 0.65));
    row.add(filled(disc, style.colours.heading));
    row.add(style.line(&(step.index + 1).to_string(), number_font).centred_on(disc.center));
    let baseline = disc.center.y + written.size * 0.35;
    row.add(written.starting_at((left, baseline)));
    row
}

/// The two sections at the foot, as one row if they have room side by side.
fn foot(example: &SolvedLevel, width: f64, book: &Book) -> Vec<Row> {
    let em = book.style.body_size();
    let half = length_of_each(2, width, em * 2.0);
    if half < em * NARROWEST_SECTION {
        return vec![
            writing_a_move(example, width, book.style).into(),
            when_stuck(example, width, book),
        ];
    }

    let left = writing_a_move(example, half, book.style);
    let right = when_stuck(example, half, book);
    let mut row = Row::from(Picture::new((width, left.size.height.max(right.picture.size.height))));
    row.picture.place((0.0, 0.0), left);
    row.place(Point::new(width - half, 0.0), right);
    vec![row]
}

/// A move with an arrow is taken apart in a panel. Any other is explained by the notation's key.
fn writing_a_move(example: &SolvedLevel, width: f64, style: &Style) -> Picture {
    let em = style.body_size();
    let heading = section_heading(&style.word("look.writing"), "", width, style);
    let mut key = example.solution.key();

    let moves = example.solution.moves();
    let is_simple = |rest: &str| rest.chars().all(|sign| sign.is_ascii_digit());
    let mut split = moves.iter().filter_map(|written| move_string::split_at_arrow(written));
    let Some((label, direction, distance)) = split
        .clone()
        .find(|(_, _, rest)| *rest == "2")
        .or(split.find(|(_, _, rest)| is_simple(rest)))
    else {
        return stack([heading, stack(style.prose(&style.say_all(&key), em, width))]);
    };

    let arrow = direction.sign(example.level.puzzle.state.notation()).to_string();
    let mut parts = vec![
        (label, Font::Bold, example.kind().phrase("mover")),
        (&arrow, Font::Bold, Phrase::new("look.which-way")),
    ];
    if !distance.is_empty() {
        parts.push((distance, Font::Sans, Phrase::new("look.how-far")));
    }
    // The panel takes the place of the key's first sentence, which explains one move.
    key.remove(0);
    let rest = style.prose(&style.say_all(&key), style.caption_size(), width);
    stack([heading, panel(&parts, width, style), gap(em * 0.4), stack(rest)])
}

/// Large signs side by side on a tint, each over its meaning.
fn panel(parts: &[(&str, Font, Phrase)], width: f64, style: &Style) -> Picture {
    let em = style.body_size();
    let padding = em * 0.7;
    let column = (width - 2.0 * padding) / parts.len() as f64;

    let mut columns = Picture::default();
    for (sign, font, meaning) in parts {
        let sign = style.fitted_line(sign, style.ink_font(*font, em * 3.2), column);
        let meaning =
            style.typesetter().wrap(&style.say(meaning), style.aside_font(), column - em * 0.3);
        let part =
            stack([centred_lines([sign], column), gap(-em * 0.3), centred_lines(meaning, column)]);
        columns = beside_top_aligned(columns, part, 0.0);
    }

    let mut panel = Picture::new((width, columns.size.height + padding * 1.3));
    panel.add(filled(panel.size.to_rounded_rect(em * 0.5), style.colours.tint));
    panel.place((padding, padding * 0.3), columns);
    panel
}

/// The kind's advice, and where the hints and the solutions are.
fn when_stuck(example: &SolvedLevel, width: f64, book: &Book) -> Row {
    let style = book.style;
    let font = style.ink_font(Font::Prose, style.body_size());
    let heading = section_heading(&style.word("look.stuck"), "", width, style);
    let advice = style.prose(&style.say(&example.kind().phrase("stuck")), font.size, width);
    let mut section = Row::from(stack([heading, stack(advice), gap(font.size * 0.4)]));

    for (is_there, target, key) in [
        (book.has_hints(), Anchor::Hints, "look.hints-from"),
        (book.has_solutions(), Anchor::Solutions, "look.solutions-from"),
    ] {
        if is_there {
            let end = Point::new(width, section.picture.size.height + font.size);
            section.picture.size.height += font.size * PROSE_LEADING;
            let small = Reference::small(target, key, end, width, style);
            section.references.push(Reference { font, is_flush_left: true, ..small });
        }
    }
    section
}
