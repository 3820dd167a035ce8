//! The Monty Hall problem, for any host.
