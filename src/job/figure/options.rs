//! The options that say what a figure shows, and how they become an illustration of a level.
//!
//! A *step* is the picture of one move, and steps are numbered from 1. After the last move comes a
//! step that shows the end position, and then one for the end of each further solution. The start
//! position counts as step 0.
//!
//! A *strip* is several steps in one picture. A *stage* is a run of moves that have one aim.

use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::RangeInclusive;

use super::error::FigureError;
use super::marks::MarkOptions;
use crate::export::FileType;
use crate::job::declare::{Scalar, option, options};
use crate::layout::DiagramOptions;
use crate::message::Message;
use crate::puzzle::{Answer, Illustration, Level, Subject};
use crate::solve::Solver;

/// The last step of a range that has no end. A layout takes it for the last that exists.
const OPEN_END: usize = usize::MAX;

options! {
    /// What one figure shows, and how large.
    pub struct FigureOptions {
        /// Draw move N; 0 is the start, and end the solved position
        #[option(value_name = "N", conflicts = &["each", "stages", "strip", "animate"])]
        #[option(rare = "Number of the step")]
        step: Option<Step>,

        /// Draw the stages of the solution, each with its aim
        #[option(conflicts = &["strip", "animate"])]
        #[option(label = "Shows", offers = &[("true", "The stages")], unset = "The start")]
        stages: bool,

        /// Draw all steps, or a range such as 5..12, in one picture
        #[option(value_name = "RANGE", bare = "..", conflicts = &["animate"])]
        #[option(label = "Shows", offers = &[("..", "Every step")])]
        strip: Option<StepRange>,

        /// Let the pieces slide; a .gif and a .html always do
        #[option(label = "Shows", offers = &[("true", "An animation")])]
        animate: bool,

        /// Draw the picture that social networks show with a link: 1200 by 630, with the title
        #[option(conflicts = &["step", "each", "stages", "strip", "animate", "player", "explain", "width", "transparent"])]
        #[option(label = "Shows", offers = &[("true", "A picture for social networks")])]
        social: bool,

        /// Add each move's reason and aim; by itself, draw the `stages` with them
        #[option(label = "Give the reasons", shown_with = &["stages", "strip", "animate"])]
        explain: bool,

        /// Draw these moves instead of solving
        #[option(value_name = "MOVES")]
        #[option(rare = "Your own moves")]
        solution: Option<String>,

        /// The width in pixels
        #[option(value_name = "PIXELS", range = 16..=100_000)]
        #[option(label = "Width in pixels", unset = "As fits")]
        width: Option<NonZeroU32>,

        /// The diagrams in a row of a `strip`
        #[option(needs = &["strip"])]
        #[option(rare = "Boards in a row")]
        columns: Option<NonZeroUsize>,

        /// How fast an animation runs, from 0.1 to 10; at 1, the default, a move takes 0.8 s
        #[option(range = 0.1..=10.0)]
        #[option(rare = "Speed", shown_with = &["animate"])]
        speed: Option<f64>,

        /// Let the web page show through around the board
        #[option(label = "Transparent")]
        transparent: bool,

        #[flatten]
        marks: MarkOptions,
    }
}

/// One step of a solution.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Step {
    /// The move with this number, from 1. The start is 0.
    Number(usize),
    /// The end position, together with those of any further solutions.
    End,
}

/// Some steps of a solution, counted from 1.
#[derive(Debug, Clone)]
pub(crate) struct StepRange(RangeInclusive<usize>);

impl Scalar for Step {
    fn parse(text: &str) -> Result<Self, String> {
        match text.trim() {
            "end" => Ok(Self::End),
            number => {
                number.parse().map(Self::Number).or(Err("give a move's number, or end".into()))
            }
        }
    }
}

impl Scalar for StepRange {
    fn parse(text: &str) -> Result<Self, String> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let parse_bound = |text: &str, if_omitted| match text.trim() {
            "" => Some(if_omitted),
            number => number.parse().ok(),
        };
        match (parse_bound(first, 1), parse_bound(last, OPEN_END)) {
            (Some(first @ 1..), Some(last)) if first <= last => Ok(Self(first..=last)),
            _ => Err("give steps from 1, such as 5..12".to_owned()),
        }
    }
}

/// What a figure shows.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Shows {
    Start,
    Social,
    Step(Step),
    Strip(RangeInclusive<usize>),
    Stages,
    Animation,
}

impl Shows {
    /// Whether the level must be solved for it.
    pub fn needs_solution(&self) -> bool {
        !matches!(self, Self::Start | Self::Social | Self::Step(Step::Number(0)))
    }
}

