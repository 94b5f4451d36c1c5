//! Page furniture is what stands outside the text of a page: the *running head* at the top, which
//! names the current part of the book, and the *folio*, or page number, at the foot. Under display
//! headings, the running head stands beside the folio.

use std::collections::BTreeMap;
use std::ops::Range;

use super::margins::is_recto;
use crate::layout::style::Style;
use crate::scene::{Font, Picture, Text, TextStyle};

/// The least space between the part's name and the book's title in a running head, in ems.
const LEAST_HEAD_GAP: f64 = 3.0;

/// Which furniture a run of pages has.
pub(super) enum PageStyle {
    /// The pages have no furniture, as a title page has none.
    Bare,
    /// The pages hold the part with this name. The first has no running head, since it starts with
    /// the part's heading.
    Opening(String),
    /// Every page has a running head, which is the first of these names that fits.
    Running(Vec<String>),
}

/// The style of every page, held as the index of each page at which the style changes.
#[derive(Default)]
pub(super) struct PageStyles(BTreeMap<usize, PageStyle>);

impl PageStyles {
    /// Gives a style to the page at an index and to those after it.
    pub fn set_from(&mut self, page_index: usize, style: PageStyle) {
        self.0.insert(page_index, style);
    }

    /// The names among which a page's running head is chosen. The list is empty for a page that has
    /// only a folio, and there is no list for a bare page.
    fn head_names(&self, page_index: usize) -> Option<&[String]> {
        let (&first_page, style) = self.0.range(..=page_index).next_back()?;
        match style {
            PageStyle::Bare => None,
            PageStyle::Opening(_) if page_index == first_page => Some(&[]),
            PageStyle::Opening(name) => Some(std::slice::from_ref(name)),
            PageStyle::Running(names) => Some(names),
        }
    }
}

/// All that is needed to draw the furniture of a book's pages.
pub(super) struct Furniture<'a> {
    pub page_styles: &'a PageStyles,
    pub book_title: &'a str,
    /// The width of the type area, which is the page within its margins.
    pub width: f64,
    /// The margin at the top.
    pub margin: f64,
    /// The distance from the baseline of the folio to the bottom of the page.
    pub below_folio: f64,
    /// A remark for the foot of some pages, and the indices of those pages.
    pub note: Option<&'a (String, Range<usize>)>,
    pub style: &'a Style,
}

impl Furniture<'_> {
    /// Draws the folio and the running head of a page whose type area starts at x = 0.
    pub fn add_to(&self, page: &mut Picture, page_index: usize) {
        let Some(names) = self.page_styles.head_names(page_index) else { return };
        if self.style.look().display_headings {
            return self.add_running_foot(page, page_index, names);
        }
        self.add_folio(page, page_index);
        if let Some(name) = self.first_that_fits(names) {
            self.add_running_head(page, page_index, name);
        }
    }

    fn font(&self) -> TextStyle {
        self.style.muted_font(self.style.template.text.footer.points())
    }

    /// The first name that fits the page, or the last one if none does.
    fn first_that_fits<'n>(&self, names: &'n [String]) -> Option<&'n String> {
        let fits = |name: &&String| self.style.line(name, self.font()).width() <= self.width;
        names.iter().find(fits).or(names.last())
    }

    fn add_folio(&self, page: &mut Picture, page_index: usize) {
        let font = self.font();
        let folio = self.style.line(&(page_index + 1).to_string(), font);
        let baseline = page.size.height - self.below_folio;
        page.add(self.at_outer_edge(folio, baseline, page_index));
    }

    /// Draws the part's name at the outer edge, and the book's title at the spine if there is room.
    fn add_running_head(&self, page: &mut Picture, page_index: usize, name: &str) {
        let font = self.font();
        let name = self.style.fitted_line(name, font, self.width);
        let title = self.style.line(self.book_title, font);
        let baseline = self.margin + font.size;

        if name.width() + title.width() + font.size * LEAST_HEAD_GAP <= self.width {
            page.add(self.at_spine(title, baseline, page_index));
        }
        page.add(self.at_outer_edge(name, baseline, page_index));
    }

    /// Draws the folio with the name of the part beside it, and any note at the spine. A page that
    /// opens a part has the book's title in place of that name, except in a look with scenery.
    fn add_running_foot(&self, page: &mut Picture, page_index: usize, names: &[String]) {
        let style = self.style;
        let size = self.font().size;
        let baseline = page.size.height - self.below_folio;
        let folio_size = (size * 1.45).max(style.body_size() * 1.15);
        let folio = style.line(&(page_index + 1).to_string(), style.heading_font(folio_size));
        let indent = folio.width() + size * 1.5;
        page.add(self.at_outer_edge(folio, baseline, page_index));

        let mut room = self.width - indent;
        if let Some((note, pages)) = self.note
            && pages.contains(&page_index)
        {
            let note = style.line(note, style.aside_font());
            room -= note.width() + size * 2.0;
            page.add(self.at_spine(note, baseline, page_index));
        }

        // A name is only an aid here, so one that is too long is left out.
        let font = style.ink_font(Font::Sans, size);
        let title = (names.is_empty() && !style.look().scenery).then_some(self.book_title);
        let candidates = names.iter().map(String::as_str).chain(title);
        let mut lines = candidates.map(|name| style.label_line(name, font, f64::INFINITY));
        if let Some(name) = lines.find(|line| line.width() <= room) {
            let mut name = self.at_outer_edge(name, baseline, page_index);
            name.at.x += if is_recto(page_index) { -indent } else { indent };
            page.add(name);
        }
    }

    fn at_outer_edge(&self, text: Text, baseline: f64, page_index: usize) -> Text {
        if is_recto(page_index) {
            text.ending_at((self.width, baseline))
        } else {
            text.starting_at((0.0, baseline))
        }
    }

    fn at_spine(&self, text: Text, baseline: f64, page_index: usize) -> Text {
        if is_recto(page_index) {
            text.starting_at((0.0, baseline))
        } else {
            text.ending_at((self.width, baseline))
        }
    }
}
