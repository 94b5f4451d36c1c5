//! The options that say how pages and pictures look.

use crate::job::context::Context;
use crate::job::declare::{FileName, Localised, options};
use crate::job::error::JobError;
use crate::job::loader::Loader;
use crate::project::Designer;
use crate::read::ReadOptions;
use crate::scene::Paper;
use crate::source::InputError;
use crate::template::{Language, PlayUrl, Template, ThemeName};

options! {
    /// The language of a job's words.
    pub struct Wording under "Look" {
        /// The language of the printed words, in place of the template's
        #[option(aliases = &["lang"], value_name = "TAG", for_build, label = "Language of the pages")]
        language: Option<Language>,
    }
}

options! {
    /// The look of anything that is drawn.
    pub struct Look under "Look" {
        /// A template file, or the name of a built-in one; each is laid over those before it
        #[option(value_name = "NAME|FILE", label = "Look", offers = LOOKS)]
        template: Vec<FileName>,

        /// The colours, in place of the template's
        #[option(rare = "Theme", unset = "As suits it")]
        theme: Option<ThemeName>,

        /// The pieces and boards: cars, boats, wood, animals, an art folder, or a picture for tiles
        #[option(value_name = "NAME|FOLDER|PICTURE", label = "Art", unset = "Usual", offers = BUILT_IN_ART)]
        art: Option<FileName>,

        /// A font for characters that the built-in fonts lack
        #[option(value_name = "FILE")]
        #[option(rare = "Fonts")]
        font: Localised<Vec<Localised<FileName>>>,

        #[flatten]
        wording: Wording,
    }
}

options! {
    /// The look of something that is printed.
    pub struct PageLook under "Look" {
        /// a4, letter, a5, a4-landscape, 6x9in, ...; by default A4, or Letter where the region has it
        #[option(label = "Paper", offers = USUAL_PAPERS)]
        paper: Option<Paper>,

        /// Give each puzzle a QR code that opens it in the browser app at this address
        #[option(value_name = "URL", label = "Address for QR codes")]
        play_url: Option<PlayUrl>,

        #[flatten]
        look: Look,
    }
}

/// The templates that a form offers as looks, each as its name and the words for it.
const LOOKS: &[(&str, &str)] = &[("trade", "Paperback"), ("kids", "For children")];

/// The art that a form offers, each set as its name and the words for it.
const BUILT_IN_ART: &[(&str, &str)] =
    &[("cars", "Cars"), ("boats", "Boats"), ("wood", "Wood"), ("animals", "Animals")];

/// The numbers of puzzles on a page that a form offers.
pub(crate) const PER_PAGE: &[(&str, &str)] = &[
    ("1", "1"),
    ("2", "2"),
    ("3", "3"),
    ("4", "4"),
    ("6", "6"),
    ("8", "8"),
    ("9", "9"),
    ("12", "12"),
];

/// The papers that a form suggests, each as its value and the words that describe it. Since those
/// words are empty, the form takes any other paper too.
const USUAL_PAPERS: &[(&str, &str)] = &[
    ("a4", ""),
    ("letter", ""),
    ("a5", ""),
    ("a3", ""),
    ("legal", ""),
    ("a4-landscape", ""),
    ("letter-landscape", ""),
    ("6x9in", ""),
    ("8.5x11in", ""),
];

/// A template and fonts, loaded from what a [`Look`] names.
#[derive(Debug, Clone)]
pub(crate) struct LoadedLook {
    pub template: Template,
    /// The language that the templates have by themselves, without the option `language`.
    pub language_of_layers: String,
    /// The name and the bytes of each font for characters that the others lack.
    pub fonts: Vec<(String, Vec<u8>)>,
}

impl Wording {
    /// The words for results that are text.
    pub fn words(&self, context: &Context) -> Template {
        self.apply(Template::default()).with_spelling(context.origin.spelling)
    }

    fn apply(&self, template: Template) -> Template {
        match self.language {
            Some(language) => template.with_language(language),
            None => template,
        }
    }
}

impl Look {
    /// Lays the user's templates over `base`, and tells the loader the language of the edition.
    pub fn load(&self, base: Template, loader: &mut Loader) -> LoadedLook {
        let layers = self.template.iter().filter_map(|name| loader.template(name));
        let mut template = layers.fold(base, Template::with_layer);
        let language_of_layers = template.language().to_owned();
        if let Some(theme) = self.theme {
            template = template.with_theme(theme);
        }
        if let Some(art) = self.art.as_ref().and_then(|name| loader.art(name)) {
            template = template.with_art(art);
        }
        let template = self.wording.apply(template);
        loader.language = template.language().to_owned();

        let mut fonts = Vec::new();
        for name in loader.localise_list(&self.font) {
            fonts
                .extend(loader.bytes(name).map(|bytes| (name.path().display().to_string(), bytes)));
        }
        LoadedLook { template, language_of_layers, fonts }
    }

    pub fn loaded(&self, context: &mut Context) -> Result<LoadedLook, JobError> {
        context.load(ReadOptions::default(), |loader| self.load(Template::default(), loader))
    }
}

impl PageLook {
    /// As [`Look::load`], with the paper and the address for QR codes.
    pub fn load(&self, base: Template, loader: &mut Loader) -> LoadedLook {
        let mut loaded = self.look.load(base, loader);
        if let Some(paper) = self.paper {
            loaded.template = loaded.template.with_paper(paper);
        }
        if let Some(address) = &self.play_url {
            loaded.template = loaded.template.with_play_url(address.clone());
        }
        loaded
    }

    pub fn loaded(&self, base: Template, context: &mut Context) -> Result<LoadedLook, JobError> {
        context.load(ReadOptions::default(), |loader| self.load(base, loader))
    }
}

impl LoadedLook {
    pub fn designer(&self, context: &Context) -> Result<Designer, InputError> {
        self.designer_for(self.template.clone().with_spelling(context.origin.spelling))
    }

    /// A designer with these fonts, for a template that was made from this one.
    pub fn designer_for(&self, template: Template) -> Result<Designer, InputError> {
        let mut designer = Designer::new(template);
        for (name, bytes) in &self.fonts {
            designer.add_font_bytes(name, bytes.clone())?;
        }
        Ok(designer)
    }
}
