//! The declarations of options as clap's arguments, and what clap has matched as a job's flags.
//!
//! clap parses the command line, and writes the help and the completions. The values stay text
//! here, since the job checks them in the same way for every front end.

use std::ffi::{OsStr, OsString};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint};
use stepbook::Declaration;

/// Takes any text, and lists an option's choices in the help and in completions.
#[derive(Clone)]
pub struct Choices(Vec<PossibleValue>);

impl Choices {
    /// The choices of some options that share a flag, each once.
    pub fn of(options: &[&Declaration]) -> Self {
        let mut values: Vec<PossibleValue> = Vec::new();
        for choice in options.iter().flat_map(|option| option.choices()) {
            if values.iter().all(|known| known.get_name() != choice.name) {
                let help = Some(choice.help).filter(|help| !help.is_empty());
                values.push(PossibleValue::new(choice.name).help(help));
            }
        }
        Self(values)
    }
}

impl TypedValueParser for Choices {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &Command,
        _: Option<&Arg>,
        text: &OsStr,
    ) -> Result<OsString, clap::Error> {
        Ok(text.to_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().cloned()) as _)
    }
}

pub fn name_of(option: &'static Declaration) -> &'static str {
    option.flag.as_deref().expect("only options with a flag are listed")
}

/// The argument for an option. `others` are the command's options, which its help may name.
pub fn argument(option: &'static Declaration, others: &[&'static Declaration]) -> Arg {
    let heading = Some(option.heading).filter(|own| !own.is_empty() && !option.is_positional);
    let mut argument = Arg::new(name_of(option)).help(help(option, others)).help_heading(heading);
    if !option.is_positional {
        argument = argument.long(name_of(option)).short(option.short);
        for alias in option.aliases {
            // The manual shows this alias for `cards`, where "size" alone could be that of a card.
            let is_shown = *alias == "board-size";
            argument = if is_shown { argument.visible_alias(alias) } else { argument.alias(alias) };
        }
    }
    if option.is_switch() {
        return argument.action(ArgAction::SetTrue);
    }

    argument = argument
        .value_parser(Choices::of(&[option]))
        .value_name(value_name(option))
        .action(if option.is_list() { ArgAction::Append } else { ArgAction::Set })
        .allow_hyphen_values(option.allows_hyphen)
        .require_equals(option.needs_equals);
    if option.is_file() {
        argument = argument.value_hint(ValueHint::AnyPath);
    }
    match option.bare {
        Some(value) => argument.num_args(0..=1).default_missing_value(value),
        None => argument,
    }
}

/// What the help calls an option's value, unless its declaration says: `N`, or else its key.
fn value_name(option: &Declaration) -> String {
    match option.value_name {
        Some(name) => name.to_owned(),
        None if option.is_whole_number() => "N".to_owned(),
        None => option.key.to_uppercase(),
    }
}

/// An option's help, with flags for the keys that it names, and with its default.
fn help(option: &Declaration, others: &[&'static Declaration]) -> String {
    let mut help = option.help.clone();
    if help.contains('`') {
        for other in others {
            help = help.replace(&format!("`{}`", other.key), &format!("--{}", name_of(other)));
        }
    }
    if option.is_list() && option.is_file() && !option.is_positional {
        help += "; give it again for each";
    }
    if let Some(default) = option.default_for_flags() {
        help += &format!(" [default: {default}]");
    }
    help
}

/// The flags that were given, each with one value, as a job takes them.
pub fn given(
    options: &[&'static Declaration],
    matches: &ArgMatches,
) -> Vec<(&'static str, OsString)> {
    let mut flags = Vec::new();
    for option in options {
        let name = name_of(option);
        if !option.is_switch() {
            let values = matches.get_many::<OsString>(name).into_iter().flatten();
            flags.extend(values.map(|value| (name, value.clone())));
        } else if matches.get_flag(name) {
            flags.push((name, "true".into()));
        }
    }
    flags
}
