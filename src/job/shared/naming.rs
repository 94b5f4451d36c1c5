//! The names that outputs get where the user gives none.

use std::path::{Path, PathBuf};

use super::look::LoadedLook;
use crate::job::context::{Context, JobFile};
use crate::template::Language;

/// The most bytes of a title that go into a name.
const LONGEST_SLUG: usize = 60;

/// Where an output goes by default, without its extension.
///
/// For a job from flags or JSON, that is `name` in `output/`. For a job from a file, it is the
/// file's own name in the `output/` beside it, since most such files are called `book.yaml`. The
/// language of `look` may be added to that name. `has_own_folder` says that the user has chosen the
/// folder.
pub(crate) fn default_path(
    name: &Path,
    look: Option<&LoadedLook>,
    has_own_folder: bool,
    context: &Context,
) -> PathBuf {
    let Some(file) = &context.origin.file else { return Path::new("output").join(name) };
    let mut name = file.path.file_stem().unwrap_or_default().to_owned();
    if let Some(look) = look {
        // In the default folder, a change to the file's own `language` makes another edition too.
        let language = look.template.language();
        if is_translation(file, look) || (language != "en" && !has_own_folder) {
            name.push(format!("-{}", slug(language)));
        }
    }
    file.path.with_file_name("output").join(name)
}

/// Whether another file beside the job's own would give its document this name. `jam-cover.pdf` is
/// then the document of `jam-cover.yaml`, and not the cover of `jam.yaml`.
pub(crate) fn is_name_of_other_job(path: &Path, context: &Context) -> bool {
    let Some(file) = &context.origin.file else { return false };
    let other = file.path.with_file_name(path.file_name().unwrap_or_default());
    let exists = |ending| {
        let other = other.with_extension(ending);
        other != file.path && context.world.storage.is_file(&other)
    };
    exists("yaml") || exists("yml")
}

/// The [`default_path`] of a level file, whose name never has a language added.
pub(crate) fn default_level_path(name: &Path, context: &Context) -> PathBuf {
    // Without a look, it does not matter who has chosen the folder.
    default_path(name, None, false, context)
}

/// Whether a flag has given the job another language than its file has.
pub(crate) fn is_translation(file: &JobFile, look: &LoadedLook) -> bool {
    let named = file.language.as_ref().and_then(|tag| tag.parse::<Language>().ok());
    let own = named.map_or(look.language_of_layers.as_str(), |language| language.tag());
    !own.eq_ignore_ascii_case(look.template.language())
}

/// The name of some levels with a title, a language and a suffix, so that two documents of the same
/// levels do not replace each other: `starter-week-1-de-worksheet`.
pub(crate) fn edition_name(
    levels: &Path,
    title: Option<&str>,
    look: &LoadedLook,
    suffix: &str,
) -> PathBuf {
    let language = Some(look.template.language()).filter(|tag| *tag != "en");
    let mut name = levels.as_os_str().to_owned();
    for part in title.into_iter().chain(language) {
        name.push(format!("-{}", slug(part)));
    }
    name.push(suffix);
    name.into()
}

/// A title in lower case, with hyphens for its spaces. If that loses anything else, a checksum of
/// the title tells it from others.
fn slug(title: &str) -> String {
    let whole = title.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-");
    let mut slug = whole.replace(|c: char| !c.is_alphanumeric() && c != '-', "");
    slug.truncate(slug.floor_char_boundary(LONGEST_SLUG));
    if slug == whole {
        return slug;
    }
    let mut checksum = flate2::Crc::new();
    checksum.update(title.as_bytes());
    format!("{slug}-{:04x}", checksum.sum() & 0xffff)
}
