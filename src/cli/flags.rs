//! The library's settings under the names of their flags.

use stepbook::{Remedy, Template};

/// Each flag has the name of the setting that it sets.
pub fn spelling(remedy: &Remedy) -> String {
    let flag = format!("--{}", remedy.setting.name());
    remedy.value.iter().fold(flag, |flag, value| format!("{flag} {value}"))
}

/// The words for results on a terminal.
pub fn default_template() -> Template {
    Template::default().with_spelling(spelling)
}
