//! The trainer, and the player's own mistakes.

use crate::*;

impl Tab {
    fn train(&mut self, choice: Choice) {
        self.enter(Exercise::trainer(choice));
        self.wait_briefly();
    }

    fn puzzle(&self) -> Graded {
        let route = self.activity::<Exercise>().source.route();
        catalog()
            .find(|it| Some(Route::Trainer(Choice::Number(it.number))) == route)
            .expect("a puzzle")
    }

    fn miss(&mut self) {
        let answers = self.puzzle().puzzle.answers(&self.shown::<Exercise>());
        self.try_move(
            self.shown::<Exercise>()
                .legal_moves()
                .find(|it| !answers.contains(it))
                .expect("a move"),
        );
    }

    fn next(&mut self) {
        self.act(Exercise::go_on);
        self.wait_briefly();
    }

    fn puzzle_points(&mut self) -> Vec<u16> {
        self.app.apply(|cx| Training::career(cx).points)
    }

    fn reviewed() -> Tab {
        let save = game_save(START, &LOST_AT_TWELVE[..LOST_AT_TWELVE.len() - 1]);
        let mut tab = Tab::with(&[("oware.campaign", &save.replace(r#""rung":1"#, r#""rung":5"#))]);
        let id = tab.search().expect("Yaw is to move").id;
        tab.app.receive(Reply { id, answer: Answer::Move(house('f')) });
        tab.history();
        assert_eq!(Advice::of(&tab.app).title, "Review your last game");
        tab.app.open(Review::of_match(Venue::Campaign.into(), &tab.app).expect("a game"));
        tab.wait_briefly();
        tab
    }

    fn due(&mut self) -> usize {
        self.app.apply(|cx| cx.store.get::<Mistakes>().count_due(cx.now.day()))
    }

    fn put_all_right(&mut self) {
        self.enter(Exercise::mistakes());
        while self.activity::<Exercise>().stage() == Stage::Attempt {
            self.solve();
            self.next();
        }
    }
}

fn first(is_wanted: impl Fn(&Puzzle) -> bool) -> Choice {
    Choice::Number(catalog().find(|it| is_wanted(&it.puzzle)).expect("a puzzle").number)
}

#[test]
fn puzzles_follow_one_another_and_rise_with_the_rating() {
    let (mut tab, mut seen) = (Tab::fresh(), Vec::new());
    tab.train(Choice::Any);
    for _ in 0..12 {
        let (puzzle, rating) = (tab.puzzle(), Training::career(&tab.app).rating.points());
        assert!(puzzle.rating.abs_diff(rating - 100) < 150 && !seen.contains(&puzzle));
        tab.next();
        assert_eq!(tab.puzzle(), puzzle, "a puzzle cannot be skipped untried");
        tab.solve();
        // The second tap comes before the engine has dealt.
        tab.tap(Exercise::go_on);
        tab.next();
        seen.push(puzzle);
    }
    let points = tab.reopened().puzzle_points();
    assert!(points.len() == 13 && points.is_sorted() && points[12] > 1_200, "{points:?}");
    assert_eq!(tab.points(), [600]);
}

#[test]
fn every_kind_of_wrong_move_is_explained_and_can_be_taken_back() {
    let mut tab = Tab::fresh();
    for puzzle in catalog().step_by(23) {
        tab.train(Choice::Number(puzzle.number));
        let task = tab.status::<Exercise>();
        tab.miss();
        let why = tab.status::<Exercise>();
        assert!(why.ends_with(". Try again."), "{}: {why}", puzzle.puzzle);
        tab.act(Exercise::retry);
        assert!(task.ends_with(&tab.status::<Exercise>()));
        tab.solve();
        assert!(tab.status::<Exercise>().contains("Solved!"));
    }
    assert!(tab.puzzle_points().is_sorted_by(|before, after| before >= after));
}

#[test]
fn hints_come_in_steps_and_each_costs_what_it_gives() {
    let choice = first(|it| it.moves == 1 && matches!(it.goal, Goal::Capture(_)));
    let ends = [0, 1, 2, 3].map(|hints| {
        let mut tab = Tab::fresh();
        tab.train(choice);
        (0..hints).for_each(|_| tab.act(Exercise::hint));
        // A reload does not wipe a hint away.
        tab = tab.reopened();
        tab.train(choice);
        let (board, answer) =
            (tab.board::<Exercise>(), tab.puzzle().puzzle.answers(&tab.shown::<Exercise>()));
        assert_eq!(marked(&board, Ring::Prize).is_empty(), hints != 2);
        assert_eq!(board.showing.hint, (hints == 3).then_some(answer[0]));
        tab.solve();
        tab.puzzle_points()[1]
    });
    assert!(ends[0] > ends[1] && ends[1] == ends[2] && ends[2] > ends[3], "{ends:?}");
}

#[test]
fn a_puzzle_is_still_there_after_a_reload_a_link_and_a_restore() {
    let (mut tab, choice) = (Tab::fresh(), first(|it| it.moves == 3));
    tab.train(choice);
    tab.try_move(tab.puzzle().puzzle.answers(&tab.shown::<Exercise>())[0]);
    let (board, mut elsewhere) = (tab.shown::<Exercise>(), Tab::fresh());
    tab.train(first(|it| it.moves == 1));
    tab.solve();
    assert_eq!(elsewhere.restore(&tab.back_up()).unwrap().count("backup.puzzles"), 1);
    for mut tab in [tab.reopened(), elsewhere] {
        tab.train(Choice::Any);
        assert_eq!(
            (tab.shown::<Exercise>(), board.plies(), tab.puzzle_points().len()),
            (board.clone(), 2, 2)
        );
    }
}

#[test]
fn a_puzzle_counts_once_in_however_many_tabs() {
    let (mut first, choice) = (Tab::fresh(), Choice::Number(700));
    first.train(choice);
    let mut second = first.reopened();
    second.train(choice);
    first.miss();
    second.solve();
    let points = second.puzzle_points();
    assert!(points.len() == 2 && points[1] < points[0] && first.puzzle_points() == points);
}

#[test]
fn an_idea_can_be_chosen_and_a_missing_puzzle_is_said_to_be_so() {
    let mut tab = Tab::fresh();
    for idea in Idea::ALL {
        tab.train(Choice::Idea(idea));
        assert_eq!(tab.puzzle().idea, Some(idea));
        tab.solve();
    }
    tab.train(Choice::Number(60_000));
    assert_eq!(tab.activity::<Exercise>().stage(), Stage::Empty);
}

#[test]
fn a_mistake_comes_back_at_growing_gaps_until_it_is_learned() {
    let mut tab = Tab::reviewed().reopened();
    let count = tab.due();
    assert!(count > 0 && Advice::of(&tab.app).route == Route::Mistakes);
    let mut days = Vec::new();
    for day in 0..30 {
        if tab.due() > 0 {
            assert_eq!(tab.due(), count);
            days.push(day);
            tab.put_all_right();
        }
        tab.pass_days(1);
    }
    assert_eq!(days, [0, 2, 9]);
    let costliest = tab.app.store.get::<Mistakes>().costs()[0].idea;
    assert_eq!(
        (costliest, Advice::of(&tab.app).route),
        (Idea::Chain, Route::Lesson(Topic::Idea(costliest), None))
    );
}

#[test]
fn a_mistake_made_again_comes_back_tomorrow_on_any_device() {
    let mut tab = Tab::reviewed();
    let (count, untried) = (tab.due(), tab.back_up());
    tab.enter(Exercise::mistakes());
    let task = tab.status::<Exercise>();
    let played = task.split_once("You played ").and_then(|it| it.1.chars().next()).unwrap();
    tab.try_move(house(played));
    assert_eq!(tab.standing(), Some(Standing::Refuted));

    let mut elsewhere = Tab::fresh();
    assert_eq!(elsewhere.restore(&untried).unwrap().count("backup.reviews"), 1);
    elsewhere.restore(&tab.back_up()).unwrap();
    elsewhere.restore(&untried).unwrap();
    assert_eq!(elsewhere.due(), count - 1);
    elsewhere.put_all_right();
    elsewhere.pass_days(1);
    assert_eq!(elsewhere.due(), 1);
}

#[test]
fn an_ideas_trend_compares_the_latest_games_with_those_before() {
    let trend = |counts: &[usize]| {
        let mistake = format!(
            r#"{{"drill":"{START} one-of 1 in 1","ply":1,"played":"B","idea":"bait","cost":90,"tries":[]}}"#
        );
        let game = |(day, &count): (usize, &usize)| {
            let mistakes = vec![&*mistake; count].join(",");
            format!(r#"{{"game":[{day},null,{day}],"mistakes":[{mistakes}]}}"#)
        };
        let games = Vec::from_iter(counts.iter().enumerate().map(game)).join(",");
        let save = format!(r#"{{"version":1,"data":[{games}]}}"#);
        let cost = Tab::with(&[("oware.mistakes", &save)]).app.store.get::<Mistakes>().costs()[0];
        cost.text().1
    };
    assert_eq!(trend(&[2, 1, 0]), "3 moments");
    assert_eq!(trend(&[2, 1, 0, 1]), "4 moments · improving: fewer lately");
    assert_eq!(trend(&[0, 1, 2, 1]), "4 moments · more lately");
    assert_eq!(trend(&[1; 25]), "20 moments · no change lately");
}

#[test]
fn a_puzzle_solved_with_a_hint_costs_nothing() {
    let mut tab = Tab::fresh();
    tab.train(Choice::Any);
    assert!(tab.puzzle().rating < 600);
    tab.act(Exercise::hint);
    tab.solve();
    assert_eq!(tab.puzzle_points(), [600, 600]);
}

#[test]
fn an_old_puzzle_gives_no_old_rating_and_can_always_be_left() {
    let mut tab = Tab::fresh();
    tab.train(Choice::Any);
    let puzzle = tab.puzzle();
    tab.solve();
    tab.act(Exercise::retry);
    assert!(tab.activity::<Exercise>().may_go_on());
    tab = tab.reopened();
    tab.train(Choice::Any);
    assert_ne!(tab.puzzle(), puzzle);
    tab.train(Choice::Number(puzzle.number));
    assert!(tab.activity::<Exercise>().may_go_on());
    tab.solve();
    assert!(tab.status::<Exercise>().ends_with("so your rating stays the same."));
}

#[test]
fn choosing_another_idea_skips_no_puzzle() {
    let mut tab = Tab::fresh();
    tab.train(Choice::Idea(Idea::Chain));
    let puzzle = tab.puzzle();
    tab.train(Choice::Idea(Idea::Bait));
    assert_eq!(tab.puzzle(), puzzle);
    assert!(tab.status::<Exercise>().starts_with("Finish this one"));
    tab.solve();
    tab.next();
    assert_eq!(tab.puzzle().idea, Some(Idea::Bait));
}

#[test]
fn a_failed_puzzle_is_still_there_under_its_idea_after_a_reload() {
    let mut tab = Tab::fresh();
    tab.train(Choice::Idea(Idea::Bait));
    tab.miss();
    let puzzle = tab.puzzle();
    tab = tab.reopened();
    tab.train(Choice::Idea(Idea::Bait));
    assert_eq!((tab.puzzle(), tab.standing()), (puzzle, Some(Standing::Refuted)));
}

#[test]
fn a_saved_puzzle_that_there_is_not_gives_way_to_another() {
    let mut tab = Tab::fresh();
    tab.train(Choice::Number(700));
    tab.miss();
    let mut tab = Tab::with(&[(
        "oware.training",
        &tab.stored("oware.training").unwrap().replace("[[700,", "[[60000,"),
    )]);
    tab.train(Choice::Any);
    assert!(tab.puzzle().number != 700 && tab.standing() == Some(Standing::YourMove));
}

#[test]
fn a_links_puzzle_that_was_only_looked_at_is_not_dealt_again() {
    let mut tab = Tab::fresh();
    let hard = catalog().find(|it| it.rating > 2000).expect("a puzzle").number;
    tab.train(Choice::Number(hard));
    tab.train(Choice::Any);
    assert!(tab.puzzle().rating < 1000);
}
