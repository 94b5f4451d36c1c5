//! The answers to a worksheet, on one page if they can be legible there.

use kurbo::Size;

use crate::layout::cell::name_line;
use crate::layout::error::LayoutError;
use crate::layout::flow::{Flow, beside, gap, stack};
use crate::layout::move_string;
use crate::layout::solved::{SolvedLevel, one_of_each_kind};
use crate::layout::statement::filling;
use crate::layout::steps;
use crate::layout::style::Style;
use crate::scene::Picture;

/// One way to set the answers.
#[derive(Clone, Copy)]
struct Plan {
    columns: usize,
    /// Of the template's size for moves.
    scale: f64,
    /// The labels of the start position beside each answer, in legible sizes, or 0 for no picture.
    board: f64,
}

/// From the most generous to the tightest.
const PLANS: [Plan; 9] = [
    Plan { columns: 2, scale: 1.2, board: 2.4 },
    Plan { columns: 1, scale: 1.3, board: 1.6 },
    Plan { columns: 1, scale: 1.2, board: 1.3 },
    Plan { columns: 1, scale: 1.0, board: 1.0 },
    Plan { columns: 2, scale: 1.0, board: 1.0 },
    Plan { columns: 1, scale: 1.0, board: 0.0 },
    Plan { columns: 2, scale: 0.85, board: 0.0 },
    Plan { columns: 3, scale: 0.7, board: 0.0 },
    Plan { columns: 1, scale: 0.7, board: 0.0 },
];

pub(super) fn add(
    flow: &mut Flow,
    entries: &[SolvedLevel],
    style: &Style,
) -> Result<(), LayoutError> {
    let (body, page) = (style.body(), Size::new(flow.width(), flow.page_room()));
    let with_moves = entries.iter().filter(|entry| entry.solution.steps().len() > 0);
    let keys = one_of_each_kind(with_moves).into_iter();
    let keys: Vec<_> = keys.map(|entry| steps::key(entry.solution, false, true, style)).collect();
    flow.add_all(style.paragraph(&keys.join("\n"), style.small(0.9), page.width))?;

    let (space, room) = (body * 0.6, flow.room());
    let height = |plan: Plan| {
        let (bands, is_whole) = style.trial(|| bands(entries, plan, page, style));
        let height = bands.iter().flatten().map(|row| row.size.height).sum::<f64>()
            + bands.len() as f64 * space;
        (height, is_whole && page.width >= plan.columns as f64 * body * 14.0)
    };
    let fitting =
        PLANS.into_iter().find(|plan| matches!(height(*plan), (height, true) if height <= room));
    // What takes several pages anyway may as well be easy to read.
    for band in bands(entries, fitting.unwrap_or(PLANS[5]), page, style) {
        flow.glue(space, body * 2.0);
        let height = |rows: usize| band.iter().take(rows).map(|row| row.size.height).sum::<f64>();
        flow.require(if height(band.len()) <= page.height {
            height(band.len())
        } else {
            height(2).min(page.height)
        })?;
        flow.add_all(band)?;
    }
    flow.justify();
    Ok(())
}

/// Answers side by side. Only a single column can break between its rows.
fn bands(entries: &[SolvedLevel], plan: Plan, page: Size, style: &Style) -> Vec<Vec<Picture>> {
    let pitch = (page.width + style.body() * 1.5) / plan.columns as f64;
    let room = Size::new(pitch - style.body() * 1.5, page.height);
    let band = |entries: &[SolvedLevel]| {
        let mut answers = entries.iter().map(|entry| answer(entry, plan, room, style));
        if plan.columns == 1 {
            return answers.next().unwrap_or_default();
        }
        let mut band = Picture::new((page.width, 0.0));
        for (column, answer) in answers.map(stack).enumerate() {
            band.size.height = band.size.height.max(answer.size.height);
            band.place((column as f64 * pitch, 0.0), answer);
        }
        vec![band]
    };
    entries.chunks(plan.columns).map(band).collect()
}

fn answer(entry: &SolvedLevel, plan: Plan, room: Size, style: &Style) -> Vec<Picture> {
    let size = (style.template.text.moves.points() * plan.scale).max(style.legible());
    let length =
        style.line(&entry.length_in_words(style), style.muted((size * 0.85).max(style.legible())));
    let has_length = length.width() < room.width * 0.5;
    let spared = if has_length { length.width() + size } else { 0.0 };
    let mut name = name_line(entry, size * 1.2, room.width, spared, style.theme().ink, style);
    if has_length {
        name.add(length.ending_at((room.width, size * 1.08)));
    }
    let (name, puzzle) = (stack([name, gap(size * 0.25)]), &entry.level.puzzle);
    let moves = |width| move_string::of_answer(entry.answer, size, width, style);

    // Where pieces are placed, the finished picture is the answer.
    let largest =
        style.legible() * if puzzle.kind().has_moves() { plan.board } else { plan.board.max(1.0) };
    if largest == 0.0 {
        return [name].into_iter().chain(moves(room.width)).collect();
    }
    let draw = |size| match puzzle.kind().has_moves() {
        true => puzzle.state.picture(style.context.pen(size)),
        false => entry.solution.end_picture(style.context.pen(size)),
    };
    let (board, label_size) = filling(Size::new(room.width, room.height * 0.8), largest, draw);
    style.check_legible(&entry.id, label_size);
    let left = board.size.width + size * 1.2;
    let right = (room.width - left >= size * 12.0).then(|| stack(moves(room.width - left)));
    match right.filter(|moves| moves.size.height <= room.height * 0.5) {
        Some(moves) => vec![name, beside(board, moves, size * 1.2)],
        None => [name, board, gap(size * 0.3)].into_iter().chain(moves(room.width)).collect(),
    }
}
