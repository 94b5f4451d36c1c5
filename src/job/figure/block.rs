//! Reads the level blocks of one text, each to the illustration that it describes.
//!
//! A block holds a level, and then a line `---` and keys. A block without a level has that of the
//! block before it, so a reader is made for one text and takes its blocks in their order.

use std::path::{Path, PathBuf};

use super::block_keys::{BlockKeys, is_block_key};
use super::block_level::BlockLevel;
use super::block_text::{BlockText, names_level, split};
use super::error::FigureError;
use super::marks::joined;
use crate::choose::InputCache;
use crate::export::FileType;
use crate::host::FileSource;
use crate::job::declare::option;
use crate::job::loader::Loader;
use crate::job::shared::Look;
use crate::prose::LevelBlock;
use crate::puzzle::{Answer, Illustration, Level, Notation};
use crate::read::ReadOptions;
use crate::solve::Solver;
use crate::source::{InputError, Source, one_line};

/// What a block asks for.
pub(crate) struct BlockFigure {
    pub illustration: Illustration,
    pub keys: BlockKeys,
    pub file_type: FileType,
    /// What was assumed, guessed or passed over in the block.
    pub notes: Vec<InputError>,
}

pub(crate) struct BlockReader<'a> {
    loader: Loader<'a>,
    /// The folder in which the paths of blocks start.
    folder: &'a Path,
    solver: &'a Solver,
    inputs: InputCache,
    /// The file type of a figure that asks for none, and needs no other.
    pub usual_type: FileType,
    /// Whether any block so far has had a level, even a bad one.
    has_met_level: bool,
    /// The latest level, unless it was bad.
    level: Option<Level>,
    /// That level after the moves and the steps of the latest block, unless those were bad.
    position: Option<Level>,
}

/// The failure of a block that depends on a bad one. That one has been reported, and is all that
/// needs mending.
const AFTER_BAD_BLOCK: FigureError = FigureError::Bad(Vec::new());

impl<'a> BlockReader<'a> {
    /// Only the `guess` and the `encoding` of `reading` are used.
    pub fn new(
        files: &'a dyn FileSource,
        folder: &'a Path,
        reading: &ReadOptions,
        solver: &'a Solver,
    ) -> Self {
        Self {
            loader: Loader::new(files, reading.for_other_files()),
            folder,
            solver,
            inputs: InputCache::for_choices(usize::MAX),
            usual_type: FileType::Svg,
            has_met_level: false,
            level: None,
            position: None,
        }
    }

    /// The files that the blocks have named.
    pub fn into_files_read(self) -> Vec<PathBuf> {
        self.loader.read
    }

    /// Reads the next block. `usual_notation` counts if the block names none, and is given its look.
    pub fn read(
        &mut self,
        block: &LevelBlock,
        usual_notation: impl FnOnce(&Look) -> Notation,
    ) -> Result<BlockFigure, FigureError> {
        let position_before = self.position.take();
        let lines: Vec<_> = block.text.lines().collect();
        let text = split(&lines, is_block_key).map_err(|index| {
            self.pass_over_bad_block();
            misplaced_key(block, index, lines[index])
        })?;

        let keys = BlockKeys::read(block, &text, self.folder, self.loader.reading.guess);
        // A level is read even beside bad keys, since later blocks may need it.
        let own_level = self.take_level(block, &text, keys.as_ref().ok().map(|(keys, _)| keys));
        let (keys, mut notes) = keys?;
        let has_own_level = own_level?;
        let Some(start) = &mut self.level else {
            if self.has_met_level {
                return Err(AFTER_BAD_BLOCK);
            }
            return Err(block.error("this block has no level, and none comes before it").into());
        };
        notes.append(&mut start.notes);

        let mut start = match &keys.r#continue {
            Some(wish) if wish.value && has_own_level => {
                return Err(wish.place.error("a block with a level of its own starts anew").into());
            }
            Some(wish) if wish.value => position_before.clone().ok_or(AFTER_BAD_BLOCK)?,
            _ => start.clone(),
        };
        let notation = keys.notation.unwrap_or_else(|| usual_notation(&keys.look));
        start.puzzle = start.puzzle.in_notation(notation);
        let mut level = after_moves(start, &keys, position_before.filter(|_| !has_own_level))?;
        self.position = Some(level.clone());
        keys.heading.retitle(&mut level);

