//! What a book file's values name: texts in its language, pictures, templates and level files.

use std::io::Cursor;
use std::path::Path;

use lazy_regex::regex;

use crate::host::Input;
use crate::prose::Prose;
use crate::read::ReadOptions;
use crate::scene::{Face, Font};
use crate::source::{InputError, Node, Problem, Source, Value, nearest, one_line, unknown};
use crate::template::{AssetSource, Template, primary_subtag};

/// Follows the names in one book file, and gathers all that is wrong.
pub(super) struct Resolver<'a> {
    pub source: &'a Source,
    pub assets: &'a mut dyn AssetSource,
    pub streamed: &'a dyn Fn(&str) -> Option<Input>,
    /// The tag of the edition's language.
    pub language: String,
    /// The guess and the encoding, for every file that the book names.
    pub reading: ReadOptions,
    pub errors: Vec<InputError>,
    pub warnings: Vec<InputError>,
}

/// The files beside one that the book names, as that one names them.
struct Beside<'a> {
    assets: &'a mut dyn AssetSource,
    file: &'a str,
}

impl Beside<'_> {
    fn path(&self, name: &str) -> String {
        Path::new(self.file).with_file_name(name).to_string_lossy().into_owned()
    }
}

impl AssetSource for Beside<'_> {
    fn file(&mut self, name: &str) -> Option<Result<Vec<u8>, String>> {
        self.assets.file(&self.path(name))
    }

    fn place(&self, name: &str) -> String {
        self.assets.place(&self.path(name))
    }

    fn family(&self, name: &str, font: Font) -> Option<Face> {
        self.assets.family(name, font)
    }
}

/// The value of a key, unless there is nothing after it.
pub(super) fn given<'n>(parent: &'n Node, key: &str) -> Option<&'n Node> {
    parent.child(key).filter(|node| !matches!(node.value, Value::Empty))
}

/// The items of a list, or the one value, or none.
pub(super) fn listed(node: Option<&Node>) -> &[Node] {
    node.map_or(&[], Node::one_or_more)
}

