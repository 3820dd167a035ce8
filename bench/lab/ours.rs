//! Reads and answers one question so many times, for `compare.py` to time from outside.

use std::error::Error;
use std::hint::black_box;

use suckerbet::math::lab::Question;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [times, draw, until, ask] = &arguments[..] else {
        return Err("usage: lab TIMES DRAW UNTIL ASK".into());
    };
    let answer =
        || Question::read(black_box(draw), until, "", ask).map(|question| question.answer());
    for _ in 1..times.parse()? {
        black_box(answer()?).ok();
    }
    match answer()? {
        Ok(answer) => println!("{}", answer.value),
        Err(trouble) => println!("{trouble}"),
    }
    Ok(())
}
