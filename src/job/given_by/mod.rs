//! The three ways to give a job: flags, a YAML file and JSON. Each yields the same tree of values.

mod comments;
mod flags;
mod json;
mod yaml;

pub(super) use comments::cut_values;
pub(super) use flags::{Flag, flags_of, lay_flags_over, places_in_file};
pub(super) use json::of_json;
pub(super) use yaml::of_yaml;
