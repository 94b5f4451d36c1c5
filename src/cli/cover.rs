//! The flags for a wrap-around cover.

use std::path::PathBuf;

use stepbook::{
    Colour, CoverDesign, CoverOptions, CoverPicture, Length, Press, Prose, ReadOptions, Stock,
};

use super::failure::Failure;

#[derive(clap::Args)]
#[command(next_help_heading = "Cover")]
pub struct CoverArgs {
    /// Also write a wrap-around cover for this print-on-demand service, and keep its rules
    #[arg(long, value_enum, value_name = "PRESS", ignore_case = true, conflicts_with = "impose")]
    cover: Option<Press>,

    /// The interior's paper, which decides its colours and the width of the spine [default: white]
    #[arg(long, value_enum, requires = "cover")]
    stock: Option<Stock>,

    /// The width of the spine, in place of the service's formula
    #[arg(long, value_name = "LENGTH", requires = "cover")]
    spine: Option<Length>,

    /// How the front looks [default: bold]
    #[arg(long, value_enum, requires = "cover")]
    design: Option<CoverDesign>,

    /// The cover's ground, such as navy or "#B9261E"
    #[arg(long, alias = "cover-color", value_name = "COLOUR", requires = "cover")]
    #[arg(value_parser = |text: &str| Colour::try_from(text.to_owned()))]
    cover_colour: Option<Colour>,

    /// A PNG or JPEG to fill the front, in place of a design
    #[arg(long, value_name = "FILE", requires = "cover")]
    pub picture: Option<PathBuf>,

    /// A text in Markdown for the back
    #[arg(long, value_name = "FILE", requires = "cover")]
    blurb: Option<PathBuf>,

    /// Also write the cover with its trim, folds and measures drawn
    #[arg(long, requires = "cover")]
    proof: bool,
}

impl CoverArgs {
    pub fn options(&self, reading: &ReadOptions) -> Result<Option<CoverOptions>, Failure> {
        let Some(press) = self.cover else { return Ok(None) };
        let mut cover = CoverOptions::default();
        (cover.press, cover.stock, cover.spine) =
            (press, self.stock.unwrap_or_default(), self.spine);
        (cover.design, cover.colour, cover.proof) =
            (self.design.unwrap_or_default(), self.cover_colour, self.proof);
        cover.picture = self.picture.as_ref().map(CoverPicture::load).transpose()?;
        cover.blurb =
            self.blurb.as_ref().map(|path| Prose::load_with(path, reading)).transpose()?;
        Ok(Some(cover))
    }
}
