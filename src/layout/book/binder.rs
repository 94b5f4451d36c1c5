//! Gathering a book's rows into pages, with running heads, page numbers and cross-references.
//!
//! A reference takes one line whatever its number is, so it is filled in when all pages are known.

use std::collections::{BTreeMap, HashMap};

use kurbo::{Point, Rect, Size, Vec2};

use super::contents::Margins;
use crate::layout::error::LayoutError;
use crate::layout::flow::{Flow, LEADING, Placed, gap, stack, text_row};
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Bookmark, Colour, Font, Item, Link, Page, Picture, Shape, Text, TextStyle};

/// A place that can be referred to. Parts of a book go by their index, and levels by their id.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Anchor {
    Contents,
    Front(usize),
    Back(usize),
    Playset,
    Rules(usize),
    Chapter(usize),
    Hints,
    Solutions,
    SolutionsOf(usize),
    Puzzle(String),
    /// With its rung, from 0.
    Hint(String, usize),
    Solution(String),
}

/// A page number in a wording that has the placeholder `page`.
pub(super) struct Reference {
    pub to: Anchor,
    pub key: &'static str,
    pub font: TextStyle,
    /// The right end of its baseline, and the widest that it may be.
    pub end: Point,
    pub width: f64,
    /// Whether the link takes all that width, as on a line of the contents.
    pub links_all: bool,
}

impl Reference {
    /// In the small type of a note.
    pub fn small(to: Anchor, key: &'static str, end: Point, width: f64, style: &Style) -> Self {
        Self { to, key, font: style.small(0.85), end, width, links_all: false }
    }
}

/// The room that such a reference needs for any page up to this one.
pub(super) fn reference_width(key: &str, last_page: usize, style: &Style) -> f64 {
    let widest = Phrase::new(key).with("page", "8".repeat(last_page.to_string().len()));
    style.line(&style.say(&widest), style.small(0.85)).width() * 1.01
}

#[derive(Default)]
pub(super) struct Row {
    pub picture: Picture,
    pub anchors: Vec<Anchor>,
    pub bookmarks: Vec<Bookmark>,
    pub references: Vec<Reference>,
}

impl From<Picture> for Row {
    fn from(picture: Picture) -> Self {
        Self { picture, ..Self::default() }
    }
}

impl Row {
    pub fn marked(mut self, anchor: Anchor, title: &str, depth: usize) -> Self {
        self.anchors.push(anchor);
        self.bookmarks.push(Bookmark { title: title.to_owned(), depth });
        self
    }

    pub fn place(&mut self, at: Point, other: Row) {
        self.picture.place(at, other.picture);
        self.anchors.extend(other.anchors);
        self.bookmarks.extend(other.bookmarks);
        self.references.extend(
            other
                .references
                .into_iter()
                .map(|reference| Reference { end: reference.end + at.to_vec2(), ..reference }),
        );
    }
}

/// What stands above and below a page's text.
#[derive(Clone, PartialEq)]
enum Furniture {
    /// Nothing, as on a cover.
    Bare,
    /// Only the number, since the page starts with this heading.
    Opening(String),
    /// The name of the part, and shorter ones for where it would not fit.
    Running(Vec<String>),
}

pub(super) struct Binder<'a> {
    style: &'a Style,
    pub flow: Flow,
    margins: Margins,
    /// The height of the running head, and of the page number.
    bands: (f64, f64),
    /// From each of these pages on.
    furniture: BTreeMap<usize, Furniture>,
    anchors: HashMap<Anchor, usize>,
    bookmarks: Vec<(usize, Bookmark)>,
    references: Vec<(Placed, Reference)>,
}

impl<'a> Binder<'a> {
    pub fn new(size: Size, margins: Margins, style: &'a Style) -> Result<Self, LayoutError> {
        let footer = style.template.text.footer.points();
        let bands = (footer * LEADING + 14.0, footer * LEADING + 8.0);
        let area = Rect::new(
            0.0,
            margins.outer + bands.0,
            size.width - margins.outer - margins.inner,
            size.height - margins.outer - bands.1,
        );
        if area.width() < 14.0 * style.body() || area.height() < 16.0 * style.body() {
            return Err(LayoutError::NoRoom);
        }
        let flow = Flow::new(size, area, area.y0);
        Ok(Self {
            style,
            flow,
            margins,
            bands,
            furniture: BTreeMap::new(),
            anchors: HashMap::new(),
            bookmarks: Vec::new(),
            references: Vec::new(),
        })
    }

    pub fn page_count(&self) -> usize {
        self.flow.page() + 1
    }

    fn start_page(&mut self, furniture: Furniture) -> Result<(), LayoutError> {
        if !self.flow.is_page_empty() {
            self.flow.turn_page()?;
        }
        self.furniture.insert(self.flow.page(), furniture);
        Ok(())
    }

    /// The size of a page that has no head and no number.
    pub fn bare_size(&self) -> Size {
        Size::new(self.flow.width(), self.flow.page_room() + self.bands.0 + self.bands.1)
    }

    pub fn add_bare_page(&mut self, picture: Picture) -> Result<(), LayoutError> {
        self.start_page(Furniture::Bare)?;
        let mut page = Picture::new((self.flow.width(), self.flow.page_room()));
        page.place((0.0, -self.bands.0), picture);
        self.add(page)
    }

    /// How much wider the inner margin is than the outer one.
    pub fn gutter(&self) -> f64 {
        self.margins.inner - self.margins.outer
    }

