- op: flip
  doc: Reverses the given axes.
  inputs: {x: Tensor}
  attrs:
    axis: i32[]
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: flip
      names: {X: x, Out: out, dims: axis}

- op: reverse
  doc: Reverses the given axes, which may be a tensor.
  inputs: {x: Tensor, axis: IntArray}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad, axis]}
  legacy:
    - op: reverse
      names: {X: x, Out: out}

- op: roll
  doc: Shifts elements in a circle along each axis, or along the flattened tensor if none is given.
  inputs:
    x: Tensor
    shifts: IntArray = []
  attrs:
    axis: i64[] = []
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, shifts]}
  legacy:
    - op: roll
      names: {X: x, Out: out, dims: axis}
      tensors: {shifts: [ShiftsTensor]}

- op: repeat_interleave
  doc: Repeats each slice along `axis` in place, `repeats` times.
  inputs: {x: Tensor}
  attrs: {repeats: i32 = 0, axis: i32 = 0, output_size: i64 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  irrelevant: [output_size]  # a promise of what the repeats add up to
  legacy:
    - op: repeat_interleave
      names: {X: x, Out: out, Repeats: repeats, dim: axis}
      tensors: {repeats: [RepeatsTensor]}
      defaults: {dim: 0}
      by: repeat_interleave

- op: repeat_interleave_with_tensor_index
  doc: Repeats each slice along `axis` as often as its entry in `repeats` says.
  inputs: {x: Tensor, repeats: Tensor}
  attrs: {axis: i32, output_size: i64 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, repeats, out_grad]}
  irrelevant: [output_size]  # a promise of what the repeats add up to

- op: pixel_shuffle
  doc: Moves blocks of channels into height and width.
  inputs: {x: Tensor}
  attrs: {upscale_factor: i32 = 1, data_format: str = "NCHW"}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: pixel_shuffle
      names: {X: x, Out: out}

- op: pixel_unshuffle
  doc: Moves blocks of height and width into channels.
  inputs: {x: Tensor}
  attrs: {downscale_factor: i32 = 1, data_format: str = "NCHW"}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: pixel_unshuffle
      names: {X: x, Out: out}
    - {op: space_to_depth, by: space_to_depth}

- op: channel_shuffle
  doc: Interleaves `groups` groups of channels.
  inputs: {x: Tensor}
  attrs: {groups: i32, data_format: str = "NCHW"}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: channel_shuffle
      names: {X: x, Out: out}

- op: shuffle_channel
  doc: Interleaves `group` groups of channels, which come first.
  inputs: {x: Tensor}
  attrs: {group: i32 = 1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: shuffle_channel
      names: {X: x, Out: out}

- op: temporal_shift
  doc: Shifts some channels one frame forward and some one frame back, in clips of `seg_num` frames.
  inputs: {x: Tensor}
  attrs: {seg_num: i32, shift_ratio: f32 = 0.25, data_format: str = "NCHW"}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: temporal_shift
      names: {X: x, Out: out}

- op: unfold
  doc: Each sliding window of an image as a column.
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
  doc: Adds columns back into the sliding windows of an image.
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
