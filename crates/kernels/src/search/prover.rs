//! Answers "is the value k?" by a depth-first search that can stop anywhere and go on later.
//!
//! One option of value k shows that the value is not k, so most questions end after a few options.
//! Only "yes" needs them all: no option has value k, and each smaller value is ruled out in turn.

use super::bits::Bits;
use super::bounds::ValueBounds;
use super::query::{ANY, Asker};
use super::transpositions::Transpositions;

/// A larger goal is seldom an option's value, and looking for it would ask every option the same
/// hard question. So the values below it are tried first.
const LARGEST_TRIED_FIRST: u32 = 3;

/// An option of a position: a sum of parts, of which some have known values.
#[derive(Clone, Copy)]
pub(super) struct Successor<B> {
    /// The part that is asked "is your value k?".
    pub(super) main: B,
    pub(super) key: B,
    pub(super) known: ValueBounds,
    /// The other parts, whose values must be found first.
    pub(super) others: B,
    /// The XOR of the values of the parts that are in neither `main` nor `others`.
    pub(super) settled: u32,
    /// Names the move, for the game's own use.
    pub(super) step: u32,
    /// The lowest is tried first.
    pub(super) rank: i32,
}

impl<B: Bits> Successor<B> {
    /// The option that leaves nothing.
    pub(super) fn settled(step: u32) -> Self {
        Self {
            main: B::NONE,
            key: B::NONE,
            known: ValueBounds::exactly(0),
            others: B::NONE,
            settled: 0,
            step,
            rank: 0,
        }
    }
}

/// What the prover needs of a game whose positions fit in `B`.
pub(super) trait GameTree<B: Bits> {
    /// The key that `position` shares with its equals, and its value if a theorem gives it.
    fn identify(&self, position: B) -> (B, Option<u32>);

    /// Adds the options of `position` to `successors`, and rules out in `known` the values that they
    /// are known to have. May stop once `goal` is ruled out. Returns about the nanoseconds taken.
    fn expand(
        &mut self,
        position: B,
        goal: u32,
        known: &mut ValueBounds,
        table: &Transpositions<B>,
        successors: &mut Vec<Successor<B>>,
    ) -> u64;

    /// A guess at the logarithm of the work of showing that the main part has the value `goal`.
    /// The step `before` led to the position whose successor this is.
    fn cost(&self, successor: &Successor<B>, goal: u32, before: u32) -> i32;

    /// The rank up to which the successors of `position` are asked for the value `goal` before the
    /// values below it are ruled out, if any are.
    fn patience(&self, _position: B, goal: u32) -> Option<i32> {
        (goal <= LARGEST_TRIED_FIRST).then_some(i32::MAX)
    }

    /// Ranks `successors` by how cheaply each may prove to have the value `wanted`.
    /// Those that are known not to have it go to the front, and their number is returned.
    fn rank(&self, successors: &mut [Successor<B>], wanted: u32, before: u32) -> usize {
        let mut refuted = 0;
        for index in 0..successors.len() {
            let successor = &mut successors[index];
            let (goal, known) = (wanted ^ successor.settled, successor.known);
            if successor.others != B::NONE || !known.settles(goal) {
                // Each value already ruled out makes the goal likelier, and its proof shorter.
                let ruled_out = (known.floor() + known.window().count_ones()) as i32;
                successor.rank = self.cost(successor, goal, before)
                    - 16 * ruled_out
                    - 48 * i32::from(known.floor() == goal);
            } else if known.value() == Some(goal) {
                successor.rank = i32::MIN;
            } else {
                successors.swap(refuted, index);
                refuted += 1;
            }
        }
        refuted
    }

    /// One of the parts of a sum.
    fn part_of(&self, sum: B) -> B {
        sum
    }

    /// Hears whether a searched move led to the wanted value.
    fn learn(&mut self, _before: u32, _step: u32, _succeeded: bool) {}
}

/// One open question. Its successors run from `first` to the next subgoal's `first`.
struct Subgoal<B> {
    key: B,
    goal: u32,
    known: ValueBounds,
    /// The value that is being sought among the options.
    wanted: u32,
    no_option_has_goal: bool,
    /// While a smaller value is still possible, the goal is sought only up to this rank.
    patience: i32,
    /// The step that led here.
    before: u32,
    first: usize,
    /// The successors before this one do not have the wanted value.
    next: usize,
    spent_before: u64,
}

