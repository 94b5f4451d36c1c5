//! All that is known about one option: its names, its type, its default, its range and its help.

use std::ops::RangeInclusive;

use crate::message::Setting;
use crate::source::{Name, Named};

/// One option of a [`Job`](crate::Job). Its flag, its key in a file, its part of the JSON Schema and
/// its control in a form all come from here.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Declaration {
    /// Its key in a file and in JSON.
    pub key: String,
    /// Its flag without the dashes, if it has one. That is usually the key.
    pub flag: Option<String>,
    /// Other names for the key and the flag.
    pub aliases: &'static [&'static str],
    /// The letter of its short flag.
    pub short: Option<char>,
    /// What it does, in one line. Other options are named in backticks.
    pub help: String,
    /// The heading under which help lists it. Empty for a product's own options.
    pub heading: &'static str,
    /// What help calls its value, as `FILE`.
    pub value_name: Option<&'static str>,
    /// The value that a flag without a value stands for. In a file, `true` stands for it too, and
    /// `false` for none.
    pub bare: Option<&'static str>,
    /// Whether it takes the arguments of a command that belong to no flag.
    pub is_positional: bool,
    /// Whether its flag's value may start with a hyphen.
    pub allows_hyphen: bool,
    /// Whether its flag's value must follow an `=`, so that a bare flag can stand before a file.
    pub needs_equals: bool,
    /// Whether a flag can give it beside a file, in place of the file's value.
    pub is_for_build: bool,
    /// What a form calls it. An option without a label has no control. Options that share a label
    /// exclude each other, and share one control.
    pub label: Option<&'static str>,
    /// Whether a form shows its control only on request.
    pub is_rare: bool,
    /// The values that a form offers, each with its words, in place of those of its type.
    pub offers: &'static [(&'static str, &'static str)],
    /// What a form calls having no value.
    pub unset: Option<&'static str>,
    /// Unless this is empty, a form offers it only beside one of the options with these keys.
    pub shown_with: &'static [&'static str],

    pub(crate) shape: Shape,
    /// Its value where none is given, under [`Preset::Flags`] and under [`Preset::File`].
    pub(crate) defaults: [Option<&'static str>; 2],
    pub(crate) range: Option<RangeInclusive<f64>>,
    /// A further word that means no value, as `none` in `playset: none`.
    pub off: Option<&'static str>,
    /// Whether commas part the items of its list.
    pub(crate) has_commas: bool,
    /// Whether a group's value may be only that of this option, as in `cover: lulu`.
    pub is_main: bool,
    /// Whether a file may hold it. A file from a stranger must not decide what is overwritten.
    pub(crate) is_in_files: bool,
    /// It has a use only beside one of the options with these keys.
    pub needs: &'static [&'static str],
    /// It cannot be given beside any of the options with these keys.
    pub conflicts: &'static [&'static str],
}

/// The sort of value that an option takes.
#[derive(Debug, Clone)]
pub(crate) enum Shape {
    /// True or false.
    Switch,
    /// A whole number, from `least` on.
    Integer {
        least: u64,
    },
    Number,
    /// One of some names. An open choice takes other text too, as a language does.
    Choice {
        names: Vec<Name>,
        is_open: bool,
    },
    /// Text that the option's type parses.
    Parsed,
    /// Such text with commas between its parts, which a file may also give as a list.
    Parts,
    /// The name of a file.
    File,
    /// The author's own words. Long ones are Markdown, or name a file of it.
    Words {
        is_long: bool,
    },
    /// Names, each with some of the author's words. They are keys with values, or a text such as
    /// `f3=gap`.
    Pairs,
    /// Any number of values. A single one needs no brackets.
    List(Box<Self>),
    /// A value, or one for each language.
    Localised(Box<Self>),
    /// Keys with values.
    Group(&'static [Declaration]),
}

/// A set of defaults.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Preset {
    /// For a quick result from flags, as `stepbook book` gives.
    Flags,
    /// For work that will be made again, as a file or the app describes it.
    File,
}

impl Shape {
    /// The shape of a single value, without the lists and languages around it.
    pub fn item(&self) -> &Self {
        match self {
            Self::List(inner) | Self::Localised(inner) => inner.item(),
            other => other,
        }
    }

    fn is_list(&self) -> bool {
        match self {
            Self::List(_) => true,
            Self::Localised(inner) => inner.is_list(),
            _ => false,
        }
    }
}

impl Declaration {
    /// Whether it is on or off, so that its flag takes no value.
    pub fn is_switch(&self) -> bool {
        matches!(self.shape, Shape::Switch)
    }

    /// Whether it takes several values, so that its flag can be repeated.
    pub fn is_list(&self) -> bool {
        self.shape.is_list()
    }

    /// Whether its value is a whole number.
    pub fn is_whole_number(&self) -> bool {
        matches!(self.shape.item(), Shape::Integer { .. })
    }

    /// Whether its value may name a file.
    pub fn is_file(&self) -> bool {
        matches!(self.shape.item(), Shape::File) || self.is_long_text()
    }

    /// Whether its value is a text of any number of lines.
    pub fn is_long_text(&self) -> bool {
        matches!(self.shape.item(), Shape::Words { is_long: true })
    }

    /// The values to choose from, if it has such. Each has a `name`, a `label` and a `help`.
    pub fn choices(&self) -> &[Name] {
        match self.shape.item() {
            Shape::Choice { names, .. } => names,
            _ => &[],
        }
    }

