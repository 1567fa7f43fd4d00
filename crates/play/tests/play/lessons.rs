//! The lessons on the rules.

use crate::*;

const SOW: Topic = Topic::Rule(Rules::Abapa, 1);

#[test]
fn a_lesson_is_done_with_the_move_that_passes_the_last_of_its_steps() {
    let mut tab = Tab::fresh();
    tab.visit("#/learn/1");
    tab.act(Exercise::go_on);
    tab.try_move(house('B'));
    assert_eq!(tab.lessons().passed(SOW), 1);
    assert!(tab.status::<Exercise>().ends_with("1 earlier exercise is still to do."));
    assert_eq!(tab.activity::<Exercise>().source.exit(), None);

    tab = tab.reopened();
    tab.visit("#/learn/1");
    "CA".chars().for_each(|letter| tab.try_move(house(letter)));
    assert_eq!(tab.status::<Exercise>(), "C had 4 seeds, so it ended in a. Try again.");
    assert_eq!(tab.lessons().passed(SOW), 1, "a wrong try must be taken back first");
    tab.act(Exercise::retry);
    tab.try_move(house('A'));
    assert!(tab.reopened().lessons().has_finished(SOW));
}

#[test]
fn a_lesson_resumes_at_its_first_step_to_pass_and_the_rules_lead_to_a_game() {
    let mut tab = Tab::fresh();
    tab.visit("#/learn/2");
    tab.solve();
    tab = tab.reopened();
    tab.visit("#/learn/2");
    assert_eq!(tab.activity::<Exercise>().source.subtitle(None), "Lesson 2 of 7 · Step 2 of 2");
    assert_eq!(
        tab.activity::<Exercise>().source.exit(),
        Some(Route::Lesson(Topic::Rule(Rules::Abapa, 3), None))
    );
    tab.visit("#/learn/7");
    assert_eq!(
        tab.activity::<Exercise>().source.exit(),
        Some(Route::Game(Venue::Campaign, Rules::Abapa))
    );
}

#[test]
fn every_step_has_its_right_houses_a_moral_and_an_answer_to_each_wrong_move() {
    let (mut tab, mut answers) = (Tab::fresh(), Vec::new());
    for topic in Topic::rules(Rules::Abapa) {
        for step in 1..=topic.steps() {
            tab.enter(Exercise::lesson(topic, Some(step)));
            let (task, start) = (tab.status::<Exercise>(), tab.shown::<Exercise>());
            let passes = |&house: &House| {
                tab.try_move(house);
                let (answer, is_right) =
                    (tab.status::<Exercise>(), tab.standing() == Some(Standing::Solved));
                assert!(answer != task && answer.ends_with(". Try again.") != is_right, "{answer}");
                tab.act(Exercise::retry);
                assert_eq!(tab.status::<Exercise>(), task);
                is_right
            };
            answers.push(oware_rules::letters(start.legal_moves().filter(passes)));
        }
        assert!(tab.lessons().has_finished(topic));
    }
    assert_eq!(answers.join(" "), "A B E E B C F E D E");
}
