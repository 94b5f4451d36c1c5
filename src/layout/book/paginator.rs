//! The paginator breaks a book's rows into pages, and then adds the cross-references, the running
//! heads and the folios (page numbers).
//!
//! One pass is enough. A cross-reference has a fixed space on one line whatever its number is, so
//! filling it in at the end moves nothing.
//!
//! Until the end, the type area (the page within its margins) starts at x = 0 on every page. Only
//! then is each page moved right by its left margin, which differs between a recto (a right-hand
//! page) and a verso.

use std::collections::HashMap;
use std::ops::Range;

use kurbo::{Rect, Size, Vec2};

use super::furniture::{Furniture, PageStyle, PageStyles};
use super::margins::{Margins, VerticalMargins, is_recto};
use super::part_heading::{self, Band};
use super::row::{Anchor, Reference, Row};
use crate::layout::boxes::{gap, rule, stack, text_row};
use crate::layout::error::LayoutError;
use crate::layout::headings::section_heading;
use crate::layout::page_builder::{PageBuilder, PlacedRow};
use crate::layout::scenery::Backdrop;
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Bookmark, Colour, Font, Item, Link, Page, Picture, TextStyle};

/// The smallest area for text that a page may have, in ems of the body size.
const SMALLEST_TEXT_AREA: Size = Size::new(14.0, 16.0);
/// The least distance between the top of a page and text on a band, in points.
const SPACE_ABOVE_BAND_TEXT: f64 = 30.0;
/// The distance between the lines of a page for notes, in ems of the body size.
const NOTES_LINE_PITCH: f64 = 2.4;

/// The pages of a book while they are being filled.
pub(super) struct Paginator<'a> {
    style: &'a Style,
    /// The pages so far. Spaces and plain pictures may be added to it directly.
    pub builder: PageBuilder,
    margins: Margins,
    vertical: VerticalMargins,
    page_size: Size,
    /// A remark for the foot of some pages, and the indices of those pages.
    foot_note: Option<(String, Range<usize>)>,
    page_styles: PageStyles,
    /// The index of the page on which each anchor lies.
    anchors: HashMap<Anchor, usize>,
    /// Each bookmark, after the index of its page.
    bookmarks: Vec<(usize, Bookmark)>,
    /// Each reference that is still to be printed, after the place of its row.
    references: Vec<(PlacedRow, Reference)>,
}

impl<'a> Paginator<'a> {
    /// Starts a book with one empty page. It fails if the margins leave too little room for text.
    pub fn new(page_size: Size, margins: Margins, style: &'a Style) -> Result<Self, LayoutError> {
        let vertical = margins.vertical(style);
        let text_area = Rect::new(
            0.0,
            vertical.above_text,
            page_size.width - margins.outer - margins.inner,
            page_size.height - vertical.below_text,
        );

        let smallest = SMALLEST_TEXT_AREA * style.body_size();
        if text_area.width() < smallest.width || text_area.height() < smallest.height {
            return Err(LayoutError::NoRoom);
        }
        Ok(Self {
            style,
            builder: PageBuilder::new(page_size, text_area, text_area.y0),
            margins,
            vertical,
            page_size,
            foot_note: None,
            page_styles: PageStyles::default(),
            anchors: HashMap::new(),
            bookmarks: Vec::new(),
            references: Vec::new(),
        })
    }

    /// The number of pages so far, with the one that is being filled.
    pub fn page_count(&self) -> usize {
        self.builder.page() + 1
    }

    /// Whether the page that is being filled is a right-hand page.
    pub fn is_on_recto(&self) -> bool {
        is_recto(self.builder.page())
    }

    /// Whether an anchor lies on the page that is being filled.
    pub fn is_on_this_page(&self, anchor: &Anchor) -> bool {
        self.anchors.get(anchor) == Some(&self.builder.page())
    }

    /// The room for rows on an empty page, between the running head and the folio.
    pub fn text_size(&self) -> Size {
        Size::new(self.builder.width(), self.builder.page_room())
    }

    /// The room on a bare page, which has no running head and no folio.
    pub fn bare_size(&self) -> Size {
        Size::new(self.builder.width(), self.page_size.height - 2.0 * self.margins.outer)
    }

    /// The page that is being filled, as it is trimmed. It is measured from the corner of its text.
    pub fn trimmed_page(&self) -> Rect {
        let corner = (-self.margins.left(self.builder.page()), -self.vertical.above_text);
        Rect::from_origin_size(corner, self.page_size)
    }

