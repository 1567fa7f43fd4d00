//! Seeds falling into a wooden bowl, made from the few ways that each rings when it is struck.

use std::f32::consts::TAU;

use oorandom::Rand32;

/// Samples a second.
pub const SAMPLE_RATE: f32 = 24_000.0;
/// The bowl's pitches in hertz, how many seconds each takes to fade, and how loud each is.
const BOWL: [(f32, f32, f32); 4] =
    [(395.0, 0.022, 0.5), (660.0, 0.015, 0.4), (1_130.0, 0.009, 0.3), (1_870.0, 0.005, 0.2)];
/// With this many seeds in it, a bowl is hardly heard.
const FULL: u8 = 12;
const VOLUME: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A seed falls, and makes this many.
    Seed(u8),
    Capture,
    Win,
    End,
}

impl Sound {
    /// No two `roll`s sound quite alike.
    pub fn samples(self, roll: u32) -> Vec<f32> {
        let mut mix = Mix { samples: Vec::new(), dice: Rand32::new(roll.into()) };
        match self {
            Sound::Seed(count) => {
                let others = count.saturating_sub(1).min(FULL);
                let wood = 1.0 - 0.85 * f32::from(others) / f32::from(FULL);
                mix.knock(0.0, 1.25 - 0.25 * wood, wood);
                // It bounces in an empty bowl, and settles among the others in a full one.
                mix.knock(0.06, 1.05, 0.3 * wood * wood);
                mix.rattle(0.0, 0.02 * f32::from(others).sqrt(), others.div_ceil(3));
            }
            Sound::Capture => {
                mix.rattle(0.0, 0.24, 12);
                [(0.1, 0.5), (0.16, 0.7), (0.23, 0.4)]
                    .into_iter()
                    .for_each(|(at, force)| mix.knock(at, 0.8, force));
            }
            Sound::Win => {
                mix.rattle(0.0, 0.5, 20);
                mix.bars(&[392.0, 494.0, 587.0, 784.0]);
            }
            Sound::End => mix.bars(&[330.0, 262.0]),
        }
        mix.samples
    }

    /// Milliseconds of vibration and of rest, by turns.
    pub fn buzz(self) -> &'static [u8] {
        match self {
            Sound::Seed(_) => &[4],
            Sound::Capture => &[12, 40, 12, 40, 18],
            Sound::Win => &[20, 90, 20, 90, 45],
            Sound::End => &[30],
        }
    }
}

struct Mix {
    samples: Vec<f32>,
    dice: Rand32,
}

impl Mix {
    /// A seed on wood.
    fn knock(&mut self, at: f32, pitch: f32, force: f32) {
        let pitch = pitch * (0.95 + 0.1 * self.dice.rand_float());
        for (hertz, fade, loudness) in BOWL {
            self.ring(at, hertz * pitch, fade, loudness * force, 0.0);
        }
        self.ring(at, 3_000.0, 0.001, 0.5 * force, 1.0);
    }

    /// Seeds on seeds, the first of them at once.
    fn rattle(&mut self, from: f32, seconds: f32, clicks: u8) {
        for click in 0..clicks {
            let [when, pitch, force] = [(); 3].map(|()| self.dice.rand_float());
            let at = from + seconds * when * f32::from(click.min(1));
            self.ring(at, 2_600.0 + 2_200.0 * pitch, 0.003, 0.3 + 0.4 * force, 0.45);
        }
    }

    /// Wooden bars, one after another. A bar's overtone is nearly two octaves up.
    fn bars(&mut self, pitches: &[f32]) {
        for (index, &hertz) in pitches.iter().enumerate() {
            let at = 0.12 * index as f32;
            self.ring(at, hertz, 0.09, 0.6, 0.0);
            self.ring(at, 3.9 * hertz, 0.02, 0.25, 0.1);
        }
    }

    /// One pitch that dies away. `grit` is the share of it that is noise.
    fn ring(&mut self, at: f32, hertz: f32, fade: f32, loudness: f32, grit: f32) {
        let (start, length) = ((at * SAMPLE_RATE) as usize, (6.0 * fade * SAMPLE_RATE) as usize);
        self.samples.resize(self.samples.len().max(start + length), 0.0);
        let (mut level, decay) = (VOLUME * loudness, 1.0 - 1.0 / (fade * SAMPLE_RATE));
        for (index, sample) in self.samples[start..start + length].iter_mut().enumerate() {
            let (tone, noise) = (
                (TAU * hertz * index as f32 / SAMPLE_RATE).sin(),
                2.0 * self.dice.rand_float() - 1.0,
            );
            *sample += level * ((1.0 - grit) * tone + grit * noise);
            level *= decay;
        }
    }
}
