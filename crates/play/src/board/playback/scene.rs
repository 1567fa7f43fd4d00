use oware_rules::{House, Position, SEEDS, Side};

use super::Beat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pit {
    House(House),
    Tray(Side),
    /// In the air, above this house.
    Hand(House),
}

/// Where one seed lies. Slots count from 0 in the order of arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub place: Pit,
    pub slot: u8,
}

/// Where each of the 48 seeds is. A seed keeps its spot until something moves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub seeds: [Spot; SEEDS as usize],
    owners: [Side; 12],
}

impl Default for Scene {
    fn default() -> Scene {
        let place = Pit::Tray(Side::South);
        Scene {
            seeds: std::array::from_fn(|slot| Spot { place, slot: slot as u8 }),
            owners: [Side::South; 12],
        }
    }
}

impl Scene {
    pub fn count(&self, place: Pit) -> u8 {
        self.seeds.iter().filter(|spot| spot.place == place).count() as u8
    }

    pub fn owner(&self, house: House) -> Side {
        self.owners[house.index()]
    }

    /// Shows `position`, moving as few seeds as it can.
    pub(super) fn arrange(&mut self, position: Position) {
        self.owners = std::array::from_fn(|at| position.owner(House::at(at)));
        let wanted = |place| match place {
            Pit::House(house) => position.seeds(house),
            Pit::Tray(side) => position.trays()[side],
            Pit::Hand(_) => 0,
        };
        let places = House::all().map(Pit::House).chain(Side::BOTH.map(Pit::Tray));
        let vacant: Vec<Spot> = places
            .flat_map(|place| {
                (self.count(place)..wanted(place)).map(move |slot| Spot { place, slot })
            })
            .collect();
        let surplus = self.seeds.iter_mut().filter(|spot| spot.slot >= wanted(spot.place));
        surplus.zip(vacant).for_each(|(seed, spot)| *seed = spot);
    }

    pub(super) fn apply(&mut self, beat: Beat) {
        match beat {
            Beat::Lift(house) => self.pour(Pit::House(house), Pit::Hand(house)),
            Beat::Carry(house) => self.move_hand(house),
            Beat::Drop { into, next } => {
                let place = Pit::House(into);
                let slot = self.count(place);
                if let Some(seed) = self.in_hand().max_by_key(|spot| spot.slot) {
                    *seed = Spot { place, slot };
                }
                self.move_hand(next);
            }
            Beat::Capture(house, side) => self.pour(Pit::House(house), Pit::Tray(side)),
            Beat::Gather(side) => {
                let places = House::all().flat_map(|house| [Pit::Hand(house), Pit::House(house)]);
                places.for_each(|place| self.pour(place, Pit::Tray(side)));
            }
            Beat::Sweep(house) => self.pour(Pit::House(house), Pit::Tray(self.owner(house))),
            Beat::Fill(house, side) => self.fill(house, side),
            Beat::Count
            | Beat::Land
            | Beat::Spare
            | Beat::End
            | Beat::Rest
            | Beat::Think
            | Beat::Rewind => {}
        }
    }

    /// A four that was split is made up from the other tray.
    fn fill(&mut self, house: House, side: Side) {
        self.owners[house.index()] = side;
        for slot in 0..4 {
            let tray = Pit::Tray(if self.count(Pit::Tray(side)) > 0 { side } else { !side });
            let top = self.seeds.iter_mut().filter(|it| it.place == tray).max_by_key(|it| it.slot);
            top.into_iter().for_each(|seed| *seed = Spot { place: Pit::House(house), slot });
        }
    }

    fn pour(&mut self, from: Pit, to: Pit) {
        let already = self.count(to);
        for seed in self.seeds.iter_mut().filter(|spot| spot.place == from) {
            *seed = Spot { place: to, slot: already + seed.slot };
        }
    }

    fn move_hand(&mut self, over: House) {
        self.in_hand().for_each(|seed| seed.place = Pit::Hand(over));
    }

    fn in_hand(&mut self) -> impl Iterator<Item = &mut Spot> {
        self.seeds.iter_mut().filter(|spot| matches!(spot.place, Pit::Hand(_)))
    }
}
