//! The course and the endings: each answer and claim is held to a plain search, and played through.

use oware_engine::ending::{Share, solve};
use oware_play::exercise::Family;

use crate::*;

fn course() -> impl Iterator<Item = Topic> {
    Topic::all().filter(|it| !matches!(it, Topic::Rule(..)))
}

/// Its example's puzzle, and then its exercises.
fn drills(topic: Topic) -> Vec<Puzzle> {
    (0..).map_while(|step| topic.puzzle(step)).collect()
}

impl Tab {
    /// What each frame of an example says.
    fn example(&mut self, topic: Topic) -> Vec<String> {
        self.enter(Exercise::lesson(topic, None));
        let frames = 0..=self.activity::<Exercise>().frame().1;
        let read = |_| {
            let status = self.status::<Exercise>();
            self.act(|it: &mut Exercise, _| it.step(1));
            status
        };
        frames.map(read).collect()
    }
}

/// What South can force, and how soon.
fn proved(game: &Game) -> Option<(Verdict, u8)> {
    let (share, plies) = solve(game, 44, 2_000_000)?;
    let verdicts = match game.position().turn() {
        Side::South => [Verdict::Loss, Verdict::Draw, Verdict::Win],
        Side::North => [Verdict::Win, Verdict::Draw, Verdict::Loss],
    };
    Some((verdicts[(share > Share::Loss) as usize + (share > Share::Draw) as usize], plies))
}

#[test]
fn each_idea_has_exercises_about_it_that_grow_harder() {
    for idea in Idea::ALL {
        let drills = drills(Topic::Idea(idea));
        let graded = |drill: &Puzzle| {
            catalog().find(|it| it.puzzle == *drill && it.idea == Some(idea)).unwrap()
        };
        let ratings = Vec::from_iter(drills.iter().map(|it| graded(it).rating));
        assert!(ratings[1..].is_sorted_by(|easier, harder| easier < harder), "{idea:?}");
    }
}

#[test]
fn each_example_shows_a_line_that_fails_and_then_one_that_works() {
    let mut tab = Tab::fresh();
    for topic in course() {
        let (drill, [wrong, right]) = (&drills(topic)[0], topic.lines());
        let answers = brute::answers(drill, &drill.setting);
        assert!(wrong.first().is_none_or(|it| !answers.contains(it)), "{topic:?}");
        let mut game = drill.setting.clone();
        for house in right {
            game.play(house).unwrap();
            assert!(brute::forces(drill, &mut game), "{topic:?}");
        }
        assert_eq!(drill.verdict(&game), Some(true));
        let frames = tab.example(topic);
        assert!(frames.len() >= 3 + wrong.len() && frames.iter().all(|it| !it.is_empty()));
        assert_eq!(tab.shown::<Exercise>(), game);
    }
}

#[test]
fn each_example_names_its_idea_at_the_move_that_shows_it() {
    for (idea, claim) in [
        (Idea::ExposedHouse, "would give a capture away"),
        (Idea::DoubleThreat, "B threatens to capture a and b"),
        (Idea::MissedThreat, "threatens to capture"),
        (Idea::YourBigHouse, "D brings E to"),
        (Idea::TheirBigHouse, "C brings e to"),
        (Idea::WaitingMoves, "4 waiting moves, to their 2"),
        (Idea::GivingSeedsAway, "just enough to end in E"),
        (Idea::Feeding, "is the only move"),
        (Idea::GrandSlam, "the whole row"),
    ] {
        let frames = Tab::fresh().example(Topic::Idea(idea)).split_off(1).join(" ");
        assert!(frames.contains(claim), "{frames}");
    }
}

#[test]
fn the_lesson_on_draws_has_a_repetition_and_a_drawn_game() {
    let frames = Tab::fresh().example(Topic::Draws).join(" ");
    for claim in ["That is once.", "That is twice.", "third time", "draw"] {
        assert!(frames.contains(claim), "{claim}: {frames}");
    }
    let ends = drills(Topic::Draws).into_iter().map(|drill| {
        let line = drill.best_line(&drill.setting).moves;
        let end = drill.setting.followed_by(&line);
        (end.occurrences(), end.outcome().unwrap().winner())
    });
    let ends = Vec::from_iter(ends);
    assert!(ends.contains(&(3, None)) && ends.contains(&(3, Some(Side::South))));
    assert!(ends.contains(&(1, None)));
}

#[test]
fn the_whole_course_can_be_passed_and_leads_on_to_the_trainer() {
    let (mut tab, mut exits) = (Tab::fresh(), Vec::new());
    for topic in course() {
        let exercises = drills(topic).split_off(1);
        assert!(exercises.len() == 5 && exercises.iter().any(|it| it.moves > 1));
        tab.enter(Exercise::lesson(topic, None));
        for drill in exercises {
            tab.act(Exercise::go_on);
            let answers = brute::answers(&drill, &drill.setting);
            assert!(answers.len() == 1 && tab.shown::<Exercise>() == drill.setting, "{drill}");
            for wrong in drill.setting.legal_moves().filter(|it| !answers.contains(it)) {
                tab.try_move(wrong);
                assert!(tab.status::<Exercise>().ends_with(". Try again."), "{drill}");
                tab.act(Exercise::retry);
            }
            while tab.standing() != Some(Standing::Solved) {
                let answer = brute::answers(&drill, &tab.shown::<Exercise>()).pop();
                tab.try_move(answer.unwrap());
            }
        }
        exits.extend(tab.activity::<Exercise>().source.exit().map(|it| it.to_string()));
    }
    assert_eq!(
        [&exits[0], &exits[1], &exits[14]],
        ["#/learn/missed-capture", "#/learn/exposed-house", "#/train"]
    );
    let mut elsewhere = Tab::fresh();
    assert_eq!(elsewhere.restore(&tab.back_up()).unwrap().count("backup.exercises"), 75);
    assert!(course().all(|it| elsewhere.lessons().has_finished(it)));
}

