- op: complex
  doc: Complex numbers from their real and imaginary parts, which broadcast.
  limits: >-
    A model's inputs and outputs must be real. The square of a magnitude must fit the element type
    in `abs` and `log`.
  inputs: {real: Tensor, imag: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [real, imag], reads: [real, imag, out_grad]}
  legacy:
    - op: complex
      names: {X: real, Y: imag, Out: out}

- op: as_complex
  doc: Pairs along the last axis as complex numbers.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: as_complex
      names: {X: x, Out: out}

- op: as_real
  doc: Complex numbers as pairs along a new last axis.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: as_real
      names: {X: x, Out: out}

- op: real
  doc: The real part.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: real
      names: {X: x, Out: out}

- op: imag
  doc: The imaginary part.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: imag
      names: {X: x, Out: out}

- op: conj
  doc: The complex conjugate.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out_grad]}
  legacy:
    - op: conj
      names: {X: x, Out: out}

- op: angle
  doc: The phase in radians.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: angle
      names: {X: x, Out: out}

- op: fft_c2c
  doc: Fourier transform of a complex tensor over `axes`.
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
  doc: Fourier transform of half a Hermitian spectrum, which gives a real tensor.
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
  doc: Fourier transform of a real tensor; half of the last axis if `onesided` is set.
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
  doc: Spectra of the windowed frames of a batch of signals.
  inputs: {x: Tensor, window: Tensor}
  attrs: {n_fft: i32, hop_length: i32, normalized: bool, onesided: bool}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, window, out_grad]}
  legacy:
    - op: stft
      names: {X: x, Window: window, Out: out}

- op: frame
  doc: Overlapping frames along the first or last axis.
  inputs: {x: Tensor}
  attrs: {frame_length: i32, hop_length: i32, axis: i32 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: frame
      names: {X: x, Out: out}

- op: overlap_add
  doc: Frames added up into a signal, each `hop_length` after the last.
  inputs: {x: Tensor}
  attrs: {hop_length: i32, axis: i32 = -1}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out_grad]}
  legacy:
    - op: overlap_add
      names: {X: x, Out: out}
