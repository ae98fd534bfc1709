//! The order in which jobs start: visitors take turns, however many jobs each has.

use std::collections::HashMap;

use tokio::sync::oneshot;

use super::visitor::Visitor;

/// Tells jobs apart, and gives the order in which they came.
pub type Serial = u64;

struct Job {
    serial: Serial,
    visitor: Visitor,
    /// A visitor gets one job in each round.
    round: u64,
    /// The visitor had another job when this one came.
    is_repeat: bool,
    /// Starts the job, which is running once this is gone. Dropping it refuses the job.
    start: Option<oneshot::Sender<()>>,
}

/// The jobs that are running or waiting. It knows nothing of a visitor who has none.
pub struct Queue {
    jobs: Vec<Job>,
    threads: usize,
    capacity: usize,
    /// The round of the job that started last.
    round: u64,
    latest: Serial,
}

impl Queue {
    pub fn new(threads: usize, waiting: usize) -> Self {
        Self { jobs: Vec::new(), threads, capacity: threads + waiting, round: 0, latest: 0 }
    }

    /// Adds a job. The receiver gets a message when the job may start, or an error if it is refused.
    pub fn add(&mut self, visitor: Visitor) -> (Serial, oneshot::Receiver<()>) {
        let own = self.jobs.iter().filter(|job| job.visitor == visitor).map(|job| job.round).max();
        let (start, started) = oneshot::channel();
        self.latest += 1;
        self.jobs.push(Job {
            serial: self.latest,
            visitor,
            round: own.unwrap_or(0).max(self.round) + 1,
            is_repeat: own.is_some(),
            start: Some(start),
        });
        if self.jobs.len() > self.capacity {
            self.refuse_greediest();
        }
        self.start_next();
        (self.latest, started)
    }

    /// Removes a job that has ended, or that nobody waits for any more.
    pub fn remove(&mut self, serial: Serial) {
        self.jobs.retain(|job| job.serial != serial);
        self.start_next();
    }

    /// Refuses the newest waiting job of the visitor who has the most jobs.
    fn refuse_greediest(&mut self) {
        let mut counts = HashMap::<Visitor, usize>::new();
        for job in &self.jobs {
            *counts.entry(job.visitor).or_default() += 1;
        }
        let waiting = self.jobs.iter().filter(|job| job.start.is_some());
        let refused = waiting.max_by_key(|job| (counts[&job.visitor], job.serial));
        let refused = refused.map(|job| job.serial);
        self.jobs.retain(|job| Some(job.serial) != refused);
    }

    /// Starts a job if a thread is free. Within a round, a visitor who has just come goes first.
    fn start_next(&mut self) {
        if self.jobs.iter().filter(|job| job.start.is_none()).count() >= self.threads {
            return;
        }
        let waiting = self.jobs.iter_mut().filter(|job| job.start.is_some());
        if let Some(job) = waiting.min_by_key(|job| (job.round, job.is_repeat, job.serial)) {
            self.round = self.round.max(job.round);
            // If the request has just gone, it removes the job, and that starts the next.
            let _ = job.start.take().map(|start| start.send(()));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use tokio::sync::oneshot::error::TryRecvError;

    use super::*;

    fn visitor(address: &str) -> Visitor {
        address.parse::<IpAddr>().unwrap().into()
    }

    /// Adds a job for each address, ends each as soon as it starts, and lists them as they started.
    fn order(mut queue: Queue, addresses: &[&str]) -> Vec<usize> {
        let mut jobs: Vec<_> = addresses.iter().map(|it| queue.add(visitor(it))).collect();
        let mut order = Vec::new();
        while let Some(next) = jobs.iter_mut().position(|job| job.1.try_recv().is_ok()) {
            order.push(next);
            queue.remove(jobs[next].0);
        }
        assert!(queue.jobs.is_empty());
        assert!(jobs.iter_mut().all(|job| job.1.try_recv() == Err(TryRecvError::Closed)));
        order
    }

    #[test]
    fn a_newcomer_goes_next_and_then_each_visitor_gets_one_job_in_a_round() {
        let [a, b] = ["10.0.0.1", "10.0.0.2"];
        assert_eq!(order(Queue::new(1, 9), &[a, a, a, a, b, b]), [0, 4, 1, 2, 5, 3]);
    }

    #[test]
    fn a_full_queue_refuses_the_visitor_who_has_most_in_it() {
        let [a, b] = ["10.0.0.1", "10.0.0.2"];
        assert_eq!(order(Queue::new(1, 2), &[a, a, a, a, b, a]), [0, 4, 1]);
    }

    #[test]
    fn an_ipv6_network_is_one_visitor_and_so_is_an_ipv4_address_in_either_form() {
        assert_eq!(visitor("2001:db8::1"), visitor("2001:db8::ffff:0:0:2"));
        assert_ne!(visitor("2001:db8::1"), visitor("2001:db8:0:1::1"));
        assert_eq!(visitor("::ffff:10.0.0.1"), visitor("10.0.0.1"));
        assert_ne!(visitor("::ffff:10.0.0.1"), visitor("::ffff:10.0.0.2"));
    }
}
