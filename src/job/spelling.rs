//! How messages name an option for each front end: as a flag, or as a key.

use super::declare::Declaration;
use super::given_by::{Flag, flags_of};
use super::products::Product;
use crate::message::{Remedy, Setting};

/// The declaration behind a setting. Products that share a flag share its key too.
fn flag_of(setting: Setting) -> Option<Flag> {
    let products = Product::ALL.iter().chain([&Product::QUICK]);
    let mut flags = products.flat_map(|product| flags_of(product.options()));
    flags.find(|flag| flag.option.flag.as_deref() == Some(setting.name()))
}

impl Remedy {
    /// The option that it names.
    pub fn declaration(&self) -> Option<&'static Declaration> {
        Some(flag_of(self.setting)?.option)
    }
}

/// Names an option as a flag, as in `--from classic`. This is for a job from flags.
pub(super) fn as_flag(remedy: &Remedy) -> String {
    // The manual knows `output` only by its letter.
    let flag = match remedy.setting {
        Setting::OUTPUT => "-o".to_owned(),
        other => format!("--{}", other.name()),
    };
    match &remedy.value {
        Some(words) if words.contains(' ') => format!("{flag} \"{words}\""),
        Some(word) => format!("{flag} {word}"),
        None => flag,
    }
}

/// Names an option as a key, as in `` `format: classic` ``. This is for a job from JSON.
pub(super) fn as_key(remedy: &Remedy) -> String {
    let key = match flag_of(remedy.setting) {
        // The value of a group such as `cover` can be that of its main option.
        Some(Flag { group: Some(group), option }) if option.is_main => &group.key,
        Some(flag) => &flag.option.key,
        None => remedy.setting.name(),
    };
    match &remedy.value {
        Some(value) => format!("`{key}: {value}`"),
        None => format!("`{key}`"),
    }
}

/// Names an option as a flag where one can stand beside a job's file, and otherwise as a key. This
/// is for a job from a file.
pub(super) fn as_flag_or_key(remedy: &Remedy) -> String {
    let has_flag = remedy.declaration().is_some_and(|option| option.is_for_build);
    if has_flag { as_flag(remedy) } else { as_key(remedy) }
}
