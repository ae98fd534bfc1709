//! The table of held requests, which is the only state that live play keeps on the server.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{oneshot, watch};

use super::meeting::{News, agree, are_opponents, follow, notice, turn_away, want_the_same_game};
use super::seat::{Role, Seat};
use super::token::Identity;

/// The most held requests with one secret. It allows for a few tabs and dead connections.
const PER_SEAT: usize = 4;
/// The most offers of one game to one host, or claims to be one player's opponent. The real
/// opponent is exempt while that player has a request held, which shows who the opponent is.
const PER_ADDRESSEE: usize = 8;
/// The most guests in one room, whatever games they want. Each meeting scans them all.
const GUESTS_PER_ROOM: usize = 64;

/// Why a request is at the exchange.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// `/wait`: fetches the news, and may agree to a game or a rematch.
    Collect,
    /// `/bell`: only detects news. It agrees to nothing, as a frame can't pass data to its page.
    Listen,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Crowded;

/// Tells requests apart, and gives the order in which they came.
type Serial = u64;

struct Waiter {
    seat: Arc<Seat>,
    reply: oneshot::Sender<News>,
}

#[derive(Default)]
struct Table {
    waiters: HashMap<Serial, Waiter>,
    /// The requests made by each identity or addressed to it.
    concerning: HashMap<Identity, Vec<Serial>>,
    latest: Serial,
}

/// Where the open requests of live pages meet.
pub struct Exchange {
    table: Mutex<Table>,
    capacity: usize,
    is_stopping: watch::Sender<bool>,
}

/// A request's place at the exchange. Dropping it frees the place.
pub struct Ticket<'a> {
    exchange: &'a Exchange,
    serial: Serial,
    news: oneshot::Receiver<News>,
}

impl Exchange {
    pub fn new(capacity: usize) -> Self {
        Self { table: Mutex::default(), capacity, is_stopping: watch::Sender::new(false) }
    }

    /// Ends all present and future waits. Returns whether any request was waiting.
    pub fn stop(&self) -> bool {
        let has_waiters = self.is_stopping.receiver_count() > 0;
        self.is_stopping.send_replace(true);
        has_waiters
    }

    pub async fn stopped(&self) {
        let _ = self.is_stopping.subscribe().wait_for(|&is_stopping| is_stopping).await;
    }

    /// Swaps news with the held requests that concern `seat`. With no news, `seat` is held too.
    ///
    /// # Errors
    ///
    /// If there is no news and no room to wait. The seat's move has been delivered even then.
    pub fn enter(&self, seat: &Arc<Seat>, purpose: Purpose) -> Result<Ticket<'_>, Crowded> {
        let (reply, news) = oneshot::channel();
        let mut table = self.table();
        table.latest += 1;
        let serial = table.latest;
        if let Some(news) = table.meet(seat, purpose) {
            let _ = reply.send(news);
        } else if table.waiters.len() < self.capacity && table.has_room_for(seat) {
            table.insert(serial, Waiter { seat: Arc::clone(seat), reply });
        } else {
            return Err(Crowded);
        }
        Ok(Ticket { exchange: self, serial, news })
    }

    /// Whether a seat's opponent has a request open.
    pub fn has_rival_of(&self, seat: &Seat) -> bool {
        self.has_rival_who(seat, |_| true)
    }

    /// Whether the opponent is waiting and has or will get this position. A paused seat sends none.
    pub fn can_reach_rival(&self, seat: &Seat) -> bool {
        self.has_rival_who(seat, |other| !seat.is_paused || other.progress() >= seat.progress())
    }

    fn has_rival_who(&self, seat: &Seat, test: impl Fn(&Seat) -> bool) -> bool {
        let is_rival = |other: &Seat| are_opponents(seat, other) && !other.status.has_left;
        self.table().near(seat).iter().any(|(_, other)| is_rival(other) && test(other))
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ticket<'_> {
    /// Waits for news. The call can be cancelled and repeated, but not after it has returned.
    pub async fn news(&mut self) -> News {
        (&mut self.news).await.expect("a waiter leaves the table only with news or with its ticket")
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.exchange.table().remove(self.serial);
    }
}

