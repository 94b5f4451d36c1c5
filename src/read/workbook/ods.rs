//! The sheets of an OpenDocument workbook.
//!
//! `calamine` gives neither its merged cells nor its styles, and it allocates a repeated row a
//! million times before any limit can be checked. So this follows the XML itself.

use std::collections::{HashMap, HashSet};
use std::io::{self, Cursor};

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::sheet::{Allowance, Area, Cell, DRAWN_COLUMNS, Failure, Look, Place, Sheet};

/// The part that holds the sheets, by which such a workbook is known.
pub const CONTENT: &str = "content.xml";
/// The part that holds the styles with names of their own, such as "Accent".
const NAMED_STYLES: &str = "styles.xml";
/// More blank rows of one look than this are the rest of the sheet, and no part of a drawing.
const MOST_BLANK_ROWS: usize = 64;

struct Book<'a> {
    allowance: &'a mut Allowance,
    /// The looks of cells, by the names of their styles.
    looks: HashMap<String, Look>,
    /// The names of the styles that hide a sheet.
    hiding: HashSet<String>,
    /// The name of the style whose properties come next.
    style: String,
    /// Each with whether it is shown. The last is the one being read.
    sheets: Vec<(Sheet, bool)>,
    /// For the first columns, the look of the cells that have no style.
    column_looks: Vec<Look>,
    /// The next cell, and how often its row is repeated.
    next: Place,
    row_repeats: usize,
}

pub fn sheets(
    archive: &mut ZipArchive<Cursor<&[u8]>>,
    allowance: &mut Allowance,
) -> Result<Vec<Sheet>, Failure> {
    let mut book = Book {
        allowance,
        looks: HashMap::new(),
        hiding: HashSet::new(),
        style: String::new(),
        sheets: Vec::new(),
        column_looks: Vec::new(),
        next: Place { row: 0, column: 0 },
        row_repeats: 0,
    };
    for part in [NAMED_STYLES, CONTENT] {
        if let Some(index) = archive.index_for_name(part) {
            book.read(&io::read_to_string(archive.by_index(index)?)?)?;
        }
    }
    Ok(book.sheets.into_iter().filter_map(|(sheet, is_shown)| is_shown.then_some(sheet)).collect())
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value = tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0);
    Some(value.ok()?.into_owned())
}

