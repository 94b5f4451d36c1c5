//! Pictures for the web, cropped to what they show and measured in pixels.

use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::RangeInclusive;

use kurbo::{Affine, Shape as _, Size, Vec2};

use super::error::LayoutError;
use super::flow::{gap, stack};
use super::solved::SolvedLevel;
use super::steps::{self, CAPTION_HEIGHT, Caption, Grid};
use super::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Answer, Handle, Level, Playfield, Rotations};
use crate::scene::{Document, Item, Medium, Page, Picture, PlayerWords, Shape, Symbol, Timeline};

/// In label sizes: around the picture, between diagrams, and the size of a caption.
const PADDING: f64 = 0.25;
const GAP: f64 = 0.9;
const CAPTION: f64 = 0.8;
/// In label sizes, the line that names a goal.
const GOAL: f64 = 0.42;
/// In pixels: the usual labels of one diagram and of a strip, and the least that stays legible.
const SINGLE_LABEL: f64 = 32.0;
const STRIP_LABEL: f64 = 16.0;
const SMALLEST_LABEL: f64 = 12.0;
/// A column of text on a web page is about this wide.
const USUAL_WIDTH: f64 = 720.0;
const SECONDS_PER_MOVE: f64 = 0.8;
const MOST_MOVES: usize = 2000;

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
}

