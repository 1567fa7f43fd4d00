use super::{status, study::exposure};
use crate::{
    Seats,
    lessons::{Lesson, Miss},
    say,
};

pub fn title(lesson: Lesson) -> String {
    say!(&format!("lesson.{}.title", lesson as usize + 1))
}

pub fn teaches(lesson: Lesson) -> String {
    say!(&format!("lesson.{}.teaches", lesson as usize + 1))
}

/// What to do in a step, counted from 0.
pub(crate) fn task(lesson: Lesson, step: usize) -> String {
    say!(&format!("lesson.{}.task-{}", lesson as usize + 1, step + 1))
}

/// What a step showed.
pub(crate) fn moral(lesson: Lesson, step: usize) -> String {
    say!(&format!("lesson.{}.moral-{}", lesson as usize + 1, step + 1))
}

pub(crate) fn miss(miss: Miss) -> String {
    let (key, sown, n, reply) = match miss {
        Miss::Illegal(house, reason) => return status::refusal(house, reason, Seats::EXERCISE),
        Miss::Allows(reply) => return exposure(say!("miss.this"), &reply),
        Miss::Lands(sown) => ("miss.lands", sown, sown.drops().count() as u8, None),
        Miss::NoLap(sown) => ("miss.no-lap", sown, sown.drops().count() as u8, None),
        Miss::TakesTooFew(sown) => match sown.captured() {
            0 if sown.is_grand_slam() => ("miss.slam", sown, 0, None),
            0 if sown.landing().side() == sown.origin().side() => ("miss.at-home", sown, 0, None),
            0 => ("miss.wrong-count", sown, sown.sown(sown.landing()), None),
            seeds => ("miss.too-few", sown, seeds, None),
        },
        Miss::Spends(sown) => ("miss.spends", sown, 0, None),
        Miss::GoesOn(sown, None) => ("miss.no-win", sown, 0, None),
        Miss::GoesOn(sown, Some(reply)) => {
            let key = if reply.captured() > 0 { "miss.captured" } else { "miss.plays-on" };
            (key, sown, reply.captured(), Some(reply))
        }
    };
    let reply = reply.unwrap_or(sown).origin();
    say!(key, house = sown.origin(), landing = sown.landing(), n = n, reply = reply)
}