/// The open subgoals of one question.
struct Stack<B> {
    question: (B, u32),
    asker: Asker,
    subgoals: Vec<Subgoal<B>>,
    successors: Vec<Successor<B>>,
    spent: u64,
}

impl<B> Stack<B> {
    fn new(question: (B, u32), asker: Asker) -> Self {
        Self { question, asker, subgoals: Vec::new(), successors: Vec::new(), spent: 0 }
    }

    fn is_awaited(&self) -> bool {
        self.asker.is_waiting() && !self.subgoals.is_empty()
    }

    fn bytes(&self) -> usize {
        self.subgoals.capacity() * size_of::<Subgoal<B>>()
            + self.successors.capacity() * size_of::<Successor<B>>()
    }
}

/// Questions share the table, and each that is open has a stack of its own.
pub(super) struct Prover<B> {
    pub(super) table: Transpositions<B>,
    /// The stack that was worked on last, and the others.
    stack: Stack<B>,
    parked: Vec<Stack<B>>,
    /// How many positions have had their options listed.
    pub(super) searched: u64,
}

impl<B: Bits> Prover<B> {
    pub(super) fn new() -> Self {
        let stack = Stack::new((B::NONE, 0), Asker::default());
        Self { table: Transpositions::new(), stack, parked: Vec::new(), searched: 0 }
    }

    fn stacks(&self) -> impl Iterator<Item = &Stack<B>> {
        self.parked.iter().chain([&self.stack])
    }

    /// The memory held besides the table.
    pub(super) fn stack_bytes(&self) -> usize {
        self.stacks().map(Stack::bytes).sum()
    }

    /// Whether dropping this would undo the work of a query that still waits.
    pub(super) fn is_awaited(&self) -> bool {
        self.stacks().any(Stack::is_awaited)
    }

    /// Takes up the stack of `asker`, or else one that was abandoned on the same question, or else
    /// a new one. Other abandoned stacks leave what they had learned in the table.
    fn switch_to(&mut self, question: (B, u32), asker: Asker) {
        let mut stacks = std::mem::take(&mut self.parked);
        stacks.push(std::mem::replace(&mut self.stack, Stack::new(question, asker.clone())));
        let find = |fits: &dyn Fn(&Stack<B>) -> bool| {
            stacks.iter().position(|stack| stack.question == question && fits(stack))
        };
        let found = find(&|it| it.asker == asker).or_else(|| find(&|it| !it.is_awaited()));
        let mut own = found.map_or(Stack::new(question, asker.clone()), |it| stacks.remove(it));
        own.asker = asker;
        for stack in stacks {
            if stack.is_awaited() {
                self.parked.push(stack);
            } else {
                self.stack = stack;
                while self.close().is_some() {}
            }
        }
        self.stack = own;
    }

    /// Works for about `fuel` nanoseconds on whether `position` has the value `goal`, and gives
    /// what is known once that is settled.
    pub(super) fn advance(
        &mut self,
        tree: &mut dyn GameTree<B>,
        (position, goal): (B, u32),
        asker: Asker,
        fuel: u64,
    ) -> Option<ValueBounds> {
        if self.stack.question != (position, goal) || self.stack.asker != asker {
            self.switch_to((position, goal), asker);
        }
        let stop = self.stack.spent.saturating_add(fuel);
        let mut answer = None;
        if self.stack.subgoals.is_empty() {
            answer = self.ask(tree, position, goal);
        }
        while !self.stack.subgoals.is_empty() && (answer.is_some() || self.stack.spent <= stop) {
            answer = match answer {
                Some(known) => self.hear(tree, known),
                None => self.try_next(tree),
            };
        }
        answer
    }

    /// The key of `position`, and what is known of it with no search.
    pub(super) fn look_up(&self, tree: &dyn GameTree<B>, position: B) -> (B, ValueBounds) {
        let (key, value) = tree.identify(position);
        (key, value.map_or_else(|| self.table.get(key), ValueBounds::exactly))
    }

