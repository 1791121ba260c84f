- op: det
  doc: The determinant.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: determinant
      names: {Input: x, Out: out}

- op: slogdet
  doc: The determinant's sign and the logarithm of its size, stacked.
  limits: The result stays finite where the determinant itself, and so Paddle, would overflow.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: slogdeterminant
      names: {Input: x, Out: out}

- op: inverse
  doc: The matrix inverse.
  limits: A singular matrix gives infinities or NaN, where Paddle raises an error.
  inputs: {x: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: inverse
      names: {Input: x, Output: out}

- op: solve
  doc: Solves `x @ out = y`.
  limits: A singular matrix gives infinities or NaN, where Paddle raises an error.
  inputs: {x: Tensor, y: Tensor}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out, out_grad]}
  legacy:
    - op: solve
      names: {X: x, Y: y, Out: out}

- op: triangular_solve
  doc: Solves `x @ out = y` for a triangular `x`.
  inputs: {x: Tensor, y: Tensor}
  attrs: {upper: bool = true, transpose: bool = false, unitriangular: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out, out_grad]}
  legacy:
    - op: triangular_solve
      names: {X: x, Y: y, Out: out}

- op: cholesky
  doc: The triangular factor of a positive definite matrix.
  limits: A matrix that is not positive definite gives NaN, where Paddle raises an error.
  inputs: {x: Tensor}
  attrs: {upper: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [out, out_grad]}
  legacy:
    - op: cholesky
      names: {X: x, Out: out}

- op: cholesky_solve
  doc: Solves `a @ out = x`, given the Cholesky factor `y` of `a`.
  inputs: {x: Tensor, y: Tensor}
  attrs: {upper: bool = false}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, out, out_grad]}
  legacy:
    - op: cholesky_solve
      names: {X: x, Y: y, Out: out}

- op: lu
  doc: LU factors in one matrix, the row swaps, and the first zero pivot.
  limits: "`pivot` must be set."
  inputs: {x: Tensor}
  attrs: {pivot: bool = true}
  outputs: {out: Tensor, pivots: Tensor, infos: Tensor}
  inplace: {out: x}
  backward: {wrt: [x], reads: [x, out, pivots, out_grad]}
  legacy:
    - op: lu
      names: {X: x, Out: out, Pivots: pivots, Infos: infos, pivots: pivot}
      by: lu

- op: lu_unpack
  doc: The permutation and the two triangles that `lu` packs.
  inputs: {x: Tensor, y: Tensor}
  attrs: {unpack_ludata: bool = true, unpack_pivots: bool = true}
  outputs: {pmat: Tensor, l: Tensor, u: Tensor}
  backward: {wrt: [x], reads: [x, y, l, u, pmat, l_grad, u_grad]}
  legacy:
    - op: lu_unpack
      names: {X: x, Pivots: y, Pmat: pmat, L: l, U: u}

- op: qr
  doc: An orthogonal and an upper triangular factor.
  inputs: {x: Tensor}
  attrs: {mode: str = "reduced"}
  outputs: {q: Tensor, r: Tensor}
  backward: {wrt: [x], reads: [x, q, r, q_grad, r_grad]}
  legacy:
    - op: qr
      names: {X: x, Q: q, R: r}

- op: matrix_power
  doc: A matrix to an integer power.
  inputs: {x: Tensor}
  attrs: {n: i32}
  outputs: {out: Tensor}
  backward: {wrt: [x], reads: [x, out, out_grad]}
  legacy:
    - op: matrix_power
      names: {X: x, Out: out}

- op: lstsq
  doc: The shortest least-squares solution of `x @ solution = y`.
  limits: >-
    Every driver finds the rank from singular values. Residuals of a batch that turn out at run time
    to be undefined have the shape [..., 0], not [0], and a batch that turns out to hold one matrix
    keeps its axes. PIR files get Paddle 3.3's residuals, which are empty for `gelsy`.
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
      by: lstsq

- op: eigh
  doc: Eigenvalues, ascending, and eigenvectors of a symmetric matrix.
  limits: >-
    An eigenvector is defined only up to its sign, or up to a rotation where eigenvalues are equal.
    The choice may differ from Paddle's, as it does between Paddle's devices.
  inputs: {x: Tensor}
  attrs: {UPLO: str = "L"}
  outputs: {out_w: Tensor, out_v: Tensor}
  backward: {wrt: [x], reads: [out_w, out_v, out_w_grad, out_v_grad], attrs: []}
  legacy:
    - op: eigh
      names: {X: x, Eigenvalues: out_w, Eigenvectors: out_v}

- op: eigvalsh
  doc: Eigenvalues of a symmetric matrix, ascending.
  inputs: {x: Tensor}
  attrs: {uplo: str = "L", is_test: bool = false}
  outputs: {eigenvalues: Tensor, eigenvectors: Tensor}
  backward: {wrt: [x], reads: [eigenvectors, eigenvalues_grad]}
  legacy:
    - op: eigvalsh
      names: {X: x, Eigenvalues: eigenvalues, Eigenvectors: eigenvectors, UPLO: uplo}

- op: svd
  doc: The singular value decomposition.
  limits: >-
    Singular vectors are defined only up to their signs, or up to a rotation where singular values
    are equal or absent. The choice may differ from Paddle's, as it does between Paddle's devices.
  inputs: {x: Tensor}
  attrs: {full_matrices: bool = false}
  outputs: {u: Tensor, s: Tensor, vh: Tensor}
  backward: {wrt: [x], reads: [x, u, vh, s, u_grad, vh_grad, s_grad]}
  legacy:
    - op: svd
      names: {X: x, U: u, S: s, VH: vh}

- op: matrix_rank
  doc: The number of singular values above a tolerance.
  inputs: {x: Tensor}
  attrs: {tol: f32 = 0.0, use_default_tol: bool = true, hermitian: bool = false}
  outputs: {out: Tensor}
  legacy:
    - op: matrix_rank
      names: {X: x, Out: out}
      by: matrix_rank

- op: matrix_rank_tol
  doc: The number of singular values above a tolerance given as a tensor.
  inputs: {x: Tensor, atol_tensor: Tensor}
  attrs: {use_default_tol: bool = true, hermitian: bool = false}
  outputs: {out: Tensor}

- op: matrix_rank_atol_rtol
  doc: The number of singular values above an absolute and a relative tolerance.
  inputs:
    x: Tensor
    atol: Tensor
    rtol: Tensor?
  attrs: {hermitian: bool = false}
  outputs: {out: Tensor}

- op: svdvals
  doc: Singular values, descending, with the batch axes merged into one.
  inputs: {x: Tensor}
  outputs: {s: Tensor}
  backward: {wrt: [x], reads: [x, s_grad]}

- op: slogdet_v2
  doc: The determinant's sign, and the logarithm of its size.
  inputs: {x: Tensor}
  outputs: {sign: Tensor, logdet: Tensor}
  backward: {wrt: [x], reads: [x, sign, logdet, sign_grad, logdet_grad]}

- op: lu_solve
  doc: Solves `a @ out = b`, or its transpose, given the results of `lu` for `a`.
  inputs: {b: Tensor, lu: Tensor, pivots: Tensor}
  attrs: {trans: str}
  outputs: {out: Tensor}
  backward: {wrt: [b, lu], reads: [b, lu, pivots, out, out_grad]}
