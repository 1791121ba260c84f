- op: sum
  doc: TODO
  inputs:
    x: Tensor
    axis: IntArray = []
  attrs: {dtype: dtype = unset, keepdim: bool = false}
  outputs: {out: Tensor}
  backward:
    wrt: [x]
    reads: [x, out_grad, axis]
    attrs: [keepdim]
    adds: {reduce_all: bool = false}
  legacy:
    - op: reduce_sum
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim, out_dtype: dtype}
      TODO: {reduce_all: false, in_dtype: -1}
      defaults: {dim: [0]}

- op: mean
  doc: TODO
  inputs:
    x: Tensor
    axis: IntArray = []
  attrs: {keepdim: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad, axis], adds: {reduce_all: bool = false}}
  legacy:
    - op: reduce_mean
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      TODO: {reduce_all: false, in_dtype: -1, out_dtype: -1}
      defaults: {dim: [0]}

- op: mean_all
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: mean
      names: {X: x, Out: out}

- op: max
  doc: TODO
  inputs:
    x: Tensor
    axis: IntArray = []
  attrs: {keepdim: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad, axis], adds: {reduce_all: bool = false}}
  legacy:
    - op: reduce_max
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      TODO: {reduce_all: false, in_dtype: -1, out_dtype: -1}
      defaults: {dim: [0]}

- op: min
  doc: TODO
  inputs:
    x: Tensor
    axis: IntArray = []
  attrs: {keepdim: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad, axis], adds: {reduce_all: bool = false}}
  legacy:
    - op: reduce_min
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      TODO: {reduce_all: false, in_dtype: -1, out_dtype: -1}
      defaults: {dim: [0]}

- op: amax
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    axis: i64[] = []
    keepdim: bool = false
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad], adds: {reduce_all: bool = false}}
  legacy:
    - op: reduce_amax
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      TODO:
        AxisTensor: no default
        AxisTensorList: no default
        reduce_all: false
        in_dtype: -1
        out_dtype: -1
      defaults: {dim: [0]}

- op: amin
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    axis: i64[] = []
    keepdim: bool = false
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad], adds: {reduce_all: bool = false}}
  legacy:
    - op: reduce_amin
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      TODO:
        AxisTensor: no default
        AxisTensorList: no default
        reduce_all: false
        in_dtype: -1
        out_dtype: -1
      defaults: {dim: [0]}

- op: prod
  doc: TODO
  inputs: {x: Tensor, axis: IntArray}
  attrs: {keepdim: bool = false, reduce_all: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad, axis]}
  legacy:
    - op: reduce_prod
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      TODO: {in_dtype: -1, out_dtype: -1}
      defaults: {dim: [0]}

- op: all
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    axis: i64[] = []
    keepdim: bool = false
  outputs: {out: Tensor}
  legacy:
    - op: reduce_all
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      TODO:
        AxisTensor: no default
        AxisTensorList: no default
        reduce_all: false
        in_dtype: -1
        out_dtype: -1
      defaults: {dim: [0]}

- op: any
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    axis: i64[] = []
    keepdim: bool = false
  outputs: {out: Tensor}
  legacy:
    - op: reduce_any
      names: {X: x, Out: out, dim: axis, keep_dim: keepdim}
      TODO:
        AxisTensor: no default
        AxisTensorList: no default
        reduce_all: false
        in_dtype: -1
        out_dtype: -1
      defaults: {dim: [0]}

- op: logsumexp
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    axis: i32[] = []
    keepdim: bool = false
    reduce_all: bool = false
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: logsumexp
      names: {X: x, Out: out}
      defaults: {axis: [0]}

- op: p_norm
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    porder: f32 = 2.0
    axis: i32 = -1
    epsilon: f32 = 1e-12
    keepdim: bool = false
    asvector: bool = false
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: p_norm
      names: {X: x, Out: out}

- op: frobenius_norm
  doc: TODO
  inputs: {x: Tensor, axis: IntArray}
  attrs: {keep_dim: bool = false, reduce_all: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad, axis]}
  legacy:
    - op: frobenius_norm
      names: {X: x, Out: out, dim: axis}
      TODO: {in_dtype: -1, out_dtype: -1}
      defaults: {dim: [0]}

- op: squared_l2_norm
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: squared_l2_norm
      names: {X: x, Out: out}

- op: dist
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  attrs: {p: f32 = 2.0}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out, out_grad]}
  legacy:
    - op: dist
      names: {X: x, Y: y, Out: out}

- op: renorm
  doc: TODO
  inputs: {x: Tensor}
  attrs: {p: f32, axis: i32, max_norm: f32}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: renorm
      names: {X: x, Out: out}

- op: cumsum
  doc: TODO
  inputs: {x: Tensor, axis: Scalar = -1}
  attrs: {flatten: bool = false, exclusive: bool = false, reverse: bool = false}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out_grad, axis]}
  legacy:
    - op: cumsum
      names: {X: x, Out: out}

- op: cumprod
  doc: TODO
  inputs: {x: Tensor}
  attrs: {dim: i32, exclusive: bool = false, reverse: bool = false}
  outputs: {out: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: cumprod
      names: {X: x, Out: out}

- op: cummax
  doc: TODO
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1, dtype: dtype = int64}
  outputs: {out: Tensor, indices: Tensor}
  backward: {wrt: [x], reads: [x, indices, out_grad]}
  legacy:
    - op: cummax
      names: {x: x, out: out, indices: indices}

- op: cummin
  doc: TODO
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1, dtype: dtype = int64}
  outputs: {out: Tensor, indices: Tensor}
  backward: {wrt: [x], reads: [x, indices, out_grad]}
  legacy:
    - op: cummin
      names: {x: x, out: out, indices: indices}

- op: logcumsumexp
  doc: TODO
  inputs: {x: Tensor}
  attrs: {axis: i32 = -1, flatten: bool = false, exclusive: bool = false, reverse: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: logcumsumexp
      names: {X: x, Out: out}