    /// The area that colour may fill on this page, measured from the corner of its text.
    pub fn backdrop(&self) -> Backdrop {
        let on_page = self.margins.backdrop(self.page_size, self.builder.page());
        Backdrop { area: on_page.area + self.trimmed_page().origin().to_vec2(), ..on_page }
    }

    /// How far above the text a heading on a band may start.
    pub fn headroom(&self) -> f64 {
        (self.vertical.above_text - self.margins.safe.max(SPACE_ABOVE_BAND_TEXT)).max(0.0)
    }

    /// The baseline of the folio, measured from the top of the text.
    pub fn folio_baseline(&self) -> f64 {
        self.trimmed_page().y1 - self.vertical.below_folio
    }

    /// Puts a remark at the foot of the pages from the one at an index to this one.
    pub fn set_foot_note(&mut self, note: String, first_page: usize) {
        self.foot_note = Some((note, first_page..self.page_count()));
    }

    /// Whether a remark is short enough for the foot of a page.
    pub fn has_room_for_foot_note(&self, note: &str) -> bool {
        let width = self.style.line(note, self.style.aside_font()).width();
        self.style.look().display_headings && width <= self.builder.width() * 0.7
    }

    /// How much wider the inner margin is than the outer one.
    pub fn gutter(&self) -> f64 {
        self.margins.inner - self.margins.outer
    }

    /// Adds a row, on a new page if it does not fit on this one.
    pub fn add(&mut self, row: impl Into<Row>) -> Result<(), LayoutError> {
        let Row { picture, anchors, bookmarks, references } = row.into();
        let placed = self.builder.add(picture)?;
        for anchor in anchors {
            self.anchors.insert(anchor, placed.page);
        }
        for bookmark in bookmarks {
            self.bookmarks.push((placed.page, bookmark));
        }
        for reference in references {
            self.references.push((placed, reference));
        }
        Ok(())
    }

    /// Adds a page that holds only a picture, which may be as large as [`Self::bare_size`].
    pub fn add_bare_page(&mut self, picture: Picture) -> Result<(), LayoutError> {
        self.start_page(PageStyle::Bare)?;
        // The row fills the room for text, and the picture starts above it, where the head would
        // be.
        let mut row = Picture::new(self.text_size());
        row.place((0.0, self.margins.outer - self.vertical.above_text), picture);
        self.add(row)
    }

    /// Starts a page without a running head or a folio, on which the caller puts one row.
    pub fn start_bare_page(&mut self) -> Result<(), LayoutError> {
        self.start_page(PageStyle::Bare)
    }

    /// Adds a page for notes if this page is a verso, so that the next page starts a *spread*, which
    /// is a verso with the recto that faces it.
    pub fn finish_spread(&mut self) -> Result<(), LayoutError> {
        if !self.is_on_recto() {
            self.add_notes_page()?;
        }
        Ok(())
    }

    /// Adds a ruled page for the reader's notes.
    pub fn add_notes_page(&mut self) -> Result<(), LayoutError> {
        let style = self.style;
        let name = style.word("book.notes");
        self.start_opening_page(&name)?;
        self.add(self.heading(&name, style.theme().ink, Picture::default()))?;

        let pitch = style.body_size() * NOTES_LINE_PITCH;
        while self.builder.room() >= pitch {
            self.add(rule(self.builder.width(), pitch, style.theme().rule))?;
        }
        Ok(())
    }

    /// Adds a blank verso if this page is a recto, so that the next page starts a new leaf.
    pub fn finish_leaf(&mut self) -> Result<(), LayoutError> {
        if self.is_on_recto() {
            self.add_bare_page(Picture::default())?;
        }
        Ok(())
    }

    /// Starts the first page of a part, on which the caller puts a heading. The pages after it have
    /// `name` as their running head.
    pub fn start_opening_page(&mut self, name: &str) -> Result<(), LayoutError> {
        self.start_page(PageStyle::Opening(name.to_owned()))
    }

    /// Starts a part on a new page, under a plain heading with an anchor and a bookmark.
    pub fn start_part(&mut self, name: &str, anchor: Anchor) -> Result<(), LayoutError> {
        self.start_opening_page(name)?;
        let heading = self.heading(name, self.style.theme().ink, Picture::default());
        self.add(heading.bookmarked(anchor, name, 0))
    }

