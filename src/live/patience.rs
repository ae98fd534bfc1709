//! How long a browser's page waits before it is reloaded with no news.
//!
//! A reload loses the scroll position, so it should be rare. But with no script, only an overdue
//! reload can reveal a broken wait. The `#stalled` timers in `live.css` depend on these lengths.

use super::address::SeatVisit;
use super::seat::Seat;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Patience {
    /// 25 seconds, while it is unknown whether the opponent is there.
    #[default]
    Brief,
    /// 50 seconds, for a player who can only wait: for the opponent's move, or for the host.
    Short,
    /// 150 seconds, for a player who may be busy with the page.
    Long,
}

impl Patience {
    pub fn of(seat: &Seat, is_unconfirmed: bool) -> Self {
        let awaits_move = seat.is_paired() && !seat.is_to_move() && !seat.game().is_over();
        if is_unconfirmed && (seat.has_just_moved() || seat.is_to_move()) && !seat.is_alone() {
            Self::Brief
        } else if awaits_move || seat.awaits_host() {
            Self::Short
        } else {
            Self::Long
        }
    }

    /// The `hop` that `/bell` starts at. Each hop is held for 25 seconds, so lower waits longer.
    pub fn first_hop(self) -> u8 {
        match self {
            Self::Brief => SeatVisit::LAST_HOP,
            Self::Short => SeatVisit::LAST_HOP - 1,
            Self::Long => SeatVisit::LAST_HOP - 5,
        }
    }
}
