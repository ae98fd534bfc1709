//! The page of one seat in a live game.

use std::net::IpAddr;

use askama::Template;

use super::grid::Grid;
use super::qr::Qr;
use super::scene::Scene;
use super::{Base, render, words};
use crate::link::{Href, MoveHrefs, Word};
use crate::live::{Seat, Status};

#[derive(Template)]
#[template(path = "live.html")]
pub struct LivePage<'a> {
    seat: &'a Seat,
    scene: &'a Scene<'a>,
    grid: Grid<'a>,
    rival: &'a str,
    notice: Option<String>,
    invite: Option<Invite>,
    refresh: Refresh,
}

/// The request that a page keeps open.
pub struct Refresh {
    pub href: Href,
    pub after_seconds: u8,
}

struct Invite {
    href: Href,
    url: String,
    code: Option<Qr>,
}

impl LivePage<'_> {
    pub fn html(seat: &Seat, notice: Option<&str>, refresh: Refresh, base: Base) -> String {
        let status = match (seat.is_paired(), seat.is_host(), seat.is_among_strangers()) {
            (true, ..) => words::live_status,
            (_, true, _) => |_: &Scene| "Waiting for your friend".into(),
            (.., true) => |_: &Scene| "Waiting for an opponent".into(),
            _ => |_: &Scene| "Waiting for the host".into(),
        };
        let (scene, here) = (Scene::seen_by(seat.link(), Some(seat.side()), status), seat.href());
        let moves = seat.is_to_move().then(|| MoveHrefs::new(seat.link(), seat.prefix()));
        let invite = seat.invitation().map(|invitation| {
            let href = invitation.href();
            let url = base.join(&href);
            Invite { code: Qr::new(&url), href, url }
        });
        let rival = scene.inline_name(seat.side().other());
        let own_notice = if invite.is_some() && is_loopback(base) {
            Some(LOOPBACK.to_owned())
        } else if seat.status.offers_rematch {
            Some(format!("You have offered a rematch. It starts when {rival} agrees."))
        } else {
            seat.status.rival_offers_rematch.then(|| format!("{rival} wants a rematch."))
        };
        let page = LivePage {
            seat,
            scene: &scene,
            grid: Grid::new(&scene, &here, moves, None),
            rival: &rival,
            notice: notice.map(str::to_owned).or(own_notice),
            invite,
            refresh,
        };
        render(&page, page.grid.expected_bytes() + 4_000)
    }

    fn rematch(&self) -> Href {
        self.seat.with_status(Status { offers_rematch: true, ..self.seat.status }).href()
    }

    fn toggled_pause(&self) -> Href {
        self.seat
            .with_status(Status { paused: !self.seat.status.paused, ..self.seat.status })
            .href()
    }
}

const LOOPBACK: &str = "This link points at this computer only, so other devices can’t open it. \
    Start the server with --public-url set to an address that they can reach, and with \
    --host 0.0.0.0 unless it is behind a proxy.";

fn is_loopback(base: Base) -> bool {
    let authority = base.0.split('/').nth(2).unwrap_or_default().to_ascii_lowercase();
    let host = match authority.strip_prefix('[') {
        Some(bracketed) => bracketed.split(']').next(),
        None => authority.split(':').next(),
    };
    host.is_some_and(|host| {
        host.rsplit('.').next() == Some("localhost")
            || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
    })
}
