use suckerbet::math::Probability;
use suckerbet::math::monty::{Heard, OwnStory, Story, StoryError, Trials};

use crate::support::{assert_about, exact};

fn chance(text: &str) -> Probability {
    text.parse().unwrap()
}

fn published() -> [(Story, &'static str); 8] {
    let own = OwnStory::read("1/2,3/10,1/5", "1/100,1/50,1/20").unwrap();
    [
        (Story::Prisoners(chance("1/2")), "1/3"),
        (Story::Prisoners(chance("3/4")), "3/7"),
        (Story::Prisoners(chance("0")), "0"),
        (Story::Children(Heard::Asked), "1/3"),
        (Story::Children("met".parse().unwrap()), "1/2"),
        (Story::Boxes, "2/3"),
        (Story::Test { rate: chance("1%"), hit: chance("95%"), alarm: chance("5%") }, "19/118"),
        (Story::Own(own), "5/21"),
    ]
}

#[test]
fn published_answers() {
    for (story, answer) in published() {
        assert_eq!(story.bayes().unwrap().rows[Story::ASKED].posterior, exact(answer));
    }
}

#[test]
fn trials_agree_with_the_table() {
    for (story, _) in published() {
        let bayes = story.bayes().unwrap();
        let tally = Trials::new(&bayes).tally(8, 0..10_000);
        let seen = tally.iter().sum::<u64>() as usize;
        assert_about(seen, 10_000, &bayes.evidence);
        for (row, count) in bayes.rows.iter().zip(tally) {
            assert_about(count as usize, seen, &row.posterior);
        }
    }
}

#[test]
fn broken_stories_are_refused() {
    let answer = |prior, given| Story::Own(OwnStory::read(prior, given)?).bayes();
    assert_eq!(answer("1", "1"), Err(StoryError::HypothesisCount));
    assert_eq!(answer("1,0,0,0,0,0,0,0,0", "1"), Err(StoryError::HypothesisCount));
    assert_eq!(answer("1/2,1/3", "1,1"), Err(StoryError::WrongTotal(exact("5/6"))));
    assert_eq!(answer("1/2,1/2", "1"), Err(StoryError::GivenLength { given: 1, hypotheses: 2 }));
    assert_eq!(answer("1,0", "0,1"), Err(StoryError::Impossible));
    assert!(matches!(answer("1/2,1/2", "1,2"), Err(StoryError::Chance(_))));
    assert_eq!("told".parse::<Heard>(), Err(StoryError::UnknownHeard));
}
