//! The library's settings under the names of their flags, and flags that several commands have.

use stepbook::{BoardSize, Language, Remedy, Template};

/// Each flag has the name of the setting that it sets.
pub fn spelling(remedy: &Remedy) -> String {
    let flag = format!("--{}", remedy.setting.name());
    remedy.value.iter().fold(flag, |flag, value| format!("{flag} {value}"))
}

/// The language of a command's words.
#[derive(clap::Args)]
pub struct LanguageArgs {
    /// The language of the printed words: en, en-US, de, es, fr, pl or zh [default: the template's]
    #[arg(long, alias = "lang", value_name = "TAG")]
    language: Option<Language>,
}

impl LanguageArgs {
    pub fn apply(&self, template: Template) -> Template {
        self.language.into_iter().fold(template, Template::with_language).with_spelling(spelling)
    }

    /// The words for results on a terminal.
    pub fn words(&self) -> Template {
        self.apply(Template::default())
    }
}

pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    text.parse().map(|BoardSize(columns, rows)| (columns, rows))
}