impl Default for DiagramOptions {
    fn default() -> Self {
        Self { width: None, transparent: false, columns: None, speed: 1.0 }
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

    /// Adds a line that names the goal, if the board does not show that.
    fn name_goal(&self, picture: &mut Picture, label_size: f64) {
        let Some(goal) = self.level.puzzle.goal_sentence() else { return };
        let (style, size) = (self.style, GOAL * label_size);
        let room = picture.size.width - size;
        let words = stack(style.paragraph(&style.say(&goal), style.muted(size), room));
        let mut line = Picture::new((picture.size.width, words.size.height));
        if self.options.transparent {
            let path = line.size.to_rounded_rect(size * 0.3).to_path(0.1);
            line.add(Shape { path, fill: Some(style.theme().paper), stroke: None });
        }
        line.place((if self.options.transparent { size / 2.0 } else { 0.0 }, 0.0), words);
        let top = picture.size.height + 0.4 * size;
        picture.size.height = top + line.size.height;
        picture.items.push(Item::Stamp(Vec2::new(0.0, top), Symbol::new(line.items)));
    }

    fn position_in_words(&self, key: &str) -> Phrase {
        let puzzle = &self.level.puzzle;
        let goal = [puzzle.state.goal(), Vec::from_iter(puzzle.goal_sentence())].concat();
        Phrase::new(key)
            .with("goal", self.style.say_all(&goal))
            .with("board", puzzle.board_line(self.style.theme()))
    }

    pub fn start(&self) -> Document {
        let picture = |size| self.level.puzzle.state.picture(self.style.context.pen(size));
        let unit = picture(1.0).size;
        let size = self.label_size(unit, SINGLE_LABEL, unit.max_side());
        let mut picture = picture(size);
        self.name_goal(&mut picture, size);
        self.document(picture, size, self.position_in_words("diagram.start-position"))
    }

    /// The position to play on, what takes cells to its pixels, and its pieces.
    pub fn playfield(&self, rotations: &Rotations) -> (Document, Affine, Vec<Handle>) {
        let playfield =
            |size| self.level.puzzle.state.playfield(rotations, self.style.context.pen(size));
        let unit = playfield(1.0).picture.size;
        let size = self.label_size(unit, SINGLE_LABEL, unit.max_side());
        let Playfield { picture, transform, handles } = playfield(size);
        let description = self.position_in_words("diagram.position");
        (
            self.document(picture, size, description),
            transform.then_translate(Vec2::new(PADDING, PADDING) * size),
            handles,
        )
    }

    /// The diagrams with these numbers. The one after the last move is the end.
    pub fn steps(
        &self,
        answer: &Answer,
        wanted: RangeInclusive<usize>,
    ) -> Result<Document, LayoutError> {
        let (style, solution) = (self.style, SolvedLevel::new(self.level, answer)?.solution);
        let (all, moves) = (steps::captions(solution, answer, style), solution.steps().len());
        let (first, last) =
            (*wanted.start(), if *wanted.end() == usize::MAX { all.len() } else { *wanted.end() });
        if let Some(asked) =
            [first, last].into_iter().find(|number| !(first.max(1)..=all.len()).contains(number))
        {
            return Err(LayoutError::NoSuchStep { asked, moves });
        }
        let captions = &all[first - 1..last];
        if captions.len() > MOST_MOVES {
            return Err(LayoutError::TooManyMoves(MOST_MOVES));
        }

        let diagram = solution.end_picture(style.context.pen(1.0)).size;
        // One diagram stands larger than those of a strip, and so needs less of a caption.
        let (usual, caption) = if first == last {
            (SINGLE_LABEL, CAPTION * 0.8)
        } else {
            (STRIP_LABEL, CAPTION * 1.1)
        };
        let slot = diagram + Size::new(0.0, caption * CAPTION_HEIGHT);
        let room = self.options.width.map_or(USUAL_WIDTH, |width| width.get().into());
        let fitting = ((room / usual + GAP) / (slot.width + GAP)).round().max(1.0) as usize;
        let columns = self.options.columns.map_or(fitting, NonZeroUsize::get).min(captions.len());
        let unit = Size::new(columns as f64 * (slot.width + GAP) - GAP, slot.height);
        let size =
            self.label_size(unit, usual, if first == last { unit.max_side() } else { unit.width });
        let grid = Grid {
            label_size: size,
            caption_size: caption * size,
            slot: slot * size,
            columns,
            pitch: (slot.width + GAP) * size,
            has_plates: self.options.transparent,
        };
        let rows = grid
            .rows((solution, answer), captions, first - 1, style)
            .flat_map(|row| [gap(GAP * size * 0.7), row])
            .skip(1);

        let description = match solution.steps().nth(first - 1) {
            _ if first < last => Phrase::new("diagram.steps").with(
                "moves",
                captions.iter().map(|caption| caption.text.as_str()).collect::<Vec<_>>().join(" "),
            ),
            Some(step) => Phrase::new("diagram.step")
                .with("step", first.to_string())
                .with("steps", moves.to_string())
                .with("explanation", step.explanation()),
            None => Phrase::new("diagram.end").with("caption", captions[0].text.as_str()),
        };
        let mut picture = stack(rows);
        self.name_goal(&mut picture, size * SINGLE_LABEL / usual);
        Ok(self.document(picture, size, description))
    }

    pub fn animation(&self, answer: &Answer) -> Result<Document, LayoutError> {
        let (style, solution) = (self.style, SolvedLevel::new(self.level, answer)?.solution);
        if solution.steps().len() > MOST_MOVES {
            return Err(LayoutError::TooManyMoves(MOST_MOVES));
        }
        let unit = self.level.puzzle.state.start_keyframe(style.context.pen(1.0)).picture.size;
        let size = self.label_size(unit, SINGLE_LABEL, unit.max_side());
        let (mut keyframes, board) = (solution.keyframes(style.context.pen(size)), unit * size);
        let captions = std::iter::once(Caption::word(style.word("diagram.start")))
            .chain(steps::captions(solution, answer, style));
        for (keyframe, caption) in keyframes.iter_mut().zip(captions) {
            let row =
                caption.row(CAPTION * 0.8 * size, board.width, self.options.transparent, style);
            self.name_goal(&mut keyframe.picture, size);
            let top = Vec2::new(0.0, keyframe.picture.size.height);
            keyframe.picture.size.height += row.size.height;
            keyframe.picture.items.push(Item::Stamp(top, Symbol::new(row.items)));
        }
        let controls =
            ["show", "hide", "play", "pause", "first", "previous", "next", "last", "position"];
        let player = PlayerWords {
            language: style.word("language"),
            goal: style.say_all(&self.level.puzzle.state.goal()),
            summary: style.say(&answer.summary()),
            moves: solution
                .steps()
                .map(|step| (step.text(), style.say(&step.explanation())))
                .collect(),
            controls: controls.map(|name| (name, style.word(&format!("player.{name}")))).into(),
        };
        let speed =
            if self.options.speed.is_nan() { 1.0 } else { self.options.speed.clamp(0.1, 10.0) };
        let sprites = Timeline::sprites_of(&keyframes, Vec2::new(PADDING, PADDING) * size);
        let timeline = Timeline {
            sprites,
            beats: keyframes.len(),
            seconds_per_beat: SECONDS_PER_MOVE / speed,
            player,
        };
        Ok(Document {
            timeline: Some(timeline),
            ..self.document(
                keyframes.swap_remove(0).picture,
                size,
                self.position_in_words("diagram.start-position"),
            )
        })
    }
}
