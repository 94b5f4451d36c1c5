//! Reading the keys of an edge-matching level into checked [`Edges`].
//!
//! `pieces` lists four edges for each piece, and `rim` may give those that must lie along the
//! border. `match` says which edges fit each other, and `turns` says how the pieces may be turned.
//! `docs/kinds/edges.md` describes all keys.

use indexmap::IndexSet;

use super::model::{Edge, Edges, Fit, Piece, Rim, Turns};
use crate::message::Phrase;
use crate::puzzle::{AnyState, Direction, Extent};
use crate::source::{Fields, LONGEST_SIDE, Node, Problem, Problems, Span, Value};

/// The values of the key `match`.
pub(super) const FITS: [(&str, Fit); 3] =
    [("same", Fit::Same), ("opposite", Fit::Opposite), ("tabs", Fit::Tabs)];
/// The values of the key `turns`.
pub(super) const TURNS: [(&str, Turns); 3] =
    [("none", Turns::None), ("together", Turns::Together), ("free", Turns::Free)];

/// The most knobs that one edge may have. More could not be told apart in a picture.
const MOST_KNOBS: usize = 6;

/// What a word processor makes of a hyphen: a true minus sign, or an en dash.
const TYPESET_MINUSES: [char; 2] = ['−', '–'];

/// The word that [`FITS`] or [`TURNS`] has for a value.
pub(super) fn word_for<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words.iter().find(|(_, known)| *known == value).map_or("", |(word, _)| word)
}

/// The table of a level's edges, which numbers them in the order in which they are first met. The
/// edge that fits a new one, its *mate*, is added right after it.
pub(super) struct EdgeNames {
    fit: Fit,
    names: IndexSet<String>,
}

impl EdgeNames {
    pub fn new(fit: Fit) -> Self {
        Self { fit, names: IndexSet::new() }
    }

    /// The number of edges so far, with their mates.
    pub fn len(&self) -> usize {
        self.names.len()
    }

    /// The edge with this name, which is added if it is new.
    pub fn add(&mut self, name: String) -> Edge {
        let mate = self.fit.mate_name(&name);
        let (edge, _) = self.names.insert_full(name);
        self.names.insert(mate);
        edge as Edge
    }

    /// The mate of each edge, for [`Edges::mates`].
    pub fn mates(&self) -> Vec<Edge> {
        let mate_of = |name: &String| self.names.get_index_of(&self.fit.mate_name(name));
        self.names.iter().filter_map(mate_of).map(|mate| mate as Edge).collect()
    }

    /// The name of each edge, for [`Edges::names`].
    pub fn into_names(self) -> Vec<String> {
        self.names.into_iter().collect()
    }

    /// The edges that some typed words name. It fails at the first word that is no valid name.
    fn read(&mut self, words: &[(&str, Span)]) -> Result<Vec<Edge>, Problem> {
        let mut edges = Vec::new();
        for (word, span) in words {
            edges.push(self.add(edge_name(word, span, self.fit)?));
        }
        Ok(edges)
    }
}

/// Checks a typed edge, and gives its name in the standard spelling.
fn edge_name(word: &str, span: &Span, fit: Fit) -> Result<String, Problem> {
    match fit {
        Fit::Same => Ok(word.to_owned()),
        Fit::Opposite => {
            let name = word.replace(TYPESET_MINUSES, "-");
            if name == "-" || name.starts_with("--") {
                let cause = format!("`{word}` is not an edge such as 3 or -3");
                let refusal = Phrase::new("edges.refused.no-opposite").with("edge", word);
                return Err(Problem::new(span, cause).refusal(refusal));
            }
            Ok(name)
        }
        Fit::Tabs => {
            if word == "-" || (is_knobs(word) && word.len() <= MOST_KNOBS) {
                return Ok(word.to_lowercase());
            }
            let help = format!(
                "list up to {MOST_KNOBS} knobs clockwise, `o` for out and `i` for in, or write `-` \
                for a flat edge"
            );
            let cause = format!("`{word}` is not an edge with knobs");
            let refusal = Phrase::new("edges.refused.no-knobs")
                .with("edge", word)
                .with("most", MOST_KNOBS.to_string());
            Err(Problem::new(span, cause).help(help).refusal(refusal))
        }
    }
}

