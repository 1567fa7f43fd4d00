//! Studies that are kept, and tasks that are sent.

use oware_play::exercise::{Attempt, Homework};
use oware_rules::tree::Tree;

use crate::*;

const FIND_ONE: Demand = Demand::Find { answer: 0, moves: 1 };

impl Tab {
    fn keeping(name: &str) -> Tab {
        let mut tab = Tab::fresh();
        tab.visit("#/analysis?moves=FbBf");
        (0..2).for_each(|_| tab.tap(|it: &mut Analysis, cx| it.keep(name, cx)));
        tab
    }

    fn names(&mut self) -> Vec<String> {
        let mut names = Vec::from_iter(self.studies().iter().map(|it| it.name().to_string()));
        names.sort();
        names
    }

    fn open_study(&mut self) {
        let address = self.studies()[0].route(0).expect("a game").to_string();
        self.visit(&address);
    }

    fn problem(&self) -> &str {
        &self.activity::<Analysis>().problem
    }

    fn set(&self, question: &str, demand: Demand) -> Option<String> {
        Some(
            Route::Task(Task::set(&self.activity::<Analysis>().cursor, question, demand)?.query())
                .to_string(),
        )
    }

    /// What the pupil is told, after a reload.
    fn answer(&mut self, letter: char) -> (Option<bool>, Vec<String>) {
        self.try_move(house(letter));
        self.visit(&self.activity::<Exercise>().source.route().expect("a task").to_string());
        let (work, attempt) = self.homework();
        let has_passed =
            [Standing::Refuted, Standing::Solved].iter().position(|&it| it == attempt.standing());
        (has_passed.map(|it| it == 1), work.feedback(attempt))
    }

    fn homework(&self) -> (&Homework, &Attempt) {
        let open: &Exercise = self.activity();
        open.dealer().zip(open.attempt()).expect("a task")
    }

    fn keep_imported(&mut self, games: Vec<Tree>) -> bool {
        let mut is_kept = false;
        self.act(|it: &mut Library, cx| {
            it.imported = games;
            is_kept = Study::keep_imported(it, cx).is_ok() && Study::keep_imported(it, cx).is_ok();
        });
        is_kept
    }
}

#[test]
fn a_study_is_named_found_and_saved_at_every_change() {
    let mut tab = Tab::keeping("Club night");
    let stale = tab.address();
    tab.branch(1, "c");
    tab.edit(Edit::Comment("The Kumasi trap".into()));
    tab.tap(|it: &mut Analysis, cx| it.keep(" Traps ", cx));
    let mut tab = tab.reopened();
    let [study] = &tab.studies()[..] else { panic!("one study") };
    assert_eq!(["traps KUMASI", "club"].map(|words| study.mentions(words)), [true, false]);
    tab.visit(&stale);
    assert_eq!(tab.tree(), tree("F b (c {The Kumasi trap}) B f"));

    tab.branch(3, "");
    tab.edit(Edit::Delete);
    tab.visit(&stale);
    assert_eq!(tab.tree().main_line().letters(), "Fb", "Back brings no deleted move back");

    let mut elsewhere = Tab::fresh();
    elsewhere.visit(&tab.link());
    assert_eq!((elsewhere.tree(), elsewhere.studies()), (tab.tree(), vec![]));
}

#[test]
fn two_tabs_add_to_one_study_and_a_deleted_one_stays_deleted() {
    let mut first = Tab::keeping("Shared");
    let mut second = first.reopened();
    second.open_study();
    first.branch(1, "c");
    second.branch(2, "C");
    first.app.catch_up();
    assert_eq!([first.tree(), second.tree()], [0; 2].map(|_| tree("F b (c) B (C) f")));

    let study = second.studies().remove(0);
    second.act(|library, cx| study.delete(library, cx));
    first.app.catch_up();
    assert!(first.problem().contains("deleted") && first.tree().extent().0 == 6);
    assert_eq!(first.reopened().studies(), []);
    second.act(Library::undo_delete);
    assert_eq!(first.studies(), [study]);
}

#[test]
fn a_backup_adds_to_a_study_and_keeps_both_if_they_have_parted() {
    let (mut here, mut there) = (Tab::keeping("Traps"), Tab::fresh());
    let old = here.back_up();
    assert_eq!([0; 2].map(|_| there.restore(&old).unwrap().count("backup.studies")), [1, 0]);
    here.open_study();
    here.branch(1, "c");
    assert_eq!(there.restore(&here.back_up()).unwrap().count("backup.fuller-studies"), 1);
    assert_eq!(there.restore(&old).unwrap().count("backup.studies"), 0);
    assert_eq!(there.reopened().studies(), here.studies());

    for (tab, letter) in [(&mut here, "d"), (&mut there, "e")] {
        tab.open_study();
        tab.branch(1, letter);
    }
    assert_eq!(
        [0; 2].map(|_| there.restore(&here.back_up()).unwrap().count("backup.copied-studies")),
        [1, 0]
    );
    assert_eq!(there.reopened().names(), ["Traps", "Traps (from a backup)"]);
}

