- op: det
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: determinant
      names: {Input: x, Out: out}

- op: slogdet
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: slogdeterminant
      names: {Input: x, Out: out}

- op: inverse
  doc: TODO
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: inverse
      names: {Input: x, Output: out}

- op: solve
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out, out_grad]}
  legacy:
    - op: solve
      names: {X: x, Y: y, Out: out}

- op: triangular_solve
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  attrs: {upper: bool = true, transpose: bool = false, unitriangular: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out, out_grad]}
  legacy:
    - op: triangular_solve
      names: {X: x, Y: y, Out: out}

- op: cholesky
  doc: TODO
  inputs: {x: Tensor}
  attrs: {upper: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: cholesky
      names: {X: x, Out: out}

- op: cholesky_solve
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  attrs: {upper: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out, out_grad]}
  legacy:
    - op: cholesky_solve
      names: {X: x, Y: y, Out: out}

- op: lu
  doc: TODO
  inputs: {x: Tensor}
  attrs: {pivot: bool = true}
  outputs: {out: Tensor, pivots: Tensor, infos: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out, pivots, out_grad]}
  legacy:
    - op: lu
      names: {X: x, Out: out, Pivots: pivots, Infos: infos, pivots: pivot}

- op: lu_unpack
  doc: TODO
  inputs: {x: Tensor, y: Tensor}
  attrs: {unpack_ludata: bool = true, unpack_pivots: bool = true}
  outputs: {pmat: Tensor, l: Tensor, u: Tensor}
  backward: {wrt: [x], reads: [x, y, l, u, pmat, l_grad, u_grad]}
  legacy:
    - op: lu_unpack
      names: {X: x, Pivots: y, Pmat: pmat, L: l, U: u}

- op: qr
  doc: TODO
  inputs: {x: Tensor}
  attrs: {mode: str = "reduced"}
  outputs: {q: Tensor, r: Tensor}
  backward: {wrt: [x], reads: [x, q, r, q_grad, r_grad]}
  legacy:
    - op: qr
      names: {X: x, Q: q, R: r}

- op: matrix_power
  doc: TODO
  inputs: {x: Tensor}
  attrs: {n: i32}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: matrix_power
      names: {X: x, Out: out}

- op: lstsq
  doc: TODO
  inputs: {x: Tensor, y: Tensor, rcond: Scalar = 0.0}
  attrs: {driver: str = "gels"}
  outputs: {solution: Tensor, residuals: Tensor, rank: Tensor, singular_values: Tensor}
  legacy:
    - op: lstsq
      names:
        X: x
        Y: y
        Solution: solution
        Residuals: residuals
        Rank: rank
        SingularValues: singular_values

- op: eigh
  doc: TODO
  inputs: {x: Tensor}
  attrs: {UPLO: str = "L"}
  outputs: {out_w: Tensor, out_v: Tensor}
  backward: {wrt: [x], reads: [out_w, out_v, out_w_grad, out_v_grad], attrs: []}
  legacy:
    - op: eigh
      names: {X: x, Eigenvalues: out_w, Eigenvectors: out_v}

- op: eigvalsh
  doc: TODO
  inputs: {x: Tensor}
  attrs: {uplo: str = "L", is_test: bool = false}
  outputs: {eigenvalues: Tensor, eigenvectors: Tensor}
  backward: {wrt: [x], reads: [eigenvectors, eigenvalues_grad]}
  legacy:
    - op: eigvalsh
      names: {X: x, Eigenvalues: eigenvalues, Eigenvectors: eigenvectors, UPLO: uplo}

- op: svd
  doc: TODO
  inputs: {x: Tensor}
  attrs: {full_matrices: bool = false}
  outputs: {u: Tensor, s: Tensor, vh: Tensor}
  backward: {wrt: [x], reads: [x, u, vh, s, u_grad, vh_grad, s_grad]}
  legacy:
    - op: svd
      names: {X: x, U: u, S: s, VH: vh}

- op: matrix_rank
  doc: TODO
  inputs: {x: Tensor}
  attrs: {tol: f32 = 0.0, use_default_tol: bool = true, hermitian: bool = false}
  outputs: {out: Tensor}
  legacy:
    - op: matrix_rank
      names: {X: x, Out: out}
      TODO: {TolTensor: no default}

- op: matrix_rank_tol
  doc: TODO
  inputs: {x: Tensor, atol_tensor: Tensor}
  attrs: {use_default_tol: bool = true, hermitian: bool = false}
  outputs: {out: Tensor}
