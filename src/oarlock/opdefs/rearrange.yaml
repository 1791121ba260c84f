- op: flip
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    axis: i32[]
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: flip
      names: {X: x, Out: out}

- op: reverse
  doc: TODO
  inputs: {x: Tensor, axis: IntArray}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad, axis]}
  legacy:
    - op: reverse
      names: {X: x, Out: out}

- op: roll
  doc: TODO
  inputs:
    x: Tensor
    shifts: IntArray = []
  attrs:
    axis: i64[] = []
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, shifts]}
  legacy:
    - op: roll
      names: {X: x, Out: out}
      tensors: {shifts: [ShiftsTensor]}

- op: repeat_interleave
  doc: TODO
  inputs: {x: Tensor}
  attrs: {repeats: i32 = 0, axis: i32 = 0, output_size: i64 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: repeat_interleave
      names: {X: x, Out: out, Repeats: repeats, dim: axis}
      TODO: {RepeatsTensor: no default}

- op: repeat_interleave_with_tensor_index
  doc: TODO
  inputs: {x: Tensor, repeats: Tensor}
  attrs: {axis: i32, output_size: i64 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, repeats, out_grad]}

- op: tril
  doc: TODO
  inputs: {x: Tensor}
  attrs: {diagonal: i32 = 0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}

- op: triu
  doc: TODO
  inputs: {x: Tensor}
  attrs: {diagonal: i32 = 0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}

- op: diag
  doc: TODO
  inputs: {x: Tensor}
  attrs: {offset: i32 = 0, padding_value: f32 = 0.0}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad], attrs: [offset]}
  legacy:
    - op: diag_v2
      names: {X: x, Out: out}

- op: diag_embed
  doc: TODO
  inputs: {input: Tensor}
  attrs: {offset: i32 = 0, dim1: i32 = -2, dim2: i32 = -1}
  outputs: {out: Tensor}
  legacy:
    - op: diag_embed
      names: {Input: input, Out: out}

- op: diagonal
  doc: TODO
  inputs: {x: Tensor}
  attrs: {offset: i32 = 0, axis1: i32 = 0, axis2: i32 = 1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: diagonal
      names: {Input: x, Out: out}

- op: trace
  doc: TODO
  inputs: {x: Tensor}
  attrs: {offset: i32 = 0, axis1: i32 = 0, axis2: i32 = 1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: trace
      names: {Input: x, Out: out}

- op: fill_diagonal_tensor
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  attrs: {offset: i64 = 0, dim1: i32 = 0, dim2: i32 = 1}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: fill_diagonal_tensor
      names: {X: x, Y: y, Out: out}

- op: pad
  doc: TODO
  inputs: {x: Tensor, pad_value: Scalar}
  attrs:
    paddings: i32[]
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, pad_value]}
  legacy:
    - op: pad
      names: {X: x, Out: out}
      defaults: {pad_value: 0.0}

- op: pad3d
  doc: TODO
  inputs: {x: Tensor, paddings: IntArray}
  attrs: {mode: str = "constant", pad_value: f64 = 0.0, data_format: str = "NCDHW"}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, paddings]}
  legacy:
    - op: pad3d
      names: {X: x, Out: out, value: pad_value, Paddings: paddings}
      tensors: {paddings: [Paddings]}

- op: pixel_shuffle
  doc: TODO
  inputs: {x: Tensor}
  attrs: {upscale_factor: i32 = 1, data_format: str = "NCHW"}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: pixel_shuffle
      names: {X: x, Out: out}

- op: pixel_unshuffle
  doc: TODO
  inputs: {x: Tensor}
  attrs: {downscale_factor: i32 = 1, data_format: str = "NCHW"}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: pixel_unshuffle
      names: {X: x, Out: out}

- op: channel_shuffle
  doc: TODO
  inputs: {x: Tensor}
  attrs: {groups: i32, data_format: str = "NCHW"}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: channel_shuffle
      names: {X: x, Out: out}

- op: shuffle_channel
  doc: TODO
  inputs: {x: Tensor}
  attrs: {group: i32 = 1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: shuffle_channel
      names: {X: x, Out: out}

- op: temporal_shift
  doc: TODO
  inputs: {x: Tensor}
  attrs: {seg_num: i32, shift_ratio: f32 = 0.25, data_format: str = "NCHW"}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: temporal_shift
      names: {X: x, Out: out}

- op: unfold
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    kernel_sizes: i32[]
    strides: i32[]
    paddings: i32[]
    dilations: i32[]
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: unfold
      names: {X: x, Y: out}

- op: fold
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    output_sizes: i32[]
    kernel_sizes: i32[]
    strides: i32[]
    paddings: i32[]
    dilations: i32[]
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: fold
      names: {X: x, Y: out}
