- op: conv2d
  doc: 2-d convolution.
  inputs: {input: Tensor, filter: Tensor}
  attrs:
    strides: i32[] = [1, 1]
    paddings: i32[] = [0, 0]
    padding_algorithm: str = "EXPLICIT"
    dilations: i32[] = [1, 1]
    groups: i32 = 1
    data_format: str = "NCHW"
  outputs: {out: Tensor}
  backward: {wrt: [input, filter], reads: [input, filter, out_grad]}
  double_backward: {op: conv2d_grad_grad, reads: [input, filter, out_grad],
                    legacy: conv2d_grad_grad}
  legacy:
    - op: conv2d
      names: {Input: input, Filter: filter, Output: out}

- op: depthwise_conv2d
  doc: 2-d convolution with a group for each input channel.
  inputs: {input: Tensor, filter: Tensor}
  attrs:
    strides: i32[] = [1, 1]
    paddings: i32[] = [0, 0]
    padding_algorithm: str = "EXPLICIT"
    groups: i32 = 1
    dilations: i32[] = [1, 1]
    data_format: str = "NCHW"
  outputs: {out: Tensor}
  backward: {wrt: [input, filter], reads: [input, filter, out_grad]}
  double_backward: {reads: [input, filter, out_grad], legacy: depthwise_conv2d_grad_grad}
  legacy:
    - op: depthwise_conv2d
      names: {Input: input, Filter: filter, Output: out}

- op: conv3d
  doc: 3-d convolution.
  inputs: {input: Tensor, filter: Tensor}
  attrs:
    strides: i32[] = [1, 1, 1]
    paddings: i32[] = [0, 0, 0]
    padding_algorithm: str = "EXPLICIT"
    groups: i32 = 1
    dilations: i32[] = [1, 1, 1]
    data_format: str = "NCDHW"
  outputs: {out: Tensor}
  backward: {wrt: [input, filter], reads: [input, filter, out_grad]}
  double_backward: {reads: [input, filter, out_grad], legacy: conv3d_grad_grad}
  legacy:
    - op: conv3d
      names: {Input: input, Filter: filter, Output: out}

- op: conv2d_transpose
  doc: Transposed 2-d convolution.
  inputs:
    x: Tensor
    filter: Tensor
    output_size: IntArray = []
  attrs:
    strides: i32[] = [1, 1]
    paddings: i32[] = [0, 0]
    output_padding: i32[] = []
    padding_algorithm: str = "EXPLICIT"
    groups: i32 = 1
    dilations: i32[] = [1, 1]
    data_format: str = "NCHW"
  outputs: {out: Tensor}
  backward: {wrt: [x, filter], reads: [x, filter, out_grad, output_size]}
  double_backward: {reads: [x, filter, out_grad, output_size], legacy: conv2d_transpose_grad_grad}
  legacy:
    - op: conv2d_transpose
      names: {Input: x, Filter: filter, Output: out}

- op: depthwise_conv2d_transpose
  doc: Transposed 2-d convolution with a group for each input channel.
  inputs:
    x: Tensor
    filter: Tensor
    output_size: IntArray = []
  attrs:
    strides: i32[] = [1, 1]
    paddings: i32[] = [0, 0]
    output_padding: i32[] = []
    padding_algorithm: str = "EXPLICIT"
    groups: i32 = 1
    dilations: i32[] = [1, 1]
    data_format: str = "NCHW"
  outputs: {out: Tensor}
  backward: {wrt: [x, filter], reads: [x, filter, out_grad, output_size]}
  legacy:
    - op: depthwise_conv2d_transpose
      names: {Input: x, Filter: filter, Output: out}

- op: conv3d_transpose
  doc: Transposed 3-d convolution.
  inputs: {x: Tensor, filter: Tensor}
  attrs:
    strides: i32[] = [1, 1, 1]
    paddings: i32[] = [0, 0, 0]
    output_padding: i32[] = []
    output_size: i32[] = []
    padding_algorithm: str = "EXPLICIT"
    groups: i32 = 1
    dilations: i32[] = [1, 1, 1]
    data_format: str = "NCHW"
  outputs: {out: Tensor}
  backward: {wrt: [x, filter], reads: [x, filter, out_grad]}
  legacy:
    - op: conv3d_transpose
      names: {Input: x, Filter: filter, Output: out}

- op: depthwise_conv2d_bias
  doc: 2-d convolution with a group for each input channel, and a bias.
  inputs: {input: Tensor, filter: Tensor, bias: "Tensor?"}
  attrs:
    strides: i32[] = [1, 1]
    paddings: i32[] = [0, 0]
    padding_algorithm: str = "EXPLICIT"
    groups: i32 = 1
    dilations: i32[] = [1, 1]
    data_format: str = "NCHW"
  outputs: {out: Tensor}

- op: depthwise_conv3d_bias
  doc: 3-d convolution with a group for each input channel, and a bias.
  inputs: {input: Tensor, filter: Tensor, bias: "Tensor?"}
  attrs:
    strides: i32[] = [1, 1, 1]
    paddings: i32[] = [0, 0, 0]
    padding_algorithm: str = "EXPLICIT"
    groups: i32 = 1
    dilations: i32[] = [1, 1, 1]
    data_format: str = "NCDHW"
  outputs: {out: Tensor}
