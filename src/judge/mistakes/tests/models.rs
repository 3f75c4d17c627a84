//! With no mistake on, each model is the simulation.

use proptest::prelude::*;

use crate::judge::mistakes::{BattleModel, Choices, MistakeSet, Model, PlayModel};
use crate::judge::transcript::{Frame, PrintedEnding};
use crate::test_support::strategies::{maps, scenarios, seeded};
use crate::{GameResultEnum, Rules, World};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_play_model_is_the_simulation_bit_for_bit(mut scenario in scenarios(14), spoiling in 0..12_usize) {
        match spoiling {
            0 => scenario.num_players += 1,
            1 => scenario.num_players -= 1,
            2 => scenario.players[0].index += 1,
            3 => scenario.players.push(scenario.players[0]),
            4 => _ = scenario.players.remove(0),
            _ => {}
        }
        let mut field = scenario.to_field().unwrap();
        let (mut model, mut frame) = (PlayModel::new(&scenario, MistakeSet::of(&[]), Choices::default()), Frame::default());
        if !field.check_is_valid_game() {
            prop_assert!(!model.print(&mut frame));
            prop_assert_eq!(model.ending(), Some(PrintedEnding::InvalidLineUp));
            return Ok(());
        }
        let bits = |point: crate::Point| (point.column.to_bits(), point.row.to_bits());
        loop {
            let has_printed = model.print(&mut frame);
            let ours: Vec<_> = field.units().map(|unit| bits(unit.position)).collect();
            prop_assert_eq!(model.positions().into_iter().map(bits).collect::<Vec<_>>(), ours);
            prop_assert_eq!(has_printed, field.result() == GameResultEnum::Ongoing);
            if !has_printed {
                break;
            }
            prop_assert_eq!(&frame, &Frame::of_field(&field));
            field.play_round(&mut |_| {}).unwrap();
        }
        prop_assert_eq!(model.ending(), Some(PrintedEnding::Result(field.result())));
    }

    #[test]
    fn the_battle_model_is_the_simulation_under_each_rule_set(map in maps(), rules in prop::sample::select(Rules::ALL)) {
        let mut world = World::new(&map, rules);
        let (mut model, mut frame) = (BattleModel::new(&map, MistakeSet::of(&[]), rules.into()), Frame::default());
        while model.print(&mut frame) {
            prop_assert_eq!(&frame, &Frame::of_world(&world));
            prop_assert_eq!(model.hit_points(), world.entities().map(|entity| entity.hit_points).collect::<Vec<_>>());
            prop_assert_eq!(model.ending(), world.outcome().map(PrintedEnding::Outcome));
            world.play_turn(&mut |_| {});
        }
        prop_assert!(model.ending().is_some());
    }
}
