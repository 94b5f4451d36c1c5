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

use kurbo::{Rect, Size, Vec2};

use super::furniture::{Furniture, PageStyle, PageStyles};
use super::margins::{Margins, is_recto};
use super::row::{Anchor, Reference, Row};
use crate::layout::boxes::{LEADING, gap, stack, text_row};
use crate::layout::error::LayoutError;
use crate::layout::page_builder::{PageBuilder, PlacedRow};
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Bookmark, Colour, Font, Item, Link, Page, Picture, Shape, TextStyle};

/// The space between the running head and the text, in points.
const SPACE_BELOW_HEAD: f64 = 14.0;
/// The space between the text and the folio, in points.
const SPACE_ABOVE_FOLIO: f64 = 8.0;
/// The smallest area for text that a page may have, in ems of the body size.
const SMALLEST_TEXT_AREA: Size = Size::new(14.0, 16.0);
/// The weight of the rule under a part's heading, in points.
const HEADING_RULE_WEIGHT: f64 = 1.5;

/// The pages of a book while they are being filled.
pub(super) struct Paginator<'a> {
    style: &'a Style,
    /// The pages so far. Spaces and plain pictures may be added to it directly.
    pub builder: PageBuilder,
    margins: Margins,
    /// The height that the running head takes from the top of the type area.
    head_height: f64,
    /// The height that the folio takes from the bottom of the type area.
    foot_height: f64,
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
        let furniture_line = style.template.text.footer.points() * LEADING;
        let head_height = furniture_line + SPACE_BELOW_HEAD;
        let foot_height = furniture_line + SPACE_ABOVE_FOLIO;
        let text_area = Rect::new(
            0.0,
            margins.outer + head_height,
            page_size.width - margins.outer - margins.inner,
            page_size.height - margins.outer - foot_height,
        );

        let smallest = SMALLEST_TEXT_AREA * style.body_size();
        if text_area.width() < smallest.width || text_area.height() < smallest.height {
            return Err(LayoutError::NoRoom);
        }
        Ok(Self {
            style,
            builder: PageBuilder::new(page_size, text_area, text_area.y0),
            margins,
            head_height,
            foot_height,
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

    /// The room for rows on an empty page, between the running head and the folio.
    pub fn text_size(&self) -> Size {
        Size::new(self.builder.width(), self.builder.page_room())
    }

    /// The room on a bare page, which has no running head and no folio.
    pub fn bare_size(&self) -> Size {
        Size::new(
            self.builder.width(),
            self.builder.page_room() + self.head_height + self.foot_height,
        )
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
        row.place((0.0, -self.head_height), picture);
        self.add(row)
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

    /// Sets the heading of a part over a rule. The `ornament` stands at the right end of its first
    /// line, and may be empty.
    pub fn heading(&self, name: &str, colour: Colour, ornament: Picture) -> Row {
        let style = self.style;
        let width = self.builder.width();
        // The heading shrinks on a narrow page, but stays larger than the text.
        let size =
            style.template.text.title.points().min(width / 17.0).max(style.body_size() * 1.25);
        let font = TextStyle::new(Font::Bold, size, colour);

        let lines = style.title_lines(name, font, width - ornament.size.width - size * 0.5);
        let mut heading = stack(lines.into_iter().map(text_row));
        let rule_y = heading.size.height.max(size * LEADING) + size * 0.1;
        heading.size = Size::new(width, rule_y + size * 0.55);
        heading.place((width - ornament.size.width, size - ornament.size.height), ornament);

        // The round ends of the rule must stay within the type area.
        let inset = HEADING_RULE_WEIGHT / 2.0;
        let (from, to) = ((inset, rule_y), (width - inset, rule_y));
        heading.add(Shape::line(from, to, colour, HEADING_RULE_WEIGHT));
        heading.into()
    }

    /// Sets a heading within a part, with a little space under it.
    pub fn subheading(&self, name: &str, colour: Colour) -> Picture {
        let body = self.style.body_size();
        let font = TextStyle::new(Font::Bold, body * 1.3, colour);
        let lines = self.style.title_lines(name, font, self.builder.width());
        stack(lines.into_iter().map(text_row).chain([gap(body * 0.35)]))
    }

    /// Completes the pages. Every reference must have its anchor by now.
    pub fn finish(self, book_title: &str) -> Vec<Page> {
        let style = self.style;
        let furniture = Furniture {
            page_styles: &self.page_styles,
            book_title,
            width: self.builder.width(),
            margin: self.margins.outer,
            style,
        };
        let left_margin = |page_index: usize| Vec2::new(self.margins.left(page_index), 0.0);

        let mut pages = Vec::new();
        for picture in self.builder.finish() {
            pages.push(Page::new(picture, style.theme().paper));
        }
        for (placed, reference) in self.references {
            let target_index = self.anchors[&reference.target];
            let page = &mut pages[placed.page];
            let area = print_reference(&mut page.picture, placed, &reference, target_index, style);
            page.links.push(Link { area: area + left_margin(placed.page), page: target_index });
        }
        for (page_index, bookmark) in self.bookmarks {
            pages[page_index].bookmarks.push(bookmark);
        }

        for (page_index, page) in pages.iter_mut().enumerate() {
            furniture.add_to(&mut page.picture, page_index);
            let items = std::mem::take(&mut page.picture.items);
            page.picture.items.push(Item::Group(left_margin(page_index), items));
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
    let text =
        style.fitted_line(&style.say(&phrase), reference.font, reference.width).ending_at(end);

    let link_width = if reference.links_whole_width { reference.width } else { text.width() };
    let area = Rect::new(end.x - link_width, end.y - text.size, end.x, end.y + text.size * 0.3);
    page.add(text);
    area
}
