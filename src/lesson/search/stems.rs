//! Words cut down to what their forms share, in English and Russian.

/// Words that nearly every question has, and that so tell nothing.
const COMMON: &str = "a an and are at be by do for how i in is it its many of on or that the to what \
    when which will with find chance probability problem \
    а в во до же за и из или их к как какова ли на не о об от по при с со то того у что это \
    найдите найти вероятность вероятности задача задачи";

const ENGLISH_ENDINGS: &str = "ing ies es ed s e y";

/// The longest first.
const RUSSIAN_ENDINGS: &str = "иями ями ами ией иям иях ого его ому ему ыми ими ать ять ить али ают ает аем \
    ая яя ое ее ые ие ый ий ой ей ую юю ым им ых их ом ем ам ям ах ях ов ев ия ию ии \
    а я о е ы и у ю ь й";

/// Forms that no ending explains.
const IRREGULAR: &[(&str, &str)] =
    &[("die", "dice"), ("children", "child"), ("дня", "день"), ("дни", "день"), ("дней", "день")];

/// What is left of a word has at least so many letters.
const LEAST_STEM: usize = 3;

#[derive(Debug, PartialEq)]
pub struct Word {
    pub whole: String,
    pub stem: String,
}

/// The words of a text that say something, in lower case.
pub fn words(text: &str) -> Vec<Word> {
    let fold = |sign: char| match sign {
        'Ё' | 'ё' => 'е',
        'É' | 'é' => 'e',
        'А'..='Я' => char::from_u32(u32::from(sign) + 32).unwrap_or(sign),
        'а'..='я' => sign,
        _ if sign.is_ascii_alphanumeric() => sign.to_ascii_lowercase(),
        _ => ' ',
    };
    let text = String::from_iter(text.replace("’s", "s").replace("'s", "s").chars().map(fold));
    let words =
        text.split(' ').filter(|word| !word.is_empty() && !COMMON.split(' ').any(|it| it == *word));
    words.map(|word| Word { whole: word.into(), stem: stem(word) }).collect()
}

fn stem(word: &str) -> String {
    let word = IRREGULAR.iter().find(|(form, _)| *form == word).map_or(word, |(_, usual)| usual);
    let endings = if word.is_ascii() { ENGLISH_ENDINGS } else { RUSSIAN_ENDINGS };
    let mut stems = endings.split(' ').filter_map(|ending| word.strip_suffix(ending));
    let stem = stems.find(|stem| stem.chars().count() >= LEAST_STEM).unwrap_or(word);
    let mut letters = Vec::from_iter(stem.chars());
    // A vowel that comes and goes (бросок, броска; орёл, орла), or a doubled last letter (running).
    if matches!(letters[..], [_, _, .., 'о' | 'е', 'к' | 'л' | 'ц'])
        || matches!(letters[..], [_, _, .., a, b] if a == b && !a.is_ascii_digit())
    {
        letters.remove(letters.len() - 2);
    }
    String::from_iter(letters)
}

/// Whether one letter added, dropped or changed, or two swapped, makes one word the other.
pub fn is_one_slip(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|word| Vec::from_iter(word.chars()));
    let start = a.iter().zip(&b).take_while(|(x, y)| x == y).count();
    let (a, b) = (&a[start..], &b[start..]);
    let end = a.iter().rev().zip(b.iter().rev()).take_while(|(x, y)| x == y).count();
    match (&a[..a.len() - end], &b[..b.len() - end]) {
        ([] | [_], [] | [_]) => true,
        ([w, x], [y, z]) => w == z && x == y,
        _ => false,
    }
}
