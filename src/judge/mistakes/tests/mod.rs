mod advice;
mod models;
