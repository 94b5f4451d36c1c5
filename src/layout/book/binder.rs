//! Gathering a book's rows into pages, with running heads, page numbers and cross-references.
//!
//! A reference takes one line whatever its number is, so it is filled in when all pages are known.

use std::collections::{BTreeMap, HashMap};

use kurbo::{Point, Rect, Size, Vec2};

use super::contents::Margins;
use crate::layout::error::LayoutError;
use crate::layout::flow::{Flow, LEADING, gap, rule, stack};
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Bookmark, Colour, Font, Item, Link, Page, Picture, Shape, Text, TextStyle};

/// A place that can be referred to. Parts of a book go by their index, and levels by their id.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Anchor {
    Contents,
    Introduction(usize),
    Rules(usize),
    Chapter(usize),
    Hints,
    Solutions,
    SolutionsOf(usize),
    Puzzle(String),
    Hint(String),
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
    Running(String),
}

pub(super) struct Binder<'a> {
    style: &'a Style,
    pub flow: Flow,
    margins: Margins,
    /// The height of the running head, and of the page number.
    band: f64,
    /// From each of these pages on.
    furniture: BTreeMap<usize, Furniture>,
    anchors: HashMap<Anchor, usize>,
    bookmarks: Vec<(usize, Bookmark)>,
    references: Vec<(usize, Reference)>,
}

impl<'a> Binder<'a> {
    pub fn new(size: Size, margins: Margins, style: &'a Style) -> Result<Self, LayoutError> {
        let band = style.template.text.footer.points() * (LEADING + 1.2);
        let area = Rect::new(
            0.0,
            margins.outer + band,
            size.width - margins.outer - margins.inner,
            size.height - margins.outer - band,
        );
        if area.width() < 14.0 * style.body() || area.height() < 16.0 * style.body() {
            return Err(LayoutError::NoRoom);
        }
        let flow = Flow::new(size, area, area.y0);
        Ok(Self {
            style,
            flow,
            margins,
            band,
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
        Size::new(self.flow.width(), self.flow.page_room() + 2.0 * self.band)
    }

    pub fn add_bare_page(&mut self, picture: Picture) -> Result<(), LayoutError> {
        self.start_page(Furniture::Bare)?;
        let mut page = Picture::new((self.flow.width(), self.flow.page_room()));
        page.place((0.0, -self.band), picture);
        self.add(page)
    }

    /// Starts a part on a new page.
    pub fn open(&mut self, name: &str) -> Result<(), LayoutError> {
        self.start_page(Furniture::Opening(name.to_owned()))
    }

    /// The running head from the next page on.
    pub fn run_on(&mut self, name: &str) {
        let (page, is_new) = (self.flow.page(), self.flow.is_page_empty());
        self.furniture.insert(page + usize::from(!is_new), Furniture::Running(name.to_owned()));
    }

    /// The heading of a part, with something at its right.
    pub fn heading(&self, name: &str, colour: Colour, aside: Picture) -> Row {
        let (size, width) = (self.heading_size(), self.flow.width());
        let mut row = Picture::new((width, self.heading_height()));
        let font = TextStyle::new(Font::Bold, size, colour);
        row.add(
            self.style
                .fitted(name, font, width - aside.size.width - size)
                .starting_at((0.0, size * 0.95)),
        );
        row.place((width - aside.size.width, size * 0.95 - aside.size.height), aside);
        row.add(Shape::line((0.75, size * 1.4), (width - 0.75, size * 1.4), colour, 1.5));
        row.into()
    }

    fn heading_size(&self) -> f64 {
        self.style.template.text.title.points().min(self.flow.width() / 17.0)
    }

    pub fn heading_height(&self) -> f64 {
        self.heading_size() * 2.05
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
            self.style.paragraph(name, TextStyle::new(Font::Bold, body * 1.3, colour), width);
        stack(lines.into_iter().take(3).chain([gap(body * 0.35)]))
    }

    pub fn add(&mut self, row: impl Into<Row>) -> Result<(), LayoutError> {
        let row = row.into();
        let (at, page) = (self.flow.add(row.picture)?.to_vec2(), self.flow.page());
        self.anchors.extend(row.anchors.into_iter().map(|anchor| (anchor, page)));
        self.bookmarks.extend(row.bookmarks.into_iter().map(|bookmark| (page, bookmark)));
        self.references.extend(
            row.references
                .into_iter()
                .map(|reference| (page, Reference { end: reference.end + at, ..reference })),
        );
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
        for (page, Reference { to, key, font, end, width, links_all }) in self.references {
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
            if let Some((
                start,
                furniture @ (Furniture::Opening(name) | Furniture::Running(name)),
            )) = self.furniture.range(..=index).next_back()
            {
                page.picture.add(outside(
                    style.line(&(index + 1).to_string(), small),
                    foot - small.size * 0.1,
                ));
                if *start < index || matches!(furniture, Furniture::Running(_)) {
                    page.picture.add(outside(
                        style.fitted(if is_right { name } else { title }, small, width),
                        top + small.size,
                    ));
                    page.picture
                        .place((0.0, top + small.size * 1.5), rule(width, 0.0, style.theme().rule));
                }
            }
            let text = std::mem::take(&mut page.picture.items);
            page.picture.items.push(Item::Group(left(index), text));
        }
        pages
    }
}
