//! Makes the names of output files, from a level's id or a page's number, and lists them in
//! messages.

use std::path::{Component, Path, PathBuf, is_separator};

/// The most bytes of an id that go into a name. File systems allow 255, and the pattern needs some.
const LONGEST_ID: usize = 120;

/// A message names no more files than this one by one.
pub(crate) const MOST_NAMED: usize = 8;

/// Whether a file has one of these extensions, in any case.
pub(crate) fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    let Some(actual) = file.extension() else { return false };
    extensions.iter().any(|extension| actual.eq_ignore_ascii_case(extension))
}

/// Whether a path holds `{id}`, and so stands for a file of each level.
pub(crate) fn is_pattern(path: &Path) -> bool {
    path.to_str().is_some_and(|path| path.contains("{id}"))
}

/// The pattern with `{id}` filled in, or none if it has no `{id}`. Whatever the id holds, it
/// stays one part of one name, and cannot lead out of the folder.
pub(crate) fn path_for_level(pattern: &Path, id: &str) -> Option<PathBuf> {
    let pattern = pattern.to_str().filter(|_| is_pattern(pattern))?;
    let id = sanitised(id);

    let mut path = String::new();
    for component in pattern.split_inclusive(is_separator) {
        if component.contains("{id}") {
            path += &avoiding_devices(component.replace("{id}", &id));
        } else {
            path += component;
        }
    }
    Some(path.into())
}

/// Shortens an id, and puts `_` in place of each character that is not safe in a file name. A dot
/// is safe only inside the id, so that `1.2` stays and `..` does not.
fn sanitised(id: &str) -> String {
    let id = &id[..id.floor_char_boundary(LONGEST_ID)];
    let mut safe = String::new();
    for (offset, character) in id.char_indices() {
        let is_inner_dot = character == '.' && offset > 0 && offset + 1 < id.len();
        let is_safe = character.is_alphanumeric() || matches!(character, '-' | '+') || is_inner_dot;
        safe.push(if is_safe { character } else { '_' });
    }
    safe
}

/// Changes a name that Windows would take for a device, so that `con.pdf` becomes `con_.pdf`. The
/// name may end in a separator.
fn avoiding_devices(mut name: String) -> String {
    let stem_end = name.find(|c| c == '.' || is_separator(c)).unwrap_or(name.len());
    if is_device(&name[..stem_end]) {
        name.insert(stem_end, '_');
    }
    name
}

/// Whether Windows takes the name for a device, with any extension. It could not hold such a file
/// even if another system made it.
fn is_device(stem: &str) -> bool {
    lazy_regex::regex_is_match!("^(?i:con|prn|aux|nul|(com|lpt)[0-9¹²³])$", stem)
}

/// The path of the page with this index from 0, among `count` pages. A single page is `name.svg`.
/// Several are `name-01.svg` and so on, with enough digits for their names to sort.
pub(crate) fn path_for_page(path: &Path, index: usize, count: usize) -> PathBuf {
    if count == 1 {
        return path.to_owned();
    }
    let digits = count.to_string().len().max(2);
    numbered(path, index + 1, digits)
}

/// The path with a number of so many digits added to its name.
pub(super) fn numbered(path: &Path, number: usize, digits: usize) -> PathBuf {
    with_suffix(path, &format!("-{number:0digits$}"))
}

/// The path with something added to its name, before the extension.
pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// Resolves the `.` and `..` in a path, so that each file has one name. A `..` at the start stays.
pub(super) fn normalised(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => {
                plain.pop();
            }
            _ => plain.push(part),
        }
    }
    plain
}

/// The way from a folder to a path, with `/` between its parts on every system.
pub(crate) fn relative_path(folder: &Path, path: &Path) -> String {
    // Without a working folder, as in a browser, both paths start in the same place already.
    let whole = |path: &Path| {
        normalised(
            &std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned()),
        )
    };
    let (folder, path) = (whole(folder), whole(path));
    let shared = folder.components().zip(path.components()).take_while(|(a, b)| a == b).count();
    // No way leads from one drive of Windows to another.
    if shared == 0 && path.is_absolute() {
        return path.display().to_string();
    }

    let up = folder.components().skip(shared).map(|_| "..".into());
    let down = path.components().skip(shared).map(|part| part.as_os_str().to_string_lossy());
    up.chain(down).collect::<Vec<_>>().join("/")
}

/// Lists paths for a message. If there are many, it gives only their number, the first and the
/// last.
pub(crate) fn list_paths(paths: &[PathBuf]) -> String {
    match paths {
        // Files of one type are a series, such as the pages of a book.
        [first, .., last] if paths.len() > MOST_NAMED && first.extension() == last.extension() => {
            format!("{} files, {} to {}", paths.len(), first.display(), last.display())
        }
        [first, others @ ..] if paths.len() > MOST_NAMED => {
            format!("{} and {} more files", first.display(), others.len())
        }
        _ => {
            let names: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
            names.join(", ")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_never_names_a_device_of_windows() {
        for (pattern, id, path) in [
            ("{id}.pdf", "con", "con_.pdf"),
            ("{id}/{id}.pdf", "LPT1", "LPT1_/LPT1_.pdf"),
            ("a/{id}.pdf", "nul.2", "a/nul_.2.pdf"),
            ("com{id}.pdf", "1", "com1_.pdf"),
            ("con/level-{id}.pdf", "con", "con/level-con.pdf"),
            ("{id}.pdf", "cone", "cone.pdf"),
        ] {
            assert_eq!(path_for_level(Path::new(pattern), id).unwrap(), Path::new(path));
        }
    }

    #[test]
    fn an_id_stays_in_its_folder() {
        let path = |id| path_for_level(Path::new("out/{id}/a.pdf"), id).unwrap();
        assert_eq!(path("1.2-b"), Path::new("out/1.2-b/a.pdf"));
        assert_eq!(path(".."), Path::new("out/__/a.pdf"));
        assert_eq!(path("../x\\y"), Path::new("out/_._x_y/a.pdf"));
        assert_eq!(path_for_level(Path::new("a.pdf"), "1"), None);
    }

    #[test]
    fn a_relative_path_leads_from_the_folder_to_the_file() {
        for (folder, path, way) in [
            ("", "deck/1.png", "deck/1.png"),
            ("deck", "./deck/1.png", "1.png"),
            ("books/two", "books/one/../zero/a.yaml", "../zero/a.yaml"),
        ] {
            assert_eq!(relative_path(Path::new(folder), Path::new(path)), way);
        }
    }

    #[test]
    fn page_numbers_sort() {
        assert_eq!(path_for_page(Path::new("a.b.svg"), 0, 2), Path::new("a.b-01.svg"));
        assert_eq!(path_for_page(Path::new("a.svg"), 8, 100), Path::new("a-009.svg"));
    }
}
