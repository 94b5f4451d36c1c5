//! The [`Job`]: how one is read from flags, a file or JSON, and how it is written out again.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use serde_json::Value as Json;

use super::context::{JobFile, Origin};
use super::declare::{
    Content, Given, Options, OtherKeys, Place, Preset, Reader, Shape, SourceFile, canonical,
    to_json,
};
use super::error::JobError;
use super::given_by::{cut_values, lay_flags_over, of_json, of_yaml, places_in_file};
use super::products::Product;
use super::shared::Answers;
use super::spelling::{as_flag, as_flag_or_key, as_key};
use super::task::Task;
use super::world::World;
use crate::message::Remedy;
use crate::read::ReadOptions;
use crate::source::{InputError, Lines, nearest_or_all, read_yaml_with_markdown};

/// The only version of the format so far.
const VERSION: &str = "1";

/// All that describes one piece of work: a [`Product`] and its options. [`run`](crate::run) does it.
///
/// Flags, a YAML file and JSON are three ways to write the same job. Flags have the defaults for a
/// quick result. A file and JSON have those for work that will be made again: a book is numbered
/// from 1 and has its solutions by stages, and new levels are curated and have the seed 1.
///
/// ```
/// use stepbook::Job;
///
/// let job = Job::from_json(r#"{"product": "cards", "levels": "starter", "card": "tarot"}"#)?;
/// assert_eq!(job.to_yaml(), "product: cards\nlevels:\n  from: starter\ncard: tarot\n");
///
/// let error = Job::from_json(r#"{"levels": "starter", "paper": "napkin"}"#).unwrap_err();
/// assert!(error.to_string().starts_with("paper: `napkin` is not a paper"));
/// # Ok::<(), stepbook::JobError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Job {
    product: Product,
    /// The options as they were given, in their canonical form.
    given: Given,
    /// The same options with their types and defaults.
    pub(super) task: Arc<dyn Task>,
    pub(super) origin: Origin,
    /// What was guessed while its file was read.
    pub(super) warnings: Vec<InputError>,
}

impl Job {
    /// A job from flags. Each is the `flag` of one of the product's
    /// options and one value, which for a switch is `true`.
    pub fn from_flags(product: Product, flags: &[(&str, OsString)]) -> Result<Self, JobError> {
        // The mistakes in a post are mended with the keys of its blocks.
        let spelling =
            if product.name == Product::MARKDOWN.name { as_flag_or_key } else { as_flag };
        let origin = Origin { preset: Preset::Flags, file: None, spelling };
        let empty = Given::keys(Vec::new(), &Place::Flag(product.name.to_owned()));
        Self::new(product, empty, flags, origin).map_err(|errors| spelt(errors, as_flag))
    }

    /// A job from a JSON object, which has the keys of a file. Its paths start in the world's root.
    pub fn from_json(json: &str) -> Result<Self, JobError> {
        let read = || {
            let given = of_json(json).map_err(|error| vec![error])?;
            let origin = Origin { preset: Preset::File, file: None, spelling: as_key };
            Self::new(product_of(&given)?, given, &[], origin)
        };
        read().map_err(|errors| spelt(errors, as_key))
    }

    /// A job from a YAML file of the world, or from the `book.yaml` of a folder. Any `flags`, as
    /// [`from_flags`](Self::from_flags) takes them, replace the file's own values.
    pub fn from_file(
        path: impl AsRef<Path>,
        flags: &[(&str, OsString)],
        world: &World,
    ) -> Result<Self, JobError> {
        let mut path = path.as_ref().to_owned();
        if world.storage.is_folder(&path) {
            path.push("book.yaml");
        }
        let read = || {
            let bytes = world.storage.open(&path).map_err(|error| vec![error])?;
            Self::read(&path, path.parent().unwrap_or(&path), bytes, flags)
        };
        read().map_err(|errors| spelt(errors, as_flag_or_key))
    }

    /// Reads the bytes of the file at `path`, whose own paths start in `folder`.
    pub(super) fn read(
        path: &Path,
        folder: &Path,
        bytes: impl Read + 'static,
        flags: &[(&str, OsString)],
    ) -> Result<Self, Vec<InputError>> {
        let reading = answers_among(flags)?;
        let lines = Lines::new(&path.to_string_lossy(), bytes, reading.encoding);
        let source = read_yaml_with_markdown(lines).map_err(|error| vec![error])?;
        let given = of_yaml(&Arc::new(SourceFile { source, folder: folder.to_owned() }))?;
        let product = product_of(&given)?;

        let questions = cut_values(&given, &Shape::Group(product.options()));
        if !questions.is_empty() && !reading.guess {
            return Err(questions.into_iter().map(InputError::asked).collect());
        }
        let language = ["language", "lang"].iter().find_map(|key| given.get(key)?.as_str());
        let language = language.map(str::to_owned);
        let file = JobFile { path: path.to_owned(), language, places: HashMap::new() };
        let origin = Origin { preset: Preset::File, file: Some(file), spelling: as_flag_or_key };
        let job = Self::new(product, given, flags, origin)?;
        job.require_levels()?;
        Ok(Self { warnings: questions.into_iter().map(InputError::guessed).collect(), ..job })
    }

