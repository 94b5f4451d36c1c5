//! Finds the metadata that static site generators read at the top of a file, and call its *front
//! matter*. It is no part of the text.

use lazy_regex::regex;

/// The number of bytes of a text's front matter, which is 0 if it has none.
///
/// The metadata is YAML from `---` to `---` or `...`, or else TOML between two lines of `+++`. YAML
/// must start with a key, after any comments and empty lines, since `---` is also a rule in
/// Markdown.
pub(super) fn front_matter_length(text: &str) -> usize {
    let metadata = regex!(
        r#"\A(?:---[ \t\r]*\n(?:#.*\n|\s*\n)*["']?[\w-]+["']?:\s(?s:.*?)(?m:^)(?:---|\.\.\.)|\+\+\+[ \t\r]*\n(?s:.*?)(?m:^)\+\+\+)[ \t\r]*(?:\n|\z)"#
    );
    metadata.find(text).map_or(0, |found| found.len())
}
