- op: full
  doc: A tensor of a fixed shape, filled with `value`.
  attrs:
    shape: intarray = []
    value: f64 = 0.0
    dtype: dtype = float32
    place: place
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: fill_constant
      names: {Out: out}
      by: fill_constant

- op: full_int_array
  doc: A constant vector of integers.
  attrs:
    value: i64[]
    dtype: dtype = float32
    place: place
  outputs: {out: Tensor}
  irrelevant: [place]

- op: full_like
  doc: A tensor with the shape of `x`, filled with `value`.
  inputs: {x: Tensor, value: Scalar}
  attrs: {dtype: dtype = unset, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: fill_any_like
      names: {X: x, Out: out}
      defaults: {value: 0.0}
    - op: fill_zeros_like
      names: {X: x, Out: out}
      defaults: {value: 0.0}

- op: full_with_tensor
  doc: A tensor whose shape and fill value are operands.
  inputs: {value: Tensor, shape: IntArray}
  attrs: {dtype: dtype = float32}
  outputs: {out: Tensor}

- op: full_batch_size_like
  doc: A filled tensor that takes one of its sizes from `input`.
  limits: An empty `input` changes nothing else, where Paddle 3.3 gives the whole shape of `input`.
  inputs: {input: Tensor}
  attrs:
    shape: i32[]
    dtype: dtype
    value: f64 = 0.0
    input_dim_idx: i32 = 0
    output_dim_idx: i32 = 0
    place: place
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: fill_constant_batch_size_like
      names: {Input: input, Out: out}
      defaults: {dtype: 5}
      by: fill_batch

- op: empty
  doc: A tensor whose elements are unspecified; here they are zeros.
  inputs: {shape: IntArray}
  attrs: {dtype: dtype = float32, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: empty
      names: {Out: out}
      tensors: {shape: [ShapeTensor, 'ShapeTensorList[]']}
      defaults: {shape: []}

- op: empty_like
  doc: A tensor with the shape of `x` whose elements are unspecified; here they are zeros.
  inputs: {x: Tensor}
  attrs: {dtype: dtype = unset, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]

- op: fill
  doc: "`x` with every element replaced by `value`."
  inputs: {x: Tensor, value: Scalar = 0.0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad, value]}
  legacy:
    - op: fill_any
      names: {X: x, Out: out}
      by: fill_any

- op: assign
  doc: A copy of `x`.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: assign
      names: {X: x, Out: out}

- op: assign_value
  doc: A constant tensor.
  attrs:
    shape: i32[]
    dtype: dtype
    values: scalar[]
    place: place
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: assign_value
      names: {Out: out}
      by: assign_value

- op: assign_value_
  doc: Overwrites `output` with constant data.
  inputs: {output: Tensor}
  attrs:
    shape: i32[]
    dtype: dtype
    values: scalar[]
    place: place
  outputs: {out: Tensor}
  irrelevant: [output, place]
  inplace: {out: output}

- op: arange
  doc: The numbers from `start` up to but excluding `end`, `step` apart.
  inputs: {start: Scalar, end: Scalar, step: Scalar}
  attrs: {dtype: dtype = float64, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: range
      names: {Start: start, End: end, Step: step, Out: out}
      by: arange

- op: linspace
  doc: "`number` evenly spaced values from `start` to `stop`."
  inputs: {start: Tensor, stop: Tensor, number: Tensor}
  attrs: {dtype: dtype, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: linspace
      names: {Start: start, Stop: stop, Num: number, Out: out}
      by: linspace

- op: logspace
  doc: "`base` raised to `num` evenly spaced powers from `start` to `stop`."
  inputs: {start: Tensor, stop: Tensor, num: Tensor, base: Tensor}
  attrs: {dtype: dtype, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: logspace
      names: {Start: start, Stop: stop, Num: num, Base: base, Out: out}

- op: eye
  doc: A matrix with ones on its diagonal; square if `num_columns` is -1.
  inputs: {num_rows: Scalar, num_columns: Scalar}
  attrs: {dtype: dtype = float32, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: eye
      names: {Out: out}
      defaults: {num_columns: -1}

- op: tril_indices
  doc: The rows and columns of the elements on or below a matrix's diagonal `offset`.
  attrs: {rows: i32 = 0, cols: i32 = 0, offset: i32 = 0, dtype: dtype, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: tril_indices

- op: triu_indices
  doc: The rows and columns of the elements on or above a matrix's diagonal `offset`.
  attrs: {row: i32 = 0, col: i32 = 0, offset: i32 = 0, dtype: dtype, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: triu_indices

- op: one_hot
  doc: For each index, a float32 row of `num_classes` elements that is 1 at that index.
  inputs: {x: Tensor, num_classes: Scalar}
  outputs: {out: Tensor}
  legacy:
    - op: one_hot_v2
      names: {X: x, depth: num_classes}
      tensors: {num_classes: [depth_tensor]}
      irrelevant: [allow_out_of_range]  # such an index gives zeros, where it is no error
      by: one_hot
    - op: one_hot
      names: {X: x, depth: num_classes}
      tensors: {num_classes: [depth_tensor]}
      irrelevant: [allow_out_of_range]
      by: one_hot

- op: sequence_mask
  doc: For each length, a row of that many ones, padded to `max_len` or, if that is negative, to the longest.
  inputs: {x: Tensor, max_len: Scalar}
  attrs: {out_dtype: dtype}
  outputs: {y: Tensor}
  legacy:
    - op: sequence_mask
      names: {X: x, Y: y, maxlen: max_len}
      tensors: {max_len: [MaxLenTensor]}
      defaults: {maxlen: -1}

- op: memcpy
  doc: A copy of `x` on another device.
  inputs: {x: Tensor}
  attrs: {dst_place_type: i32}
  outputs: {out: Tensor}
  irrelevant: [dst_place_type]  # the runtime places tensors
  legacy:
    - op: memcpy
      names: {X: x, Out: out}

- op: share_data
  doc: "`x` under another name."
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: share_data
      names: {X: x, Out: out}

- op: range_v2
  doc: The numbers from `start` up to and including `end`, `step` apart.
  inputs: {start: Scalar, end: Scalar, step: Scalar}
  attrs: {dtype: dtype = float64, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
