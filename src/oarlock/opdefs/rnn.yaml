- op: rnn
  doc: LSTM, GRU or simple recurrent layers over a time-major sequence.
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
  # The weights show the input's size; the other two serve dropout in training.
  irrelevant: [input_size, dropout_state_in, seed]
  backward:
    wrt: [x, pre_state, weight_list]
    reads: [x, pre_state, weight_list, sequence_length, out, dropout_state_out, reserve, out_grad, state_grad]
  limits: Dropout between layers in training mode is refused.
  legacy:
    - op: rnn
      names:
        Input: x
        PreState: pre_state
        WeightList: weight_list
        SequenceLength: sequence_length
        Out: out
        State: state
        Reserve: reserve
      by: rnn

- op: gru_unit
  doc: One step of a GRU whose input is already projected.
  inputs: {input: Tensor, hidden_prev: Tensor, weight: Tensor, bias: "Tensor?"}
  attrs: {activation: i32 = 2, gate_activation: i32 = 1, origin_mode: bool = false}
  outputs: {gate: Tensor, reset_hidden_prev: Tensor, hidden: Tensor}
  legacy:
    - op: gru_unit
      names:
        Input: input
        HiddenPrev: hidden_prev
        Weight: weight
        Bias: bias
        Gate: gate
        ResetHiddenPrev: reset_hidden_prev
        Hidden: hidden
    - {op: lstm_unit, by: lstm_unit}
