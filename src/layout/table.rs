//! This file sets a table of a book's text, with a rule under its header and one at its foot.
//!
//! A column is as wide as its widest cell if all fit. Otherwise the narrow columns keep their
//! width, and the wide ones share the rest and wrap their text. An em is the size of that text.

use super::boxes::{gap, rule, stack, text_row};
use super::style::Style;
use crate::prose::Table;
use crate::scene::{Font, Picture, RichText, TextStyle};

/// The space between two columns, in ems.
const COLUMN_GAP: f64 = 1.2;
/// The share of the table's width that all the gaps between its columns may take.
const WIDEST_GAPS: f64 = 0.3;
/// The space above the first line of a row and below its last, in ems.
const ROW_PADDING: f64 = 0.2;

/// Sets a table as strips between which a page may break. Each holds one line of every cell in a
/// row, so that even a row which is higher than a page can be printed.
pub(super) fn strips(table: &Table, font: TextStyle, width: f64, style: &Style) -> Vec<Picture> {
    let rows: Vec<Vec<RichText>> = (table.rows.iter().enumerate())
        .map(|(index, row)| row.iter().map(|cell| in_fonts_of_row(cell, index == 0)).collect())
        .collect();

    let gap_count = table.alignments.len() as f64 - 1.0;
    let column_gap = (COLUMN_GAP * font.size).min(width * WIDEST_GAPS / gap_count.max(1.0));
    let widths = column_widths(&rows, font, width - column_gap * gap_count, style);
    let table_width = widths.iter().sum::<f64>() + column_gap * gap_count;

    let mut strips = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let mut lines = vec![Picture::new((table_width, 0.0))];
        let mut left = 0.0;
        for ((cell, width), alignment) in row.iter().zip(&widths).zip(&table.alignments) {
            for (nth, line) in
                style.typesetter().wrap_rich(cell, font, *width).into_iter().enumerate()
            {
                lines.resize(lines.len().max(nth + 1), Picture::new((table_width, 0.0)));
                let line = text_row(line);
                lines[nth].size.height = line.size.height;
                lines[nth].place((left + (width - line.size.width) * alignment, 0.0), line);
            }
            left += width + column_gap;
        }

        let is_ruled = index == 0 || index + 1 == rows.len();
        let colour = if is_ruled { style.theme().ink } else { style.theme().rule };
        let padding = font.size * ROW_PADDING;
        let last = lines.pop().expect("a row has a line");
        lines.push(stack([last, gap(padding), rule(table_width, 1.0, colour), gap(padding)]));
        strips.extend(lines);
    }
    strips
}

/// A cell in the fonts of prose, and in bold if it is in the header.
fn in_fonts_of_row(cell: &RichText, is_header: bool) -> RichText {
    cell.with_fonts(|font| match font {
        Font::Sans if is_header => Font::ProseBold,
        Font::Italic if is_header => Font::ProseBoldItalic,
        other => other.in_prose(),
    })
}

/// Shares out a width among the columns, starting with the one that needs the least.
fn column_widths(rows: &[Vec<RichText>], font: TextStyle, width: f64, style: &Style) -> Vec<f64> {
    let mut widths = vec![0.0_f64; rows[0].len()];
    for row in rows {
        for (cell, widest) in row.iter().zip(&mut widths) {
            for line in style.typesetter().wrap_rich(cell, font, width) {
                // The allowance keeps rounding from wrapping a line that was measured to fit.
                *widest = widest.max(line.width() + 0.01);
            }
        }
    }

    let mut narrowest_first: Vec<usize> = (0..widths.len()).collect();
    narrowest_first.sort_by(|a, b| widths[*a].total_cmp(&widths[*b]));
    let mut width_left = width;
    for (done, column) in narrowest_first.into_iter().enumerate() {
        widths[column] = widths[column].min(width_left / (widths.len() - done) as f64);
        width_left -= widths[column];
    }
    widths
}
