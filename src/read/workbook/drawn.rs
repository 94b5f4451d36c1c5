//! Types out the pieces that a sheet shows only by merged cells and by colours.
//!
//! A merged range gets its label in every cell. So does a *patch*, which is a connected group of
//! cells with one fill colour, if it has one label. A patch with no label could be a piece, a wall
//! or an ornament. Its label is guessed, and the user is asked.
//!
//! A sheet may hold several boards, so this works on *bands*. A band is a run of rows with no
//! unused row and no title in it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::budget::{Budget, WorkbookError};
use super::frame;
use super::sheet::{Address, Area, Sheet, Side};
use crate::source::{LONGEST_SIDE, column_name, is_empty_mark};

/// The most cells along a patch, or a blank merged range, that is a piece. A longer one is an
/// ornament.
const LONGEST_PIECE: usize = 4;

/// The most characters in a label that stands alone in its row. A longer text there is a title.
const LONGEST_LABEL: usize = 3;

/// The most words in the label of a merged range. A range with more holds a sentence.
const MOST_WORDS_IN_LABEL: usize = 3;

/// The merged ranges that may be pieces, by their top left cells.
type MergedPieces = BTreeMap<Address, Area>;

/// Types out every board of a sheet, and returns the first coloured cell whose label was guessed.
pub fn type_out(sheet: &mut Sheet, budget: &mut Budget) -> Result<Option<Address>, WorkbookError> {
    let merged_pieces = take_merged_pieces(sheet, budget)?;

    let mut first_guess = None;
    for rows in bands(sheet, &merged_pieces) {
        let mut band = Band::new(sheet, rows.clone());
        if band.is_table() {
            continue;
        }
        band.label_merged_pieces(&merged_pieces);
        let guess = band.label_patches();
        first_guess = first_guess.or(guess);
        frame::type_out(sheet, rows);
    }
    Ok(first_guess)
}

/// Takes the merged ranges out of a sheet, and returns those that may be pieces. The cells that a
/// piece covers are stored as blank ones, so that their rows count as used.
fn take_merged_pieces(
    sheet: &mut Sheet,
    budget: &mut Budget,
) -> Result<MergedPieces, WorkbookError> {
    let mut pieces = MergedPieces::new();
    for area in std::mem::take(&mut sheet.merged) {
        let top_left = area.top_left();
        let label = sheet.text(top_left).to_owned();
        let longest = if label.is_empty() { LONGEST_PIECE } else { LONGEST_SIDE };
        if area.longest_side() > longest || label.split_whitespace().count() > MOST_WORDS_IN_LABEL {
            continue;
        }

        budget.spend(area.cell_count(), &label)?;
        for address in area.addresses() {
            sheet.write(address, "");
        }
        sheet.write(top_left, &label);
        pieces.insert(top_left, area);
    }
    Ok(pieces)
}

/// The rows of each band, from the top down.
fn bands(sheet: &Sheet, merged_pieces: &MergedPieces) -> Vec<Range<usize>> {
    // A name such as `Cao Cao` may stand alone in a row that other pieces reach into, and is no
    // title.
    let tall_pieces = merged_pieces.values().filter(|area| area.rows.len() > 1);
    let rows_with_pieces: BTreeSet<_> = tall_pieces.flat_map(|area| area.rows.clone()).collect();

    let mut rows: Vec<_> = sheet.cells.keys().map(|address| address.row).collect();
    rows.dedup();
    rows.retain(|row| rows_with_pieces.contains(row) || !is_title(sheet, *row));

    let runs = rows.chunk_by(|row, next| row + 1 == *next);
    runs.map(|run| run[0]..run[run.len() - 1] + 1).collect()
}

/// Whether a row has just one text, which is too long for a label or is a heading such as `7:`.
fn is_title(sheet: &Sheet, row: usize) -> bool {
    let texts = sheet.cells_in_rows(row..row + 1).map(|(_, cell)| &cell.text);
    let mut texts = texts.filter(|text| !text.is_empty());
    let (Some(only), None) = (texts.next(), texts.next()) else { return false };
    only.chars().count() > LONGEST_LABEL || only.contains(':')
}

