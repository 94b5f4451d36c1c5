//! What a program that holds the library relies on: threads, cancelling, and diagnostics as data.

use std::ops::ControlFlow;
use std::sync::mpsc;

use stepbook::{
    BookProject, CardOptions, Collection, Designer, DiagramOptions, Event, FileType, Input, Job,
    Limit, Monitor, ProjectError, ReadOptions, Recipe, SolveOptions, Solver, Status, Template,
    Verdict, Warning, World, generate, run,
};

use crate::support::*;

/// By iterative deepening it would take years.
const FAR_TILES: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

fn endless(monitor: &Monitor) -> SolveOptions {
    let mut options = SolveOptions::default();
    options.strategy = "iddfs".parse().unwrap();
    options.timeout = None;
    options.cache = None;
    options.monitor = monitor.clone();
    options
}

#[test]
fn another_thread_cancels_a_search_and_the_solver_goes_on_after_a_reset() {
    let (sender, has_begun) = mpsc::channel();
    let monitor = Monitor::with_progress(move |_| {
        let _ = sender.send(());
        ControlFlow::Continue(())
    });
    let solver = Solver::new(endless(&monitor));
    let answer = std::thread::scope(|scope| {
        let search = scope.spawn(|| solver.solve(&level(FAR_TILES)).unwrap());
        has_begun.recv().unwrap();
        monitor.cancel();
        search.join().unwrap()
    });
    assert!(matches!(
        answer.verdict,
        Verdict::GaveUp { limit: Limit::Cancelled, lower_bound: 1.., .. }
    ));
    assert!(Template::default().summary(&answer).starts_with("The search was stopped."));
    assert_eq!(solver.solve(&sample("eight")).unwrap().length(), None);
    monitor.reset();
    assert_eq!(solver.solve(&sample("eight")).unwrap().length(), Some(7));
}

#[test]
fn generating_mapping_and_building_a_book_are_cancelled_too() {
    let cancelling = || endless(&Monitor::with_progress(|_| ControlFlow::Break(())));
    let pack = generate(&Recipe::new("traffic".parse().unwrap(), 10_000, 1), &cancelling(), || ())
        .unwrap();
    assert!(pack.timed_out && !pack.shortfalls.is_empty());

    let graph = format!(
        r#"{{"product": "graph", "levels": {{"board": "{FAR_TILES}"}}, "search": "iddfs", "timeout": 0, "max-states": 4000000000}}"#
    );
    let stop_searching = |event: Event| match event {
        Event::Searching(_) => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    let outputs =
        run(&Job::from_json(&graph).unwrap(), &World::in_memory(), stop_searching).unwrap();
    assert_eq!((outputs.status, outputs.held.len()), (Status::Unsolved, 1));

    let mut project = BookProject::new(Collection::new(vec![Input::Board(FAR_TILES.into())]));
    project.levels.skip_bad = true;
    let made = project.build(&Solver::new(cancelling()), &Designer::default(), |_| Ok(()));
    assert_eq!(made.err(), Some(ProjectError::Cancelled));
}

#[test]
fn a_collection_tells_what_it_leaves_out() {
    let mut collection = Collection::new(vec![Input::Text(SAMPLES.into())]);
    let solve = |collection: &Collection| {
        let mut told = Vec::new();
        let solved = collection.solve(&Solver::default(), |event| {
            if let Event::Diagnostic(diagnostic) = event {
                told.push(diagnostic.cause());
            }
            Ok::<_, ProjectError>(())
        });
        solved.map(|solved| (solved.len(), told))
    };
    assert_eq!(solve(&collection), Err(ProjectError::BadLevels(2)));
    collection.skip_bad = true;
    assert_eq!(solve(&collection), Ok((11, vec!["2 levels are left out".to_owned()])));
    collection.choice.ids = Some("eight,nine".parse().unwrap());
    let error = solve(&collection).unwrap_err().to_string();
    assert_eq!(error, "there is no level nine in the input; check `level`");
    collection.inputs.push(Input::Pack("none".into()));
    assert_eq!(solve(&collection), Err(ProjectError::Unreadable));
}

#[test]
fn threads_share_a_designer_and_each_document_has_its_own_warnings() {
    let mut odd = sample("eight");
    odd.title = Some("\u{10fffd}".to_owned());
    let solved = Solver::default().solve_levels([odd, sample("eight")]).unwrap();
    let designer = Designer::default();
    let sheet = |designer: &Designer, nth: usize| {
        let sheet = designer.sheets(&solved[nth..=nth]).unwrap();
        (sheet.warnings().to_vec(), FileType::Pdf.encode(&sheet).next().unwrap().unwrap())
    };
    let sheets = std::thread::scope(|scope| {
        let designer = &designer;
        [0, 1, 0, 1]
            .map(|nth| scope.spawn(move || sheet(designer, nth)))
            .map(|thread| thread.join().unwrap())
    });
    let missing = Warning::MissingGlyphs(vec!['\u{10fffd}']);
    assert_eq!((&sheets[0].0[..], &sheets[1].0[..]), (std::slice::from_ref(&missing), &[][..]));
    assert!(sheets[..2] == sheets[2..] && sheets[1] == sheet(&Designer::default(), 1));
    assert_eq!(designer.diagram(&solved[1].0, &DiagramOptions::default()).warnings(), []);
}

#[test]
fn a_level_has_the_readers_notes_on_it() {
    let rows = BOARD_32.replace('/', "\n");
    let mut options = ReadOptions::default();
    options.allow_repeated_ids = true;
    options.guess = true;
    let text = Input::Text(format!("1:\n{rows}\n\n2:\n{rows}\n-\n{rows}\n\n1:\n{rows}\n"));
    let notes: Vec<Vec<_>> = text
        .levels(&options)
        .map(|level| level.unwrap().notes.iter().map(|note| note.place().unwrap().0).collect())
        .collect();
    assert_eq!(notes, [vec![], vec![17], vec![24]]);
}

#[test]
fn the_library_names_settings_as_data_and_the_command_as_flags() {
    let no_target = "aa..../....../bb..../....../....../......";
    let error = &entries(no_target).remove(0).unwrap_err().errors[0];
    let remedies: Vec<_> =
        error.remedies().map(|remedy| (remedy.setting.name(), remedy.value.as_deref())).collect();
    assert_eq!(remedies, [("target", Some("b"))]);
    assert!(error.help().unwrap().contains("`target=b`"));
    Desk::new().fails(&format!("solve --board {no_target}"), 2, "`--target b`");

    let calibration = Designer::default().calibration(&CardOptions::default()).unwrap();
    let back = svg_lines(&FileType::Svg.encode(&calibration).nth(1).unwrap().unwrap()).join(" ");
    assert!(back.contains("back-offset=X,Y") && !back.contains("--"), "{back}");
    assert!(Desk::new().pages("cards --calibrate")[1].join(" ").contains("the other --flip"));
}
