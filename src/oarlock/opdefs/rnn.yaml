- op: rnn
  doc: TODO
  inputs:
    x: Tensor
    pre_state: Tensor[]
    weight_list: Tensor[]
    sequence_length: Tensor?
    dropout_state_in: Tensor
  attrs:
    dropout_prob: f32 = 0.0
    is_bidirec: bool = false
    input_size: i32 = 10
    hidden_size: i32 = 100
    num_layers: i32 = 1
    mode: str = "RNN_TANH"
    seed: i32 = 0
    is_test: bool = false
  outputs:
    out: Tensor
    dropout_state_out: Tensor
    state: Tensor[]
    reserve: Tensor
  inplace: {out: x}
  backward:
    wrt: [x, pre_state, weight_list]
    reads: [x, pre_state, weight_list, sequence_length, out, dropout_state_out, reserve, out_grad, state_grad]
  legacy:
    - op: rnn
      names:
        Input: x
        PreState: pre_state
        WeightList: weight_list
        SequenceLength: sequence_length
        Out: out
        DropoutState: dropout_state_out
        State: state
        Reserve: reserve

- op: viterbi_decode
  doc: TODO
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
  doc: TODO
  inputs: {ids: Tensor, parents: Tensor}
  outputs: {out: Tensor}
  legacy:
    - op: gather_tree
      names: {Ids: ids, Parents: parents, Out: out}
