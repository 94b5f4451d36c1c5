//! The names of output files.

use std::path::{Path, PathBuf};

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
    Some(pattern.replace("{id}", &id.char_indices().map(safe).collect::<String>()).into())
}

/// `name.svg` if it is the only file, and otherwise `name-01.svg`, with digits enough to sort.
pub(crate) fn path_for_page(path: &Path, index: usize, count: usize) -> PathBuf {
    if count == 1 {
        return path.to_owned();
    }
    let digits = count.to_string().len().max(2);
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{:0digits$}", index + 1));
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
