//! A *legend* is a board with *callouts*: short texts at its sides, each with a leader line to the
//! thing that it names. An em is the size of body text.

use kurbo::{Circle, Point, Rect, Size};

use crate::layout::boxes::{RULE_WEIGHT, centred_across, gap, stack, text_row};
use crate::layout::ornaments::outlined;
use crate::layout::solved::SolvedLevel;
use crate::layout::statement::{Statement, draw_to_fit};
use crate::layout::style::Style;
use crate::puzzle::Callout;
use crate::scene::{Font, Picture, Shape, Text};

/// The width of the callouts at each side of the board, and the space before the board, in ems.
const SIDE_WIDTH: f64 = 6.0;
const SIDE_GAP: f64 = 0.6;
/// The radius of the dot at the end of a leader, in ems.
const DOT_RADIUS: f64 = 0.2;

/// Draws the example with its callouts in a room. If they leave the board too small, or would not
/// fit beside it, they are listed under the board.
pub(super) fn set(example: &SolvedLevel, room: Size, style: &Style) -> Picture {
    let em = style.body_size();
    let state = &example.level.puzzle.state;
    let side_width = (em * SIDE_WIDTH).max(room.width * 0.17);
    let board_room = Size::new(room.width - 2.0 * (side_width + em * SIDE_GAP), room.height);
    let (board, label_size) =
        draw_to_fit(board_room, em * 2.6, |size| state.picture(style.context.pen(size)));

    let mut legend = Picture::new((room.width, board.size.height));
    let board_area = Rect::from_center_size(legend.size.to_rect().center(), board.size);
    let mut callouts = state.legend(style.context.pen(label_size));
    for callout in &mut callouts {
        callout.area = callout.area + board_area.origin().to_vec2();
    }
    callouts.sort_by(|a, b| a.area.center().y.total_cmp(&b.area.center().y));
    legend.place(board_area.origin(), board);

    let side_width = (board_area.x0 - em * SIDE_GAP).min(em * 9.0);
    let (left, right): (Vec<_>, Vec<_>) =
        callouts.iter().partition(|callout| callout.area.center().x <= board_area.center().x);
    for (is_right, callouts) in [(false, left), (true, right)] {
        let mut top = 0.0;
        for callout in callouts {
            top = add_callout(
                &mut legend,
                callout,
                example,
                Side { is_right, width: side_width, top },
                style,
            );
        }
        legend.size.height = legend.size.height.max(top - em * 0.6);
    }

    if label_size >= style.legible_size() && legend.size.height <= room.height + em * 2.0 {
        return legend;
    }
    listed(example, &callouts, room, style)
}

/// Where the next callout goes.
struct Side {
    is_right: bool,
    width: f64,
    /// The y from which the side is still free.
    top: f64,
}

/// Adds a callout level with its thing if that place is free, and returns the y under it.
fn add_callout(
    legend: &mut Picture,
    callout: &Callout,
    example: &SolvedLevel,
    side: Side,
    style: &Style,
) -> f64 {
    let em = style.body_size();
    let size = style.caption_size();
    let [title, text] = words(callout, example, style);
    let mut lines =
        style.typesetter().wrap(&title, style.heading_font(size).in_font(Font::Bold), side.width);
    let title_width = lines.first().map_or(0.0, Text::width);
    lines.extend(style.typesetter().wrap(&text, style.ink_font(Font::Prose, size), side.width));

    // A tall thing is pointed at near its top, which keeps the leader away from its label.
    let target_y = callout.area.y0 + callout.area.size().min_side() / 2.0;
    let mut top = (target_y - size * 0.68).max(side.top);
    let leader_y = top + size * 0.68;
    let edge = legend.size.width;
    for line in lines {
        let row = text_row(line);
        let height = row.size.height * 1.06;
        legend.place((if side.is_right { edge - row.size.width } else { 0.0 }, top), row);
        top += height;
    }

    let (start, end) = if side.is_right {
        (edge - title_width - em * 0.5, callout.area.x1)
    } else {
        (title_width + em * 0.5, callout.area.x0)
    };
    let end = Point::new(end, leader_y.clamp(callout.area.y0, callout.area.y1));
    if (start - end.x).abs() > em {
        let theme = style.theme();
        legend.add(Shape::line((start, leader_y), end, theme.ink, RULE_WEIGHT));
        legend.add(outlined(
            Circle::new(end, em * DOT_RADIUS),
            Some(theme.ink),
            theme.paper,
            RULE_WEIGHT,
        ));
    }
    top + em * 0.6
}

fn words(callout: &Callout, example: &SolvedLevel, style: &Style) -> [String; 2] {
    ["title", "text"]
        .map(|part| style.say(&example.kind().phrase(&format!("legend.{}.{part}", callout.name))))
}

/// The board, over a line for each callout.
fn listed(example: &SolvedLevel, callouts: &[Callout], room: Size, style: &Style) -> Picture {
    let mut lines = Vec::new();
    for callout in callouts {
        lines.extend(style.prose(
            &words(callout, example, style).join(" "),
            style.caption_size(),
            room.width,
        ));
    }
    let statement = Statement::of(&example.level.puzzle, style).at_most(style.legible_size() * 1.3);
    let (board, _) = statement.fitted(Size::new(room.width, room.height.max(room.width)));
    stack([centred_across(board, room.width), gap(style.body_size() * 0.5), stack(lines)])
}
