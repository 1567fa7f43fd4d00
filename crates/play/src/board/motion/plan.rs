use oware_rules::{House, SEEDS};

use super::{Layout, Pose};
use crate::{
    Pace,
    board::playback::{Beat, Pit, Playback, Scene},
};

/// The hand's shadow is numbered after the seeds.
pub const SHADOW: usize = SEEDS as usize;
/// How long seeds take to settle after a jump, such as an undo.
const GLIDE_MILLIS: u32 = 260;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ease {
    Linear,
    Out,
    InOut,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keyframe {
    pub millis: u32,
    pub pose: Pose,
    /// How it goes on to the next.
    pub ease: Ease,
}

/// Scenes to pass through, and when.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    from: Scene,
    steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
struct Step {
    start: u32,
    millis: u32,
    scene: Scene,
    hand: Option<House>,
}

impl Plan {
    /// Straight from one scene to another.
    pub(crate) fn glide(from: &Scene, to: &Scene, pace: Pace) -> Plan {
        let millis = if pace == Pace::Instant { 0 } else { GLIDE_MILLIS };
        Plan {
            from: from.clone(),
            steps: vec![Step { start: 0, millis, scene: to.clone(), hand: None }],
        }
    }

    /// The beat on show, which lasts `millis`, and those that follow it until the next plan.
    pub(crate) fn of_move(from: &Scene, playback: &Playback, millis: u32, pace: Pace) -> Plan {
        let (mut ahead, mut steps, mut start) = (playback.clone(), Vec::new(), 0);
        let mut next = Some(millis);
        while let Some((beat, lasts)) = ahead
            .beat
            .zip(next)
            .filter(|it| it.0 != Beat::Rest && (start == 0 || !it.0.starts_plan()))
        {
            let (millis, hand) = match beat {
                Beat::Lift(house) | Beat::Carry(house) | Beat::Drop { next: house, .. } => {
                    (lasts, Some(house))
                }
                Beat::Count | Beat::Gather(_) => (lasts.min(2 * GLIDE_MILLIS), None),
                // The next house sets off before this one has arrived.
                _ => (lasts * 3 / 2, None),
            };
            steps.push(Step { start, millis, scene: ahead.scene.clone(), hand });
            (start, next) = (start + lasts, ahead.advance(pace));
        }
        Plan { from: from.clone(), steps }
    }

    /// Where the seeds come to rest.
    pub fn end(&self) -> &Scene {
        self.steps.last().map_or(&self.from, |step| &step.scene)
    }

    /// The keyframes of each seed that moves, and of the [`SHADOW`], by number.
    pub fn tracks(&self, layout: &Layout) -> Vec<(usize, Vec<Keyframe>)> {
        let seeds = (0..SHADOW).map(|seed| (seed, self.seed_track(seed, layout)));
        let all = seeds.chain([(SHADOW, self.shadow_track(layout))]);
        all.filter(|(_, track)| track.last().is_some_and(|last| last.millis > 0)).collect()
    }

    fn seed_track(&self, seed: usize, layout: &Layout) -> Vec<Keyframe> {
        let (mut spot, mut track) = (self.from.seeds[seed], Vec::new());
        for step in &self.steps {
            let next = step.scene.seeds[seed];
            if next != spot {
                if track.is_empty() {
                    track.push(Keyframe { millis: 0, pose: layout.pose(spot), ease: Ease::Linear });
                }
                let ease = match next.place {
                    Pit::Hand(_) => Ease::Linear,
                    Pit::House(_) => Ease::Out,
                    Pit::Tray(_) => Ease::InOut,
                };
                extend(&mut track, step, layout.pose(next), ease);
                spot = next;
            }
        }
        track
    }

    fn shadow_track(&self, layout: &Layout) -> Vec<Keyframe> {
        let mut track = Vec::new();
        for (step, over) in self.steps.iter().filter_map(|step| Some((step, step.hand?))) {
            if track.is_empty() {
                track.push(Keyframe {
                    millis: 0,
                    pose: layout.shadow(over, 0),
                    ease: Ease::Linear,
                });
            }
            let held = step.scene.count(Pit::Hand(over));
            extend(&mut track, step, layout.shadow(over, held), Ease::Linear);
        }
        track
    }
}

/// Waits for the step, then goes to `pose`. A steady run along a row needs no keyframe in between.
fn extend(track: &mut Vec<Keyframe>, step: &Step, pose: Pose, ease: Ease) {
    let Some(mut last) = track.pop() else { return };
    if last.millis < step.start {
        track.push(last);
        last.millis = step.start;
    }
    let next = Keyframe { millis: last.millis + step.millis, pose, ease: Ease::Linear };
    let is_on_the_way = track.last().is_some_and(|before| {
        let share = (last.millis - before.millis) as f32 / (next.millis - before.millis) as f32;
        let is_near = |part: fn(Pose) -> f32| {
            let expected = part(before.pose) + share * (part(pose) - part(before.pose));
            (expected - part(last.pose)).abs() < 0.5
        };
        (before.ease, ease) == (Ease::Linear, Ease::Linear)
            && is_near(|it| it.x)
            && is_near(|it| it.y)
            && is_near(|it| 10.0 * it.scale)
    });
    track.extend((!is_on_the_way).then_some(Keyframe { ease, ..last }));
    track.push(next);
}
