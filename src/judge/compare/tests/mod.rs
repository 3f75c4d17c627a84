mod legal_battles;
mod suite;
