//! Reads an art folder: its `art.yaml`, and the pictures that this names. `docs/art.md` explains
//! the keys.

use std::collections::HashMap;
use std::io::Cursor;
use std::ops::RangeInclusive;

use super::picture::{self, Recolouring};
use crate::scene::{ArtSet, BoardArt, Colour, Figure, Forms, Palette, Scenery, Shared};
use crate::source::{
    Fields, InputError, Lines, Node, Problem, Problems, Source, Value, YES_OR_NO, parse_yaml,
    read_yaml_text,
};
use crate::template::asset_source::AssetSource;

/// The name of the file that makes a folder an art folder.
pub(super) const INDEX: &str = "art.yaml";

const KEYS: [&str; 14] = [
    "target", "short", "long", "letters", "wall", "block", "tile", "picture", "ring", "recolour",
    "colours", "board", "scenery", "words",
];
const FORM_KEYS: [&str; 3] = ["picture", "black-and-white", "silhouette"];
const RECOLOUR_KEYS: [&str; 3] = ["piece", "outline", "glass"];
const COLOUR_KEYS: [&str; 7] = ["target", "short", "long", "block", "tile", "tile-in-place", "ink"];
const BOARD_KEYS: [&str; 14] = [
    "floor",
    "chequer",
    "lines",
    "shadow",
    "rim",
    "rim-outline",
    "rim-width",
    "sign",
    "square",
    "strewn",
    "edge",
    "post",
    "post-spacing",
    "gatepost",
];
const SCENERY_KEYS: [&str; 3] = ["colour", "motif", "emblem"];

/// The most pictures that a folder may name, where each mention counts.
const MOST_PICTURES: usize = 200;
/// A piece that is narrower than this, in cells, was drawn upright by mistake.
const NARROWEST_PIECE: f64 = 0.7;

/// All that an art folder holds.
pub(super) struct Contents {
    pub set: ArtSet,
    /// The value of the key `words`, or the content of the file that it names, with its source.
    pub words: Option<(Source, Node)>,
}

/// Reads the folder whose files' names start with `prefix`, which is empty or ends in a slash.
pub(super) fn read(prefix: &str, files: &mut dyn AssetSource) -> Result<Contents, Vec<InputError>> {
    let name = format!("{prefix}{INDEX}");
    let place = files.place(&name);
    let bytes = files.require(&name).map_err(|cause| vec![InputError::whole(&place, cause)])?;
    let (source, document) = read_yaml(&place, bytes)?;

    let mut reader = Reader {
        prefix,
        files,
        recolouring: Recolouring::default(),
        figures: HashMap::new(),
        picture_count: 0,
        problems: Problems::default(),
        other_errors: Vec::new(),
    };
    let fields = reader.fields(Some(&document), INDEX, &KEYS);
    let set = reader.set(&fields);
    let words = fields.get("words").and_then(|words| reader.words(words, &source));

    let mut errors = reader.problems.locate(&source);
    errors.extend(reader.other_errors);
    if errors.is_empty() { Ok(Contents { set, words }) } else { Err(errors) }
}

/// Reads a YAML file of one document.
fn read_yaml(name: &str, bytes: Vec<u8>) -> Result<(Source, Node), Vec<InputError>> {
    let lines = Lines::unicode(name, Cursor::new(bytes));
    let source = read_yaml_text(lines).map_err(|error| vec![error])?;
    let documents = parse_yaml(&source).map_err(|problem| vec![problem.locate(&source)])?;
    match &documents[..] {
        [document] => Ok((source, document.clone())),
        [] => Err(vec![InputError::whole(name, "this file is empty")]),
        [_, second, ..] => {
            let cause = "a second document starts here, but this file may have only one";
            Err(vec![Problem::new(&second.span, cause).locate(&source)])
        }
    }
}

/// Reads one value after another and gathers the mistakes, so that one run reports them all.
struct Reader<'a> {
    prefix: &'a str,
    files: &'a mut dyn AssetSource,
    recolouring: Recolouring,
    /// The pictures that have been read, by name. A faulty one is `None`.
    figures: HashMap<String, Option<Shared<Figure>>>,
    picture_count: usize,
    /// The mistakes in `art.yaml`.
    problems: Problems,
    /// The mistakes in the files that it names.
    other_errors: Vec<InputError>,
}

