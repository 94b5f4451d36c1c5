//! Follows the names in a job's options to what they name: templates, pictures and levels.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use super::declare::{FileName, Line, Localised};
use crate::host::{FileSource, Folder, Input};
use crate::puzzle::Notation;
use crate::read::{Pupil, ReadOptions, is_link, read_class_list};
use crate::scene::Artwork;
use crate::source::{InputError, nearest, nearest_or_all};
use crate::template::{Art, Template, primary_subtag};

/// Loads files, and gathers all that is wrong with them. Where a method gives none, it has added
/// an error.
pub(super) struct Loader<'a> {
    pub files: &'a dyn FileSource,
    /// The guess and the encoding, which hold for every file.
    pub reading: ReadOptions,
    /// The tag of the edition's language. It is set once the templates are loaded.
    pub language: String,
    /// How the figures of texts write their moves.
    pub notation: Notation,
    pub errors: Vec<InputError>,
    pub warnings: Vec<InputError>,
    /// The files that have been read, or will be.
    pub read: Vec<PathBuf>,
}

impl<'a> Loader<'a> {
    pub fn new(files: &'a dyn FileSource, reading: ReadOptions) -> Self {
        Self {
            files,
            reading,
            language: String::new(),
            notation: Notation::default(),
            errors: Vec::new(),
            warnings: Vec::new(),
            read: Vec::new(),
        }
    }

    /// Records a mistake, and gives the `None` that stands for it.
    pub fn fail<T>(&mut self, error: InputError) -> Option<T> {
        self.errors.push(error);
        None
    }

