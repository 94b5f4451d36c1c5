//! The flags that say how pictures look.

use std::path::{Path, PathBuf};

use stepbook::{Designer, Level, Paper, PlayUrl, Template, ThemeName};

use super::failure::Failure;
use super::flags::LanguageArgs;
use super::output::edition_name;
use super::template::named_or_at;

#[derive(clap::Args)]
#[command(next_help_heading = "Look")]
pub struct LookArgs {
    /// A template file, or the name of a built-in one; give it again to lay another over it
    #[arg(long, value_name = "NAME|FILE")]
    template: Vec<PathBuf>,

    #[command(flatten)]
    language: LanguageArgs,

    /// The colours, in place of the template's
    #[arg(long, value_enum, ignore_case = true)]
    pub theme: Option<ThemeName>,

    /// The title, in place of the level's or the pack's own
    #[arg(long)]
    pub title: Option<String>,

    /// A font for characters that the built-in fonts lack
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

/// The look of something that is printed.
#[derive(clap::Args)]
#[command(next_help_heading = "Look")]
pub struct PageArgs {
    /// a4, letter, a5, a4-landscape, 6x9in, ... [default: A4, or Letter where the locale has it]
    #[arg(long)]
    paper: Option<Paper>,

    /// Give each puzzle a QR code that opens it in the browser app at this address
    #[arg(long, value_name = "URL")]
    play_url: Option<PlayUrl>,

    #[command(flatten)]
    pub look: LookArgs,
}

impl LookArgs {
    pub fn designer(&self) -> Result<Designer, Failure> {
        self.designer_on(None, Template::default())
    }

    fn designer_on(&self, paper: Option<Paper>, base: Template) -> Result<Designer, Failure> {
        let layers =
            self.template.iter().map(|name| named_or_at(name)).collect::<Result<Vec<_>, _>>()?;
        let template = layers.into_iter().fold(base, Template::with_layer);
        let template =
            self.language.apply(self.theme.into_iter().fold(template, Template::with_theme));
        let mut designer = Designer::new(paper.into_iter().fold(template, Template::with_paper));
        self.font.iter().try_for_each(|font| designer.add_font(font))?;
        Ok(designer)
    }

    /// What a book, a worksheet or a deck of levels with this name is called.
    pub fn edition_of(&self, name: &Path, designer: &Designer) -> PathBuf {
        let language = Some(designer.template().language()).filter(|tag| *tag != "en");
        edition_name(name, self.title.as_deref(), language)
    }

    pub fn retitled(&self, mut level: Level) -> Level {
        level.title = self.title.clone().or(level.title);
        level
    }
}

impl PageArgs {
    pub fn designer(&self) -> Result<Designer, Failure> {
        self.designer_over(Template::default())
    }

    /// With the user's templates laid over another than the default.
    pub fn designer_over(&self, base: Template) -> Result<Designer, Failure> {
        let base = self.play_url.clone().into_iter().fold(base, Template::with_play_url);
        self.look.designer_on(self.paper, base)
    }
}
