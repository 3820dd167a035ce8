//! Exercises for every chapter, made from a seed and marked exactly.
