/// A stable sort by two numbers. Each type that is sorted in place adds kilobytes to the download,
/// whereas cached keys of one type all share one copy of the algorithm.
#[doc(hidden)]
pub fn sort<T>(items: &mut [T], key: impl FnMut(&T) -> [i64; 2]) {
    items.sort_by_cached_key(key);
}