    fn new(
        product: Product,
        given: Given,
        flags: &[(&str, OsString)],
        mut origin: Origin,
    ) -> Result<Self, Vec<InputError>> {
        // Flags are laid into groups, so those must be written out first.
        let mut given = canonical(given, product.options());
        lay_flags_over(&mut given, flags, product.options())?;
        let given = canonical(given, product.options());
        if let Some(file) = &mut origin.file {
            file.places = places_in_file(&given, product.options());
        }

        let mut reader = Reader::new(origin.preset);
        let with_options = |product: &Product| (product.name, product.options());
        reader.other_keys = OtherKeys {
            product: Some(with_options(&product)),
            all_products: Product::ALL.iter().map(with_options).collect(),
        };
        match (product.read)(&given, &mut reader) {
            Some(task) if reader.errors.is_empty() => {
                Ok(Self { product, given, task, origin, warnings: Vec::new() })
            }
            _ => {
                reader.errors.sort_by_key(InputError::place);
                Err(reader.errors)
            }
        }
    }

    /// Fails for a file that has no key for the levels which its product needs.
    fn require_levels(&self) -> Result<(), Vec<InputError>> {
        let takes = |key| self.product.options().iter().any(|option| option.key == key);
        let has = |key| self.given.get(key).is_some();
        if !takes("levels") || has("levels") || has("chapters") || has("calibrate") {
            return Ok(());
        }
        let cause = if takes("chapters") {
            "a book needs at least one chapter under `chapters`, or `levels`"
        } else {
            "this file needs `levels`, with level files or a pack"
        };
        Err(vec![self.given.place.error(cause)])
    }

    /// What it makes.
    pub fn product(&self) -> Product {
        self.product
    }

    /// Has its messages name options in a front end's own terms, such as the labels of a form.
    #[must_use]
    pub fn with_spelling(mut self, spelling: fn(&Remedy) -> String) -> Self {
        self.origin.spelling = spelling;
        self
    }

    /// The job as JSON, which [`from_json`](Self::from_json) reads as the same job.
    pub fn to_json(&self) -> String {
        self.values().to_string()
    }

    /// The job as a YAML file. It leaves out `output` and `force`, which no file may decide.
    pub fn to_yaml(&self) -> String {
        let mut values = self.values();
        if let Some(keys) = values.as_object_mut() {
            for option in self.product.options().iter().filter(|option| !option.is_in_files) {
                keys.shift_remove(&option.key);
            }
        }
        serde_yaml::to_string(&values).expect("JSON can be written as YAML")
    }

    fn values(&self) -> Json {
        let mut given = Given::keys(Vec::new(), &self.given.place);
        given.set("product", Given::text(self.product.name, &self.given.place));
        for entry in self.given.entries().iter().filter(|entry| entry.key != "product") {
            given.set(&entry.key, entry.value.clone());
        }
        // Where the presets differ, the default that this job has taken must be written out.
        if self.origin.preset == Preset::Flags {
            for option in self.product.options() {
                let own = option.default_for_flags().or(option.is_switch().then_some("false"));
                let differs = option.default_for_flags() != option.default_for_files();
                if let Some(own) = own.filter(|_| differs && given.get(&option.key).is_none()) {
                    given.set(&option.key, Given::text(own, &self.given.place));
                }
            }
        }
        to_json(&given, &Shape::Group(self.product.options()))
    }
}

fn spelt(errors: Vec<InputError>, spelling: fn(&Remedy) -> String) -> JobError {
    JobError::from(errors).spelt(spelling)
}

/// The guess and the encoding among some flags, which hold for the job's own file too.
fn answers_among(flags: &[(&str, OsString)]) -> Result<ReadOptions, Vec<InputError>> {
    let is_answer = |name: &str| Answers::declarations().iter().any(|option| option.key == name);
    let flags: Vec<_> = flags.iter().filter(|(name, _)| is_answer(name)).cloned().collect();
    let mut given = Given::keys(Vec::new(), &Place::Flag(String::new()));
    lay_flags_over(&mut given, &flags, Answers::declarations())?;
    let mut reader = Reader::new(Preset::Flags);
    let answers = reader.group::<Answers>(&given, "the flags", &[]);
    answers.map(|answers| answers.reading()).ok_or(reader.errors)
}

/// The product that a file or JSON names. It fails too for a later version of the format.
fn product_of(given: &Given) -> Result<Product, Vec<InputError>> {
    let value_of = |key| given.get(key).filter(|value| !matches!(value.content, Content::Empty));
    if let Some(version) = value_of("version")
        && version.as_str().map(str::trim) != Some(VERSION)
    {
        let cause = format!("this version of the format is not known; expected `{VERSION}`");
        return Err(vec![version.place.error(cause).with_help("use a later stepbook")]);
    }

    let Some(named) = value_of("product") else { return Ok(Product::BOOK) };
    let Some(name) = named.as_str().map(str::trim) else {
        let error =
            named.place.error(format!("`product` must be one name, but {}", named.describe()));
        return Err(vec![error.with_help("write a file for each product")]);
    };
    let found = Product::ALL.iter().find(|product| product.name.eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| {
        let help = nearest_or_all(name, Product::ALL.iter().map(|product| product.name));
        vec![named.place.error(format!("unknown product `{name}`")).with_help(help)]
    })
}
