//! Reads the sheets of an OpenDocument workbook (.ods).
//!
//! `calamine` gives neither the merged cells nor the styles of such a file, and it allocates a
//! repeated row a million times before any limit can be checked. So this reads the XML itself, as
//! a stream of events. Styles come before the cells that name them, so one pass is enough.
//!
//! The format is run-length encoded: a row, a column or a cell may say how often it is repeated.

use std::collections::{HashMap, HashSet};
use std::io::{self, Cursor};

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::budget::{Budget, WorkbookError};
use super::sheet::{Address, Area, CellStyle, STYLED_COLUMNS, Sheet};

/// The part of the archive that holds the sheets, by which such a workbook is known.
pub const CONTENT: &str = "content.xml";

/// The part of the archive that holds the styles with names of their own, such as "Accent".
const NAMED_STYLES: &str = "styles.xml";

/// The most repeats of a blank row whose style counts. More are the rest of the sheet, and no part
/// of a drawing.
const MOST_BLANK_ROWS: usize = 64;

/// How many cells of the budget a sheet costs, for the memory that it takes even when it is empty.
const CELLS_PER_SHEET: usize = 64;

/// The most spaces that one `text:s` element gives.
const MOST_SPACES: usize = 64;

/// Reads the sheets that are not hidden.
pub fn sheets(
    archive: &mut ZipArchive<Cursor<&[u8]>>,
    budget: &mut Budget,
) -> Result<Vec<Sheet>, WorkbookError> {
    let mut parser = Parser::new(budget);
    for part in [NAMED_STYLES, CONTENT] {
        if let Some(index) = archive.index_for_name(part) {
            parser.parse(&io::read_to_string(archive.by_index(index)?)?)?;
        }
    }
    Ok(parser.sheets)
}

/// What is known of a workbook at one point in its XML.
struct Parser<'a> {
    budget: &'a mut Budget,

    /// The styles so far, by their names.
    styles: HashMap<String, CellStyle>,
    /// The names of the styles that hide a sheet.
    hiding_styles: HashSet<String>,
    /// The name of the style whose properties come next.
    current_style: String,

    /// The sheets so far that are not hidden.
    sheets: Vec<Sheet>,
    /// Whether the cells that come next belong to the last of `sheets`, and not to a hidden sheet.
    is_in_shown_sheet: bool,
    /// For each of the current sheet's first columns, the style of the cells that name none.
    column_styles: Vec<CellStyle>,
    /// The address of the next cell.
    next_cell: Address,
    /// How many times the current row occurs.
    row_repeats: usize,
}

impl<'a> Parser<'a> {
    fn new(budget: &'a mut Budget) -> Self {
        Self {
            budget,
            styles: HashMap::new(),
            hiding_styles: HashSet::new(),
            current_style: String::new(),
            sheets: Vec::new(),
            is_in_shown_sheet: false,
            column_styles: Vec::new(),
            next_cell: Address::start_of_row(0),
            row_repeats: 0,
        }
    }

