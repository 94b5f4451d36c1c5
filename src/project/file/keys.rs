//! The keys of a book file, as `serde_yaml` checks them. `docs/books.md` explains each.
//!
//! Every scalar arrives as text. Texts and names of files are only [`Located`], since what is
//! wrong with one shows later, and must be told at its place.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::values::{
    Amount, BoardSize, Hints, List, Many, Named, Parsed, Positive, Short, Switch, Whole,
};
use crate::choose::{IdFilter, SortKey};
use crate::generate::Band;
use crate::layout::{CoverDesign, Solutions};
use crate::puzzle::{Grade, Kind, LevelFormat, Notation, PieceSet};
use crate::scene::{Colour, Flip, Length, Paper};
use crate::source::{BadValue, Encoding};
use crate::template::{Language, PlayUrl, Press, Stock, ThemeName};

type Located = Option<IgnoredAny>;

#[derive(Deserialize)]
#[serde(
    rename_all = "kebab-case",
    deny_unknown_fields,
    expecting = "keys such as `title` and `chapters`"
)]
pub(super) struct Book {
    /// Of the format, so that a later one can be told from this.
    #[serde(rename = "version")]
    _version: Option<Version>,
    #[serde(rename = "title")]
    _title: Located,
    #[serde(rename = "subtitle")]
    _subtitle: Located,
    #[serde(rename = "author")]
    _author: Located,
    pub language: Option<Parsed<Language>>,
    pub paper: Option<Paper>,
    #[serde(rename = "template")]
    _template: Located,
    pub theme: Option<ThemeName>,
    #[serde(rename = "font")]
    _font: Located,
    pub play_url: Option<Parsed<PlayUrl>>,
    pub notation: Option<Named<Notation>>,
    #[serde(rename = "copyright")]
    _copyright: Located,
    #[serde(rename = "dedication")]
    _dedication: Located,
    #[serde(rename = "front")]
    _front: Located,
    pub chapters: Option<Many<Chapter>>,
    pub levels: Option<Short<Levels>>,
    #[serde(rename = "back")]
    _back: Located,
    pub hints: Option<Hints>,
    pub explain: Option<Switch>,
    pub solutions: Option<Named<Solutions>>,
    pub per_page: Option<Positive>,
    pub lines: Option<Amount>,
    pub solved_in: Option<Switch>,
    pub right_hand: Option<Switch>,
    pub renumber: Option<Switch>,
    pub skip_bad: Option<Switch>,
    pub playset: Option<Named<Playset>>,
    pub impose: Option<Named<Imposition>>,
    pub flip: Option<Named<Flip>>,
    pub creep: Option<Length>,
    pub cover: Option<Short<Cover>>,
}

#[derive(Deserialize)]
#[serde(
    rename_all = "kebab-case",
    deny_unknown_fields,
    expecting = "keys such as `title` and `levels`"
)]
pub(super) struct Chapter {
    #[serde(rename = "title")]
    _title: Located,
    #[serde(rename = "text")]
    _text: Located,
    pub levels: Option<Short<Levels>>,
    pub generate: Option<Generate>,
    pub per_page: Option<Positive>,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Levels {
    #[serde(rename = "from")]
    _from: Located,
    pub board: Option<String>,
    pub level: Many<String>,
    pub length: Many<List<Band>>,
    pub difficulty: Many<List<String>>,
    pub unique: Option<Switch>,
    #[serde(rename = "exclude")]
    _exclude: Located,
    pub sample: Option<Positive>,
    pub seed: Option<Whole>,
    pub sort: Option<Named<SortKey>>,
    pub after: Option<String>,
    pub format: Option<Named<LevelFormat>>,
    pub kind: Option<Parsed<&'static Kind>>,
    pub goal: Option<String>,
    pub target: Option<String>,
    pub size: Option<Parsed<BoardSize>>,
    pub empty: Option<String>,
    pub guess: Option<Switch>,
    pub encoding: Option<Parsed<Encoding>>,
}

impl Levels {
    pub fn ids(&self) -> Result<Option<IdFilter>, BadValue> {
        (!self.level.0.is_empty()).then(|| self.level.0.join(",").parse()).transpose()
    }
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default, expecting = "keys such as `kind` and `count`")]
pub(super) struct Generate {
    pub kind: Option<Parsed<&'static Kind>>,
    pub length: Many<List<Band>>,
    pub difficulty: Many<List<Grade>>,
    pub count: Option<Positive>,
    pub seed: Option<Whole>,
    pub size: Option<Parsed<BoardSize>>,
    pub walls: Option<Whole>,
    pub pieces: Option<Named<PieceSet>>,
    pub goal: Option<String>,
    pub curate: Option<Switch>,
    #[serde(rename = "exclude")]
    _exclude: Located,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Cover {
    pub press: Option<Named<Press>>,
    pub stock: Option<Named<Stock>>,
    pub spine: Option<Length>,
    pub design: Option<Named<CoverDesign>>,
    #[serde(alias = "color")]
    pub colour: Option<Colour>,
    #[serde(rename = "picture")]
    _picture: Located,
    pub lettering: Option<Switch>,
    #[serde(rename = "blurb")]
    _blurb: Located,
    pub proof: Option<Switch>,
}

#[derive(Deserialize)]
enum Version {
    #[serde(rename = "1")]
    First,
}

#[derive(Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Playset {
    Bound,
    #[serde(alias = "true", alias = "yes")]
    Separate,
    #[serde(alias = "false", alias = "no")]
    None,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Imposition {
    Booklet,
}
