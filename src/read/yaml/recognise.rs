//! Tells from its first lines whether a text is YAML or JSON.
//!
//! To try the parser would not do. The heading `32:` of a classic level is valid YAML too, and the
//! comment of such a level may hold anything. And YAML with a slip in it should get YAML's errors.

use lazy_regex::regex;

use crate::read::check::COMMON_KEYS;
use crate::source::{Lines, Token, is_remark, pasted, prose};

/// How many lines are looked at.
const LOOKAHEAD_LINES: usize = 500;

/// After so many bytes, no more lines are looked at.
const LOOKAHEAD_BYTES: usize = 1 << 20;

/// What one line shows about its text.
enum Evidence {
    Yaml,
    NotYaml,
    Inconclusive,
}

/// Whether a text is for the YAML reader. No line is consumed.
pub(in crate::read) fn recognise(lines: &mut Lines) -> bool {
    let has_yaml_extension = regex!(r"(?i)\.ya?ml$").is_match(lines.name());
    let mut recogniser = Recogniser { has_yaml_extension, has_seen_key: false };

    let mut bytes_seen = 0;
    for index in 0..LOOKAHEAD_LINES {
        if bytes_seen >= LOOKAHEAD_BYTES {
            break;
        }
        let Some(line) = lines.peek(index) else { break };
        bytes_seen += line.len();

        match recogniser.examine(&pasted::plain(line)) {
            Evidence::Yaml => return true,
            Evidence::NotYaml => return false,
            Evidence::Inconclusive => {}
        }
    }
    false
}

struct Recogniser {
    /// Whether the file's name ends in `.yaml` or `.yml`.
    has_yaml_extension: bool,
    /// Whether an earlier line had a key with a value, or a key of ours.
    has_seen_key: bool,
}

impl Recogniser {
    fn examine(&mut self, indented_line: &str) -> Evidence {
        let line = indented_line.trim();
        let is_filler =
            matches!(line, "" | "---" | "-") || line.starts_with('#') || line.starts_with("%YAML");
        if is_filler || (!self.has_seen_key && is_remark(line)) {
            return Evidence::Inconclusive;
        }

        // What is left after the marks that open an item, a list or a map.
        let entry = line.trim_start_matches(['-', '–', '—', '•', '[', '{', ' ']);
        if entry.is_empty() && line.contains('{') {
            return Evidence::Yaml;
        }
        if entry.is_empty() && line.contains('[') {
            return Evidence::Inconclusive;
        }

        if let Some((key, _)) = entry.split_once(':') {
            let key = key.trim_matches(['"', '\'', ' ']).to_lowercase();
            if key.starts_with(char::is_alphabetic) {
                return self.examine_key(&key, line);
            }
        } else if self.has_seen_key && !self.has_yaml_extension && is_row(indented_line) {
            // The earlier key was a heading such as `easy: My first`, and this is its board.
            return Evidence::NotYaml;
        }

        // After a key, any line may be a part of its value.
        if self.has_seen_key { Evidence::Inconclusive } else { Evidence::NotYaml }
    }

    /// Examines a trimmed line that has this key, which is in lower case.
    fn examine_key(&mut self, key: &str, line: &str) -> Evidence {
        let is_main_key = matches!(key, "kind" | "levels" | "board");
        let is_json = line.starts_with(['{', '[']) && !self.has_seen_key;
        // Any other word before a colon, with nothing after it, may be the heading of a grid.
        let is_likely_key = COMMON_KEYS.contains(&key) || !line.ends_with(':');
        if is_main_key || is_json || (is_likely_key && self.has_yaml_extension) {
            return Evidence::Yaml;
        }

        self.has_seen_key |= is_likely_key;
        Evidence::Inconclusive
    }
}

/// Whether a line is data at the left margin. In YAML, a row would be indented or be an item.
fn is_row(indented_line: &str) -> bool {
    let line = indented_line.trim();
    !indented_line.starts_with([' ', '\t'])
        && !line.starts_with("- ")
        && !prose::is_words(Token::whole(line), &[])
}
