//! Writes a recipe as a command line. A generated pack records it, so that it can be made again.
//!
//! A book also finds its kept levels by this text, so the order and the spelling of the flags must
//! not change.

use super::recipe::{Band, Recipe};
use crate::source::one_line;

impl Recipe {
    /// Takes the count out of a text that starts with a [command](Self::command). Returns the
    /// count, and the text without that flag.
    pub(crate) fn split_count(text: &str) -> Option<(usize, String)> {
        let pattern = lazy_regex::regex!(r"^(stepbook generate .*?) --count (\d+)( .*)$");
        let (_, [before, count, after]) = pattern.captures(text)?.extract();
        Some((count.parse().ok()?, format!("{before}{after}")))
    }

    /// The command that makes this pack, as a shell takes it.
    pub fn command(&self) -> String {
        let mut command = format!("stepbook generate --kind {}", self.kind.name());
        if let Some((columns, rows)) = self.size {
            command += &format!(" --size {columns}x{rows}");
        }
        if self.walls > 0 {
            command += &format!(" --walls {}", self.walls);
        }
        if let Some(pieces) = self.pieces {
            command += &format!(" --pieces {}", pieces.name());
        }
        if let Some(goal) = &self.goal {
            command += &format!(" --goal {goal}");
        }
        if !self.bands.is_empty() {
            command += &format!(" {}", self.bands_flag());
        }
        command += &format!(" --count {} --seed {}", self.count, self.seed);
        if self.curate {
            command += " --curate";
        }

        // Quoting fails only for a NUL, and control characters have been replaced by then.
        if let Some(title) = self.title()
            && let Ok(title) = shlex::try_quote(&title)
        {
            command += &format!(" --title {title}");
        }
        for name in &self.exclude.names {
            let name = one_line(&name.replace(char::is_control, "?"));
            if let Ok(name) = shlex::try_quote(&name) {
                command += &format!(" --exclude {name}");
            }
        }
        command
    }

    /// The flag that gives the bands. If grades and lengths are mixed, all are written as lengths.
    fn bands_flag(&self) -> String {
        let grades: Option<Vec<_>> = self.bands.iter().map(grade_word).collect();
        if let Some(grades) = grades {
            return format!("--difficulty {}", grades.join(","));
        }

        let as_lengths = |band: &Band| Band::Lengths(band.lengths(self.kind)).to_string();
        let lengths: Vec<_> = self.bands.iter().map(as_lengths).collect();
        format!("--length {}", lengths.join(","))
    }
}

/// A band's grade as a flag takes it, such as `grand-master`. A band of lengths has none.
fn grade_word(band: &Band) -> Option<String> {
    match band {
        Band::Grade(grade) => Some(grade.name().to_lowercase().replace(' ', "-")),
        Band::Lengths(_) => None,
    }
}
