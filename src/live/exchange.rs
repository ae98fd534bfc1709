//! The table of the requests that are open right now. It is all the state that the server has.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use super::token::Identity;
use super::{News, Seat};

/// Open requests for one seat: a few tabs, and connections that died without a word.
const PER_SEAT: usize = 4;
/// Open requests addressed to one seat by others, counted apart for offers and for claimed games.
/// The seat's real opponent is let in past this whenever the seat is there to say who that is.
const PER_ADDRESSEE: usize = 8;

/// There is no room for another open request.
#[derive(Debug, PartialEq, Eq)]
pub struct Crowded;

/// Tells requests apart, and gives the order in which they came.
type Serial = u64;

struct Waiter {
    /// Boxed, as the table has up to twice as many slots as it has waiters.
    seat: Box<Seat>,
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
}

/// A request's place at the exchange. Dropping it frees the place.
pub struct Ticket<'a> {
    exchange: &'a Exchange,
    serial: Serial,
    news: oneshot::Receiver<News>,
}

impl Exchange {
    /// An exchange that holds up to `capacity` requests.
    pub fn new(capacity: usize) -> Self {
        Self { table: Mutex::default(), capacity }
    }

    /// Shows a seat's position to the requests that it concerns, and waits with them.
    ///
    /// # Errors
    ///
    /// If there is neither news nor room. Even then, a move has been passed on.
    pub fn enter(&self, seat: &Seat) -> Result<Ticket<'_>, Crowded> {
        let (reply, news) = oneshot::channel();
        let mut table = self.table();
        table.latest += 1;
        let serial = table.latest;
        if let Some(news) = table.meet(seat) {
            let _ = reply.send(news);
        } else if table.waiters.len() < self.capacity && table.has_room_for(seat) {
            table.insert(serial, Waiter { seat: Box::new(seat.clone()), reply });
        } else {
            return Err(Crowded);
        }
        Ok(Ticket { exchange: self, serial, news })
    }

    /// Whether a seat's opponent has a request open.
    pub fn has_rival_of(&self, seat: &Seat) -> bool {
        self.table().near(seat).iter().any(|(_, other)| seat.faces(other))
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ticket<'_> {
    /// Waits for news. It can be cancelled and called again, until it has returned.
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
    fn meet(&mut self, seat: &Seat) -> Option<News> {
        let near = self.near(seat);
        let others = near.iter().map(|&(_, other)| other);

        // A stamped position goes before an offer, so a host who is behind seats no second guest.
        let ahead =
            others.clone().filter_map(|other| seat.follow(other)).max_by_key(Seat::progress);
        if let Some(news) = ahead.map(News::from).or_else(|| seat.jilted(others.clone())) {
            return Some(news);
        }

        let agreed = others.clone().find_map(|other| seat.agree(other));
        let seat_now = agreed.as_ref().unwrap_or(seat);
        let mut told = Vec::new();
        for &(serial, other) in &near {
            let update = other.follow(seat_now).or_else(|| other.notice(seat_now));
            let jilted = || other.jilted(others.clone().chain([seat_now]));
            told.extend(update.map(News::from).or_else(jilted).map(|news| (serial, news)));
        }
        let own = agreed.clone().or_else(|| others.clone().find_map(|other| seat.notice(other)));

        for (serial, news) in told {
            if let Some(waiter) = self.remove(serial) {
                // If the request has gone, its page will ask again and hear the same.
                let _ = waiter.reply.send(news);
            }
        }
        own.map(News::from)
    }

    fn has_room_for(&self, seat: &Seat) -> bool {
        let near = self.near(seat);
        let count = |wanted: &dyn Fn(&Seat) -> bool| near.iter().filter(|(_, o)| wanted(o)).count();
        let competes = |other: &Seat| {
            other.addressee() == seat.addressee() && other.is_paired() == seat.is_paired()
        };
        count(&|other| other.identity == seat.identity) < PER_SEAT
            && (seat.is_host()
                || count(&competes) < PER_ADDRESSEE
                || count(&|other| seat.faces(other)) > 0)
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

fn parties(seat: &Seat) -> impl Iterator<Item = Identity> {
    [seat.identity, seat.addressee()].into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::Link;

    #[test]
    fn the_total_is_bounded_and_a_dropped_ticket_leaves_nothing_behind() {
        let exchange = Exchange::new(2);
        let hosts = [(); 3].map(|()| Seat::host(&Link::default()));
        let first = exchange.enter(&hosts[0]).unwrap();
        let second = exchange.enter(&hosts[1]).unwrap();
        assert!(exchange.enter(&hosts[2]).is_err());
        drop(first);
        drop((exchange.enter(&hosts[2]).unwrap(), second));
        let table = exchange.table();
        assert!(table.waiters.is_empty() && table.concerning.is_empty());
    }
}
