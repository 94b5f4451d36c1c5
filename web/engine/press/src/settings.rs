//! What the user has chosen for printing, and the same as a book file.
//!
//! All settings reach the library by way of that file, so the command makes the same pages of it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_yaml::{Mapping, Value};
use stepbook::BookFile;
use tsify::Tsify;

/// The name by which a saved book file knows its levels.
pub const LEVELS: &str = "levels.yaml";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Product {
    Sheet,
    Worksheet,
    Book,
    Cards,
    Picture,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Figure {
    Start,
    Stages,
    Strip,
    Animation,
}

/// A text has the value that a book file would have, and is empty for the usual one.
#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub product: Product,
    pub title: String,
    pub subtitle: String,
    pub author: String,
    pub language: String,
    pub paper: String,
    pub theme: String,
    pub notation: String,
    pub play_url: String,
    pub per_page: String,
    pub hints: String,
    pub solutions: String,
    pub playset: String,
    pub explain: bool,
    pub large_print: bool,
    /// `booklet`, or the name of a press.
    pub binding: String,
    pub stock: String,
    pub design: String,
    pub blurb: String,
    pub card: String,
    pub folds_cards: bool,
    pub figure: Figure,
    pub width: String,
    pub transparent: bool,
}

impl Settings {
    /// The texts that a book file has under a key of their own.
    fn texts(&mut self) -> [(&'static str, &mut String); 12] {
        [
            ("title", &mut self.title),
            ("subtitle", &mut self.subtitle),
            ("author", &mut self.author),
            ("language", &mut self.language),
            ("paper", &mut self.paper),
            ("theme", &mut self.theme),
            ("notation", &mut self.notation),
            ("play-url", &mut self.play_url),
            ("per-page", &mut self.per_page),
            ("hints", &mut self.hints),
            ("solutions", &mut self.solutions),
            ("playset", &mut self.playset),
        ]
    }

    pub fn book_file(&self) -> String {
        let given = |texts: Vec<(&str, &str)>| -> Mapping {
            let texts = texts.into_iter().filter(|(_, text)| !text.trim().is_empty());
            texts.map(|(key, text)| (key.into(), text.trim().into())).collect()
        };
        let mut own = self.clone();
        let mut keys =
            given(own.texts().into_iter().map(|(key, text)| (key, text.as_str())).collect());
        let cover = [
            ("press", &self.binding),
            ("stock", &self.stock),
            ("design", &self.design),
            ("blurb", &self.blurb),
        ];
        let binding = match self.binding.as_str() {
            "" => None,
            "booklet" => Some(("impose", Value::from("booklet"))),
            _ => {
                Some(("cover", given(cover.map(|(key, text)| (key, text.as_str())).into()).into()))
            }
        };
        let more = [
            self.large_print.then(|| ("template", "large-print".into())),
            self.explain.then(|| ("explain", true.into())),
            binding,
            Some(("levels", given(vec![("from", LEVELS)]).into())),
        ];
        keys.extend(more.into_iter().flatten().map(|(key, value)| (key.into(), value)));
        serde_yaml::to_string(&keys).expect("text and maps are YAML")
    }

    /// Takes the settings of a book file, and returns its keys that the app has no setting for.
    pub fn take_from(&mut self, file: &BookFile) -> BTreeSet<String> {
        self.texts().into_iter().for_each(|(_, text)| text.clear());
        [&mut self.binding, &mut self.stock, &mut self.design, &mut self.blurb]
            .into_iter()
            .for_each(String::clear);
        let options = &file.project.options;
        (self.product, self.explain, self.large_print) = (Product::Book, options.explain, false);
        if options.cover.is_some() {
            self.binding = "kdp".into();
        }
        let mut left = BTreeSet::new();
        for (key, value) in file.values() {
            let own = self.texts().into_iter().find(|(own, _)| *own == key);
            match (key, own) {
                (_, Some((_, text))) => value.clone_into(text),
                ("impose", _) => self.binding = "booklet".into(),
                ("cover" | "cover.press", _) if ["kdp", "lulu"].contains(&value) => {
                    self.binding = value.into()
                }
                ("cover.stock", _) => self.stock = value.into(),
                ("cover.design", _) => self.design = value.into(),
                ("cover.blurb", _) if !value.ends_with(".md") => self.blurb = value.into(),
                ("template", _) if value == "large-print" => self.large_print = true,
                ("explain" | "version" | "cover", _) => {}
                _ if key.starts_with("levels") => {}
                _ if key.starts_with("chapters") => _ = left.insert("chapters".into()),
                _ => _ = left.insert(key.into()),
            }
        }
        left
    }
}
