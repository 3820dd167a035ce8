use std::fmt;
use std::str::FromStr;

use super::prior::{distribution, list};
use super::{Door, MontyError};
use crate::math::{Fraction, Probability};

/// A host for three doors, written out in full.
///
/// There is a row for the car behind each door. It holds the chances that he opens the lower of
/// the two doors not picked, opens the higher, or makes no offer.
///
/// ```
/// use suckerbet::math::monty::Table;
///
/// let classic: Table = "0.5,0.5,0; 0,1,0; 1,0,0".parse()?;
/// assert_eq!(classic.to_string(), "1/2,1/2,0;0,1,0;1,0,0");
/// # Ok::<(), suckerbet::math::monty::MontyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table(Vec<Vec<Fraction>>);

impl Table {
    /// The same rule for a player who picks door `to` in place of door `from`: each row follows
    /// its door's part as the pick, the lower other door or the higher.
    pub fn following(&self, from: Door, to: Door) -> Self {
        let mut rows = self.0.clone();
        let last = rows.len() - 1;
        let of_pick = rows.remove(from.index().min(last));
        rows.insert(to.index().min(last), of_pick);
        Self(rows)
    }

    pub(super) fn row(&self, car: Door) -> &[Fraction] {
        &self.0[car.index()]
    }
}

impl FromStr for Table {
    type Err = MontyError;

    fn from_str(text: &str) -> Result<Self, MontyError> {
        let rows: Vec<&str> = text.split(';').collect();
        if rows.len() != 3 || rows.iter().any(|row| row.split(',').count() != 3) {
            return Err(MontyError::TableShape);
        }
        let read_row = |(index, row): (usize, &str)| {
            let chances = row.split(',').map(Probability::from_str).collect::<Result<_, _>>()?;
            distribution(chances).map_err(|error| match error {
                MontyError::WrongTotal(total) => {
                    MontyError::RowTotal { car: Door::at(index), total }
                }
                other => other,
            })
        };
        rows.into_iter().enumerate().map(read_row).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|row| list(row)).collect::<Vec<_>>().join(";"))
    }
}