impl Reader<'_> {
    fn set(&mut self, fields: &Fields) -> ArtSet {
        let recolour = self.fields(fields.get("recolour"), "`recolour`", &RECOLOUR_KEYS);
        self.recolouring = Recolouring {
            piece: self.colour(recolour.get("piece")),
            outline: self.colour(recolour.get("outline")),
            glass: self.colour(recolour.get("glass")),
        };
        let ring = fields.get("ring").map(|ring| ring.choice("`ring`", &YES_OR_NO));

        ArtSet {
            target: self.variants(fields.get("target"), Self::piece),
            short: self.variants(fields.get("short"), Self::piece),
            long: self.variants(fields.get("long"), Self::piece),
            letters: self.letters(fields.get("letters")),
            wall: self.variants(fields.get("wall"), Self::forms),
            block: self.variants(fields.get("block"), Self::forms),
            tile: self.variants(fields.get("tile"), Self::forms),
            picture: self.optional(fields.get("picture")),
            is_ringless: ring.and_then(|ring| self.problems.record(ring)) == Some(false),
            palette: self.palette(fields.get("colours")),
            board: fields.get("board").map(|board| self.board(board)),
            scenery: self.scenery(fields.get("scenery")),
        }
    }

    fn palette(&mut self, node: Option<&Node>) -> Palette {
        let fields = self.fields(node, "`colours`", &COLOUR_KEYS);
        let colour = |reader: &mut Self, node: &Node| reader.colour(Some(node));
        Palette {
            target: self.colour(fields.get("target")),
            short: self.variants(fields.get("short"), colour),
            long: self.variants(fields.get("long"), colour),
            block: self.variants(fields.get("block"), colour),
            tile: self.colour(fields.get("tile")),
            tile_in_place: self.colour(fields.get("tile-in-place")),
            ink: self.colour(fields.get("ink")),
        }
    }

    fn board(&mut self, node: &Node) -> BoardArt {
        let fields = self.fields(Some(node), "`board`", &BOARD_KEYS);
        BoardArt {
            floor: self.colour(fields.get("floor")),
            chequer: self.colour(fields.get("chequer")),
            lines: self.colour(fields.get("lines")),
            shadow: self.colour(fields.get("shadow")),
            rim: self.colour(fields.get("rim")),
            rim_outline: self.colour(fields.get("rim-outline")),
            rim_width: self.number(&fields, "rim-width", 0.05..=0.5),
            sign: self.colour(fields.get("sign")),
            square: self.variants(fields.get("square"), Self::forms),
            strewn: self.variants(fields.get("strewn"), Self::forms),
            edge: self.variants(fields.get("edge"), Self::forms),
            post: self.optional(fields.get("post")),
            post_spacing: self.number(&fields, "post-spacing", 1..=100),
            gatepost: self.optional(fields.get("gatepost")),
        }
    }

    fn scenery(&mut self, node: Option<&Node>) -> Scenery {
        let fields = self.fields(node, "`scenery`", &SCENERY_KEYS);
        Scenery {
            colour: self.colour(fields.get("colour")),
            motif: self.optional(fields.get("motif")),
            emblem: self.optional(fields.get("emblem")),
        }
    }

    fn letters(&mut self, node: Option<&Node>) -> Vec<(String, Forms)> {
        let fields = node.and_then(|node| self.problems.record(node.fields("`letters`")));
        let mut letters = Vec::new();
        for (label, node) in fields.unwrap_or_default().entries() {
            letters.extend(self.piece(node).map(|forms| (label.text().to_lowercase(), forms)));
        }
        letters
    }

    fn words(&mut self, node: &Node, index: &Source) -> Option<(Source, Node)> {
        if !matches!(node.value, Value::Text(_)) {
            return Some((index.clone(), node.clone()));
        }
        let (place, bytes) = self.file(node)?;
        read_yaml(&place, bytes).map_err(|errors| self.other_errors.extend(errors)).ok()
    }

    /// The keys of a mapping, which has none if it is left out or is faulty.
    fn fields(&mut self, node: Option<&Node>, what: &str, known: &[&str]) -> Fields {
        let fields = node.and_then(|node| self.problems.record(node.fields(what)));
        let fields = fields.unwrap_or_default();
        self.problems.record(fields.allow_only(known));
        fields
    }

    /// Reads a single value or each of a list.
    fn variants<T>(
        &mut self,
        node: Option<&Node>,
        read: fn(&mut Self, &Node) -> Option<T>,
    ) -> Vec<T> {
        let items = node.map(Node::one_or_more).unwrap_or_default();
        items.iter().filter_map(|item| read(self, item)).collect()
    }

    fn colour(&mut self, node: Option<&Node>) -> Option<Colour> {
        let text = self.problems.record(node?.text("a colour"))?;
        let colour = Colour::try_from(text.text().to_owned());
        self.problems.record(colour.map_err(|cause| Problem::new(text.span(), cause)))
    }

    fn number<T>(&mut self, fields: &Fields, key: &str, range: RangeInclusive<T>) -> Option<T>
    where
        T: std::str::FromStr + PartialOrd + std::fmt::Display,
    {
        let text = self.problems.record(fields.get(key)?.text(&format!("`{key}`")))?;
        let number = text.text().trim().parse().ok().filter(|number| range.contains(number));
        let cause = format!("`{key}` must be a number from {} to {}", range.start(), range.end());
        self.problems.record(number.ok_or_else(|| Problem::new(text.span(), cause)))
    }

    fn optional(&mut self, node: Option<&Node>) -> Option<Forms> {
        self.forms(node?)
    }

    fn piece(&mut self, node: &Node) -> Option<Forms> {
        let forms = self.forms(node)?;
        if forms.in_colour.size().width < NARROWEST_PIECE {
            let problem = Problem::new(&node.span, "this picture is higher than it is wide");
            self.problems
                .push(problem.help("draw a piece lying down, with its front to the right"));
        }
        Some(forms)
    }

    /// Reads the name of a picture, or a mapping that also names its other forms.
    fn forms(&mut self, node: &Node) -> Option<Forms> {
        let has_keys = matches!(node.value, Value::Map(_));
        let fields = self.fields(has_keys.then_some(node), "a picture", &FORM_KEYS);
        if has_keys && fields.get("picture").is_none() {
            self.problems.push(Problem::new(&node.span, "the key `picture` is missing here"));
            return None;
        }

        let in_colour = self.figure(fields.get("picture").unwrap_or(node))?;
        let mut other_form = |key| self.figure_like(fields.get(key)?, &in_colour);
        let black_and_white = other_form("black-and-white");
        let silhouette = match other_form("silhouette") {
            Some(figure) => picture::drawn_silhouette(&figure),
            None => picture::derived_silhouette(&in_colour),
        };
        Some(Forms { in_colour, black_and_white, silhouette })
    }

    /// Reads another form of a picture, which must be as long as that.
    fn figure_like(&mut self, node: &Node, picture: &Figure) -> Option<Shared<Figure>> {
        let figure = self.figure(node)?;
        if figure.length() != picture.length() {
            let (own, wanted) = (figure.length(), picture.length());
            let cause = format!("this form has a length of {own}, but its picture of {wanted}");
            self.problems.push(Problem::new(&node.span, cause).help("give both one page size"));
        }
        Some(figure)
    }

    fn figure(&mut self, node: &Node) -> Option<Shared<Figure>> {
        self.picture_count += 1;
        if self.picture_count == MOST_PICTURES + 1 {
            let cause = format!("an art folder may name at most {MOST_PICTURES} pictures");
            self.problems.push(Problem::new(&node.span, cause));
        }
        if self.picture_count > MOST_PICTURES {
            return None;
        }

        let name = self.problems.record(node.text("a picture's name"))?.text();
        if !self.figures.contains_key(name) {
            let (place, bytes) = self.file(node)?;
            let figure = picture::read(&place, &bytes, self.recolouring);
            let figure = figure.map_err(|errors| self.other_errors.extend(errors)).ok();
            self.figures.insert(name.to_owned(), figure.map(Shared::new));
        }
        self.figures[name].clone()
    }

    /// What errors call the file that a value names, and its bytes.
    fn file(&mut self, node: &Node) -> Option<(String, Vec<u8>)> {
        let name = self.problems.record(node.text("a file's name"))?.text().replace('\\', "/");
        let path = format!("{}{name}", self.prefix);

        let climbs =
            name.starts_with('/') || name.contains(':') || name.split('/').any(|part| part == "..");
        if climbs || self.files.links_out_of(self.prefix, &path) {
            let problem = Problem::new(&node.span, format!("{name} lies outside the art folder"));
            self.problems.push(problem.help("copy the file into the folder"));
            return None;
        }
        let bytes = self.files.require(&path).map_err(|cause| Problem::new(&node.span, cause));
        Some((self.files.place(&path), self.problems.record(bytes)?))
    }
}
