//! Pictures for the web, cropped to what they show and measured in pixels.

use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::RangeInclusive;

use kurbo::{Affine, Shape as _, Size, Vec2};

use super::error::LayoutError;
use super::flow::{gap, stack};
use super::reasons::{NARROWEST, Reasons};
use super::solved::SolvedLevel;
use super::stages::{self, Stages};
use super::steps::{self, CAPTION_HEIGHT, Caption, Grid};
use super::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Answer, Explanation, Handle, Level, Playfield, Playthrough, Rotations, Step};
use crate::scene::{
    Document, Font, Item, Medium, Page, Picture, PlayerWords, Shape, Symbol, Timeline,
};

/// In label sizes: around the picture, between diagrams, and the size of a caption.
const PADDING: f64 = 0.25;
const GAP: f64 = 0.9;
const CAPTION: f64 = 0.8;
/// In label sizes, the line that names a goal.
const GOAL: f64 = 0.42;
/// In label sizes, a reason under one diagram and in a strip.
const REASON: [f64; 2] = [0.45, 0.8];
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
    /// Whether each move that is shown has its reason, and the aim of its stage.
    pub explain: bool,
}

impl Default for DiagramOptions {
    fn default() -> Self {
        Self { width: None, transparent: false, columns: None, speed: 1.0, explain: false }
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
        let why = self.why(solution, answer);
        let mut slot = diagram + Size::new(0.0, caption * CAPTION_HEIGHT);
        if why.is_some() && first < last {
            slot.width = slot.width.max(NARROWEST * REASON[1]);
        }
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
        let rows: Vec<_> = match why.as_ref().filter(|why| first < last && !why.stages.is_empty()) {
            Some(why) => {
                let text_size = REASON[1] * size;
                let reasons = Reasons { solution, answer, why, captions: &all, text_size, style };
                let rows = reasons.rows(grid, first - 1..last).into_iter();
                rows.map(|row| self.on_plate(row, PADDING * size)).collect()
            }
            None => grid.rows((solution, answer), captions, first - 1, style).collect(),
        };
        let mut picture =
            stack(rows.into_iter().flat_map(|row| [gap(GAP * size * 0.7), row]).skip(1));
        let mut said = Vec::new();
        if let Some(why) = why.filter(|_| first == last && first <= moves) {
            let lines = self.why_in_lines(&why, first - 1, REASON[0] * size, picture.size.width);
            self.add_note(&mut picture, lines, REASON[0] * size);
            said = Self::why_in_words(&why, first - 1);
        }

        let description = match solution.steps().nth(first - 1) {
            _ if first < last => Phrase::new("diagram.steps").with(
                "moves",
                captions.iter().map(|caption| caption.text.as_str()).collect::<Vec<_>>().join(" "),
            ),
            Some(step) => Phrase::new("diagram.step")
                .with("step", first.to_string())
                .with("steps", moves.to_string())
                .with("explanation", style.say_all(&[vec![step.explanation()], said].concat())),
            None => Phrase::new("diagram.end").with("caption", captions[0].text.as_str()),
        };
        self.name_goal(&mut picture, size * SINGLE_LABEL / usual);
        Ok(self.document(picture, size, description))
    }

    pub fn stages(&self, answer: &Answer) -> Result<Document, LayoutError> {
        let (style, solution) = (self.style, SolvedLevel::new(self.level, answer)?.solution);
        if solution.steps().len() > MOST_MOVES {
            return Err(LayoutError::TooManyMoves(MOST_MOVES));
        }
        let why = &solution.explain(answer.metric);
        if why.stages.is_empty() {
            return self.steps(answer, 1..=1);
        }
        // A narrow picture has one column, and is scaled down only when that would not fit.
        let width = self.options.width.map_or(USUAL_WIDTH, |width| width.get().into());
        let size = (STRIP_LABEL * (width / USUAL_WIDTH).max(1.0)).min(width / 21.0);
        let inner = width - 2.0 * PADDING * size;
        let plate = if self.options.transparent { size } else { 0.0 };
        let stages = Stages {
            solution,
            why,
            label_size: Some(size),
            text_size: size * 0.85,
            has_reasons: false,
            room: Size::new(inner - plate, f64::INFINITY),
            style,
        };
        let mut picture = stack(stages.rows().into_iter().chain([gap(size * 0.4)]));
        picture.size.width = inner - plate;
        let mut picture = self.on_plate(picture, size);
        self.name_goal(&mut picture, size * SINGLE_LABEL / STRIP_LABEL);
        let aims = Vec::from_iter(why.stages.iter().map(|stage| stage.aim.clone()));
        Ok(self.document(
            picture,
            size,
            Phrase::new("diagram.stages").with("aims", style.say_all(&aims)),
        ))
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
        let why = self.why(solution, answer);
        if let Some(why) = &why {
            // The first keyframe is the start, and all have one height.
            let lines = |beat: usize| {
                self.why_in_lines(why, beat.wrapping_sub(1), REASON[0] * size, board.width)
            };
            let notes: Vec<_> = (0..keyframes.len()).map(lines).collect();
            let height = notes.iter().map(|note| note.size.height).fold(0.0, f64::max);
            for (keyframe, mut note) in keyframes.iter_mut().zip(notes) {
                note.size.height = height;
                self.add_note(&mut keyframe.picture, note, REASON[0] * size);
            }
        }
        let meaning = |step: Step| {
            let said = why.iter().flat_map(|why| Self::why_in_words(why, step.index));
            style.say_all(&Vec::from_iter([step.explanation()].into_iter().chain(said)))
        };
        let controls =
            ["show", "hide", "play", "pause", "first", "previous", "next", "last", "position"];
        let player = PlayerWords {
            language: style.word("language"),
            goal: style.say_all(&self.level.puzzle.state.goal()),
            summary: style.say(&answer.summary()),
            moves: solution.steps().map(|step| (step.text(), meaning(step))).collect(),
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
