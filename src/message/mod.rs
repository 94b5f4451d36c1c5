//! What the library says, kept as data until a template or a front end puts it into words.
//!
//! - A [`Phrase`] is text for a page or an answer, which a template can translate.
//! - A [`Message`] is English text about an error or a warning. The options that it names stay data,
//!   so that each front end can spell them in its own way.
//! - A [`Warning`] is a flaw in a document that was made all the same.

mod phrase;
mod remedy;
mod setting;
mod warning;
mod words;

pub(crate) use phrase::Argument;
pub use phrase::Phrase;
pub use remedy::{Message, Remedy};
pub(crate) use setting::Setting;
pub use warning::Warning;
pub(crate) use words::{
    DEFAULT_TEMPLATE, NOUNS, PLURAL_FORMS, Said, Segment, Words, noun_of, segments,
};