#[test]
fn a_full_store_says_so_and_the_work_outlasts_a_reload() {
    let mut tab = Tab::keeping("Traps");
    tab.host.quota.set(Some(tab.bytes_stored()));
    tab.edit(Edit::Comment("Too much".into()));
    assert!(tab.problem().contains("storage is full"));
    let mut reloaded = tab.reopened();
    assert_eq!(reloaded.studies()[0].tree(0), Some(tree("FbBf")));
    reloaded.visit(&tab.address());
    assert_eq!(reloaded.tree(), tree("FbBf {Too much}"));

    tab.tap(|it: &mut Analysis, cx| it.keep("Again", cx));
    assert!(tab.problem().contains("storage is full") && tab.reopened().names() == ["Traps"]);
    tab.host.quota.set(None);
    tab.tap(|it: &mut Analysis, cx| it.keep("Again", cx));
    assert!(tab.problem().is_empty() && tab.reopened().names() == ["Again"]);
    assert_eq!(tab.studies()[0].tree(0), Some(tree("FbBf {Too much}")));
}

#[test]
fn an_edited_tree_is_kept_unasked_unless_the_edit_is_undone() {
    let mut tab = Tab::fresh();
    tab.visit("#/analysis?moves=Fb");
    tab.branch(1, "b");
    assert_eq!(tab.reopened().studies(), [], "following a move is no edit");
    tab.branch(1, "c");
    tab.edit(Edit::Comment("Private".into()));
    assert_eq!(tab.reopened().studies()[0].tree(0), Some(tree("F b (c {Private})")));
    assert!(tab.address().starts_with("#/analysis?moves=Fc&study=") && tab.address().len() < 50);
    (0..2).for_each(|_| tab.tap(Analysis::undo));
    assert_eq!((tab.reopened().studies(), &*tab.address()), (vec![], "#/analysis?moves=Fb&ply=1"));
}

#[test]
fn a_restore_keeps_both_sides_names_and_orders() {
    let changes: [fn(&mut Tab); 2] = [
        |tab| tab.tap(|it: &mut Analysis, cx| it.keep("Renamed", cx)),
        |tab| {
            tab.branch(1, "c");
            tab.edit(Edit::Promote);
        },
    ];
    for (change, adds_a_line) in changes.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let (mut here, mut there) = (Tab::keeping("Traps"), Tab::fresh());
        here.branch(1, "c");
        there.restore(&here.back_up()).unwrap();
        here.open_study();
        change(&mut here);
        there.open_study();
        there.branch(1, if adds_a_line { "d" } else { "" });
        let backups = [there.back_up(), here.back_up()];
        let trees = [there.studies()[0].tree(0), here.studies()[0].tree(0)];
        for ((mut tab, backup), theirs) in [here, there].into_iter().zip(backups).zip(trees) {
            let ours = tab.studies().remove(0);
            assert_eq!(
                [0; 2].map(|_| tab.restore(&backup).unwrap().count("backup.copied-studies")),
                [1, 0]
            );
            let all = tab.reopened().studies();
            assert!(
                all.contains(&ours) && all.iter().any(|it| *it != ours && it.tree(0) == theirs)
            );
        }
    }
}

#[test]
fn two_tabs_that_edit_in_the_same_instant_lose_nothing() {
    let mut first = Tab::keeping("Shared");
    let (mut second, land) = first.racing();
    second.open_study();
    first.branch(1, "c");
    first.edit(Edit::Shape([house('A'); 2]));
    second.branch(2, "C");
    land(&mut second);
    for _ in 0..2 {
        first.app.catch_up();
        second.app.catch_up();
    }
    assert_eq!([first.tree(), second.tree()], [0; 2].map(|_| tree("F b (c {[%csl YA]}) B (C) f")));
}

#[test]
fn a_file_that_grows_as_utf_8_still_opens_once_it_is_kept() {
    let file = [&b"F {"[..], &[0xe9; 800_000], b"}"].concat();
    let (mut tab, games) = (Tab::fresh(), oware_rules::record::read_trees(&file).unwrap());
    tab.history();
    assert!(tab.keep_imported(games.clone()));
    tab = tab.reopened();
    tab.open_study();
    assert!(tab.tree() == games[0]);
}