    /// The options under its key, if it is a single group such as `cover`.
    pub fn members(&self) -> &'static [Self] {
        match self.shape {
            Shape::Group(members) => members,
            _ => &[],
        }
    }

    /// The options within its value, also if that is a list of groups such as `chapters`.
    pub fn item_members(&self) -> &'static [Self] {
        match self.shape.item() {
            Shape::Group(members) => members,
            _ => &[],
        }
    }

    /// Its value where no flag gives one.
    pub fn default_for_flags(&self) -> Option<&'static str> {
        self.defaults[Preset::Flags as usize]
    }

    /// Its value where a file or JSON gives none.
    pub fn default_for_files(&self) -> Option<&'static str> {
        self.defaults[Preset::File as usize]
    }

    /// The option as a message names it.
    pub(crate) fn setting(&'static self) -> Setting {
        let main = self.members().iter().find(|member| member.is_main && !member.is_positional);
        Setting(main.unwrap_or(self).flag.as_ref().unwrap_or(&self.key))
    }

    /// The key for a field of a struct of options, which may be written as `r#try`.
    pub(crate) fn key_of_field(field: &str) -> String {
        field.trim_start_matches("r#").replace('_', "-")
    }

    pub(crate) fn has_key(&self, key: &str) -> bool {
        self.key == key || self.aliases.contains(&key)
    }
}

/// The words that can stand in `#[option(…)]`. Each sets the field of its name.
impl Declaration {
    pub(crate) fn new(field: &str, help: &str, heading: &'static str, shape: Shape) -> Self {
        let key = Self::key_of_field(field);
        let has_flag = !matches!(shape.item(), Shape::Group(_));
        Self {
            flag: has_flag.then(|| key.clone()),
            key,
            aliases: &[],
            short: None,
            help: help.trim().to_owned(),
            heading,
            value_name: None,
            bare: None,
            is_positional: false,
            allows_hyphen: false,
            needs_equals: false,
            is_for_build: false,
            label: None,
            is_rare: false,
            offers: &[],
            unset: None,
            shown_with: &[],
            shape,
            defaults: [None; 2],
            range: None,
            off: None,
            has_commas: false,
            is_main: false,
            is_in_files: true,
            needs: &[],
            conflicts: &[],
        }
    }

    pub(crate) fn flag(self, flag: &str) -> Self {
        Self { flag: Some(flag.to_owned()), ..self }
    }

    pub(crate) fn no_flag(self) -> Self {
        Self { flag: None, ..self }
    }

    pub(crate) fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub(crate) fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    pub(crate) fn value_name(self, name: &'static str) -> Self {
        Self { value_name: Some(name), ..self }
    }

    pub(crate) fn bare(self, value: &'static str) -> Self {
        Self { bare: Some(value), ..self }
    }

    pub(crate) fn positional(self) -> Self {
        Self { is_positional: true, flag: Some("files".to_owned()), ..self }
    }

    pub(crate) fn allows_hyphen(self) -> Self {
        Self { allows_hyphen: true, ..self }
    }

    pub(crate) fn needs_equals(self) -> Self {
        Self { needs_equals: true, ..self }
    }

    pub(crate) fn for_build(self) -> Self {
        Self { is_for_build: true, ..self }
    }

    pub(crate) fn label(self, label: &'static str) -> Self {
        Self { label: Some(label), ..self }
    }

    /// Gives a label to an option that few users need.
    pub(crate) fn rare(self, label: &'static str) -> Self {
        Self { label: Some(label), is_rare: true, ..self }
    }

    pub(crate) fn offers(self, offers: &'static [(&'static str, &'static str)]) -> Self {
        Self { offers, ..self }
    }

    pub(crate) fn unset(self, words: &'static str) -> Self {
        Self { unset: Some(words), ..self }
    }

    pub(crate) fn shown_with(self, keys: &'static [&'static str]) -> Self {
        Self { shown_with: keys, ..self }
    }

    /// Sets the default of both presets.
    pub(crate) fn default(self, value: &'static str) -> Self {
        Self { defaults: [Some(value); 2], ..self }
    }

    /// Sets the default of [`Preset::File`] alone, after [`default`](Self::default).
    pub(crate) fn default_in_files(mut self, value: &'static str) -> Self {
        self.defaults[Preset::File as usize] = Some(value);
        self
    }

    pub(crate) fn range(self, range: RangeInclusive<impl Into<f64>>) -> Self {
        let (least, most) = range.into_inner();
        Self { range: Some(least.into()..=most.into()), ..self }
    }

    /// Narrows a choice to some of its type's values.
    pub(crate) fn only<T: Named>(self, values: &[T]) -> Self {
        let is_among = |name: &&Name| values.iter().any(|value| value.key() == name.name);
        let names = T::NAMES.iter().filter(is_among).copied().collect();
        Self { shape: Shape::Choice { names, is_open: false }, ..self }
    }

    pub(crate) fn off(self, word: &'static str) -> Self {
        Self { off: Some(word), ..self }
    }

    pub(crate) fn commas(self) -> Self {
        Self { has_commas: true, ..self }
    }

    pub(crate) fn main(self) -> Self {
        Self { is_main: true, ..self }
    }

    pub(crate) fn not_in_files(self) -> Self {
        Self { is_in_files: false, ..self }
    }

    pub(crate) fn needs(self, keys: &'static [&'static str]) -> Self {
        Self { needs: keys, ..self }
    }

    pub(crate) fn conflicts(self, keys: &'static [&'static str]) -> Self {
        Self { conflicts: keys, ..self }
    }
}
