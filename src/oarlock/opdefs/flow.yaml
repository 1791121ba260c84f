- op: assign_out_
  doc: Overwrites `output` with `x`.
  inputs: {x: Tensor, output: Tensor}
  outputs: {out: Tensor}
  irrelevant: [output]  # only names what is overwritten
  inplace: {out: output}
