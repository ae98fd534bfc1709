//! The handler for the page that says how to play.

use actix_web::{FromRequest, HttpRequest};

use crate::link::{Fields, Key, Route, Visit};
use crate::live::SeatVisit;
use crate::view::pages;
use crate::web::error::Result;
use crate::web::response::reply::{Keep, Media, Reply};

/// Shows the help for the game or the live seat in the query, with a link back to it.
pub async fn show(request: HttpRequest) -> Result<Reply> {
    if Fields::new(request.query_string()).given(Key::Secret).is_some() {
        let SeatVisit { seat, .. } = SeatVisit::extract(&request).await?;
        let page = pages::help_page(&seat.link(), &seat.href(), true);
        return Ok(Reply::new(Media::Html, Keep::Never, page));
    }
    let Visit { link, is_cut, .. } = Visit::extract(&request).await?;
    let game = link.href().on(Route::Game);
    let back = if is_cut { game.cut_short() } else { game };
    Ok(Reply::new(Media::Html, Keep::Minutes, pages::help_page(&link, &back, false)))
}
