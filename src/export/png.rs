//! Stills as PNG files.

use png::{ColorType, Encoder, EncodingError};

use super::painter::Painter;
use super::still::Still;

pub fn encode(painter: &mut Painter, still: &Still) -> Result<Vec<u8>, EncodingError> {
    let picture = painter.paint(still, None);
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, picture.width as u32, picture.height() as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(painter.pen.palette.colours.as_flattened());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.pixels)?;
    writer.finish()?;
    Ok(bytes)
}
