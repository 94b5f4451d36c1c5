//! Making packs of new levels.

mod attempt;
mod command;
mod curate;
mod merit;
mod pack;
mod recipe;
mod run;
mod shortfall;

pub use recipe::{BadRecipe, Band, Recipe};
pub use run::{GenerateEvent, Generated, generate, generate_observed};
pub use shortfall::Shortfall;
