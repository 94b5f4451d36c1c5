//! Finds the columns of a class list by the names in its header. A school office has its own names
//! for them, in any of the languages that pages have, and adds columns that are of no use here.

/// The names of each column, in lower case and with only their letters. The likelier come first.
const NAME: &[&str] = &[
    "name",
    "fullname",
    "pupilname",
    "studentname",
    "pupilsname",
    "studentsname",
    "displayname",
    "names",
    "pupil",
    "student",
    "learner",
    "child",
    "pupils",
    "students",
    "schüler",
    "schülerin",
    "nom",
    "élève",
    "nombre",
    "alumno",
    "imięinazwisko",
    "nazwiskoiimię",
    "uczeń",
    "姓名",
    "学生",
];
const GIVEN_NAME: &[&str] = &[
    "preferredname",
    "preferredforename",
    "firstname",
    "forename",
    "givenname",
    "legalforename",
    "studentfirstname",
    "first",
    "rufname",
    "vorname",
    "prénom",
    "imię",
    "名",
];
const FAMILY_NAME: &[&str] = &[
    "preferredsurname",
    "lastname",
    "surname",
    "familyname",
    "legalsurname",
    "studentlastname",
    "last",
    "nachname",
    "familienname",
    "nomdefamille",
    "apellidos",
    "apellido",
    "nazwisko",
    "姓",
];
const DIFFICULTY: &[&str] =
    &["difficulty", "schwierigkeit", "difficulté", "dificultad", "trudność", "难度"];
/// These may name a pupil's difficulty, but also a year at school.
const LEVEL: &[&str] = &[
    "level",
    "ability",
    "abilitygroup",
    "abilitylevel",
    "attainment",
    "niveau",
    "stufe",
    "nivel",
    "poziom",
];
const LENGTH: &[&str] =
    &["length", "moves", "länge", "züge", "longueur", "coups", "movimientos", "ruchy", "步数"];

/// A heading that holds one of these may be that of the ability groups, as `Maths group` is.
const GROUP_WORDS: &[&str] = &["group", "grupp", "grupo", "grupa", "ability", "组"];

/// The index of each column that a class list has.
#[derive(Clone, Copy, Default)]
pub(super) struct Columns {
    name: Option<usize>,
    given_name: Option<usize>,
    family_name: Option<usize>,
    pub difficulty: Option<usize>,
    /// A column that stands in for `difficulty`, unless its cells are numbers.
    pub level: Option<usize>,
    pub length: Option<usize>,
}

/// Whether a heading may be that of a column of ability groups.
pub(super) fn may_head_groups(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    GROUP_WORDS.iter().any(|word| heading.contains(word))
}

impl Columns {
    /// The columns of a list that has nothing but names.
    pub fn only_names() -> Self {
        Self { name: Some(0), ..Self::default() }
    }

    /// Reads a row as a header, if it has a column of names.
    pub fn of_header(cells: &[String]) -> Option<Self> {
        let letters = |cell: &String| cell.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        let headings: Vec<_> = cells.iter().map(letters).collect();
        let find = |names: &[&str]| {
            names.iter().find_map(|name| headings.iter().position(|heading| heading == name))
        };

        let columns = Self {
            name: find(NAME),
            given_name: find(GIVEN_NAME),
            family_name: find(FAMILY_NAME),
            difficulty: find(DIFFICULTY),
            level: find(LEVEL),
            length: find(LENGTH),
        };
        columns.name.or(columns.given_name).or(columns.family_name).map(|_| columns)
    }

    /// The name in a row, which is empty if the row has none.
    ///
    /// A column `name` may hold the whole name. Beside a column for just one part of the name, it may
    /// also hold the other part, as the French `Nom` does beside `Prénom`.
    pub fn name_in(&self, cells: &[String]) -> String {
        let [name, given, family] =
            [self.name, self.given_name, self.family_name].map(|column| cell(cells, column));
        let is_in_name = |part: &str| {
            let words: Vec<_> = name.split([' ', ',']).collect();
            part.split(' ').all(|word| words.contains(&word))
        };
        let parts = match (given, family) {
            ("", "") => [name, ""],
            (part, "") | ("", part) if is_in_name(part) => [name, ""],
            (given, "") => [given, name],
            ("", family) => [name, family],
            (given, family) => [given, family],
        };
        parts.join(" ").trim().to_owned()
    }
}

/// The text of a row in a column. It is empty if the list lacks the column, or the row is short.
pub(super) fn cell(cells: &[String], column: Option<usize>) -> &str {
    column.and_then(|column| cells.get(column)).map_or("", String::as_str)
}
