//! Decides which files `markdown` reads, and where their copies and the pictures go.

use std::io::Read;
use std::path::{Path, PathBuf, is_separator};

use crate::export::stable_hash;
use crate::host::{FileSource, has_extension, relative_path};
use crate::job::error::JobError;
use crate::message::{Message, Setting};
use crate::source::InputError;

/// The extensions by which the files in a folder are taken for posts.
const POST_EXTENSIONS: [&str; 7] = ["md", "markdown", "mdown", "mkd", "mkdn", "mdx", "qmd"];

const DEFAULT_FOLDER: &str = "output";

/// One file of the source, and where its copy goes.
pub(super) struct FileCopy {
    pub source: PathBuf,
    /// It is none for standard output.
    pub target: Option<PathBuf>,
    /// Whether its level blocks are converted. Any other file is copied as it is.
    pub is_post: bool,
}

pub(super) struct Places {
    pub copies: Vec<FileCopy>,
    /// Whether the source is a folder.
    pub is_folder: bool,
    /// The path of the list of what this source has written, unless it goes to standard output.
    pub ledger: Option<PathBuf>,
    assets: Option<PathBuf>,
}

/// Where the pictures of one post go.
pub(super) struct PictureFolder {
    pub path: PathBuf,
    /// The way to it from the post's copy.
    pub from_post: PathBuf,
}

impl Places {
    pub fn new(
        source: PathBuf,
        output: Option<PathBuf>,
        assets: Option<PathBuf>,
        files: &dyn FileSource,
    ) -> Result<Self, JobError> {
        let is_folder = files.is_folder(&source);
        let name = source.file_name().unwrap_or_default();
        let target = match output {
            None => Some(Path::new(DEFAULT_FOLDER).join(name)),
            Some(path) if path == Path::new("-") => None,
            Some(path) if !is_folder && names_folder(&path, files) => Some(path.join(name)),
            Some(path) => Some(path),
        };
        let ledger = target.as_deref().map(|target| ledger_path(&source, target, is_folder));
        let copies = if is_folder {
            copies_of_folder(&source, target.as_deref(), assets.as_deref(), files)?
        } else {
            vec![FileCopy { source, target, is_post: true }]
        };
        Ok(Self { copies, is_folder, ledger, assets })
    }

    pub fn pictures_of(&self, post: &FileCopy) -> PictureFolder {
        let post_folder = post.target.as_deref().map(folder_of);
        let path = self.assets.as_deref().or(post_folder).unwrap_or(Path::new(DEFAULT_FOLDER));
        let from_post = relative_path(post_folder.unwrap_or(Path::new("")), path).into();
        PictureFolder { path: path.to_owned(), from_post }
    }
}

impl FileCopy {
    /// The source's bytes, but no more than `most`.
    pub fn read(&self, most: usize, files: &dyn FileSource) -> Result<Vec<u8>, InputError> {
        let mut bytes = Vec::new();
        let read = files.open(&self.source)?.take(most as u64).read_to_end(&mut bytes);
        let name = self.source.to_string_lossy();
        read.map_err(|error| InputError::whole(&name, format!("cannot be read: {error}")))?;
        Ok(bytes)
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// Whether the path for the copy of one post is a folder, in which the copy keeps its name. A path
/// with nothing at it is taken for one if it has no extension.
fn names_folder(path: &Path, files: &dyn FileSource) -> bool {
    let is_new_folder = path.extension().is_none() && files.levels(path).is_none();
    path.to_string_lossy().ends_with(is_separator) || files.is_folder(path) || is_new_folder
}

/// Each source has a ledger of its own, so that several can be copied into one folder.
fn ledger_path(source: &Path, target: &Path, is_folder: bool) -> PathBuf {
    let own_name = target.file_name().filter(|_| !is_folder).unwrap_or_default();
    let way = format!("{}/{}", relative_path(target, source), own_name.display());
    let name = format!(".stepbook-{:08x}", stable_hash(way.as_bytes()) as u32);
    if is_folder { target.join(name) } else { target.with_file_name(name) }
}

fn copies_of_folder(
    source: &Path,
    target: Option<&Path>,
    assets: Option<&Path>,
    files: &dyn FileSource,
) -> Result<Vec<FileCopy>, JobError> {
    let refuse = |pattern| Err(JobError::refused(Message::new(pattern, [Setting::OUTPUT.named()])));
    let Some(target) = target else {
        return refuse("a folder makes many files, and standard output takes one; give {} a path");
    };
    if relative_path(target, source).is_empty() {
        return refuse("the posts are never changed, so {} must name another folder than theirs");
    }

    // What an earlier run has written within the source is no part of it.
    let skipped: Vec<_> = [target].into_iter().chain(assets).collect();
    let mut copies = Vec::new();
    for file in files.files_under(source, &skipped)? {
        let target = Some(target.join(file.strip_prefix(source).unwrap_or(&file)));
        copies.push(FileCopy {
            is_post: has_extension(&file, &POST_EXTENSIONS),
            source: file,
            target,
        });
    }
    if !copies.iter().any(|copy| copy.is_post) {
        let cause = format!("this folder holds no post (.{})", POST_EXTENSIONS.join(", ."));
        return Err(InputError::whole(&source.to_string_lossy(), cause).into());
    }
    Ok(copies)
}
