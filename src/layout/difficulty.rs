//! A level's difficulty is printed as a word, a colour and a row of marks, such as dots.
//!
//! A difficulty is either one of the five *grades*, from Beginner to Grand Master, or a word of the
//! author's own. Only a grade has a colour of its own and marks.

use kurbo::{Rect, Shape as _, Size};

use super::ornaments::{outlined, star};
use super::solved::SolvedLevel;
use super::style::Style;
use crate::puzzle::Grade;
use crate::scene::{Colour, Picture};
use crate::source::is_same_name;
use crate::template::GradeMarks;

/// The space between two marks, in ems.
const GAP: f64 = 0.25;
/// The thickness of a mark's outline, in ems.
const OUTLINE: f64 = 0.08;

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

    /// Draws five marks to go with text of this type size, filled up to the grade. Without a grade,
    /// the picture is empty.
    pub fn marks(&self, size: f64, colour: Colour, style: &Style) -> Picture {
        let Some(grade) = self.grade else { return Picture::default() };
        let form = style.look().grade_marks;
        let mark = match form {
            GradeMarks::Dots => Size::new(0.6, 0.6),
            GradeMarks::Dashes => Size::new(1.05, 0.55),
            GradeMarks::Stars => Size::new(1.0, 1.0),
        } * size;
        let outline = size * OUTLINE;
        let pitch = mark.width + size * GAP;

        let mut marks = Picture::new(mark + Size::new(4.0 * pitch + outline, outline));
        for (index, mark_grade) in Grade::ALL.into_iter().enumerate() {
            let corner = (outline / 2.0 + pitch * index as f64, outline / 2.0);
            let area = Rect::from_origin_size(corner, mark);
            let path = match form {
                GradeMarks::Stars => star(area.center(), mark.width / 2.0),
                _ => area.to_rounded_rect(mark.height / 2.0).to_path(0.01),
            };
            marks.add(outlined(path, (mark_grade <= grade).then_some(colour), colour, outline));
        }
        marks
    }
}
