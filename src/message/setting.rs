//! The options that a message can ask the user to change.

/// An option of a job, known by the name of its flag.
///
/// The constants here are for code below `job`, which cannot see the declarations. A test in `job`
/// holds each of them to a declared option.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setting(pub(crate) &'static str);

macro_rules! settings {
    ($($(#[$condition:meta])? $constant:ident = $name:literal,)+) => {
        impl Setting {
            $($(#[$condition])? pub(crate) const $constant: Self = Self($name);)+

            #[cfg(test)]
            pub(crate) const ALL: &[Self] = &[$($(#[$condition])? Self::$constant),+];
        }
    };
}

settings! {
    AFTER = "after",
    ANY = "any",
    BACK_OFFSET = "back-offset",
    CARD = "card",
    #[cfg(feature = "scan")]
    CORNERS = "corners",
    DIFFICULTY = "difficulty",
    DPI = "dpi",
    DRAFT = "draft",
    EMPTY = "empty",
    ENCODING = "encoding",
    EXCLUDE = "exclude",
    FLIP = "flip",
    FONT = "font",
    FORCE = "force",
    FORMAT = "format",
    FROM = "from",
    GOAL = "goal",
    GROUPS = "groups",
    GUESS = "guess",
    IMPOSE = "impose",
    KIND = "kind",
    LAYOUT = "layout",
    LENGTH = "length",
    LEVEL = "level",
    MAX_MEMORY = "max-memory",
    MAX_STATES = "max-states",
    OUTPUT = "output",
    PER_PAGE = "per-page",
    RENUMBER = "renumber",
    SAMPLE = "sample",
    SEARCH = "search",
    SIGNATURE = "signature",
    SIZE = "size",
    SKIP_BAD = "skip-bad",
    SPINE = "spine",
    STOCK = "stock",
    TARGET = "target",
    THEME = "theme",
    TIMEOUT = "timeout",
    VERSIONS = "versions",
    WALLS = "walls",
    WIDTH = "width",
}

impl Setting {
    /// The option's name, in lower case and with hyphens between its words.
    pub fn name(self) -> &'static str {
        self.0
    }
}