    /// Adds a blank page if the next would otherwise be a left-hand one.
    pub fn end_spread(&mut self) -> Result<(), LayoutError> {
        if self.page_count().is_multiple_of(2) {
            Ok(())
        } else {
            self.add_bare_page(Picture::default())
        }
    }

    /// Starts a part on a new page.
    pub fn open(&mut self, name: &str) -> Result<(), LayoutError> {
        self.start_page(Furniture::Opening(name.to_owned()))
    }

    /// The running head from the next page on.
    pub fn run_on(&mut self, names: &[&String]) {
        let (page, is_new) = (self.flow.page(), self.flow.is_page_empty());
        self.furniture.insert(
            page + usize::from(!is_new),
            Furniture::Running(names.iter().copied().cloned().collect()),
        );
    }

    /// The heading of a part, with something at its right.
    pub fn heading(&self, name: &str, colour: Colour, aside: Picture) -> Row {
        let (style, width) = (self.style, self.flow.width());
        let size = style.template.text.title.points().min(width / 17.0).max(style.body() * 1.25);
        let font = TextStyle::new(Font::Bold, size, colour);
        let mut row = stack(
            style
                .title_lines(name, font, width - aside.size.width - size * 0.5)
                .into_iter()
                .map(text_row),
        );
        let bottom = row.size.height.max(size * LEADING) + size * 0.1;
        row.size = Size::new(width, bottom + size * 0.55);
        row.place((width - aside.size.width, size - aside.size.height), aside);
        row.add(Shape::line((0.75, bottom), (width - 0.75, bottom), colour, 1.5));
        row.into()
    }

    /// Starts a part on a new page, under a plain heading.
    pub fn open_under(&mut self, name: &str, anchor: Anchor) -> Result<(), LayoutError> {
        self.open(name)?;
        self.add(
            self.heading(name, self.style.theme().ink, Picture::default()).marked(anchor, name, 0),
        )
    }

    pub fn subheading(&self, name: &str, colour: Colour) -> Picture {
        let (body, width) = (self.style.body(), self.flow.width());
        let lines =
            self.style.title_lines(name, TextStyle::new(Font::Bold, body * 1.3, colour), width);
        stack(lines.into_iter().map(text_row).chain([gap(body * 0.35)]))
    }

    pub fn add(&mut self, row: impl Into<Row>) -> Result<(), LayoutError> {
        let row = row.into();
        let placed = self.flow.add(row.picture)?;
        let page = placed.page;
        self.anchors.extend(row.anchors.into_iter().map(|anchor| (anchor, page)));
        self.bookmarks.extend(row.bookmarks.into_iter().map(|bookmark| (page, bookmark)));
        self.references.extend(row.references.into_iter().map(|reference| (placed, reference)));
        Ok(())
    }

    pub fn finish(self, title: &str) -> Vec<Page> {
        let (style, width) = (self.style, self.flow.width());
        let left = |page: usize| {
            Vec2::new(
                if page.is_multiple_of(2) { self.margins.inner } else { self.margins.outer },
                0.0,
            )
        };
        let mut pages: Vec<_> = self
            .flow
            .finish()
            .into_iter()
            .map(|picture| Page::new(picture, style.theme().paper))
            .collect();
        for (placed, Reference { to, key, font, end, width, links_all }) in self.references {
            let (page, end) = (placed.page, end + placed.corner(&pages[placed.page].picture));
            let target = self.anchors[&to];
            let text = style
                .fitted(
                    &style.say(&Phrase::new(key).with("page", (target + 1).to_string())),
                    font,
                    width,
                )
                .ending_at(end);
            let area = Rect::new(
                end.x - if links_all { width } else { text.width() },
                end.y - text.size,
                end.x,
                end.y + text.size * 0.3,
            );
            pages[page].links.push(Link { area: area + left(page), page: target });
            pages[page].picture.add(text);
        }
        self.bookmarks
            .into_iter()
            .for_each(|(page, bookmark)| pages[page].bookmarks.push(bookmark));

        let small = style.muted(style.template.text.footer.points());
        for (index, page) in pages.iter_mut().enumerate() {
            let (is_right, top, foot) = (
                index.is_multiple_of(2),
                self.margins.outer,
                page.picture.size.height - self.margins.outer,
            );
            let outside = |text: Text, y: f64| {
                if is_right { text.ending_at((width, y)) } else { text.starting_at((0.0, y)) }
            };
            let (has_number, names) = match self.furniture.range(..=index).next_back() {
                Some((start, Furniture::Opening(_))) if *start == index => (true, &[][..]),
                Some((_, Furniture::Opening(name))) => (true, std::slice::from_ref(name)),
                Some((_, Furniture::Running(names))) => (true, &names[..]),
                Some((_, Furniture::Bare)) | None => (false, &[][..]),
            };
            if has_number {
                page.picture.add(outside(
                    style.line(&(index + 1).to_string(), small),
                    foot - small.size * 0.1,
                ));
            }
            // Every page names its part. The book's title joins it where there is room.
            if let Some(name) =
                names.iter().find(|name| style.line(name, small).width() <= width).or(names.last())
            {
                let (name, title, y) =
                    (style.fitted(name, small, width), style.line(title, small), top + small.size);
                if name.width() + title.width() + small.size * 3.0 <= width {
                    page.picture.add(if is_right {
                        title.starting_at((0.0, y))
                    } else {
                        title.ending_at((width, y))
                    });
                }
                page.picture.add(outside(name, y));
            }
            let text = std::mem::take(&mut page.picture.items);
            page.picture.items.push(Item::Group(left(index), text));
        }
        pages
    }
}
