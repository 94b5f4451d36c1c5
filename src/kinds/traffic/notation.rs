//! Reads and writes traffic moves as text. A move is a car's label, a direction and a number of
//! cells: `bd1` slides car b down by one cell.
//!
//! The notations differ in their case, in the sign for a direction, and in how far they count a
//! move through the exit. A target of length 2 that has 4 cells to the edge leaves with `xr5` in
//! the classic notation, `XR6` on the toy's cards, `xr4` in the edge notation, and `X→` in
//! capitals.

use super::model::{Car, Offsets, Slide, Traffic};
use crate::message::Phrase;
use crate::puzzle::{Direction, Notation, TypedMove};

impl Traffic {
    /// Puts a label or a direction's letter into the case of the notation, unless case tells two
    /// cars apart.
    pub(super) fn in_notation_case(&self, text: &str) -> String {
        if self.case_matters {
            return text.to_owned();
        }
        match self.notation {
            Notation::Card | Notation::Capitals => text.to_uppercase(),
            Notation::Classic | Notation::Edge | Notation::Arrows => text.to_lowercase(),
        }
    }

    /// A car's label as moves, messages and pictures show it.
    pub(super) fn shown_label(&self, car: &Car) -> String {
        self.in_notation_case(&car.label)
    }

    /// The index of the car with this label, which may be in either case unless case matters.
    pub(super) fn car_named(&self, label: &str) -> Option<usize> {
        self.cars.iter().position(|car| {
            // This first test rules out most cars without allocating a string.
            let surely_differs =
                car.label.is_ascii() && label.is_ascii() && !car.label.eq_ignore_ascii_case(label);
            !surely_differs && self.shown_label(car) == self.in_notation_case(label)
        })
    }
}

pub(super) fn write(traffic: &Traffic, slide: &Slide) -> String {
    let label = &traffic.cars[slide.car].label;
    let sign = slide.direction.sign(traffic.notation);
    let letters = traffic.in_notation_case(&format!("{label}{sign}"));
    if slide.leaves && traffic.notation == Notation::Capitals {
        return letters;
    }
    format!("{letters}{}", written_cells(traffic, slide))
}

/// The number with which a move is written.
fn written_cells(traffic: &Traffic, slide: &Slide) -> usize {
    if !slide.leaves {
        return slide.cells;
    }
    match traffic.notation {
        Notation::Classic | Notation::Arrows | Notation::Capitals => slide.cells + 1,
        Notation::Card => slide.cells + traffic.cars[slide.car].length,
        Notation::Edge => slide.cells,
    }
}

/// The three parts of a typed move.
struct MoveParts<'a> {
    label: &'a str,
    direction: Direction,
    /// The distance, or `None` for a move that goes all the way out.
    cells: Option<usize>,
}

impl<'a> MoveParts<'a> {
    /// Reads from the end, since a label may itself hold digits and the letters of directions.
    fn parse(text: &'a str) -> Option<Self> {
        let letters = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let cells = text[letters.len()..].parse().ok();
        // Only an arrow may lack its number. A page prints a word such as "out" in its place.
        let signed = match cells {
            Some(_) => letters,
            None => text.trim_end_matches(char::is_alphabetic),
        };
        let (label, direction) = Direction::split_off(signed)?;
        (!label.is_empty()).then_some(Self { label, direction, cells })
    }
}

/// Reads a move in any of the notations. It does not check that the way is free.
pub(super) fn read(traffic: &Traffic, at: &Offsets, typed: &TypedMove) -> Result<Slide, Phrase> {
    let Some(MoveParts { label, direction, cells }) = MoveParts::parse(typed.text) else {
        return Err(Phrase::new("traffic.refused.notation"));
    };
    let Some(index) = traffic.car_named(label) else {
        return Err(Phrase::new("traffic.refused.unknown").with("car", label));
    };
    let car = &traffic.cars[index];

    if car.is_target
        && direction == traffic.exit
        && let Some(offset) = at[index]
    {
        let to_edge = traffic.cells_to_edge(car, offset.into(), direction);
        let wholly_out = to_edge + car.length;
        let cells = cells.unwrap_or(wholly_out);
        if cells > wholly_out {
            let refusal = Phrase::new("traffic.refused.too-far").with("car", label);
            return Err(refusal.with_noun(car.noun()).counting(wholly_out));
        }
        if cells > to_edge || (cells == to_edge && stop_at_edge_leaves(traffic, index, typed)) {
            return Ok(Slide { car: index, direction, cells: to_edge, leaves: true });
        }
    }

    match cells {
        None => Err(Phrase::new("traffic.refused.notation")),
        Some(0) => Err(Phrase::new("traffic.refused.no-distance")),
        Some(cells) => Ok(Slide { car: index, direction, cells, leaves: false }),
    }
}

/// Whether a typed move that takes a target just to the edge means that it leaves.
///
/// That is how the edge notation leaves, and a whole solution is accepted in any notation. But a
/// car that a later move names again must still be on the board.
fn stop_at_edge_leaves(traffic: &Traffic, target: usize, typed: &TypedMove) -> bool {
    let names_target = |text: &&str| {
        MoveParts::parse(text).is_some_and(|parts| traffic.car_named(parts.label) == Some(target))
    };
    let may_be_edge_notation = typed.whole || traffic.notation == Notation::Edge;
    may_be_edge_notation && !typed.later.iter().any(names_target)
}

/// A sentence that says what one written move means.
pub(super) fn explain(traffic: &Traffic, slide: &Slide) -> Phrase {
    Phrase::new("traffic.example")
        .with("move", write(traffic, slide))
        .with("car", traffic.shown_label(&traffic.cars[slide.car]))
        .with_noun(traffic.cars[slide.car].noun())
        .with("direction", slide.direction.phrase())
        .counting(written_cells(traffic, slide))
}

/// The key to the notation: the first move as an example, the letters of the directions, and how a
/// move through the exit is counted.
pub(super) fn key(traffic: &Traffic, slides: &[Slide]) -> Vec<Phrase> {
    let Some(first) = slides.first() else { return Vec::new() };
    let directions =
        Direction::key(traffic.notation, |letter| traffic.in_notation_case(&letter.to_string()));
    let leaving = match traffic.notation {
        Notation::Classic | Notation::Arrows => "traffic.leaving.classic",
        Notation::Capitals => "look.leaving",
        Notation::Card => "traffic.leaving.card",
        Notation::Edge => "traffic.leaving.edge",
    };

    let mut key = vec![explain(traffic, first)];
    key.extend(directions);
    key.push(Phrase::new(leaving));
    key
}
