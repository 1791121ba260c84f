- op: einsum
  doc: Sum of products over the axes that `equation` labels.
  inputs:
    x: Tensor[]
  attrs: {equation: str}
  outputs:
    out: Tensor
    inner_cache: Tensor[]
    xshape: Tensor[]
  legacy:
    - op: einsum
      names: {Operands: x, Out: out}
