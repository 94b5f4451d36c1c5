//! Finds values that YAML cuts short. It takes the `#2` of `title: Jams #2` for a comment, and the
//! whole of `colour: #B9261E` too.

use lazy_regex::regex;

use crate::job::declare::{Content, Entry, Given, Place, Shape};
use crate::source::{InputError, Problem};

/// A question for each `#` that touches what follows it, and that may be part of a value.
pub(crate) fn cut_values(given: &Given, shape: &Shape) -> Vec<InputError> {
    let mut questions = Vec::new();
    gather(given, shape, &mut questions);
    questions
}

fn gather(given: &Given, shape: &Shape, questions: &mut Vec<InputError>) {
    if let Content::List(items) = &given.content {
        for item in items {
            gather(item, shape, questions);
        }
    }
    for entry in given.entries() {
        let shape = match shape.item() {
            Shape::Group(members) => {
                let member = members.iter().find(|member| member.has_key(&entry.key));
                member.map_or(&Shape::Parsed, |member| &member.shape)
            }
            Shape::Pairs => &Shape::Words { is_long: false },
            // The keys are languages, whose values have the same shape.
            other => other,
        };
        questions.extend(question_after(entry, shape));
        gather(&entry.value, shape, questions);
    }
}

fn question_after(entry: &Entry, shape: &Shape) -> Option<InputError> {
    let Place::File(file, span) = &entry.value.place else { return None };
    let text = file.source.text();
    match &entry.value.content {
        // The place of an empty value is that of its key.
        Content::Empty => {}
        Content::Text(value) => {
            let is_quoted = text[span.clone()].starts_with(['"', '\'']);
            let is_file = regex!(r"(?i)\.(md|markdown|txt)$").is_match(&value.to_string_lossy());
            // After anything but the author's own words, a `#` is surely a comment.
            if is_quoted || is_file || !matches!(shape.item(), Shape::Words { .. }) {
                return None;
            }
        }
        Content::List(_) | Content::Keys(_) => return None,
    }

    let gap = regex!(r"^:?[ \t]+#[^\s#]").find(&text[span.end..])?;
    let at = span.end + gap.as_str().find('#')?;
    let cause = format!("this `#` may start a comment, or be part of `{}`", entry.key);
    let help = "put the whole value in quotes, or a space after the `#` of a comment";
    Some(Problem::new(&(at..at), cause).help(help).question("a comment").locate(&file.source))
}
