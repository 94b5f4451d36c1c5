//! The five grades of difficulty.

use std::str::FromStr;

use crate::message::Phrase;
use crate::source::BadValue;

/// How hard a level is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// One dot
    Beginner,
    /// Two dots
    Intermediate,
    /// Three dots
    Advanced,
    /// Four dots
    Expert,
    /// Five dots
    GrandMaster,
}

impl Grade {
    /// From the easiest.
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Intermediate, Self::Advanced, Self::Expert, Self::GrandMaster];

    /// As level files have it.
    pub fn name(self) -> &'static str {
        ["Beginner", "Intermediate", "Advanced", "Expert", "Grand Master"][self as usize]
    }

    pub(crate) fn phrase(self) -> Phrase {
        Phrase::new(format!("difficulty.{}", self.name().to_lowercase().replace(' ', "-")))
    }
}

/// Whether two words for a difficulty differ at most in case, spaces and dashes.
pub(crate) fn is_same_difficulty(a: &str, b: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
    letters(a) == letters(b)
}

impl FromStr for Grade {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let found = Self::ALL.into_iter().find(|grade| is_same_difficulty(grade.name(), text));
        found.ok_or_else(|| {
            BadValue(format!("the grades are {}", Self::ALL.map(Self::name).join(", ")))
        })
    }
}
