//! The ready lessons: the scenes that each value of the key `plan` visits.

#[derive(Debug, PartialEq)]
pub struct Plan {
    pub name: &'static str,
    /// Each with its minutes in class. Released links depend on the scenes and their order.
    pub scenes: &'static [(&'static str, usize)],
}

pub static PLANS: [Plan; 4] = [
    Plan {
        name: "penney",
        scenes: &[
            ("penney/play", 9),
            ("penney/series", 9),
            ("penney/graph", 7),
            ("penney/shifts", 7),
            ("penney/conway", 8),
            ("penney/end", 5),
        ],
    },
    Plan {
        name: "monty",
        scenes: &[("monty/play", 14), ("monty/bayes", 13), ("monty/unknown", 12), ("monty/end", 6)],
    },
    Plan {
        name: "bridge",
        scenes: &[
            ("bridge/deal", 11),
            ("bridge/layouts", 10),
            ("bridge/lines", 10),
            ("bridge/choice", 9),
            ("bridge/end", 5),
        ],
    },
    Plan {
        name: "conway",
        scenes: &[
            ("penney/play", 7),
            ("penney/graph", 5),
            ("penney/shifts", 6),
            ("penney/proof", 15),
            ("penney/conway", 6),
            ("penney/wait", 8),
            ("penney/end", 3),
        ],
    },
];

impl Plan {
    pub fn named(name: &str) -> Option<&'static Self> {
        PLANS.iter().find(|plan| plan.name == name)
    }
}
