- op: segment_pool
  doc: TODO
  inputs: {x: Tensor, segment_ids: Tensor}
  attrs: {pooltype: str = "SUM"}
  outputs: {out: Tensor, summed_ids: Tensor}
  backward: {wrt: [x], reads: [x, segment_ids, out, summed_ids, out_grad]}
  legacy:
    - op: segment_pool
      names: {X: x, SegmentIds: segment_ids, Out: out, SummedIds: summed_ids}

- op: send_u_recv
  doc: TODO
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
        Out_size: out_size
      tensors: {out_size: [Out_size]}

- op: send_ue_recv
  doc: TODO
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
        Out_size: out_size
      tensors: {out_size: [Out_size]}

- op: send_uv
  doc: TODO
  inputs: {x: Tensor, y: Tensor, src_index: Tensor, dst_index: Tensor}
  attrs: {message_op: str = "ADD"}
  outputs: {out: Tensor}
  backward: {wrt: [x, y], reads: [x, y, src_index, dst_index, out_grad]}
  legacy:
    - op: graph_send_uv
      names: {x: x, y: y, src_index: src_index, dst_index: dst_index, out: out}
