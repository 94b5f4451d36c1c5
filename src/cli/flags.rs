//! The library's settings under the names of their flags, and flags that several commands have.

use std::num::NonZeroUsize;
use std::str::FromStr;

use stepbook::{BoardSize, Language, Remedy, Template};

/// Each flag has the name of the setting that it sets.
pub fn spelling(remedy: &Remedy) -> String {
    let flag = format!("--{}", remedy.setting.name());
    match &remedy.value {
        Some(words) if words.contains(' ') => format!("{flag} \"{words}\""),
        Some(word) => format!("{flag} {word}"),
        None => flag,
    }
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

/// What is given in place of a whole solution.
#[derive(Clone, Copy, PartialEq)]
pub enum Hints {
    Ladder,
    Moves(NonZeroUsize),
}

impl Hints {
    pub fn moves(self) -> Option<NonZeroUsize> {
        if let Self::Moves(count) = self { Some(count) } else { None }
    }
}

impl FromStr for Hints {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let advice = "give a number of moves from 1, or ladder; a level file goes before this flag";
        if text == "ladder" {
            Ok(Self::Ladder)
        } else {
            text.parse().map(Self::Moves).or(Err(advice))
        }
    }
}

pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    text.parse().map(|BoardSize(columns, rows)| (columns, rows))
}
