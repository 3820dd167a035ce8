//! A class's games, as the key `desks` holds them.

use suckerbet::input::read_count;
use suckerbet::math::pooled::Pool;

use crate::text::messages::pool as msg;
use crate::text::{Text, count_problem, t};

pub fn read_pool(text: &str) -> Result<Pool, Text> {
    let wins = |text| read_count(text, 0..=Pool::MAX_WINS).map_err(count_problem);
    let mut pool = Pool::default();
    for result in text.split_terminator(',') {
        let (first, second) = result.split_once(':').ok_or_else(|| t!(msg::bad_key))?;
        // A pair that played no games adds nothing.
        _ = pool.add([wins(first)?, wins(second)?]);
    }
    Ok(pool)
}
