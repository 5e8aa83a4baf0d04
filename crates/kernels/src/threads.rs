//! Shares a slice of work between threads, where there are any.

/// Calls `work` on every task. Only threads that are idle lend a hand, so a caller that keeps them
/// all busy with questions of their own gets no more threads than it has.
pub(super) fn each_in_parallel<T: Send>(tasks: &mut [T], work: impl Fn(&mut T) + Sync) {
    #[cfg(not(target_family = "wasm"))]
    if let [first, others @ ..] = tasks
        && !others.is_empty()
    {
        return rayon::in_place_scope(|scope| {
            for task in others {
                scope.spawn(|_| work(task));
            }
            work(first);
        });
    }
    tasks.iter_mut().for_each(work);
}
