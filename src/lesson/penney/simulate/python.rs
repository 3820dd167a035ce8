use suckerbet::math::penney::Race;

/// About a second of Python.
const TOSSES: f64 = 1e6;

/// The race as a short program to copy and run.
pub fn program(race: &Race, mean_length: f64, seed: u64) -> String {
    let die = race.die();
    // A face's name is a letter or a digit, so nothing here needs escaping.
    let faces = String::from_iter(die.names());
    let words: Vec<_> =
        race.words().iter().map(|word| format!("\"{}\"", die.spell(word.faces()))).collect();
    let chances: Vec<_> = die.chances().iter().map(ToString::to_string).collect();
    let is_even = chances.iter().all(|chance| *chance == chances[0]);
    let toss = match is_even {
        true => format!("choice(\"{faces}\")"),
        false => format!("choices(\"{faces}\", [{}])[0]", chances.join(", ")),
    };
    let words = words.join(", ");
    let games = 10u64.pow(((TOSSES / mean_length) as u64).max(1).ilog10());
    let longest = race.words().iter().map(|word| word.letters()).max().unwrap_or(1);
    format!(
        "import random

def play(words):
    last = \"\"
    while True:
        toss = random.{toss}
        last = (last + toss)[-{longest}:]
        for word in words:
            if last.endswith(word):
                return word

random.seed({seed})
words = [{words}]
games = {games}
winners = [play(words) for _ in range(games)]
for word in words:
    print(word, winners.count(word) / games)
"
    )
}
