//! Which handler answers which request.

use actix_web::dev::Service;
use actix_web::http::{Method, StatusCode, header};
use actix_web::web::{self, Data, ServiceConfig};
use actix_web::{HttpRequest, Resource, guard};
use percent_encoding::percent_decode_str;

use super::error::{Error, Result};
use super::handlers::{editor, files, forms, game, help, live, puzzles, wait};
use super::policy::Policy;
use super::request::client;
use super::response::reply::{Keep, Media, Reply};
use super::shared::Shared;
use crate::link::{MAX_QUERY_BYTES, Route, with_question_mark, with_right_path};
use crate::view::assets;
use crate::view::pictures::ICON_SIZES;

const GET: &[Method] = &[Method::GET, Method::HEAD];
const BOTH: &[Method] = &[Method::GET, Method::HEAD, Method::POST];

/// A proxy may pass its prefix on or strip it, so the routes are there both with and without it.
pub fn configure(app: &mut ServiceConfig, prefix: &str) {
    routes(app);
    if !prefix.is_empty() {
        let prefix = percent_decode_str(prefix).decode_utf8_lossy();
        app.service(web::resource(&*prefix).to(add_slash));
        app.service(web::scope(&prefix).configure(routes));
    }
    app.default_service(web::to(not_found));
}

fn routes(app: &mut ServiceConfig) {
    let is_bare = guard::fn_guard(|request| request.head().uri.query().is_none_or(str::is_empty));
    let live = |route, methods| resource(route, methods).app_data(Policy::Live);
    let held =
        |route| live(route, GET).wrap_fn(|request, next| next.call(client::shed_headers(request)));
    let sheet = |path, sheet: &'static str| {
        at(path, GET).route(get().to(move |request| async move { files::style(&request, sheet) }))
    };
    app.service(
        resource(Route::Game, GET)
            .route(get().guard(is_bare).to(game::front_page))
            .route(get().to(game::show)),
    )
    .service(resource(Route::Share, GET).route(get().to(game::share)))
    .service(resource(Route::Help, GET).route(get().to(help::show)))
    .service(resource(Route::Puzzles, GET).route(get().to(puzzles::show)))
    .service(resource(Route::Edit, GET).route(get().to(editor::show)))
    .service(resource(Route::Png, GET).route(get().to(game::picture)))
    .service(resource(Route::Svg, GET).route(get().to(game::diagram)))
    .service(resource(Route::Sgf, GET).route(get().to(game::sgf)))
    // This form applies its own length limit, so that it can show an overlong name again.
    .service(unlimited(&path(Route::SetUp), GET).route(get().to(forms::set_up)))
    .service(resource(Route::Online, BOTH).route(get().to(forms::online_form)).post(forms::online))
    .service(resource(Route::Import, BOTH).route(get().to(forms::import_form)).post(forms::import))
    .service(resource(Route::Host, BOTH).route(get().to(live::back_to_game)).post(live::host))
    .service(
        resource(Route::Match, BOTH).route(get().to(live::back_to_game)).post(live::find_stranger),
    )
    .service(live(Route::Join, BOTH).route(get().to(live::invitation)).post(live::join))
    .service(live(Route::Live, GET).route(get().to(live::show)))
    .service(held(Route::Wait).route(get().to(wait::collect)))
    .service(held(Route::Bell).route(get().to(wait::bell)))
    .service(resource(Route::Manifest, GET).route(get().to(files::manifest)))
    .service(resource(Route::Robots, GET).route(get().to(files::robots)))
    .service(resource(Route::Health, GET).route(get().to(health)))
    .service(sheet("/static/style.css", &assets::STYLE))
    .service(sheet("/static/more.css", &assets::MORE_STYLE))
    .service(at("/static/speculation.json", GET).route(get().to(files::speculation_rules)))
    .service(at("/static/im/{file}", GET).route(get().to(files::image)))
    // Classic links come from servers that ignore case in paths, so `/Play.ASP` must work too.
    .service(
        at(&format!("/{{page:(?i){}}}", Route::Classic.name().replace('.', r"\.")), GET)
            .route(get().to(game::classic)),
    );
    for size in ICON_SIZES {
        let icon = move |shared, request| files::icon(shared, request, size);
        app.service(at(&format!("/icon-{size}.png"), GET).route(get().to(icon)));
    }
}

fn path(route: Route) -> String {
    format!("/{}", route.name())
}

fn resource(route: Route, methods: &'static [Method]) -> Resource {
    at(&path(route), methods)
}

/// A resource that refuses a query past the limit, before any of its handlers sees it.
fn at(path: &str, methods: &'static [Method]) -> Resource {
    let is_too_long = guard::fn_guard(|request| {
        request.head().uri.query().is_some_and(|query| query.len() > MAX_QUERY_BYTES)
    });
    let refuse = async |request: HttpRequest| {
        Err::<Reply, _>(Error::QueryTooLong { bytes: request.query_string().len() })
    };
    unlimited(path, methods).route(web::route().guard(is_too_long).to(refuse))
}

/// A resource with no limit on its query. Other methods get a `405` that lists `methods`.
fn unlimited(path: &str, methods: &'static [Method]) -> Resource {
    let refuse = move || async move { Err::<Reply, _>(Error::MethodNotAllowed(methods)) };
    web::resource(path).default_service(web::to(refuse))
}

/// `HEAD` works wherever `GET` does.
fn get() -> actix_web::Route {
    web::route().guard(guard::fn_guard(|request| GET.contains(&request.head().method)))
}

async fn health() -> Reply {
    Reply::new(Media::Text, Keep::Never, "ok")
}

/// Redirects `/games/ttt` to `/games/ttt/`. Relative links need the slash.
async fn add_slash(request: HttpRequest) -> Reply {
    let folder = request.path().rsplit('/').next().unwrap_or_default();
    let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
    Reply::new(Media::Text, Keep::Minutes, "")
        .status(StatusCode::PERMANENT_REDIRECT)
        .header((header::LOCATION, format!("./{folder}/{query}")))
}

async fn not_found(shared: Data<Shared>, request: HttpRequest) -> Result<Reply> {
    let path = shared.within_app(request.path());
    Err(match with_question_mark(path) {
        Some(href) => Error::LostQuestionMark(href),
        None => Error::NotFound(with_right_path(path, request.query_string())),
    })
}