/// Some rows of a sheet that hold one board, or a part of one.
struct Band<'a> {
    sheet: &'a mut Sheet,
    rows: Range<usize>,
    /// The labels that are in use, in lower case.
    used_labels: BTreeSet<String>,
}

impl<'a> Band<'a> {
    fn new(sheet: &'a mut Sheet, rows: Range<usize>) -> Self {
        Self { sheet, rows, used_labels: BTreeSet::new() }
    }

    /// The cells that are not blank, in reading order.
    fn texts(&self) -> impl Iterator<Item = (Address, &str)> {
        let cells = self.sheet.cells_in_rows(self.rows.clone());
        cells.map(|(address, cell)| (address, &*cell.text)).filter(|(_, text)| !text.is_empty())
    }

    /// The bounding box of the cells that are not blank.
    fn text_area(&self) -> Option<Area> {
        Area::around(self.texts().map(|(address, _)| address))
    }

    /// Whether the band is a list of cars or of pieces, whose styles mean nothing. Such a list is
    /// far longer than any board, or has numbers or halves of pictures under a header.
    fn is_table(&self) -> bool {
        let Some(area) = self.text_area() else { return false };
        if area.longest_side() > 2 * LONGEST_SIDE {
            return true;
        }

        // A header has no blank cell, and several different names of more than two letters.
        let row = area.rows.start;
        let top_row: Vec<_> =
            area.columns.map(|column| self.sheet.text(Address { row, column })).collect();
        let names: BTreeSet<_> = top_row.iter().filter(|text| text.len() > 2).collect();
        let has_header = names.len() >= 3 && top_row.iter().all(|text| !text.is_empty());

        let is_data = |text: &str| text.contains(|c: char| c.is_ascii_digit() || c == '/');
        has_header && self.texts().any(|(_, text)| is_data(text))
    }

    /// Makes a label that no piece has. It is never `x`, `y` or `z`, which could make a car the
    /// target.
    fn new_label(&mut self) -> String {
        let is_free = |label: &String| !self.used_labels.contains(label) && !"xyz".contains(label);
        let first_index = self.used_labels.len() / 2;
        let label = (first_index..).map(column_name).find(is_free);
        let label = label.expect("there is no end of names");
        self.used_labels.insert(label.clone());
        label
    }

    /// Writes a label into all cells of each merged range. A range is one piece, so it gets a new
    /// label if it has none or another piece has the same.
    fn label_merged_pieces(&mut self, merged_pieces: &MergedPieces) {
        self.used_labels = self.texts().map(|(_, text)| text.to_lowercase()).collect();
        let unmerged = self.texts().filter(|(address, _)| !merged_pieces.contains_key(address));
        let mut owned_labels: BTreeSet<_> = unmerged.map(|(_, text)| text.to_owned()).collect();

        let in_band = Address::start_of_row(self.rows.start)..Address::start_of_row(self.rows.end);
        for (top_left, area) in merged_pieces.range(in_band) {
            // A label must be one word, since it is written in moves.
            let mut label = self.sheet.text(*top_left).replace(char::is_whitespace, "_");
            let is_wall_or_empty = label == "#" || is_empty_mark(&label);
            let keeps_label =
                !label.is_empty() && (is_wall_or_empty || owned_labels.insert(label.clone()));
            if !keeps_label {
                label = self.new_label();
            }
            for address in area.addresses() {
                self.sheet.write(address, &label);
            }
        }
    }

    /// Labels the blank cells of each patch, and returns the first cell whose label was guessed.
    fn label_patches(&mut self) -> Option<Address> {
        // Among numbered tiles, a blank cell is the gap whatever its colour is.
        if self.is_numbered() {
            return None;
        }

        let text_area = self.text_area();
        let mut fills = self.fills_of_pieces(text_area.as_ref());
        let mut first_guess = None;
        while let Some(patch) = take_patch(&mut fills) {
            let guess = self.label_patch(patch, text_area.as_ref());
            first_guess = first_guess.or(guess);
        }
        first_guess
    }

    /// Whether the band has texts, and all of them are different numbers.
    fn is_numbered(&self) -> bool {
        let numbers: BTreeSet<u16> =
            self.texts().filter_map(|(_, text)| text.parse().ok()).collect();
        !numbers.is_empty() && numbers.len() == self.texts().count()
    }

