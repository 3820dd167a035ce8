//! Rows that only sum up other rows, and would count them twice.

type Wins = [u64; 2];

/// The places of the rows that are a total, a subtotal or a mean of two or more others.
pub fn summaries(rows: &[Wins]) -> Vec<usize> {
    let mut found = Vec::new();
    // The ordinary rows so far, and those since the last subtotal.
    let [mut all, mut block] = [Run::default(); 2];
    for (place, &row) in rows.iter().enumerate() {
        let (above, below) = (&rows[..place], &rows[place + 1..]);
        let is_summary = match below {
            [] => all.has_mean(row) || ends_with_terms_of(above, row),
            [total] => all.has_mean(row) && all.has_sum(*total),
            _ => place == 0 && below.iter().fold(Run::default(), Run::with).has_sum(row),
        };
        if is_summary || all.has_sum(row) || block.has_sum(row) {
            found.push(place);
            block = Run::default();
        } else {
            [all, block] = [all, block].map(|run| run.with(&row));
        }
    }
    found
}

fn ends_with_terms_of(rows: &[Wins], sum: Wins) -> bool {
    let mut run = Run::default();
    rows.iter().rev().any(|row| {
        run = run.with(row);
        run.has_sum(sum)
    })
}

#[derive(Clone, Copy, Default)]
struct Run {
    rows: u64,
    sum: Wins,
}

impl Run {
    fn with(self, row: &Wins) -> Self {
        Self { rows: self.rows + 1, sum: [self.sum[0] + row[0], self.sum[1] + row[1]] }
    }

    fn has_sum(self, row: Wins) -> bool {
        self.rows > 1 && self.sum == row
    }

    fn has_mean(self, row: Wins) -> bool {
        self.has_sum(row.map(|wins| wins * self.rows))
    }
}