    /// The value for the edition's language. Failing that it is the first, with a warning.
    pub fn localise<'v, T>(&mut self, value: &'v Localised<T>) -> &'v T {
        let (editions, place) = match value {
            Localised::Same(value) => return value,
            Localised::ByLanguage(editions, place) => (editions, place),
        };
        self.of_this_language(editions).unwrap_or_else(|| {
            let (tag, value) = &editions[0];
            let cause =
                format!("this has no text in `{}`, so that in `{tag}` is used", self.language);
            self.warnings.push(place.error(cause));
            value
        })
    }

    /// Among values that each follow the tag of a language, the one for the edition's language.
    pub fn of_this_language<'v, T>(&self, editions: &'v [(String, T)]) -> Option<&'v T> {
        let primary = primary_subtag(&self.language);
        let exact = editions.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(&self.language));
        let near = editions.iter().find(|(tag, _)| primary_subtag(tag) == primary);
        exact.or(near).map(|(_, value)| value)
    }

    /// The items of a list, of which the whole or each item may have a value for each language.
    pub fn localise_list<'v, T>(&mut self, list: &'v Localised<Vec<Localised<T>>>) -> Vec<&'v T> {
        self.localise(list).iter().map(|item| self.localise(item)).collect()
    }

    pub fn line(&mut self, line: &Option<Localised<Line>>) -> Option<String> {
        line.as_ref().map(|line| self.localise(line).0.clone())
    }

    pub fn open(&mut self, name: &FileName) -> Option<Box<dyn Read>> {
        let path = name.path();
        let opened = if name.place.is_flag() {
            self.files.open(&path)
        } else {
            let shown = path.display();
            match self.files.read(&path) {
                Some(Ok(bytes)) => Ok(Box::new(Cursor::new(bytes)) as Box<dyn Read>),
                Some(Err(cause)) => Err(name.place.error(format!("cannot read {shown}: {cause}"))),
                None => Err(name.place.error(format!("there is no file {shown}"))),
            }
        };
        self.read.push(path);
        opened.map_or_else(|error| self.fail(error), Some)
    }

    /// The whole of a file, such as a font or a picture.
    pub fn bytes(&mut self, name: &FileName) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        if let Err(error) = self.open(name)?.read_to_end(&mut bytes) {
            let cause = format!("cannot read {}: {error}", name.path().display());
            return self.fail(name.place.error(cause));
        }
        Some(bytes)
    }

    /// A PNG or a JPEG.
    pub fn picture(&mut self, name: &FileName) -> Option<Artwork> {
        let artwork = Artwork::named(&name.path().to_string_lossy(), &self.bytes(name)?);
        artwork.map_or_else(|cause| self.fail(name.place.error(cause)), Some)
    }

    /// The pupils of a class list.
    pub fn pupils(&mut self, name: &FileName, groups: &[String]) -> Option<Vec<Pupil>> {
        let bytes = self.bytes(name)?;
        let list = read_class_list(&name.path().to_string_lossy(), bytes, groups, &self.reading);
        let list = list.map_err(|errors| self.errors.extend(errors)).ok()?;
        self.warnings.extend(list.guesses);
        Some(list.pupils)
    }

    /// A template file, or else a built-in template.
    pub fn template(&mut self, name: &FileName) -> Option<Template> {
        let path = name.path();
        let word = name.trimmed().to_string_lossy().into_owned();
        if !word.contains(['.', '/', '\\']) && !self.files.is_file(&path) {
            return Template::named(&word).or_else(|| {
                let built_in = Template::built_in();
                let help = nearest_or_all(&word, built_in.iter().map(|(name, _)| name.as_str()));
                self.fail(name.place.error(format!("unknown template `{word}`")).with_help(help))
            });
        }

        let mut folder = Folder::of(self.files, &path);
        let template = Template::read(&path.to_string_lossy(), self.open(name)?, &mut folder);
        self.read.extend(folder.read);
        template.map_err(|bad| self.errors.extend(bad.errors)).ok()
    }

    /// An art folder or a picture, or else a built-in set.
    pub fn art(&mut self, name: &FileName) -> Option<Art> {
        let mut folder = Folder::new(self.files, name.place.folder());
        let word = name.trimmed().to_string_lossy().into_owned();
        let art = Art::load(&word, &mut folder, &|cause| name.place.error(cause));
        self.read.extend(folder.read);
        art.map_err(|errors| self.errors.extend(errors)).ok()
    }

    /// Level files, folders, links and built-in packs. A file wins over a pack of the same name.
    pub fn inputs(&mut self, names: &[FileName]) -> Vec<Input> {
        names.iter().filter_map(|name| self.input(name)).collect()
    }

    fn input(&mut self, name: &FileName) -> Option<Input> {
        let path = name.path();
        let word = name.trimmed().to_string_lossy().into_owned();
        let is_standard_input = name.place.is_flag() && path == Path::new("-");
        if !is_standard_input && let Some(input) = self.files.levels(&path) {
            let files = input.files();
            if files.iter().any(|file| name.place.was_typed_in(file)) {
                let error = name.place.error("this would read the job's own file as levels");
                let help = "name the level files, or move them to a folder of their own";
                return self.fail(error.with_help(help));
            }
            self.read.extend(files);
            return Some(input);
        }
        if is_link(&word) {
            return Some(Input::Link(word));
        }
        // The `@` can be left out, since PowerShell swallows a word that starts with one.
        let pack = word.strip_prefix('@').unwrap_or(&word);
        if Input::packs().any(|known| known.eq_ignore_ascii_case(pack)) {
            return Some(Input::Pack(pack.to_owned()));
        }

        // On a command line, a name that is wrong fails in its turn, and the others are still read.
        if name.place.is_flag() && word.starts_with('@') {
            return Some(Input::Pack(pack.to_owned()));
        }
        if name.place.is_flag()
            && let Some(input) = self.files.absent_levels(&path)
        {
            self.read.extend(input.files());
            return Some(input);
        }
        let help = match nearest(pack, Input::packs()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("the packs are {}", Input::packs().collect::<Vec<_>>().join(", ")),
        };
        let cause = format!("there is no file {}, and no such pack", path.display());
        self.fail(name.place.error(cause).with_help(help))
    }
}
