//! The names of output files.

use std::path::{Path, PathBuf, is_separator};

/// File systems allow 255 bytes in a name, and the pattern needs some of them.
const LONGEST_ID: usize = 120;

/// The pattern with `{id}` filled in, or none if it has no `{id}`. Whatever the id holds, it
/// stays one part of one name, and cannot lead out of the folder.
#[doc(hidden)]
pub fn path_for_level(pattern: &Path, id: &str) -> Option<PathBuf> {
    let pattern = pattern.to_str().filter(|pattern| pattern.contains("{id}"))?;
    let id = &id[..id.floor_char_boundary(LONGEST_ID)];
    let safe = |(at, c): (usize, char)| {
        let is_inner_dot = c == '.' && at > 0 && at + 1 < id.len();
        if c.is_alphanumeric() || matches!(c, '-' | '+') || is_inner_dot { c } else { '_' }
    };
    let id = String::from_iter(id.char_indices().map(safe));
    let filled = |part: &str| {
        let mut name = part.replace("{id}", &id);
        let stem = name.find(|c| c == '.' || is_separator(c)).unwrap_or(name.len());
        if part.contains("{id}") && is_device(&name[..stem]) {
            name.insert(stem, '_');
        }
        name
    };
    Some(String::from_iter(pattern.split_inclusive(is_separator).map(filled)).into())
}

/// Whether Windows takes the name for a device, with any extension. It could not hold such a file
/// even if another system made it.
fn is_device(stem: &str) -> bool {
    lazy_regex::regex_is_match!("^(?i:con|prn|aux|nul|(com|lpt)[0-9¹²³])$", stem)
}

/// `name.svg` if it is the only file, and otherwise `name-01.svg`, with digits enough to sort.
pub(crate) fn path_for_page(path: &Path, index: usize, count: usize) -> PathBuf {
    if count == 1 {
        return path.to_owned();
    }
    numbered(path, index + 1, count.to_string().len().max(2))
}

/// The files that runs with this path have numbered from `first`, however many digits they took.
#[doc(hidden)]
pub fn numbered_beside(path: &Path, first: usize) -> Vec<PathBuf> {
    let series = |digits: usize| {
        let numbers = first..10_usize.pow(digits as u32);
        numbers.map(move |number| numbered(path, number, digits)).take_while(|file| file.is_file())
    };
    (2..=4).flat_map(series).collect()
}

fn numbered(path: &Path, number: usize, digits: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0digits$}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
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
    fn page_numbers_sort() {
        assert_eq!(path_for_page(Path::new("a.b.svg"), 0, 2), Path::new("a.b-01.svg"));
        assert_eq!(path_for_page(Path::new("a.svg"), 8, 100), Path::new("a-009.svg"));
    }
}
