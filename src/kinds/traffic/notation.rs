//! Moves as text: car, direction, cells, as in `bd1`.

use super::model::{Offsets, Slide, Traffic};
use crate::message::Phrase;
use crate::puzzle::{Direction, Notation, TypedMove};

impl Traffic {
    /// A label or a direction's letter in the case of the notation.
    pub(super) fn cased(&self, text: &str) -> String {
        match self.notation {
            _ if self.case_matters => text.to_owned(),
            Notation::Card => text.to_uppercase(),
            Notation::Classic | Notation::Edge | Notation::Arrows => text.to_lowercase(),
        }
    }

    /// The car with this label, in either case unless case matters.
    pub(super) fn car_named(&self, label: &str) -> Option<usize> {
        let is_other =
            |own: &str| own.is_ascii() && label.is_ascii() && !own.eq_ignore_ascii_case(label);
        self.cars
            .iter()
            .position(|car| !is_other(&car.label) && self.cased(&car.label) == self.cased(label))
    }

    /// The number in a move. The notations differ in how far they count past the edge.
    fn written_cells(&self, slide: &Slide) -> usize {
        match self.notation {
            Notation::Classic | Notation::Arrows if slide.leaves => slide.cells + 1,
            Notation::Card if slide.leaves => slide.cells + self.cars[slide.car].length,
            _ => slide.cells,
        }
    }
}

pub(super) fn write(traffic: &Traffic, slide: &Slide) -> String {
    let letters =
        format!("{}{}", traffic.cars[slide.car].label, slide.direction.sign(traffic.notation));
    format!("{}{}", traffic.cased(&letters), traffic.written_cells(slide))
}

/// Read from the end, since a label may hold digits and the letters of directions.
fn split(text: &str) -> Option<(&str, Direction, usize)> {
    let letters = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let (label, direction) = Direction::split_off(letters)?;
    let cells = text[letters.len()..].parse().ok()?;
    (!label.is_empty()).then_some((label, direction, cells))
}

pub(super) fn read(traffic: &Traffic, at: &Offsets, typed: &TypedMove) -> Result<Slide, Phrase> {
    let (label, direction, cells) =
        split(typed.text).ok_or_else(|| Phrase::new("traffic.refused.notation"))?;
    let index = traffic
        .car_named(label)
        .ok_or_else(|| Phrase::new("traffic.refused.unknown").with("car", label))?;
    let car = &traffic.cars[index];

    if let Some(offset) = at[index].filter(|_| car.is_target && direction == traffic.exit) {
        let room = traffic.room(car, offset.into(), direction);
        if cells > room + car.length {
            return Err(Phrase::new("traffic.refused.too-far")
                .with("car", label)
                .counting(room + car.length));
        }
        // A stop at the edge is how the edge notation leaves, and in the others it is just a
        // stop. A car that is named again must still be there.
        let named = |later: &&str| {
            split(later).and_then(|(label, ..)| traffic.car_named(label)) == Some(index)
        };
        let edge_is_out = typed.whole || traffic.notation == Notation::Edge;
        if cells > room || (cells == room && edge_is_out && !typed.later.iter().any(named)) {
            return Ok(Slide { car: index, direction, cells: room, leaves: true });
        }
    }
    if cells == 0 {
        return Err(Phrase::new("traffic.refused.no-distance"));
    }
    Ok(Slide { car: index, direction, cells, leaves: false })
}

pub(super) fn explain(traffic: &Traffic, slide: &Slide) -> Phrase {
    Phrase::new("traffic.example")
        .with("move", write(traffic, slide))
        .with("car", traffic.cased(&traffic.cars[slide.car].label))
        .with("direction", slide.direction.phrase())
        .counting(traffic.written_cells(slide))
}

pub(super) fn key(traffic: &Traffic, slides: &[Slide]) -> Vec<Phrase> {
    let Some(first) = slides.first() else { return Vec::new() };
    let leaving = match traffic.notation {
        Notation::Classic | Notation::Arrows => "traffic.leaving.classic",
        Notation::Card => "traffic.leaving.card",
        Notation::Edge => "traffic.leaving.edge",
    };
    let directions = Direction::key(traffic.notation, |letter| traffic.cased(&letter.to_string()));
    [explain(traffic, first)].into_iter().chain(directions).chain([Phrase::new(leaving)]).collect()
}
