//! Making packs of new levels.

mod attempt;
mod command;
mod pack;
mod recipe;
mod run;

pub use pack::Shortfall;
pub use recipe::{BadRecipe, Band, Recipe};
pub(crate) use run::generate_unlike;
pub use run::{Generated, generate};
