- op: create_array
  doc: An empty tensor array.
  attrs: {dtype: dtype = float32}
  outputs: {out: Array}
  irrelevant: [dtype]  # often unset; the elements have their own

- op: create_array_like
  doc: An array of tensors shaped as those of `input`, filled with `val`.
  inputs: {input: Array}
  attrs: {val: f32 = 0.0}
  outputs: {out: Array}

- op: assign_array
  doc: A copy of an array.
  inputs: {x: Array}
  outputs: {out: Array}
  inplace: {out: x}

- op: array_length
  doc: The number of elements of an array, with shape [1].
  inputs: {x: Array}
  outputs: {out: Tensor}
  legacy:
    - op: lod_array_length
      names: {X: x, Out: out}

- op: array_read
  doc: Element `i` of an array.
  inputs: {array: Array, i: Scalar}
  outputs: {out: Tensor}
  legacy:
    - op: read_from_array
      names: {X: array, I: i, Out: out}
      irrelevant: [X_W]  # gives a shape to elements that were never written, in gradients

- op: array_write_
  doc: Overwrites element `i` of an array with `x`, and grows the array if it is shorter.
  inputs: {array: Array, x: Tensor, i: Scalar}
  outputs: {out: Array}
  inplace: {out: array}
  legacy:
    - op: write_to_array
      names: {X: x, I: i, Out: out}
      by: write_to_array

- op: array_pop
  doc: Removes element `index` from an array, and gives it.
  inputs: {input: Array}
  attrs: {index: i32 = -1}
  outputs: {array_out: Array, out: Tensor}
  inplace: {array_out: input}

- op: slice_array
  doc: The elements of an array from `starts` up to `ends`.
  inputs: {input: Array, starts: IntArray, ends: IntArray}
  outputs: {out: Array}

- op: slice_array_dense
  doc: The element of an array at `starts`, which may count from the end.
  inputs: {input: Array, starts: IntArray}
  outputs: {out: Tensor}

- op: array_to_tensor
  doc: The elements of an array, stacked or concatenated, and the size of each along `axis`.
  inputs: {x: Array}
  attrs: {axis: i32 = 0, use_stack: bool = false}
  outputs: {out: Tensor, out_index: Tensor}
  legacy:
    - op: tensor_array_to_tensor
      names: {X: x, Out: out, OutIndex: out_index}
      by: tensor_array_to_tensor
