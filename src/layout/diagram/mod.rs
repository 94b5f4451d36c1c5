//! Pictures for the web, cropped to what they show and measured in pixels.

mod animation;
mod strip;

use std::num::{NonZeroU32, NonZeroUsize};

use kurbo::{Shape as _, Size, Vec2};

use super::flow::{gap, stack, text_row};
use super::stages;
use super::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Answer, Explanation, Level, Playfield, Playthrough, Rotations};
use crate::scene::{Document, Font, Item, Medium, Page, Picture, Shape, Symbol};

/// In label sizes: around the picture, and the size of a caption.
const PADDING: f64 = 0.25;
const CAPTION: f64 = 0.8;
/// In label sizes, the line that names a goal, and the labels of its picture.
const GOAL: f64 = 0.42;
/// In label sizes, a reason under one diagram and in a strip.
const REASON: [f64; 2] = [0.45, 0.8];
/// In pixels: the usual labels of one diagram, and the least that stays legible.
const SINGLE_LABEL: f64 = 32.0;
const SMALLEST_LABEL: f64 = 12.0;
/// A column of text on a web page is about this wide.
pub(super) const USUAL_WIDTH: f64 = 720.0;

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
        }
    }
}

/// The diagrams of one level.
pub(crate) struct Diagrams<'a> {
    pub level: &'a Level,
    pub options: &'a DiagramOptions,
    pub style: &'a Style,
}

