//! Live play with nothing stored. Knows nothing of HTTP.
//!
//! Each player's address is a [`Seat`] that holds the whole game, and each open page keeps one
//! request waiting at the [`Exchange`]. When two requests of one game meet there, the seat that is
//! behind gets the newer position. A seat accepts only positions that carry its own stamp, so the
//! server needs no key and no storage. `docs/development/live.md` has the protocol.

mod address;
mod exchange;
pub mod hold;
mod invitation;
mod meeting;
mod patience;
mod seat;
mod token;
mod waiting;

pub use address::SeatVisit;
pub use exchange::Exchange;
pub use invitation::Invitation;
pub use meeting::Refusal;
pub use patience::Patience;
pub use seat::{Presence, Role, Seat};
pub use waiting::{Client, Waiting};
