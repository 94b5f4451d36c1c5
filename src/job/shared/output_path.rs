//! What the option `output` means. It is the same for every product.
//!
//! The option may name a file, a folder, or `-` for standard output. A path with `{id}` in it is a
//! *pattern*, which gives each level a file of its own.

use std::path::{Path, PathBuf, is_separator};

use crate::export::FileType;
use crate::host::{has_extension, is_pattern};
use crate::job::context::Context;
use crate::job::declare::FileName;
use crate::job::error::JobError;
use crate::message::{Message, Setting};
use crate::source::Named;

/// The extensions of the levels and the results that products write as text.
const TEXT_EXTENSIONS: [&str; 5] = ["yaml", "yml", "txt", "csv", "json"];

/// Where an output goes.
pub(crate) enum OutputPath {
    StandardOutput,
    /// A file with its default name, in the default folder or in one that the user has chosen.
    Default(PathBuf),
    /// A file that the user has named.
    Named(PathBuf),
}

impl OutputPath {
    /// Resolves the option `output` of a product that would write to `default` without it.
    pub fn new(
        output: Option<&FileName>,
        default: &Path,
        context: &Context,
    ) -> Result<Self, JobError> {
        let Some(path) = output.map(FileName::path) else {
            return Ok(Self::Default(default.to_owned()));
        };
        if path == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        require_known_placeholders(&path, context.placeholders)?;
        if is_folder(&path, context) {
            return Ok(Self::Default(path.join(default.file_name().unwrap_or_default())));
        }
        Ok(Self::Named(path))
    }

    /// The path, which is none for standard output.
    pub fn into_path(self) -> Option<PathBuf> {
        match self {
            Self::StandardOutput => None,
            Self::Default(path) | Self::Named(path) => Some(path),
        }
    }

    /// The path for a product that puts all its levels into one file. It fails for a pattern.
    pub fn into_single_path(self) -> Result<Option<PathBuf>, JobError> {
        let path = self.into_path();
        require_single_file(path.as_deref())?;
        Ok(path)
    }
}

/// Fails if the path is a pattern.
pub(crate) fn require_single_file(path: Option<&Path>) -> Result<(), JobError> {
    if !path.is_some_and(is_pattern) {
        return Ok(());
    }
    Err(JobError::refused(Message::new(
        "all levels go into one file here, so the path of {} cannot hold {id}",
        [Setting::OUTPUT.named()],
    )))
}

/// Whether a path names a folder, in which a file keeps its default name.
fn is_folder(path: &Path, context: &Context) -> bool {
    if path.to_string_lossy().ends_with(is_separator) {
        return true;
    }
    // A job that was read from a file may make several documents, so its folder need not exist yet.
    let is_job_from_file = context.origin.file.is_some();
    !names_file_type(path) && (is_job_from_file || context.world.storage.is_folder(path))
}

/// Whether a path's extension is that of a file, as in `a.pdf`, and not part of a name such as
/// `v1.2`. That holds also for a picture that we cannot write, such as `a.jpg`.
fn names_file_type(path: &Path) -> bool {
    FileType::of(path).is_some()
        || has_extension(path, &TEXT_EXTENSIONS)
        || path.extension().and_then(image::ImageFormat::from_extension).is_some()
}

/// Fails if a file's name has a word in braces that is not `known`. A user who writes `{title}`
/// expects it to be filled in, and it would not be.
fn require_known_placeholders(path: &Path, known: &[&str]) -> Result<(), JobError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut in_braces = name.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    match in_braces.find(|word| !known.contains(word) && word.chars().all(char::is_alphabetic)) {
        Some(word) => Err(JobError::refused(format!(
            "a path can have {{{}}} filled in, but not {{{word}}}",
            known.join("} and {")
        ))),
        None => Ok(()),
    }
}

/// The format that a file's name and the option `format` agree on. It fails if they differ, or if
/// neither gives one. `extensions` are those of the formats that the product writes.
pub(crate) fn agreed_format<F: Named>(
    path: &Path,
    by_name: Option<F>,
    by_option: Option<F>,
    extensions: &[&str],
) -> Result<F, JobError> {
    let shown = path.display().to_string();
    match (by_name, by_option) {
        (Some(named), Some(asked)) if named != asked => Err(JobError::refused(Message::new(
            "{} does not go with the name {}",
            [Setting::FORMAT.set_to(asked.key()), shown.into()],
        ))),
        (Some(format), _) | (None, Some(format)) => Ok(format),
        (None, None) => Err(JobError::refused(Message::new(
            "the name {} tells no file type that this command writes; end it in .{}, or give {}",
            [shown.into(), extensions.join(", .").into(), Setting::FORMAT.named()],
        ))),
    }
}
