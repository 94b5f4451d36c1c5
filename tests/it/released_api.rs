//! Every public item of release 0.1.0, with its exact type. If one is lost or changed, the tests
//! do not compile. A later release adds a file of its own, and this one is never edited.

#![allow(dead_code, deprecated, clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::{RangeBounds, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use clap::ValueEnum;
use stepbook::{
    Answer, BadLevel, BadRecipe, BadTemplate, BadValue, Band, BoardCell, BookOptions, Booklet,
    CardLayout, CardOptions, CardSize, Choice, Chosen, Colour, Count, Designer, DiagramOptions,
    Document, Entry, ExportError, FileSet, FileType, Flip, Generated, Grade, GraphOptions,
    Heuristic, IdFilter, IllegalMove, Input, InputError, Kind, LayoutError, Length, Level,
    LevelFormat, Limit, Metric, Notation, Offset, Paper, Playthrough, Proof, Puzzle, ReadOptions,
    Recipe, SearchGraph, Shortfall, Solutions, SolveOptions, Solver, SortKey, Stats, Strategy,
    Tally, Template, Theme, ThemeName, Trial, Verdict, Warning, WriteError,
};

trait Threaded: Send + Sync + Unpin {}
impl<T: Send + Sync + Unpin> Threaded for T {}

trait Unwinds: UnwindSafe + RefUnwindSafe {}
impl<T: UnwindSafe + RefUnwindSafe> Unwinds for T {}

macro_rules! implements {
    ($type:ty: $($trait:path),+) => {
        const _: fn() = || {
            fn check<T: $($trait +)+>() {}
            check::<$type>();
        };
    };
}

/// The public fields of a struct, or of an enum's variant.
macro_rules! fields {
    ($type:ident $(:: $variant:ident)? { $($field:ident: $field_type:ty),+ }) => {
        #[allow(irrefutable_let_patterns)]
        const _: fn($type) = |value| {
            if let $type $(:: $variant)? { $($field,)+ .. } = value {
                $(let _: $field_type = $field;)+
            }
        };
    };
}

implements!(Answer: Threaded, Clone, Debug);
fields!(Answer { verdict: Verdict, metric: Metric, stats: Stats });
const _: fn(Playthrough, Metric) -> Answer = Answer::given;
const _: fn(&Answer) -> Option<&Playthrough> = Answer::solution;
const _: fn(&Answer) -> Option<u32> = Answer::length;
const _: fn(&Answer) -> bool = Answer::is_shortest;
const _: fn(&Answer) -> &[Playthrough] = Answer::others;
const _: fn(&Answer) -> Option<Count> = Answer::count;

