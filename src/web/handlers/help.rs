//! The handler for the page that says how to play.

use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};

use crate::link::{Fields, Key, Route, Visit};
use crate::live::SeatVisit;
use crate::view::pages;
use crate::web::error::Result;
use crate::web::response::reply::{Keep, Media, Reply};
use crate::web::shared::Shared;

/// Shows the help for the game or the live seat in the query, with a link back to it.
pub async fn show(shared: Data<Shared>, request: HttpRequest) -> Result<Reply> {
    if Fields::new(request.query_string()).given(Key::Secret).is_some() {
        let SeatVisit { seat, .. } = SeatVisit::extract(&request).await?;
        let page = pages::help_page(shared.site, &seat.link(), &seat.href(), true);
        return Ok(Reply::new(Media::Html, Keep::Never, page));
    }
    let Visit { link, is_cut, .. } = Visit::extract(&request).await?;
    let back = link.href().on(Route::Game).cut_short_if(is_cut);
    Ok(Reply::new(Media::Html, Keep::Minutes, pages::help_page(shared.site, &link, &back, false)))
}
