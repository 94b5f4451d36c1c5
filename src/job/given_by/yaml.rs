//! A YAML file to a tree of given values, each with its line and column.

use std::sync::Arc;

use crate::job::declare::{Content, Entry, Given, Place, SourceFile};
use crate::source::{InputError, Node, Problem, Problems, Value, parse_yaml};

/// A job has no more values than this, with its aliases written out. The largest that is of use
/// has a chapter on each of 5,000 pages.
const MOST_VALUES: usize = 500_000;

pub(crate) fn of_yaml(file: &Arc<SourceFile>) -> Result<Given, Vec<InputError>> {
    let mut converter = Converter { file, problems: Problems::default(), values: 0 };
    let given = only_document(file).and_then(|document| converter.convert(&document));
    let mut problems = converter.problems;
    match problems.record(given) {
        Some(given) if problems.is_empty() => Ok(given),
        _ => Err(problems.locate(&file.source)),
    }
}

fn only_document(file: &SourceFile) -> Result<Node, Problem> {
    let mut documents = parse_yaml(&file.source)?;
    if let Some(second) = documents.get(1) {
        let problem = Problem::new(&second.span, "a file holds only one job");
        return Err(problem.help("move what follows the `---` to a file of its own"));
    }
    documents.pop().ok_or_else(|| {
        Problem::new(&(0..0), "this file is empty")
            .help("it needs `chapters:` or `levels:` at least")
    })
}

struct Converter<'a> {
    file: &'a Arc<SourceFile>,
    problems: Problems,
    /// How many values it has converted so far.
    values: usize,
}

impl Converter<'_> {
    fn convert(&mut self, node: &Node) -> Result<Given, Problem> {
        self.values += 1;
        if self.values > MOST_VALUES {
            let cause = format!("there are more than {MOST_VALUES} values, which is the limit");
            return Err(Problem::new(&node.span, cause));
        }
        let content = match &node.value {
            Value::Empty => Content::Empty,
            Value::Text(text) => Content::Text(text.text().into()),
            Value::List(items) => Content::List(
                items.iter().map(|item| self.convert(item)).collect::<Result<_, _>>()?,
            ),
            Value::Map(_) => Content::Keys(self.entries(node)?),
        };
        Ok(Given { content, place: Place::File(self.file.clone(), node.span.clone()) })
    }

    fn entries(&mut self, map: &Node) -> Result<Vec<Entry>, Problem> {
        let mut entries = Vec::new();
        for (key, node) in map.fields_despite_repeats("this", &mut self.problems)?.entries() {
            // Between braces, YAML takes `count:3` and `count 3` for keys.
            if matches!(node.value, Value::Empty) && key.text().contains([':', ' ']) {
                let cause = format!("`{}` is read as a key without a value", key.text());
                let help = "write a colon and a space after a key, as in `count: 3`";
                self.problems.push(Problem::new(key.span(), cause).help(help));
            }
            entries.push(Entry {
                key: key.text().to_owned(),
                key_place: Place::File(self.file.clone(), key.span().clone()),
                value: self.convert(node)?,
            });
        }
        Ok(entries)
    }
}
