//! The library's enums as the values of flags. The orphan rule keeps these out of `cli/`, and no
//! other file of the library knows clap.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::choose::SortKey;
use crate::export::FileType;
use crate::layout::{CardLayout, CoverDesign, Solutions};
use crate::puzzle::{Grade, Heuristic, LevelFormat, Metric, Notation, PieceSet};
use crate::scene::Flip;
use crate::search::Strategy;
use crate::template::{Press, Stock, ThemeName};

/// For each variant its name, any other names, and its help.
macro_rules! values {
    ($($type:ident { $($variant:ident = $name:literal $(| $alias:literal)*: $help:literal,)+ })+) => {$(
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),+]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$variant => PossibleValue::new($name)$(.alias($alias))*.help($help),)+
                })
            }
        }
    )+};
}

values! {
    CardLayout {
        Duplex = "duplex": "Fronts on one side of a sheet, and backs behind them on the other",
        Fold = "fold": "Front and back side by side, to fold and glue",
        Single = "single": "One side of one card to a page, with bleed, for a card printer",
    }
    CoverDesign {
        Bold = "bold": "One large puzzle under a large title",
        Mosaic = "mosaic": "Many puzzles around a band with the title",
        Classic = "classic": "One large puzzle and a few from easy to hard, between two bands",
    }
    FileType {
        Pdf = "pdf": "One PDF file, with selectable text",
        Ps = "ps": "One PostScript file",
        Svg = "svg": "An SVG file for each page",
        Png = "png": "A PNG image for each page",
        Gif = "gif": "An animated GIF image",
        Html = "html": "A web page with a player",
        Dot = "dot": "A graph for Graphviz",
        Gdl = "gdl": "A graph for aiSee",
    }
    Flip {
        Long = "long": "The long edge of the paper",
        Short = "short": "The short edge of the paper",
    }
    Grade {
        Beginner = "beginner": "One dot",
        Intermediate = "intermediate": "Two dots",
        Advanced = "advanced": "Three dots",
        Expert = "expert": "Four dots",
        GrandMaster = "grand-master" | "grand master" | "grandmaster": "Five dots",
    }
    Heuristic {
        Misplaced = "misplaced": "The number of tiles that are not in place",
        Manhattan = "manhattan": "The rows and columns between each tile and its place",
        Tables = "tables": "The exact moves for groups of tiles, looked up and added",
    }
    LevelFormat {
        Yaml = "yaml" | "yml" | "json": "Our own, for every kind",
        Classic = "classic" | "grid" | "text" | "letters" | "theiling": "Grids of letters: x is the target, and o is a lorry",
        Spreadsheet = "spreadsheet" | "csv" | "tsv": "Grids of letters typed into cells, and saved as CSV or TSV",
        Database = "database" | "fogleman": "Michael Fogleman's lines: A is the target, o is empty, and x is a wall",
        CarTable = "car-table" | "cars" | "table": "A list of cars with their places, as a table, packed or in JSON",
        Jams = "jams" | "princeton": "Princeton's jams.txt",
        MarkedExit = "marked-exit" | "marked": "A size, a car count and a grid, with target P and exit K",
        Tiles = "tiles" | "numbers": "Grids of numbers for sliding tiles",
        Planks = "planks" | "clickmazes": "Planks format 1, of clickmazes",
        Halves = "halves": "A table of edges that are halves of pictures, such as R/T and R/B",
        Eternity = "eternity": "A size, then four numbers for each piece, with 0 for the rim",
        Tetravex = "tetravex": "Four numbers for each piece, and the pieces do not turn",
        Gnome = "gnome": "A tray of GNOME Klotski: * is the main piece, and dots are its goal",
        ShapeCodes = "shape-codes": "Klotski in shape codes: 1 for the square, 2 for a single cell, ^v and <>",
        Tatham = "tatham": "A game id of Simon Tatham's Fifteen, such as 3x3:4,1,3,7,2,5,0,8,6",
    }
    Metric {
        Moves = "moves": "Moves of one piece, however far",
        Slides = "slides": "Straight runs of a sliding block",
        Steps = "steps": "Single cells travelled; in a river crossing every walk, lift and lay",
    }
    Notation {
        Classic = "classic": "Lower case; the last move ends with the nose through the exit (xr5)",
        Card = "card": "Upper case; the last move ends with the car wholly out, as on the toy's cards (XR6)",
        Edge = "edge": "Lower case; the last move ends at the edge of the board (xr4)",
        Arrows = "arrows": "As classic, with an arrow for each direction (x→5), for blocks and tiles too",
    }
    Press {
        Kdp = "kdp": "Amazon KDP",
        Lulu = "lulu": "Lulu",
        Other = "other": "Any printer that tells you the width of the spine",
    }
    Solutions {
        Diagrams = "diagrams": "A diagram for every move",
        Stages = "stages": "A diagram for each stage, with its aim and its moves",
        Strings = "strings": "Only the move strings",
        None = "none": "No solutions",
        Only = "only": "The diagrams without the puzzles, as a teacher's key with the same numbering",
    }
    PieceSet {
        Klotski = "klotski": "One large square, five bars and four small squares, in a tray of 4×5",
    }
    SortKey {
        Length = "length": "The shortest solution first, and unsolved levels last",
    }
    Stock {
        White = "white": "Black ink on white paper",
        Cream = "cream": "Black ink on cream paper",
        Colour = "colour" | "color": "Premium colour on white paper",
        StandardColour = "standard-colour" | "standard-color": "Standard colour on white paper",
    }
    Strategy {
        Auto = "auto": "The best way to the shortest solution for this kind and size",
        Bfs = "bfs": "Breadth first: shortest, and keeps every position",
        Dfs = "dfs": "Depth first: any solution within the depth limit",
        Iddfs = "iddfs": "Depth first with a growing limit: shortest",
        Greedy = "greedy": "Always on from the position that seems nearest the goal: any solution",
        Astar = "astar": "A*: shortest, guided by a heuristic",
        Idastar = "idastar": "Depth first with a growing limit on moves made plus moves estimated: shortest",
    }
    ThemeName {
        Colour = "colour" | "color": "The toy's colours",
        Plain = "plain": "Every piece white but the target",
        Mono = "mono": "For a black-and-white printer, and sparing with ink",
        Dark = "dark": "The toy's colours on a dark ground, for web pages",
    }
}
