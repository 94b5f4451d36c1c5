//! This module draws pictures for the web: a position with its goal and an author's marks, the steps
//! of a solution, and an animation. Each is a document of one page that is cropped to what it shows,
//! and has a description for readers who cannot see it.
//!
//! Lengths are in pixels. A picture is first measured at a label size of 1, which gives its *unit
//! size*. It is then drawn at the label size that gives it the wanted width.
//!
//! A phone shrinks a picture to the width of its screen. So no text is smaller than a fixed share of
//! the picture's width, and boards stand side by side only as far as their labels keep that share.

mod animation;
mod position;
mod social;
mod strip;

use std::num::{NonZeroU32, NonZeroUsize};

use kurbo::{Shape as _, Size, Vec2};

use super::boxes::{gap, stack, text_row};
use super::marks::authored_lines;
use super::stages;
use super::steps::Caption;
use super::style::Style;
use crate::message::{Argument, Phrase};
use crate::puzzle::{Answer, Explanation, Level, Playfield, Playthrough, Rotations};
use crate::scene::{Document, Font, Item, Medium, Page, Picture, Shape, Symbol};

/// The margin around a picture, in label sizes.
const PADDING: f64 = 0.25;
/// The least type size of the number and the move under a diagram that stands alone, in label sizes.
const CAPTION_SIZE: f64 = 0.64;
/// The least scale of the goal's picture beside a board.
const GOAL_SCALE: f64 = 0.42;
/// The least type size of the words around a board, in label sizes.
const TEXT_SIZE: f64 = 0.5;
/// The greatest width of a picture, in ems of its smallest text. In a column of 340 pixels, as a
/// small phone has, that text is over 11 pixels high even if coordinates add an em to the width.
pub(super) const WIDEST_IN_EMS: f64 = 29.0;
/// The least label size of boards that share a picture, in ems of its smallest text. Art has room
/// for letters of one em then, and smaller boards would be drawn without it.
pub(super) const LEAST_LABEL_IN_EMS: f64 = 1.35;
/// The usual label size of a diagram that stands alone, in pixels.
const SINGLE_LABEL_SIZE: f64 = 32.0;
/// The smallest label size that is legible on a screen, in pixels.
const SMALLEST_LABEL_SIZE: f64 = 12.0;
/// The usual width of a column of text on a web page, in pixels.
pub(super) const USUAL_WIDTH: f64 = 720.0;

/// The resolution at which an image has one pixel for each of the picture's, and the one at which it
/// is sharp on paper, in dots per inch.
const SCREEN_DPI: f64 = 96.0;
const SHARP_DPI: f64 = 300.0;
/// A large picture gets a lower resolution, so that its image has about so many pixels at most.
const MOST_SHARP_PIXELS: f64 = 8e6;

/// The default resolution of the image of a picture of this size. The image records it, so a word
/// processor shows it as large as the SVG would be.
fn sharp_dpi(size: Size) -> u32 {
    let affordable = SCREEN_DPI * (MOST_SHARP_PIXELS / size.area()).sqrt();
    affordable.clamp(SCREEN_DPI, SHARP_DPI) as u32
}

/// How diagrams for the web are drawn.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct DiagramOptions {
    /// In pixels. By default it suits the board.
    pub width: Option<NonZeroU32>,
    /// Whether the page shows through around the board.
    pub transparent: bool,
    /// The diagrams in a row of a strip. By default as many as fit.
    pub columns: Option<NonZeroUsize>,
    /// How fast an animation runs, from 0.1 to 10. At 1, the default, a move takes 0.8 seconds.
    pub speed: f64,
    /// Whether each move that is shown has its reason, and the aim of its stage.
    pub explain: bool,
    /// Whether the loose pieces of a [`PlaySession`](crate::PlaySession) lie under its board, as
    /// suits a phone. By default they lie along its longer side.
    pub upright: bool,
    /// Words to set under the picture.
    pub caption: Option<String>,
}

impl Default for DiagramOptions {
    fn default() -> Self {
        Self {
            width: None,
            transparent: false,
            columns: None,
            speed: 1.0,
            explain: false,
            upright: false,
            caption: None,
        }
    }
}