fn is_knobs(word: &str) -> bool {
    word.chars().all(|knob| matches!(knob, 'i' | 'o' | 'I' | 'O'))
}

pub(super) fn read(fields: &Fields) -> Result<AnyState, Problems> {
    let list = fields.require("pieces")?;
    let typed_pieces = typed_pieces(list)?;
    let extent = read_extent(fields, typed_pieces.len(), &list.span)?;
    let turns = match fields.get("turns") {
        Some(node) => node.choice("`turns`", &TURNS)?,
        None => Turns::None,
    };
    let fit = read_fit(fields, &typed_pieces)?;

    // From here on, mistakes are collected so that they can all be reported at once.
    let mut problems = Problems::default();
    let mut names = EdgeNames::new(fit);
    let mut pieces = Vec::new();
    for typed in typed_pieces {
        pieces.extend(problems.record(read_piece(typed, &mut names)));
    }
    let rim = match fields.get("rim") {
        Some(node) => problems.record(read_rim(node, extent, &mut names)).unwrap_or_default(),
        None => Rim::default(),
    };
    let halves = fields.get("halves").and_then(|node| problems.record(read_halves(node, fit)));

    let mates = names.mates();
    let edges = Edges { extent, fit, turns, names: names.into_names(), mates, pieces, halves, rim };
    problems.or(AnyState::new(edges, Vec::new()))
}

/// An entry of the key `pieces`, whose edges are not read yet.
struct TypedPiece {
    label: String,
    edges: Node,
}

/// The entries of the key `pieces`. That is a map from labels to edges, or a list whose pieces are
/// numbered from 1.
fn typed_pieces(list: &Node) -> Result<Vec<TypedPiece>, Problems> {
    let mut pieces = Vec::new();
    if let Value::List(items) = &list.value {
        for (index, node) in items.iter().enumerate() {
            pieces.push(TypedPiece { label: (index + 1).to_string(), edges: node.clone() });
        }
        return Ok(pieces);
    }

    let mut problems = Problems::default();
    for (key, node) in list.fields("`pieces`")?.entries() {
        let label = key.text();
        let has_meaning_in_moves = |c: char| c.is_whitespace() || matches!(c, '@' | ',' | ';');
        if label.is_empty() || label.contains(has_meaning_in_moves) {
            let cause = format!("`{label}` cannot be a label, since it is written in moves");
            let help = "use one word, without @, comma or semicolon";
            problems.push(Problem::new(key.span(), cause).help(help));
        }
        problems.record(key.require_visible());
        pieces.push(TypedPiece { label: label.to_owned(), edges: node.clone() });
    }
    problems.or(pieces)
}

/// Reads the key `size`, which must hold `count` pieces. It may be left out if they make a square.
fn read_extent(fields: &Fields, count: usize, list_span: &Span) -> Result<Extent, Problem> {
    let side = count.isqrt();
    if fields.get("size").is_none() && side * side == count && (1..=LONGEST_SIDE).contains(&side) {
        return Ok(Extent { rows: side, columns: side });
    }

    let size = fields.require("size")?;
    let extent = Extent::read(size)?;
    if extent.area() != count {
        let cause = format!(
            "a frame of {}×{} holds {} pieces, but the list has {count}",
            extent.columns,
            extent.rows,
            extent.area()
        );
        return Err(Problem::new(&size.span, cause).related(list_span, "the list"));
    }
    Ok(extent)
}

