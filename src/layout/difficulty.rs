//! A level's difficulty as a word, a colour and dots.

use kurbo::{Circle, Shape as _};

use super::solved::SolvedLevel;
use super::style::Style;
use crate::puzzle::{Grade, is_same_difficulty};
use crate::scene::{Colour, Picture, Shape, Stroke};

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Difficulty {
    /// Empty if it is not known.
    pub name: String,
    /// None for a word of the author's own.
    pub grade: Option<Grade>,
}

impl Difficulty {
    /// A grade is known by its English name, and by the template's.
    pub fn named(word: &str, style: &Style) -> Self {
        let is_meant = |grade: &Grade| {
            [grade.name(), &style.say(&grade.phrase())]
                .iter()
                .any(|name| is_same_difficulty(name, word))
        };
        Grade::ALL.into_iter().find(is_meant).map_or_else(
            || Self { name: word.to_owned(), grade: None },
            |grade| Self::graded(grade, style),
        )
    }

    fn graded(grade: Grade, style: &Style) -> Self {
        Self { name: style.say(&grade.phrase()), grade: Some(grade) }
    }

    /// The level's own, or else its grade if that is certain.
    pub fn of(entry: &SolvedLevel, style: &Style) -> Self {
        match (&entry.level.difficulty, entry.level.grade_by(entry.answer)) {
            (Some(word), _) => Self::named(word, style),
            (None, Some(grade)) => Self::graded(grade, style),
            (None, None) => Self { name: String::new(), grade: None },
        }
    }

    pub fn colour(&self, style: &Style) -> Colour {
        self.grade.map_or(style.theme().rim, |grade| style.theme().grades[grade as usize])
    }

    /// Five dots to go with text of a size, or nothing for a word that is no grade.
    pub fn dots(&self, size: f64, colour: Colour) -> Picture {
        let Some(grade) = self.grade else { return Picture::default() };
        let (radius, pitch) = (size * 0.3, size * 0.85);
        let mut dots = Picture::new((4.0 * pitch + radius * 2.4, radius * 2.4));
        for dot in Grade::ALL {
            let centre = (radius * 1.2 + pitch * dot as usize as f64, radius * 1.2);
            let stroke = Some(Stroke { colour, width: size * 0.08, dash: None });
            dots.add(Shape {
                path: Circle::new(centre, radius).to_path(0.01),
                fill: (dot <= grade).then_some(colour),
                stroke,
            });
        }
        dots
    }
}
