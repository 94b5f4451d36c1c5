//! Messages that name a setting. The library knows no command line, so a setting stays data until
//! a front end spells it: as a flag, a key, or the label of a control.

use std::fmt;

/// An option of the library that a message can ask the user to change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// [`ReadOptions::from`](crate::ReadOptions::from)
    From,
    /// [`ReadOptions::kind`](crate::ReadOptions::kind)
    Kind,
    /// [`ReadOptions::target`](crate::ReadOptions::target)
    Target,
    /// [`ReadOptions::goal`](crate::ReadOptions::goal)
    Goal,
    /// [`Choice::after`](crate::Choice::after)
    After,
    /// [`Choice::renumber`](crate::Choice::renumber)
    Renumber,
    /// [`Designer::add_font_bytes`](crate::Designer::add_font_bytes)
    Font,
    /// [`Document::with_dpi`](crate::Document::with_dpi)
    Dpi,
    /// [`DiagramOptions::width`](crate::DiagramOptions::width)
    Width,
    /// [`CardOptions::layout`](crate::CardOptions::layout)
    Layout,
    /// [`CardOptions::flip`](crate::CardOptions::flip)
    Flip,
    /// [`CardOptions::back_offset`](crate::CardOptions::back_offset)
    BackOffset,
    /// [`BookOptions::solutions`](crate::BookOptions::solutions)
    Solutions,
    /// [`GraphOptions::max_states`](crate::GraphOptions::max_states)
    MaxStates,
    /// [`BookOptions::booklet`](crate::BookOptions::booklet)
    Impose,
    /// The built-in [`Template`](crate::Template) that the others are laid over.
    Theme,
    /// [`ReadOptions::size`](crate::ReadOptions::size)
    Size,
    /// [`ReadOptions::empty`](crate::ReadOptions::empty)
    Empty,
    /// [`CardOptions::size`](crate::CardOptions::size)
    Card,
    /// [`CoverOptions::spine`](crate::CoverOptions::spine)
    Spine,
    /// [`Recipe::walls`](crate::Recipe::walls)
    Walls,
    /// [`ReadOptions::guess`](crate::ReadOptions::guess)
    Guess,
    /// [`ReadOptions::encoding`](crate::ReadOptions::encoding)
    Encoding,
    /// [`BookProject::draft`](crate::BookProject::draft)
    Draft,
    /// [`CoverOptions::stock`](crate::CoverOptions::stock)
    Stock,
}

/// A setting that a message names. It displays as `from=classic`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remedy {
    /// What to change.
    pub setting: Setting,
    /// What to change it to, if the message says.
    pub value: Option<String>,
}

/// English text in which settings are still data.
///
/// ```
/// use stepbook::{Setting, Warning};
///
/// let message = Warning::TooThick(20).message();
/// assert_eq!(message.remedies().next().unwrap().setting, Setting::Solutions);
/// assert!(message.spelt(|remedy| format!("<{}>", remedy.setting.name())).ends_with("<solutions>"));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Message(Vec<Segment>);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Segment {
    Text(String),
    Remedy(Remedy),
}

impl Setting {
    /// In lower case, with hyphens between its words.
    pub fn name(self) -> &'static str {
        match self {
            Self::From => "from",
            Self::Kind => "kind",
            Self::Target => "target",
            Self::Goal => "goal",
            Self::After => "after",
            Self::Renumber => "renumber",
            Self::Font => "font",
            Self::Dpi => "dpi",
            Self::Width => "width",
            Self::Layout => "layout",
            Self::Flip => "flip",
            Self::BackOffset => "back-offset",
            Self::Solutions => "solutions",
            Self::MaxStates => "max-states",
            Self::Impose => "impose",
            Self::Theme => "theme",
            Self::Size => "size",
            Self::Empty => "empty",
            Self::Card => "card",
            Self::Spine => "spine",
            Self::Walls => "walls",
            Self::Guess => "guess",
            Self::Encoding => "encoding",
            Self::Draft => "draft",
            Self::Stock => "stock",
        }
    }

    pub(crate) fn named(self) -> Message {
        Message(vec![Segment::Remedy(Remedy { setting: self, value: None })])
    }

    pub(crate) fn set_to(self, value: &str) -> Message {
        Message(vec![Segment::Remedy(Remedy { setting: self, value: Some(value.to_owned()) })])
    }
}

impl Message {
    /// The pattern with a part in place of each `{}`.
    pub(crate) fn new<const N: usize>(pattern: &'static str, parts: [Self; N]) -> Self {
        debug_assert_eq!(pattern.matches("{}").count(), N, "{pattern}");
        let mut parts = parts.into_iter();
        let with_part = |text: &str| [Self::from(text), parts.next().unwrap_or_default()];
        Self(pattern.split("{}").flat_map(with_part).flat_map(|part| part.0).collect())
    }

    /// The settings that it names, in their order.
    pub fn remedies(&self) -> impl Iterator<Item = &Remedy> {
        self.0.iter().filter_map(|segment| match segment {
            Segment::Text(_) => None,
            Segment::Remedy(remedy) => Some(remedy),
        })
    }

    /// The text, with each setting written by `spelling`.
    pub fn spelt(&self, spelling: impl Fn(&Remedy) -> String) -> String {
        let write = |segment: &Segment| match segment {
            Segment::Text(text) => text.clone(),
            Segment::Remedy(remedy) => spelling(remedy),
        };
        self.0.iter().map(write).collect()
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![Segment::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Some(value) => write!(f, "{}={value}", self.setting.name()),
            None => write!(f, "`{}`", self.setting.name()),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelt(Remedy::to_string))
    }
}
