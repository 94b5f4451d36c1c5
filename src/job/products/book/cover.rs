//! The options of a wrap-around cover.

use crate::job::declare::{FileName, Line, Localised, Text, options};
use crate::job::loader::Loader;
use crate::layout::{CoverOptions, Spine};
use crate::scene::Colour;
use crate::template::{CoverDesign, Press, Stock};

options! {
    /// The keys under `cover`.
    pub struct Cover under "Cover" {
        /// Also write a wrap-around cover for this print-on-demand service, and keep its rules
        #[option(main, flag = "cover", value_name = "PRESS", label = "Binding")]
        #[option(offers = &[("kdp", "KDP paperback"), ("lulu", "Lulu paperback")])]
        press: Option<Press>,

        /// The interior's paper, which decides its colours and the width of the spine
        #[option(default = "white", label = "Stock")]
        stock: Stock,

        /// The width of the spine as the service has told it, such as "0.31in for 126 pages"
        #[option(value_name = "WIDTH")]
        #[option(rare = "Width of the spine")]
        spine: Option<Spine>,

        /// How the front looks
        #[option(default = "auto", label = "Cover")]
        design: CoverDesign,

        /// The cover's ground, such as navy or "#B9261E"
        #[option(flag = "cover-colour", aliases = &["color", "cover-color"], value_name = "COLOUR")]
        #[option(rare = "Colour of the cover")]
        colour: Option<Colour>,

        /// A PNG or JPEG to fill the front, in place of a `design`
        #[option(value_name = "FILE")]
        #[option(label = "Cover picture")]
        picture: Option<Localised<FileName>>,

        /// Whether the title and the author are set over that picture
        #[option(default = "true", no_flag)]
        #[option(rare = "Title over the picture", shown_with = &["picture"])]
        lettering: bool,

        /// A few words at the foot of a poster or scenic front, such as "Ages 6+"
        #[option(flag = "cover-label", value_name = "TEXT")]
        #[option(rare = "Words at the foot of the cover")]
        label: Option<Localised<Line>>,

        /// A text in Markdown for the back
        #[option(value_name = "FILE", label = "Text on the back")]
        blurb: Option<Localised<Text>>,

        /// Also write the cover with its trim, folds and measures drawn
        #[option(for_build)]
        #[option(rare = "Also a proof of the cover")]
        proof: bool,
    }
}

impl Cover {
    pub fn load(&self, loader: &mut Loader) -> CoverOptions {
        let picture = self.picture.as_ref().map(|name| loader.localise(name));
        CoverOptions {
            press: self.press.unwrap_or_default(),
            stock: self.stock,
            spine: self.spine,
            design: self.design,
            colour: self.colour,
            picture: picture.and_then(|name| loader.picture(name)),
            lettering: self.lettering,
            label: loader.line(&self.label),
            blurb: loader.optional_prose(&self.blurb),
            proof: self.proof,
        }
    }

    /// What to check before the cover of a book with so many pages is uploaded.
    pub fn advice(&self, pages: usize) -> String {
        match self.spine {
            None | Some(Spine { pages: Some(_), .. }) => format!(
                "The cover fits these {pages} pages. Check both files in the service's own preview."
            ),
            Some(_) => format!(
                "The cover has the spine that you gave. Check that it is the one for {pages} pages."
            ),
        }
    }
}
