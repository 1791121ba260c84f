- op: nearest_interp
  doc: TODO
  inputs:
    x: Tensor
    out_size: Tensor?
    size_tensor: Tensor[]?
    scale_tensor: Tensor?
  attrs:
    data_format: str = "NCHW"
    out_d: i32 = 0
    out_h: i32 = 0
    out_w: i32 = 0
    scale: f64[] = []
    interp_method: str = "bilinear"
    align_corners: bool = true
    align_mode: i32 = 1
  outputs: {output: Tensor}
  backward: {wrt: [x], reads: [x, out_size, size_tensor, scale_tensor, output_grad]}
  legacy:
    - op: nearest_interp_v2
      names:
        X: x
        OutSize: out_size
        SizeTensor: size_tensor
        Scale: scale_tensor
        Out: output
        data_layout: data_format

- op: linear_interp
  doc: TODO
  inputs:
    x: Tensor
    out_size: Tensor?
    size_tensor: Tensor[]?
    scale_tensor: Tensor?
  attrs:
    data_format: str = "NCHW"
    out_d: i32 = 0
    out_h: i32 = 0
    out_w: i32 = 0
    scale: f64[] = []
    interp_method: str = "bilinear"
    align_corners: bool = true
    align_mode: i32 = 1
  outputs: {output: Tensor}
  backward: {wrt: [x], reads: [x, out_size, size_tensor, scale_tensor, output_grad]}
  legacy:
    - op: linear_interp_v2
      names:
        X: x
        OutSize: out_size
        SizeTensor: size_tensor
        Scale: scale_tensor
        Out: output
        data_layout: data_format

- op: bilinear_interp
  doc: TODO
  inputs:
    x: Tensor
    out_size: Tensor?
    size_tensor: Tensor[]?
    scale_tensor: Tensor?
  attrs:
    data_format: str = "NCHW"
    out_d: i32 = 0
    out_h: i32 = 0
    out_w: i32 = 0
    scale: f64[] = []
    interp_method: str = "bilinear"
    align_corners: bool = true
    align_mode: i32 = 1
  outputs: {output: Tensor}
  backward: {wrt: [x], reads: [x, out_size, size_tensor, scale_tensor, output_grad]}
  legacy:
    - op: bilinear_interp_v2
      names:
        X: x
        OutSize: out_size
        SizeTensor: size_tensor
        Scale: scale_tensor
        Out: output
        data_layout: data_format

- op: bicubic_interp
  doc: TODO
  inputs:
    x: Tensor
    out_size: Tensor?
    size_tensor: Tensor[]?
    scale_tensor: Tensor?
  attrs:
    data_format: str = "NCHW"
    out_d: i32 = 0
    out_h: i32 = 0
    out_w: i32 = 0
    scale: f64[] = []
    interp_method: str = "bilinear"
    align_corners: bool = true
    align_mode: i32 = 1
  outputs: {output: Tensor}
  backward: {wrt: [x], reads: [x, out_size, size_tensor, scale_tensor, output_grad]}
  legacy:
    - op: bicubic_interp_v2
      names:
        X: x
        OutSize: out_size
        SizeTensor: size_tensor
        Scale: scale_tensor
        Out: output
        data_layout: data_format

- op: trilinear_interp
  doc: TODO
  inputs:
    x: Tensor
    out_size: Tensor?
    size_tensor: Tensor[]?
    scale_tensor: Tensor?
  attrs:
    data_format: str = "NCHW"
    out_d: i32 = 0
    out_h: i32 = 0
    out_w: i32 = 0
    scale: f64[] = []
    interp_method: str = "bilinear"
    align_corners: bool = true
    align_mode: i32 = 1
  outputs: {output: Tensor}
  backward: {wrt: [x], reads: [x, out_size, size_tensor, scale_tensor, output_grad]}
  legacy:
    - op: trilinear_interp_v2
      names:
        X: x
        OutSize: out_size
        SizeTensor: size_tensor
        Scale: scale_tensor
        Out: output
        data_layout: data_format

- op: grid_sample
  doc: TODO
  inputs: {x: Tensor, grid: Tensor}
  attrs: {mode: str = "bilinear", padding_mode: str = "zeros", align_corners: bool = true}
  outputs: {out: Tensor}
  backward: {wrt: [x, grid], reads: [x, grid, out_grad]}
  legacy:
    - op: grid_sampler
      names: {X: x, Grid: grid, Output: out}

- op: affine_grid
  doc: TODO
  inputs:
    input: Tensor
    output_shape: IntArray = []
  attrs: {align_corners: bool = true}
  outputs: {output: Tensor}
  backward: {wrt: [input], reads: [input, output_grad, output_shape]}
  legacy:
    - op: affine_grid
      names: {Theta: input, Output: output}
      tensors: {output_shape: [OutputShape]}
