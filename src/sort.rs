//! One copy of the sorting code. `slice::sort_by_key` compiles a new one for each call, which adds seconds to the
//! first build, so it is kept for the hot loops.

use std::cmp::Ordering;

pub trait StableSort<T> {
    /// What `sort_by_key` does: equal items keep their order.
    fn stable_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> StableSort<T> for [T] {
    fn stable_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let compare = |a: usize, b: usize| key(&self[a]).cmp(&key(&self[b]));
        let mut places = sorted_places(self.len(), &compare);
        for index in 0..self.len() {
            while places[index] != index {
                let place = places[index];
                self.swap(index, place);
                places.swap(index, place);
            }
        }
    }
}

/// Where each item belongs.
fn sorted_places(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..len).collect();
    order.sort_by(|&a, &b| compare(a, b));
    let mut places = vec![0; len];
    for (place, index) in order.into_iter().enumerate() {
        places[index] = place;
    }
    places
}
