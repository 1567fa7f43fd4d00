use oware_rules::{Ending, Gesture, House, Position, Side, Sowing};

use crate::Pace;

/// One step of an animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// A house's seeds rise into the hand.
    Lift(House),
    /// The hand moves to the first house.
    Carry(House),
    /// One seed falls, and the hand moves on.
    Drop { into: House, next: House },
    /// The last seed has fallen, and is about to capture.
    Land,
    /// A house's seeds go to a side's tray.
    Capture(House, Side),
    /// So do the last seeds of a round.
    Gather(Side),
    /// A grand slam spares the row.
    Spare,
    /// The game or the round has ended, and the houses are about to be swept.
    End,
    /// A house's seeds go to its owner's tray.
    Sweep(House),
    /// A round's seeds are all in the trays, and are about to become houses.
    Count,
    /// Four seeds leave a side's tray, and make a house its own.
    Fill(House, Side),
    /// The seeds are at rest.
    Rest,
    /// The pause before the computer moves.
    Think,
    /// The pause before a move is shown again.
    Rewind,
}

impl Beat {
    pub(super) fn of_move(sowing: &Sowing) -> Vec<Beat> {
        let (gestures, mut beats) = (sowing.gestures(), Vec::new());
        for (at, &gesture) in gestures.iter().enumerate() {
            match gesture {
                Gesture::Lift(house) => {
                    beats.extend([Beat::Lift(house), Beat::Carry(house.next())])
                }
                Gesture::Drop(into) => {
                    let later =
                        gestures[at + 1..].iter().find(|it| !matches!(it, Gesture::Take(..)));
                    let next = if let Some(&Gesture::Drop(next)) = later { next } else { into };
                    beats.push(Beat::Drop { into, next });
                }
                Gesture::Take(house, side) => {
                    let is_first =
                        house == sowing.landing() && !sowing.before().rules().has_rounds();
                    beats.extend(
                        is_first
                            .then_some(Beat::Land)
                            .into_iter()
                            .chain([Beat::Capture(house, side)]),
                    );
                }
                Gesture::TakeRest(side) => beats.push(Beat::Gather(side)),
                Gesture::Spare => beats.push(Beat::Spare),
            }
        }
        beats
    }

    /// What follows when play stops in a position.
    pub(super) fn of_ending(ending: Ending, position: Position) -> Vec<Beat> {
        let swept = House::all().filter(|&house| position.seeds(house) > 0).map(Beat::Sweep);
        let mut beats = match ending {
            Ending::Majority | Ending::LastEight => Vec::new(),
            _ => [Beat::End].into_iter().chain(swept).collect(),
        };
        if position.rules().has_rounds() && !position.is_won() {
            let fill = |house: House| Beat::Fill(house, house.owner(position.houses_won().south));
            beats.extend([Beat::Count].into_iter().chain(House::all().map(fill)));
        }
        beats
    }

    pub(super) fn is_part_of_move(self) -> bool {
        use Beat::*;
        matches!(self, Lift(_) | Carry(_) | Drop { .. } | Land | Capture(..) | Gather(_))
    }

    /// Whether the seeds' flight is planned afresh from here.
    pub(crate) fn starts_plan(self) -> bool {
        matches!(self, Beat::Lift(_) | Beat::Count)
    }

    pub(super) fn can_be_skipped(self) -> bool {
        !matches!(self, Beat::Rest | Beat::Think | Beat::Rewind)
    }

    /// How long it lasts. The more `seeds` there are to sow, or have been sown, the quicker they fall.
    pub(super) fn millis(self, pace: Pace, seeds: usize) -> u32 {
        let percent = match pace {
            Pace::Slow => 160,
            Pace::Normal => 100,
            Pace::Fast => 55,
            Pace::Instant => 0,
        };
        let stride = (2_600 / (seeds as u32 + 8)).clamp(70, 210);
        let (usual, least) = match self {
            Beat::Lift(_) if seeds > 48 => (110, 0),
            Beat::Lift(_) => (220, 0),
            Beat::Carry(_) | Beat::Drop { .. } => (stride, 0),
            Beat::Land => (420, 0),
            Beat::Capture(..) | Beat::Sweep(_) => (320, 0),
            Beat::Fill(..) => (170, 0),
            Beat::Gather(_) => (1_200, 0),
            Beat::Count => (1_600, 1_400),
            // Long enough to read why.
            Beat::Spare | Beat::End => (1_400, 700),
            // The floors keep a double tap from ever playing two moves.
            Beat::Rest => (260, 220),
            Beat::Think => (380, 200),
            Beat::Rewind => (600, 600),
        };
        (usual * percent / 100).max(least)
    }
}