#[test]
fn imported_games_are_stored_only_if_they_are_kept() {
    let (mut tab, games) = (Tab::fresh(), vec![tree("[Event \"Cup\"] F b (c)"), tree("C {x}")]);
    tab.history();
    assert!(!tab.keep_imported(vec![tree("F"); Study::MOST_GAMES + 1]));
    assert_eq!(tab.reopened().studies(), []);
    assert!(tab.keep_imported(games.clone()));
    let [study] = &tab.reopened().studies()[..] else { panic!("one study") };
    let files = Vec::from_iter(study.files().iter().map(|(_, text)| tree(text)));
    assert_eq!((study.name(), files), ("Cup", games));
    tab.visit(&study.route(1).unwrap().to_string());
    tab.branch(0, "D");
    assert_eq!(tab.reopened().studies()[0].tree(1), Some(tree("C {x} (D)")));
}

#[test]
fn a_pupil_finds_the_teachers_line_with_the_teachers_words() {
    let mut teacher = Tab::fresh();
    teacher.visit("#/analysis?moves=Fb");
    for (plies, moves, words) in
        [(1, "", "Spoiler"), (1, "dA", "So"), (1, "e", "Also"), (1, "c", "Yes"), (2, "Bf", "Done")]
    {
        teacher.branch(plies, moves);
        teacher.edit(Edit::Comment(words.into()));
        teacher.edit(Edit::Mark((moves == "e").then_some(Mark::Good)));
    }
    assert_eq!(teacher.set("", FIND_ONE), None, "there is no line from here");
    teacher.branch(1, "");
    let link = teacher.set("<b>`Why`</b> & how?", Demand::Find { answer: 3, moves: 2 }).unwrap();

    let mut pupil = Tab::fresh();
    let saves = pupil.saves();
    pupil.visit(&link);
    let ((open, attempt), board) = (pupil.homework(), pupil.board::<Exercise>());
    assert_eq!(
        (open.task.question(), board.showing.facing),
        (Some("<b>`Why`</b> & how?"), Side::North)
    );
    assert!(open.feedback(attempt).is_empty() && open.analysis(attempt).is_none());
    for (letter, has_passed, words) in
        [('b', false, &[][..]), ('a', false, &[]), ('d', false, &["So"]), ('e', true, &["Also"])]
    {
        assert_eq!(
            pupil.answer(letter),
            (Some(has_passed), words.iter().map(|it| it.to_string()).collect())
        );
        pupil.act(Exercise::retry);
    }
    assert_eq!(pupil.answer('c'), (None, vec!["Yes".into()]));
    assert_eq!(pupil.answer('a').0, Some(false));
    assert_eq!(pupil.status::<Exercise>(), "a is not the move. Try again.");
    pupil.act(Exercise::retry);
    assert_eq!(pupil.answer('f'), (Some(true), vec!["Done".into()]));
    assert!(pupil.search().is_none() && pupil.saves() == saves);
}

#[test]
fn a_pupil_plays_it_out_from_either_side_at_no_cost() {
    for (position, first) in [(F_WINS.to_string(), 'B'), (F_WINS.replace('S', "N"), 'e')] {
        let mut tab = Tab::fresh();
        tab.visit(&format!("#/analysis?fen={position}"));
        let (link, saves) = (tab.set("", Demand::PlayOut(rung(8))), tab.saves());
        tab.visit(&link.unwrap());
        tab.answer(first);
        let showing = tab.board::<Exercise>().showing.clone();
        assert_eq!(
            (showing.game.plies(), showing.players.name(!house(first).side())),
            (2, "Yaa".into())
        );
        tab.act(Exercise::undo);
        assert!(tab.activity::<Exercise>().plies() == 0 && tab.saves() == saves);
    }
}

#[test]
fn a_task_is_held_to_its_length_and_a_cut_one_does_not_open() {
    let mut tab = Tab::fresh();
    tab.visit("#/analysis?moves=F&ply=0");
    let link = tab.set(&"é".repeat(999), FIND_ONE).unwrap();
    assert_eq!(Task::read(&query(&link)).unwrap().question().unwrap().chars().count(), 200);
    assert!(
        (0..link.len())
            .all(|end| Route::parse(&link[..end]).query().and_then(Task::read).is_none())
    );
    tab.edit(Edit::Tag("Question", "x".repeat(201)));
    assert!(!query(&tab.link()).is_spoilt() && Task::read(&query(&tab.link())).is_none());
}

#[test]
fn a_tasks_answer_is_the_main_line_whatever_was_last_looked_at() {
    let answer = |marked: &str| {
        let mut teacher = Tab::fresh();
        teacher.visit("#/analysis?moves=Fb");
        teacher.branch(0, marked);
        teacher.edit(Edit::Mark(Some(Mark::Mistake)));
        teacher.branch(0, "C");
        teacher.branch(0, "");
        teacher.visit(&teacher.set("", FIND_ONE).unwrap());
        ['F', 'C'].into_iter().find(|&letter| {
            teacher.act(Exercise::retry);
            teacher.answer(letter).0 == Some(true)
        })
    };
    assert_eq!(["C", "F"].map(answer), [Some('F'), Some('C')]);
}
