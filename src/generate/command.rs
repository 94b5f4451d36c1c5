//! A recipe as a command line, which a generated pack records.

use super::recipe::{Band, Recipe};

impl Recipe {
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
        let title = self.title().and_then(|title| Some(shlex::try_quote(&title).ok()?.into()));
        let flags = [
            (" --kind ", Some(self.kind.name().to_owned())),
            (" --size ", self.size.map(|(columns, rows)| format!("{columns}x{rows}"))),
            (" --walls ", (self.walls > 0).then(|| self.walls.to_string())),
            if grades.is_some() { (" --difficulty ", grades) } else { (" --length ", lengths) },
            (" --count ", Some(self.count.to_string())),
            (" --seed ", Some(self.seed.to_string())),
            (" --title ", title),
        ];
        let flags = flags.into_iter().filter_map(|(flag, value)| Some(flag.to_owned() + &value?));
        format!("stepbook generate{}", flags.collect::<String>())
    }
}
