use super::*;
use crate::lesson::walk::{Page, english};

#[test]
fn a_wrong_row_is_told_of_its_colour_only_if_another_row_wins() {
    let verdict =
        |keys, row| english(&Page::<HeatMap>::open(keys).answer(row).verdict().unwrap().text);
    assert!(verdict("", "TTH").contains("Another cell is larger"));
    assert!(verdict("words=HHT", "HTH").contains("In a blue cell the column wins"));
    assert!(verdict("p=9/10", "TTT").contains("Another cell is larger"));
}

#[test]
fn a_cell_that_the_table_lacks_is_reported() {
    for cell in ["foo", "HHH", "HH:TT"] {
        let page = Page::<HeatMap>::open(&format!("cell={cell}"));
        assert!(english(&page.notices[0]).contains("cell"));
    }
}

#[test]
fn a_press_past_the_edge_leaves_the_chosen_cell() {
    let mut page = Page::<HeatMap>::open("n=2&step=last");
    for column in [3, 4] {
        let act = page.story().press(Step::Explore, Place { row: 1, column });
        assert_eq!(page.run(act).link.get("cell"), Some("HT:TT"));
    }
}
