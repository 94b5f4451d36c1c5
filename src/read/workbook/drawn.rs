//! Typing out what a sheet shows by its looks alone.
//!
//! A merged range gets its label in every cell, and so does a patch of colour with one label. A patch
//! of colour with no label could be a piece, a wall or an ornament, so it is a question.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::frame;
use super::sheet::{Allowance, Area, Failure, Place, Sheet};
use crate::source::{LONGEST_SIDE, column_name, is_empty_mark};

/// A patch of colour, or a blank merged range, with a longer side is an ornament and no piece.
const LONGEST_PIECE: usize = 4;
/// A longer text that stands alone in its row is a title.
const LONGEST_LABEL: usize = 3;

/// Types out every board of a sheet. It gives the first coloured cell that it had to guess at.
pub fn type_out(sheet: &mut Sheet, allowance: &mut Allowance) -> Result<Option<Place>, Failure> {
    let pieces = merged_pieces(sheet, allowance)?;
    let mut guessed = None;
    for rows in blocks(sheet, &pieces) {
        let mut block = Block { sheet, rows: rows.clone(), taken: BTreeSet::new() };
        if !block.is_table() {
            block.label_merged(&pieces);
            guessed = guessed.or(block.label_fills());
            frame::type_out(sheet, rows);
        }
    }
    Ok(guessed)
}

fn is_title(sheet: &Sheet, row: usize) -> bool {
    let texts = sheet.in_rows(row..row + 1).map(|(_, cell)| &cell.text);
    let texts: Vec<_> = texts.filter(|text| !text.is_empty()).take(2).collect();
    matches!(texts[..], [only] if only.chars().count() > LONGEST_LABEL || only.contains(':'))
}

/// The merged ranges that may be pieces, by their first cells. Every cell that they cover is made
/// blank and kept, so that their rows count as used.
fn merged_pieces(
    sheet: &mut Sheet,
    allowance: &mut Allowance,
) -> Result<BTreeMap<Place, Area>, Failure> {
    let mut pieces = BTreeMap::new();
    for area in std::mem::take(&mut sheet.merged) {
        let first = area.first();
        let label = sheet.text(first).to_owned();
        let longest = if label.is_empty() { LONGEST_PIECE } else { LONGEST_SIDE };
        if area.longest_side() > longest || label.split_whitespace().count() > LONGEST_LABEL {
            continue;
        }
        allowance.spend(area.rows.len() * area.columns.len(), &label)?;
        area.places().for_each(|place| sheet.write(place, ""));
        sheet.write(first, &label);
        pieces.insert(first, area);
    }
    Ok(pieces)
}

/// The runs of used rows that no title parts, each of which may hold one board.
fn blocks(sheet: &Sheet, pieces: &BTreeMap<Place, Area>) -> Vec<Range<usize>> {
    // A name such as `Cao Cao` may stand alone in a row that other pieces reach into.
    let tall = pieces.values().filter(|area| area.rows.len() > 1);
    let crossed: BTreeSet<_> = tall.flat_map(|area| area.rows.clone()).collect();
    let mut used: Vec<_> = sheet.cells.keys().map(|place| place.row).collect();
    used.dedup();
    used.retain(|row| crossed.contains(row) || !is_title(sheet, *row));
    let runs = used.chunk_by(|row, next| row + 1 == *next);
    runs.map(|run| run[0]..run[run.len() - 1] + 1).collect()
}

/// Some rows of a sheet that hold one board, or a part of one.
struct Block<'a> {
    sheet: &'a mut Sheet,
    rows: Range<usize>,
    /// The labels that are in use, in lower case.
    taken: BTreeSet<String>,
}

