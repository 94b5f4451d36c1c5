//! From a book file's keys to the description of a book.

use std::num::NonZeroUsize;

use super::hashes;
use super::keys::{self, Playset};
use super::texts::{Resolver, given, listed};
use super::values::{Hints, Named, Parsed, Switch};
use crate::choose::Choice;
use crate::generate::{Band, Recipe};
use crate::host::Input;
use crate::layout::{BookOptions, Booklet, ChapterOptions, CoverOptions, CoverPicture, Solutions};
use crate::project::book::BookProject;
use crate::project::chapter::{Chapter, ChapterLevels};
use crate::project::collection::Collection;
use crate::prose::BadBook;
use crate::read::ReadOptions;
use crate::scene::Artwork;
use crate::source::{
    InputError, Node, Problem, Problems, Source, SpannedString, Value, one_line, parse_yaml, typed,
};
use crate::template::{AssetSource, Language, Press, Template};

/// As `generate` has it.
const USUAL_COUNT: usize = 10;

pub(super) struct Read {
    pub project: BookProject,
    pub template: Template,
    pub is_translation: bool,
    pub fonts: Vec<(String, Vec<u8>)>,
    pub values: Vec<(String, String)>,
    pub warnings: Vec<InputError>,
}

pub(super) fn read(
    source: &Source,
    language: Option<Language>,
    reading: &ReadOptions,
    assets: &mut dyn AssetSource,
    streamed: &dyn Fn(&str) -> Option<Input>,
) -> Result<Read, BadBook> {
    let (root, mut book) =
        keys_of(source).map_err(|problems| BadBook { errors: problems.locate(source) })?;
    let mut resolver = Resolver {
        source,
        assets,
        streamed,
        language: String::new(),
        reading: reading.answers(),
        errors: Vec::new(),
        warnings: Vec::new(),
    };
    for question in hashes::in_values(&root, source) {
        match reading.guess {
            true => resolver.warnings.push(question.guessed()),
            false => resolver.errors.push(question.asked()),
        }
    }
    let layers = listed(given(&root, "template"));
    let template = layers
        .iter()
        .filter_map(|node| resolver.template(node))
        .fold(Template::default(), Template::with_layer);
    let own_language = book.language.take().map(|language| language.0);
    let own_tag = own_language.map_or(template.language(), |own| own.tag());
    let is_translation = language.is_some_and(|asked| !asked.tag().eq_ignore_ascii_case(own_tag));
    let language = language.or(own_language);
    let template = language.into_iter().fold(template, Template::with_language);
    let template = book.theme.into_iter().fold(template, Template::with_theme);
    let template = book.paper.into_iter().fold(template, Template::with_paper);
    let play_url = book.play_url.take().map(|address| address.0);
    let template = play_url.into_iter().fold(template, Template::with_play_url);
    template.language().clone_into(&mut resolver.language);

    let fonts = resolver
        .items(&root, "font")
        .into_iter()
        .filter_map(|node| resolver.file(node, "font"))
        .collect();
    let project = project(book, &root, &mut resolver);
    let Resolver { errors, warnings, .. } = resolver;
    if errors.is_empty() {
        Ok(Read { project, template, is_translation, fonts, values: values("", &root), warnings })
    } else {
        Err(BadBook { errors })
    }
}

fn keys_of(source: &Source) -> Result<(Node, keys::Book), Problems> {
    let mut documents = parse_yaml(source)?;
    if let Some(second) = documents.get(1) {
        return Err(Problem::new(&second.span, "a book file is one document")
            .help("remove the `---` above")
            .into());
    }
    let empty = || {
        Problem::new(&(0..0), "this book file is empty")
            .help("it needs `chapters:` or `levels:` at least")
    };
    let mut problems = Problems::default();
    let value = untyped(documents.first().ok_or_else(empty)?, &mut problems);
    let book = typed(problems.or(value)?, &documents)?;
    Ok((documents.remove(0), book))
}

fn values(keys: &str, node: &Node) -> Vec<(String, String)> {
    let under = |(key, node): &(SpannedString, Node)| {
        values(format!("{keys}.{}", key.text()).trim_start_matches('.'), node)
    };
    match &node.value {
        Value::Empty => Vec::new(),
        Value::Text(text) => vec![(keys.to_owned(), text.text().to_owned())],
        Value::List(items) => items.iter().flat_map(|item| values(keys, item)).collect(),
        Value::Map(entries) => entries.iter().flat_map(under).collect(),
    }
}

/// With every scalar as text.
fn untyped(node: &Node, problems: &mut Problems) -> serde_yaml::Value {
    match &node.value {
        Value::Empty => serde_yaml::Value::Null,
        Value::Text(text) => text.text().into(),
        Value::List(items) => items.iter().map(|item| untyped(item, problems)).collect(),
        Value::Map(entries) => {
            problems.record(node.fields("this"));
            let entry = |(key, node): &(SpannedString, Node)| {
                if matches!(node.value, Value::Empty) && key.text().contains([':', ' ']) {
                    let problem = Problem::new(
                        key.span(),
                        format!("`{}` is read as a key without a value", key.text()),
                    );
                    problems.push(
                        problem.help("write a colon and a space after a key, as in `count: 3`"),
                    );
                }
                (key.text().into(), untyped(node, problems))
            };
            serde_yaml::Mapping::from_iter(entries.iter().map(entry)).into()
        }
    }
}

