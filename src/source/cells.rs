//! One line of a spreadsheet as its cells.
//!
//! The `csv` crate copies fields and forgets where they were. These are slices of the line, so
//! an error can point at one.

/// What spreadsheets put between cells.
pub(crate) const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// The cells of a line, without their padding and quotes. Spaces part cells in runs, and every
/// other separator one by one.
pub(crate) fn sheet_cells(line: &str, separator: char) -> Vec<&str> {
    let is_padding = |c: char| c.is_whitespace() && (c != separator || c == ' ');
    let mut cells = Vec::new();
    let mut rest = line.trim_end_matches(is_padding);
    loop {
        rest = rest.trim_start_matches(is_padding);
        let quoted = closing_quote(rest).unwrap_or(0);
        let end = rest[quoted..].find(separator).map_or(rest.len(), |at| quoted + at);
        let cell = rest[..end].trim_end();
        let is_quoted = quoted > 0 && quoted + 1 == cell.len();
        cells.push(if is_quoted { cell[1..quoted].trim() } else { cell });
        match rest.get(end + 1..) {
            Some(later) => rest = later,
            None => return cells,
        }
    }
}

/// Where the quote that the text starts with ends. Inside it, a quote is written twice.
fn closing_quote(text: &str) -> Option<usize> {
    let mut from = text.starts_with('"').then_some(1)?;
    loop {
        let at = from + text[from..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        from = at + 2;
    }
}

/// A count, also as a spreadsheet may spell it: `2.0`, `2,0`, `2.00E+00` or `'2`.
pub(crate) fn whole_number(cell: &str) -> Option<usize> {
    let cell = cell.trim_start_matches('\'');
    if !cell.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    cell.parse::<u32>().map(|number| number as usize).ok().or_else(|| {
        let number: f64 =
            cell.contains(['.', ',', '+']).then(|| cell.replace(',', "."))?.parse().ok()?;
        let is_whole =
            number.fract() == 0.0 && number <= u32::MAX.into() && !cell.ends_with(['.', ',']);
        is_whole.then_some(number as usize)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn empty_and_quoted_cells_are_kept() {
        assert_eq!(sheet_cells(";a ; \"b;\"\"c\" ;", ';'), ["", "a", "b;\"\"c", ""]);
        assert_eq!(sheet_cells("\t\t", '\t'), ["", "", ""]);
        assert_eq!(sheet_cells("  a   b ", ' '), ["a", "b"]);
    }

    #[test]
    fn only_whole_numbers_count() {
        let read =
            ["2", "2.0", "2,00", "2.0E+00", "2.5", "-2", "2e0", "NaN", "2.", ""].map(whole_number);
        assert_eq!(read[..4], [Some(2); 4]);
        assert_eq!(read[4..], [None; 6]);
    }
}