impl Block<'_> {
    fn typed(&self) -> impl Iterator<Item = (Place, &str)> {
        let cells = self.sheet.in_rows(self.rows.clone());
        cells.map(|(place, cell)| (place, &*cell.text)).filter(|(_, text)| !text.is_empty())
    }

    /// Whether it is a list of cars or of pieces, whose looks mean nothing. Such a list is longer
    /// than any board, or has numbers or halves of pictures under a header of different words.
    fn is_table(&self) -> bool {
        let Some(used) = Area::around(self.typed().map(|(place, _)| place)) else { return false };
        let top = Area { rows: used.rows.start..used.rows.start + 1, ..used.clone() };
        let header = || top.places().map(|place| self.sheet.text(place));
        used.longest_side() > 2 * LONGEST_SIDE
            || (header().all(|name| !name.is_empty())
                && BTreeSet::from_iter(header().filter(|name| name.len() > 2)).len() > 2
                && self
                    .typed()
                    .any(|(_, text)| text.contains(|c: char| c.is_ascii_digit() || c == '/')))
    }

    /// A letter that no piece has, and that would not make a car the target.
    fn new_label(&mut self) -> String {
        let is_free = |label: &String| !self.taken.contains(label) && !"xyz".contains(label);
        let label = (self.taken.len() / 2..).map(column_name).find(is_free);
        let label = label.expect("there is no end of names");
        self.taken.insert(label.clone());
        label
    }

    /// Each merged range is one piece, so a range whose label another piece has gets a new one.
    fn label_merged(&mut self, pieces: &BTreeMap<Place, Area>) {
        self.taken = self.typed().map(|(_, text)| text.to_lowercase()).collect();
        let single = self.typed().filter(|(place, _)| !pieces.contains_key(place));
        let mut given: BTreeSet<_> = single.map(|(_, text)| text.to_owned()).collect();
        let start = |row| Place { row, column: 0 };
        for (first, area) in pieces.range(start(self.rows.start)..start(self.rows.end)) {
            let own = self.sheet.text(*first).replace(char::is_whitespace, "_");
            let is_no_piece = own == "#" || is_empty_mark(&own);
            let is_usable = !own.is_empty() && (is_no_piece || given.insert(own.clone()));
            let label = if is_usable { own } else { self.new_label() };
            area.places().for_each(|place| self.sheet.write(place, &label));
        }
    }

    /// Labels the blank cells that have a colour of their own, and gives the first that is a guess.
    fn label_fills(&mut self) -> Option<Place> {
        let used = Area::around(self.typed().map(|(place, _)| place));
        // Among numbered tiles, the one blank cell is the gap whatever its colour is.
        let numbers: BTreeSet<u16> =
            self.typed().filter_map(|(_, text)| text.parse().ok()).collect();
        if used.is_some() && numbers.len() == self.typed().count() {
            return None;
        }
        let grounds = used.as_ref().map(|used| self.grounds(used)).unwrap_or_default();
        let cells = self.sheet.in_rows(self.rows.clone());
        let fills = cells.filter_map(|(place, cell)| Some((place, cell.look.fill?)));
        let mut fills: BTreeMap<_, _> = fills.filter(|(_, fill)| !grounds.contains(fill)).collect();

        let mut guessed = None;
        while let Some(patch) = take_patch(&mut fills) {
            let is_small = Area::around(patch.clone())?.longest_side() <= LONGEST_PIECE;
            let (mut blank, labelled): (Vec<_>, Vec<_>) =
                patch.into_iter().partition(|place| self.sheet.text(*place).is_empty());
            blank.retain(|place| is_small || used.as_ref().is_some_and(|at| at.contains(*place)));
            let label = match (&labelled[..], &blank[..]) {
                (_, []) => continue,
                ([only], _) if is_small => self.sheet.text(*only).to_owned(),
                (_, [first, more @ ..]) => {
                    guessed = guessed.or(Some(*first));
                    if more.is_empty() { "#".to_owned() } else { self.new_label() }
                }
            };
            blank.into_iter().for_each(|place| self.sheet.write(place, &label));
        }
        guessed
    }

    /// The colours of empty cells: any under a `.`, and else one that a board's blank cells share.
    fn grounds(&self, used: &Area) -> BTreeSet<u32> {
        let fill = |place| self.sheet.look(place).fill;
        let (marked, labelled): (Vec<_>, Vec<_>) =
            self.typed().partition(|(_, text)| is_empty_mark(text));
        let mut grounds: BTreeSet<_> = marked.into_iter().map(|(place, _)| fill(place)).collect();
        let of_labels: BTreeSet<_> =
            labelled.into_iter().filter_map(|(place, _)| fill(place)).collect();
        // A blank cell in the colour of a label is rather a part of that piece, unless all are.
        let (like_labels, unlike): (Vec<_>, Vec<_>) = used
            .places()
            .filter(|place| self.sheet.text(*place).is_empty())
            .partition(|place| fill(*place).is_some_and(|own| of_labels.contains(&own)));
        let blanks = if unlike.is_empty() { like_labels } else { unlike };
        let blank = || blanks.iter().copied();
        // The cells of one piece would not be scattered so widely.
        let is_scattered =
            Area::around(blank()).is_some_and(|at| at.rows.len().min(at.columns.len()) > 2);
        let of_blanks = BTreeSet::from_iter(blank().map(fill));
        if grounds.is_empty() && is_scattered && of_blanks.len() == 1 {
            grounds = of_blanks;
        }
        grounds.into_iter().flatten().collect()
    }
}

/// Removes the first cell, with all of its colour that are joined to it, and gives their places.
fn take_patch(fills: &mut BTreeMap<Place, u32>) -> Option<Vec<Place>> {
    let (first, colour) = fills.pop_first()?;
    let mut patch = vec![first];
    let mut done = 0;
    while let Some(&Place { row, column }) = patch.get(done) {
        done += 1;
        let beside = [
            Place { row: row.saturating_sub(1), column },
            Place { row: row + 1, column },
            Place { row, column: column.saturating_sub(1) },
            Place { row, column: column + 1 },
        ];
        for place in beside {
            if fills.get(&place) == Some(&colour) {
                fills.remove(&place);
                patch.push(place);
            }
        }
    }
    Some(patch)
}
