//! What the library says, as data: phrases, advice and warnings.

mod phrase;
mod remedy;
mod warning;
mod words;

pub use phrase::Phrase;
pub use remedy::{Message, Remedy, Setting};
pub use warning::Warning;
pub(crate) use words::{DEFAULT_TEMPLATE, PLURAL_FORMS, Token, Words, tokens};