    /// Answers at once, or opens a subgoal.
    fn ask(&mut self, tree: &mut dyn GameTree<B>, position: B, goal: u32) -> Option<ValueBounds> {
        let (key, mut known) = self.look_up(tree, position);
        let (first, spent_before) = (self.stack.successors.len(), self.stack.spent);
        self.stack.spent += 90 * B::COST;
        if known.settles(goal) {
            return Some(known);
        }
        self.searched += 1;
        self.stack.spent +=
            tree.expand(position, goal, &mut known, &self.table, &mut self.stack.successors);
        let patience = tree.patience(position, goal);
        let wanted = if patience.is_some() { goal } else { known.floor() };
        let before = self.stack.subgoals.last().map_or(0, |it| self.stack.successors[it.next].step);
        self.stack.subgoals.push(Subgoal {
            key,
            goal,
            known,
            wanted,
            no_option_has_goal: false,
            patience: patience.unwrap_or(i32::MAX),
            before,
            first,
            next: first,
            spent_before,
        });
        if known.settles(goal) {
            return self.close();
        }
        // In a loop of their own, these reads wait for memory together.
        for successor in
            self.stack.successors[first..].iter_mut().filter(|successor| successor.main != B::NONE)
        {
            successor.known = self.table.get(successor.key);
        }
        self.stack.subgoals.last_mut()?.next +=
            tree.rank(&mut self.stack.successors[first..], wanted, before);
        None
    }

    /// Asks about the most promising successor that is left, or concludes that none has the value.
    fn try_next(&mut self, tree: &mut dyn GameTree<B>) -> Option<ValueBounds> {
        let subgoal = self.stack.subgoals.last_mut()?;
        let left = &mut self.stack.successors[subgoal.next..];
        let ranked =
            left.iter().zip(0..).map(|(successor, index)| i64::from(successor.rank) << 32 | index);
        let Some(best) = ranked.reduce(i64::min) else {
            if subgoal.wanted == subgoal.known.floor() {
                subgoal.known = ValueBounds::exactly(subgoal.wanted);
            }
            subgoal.no_option_has_goal = true;
            return self.seek_floor(tree);
        };
        if (best >> 32) as i32 > subgoal.patience && subgoal.wanted != subgoal.known.floor() {
            return self.seek_floor(tree);
        }
        left.swap(0, best as u32 as usize);
        let successor = left[0];
        let goal = subgoal.wanted ^ successor.settled;
        if successor.others != B::NONE {
            let part = tree.part_of(successor.others);
            self.ask(tree, part, ANY)
        } else if successor.known.settles(goal) {
            Some(successor.known)
        } else {
            self.ask(tree, successor.main, goal)
        }
    }

    /// Takes in the answer to the top subgoal's last question.
    fn hear(&mut self, tree: &mut dyn GameTree<B>, answer: ValueBounds) -> Option<ValueBounds> {
        let subgoal = self.stack.subgoals.last_mut()?;
        let successor = &mut self.stack.successors[subgoal.next];
        if successor.others != B::NONE {
            successor.others = successor.others ^ tree.part_of(successor.others);
            successor.settled ^= answer.floor();
            return None;
        }
        let value = answer.value().map(|value| value ^ successor.settled);
        if std::mem::replace(&mut successor.known, answer) != answer {
            tree.learn(subgoal.before, successor.step, value == Some(subgoal.wanted));
        }
        subgoal.next += 1;
        subgoal.known.rule_out(value?);
        if value == Some(subgoal.wanted) || subgoal.known.settles(subgoal.goal) {
            self.seek_floor(tree)
        } else {
            None
        }
    }

    /// Closes the top subgoal if it has its answer, or turns to the least value still possible.
    fn seek_floor(&mut self, tree: &mut dyn GameTree<B>) -> Option<ValueBounds> {
        let subgoal = self.stack.subgoals.last_mut()?;
        if subgoal.no_option_has_goal && subgoal.known.floor() == subgoal.goal {
            subgoal.known = ValueBounds::exactly(subgoal.goal);
        }
        if subgoal.known.settles(subgoal.goal) {
            return self.close();
        }
        (subgoal.wanted, subgoal.next) = (subgoal.known.floor(), subgoal.first);
        subgoal.next +=
            tree.rank(&mut self.stack.successors[subgoal.first..], subgoal.wanted, subgoal.before);
        None
    }

    fn close(&mut self) -> Option<ValueBounds> {
        let subgoal = self.stack.subgoals.pop()?;
        self.stack.successors.truncate(subgoal.first);
        self.table.set(subgoal.key, subgoal.known, self.stack.spent - subgoal.spent_before);
        Some(subgoal.known)
    }
}
