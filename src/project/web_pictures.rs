//! The methods of the [`Designer`] that draw pictures for the web.

use std::convert::Infallible;
use std::ops::{Bound, RangeBounds};

use super::designer::Designer;
use crate::layout::{self, DiagramOptions, Diagrams, LayoutError, MapOptions, Style};
use crate::puzzle::{Answer, Illustration, Level, Marks, Subject};
use crate::scene::{DarkForm, Document};
use crate::solve::SearchGraph;
use crate::template::ThemeName;

impl Designer {
    /// The start position, for the web.
    pub fn diagram(&self, level: &Level, options: &DiagramOptions) -> Document {
        self.infallible_picture(|style| {
            Diagrams { level, options, style }.position(&Marks::default())
        })
    }

    /// The position to reach, for the web, where the start position cannot show it.
    pub fn goal(&self, level: &Level, options: &DiagramOptions) -> Option<Document> {
        self.picture(|style| Diagrams { level, options, style }.goal().ok_or(())).ok()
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
        self.picture(|style| Diagrams { level, options, style }.steps(answer, first..=last))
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
        self.picture(|style| Diagrams { level, options, style }.stages(answer))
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
        let mut document = self.picture(animate)?;
        if !self.template().names_colours() {
            let dark = self.in_dark().document(animate)?;
            document.dark_form = Some(Box::new(DarkForm { document: dark, is_in_svg: false }));
        }
        Ok(document)
    }

    /// Draws an illustration, whose own caption and reasons replace those of the options.
    pub(crate) fn illustration(
        &self,
        illustration: &Illustration,
        options: &DiagramOptions,
    ) -> Result<Document, LayoutError> {
        let Illustration { level, subject, is_explained, caption } = illustration;
        let options =
            &DiagramOptions { explain: *is_explained, caption: caption.clone(), ..options.clone() };
        match subject {
            Subject::Position(marks) => {
                self.picture(|style| Ok(Diagrams { level, options, style }.position(marks)))
            }
            Subject::Social(marks) => {
                self.picture(|style| Ok(Diagrams { level, options, style }.social(marks)))
            }
            Subject::MarkedStep(answer, number, marks) => self.picture(|style| {
                Diagrams { level, options, style }.marked_step(answer, *number, marks)
            }),
            Subject::Steps(answer, range) => self.steps(level, answer, range.clone(), options),
            Subject::Stages(answer) => self.stages(level, answer, options),
            Subject::Animation(answer) => self.animation(level, answer, options),
        }
    }

    /// A map of a search, to be written as a picture, or as DOT or GDL.
    pub(crate) fn graph(&self, level: &Level, map: &SearchGraph, options: MapOptions) -> Document {
        self.infallible_picture(|style| {
            layout::lay_out_graph(level, map.answer(), &map.explored, map.depth, options, style)
        })
    }

    /// Lays out a picture, and under the theme `auto` once more in dark colours.
    fn picture<E>(&self, lay_out: impl Fn(&Style) -> Result<Document, E>) -> Result<Document, E> {
        let mut document = self.document(&lay_out)?;
        if self.template().theme_name == ThemeName::Auto {
            let dark = self.in_dark().document(&lay_out)?;
            document.dark_form = Some(Box::new(DarkForm { document: dark, is_in_svg: true }));
        }
        Ok(document)
    }

    fn infallible_picture(&self, lay_out: impl Fn(&Style) -> Document) -> Document {
        let Ok(document) = self.picture(|style| Ok::<_, Infallible>(lay_out(style)));
        document
    }
}
