mod methods_agree;
mod offered;
mod offers;
mod published;
mod reading;
mod sessions;
mod stories;

use suckerbet::math::monty::{Door, Game, Host, Prior};

fn door(number: usize) -> Door {
    Door::new(number).unwrap()
}

fn biased(q: &str) -> Host {
    Host::Biased(q.parse().unwrap())
}

fn custom(table: &str) -> Host {
    Host::Custom(table.parse().unwrap())
}

fn even_game(host: Host, doors: usize) -> Game {
    Game::new(host, Prior::even(doors).unwrap()).unwrap()
}
