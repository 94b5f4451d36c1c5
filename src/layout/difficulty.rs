//! A level's difficulty is printed as a word, a colour and a row of dots.
//!
//! A difficulty is either one of the five *grades*, from Beginner to Grand Master, or a word of the
//! author's own. Only a grade has a colour of its own and dots.

use kurbo::{Circle, Shape as _};

use super::solved::SolvedLevel;
use super::style::Style;
use crate::puzzle::Grade;
use crate::scene::{Colour, Picture, Shape, Stroke};
use crate::source::is_same_name;

/// The radius of a dot, in ems.
const DOT_RADIUS: f64 = 0.3;
/// The distance between the centres of neighbouring dots, in ems.
const DOT_PITCH: f64 = 0.85;
/// The thickness of a dot's outline, in ems.
const DOT_OUTLINE: f64 = 0.08;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Difficulty {
    /// The word to print, which is empty if the difficulty is not known.
    pub name: String,
    /// The grade, or `None` if the difficulty is unknown or a word of the author's own.
    pub grade: Option<Grade>,
}

impl Difficulty {
    /// The difficulty that a word stands for. A grade is recognised both by its English name and
    /// by its name in the template.
    pub fn named(word: &str, style: &Style) -> Self {
        for grade in Grade::ALL {
            let graded = Self::graded(grade, style);
            if is_same_name(grade.name(), word) || is_same_name(&graded.name, word) {
                return graded;
            }
        }
        Self { name: word.to_owned(), grade: None }
    }

    fn graded(grade: Grade, style: &Style) -> Self {
        Self { name: style.say(&grade.phrase()), grade: Some(grade) }
    }

    /// The difficulty that a level states, or else the grade of its answer if that is certain.
    pub fn of(entry: &SolvedLevel, style: &Style) -> Self {
        match (&entry.level.difficulty, entry.level.grade_by(entry.answer)) {
            (Some(word), _) => Self::named(word, style),
            (None, Some(grade)) => Self::graded(grade, style),
            (None, None) => Self { name: String::new(), grade: None },
        }
    }

    /// The theme's colour for the grade. Without a grade, it is the colour of a board's rim.
    pub fn colour(&self, style: &Style) -> Colour {
        match self.grade {
            Some(grade) => style.theme().grades[grade as usize],
            None => style.theme().rim,
        }
    }

    /// Draws five dots to go with text of this type size, filled up to the grade. Without a grade,
    /// the picture is empty.
    pub fn dots(&self, size: f64, colour: Colour) -> Picture {
        let Some(grade) = self.grade else { return Picture::default() };
        let radius = size * DOT_RADIUS;
        let pitch = size * DOT_PITCH;
        let outline = Stroke { colour, width: size * DOT_OUTLINE, dash: None };
        // The picture is a little larger than the circles, so that it holds their outlines.
        let outer_radius = radius * 1.2;
        let outer_diameter = 2.0 * outer_radius;

        let mut dots = Picture::new((4.0 * pitch + outer_diameter, outer_diameter));
        for (index, dot_grade) in Grade::ALL.into_iter().enumerate() {
            let centre = (outer_radius + pitch * index as f64, outer_radius);
            dots.add(Shape {
                path: Circle::new(centre, radius).to_path(0.01),
                fill: (dot_grade <= grade).then_some(colour),
                stroke: Some(outline),
            });
        }
        dots
    }
}
