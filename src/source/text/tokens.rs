//! Small readings that several formats share.

use crate::source::cells::whole_number;

/// The words of a line, whether spaces part them or a spreadsheet did.
pub fn words(line: &str) -> Vec<&str> {
    line.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty()).collect()
}

/// The two numbers of a line such as `4 5` or `4x5`.
pub fn size_of(line: &str) -> Option<(usize, usize)> {
    let mut parts =
        line.split([' ', '\t', ',', ';', '"', 'x', 'X', '×']).filter(|part| !part.is_empty());
    let mut side = || parts.next().filter(|part| !part.starts_with('0')).and_then(whole_number);
    side().zip(side()).filter(|_| parts.next().is_none())
}

/// `a` to `z`, then `aa`, `ab` and so on, as a spreadsheet names its columns.
pub fn column_name(index: usize) -> String {
    let before = if index < 26 { String::new() } else { column_name(index / 26 - 1) };
    format!("{before}{}", char::from(b'a' + (index % 26) as u8))
}
