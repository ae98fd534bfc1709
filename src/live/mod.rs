//! Live play with nothing stored. Knows nothing of HTTP.
//!
//! Each player's address is a [`Seat`] that holds the whole game, and each open page keeps one
//! request waiting at the [`Exchange`]. When two requests of one game are there together, the one
//! that is behind is sent forward. A seat only ever follows positions that carry its own stamp, so
//! the server needs no key and no memory. `docs/live.md` gives the rules and what they cost.

mod address;
mod exchange;
mod meeting;
mod seat;
mod token;

pub use address::Invitation;
pub use exchange::{Exchange, Ticket};
pub use meeting::News;
pub use seat::{Seat, Status};
