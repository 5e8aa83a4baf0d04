//! The body of an innermost loop, rewritten without jumps so that it can run on many items at once.

use super::operator::Op;
use super::program::{Instruction, ONE, Register, ZERO};

/// A longer body is left to the machine.
const MAX_STEPS: usize = 96;

/// An index into `Plan::steps`, and so into the columns of a batch. Slot 0 is the loop's item.
pub(super) type Slot = usize;

#[derive(Clone, Copy)]
pub(super) enum Step {
    Item,
    /// A register that is set outside the loop.
    Input(Register),
    Apply(Op, Slot, Slot),
    Select(Slot, Slot, Slot),
    /// Drops the lanes in which a slot is 0.
    Keep(Slot),
    /// Drops the lanes in which a slot is negative.
    Natural(Slot),
}

pub(super) struct Plan {
    pub(super) steps: Vec<Step>,
    /// For each part, the slots of its copies and of its numbers.
    pub(super) parts: Vec<(Slot, Vec<Slot>)>,
    /// The slots that parts use, each once.
    pub(super) outputs: Vec<Slot>,
    /// The slot of each register met so far.
    slots: Vec<(Register, Slot)>,
}

impl Plan {
    /// `None` if the body has loops of its own, or is too long.
    pub(super) fn new(
        item: Register,
        body: &[Instruction],
        arity: usize,
        turning: bool,
    ) -> Option<Plan> {
        let mut plan = Plan {
            steps: vec![Step::Item],
            parts: Vec::new(),
            outputs: Vec::new(),
            slots: vec![(item, 0)],
        };
        for instruction in body {
            match *instruction {
                Instruction::Apply { op, to, a, b } => {
                    // An operation on one number has 0 for its second.
                    let step = match (op, plan.slot(a), plan.slot(b)) {
                        (Op::Not, a, zero) => Step::Apply(Op::Eq, a, zero),
                        (Op::Neg, a, zero) => Step::Apply(Op::Sub, zero, a),
                        (op, a, b) => Step::Apply(op, a, b),
                    };
                    plan.define(to, step);
                }
                Instruction::Select { to, test, yes, no } => {
                    let step = Step::Select(plan.slot(test), plan.slot(yes), plan.slot(no));
                    plan.define(to, step);
                }
                Instruction::Guard { test, .. } => {
                    let test = plan.slot(test);
                    plan.steps.push(Step::Keep(test));
                }
                Instruction::Part { copies, .. } if turning && copies != ONE => return None,
                Instruction::Part { copies, numbers, .. } => {
                    let numbers: Vec<Slot> =
                        numbers[..arity].iter().map(|&number| plan.output(number)).collect();
                    if turning {
                        plan.check_coin(numbers[0]);
                    }
                    let copies = plan.output(copies);
                    plan.parts.push((copies, numbers));
                }
                Instruction::Skip { .. } | Instruction::Begin | Instruction::Emit(_) => {}
                Instruction::Jump(_) | Instruction::Open { .. } | Instruction::Next { .. } => {
                    return None;
                }
            }
            if plan.steps.len() > MAX_STEPS {
                return None;
            }
        }
        Some(plan)
    }

    fn define(&mut self, register: Register, step: Step) -> Slot {
        self.slots.push((register, self.steps.len()));
        self.steps.push(step);
        self.steps.len() - 1
    }

    fn slot(&mut self, register: Register) -> Slot {
        match self.slots.iter().find(|&&(known, _)| known == register) {
            Some(&(_, slot)) => slot,
            None => self.define(register, Step::Input(register)),
        }
    }

    fn output(&mut self, register: Register) -> Slot {
        let slot = self.slot(register);
        if !self.outputs.contains(&slot) {
            self.outputs.push(slot);
            self.steps.extend((register != ONE).then_some(Step::Natural(slot)));
        }
        slot
    }

    /// Requires a coin to lie in 1..n-1, and to differ from the coins before it.
    fn check_coin(&mut self, coin: Slot) {
        let mut checks = vec![(Op::Gt, self.slot(ZERO)), (Op::Lt, self.slot(0))];
        checks.extend(self.parts.iter().map(|(_, earlier)| (Op::Ne, earlier[0])));
        for (op, other) in checks {
            let test = self.steps.len();
            self.steps.extend([Step::Apply(op, coin, other), Step::Keep(test)]);
        }
    }
}
