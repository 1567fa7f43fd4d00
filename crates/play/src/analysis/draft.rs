use oware_rules::{BySide, House, Position, PositionError, SEEDS, Side};

/// A position that is being set up, and need not total 48 yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Draft {
    /// The twelve houses, then South's tray and North's.
    pub places: [u8; 14],
    pub turn: Side,
}

impl Draft {
    pub fn tray(side: Side) -> usize {
        12 + side as usize
    }

    pub fn add(&mut self, place: usize, seeds: i8) {
        self.places[place] = self.places[place].saturating_add_signed(seeds).min(SEEDS);
    }

    pub fn seeds(&self) -> usize {
        self.places.iter().map(|&seeds| usize::from(seeds)).sum()
    }

    /// Each seed that is still missing goes to the emptier tray.
    pub fn with_rest_in_trays(mut self) -> Draft {
        for _ in self.seeds()..SEEDS.into() {
            self.add(if self.places[12] <= self.places[13] { 12 } else { 13 }, 1);
        }
        self
    }

    pub fn position(&self) -> Result<Position, PositionError> {
        let [houses @ .., south, north] = self.places;
        Position::new(houses, BySide { south, north }, self.turn)
    }
}

impl From<Position> for Draft {
    fn from(position: Position) -> Draft {
        let mut places = [0; 14];
        House::all().for_each(|house| places[house.index()] = position.seeds(house));
        Side::BOTH.into_iter().for_each(|side| places[Draft::tray(side)] = position.trays()[side]);
        Draft { places, turn: position.turn() }
    }
}