fn is_on(switch: Option<Switch>, usual: bool) -> bool {
    switch.map_or(usual, |switch| switch.0)
}

fn named<T: Default>(value: Option<Named<T>>) -> T {
    value.map(|named| named.0).unwrap_or_default()
}

fn project(book: keys::Book, root: &Node, resolver: &mut Resolver) -> BookProject {
    let mut texts = |key| {
        Vec::from_iter(
            resolver.items(root, key).into_iter().filter_map(|node| resolver.prose(node, key)),
        )
    };
    let (front, back, usual) = (texts("front"), texts("back"), Booklet::default());
    if let Some(node) =
        given(root, "flip").or(given(root, "creep")).filter(|_| book.impose.is_none())
    {
        resolver.fail::<()>(node, "`flip` and `creep` are for `impose: booklet`");
    }
    let playset = book.playset.map_or(Playset::None, |playset| playset.0);
    let options = BookOptions {
        title: resolver.line(root, "title"),
        subtitle: resolver.line(root, "subtitle"),
        author: resolver.line(root, "author"),
        rights: resolver.optional_prose(root, "copyright"),
        dedication: resolver.optional_prose(root, "dedication"),
        front,
        back,
        hint_ladder: matches!(book.hints, Some(Hints(None))),
        hints: book.hints.and_then(|hints| NonZeroUsize::new(hints.0?)),
        solutions: book.solutions.map_or(Solutions::Stages, |named| named.0),
        explain: is_on(book.explain, false),
        per_page: book.per_page.map(|count| count.0),
        // Chapters from several files have no common numbering of their own.
        renumber: is_on(book.renumber, true),
        booklet: book.impose.map(|_| Booklet {
            flip: book.flip.map_or(usual.flip, |flip| flip.0),
            creep: book.creep.unwrap_or(usual.creep),
        }),
        right_hand: is_on(book.right_hand, false),
        lines: book.lines.map_or(0, |lines| lines.0),
        solved_in: is_on(book.solved_in, false),
        binds_playset: playset == Playset::Bound,
        cover: book
            .cover
            .zip(given(root, "cover"))
            .and_then(|(keys, node)| cover(keys.0, node, resolver)),
        ..BookOptions::default()
    };
    let choice = Choice { notation: named(book.notation), ..Choice::default() };
    let levels = Collection {
        inputs: Vec::new(),
        reading: resolver.reading.clone(),
        choice,
        skip_bad: is_on(book.skip_bad, false),
    };

    let list = given(root, "chapters").unwrap_or(root);
    let chapters = book.chapters.map_or(Vec::new(), |chapters| chapters.0);
    if chapters.is_empty() && book.levels.is_none() {
        resolver
            .fail::<()>(list, "a book needs at least one chapter under `chapters`, or `levels`");
    }
    let chapters = chapters.into_iter().zip(list.one_or_more());
    let chapters =
        chapters.filter_map(|(keys, node)| chapter(keys, node, &levels, resolver)).collect();
    let by_difficulty = book.levels.zip(given(root, "levels"));
    let by_difficulty = by_difficulty.and_then(|(keys, at)| chosen(keys.0, at, &levels, resolver));
    let levels = by_difficulty.unwrap_or(levels);
    let playset = playset == Playset::Separate;
    BookProject { levels, options, playset, chapters, ..BookProject::default() }
}

fn cover(keys: keys::Cover, node: &Node, resolver: &mut Resolver) -> Option<CoverOptions> {
    let presses = [
        ("kdp", Some(Press::Kdp)),
        ("lulu", Some(Press::Lulu)),
        ("true", Some(Press::Kdp)),
        ("false", None),
    ];
    let press = match node.value {
        Value::Map(_) => named(keys.press),
        _ => resolver.record(node.choice("`cover`", &presses))??,
    };
    let picture = resolver.localised(node, "picture").and_then(|node| {
        let (name, bytes) = resolver.file(node, "picture")?;
        Artwork::named(&name, &bytes).map_or_else(|cause| resolver.fail(node, cause), Some)
    });
    Some(CoverOptions {
        press,
        stock: named(keys.stock),
        spine: keys.spine,
        design: named(keys.design),
        colour: keys.colour,
        picture: picture.map(CoverPicture),
        lettering: is_on(keys.lettering, true),
        blurb: resolver.optional_prose(node, "blurb"),
        proof: is_on(keys.proof, false),
    })
}

