//! The five grades of difficulty.

use crate::message::Phrase;
use crate::source::{Named, named_enum};

named_enum! {
    /// How hard a level is.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Grade {
        /// One dot
        Beginner = "beginner",
        /// Two dots
        Intermediate = "intermediate",
        /// Three dots
        Advanced = "advanced",
        /// Four dots
        Expert = "expert",
        /// Five dots
        GrandMaster = "grand-master" as "Grand Master",
    }
}

impl Grade {
    /// All grades, with the easiest first.
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Intermediate, Self::Advanced, Self::Expert, Self::GrandMaster];

    /// The grade's name as level files have it, such as `Grand Master`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Intermediate => "Intermediate",
            Self::Advanced => "Advanced",
            Self::Expert => "Expert",
            Self::GrandMaster => "Grand Master",
        }
    }

    /// The grade's name, for a template to put into its own words.
    pub(crate) fn phrase(self) -> Phrase {
        Phrase::new(format!("difficulty.{}", self.key()))
    }
}
