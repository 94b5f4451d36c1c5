//! Flags to a tree of given values. A flag stands for a key, which may lie in a group:
//! `stock` on a command line is `stock` under `cover` in a file.

use std::collections::HashMap;
use std::ffi::OsString;

use crate::job::declare::{Content, Declaration, Given, Place};
use crate::message::Message;
use crate::source::InputError;

/// An option that has a flag, and the group that it lies in, if any.
pub(crate) struct Flag {
    pub group: Option<&'static Declaration>,
    pub option: &'static Declaration,
}

/// The options that have flags, among some declarations and within their groups.
pub(crate) fn flags_of(declarations: &'static [Declaration]) -> Vec<Flag> {
    let mut flags = Vec::new();
    for declaration in declarations {
        flags.push(Flag { group: None, option: declaration });
        let members = declaration.members().iter();
        flags.extend(members.map(|option| Flag { group: Some(declaration), option }));
    }
    flags.retain(|flag| flag.option.flag.is_some());
    flags
}

/// Gives each flag's key its values, in place of any that the tree has. A flag that is repeated
/// makes a list.
pub(crate) fn lay_flags_over(
    tree: &mut Given,
    values: &[(&str, OsString)],
    declarations: &'static [Declaration],
) -> Result<(), Vec<InputError>> {
    let mut flags = flags_of(declarations);
    let mut errors = Vec::new();
    for (name, _) in values {
        if !flags.iter().any(|flag| flag.option.flag.as_deref() == Some(name)) {
            errors.push(place_of(name).error("the job's product has no such option"));
        }
    }

    // The main flag of a group comes first, since it may be what switches the group on.
    flags.sort_by_key(|flag| !flag.option.is_main);
    for Flag { group, option } in flags {
        let name = option.flag.as_deref().unwrap_or_default();
        let place = place_of(name);
        let own = values.iter().filter(|(given, _)| *given == name);
        let mut items: Vec<_> = own.map(|(_, text)| Given::text(text, &place)).collect();
        let value = match items.len() {
            0 => continue,
            1 => items.remove(0),
            _ => Given { content: Content::List(items), place: place.clone() },
        };

        let Some(group) = group else {
            tree.set(&option.key, value);
            continue;
        };
        if tree.get(&group.key).is_none() {
            // A group that `true` can stand for is off until it is asked for, as a cover is.
            if group.bare.is_some() && !option.is_main {
                let cause = Message::new("this is only for {}", [group.setting().named()]);
                errors.push(place.error(cause));
                continue;
            }
            tree.set(&group.key, Given::keys(Vec::new(), &place));
        }
        if let Some(members) = tree.get_mut(&group.key) {
            members.set(&option.key, value);
        }
    }
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

/// Where a job's file gives each of its options, by the name of the option's flag.
pub(crate) fn places_in_file(
    tree: &Given,
    declarations: &'static [Declaration],
) -> HashMap<&'static str, String> {
    let mut places = HashMap::new();
    for Flag { group, option } in flags_of(declarations) {
        let keys = group.map_or(Some(tree), |group| tree.get(&group.key));
        if let Some(value) = keys.and_then(|keys| keys.get(&option.key))
            && value.place.is_in_file()
        {
            places.insert(option.setting().name(), value.place.name());
        }
    }
    places
}

fn place_of(flag: &str) -> Place {
    Place::Flag(format!("--{flag}"))
}
