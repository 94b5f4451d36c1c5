//! A search tree that is stored as a list of nodes, each with the index of its parent.
//!
//! It serves the searches that detect duplicates by their hashes alone, and so need no index of
//! whole states.

/// A state in a search tree. The root is the node at index 0, and is its own parent.
pub(super) struct TreeNode<State> {
    pub state: State,
    pub parent: usize,
}

/// Returns the states from the root to the node at `index`, both included.
pub(super) fn path_from_root<State: Copy>(
    tree: &[TreeNode<State>],
    mut index: usize,
) -> Vec<State> {
    let mut path = vec![tree[index].state];
    while index > 0 {
        index = tree[index].parent;
        path.push(tree[index].state);
    }
    path.reverse();
    path
}
