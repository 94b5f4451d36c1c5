//! The source keeps to `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use stepbook::Kind;
use syn::visit::Visit;

/// A module's path from the crate's root.
type Module = Vec<String>;

/// Every file in a folder and in the folders within it.
fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Every source file but those that hold only tests, without its own tests.
fn sources() -> BTreeMap<Module, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let source = |path: PathBuf| {
        let name = path.strip_prefix(&root).unwrap().to_str()?.strip_suffix(".rs")?;
        let module: Module = name
            .split(['/', '\\'])
            .filter(|part| !matches!(*part, "mod" | "lib"))
            .map(str::to_owned)
            .collect();
        let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let code = text.split("#[cfg(test)]\nmod tests {").next()?.to_owned();
        (!name.ends_with("tests") && !name.ends_with("testing")).then_some((module, code))
    };
    files(&root).into_iter().filter_map(source).collect()
}

/// The paths that a file names, in `use` or in its code.
#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Paths {
    fn add_tree(&mut self, mut prefix: Vec<String>, tree: &syn::UseTree) {
        match tree {
            syn::UseTree::Path(path) => {
                self.add_tree([prefix, vec![path.ident.to_string()]].concat(), &path.tree)
            }
            syn::UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.add_tree(prefix.clone(), tree))
            }
            syn::UseTree::Name(syn::UseName { ident })
            | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                prefix.push(ident.to_string());
                self.0.push(prefix);
            }
            syn::UseTree::Glob(_) => self.0.push(prefix),
        }
    }

    fn of(code: &str) -> Vec<Vec<String>> {
        let mut paths = Self::default();
        paths.visit_file(&syn::parse_file(code).unwrap());
        paths.0
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// For each file, the files that it imports from. A re-export counts as an import.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let sources = sources();
    let file_of = |own: &Module, path: Vec<String>| {
        let mut target = own.clone();
        for part in path {
            match &*part {
                "crate" => target.clear(),
                "super" => drop(target.pop()),
                "self" => {}
                _ if sources.contains_key(&[&target[..], std::slice::from_ref(&part)].concat()) => {
                    target.push(part)
                }
                _ => break,
            }
        }
        Some(target).filter(|target| target != own)
    };
    let of_file = |(own, code): (&Module, &String)| {
        (own.clone(), Paths::of(code).into_iter().filter_map(|path| file_of(own, path)).collect())
    };
    sources.iter().map(of_file).collect()
}

#[test]
fn no_files_import_each_other_even_by_way_of_others() {
    let mut left = imports();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 500);
    // A topological sort, which leaves the cycles and what leads to them.
    while let Some(leaf) =
        left.iter().find(|(_, used)| used.iter().all(|used| !left.contains_key(used)))
    {
        left.remove(&leaf.0.clone());
    }
    assert_eq!(Vec::from_iter(left.keys().map(|module| module.join("/"))), [""; 0]);
}

#[test]
fn a_module_imports_only_from_those_below_it_in_the_manual() {
    let page = include_str!("../../docs/architecture.md").split("\n## ").next().unwrap();
    let order: Vec<_> =
        page.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect();
    let rank = |module: &Module| {
        order
            .iter()
            .position(|name| *name == module[0])
            .unwrap_or_else(|| panic!("{module:?} is not in the table"))
    };
    for (own, used) in imports() {
        // These are the roots of the library and of the program.
        if own.is_empty() || own[0] == "main" {
            continue;
        }
        for used in used {
            assert!(rank(&own) <= rank(&used), "{own:?} imports {used:?}");
            let is_other_kind = matches!((&own[..], &used[..]), ([top, own, ..], [kinds, used, ..]) if top == "kinds" && kinds == top && used != own && used != "shared");
            assert!(!is_other_kind, "{own:?} imports {used:?}");
        }
    }
}

#[test]
fn only_the_host_touches_the_system_and_only_the_command_knows_flags() {
    const SYSTEM: [&str; 12] = [
        "fs",
        "env",
        "thread",
        "process",
        "stdin",
        "Instant",
        "SystemTime",
        "dirs",
        "fontdb",
        "memmap2",
        "rayon",
        "sys_locale",
    ];
    let has_flag = |line: &str| {
        let is_flag =
            |(at, _): (usize, &str)| line[at + 2..].starts_with(|c: char| c.is_ascii_lowercase());
        !line.trim_start().starts_with("//") && line.match_indices("--").any(is_flag)
    };
    for (module, code) in sources() {
        let name = module.join("/");
        let names = |word: &str| Paths::of(&code).concat().iter().any(|part| part == word);
        if name.starts_with("cli") || name == "main" {
            continue;
        }
        assert!(!names("clap"), "{name} knows clap");
        assert!(
            name.starts_with("host")
                || !Paths::of(&code).concat().iter().any(|part| SYSTEM.contains(&&**part)),
            "{name} touches the system"
        );
        // A generated pack records the command that makes it again.
        assert!(name == "generate/command" || !code.lines().any(has_flag), "{name} names a flag");
    }
    assert!(!include_str!("../../templates/default.yaml").lines().any(has_flag));
}

/// Whether a line of Rust or TypeScript has a name as a whole string, or as the key of an object.
/// Code cannot compare with a name, switch on it or look it up without one of those.
fn spells(line: &str, name: &str) -> bool {
    let line = line.trim_start();
    let is_comment = ["//", "/*", "* "].iter().any(|start| line.starts_with(start));
    let is_string = line.contains(&format!("\"{name}\""));
    let is_table_key = line.starts_with(&format!("{name}: {{"))
        || line.starts_with(&format!("{name}: ["))
        || line.starts_with(&format!("{name}: \""));
    !is_comment && (is_string || is_table_key)
}

#[test]
fn no_file_outside_the_folder_of_a_kind_spells_its_name() {
    // Some packs and formats are named after kinds, and links are compressed with a dictionary of
    // the words that levels often have.
    const DATA: [&str; 4] = ["read/packs", "puzzle/format", "value_enums", "read/link"];

    let mut code_by_file = BTreeMap::new();
    for (module, code) in sources() {
        code_by_file.insert(module.join("/"), code);
    }
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("web");
    for path in [files(&web.join("engine")), files(&web.join("src"))].concat() {
        if path.extension().is_some_and(|it| it == "rs" || it == "ts" || it == "tsx") {
            code_by_file.insert(path.display().to_string(), fs::read_to_string(path).unwrap());
        }
    }
    code_by_file.retain(|file, _| !DATA.contains(&file.as_str()));

    for name in Kind::all().map(Kind::name) {
        let own_folder = Path::new("kinds").join(name);
        let mut is_spelt_at_home = false;
        for (file, code) in &code_by_file {
            let Some(line) = code.lines().find(|line| spells(line, name)) else { continue };
            assert!(Path::new(file).starts_with(&own_folder), "{file} knows {name}: {line}");
            is_spelt_at_home = true;
        }
        assert!(is_spelt_at_home, "the search for {name} misses even its own folder");
    }
}