/// Draws the diagrams of one level.
pub(crate) struct Diagrams<'a> {
    pub level: &'a Level,
    pub options: &'a DiagramOptions,
    pub style: &'a Style,
}

/// The goal's picture under its caption, ready to be set beside any number of boards.
struct GoalPanel {
    symbol: Symbol,
    size: Size,
    /// The space between the board and the panel.
    gap: f64,
}

impl GoalPanel {
    /// Widens a picture, and adds the panel at its top right.
    fn add_to(&self, picture: &mut Picture) {
        let left = picture.size.width + self.gap;
        picture.add(Item::Stamp(Vec2::new(left, 0.0), self.symbol.clone()));
        picture.size.width = left + self.size.width;
        picture.size.height = picture.size.height.max(self.size.height);
    }
}

impl Diagrams<'_> {
    /// Draws the goal by itself, if it needs a picture.
    pub fn goal(&self) -> Option<Document> {
        let label_size = self.single_label_size(self.goal_board(1.0)?.size);
        Some(self.document(self.goal_board(label_size)?, label_size, self.goal_in_words()?))
    }

    /// Draws the position to play on, both as a document and as parts that a pointer can pick.
    /// The two have the same coordinates.
    pub fn playfield(&self, rotations: &Rotations) -> (Document, Playfield) {
        let draw = |label_size| {
            let pen = self.style.context.pen(label_size);
            self.level.puzzle.state.playfield(rotations, self.options.upright, pen)
        };
        let label_size = self.single_label_size(draw(1.0).picture.size);
        let mut playfield = draw(label_size);
        let description = self.position_in_words(Phrase::new("diagram.position"));
        let document = self.document(playfield.picture.clone(), label_size, description);

        // The document has a margin, so the parts must move by as much.
        let padding = Vec2::new(PADDING, PADDING) * label_size;
        playfield.transform = playfield.transform.then_translate(padding);
        for item in &mut playfield.picture.items {
            *item = Item::Group(padding, vec![item.clone()]);
        }
        (document, playfield)
    }

    /// Chooses the label size for a picture of this unit size.
    ///
    /// If the options give a width, the picture gets exactly that. Otherwise the label size is
    /// `usual`, but it shrinks as far as is legible to keep `limiting_side` within the usual width.
    /// `limiting_side` is one of the sides of `unit_size`.
    fn label_size(&self, unit_size: Size, usual: f64, limiting_side: f64) -> f64 {
        match self.options.width {
            Some(width) => f64::from(width.get()) / (unit_size.width + 2.0 * PADDING),
            None => {
                usual.min(USUAL_WIDTH / (limiting_side + 2.0 * PADDING)).max(SMALLEST_LABEL_SIZE)
            }
        }
    }

    /// Chooses the label size for a diagram that stands alone.
    fn single_label_size(&self, unit_size: Size) -> f64 {
        self.label_size(unit_size, SINGLE_LABEL_SIZE, unit_size.max_side())
    }

    /// Chooses the label size for a board of this unit size that may have its goal beside it.
    fn label_size_with_goal(&self, unit_size: Size) -> f64 {
        let mut whole = Picture::new(unit_size);
        if let Some(panel) = self.goal_panel(1.0, unit_size.width) {
            panel.add_to(&mut whole);
        }
        self.legible_label_size(whole.size)
    }

    /// Chooses the label size for a diagram that stands alone, and keeps its labels legible.
    fn legible_label_size(&self, unit_size: Size) -> f64 {
        let label_size = self.single_label_size(unit_size);
        self.keep_labels_legible(unit_size, label_size);
        label_size
    }

    /// Art writes a piece's letter smaller than a label where that looks better. This keeps it from
    /// going further than a phone can show in a picture of this unit size, as far as the art allows.
    fn keep_labels_legible(&self, unit_size: Size, label_size: f64) {
        let width = (unit_size.width + 2.0 * PADDING) * label_size;
        let em = (width / WIDEST_IN_EMS).min(label_size / LEAST_LABEL_IN_EMS);
        self.style.context.keep_labels_at_least(em);
    }

    /// The type size for the words of a picture of this width, without its margins.
    fn text_size(label_size: f64, width: f64) -> f64 {
        (TEXT_SIZE * label_size).max((width + 2.0 * PADDING * label_size) / WIDEST_IN_EMS)
    }

    /// Puts a margin around a picture, and makes it a document of whole pixels. The level's title
    /// fills the placeholder `title` of the description.
    fn document(&self, picture: Picture, label_size: f64, description: Phrase) -> Document {
        let padding = PADDING * label_size;
        let mut padded = Picture::new(padded_size(picture.size, label_size));
        padded.place((padding, padding), picture);

        let title = self.style.title_of(self.level);
        let mut description = self.style.say(&description.with("title", title.as_str()));
        if let Some(caption) = &self.options.caption {
            description = self.style.say(&both(caption.as_str(), description));
        }
        let medium = Medium::Screen { description, is_transparent: self.options.transparent };
        let page = Page { medium, ..Page::new(padded, self.style.theme().paper) };
        // A width that the user has given is that of the image too.
        let dpi = self.options.width.is_none().then(|| sharp_dpi(page.picture.size));
        Document { author: self.level.author.clone(), dpi, ..Document::new(title, vec![page]) }
    }

    /// Draws the goal, unless it has no picture or is marked on the board itself.
    fn goal_board(&self, label_size: f64) -> Option<Picture> {
        let state = &self.level.puzzle.state;
        state.goal_picture(self.style.context.pen(label_size)).filter(|_| !state.marks_goal())
    }

    /// The panel to set beside a board of this label size and width, if the goal needs a picture.
    fn goal_panel(&self, label_size: f64, board_width: f64) -> Option<GoalPanel> {
        let style = self.style;
        // At this scale the goal's labels are just legible beside the board and a gap of one em.
        let room_for_board = WIDEST_IN_EMS - self.goal_board(1.0)?.size.width - 1.0;
        let legible_scale = (board_width / label_size + 2.0 * PADDING) / room_for_board.max(1.0);
        let size = legible_scale.clamp(GOAL_SCALE, 1.0) * label_size;
        let board = self.goal_board(size)?;
        let caption = text_row(style.line(&style.word("goal"), style.ink_font(Font::Bold, size)));
        let panel = stack([self.with_backing(caption, size), gap(size * 0.2), board]);
        Some(GoalPanel { size: panel.size, symbol: Symbol::new(panel.items), gap: size })
    }

    /// Adds a sentence under a picture that names the goal, if the puzzle has such a sentence.
    fn add_goal_sentence(&self, picture: &mut Picture, text_size: f64) {
        let Some((_, sentence)) = self.level.puzzle.state.named_goal() else { return };
        let style = self.style;
        let width = picture.size.width - text_size;
        let note =
            stack(style.paragraph(&style.say(&sentence), style.muted_font(text_size), width));
        self.add_note(picture, note, text_size);
    }

    /// Adds the author's caption under a picture, if there is one.
    fn add_caption(&self, picture: &mut Picture, text_size: f64) {
        let Some(caption) = &self.options.caption else { return };
        let font = self.style.ink_font(Font::Italic, text_size);
        let lines = authored_lines(caption, font, picture.size.width - text_size, self.style);
        self.add_note(picture, stack(lines), text_size);
    }

    /// Adds lines of text under a picture. They must have been wrapped to one em less than the
    /// picture's width, which leaves room for the margins of a backing.
    fn add_note(&self, picture: &mut Picture, mut note: Picture, text_size: f64) {
        note.size.width = picture.size.width - text_size;
        let note = self.with_backing(note, text_size);

        let top = picture.size.height + 0.4 * text_size;
        picture.size.height = top + note.size.height;
        picture.add(Item::Stamp(Vec2::new(0.0, top), Symbol::new(note.items)));
    }

    /// In a transparent diagram, puts a rounded patch of paper behind a picture, which keeps its
    /// text legible on any background. The patch makes the picture wider by `extra_width`.
    fn with_backing(&self, picture: Picture, extra_width: f64) -> Picture {
        if !self.options.transparent {
            return picture;
        }
        let mut backed = Picture::new(picture.size + Size::new(extra_width, 0.0));
        let patch = backed.size.to_rounded_rect(extra_width * 0.3).to_path(0.1);
        backed.add(Shape::filled(patch, self.style.theme().paper));
        backed.place((extra_width / 2.0, 0.0), picture);
        backed
    }

    /// The stages and reasons of a solution, if the options ask for them.
    fn explanation(&self, solution: &Playthrough, answer: &Answer) -> Option<Explanation> {
        self.options.explain.then(|| solution.explain(answer.metric))
    }

    /// The aim and the reason of the move at `index`, or nothing if there is no such move.
    fn aim_and_reason(explanation: &Explanation, index: usize) -> Vec<Phrase> {
        match explanation.stage_of(index) {
            Some(stage) => vec![stage.aim.clone(), explanation.reasons[index].text.clone()],
            None => Vec::new(),
        }
    }

    /// Adds the reason and the aim of the move at `index` under a picture, if it has any.
    fn add_reason(
        &self,
        picture: &mut Picture,
        explanation: Option<&Explanation>,
        index: usize,
        text_size: f64,
    ) {
        if let Some(explanation) = explanation.filter(|why| why.stage_of(index).is_some()) {
            let note = self.reason_note(explanation, index, text_size, picture.size.width);
            self.add_note(picture, note, text_size);
        }
    }

    /// Describes the step at `index`, which has this caption.
    fn describe_step(
        &self,
        solution: &Playthrough,
        index: usize,
        caption: &Caption,
        explanation: Option<&Explanation>,
    ) -> Phrase {
        let Some(step) = solution.steps().nth(index) else {
            return Phrase::new("diagram.end").with("caption", caption.text.as_str());
        };
        let mut sentences = step.meaning();
        sentences.extend(explanation.into_iter().flat_map(|why| Self::aim_and_reason(why, index)));
        Phrase::new("diagram.step")
            .with("step", (index + 1).to_string())
            .with("steps", solution.steps().len().to_string())
            .with("explanation", self.style.say_all(&sentences))
    }

    /// Sets the reason and the aim of the move at `index` for [`add_note`](Self::add_note). The
    /// picture is empty if there is no such move.
    fn reason_note(
        &self,
        explanation: &Explanation,
        index: usize,
        text_size: f64,
        picture_width: f64,
    ) -> Picture {
        let Some(stage) = explanation.stage_of(index) else { return Picture::default() };
        let style = self.style;
        let width = picture_width - text_size;

        let reason = style.say(&explanation.reasons[index].text);
        let mut rows = style.lines(&reason, style.muted_font(text_size), width);
        rows.push(gap(text_size * 0.3));
        rows.extend(stages::heading(stage, Font::Sans, text_size, width, style));
        stack(rows)
    }

    /// Describes the goal's picture, if there is one.
    fn goal_in_words(&self) -> Option<Phrase> {
        let board = self.level.puzzle.state.goal_line()?;
        Some(Phrase::new("diagram.goal").with("board", board))
    }

    /// Describes the level's position as the one to solve, or as the one after some moves.
    fn start_in_words(&self) -> Phrase {
        self.position_in_words(match &self.level.played {
            Some(moves) => Phrase::new("diagram.position-after").with("moves", moves.as_str()),
            None => Phrase::new("diagram.start-position"),
        })
    }

    /// Fills a sentence with the level's position, and then describes the goal's picture.
    fn position_in_words(&self, sentence: Phrase) -> Phrase {
        let puzzle = &self.level.puzzle;
        let mut task = puzzle.state.goal();
        if let Some((_, sentence)) = puzzle.state.named_goal() {
            task.push(sentence);
        }
        let position = sentence
            .with("title", self.style.title_of(self.level))
            .with("goal", self.style.say_all(&task))
            .with("board", puzzle.board_line(self.style.theme()));

        match self.goal_in_words() {
            Some(goal) => both(position, goal),
            None => position,
        }
    }
}

/// Two parts of a description, of which the first need not end as a sentence does.
fn both(first: impl Into<Argument>, second: impl Into<Argument>) -> Phrase {
    Phrase::new("diagram.both").with("position", first).with("goal", second)
}

/// The size of a picture with its margin, in whole pixels.
fn padded_size(size: Size, label_size: f64) -> Size {
    (size + Size::new(2.0, 2.0) * PADDING * label_size).round().max(Size::new(1.0, 1.0))
}
