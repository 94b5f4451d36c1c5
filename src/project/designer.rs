//! The [`Designer`] is the public face of the module `layout`. It holds a template and the fonts,
//! and has a method for each sort of document.

use std::convert::Infallible;
use std::fmt;
use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

use super::examples::examples;
use crate::host;
use crate::layout::{
    self, BookOptions, CardOptions, ClassSet, Deck, DiagramOptions, Diagrams, LayoutError,
    LetteredSheet, Style, WorksheetOptions,
};
use crate::message::Warning;
use crate::puzzle::{Answer, Level};
use crate::scene::{Document, Face, FontSet, Length};
use crate::solve::SearchGraph;
use crate::source::InputError;
use crate::template::{Art, Template, TextSizes, ThemeName, bcp47};

/// Lays out sheets, books, worksheets, cards, diagrams and maps as a [`Template`] says.
///
/// It is `Send + Sync`, and what it lays out does not depend on what it has laid out before.
pub struct Designer {
    template: Arc<Template>,
    fonts: FontSet,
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
        Self { template: Arc::new(template), fonts }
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
        Self { template: self.template.clone(), fonts: self.fonts.clone() }
    }

    /// A fresh style, which collects the warnings of one document.
    pub(crate) fn style(&self) -> Style {
        Style::new(self.template.clone(), self.fonts.clone())
    }

    /// Lays out one document, and gives it its warnings.
    fn document<E>(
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
        Self { template: Arc::new(template), ..self.fork() }
    }

    /// Lays out a document that cannot fail.
    fn infallible_document(&self, lay_out: impl FnOnce(&Style) -> Document) -> Document {
        let Ok(document) = self.document(|style| Ok::<_, Infallible>(lay_out(style)));
        document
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

    /// The start position, for the web.
    pub fn diagram(&self, level: &Level, options: &DiagramOptions) -> Document {
        self.infallible_document(|style| Diagrams { level, options, style }.start())
    }

    /// The position to reach, for the web, where the start position cannot show it.
    pub fn goal(&self, level: &Level, options: &DiagramOptions) -> Option<Document> {
        self.document(|style| Diagrams { level, options, style }.goal().ok_or(())).ok()
    }

    /// One step or several in one picture, such as `3..=3` or `..`. Moves count from 1, and the
    /// step after the last shows the end.
    pub fn steps(
        &self,
        level: &Level,
        answer: &Answer,
        steps: impl RangeBounds<usize>,
        options: &DiagramOptions,
    ) -> Result<Document, LayoutError> {
        let first = match steps.start_bound() {
            Bound::Included(first) => *first,
            Bound::Excluded(before) => before.saturating_add(1),
            Bound::Unbounded => 1,
        };
        let last = match steps.end_bound() {
            Bound::Included(last) => *last,
            Bound::Excluded(after) => after.saturating_sub(1),
            Bound::Unbounded => usize::MAX,
        };
        self.document(|style| Diagrams { level, options, style }.steps(answer, first..=last))
    }

    /// The start, and then each [step](Self::steps) as a picture of its own, drawn when it is asked
    /// for. It fails at once if they would be too many.
    pub fn each_step(
        &self,
        level: &Level,
        answer: &Answer,
        options: &DiagramOptions,
    ) -> Result<impl ExactSizeIterator<Item = Result<Document, LayoutError>>, LayoutError> {
        let picture_count = Diagrams::step_count(level, answer)? + 1;
        Ok((0..picture_count).map(move |number| match number {
            0 => Ok(self.diagram(level, options)),
            _ => self.steps(level, answer, number..=number, options),
        }))
    }

    /// The solution's [stages](Answer::explain) in one picture, each with its aim and its moves.
    pub fn stages(
        &self,
        level: &Level,
        answer: &Answer,
        options: &DiagramOptions,
    ) -> Result<Document, LayoutError> {
        self.document(|style| Diagrams { level, options, style }.stages(answer))
    }

    /// The solution in motion, to be written as SVG, as GIF, or as HTML with a player. Unless
    /// the template names a theme or colours, the player is light or dark as its reader prefers.
    ///
    /// ```
    /// use stepbook::{Designer, DiagramOptions, FileType, Input, Solver};
    ///
    /// let board = Input::Board("1 0 3/4 2 5/7 8 6".into());
    /// let (level, answer) = Solver::default().solve_input(&board)?.remove(0);
    /// let animation = Designer::default().animation(&level, &answer, &DiagramOptions::default())?;
    /// assert!(FileType::Gif.encode(&animation).next().unwrap()?.starts_with(b"GIF89a"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn animation(
        &self,
        level: &Level,
        answer: &Answer,
        options: &DiagramOptions,
    ) -> Result<Document, LayoutError> {
        let animate = |style: &Style| Diagrams { level, options, style }.animation(answer);
        let mut document = self.document(animate)?;

        // The player gets a second set of pictures, for readers who prefer dark pages.
        if let Some(timeline) = &mut document.timeline
            && !self.template.names_colours()
        {
            let dark = animate(&self.in_theme(ThemeName::Dark).style())?;
            timeline.player.in_dark =
                dark.timeline.map(|dark_timeline| (dark_timeline.sprites, dark.pages[0].paper));
        }
        Ok(document)
    }

    /// A map of a search, to be written as a picture, or as DOT or GDL. `width` is in pixels.
    pub(crate) fn graph(&self, level: &Level, map: &SearchGraph, width: Option<u32>) -> Document {
        let width = width.map(f64::from);
        self.infallible_document(|style| {
            layout::lay_out_graph(level, map.answer(), &map.explored, map.depth, width, style)
        })
    }
}
