- op: nearest_interp
  doc: Resizes an image or volume by taking the nearest pixel.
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
  upgrade: older_interpolation
  legacy:
    - op: nearest_interp_v2
      names: &slots
        X: x
        OutSize: out_size
        SizeTensor: size_tensor
        Scale: scale_tensor
        Out: output
        data_layout: data_format
      by: interpolate
    - op: nearest_interp
      names: *slots
      by: interpolate

- op: linear_interp
  doc: Resizes a signal by linear interpolation.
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
  upgrade: older_interpolation
  legacy:
    - op: linear_interp_v2
      names: *slots
      by: interpolate
    - op: linear_interp
      names: *slots
      by: interpolate

- op: bilinear_interp
  doc: Resizes an image by linear interpolation.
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
  upgrade: older_interpolation
  legacy:
    - op: bilinear_interp_v2
      names: *slots
      by: interpolate
    - op: bilinear_interp
      names: *slots
      by: interpolate

- op: bicubic_interp
  doc: Resizes an image by cubic interpolation.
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
  upgrade: older_interpolation
  legacy:
    - op: bicubic_interp_v2
      names: *slots
      by: interpolate
    - op: bicubic_interp
      names: *slots
      by: interpolate

- op: trilinear_interp
  doc: Resizes a volume by linear interpolation.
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
  upgrade: older_interpolation
  legacy:
    - op: trilinear_interp_v2
      names: *slots
      by: interpolate
    - op: trilinear_interp
      names: *slots
      by: interpolate

- op: grid_sample
  doc: Samples an image or volume at the positions in `grid`, which span it from -1 to 1.
  inputs: {x: Tensor, grid: Tensor}
  attrs: {mode: str = "bilinear", padding_mode: str = "zeros", align_corners: bool = true}
  outputs: {out: Tensor}
  backward: {wrt: [x, grid], reads: [x, grid, out_grad]}
  legacy:
    - op: grid_sampler
      names: {X: x, Grid: grid, Output: out}
      by: grid_sampler

- op: affine_grid
  doc: The sampling grid of a batch of affine transforms.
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

- op: interp_antialias
  doc: Resizes an image with a linear or cubic filter that widens as the image shrinks.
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
  irrelevant: [out_d, align_mode]  # the kernel reads neither
  limits: Images of integers are refused.
