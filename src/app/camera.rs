//! Which part of the board is in view, and how large.

use super::Viewport;
use crate::sim::Cell;

/// The zoom levels, each given as the width of a cell in the board's pixels.
const SCALES: [f64; 10] = [0.12, 0.25, 0.5, 1.0, 2.0, 4.0, 6.0, 8.0, 12.0, 16.0];
/// A zoom key skips any level that is less than 15% away, because the user would hardly see the
/// change.
const LEAST_STEP: f64 = 1.15;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    pub zoom: Zoom,
    pub anchor: CameraAnchor,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Zoom {
    /// Fits the part of the field that the game uses.
    #[default]
    Game,
    /// Fits the whole field, used or not.
    Field,
    /// Draws each cell this many pixels wide.
    Scale(f64),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CameraAnchor {
    /// The view follows the action, or the selected player.
    #[default]
    Following,
    /// This cell stays at the top left until the next move is shown. That keeps a clicked token
    /// under the mouse.
    Held(Cell),
    /// The user has panned, and this cell stays at the top left.
    Panned(Cell),
}

impl Camera {
    pub fn zoom(&mut self, step: i8, viewport: Viewport) {
        let closer = SCALES
            .into_iter()
            .find(|&scale| scale > viewport.scale * LEAST_STEP);
        let farther = SCALES.into_iter().rfind(|&scale| scale < viewport.scale);
        let farther = farther.filter(|&scale| scale > viewport.fitted_scale * LEAST_STEP);
        self.zoom = match (self.zoom, step > 0) {
            (Zoom::Field, true) if viewport.scale < viewport.fitted_scale => Zoom::Game,
            (zoom, true) => closer.map_or(zoom, Zoom::Scale),
            (Zoom::Scale(_), false) => farther.map_or(Zoom::Game, Zoom::Scale),
            (Zoom::Game | Zoom::Field, false) => Zoom::Field,
        };
        self.anchor = CameraAnchor::Following;
    }

    /// Zooms, and keeps `cell` at about the same place on the screen.
    pub fn zoom_at(&mut self, step: i8, cell: Cell, viewport: Viewport) {
        self.zoom(step, viewport);
        if let Zoom::Scale(scale) = self.zoom {
            let start = |at: usize, origin: usize| {
                at.saturating_sub(
                    (at.saturating_sub(origin) as f64 * viewport.scale / scale).round() as usize,
                )
            };
            self.anchor = CameraAnchor::Held(Cell::new(
                start(cell.column, viewport.origin.column),
                start(cell.row, viewport.origin.row),
            ));
        }
    }

    pub fn pan(&mut self, columns: isize, rows: isize, viewport: Viewport) {
        let Cell { column, row } = viewport.origin;
        if matches!(self.zoom, Zoom::Scale(_)) {
            self.anchor = CameraAnchor::Panned(Cell::new(
                column.saturating_add_signed(columns),
                row.saturating_add_signed(rows),
            ));
        }
    }

    pub fn hold(&mut self, viewport: Viewport) {
        if self.anchor == CameraAnchor::Following {
            self.anchor = CameraAnchor::Held(viewport.origin);
        }
    }

    pub fn release(&mut self) {
        if let CameraAnchor::Held(_) = self.anchor {
            self.anchor = CameraAnchor::Following;
        }
    }
}
