mod games;
mod graph;
mod methods_agree;
mod published;
