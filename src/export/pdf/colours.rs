//! This file writes colours in the colour space that a PDF is for: RGB, or the inks of a press.

use std::cell::RefCell;

use foldhash::HashMap;
use printpdf::{Cmyk, Color, Greyscale, Rgb};

use super::convert::three_places;
use super::separation::separate;
use crate::scene::{Colour, Inks};

/// Converts the colours of one document.
pub(super) struct Colours {
    inks: Option<Inks>,
    /// The colours that have been separated, which takes a search for each.
    separated: RefCell<HashMap<Colour, [f32; 4]>>,
}

impl Colours {
    /// Without any inks, colours stay in RGB.
    pub fn new(inks: Option<Inks>) -> Self {
        Self { inks, separated: RefCell::default() }
    }

    pub fn convert(&self, colour: Colour) -> Color {
        let share = |channel: u8| three_places(f64::from(channel) / 255.0);
        match self.inks {
            Some(Inks::Process { limit }) => {
                let mut separated = self.separated.borrow_mut();
                let inks = separated.entry(colour).or_insert_with(|| separate(colour, limit));
                let [cyan, magenta, yellow, black] = inks.map(|ink| three_places(ink.into()));
                Color::Cmyk(Cmyk::new(cyan, magenta, yellow, black, None))
            }
            None if !colour.is_grey() => {
                Color::Rgb(Rgb::new(share(colour.0), share(colour.1), share(colour.2), None))
            }
            // A grey is written as a grey, since a press may print an RGB black in four inks.
            Some(Inks::Black) | None => {
                Color::Greyscale(Greyscale::new(share(colour.in_grey().0), None))
            }
        }
    }
}