/// An attribute that says how often something stands, which is once if it is left out.
fn count(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

impl Book<'_> {
    fn read(&mut self, xml: &str) -> Result<(), Failure> {
        let mut reader = Reader::from_str(xml);
        reader.config_mut().expand_empty_elements = true;
        loop {
            match reader.read_event()? {
                Event::Start(tag) => self.open(&tag, &mut reader)?,
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }

    fn open(&mut self, tag: &BytesStart, reader: &mut Reader<&[u8]>) -> Result<(), Failure> {
        match tag.name().as_ref() {
            "style:style" => {
                self.allowance.spend(1, "")?;
                self.style = attribute(tag, "style:name").unwrap_or_default();
                let inherited = self.look(tag, "style:parent-style-name");
                self.looks.insert(self.style.clone(), inherited.unwrap_or_default());
            }
            "style:table-cell-properties" => {
                self.looks.get_mut(&self.style).into_iter().for_each(|look| restyle(look, tag));
            }
            "style:table-properties"
                if attribute(tag, "table:display").as_deref() == Some("false") =>
            {
                self.hiding.insert(self.style.clone());
            }
            "table:table" => {
                // A sheet takes the memory of several cells.
                self.allowance.spend(DRAWN_COLUMNS, "")?;
                let name = attribute(tag, "table:name").unwrap_or_default();
                let style = attribute(tag, "table:style-name").unwrap_or_default();
                self.sheets
                    .push((Sheet { name, ..Sheet::default() }, !self.hiding.contains(&style)));
                self.column_looks.clear();
                self.next.row = 0;
                self.row_repeats = 0;
            }
            "table:table-column" => {
                let look = self.look(tag, "table:default-cell-style-name").unwrap_or_default();
                let repeats = count(tag, "table:number-columns-repeated");
                let end = self.column_looks.len().saturating_add(repeats).min(DRAWN_COLUMNS);
                self.column_looks.resize(end, look);
            }
            "table:table-row" => {
                self.next =
                    Place { row: self.next.row.saturating_add(self.row_repeats), column: 0 };
                self.row_repeats = count(tag, "table:number-rows-repeated");
            }
            "table:table-cell" => {
                let shown = text_of(reader)?;
                let number = attribute(tag, "office:value").and_then(|at| at.parse::<f64>().ok());
                self.add_cells(tag, &number.map_or(shown, |number| number.to_string()))?;
            }
            // It lies under a merged cell, so nobody sees its text.
            "table:covered-table-cell" => {
                reader.read_to_end(tag.name())?;
                self.add_cells(tag, "")?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The look of the style that an attribute names.
    fn look(&self, tag: &BytesStart, name: &str) -> Option<Look> {
        self.looks.get(&attribute(tag, name)?).copied()
    }

    /// Adds a cell, with its repeats to the right and below.
    fn add_cells(&mut self, tag: &BytesStart, text: &str) -> Result<(), Failure> {
        let own_look = self.look(tag, "table:style-name");
        let Place { row, column } = self.next;
        let area = |rows: usize, columns: usize| Area {
            rows: row..row.saturating_add(rows),
            columns: column..column.saturating_add(columns),
        };
        let mut filled = area(self.row_repeats, count(tag, "table:number-columns-repeated"));
        self.next.column = filled.columns.end;
        let Some((sheet, true)) = self.sheets.last_mut() else { return Ok(()) };

        let spans = ["table:number-rows-spanned", "table:number-columns-spanned"];
        let [rows, columns] = spans.map(|name| count(tag, name));
        if rows > 1 || columns > 1 {
            self.allowance.spend(1, "")?;
            sheet.merged.push(area(rows, columns));
        }
        let look = |column| own_look.or(self.column_looks.get(column).copied()).unwrap_or_default();
        if text.trim().is_empty() {
            filled.columns.end = filled.columns.end.min(DRAWN_COLUMNS);
            let is_plain = filled.columns.clone().all(|column| look(column) == Look::default());
            if is_plain || self.row_repeats > MOST_BLANK_ROWS {
                return Ok(());
            }
        }
        self.allowance.spend(filled.rows.len().saturating_mul(filled.columns.len()), text)?;
        let cell = |at: Place| Some((at, Cell::new(text, look(at.column), at.column)?));
        sheet.cells.extend(filled.places().filter_map(cell));
        Ok(())
    }
}

/// Changes a look by the properties that a style names.
fn restyle(look: &mut Look, properties: &BytesStart) {
    if let Some(colour) = attribute(properties, "fo:background-color") {
        look.set_fill(colour.strip_prefix('#').and_then(|hex| u32::from_str_radix(hex, 16).ok()));
    }
    let sides = ["fo:border-top", "fo:border-right", "fo:border-bottom", "fo:border-left"];
    for (has_border, side) in look.borders.iter_mut().zip(sides) {
        if let Some(line) = attribute(properties, side).or(attribute(properties, "fo:border")) {
            *has_border = line != "none";
        }
    }
}

/// Reads up to the end of a cell, and gives its paragraphs without its comments and drawings.
fn text_of(reader: &mut Reader<&[u8]>) -> Result<String, Failure> {
    let mut text = String::new();
    let mut depth = 0_usize;
    loop {
        match reader.read_event()? {
            Event::Start(tag) if !tag.name().as_ref().starts_with("text:") => {
                reader.read_to_end(tag.name())?;
            }
            Event::Start(tag) => {
                depth += 1;
                match tag.name().as_ref() {
                    "text:p" | "text:line-break" if !text.is_empty() => text.push('\n'),
                    "text:s" => text += &" ".repeat(count(&tag, "text:c").min(DRAWN_COLUMNS)),
                    _ => {}
                }
            }
            Event::Text(part) if depth > 0 => text += &part.xml10_content(),
            Event::GeneralRef(name) => match name.resolve_char_ref()? {
                Some(character) => text.push(character),
                None => text += resolve_xml_entity(&name).unwrap_or_default(),
            },
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) | Event::Eof => return Ok(text),
            _ => {}
        }
    }
}
