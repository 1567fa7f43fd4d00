use oware_rules::{Ending, Game, House, Sowing};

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
    /// A house's seeds go to the opposing tray.
    Capture(House),
    /// A grand slam spares the row.
    Spare,
    /// The game has ended, and the rows are about to be swept.
    End,
    /// A house's seeds go to its owner's tray.
    Sweep(House),
    /// The seeds are at rest.
    Rest,
    /// The pause before the computer moves.
    Think,
    /// The pause before a move is shown again.
    Rewind,
}

impl Beat {
    pub(super) fn of_move(sowing: &Sowing) -> impl Iterator<Item = Beat> + use<> {
        let nexts = sowing.drops().skip(1).chain([sowing.landing()]);
        let drops = sowing.drops().zip(nexts).map(|(into, next)| Beat::Drop { into, next });
        [Beat::Lift(sowing.origin()), Beat::Carry(sowing.origin().next())]
            .into_iter()
            .chain(drops)
            .chain((sowing.captured() > 0).then_some(Beat::Land))
            .chain(sowing.captures().map(Beat::Capture))
            .chain(sowing.is_grand_slam().then_some(Beat::Spare))
    }

    pub(super) fn of_sweep(game: &Game, is_divided: bool) -> impl Iterator<Item = Beat> + use<> {
        let sweeps =
            is_divided || game.outcome().is_some_and(|outcome| outcome.ending != Ending::Majority);
        let position = game.position();
        let houses = House::all().filter(move |&house| position.seeds(house) > 0);
        [Beat::End].into_iter().chain(houses.map(Beat::Sweep)).filter(move |_| sweeps)
    }

    pub(super) fn is_part_of_move(self) -> bool {
        matches!(
            self,
            Beat::Lift(_) | Beat::Carry(_) | Beat::Drop { .. } | Beat::Land | Beat::Capture(_)
        )
    }

    pub(super) fn can_be_skipped(self) -> bool {
        !matches!(self, Beat::Rest | Beat::Think | Beat::Rewind)
    }

    /// How long it lasts in a move of `seeds` seeds. Long sowings speed up.
    pub(super) fn millis(self, pace: Pace, seeds: usize) -> u32 {
        let percent = match pace {
            Pace::Slow => 160,
            Pace::Normal => 100,
            Pace::Fast => 55,
            Pace::Instant => 0,
        };
        let stride = (2_600 / (seeds as u32 + 8)).clamp(70, 210);
        let (usual, least) = match self {
            Beat::Lift(_) => (220, 0),
            Beat::Carry(_) | Beat::Drop { .. } => (stride, 0),
            Beat::Land => (420, 0),
            Beat::Capture(_) | Beat::Sweep(_) => (320, 0),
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
