//! Java's numbers and their arithmetic. A function returns `None` if it cannot calculate the exact
//! result that Java would.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Number {
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
}

/// Java's numeric types, ordered from narrowest to widest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Primitive {
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

impl Primitive {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "byte" | "Byte" => Self::Byte,
            "short" | "Short" => Self::Short,
            "char" | "Character" => Self::Char,
            "int" | "Integer" => Self::Int,
            "long" | "Long" => Self::Long,
            "float" | "Float" => Self::Float,
            "double" | "Double" => Self::Double,
            _ => return None,
        })
    }
}

impl Number {
    pub fn integer_literal(text: &str) -> Option<Self> {
        let text = text.replace('_', "").to_ascii_lowercase();
        let digits = text.trim_end_matches('l');
        let (radix, magnitude) = match digits.as_bytes() {
            [b'0', b'x', ..] => (16, &digits[2..]),
            [b'0', b'b', ..] => (2, &digits[2..]),
            [b'0', _, ..] => (8, &digits[1..]),
            _ => (10, digits),
        };
        let is_long = digits.len() < text.len();
        match (is_long, radix) {
            (true, 10) => magnitude.parse().ok().map(Self::Long),
            (false, 10) => magnitude.parse().ok().map(Self::Int),
            // A hexadecimal, octal or binary literal gives the raw bits, including the sign bit.
            (true, _) => u64::from_str_radix(magnitude, radix)
                .ok()
                .map(|bits| Self::Long(bits as i64)),
            (false, _) => u32::from_str_radix(magnitude, radix)
                .ok()
                .map(|bits| Self::Int(bits as i32)),
        }
    }

    pub fn floating_literal(text: &str) -> Option<Self> {
        let text = text.replace('_', "").to_ascii_lowercase();
        match text.strip_suffix('f') {
            Some(digits) => digits.parse().ok().map(Self::Float),
            None => text.trim_end_matches('d').parse().ok().map(Self::Double),
        }
    }

    pub fn primitive(self) -> Primitive {
        match self {
            Self::Int(_) => Primitive::Int,
            Self::Long(_) => Primitive::Long,
            Self::Float(_) => Primitive::Float,
            Self::Double(_) => Primitive::Double,
        }
    }

    pub fn to_double(self) -> f64 {
        match self {
            Self::Int(value) => f64::from(value),
            Self::Long(value) => value as f64,
            Self::Float(value) => f64::from(value),
            Self::Double(value) => value,
        }
    }

    fn to_integer(self) -> Option<i64> {
        match self {
            Self::Int(value) => Some(i64::from(value)),
            Self::Long(value) => Some(value),
            Self::Float(_) | Self::Double(_) => None,
        }
    }

    /// Applies a Java cast. Rust's `as` wraps integers and saturates floats in the same way as
    /// Java.
    pub fn cast(self, to: Primitive) -> Self {
        let (integer, double) = (self.to_integer(), self.to_double());
        let int = integer.map_or(double as i32, |value| value as i32);
        match to {
            Primitive::Byte => Self::Int(i32::from(int as i8)),
            Primitive::Short => Self::Int(i32::from(int as i16)),
            Primitive::Char => Self::Int(i32::from(int as u16)),
            Primitive::Int => Self::Int(int),
            Primitive::Long => Self::Long(integer.unwrap_or(double as i64)),
            Primitive::Float => Self::Float(integer.map_or(double as f32, |value| value as f32)),
            Primitive::Double => Self::Double(double),
        }
    }

    /// Converts the number as an assignment does. Returns `None` if Java would require a cast.
    pub fn widen(self, to: Primitive) -> Option<Self> {
        let converted = self.cast(to);
        (self.primitive() <= to || converted == self).then_some(converted)
    }

    pub fn unary(self, operator: &str) -> Option<Self> {
        match operator {
            "+" => Some(self),
            "-" => self.binary("*", Self::Int(-1)),
            "~" => self.binary("^", Self::Int(-1)),
            _ => None,
        }
    }

    /// Applies a binary operator. `operator` may also be `min` or `max`, for the functions of
    /// `Math`.
    pub fn binary(self, operator: &str, other: Self) -> Option<Self> {
        if matches!(operator, "<<" | ">>") {
            return self.shift(operator, other);
        }
        // We calculate with 64 bits and then narrow the result. This gives the same result as
        // Java's `int` and `float` arithmetic.
        let promoted = self.primitive().max(other.primitive());
        let (left, right) = (self.cast(promoted), other.cast(promoted));
        let wide = match left.to_integer().zip(right.to_integer()) {
            Some((left, right)) => Self::Long(integer_operation(left, operator, right)?),
            None => Self::Double(floating_operation(
                left.to_double(),
                operator,
                right.to_double(),
            )?),
        };
        Some(wide.cast(promoted))
    }

    fn shift(self, operator: &str, count: Self) -> Option<Self> {
        let count = count.to_integer()?
            & if self.primitive() == Primitive::Int {
                31
            } else {
                63
            };
        let value = self.to_integer()?;
        Some(
            Self::Long(if operator == "<<" {
                value << count
            } else {
                value >> count
            })
            .cast(self.primitive()),
        )
    }

    /// Evaluates a function of `Math`, if Java specifies its result exactly. `pow` and `hypot` are
    /// left out because their last bit can differ between JVMs.
    pub fn math(function: &str, arguments: &[Self]) -> Option<Self> {
        match (function, arguments) {
            ("sqrt", [x]) => Some(Self::Double(x.to_double().sqrt())),
            ("floor", [x]) => Some(Self::Double(x.to_double().floor())),
            ("ceil", [x]) => Some(Self::Double(x.to_double().ceil())),
            ("abs", [x]) if x.to_double().is_sign_negative() => x.unary("-"),
            ("abs", [x]) => Some(*x),
            ("min" | "max", [x, y]) => x.binary(function, *y),
            _ => None,
        }
    }
}

fn integer_operation(left: i64, operator: &str, right: i64) -> Option<i64> {
    Some(match operator {
        "+" => left.wrapping_add(right),
        "-" => left.wrapping_sub(right),
        "*" => left.wrapping_mul(right),
        "/" if right != 0 => left.wrapping_div(right),
        "%" if right != 0 => left.wrapping_rem(right),
        "&" => left & right,
        "|" => left | right,
        "^" => left ^ right,
        "min" => left.min(right),
        "max" => left.max(right),
        _ => return None,
    })
}

fn floating_operation(left: f64, operator: &str, right: f64) -> Option<f64> {
    Some(match operator {
        "+" => left + right,
        "-" => left - right,
        "*" => left * right,
        "/" => left / right,
        "%" => left % right,
        "min" | "max" if left.is_nan() || right.is_nan() => f64::NAN,
        "min" => std::cmp::min_by(left, right, f64::total_cmp),
        "max" => std::cmp::max_by(left, right, f64::total_cmp),
        _ => return None,
    })
}
