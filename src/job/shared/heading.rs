//! The option that gives a level another title.

use crate::job::declare::{Line, options};
use crate::puzzle::Level;

options! {
    /// An option of the products that draw each level by itself.
    pub struct Heading under "Look" {
        /// The title, in place of the level's own
        #[option(value_name = "TEXT")]
        #[option(rare = "Title")]
        title: Option<Line>,
    }
}

impl Heading {
    pub fn retitle(&self, level: &mut Level) {
        if let Some(Line(title)) = &self.title {
            level.title = Some(title.clone());
        }
    }
}
