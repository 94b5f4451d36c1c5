//! A cache of the inputs that have been read, since several chapters of a book often choose from
//! the same file, or exclude the same files.
//!
//! Each cached level also has a place for its measure, so that it is solved for the first chapter
//! that asks for its length, and not for every one.

use std::rc::Rc;
use std::sync::Arc;

use super::exclusion::Exclusion;
use crate::host::Input;
use crate::read::{BadLevel, Entries, Listed, ReadOptions};
use crate::solve::SolveOptions;

/// The most levels that are cached in all. An input that does not fit is read anew for each choice.
const CAPACITY: usize = 200_000;

/// The levels and the exclusions that earlier choices have read.
///
/// The default cache has no room for levels, which suits a single choice.
#[derive(Default)]
pub(crate) struct InputCache {
    /// How many more levels may be cached.
    room: usize,
    inputs: Vec<CachedInput>,
    exclusions: Vec<CachedExclusion>,
}

/// All the levels of one input, as they are read under some options.
struct CachedInput {
    input: Input,
    options: ReadOptions,
    levels: Rc<[Listed]>,
}

/// The exclusion of some inputs, as they are read under some options.
struct CachedExclusion {
    inputs: Vec<Input>,
    options: ReadOptions,
    exclusion: Exclusion,
}

impl InputCache {
    /// A cache for this many choices. Levels are worth caching only if there are several.
    pub fn for_choices(count: usize) -> Self {
        let room = if count > 1 { CAPACITY } else { 0 };
        Self { room, ..Self::default() }
    }

    /// The levels of some inputs, one input after another.
    pub fn listed(&mut self, inputs: Vec<Input>, options: &ReadOptions) -> Entries {
        let mut streams = Vec::new();
        for input in inputs {
            streams.push(self.levels_of(input, options));
        }
        Box::new(streams.into_iter().flatten())
    }

    fn levels_of(&mut self, input: Input, options: &ReadOptions) -> Entries {
        for cached in &self.inputs {
            if cached.input == input && cached.options == *options {
                return stream_of(cached.levels.clone());
            }
        }
        if self.room == 0 {
            read_lazily(input, options)
        } else {
            self.read_and_cache(input, options)
        }
    }

    /// Reads as much of an input as there is room for, and caches it if that is all of it.
    fn read_and_cache(&mut self, input: Input, options: &ReadOptions) -> Entries {
        let mut unread = input.listed(options);
        let levels: Rc<[Listed]> =
            unread.by_ref().take(self.room).map(with_shared_measure).collect();
        self.room -= levels.len();

        let may_have_more = self.room == 0;
        if may_have_more {
            return Box::new(stream_of(levels).chain(unread));
        }
        self.inputs.push(CachedInput { input, options: options.clone(), levels: levels.clone() });
        stream_of(levels)
    }

    /// The result of [`Exclusion::read`], which is called only once for the same inputs and
    /// options.
    pub fn exclusion(
        &mut self,
        inputs: &[Input],
        options: &ReadOptions,
        limits: &SolveOptions,
    ) -> Result<Exclusion, BadLevel> {
        for cached in &self.exclusions {
            if cached.inputs == inputs && cached.options == *options {
                return Ok(cached.exclusion.clone());
            }
        }

        let exclusion = Exclusion::read(inputs, options, limits)?;
        self.exclusions.push(CachedExclusion {
            inputs: inputs.to_vec(),
            options: options.clone(),
            exclusion: exclusion.clone(),
        });
        Ok(exclusion)
    }
}

/// Gives a level an empty place for its measure, which all its clones then share.
fn with_shared_measure(mut listed: Listed) -> Listed {
    listed.measure = Some(Arc::default());
    listed
}

/// The levels of an input that is not opened until the first of them is asked for.
fn read_lazily(input: Input, options: &ReadOptions) -> Entries {
    let options = options.clone();
    Box::new(std::iter::once_with(move || input.listed(&options)).flatten())
}

fn stream_of(levels: Rc<[Listed]>) -> Entries {
    Box::new((0..levels.len()).map(move |index| levels[index].clone()))
}
