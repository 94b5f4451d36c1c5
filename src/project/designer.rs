//! The [`Designer`] is the public face of the module `layout`. It holds a template and the fonts,
//! and has a method for each sort of document. Those for the web are in `web_pictures.rs`.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::examples::examples;
use crate::host;
use crate::layout::{
    self, BookOptions, CardOptions, ClassSet, Deck, LayoutError, LetteredSheet, Style,
    WorksheetOptions,
};
use crate::message::Warning;
use crate::puzzle::{Answer, Level};
use crate::scene::{Document, Face, FontSet, Length};
use crate::source::InputError;
use crate::template::{Art, Template, TextSizes, ThemeName, bcp47};

/// Lays out sheets, books, worksheets, cards, diagrams and maps as a [`Template`] says.
///
/// It is `Send + Sync`, and what it lays out does not depend on what it has laid out before.
pub struct Designer {
    template: Arc<Template>,
    fonts: FontSet,
    /// The template in the dark theme, once a picture has needed it.
    dark_template: OnceLock<Arc<Template>>,
}

impl fmt::Debug for Designer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Designer").finish_non_exhaustive()
    }
}

impl Default for Designer {
    fn default() -> Self {
        Self::new(Template::default())
    }
}

impl Designer {
    /// A designer with the built-in fonts.
    pub fn new(template: Template) -> Self {
        let fonts = FontSet { system: host::installed_fonts(), ..FontSet::default() };
        Self::with_fonts(template.with_fallback_art(Art::fallback()), fonts)
    }

    /// A designer for boards alone, with [`stencils`](Self::stencils) in place of all fonts. A
    /// program that makes no other has no fonts, shaper or hyphenation patterns linked into it, and
    /// so is a small download. The stencils also hold the cars, so it needs no reader of SVG either.
    pub fn with_stencils(template: Template, stencils: &str) -> Result<Self, InputError> {
        let refusal =
            || InputError::whole("<stencils>", "this is not what `Designer::stencils` gives");
        let (cars, letters) = stencils.split_once('\n').ok_or_else(refusal)?;
        let template = template.with_fallback_art(Art::unpack(cars).ok_or_else(refusal)?);
        let fallbacks = vec![Face::of_stencils(letters).ok_or_else(refusal)?];
        let fonts = FontSet { own: Default::default(), built_in: None, fallbacks, system: None };
        Ok(Self::with_fonts(template, fonts))
    }

    /// The outlines that some characters have in labels, and the cars, as text for
    /// [`with_stencils`](Self::with_stencils).
    pub fn stencils(&self, characters: &str) -> String {
        let cars = Art::fallback().pack().expect("the cars have no bitmap");
        format!("{cars}\n{}", self.fonts.for_labels().to_stencils(characters))
    }

    /// Settles the paper by the user's locale, and puts the template's own fonts into `fonts`.
    fn with_fonts(mut template: Template, fonts: FontSet) -> Self {
        let locale = host::locale().unwrap_or_default();
        template.page.paper = template.page.paper.in_locale(&locale);
        let fonts = FontSet { own: template.assets.typefaces.clone(), ..fonts };
        Self::of_shared(Arc::new(template), &fonts)
    }

    /// The template that the designer follows.
    pub fn template(&self) -> &Template {
        &self.template
    }

    /// Adds a TrueType or OpenType font for the characters that the built-in fonts lack. It is
    /// tried before the fonts of the system.
    pub fn add_font_bytes(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), InputError> {
        let refusal =
            || InputError::whole(name, "is not a TrueType or OpenType font with outlines");
        self.fonts.fallbacks.push(Face::of_file(bytes).ok_or_else(refusal)?);
        Ok(())
    }

    /// As [`add_font_bytes`](Self::add_font_bytes), from a file.
    #[cfg(feature = "system")]
    pub fn add_font(&mut self, path: impl AsRef<std::path::Path>) -> Result<(), InputError> {
        let path = path.as_ref();
        self.add_font_bytes(&path.to_string_lossy(), host::read_bytes(path)?)
    }

    /// Another designer with the same template and fonts.
    pub(crate) fn fork(&self) -> Self {
        Self::of_shared(self.template.clone(), &self.fonts)
    }

    fn of_shared(template: Arc<Template>, fonts: &FontSet) -> Self {
        Self { template, fonts: fonts.clone(), dark_template: OnceLock::new() }
    }

    /// A designer like this one, but in the dark theme.
    pub(super) fn in_dark(&self) -> Self {
        let template = self.dark_template.get_or_init(|| self.in_theme(ThemeName::Dark).template);
        Self::of_shared(template.clone(), &self.fonts)
    }