/// Reads the key `match`. Without it equal edges fit, unless the edges look like opposites or like
/// knobs. Then the user must say which is meant.
fn read_fit(fields: &Fields, pieces: &[TypedPiece]) -> Result<Fit, Problem> {
    if let Some(node) = fields.get("match") {
        return node.choice("`match`", &FITS);
    }

    // A piece whose words cannot be read is passed over here, and reported later.
    let words = || pieces.iter().flat_map(|piece| piece.edges.words("a piece").unwrap_or_default());
    let has_minus = |word: &str| word.starts_with('-') || word.starts_with(TYPESET_MINUSES);
    if words().any(|(word, _)| has_minus(word)) || words().all(|(word, _)| is_knobs(word)) {
        return Err(Problem::new(fields.span(), "this level has no `match`")
            .help("say which edges fit, with `match: same`, `match: opposite` or `match: tabs`")
            .omission());
    }
    Ok(Fit::Same)
}

fn read_halves(node: &Node, fit: Fit) -> Result<[String; 2], Problem> {
    if let [(plain, _), (minus, _)] = node.words("`halves`")?[..]
        && fit == Fit::Opposite
    {
        return Ok([plain.to_owned(), minus.to_owned()]);
    }
    Err(Problem::new(&node.span, "`halves` must be two words, and goes with `match: opposite`")
        .help("name the half that has no minus first, as in [tail, head]"))
}

fn read_piece(typed: TypedPiece, names: &mut EdgeNames) -> Result<Piece, Problem> {
    let TypedPiece { label, edges: node } = typed;
    let words = node.words(&format!("piece {label}"))?;
    if words.len() != 4 {
        let cause = format!("piece {label} needs 4 edges, but has {}", words.len());
        let help = "list its top, right, bottom and left edge, parted by spaces";
        let refusal = Phrase::new("edges.refused.four-edges").with("piece", label);
        return Err(Problem::new(&node.span, cause).help(help).refusal(refusal));
    }
    let edges = names.read(&words)?;
    Ok(Piece { label, face: [edges[0], edges[1], edges[2], edges[3]] })
}

/// Reads the key `rim`, which is a map from some sides to their edges, or one edge for the whole
/// border.
fn read_rim(node: &Node, extent: Extent, names: &mut EdgeNames) -> Result<Rim, Problems> {
    let mut rim = Rim::default();

    if matches!(node.value, Value::Map(_)) {
        let sides = node.fields("`rim`")?;
        sides.allow_only(&Direction::ALL.map(Direction::side))?;
        let mut problems = Problems::default();
        for side in Direction::ALL {
            if let Some(edges) = sides.get(side.side()) {
                rim[side as usize] = problems.record(read_rim_side(edges, side, extent, names));
            }
        }
        return problems.or(rim);
    }

    if node.words("`rim`")?.len() != 1 {
        let cause = "`rim` must be one edge, or have the keys top, right, bottom and left";
        return Err(Problem::new(&node.span, cause).into());
    }
    for side in Direction::ALL {
        rim[side as usize] = Some(read_rim_side(node, side, extent, names)?);
    }
    Ok(rim)
}

/// Reads one side of the rim: an edge for each cell along it, or one edge for them all.
fn read_rim_side(
    node: &Node,
    side: Direction,
    extent: Extent,
    names: &mut EdgeNames,
) -> Result<Vec<Edge>, Problem> {
    // The sides that lie in a horizontal direction are the left and the right.
    let length = if side.is_horizontal() { extent.rows } else { extent.columns };
    let words = node.words(&format!("`{}`", side.side()))?;
    let count = words.len();
    if count == 1 {
        Ok(names.read(&words)?.repeat(length))
    } else if count == length {
        names.read(&words)
    } else {
        let cause = format!("the {} of the rim has {count} edges, but needs {length}", side.side());
        let refusal = Phrase::new("edges.refused.rim-length").with("length", length.to_string());
        Err(Problem::new(&node.span, cause).refusal(refusal))
    }
}
