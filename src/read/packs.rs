//! The packs that are built into the program.

use super::detect::read_file;
use super::listed::{Entries, failed};
use super::options::ReadOptions;
use crate::source::InputError;

/// The name and the text of each pack. On a command line, the name follows an `@`.
pub(crate) const PACKS: [(&str, &str); 10] = [
    ("starter", include_str!("../../levels/starter.yaml")),
    ("blocks", include_str!("../../levels/blocks.yaml")),
    ("tiles", include_str!("../../levels/tiles.yaml")),
    ("planks", include_str!("../../levels/planks.yaml")),
    ("edges", include_str!("../../levels/edges.yaml")),
    ("classics", include_str!("../../levels/classics.yaml")),
    ("junior", include_str!("../../levels/junior.yaml")),
    ("deck", include_str!("../../levels/deck.yaml")),
    ("klotski", include_str!("../../levels/klotski.yaml")),
    ("sampler", include_str!("../../levels/sampler.yaml")),
];

/// The levels of the pack with this name, which may be in any case and has no `@`.
pub(crate) fn read(name: &str, options: &ReadOptions) -> Entries {
    let shown = format!("@{name}");
    match PACKS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        Some((_, text)) => read_file(&shown, text.as_bytes(), &options.without_encoding()),
        None => {
            let names = PACKS.map(|(name, _)| format!("@{name}")).join(", ");
            let cause = format!("there is no such pack; the built-in ones are {names}");
            failed(InputError::whole(&shown, cause))
        }
    }
}
