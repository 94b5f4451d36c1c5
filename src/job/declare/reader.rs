//! Fills structs of options from what a user has given, and gathers every mistake on the way.

use super::declaration::{Declaration, Preset, Shape};
use super::given::{Content, Entry, Given, Place};
use super::unknown_key::OtherKeys;
use crate::message::Message;
use crate::source::{InputError, yes_or_no};

/// A type that an option can have.
pub(crate) trait Value: Sized {
    fn shape() -> Shape;

    /// Reads a value. After a mistake it gives none, and has told the reader why.
    fn read(given: &Given, declaration: &Declaration, reader: &mut Reader) -> Option<Self>;

    /// The value of an option that is not given and has no default.
    fn absent() -> Option<Self> {
        None
    }
}

/// A struct that [`options!`](super::options) has declared.
pub(crate) trait Options: Sized {
    /// Its own options, and then those that are flattened into it.
    fn declarations() -> &'static [Declaration];

    fn read_keys(keys: &Keys, reader: &mut Reader) -> Option<Self>;

    /// The declaration of one of its fields.
    fn declaration(field: &str) -> &'static Declaration {
        let key = Declaration::key_of_field(field);
        Self::declarations().iter().find(|own| own.key == key).expect("each field is declared")
    }
}

/// The keys of one group, each of which is known to the group's declarations.
pub(crate) struct Keys<'a>(&'a Given);

pub(crate) struct Reader {
    preset: Preset,
    pub other_keys: OtherKeys,
    pub errors: Vec<InputError>,
}

impl Reader {
    pub fn new(preset: Preset) -> Self {
        Self { preset, other_keys: OtherKeys::default(), errors: Vec::new() }
    }

    /// Records a mistake, and gives the `None` that stands for it.
    pub fn fail<T>(&mut self, error: InputError) -> Option<T> {
        self.errors.push(error);
        None
    }

    /// Reads a group of options. `name` is what errors call it, and `further_keys` are allowed
    /// beside those of its declarations.
    pub fn group<T: Options>(
        &mut self,
        given: &Given,
        name: &str,
        further_keys: &[&str],
    ) -> Option<T> {
        let Content::Keys(entries) = &given.content else {
            let cause = format!("{name} must be keys with values, but {}", given.describe());
            let help = "write each as `key: value`, on a line of its own";
            return self.fail(given.place.error(cause).with_help(help));
        };
        for (index, entry) in entries.iter().enumerate() {
            if entries[..index].iter().any(|earlier| earlier.key == entry.key) {
                let cause = format!("the key `{}` appears twice", entry.key);
                self.errors.push(entry.key_place.error(cause).with_help("remove one of them"));
            } else if !further_keys.contains(&entry.key.as_str()) {
                self.check_key(entry, given, T::declarations(), further_keys);
            }
            // A file of another sort may have any number of keys, and each would be a mistake.
            if self.errors.len() >= MOST_ERRORS {
                return None;
            }
        }
        T::read_keys(&Keys(given), self)
    }

    /// Reads one option of a group, or else takes its default.
    pub fn field<T: Value>(&mut self, keys: &Keys, declaration: &Declaration) -> Option<T> {
        let Keys(group) = keys;
        if let Some(given) = group.get(&declaration.key) {
            return T::read(given, declaration, self);
        }
        match declaration.defaults[self.preset as usize] {
            Some(default) => T::read(&Given::text(default, &group.place), declaration, self),
            None => Some(T::absent().expect("an option that cannot be absent has a default")),
        }
    }

    /// Checks that a key is known, and that it goes with the others of its group.
    fn check_key(
        &mut self,
        entry: &Entry,
        group: &Given,
        declarations: &'static [Declaration],
        further_keys: &[&str],
    ) {
        let declaration_of = |key: &str| declarations.iter().find(|known| known.key == key);
        let Some(declaration) = declaration_of(&entry.key) else {
            let error = entry.key_place.error(format!("unknown key `{}`", entry.key));
            let advice = self.other_keys.advice(entry, declarations, further_keys);
            return self.errors.push(error.with_help(advice));
        };
        if !declaration.is_in_files && entry.key_place.is_in_file() {
            let cause = Message::new("a file cannot decide this; give {}", [declaration.named()]);
            return self.errors.push(entry.key_place.error(cause));
        }

        let is_on = |key: &str| {
            let Some((value, declaration)) = group.get(key).zip(declaration_of(key)) else {
                return false;
            };
            !declaration.is_switch() || value.as_str().and_then(yes_or_no) != Some(false)
        };
        if !is_on(&entry.key) {
            return;
        }
        let named = |key: &&str| declaration_of(key).map(Declaration::named);
        if !declaration.needs.is_empty() && !declaration.needs.iter().any(|key| is_on(key)) {
            let needed = Message::joined(declaration.needs.iter().filter_map(named), " or ");
            self.fail_at(&entry.value.place, "this is only for {}", needed);
        }
        if let Some(rival) = declaration.conflicts.iter().find(|key| is_on(key)).and_then(named) {
            self.fail_at(&entry.value.place, "this does not go with {}; keep one of them", rival);
        }
    }

    fn fail_at(&mut self, place: &Place, pattern: &'static str, options: Message) {
        self.errors.push(place.error(Message::new(pattern, [options])));
    }
}

/// More mistakes than this are not worth reading.
const MOST_ERRORS: usize = 100;

impl Declaration {
    /// A message that names this option, with its value if it has only one.
    fn named(&'static self) -> Message {
        match self.choices() {
            [only] => self.setting().set_to(only.name),
            _ => self.setting().named(),
        }
    }
}