/// `usual` has what the book says of all its levels.
fn chapter(
    keys: keys::Chapter,
    node: &Node,
    usual: &Collection,
    resolver: &mut Resolver,
) -> Option<Chapter> {
    let options = ChapterOptions {
        title: resolver.line(node, "title"),
        text: resolver.optional_prose(node, "text"),
        count: 0,
        per_page: keys.per_page.map(|count| count.0),
    };
    let (levels, at) = match (
        keys.levels.zip(given(node, "levels")),
        keys.generate.zip(given(node, "generate")),
    ) {
        (Some((keys, at)), None) => {
            (ChapterLevels::Chosen(chosen(keys.0, at, usual, resolver)?), at)
        }
        (None, Some((keys, at))) => (generated(keys, at, resolver)?, at),
        (Some(_), Some((_, at))) => {
            return resolver.fail(at, "a chapter has `levels` or `generate`, and not both");
        }
        (None, None) => return resolver.fail(node, "this chapter needs `levels` or `generate`"),
    };
    // Without a title, a chapter is known by its text, or by the name of the file that holds that.
    let name = given(node, "title").or(given(node, "text"));
    let titles = name.into_iter().flat_map(|name| values("", name));
    let titles = titles.map(|(_, title)| one_line(&title).chars().take(80).collect()).collect();
    Some(Chapter { options, levels, place: resolver.source.place(at.span.start), titles })
}

fn chosen(
    keys: keys::Levels,
    node: &Node,
    usual: &Collection,
    resolver: &mut Resolver,
) -> Option<Collection> {
    let from = if matches!(node.value, Value::Map(_)) { given(node, "from") } else { Some(node) };
    if listed(from).is_empty() && keys.board.is_none() {
        return resolver.fail(node, "`levels` needs `from`, with level files or a pack");
    }
    let ids = keys
        .ids()
        .map_or_else(|bad| resolver.fail(given(node, "level")?, bad.to_string()), Some)?;
    let mut inputs = resolver.inputs(from, "from");
    inputs.extend(keys.board.map(Input::Board));
    let any_kind = |band| if let Band::Lengths(lengths) = band { Some(lengths) } else { None };
    let choice = Choice {
        ids,
        lengths: keys.length.0.into_iter().flat_map(|list| list.0).filter_map(any_kind).collect(),
        difficulties: keys.difficulty.0.into_iter().flat_map(|list| list.0).collect(),
        unique: is_on(keys.unique, false),
        sample: keys.sample.map(|count| count.0),
        seed: keys.seed.map_or(0, |seed| seed.0),
        sort: keys.sort.map(|key| key.0),
        after: keys.after,
        exclude: resolver.inputs(given(node, "exclude"), "exclude"),
        ..usual.choice.clone()
    };
    let reading = ReadOptions {
        from: keys.format.map(|format| format.0),
        kind: keys.kind.map(|kind| kind.0),
        goal: keys.goal,
        target: keys.target,
        size: keys.size.map(|Parsed(size)| (size.0, size.1)),
        empty: keys.empty.map(|mark| if mark == "space" { " ".into() } else { mark }),
        allow_repeated_ids: true,
        guess: is_on(keys.guess, usual.reading.guess),
        encoding: keys.encoding.map(|encoding| encoding.0).or(usual.reading.encoding),
        yields_to_file: false,
    };
    Some(Collection { inputs, reading, choice, skip_bad: usual.skip_bad })
}

fn generated(keys: keys::Generate, node: &Node, resolver: &mut Resolver) -> Option<ChapterLevels> {
    if !keys.length.0.is_empty() && !keys.difficulty.0.is_empty() {
        return resolver
            .fail(given(node, "difficulty")?, "give `length` or `difficulty`, and not both");
    }
    let pieces = keys.pieces.map(|pieces| pieces.0);
    let kind = keys.kind.map_or_else(|| Recipe::usual_kind(pieces), |kind| kind.0);
    let count = keys.count.map_or(USUAL_COUNT, |count| count.0.get());
    let mut recipe = Recipe::new(kind, count, keys.seed.map_or(1, |seed| seed.0));
    let grades = keys.difficulty.0.into_iter().flat_map(|list| list.0).map(Band::Grade);
    recipe.bands = keys.length.0.into_iter().flat_map(|list| list.0).chain(grades).collect();
    recipe.size = keys.size.map(|Parsed(size)| (size.0, size.1));
    recipe.walls = keys.walls.map_or(0, |walls| walls.0.try_into().unwrap_or(usize::MAX));
    (recipe.pieces, recipe.goal, recipe.curate) = (pieces, keys.goal, is_on(keys.curate, true));
    if let Err(bad) = recipe.quotas() {
        return resolver.fail(node, bad.to_string());
    }
    let excluded = given(node, "exclude");
    let names =
        listed(excluded).iter().filter_map(|name| Some(name.text("").ok()?.text().to_owned()));
    Some(ChapterLevels::Generated {
        recipe,
        exclude: names.zip(resolver.inputs(excluded, "exclude")).collect(),
    })
}
