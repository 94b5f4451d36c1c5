//! The files that the chapters of a book choose from, each read once.

use std::rc::Rc;
use std::sync::Arc;

use super::exclusion::Exclusion;
use crate::host::Input;
use crate::read::{BadLevel, Entries, Listed, ReadOptions};
use crate::solve::SolveOptions;

/// So many levels are held in all. A larger file is streamed anew for each chapter.
const MOST_HELD: usize = 200_000;

/// The default one holds nothing, which suits a single choice.
#[derive(Default)]
pub(crate) struct Shelf {
    /// How many more levels it may hold.
    room: usize,
    files: Vec<(Input, ReadOptions, Rc<[Listed]>)>,
    exclusions: Vec<(Vec<Input>, ReadOptions, Exclusion)>,
}

impl Shelf {
    /// One for so many choices.
    pub fn for_choices(count: usize) -> Self {
        Self { room: if count > 1 { MOST_HELD } else { 0 }, ..Self::default() }
    }

    /// The levels of some inputs. Those that are not held are opened when their turn comes.
    pub fn listed(&mut self, inputs: Vec<Input>, options: &ReadOptions) -> Entries {
        let each: Vec<_> = inputs.into_iter().map(|input| self.of_input(input, options)).collect();
        Box::new(each.into_iter().flatten())
    }

    fn of_input(&mut self, input: Input, options: &ReadOptions) -> Entries {
        let held = self.files.iter().find(|(own, under, _)| *own == input && under == options);
        if let Some((.., levels)) = held {
            return each_of(levels.clone());
        }
        if self.room == 0 {
            let options = options.clone();
            return Box::new(std::iter::once(input).flat_map(move |input| input.listed(&options)));
        }
        let mut stream = input.listed(options);
        let shared = |mut listed: Listed| {
            listed.measure = Some(Arc::default());
            listed
        };
        let levels: Rc<[_]> = stream.by_ref().take(self.room).map(shared).collect();
        if levels.len() == self.room {
            self.room = 0;
            return Box::new(each_of(levels).chain(stream));
        }
        self.room -= levels.len();
        self.files.push((input, options.clone(), levels.clone()));
        each_of(levels)
    }

    /// As [`Exclusion::read`].
    pub fn exclusion(
        &mut self,
        inputs: &[Input],
        options: &ReadOptions,
        limits: &SolveOptions,
    ) -> Result<Exclusion, BadLevel> {
        let held = self.exclusions.iter().find(|(own, under, _)| own == inputs && under == options);
        if let Some((.., exclusion)) = held {
            return Ok(exclusion.clone());
        }
        let exclusion = Exclusion::read(inputs, options, limits)?;
        self.exclusions.push((inputs.to_vec(), options.clone(), exclusion.clone()));
        Ok(exclusion)
    }
}

fn each_of(levels: Rc<[Listed]>) -> Entries {
    Box::new((0..levels.len()).map(move |index| levels[index].clone()))
}