    fn start_page(&mut self, page_style: PageStyle) -> Result<(), LayoutError> {
        if !self.builder.is_page_empty() {
            self.builder.turn_page()?;
        }
        self.page_styles.set_from(self.builder.page(), page_style);
        Ok(())
    }

    /// Changes the running head from the next page on, or from this one if it is still empty. The
    /// first of the `names` that fits is used, so the longest should come first.
    pub fn set_running_head(&mut self, names: &[&str]) {
        let page = self.builder.page();
        let first_page = if self.builder.is_page_empty() { page } else { page + 1 };
        let names = names.iter().map(|name| (*name).to_owned()).collect();
        self.page_styles.set_from(first_page, PageStyle::Running(names));
    }

    /// Sets the heading of a part. The `ornament` stands at its right end, and may be empty.
    pub fn heading(&self, name: &str, colour: Colour, ornament: Picture) -> Row {
        let style = self.style;
        let width = self.builder.width();
        if !style.look().display_headings {
            return part_heading::ruled(name, colour, ornament, width, style).into();
        }
        if style.look().scenery && self.builder.is_page_empty() {
            let band = Band { backdrop: self.backdrop(), headroom: self.headroom() };
            return part_heading::on_band(name, ornament, width, band, style).into();
        }
        part_heading::display(name, style.colours.heading, ornament, width, style).into()
    }

    /// Sets a heading within a part, with a little space under it.
    pub fn subheading(&self, name: &str, colour: Colour) -> Picture {
        if self.style.look().display_headings {
            return section_heading(name, "", self.builder.width(), self.style);
        }
        let body = self.style.body_size();
        let font = TextStyle::new(Font::Heading, body * 1.3, colour);
        let lines = self.style.title_lines(name, font, self.builder.width());
        stack(lines.into_iter().map(text_row).chain([gap(body * 0.35)]))
    }

    /// Completes the pages. Every reference must have its anchor by now. The page of each anchor in
    /// `samples` is marked as a sample under the word beside it.
    pub fn finish(self, book_title: &str, samples: &[(&'static str, Anchor)]) -> Vec<Page> {
        let style = self.style;
        let furniture = Furniture {
            page_styles: &self.page_styles,
            book_title,
            width: self.builder.width(),
            margin: self.margins.outer,
            below_folio: self.vertical.below_folio,
            note: self.foot_note.as_ref(),
            style,
        };
        let shift = |page_index: usize| {
            let bleed = self.margins.bleed_of(page_index);
            Vec2::new(self.margins.left(page_index) + bleed.x0, bleed.y0)
        };

        let mut pages = Vec::new();
        for picture in self.builder.finish() {
            pages.push(Page::new(picture, style.theme().paper));
        }
        for (placed, reference) in self.references {
            let target_index = self.anchors[&reference.target];
            let page = &mut pages[placed.page];
            let area = print_reference(&mut page.picture, placed, &reference, target_index, style);
            page.links.push(Link { area: area + shift(placed.page), page: target_index });
        }
        for (page_index, bookmark) in self.bookmarks {
            pages[page_index].bookmarks.push(bookmark);
        }
        for (word, anchor) in samples {
            if let Some(page_index) = self.anchors.get(anchor) {
                pages[*page_index].sample = Some(word);
            }
        }

        for (page_index, page) in pages.iter_mut().enumerate() {
            furniture.add_to(&mut page.picture, page_index);
            let items = std::mem::take(&mut page.picture.items);
            page.picture.items.push(Item::Group(shift(page_index), items));
            page.bleed = self.margins.bleed_of(page_index);
            page.picture.size += page.bleed.size();
        }
        pages
    }
}

/// Prints a reference to the page at `target_index`, and returns the area that its link covers.
fn print_reference(
    page: &mut Picture,
    row: PlacedRow,
    reference: &Reference,
    target_index: usize,
    style: &Style,
) -> Rect {
    let end = reference.baseline_end + row.corner(page);
    let phrase = Phrase::new(reference.key).with("page", (target_index + 1).to_string());
    let text = style.fitted_line(&style.say(&phrase), reference.font, reference.width);
    let spare = if reference.is_flush_left { reference.width - text.width() } else { 0.0 };
    let end = end - Vec2::new(spare, 0.0);
    let text = text.ending_at(end);

    let link_width = if reference.links_whole_width { reference.width } else { text.width() };
    let area = Rect::new(end.x - link_width, end.y - text.size, end.x, end.y + text.size * 0.3);
    page.add(text);
    area
}
