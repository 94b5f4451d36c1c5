//! [`Art`] says what pieces and boards look like. It comes from a built-in set, from a user's
//! folder in the same format, or from one picture that is to be cut up over tiles.
//!
//! `folder.rs` reads `art.yaml`, `picture.rs` makes a figure of each file that this names, and
//! `svg/` reads those that are SVG. The result is a [`scene::ArtSet`](ArtSet), which is plain data.

mod built_in;
mod folder;
mod picture;
mod svg;
mod words;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::asset_source::AssetSource;
use super::layers::ArtLayers;
use crate::scene::{ArtSet, Forms, Shared};
use crate::source::{InputError, nearest_or_all};
use built_in::SETS;
use folder::{Contents, INDEX};

/// What the pieces and the boards look like.
///
/// ```
/// use stepbook::{Art, Designer, Template};
///
/// let designer = Designer::new(Template::default().with_art(Art::named("boats").unwrap()));
/// ```
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Art {
    pub(crate) set: Shared<ArtSet>,
    pub(super) words: Shared<ArtLayers>,
}

impl Art {
    /// The names of the built-in sets.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        SETS.iter().map(|set| set.name)
    }

    /// The name and the text of each file in the folder of a built-in set.
    pub fn files(name: &str) -> Option<&'static [(&'static str, &'static str)]> {
        Some(SETS.iter().find(|set| set.name.eq_ignore_ascii_case(name))?.files)
    }

    /// One of the [built-in](Self::names) sets.
    pub fn named(name: &str) -> Option<Self> {
        static READ: [OnceLock<Art>; SETS.len()] = [const { OnceLock::new() }; SETS.len()];

        let index = SETS.iter().position(|set| set.name.eq_ignore_ascii_case(name))?;
        let file = |wanted: &str| {
            let (_, text) = SETS[index].files.iter().find(|(name, _)| *name == wanted)?;
            Some(text.as_bytes().to_vec())
        };
        let read = || Self::from_files(INDEX, file).expect("the built-in sets are valid");
        Some(READ[index].get_or_init(read).clone())
    }

    /// Reads the art folder or the picture of this name. `files` gives the bytes of a file by its
    /// path, such as `harbour/art.yaml`.
    ///
    /// ```
    /// use stepbook::Art;
    ///
    /// let files = |path: &str| (path == "mine/art.yaml").then(|| b"short: sled.svg".to_vec());
    /// let errors = Art::from_files("mine", files).unwrap_err();
    /// assert_eq!(errors[0].to_string(), "mine/art.yaml:1:8: there is no file mine/sled.svg");
    /// ```
    pub fn from_files(
        name: &str,
        mut files: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, Vec<InputError>> {
        Self::load(name, &mut files, &|cause| InputError::whole(name, cause))
    }

    /// Loads what a user has named: a folder, its `art.yaml`, a picture, or else a built-in set.
    /// `error_at_name` makes an error at the place where the name was typed.
    pub(crate) fn load(
        name: &str,
        files: &mut dyn AssetSource,
        error_at_name: &dyn Fn(String) -> InputError,
    ) -> Result<Self, Vec<InputError>> {
        let is_folder_name = |rest: &&str| rest.is_empty() || rest.ends_with(['/', '\\']);
        let prefix = match name.strip_suffix(INDEX).filter(is_folder_name) {
            Some(prefix) => prefix.to_owned(),
            None => format!("{}/", name.trim_end_matches(['/', '\\'])),
        };
        let index = format!("{prefix}{INDEX}");
        if files.file(&index).is_some() {
            return Self::of_folder(folder::read(&prefix, files)?);
        }
        if let Some(art) = Self::named(name) {
            return Ok(art);
        }

        if files.file(name).is_none() {
            let (file, index) = (files.place(name), files.place(&index));
            let cause = format!("there is no art `{name}`: neither {index} nor a picture {file}");
            return Err(vec![error_at_name(cause).with_help(nearest_or_all(name, Self::names()))]);
        }
        let bytes = files.require(name).map_err(|cause| vec![error_at_name(cause)])?;
        Self::of_picture(&files.place(name), &bytes)
    }

    fn of_folder(Contents { set, words }: Contents) -> Result<Self, Vec<InputError>> {
        let layers = match &words {
            Some((source, node)) => {
                words::read(Some(node), &set).map_err(|problems| problems.locate(source))?
            }
            None => words::read(None, &set).unwrap_or_default(),
        };
        Ok(Self { set: Shared::new(set), words: Shared::new(layers) })
    }

    fn of_picture(name: &str, bytes: &[u8]) -> Result<Self, Vec<InputError>> {
        let figure = picture::read(name, bytes, picture::Recolouring::default())?;
        let silhouette = picture::derived_silhouette(&figure);
        let forms = Forms { in_colour: Shared::new(figure), black_and_white: None, silhouette };
        let set = ArtSet { picture: Some(forms), ..ArtSet::default() };
        Ok(Self { set: Shared::new(set), words: Shared::default() })
    }

    /// The art that draws what no other does. It is the cars, without their board.
    pub(crate) fn fallback() -> Self {
        static CARS: OnceLock<Shared<ArtSet>> = OnceLock::new();
        let without_board = || {
            let cars = Self::named("cars").expect("it is built in").set;
            let ArtSet { target, short, long, .. } = ArtSet::clone(&cars);
            Shared::new(ArtSet { target, short, long, ..ArtSet::default() })
        };
        Self { set: CARS.get_or_init(without_board).clone(), words: Shared::default() }
    }

    /// The art as one line of text for [`unpack`](Self::unpack), or `None` if it has a PNG or a JPEG.
    pub fn pack(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }

    /// Reads what [`pack`](Self::pack) of the same version wrote. A program that gets its art only
    /// from here has no reader of SVG and no built-in set linked into it.
    pub fn unpack(text: &str) -> Option<Self> {
        // JSON is YAML too, and templates need the reader of that anyway.
        serde_yaml::from_value(serde_yaml::from_str(text).ok()?).ok()
    }
}
