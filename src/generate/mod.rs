//! Making packs of new levels.

mod attempt;
mod command;
mod curate;
mod idea;
mod merit;
mod pack;
mod recipe;
mod run;
mod shortfall;

pub use recipe::{Band, Recipe};
pub use run::{Generated, generate};