    fn parse(&mut self, xml: &str) -> Result<(), WorkbookError> {
        let mut reader = Reader::from_str(xml);
        reader.config_mut().expand_empty_elements = true;
        loop {
            match reader.read_event()? {
                Event::Start(tag) => self.start_element(&tag, &mut reader)?,
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }

    /// Handles an opening tag. For a cell, this also reads the content up to the closing tag.
    fn start_element(
        &mut self,
        tag: &BytesStart,
        reader: &mut Reader<&[u8]>,
    ) -> Result<(), WorkbookError> {
        match tag.name().as_ref() {
            "style:style" => self.start_style(tag)?,
            "style:table-cell-properties" => self.set_cell_properties(tag),
            "style:table-properties" => self.set_sheet_properties(tag),
            "table:table" => self.start_sheet(tag)?,
            "table:table-column" => self.add_columns(tag),
            "table:table-row" => self.start_row(tag),
            "table:table-cell" => {
                let shown = read_cell_text(reader)?;
                // A number's own value is free of the format in which it is shown.
                let text = number_value(tag).map_or(shown, |number| number.to_string());
                self.add_cells(tag, &text)?;
            }
            "table:covered-table-cell" => {
                // Such a cell lies under a merged one, so nobody sees its text.
                reader.read_to_end(tag.name())?;
                self.add_cells(tag, "")?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The style that an attribute names.
    fn named_style(&self, tag: &BytesStart, attribute_name: &str) -> Option<CellStyle> {
        self.styles.get(&attribute(tag, attribute_name)?).copied()
    }

    fn start_style(&mut self, tag: &BytesStart) -> Result<(), WorkbookError> {
        self.budget.spend(1, "")?;
        self.current_style = attribute(tag, "style:name").unwrap_or_default();
        let inherited = self.named_style(tag, "style:parent-style-name").unwrap_or_default();
        self.styles.insert(self.current_style.clone(), inherited);
        Ok(())
    }

    /// Changes the current style by the fill and the borders that a tag gives.
    fn set_cell_properties(&mut self, tag: &BytesStart) {
        let Some(style) = self.styles.get_mut(&self.current_style) else { return };

        if let Some(colour) = attribute(tag, "fo:background-color") {
            // The other value that a colour may have is `transparent`.
            let hex = colour.strip_prefix('#');
            style.set_fill(hex.and_then(|hex| u32::from_str_radix(hex, 16).ok()));
        }

        let sides = ["fo:border-top", "fo:border-right", "fo:border-bottom", "fo:border-left"];
        for (has_border, side) in style.borders.iter_mut().zip(sides) {
            if let Some(line) = attribute(tag, side).or(attribute(tag, "fo:border")) {
                *has_border = line != "none";
            }
        }
    }

    fn set_sheet_properties(&mut self, tag: &BytesStart) {
        if attribute(tag, "table:display").as_deref() == Some("false") {
            self.hiding_styles.insert(self.current_style.clone());
        }
    }

    fn start_sheet(&mut self, tag: &BytesStart) -> Result<(), WorkbookError> {
        self.budget.spend(CELLS_PER_SHEET, "")?;

        let style = attribute(tag, "table:style-name").unwrap_or_default();
        self.is_in_shown_sheet = !self.hiding_styles.contains(&style);
        if self.is_in_shown_sheet {
            let name = attribute(tag, "table:name").unwrap_or_default();
            self.sheets.push(Sheet { name, ..Sheet::default() });
        }

        self.column_styles.clear();
        self.next_cell.row = 0;
        self.row_repeats = 0;
        Ok(())
    }

    fn add_columns(&mut self, tag: &BytesStart) {
        let style = self.named_style(tag, "table:default-cell-style-name").unwrap_or_default();
        let repeats = count(tag, "table:number-columns-repeated");
        let columns = self.column_styles.len().saturating_add(repeats).min(STYLED_COLUMNS);
        self.column_styles.resize(columns, style);
    }

    fn start_row(&mut self, tag: &BytesStart) {
        self.next_cell = Address::start_of_row(self.next_cell.row.saturating_add(self.row_repeats));
        self.row_repeats = count(tag, "table:number-rows-repeated");
    }

    /// Adds a cell, with its repeats to the right and below.
    fn add_cells(&mut self, tag: &BytesStart, text: &str) -> Result<(), WorkbookError> {
        let first = self.next_cell;
        let column_repeats = count(tag, "table:number-columns-repeated");
        let mut repeated = area_from(first, self.row_repeats, column_repeats);
        self.next_cell.column = repeated.columns.end;

        let own_style = self.named_style(tag, "table:style-name");
        let style_in = |column: usize| {
            own_style.or(self.column_styles.get(column).copied()).unwrap_or_default()
        };
        let Some(sheet) = self.sheets.last_mut().filter(|_| self.is_in_shown_sheet) else {
            return Ok(());
        };

        let merged_rows = count(tag, "table:number-rows-spanned");
        let merged_columns = count(tag, "table:number-columns-spanned");
        if merged_rows > 1 || merged_columns > 1 {
            self.budget.spend(1, "")?;
            sheet.merged.push(area_from(first, merged_rows, merged_columns));
        }

        // Blank cells are repeated to the very ends of a sheet, and must not use up the budget.
        if text.trim().is_empty() {
            repeated.columns.end = repeated.columns.end.min(STYLED_COLUMNS);
            let is_unstyled =
                repeated.columns.clone().all(|column| style_in(column) == CellStyle::default());
            if is_unstyled || self.row_repeats > MOST_BLANK_ROWS {
                return Ok(());
            }
        }

        self.budget.spend(repeated.cell_count(), text)?;
        for address in repeated.addresses() {
            sheet.add_cell(address, text, style_in(address.column));
        }
        Ok(())
    }
}

fn area_from(top_left: Address, rows: usize, columns: usize) -> Area {
    let Address { row, column } = top_left;
    Area { rows: row..row.saturating_add(rows), columns: column..column.saturating_add(columns) }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
    Some(value.into_owned())
}

/// The value of an attribute that says how often something occurs, which is once by default.
fn count(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

fn number_value(cell: &BytesStart) -> Option<f64> {
    attribute(cell, "office:value")?.parse().ok()
}

/// Reads up to the end of a cell, and gives its paragraphs with line breaks between them.
fn read_cell_text(reader: &mut Reader<&[u8]>) -> Result<String, WorkbookError> {
    let mut text = String::new();
    // How many elements of text, such as paragraphs and spans, are open.
    let mut depth = 0_usize;
    loop {
        match reader.read_event()? {
            // Any other element is something like a comment or a drawing.
            Event::Start(tag) if !tag.name().as_ref().starts_with("text:") => {
                reader.read_to_end(tag.name())?;
            }
            Event::Start(tag) => {
                depth += 1;
                match tag.name().as_ref() {
                    "text:p" | "text:line-break" if !text.is_empty() => text.push('\n'),
                    "text:s" => text += &" ".repeat(count(&tag, "text:c").min(MOST_SPACES)),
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
