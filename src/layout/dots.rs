//! A dot plot: shares from 0 to 1, piled up in columns.

use super::Size;

const LARGEST: f64 = 22.0;
const SMALLEST: f64 = 6.0;

/// Dots of one size, each within half its width of its true place.
#[derive(Debug, PartialEq)]
pub struct Dots {
    pub diameter: f64,
    /// Measured from the bottom left corner, in the order of the shares.
    pub centres: Vec<(f64, f64)>,
}

impl Dots {
    /// The largest dots whose piles fit. A pile that is too tall even then is pressed together.
    pub fn new(shares: &[f64], room: Size) -> Self {
        let mut diameter = LARGEST;
        let (places, tallest) = loop {
            let places = pile_up(shares, room.width, diameter);
            let tallest = places.iter().map(|&(_, level)| level).fold(0.0, f64::max);
            if (tallest + 1.0) * diameter <= room.height || diameter <= SMALLEST {
                break (places, tallest);
            }
            diameter -= 2.0;
        };
        let rise = diameter.min((room.height - diameter) / tallest.max(1.0));
        // Thousands of dots would only hide one another, so a pressed pile keeps one to a pixel.
        let is_seen = |&(_, level): &(f64, f64)| level % (1.0 / rise).ceil() == 0.0;
        let centre = |(x, level): (f64, f64)| (x, diameter / 2.0 + level * rise);
        Self { diameter, centres: places.into_iter().filter(is_seen).map(centre).collect() }
    }
}

/// Each share's place across, and how many dots lie under it.
fn pile_up(shares: &[f64], width: f64, diameter: f64) -> Vec<(f64, f64)> {
    // An even number of gaps gives one half a column of its own.
    let gaps = 2.0 * (width / diameter / 2.0).floor().max(1.0);
    let mut heights = vec![0.0; gaps as usize + 1];
    let place = |share: &f64| {
        let column = (share * gaps).round();
        let height = &mut heights[column as usize];
        *height += 1.0;
        (column / gaps * width, *height - 1.0)
    };
    shares.iter().map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: Size = Size { width: 300.0, height: 100.0 };

    #[test]
    fn equal_shares_pile_up() {
        let centres = vec![(150.0, 11.0), (0.0, 11.0), (150.0, 33.0), (300.0, 11.0)];
        assert_eq!(Dots::new(&[0.5, 0.0, 0.5, 1.0], ROOM), Dots { diameter: LARGEST, centres });
    }

    #[test]
    fn any_number_of_dots_fits_the_room() {
        for count in [0, 1, 5, 40, 90, 10_000] {
            let Dots { diameter, centres } = Dots::new(&vec![0.3; count], ROOM);
            assert!((count.min(90)..=count.min(100)).contains(&centres.len()), "{count} dots");
            for (x, y) in centres {
                assert!((x - 90.0).abs() <= diameter / 2.0 + 2.0, "{count} dots");
                assert!(y + diameter / 2.0 <= ROOM.height + 1e-9, "{count} dots");
            }
        }
    }
}
