//! A patterned back has slanting rows of pieces on a coloured ground, and an emblem with the deck's
//! name in the middle. It stays within the card's margin, which so forms a white border.

use kurbo::{Affine, Size, Vec2};

use super::face::FaceStyle;
use crate::layout::boxes::{centred_across, gap, place_in, stack};
use crate::layout::display_type::fitted_title;
use crate::layout::headings::tight_lines;
use crate::layout::ornaments::{EMBLEM_MIDDLE, emblem, filled, outlined};
use crate::layout::scenery::{self, Backdrop};
use crate::layout::specimens;
use crate::puzzle::Puzzle;
use crate::scene::{Colour, Font, Item, Picture, Symbol, TextStyle};

const SLANT_DEGREES: f64 = -28.0;
/// The height of a piece, the distance from one row to the next, and the space within a row, in ems.
const PIECE_HEIGHT: f64 = 2.9;
const ROW_PITCH: f64 = 4.5;
const PIECE_GAP: f64 = 1.2;

/// Draws the back for a deck with a name, from the pieces of one of its puzzles. It is a symbol, so
/// a file holds it once.
pub(super) fn back(face: &FaceStyle, name: &str, puzzle: &Puzzle) -> Picture {
    let FaceStyle { room, em, style, .. } = *face;
    let panel = Backdrop { area: room.to_rect().inflate(em * 0.3, em * 0.3), radius: em * 0.7 };
    let ground = if style.theme().is_black_and_white() {
        style.colours.band
    } else {
        scenery::deep_colour(style)
    };

    let mut back = Picture::new(room);
    let mut pattern = vec![filled(panel.area, ground).into()];
    pattern.extend(scenery::motifs(panel.area, em * 1.3, ground, style));
    pattern.extend(slanting_rows(face, puzzle));
    back.add(panel.showing(pattern));
    back.add(outlined(
        panel.area.to_rounded_rect(panel.radius),
        None,
        style.colours.heading,
        em * 0.2,
    ));

    let diameter = room.min_side() * 0.78;
    place_in(&mut back, room.to_rect(), emblem(diameter, style));
    let side = diameter * EMBLEM_MIDDLE * 0.9;
    let font =
        TextStyle::new(Font::Heading, side * 0.42, style.colours.lettering_on(Colour::WHITE));
    let lines =
        fitted_title(&style.in_heading_case(name), font, Size::new(side, side * 0.5), style);
    let mascot = specimens::mascot(puzzle, Size::new(side * 0.58, side * 0.28), style);
    let middle = stack([
        gap(side * 0.1),
        tight_lines(lines, side, 0.5),
        gap(side * 0.08),
        centred_across(mascot, side),
    ]);
    place_in(&mut back, room.to_rect(), middle);

    Picture { size: room, items: vec![Item::Stamp(Vec2::ZERO, Symbol::new(back.items))] }
}

/// Rows of all pieces but the mascot, which cover the face. Pieces with images cannot slant, and are
/// left out.
fn slanting_rows(face: &FaceStyle, puzzle: &Puzzle) -> Vec<Item> {
    let FaceStyle { room, em, style, .. } = *face;
    let mut pieces = specimens::of_height(puzzle, em * PIECE_HEIGHT, style);
    if pieces.len() > 1 {
        let mascot = pieces.remove(0);
        // Long pieces would clump, so they are used only if there are no others.
        let is_short = |piece: &Picture| piece.size.width <= mascot.size.width * 1.1;
        if pieces.iter().any(is_short) {
            pieces.retain(is_short);
        }
    }

    let reach = room.to_vec2().length() / 2.0 + em * ROW_PITCH;
    let slant = Affine::rotate(SLANT_DEGREES.to_radians()).then_translate(room.to_vec2() / 2.0);
    let visible = room.to_rect().inflate(em * 4.0, em * 4.0);
    let mut items = Vec::new();
    for row in 0..(2.0 * reach / (em * ROW_PITCH)) as usize {
        let y = row as f64 * em * ROW_PITCH - reach;
        // Each row starts with another piece, and at another place.
        let mut x = -reach - (row % 3) as f64 * em * 2.4;
        for piece in pieces.iter().cycle().skip(row * 2) {
            if x > reach {
                break;
            }
            let placement = slant.pre_translate(Vec2::new(x, y - piece.size.height / 2.0));
            if visible.contains(placement * piece.size.to_rect().center()) {
                items.extend(piece.transformed(placement).unwrap_or_default());
            }
            x += piece.size.width + em * PIECE_GAP;
        }
    }
    items
}
