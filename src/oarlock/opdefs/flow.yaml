# An op with regions has more operands and results than are listed: one for each value that its
# regions carry or yield.
- op: if
  doc: Runs one of two regions, and gives what it yields.
  inputs: {cond: Tensor}
  outputs: {}
  limits: A result has one rank and element type on both paths.
  legacy:
    - {op: conditional_block, by: conditional_block}
    - {op: select_input, by: select_input}
    - {op: select_output, by: select_output}

- op: while
  doc: Runs a region for as long as `cond`, and then the condition that it yields, holds.
  inputs: {cond: Tensor}
  outputs: {}
  limits: A carried value keeps its rank and element type.
  legacy:
    - {op: while, by: while_loop}

- op: pylayer
  doc: Runs the forward region of a PyLayer.
  outputs: {}
  legacy:
    - {op: pylayer, by: pylayer}

- op: assert
  doc: Fails the run unless `cond` holds.
  inputs: {cond: Tensor, data: "Tensor[]"}
  attrs: {summarize: i64 = -1}
  outputs: {}
  irrelevant: [data, summarize]  # only printed
  limits: The runtime's error is an index out of range.
  legacy:
    - {op: assert, by: assertion}

- op: print
  doc: Gives `x`.
  inputs: {x: Tensor}
  attrs:
    first_n: i32 = -1
    message: str = ""
    summarize: i32 = 20
    print_tensor_name: bool = true
    print_tensor_type: bool = true
    print_tensor_shape: bool = true
    print_tensor_layout: bool = true
    print_tensor_lod: bool = true
    print_phase: str = "BOTH"
    is_forward: bool = true
  outputs: {out: Tensor}
  irrelevant:  # they shape the printed text
    [first_n, message, summarize, print_tensor_name, print_tensor_type, print_tensor_shape,
     print_tensor_layout, print_tensor_lod, print_phase, is_forward]
  limits: Nothing is printed.
  legacy:
    - op: print
      names: {In: x, Out: out}

- op: assign_out_
  doc: Overwrites `output` with `x`.
  inputs: {x: Tensor, output: Tensor}
  outputs: {out: Tensor}
  irrelevant: [output]  # only names what is overwritten
  inplace: {out: output}

- op: increment
  doc: "`x + value`."
  inputs: {x: Tensor}
  attrs: {value: f32 = 1.0}
  outputs: {out: Tensor}
  inplace: {out: x}
  legacy:
    - op: increment
      names: {X: x, Out: out, step: value}

- op: select_input
  doc: "`first` if `mask` is 0, and otherwise `second`."
  inputs: {mask: Tensor, first: Tensor, second: Tensor}
  outputs: {out: Tensor}

- op: select_output
  doc: Passes `x` to the result that `mask` names. The other has no value in Paddle.
  inputs: {mask: Tensor, x: Tensor}
  outputs: {first: Tensor, second: Tensor}
  irrelevant: [mask]  # both results are `x`
