- op: sgd_
  doc: One step of gradient descent.
  inputs:
    param: Tensor
    learning_rate: Tensor
    grad: Tensor
    master_param: Tensor?
  attrs: {multi_precision: bool = false}
  outputs: {param_out: Tensor, master_param_out: Tensor}
  inplace: {param_out: param, master_param_out: master_param}
  legacy:
    - op: sgd
      names:
        Param: param
        LearningRate: learning_rate
        Grad: grad
        MasterParam: master_param
        ParamOut: param_out
        MasterParamOut: master_param_out

- op: momentum_
  doc: One step of gradient descent with momentum.
  inputs:
    param: Tensor
    grad: Tensor
    velocity: Tensor
    learning_rate: Tensor
    master_param: Tensor?
  attrs:
    mu: f32
    use_nesterov: bool = false
    regularization_method: str = ""
    regularization_coeff: f32 = 0.0
    multi_precision: bool = false
    rescale_grad: f32 = 1.0
  outputs: {param_out: Tensor, velocity_out: Tensor, master_param_out: Tensor}
  inplace: {param_out: param, velocity_out: velocity, master_param_out: master_param}
  legacy:
    - op: momentum
      names:
        Param: param
        Grad: grad
        Velocity: velocity
        LearningRate: learning_rate
        MasterParam: master_param
        ParamOut: param_out
        VelocityOut: velocity_out
        MasterParamOut: master_param_out

- op: merged_momentum_
  doc: "`momentum_` for each of several parameters."
  inputs:
    param: Tensor[]
    grad: Tensor[]
    velocity: Tensor[]
    learning_rate: Tensor[]
    master_param: Tensor[]?
  attrs:
    mu: f32
    use_nesterov: bool = false
    regularization_method: str[] = []
    regularization_coeff: f32[] = []
    multi_precision: bool = false
    rescale_grad: f32 = 1.0
  outputs:
    param_out: Tensor[]
    velocity_out: Tensor[]
    master_param_out: Tensor[]
  inplace: {param_out: param, velocity_out: velocity, master_param_out: master_param}
  legacy:
    - op: merged_momentum
      names:
        Param: param
        Grad: grad
        Velocity: velocity
        LearningRate: learning_rate
        MasterParam: master_param
        ParamOut: param_out
        VelocityOut: velocity_out
        MasterParamOut: master_param_out

- op: adam_
  doc: One step of Adam.
  inputs: &adam_inputs
    param: Tensor
    grad: Tensor
    learning_rate: Tensor
    moment1: Tensor
    moment2: Tensor
    moment2_max: Tensor?
    beta1_pow: Tensor
    beta2_pow: Tensor
    master_param: Tensor?
    skip_update: Tensor?
    beta1: Scalar = 0.9
    beta2: Scalar = 0.999
    epsilon: Scalar = 1e-08
  attrs:
    lazy_mode: bool = false
    min_row_size_to_use_multithread: i64 = 1000
    multi_precision: bool = false
    use_global_beta_pow: bool = false
    amsgrad: bool = false
  irrelevant: [min_row_size_to_use_multithread]  # only chooses a number of threads
  outputs: &adam_outputs
    param_out: Tensor
    moment1_out: Tensor
    moment2_out: Tensor
    moment2_max_out: Tensor
    beta1_pow_out: Tensor
    beta2_pow_out: Tensor
    master_param_out: Tensor
  inplace: &adam_writes
    param_out: param
    moment1_out: moment1
    moment2_out: moment2
    moment2_max_out: moment2_max
    beta1_pow_out: beta1_pow
    beta2_pow_out: beta2_pow
    master_param_out: master_param
  legacy:
    - op: adam
      names: &adam_names
        Param: param
        Grad: grad
        LearningRate: learning_rate
        Moment1: moment1
        Moment2: moment2
        Moment2Max: moment2_max
        Beta1Pow: beta1_pow
        Beta2Pow: beta2_pow
        MasterParam: master_param
        SkipUpdate: skip_update
        ParamOut: param_out
        Moment1Out: moment1_out
        Moment2Out: moment2_out
        Moment2MaxOut: moment2_max_out
        Beta1PowOut: beta1_pow_out
        Beta2PowOut: beta2_pow_out
        MasterParamOut: master_param_out
      tensors: &adam_tensors {beta1: [Beta1Tensor], beta2: [Beta2Tensor], epsilon: [EpsilonTensor]}

- op: adamw_
  doc: One step of Adam, on a parameter that first decays.
  inputs: *adam_inputs
  attrs:
    lr_ratio: f32 = 1.0
    coeff: f32 = 0.01
    with_decay: bool = false
    lazy_mode: bool = false
    min_row_size_to_use_multithread: i64 = 1000
    multi_precision: bool = false
    use_global_beta_pow: bool = false
    amsgrad: bool = false
  irrelevant: [min_row_size_to_use_multithread]  # only chooses a number of threads
  outputs: *adam_outputs
  inplace: *adam_writes
  legacy:
    - {op: adamw, names: *adam_names, tensors: *adam_tensors}
