- op: pool2d
  doc: Maximum or average of 2-d windows; if `adaptive`, `kernel_size` is the size of the result.
  inputs: {x: Tensor, kernel_size: IntArray}
  attrs:
    strides: i64[] = [1, 1]
    paddings: i64[] = [0, 0]
    ceil_mode: bool = false
    exclusive: bool = true
    data_format: str = "NCHW"
    pooling_type: str = ""
    global_pooling: bool = false
    adaptive: bool = false
    padding_algorithm: str = "EXPLICIT"
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad, kernel_size]}
  double_backward: {reads: [x, kernel_size], wrt: [out_grad], legacy: pool2d_double_grad}
  limits: The maximum of a window that holds a NaN depends on the runtime.
  legacy:
    - op: pool2d
      names: {X: x, Out: out, ksize: kernel_size}

- op: pool3d
  doc: Maximum or average of 3-d windows; if `adaptive`, `kernel_size` is the size of the result.
  inputs: {x: Tensor}
  attrs:
    kernel_size: i64[]
    strides: i64[] = [1, 1, 1]
    paddings: i64[] = [0, 0, 0]
    ceil_mode: bool = false
    exclusive: bool = true
    data_format: str = "NCDHW"
    pooling_type: str = ""
    global_pooling: bool = false
    adaptive: bool = false
    padding_algorithm: str = "EXPLICIT"
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  limits: The maximum of a window that holds a NaN depends on the runtime.
  legacy:
    - op: pool3d
      names: {X: x, Out: out, ksize: kernel_size}

- op: lp_pool2d
  doc: Root of the sum of powers over 2-d windows.
  inputs: {x: Tensor}
  attrs:
    kernel_size: intarray
    strides: i64[] = [1, 1]
    paddings: i64[] = [0, 0]
    ceil_mode: bool = false
    exclusive: bool = true
    data_format: str = "NCHW"
    pooling_type: str = ""
    global_pooling: bool = false
    adaptive: bool = false
    padding_algorithm: str = "EXPLICIT"
    norm_type: f32 = 0.0
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  irrelevant: [exclusive]  # nothing is divided by a count

- op: max_pool2d_with_index
  doc: Maximum of 2-d windows, and where each is in the flattened image.
  inputs: {x: Tensor}
  attrs:
    kernel_size: i32[]
    strides: i32[] = [1, 1]
    paddings: i32[] = [0, 0]
    global_pooling: bool = false
    adaptive: bool = false
    ceil_mode: bool = false
  outputs: {out: Tensor, mask: Tensor}
  backward: {wrt: [x], reads: [x, mask, out_grad]}
  limits: The maximum of a window that holds a NaN depends on the runtime.
  legacy:
    - op: max_pool2d_with_index
      names: {X: x, Out: out, Mask: mask, ksize: kernel_size}

- op: max_pool3d_with_index
  doc: Maximum of 3-d windows, and where each is in the flattened volume.
  inputs: {x: Tensor}
  attrs:
    kernel_size: i32[]
    strides: i32[] = [1, 1, 1]
    paddings: i32[] = [0, 0, 0]
    global_pooling: bool = false
    adaptive: bool = false
    ceil_mode: bool = false
  outputs: {out: Tensor, mask: Tensor}
  backward: {wrt: [x], reads: [x, mask, out_grad]}
  limits: The maximum of a window that holds a NaN depends on the runtime.
  legacy:
    - op: max_pool3d_with_index
      names: {X: x, Out: out, Mask: mask, ksize: kernel_size}

- op: unpool
  doc: Puts pooled values back at their indices, in an image of zeros.
  inputs: {x: Tensor, indices: Tensor, output_size: IntArray}
  attrs:
    ksize: i32[]
    strides: i32[] = [1, 1]
    padding: i32[] = [0, 0]
    data_format: str = "NCHW"
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, indices, out, out_grad, output_size]}
  legacy:
    - op: unpool
      names: {X: x, Indices: indices, Out: out, paddings: padding}
      only: {unpooling_type: max}
      defaults: {output_size: [0, 0]}

- op: unpool3d
  doc: Puts pooled values back at their indices, in a volume of zeros.
  inputs: {x: Tensor, indices: Tensor}
  attrs:
    ksize: i32[]
    strides: i32[] = [1, 1, 1]
    paddings: i32[] = [0, 0, 0]
    output_size: i32[] = [0, 0, 0]
    data_format: str = "NCDHW"
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, indices, out, out_grad]}
  legacy:
    - op: unpool3d
      names: {X: x, Indices: indices, Out: out}

- op: fractional_max_pool2d
  doc: Maximum of 2-d windows that are a fractional stride apart, and where each is.
  inputs: {x: Tensor}
  attrs:
    output_size: i32[]
    kernel_size: i32[] = [0, 0]
    random_u: f32 = 0.0
    return_mask: bool = true
  outputs: {out: Tensor, mask: Tensor}
  irrelevant: [return_mask]  # the kernel gives it anyway
  limits: Without `random_u` its windows move from call to call, and it is refused.

- op: fractional_max_pool3d
  doc: Maximum of 3-d windows that are a fractional stride apart, and where each is.
  inputs: {x: Tensor}
  attrs:
    output_size: i32[]
    kernel_size: i32[] = [0, 0, 0]
    random_u: f32 = 0.0
    return_mask: bool = true
  outputs: {out: Tensor, mask: Tensor}
  irrelevant: [return_mask]  # the kernel gives it anyway
  limits: Without `random_u` its windows move from call to call, and it is refused.