impl Table {
    /// Sends the waiters the news that `seat` brings, and returns any that they have for it.
    fn meet(&mut self, seat: &Seat, purpose: Purpose) -> Option<News> {
        let (serials, mut present): (Vec<Serial>, Vec<&Seat>) = self.near(seat).into_iter().unzip();

        // A seat that has left receives no news, so it stays in the table for its opponent to find.
        let (mut agreed, mut own) = (None, None);
        if !seat.status.has_left {
            // Catch up first. Otherwise a host who is behind could accept a second guest.
            let ahead = present.iter().filter_map(|other| follow(seat, other));
            if let Some(ahead) = ahead.max_by_key(Seat::progress) {
                return Some(ahead.into());
            }
            if let Some(news) = turn_away(seat, &present) {
                return Some(news);
            }
            agreed = agree(seat, &present);
            own = agreed.clone().or_else(|| notice(seat, &present));
        }
        if purpose == Purpose::Listen && own.is_some() {
            // The other seats are told later, when this page's refresh reaches `/wait`.
            return own.map(News::from);
        }

        let seat = agreed.as_ref().unwrap_or(seat);
        present.push(seat);
        let mut told = Vec::new();
        for (&serial, waiter) in serials.iter().zip(&present) {
            if waiter.status.has_left {
                continue;
            }
            if let Some(update) = follow(waiter, seat).or_else(|| notice(waiter, &[seat])) {
                told.push((serial, update.into()));
            } else if let Some(news) = turn_away(waiter, &present) {
                told.push((serial, news));
            }
        }
        for (serial, news) in told {
            if let Some(waiter) = self.remove(serial) {
                // If the request has gone, its page will ask again and hear the same.
                let _ = waiter.reply.send(news);
            }
        }
        own.map(News::from)
    }

    fn has_room_for(&self, seat: &Seat) -> bool {
        // Count across all rooms, or one secret could get round the limit by changing `room`.
        let concerned = self.concerning.get(&seat.identity).into_iter().flatten();
        let own = concerned.filter(|&serial| self.waiters[serial].seat.identity == seat.identity);
        if own.count() >= PER_SEAT {
            return false;
        }
        let near = self.near(seat);
        let mut competitors: Vec<&Seat> = near.iter().map(|&(_, other)| other).collect();
        if seat.role == Role::Host || competitors.iter().any(|other| are_opponents(seat, other)) {
            return true;
        }
        competitors.retain(|other| {
            (other.addressee(), other.is_paired(), other.role)
                == (seat.addressee(), seat.is_paired(), seat.role)
        });
        let alike = competitors.iter().filter(|o| seat.is_paired() || want_the_same_game(seat, o));
        alike.count() < PER_ADDRESSEE && competitors.len() < GUESTS_PER_ROOM
    }

    /// The requests in a seat's room that concern it or its addressee, oldest first.
    fn near(&self, seat: &Seat) -> Vec<(Serial, &Seat)> {
        let lists = parties(seat).filter_map(|party| self.concerning.get(&party));
        let mut serials: Vec<Serial> = lists.flatten().copied().collect();
        serials.sort_unstable();
        serials.dedup();
        let seats = serials.into_iter().map(|serial| (serial, &*self.waiters[&serial].seat));
        seats.filter(|(_, other)| other.room == seat.room).collect()
    }

    fn insert(&mut self, serial: Serial, waiter: Waiter) {
        for party in parties(&waiter.seat) {
            self.concerning.entry(party).or_default().push(serial);
        }
        self.waiters.insert(serial, waiter);
    }

    fn remove(&mut self, serial: Serial) -> Option<Waiter> {
        let waiter = self.waiters.remove(&serial)?;
        for party in parties(&waiter.seat) {
            if let Some(serials) = self.concerning.get_mut(&party) {
                serials.retain(|&other| other != serial);
                if serials.is_empty() {
                    self.concerning.remove(&party);
                }
            }
        }
        Some(waiter)
    }
}

/// A seat's identity and its addressee's. For a host with no guest, the two are the same.
fn parties(seat: &Seat) -> impl Iterator<Item = Identity> {
    let addressee = Some(seat.addressee()).filter(|&addressee| addressee != seat.identity);
    std::iter::once(seat.identity).chain(addressee)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::Link;

    #[test]
    fn the_total_is_bounded_and_a_dropped_ticket_leaves_nothing_behind() {
        let exchange = Exchange::new(2);
        let hosts = [(); 3].map(|()| Arc::new(Seat::host(&Link::default())));
        let first = exchange.enter(&hosts[0], Purpose::Collect).unwrap();
        let second = exchange.enter(&hosts[1], Purpose::Collect).unwrap();
        assert!(exchange.enter(&hosts[2], Purpose::Collect).is_err());
        drop(first);
        drop((exchange.enter(&hosts[2], Purpose::Collect).unwrap(), second));
        let table = exchange.table();
        assert!(table.waiters.is_empty() && table.concerning.is_empty());
    }
}
