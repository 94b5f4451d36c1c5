//! One description of a piece of work, behind every front end.
//!
//! A front end fills a [`Job`] from flags, a file or JSON, and [`run`] turns it into [`Outputs`].
//!
//! | folder | holds |
//! |---|---|
//! | `products` | A file for each thing that a job can make, with its options and the code that uses them |
//! | `shared` | The groups of options that several products have: levels, solving, look and files |
//! | `declare` | The `options!` macro, and the reader that fills its structs |
//! | `given_by` | Flags, YAML and JSON, each turned into the same tree of values |
//! | `results` | Answers as text, JSON and CSV |
//!
//! These terms are used throughout:
//!
//! - A job is *from flags*, *from a file* or *from JSON*. The last two share their defaults, but
//!   only a job from a file has a file to name its outputs after.
//! - A *sink* takes the outputs of a job, and delivers them together or not at all when it is
//!   *committed*.
//! - A *look* is a template with its fonts, and a *designer* lays out documents in that look.
//! - A template that is called `words` is there only for the wording of texts.

mod book_file;
mod context;
mod declare;
mod description;
mod error;
mod figure;
mod given_by;
mod loader;
#[cfg(feature = "system")]
mod next_volume;
mod products;
mod results;
mod run;
mod schema;
mod shared;
mod spelling;
mod task;
mod texts;
mod world;

pub use book_file::BookFile;
pub use context::Outputs;
pub use declare::Declaration;
pub use description::Job;
pub use error::JobError;
pub use products::Product;
pub use run::run;
pub use world::World;

#[cfg(test)]
mod tests;
