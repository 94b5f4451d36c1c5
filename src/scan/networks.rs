//! The three networks, which are part of the program and are loaded when they are first used.

use std::sync::LazyLock;

use rten::{Model, ModelOptions, op_registry};
use rten_tensor::NdTensor;
use rten_tensor::prelude::*;

/// A batch of images with planes, rows and columns. All inputs and outputs have this form.
pub(super) type Planes = NdTensor<f32, 4>;

pub(super) struct Network(LazyLock<Model>);

pub(super) static LOCATOR: Network =
    Network(LazyLock::new(|| load(include_bytes!("../../models/locator.onnx"))));
pub(super) static READER: Network =
    Network(LazyLock::new(|| load(include_bytes!("../../models/reader.onnx"))));
pub(super) static NUMERALS: Network =
    Network(LazyLock::new(|| load(include_bytes!("../../models/numerals.onnx"))));

fn load(onnx: &'static [u8]) -> Model {
    // Naming the operators leaves all others out of the program.
    let operators =
        op_registry!(Add, Cast, Concat, Conv, Div, Mul, ReduceMax, ReduceMean, Relu, Split, Sub);
    ModelOptions::with_ops(operators)
        .load_static_slice(onnx)
        .expect("the built-in models are valid")
}

impl Network {
    /// Takes all inputs and gives all outputs, in the order in which the training declares them.
    pub fn run<const N: usize>(&self, inputs: &[Planes]) -> [Planes; N] {
        let model = &*self.0;
        let values = inputs.iter().map(|input| input.view().into());
        let inputs = model.input_ids().iter().copied().zip(values).collect();
        let ids = model.output_ids().try_into().expect("the caller takes all outputs");
        let outputs = model.run_n(inputs, ids, None).expect("the inputs have the trained shapes");
        outputs.map(|output| output.try_into().expect("all outputs are planes"))
    }
}

/// The probability that log-odds stand for.
pub(super) fn sigmoid(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// The probability of each class at one place, where each plane has the scores of one class.
pub(super) fn softmax(scores: &Planes, row: usize, column: usize) -> Vec<f32> {
    let scores: Vec<_> = (0..scores.size(1)).map(|class| scores[[0, class, row, column]]).collect();
    let share = |own: &f32| scores.iter().map(|other| (other - own).exp()).sum::<f32>().recip();
    scores.iter().map(share).collect()
}
