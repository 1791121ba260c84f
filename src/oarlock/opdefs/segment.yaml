- op: segment_pool
  doc: Reduces the rows that share a sorted segment id. An empty segment gives 0.
  inputs: {x: Tensor, segment_ids: Tensor}
  attrs: {pooltype: str = "SUM"}
  outputs: {out: Tensor, summed_ids: Tensor}
  backward: {wrt: [x], reads: [x, segment_ids, out, summed_ids, out_grad]}
  legacy:
    - op: segment_pool
      names: {X: x, SegmentIds: segment_ids, Out: out, SummedIds: summed_ids}

- op: send_u_recv
  doc: Reduces, at each edge's destination, the row of its source.
  inputs:
    x: Tensor
    src_index: Tensor
    dst_index: Tensor
    out_size: IntArray = [0]
  attrs: {reduce_op: str = "SUM"}
  outputs: {out: Tensor, dst_count: Tensor}
  backward: {wrt: [x], reads: [x, src_index, dst_index, out, dst_count, out_grad]}
  legacy:
    - op: graph_send_recv
      names:
        X: x
        Src_index: src_index
        Dst_index: dst_index
        Out: out
        Dst_count: dst_count
        pool_type: reduce_op
      tensors: {out_size: [Out_size]}
      by: send_u_recv

- op: send_ue_recv
  doc: Reduces, at each edge's destination, the row of its source combined with the edge's.
  inputs:
    x: Tensor
    y: Tensor
    src_index: Tensor
    dst_index: Tensor
    out_size: IntArray = [0]
  attrs: {message_op: str = "ADD", reduce_op: str = "SUM"}
  outputs: {out: Tensor, dst_count: Tensor}
  backward: {wrt: [x, y], reads: [x, y, src_index, dst_index, out, dst_count, out_grad]}
  legacy:
    - op: graph_send_ue_recv
      names:
        X: x
        Y: y
        Src_index: src_index
        Dst_index: dst_index
        Out: out
        Dst_count: dst_count
      tensors: {out_size: [Out_size]}

- op: send_uv
  doc: For each edge, its source's row of `x` combined with its destination's row of `y`.
  inputs: {x: Tensor, y: Tensor, src_index: Tensor, dst_index: Tensor}
  attrs: {message_op: str = "ADD"}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, src_index, dst_index, out_grad]}
  legacy:
    - op: graph_send_uv
