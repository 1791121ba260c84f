- op: full
  doc: TODO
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
  doc: TODO
  attrs:
    value: i64[]
    dtype: dtype = float32
    place: place
  outputs: {out: Tensor}
  irrelevant: [place]

- op: full_like
  doc: TODO
  inputs: {x: Tensor, value: Scalar}
  attrs: {dtype: dtype = unset, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: fill_any_like
      names: {X: x, Out: out}
      defaults: {value: 0.0}

- op: full_with_tensor
  doc: TODO
  inputs: {value: Tensor, shape: IntArray}
  attrs: {dtype: dtype = float32}
  outputs: {out: Tensor}

- op: full_batch_size_like
  doc: TODO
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
      TODO: {str_value: '', force_cpu: false}

- op: empty
  doc: TODO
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
  doc: TODO
  inputs: {x: Tensor}
  attrs: {dtype: dtype = unset, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]

- op: fill
  doc: TODO
  inputs: {x: Tensor, value: Scalar = 0.0}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad, value]}

- op: assign
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: assign
      names: {X: x, Out: out}

- op: assign_value
  doc: TODO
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
      TODO:
        bool_values: []
        fp32_values: []
        fp64_values: []
        int32_values: []
        int64_values: []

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
  doc: TODO
  inputs: {start: Scalar, end: Scalar, step: Scalar}
  attrs: {dtype: dtype = float64, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: range
      names: {Start: start, End: end, Step: step, Out: out}

- op: linspace
  doc: TODO
  inputs: {start: Tensor, stop: Tensor, number: Tensor}
  attrs: {dtype: dtype, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: linspace
      names: {Start: start, Stop: stop, Num: number, Out: out}

- op: logspace
  doc: TODO
  inputs: {start: Tensor, stop: Tensor, num: Tensor, base: Tensor}
  attrs: {dtype: dtype, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: logspace
      names: {Start: start, Stop: stop, Num: num, Base: base, Out: out}

- op: eye
  doc: TODO
  inputs: {num_rows: Scalar, num_columns: Scalar}
  attrs: {dtype: dtype = float32, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: eye
      names: {Out: out}
      defaults: {num_columns: -1}

- op: tril_indices
  doc: TODO
  attrs: {rows: i32 = 0, cols: i32 = 0, offset: i32 = 0, dtype: dtype, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: tril_indices
      names: {out: out}

- op: triu_indices
  doc: TODO
  attrs: {row: i32 = 0, col: i32 = 0, offset: i32 = 0, dtype: dtype, place: place}
  outputs: {out: Tensor}
  irrelevant: [place]
  legacy:
    - op: triu_indices
      names: {out: out}

- op: one_hot
  doc: TODO
  inputs: {x: Tensor, num_classes: Scalar}
  outputs: {out: Tensor}
  legacy:
    - op: one_hot_v2
      names: {X: x, Out: out}
      tensors: {num_classes: [depth_tensor]}
      TODO: {depth: -1, dtype: 5, allow_out_of_range: false}

- op: sequence_mask
  doc: TODO
  inputs: {x: Tensor, max_len: Scalar}
  attrs: {out_dtype: dtype}
  outputs: {y: Tensor}
  legacy:
    - op: sequence_mask
      names: {X: x, Y: y, maxlen: max_len}
      tensors: {max_len: [MaxLenTensor]}
      defaults: {maxlen: -1}

- op: memcpy
  doc: TODO
  inputs: {x: Tensor}
  attrs: {dst_place_type: i32}
  outputs: {out: Tensor}

- op: share_data
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: share_data
      names: {X: x, Out: out}
