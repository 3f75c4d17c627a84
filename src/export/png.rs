//! One round of a replay as a PNG.

use png::{ColorType, Encoder, EncodingError};

use super::painter::{Page, Painter, scene_of};
use crate::replay::Replay;

pub fn encode(replay: &dyn Replay, round: usize, page: Page<'_>) -> Result<Vec<u8>, EncodingError> {
    let scene = scene_of(replay, round);
    let mut painter = Painter::new(page, &scene);
    let picture = painter.paint(
        &scene,
        None,
        &format!("{} {round}/{}", page.round_word, replay.timeline().rounds()),
    );
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, picture.width as u32, picture.height() as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(painter.palette.colours.as_flattened());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.pixels)?;
    writer.finish()?;
    Ok(bytes)
}
