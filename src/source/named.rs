//! Enums whose variants users choose by name, as in `solutions: strings`.
//!
//! [`named_enum!`] declares such an enum once. Its parser, the values of a flag, the JSON Schema and
//! the choices of a form all come from that declaration.

use super::fields::nearest_or_all;
use super::value::BadValue;

/// One value that an option can take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Name {
    /// What users type, in lower case and with hyphens.
    pub name: &'static str,
    /// Other names that mean the same.
    pub aliases: &'static [&'static str],
    /// What a form calls it. An empty label stands for the name.
    pub label: &'static str,
    /// One line on what it means.
    pub help: &'static str,
}

/// An enum that [`named_enum!`] has declared.
pub(crate) trait Named: Copy + PartialEq + 'static {
    /// The variants, in the order of their declaration.
    const VALUES: &'static [Self];
    /// The name of each variant, in the same order.
    const NAMES: &'static [Name];

    /// The name by which users choose this variant.
    fn key(self) -> &'static str;

    /// The variant that a user means by this text.
    fn from_name(text: &str) -> Result<Self, BadValue> {
        Ok(Self::VALUES[position_of_name(Self::NAMES, text)?])
    }
}

impl Name {
    pub(crate) const fn new(name: &'static str, label: &'static str) -> Self {
        Self { name, aliases: &[], label, help: "" }
    }
}

/// Whether two names differ at most in case, spaces, hyphens and underscores.
pub(crate) fn is_same_name(first: &str, second: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
    letters(first) == letters(second)
}

/// Which of some names a text is, or an error that offers the nearest.
pub(crate) fn position_of_name(names: &[Name], text: &str) -> Result<usize, BadValue> {
    let text = text.trim();
    let is_meant = |known: &Name| {
        is_same_name(known.name, text)
            || known.aliases.iter().any(|alias| is_same_name(alias, text))
    };
    names.iter().position(is_meant).ok_or_else(|| {
        let advice = nearest_or_all(text, names.iter().map(|known| known.name));
        BadValue(format!("unknown name `{text}`; {advice}"))
    })
}

/// Declares an enum with the name of each variant, and implements [`Named`], `FromStr` and
/// `Deserialize` for it. A variant's doc comment is its help.
///
/// ```text
/// /// For a black-and-white printer
/// Mono = "mono" | "monochrome" as "Black and white",
/// ```
///
/// Here `mono` is the name, `monochrome` is an alias, and a form shows "Black and white".
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $type:ident {$(
            #[doc = $help:literal]
            $(#[$default:ident])?
            $variant:ident = $name:literal $(| $alias:literal)* $(as $label:literal)?,
        )+}
    ) => {
        $(#[$attribute])*
        pub enum $type {$(
            #[doc = $help]
            $(#[$default])?
            $variant,
        )+}

        impl $crate::source::Named for $type {
            const VALUES: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [$crate::source::Name] = &[$($crate::source::Name {
                name: $name,
                aliases: &[$($alias),*],
                label: concat!($($label)?),
                help: $help.trim_ascii(),
            }),+];

            fn key(self) -> &'static str {
                Self::NAMES[self as usize].name
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::source::BadValue;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::source::Named::from_name(text)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use named_enum;
