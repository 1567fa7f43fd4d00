use oware_rules::{BySide, House, Position, PositionError, Rules, SEEDS, Side};

/// A position that is being set up, and need not total 48 yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Draft {
    /// The twelve houses, then South's tray and North's.
    pub places: [u8; 14],
    pub turn: Side,
    pub rules: Rules,
    /// These count only in Nam-nam.
    pub south_houses: u8,
    pub opener: Side,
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
        let position = Position::new(houses, BySide { south, north }, self.turn)?;
        position.under(self.rules).in_round(self.south_houses, self.opener)
    }

    /// Whose a house would be.
    pub fn owner(&self, house: House) -> Side {
        house.owner(if self.rules.has_rounds() { self.south_houses } else { 6 })
    }

    pub fn choose_rules(&mut self, rules: Rules) {
        let most = rules.goal().min(12) - 1;
        (self.rules, self.south_houses) = (rules, self.south_houses.clamp(12 - most, most));
    }

    /// Only the full game goes on with nine houses on one side.
    pub fn give_south(&mut self, houses: u8) {
        self.south_houses = houses;
        if !(4..=8).contains(&houses) {
            self.rules = Rules::NamNam { is_full: true };
        }
    }
}

impl From<Position> for Draft {
    fn from(position: Position) -> Draft {
        let mut places = [0; 14];
        House::all().for_each(|house| places[house.index()] = position.seeds(house));
        Side::BOTH.into_iter().for_each(|side| places[Draft::tray(side)] = position.trays()[side]);
        let (south_houses, opener) = (position.owned().south, position.opener());
        Draft { places, turn: position.turn(), rules: position.rules(), south_houses, opener }
    }
}
