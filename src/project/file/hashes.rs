//! Values that YAML cuts short: it takes the `#2` of `Jams #2`, and the colour `#B9261E`, for a comment.

use lazy_regex::regex;

use crate::source::{InputError, Node, Problem, Source, Value};

/// The keys whose values are the author's own words. After any other value, a `#` is a comment.
const WORDED: [&str; 9] =
    ["title", "subtitle", "author", "copyright", "dedication", "front", "back", "text", "blurb"];

/// A question for each `#` that touches what follows it, and that may be part of a value.
pub(super) fn in_values(root: &Node, source: &Source) -> Vec<InputError> {
    let mut questions = Vec::new();
    gather(root, false, source, &mut questions);
    questions
}

/// `is_worded` holds for the languages under such a key too.
fn gather(node: &Node, is_worded: bool, source: &Source, questions: &mut Vec<InputError>) {
    let entries = match &node.value {
        Value::Map(entries) => entries,
        Value::List(items) => {
            return items.iter().for_each(|item| gather(item, is_worded, source, questions));
        }
        Value::Empty | Value::Text(_) => return,
    };
    for (key, value) in entries.iter() {
        let is_worded = is_worded || WORDED.contains(&key.text());
        let end = match &value.value {
            Value::Empty => key.span().end,
            Value::Text(text) => {
                let is_quoted = source.text()[value.span.clone()].starts_with(['"', '\'']);
                let is_file = regex!(r"(?i)\.(md|markdown|txt)$").is_match(text.text());
                if is_quoted || is_file || !is_worded {
                    continue;
                }
                value.span.end
            }
            Value::List(_) | Value::Map(_) => {
                gather(value, is_worded, source, questions);
                continue;
            }
        };
        if let Some(gap) = regex!(r"^:?[ \t]+#[^\s#]").find(&source.text()[end..]) {
            let at = end + gap.as_str().find('#').unwrap_or_default();
            let cause = format!("this `#` may start a comment, or be part of `{}`", key.text());
            let help = "put the whole value in quotes, or a space after the `#` of a comment";
            let problem = Problem::new(&(at..at), cause).help(help).question("a comment");
            questions.push(problem.locate(source));
        }
    }
}
