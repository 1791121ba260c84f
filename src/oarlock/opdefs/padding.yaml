- op: pad
  doc: Pads with a constant. `paddings` has a pair for each axis.
  inputs: {x: Tensor, pad_value: Scalar}
  attrs:
    paddings: i32[]
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, pad_value]}
  double_backward: {reads: [pad_value], wrt: [out_grad]}
  legacy:
    - op: pad
      names: {X: x, Out: out}
      defaults: {pad_value: 0.0}

- op: pad3d
  doc: Pads the width, height and depth of a 5-d tensor, in that order.
  inputs: {x: Tensor, paddings: IntArray}
  attrs: {mode: str = "constant", pad_value: f64 = 0.0, data_format: str = "NCDHW"}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, paddings]}
  double_backward: {reads: [paddings], wrt: [out_grad], legacy: pad3d_double_grad}
  legacy:
    - op: pad3d
      names: {X: x, Out: out, value: pad_value}
      tensors: {paddings: [Paddings]}
    - op: pad2d
      tensors: {paddings: [Paddings]}
      by: pad2d
    - {op: pad_constant_like, by: pad_constant_like}
