- op: complex
  doc: TODO
  inputs: {real: Tensor, imag: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [real, imag], reads: [real, imag, out_grad]}
  legacy:
    - op: complex
      names: {X: real, Y: imag, Out: out}

- op: as_complex
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: as_complex
      names: {X: x, Out: out}

- op: as_real
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: as_real
      names: {X: x, Out: out}

- op: real
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: real
      names: {X: x, Out: out}

- op: imag
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: imag
      names: {X: x, Out: out}

- op: conj
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: conj
      names: {X: x, Out: out}

- op: angle
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: angle
      names: {X: x, Out: out}

- op: fft_c2c
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    axes: i64[]
    normalization: str
    forward: bool
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: fft_c2c
      names: {X: x, Out: out}

- op: fft_c2r
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    axes: i64[]
    normalization: str
    forward: bool
    last_dim_size: i64 = 0
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: fft_c2r
      names: {X: x, Out: out}

- op: fft_r2c
  doc: TODO
  inputs: {x: Tensor}
  attrs:
    axes: i64[]
    normalization: str
    forward: bool
    onesided: bool
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: fft_r2c
      names: {X: x, Out: out}

- op: stft
  doc: TODO
  inputs: {x: Tensor, window: Tensor}
  attrs: {n_fft: i32, hop_length: i32, normalized: bool, onesided: bool}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, window, out_grad]}

- op: frame
  doc: TODO
  inputs: {x: Tensor}
  attrs: {frame_length: i32, hop_length: i32, axis: i32 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: frame
      names: {X: x, Out: out}

- op: overlap_add
  doc: TODO
  inputs: {x: Tensor}
  attrs: {hop_length: i32, axis: i32 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: overlap_add
      names: {X: x, Out: out}