implements!(BadLevel: Threaded, Unwinds, Clone, From<InputError>, From<Vec<InputError>>, std::error::Error);
fields!(BadLevel { id: Option<String>, kind: Option<&'static str>, errors: Vec<InputError> });

implements!(BadRecipe: Threaded, Unwinds, Clone, std::error::Error);

implements!(BadTemplate: Threaded, Unwinds, Clone, From<InputError>, std::error::Error);
fields!(BadTemplate { errors: Vec<InputError> });

implements!(BadValue: Threaded, Unwinds, Clone, Eq, std::error::Error);

implements!(Band: Threaded, Unwinds, Clone, Debug, Display, Eq, FromStr<Err = BadValue>);
const _: fn(RangeInclusive<u32>) -> Band = Band::Lengths;
const _: fn(Grade) -> Band = Band::Grade;

implements!(BoardCell: Threaded, Unwinds, Clone, Debug, PartialEq);
fields!(BoardCell { text: String, colour: Option<Colour> });

implements!(BookOptions: Threaded, Unwinds, Clone, Debug, Default);
fields!(BookOptions { title: Option<String>, subtitle: Option<String>, author: Option<String>, copyright: Option<String>, introductions: Vec<String>, hints: Option<NonZeroUsize>, solutions: Solutions, per_page: Option<NonZeroUsize>, renumber: bool, booklet: Option<Booklet> });

implements!(Booklet: Threaded, Unwinds, Copy, Debug, Default);
fields!(Booklet { flip: Flip, creep: Length });

implements!(CardLayout: Threaded, Unwinds, Copy, Debug, Default, Eq, ValueEnum);

implements!(CardOptions: Threaded, Unwinds, Clone, Debug, Default);
fields!(CardOptions { size: Option<CardSize>, layout: CardLayout, flip: Flip, back_offset: Offset, title: Option<String>, renumber: bool });

implements!(CardSize: Threaded, Unwinds, Copy, Debug, FromStr<Err = BadValue>, PartialEq, TryFrom<String, Error = BadValue>);

implements!(Choice: Threaded, Unwinds, Clone, Debug, Default);
fields!(Choice { ids: Option<IdFilter>, lengths: Vec<RangeInclusive<u32>>, difficulties: Vec<String>, unique: bool, sample: Option<NonZeroUsize>, seed: u64, sort: Option<SortKey>, renumber: bool, after: Option<String>, notation: Notation });
const _: fn(Choice, Vec<Input>, ReadOptions, &Solver) -> Chosen<'_> = Choice::among;

implements!(Chosen<'_>: Iterator<Item = Result<Level, BadLevel>>, Unpin);
const _: fn(Chosen<'_>) -> Tally = |chosen| chosen.finish();

implements!(Colour: Threaded, Unwinds, Copy, Debug, Display, Eq, Hash, TryFrom<String, Error = String>);
const _: fn(u8, u8, u8) -> Colour = Colour;
const _: fn(Colour) -> bool = Colour::is_light;

implements!(Count: Threaded, Unwinds, Copy, Debug, Eq);
fields!(Count { all: u64, distinct: u64, is_complete: bool });

implements!(Designer: Debug, Default, Send, Unpin);
const _: fn(Template) -> Designer = Designer::new;
const _: fn(&Designer) -> &Template = Designer::template;
fn designer_add_font(this: &mut Designer, path: impl AsRef<Path>) -> Result<(), InputError> {
    Designer::add_font(this, path)
}
const _: fn(&Designer) -> &[PathBuf] = Designer::files;
const _: fn(&Designer) -> Vec<Warning> = Designer::warnings;
const _: fn(&Designer, &[(Level, Answer)]) -> Result<Document, LayoutError> = Designer::sheets;
const _: fn(&Designer, &[(Level, Answer)], &BookOptions) -> Result<Document, LayoutError> =
    Designer::book;
const _: fn(&Designer, &[(Level, Answer)], &BookOptions) -> Result<Document, LayoutError> =
    Designer::playset;
const _: fn(&Designer, &[(Level, Answer)], &CardOptions) -> Result<Document, LayoutError> =
    Designer::cards;
const _: fn(&Designer, &CardOptions) -> Result<Document, LayoutError> = Designer::calibration;
const _: fn(&Designer, &Level, &DiagramOptions) -> Document = Designer::diagram;
fn designer_steps(
    this: &Designer,
    level: &Level,
    answer: &Answer,
    steps: impl RangeBounds<usize>,
    options: &DiagramOptions,
) -> Result<Document, LayoutError> {
    Designer::steps(this, level, answer, steps, options)
}
const _: fn(&Designer, &Level, &Answer, &DiagramOptions) -> Result<Document, LayoutError> =
    Designer::animation;
const _: fn(&Designer, &Level, &SearchGraph) -> Document = Designer::graph;

implements!(DiagramOptions: Threaded, Unwinds, Clone, Debug, Default);
fields!(DiagramOptions { width: Option<NonZeroU32>, transparent: bool, columns: Option<NonZeroUsize>, speed: f64 });

implements!(Document: Threaded, Clone, Debug);
fn document_save(this: &Document, path: impl AsRef<Path>) -> Result<Vec<PathBuf>, WriteError> {
    Document::save(this, path)
}
const _: fn(&Document) -> usize = Document::page_count;
const _: fn(&Document) -> &str = Document::title;
const _: fn(&Document) -> Option<&str> = Document::description;
const _: fn(Document, u32) -> Document = Document::with_dpi;

const _: fn(Entry) -> Result<Level, BadLevel> = std::convert::identity;

implements!(ExportError: Threaded, Unwinds, Clone, PartialEq, std::error::Error);
const _: fn(f64) -> ExportError = ExportError::TooManyPixels;
const _: fn(String) -> ExportError = ExportError::Font;
fields!(ExportError::Unsuited { file_type: FileType, holds: &'static str });
const _: fn(String) -> ExportError = ExportError::Encoding;

implements!(FileSet: Threaded, Unwinds, Debug, Default);
const _: fn(Vec<PathBuf>) -> FileSet = FileSet::sparing;
const _: fn(&mut FileSet, &Path, &Document, FileType) -> Result<(), WriteError> =
    FileSet::add_document;
const _: fn(&mut FileSet, &Path, &[u8]) -> Result<(), WriteError> = FileSet::add;
const _: fn(FileSet) -> Result<Vec<PathBuf>, WriteError> = FileSet::commit;
fn file_set_abandon_all(then: impl FnOnce()) {
    FileSet::abandon_all(then)
}

implements!(FileType: Threaded, Unwinds, Copy, Debug, Eq, ValueEnum);
const _: fn(FileType) -> &'static str = FileType::extension;
const _: fn(&Path) -> Option<FileType> = FileType::of;
const _: fn(FileType, &Document) -> usize = FileType::file_count;
fn file_type_encode(
    this: FileType,
    document: &Document,
) -> impl Iterator<Item = Result<Vec<u8>, ExportError>> {
    FileType::encode(this, document)
}

implements!(Flip: Threaded, Unwinds, Copy, Debug, Eq, ValueEnum);
const _: fn(Flip) = |(Flip::Long | Flip::Short)| ();

implements!(Generated: Threaded, Clone, Debug);
fields!(Generated { levels: Vec<Level>, shortfalls: Vec<Shortfall>, timed_out: bool });
const _: fn(&Generated) -> Result<String, BadLevel> = Generated::to_yaml;

implements!(Grade: Threaded, Unwinds, Copy, Debug, FromStr<Err = BadValue>, Hash, Ord, ValueEnum);
const _: fn(Grade) = |(Grade::Beginner
                      | Grade::Intermediate
                      | Grade::Advanced
                      | Grade::Expert
                      | Grade::GrandMaster)| ();
const _: [Grade; 5] = Grade::ALL;
const _: fn(Grade) -> &'static str = Grade::name;

implements!(GraphOptions: Threaded, Unwinds, Clone, Debug, Default);
fields!(GraphOptions { depth: Option<usize>, max_states: Option<usize> });

implements!(Heuristic: Threaded, Unwinds, Copy, Debug, Default, Eq, ValueEnum);

implements!(IdFilter: Threaded, Unwinds, Clone, Debug, FromStr<Err = BadValue>);

implements!(IllegalMove: Threaded, Unwinds, Clone, Eq, std::error::Error);
fields!(IllegalMove { number: usize, text: String, cause: String });

implements!(Input: Threaded, Unwinds, Clone, Debug, Eq);
const _: fn(PathBuf) -> Input = Input::Path;
const _: fn(String) -> Input = Input::Text;
const _: fn(String) -> Input = Input::Board;
const _: fn(String) -> Input = Input::Pack;
const _: [Input; 1] = [Input::Stdin];
fn input_packs() -> impl Iterator<Item = &'static str> {
    Input::packs()
}
fn input_levels(this: &Input, options: &ReadOptions) -> impl Iterator<Item = Entry> + use<> {
    Input::levels(this, options)
}
const _: fn(&Input) -> Vec<PathBuf> = Input::files;

implements!(InputError: Threaded, Unwinds, Clone, PartialEq, std::error::Error);
const _: fn(&InputError) -> Option<(usize, usize)> = InputError::place;
const _: fn(&InputError) -> &str = InputError::cause;
const _: fn(&InputError) -> Option<&str> = InputError::help;
const _: fn(&InputError, bool) -> String = InputError::report;

implements!(Kind: Threaded, Unwinds, Debug, Eq);
const _: fn(&Kind) -> &'static str = Kind::name;
const _: fn(&Kind) -> &'static [Metric] = Kind::metrics;
const _: fn(&Kind) -> &'static [Heuristic] = Kind::heuristics;
const _: fn(&Kind) -> bool = Kind::has_moves;
const _: fn(&Kind, u32) -> Grade = Kind::grade;
const _: fn(&Kind, Grade) -> RangeInclusive<u32> = Kind::lengths;
implements!(&'static Kind: FromStr<Err = BadValue>);

implements!(LayoutError: Threaded, Unwinds, Clone, Eq, std::error::Error);
const _: fn(String) -> LayoutError = LayoutError::Unsolved;
fields!(LayoutError::NoSuchStep { asked: usize, moves: usize });
const _: fn(usize) -> LayoutError = LayoutError::TooManyMoves;
const _: [LayoutError; 5] = [
    LayoutError::NoRoom,
    LayoutError::TooManyPages,
    LayoutError::NoLevels,
    LayoutError::CardTooLarge,
    LayoutError::CardTooSmall,
];

implements!(Length: Threaded, Unwinds, Copy, Debug, FromStr<Err = BadValue>, PartialEq, TryFrom<String, Error = BadValue>);
const _: fn(Length) -> f64 = Length::points;

implements!(Level: Threaded, Clone, Debug);
fields!(Level { id: String, title: Option<String>, author: Option<String>, difficulty: Option<String>, comment: Option<String>, pack: Option<String>, played: Option<String>, puzzle: Puzzle });
const _: fn(&Level, &str) -> Result<Level, IllegalMove> = Level::after;
const _: for<'a> fn(&'a Level, &Answer) -> Option<&'a str> = Level::difficulty_by;

implements!(LevelFormat: Threaded, Unwinds, Copy, Debug, Eq, ValueEnum);

implements!(Limit: Threaded, Unwinds, Copy, Debug, Eq);
const _: fn(Limit) -> &'static str = Limit::name;

implements!(Metric: Threaded, Unwinds, Copy, Debug, Default, Eq, ValueEnum);
const _: fn(Metric) -> &'static str = Metric::name;

implements!(Notation: Threaded, Unwinds, Copy, Debug, Default, Eq, ValueEnum);

implements!(Offset: Threaded, Unwinds, Copy, Debug, Default, FromStr<Err = BadValue>, PartialEq);

implements!(Paper: Threaded, Unwinds, Copy, Debug, FromStr<Err = BadValue>, PartialEq, TryFrom<String, Error = BadValue>);

implements!(Playthrough: Threaded, Clone, Debug);
const _: fn(&Playthrough) -> Vec<String> = Playthrough::moves;
const _: fn(&Playthrough, Metric) -> u32 = Playthrough::length;
const _: fn(&Playthrough) -> Puzzle = Playthrough::end;

implements!(Proof: Threaded, Unwinds, Clone, Debug);

implements!(Puzzle: Threaded, Clone, Debug);
const _: fn(&Puzzle) -> &'static Kind = Puzzle::kind;
const _: fn(&Puzzle, Notation) -> Puzzle = Puzzle::in_notation;
const _: fn(&Puzzle, Metric) -> bool = Puzzle::is_solved;
const _: fn(&Puzzle, &str) -> Result<Playthrough, IllegalMove> = Puzzle::replay;
const _: fn(&Puzzle, &str) -> Result<Puzzle, IllegalMove> = Puzzle::after;
const _: fn(&Puzzle, &Theme) -> Vec<Vec<BoardCell>> = Puzzle::board;
const _: fn(&Puzzle, &Theme) -> String = Puzzle::board_line;

implements!(ReadOptions: Threaded, Unwinds, Clone, Debug, Default);
fields!(ReadOptions { from: Option<LevelFormat>, allow_repeated_ids: bool, target: Option<String>, kind: Option<&'static Kind>, goal: Option<String> });

implements!(Recipe: Threaded, Unwinds, Clone, Debug);
fields!(Recipe { kind: &'static Kind, bands: Vec<Band>, count: usize, seed: u64, size: Option<(usize, usize)>, walls: usize, title: Option<String> });
const _: fn(&'static Kind, usize, u64) -> Recipe = Recipe::new;
const _: fn(&Recipe) -> String = Recipe::command;

implements!(SearchGraph: Threaded, Debug);
const _: fn(&SearchGraph) -> &Answer = SearchGraph::answer;

implements!(Shortfall: Threaded, Unwinds, Clone, Debug, Display);
fields!(Shortfall { band: Band, wanted: usize, found: usize, repeats: usize, nearest: Option<u32> });

implements!(Solutions: Threaded, Unwinds, Copy, Debug, Default, Eq, ValueEnum);

implements!(SolveOptions: Threaded, Unwinds, Clone, Debug, Default);
fields!(SolveOptions { metric: Metric, strategy: Strategy, heuristic: Heuristic, depth_limit: Option<u32>, any: bool, all: bool, timeout: Option<Duration>, max_memory: usize, jobs: Option<NonZeroUsize>, cache: Option<PathBuf> });

implements!(Solver: Threaded, Debug, Default);
const _: fn(&Solver, &Level, &GraphOptions) -> Result<SearchGraph, BadLevel> = Solver::explore;
const _: fn(SolveOptions) -> Solver = Solver::new;
fn solver_on_table_progress(this: Solver, watcher: impl Fn(f64) + Send + Sync + 'static) -> Solver {
    Solver::on_table_progress(this, watcher)
}
fn solver_on_lower_bound(
    this: Solver,
    watcher: impl Fn(Option<u32>) + Send + Sync + 'static,
) -> Solver {
    Solver::on_lower_bound(this, watcher)
}
const _: fn(&Solver, &Level) -> Result<Answer, BadLevel> = Solver::solve;
const _: fn(&Solver, &Level) -> Result<(), BadLevel> = Solver::suits;
const _: fn(&Solver, &Input) -> Result<Vec<(Level, Answer)>, BadLevel> = Solver::solve_input;
fn solver_solve_levels(
    this: &Solver,
    levels: impl IntoIterator<Item = Level>,
) -> Result<Vec<(Level, Answer)>, BadLevel> {
    Solver::solve_levels(this, levels)
}
fn solver_solve_all<E>(
    this: &Solver,
    levels: impl IntoIterator<Item = Entry>,
    take: impl FnMut(Result<(Level, Answer), BadLevel>) -> Result<(), E>,
) -> Result<(), E> {
    Solver::solve_all(this, levels, take)
}
const _: fn(&Solver, &Level, &Trial) -> Result<Answer, BadLevel> = Solver::try_out;

implements!(SortKey: Threaded, Unwinds, Copy, Debug, Eq, ValueEnum);

implements!(Stats: Threaded, Unwinds, Copy, Debug, Default, Eq);
fields!(Stats {
    expanded: u64,
    generated: u64,
    stored: u64,
    backtracks: u64,
    depth: u32,
    memory: usize,
    time: Duration
});

implements!(Strategy: Threaded, Unwinds, Copy, Debug, Default, Eq, ValueEnum);
const _: fn(Strategy) -> bool = Strategy::is_informed;
const _: fn(Strategy) -> bool = Strategy::is_depth_first;

implements!(Tally: Threaded, Unwinds, Clone, Debug, Default);
fields!(Tally { chosen: usize, bad: usize, alike: usize, undecided: Vec<String>, missing: Vec<String>, warnings: Vec<InputError> });

implements!(Template: Threaded, Clone, Debug, Default);
const _: fn() -> Vec<(String, &'static str)> = Template::built_in;
fn template_load(path: impl AsRef<Path>) -> Result<Template, BadTemplate> {
    Template::load(path)
}
const _: fn(&str) -> Result<Template, BadTemplate> = Template::parse;
const _: fn(Template, ThemeName) -> Template = Template::with_theme;
const _: fn(Template, Paper) -> Template = Template::with_paper;
const _: fn(&Template) -> &Theme = Template::theme;
const _: fn(&Template, &Level) -> String = Template::name_of;
const _: fn(&Template, &Answer) -> String = Template::summary;
const _: fn(&Template, &Answer) -> Vec<String> = Template::remarks;

implements!(Theme: Threaded, Unwinds, Clone, Debug);

implements!(ThemeName: Threaded, Unwinds, Copy, Debug, Eq, ValueEnum);

implements!(Trial: Threaded, Unwinds, Copy, Debug, Eq);
fields!(Trial { strategy: Strategy, heuristic: Option<Heuristic>, depth_limit: Option<u32>, reversed: bool });
const _: fn(&Kind, &[Strategy], &[Heuristic], &[u32]) -> Vec<Trial> = Trial::list;

implements!(Verdict: Threaded, Clone, Debug);
fields!(Verdict::Solved { solution: Playthrough, shortest: bool, others: Vec<Playthrough>, count: Option<Count> });
const _: fn(Proof) -> Verdict = Verdict::Unsolvable;
fields!(Verdict::GaveUp { limit: Limit, lower_bound: u32 });
const _: fn(Verdict) =
    |(Verdict::Solved { .. } | Verdict::Unsolvable(..) | Verdict::GaveUp { .. })| ();

implements!(Warning: Threaded, Unwinds, Clone, PartialEq, std::error::Error);
const _: fn(Vec<char>) -> Warning = Warning::MissingGlyphs;
fields!(Warning::SmallLabels { id: String, size: f64 });
const _: fn(String) -> Warning = Warning::LongId;
const _: fn(String) -> Warning = Warning::Renumbered;
const _: fn(usize) -> Warning = Warning::TooThick;
const _: fn(String) -> Warning = Warning::PressRule;
const _: fn(f64) -> Warning = Warning::SmallPlayset;
const _: fn(usize) -> Warning = Warning::ShallowMap;

implements!(WriteError: Threaded, From<ExportError>, std::error::Error);
fields!(WriteError::Io { path: PathBuf, source: std::io::Error });
const _: fn(PathBuf) -> WriteError = WriteError::OverInput;
const _: fn(PathBuf) -> WriteError = WriteError::Twice;
const _: fn(PathBuf) -> WriteError = WriteError::UnknownType;
const _: fn(ExportError) -> WriteError = WriteError::Export;

fn generate(
    recipe: &Recipe,
    limits: &SolveOptions,
    on_level: impl FnMut(),
) -> Result<Generated, BadRecipe> {
    stepbook::generate(recipe, limits, on_level)
}

const _: fn(&[Level]) -> Result<String, BadLevel> = stepbook::to_classic;

const _: fn(&[Level]) -> Result<String, BadLevel> = stepbook::to_yaml;

// What `cargo doc` hides.
const _: fn(&Path, &str) -> Option<PathBuf> = stepbook::path_for_level;
const _: fn(PathBuf) -> Result<String, InputError> = stepbook::read_text;
const _: fn(&Level, String) -> BadLevel = BadLevel::unsuited;
const _: fn(&Choice, Level) -> Entry = Choice::prepare;

/// The variants in the order of their discriminants.
macro_rules! assert_variants {
    ($type:ident: $($variant:ident)+) => {
        for (index, variant) in [$($type::$variant),+].into_iter().enumerate() {
            assert_eq!(variant as usize, index, "{variant:?}");
        }
    };
}

#[test]
fn released_variants_keep_their_discriminants() {
    assert_variants!(CardLayout: Duplex Fold Single);
    assert_variants!(FileType: Pdf Ps Svg Png Gif Html Dot Gdl);
    assert_variants!(Flip: Long Short);
    assert_variants!(Grade: Beginner Intermediate Advanced Expert GrandMaster);
    assert_variants!(Heuristic: Misplaced Manhattan Tables);
    assert_variants!(LevelFormat: Yaml Classic Spreadsheet Database CarTable Jams MarkedExit Tiles Planks Halves Eternity);
    assert_variants!(Limit: Time Memory Depth);
    assert_variants!(Metric: Moves Slides Steps);
    assert_variants!(Notation: Classic Card Edge);
    assert_variants!(Solutions: Diagrams Strings None Only);
    assert_variants!(SortKey: Length);
    assert_variants!(Strategy: Auto Bfs Dfs Iddfs Greedy Astar Idastar);
    assert_variants!(ThemeName: Colour Plain Mono Dark);
}
