//! The colour of each car, which comes from the art if that has colours, and else from the theme.

use super::car_art::{LONGEST_SHORT, forms_for, traffic_art};
use super::model::Car;
use crate::kinds::shared::turn_of;
use crate::scene::{ArtSet, Colour, Theme};

/// The colour of the car at `index`, or `None` where the theme does not colour it.
pub(super) fn car_colour(cars: &[Car], index: usize, theme: &Theme) -> Option<Colour> {
    let car = &cars[index];
    if !car.is_target && !theme.coloured_pieces {
        return None;
    }

    let art = traffic_art(theme);
    let of_art = art.palette().and_then(|palette| {
        let is_long = car.length > LONGEST_SHORT && !palette.long.is_empty();
        let colours = if is_long { &palette.long } else { &palette.short };
        if car.is_target {
            palette.target
        } else {
            ArtSet::in_turn(colours, turn_of(&car.label)).copied()
        }
    });
    let wanted = of_art.unwrap_or_else(|| colour_of_theme(cars, index, theme));

    // A target that has borrowed the drawing of another role is recoloured in any case.
    let forms = forms_for(&car.label, car.length, car.is_target, theme);
    Some(art.colour_of(forms.filter(|(_, is_own)| *is_own).map(|(forms, _)| forms), wanted))
}

/// A target has the theme's target colour, whatever its label. The exception is a target with one
/// of the toy's target labels for which the theme has a colour, such as the white limousine `y`.
fn colour_of_theme(cars: &[Car], index: usize, theme: &Theme) -> Colour {
    let car = &cars[index];
    if car.is_target {
        let may_differ = theme.coloured_pieces && car.has_toy_target_label();
        let by_label = if may_differ { theme.label_colour(&car.label) } else { None };
        return by_label.unwrap_or(theme.target);
    }

    // The colours of the target labels are kept for targets.
    let by_label =
        |car: &Car| theme.label_colour(&car.label).filter(|_| !car.has_toy_target_label());
    by_label(car).unwrap_or_else(|| {
        let takes_spare_colour = |car: &&Car| !car.is_target && by_label(car).is_none();
        theme.spare_colour(cars[..index].iter().filter(takes_spare_colour).count())
    })
}
