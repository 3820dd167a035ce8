use crate::math::Fraction;
use crate::math::penney::Face;

/// What a wrong answer suggests: the misconception behind it, or failing that, how to begin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Nothing typical. The method of the exercise's kind is the best advice.
    Method,
    /// A decimal that is near, but rounded up when it should not be.
    Rounding,

    /// X was slid under Y.
    SwappedWords,
    /// The digits run from the last shift to the first.
    ReversedDigits,
    /// The words were compared letter by letter, with no shifting.
    LetterByLetter,
    /// The first wrong digit is at this shift.
    WrongShift(usize),
    /// The powers of t began at 1, not 0.
    PowersFromOne,
    /// The digits were read as a whole binary number.
    BinaryNumber,

    /// The two words were taken to be equally likely to win.
    EvenRace,
    /// The answer is right for the other player.
    OtherPlayer,
    /// A chance was given where odds were asked for, or odds for a chance.
    OddsAndChance,
    /// Only the words' own waits were compared.
    OnlyWaits,
    /// AB and BA changed places in Conway's formula.
    CrossTerms,
    /// The coin was taken to be fair.
    FairCoin,
    /// The chance is that of the word filling one window of tosses.
    OneWindow,
    /// The next toss from this state leads to these states or whole words: heads, then tails.
    NextToss([Vec<Face>; 2]),

    /// The reply begins as the word ends, which gives it the head start at the wrong time.
    FollowsTheWord,
    /// The reply has only this chance, which is no more than a half.
    DoesNotBeat(Fraction),
    /// The reply wins with this chance, but another does better.
    NotBest(Fraction),
    /// The reply comes from the popular rule "flip the second letter", and is not the best.
    FlipRule,

    /// The closed doors were taken to be equally likely.
    EvenDoors,
    /// The chance is the one from before the host moved.
    NothingLearned,
    /// The classic host's answer was given for another host.
    ClassicHost,
    /// The host's liking for one door was applied to the other.
    OtherDoor,
    /// One door was given the chance of all the other closed doors together.
    AllOtherDoors,
    /// The prior times the likelihood was not divided by the total.
    NotDivided,
    /// The hosts' answers were averaged with their chances from before the offer.
    AveragedHosts,

    /// Each card was placed by a toss of a fair coin.
    CoinForEachCard,
    /// A card that was placed did not use up a vacant place.
    PlacesNotUsedUp,
    /// West and East changed seats.
    OtherSeat,
    /// One layout was confused with the whole split.
    LayoutAndSplit,
    /// The defender's choice between two honours was ignored.
    NoChoice,
    /// The two layouts were taken to be equally likely beforehand.
    EvenLayouts,
    /// The answer is right for playing the king.
    OtherPlay,
}
