use std::{sync::LazyLock, time::Instant};

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Milliseconds since the first call.
pub fn now() -> f64 {
    1e3 * START.elapsed().as_secs_f64()
}