    /// Labels the blank cells of one patch. If the label is a guess, it returns the first of them.
    fn label_patch(&mut self, patch: Vec<Address>, text_area: Option<&Area>) -> Option<Address> {
        let is_small = Area::around(patch.iter().copied())?.longest_side() <= LONGEST_PIECE;
        let (mut blank, labelled): (Vec<_>, Vec<_>) =
            patch.into_iter().partition(|address| self.sheet.is_blank(*address));
        if !is_small {
            // A large patch is an ornament, except where it reaches in among the labels.
            blank.retain(|address| text_area.is_some_and(|area| area.contains(*address)));
        }
        let first_blank = *blank.first()?;

        let (label, guess) = if is_small && labelled.len() == 1 {
            (self.sheet.text(labelled[0]).to_owned(), None)
        } else if blank.len() == 1 {
            ("#".to_owned(), Some(first_blank))
        } else {
            (self.new_label(), Some(first_blank))
        };
        for address in blank {
            self.sheet.write(address, &label);
        }
        guess
    }

    /// The fill of each cell whose colour is not that of the board's empty cells.
    fn fills_of_pieces(&self, text_area: Option<&Area>) -> BTreeMap<Address, u32> {
        let background = text_area.map(|area| self.background_colours(area)).unwrap_or_default();
        let mut fills = BTreeMap::new();
        for (address, cell) in self.sheet.cells_in_rows(self.rows.clone()) {
            if let Some(fill) = cell.style.fill
                && !background.contains(&fill)
            {
                fills.insert(address, fill);
            }
        }
        fills
    }

    /// The colours of the board's empty cells. If any cell is marked as empty, as with a `.`, they
    /// are the fills of such cells. Otherwise there is at most one, which the blank cells share.
    fn background_colours(&self, text_area: &Area) -> BTreeSet<u32> {
        let marked_empty: Vec<_> = self.texts().filter(|(_, text)| is_empty_mark(text)).collect();
        if marked_empty.is_empty() {
            return self.fill_of_blank_cells(text_area).into_iter().collect();
        }
        marked_empty.into_iter().filter_map(|(address, _)| self.fill(address)).collect()
    }

    /// The fill that the blank cells among the labels share, if they are too scattered to be a
    /// piece.
    fn fill_of_blank_cells(&self, text_area: &Area) -> Option<u32> {
        // A blank cell in the colour of a label is rather a part of that piece, unless all of them
        // are.
        let label_fills: BTreeSet<_> =
            self.texts().filter_map(|(address, _)| self.fill(address)).collect();
        let (like_labels, others): (Vec<_>, Vec<_>) =
            text_area.addresses().filter(|address| self.sheet.is_blank(*address)).partition(
                |address| self.fill(*address).is_some_and(|fill| label_fills.contains(&fill)),
            );
        let blanks = if others.is_empty() { like_labels } else { others };

        let is_scattered = Area::around(blanks.iter().copied())?.shortest_side() > 2;
        let fill = self.fill(blanks[0])?;
        let is_shared = blanks.iter().all(|address| self.fill(*address) == Some(fill));
        (is_scattered && is_shared).then_some(fill)
    }

    fn fill(&self, address: Address) -> Option<u32> {
        self.sheet.style(address).fill
    }
}

/// Removes the patch of the first cell from `fills`, and returns its cells, starting with that one.
/// This is a flood fill by breadth-first search.
fn take_patch(fills: &mut BTreeMap<Address, u32>) -> Option<Vec<Address>> {
    let (first, colour) = fills.pop_first()?;

    // The patch is its own queue, in which the cells from `visited` on are waiting.
    let mut patch = vec![first];
    let mut visited = 0;
    while let Some(&address) = patch.get(visited) {
        visited += 1;
        for side in [Side::Top, Side::Bottom, Side::Left, Side::Right] {
            if let Some(neighbour) = address.neighbour(side)
                && fills.get(&neighbour) == Some(&colour)
            {
                fills.remove(&neighbour);
                patch.push(neighbour);
            }
        }
    }
    Some(patch)
}
