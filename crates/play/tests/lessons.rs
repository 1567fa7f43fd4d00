mod common;

use common::{Tab, house};
use oware_play::{
    activities::{Learning, Seated},
    lessons::Lesson,
};

impl Tab {
    fn try_house(&mut self, letter: char) {
        self.act(|open: &mut Learning, cx| open.sow(house(letter), cx));
    }

    fn step(&self) -> usize {
        self.activity::<Learning>().step()
    }
}

#[test]
fn a_lesson_is_done_with_the_move_that_passes_the_last_of_its_steps() {
    let mut tab = Tab::fresh();
    tab.enter(Learning::new(Lesson::Sow));
    tab.act(Learning::go_on);
    tab.try_house('B');
    assert_eq!((tab.app.steps_passed(Lesson::Sow), tab.app.schooling().finished.len()), (1, 0));
    assert!(tab.status::<Learning>().ends_with("1 earlier exercise is still to do."));
    assert_eq!(tab.activity::<Learning>().exit(), None);

    tab = tab.reopened();
    tab.enter(Learning::new(Lesson::Sow));
    tab.try_house('C');
    tab.try_house('A');
    assert_eq!(tab.app.steps_passed(Lesson::Sow), 1, "a wrong try must be taken back first");
    tab.act(Learning::retry);
    tab.try_house('A');
    assert_eq!(tab.reopened().app.schooling().finished, [Lesson::Sow]);
}

#[test]
fn the_step_outlasts_a_visit_elsewhere_and_a_reload() {
    let mut tab = Tab::fresh();
    tab.enter(Learning::new(Lesson::Capture));
    tab.act(Learning::go_on);
    tab.app.close(&mut tab.host);
    tab.enter(Learning::new(Lesson::Capture));
    assert_eq!(tab.step(), 1);
    assert_eq!(tab.activity::<Learning>().exit(), Some("#/learn/3".into()));
    tab.act(Learning::go_on);
    tab.enter(Learning::new(Lesson::Capture));
    assert_eq!(tab.step(), 0, "a lesson that was left by its end starts again");

    tab.try_house('E');
    tab = tab.reopened();
    tab.enter(Learning::new(Lesson::Capture));
    assert_eq!(tab.step(), 1);
    assert_eq!(Learning::new(Lesson::Finish).exit(), Some("#/play".into()));
}

#[test]
fn every_step_has_a_task_a_moral_and_an_answer_to_each_wrong_move() {
    let mut tab = Tab::fresh();
    for lesson in Lesson::ALL {
        tab.enter(Learning::new(lesson));
        for exercise in lesson.exercises() {
            let task = tab.status::<Learning>();
            for house in exercise.start().legal_moves() {
                tab.try_house(house.letter());
                let (answer, is_right) =
                    (tab.status::<Learning>(), exercise.attempt(house).1.is_none());
                assert!(answer != task && answer.ends_with("Retry.") != is_right, "{answer}");
                tab.act(Learning::retry);
            }
            assert_eq!(tab.status::<Learning>(), task);
            tab.act(Learning::go_on);
        }
    }
    assert_eq!(tab.app.schooling().finished, Lesson::ALL);

    tab.enter(Learning::new(Lesson::Sow));
    tab.try_house('C');
    assert_eq!(tab.status::<Learning>(), "C had 4 seeds, so it ended in a. Retry.");
}
