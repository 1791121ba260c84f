- op: viterbi_decode
  doc: The best sequence of tags under a linear-chain CRF, and its score.
  inputs: {potentials: Tensor, transition_params: Tensor, lengths: Tensor}
  attrs: {include_bos_eos_tag: bool = true}
  outputs: {scores: Tensor, path: Tensor}
  legacy:
    - op: viterbi_decode
      names:
        Input: potentials
        Transition: transition_params
        Length: lengths
        Scores: scores
        Path: path

- op: gather_tree
  doc: The whole sequences of a beam search, traced back from its last step.
  inputs: {ids: Tensor, parents: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: gather_tree
      names: {Ids: ids, Parents: parents, Out: out}