impl FigureOptions {
    /// What the options ask for, whatever the file type.
    pub fn asked(&self) -> Shows {
        if let Some(step) = self.step {
            Shows::Step(step)
        } else if let Some(StepRange(range)) = &self.strip {
            Shows::Strip(range.clone())
        } else if self.animate {
            Shows::Animation
        } else if self.stages || self.explain {
            Shows::Stages
        } else if self.social {
            Shows::Social
        } else {
            Shows::Start
        }
    }

    /// What to draw in a file of this type. It fails where the options do not suit that.
    /// `type_option` names the option by which the user can choose another type.
    pub fn shown_as(&self, file_type: FileType, type_option: Message) -> Result<Shows, Message> {
        let animate = option!(FigureOptions.animate).named();
        let ending = Message::from(file_type.extension());

        let mut shows = self.asked();
        if file_type.always_moves() {
            // `Shows::Stages` is not tested for, since `explain` alone gives that too, and an
            // animation can be explained.
            let is_still = matches!(shows, Shows::Social | Shows::Step(_) | Shows::Strip(_));
            if is_still || self.stages || self.marks.marks_board() {
                return Err(Self::must_move(file_type));
            }
            shows = Shows::Animation;
        } else if self.animate && file_type != FileType::Svg {
            let pattern = "a .{} cannot move; for {}, use .svg, .gif or .html";
            return Err(Message::new(pattern, [ending, animate]));
        }

        if self.speed.is_some() && shows != Shows::Animation {
            return Err(Message::new(
                "{} is for an animation; add {}, or give {} a .gif or .html",
                [option!(FigureOptions.speed).named(), animate, type_option],
            ));
        }
        if self.marks.marks_board() && shows == Shows::Stages {
            return Err(Message::new(
                "marks are for one position, and {} by itself draws the stages; add {}",
                [option!(FigureOptions.explain).named(), option!(FigureOptions.step).named()],
            ));
        }
        Ok(shows)
    }

    /// The refusal of a still picture in a file type that only holds animations.
    pub fn must_move(file_type: FileType) -> Message {
        Message::new(
            "a .{} plays the whole solution; for steps that stand still, use .svg or .png",
            [file_type.extension().into()],
        )
    }

    /// Fails if moves are given for a figure that would not show them.
    pub fn require_use_of_moves(&self, shows: &Shows) -> Result<(), Message> {
        if self.solution.is_none() || !matches!(shows, Shows::Start | Shows::Social) {
            return Ok(());
        }
        Err(Message::new(
            "the start position shows no moves; add {}, {} or {}",
            [
                option!(FigureOptions.step).named(),
                option!(FigureOptions.strip).named(),
                option!(FigureOptions.animate).named(),
            ],
        ))
    }

    /// How the figure is drawn for the web.
    pub fn diagram_options(&self) -> DiagramOptions {
        let usual = DiagramOptions::default();
        DiagramOptions {
            width: self.width,
            columns: self.columns,
            transparent: self.transparent,
            speed: self.speed.unwrap_or(usual.speed),
            ..usual
        }
    }

    /// The illustration of a figure that needs no solution. The solver judges a line of play.
    pub fn of_position(&self, level: Level, solver: &Solver) -> Result<Illustration, FigureError> {
        let marks = self.marks.with_line(&level, solver)?;
        let subject = if self.social { Subject::Social(marks) } else { Subject::Position(marks) };
        self.illustration(level, subject)
    }

    /// The illustration of a figure that needs a solution, which the answer must have.
    pub fn of_solution(
        &self,
        shows: &Shows,
        level: Level,
        answer: Answer,
    ) -> Result<Illustration, FigureError> {
        let solution = answer.solution().expect("the caller has checked the answer").clone();
        let end_step = solution.as_slice().len() + 1;
        let steps = match shows {
            Shows::Stages => return self.illustration(level, Subject::Stages(answer)),
            Shows::Animation => return self.illustration(level, Subject::Animation(answer)),
            Shows::Start | Shows::Social => unreachable!("these need no solution"),
            Shows::Strip(range) => range.clone(),
            Shows::Step(Step::End) => end_step..=end_step + answer.others().len(),
            Shows::Step(Step::Number(number)) => {
                // The user's number must not be mistaken for the end of an open range.
                let number = (*number).min(OPEN_END - 1);
                number..=number
            }
        };

        let number = *steps.start();
        let subject = if self.marks.marks_board() {
            Subject::MarkedStep(
                answer,
                number,
                self.marks.on(&solution.position_after(number - 1))?,
            )
        } else {
            Subject::Steps(answer, steps)
        };
        self.illustration(level, subject)
    }

    fn illustration(&self, level: Level, subject: Subject) -> Result<Illustration, FigureError> {
        let caption = self.marks.caption()?;
        Ok(Illustration { level, subject, is_explained: self.explain, caption })
    }
}