        let file_type = self.file_type(&keys);
        let mut illustration = self.illustrate(block, &keys, file_type, level)?;
        if let Some(moves) = illustration.moves_through_last_step() {
            self.position = self.position.take().and_then(|start| start.after(&moves).ok());
        }
        let fence_caption = Some(one_line(&block.caption)).filter(|caption| !caption.is_empty());
        illustration.caption = illustration.caption.or(fence_caption);
        Ok(BlockFigure { illustration, keys, file_type, notes })
    }

    /// Takes note of a block that cannot be read, so that those after it are not blamed for that.
    pub fn pass_over_bad_block(&mut self) {
        self.start_level(None);
    }

    fn start_level(&mut self, level: Option<Level>) {
        self.has_met_level = true;
        self.level = level;
    }

    /// Reads the block's own level, and says whether it has one. `keys` are none if they are bad.
    fn take_level(
        &mut self,
        block: &LevelBlock,
        text: &BlockText,
        keys: Option<&BlockKeys>,
    ) -> Result<bool, Vec<InputError>> {
        let typed = Some(text.level.join("\n") + "\n").filter(|typed| !typed.trim().is_empty());
        let choice = keys.and_then(|keys| keys.levels.as_ref());
        if typed.is_none() && choice.is_none() {
            if names_level(text.keys) {
                self.start_level(None);
            }
            return Ok(false);
        }

        let source = BlockLevel { block, typed, keys: choice };
        let mut level = source.read(&mut self.loader, self.solver, &mut self.inputs);
        // A title that is given with the level stays for the blocks that go on with it.
        if let (Ok(level), Some(keys)) = (&mut level, keys) {
            keys.heading.retitle(level);
        }
        self.start_level(level.as_ref().ok().cloned());
        level.map(|_| true)
    }

    fn file_type(&self, keys: &BlockKeys) -> FileType {
        match keys.format {
            Some(asked) => asked,
            None if keys.player => FileType::Html,
            None if keys.figure.social => FileType::Png,
            None if keys.figure.animate && self.usual_type == FileType::Png => FileType::Gif,
            None => self.usual_type,
        }
    }

    /// Solves the level if the figure needs that, and looks up the marks.
    fn illustrate(
        &self,
        block: &LevelBlock,
        keys: &BlockKeys,
        file_type: FileType,
        level: Level,
    ) -> Result<Illustration, FigureError> {
        let figure = &keys.figure;
        let shows = figure.shown_as(file_type, option!(BlockKeys.format).named());
        let shows = shows.map_err(|cause| block.error(cause))?;
        figure.require_use_of_moves(&shows).map_err(|cause| block.error(cause))?;

        let own_solver = keys.metric.map(|metric| self.solver.in_metric(metric));
        let solver = own_solver.as_ref().unwrap_or(self.solver);
        solver.suits(&level).map_err(|bad| block.error(bad.errors[0].cause().to_owned()))?;
        if !shows.needs_solution() {
            return figure.of_position(level, solver);
        }

        let answer = match &figure.solution {
            Some(moves) => {
                let played = level.puzzle.replay(moves);
                let played = played.map_err(|bad| block.error(format!("in `solution`, {bad}")))?;
                Answer::given(played, solver.options.metric)
            }
            None => solver.solve(&level)?,
        };
        if answer.solution().is_none() {
            let cause = format!("this block shows a solution, and has none. {}", answer.summary());
            return Err(FigureError::Unsolved(block.error(cause)));
        }
        figure.of_solution(&shows, level, answer)
    }
}

/// Makes the moves of the key `after`. `before` is the position of the block before, if that has the
/// same level.
fn after_moves(start: Level, keys: &BlockKeys, before: Option<Level>) -> Result<Level, InputError> {
    let Some((moves, place)) = joined(&keys.after) else { return Ok(start) };
    start.after(&moves).map_err(|illegal| {
        let error = place.error(illegal.to_string());
        if before.is_none_or(|before| before.after(&moves).is_err()) {
            return error;
        }
        error.with_help(
            "these moves start at the start of the level; to go on from the position of the block \
             before, add `continue: true`",
        )
    })
}

/// The error for a line of a block, with this index, that is a key among the lines of the level.
fn misplaced_key(block: &LevelBlock, index: usize, line: &str) -> InputError {
    let source = Source::new(&block.source.name, block.line() + 1 + index, line.to_owned());
    let error = InputError::at(&source, &source.line_span(0), "this key stands within the level");
    error.with_help("put the keys under the level, after one line `---`")
}
