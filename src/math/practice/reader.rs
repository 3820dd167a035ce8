//! Choosing where a link in the mail ends, and marking it as far as it can be read.

use std::collections::BTreeMap;

use super::hand_in::plain_name;
use super::mail::{Mail, Sighting};
use super::mending::{
    has_whole_edits, is_one_slip, mended_keys, realigned, sets_one_slip_away, shared_ends,
};
use super::saving::stamp_of;
use super::{Found, HandIn, Paper, Set, SetError, Unread};
use crate::input::Link;

pub(super) struct Reader<'a> {
    mail: &'a Mail<'a>,
    /// A set is slow to make, and a class shares one.
    sets: BTreeMap<[Option<String>; 5], Result<Set, SetError>>,
    /// So is a variant, and the readings of one link share that.
    last_paper: Option<Paper>,
}

impl<'a> Reader<'a> {
    pub fn new(mail: &'a Mail<'a>) -> Self {
        Self { mail, sets: BTreeMap::new(), last_paper: None }
    }

    /// Marks the answers against the paper that their link names.
    pub fn read(&mut self, sighting: &Sighting) -> Result<HandIn, Unread> {
        self.best_reading(sighting, None)
    }

    /// Marks the answers against the paper that their stamp names. Where either could be the part
    /// that was altered, the paper that they answer better is the one.
    pub fn recover(&mut self, sighting: &Sighting) -> Option<HandIn> {
        let hashes = sighting.readings.iter().map(|reading| mended_keys(&reading.hash));
        let papers = hashes.map(|hash| self.likely_papers(&hash)).find(|it| !it.is_empty())?;
        let rows = papers.iter().filter_map(|paper| self.best_reading(sighting, Some(paper)).ok());
        rows.max_by_key(|row| row.paper.score())
    }

    /// The likeliest last.
    fn likely_papers(&mut self, hash: &str) -> Vec<Paper> {
        let link: Link = hash.parse().unwrap_or_default();
        let Some(stamp) = link.get("work").and(link.get("for")) else { return Vec::new() };
        // A stray `%` turns two of a stamp's digits into some other sign.
        let is_garbled = stamp.contains(|sign: char| !sign.is_ascii_digit());
        let is_own = |paper: &Paper| is_garbled || is_one_slip(&paper.stamp(), stamp);
        let own = self.named_paper(&link).ok().filter(is_own);
        let mut papers = Vec::from_iter(own);
        for set in self.sets.values().flatten() {
            let set_link = set.link().to_string();
            let variants = (1..=Set::CLASS_VARIANT).filter(|&it| stamp_of(&set_link, it) == stamp);
            papers.extend(variants.map(|variant| set.paper(variant)));
        }
        if let Ok(variant) = Set::read_variant(&link) {
            let sets = sets_one_slip_away(hash, variant, stamp);
            papers.extend(sets.iter().map(|set| set.paper(variant)));
        }
        papers
    }

    /// Ends the link where it is whole, or else where it has the most right answers; then where
    /// its name is one that the mail has on a line of its own, and its pieces look most like a link.
    fn best_reading(
        &mut self,
        sighting: &Sighting,
        paper: Option<&Paper>,
    ) -> Result<HandIn, Unread> {
        let readings = &sighting.readings;
        let most_likely = readings.last().map_or(0, |reading| reading.likely_pieces);
        let mut best = None;
        let mut first_fault = None;
        for reading in readings {
            // A shorter one would name another set, which is slow to make for nothing.
            let has_work = reading.hash.contains("&work=");
            if reading.likely_pieces < most_likely && !has_work {
                continue;
            }
            match self.marked(&reading.hash, sighting, paper) {
                Ok(row) => {
                    let is_signed = !row.name.is_empty() && self.mail.lines.contains(&&*row.name);
                    let answers = (row.paper.score(), row.paper.has_answers());
                    let rank = (!row.is_damaged, answers, is_signed, reading.likely_pieces);
                    if best.as_ref().is_none_or(|(best, _)| rank > *best) {
                        best = Some((rank, row));
                    }
                }
                // The words after a link that was cut in its stamp make that another paper's.
                Err(Unread::OtherPaper) if best.is_some() && !has_work => {}
                Err(fault) => _ = first_fault.get_or_insert(fault),
            }
        }
        match (best, first_fault) {
            // The damage is only that this reading stops before the stamp.
            (Some((_, row)), Some(Unread::OtherPaper)) if row.is_damaged => Err(Unread::OtherPaper),
            (Some((_, row)), _) => Ok(self.signed(row)),
            (None, fault) => Err(fault.unwrap_or(Unread::NoAnswers)),
        }
    }

    fn named_paper(&mut self, link: &Link) -> Result<Paper, SetError> {
        let keys = Set::KEYS.map(|key| link.get(key).map(String::from));
        let set = self.sets.entry(keys).or_insert_with(|| Set::read(link)).clone()?;
        let variant = Set::read_variant(link)?;
        let same = self.last_paper.take().filter(|it| it.variant() == variant && *it.set() == set);
        Ok(self.last_paper.insert(same.unwrap_or_else(|| set.paper(variant))).clone())
    }

    /// `recovered` stands in for the paper that the link names.
    fn marked(
        &mut self,
        hash: &str,
        sighting: &Sighting,
        recovered: Option<&Paper>,
    ) -> Result<HandIn, Unread> {
        let mended = mended_keys(hash);
        let link: Link = mended.parse().map_err(|_| Unread::TooLong)?;
        let (blank, link) = match recovered {
            Some(paper) => (paper.clone(), link.with("for", paper.stamp())),
            None => (self.named_paper(&link)?, link),
        };
        let name = link.get("name").unwrap_or_default().trim().to_owned();
        let (paper, is_whole) = match blank.opened(&link) {
            (_, Found::OtherPaper) => return Err(Unread::OtherPaper),
            (_, Found::Nothing) if name.is_empty() => return Err(Unread::NoAnswers),
            (paper, Found::Whole) => (paper, has_whole_edits(&blank, &link)),
            (paper, _) => (realigned(&blank, &link).unwrap_or(paper), false),
        };
        let was_mended = mended != hash || sighting.lacks_opening || recovered.is_some();
        Ok(HandIn { line: sighting.line + 1, name, paper, is_damaged: was_mended || !is_whole })
    }

    /// No check covers the name, but a hand-in text has it twice.
    fn signed(&self, mut row: HandIn) -> HandIn {
        let Some(signature) = self.mail.signature(row.line - 1) else { return row };
        let [linked, written] = [&*row.name, signature].map(plain_name);
        let is_cut = row.is_damaged && !linked.is_empty() && written.starts_with(&linked);
        // The line may hold a greeting too, or only the end of a name that was wrapped.
        let agrees = written.contains(&linked) || linked.contains(&written);
        let longer = linked.chars().count().max(written.chars().count());
        let is_slip = is_one_slip(&linked, &written)
            && linked != written.trim_matches(|sign: char| !sign.is_alphanumeric());
        let is_altered = is_slip || !agrees && 2 * shared_ends(&linked, &written) >= longer;
        if linked == written || is_cut || is_altered {
            row.name = signature.to_owned();
            row.is_damaged |= is_altered;
        }
        row
    }
}