impl Diagrams<'_> {
    /// The size of the labels, for a picture that has this size when they are one pixel.
    fn label_size(&self, unit: Size, usual: f64, longest: f64) -> f64 {
        let fitting = usual.min(USUAL_WIDTH / (longest + 2.0 * PADDING)).max(SMALLEST_LABEL);
        self.options
            .width
            .map_or(fitting, |width| f64::from(width.get()) / (unit.width + 2.0 * PADDING))
    }

    fn document(&self, picture: Picture, label_size: f64, description: Phrase) -> Document {
        let (title, padding) = (self.style.title_of(self.level), PADDING * label_size);
        let mut padded = Picture::new(
            (picture.size + Size::new(2.0, 2.0) * padding).round().max((1.0, 1.0).into()),
        );
        padded.place((padding, padding), picture);
        let description = self.style.say(&description.with("title", title.as_str()));
        let medium = Medium::Screen { description, is_transparent: self.options.transparent };
        let page = Page { medium, ..Page::new(padded, self.style.theme().paper) };
        Document { author: self.level.author.clone(), ..Document::new(title, vec![page]) }
    }

    fn goal_board(&self, label_size: f64) -> Option<Picture> {
        let state = &self.level.puzzle.state;
        state.goal_picture(self.style.context.pen(label_size)).filter(|_| !state.marks_goal())
    }

    /// What puts the goal beside a board with labels of this size, where the board cannot show it.
    fn goal_adder(&self, label_size: f64) -> impl Fn(&mut Picture) + use<> {
        let (style, size) = (self.style, GOAL * label_size);
        let goal = self.goal_board(size).map(|board| {
            let caption = style.line(&style.word("goal"), style.ink(Font::Bold, size));
            let goal = stack([self.on_plate(text_row(caption), size), gap(size * 0.2), board]);
            (goal.size, Symbol::new(goal.items))
        });
        move |picture| {
            let Some((extent, symbol)) = &goal else { return };
            let left = picture.size.width + size;
            picture.items.push(Item::Stamp(Vec2::new(left, 0.0), symbol.clone()));
            picture.size = Size::new(left + extent.width, picture.size.height.max(extent.height));
        }
    }

    /// The size of the labels for a board, which has this size when they are one pixel, and its goal.
    fn label_size_with_goal(&self, unit: Size) -> f64 {
        let mut whole = Picture::new(unit);
        self.goal_adder(1.0)(&mut whole);
        self.label_size(whole.size, SINGLE_LABEL, whole.size.max_side())
    }

    /// Adds a line that names the goal, if the board does not show that.
    fn name_goal(&self, picture: &mut Picture, label_size: f64) {
        let Some((_, goal)) = self.level.puzzle.state.named_goal() else { return };
        let (style, size) = (self.style, GOAL * label_size);
        let room = picture.size.width - size;
        let words = stack(style.paragraph(&style.say(&goal), style.muted(size), room));
        self.add_note(picture, words, size);
    }

    /// Adds lines of a size under a picture. They are a size narrower than it.
    fn add_note(&self, picture: &mut Picture, mut words: Picture, size: f64) {
        words.size.width = picture.size.width - size;
        let line = self.on_plate(words, size);
        let top = picture.size.height + 0.4 * size;
        picture.size.height = top + line.size.height;
        picture.items.push(Item::Stamp(Vec2::new(0.0, top), Symbol::new(line.items)));
    }

    /// Paper under text keeps it legible on any background.
    fn on_plate(&self, picture: Picture, size: f64) -> Picture {
        if !self.options.transparent {
            return picture;
        }
        let mut plate = Picture::new(picture.size + Size::new(size, 0.0));
        let path = plate.size.to_rounded_rect(size * 0.3).to_path(0.1);
        plate.add(Shape { path, fill: Some(self.style.theme().paper), stroke: None });
        plate.place((size / 2.0, 0.0), picture);
        plate
    }

    fn why(&self, solution: &Playthrough, answer: &Answer) -> Option<Explanation> {
        self.options.explain.then(|| solution.explain(answer.metric))
    }

    /// The aim and the reason of the move at an index, if it is one.
    fn why_in_words(why: &Explanation, index: usize) -> Vec<Phrase> {
        let stage = why.stage_of(index);
        stage.map_or(Vec::new(), |stage| vec![stage.aim.clone(), why.reasons[index].text.clone()])
    }

    /// The same as lines for [`add_note`](Self::add_note).
    fn why_in_lines(&self, why: &Explanation, index: usize, size: f64, width: f64) -> Picture {
        let (style, room) = (self.style, width - size);
        let lines = |stage| {
            let reason = style.lines(&style.say(&why.reasons[index].text), style.muted(size), room);
            [reason, vec![gap(size * 0.3)], stages::heading(stage, Font::Sans, size, room, style)]
                .concat()
        };
        stack(why.stage_of(index).into_iter().flat_map(lines))
    }

    fn goal_in_words(&self) -> Option<Phrase> {
        Some(Phrase::new("diagram.goal").with("board", self.level.puzzle.state.goal_line()?))
    }

    fn position_in_words(&self, key: &str) -> Phrase {
        let puzzle = &self.level.puzzle;
        let named = puzzle.state.named_goal().map(|(_, sentence)| sentence);
        let goal = puzzle.state.goal().into_iter().chain(named);
        let position = Phrase::new(key)
            .with("title", self.style.title_of(self.level))
            .with("goal", self.style.say_all(&Vec::from_iter(goal)))
            .with("board", puzzle.board_line(self.style.theme()));
        let both = |first, second| {
            Phrase::new("diagram.both").with("position", first).with("goal", second)
        };
        self.goal_in_words().into_iter().fold(position, both)
    }

    pub fn start(&self) -> Document {
        let picture = |size| self.level.puzzle.state.picture(self.style.context.pen(size));
        let size = self.label_size_with_goal(picture(1.0).size);
        let mut picture = picture(size);
        self.goal_adder(size)(&mut picture);
        self.name_goal(&mut picture, size);
        self.document(picture, size, self.position_in_words("diagram.start-position"))
    }

    pub fn goal(&self) -> Option<Document> {
        let unit = self.goal_board(1.0)?.size;
        let size = self.label_size(unit, SINGLE_LABEL, unit.max_side());
        Some(self.document(self.goal_board(size)?, size, self.goal_in_words()?))
    }

    /// The position to play on, as a document and as its parts. Both have the same pixels.
    pub fn playfield(&self, rotations: &Rotations) -> (Document, Playfield) {
        let playfield = |size| {
            self.level.puzzle.state.playfield(
                rotations,
                self.options.upright,
                self.style.context.pen(size),
            )
        };
        let unit = playfield(1.0).picture.size;
        let size = self.label_size(unit, SINGLE_LABEL, unit.max_side());
        let (mut field, padding) = (playfield(size), Vec2::new(PADDING, PADDING) * size);
        let description = self.position_in_words("diagram.position");
        let document = self.document(field.picture.clone(), size, description);
        field.transform = field.transform.then_translate(padding);
        for item in &mut field.picture.items {
            *item = Item::Group(padding, vec![item.clone()]);
        }
        (document, field)
    }
}