    /// A fresh style, which collects the warnings of one document.
    pub(crate) fn style(&self) -> Style {
        Style::new(self.template.clone(), self.fonts.clone())
    }

    /// Lays out one document, and gives it its warnings.
    pub(super) fn document<E>(
        &self,
        lay_out: impl FnOnce(&Style) -> Result<Document, E>,
    ) -> Result<Document, E> {
        let style = self.style();
        Ok(self.finished(lay_out(&style)?, &style))
    }

    /// Gives a document its language, and the warnings that its style has gathered.
    fn finished(&self, document: Document, style: &Style) -> Document {
        Document {
            warnings: style.warnings(),
            language: bcp47(self.template.language()),
            ..document
        }
    }

    /// A designer like this one, but with a changed template.
    fn with_template(&self, change: impl FnOnce(&mut Template)) -> Self {
        let mut template = Template::clone(&self.template);
        change(&mut template);
        Self::of_shared(Arc::new(template), &self.fonts)
    }

    /// A sheet for each level with every step. Without a solution it has the board and says why.
    pub fn sheets(&self, solved: &[(Level, Answer)]) -> Result<Document, LayoutError> {
        self.document(|style| layout::lay_out_sheets(solved, false, style))
    }

    /// Sheets that are cut into stages, with the [reason](Answer::explain) for each move.
    pub fn explained_sheets(&self, solved: &[(Level, Answer)]) -> Result<Document, LayoutError> {
        self.document(|style| layout::lay_out_sheets(solved, true, style))
    }

    /// Slides of 16:9 for a projector: each puzzle by itself, and then one move to a slide. `explain`
    /// adds the [reason](Answer::explain) for each move.
    pub fn slides(
        &self,
        solved: &[(Level, Answer)],
        explain: bool,
    ) -> Result<Document, LayoutError> {
        self.with_template(|template| template.text = TextSizes::ON_SLIDES)
            .document(|style| layout::lay_out_slides(solved, explain, style))
    }

