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

pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (columns, rows) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
    let sides = columns.trim().parse().ok().zip(rows.trim().parse().ok());
    sides.ok_or("give the columns and the rows, as in 6x6")
}
