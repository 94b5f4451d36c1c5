//! Reads the level of a level block, which is typed in it or named by its keys.

use crate::choose::InputCache;
use crate::host::Input;
use crate::job::declare::{Placed, option};
use crate::job::loader::Loader;
use crate::job::shared::LevelChoice;
use crate::message::Message;
use crate::project::Collection;
use crate::prose::LevelBlock;
use crate::puzzle::Level;
use crate::solve::Solver;
use crate::source::InputError;

/// The two ways in which a block can give a level. It must not use both.
pub(super) struct BlockLevel<'a> {
    pub block: &'a LevelBlock<'a>,
    /// The text above the keys, if there is any.
    pub typed: Option<String>,
    pub keys: Option<&'a Placed<LevelChoice>>,
}

impl BlockLevel<'_> {
    /// Reads the one level, whose notes tell what was assumed. `cache` has the files that earlier
    /// blocks have named.
    pub fn read(
        &self,
        loader: &mut Loader,
        solver: &Solver,
        cache: &mut InputCache,
    ) -> Result<Level, Vec<InputError>> {
        let collection = self.collection(loader)?;
        // No other block has the same typed text, so that is not worth keeping.
        let mut no_cache = InputCache::default();
        let mut chosen =
            collection.chosen(solver, if self.typed.is_some() { &mut no_cache } else { cache });

        // A second level is enough to tell that there are too many.
        let levels: Result<Vec<_>, _> = chosen.by_ref().take(2).collect();
        let mut levels = levels.map_err(|bad| self.placed_in_text(bad.errors))?;
        if levels.len() > 1 {
            let help = Message::new("choose one with {}", [option!(LevelChoice.level).named()]);
            return Err(vec![
                self.block.error("a diagram needs exactly one level").with_help(help),
            ]);
        }
        let found = chosen.finish().require_found(&collection.choice);
        match (found, levels.pop()) {
            (Ok(()), Some(mut level)) => {
                level.notes =
                    level.notes.into_iter().map(|note| self.moved_to_block(note)).collect();
                Ok(level)
            }
            (Err(missing), _) if self.keys.is_some() => Err(vec![self.block.error(missing.cause)]),
            _ => Err(vec![self.block.error("a diagram needs exactly one level")]),
        }
    }

    fn collection(&self, loader: &mut Loader) -> Result<Collection, Vec<InputError>> {
        let usual = Collection { reading: loader.reading.clone(), ..Collection::default() };
        let mut collection = match self.keys {
            Some(keys) => keys.collection(&usual, loader),
            None => usual,
        };
        if !loader.errors.is_empty() {
            return Err(std::mem::take(&mut loader.errors));
        }

        match (&self.typed, collection.inputs.is_empty()) {
            (None, false) => {}
            (Some(text), true) => {
                // The block was decoded with the rest of its file, and is UTF-8 by now.
                collection.reading = collection.reading.without_encoding();
                let name = self.block.source.name.clone();
                collection.inputs.push(Input::Bytes { name, bytes: text.clone().into_bytes() });
            }
            (Some(_), false) => {
                let cause = "this block has a level of its own, and its keys name another";
                return Err(vec![self.block.error(cause).with_help("keep one of them")]);
            }
            (None, true) => {
                let cause = "these keys say how to read a level, and this block has none";
                let help = "put them in the block with the level, or name its file with `from`";
                let place = self.keys.map(|keys| &keys.place);
                let error =
                    place.map_or_else(|| self.block.error(cause), |place| place.error(cause));
                return Err(vec![error.with_help(help)]);
            }
        }
        Ok(collection)
    }

    /// Makes sure that the errors of a level lead to its block.
    fn placed_in_text(&self, errors: Vec<InputError>) -> Vec<InputError> {
        let mut errors: Vec<_> =
            errors.into_iter().map(|error| self.moved_to_block(error)).collect();
        if self.typed.is_none() {
            errors.insert(0, self.block.error("the level that this block names cannot be read"));
        }
        errors
    }

    /// Gives what the reader says of a typed level its line in the whole text.
    fn moved_to_block(&self, error: InputError) -> InputError {
        if self.typed.is_some() {
            error.moved_down(self.block.line()).or_on_line(self.block.line())
        } else {
            error
        }
    }
}
