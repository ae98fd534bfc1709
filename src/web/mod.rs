//! The actix app. To follow a request, start at [`routes`].

mod analyst;
mod config;
mod error;
mod handlers;
mod load;
mod middleware;
mod policy;
mod request;
mod response;
mod routes;
mod server;
mod shared;

pub use config::Config;
pub use server::{ServeError, serve};