impl Resolver<'_> {
    pub fn record<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.errors.push(problem.locate(self.source))).ok()
    }

    pub fn fail<T>(&mut self, node: &Node, cause: impl Into<String>) -> Option<T> {
        self.record(Err(Problem::new(&node.span, cause)))
    }

    /// The value of a key. Of one for each language, as in `{en: Jams, de: Staus}`, it is the edition's.
    pub fn localised<'n>(&mut self, parent: &'n Node, key: &str) -> Option<&'n Node> {
        self.in_language(given(parent, key)?)
    }

    fn in_language<'n>(&mut self, node: &'n Node) -> Option<&'n Node> {
        let Value::Map(editions) = &node.value else { return Some(node) };
        let is_tag = |tag: &str| regex!(r"^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]+)*$").is_match(tag);
        if let Some((key, _)) = editions.iter().find(|(key, _)| !is_tag(key.text())) {
            let problem = Problem::new(key.span(), format!("`{}` is not a language", key.text()));
            return self.record(Err(problem.help("a text with a colon in it needs quotes")));
        }
        let find =
            |is_meant: &dyn Fn(&str) -> bool| editions.iter().find(|(key, _)| is_meant(key.text()));
        let own = find(&|tag| tag.eq_ignore_ascii_case(&self.language))
            .or_else(|| find(&|tag| primary_subtag(tag) == primary_subtag(&self.language)));
        let (tag, value) = own.or(editions.first())?;
        if own.is_none() {
            let cause = format!(
                "this has no text in `{}`, so that in `{}` is used",
                self.language,
                tag.text()
            );
            self.warnings.push(Problem::new(&node.span, cause).locate(self.source));
        }
        Some(value)
    }

    /// The items of a list, or the one value, in the edition's language.
    pub fn items<'n>(&mut self, parent: &'n Node, key: &str) -> Vec<&'n Node> {
        let items = listed(self.localised(parent, key));
        items.iter().filter_map(|item| self.in_language(item)).collect()
    }

    pub fn text<'n>(&mut self, node: &'n Node, key: &str) -> Option<&'n str> {
        Some(self.record(node.text(&format!("`{key}`")))?.text())
    }

    pub fn line(&mut self, parent: &Node, key: &str) -> Option<String> {
        let node = self.localised(parent, key)?;
        self.text(node, key).map(one_line)
    }

    /// What messages call the file that a value names, and its bytes.
    pub fn file(&mut self, node: &Node, key: &str) -> Option<(String, Vec<u8>)> {
        let name = self.text(node, key)?.trim();
        match self.assets.require(name) {
            Ok(bytes) => Some((self.assets.place(name), bytes)),
            Err(cause) => self.fail(node, cause),
        }
    }

    /// A value is the text itself, unless it looks like the name of a file.
    pub fn prose(&mut self, node: &Node, key: &str) -> Option<Prose> {
        let text = self.text(node, key)?;
        // One word is a name, even a mistyped one, except that a dedication may be only "Sam".
        let is_word = regex!(r"^[!-~]*[A-Za-z0-9]$").is_match(text.trim())
            && (key != "dedication" || text.contains('.'));
        let prose = if is_word || regex!(r"(?i)^.*\.(md|markdown|txt)$").is_match(text.trim()) {
            let (place, bytes) = self.file(node, key)?;
            Prose::read(
                &place,
                Cursor::new(bytes),
                &mut Beside { assets: self.assets, file: text.trim() },
                &self.reading,
            )
        } else {
            let line = self.source.line_number(node.span.start);
            Prose::from_source(
                &Source::new(&self.source.name, line, text.to_owned()),
                self.assets,
                &self.reading,
            )
        };
        prose.map_err(|bad| self.errors.extend(bad.errors)).ok()
    }

    pub fn optional_prose(&mut self, parent: &Node, key: &str) -> Option<Prose> {
        let node = self.localised(parent, key)?;
        self.prose(node, key)
    }

    /// A file wins over a built-in template of the same name.
    pub fn template(&mut self, node: &Node) -> Option<Template> {
        let name = self.text(node, "template")?.trim();
        if self.assets.file(name).is_none() && !name.contains(['.', '/', '\\']) {
            let names: Vec<_> = Template::built_in().into_iter().map(|(name, _)| name).collect();
            let unknown =
                || unknown("template", name, &node.span, names.iter().map(String::as_str));
            return self.record(Template::named(name).ok_or_else(unknown));
        }
        let (place, bytes) = self.file(node, "template")?;
        let template = Template::read(
            &place,
            Cursor::new(bytes),
            &mut Beside { assets: self.assets, file: name },
        );
        template.map_err(|bad| self.errors.extend(bad.errors)).ok()
    }

    /// Level files, folders and built-in packs. A file wins over a pack of the same name.
    pub fn inputs(&mut self, node: Option<&Node>, key: &str) -> Vec<Input> {
        let input = |node: &Node| {
            let name = self.text(node, key)?.trim();
            let pack = name.trim_start_matches('@');
            match (self.streamed)(name) {
                Some(input) => Some(input),
                None if self.assets.file(name).is_some() => {
                    self.file(node, key).map(|(name, bytes)| Input::Bytes { name, bytes })
                }
                None if Input::packs().any(|known| known == pack) => {
                    Some(Input::Pack(pack.to_owned()))
                }
                None => {
                    let cause =
                        format!("there is no file {}, and no such pack", self.assets.place(name));
                    let help = match nearest(pack, Input::packs()) {
                        Some(meant) => format!("did you mean `{meant}`?"),
                        None => {
                            format!("the packs are {}", Vec::from_iter(Input::packs()).join(", "))
                        }
                    };
                    self.record(Err(Problem::new(&node.span, cause).help(help)))
                }
            }
        };
        listed(node).iter().filter_map(input).collect()
    }
}
