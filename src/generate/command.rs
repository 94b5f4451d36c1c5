//! A recipe as a command line, which a generated pack records.

use super::recipe::{Band, Recipe};
use crate::source::one_line;

impl Recipe {
    /// The count in a text that starts with a [command](Self::command), and that text without it.
    pub(crate) fn split_count(text: &str) -> Option<(usize, String)> {
        let parts =
            lazy_regex::regex!(r"^(stepbook generate .*?) --count (\d+)( .*)$").captures(text)?;
        Some((parts[2].parse().ok()?, format!("{}{}", &parts[1], &parts[3])))
    }

    /// The command that makes this pack, as a shell takes it.
    pub fn command(&self) -> String {
        let list = |word: &dyn Fn(&Band) -> Option<String>| {
            let words: Option<Vec<_>> = self.bands.iter().map(word).collect();
            words.filter(|words| !words.is_empty()).map(|words| words.join(","))
        };
        let grades = list(&|band| match band {
            Band::Grade(grade) => Some(grade.name().to_lowercase().replace(' ', "-")),
            Band::Lengths(_) => None,
        });
        let lengths = list(&|band| Some(Band::Lengths(band.lengths(self.kind)).to_string()));
        let quoted = |text: &str| Some(shlex::try_quote(text).ok()?.into_owned());
        let flags = [
            (" --kind ", Some(self.kind.name().to_owned())),
            (" --size ", self.size.map(|(columns, rows)| format!("{columns}x{rows}"))),
            (" --walls ", (self.walls > 0).then(|| self.walls.to_string())),
            (" --pieces ", self.pieces.map(|pieces| pieces.name().to_owned())),
            (" --goal ", self.goal.clone()),
            if grades.is_some() { (" --difficulty ", grades) } else { (" --length ", lengths) },
            (" --count ", Some(self.count.to_string())),
            (" --seed ", Some(self.seed.to_string())),
            (" --curate", self.curate.then(String::new)),
            (" --title ", self.title().and_then(|title| quoted(&title))),
        ];
        let names = self.exclude.names.iter().map(|name| name.replace(char::is_control, "?"));
        let flags =
            flags.into_iter().chain(names.map(|name| (" --exclude ", quoted(&one_line(&name)))));
        let flags = flags.filter_map(|(flag, value)| Some(flag.to_owned() + &value?));
        format!("stepbook generate{}", flags.collect::<String>())
    }
}