    /// A book of puzzles and their solutions. With a cover, its stock decides whether it is in colour.
    ///
    /// ```
    /// use stepbook::{BookOptions, Designer, Input, Solver};
    ///
    /// let solved = Solver::default().solve_input(&Input::Pack("classics".into()))?;
    /// let book = Designer::default().book(&solved, &BookOptions::default())?;
    /// assert_eq!(book.title(), "Classic puzzles");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn book(
        &self,
        solved: &[(Level, Answer)],
        options: &BookOptions,
    ) -> Result<Document, LayoutError> {
        let examples = examples(solved);
        let stock_theme =
            options.cover.as_ref().and_then(|cover| self.template.theme_for(cover.stock));
        let designer = match stock_theme {
            Some(theme) => &self.in_theme(theme),
            None => self,
        };
        designer.document(|style| {
            if stock_theme == Some(ThemeName::Mono) && self.template.names_colours() {
                style.warn(Warning::GreyInterior);
            }
            layout::lay_out_book(solved, &examples, options, style)
        })
    }

    /// The wrap-around cover of such a book, which has so many pages. It is in colour even if the
    /// book is not.
    pub fn cover(
        &self,
        solved: &[(Level, Answer)],
        options: &BookOptions,
        pages: usize,
    ) -> Result<Document, LayoutError> {
        self.in_colour()
            .document(|style| layout::lay_out_cover(solved, options, pages, false, style))
    }

    /// The front of that cover by itself, without its bleed.
    pub fn front_cover(
        &self,
        solved: &[(Level, Answer)],
        options: &BookOptions,
    ) -> Result<Document, LayoutError> {
        self.in_colour().document(|style| layout::lay_out_front_cover(solved, options, style))
    }

    /// The same book for reading on a screen. It starts with the [front cover](Self::front_cover),
    /// and has links and bookmarks, even margins, and no ISBN, which belongs to the printed edition.
    pub fn screen_book(
        &self,
        solved: &[(Level, Answer)],
        options: &BookOptions,
    ) -> Result<Document, LayoutError> {
        let mut designer = self.fork();
        if let Some(cover) = options.cover.as_ref().filter(|cover| cover.stock.has_colour())
            && let Some(theme) = self.template.theme_for(cover.stock)
        {
            designer = self.in_theme(theme);
        }
        let designer = designer.with_template(|template| {
            template.book.press = false;
            template.book.cover = false;
            template.book.gutter = Length::ZERO;
        });

        let unbound = BookOptions { cover: None, booklet: None, isbn: None, ..options.clone() };
        let mut book = designer.book(solved, &unbound)?;
        book.prepend(self.front_cover(solved, options)?);
        Ok(book)
    }

    /// The cover with its trim, folds, safe area and measures drawn, to check and not to upload.
    pub fn cover_proof(
        &self,
        solved: &[(Level, Answer)],
        options: &BookOptions,
        pages: usize,
    ) -> Result<Document, LayoutError> {
        self.in_colour()
            .document(|style| layout::lay_out_cover(solved, options, pages, true, style))
    }

    /// A designer like this one, but in the toy's colours if this one's pieces have none.
    fn in_colour(&self) -> Self {
        let has_colours = self.template.theme().coloured_pieces;
        if has_colours { self.fork() } else { self.in_theme(ThemeName::Colour) }
    }

    /// A designer like this one, but in another theme. It keeps the paper that the locale has
    /// settled.
    fn in_theme(&self, theme: ThemeName) -> Self {
        self.with_template(|template| {
            *template = template.clone().with_theme(theme);
            template.page.paper = self.template.page.paper;
        })
    }

    /// The boards and pieces for the puzzles of such a book, at playing size.
    pub fn playset(
        &self,
        solved: &[(Level, Answer)],
        options: &BookOptions,
    ) -> Result<Document, LayoutError> {
        self.document(|style| layout::lay_out_playset(solved, options, style))
    }

    /// A deck with a card for each level.
    ///
    /// ```
    /// use stepbook::{CardOptions, Designer, Input, Solver};
    ///
    /// let solved = Solver::default().solve_input(&Input::Pack("planks".into()))?;
    /// let mut options = CardOptions::default();
    /// options.layout = "single".parse()?;
    /// assert_eq!(Designer::default().cards(&solved, &options)?.page_count(), 2 * solved.len());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cards(
        &self,
        solved: &[(Level, Answer)],
        options: &CardOptions,
    ) -> Result<Document, LayoutError> {
        Ok(self.deck(solved, options)?.document)
    }

    /// The same [cards](Self::cards), together with what each of their pages shows.
    pub(crate) fn deck(
        &self,
        solved: &[(Level, Answer)],
        options: &CardOptions,
    ) -> Result<Deck, LayoutError> {
        let examples = if options.rules { examples(solved) } else { Vec::new() };
        let style = self.style();
        let deck = layout::lay_out_cards(solved, &examples, options, &style)?;
        Ok(Deck { document: self.finished(deck.document, &style), ..deck })
    }

    /// Pages to hand out, or their key. The `mono` theme survives a copier.
    ///
    /// ```
    /// use stepbook::{Designer, Input, Solver, WorksheetOptions};
    ///
    /// let solved = Solver::default().solve_input(&Input::Pack("starter".into()))?;
    /// assert_eq!(Designer::default().worksheet(&solved[..6], &WorksheetOptions::default())?.page_count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn worksheet(
        &self,
        solved: &[(Level, Answer)],
        options: &WorksheetOptions,
    ) -> Result<Document, LayoutError> {
        self.document(|style| layout::lay_out_worksheet(solved, &examples(solved), options, style))
    }

    /// A worksheet for each pupil of a class, or the key to them all.
    pub(crate) fn class_set(
        &self,
        set: &ClassSet,
        options: &WorksheetOptions,
    ) -> Result<Document, LayoutError> {
        let examples = examples(&set.puzzles());
        self.document(|style| layout::lay_out_class_set(set, &examples, options, style))
    }

    /// The boards and pieces for some worksheets, at playing size.
    pub(crate) fn worksheet_playset(
        &self,
        sheets: &[LetteredSheet],
        options: &WorksheetOptions,
    ) -> Result<Document, LayoutError> {
        self.document(|style| layout::lay_out_worksheet_playset(sheets, options, style))
    }

    /// A sheet that shows which [`back_offset`](CardOptions::back_offset) a printer needs.
    pub fn calibration(&self, options: &CardOptions) -> Result<Document, LayoutError> {
        self.document(|style| layout::lay_out_calibration(options, style))
    }

    /// Draws what was read from a picture over that picture.
    #[cfg(feature = "scan")]
    pub fn scan_proof(&self, photo: &crate::scan::Photo, scan: &crate::read::Scan) -> Document {
        let style = self.style();
        self.finished(crate::layout::lay_out_scan_proof(photo, scan, &style), &style)
    }
}
