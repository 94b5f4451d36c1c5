//! The library on bytes alone, as a program without files or threads uses it.

use std::ops::ControlFlow;

use stepbook::{
    BookProject, Collection, Designer, DiagramOptions, FileType, Input, Limit, Monitor,
    PlaySession, ProjectError, Recipe, SolveOptions, Solver, Template, Verdict, generate,
};

fn file(name: &str, bytes: &[u8]) -> Input {
    Input::Bytes { name: name.to_owned(), bytes: bytes.to_vec() }
}

fn level_32() -> Input {
    file("level32.txt", include_bytes!("../../levels/level32.txt"))
}

fn samples() -> Input {
    file("samples.yaml", include_bytes!("../samples.yaml"))
}

fn options() -> SolveOptions {
    let mut options = SolveOptions::default();
    options.cache = None;
    options
}

#[test]
fn level_32_is_solved_and_written_as_pdf() {
    let solved = Solver::new(options()).solve_input(&level_32()).unwrap();
    assert!(solved[0].1.is_shortest() && solved[0].1.length() == Some(37));
    let sheet = Designer::default().sheets(&solved).unwrap();
    let bytes = FileType::Pdf.encode(&sheet).next().unwrap().unwrap();
    let pdf = lopdf::Document::load_mem(&bytes).unwrap();
    let text = pdf.extract_text(&[1]).unwrap();
    assert_eq!(pdf.get_pages().len(), 1);
    assert!(text.contains("Level 32") && text.contains("bd1 cl1 pu3 fr1 ku1"), "{text}");
}

#[test]
fn every_kind_is_solved_played_and_drawn() {
    let (designer, diagram) = (Designer::default(), DiagramOptions::default());
    let mut kinds = Vec::new();
    for (level, answer) in Solver::new(options()).solve_input(&samples()).unwrap() {
        let Some(solution) = answer.solution() else { continue };
        kinds.push(level.puzzle.kind().name());
        let mut game = PlaySession::new(level, &designer, &diagram);
        solution.as_slice().iter().for_each(|chosen| game.make(chosen).unwrap());
        assert!(game.is_solved());
        for (file_type, start) in
            [(FileType::Svg, &b"<svg"[..]), (FileType::Png, b"\x89PNG"), (FileType::Ps, b"%!PS")]
        {
            assert!(file_type.encode(game.picture()).next().unwrap().unwrap().starts_with(start));
        }
    }
    kinds.dedup();
    assert_eq!(kinds, ["traffic", "blocks", "tiles", "planks", "edges"]);
}

#[test]
fn a_book_takes_its_font_and_its_logo_as_bytes() {
    let mut logo = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_pixel(9, 7, [200, 0, 0].into())
        .write_to(&mut logo, image::ImageFormat::Png)
        .unwrap();
    let files = |name: &str| match name {
        "logo.png" => Some(logo.get_ref().clone()),
        "serif.ttf" => Some(dejavu::serif::regular().to_vec()),
        _ => None,
    };
    let yaml = b"{fonts: {text: serif.ttf}, images: {logo: logo.png}}";
    let designer = Designer::new(Template::from_bytes("mine.yaml", yaml, files).unwrap());
    let project = BookProject::new(Collection::new(vec![level_32()]));
    let made =
        project.build(&Solver::new(options()), &designer, |_| Ok::<_, ProjectError>(())).unwrap();
    let pdf = FileType::Pdf.encode(&made.book).next().unwrap().unwrap();
    let pdf = String::from_utf8_lossy(&pdf);
    assert!(pdf.contains("+DejaVuSerif") && pdf.contains("/Width 9"));
}

/// The search would take years, so the test ends only if the callback is heard.
#[test]
fn a_search_is_cancelled_from_its_own_thread() {
    let mut options = options();
    options.strategy = "iddfs".parse().unwrap();
    options.timeout = None;
    options.monitor = Monitor::with_progress(|progress| {
        if progress.lower_bound > 0 && progress.expanded > 0 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    let far = Input::Board("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1".into());
    let (_, answer) = Solver::new(options).solve_input(&far).unwrap().remove(0);
    assert!(
        matches!(
            answer.verdict,
            Verdict::GaveUp { limit: Limit::Cancelled, lower_bound: 1..=80, .. }
        ),
        "{answer:?}"
    );
}

#[test]
fn a_seed_gives_the_released_level() {
    let mut recipe = Recipe::new("traffic".parse().unwrap(), 1, 7);
    recipe.bands = vec!["12".parse().unwrap()];
    let pack = generate(&recipe, &options(), || ()).unwrap();
    assert_eq!(
        pack.levels[0].puzzle.board_line(Template::default().theme()),
        "aa...o/bc..do/bcxxdo/p..e../p..eff/pggqqq"
    );
}
