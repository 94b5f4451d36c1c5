//! A *class set* has a worksheet for each pupil. Several pupils may get the same *sheet*, which is
//! a choice of puzzles. A sheet is known by a letter, under which the key has its answers.

use crate::puzzle::{Answer, Level};

/// The worksheets of a class.
pub(crate) struct ClassSet {
    pub sheets: Vec<ClassSheet>,
    /// The copies to print, in the order in which they are handed out.
    pub handouts: Vec<Handout>,
}

#[derive(Clone)]
pub(crate) struct ClassSheet {
    /// Its letter, or from the 27th on its letters.
    pub letter: String,
    /// The difficulty or the length that the class list has for its pupils. Only the key shows it.
    pub level: Option<String>,
    pub puzzles: Vec<(Level, Answer)>,
}

/// The puzzles of one sheet, after its letter if it is one of a class set.
pub(crate) type LetteredSheet<'a> = (Option<&'a str>, &'a [(Level, Answer)]);

/// One pupil's copy of a sheet.
pub(crate) struct Handout {
    /// Without a name, the line stays free for the pupil to fill in.
    pub name: Option<String>,
    /// The index of the sheet.
    pub sheet: usize,
}

impl ClassSet {
    /// The set that has only one of this set's handouts.
    pub fn only(&self, handout: &Handout) -> Self {
        Self {
            sheets: vec![self.sheets[handout.sheet].clone()],
            handouts: vec![Handout { name: handout.name.clone(), sheet: 0 }],
        }
    }

    pub fn lettered_sheets(&self) -> Vec<LetteredSheet<'_>> {
        self.sheets.iter().map(|sheet| (Some(sheet.letter.as_str()), &sheet.puzzles[..])).collect()
    }

    /// The puzzles of all sheets.
    pub fn puzzles(&self) -> Vec<(Level, Answer)> {
        self.sheets.iter().flat_map(|sheet| sheet.puzzles.iter().cloned()).collect()
    }

    /// The names of the pupils who get the sheet at an index.
    pub fn names_on(&self, sheet: usize) -> Vec<&str> {
        let handouts = self.handouts.iter().filter(|handout| handout.sheet == sheet);
        handouts.filter_map(|handout| handout.name.as_deref()).collect()
    }
}