#[test]
fn a_skipped_exercise_is_not_passed_and_is_where_the_lesson_resumes() {
    let (mut tab, topic) = (Tab::fresh(), Topic::Idea(Idea::MissedCapture));
    let drill = &drills(topic)[1];
    tab.enter(Exercise::lesson(topic, Some(1)));
    tab.try_move(brute::answers(drill, &drill.setting)[0]);
    (0..2).for_each(|_| tab.act(Exercise::go_on));
    tab = tab.reopened();
    tab.enter(Exercise::lesson(topic, None));
    assert_eq!(tab.activity::<Exercise>().stage(), Stage::Example);
    tab.act(Exercise::go_on);
    assert_eq!(tab.activity::<Exercise>().source.route(), Some(Route::Lesson(topic, Some(2))));
    assert_eq!(tab.lessons().passed(topic), 1);
}

#[test]
fn each_ending_has_its_result_and_one_first_move_that_keeps_it() {
    for family in Family::ALL {
        assert!(Ending::all().filter(|it| it.family == family).count() >= 10);
    }
    for ending in Ending::all() {
        let game = Game::new(ending.start);
        assert_eq!(proved(&game), Some((ending.result, ending.plies)), "{ending:?}");
        let results = game.legal_moves().map(|it| proved(&game.followed_by(&[it])).unwrap().0);
        assert_eq!(results.filter(|&it| it == ending.result).count(), 1, "{ending:?}");
        let swapped = ending.swapped();
        assert_eq!(proved(&Game::new(swapped.start)), Some((swapped.result, ending.plies)));
        assert_eq!(swapped.swapped(), ending);
    }
}

#[test]
fn an_ending_is_passed_by_getting_its_result_against_ananse() {
    let mut tab = Tab::fresh();
    for ending in Ending::all().step_by(12) {
        for is_right in [false, true] {
            tab.enter(Exercise::ending(ending));
            while !tab.shown::<Exercise>().is_over() {
                let game = tab.shown::<Exercise>();
                let worth = |&house: &House| {
                    proved(&game.followed_by(&[house]))
                        .map(|(verdict, plies)| (verdict, u8::MAX - plies))
                };
                let moves = game.legal_moves();
                let house =
                    if is_right { moves.max_by_key(worth) } else { moves.min_by_key(worth) };
                tab.try_move(house.unwrap());
                let board = tab.shown::<Exercise>();
                if !board.is_over() {
                    tab = tab.reopened();
                    tab.enter(Exercise::ending(ending));
                    assert_eq!(tab.shown::<Exercise>(), board);
                }
            }
            assert_eq!(tab.standing() == Some(Standing::Solved), is_right, "{ending:?}");
            assert_eq!(ending.is_passed(&tab.reopened().app), is_right);
        }
    }
    assert!(tab.history().is_empty() && tab.points().len() == 1);
}

#[test]
fn solving_the_last_exercise_goes_back_for_those_that_were_skipped() {
    let (mut tab, topic) = (Tab::fresh(), Topic::Idea(Idea::MissedCapture));
    let solve = |tab: &mut Tab, step: usize| {
        assert_eq!(
            tab.activity::<Exercise>().source.route(),
            Some(Route::Lesson(topic, Some(step)))
        );
        while tab.standing() != Some(Standing::Solved) {
            let answers = brute::answers(&drills(topic)[step], &tab.shown::<Exercise>());
            tab.try_move(answers[0]);
        }
    };
    tab.enter(Exercise::lesson(topic, Some(1)));
    for step in 1..=4 {
        if step % 2 == 1 {
            solve(&mut tab, step);
        }
        tab.act(Exercise::go_on);
    }
    assert!(tab.activity::<Exercise>().source.exit().is_some(), "skipping the last still leads on");
    solve(&mut tab, 5);
    assert!(tab.status::<Exercise>().ends_with("2 earlier exercises are still to do."));
    for step in [2, 4] {
        assert_eq!(tab.activity::<Exercise>().source.exit(), None);
        tab.act(Exercise::go_on);
        solve(&mut tab, step);
    }
    assert!(tab.activity::<Exercise>().source.exit().is_some());
}

#[test]
fn a_draw_that_is_held_from_the_other_side_earns_its_tick() {
    let (mut tab, ending) = (Tab::fresh(), Ending::numbered(2, false).unwrap());
    tab.enter(Exercise::ending(ending.swapped()));
    while !tab.shown::<Exercise>().is_over() {
        let game = tab.shown::<Exercise>();
        let worth = |&it: &House| proved(&game.followed_by(&[it])).map(|(verdict, _)| verdict);
        tab.try_move(game.legal_moves().max_by_key(worth).unwrap());
    }
    assert!(tab.status::<Exercise>().ends_with("Well played!"));
    assert!(ending.is_passed(&tab.app));
}
