"""Written by tools/generate.py. Do not edit."""

from .._tensor.phases import phase_one as _phase_one
from .._tensor.phases import phase_two as _phase_two

__all__ = [
    "abs", "abs_get_workspace_size",
    "acos", "acos_get_workspace_size",
    "inplace_acos", "inplace_acos_get_workspace_size",
    "acosh", "acosh_get_workspace_size",
    "inplace_acosh", "inplace_acosh_get_workspace_size",
    "adaptive_avg_pool2d", "adaptive_avg_pool2d_get_workspace_size",
    "adaptive_avg_pool2d_backward", "adaptive_avg_pool2d_backward_get_workspace_size",
    "adaptive_avg_pool3d", "adaptive_avg_pool3d_get_workspace_size",
    "adaptive_avg_pool3d_backward", "adaptive_avg_pool3d_backward_get_workspace_size",
    "adaptive_max_pool2d", "adaptive_max_pool2d_get_workspace_size",
    "adaptive_max_pool2d_backward", "adaptive_max_pool2d_backward_get_workspace_size",
    "adaptive_max_pool3d", "adaptive_max_pool3d_get_workspace_size",
    "adaptive_max_pool3d_backward", "adaptive_max_pool3d_backward_get_workspace_size",
    "add", "add_get_workspace_size",
    "inplace_add", "inplace_add_get_workspace_size",
    "add_relu", "add_relu_get_workspace_size",
    "inplace_add_relu", "inplace_add_relu_get_workspace_size",
    "add_rms_norm", "add_rms_norm_get_workspace_size",
    "add_v3", "add_v3_get_workspace_size",
    "inplace_add_v3", "inplace_add_v3_get_workspace_size",
    "addbmm", "addbmm_get_workspace_size",
    "inplace_addbmm", "inplace_addbmm_get_workspace_size",
    "addcdiv", "addcdiv_get_workspace_size",
    "inplace_addcdiv", "inplace_addcdiv_get_workspace_size",
    "addcmul", "addcmul_get_workspace_size",
    "inplace_addcmul", "inplace_addcmul_get_workspace_size",
    "addmm", "addmm_get_workspace_size",
    "inplace_addmm", "inplace_addmm_get_workspace_size",
    "addmv", "addmv_get_workspace_size",
    "addr", "addr_get_workspace_size",
    "inplace_addr", "inplace_addr_get_workspace_size",
    "adds", "adds_get_workspace_size",
    "inplace_adds", "inplace_adds_get_workspace_size",
    "affine_grid", "affine_grid_get_workspace_size",
    "all", "all_get_workspace_size",
    "amax", "amax_get_workspace_size",
    "amin", "amin_get_workspace_size",
    "aminmax", "aminmax_get_workspace_size",
    "aminmax_all", "aminmax_all_get_workspace_size",
    "aminmax_dim", "aminmax_dim_get_workspace_size",
    "amp_update_scale", "amp_update_scale_get_workspace_size",
    "angle_v2", "angle_v2_get_workspace_size",
    "any", "any_get_workspace_size",
    "apply_adam_wv2", "apply_adam_wv2_get_workspace_size",
    "arange", "arange_get_workspace_size",
    "arg_max", "arg_max_get_workspace_size",
    "arg_min", "arg_min_get_workspace_size",
    "argsort", "argsort_get_workspace_size",
    "asin", "asin_get_workspace_size",
    "inplace_asin", "inplace_asin_get_workspace_size",
    "asinh", "asinh_get_workspace_size",
    "inplace_asinh", "inplace_asinh_get_workspace_size",
    "atan", "atan_get_workspace_size",
    "inplace_atan", "inplace_atan_get_workspace_size",
    "atan2", "atan2_get_workspace_size",
    "inplace_atan2", "inplace_atan2_get_workspace_size",
    "atanh", "atanh_get_workspace_size",
    "inplace_atanh", "inplace_atanh_get_workspace_size",
    "avg_pool2d", "avg_pool2d_get_workspace_size",
    "avg_pool2d_backward", "avg_pool2d_backward_get_workspace_size",
    "avg_pool3d", "avg_pool3d_get_workspace_size",
    "avg_pool3d_backward", "avg_pool3d_backward_get_workspace_size",
    "baddbmm", "baddbmm_get_workspace_size",
    "inplace_baddbmm", "inplace_baddbmm_get_workspace_size",
    "batch_mat_mul", "batch_mat_mul_get_workspace_size",
    "batch_norm", "batch_norm_get_workspace_size",
    "batch_norm_backward", "batch_norm_backward_get_workspace_size",
    "batch_norm_stats", "batch_norm_stats_get_workspace_size",
    "bernoulli", "bernoulli_get_workspace_size",
    "inplace_bernoulli", "inplace_bernoulli_get_workspace_size",
    "bernoulli_tensor", "bernoulli_tensor_get_workspace_size",
    "inplace_bernoulli_tensor", "inplace_bernoulli_tensor_get_workspace_size",
    "binary_cross_entropy", "binary_cross_entropy_get_workspace_size",
    "binary_cross_entropy_backward", "binary_cross_entropy_backward_get_workspace_size",
    "binary_cross_entropy_with_logits", "binary_cross_entropy_with_logits_get_workspace_size",
    "binary_cross_entropy_with_logits_backward", "binary_cross_entropy_with_logits_backward_get_workspace_size",
    "bincount", "bincount_get_workspace_size",
    "bitwise_and_scalar", "bitwise_and_scalar_get_workspace_size",
    "inplace_bitwise_and_scalar", "inplace_bitwise_and_scalar_get_workspace_size",
    "bitwise_and_tensor", "bitwise_and_tensor_get_workspace_size",
    "inplace_bitwise_and_tensor", "inplace_bitwise_and_tensor_get_workspace_size",
    "bitwise_not", "bitwise_not_get_workspace_size",
    "bitwise_or_scalar", "bitwise_or_scalar_get_workspace_size",
    "inplace_bitwise_or_scalar", "inplace_bitwise_or_scalar_get_workspace_size",
    "bitwise_or_tensor", "bitwise_or_tensor_get_workspace_size",
    "inplace_bitwise_or_tensor", "inplace_bitwise_or_tensor_get_workspace_size",
    "bitwise_xor_scalar", "bitwise_xor_scalar_get_workspace_size",
    "inplace_bitwise_xor_scalar", "inplace_bitwise_xor_scalar_get_workspace_size",
    "bitwise_xor_tensor", "bitwise_xor_tensor_get_workspace_size",
    "inplace_bitwise_xor_tensor", "inplace_bitwise_xor_tensor_get_workspace_size",
    "bucketize", "bucketize_get_workspace_size",
    "cast", "cast_get_workspace_size",
    "cat", "cat_get_workspace_size",
    "cdist", "cdist_get_workspace_size",
    "cdist_backward", "cdist_backward_get_workspace_size",
    "ceil", "ceil_get_workspace_size",
    "inplace_ceil", "inplace_ceil_get_workspace_size",
    "celu", "celu_get_workspace_size",
    "inplace_celu", "inplace_celu_get_workspace_size",
    "channel_shuffle", "channel_shuffle_get_workspace_size",
    "chunk_cat", "chunk_cat_get_workspace_size",
    "circular_pad2d", "circular_pad2d_get_workspace_size",
    "circular_pad2d_backward", "circular_pad2d_backward_get_workspace_size",
    "circular_pad3d", "circular_pad3d_get_workspace_size",
    "circular_pad3d_backward", "circular_pad3d_backward_get_workspace_size",
    "clamp", "clamp_get_workspace_size",
    "clamp_max", "clamp_max_get_workspace_size",
    "inplace_clamp_max", "inplace_clamp_max_get_workspace_size",
    "clamp_max_tensor", "clamp_max_tensor_get_workspace_size",
    "inplace_clamp_max_tensor", "inplace_clamp_max_tensor_get_workspace_size",
    "clamp_min", "clamp_min_get_workspace_size",
    "clamp_min_tensor", "clamp_min_tensor_get_workspace_size",
    "inplace_clamp_min_tensor", "inplace_clamp_min_tensor_get_workspace_size",
    "clamp_tensor", "clamp_tensor_get_workspace_size",
    "complex", "complex_get_workspace_size",
    "constant_pad_nd", "constant_pad_nd_get_workspace_size",
    "convolution", "convolution_get_workspace_size",
    "convolution_backward", "convolution_backward_get_workspace_size",
    "inplace_copy", "inplace_copy_get_workspace_size",
    "cos", "cos_get_workspace_size",
    "inplace_cos", "inplace_cos_get_workspace_size",
    "cosh", "cosh_get_workspace_size",
    "inplace_cosh", "inplace_cosh_get_workspace_size",
    "ctc_loss", "ctc_loss_get_workspace_size",
    "ctc_loss_backward", "ctc_loss_backward_get_workspace_size",
    "cummax", "cummax_get_workspace_size",
    "cummin", "cummin_get_workspace_size",
    "cumprod", "cumprod_get_workspace_size",
    "inplace_cumprod", "inplace_cumprod_get_workspace_size",
    "cumsum", "cumsum_get_workspace_size",
    "cumsum_v2", "cumsum_v2_get_workspace_size",
    "div", "div_get_workspace_size",
    "inplace_div", "inplace_div_get_workspace_size",
    "div_mod", "div_mod_get_workspace_size",
    "inplace_div_mod", "inplace_div_mod_get_workspace_size",
    "div_mods", "div_mods_get_workspace_size",
    "inplace_div_mods", "inplace_div_mods_get_workspace_size",
    "divs", "divs_get_workspace_size",
    "inplace_divs", "inplace_divs_get_workspace_size",
    "dot", "dot_get_workspace_size",
    "dropout", "dropout_get_workspace_size",
    "dropout_backward", "dropout_backward_get_workspace_size",
    "dropout_do_mask", "dropout_do_mask_get_workspace_size",
    "dropout_gen_mask", "dropout_gen_mask_get_workspace_size",
    "dropout_gen_mask_v2", "dropout_gen_mask_v2_get_workspace_size",
    "dropout_gen_mask_v2_tensor", "dropout_gen_mask_v2_tensor_get_workspace_size",
    "dropout_v3", "dropout_v3_get_workspace_size",
    "einsum", "einsum_get_workspace_size",
    "elu", "elu_get_workspace_size",
    "inplace_elu", "inplace_elu_get_workspace_size",
    "elu_backward", "elu_backward_get_workspace_size",
    "embedding", "embedding_get_workspace_size",
    "embedding_bag", "embedding_bag_get_workspace_size",
    "embedding_dense_backward", "embedding_dense_backward_get_workspace_size",
    "embedding_renorm", "embedding_renorm_get_workspace_size",
    "eq_scalar", "eq_scalar_get_workspace_size",
    "inplace_eq_scalar", "inplace_eq_scalar_get_workspace_size",
    "eq_tensor", "eq_tensor_get_workspace_size",
    "inplace_eq_tensor", "inplace_eq_tensor_get_workspace_size",
    "equal", "equal_get_workspace_size",
    "erf", "erf_get_workspace_size",
    "inplace_erf", "inplace_erf_get_workspace_size",
    "erfc", "erfc_get_workspace_size",
    "inplace_erfc", "inplace_erfc_get_workspace_size",
    "erfinv", "erfinv_get_workspace_size",
    "inplace_erfinv", "inplace_erfinv_get_workspace_size",
    "exp", "exp_get_workspace_size",
    "inplace_exp", "inplace_exp_get_workspace_size",
    "exp2", "exp2_get_workspace_size",
    "inplace_exp2", "inplace_exp2_get_workspace_size",
    "expm1", "expm1_get_workspace_size",
    "inplace_expm1", "inplace_expm1_get_workspace_size",
    "eye", "eye_get_workspace_size",
    "fast_gelu", "fast_gelu_get_workspace_size",
    "fast_gelu_backward", "fast_gelu_backward_get_workspace_size",
    "fast_layer_norm", "fast_layer_norm_get_workspace_size",
    "inplace_fill_scalar", "inplace_fill_scalar_get_workspace_size",
    "inplace_fill_tensor", "inplace_fill_tensor_get_workspace_size",
    "flash_attention_score", "flash_attention_score_get_workspace_size",
    "flash_attention_score_grad", "flash_attention_score_grad_get_workspace_size",
    "flatten", "flatten_get_workspace_size",
    "flip", "flip_get_workspace_size",
    "floor", "floor_get_workspace_size",
    "inplace_floor", "inplace_floor_get_workspace_size",
    "floor_divide", "floor_divide_get_workspace_size",
    "inplace_floor_divide", "inplace_floor_divide_get_workspace_size",
    "floor_divides", "floor_divides_get_workspace_size",
    "inplace_floor_divides", "inplace_floor_divides_get_workspace_size",
    "fmod_scalar", "fmod_scalar_get_workspace_size",
    "inplace_fmod_scalar", "inplace_fmod_scalar_get_workspace_size",
    "fmod_tensor", "fmod_tensor_get_workspace_size",
    "inplace_fmod_tensor", "inplace_fmod_tensor_get_workspace_size",
    "foreach_add_list_v2", "foreach_add_list_v2_get_workspace_size",
    "foreach_add_scalar_v2", "foreach_add_scalar_v2_get_workspace_size",
    "foreach_addcdiv_scalar_v2", "foreach_addcdiv_scalar_v2_get_workspace_size",
    "foreach_addcmul_scalar_v2", "foreach_addcmul_scalar_v2_get_workspace_size",
    "foreach_div_scalar_list", "foreach_div_scalar_list_get_workspace_size",
    "foreach_div_scalar_v2", "foreach_div_scalar_v2_get_workspace_size",
    "foreach_lerp_scalar", "foreach_lerp_scalar_get_workspace_size",
    "foreach_maximum_list", "foreach_maximum_list_get_workspace_size",
    "foreach_maximum_scalar_v2", "foreach_maximum_scalar_v2_get_workspace_size",
    "foreach_minimum_scalar_v2", "foreach_minimum_scalar_v2_get_workspace_size",
    "foreach_mul_scalar", "foreach_mul_scalar_get_workspace_size",
    "foreach_mul_scalar_v2", "foreach_mul_scalar_v2_get_workspace_size",
    "foreach_non_finite_check_and_unscale", "foreach_non_finite_check_and_unscale_get_workspace_size",
    "foreach_norm", "foreach_norm_get_workspace_size",
    "foreach_pow_scalar_v2", "foreach_pow_scalar_v2_get_workspace_size",
    "foreach_sqrt", "foreach_sqrt_get_workspace_size",
    "foreach_sub_list_v2", "foreach_sub_list_v2_get_workspace_size",
    "foreach_sub_scalar_v2", "foreach_sub_scalar_v2_get_workspace_size",
    "frac", "frac_get_workspace_size",
    "inplace_frac", "inplace_frac_get_workspace_size",
    "fused_infer_attention_score_v2", "fused_infer_attention_score_v2_get_workspace_size",
    "gather", "gather_get_workspace_size",
    "gather_v2", "gather_v2_get_workspace_size",
    "gcd", "gcd_get_workspace_size",
    "ge_glu_v3", "ge_glu_v3_get_workspace_size",
    "ge_scalar", "ge_scalar_get_workspace_size",
    "inplace_ge_scalar", "inplace_ge_scalar_get_workspace_size",
    "ge_tensor", "ge_tensor_get_workspace_size",
    "inplace_ge_tensor", "inplace_ge_tensor_get_workspace_size",
    "gelu", "gelu_get_workspace_size",
    "gelu_backward", "gelu_backward_get_workspace_size",
    "gelu_backward_v2", "gelu_backward_v2_get_workspace_size",
    "gelu_v2", "gelu_v2_get_workspace_size",
    "ger", "ger_get_workspace_size",
    "global_average_pool", "global_average_pool_get_workspace_size",
    "global_max_pool", "global_max_pool_get_workspace_size",
    "glu", "glu_get_workspace_size",
    "glu_backward", "glu_backward_get_workspace_size",
    "grid_sampler2_d", "grid_sampler2_d_get_workspace_size",
    "grid_sampler2_d_backward", "grid_sampler2_d_backward_get_workspace_size",
    "grid_sampler3_d", "grid_sampler3_d_get_workspace_size",
    "grid_sampler3_d_backward", "grid_sampler3_d_backward_get_workspace_size",
    "group_norm", "group_norm_get_workspace_size",
    "group_norm_backward", "group_norm_backward_get_workspace_size",
    "gt_scalar", "gt_scalar_get_workspace_size",
    "inplace_gt_scalar", "inplace_gt_scalar_get_workspace_size",
    "gt_tensor", "gt_tensor_get_workspace_size",
    "inplace_gt_tensor", "inplace_gt_tensor_get_workspace_size",
    "hardshrink", "hardshrink_get_workspace_size",
    "hardshrink_backward", "hardshrink_backward_get_workspace_size",
    "hardsigmoid", "hardsigmoid_get_workspace_size",
    "inplace_hardsigmoid", "inplace_hardsigmoid_get_workspace_size",
    "hardsigmoid_backward", "hardsigmoid_backward_get_workspace_size",
    "hardswish", "hardswish_get_workspace_size",
    "inplace_hardswish", "inplace_hardswish_get_workspace_size",
    "hardswish_backward", "hardswish_backward_get_workspace_size",
    "hardswish_backward_v2", "hardswish_backward_v2_get_workspace_size",
    "hardtanh", "hardtanh_get_workspace_size",
    "inplace_hardtanh", "inplace_hardtanh_get_workspace_size",
    "hardtanh_backward", "hardtanh_backward_get_workspace_size",
    "heaviside", "heaviside_get_workspace_size",
    "histc", "histc_get_workspace_size",
    "im2col", "im2col_get_workspace_size",
    "im2col_backward", "im2col_backward_get_workspace_size",
    "index", "index_get_workspace_size",
    "index_add", "index_add_get_workspace_size",
    "index_copy", "index_copy_get_workspace_size",
    "inplace_index_copy", "inplace_index_copy_get_workspace_size",
    "index_fill", "index_fill_get_workspace_size",
    "inplace_index_fill", "inplace_index_fill_get_workspace_size",
    "index_fill_tensor", "index_fill_tensor_get_workspace_size",
    "inplace_index_fill_tensor", "inplace_index_fill_tensor_get_workspace_size",
    "index_put_impl", "index_put_impl_get_workspace_size",
    "index_select", "index_select_get_workspace_size",
    "inverse", "inverse_get_workspace_size",
    "is_close", "is_close_get_workspace_size",
    "is_finite", "is_finite_get_workspace_size",
    "is_in_scalar_tensor", "is_in_scalar_tensor_get_workspace_size",
    "is_in_tensor_scalar", "is_in_tensor_scalar_get_workspace_size",
    "is_inf", "is_inf_get_workspace_size",
    "is_neg_inf", "is_neg_inf_get_workspace_size",
    "is_pos_inf", "is_pos_inf_get_workspace_size",
    "kl_div", "kl_div_get_workspace_size",
    "kl_div_backward", "kl_div_backward_get_workspace_size",
    "kl_div_target_backward", "kl_div_target_backward_get_workspace_size",
    "kthvalue", "kthvalue_get_workspace_size",
    "l1_loss", "l1_loss_get_workspace_size",
    "l1_loss_backward", "l1_loss_backward_get_workspace_size",
    "layer_norm", "layer_norm_get_workspace_size",
    "layer_norm_backward", "layer_norm_backward_get_workspace_size",
    "le_scalar", "le_scalar_get_workspace_size",
    "inplace_le_scalar", "inplace_le_scalar_get_workspace_size",
    "le_tensor", "le_tensor_get_workspace_size",
    "inplace_le_tensor", "inplace_le_tensor_get_workspace_size",
    "leaky_relu", "leaky_relu_get_workspace_size",
    "inplace_leaky_relu", "inplace_leaky_relu_get_workspace_size",
    "leaky_relu_backward", "leaky_relu_backward_get_workspace_size",
    "left_shift", "left_shift_get_workspace_size",
    "left_shifts", "left_shifts_get_workspace_size",
    "lerp", "lerp_get_workspace_size",
    "inplace_lerp", "inplace_lerp_get_workspace_size",
    "lerps", "lerps_get_workspace_size",
    "inplace_lerps", "inplace_lerps_get_workspace_size",
    "linalg_cholesky", "linalg_cholesky_get_workspace_size",
    "linalg_cross", "linalg_cross_get_workspace_size",
    "linalg_qr", "linalg_qr_get_workspace_size",
    "linalg_vector_norm", "linalg_vector_norm_get_workspace_size",
    "linspace", "linspace_get_workspace_size",
    "log", "log_get_workspace_size",
    "inplace_log", "inplace_log_get_workspace_size",
    "log10", "log10_get_workspace_size",
    "inplace_log10", "inplace_log10_get_workspace_size",
    "log1p", "log1p_get_workspace_size",
    "inplace_log1p", "inplace_log1p_get_workspace_size",
    "log2", "log2_get_workspace_size",
    "inplace_log2", "inplace_log2_get_workspace_size",
    "log_add_exp", "log_add_exp_get_workspace_size",
    "log_add_exp2", "log_add_exp2_get_workspace_size",
    "log_sigmoid", "log_sigmoid_get_workspace_size",
    "log_sigmoid_backward", "log_sigmoid_backward_get_workspace_size",
    "log_sigmoid_forward", "log_sigmoid_forward_get_workspace_size",
    "log_softmax", "log_softmax_get_workspace_size",
    "log_softmax_backward", "log_softmax_backward_get_workspace_size",
    "log_space", "log_space_get_workspace_size",
    "log_sum_exp", "log_sum_exp_get_workspace_size",
    "logdet", "logdet_get_workspace_size",
    "logical_and", "logical_and_get_workspace_size",
    "inplace_logical_and", "inplace_logical_and_get_workspace_size",
    "logical_not", "logical_not_get_workspace_size",
    "inplace_logical_not", "inplace_logical_not_get_workspace_size",
    "logical_or", "logical_or_get_workspace_size",
    "inplace_logical_or", "inplace_logical_or_get_workspace_size",
    "logical_xor", "logical_xor_get_workspace_size",
    "logit", "logit_get_workspace_size",
    "logit_grad", "logit_grad_get_workspace_size",
    "lstm", "lstm_get_workspace_size",
    "lstm_backward", "lstm_backward_get_workspace_size",
    "lt_scalar", "lt_scalar_get_workspace_size",
    "inplace_lt_scalar", "inplace_lt_scalar_get_workspace_size",
    "lt_tensor", "lt_tensor_get_workspace_size",
    "inplace_lt_tensor", "inplace_lt_tensor_get_workspace_size",
    "inplace_masked_fill_scalar", "inplace_masked_fill_scalar_get_workspace_size",
    "inplace_masked_fill_tensor", "inplace_masked_fill_tensor_get_workspace_size",
    "inplace_masked_scatter", "inplace_masked_scatter_get_workspace_size",
    "masked_select", "masked_select_get_workspace_size",
    "matmul", "matmul_get_workspace_size",
    "max", "max_get_workspace_size",
    "max_dim", "max_dim_get_workspace_size",
    "max_n", "max_n_get_workspace_size",
    "max_pool", "max_pool_get_workspace_size",
    "max_pool2d_with_indices", "max_pool2d_with_indices_get_workspace_size",
    "max_pool2d_with_indices_backward", "max_pool2d_with_indices_backward_get_workspace_size",
    "max_pool2d_with_mask", "max_pool2d_with_mask_get_workspace_size",
    "max_pool2d_with_mask_backward", "max_pool2d_with_mask_backward_get_workspace_size",
    "max_pool3d_with_argmax", "max_pool3d_with_argmax_get_workspace_size",
    "max_pool3d_with_argmax_backward", "max_pool3d_with_argmax_backward_get_workspace_size",
    "max_unpool2d", "max_unpool2d_get_workspace_size",
    "max_unpool3d", "max_unpool3d_get_workspace_size",
    "max_v2", "max_v2_get_workspace_size",
    "maximum", "maximum_get_workspace_size",
    "mean", "mean_get_workspace_size",
    "mean_v2", "mean_v2_get_workspace_size",
    "median", "median_get_workspace_size",
    "median_dim", "median_dim_get_workspace_size",
    "min", "min_get_workspace_size",
    "min_dim", "min_dim_get_workspace_size",
    "min_n", "min_n_get_workspace_size",
    "minimum", "minimum_get_workspace_size",
    "mish", "mish_get_workspace_size",
    "inplace_mish", "inplace_mish_get_workspace_size",
    "mish_backward", "mish_backward_get_workspace_size",
    "mm", "mm_get_workspace_size",
    "mse_loss", "mse_loss_get_workspace_size",
    "mse_loss_backward", "mse_loss_backward_get_workspace_size",
    "mul", "mul_get_workspace_size",
    "inplace_mul", "inplace_mul_get_workspace_size",
    "muls", "muls_get_workspace_size",
    "inplace_muls", "inplace_muls_get_workspace_size",
    "multilabel_margin_loss", "multilabel_margin_loss_get_workspace_size",
    "multinomial", "multinomial_get_workspace_size",
    "multinomial_tensor", "multinomial_tensor_get_workspace_size",
    "mv", "mv_get_workspace_size",
    "nan_median", "nan_median_get_workspace_size",
    "nan_median_dim", "nan_median_dim_get_workspace_size",
    "nan_to_num", "nan_to_num_get_workspace_size",
    "inplace_nan_to_num", "inplace_nan_to_num_get_workspace_size",
    "ne_scalar", "ne_scalar_get_workspace_size",
    "inplace_ne_scalar", "inplace_ne_scalar_get_workspace_size",
    "ne_tensor", "ne_tensor_get_workspace_size",
    "inplace_ne_tensor", "inplace_ne_tensor_get_workspace_size",
    "neg", "neg_get_workspace_size",
    "inplace_neg", "inplace_neg_get_workspace_size",
    "nll_loss", "nll_loss_get_workspace_size",
    "nll_loss2d", "nll_loss2d_get_workspace_size",
    "nll_loss2d_backward", "nll_loss2d_backward_get_workspace_size",
    "nll_loss_backward", "nll_loss_backward_get_workspace_size",
    "nonzero", "nonzero_get_workspace_size",
    "nonzero_v2", "nonzero_v2_get_workspace_size",
    "norm", "norm_get_workspace_size",
    "inplace_normal", "inplace_normal_get_workspace_size",
    "normal_float_float", "normal_float_float_get_workspace_size",
    "normal_float_tensor", "normal_float_tensor_get_workspace_size",
    "inplace_normal_tensor", "inplace_normal_tensor_get_workspace_size",
    "normal_tensor_float", "normal_tensor_float_get_workspace_size",
    "normal_tensor_tensor", "normal_tensor_tensor_get_workspace_size",
    "inplace_one", "inplace_one_get_workspace_size",
    "one_hot", "one_hot_get_workspace_size",
    "pdist", "pdist_get_workspace_size",
    "permute", "permute_get_workspace_size",
    "polar", "polar_get_workspace_size",
    "pow_scalar_tensor", "pow_scalar_tensor_get_workspace_size",
    "pow_tensor_scalar", "pow_tensor_scalar_get_workspace_size",
    "inplace_pow_tensor_scalar", "inplace_pow_tensor_scalar_get_workspace_size",
    "pow_tensor_tensor", "pow_tensor_tensor_get_workspace_size",
    "inplace_pow_tensor_tensor", "inplace_pow_tensor_tensor_get_workspace_size",
    "prelu", "prelu_get_workspace_size",
    "prelu_backward", "prelu_backward_get_workspace_size",
    "prod", "prod_get_workspace_size",
    "prod_dim", "prod_dim_get_workspace_size",
    "inplace_put", "inplace_put_get_workspace_size",
    "r_relu_with_noise", "r_relu_with_noise_get_workspace_size",
    "inplace_r_relu_with_noise", "inplace_r_relu_with_noise_get_workspace_size",
    "inplace_random", "inplace_random_get_workspace_size",
    "inplace_random_tensor", "inplace_random_tensor_get_workspace_size",
    "inplace_random_without_from_to", "inplace_random_without_from_to_get_workspace_size",
    "inplace_random_without_from_to_tensor", "inplace_random_without_from_to_tensor_get_workspace_size",
    "randperm", "randperm_get_workspace_size",
    "real", "real_get_workspace_size",
    "reciprocal", "reciprocal_get_workspace_size",
    "inplace_reciprocal", "inplace_reciprocal_get_workspace_size",
    "reduce_nansum", "reduce_nansum_get_workspace_size",
    "reduce_sum", "reduce_sum_get_workspace_size",
    "reflection_pad1d", "reflection_pad1d_get_workspace_size",
    "reflection_pad1d_backward", "reflection_pad1d_backward_get_workspace_size",
    "reflection_pad2d", "reflection_pad2d_get_workspace_size",
    "reflection_pad2d_backward", "reflection_pad2d_backward_get_workspace_size",
    "reflection_pad3d", "reflection_pad3d_get_workspace_size",
    "reflection_pad3d_backward", "reflection_pad3d_backward_get_workspace_size",
    "relu", "relu_get_workspace_size",
    "inplace_relu", "inplace_relu_get_workspace_size",
    "remainder_scalar_tensor", "remainder_scalar_tensor_get_workspace_size",
    "remainder_tensor_scalar", "remainder_tensor_scalar_get_workspace_size",
    "inplace_remainder_tensor_scalar", "inplace_remainder_tensor_scalar_get_workspace_size",
    "remainder_tensor_tensor", "remainder_tensor_tensor_get_workspace_size",
    "inplace_remainder_tensor_tensor", "inplace_remainder_tensor_tensor_get_workspace_size",
    "renorm", "renorm_get_workspace_size",
    "inplace_renorm", "inplace_renorm_get_workspace_size",
    "repeat", "repeat_get_workspace_size",
    "repeat_interleave", "repeat_interleave_get_workspace_size",
    "repeat_interleave_grad", "repeat_interleave_grad_get_workspace_size",
    "repeat_interleave_int", "repeat_interleave_int_get_workspace_size",
    "repeat_interleave_int_with_dim", "repeat_interleave_int_with_dim_get_workspace_size",
    "repeat_interleave_tensor", "repeat_interleave_tensor_get_workspace_size",
    "repeat_interleave_with_dim", "repeat_interleave_with_dim_get_workspace_size",
    "replication_pad1d", "replication_pad1d_get_workspace_size",
    "replication_pad1d_backward", "replication_pad1d_backward_get_workspace_size",
    "replication_pad2d", "replication_pad2d_get_workspace_size",
    "replication_pad2d_backward", "replication_pad2d_backward_get_workspace_size",
    "replication_pad3d", "replication_pad3d_get_workspace_size",
    "replication_pad3d_backward", "replication_pad3d_backward_get_workspace_size",
    "right_shift", "right_shift_get_workspace_size",
    "rms_norm", "rms_norm_get_workspace_size",
    "rms_norm_grad", "rms_norm_grad_get_workspace_size",
    "roll", "roll_get_workspace_size",
    "rotary_position_embedding", "rotary_position_embedding_get_workspace_size",
    "rotary_position_embedding_grad", "rotary_position_embedding_grad_get_workspace_size",
    "round", "round_get_workspace_size",
    "inplace_round", "inplace_round_get_workspace_size",
    "round_decimals", "round_decimals_get_workspace_size",
    "inplace_round_decimals", "inplace_round_decimals_get_workspace_size",
    "rsqrt", "rsqrt_get_workspace_size",
    "inplace_rsqrt", "inplace_rsqrt_get_workspace_size",
    "rsub", "rsub_get_workspace_size",
    "rsubs", "rsubs_get_workspace_size",
    "s_where", "s_where_get_workspace_size",
    "scatter", "scatter_get_workspace_size",
    "inplace_scatter", "inplace_scatter_get_workspace_size",
    "scatter_add", "scatter_add_get_workspace_size",
    "scatter_reduce", "scatter_reduce_get_workspace_size",
    "inplace_scatter_reduce", "inplace_scatter_reduce_get_workspace_size",
    "scatter_value", "scatter_value_get_workspace_size",
    "inplace_scatter_value", "inplace_scatter_value_get_workspace_size",
    "search_sorted", "search_sorted_get_workspace_size",
    "search_sorteds", "search_sorteds_get_workspace_size",
    "sigmoid", "sigmoid_get_workspace_size",
    "inplace_sigmoid", "inplace_sigmoid_get_workspace_size",
    "sigmoid_backward", "sigmoid_backward_get_workspace_size",
    "sign", "sign_get_workspace_size",
    "signbit", "signbit_get_workspace_size",
    "silu", "silu_get_workspace_size",
    "silu_backward", "silu_backward_get_workspace_size",
    "sim_thread_exponential", "sim_thread_exponential_get_workspace_size",
    "sin", "sin_get_workspace_size",
    "inplace_sin", "inplace_sin_get_workspace_size",
    "sinc", "sinc_get_workspace_size",
    "inplace_sinc", "inplace_sinc_get_workspace_size",
    "sinh", "sinh_get_workspace_size",
    "inplace_sinh", "inplace_sinh_get_workspace_size",
    "slice", "slice_get_workspace_size",
    "slogdet", "slogdet_get_workspace_size",
    "smooth_l1_loss", "smooth_l1_loss_get_workspace_size",
    "smooth_l1_loss_backward", "smooth_l1_loss_backward_get_workspace_size",
    "soft_margin_loss", "soft_margin_loss_get_workspace_size",
    "soft_margin_loss_backward", "soft_margin_loss_backward_get_workspace_size",
    "softmax", "softmax_get_workspace_size",
    "softmax_backward", "softmax_backward_get_workspace_size",
    "softmax_cross_entropy_with_logits", "softmax_cross_entropy_with_logits_get_workspace_size",
    "softplus", "softplus_get_workspace_size",
    "softplus_backward", "softplus_backward_get_workspace_size",
    "softshrink", "softshrink_get_workspace_size",
    "softshrink_backward", "softshrink_backward_get_workspace_size",
    "sort", "sort_get_workspace_size",
    "sqrt", "sqrt_get_workspace_size",
    "inplace_sqrt", "inplace_sqrt_get_workspace_size",
    "stack", "stack_get_workspace_size",
    "std", "std_get_workspace_size",
    "std_mean_correction", "std_mean_correction_get_workspace_size",
    "stft", "stft_get_workspace_size",
    "sub", "sub_get_workspace_size",
    "inplace_sub", "inplace_sub_get_workspace_size",
    "subs", "subs_get_workspace_size",
    "inplace_subs", "inplace_subs_get_workspace_size",
    "sum", "sum_get_workspace_size",
    "svd", "svd_get_workspace_size",
    "swi_glu", "swi_glu_get_workspace_size",
    "swi_glu_grad", "swi_glu_grad_get_workspace_size",
    "swish", "swish_get_workspace_size",
    "take", "take_get_workspace_size",
    "tan", "tan_get_workspace_size",
    "inplace_tan", "inplace_tan_get_workspace_size",
    "tanh", "tanh_get_workspace_size",
    "inplace_tanh", "inplace_tanh_get_workspace_size",
    "tanh_backward", "tanh_backward_get_workspace_size",
    "threshold", "threshold_get_workspace_size",
    "inplace_threshold", "inplace_threshold_get_workspace_size",
    "threshold_backward", "threshold_backward_get_workspace_size",
    "topk", "topk_get_workspace_size",
    "trace", "trace_get_workspace_size",
    "trans_matmul_weight", "trans_matmul_weight_get_workspace_size",
    "triangular_solve", "triangular_solve_get_workspace_size",
    "tril", "tril_get_workspace_size",
    "inplace_tril", "inplace_tril_get_workspace_size",
    "triu", "triu_get_workspace_size",
    "inplace_triu", "inplace_triu_get_workspace_size",
    "trunc", "trunc_get_workspace_size",
    "inplace_trunc", "inplace_trunc_get_workspace_size",
    "inplace_uniform", "inplace_uniform_get_workspace_size",
    "inplace_uniform_tensor", "inplace_uniform_tensor_get_workspace_size",
    "unique", "unique_get_workspace_size",
    "unique2", "unique2_get_workspace_size",
    "unique_consecutive", "unique_consecutive_get_workspace_size",
    "unique_dim", "unique_dim_get_workspace_size",
    "upsample_bicubic2d", "upsample_bicubic2d_get_workspace_size",
    "upsample_bicubic2d_aa", "upsample_bicubic2d_aa_get_workspace_size",
    "upsample_bicubic2d_aa_grad", "upsample_bicubic2d_aa_grad_get_workspace_size",
    "upsample_bicubic2d_backward", "upsample_bicubic2d_backward_get_workspace_size",
    "upsample_bilinear2d", "upsample_bilinear2d_get_workspace_size",
    "upsample_bilinear2d_aa", "upsample_bilinear2d_aa_get_workspace_size",
    "upsample_bilinear2d_aa_backward", "upsample_bilinear2d_aa_backward_get_workspace_size",
    "upsample_bilinear2d_backward_v2", "upsample_bilinear2d_backward_v2_get_workspace_size",
    "upsample_linear1d", "upsample_linear1d_get_workspace_size",
    "upsample_linear1d_backward", "upsample_linear1d_backward_get_workspace_size",
    "upsample_nearest1d", "upsample_nearest1d_get_workspace_size",
    "upsample_nearest1d_backward", "upsample_nearest1d_backward_get_workspace_size",
    "upsample_nearest1d_v2", "upsample_nearest1d_v2_get_workspace_size",
    "upsample_nearest2d", "upsample_nearest2d_get_workspace_size",
    "upsample_nearest2d_backward", "upsample_nearest2d_backward_get_workspace_size",
    "upsample_nearest2d_v2", "upsample_nearest2d_v2_get_workspace_size",
    "upsample_nearest3d", "upsample_nearest3d_get_workspace_size",
    "upsample_nearest3d_backward", "upsample_nearest3d_backward_get_workspace_size",
    "upsample_nearest_exact1d", "upsample_nearest_exact1d_get_workspace_size",
    "upsample_nearest_exact1d_backward", "upsample_nearest_exact1d_backward_get_workspace_size",
    "upsample_nearest_exact2d", "upsample_nearest_exact2d_get_workspace_size",
    "upsample_nearest_exact2d_backward", "upsample_nearest_exact2d_backward_get_workspace_size",
    "upsample_nearest_exact3d", "upsample_nearest_exact3d_get_workspace_size",
    "upsample_nearest_exact3d_backward", "upsample_nearest_exact3d_backward_get_workspace_size",
    "upsample_trilinear3d", "upsample_trilinear3d_get_workspace_size",
    "upsample_trilinear3d_backward", "upsample_trilinear3d_backward_get_workspace_size",
    "var", "var_get_workspace_size",
    "var_correction", "var_correction_get_workspace_size",
    "var_mean", "var_mean_get_workspace_size",
    "weight_quant_batch_matmul_v2", "weight_quant_batch_matmul_v2_get_workspace_size",
    "x_log_y_scalar_other", "x_log_y_scalar_other_get_workspace_size",
    "inplace_x_log_y_scalar_other", "inplace_x_log_y_scalar_other_get_workspace_size",
    "x_log_y_scalar_self", "x_log_y_scalar_self_get_workspace_size",
    "x_log_y_tensor", "x_log_y_tensor_get_workspace_size",
    "inplace_x_log_y_tensor", "inplace_x_log_y_tensor_get_workspace_size",
    "inplace_zero", "inplace_zero_get_workspace_size",
]


def abs_get_workspace_size(x, out):
    'Phase one of aclnnAbs: The absolute value of self.'
    return _phase_one("Abs", x, out)


abs = _phase_two("abs")


def acos_get_workspace_size(input, out):
    'Phase one of aclnnAcos: The inverse cosine, from 0 to pi.'
    return _phase_one("Acos", input, out)


acos = _phase_two("acos")


def inplace_acos_get_workspace_size(input_ref):
    'Phase one of aclnnInplaceAcos: In place: The inverse cosine, from 0 to pi.'
    return _phase_one("InplaceAcos", input_ref)


inplace_acos = _phase_two("inplace_acos")


def acosh_get_workspace_size(x, out):
    'Phase one of aclnnAcosh: The inverse hyperbolic cosine, which is NaN for a real below 1.'
    return _phase_one("Acosh", x, out)


acosh = _phase_two("acosh")


def inplace_acosh_get_workspace_size(x):
    'Phase one of aclnnInplaceAcosh: In place: The inverse hyperbolic cosine, which is NaN for a real below 1.'
    return _phase_one("InplaceAcosh", x)


inplace_acosh = _phase_two("inplace_acosh")


def adaptive_avg_pool2d_get_workspace_size(x, output_size, out):
    'Phase one of aclnnAdaptiveAvgPool2d: The means of as many windows as `outputSize` says, which cover the last two axes evenly.'
    return _phase_one("AdaptiveAvgPool2d", x, output_size, out)


adaptive_avg_pool2d = _phase_two("adaptive_avg_pool2d")


def adaptive_avg_pool2d_backward_get_workspace_size(grad_output, x, out):
    'Phase one of aclnnAdaptiveAvgPool2dBackward: The gradient of AdaptiveAvgPool2d.'
    return _phase_one("AdaptiveAvgPool2dBackward", grad_output, x, out)


adaptive_avg_pool2d_backward = _phase_two("adaptive_avg_pool2d_backward")


def adaptive_avg_pool3d_get_workspace_size(x, output_size, out):
    'Phase one of aclnnAdaptiveAvgPool3d: AdaptiveAvgPool2d in the last three axes.'
    return _phase_one("AdaptiveAvgPool3d", x, output_size, out)


adaptive_avg_pool3d = _phase_two("adaptive_avg_pool3d")


def adaptive_avg_pool3d_backward_get_workspace_size(grad_output, x, out):
    'Phase one of aclnnAdaptiveAvgPool3dBackward: The gradient of AdaptiveAvgPool3d.'
    return _phase_one("AdaptiveAvgPool3dBackward", grad_output, x, out)


adaptive_avg_pool3d_backward = _phase_two("adaptive_avg_pool3d_backward")


def adaptive_max_pool2d_get_workspace_size(x, output_size, output_out, indices_out):
    "Phase one of aclnnAdaptiveMaxPool2d: The largest value in each of AdaptiveAvgPool2d's windows, and its row-major place in the image."
    return _phase_one("AdaptiveMaxPool2d", x, output_size, output_out, indices_out)


adaptive_max_pool2d = _phase_two("adaptive_max_pool2d")


def adaptive_max_pool2d_backward_get_workspace_size(grad_output, x, indices, grad_input):
    'Phase one of aclnnAdaptiveMaxPool2dBackward: The gradient of AdaptiveMaxPool2d.'
    return _phase_one("AdaptiveMaxPool2dBackward", grad_output, x, indices, grad_input)


adaptive_max_pool2d_backward = _phase_two("adaptive_max_pool2d_backward")


def adaptive_max_pool3d_get_workspace_size(x, output_size, output_out, indices_out):
    'Phase one of aclnnAdaptiveMaxPool3d: AdaptiveMaxPool2d in the last three axes.'
    return _phase_one("AdaptiveMaxPool3d", x, output_size, output_out, indices_out)


adaptive_max_pool3d = _phase_two("adaptive_max_pool3d")


def adaptive_max_pool3d_backward_get_workspace_size(grad_output, x, indices, grad_input):
    'Phase one of aclnnAdaptiveMaxPool3dBackward: The gradient of AdaptiveMaxPool3d.'
    return _phase_one("AdaptiveMaxPool3dBackward", grad_output, x, indices, grad_input)


adaptive_max_pool3d_backward = _phase_two("adaptive_max_pool3d_backward")


def add_get_workspace_size(x, other, alpha, out):
    'Phase one of aclnnAdd: self + alpha * other.'
    return _phase_one("Add", x, other, alpha, out)


add = _phase_two("add")


def inplace_add_get_workspace_size(x, other, alpha):
    'Phase one of aclnnInplaceAdd: In place: self + alpha * other.'
    return _phase_one("InplaceAdd", x, other, alpha)


inplace_add = _phase_two("inplace_add")


def add_relu_get_workspace_size(x, other, alpha, out):
    'Phase one of aclnnAddRelu: max(self + alpha * other, 0). Halves are computed as float32.'
    return _phase_one("AddRelu", x, other, alpha, out)


add_relu = _phase_two("add_relu")


def inplace_add_relu_get_workspace_size(x, other, alpha):
    'Phase one of aclnnInplaceAddRelu: In place: max(self + alpha * other, 0). Halves are computed as float32.'
    return _phase_one("InplaceAddRelu", x, other, alpha)


inplace_add_relu = _phase_two("inplace_add_relu")


def add_rms_norm_get_workspace_size(x1, x2, gamma, epsilon, y_out, rstd_out, x_out):
    'Phase one of aclnnAddRmsNorm: RmsNorm of x1 + x2, and that sum.'
    return _phase_one("AddRmsNorm", x1, x2, gamma, epsilon, y_out, rstd_out, x_out)


add_rms_norm = _phase_two("add_rms_norm")


def add_v3_get_workspace_size(x, other, alpha, out):
    'Phase one of aclnnAddV3: self + alpha * other, for a scalar self. Halves are computed as float32.'
    return _phase_one("AddV3", x, other, alpha, out)


add_v3 = _phase_two("add_v3")


def inplace_add_v3_get_workspace_size(x, other, alpha):
    'Phase one of aclnnInplaceAddV3: selfRef + alpha * other, for a scalar selfRef.'
    return _phase_one("InplaceAddV3", x, other, alpha)


inplace_add_v3 = _phase_two("inplace_add_v3")


def addbmm_get_workspace_size(x, batch1, batch2, beta, alpha, out, cube_math_type):
    'Phase one of aclnnAddbmm: beta * self + alpha * (the sum of batch1 @ batch2 over the batch).'
    return _phase_one("Addbmm", x, batch1, batch2, beta, alpha, out, cube_math_type)


addbmm = _phase_two("addbmm")


def inplace_addbmm_get_workspace_size(x, batch1, batch2, beta, alpha, cube_math_type):
    'Phase one of aclnnInplaceAddbmm: In place: beta * self + alpha * (the sum of batch1 @ batch2 over the batch).'
    return _phase_one("InplaceAddbmm", x, batch1, batch2, beta, alpha, cube_math_type)


inplace_addbmm = _phase_two("inplace_addbmm")


def addcdiv_get_workspace_size(x, tensor1, tensor2, value, out):
    'Phase one of aclnnAddcdiv: self + value * tensor1 / tensor2.'
    return _phase_one("Addcdiv", x, tensor1, tensor2, value, out)


addcdiv = _phase_two("addcdiv")


def inplace_addcdiv_get_workspace_size(x, tensor1, tensor2, value):
    'Phase one of aclnnInplaceAddcdiv: In place: self + value * tensor1 / tensor2.'
    return _phase_one("InplaceAddcdiv", x, tensor1, tensor2, value)


inplace_addcdiv = _phase_two("inplace_addcdiv")


def addcmul_get_workspace_size(x, tensor1, tensor2, value, out):
    'Phase one of aclnnAddcmul: self + value * tensor1 * tensor2.'
    return _phase_one("Addcmul", x, tensor1, tensor2, value, out)


addcmul = _phase_two("addcmul")


def inplace_addcmul_get_workspace_size(x, tensor1, tensor2, value):
    'Phase one of aclnnInplaceAddcmul: In place: self + value * tensor1 * tensor2.'
    return _phase_one("InplaceAddcmul", x, tensor1, tensor2, value)


inplace_addcmul = _phase_two("inplace_addcmul")


def addmm_get_workspace_size(x, mat1, mat2, beta, alpha, out, cube_math_type):
    'Phase one of aclnnAddmm: beta * self + alpha * (mat1 @ mat2).'
    return _phase_one("Addmm", x, mat1, mat2, beta, alpha, out, cube_math_type)


addmm = _phase_two("addmm")


def inplace_addmm_get_workspace_size(x, mat1, mat2, beta, alpha, cube_math_type):
    'Phase one of aclnnInplaceAddmm: In place: beta * self + alpha * (mat1 @ mat2).'
    return _phase_one("InplaceAddmm", x, mat1, mat2, beta, alpha, cube_math_type)


inplace_addmm = _phase_two("inplace_addmm")


def addmv_get_workspace_size(x, mat, vec, alpha, beta, out, cube_math_type):
    'Phase one of aclnnAddmv: beta * self + alpha * (mat @ vec).'
    return _phase_one("Addmv", x, mat, vec, alpha, beta, out, cube_math_type)


addmv = _phase_two("addmv")


def addr_get_workspace_size(x, vec1, vec2, beta_optional, alpha_optional, out):
    'Phase one of aclnnAddr: beta self + alpha times the outer product of the vectors. An absent factor is 1, and a beta of 0 leaves `self` unread.'
    return _phase_one("Addr", x, vec1, vec2, beta_optional, alpha_optional, out)


addr = _phase_two("addr")


def inplace_addr_get_workspace_size(x, vec1, vec2, beta_optional, alpha_optional):
    'Phase one of aclnnInplaceAddr: In place: beta self + alpha times the outer product of the vectors. An absent factor is 1, and a beta of 0 leaves `self` unread.'
    return _phase_one("InplaceAddr", x, vec1, vec2, beta_optional, alpha_optional)


inplace_addr = _phase_two("inplace_addr")


def adds_get_workspace_size(x, other, alpha, out):
    'Phase one of aclnnAdds: self + alpha * other.'
    return _phase_one("Adds", x, other, alpha, out)


adds = _phase_two("adds")


def inplace_adds_get_workspace_size(x, other, alpha):
    'Phase one of aclnnInplaceAdds: In place: self + alpha * other.'
    return _phase_one("InplaceAdds", x, other, alpha)


inplace_adds = _phase_two("inplace_adds")


def affine_grid_get_workspace_size(theta, size, align_corners, out):
    'Phase one of aclnnAffineGrid: A grid for GridSampler2D or 3D: each matrix of `theta` times (x, y, 1) or (x, y, z, 1), for each place of images of that `size`.'
    return _phase_one("AffineGrid", theta, size, align_corners, out)


affine_grid = _phase_two("affine_grid")


def all_get_workspace_size(x, dim, keepdim, out):
    'Phase one of aclnnAll: Whether no element over `dim` is zero. No `dim` means every axis.'
    return _phase_one("All", x, dim, keepdim, out)


all = _phase_two("all")


def amax_get_workspace_size(x, dim, keep_dim, out):
    'Phase one of aclnnAmax: The largest element over `dim`. No `dim` means every axis.'
    return _phase_one("Amax", x, dim, keep_dim, out)


amax = _phase_two("amax")


def amin_get_workspace_size(x, dim, keep_dim, out):
    'Phase one of aclnnAmin: The smallest element over `dim`. No `dim` means every axis.'
    return _phase_one("Amin", x, dim, keep_dim, out)


amin = _phase_two("amin")


def aminmax_get_workspace_size(x, dim, keep_dim, min_out, max_out):
    'Phase one of aclnnAminmax: The smallest and the largest element over `dim`.'
    return _phase_one("Aminmax", x, dim, keep_dim, min_out, max_out)


aminmax = _phase_two("aminmax")


def aminmax_all_get_workspace_size(x, min_out, max_out):
    'Phase one of aclnnAminmaxAll: The smallest and the largest element.'
    return _phase_one("AminmaxAll", x, min_out, max_out)


aminmax_all = _phase_two("aminmax_all")


def aminmax_dim_get_workspace_size(x, dim, keep_dim, min_out, max_out):
    'Phase one of aclnnAminmaxDim: The smallest and the largest element along `dim`.'
    return _phase_one("AminmaxDim", x, dim, keep_dim, min_out, max_out)


aminmax_dim = _phase_two("aminmax_dim")


def amp_update_scale_get_workspace_size(current_scale, growth_tracker, found_inf, growth_factor, backoff_factor, growth_interval, updated_scale, updated_growth_tracker):
    'Phase one of aclnnAmpUpdateScale: The next scale, and the count of steps since it was last due to change. It backs off if foundInf is not 0, and grows after `growthInterval` steps if it then stays finite.'
    return _phase_one("AmpUpdateScale", current_scale, growth_tracker, found_inf, growth_factor, backoff_factor, growth_interval, updated_scale, updated_growth_tracker)


amp_update_scale = _phase_two("amp_update_scale")


def angle_v2_get_workspace_size(x, out):
    'Phase one of aclnnAngleV2: The argument, from -pi to pi: for a real, pi if it is negative and else 0.'
    return _phase_one("AngleV2", x, out)


angle_v2 = _phase_two("angle_v2")


def any_get_workspace_size(x, dim, keepdim, out):
    'Phase one of aclnnAny: Whether some element over `dim` is not zero. No `dim` means every axis.'
    return _phase_one("Any", x, dim, keepdim, out)


any = _phase_two("any")


def apply_adam_wv2_get_workspace_size(var_ref, m_ref, v_ref, max_grad_norm_optional_ref, grad, step, lr, beta1, beta2, weight_decay, eps, amsgrad, maximize):
    'Phase one of aclnnApplyAdamWV2: A step of AdamW on varRef, whose gradient has the moments mRef and vRef. With `amsgrad`, maxGradNormOptionalRef keeps the largest vRef so far, which is used in its place.'
    return _phase_one("ApplyAdamWV2", var_ref, m_ref, v_ref, max_grad_norm_optional_ref, grad, step, lr, beta1, beta2, weight_decay, eps, amsgrad, maximize)


apply_adam_wv2 = _phase_two("apply_adam_wv2")


def arange_get_workspace_size(start, end, step, out):
    'Phase one of aclnnArange: start, start + step, start + 2 step... computed in float64, unless `out` is int64.'
    return _phase_one("Arange", start, end, step, out)


arange = _phase_two("arange")


def arg_max_get_workspace_size(x, dim, keepdim, out):
    'Phase one of aclnnArgMax: The first index of the largest element along `dim`.'
    return _phase_one("ArgMax", x, dim, keepdim, out)


arg_max = _phase_two("arg_max")


def arg_min_get_workspace_size(x, dim, keepdim, out):
    'Phase one of aclnnArgMin: The first index of the smallest element along `dim`.'
    return _phase_one("ArgMin", x, dim, keepdim, out)


arg_min = _phase_two("arg_min")


def argsort_get_workspace_size(x, dim, descending, out):
    'Phase one of aclnnArgsort: The indices that put the elements in stable order along `dim`.'
    return _phase_one("Argsort", x, dim, descending, out)


argsort = _phase_two("argsort")


def asin_get_workspace_size(x, out):
    'Phase one of aclnnAsin: The inverse sine, from -pi/2 to pi/2.'
    return _phase_one("Asin", x, out)


asin = _phase_two("asin")


def inplace_asin_get_workspace_size(x):
    'Phase one of aclnnInplaceAsin: In place: The inverse sine, from -pi/2 to pi/2.'
    return _phase_one("InplaceAsin", x)


inplace_asin = _phase_two("inplace_asin")


def asinh_get_workspace_size(input, out):
    'Phase one of aclnnAsinh: The inverse hyperbolic sine.'
    return _phase_one("Asinh", input, out)


asinh = _phase_two("asinh")


def inplace_asinh_get_workspace_size(input_ref):
    'Phase one of aclnnInplaceAsinh: In place: The inverse hyperbolic sine.'
    return _phase_one("InplaceAsinh", input_ref)


inplace_asinh = _phase_two("inplace_asinh")


def atan_get_workspace_size(input, out):
    'Phase one of aclnnAtan: The inverse tangent, from -pi/2 to pi/2.'
    return _phase_one("Atan", input, out)


atan = _phase_two("atan")


def inplace_atan_get_workspace_size(input_ref):
    'Phase one of aclnnInplaceAtan: In place: The inverse tangent, from -pi/2 to pi/2.'
    return _phase_one("InplaceAtan", input_ref)


inplace_atan = _phase_two("inplace_atan")


def atan2_get_workspace_size(x, other, out):
    'Phase one of aclnnAtan2: The angle of the point (other, self), from -pi to pi.'
    return _phase_one("Atan2", x, other, out)


atan2 = _phase_two("atan2")


def inplace_atan2_get_workspace_size(x, other):
    'Phase one of aclnnInplaceAtan2: In place: The angle of the point (other, self), from -pi to pi.'
    return _phase_one("InplaceAtan2", x, other)


inplace_atan2 = _phase_two("inplace_atan2")


def atanh_get_workspace_size(input, out):
    'Phase one of aclnnAtanh: The inverse hyperbolic tangent, which is NaN for a real outside [-1, 1].'
    return _phase_one("Atanh", input, out)


atanh = _phase_two("atanh")


def inplace_atanh_get_workspace_size(input_ref):
    'Phase one of aclnnInplaceAtanh: In place: The inverse hyperbolic tangent, which is NaN for a real outside [-1, 1].'
    return _phase_one("InplaceAtanh", input_ref)


inplace_atanh = _phase_two("inplace_atanh")


def avg_pool2d_get_workspace_size(x, kernel_size, strides, paddings, ceil_mode, count_include_pad, divisor_override, cube_math_type, out):
    "Phase one of aclnnAvgPool2d: The mean of each window in the last two axes. A `divisorOverride` that is not 0 takes the place of the window's size."
    return _phase_one("AvgPool2d", x, kernel_size, strides, paddings, ceil_mode, count_include_pad, divisor_override, cube_math_type, out)


avg_pool2d = _phase_two("avg_pool2d")


def avg_pool2d_backward_get_workspace_size(grad_output, x, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override, cube_math_type, grad_input):
    'Phase one of aclnnAvgPool2dBackward: The gradient of AvgPool2d.'
    return _phase_one("AvgPool2dBackward", grad_output, x, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override, cube_math_type, grad_input)


avg_pool2d_backward = _phase_two("avg_pool2d_backward")


def avg_pool3d_get_workspace_size(x, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override, out):
    'Phase one of aclnnAvgPool3d: AvgPool2d in the last three axes. No window may be larger than the volume.'
    return _phase_one("AvgPool3d", x, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override, out)


avg_pool3d = _phase_two("avg_pool3d")


def avg_pool3d_backward_get_workspace_size(grad_output, x, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override, output):
    'Phase one of aclnnAvgPool3dBackward: The gradient of AvgPool3d.'
    return _phase_one("AvgPool3dBackward", grad_output, x, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override, output)


avg_pool3d_backward = _phase_two("avg_pool3d_backward")


def baddbmm_get_workspace_size(x, batch1, batch2, beta, alpha, out, cube_math_type):
    'Phase one of aclnnBaddbmm: beta * self + alpha * (batch1 @ batch2), for each matrix of a batch.'
    return _phase_one("Baddbmm", x, batch1, batch2, beta, alpha, out, cube_math_type)


baddbmm = _phase_two("baddbmm")


def inplace_baddbmm_get_workspace_size(x, batch1, batch2, beta, alpha, cube_math_type):
    'Phase one of aclnnInplaceBaddbmm: In place: beta * self + alpha * (batch1 @ batch2), for each matrix of a batch.'
    return _phase_one("InplaceBaddbmm", x, batch1, batch2, beta, alpha, cube_math_type)


inplace_baddbmm = _phase_two("inplace_baddbmm")


def batch_mat_mul_get_workspace_size(x, mat2, out, cube_math_type):
    'Phase one of aclnnBatchMatMul: The products of two batches of matrices.'
    return _phase_one("BatchMatMul", x, mat2, out, cube_math_type)


batch_mat_mul = _phase_two("batch_mat_mul")


def batch_norm_get_workspace_size(input, weight, bias, running_mean, running_var, training, momentum, eps, output, save_mean, save_invstd):
    'Phase one of aclnnBatchNorm: Standardises each channel by the running statistics. In training it uses and saves those of the batch, and moves the running ones towards them by `momentum`.'
    return _phase_one("BatchNorm", input, weight, bias, running_mean, running_var, training, momentum, eps, output, save_mean, save_invstd)


batch_norm = _phase_two("batch_norm")


def batch_norm_backward_get_workspace_size(grad_out, input, weight, running_mean, running_var, save_mean, save_invstd, training, eps, output_mask, grad_input, grad_weight, grad_bias):
    'Phase one of aclnnBatchNormBackward: Those gradients of BatchNorm that `outputMask` asks for.'
    return _phase_one("BatchNormBackward", grad_out, input, weight, running_mean, running_var, save_mean, save_invstd, training, eps, output_mask, grad_input, grad_weight, grad_bias)


batch_norm_backward = _phase_two("batch_norm_backward")


def batch_norm_stats_get_workspace_size(input, eps, mean, invstd):
    'Phase one of aclnnBatchNormStats: The mean and 1 / sqrt(variance + eps) of each channel. Axis 1 counts the channels.'
    return _phase_one("BatchNormStats", input, eps, mean, invstd)


batch_norm_stats = _phase_two("batch_norm_stats")


def bernoulli_get_workspace_size(x, prob, seed, offset, out):
    'Phase one of aclnnBernoulli: 1 with probability prob, else 0. self gives only the dtype and the shape.'
    return _phase_one("Bernoulli", x, prob, seed, offset, out)


bernoulli = _phase_two("bernoulli")


def inplace_bernoulli_get_workspace_size(x, prob, seed, offset):
    'Phase one of aclnnInplaceBernoulli: In place: 1 with probability prob, else 0. self gives only the dtype and the shape.'
    return _phase_one("InplaceBernoulli", x, prob, seed, offset)


inplace_bernoulli = _phase_two("inplace_bernoulli")


def bernoulli_tensor_get_workspace_size(x, prob, seed, offset, out):
    'Phase one of aclnnBernoulliTensor: 1 with each probability in prob, else 0. self gives only the dtype and the shape.'
    return _phase_one("BernoulliTensor", x, prob, seed, offset, out)


bernoulli_tensor = _phase_two("bernoulli_tensor")


def inplace_bernoulli_tensor_get_workspace_size(x, prob, seed, offset):
    'Phase one of aclnnInplaceBernoulliTensor: In place: 1 with each probability in prob, else 0. self gives only the dtype and the shape.'
    return _phase_one("InplaceBernoulliTensor", x, prob, seed, offset)


inplace_bernoulli_tensor = _phase_two("inplace_bernoulli_tensor")


def binary_cross_entropy_get_workspace_size(x, target, weight, reduction, out):
    'Phase one of aclnnBinaryCrossEntropy: -weight (target ln(self) + (1 - target) ln(1 - self)), with no logarithm below -100. It is reduced as MseLoss is.'
    return _phase_one("BinaryCrossEntropy", x, target, weight, reduction, out)


binary_cross_entropy = _phase_two("binary_cross_entropy")


def binary_cross_entropy_backward_get_workspace_size(grad_output, x, target, weight_optional, reduction, out):
    'Phase one of aclnnBinaryCrossEntropyBackward: The gradient of BinaryCrossEntropy.'
    return _phase_one("BinaryCrossEntropyBackward", grad_output, x, target, weight_optional, reduction, out)


binary_cross_entropy_backward = _phase_two("binary_cross_entropy_backward")


def binary_cross_entropy_with_logits_get_workspace_size(x, target, weight_optional, pos_weight_optional, reduction, out):
    'Phase one of aclnnBinaryCrossEntropyWithLogits: BinaryCrossEntropy of sigmoid(self), whose first term is multiplied by `posWeightOptional`.'
    return _phase_one("BinaryCrossEntropyWithLogits", x, target, weight_optional, pos_weight_optional, reduction, out)


binary_cross_entropy_with_logits = _phase_two("binary_cross_entropy_with_logits")


def binary_cross_entropy_with_logits_backward_get_workspace_size(grad_output, x, target, weight_optional, pos_weight_optional, reduction, out):
    'Phase one of aclnnBinaryCrossEntropyWithLogitsBackward: The gradient of BinaryCrossEntropyWithLogits.'
    return _phase_one("BinaryCrossEntropyWithLogitsBackward", grad_output, x, target, weight_optional, pos_weight_optional, reduction, out)


binary_cross_entropy_with_logits_backward = _phase_two("binary_cross_entropy_with_logits_backward")


def bincount_get_workspace_size(x, weights, minlength, out):
    'Phase one of aclnnBincount: How often self holds each of 0, 1, 2..., or the sum of the weights where it does.'
    return _phase_one("Bincount", x, weights, minlength, out)


bincount = _phase_two("bincount")


def bitwise_and_scalar_get_workspace_size(x, other, out):
    'Phase one of aclnnBitwiseAndScalar: The bitwise and of self and other.'
    return _phase_one("BitwiseAndScalar", x, other, out)


bitwise_and_scalar = _phase_two("bitwise_and_scalar")


def inplace_bitwise_and_scalar_get_workspace_size(x, other):
    'Phase one of aclnnInplaceBitwiseAndScalar: In place: The bitwise and of self and other.'
    return _phase_one("InplaceBitwiseAndScalar", x, other)


inplace_bitwise_and_scalar = _phase_two("inplace_bitwise_and_scalar")


def bitwise_and_tensor_get_workspace_size(x, other, out):
    'Phase one of aclnnBitwiseAndTensor: The bitwise and of self and other.'
    return _phase_one("BitwiseAndTensor", x, other, out)


bitwise_and_tensor = _phase_two("bitwise_and_tensor")


def inplace_bitwise_and_tensor_get_workspace_size(x, other):
    'Phase one of aclnnInplaceBitwiseAndTensor: In place: The bitwise and of self and other.'
    return _phase_one("InplaceBitwiseAndTensor", x, other)


inplace_bitwise_and_tensor = _phase_two("inplace_bitwise_and_tensor")


def bitwise_not_get_workspace_size(x, out):
    'Phase one of aclnnBitwiseNot: ~self.'
    return _phase_one("BitwiseNot", x, out)


bitwise_not = _phase_two("bitwise_not")


def bitwise_or_scalar_get_workspace_size(x, other, out):
    'Phase one of aclnnBitwiseOrScalar: The bitwise or of self and other.'
    return _phase_one("BitwiseOrScalar", x, other, out)


bitwise_or_scalar = _phase_two("bitwise_or_scalar")


def inplace_bitwise_or_scalar_get_workspace_size(x, other):
    'Phase one of aclnnInplaceBitwiseOrScalar: In place: The bitwise or of self and other.'
    return _phase_one("InplaceBitwiseOrScalar", x, other)


inplace_bitwise_or_scalar = _phase_two("inplace_bitwise_or_scalar")


def bitwise_or_tensor_get_workspace_size(x, other, out):
    'Phase one of aclnnBitwiseOrTensor: The bitwise or of self and other.'
    return _phase_one("BitwiseOrTensor", x, other, out)


bitwise_or_tensor = _phase_two("bitwise_or_tensor")


def inplace_bitwise_or_tensor_get_workspace_size(x, other):
    'Phase one of aclnnInplaceBitwiseOrTensor: In place: The bitwise or of self and other.'
    return _phase_one("InplaceBitwiseOrTensor", x, other)


inplace_bitwise_or_tensor = _phase_two("inplace_bitwise_or_tensor")


def bitwise_xor_scalar_get_workspace_size(x, other, out):
    'Phase one of aclnnBitwiseXorScalar: The bitwise exclusive or of self and other.'
    return _phase_one("BitwiseXorScalar", x, other, out)


bitwise_xor_scalar = _phase_two("bitwise_xor_scalar")


def inplace_bitwise_xor_scalar_get_workspace_size(x, other):
    'Phase one of aclnnInplaceBitwiseXorScalar: In place: The bitwise exclusive or of self and other.'
    return _phase_one("InplaceBitwiseXorScalar", x, other)


inplace_bitwise_xor_scalar = _phase_two("inplace_bitwise_xor_scalar")


def bitwise_xor_tensor_get_workspace_size(x, other, out):
    'Phase one of aclnnBitwiseXorTensor: The bitwise exclusive or of self and other.'
    return _phase_one("BitwiseXorTensor", x, other, out)


bitwise_xor_tensor = _phase_two("bitwise_xor_tensor")


def inplace_bitwise_xor_tensor_get_workspace_size(x, other):
    'Phase one of aclnnInplaceBitwiseXorTensor: In place: The bitwise exclusive or of self and other.'
    return _phase_one("InplaceBitwiseXorTensor", x, other)


inplace_bitwise_xor_tensor = _phase_two("inplace_bitwise_xor_tensor")


def bucketize_get_workspace_size(x, boundaries, out_int32, right, out):
    'Phase one of aclnnBucketize: How many of the rising boundaries are below each element, or with `right` not above it.'
    return _phase_one("Bucketize", x, boundaries, out_int32, right, out)


bucketize = _phase_two("bucketize")


def cast_get_workspace_size(x, dtype, out):
    'Phase one of aclnnCast: self converted to dtype.'
    return _phase_one("Cast", x, dtype, out)


cast = _phase_two("cast")


def cat_get_workspace_size(tensors, dim, out):
    'Phase one of aclnnCat: The tensors, one after another along `dim`. Any of shape [0] is left out.'
    return _phase_one("Cat", tensors, dim, out)


cat = _phase_two("cat")


def cdist_get_workspace_size(x1, x2, p, compute_mode, out):
    'Phase one of aclnnCdist: The norm of order `p` of each row of `x1` less each row of `x2`. Batches broadcast.'
    return _phase_one("Cdist", x1, x2, p, compute_mode, out)


cdist = _phase_two("cdist")


def cdist_backward_get_workspace_size(grad, x1, x2, cdist, p, out):
    'Phase one of aclnnCdistBackward: The gradient of Cdist for `x1`. A `p` of -1 stands for infinity.'
    return _phase_one("CdistBackward", grad, x1, x2, cdist, p, out)


cdist_backward = _phase_two("cdist_backward")


def ceil_get_workspace_size(x, out):
    'Phase one of aclnnCeil: The least whole number that is not below self.'
    return _phase_one("Ceil", x, out)


ceil = _phase_two("ceil")


def inplace_ceil_get_workspace_size(x):
    'Phase one of aclnnInplaceCeil: In place: The least whole number that is not below self.'
    return _phase_one("InplaceCeil", x)


inplace_ceil = _phase_two("inplace_ceil")


def celu_get_workspace_size(x, alpha, out):
    'Phase one of aclnnCelu: self where it is positive, and alpha * (exp(self / alpha) - 1) elsewhere.'
    return _phase_one("Celu", x, alpha, out)


celu = _phase_two("celu")


def inplace_celu_get_workspace_size(x, alpha):
    'Phase one of aclnnInplaceCelu: In place: self where it is positive, and alpha * (exp(self / alpha) - 1) elsewhere.'
    return _phase_one("InplaceCelu", x, alpha)


inplace_celu = _phase_two("inplace_celu")


def channel_shuffle_get_workspace_size(x, groups, out):
    'Phase one of aclnnChannelShuffle: self with axis 1 cut into `groups`, which then give a channel each in turn.'
    return _phase_one("ChannelShuffle", x, groups, out)


channel_shuffle = _phase_two("channel_shuffle")


def chunk_cat_get_workspace_size(tensors, dim, num_chunks, out):
    'Phase one of aclnnChunkCat: Each tensor is cut into `numChunks` equal chunks along `dim`, which is 0, with zeros to fill the last ones. Row i has chunk i of each.'
    return _phase_one("ChunkCat", tensors, dim, num_chunks, out)


chunk_cat = _phase_two("chunk_cat")


def circular_pad2d_get_workspace_size(x, padding, out):
    'Phase one of aclnnCircularPad2d: self, wrapped round along its last 2 axes. `padding` has two counts for each axis, from the last, and a negative one cuts.'
    return _phase_one("CircularPad2d", x, padding, out)


circular_pad2d = _phase_two("circular_pad2d")


def circular_pad2d_backward_get_workspace_size(grad_output, x, padding, grad_input):
    'Phase one of aclnnCircularPad2dBackward: The gradient of CircularPad2d. Only the shape of self is used.'
    return _phase_one("CircularPad2dBackward", grad_output, x, padding, grad_input)


circular_pad2d_backward = _phase_two("circular_pad2d_backward")


def circular_pad3d_get_workspace_size(x, padding, out):
    'Phase one of aclnnCircularPad3d: self, wrapped round along its last 3 axes. `padding` has two counts for each axis, from the last, and a negative one cuts.'
    return _phase_one("CircularPad3d", x, padding, out)


circular_pad3d = _phase_two("circular_pad3d")


def circular_pad3d_backward_get_workspace_size(grad_output, x, padding, grad_input):
    'Phase one of aclnnCircularPad3dBackward: The gradient of CircularPad3d. Only the shape of self is used.'
    return _phase_one("CircularPad3dBackward", grad_output, x, padding, grad_input)


circular_pad3d_backward = _phase_two("circular_pad3d_backward")


def clamp_get_workspace_size(x, clip_value_min, clip_value_max, out):
    'Phase one of aclnnClamp: min(max(self, clipValueMin), clipValueMax). One bound may be null.'
    return _phase_one("Clamp", x, clip_value_min, clip_value_max, out)


clamp = _phase_two("clamp")


def clamp_max_get_workspace_size(x, clip_value_max, out):
    'Phase one of aclnnClampMax: min(self, clipValueMax).'
    return _phase_one("ClampMax", x, clip_value_max, out)


clamp_max = _phase_two("clamp_max")


def inplace_clamp_max_get_workspace_size(x, clip_value_max):
    'Phase one of aclnnInplaceClampMax: In place: min(self, clipValueMax).'
    return _phase_one("InplaceClampMax", x, clip_value_max)


inplace_clamp_max = _phase_two("inplace_clamp_max")


def clamp_max_tensor_get_workspace_size(x, max, out):
    'Phase one of aclnnClampMaxTensor: min(self, max).'
    return _phase_one("ClampMaxTensor", x, max, out)


clamp_max_tensor = _phase_two("clamp_max_tensor")


def inplace_clamp_max_tensor_get_workspace_size(x, max):
    'Phase one of aclnnInplaceClampMaxTensor: In place: min(self, max).'
    return _phase_one("InplaceClampMaxTensor", x, max)


inplace_clamp_max_tensor = _phase_two("inplace_clamp_max_tensor")


def clamp_min_get_workspace_size(x, clip_value_min, out):
    'Phase one of aclnnClampMin: max(self, clipValueMin).'
    return _phase_one("ClampMin", x, clip_value_min, out)


clamp_min = _phase_two("clamp_min")


def clamp_min_tensor_get_workspace_size(x, clip_value_min, out):
    'Phase one of aclnnClampMinTensor: max(self, clipValueMin).'
    return _phase_one("ClampMinTensor", x, clip_value_min, out)


clamp_min_tensor = _phase_two("clamp_min_tensor")


def inplace_clamp_min_tensor_get_workspace_size(x, clip_value_min):
    'Phase one of aclnnInplaceClampMinTensor: In place: max(self, clipValueMin).'
    return _phase_one("InplaceClampMinTensor", x, clip_value_min)


inplace_clamp_min_tensor = _phase_two("inplace_clamp_min_tensor")


def clamp_tensor_get_workspace_size(x, clip_value_min, clip_value_max, out):
    'Phase one of aclnnClampTensor: min(max(self, clipValueMin), clipValueMax). One bound may be null.'
    return _phase_one("ClampTensor", x, clip_value_min, clip_value_max, out)


clamp_tensor = _phase_two("clamp_tensor")


def complex_get_workspace_size(real, imag, out):
    'Phase one of aclnnComplex: real + i * imag.'
    return _phase_one("Complex", real, imag, out)


complex = _phase_two("complex")


def constant_pad_nd_get_workspace_size(x, pad, value, out):
    'Phase one of aclnnConstantPadNd: self with `value` before and after its last axes. `pad` has two counts for each, from the last, and a negative one cuts.'
    return _phase_one("ConstantPadNd", x, pad, value, out)


constant_pad_nd = _phase_two("constant_pad_nd")


def convolution_get_workspace_size(input, weight, bias, stride, padding, dilation, transposed, output_padding, groups, output, cube_math_type):
    'Phase one of aclnnConvolution: The cross-correlation of input with weight, or its transpose, plus bias.'
    return _phase_one("Convolution", input, weight, bias, stride, padding, dilation, transposed, output_padding, groups, output, cube_math_type)


convolution = _phase_two("convolution")


def convolution_backward_get_workspace_size(grad_output, input, weight, bias_sizes, stride, padding, dilation, transposed, output_padding, groups, output_mask, cube_math_type, grad_input, grad_weight, grad_bias):
    "Phase one of aclnnConvolutionBackward: Those gradients of Convolution's input, weight and bias that outputMask asks for."
    return _phase_one("ConvolutionBackward", grad_output, input, weight, bias_sizes, stride, padding, dilation, transposed, output_padding, groups, output_mask, cube_math_type, grad_input, grad_weight, grad_bias)


convolution_backward = _phase_two("convolution_backward")


def inplace_copy_get_workspace_size(x, src):
    'Phase one of aclnnInplaceCopy: selfRef takes src, cast and broadcast.'
    return _phase_one("InplaceCopy", x, src)


inplace_copy = _phase_two("inplace_copy")


def cos_get_workspace_size(input, out):
    'Phase one of aclnnCos: The cosine.'
    return _phase_one("Cos", input, out)


cos = _phase_two("cos")


def inplace_cos_get_workspace_size(input_ref):
    'Phase one of aclnnInplaceCos: In place: The cosine.'
    return _phase_one("InplaceCos", input_ref)


inplace_cos = _phase_two("inplace_cos")


def cosh_get_workspace_size(x, out):
    'Phase one of aclnnCosh: The hyperbolic cosine.'
    return _phase_one("Cosh", x, out)


cosh = _phase_two("cosh")


def inplace_cosh_get_workspace_size(x):
    'Phase one of aclnnInplaceCosh: In place: The hyperbolic cosine.'
    return _phase_one("InplaceCosh", x)


inplace_cosh = _phase_two("inplace_cosh")


def ctc_loss_get_workspace_size(log_probs, targets, input_lengths, target_lengths, blank, zero_infinity, neg_log_likelihood_out, log_alpha_out):
    'Phase one of aclnnCtcLoss: The CTC loss of each sample of `logProbs`, which is by frame, sample and class, and the forward variables by sample, frame and state. Before the 950 the states are padded to a multiple of 8. `zeroInfinity` is left to the caller.'
    return _phase_one("CtcLoss", log_probs, targets, input_lengths, target_lengths, blank, zero_infinity, neg_log_likelihood_out, log_alpha_out)


ctc_loss = _phase_two("ctc_loss")


def ctc_loss_backward_get_workspace_size(grad_out, log_probs, targets, input_lengths, target_lengths, neg_log_likelihood, log_alpha, blank, zero_infinity, out):
    'Phase one of aclnnCtcLossBackward: The gradient of CtcLoss for the logits of which `logProbs` is the log-softmax. With `zeroInfinity` it is 0 for a sample whose loss is infinite.'
    return _phase_one("CtcLossBackward", grad_out, log_probs, targets, input_lengths, target_lengths, neg_log_likelihood, log_alpha, blank, zero_infinity, out)


ctc_loss_backward = _phase_two("ctc_loss_backward")


def cummax_get_workspace_size(x, dim, values_out, indices_out):
    'Phase one of aclnnCummax: The largest element so far along `dim`, and its last index so far. A NaN wins.'
    return _phase_one("Cummax", x, dim, values_out, indices_out)


cummax = _phase_two("cummax")


def cummin_get_workspace_size(x, dim, values_out, indices_out):
    'Phase one of aclnnCummin: The smallest element so far along `dim`, and its last index so far. A NaN wins.'
    return _phase_one("Cummin", x, dim, values_out, indices_out)


cummin = _phase_two("cummin")


def cumprod_get_workspace_size(input, dim, dtype, out):
    'Phase one of aclnnCumprod: The running product along `dim` of the elements, each cast to the dtype of `out`.'
    return _phase_one("Cumprod", input, dim, dtype, out)


cumprod = _phase_two("cumprod")


def inplace_cumprod_get_workspace_size(input, dim):
    'Phase one of aclnnInplaceCumprod: The running product along `dim`.'
    return _phase_one("InplaceCumprod", input, dim)


inplace_cumprod = _phase_two("inplace_cumprod")


def cumsum_get_workspace_size(x, dim, dtype, out):
    'Phase one of aclnnCumsum: The running sum along `dim` of the elements, each cast to `dtype`.'
    return _phase_one("Cumsum", x, dim, dtype, out)


cumsum = _phase_two("cumsum")


def cumsum_v2_get_workspace_size(x, dim, exclusive, reverse, out):
    'Phase one of aclnnCumsumV2: The running sum along `dim`: from the end if `reverse`, and without the element itself if `exclusive`.'
    return _phase_one("CumsumV2", x, dim, exclusive, reverse, out)


cumsum_v2 = _phase_two("cumsum_v2")


def div_get_workspace_size(x, other, out):
    'Phase one of aclnnDiv: self / other.'
    return _phase_one("Div", x, other, out)


div = _phase_two("div")


def inplace_div_get_workspace_size(x, other):
    'Phase one of aclnnInplaceDiv: In place: self / other.'
    return _phase_one("InplaceDiv", x, other)


inplace_div = _phase_two("inplace_div")


def div_mod_get_workspace_size(x, other, mode, out):
    'Phase one of aclnnDivMod: self / other: as it is in mode 0, truncated in mode 1, and floored in mode 2.'
    return _phase_one("DivMod", x, other, mode, out)


div_mod = _phase_two("div_mod")


def inplace_div_mod_get_workspace_size(x, other, mode):
    'Phase one of aclnnInplaceDivMod: In place: self / other: as it is in mode 0, truncated in mode 1, and floored in mode 2.'
    return _phase_one("InplaceDivMod", x, other, mode)


inplace_div_mod = _phase_two("inplace_div_mod")


def div_mods_get_workspace_size(x, other, mode, out):
    'Phase one of aclnnDivMods: self / other: as it is in mode 0, truncated in mode 1, and floored in mode 2.'
    return _phase_one("DivMods", x, other, mode, out)


div_mods = _phase_two("div_mods")


def inplace_div_mods_get_workspace_size(x, other, mode):
    'Phase one of aclnnInplaceDivMods: In place: self / other: as it is in mode 0, truncated in mode 1, and floored in mode 2.'
    return _phase_one("InplaceDivMods", x, other, mode)


inplace_div_mods = _phase_two("inplace_div_mods")


def divs_get_workspace_size(x, other, out):
    'Phase one of aclnnDivs: self / other.'
    return _phase_one("Divs", x, other, out)


divs = _phase_two("divs")


def inplace_divs_get_workspace_size(x, other):
    'Phase one of aclnnInplaceDivs: In place: self / other.'
    return _phase_one("InplaceDivs", x, other)


inplace_divs = _phase_two("inplace_divs")


def dot_get_workspace_size(x, tensor, out):
    "Phase one of aclnnDot: The sum of the products of two vectors' elements."
    return _phase_one("Dot", x, tensor, out)


dot = _phase_two("dot")


def dropout_get_workspace_size(input, p, train, seed, offset, out, mask_out):
    'Phase one of aclnnDropout: DropoutGenMask and DropoutDoMask in one, or a copy unless train.'
    return _phase_one("Dropout", input, p, train, seed, offset, out, mask_out)


dropout = _phase_two("dropout")


def dropout_backward_get_workspace_size(grad_output, mask, scale, out):
    'Phase one of aclnnDropoutBackward: gradOutput * scale where its bit of mask is set, else 0. A scale of 0 or 1 ignores mask.'
    return _phase_one("DropoutBackward", grad_output, mask, scale, out)


dropout_backward = _phase_two("dropout_backward")


def dropout_do_mask_get_workspace_size(x, mask, prob, out):
    'Phase one of aclnnDropoutDoMask: self / (1 - prob) where its bit of mask is set, else 0. A prob of 0 or 1 ignores mask.'
    return _phase_one("DropoutDoMask", x, mask, prob, out)


dropout_do_mask = _phase_two("dropout_do_mask")


def dropout_gen_mask_get_workspace_size(shape, prob, seed, offset, out):
    'Phase one of aclnnDropoutGenMask: A bit for each element of shape, lowest first, which is clear with probability prob.'
    return _phase_one("DropoutGenMask", shape, prob, seed, offset, out)


dropout_gen_mask = _phase_two("dropout_gen_mask")


def dropout_gen_mask_v2_get_workspace_size(shape, prob, seed, offset, prob_data_type, out):
    'Phase one of aclnnDropoutGenMaskV2: As DropoutGenMask, whatever probDataType is.'
    return _phase_one("DropoutGenMaskV2", shape, prob, seed, offset, prob_data_type, out)


dropout_gen_mask_v2 = _phase_two("dropout_gen_mask_v2")


def dropout_gen_mask_v2_tensor_get_workspace_size(shape, prob, seed_tensor, offset_tensor, offset, prob_data_type, out):
    'Phase one of aclnnDropoutGenMaskV2Tensor: As DropoutGenMaskV2, at the offset offsetTensor + offset.'
    return _phase_one("DropoutGenMaskV2Tensor", shape, prob, seed_tensor, offset_tensor, offset, prob_data_type, out)


dropout_gen_mask_v2_tensor = _phase_two("dropout_gen_mask_v2_tensor")


def dropout_v3_get_workspace_size(input, optional_noise_shape, p, seed, offset, out, mask_out):
    'Phase one of aclnnDropoutV3: DropoutGenMask and DropoutDoMask in one. optionalNoiseShape is reserved, and not read.'
    return _phase_one("DropoutV3", input, optional_noise_shape, p, seed, offset, out, mask_out)


dropout_v3 = _phase_two("dropout_v3")


def einsum_get_workspace_size(tensors, equation, output):
    'Phase one of aclnnEinsum: An outer product, or a batch of matrices times vectors.'
    return _phase_one("Einsum", tensors, equation, output)


einsum = _phase_two("einsum")


def elu_get_workspace_size(x, alpha, scale, input_scale, out):
    'Phase one of aclnnElu: scale * self where self is positive, else scale * alpha * (exp(inputScale * self) - 1).'
    return _phase_one("Elu", x, alpha, scale, input_scale, out)


elu = _phase_two("elu")


def inplace_elu_get_workspace_size(x, alpha, scale, input_scale):
    'Phase one of aclnnInplaceElu: In place: scale * self where self is positive, else scale * alpha * (exp(inputScale * self) - 1).'
    return _phase_one("InplaceElu", x, alpha, scale, input_scale)


inplace_elu = _phase_two("inplace_elu")


def elu_backward_get_workspace_size(grad_output, alpha, scale, input_scale, is_result, self_or_result, grad_input):
    'Phase one of aclnnEluBackward: gradOutput times the derivative of Elu, from its input or, if isResult, from its result.'
    return _phase_one("EluBackward", grad_output, alpha, scale, input_scale, is_result, self_or_result, grad_input)


elu_backward = _phase_two("elu_backward")


def embedding_get_workspace_size(weight, indices, out):
    'Phase one of aclnnEmbedding: The row of the matrix `weight` for each of the indices.'
    return _phase_one("Embedding", weight, indices, out)


embedding = _phase_two("embedding")


def embedding_bag_get_workspace_size(weight, indices, offsets, scale_grad_by_freq, mode, sparse, per_sample_weights, include_last_offset, padding_idx, output, offset2bag, bag_size, max_indices):
    "Phase one of aclnnEmbeddingBag: The sum (`mode` 0), the mean (1) or else the largest of the rows that each bag of indices names, leaving out row `paddingIdx`. Then each index's bag, unless `offset2bag` is empty; each bag's size; and the row of each largest value."
    return _phase_one("EmbeddingBag", weight, indices, offsets, scale_grad_by_freq, mode, sparse, per_sample_weights, include_last_offset, padding_idx, output, offset2bag, bag_size, max_indices)


embedding_bag = _phase_two("embedding_bag")


def embedding_dense_backward_get_workspace_size(grad, indices, num_weights, padding_idx, scale_grad_by_freq, out):
    'Phase one of aclnnEmbeddingDenseBackward: For each of `numWeights` rows, the sum of the rows of grad whose index names it, or with `scaleGradByFreq` their mean. Row `paddingIdx` is 0.'
    return _phase_one("EmbeddingDenseBackward", grad, indices, num_weights, padding_idx, scale_grad_by_freq, out)


embedding_dense_backward = _phase_two("embedding_dense_backward")


def embedding_renorm_get_workspace_size(x, indices, max_norm, norm_type):
    'Phase one of aclnnEmbeddingRenorm: Scales each row that is named down to `maxNorm`, if its norm of order `normType` is above that.'
    return _phase_one("EmbeddingRenorm", x, indices, max_norm, norm_type)


embedding_renorm = _phase_two("embedding_renorm")


def eq_scalar_get_workspace_size(x, other, out):
    'Phase one of aclnnEqScalar: self == other.'
    return _phase_one("EqScalar", x, other, out)


eq_scalar = _phase_two("eq_scalar")


def inplace_eq_scalar_get_workspace_size(x, other):
    'Phase one of aclnnInplaceEqScalar: In place: self == other.'
    return _phase_one("InplaceEqScalar", x, other)


inplace_eq_scalar = _phase_two("inplace_eq_scalar")


def eq_tensor_get_workspace_size(x, other, out):
    'Phase one of aclnnEqTensor: self == other.'
    return _phase_one("EqTensor", x, other, out)


eq_tensor = _phase_two("eq_tensor")


def inplace_eq_tensor_get_workspace_size(x, other):
    'Phase one of aclnnInplaceEqTensor: In place: self == other.'
    return _phase_one("InplaceEqTensor", x, other)


inplace_eq_tensor = _phase_two("inplace_eq_tensor")


def equal_get_workspace_size(x, other, out):
    'Phase one of aclnnEqual: Whether two tensors have the same shape and elements, as a tensor of shape (1,).'
    return _phase_one("Equal", x, other, out)


equal = _phase_two("equal")


def erf_get_workspace_size(x, out):
    'Phase one of aclnnErf: The error function.'
    return _phase_one("Erf", x, out)


erf = _phase_two("erf")


def inplace_erf_get_workspace_size(x):
    'Phase one of aclnnInplaceErf: In place: The error function.'
    return _phase_one("InplaceErf", x)


inplace_erf = _phase_two("inplace_erf")


def erfc_get_workspace_size(x, out):
    'Phase one of aclnnErfc: 1 - erf(self), with full relative accuracy in the tail.'
    return _phase_one("Erfc", x, out)


erfc = _phase_two("erfc")


def inplace_erfc_get_workspace_size(x):
    'Phase one of aclnnInplaceErfc: In place: 1 - erf(self), with full relative accuracy in the tail.'
    return _phase_one("InplaceErfc", x)


inplace_erfc = _phase_two("inplace_erfc")


def erfinv_get_workspace_size(x, out):
    'Phase one of aclnnErfinv: The inverse of the error function, which is NaN outside [-1, 1].'
    return _phase_one("Erfinv", x, out)


erfinv = _phase_two("erfinv")


def inplace_erfinv_get_workspace_size(x):
    'Phase one of aclnnInplaceErfinv: In place: The inverse of the error function, which is NaN outside [-1, 1].'
    return _phase_one("InplaceErfinv", x)


inplace_erfinv = _phase_two("inplace_erfinv")


def exp_get_workspace_size(x, out):
    'Phase one of aclnnExp: e to the power of self.'
    return _phase_one("Exp", x, out)


exp = _phase_two("exp")


def inplace_exp_get_workspace_size(x):
    'Phase one of aclnnInplaceExp: In place: e to the power of self.'
    return _phase_one("InplaceExp", x)


inplace_exp = _phase_two("inplace_exp")


def exp2_get_workspace_size(x, out):
    'Phase one of aclnnExp2: 2 to the power of self.'
    return _phase_one("Exp2", x, out)


exp2 = _phase_two("exp2")


def inplace_exp2_get_workspace_size(x):
    'Phase one of aclnnInplaceExp2: In place: 2 to the power of self.'
    return _phase_one("InplaceExp2", x)


inplace_exp2 = _phase_two("inplace_exp2")


def expm1_get_workspace_size(x, out):
    'Phase one of aclnnExpm1: exp(self) - 1, with full relative accuracy near 0.'
    return _phase_one("Expm1", x, out)


expm1 = _phase_two("expm1")


def inplace_expm1_get_workspace_size(x):
    'Phase one of aclnnInplaceExpm1: In place: exp(self) - 1, with full relative accuracy near 0.'
    return _phase_one("InplaceExpm1", x)


inplace_expm1 = _phase_two("inplace_expm1")


def eye_get_workspace_size(n, m, out):
    'Phase one of aclnnEye: A matrix of `n` rows and `m` columns, with ones on its diagonal and zeros elsewhere.'
    return _phase_one("Eye", n, m, out)


eye = _phase_two("eye")


def fast_gelu_get_workspace_size(x, out):
    'Phase one of aclnnFastGelu: self * sigmoid(1.702 * self). -inf gives 0.'
    return _phase_one("FastGelu", x, out)


fast_gelu = _phase_two("fast_gelu")


def fast_gelu_backward_get_workspace_size(grad_output, x, grad_input):
    'Phase one of aclnnFastGeluBackward: gradOutput times the derivative of FastGelu at self, or its limit at an infinity.'
    return _phase_one("FastGeluBackward", grad_output, x, grad_input)


fast_gelu_backward = _phase_two("fast_gelu_backward")


def fast_layer_norm_get_workspace_size(input, normalized_shape, weight_optional, bias_optional, eps, out, mean_out_optional, rstd_out_optional):
    'Phase one of aclnnFastLayerNorm: (input - mean) rstd weight + bias, where rstd is 1 / sqrt(variance + eps) over the last axes.'
    return _phase_one("FastLayerNorm", input, normalized_shape, weight_optional, bias_optional, eps, out, mean_out_optional, rstd_out_optional)


fast_layer_norm = _phase_two("fast_layer_norm")


def inplace_fill_scalar_get_workspace_size(x, value):
    'Phase one of aclnnInplaceFillScalar: selfRef is filled with value.'
    return _phase_one("InplaceFillScalar", x, value)


inplace_fill_scalar = _phase_two("inplace_fill_scalar")


def inplace_fill_tensor_get_workspace_size(x, value):
    'Phase one of aclnnInplaceFillTensor: selfRef is filled with value, which has shape [] or [1].'
    return _phase_one("InplaceFillTensor", x, value)


inplace_fill_tensor = _phase_two("inplace_fill_tensor")


def flash_attention_score_get_workspace_size(query, key, value, real_shift_optional, drop_mask_optional, padding_mask_optional, atten_mask_optional, prefix_optional, scale_value, keep_prob, pre_tokens, next_tokens, head_num, input_layout, inner_precise, sparse_mode, softmax_max_out, softmax_sum_out, softmax_out_out, attention_out_out):
    'Phase one of aclnnFlashAttentionScore: dropout(softmax(masked((query @ key.T + shift) * scale))) @ value, for each head.'
    return _phase_one("FlashAttentionScore", query, key, value, real_shift_optional, drop_mask_optional, padding_mask_optional, atten_mask_optional, prefix_optional, scale_value, keep_prob, pre_tokens, next_tokens, head_num, input_layout, inner_precise, sparse_mode, softmax_max_out, softmax_sum_out, softmax_out_out, attention_out_out)


flash_attention_score = _phase_two("flash_attention_score")


def flash_attention_score_grad_get_workspace_size(query, key_in, value, dy, pse_shift_optional, drop_mask_optional, padding_mask_optional, atten_mask_optional, softmax_max_optional, softmax_sum_optional, softmax_in_optional, attention_in_optional, prefix_optional, scale_value, keep_prob, pre_tokens, next_tokens, head_num, input_layout, inner_precise, sparse_mode, dq_out, dk_out, dv_out, dpse_out):
    "Phase one of aclnnFlashAttentionScoreGrad: The gradients of FlashAttentionScore's query, key and value, from what it gave."
    return _phase_one("FlashAttentionScoreGrad", query, key_in, value, dy, pse_shift_optional, drop_mask_optional, padding_mask_optional, atten_mask_optional, softmax_max_optional, softmax_sum_optional, softmax_in_optional, attention_in_optional, prefix_optional, scale_value, keep_prob, pre_tokens, next_tokens, head_num, input_layout, inner_precise, sparse_mode, dq_out, dk_out, dv_out, dpse_out)


flash_attention_score_grad = _phase_two("flash_attention_score_grad")


def flatten_get_workspace_size(x, axis, out):
    'Phase one of aclnnFlatten: self as a matrix, whose rows count through the axes before `axis`.'
    return _phase_one("Flatten", x, axis, out)


flatten = _phase_two("flatten")


def flip_get_workspace_size(x, dims, out):
    'Phase one of aclnnFlip: self, backwards along each of `dims`.'
    return _phase_one("Flip", x, dims, out)


flip = _phase_two("flip")


def floor_get_workspace_size(x, out):
    'Phase one of aclnnFloor: The greatest whole number that is not above self.'
    return _phase_one("Floor", x, out)


floor = _phase_two("floor")


def inplace_floor_get_workspace_size(x):
    'Phase one of aclnnInplaceFloor: In place: The greatest whole number that is not above self.'
    return _phase_one("InplaceFloor", x)


inplace_floor = _phase_two("inplace_floor")


def floor_divide_get_workspace_size(x, other, out):
    'Phase one of aclnnFloorDivide: floor(self / other).'
    return _phase_one("FloorDivide", x, other, out)


floor_divide = _phase_two("floor_divide")


def inplace_floor_divide_get_workspace_size(x, other):
    'Phase one of aclnnInplaceFloorDivide: In place: floor(self / other).'
    return _phase_one("InplaceFloorDivide", x, other)


inplace_floor_divide = _phase_two("inplace_floor_divide")


def floor_divides_get_workspace_size(x, other, out):
    'Phase one of aclnnFloorDivides: floor(self / other).'
    return _phase_one("FloorDivides", x, other, out)


floor_divides = _phase_two("floor_divides")


def inplace_floor_divides_get_workspace_size(x, other):
    'Phase one of aclnnInplaceFloorDivides: In place: floor(self / other).'
    return _phase_one("InplaceFloorDivides", x, other)


inplace_floor_divides = _phase_two("inplace_floor_divides")


def fmod_scalar_get_workspace_size(x, other, out):
    'Phase one of aclnnFmodScalar: The remainder of self / other that has the sign of self.'
    return _phase_one("FmodScalar", x, other, out)


fmod_scalar = _phase_two("fmod_scalar")


def inplace_fmod_scalar_get_workspace_size(x, other):
    'Phase one of aclnnInplaceFmodScalar: In place: The remainder of self / other that has the sign of self.'
    return _phase_one("InplaceFmodScalar", x, other)


inplace_fmod_scalar = _phase_two("inplace_fmod_scalar")


def fmod_tensor_get_workspace_size(x, other, out):
    'Phase one of aclnnFmodTensor: The remainder of self / other that has the sign of self.'
    return _phase_one("FmodTensor", x, other, out)


fmod_tensor = _phase_two("fmod_tensor")


def inplace_fmod_tensor_get_workspace_size(x, other):
    'Phase one of aclnnInplaceFmodTensor: In place: The remainder of self / other that has the sign of self.'
    return _phase_one("InplaceFmodTensor", x, other)


inplace_fmod_tensor = _phase_two("inplace_fmod_tensor")


def foreach_add_list_v2_get_workspace_size(x1, x2, alpha, out):
    'Phase one of aclnnForeachAddListV2: x1 + alpha * x2, for each tensor.'
    return _phase_one("ForeachAddListV2", x1, x2, alpha, out)


foreach_add_list_v2 = _phase_two("foreach_add_list_v2")


def foreach_add_scalar_v2_get_workspace_size(x, scalar, out):
    'Phase one of aclnnForeachAddScalarV2: x + scalar, for each tensor.'
    return _phase_one("ForeachAddScalarV2", x, scalar, out)


foreach_add_scalar_v2 = _phase_two("foreach_add_scalar_v2")


def foreach_addcdiv_scalar_v2_get_workspace_size(x1, x2, x3, scalar, out):
    'Phase one of aclnnForeachAddcdivScalarV2: x1 + scalar * x2 / x3, for each tensor.'
    return _phase_one("ForeachAddcdivScalarV2", x1, x2, x3, scalar, out)


foreach_addcdiv_scalar_v2 = _phase_two("foreach_addcdiv_scalar_v2")


def foreach_addcmul_scalar_v2_get_workspace_size(x1, x2, x3, scalar, out):
    'Phase one of aclnnForeachAddcmulScalarV2: x1 + scalar * x2 * x3, for each tensor.'
    return _phase_one("ForeachAddcmulScalarV2", x1, x2, x3, scalar, out)


foreach_addcmul_scalar_v2 = _phase_two("foreach_addcmul_scalar_v2")


def foreach_div_scalar_list_get_workspace_size(x, scalars, out):
    'Phase one of aclnnForeachDivScalarList: Each tensor, divided by a scalar of its own.'
    return _phase_one("ForeachDivScalarList", x, scalars, out)


foreach_div_scalar_list = _phase_two("foreach_div_scalar_list")


def foreach_div_scalar_v2_get_workspace_size(x, scalar, out):
    'Phase one of aclnnForeachDivScalarV2: x / scalar, for each tensor.'
    return _phase_one("ForeachDivScalarV2", x, scalar, out)


foreach_div_scalar_v2 = _phase_two("foreach_div_scalar_v2")


def foreach_lerp_scalar_get_workspace_size(x1, x2, weight, out):
    'Phase one of aclnnForeachLerpScalar: x1 + weight * (x2 - x1), for each tensor.'
    return _phase_one("ForeachLerpScalar", x1, x2, weight, out)


foreach_lerp_scalar = _phase_two("foreach_lerp_scalar")


def foreach_maximum_list_get_workspace_size(x1, x2, out):
    'Phase one of aclnnForeachMaximumList: The larger of x1 and x2, for each tensor.'
    return _phase_one("ForeachMaximumList", x1, x2, out)


foreach_maximum_list = _phase_two("foreach_maximum_list")


def foreach_maximum_scalar_v2_get_workspace_size(x, scalar, out):
    'Phase one of aclnnForeachMaximumScalarV2: The larger of x and scalar, for each tensor.'
    return _phase_one("ForeachMaximumScalarV2", x, scalar, out)


foreach_maximum_scalar_v2 = _phase_two("foreach_maximum_scalar_v2")


def foreach_minimum_scalar_v2_get_workspace_size(x, scalar, out):
    'Phase one of aclnnForeachMinimumScalarV2: The smaller of x and scalar, for each tensor.'
    return _phase_one("ForeachMinimumScalarV2", x, scalar, out)


foreach_minimum_scalar_v2 = _phase_two("foreach_minimum_scalar_v2")


def foreach_mul_scalar_get_workspace_size(x, scalar, out):
    'Phase one of aclnnForeachMulScalar: x * scalar, for each tensor. The scalar is a tensor of one element, in the dtype of x, or in float32 for bfloat16.'
    return _phase_one("ForeachMulScalar", x, scalar, out)


foreach_mul_scalar = _phase_two("foreach_mul_scalar")


def foreach_mul_scalar_v2_get_workspace_size(x, scalar, out):
    'Phase one of aclnnForeachMulScalarV2: x * scalar, for each tensor.'
    return _phase_one("ForeachMulScalarV2", x, scalar, out)


foreach_mul_scalar_v2 = _phase_two("foreach_mul_scalar_v2")


def foreach_non_finite_check_and_unscale_get_workspace_size(scaled_grads, found_inf, inv_scale):
    'Phase one of aclnnForeachNonFiniteCheckAndUnscale: Multiplies each tensor by invScale. If any held an infinity or NaN, foundInf becomes 1.'
    return _phase_one("ForeachNonFiniteCheckAndUnscale", scaled_grads, found_inf, inv_scale)


foreach_non_finite_check_and_unscale = _phase_two("foreach_non_finite_check_and_unscale")


def foreach_norm_get_workspace_size(x, scalar, out):
    'Phase one of aclnnForeachNorm: The vector norm of order `scalar` of each tensor.'
    return _phase_one("ForeachNorm", x, scalar, out)


foreach_norm = _phase_two("foreach_norm")


def foreach_pow_scalar_v2_get_workspace_size(x, scalar, out):
    'Phase one of aclnnForeachPowScalarV2: x to the power of scalar, for each tensor.'
    return _phase_one("ForeachPowScalarV2", x, scalar, out)


foreach_pow_scalar_v2 = _phase_two("foreach_pow_scalar_v2")


def foreach_sqrt_get_workspace_size(x, out):
    'Phase one of aclnnForeachSqrt: The square root, for each tensor.'
    return _phase_one("ForeachSqrt", x, out)


foreach_sqrt = _phase_two("foreach_sqrt")


def foreach_sub_list_v2_get_workspace_size(x1, x2, alpha, out):
    'Phase one of aclnnForeachSubListV2: x1 - alpha * x2, for each tensor.'
    return _phase_one("ForeachSubListV2", x1, x2, alpha, out)


foreach_sub_list_v2 = _phase_two("foreach_sub_list_v2")


def foreach_sub_scalar_v2_get_workspace_size(x, scalar, out):
    'Phase one of aclnnForeachSubScalarV2: x - scalar, for each tensor.'
    return _phase_one("ForeachSubScalarV2", x, scalar, out)


foreach_sub_scalar_v2 = _phase_two("foreach_sub_scalar_v2")


def frac_get_workspace_size(input, out):
    'Phase one of aclnnFrac: input - trunc(input).'
    return _phase_one("Frac", input, out)


frac = _phase_two("frac")


def inplace_frac_get_workspace_size(input_ref):
    'Phase one of aclnnInplaceFrac: In place: input - trunc(input).'
    return _phase_one("InplaceFrac", input_ref)


inplace_frac = _phase_two("inplace_frac")


def fused_infer_attention_score_v2_get_workspace_size(query, key, value, pse_shift_optional, atten_mask_optional, actual_seq_lengths_optional, actual_seq_lengths_kv_optional, deq_scale1_optional, quant_scale1_optional, deq_scale2_optional, quant_scale2_optional, quant_offset2_optional, antiquant_scale_optional, antiquant_offset_optional, block_table_optional, query_padding_size_optional, kv_padding_size_optional, key_antiquant_scale_optional, key_antiquant_offset_optional, value_antiquant_scale_optional, value_antiquant_offset_optional, key_shared_prefix_optional, value_shared_prefix_optional, actual_shared_prefix_len_optional, num_heads, scale_value, pre_tokens, next_tokens, input_layout, num_key_value_heads, sparse_mode, inner_precise, block_size, antiquant_mode, softmax_lse_flag, key_antiquant_mode, value_antiquant_mode, attention_out, softmax_lse):
    "Phase one of aclnnFusedInferAttentionScoreV2: softmax(masked(query @ key.T * scale + shift)) @ value for each head, and if asked the logarithm of each softmax's total. Keys and values may be quantised, paged or in lists."
    return _phase_one("FusedInferAttentionScoreV2", query, key, value, pse_shift_optional, atten_mask_optional, actual_seq_lengths_optional, actual_seq_lengths_kv_optional, deq_scale1_optional, quant_scale1_optional, deq_scale2_optional, quant_scale2_optional, quant_offset2_optional, antiquant_scale_optional, antiquant_offset_optional, block_table_optional, query_padding_size_optional, kv_padding_size_optional, key_antiquant_scale_optional, key_antiquant_offset_optional, value_antiquant_scale_optional, value_antiquant_offset_optional, key_shared_prefix_optional, value_shared_prefix_optional, actual_shared_prefix_len_optional, num_heads, scale_value, pre_tokens, next_tokens, input_layout, num_key_value_heads, sparse_mode, inner_precise, block_size, antiquant_mode, softmax_lse_flag, key_antiquant_mode, value_antiquant_mode, attention_out, softmax_lse)


fused_infer_attention_score_v2 = _phase_two("fused_infer_attention_score_v2")


def gather_get_workspace_size(x, dim, index, out):
    'Phase one of aclnnGather: For each element of index, the element of self that is there but at that place along `dim`.'
    return _phase_one("Gather", x, dim, index, out)


gather = _phase_two("gather")


def gather_v2_get_workspace_size(x, dim, index, out):
    'Phase one of aclnnGatherV2: The slices of self that index names along `dim`, whose place the axes of index take.'
    return _phase_one("GatherV2", x, dim, index, out)


gather_v2 = _phase_two("gather_v2")


def gcd_get_workspace_size(x, other, out):
    'Phase one of aclnnGcd: The greatest common divisor of self and other.'
    return _phase_one("Gcd", x, other, out)


gcd = _phase_two("gcd")


def ge_glu_v3_get_workspace_size(x, dim, approximate, activate_left, out, out_gelu):
    'Phase one of aclnnGeGluV3: GeluV2 of one half of self along `dim` times the other half, and that GeluV2.'
    return _phase_one("GeGluV3", x, dim, approximate, activate_left, out, out_gelu)


ge_glu_v3 = _phase_two("ge_glu_v3")


def ge_scalar_get_workspace_size(x, other, out):
    'Phase one of aclnnGeScalar: self >= other.'
    return _phase_one("GeScalar", x, other, out)


ge_scalar = _phase_two("ge_scalar")


def inplace_ge_scalar_get_workspace_size(x, other):
    'Phase one of aclnnInplaceGeScalar: In place: self >= other.'
    return _phase_one("InplaceGeScalar", x, other)


inplace_ge_scalar = _phase_two("inplace_ge_scalar")


def ge_tensor_get_workspace_size(x, other, out):
    'Phase one of aclnnGeTensor: self >= other.'
    return _phase_one("GeTensor", x, other, out)


ge_tensor = _phase_two("ge_tensor")


def inplace_ge_tensor_get_workspace_size(x, other):
    'Phase one of aclnnInplaceGeTensor: In place: self >= other.'
    return _phase_one("InplaceGeTensor", x, other)


inplace_ge_tensor = _phase_two("inplace_ge_tensor")


def gelu_get_workspace_size(x, out):
    'Phase one of aclnnGelu: self / 2 * (1 + tanh(sqrt(2 / pi) * (self + 0.044715 * self^3))).'
    return _phase_one("Gelu", x, out)


gelu = _phase_two("gelu")


def gelu_backward_get_workspace_size(grad_output, x, grad_input):
    'Phase one of aclnnGeluBackward: gradOutput times the derivative of Gelu at self. One of the two must be a float.'
    return _phase_one("GeluBackward", grad_output, x, grad_input)


gelu_backward = _phase_two("gelu_backward")


def gelu_backward_v2_get_workspace_size(grad_output, x, approximate, grad_input):
    'Phase one of aclnnGeluBackwardV2: gradOutput times the derivative of GeluV2 at self. approximate is "none" or "tanh".'
    return _phase_one("GeluBackwardV2", grad_output, x, approximate, grad_input)


gelu_backward_v2 = _phase_two("gelu_backward_v2")


def gelu_v2_get_workspace_size(x, approximate, y):
    "Phase one of aclnnGeluV2: x times the normal distribution function of x, or Gelu's tanh form if approximate is 1."
    return _phase_one("GeluV2", x, approximate, y)


gelu_v2 = _phase_two("gelu_v2")


def ger_get_workspace_size(x, vec2, out):
    'Phase one of aclnnGer: The product of each element of one vector and each of another.'
    return _phase_one("Ger", x, vec2, out)


ger = _phase_two("ger")


def global_average_pool_get_workspace_size(x, out):
    'Phase one of aclnnGlobalAveragePool: The mean over the axes after the first two, which are kept.'
    return _phase_one("GlobalAveragePool", x, out)


global_average_pool = _phase_two("global_average_pool")


def global_max_pool_get_workspace_size(x, out):
    'Phase one of aclnnGlobalMaxPool: The largest element over the axes after the first two, which are kept.'
    return _phase_one("GlobalMaxPool", x, out)


global_max_pool = _phase_two("global_max_pool")


def glu_get_workspace_size(x, dim, out):
    'Phase one of aclnnGlu: The first half of `self` along `dim`, times the sigmoid of the second half.'
    return _phase_one("Glu", x, dim, out)


glu = _phase_two("glu")


def glu_backward_get_workspace_size(grad_out, x, dim, out):
    'Phase one of aclnnGluBackward: The gradient of Glu.'
    return _phase_one("GluBackward", grad_out, x, dim, out)


glu_backward = _phase_two("glu_backward")


def grid_sampler2_d_get_workspace_size(input, grid, interpolation_mode, padding_mode, align_corners, out):
    'Phase one of aclnnGridSampler2D: Each image at the points (x, y) of its grid, which run from -1 to 1. `interpolationMode` is linear (0), nearest (1) or cubic (2), and `paddingMode` zeros (0), border (1) or reflection (2).'
    return _phase_one("GridSampler2D", input, grid, interpolation_mode, padding_mode, align_corners, out)


grid_sampler2_d = _phase_two("grid_sampler2_d")


def grid_sampler2_d_backward_get_workspace_size(grad_output, input, grid, interpolation_mode, padding_mode, align_corners, output_mask, input_grad, grid_grad):
    'Phase one of aclnnGridSampler2DBackward: The gradients of GridSampler2D that `outputMask` asks for.'
    return _phase_one("GridSampler2DBackward", grad_output, input, grid, interpolation_mode, padding_mode, align_corners, output_mask, input_grad, grid_grad)


grid_sampler2_d_backward = _phase_two("grid_sampler2_d_backward")


def grid_sampler3_d_get_workspace_size(input, grid, interpolation_mode, padding_mode, align_corners, out):
    'Phase one of aclnnGridSampler3D: GridSampler2D for volumes and points (x, y, z). It has no cubic filter.'
    return _phase_one("GridSampler3D", input, grid, interpolation_mode, padding_mode, align_corners, out)


grid_sampler3_d = _phase_two("grid_sampler3_d")


def grid_sampler3_d_backward_get_workspace_size(grad_output, input, grid, interpolation_mode, padding_mode, align_corners, output_mask, input_grad, grid_grad):
    'Phase one of aclnnGridSampler3DBackward: The gradients of GridSampler3D that `outputMask` asks for.'
    return _phase_one("GridSampler3DBackward", grad_output, input, grid, interpolation_mode, padding_mode, align_corners, output_mask, input_grad, grid_grad)


grid_sampler3_d_backward = _phase_two("grid_sampler3_d_backward")


def group_norm_get_workspace_size(x, gamma, beta, n, c, hx_w, group, eps, out, mean_out, rstd_out):
    'Phase one of aclnnGroupNorm: LayerNorm over each of `group` sets of channels, with a weight and a bias for each channel.'
    return _phase_one("GroupNorm", x, gamma, beta, n, c, hx_w, group, eps, out, mean_out, rstd_out)


group_norm = _phase_two("group_norm")


def group_norm_backward_get_workspace_size(grad_out, input, mean, rstd, gamma, n, c, hx_w, group, output_mask, grad_input, grad_gamma_out, grad_beta_out):
    'Phase one of aclnnGroupNormBackward: Those gradients of GroupNorm that `outputMask` asks for.'
    return _phase_one("GroupNormBackward", grad_out, input, mean, rstd, gamma, n, c, hx_w, group, output_mask, grad_input, grad_gamma_out, grad_beta_out)


group_norm_backward = _phase_two("group_norm_backward")


def gt_scalar_get_workspace_size(x, other, out):
    'Phase one of aclnnGtScalar: self > other.'
    return _phase_one("GtScalar", x, other, out)


gt_scalar = _phase_two("gt_scalar")


def inplace_gt_scalar_get_workspace_size(x, other):
    'Phase one of aclnnInplaceGtScalar: In place: self > other.'
    return _phase_one("InplaceGtScalar", x, other)


inplace_gt_scalar = _phase_two("inplace_gt_scalar")


def gt_tensor_get_workspace_size(x, other, out):
    'Phase one of aclnnGtTensor: self > other.'
    return _phase_one("GtTensor", x, other, out)


gt_tensor = _phase_two("gt_tensor")


def inplace_gt_tensor_get_workspace_size(x, other):
    'Phase one of aclnnInplaceGtTensor: In place: self > other.'
    return _phase_one("InplaceGtTensor", x, other)


inplace_gt_tensor = _phase_two("inplace_gt_tensor")


def hardshrink_get_workspace_size(x, lambd, out):
    'Phase one of aclnnHardshrink: 0 where |self| is at most lambd, and self elsewhere.'
    return _phase_one("Hardshrink", x, lambd, out)


hardshrink = _phase_two("hardshrink")


def hardshrink_backward_get_workspace_size(grad_output, x, lambd, grad_input):
    'Phase one of aclnnHardshrinkBackward: gradOutput where |self| is above lambd, and 0 elsewhere.'
    return _phase_one("HardshrinkBackward", grad_output, x, lambd, grad_input)


hardshrink_backward = _phase_two("hardshrink_backward")


def hardsigmoid_get_workspace_size(x, out):
    'Phase one of aclnnHardsigmoid: self / 6 + 1/2, held to [0, 1]. An int32 result is truncated.'
    return _phase_one("Hardsigmoid", x, out)


hardsigmoid = _phase_two("hardsigmoid")


def inplace_hardsigmoid_get_workspace_size(x):
    'Phase one of aclnnInplaceHardsigmoid: In place: self / 6 + 1/2, held to [0, 1]. An int32 result is truncated.'
    return _phase_one("InplaceHardsigmoid", x)


inplace_hardsigmoid = _phase_two("inplace_hardsigmoid")


def hardsigmoid_backward_get_workspace_size(grad_output, x, out):
    'Phase one of aclnnHardsigmoidBackward: gradOutput / 6 where |self| is below 3, and 0 elsewhere.'
    return _phase_one("HardsigmoidBackward", grad_output, x, out)


hardsigmoid_backward = _phase_two("hardsigmoid_backward")


def hardswish_get_workspace_size(x, out):
    'Phase one of aclnnHardswish: self * hardsigmoid(self).'
    return _phase_one("Hardswish", x, out)


hardswish = _phase_two("hardswish")


def inplace_hardswish_get_workspace_size(x):
    'Phase one of aclnnInplaceHardswish: In place: self * hardsigmoid(self).'
    return _phase_one("InplaceHardswish", x)


inplace_hardswish = _phase_two("inplace_hardswish")


def hardswish_backward_get_workspace_size(grad_output, x, out):
    'Phase one of aclnnHardswishBackward: gradOutput times the derivative of Hardswish at self.'
    return _phase_one("HardswishBackward", grad_output, x, out)


hardswish_backward = _phase_two("hardswish_backward")


def hardswish_backward_v2_get_workspace_size(grad_output, x, out):
    'Phase one of aclnnHardswishBackwardV2: As HardswishBackward, with slopes of 0 at -3 and 1 at 3.'
    return _phase_one("HardswishBackwardV2", grad_output, x, out)


hardswish_backward_v2 = _phase_two("hardswish_backward_v2")


def hardtanh_get_workspace_size(x, clip_value_min, clip_value_max, out):
    'Phase one of aclnnHardtanh: self held between two bounds, which must be in order.'
    return _phase_one("Hardtanh", x, clip_value_min, clip_value_max, out)


hardtanh = _phase_two("hardtanh")


def inplace_hardtanh_get_workspace_size(x, clip_value_min, clip_value_max):
    'Phase one of aclnnInplaceHardtanh: In place: self held between two bounds, which must be in order.'
    return _phase_one("InplaceHardtanh", x, clip_value_min, clip_value_max)


inplace_hardtanh = _phase_two("inplace_hardtanh")


def hardtanh_backward_get_workspace_size(grad_output, x, min, max, out):
    'Phase one of aclnnHardtanhBackward: 0 where self is at most min or at least max, and gradOutput elsewhere.'
    return _phase_one("HardtanhBackward", grad_output, x, min, max, out)


hardtanh_backward = _phase_two("hardtanh_backward")


def heaviside_get_workspace_size(input, values, out):
    'Phase one of aclnnHeaviside: values where input is 0, 1 where it is positive, and 0 elsewhere.'
    return _phase_one("Heaviside", input, values, out)


heaviside = _phase_two("heaviside")


def histc_get_workspace_size(x, bins, min, max, out):
    'Phase one of aclnnHistc: How many elements lie in each of `bins` equal parts of [min, max]. If those two are equal, the range is that of self, and if that is one value, it reaches 1 to either side.'
    return _phase_one("Histc", x, bins, min, max, out)


histc = _phase_two("histc")


def im2col_get_workspace_size(x, kernel_size, dilation, padding, stride, out):
    'Phase one of aclnnIm2col: A column for each window of an image, or of each in a batch, with all its channels. The padding is zeros.'
    return _phase_one("Im2col", x, kernel_size, dilation, padding, stride, out)


im2col = _phase_two("im2col")


def im2col_backward_get_workspace_size(grad_output, input_size, kernel_size, dilation, padding, stride, out):
    'Phase one of aclnnIm2colBackward: Images of `inputSize`, with each column added to the window that Im2col takes it from.'
    return _phase_one("Im2colBackward", grad_output, input_size, kernel_size, dilation, padding, stride, out)


im2col_backward = _phase_two("im2col_backward")


def index_get_workspace_size(x, indices, out):
    'Phase one of aclnnIndex: self[indices]. A negative index counts from the end.'
    return _phase_one("Index", x, indices, out)


index = _phase_two("index")


def index_add_get_workspace_size(x, dim, index, source, alpha, out):
    'Phase one of aclnnIndexAdd: self, with alpha times each slice of source along `dim` added to the slice that index names.'
    return _phase_one("IndexAdd", x, dim, index, source, alpha, out)


index_add = _phase_two("index_add")


def index_copy_get_workspace_size(x, dim, index, source, out_ref):
    'Phase one of aclnnIndexCopy: selfRef, with each slice of source along `dim` in place of the one that index names.'
    return _phase_one("IndexCopy", x, dim, index, source, out_ref)


index_copy = _phase_two("index_copy")


def inplace_index_copy_get_workspace_size(x, dim, index, source):
    'Phase one of aclnnInplaceIndexCopy: In place: selfRef, with each slice of source along `dim` in place of the one that index names.'
    return _phase_one("InplaceIndexCopy", x, dim, index, source)


inplace_index_copy = _phase_two("inplace_index_copy")


def index_fill_get_workspace_size(x, dim, index, value, out):
    'Phase one of aclnnIndexFill: self, with `value` in each slice along `dim` that index names. A negative index counts from the end.'
    return _phase_one("IndexFill", x, dim, index, value, out)


index_fill = _phase_two("index_fill")


def inplace_index_fill_get_workspace_size(x, dim, index, value):
    'Phase one of aclnnInplaceIndexFill: In place: self, with `value` in each slice along `dim` that index names. A negative index counts from the end.'
    return _phase_one("InplaceIndexFill", x, dim, index, value)


inplace_index_fill = _phase_two("inplace_index_fill")


def index_fill_tensor_get_workspace_size(x, dim, index, value, out):
    'Phase one of aclnnIndexFillTensor: IndexFill, with the indices in a list.'
    return _phase_one("IndexFillTensor", x, dim, index, value, out)


index_fill_tensor = _phase_two("index_fill_tensor")


def inplace_index_fill_tensor_get_workspace_size(x, dim, index, value):
    'Phase one of aclnnInplaceIndexFillTensor: In place: IndexFill, with the indices in a list.'
    return _phase_one("InplaceIndexFillTensor", x, dim, index, value)


inplace_index_fill_tensor = _phase_two("inplace_index_fill_tensor")


def index_put_impl_get_workspace_size(x, indices, values, accumulate, unsafe):
    'Phase one of aclnnIndexPutImpl: selfRef[indices] = values, or += with `accumulate`.'
    return _phase_one("IndexPutImpl", x, indices, values, accumulate, unsafe)


index_put_impl = _phase_two("index_put_impl")


def index_select_get_workspace_size(x, dim, index, out):
    'Phase one of aclnnIndexSelect: The slices of self that index, which has at most one axis, names along `dim`.'
    return _phase_one("IndexSelect", x, dim, index, out)


index_select = _phase_two("index_select")


def inverse_get_workspace_size(x, out):
    'Phase one of aclnnInverse: The inverse of each matrix in the last two axes.'
    return _phase_one("Inverse", x, out)


inverse = _phase_two("inverse")


def is_close_get_workspace_size(x, other, rtol, atol, equal_nan, out):
    'Phase one of aclnnIsClose: |self - other| <= atol + rtol |other|. An infinity is close only to itself.'
    return _phase_one("IsClose", x, other, rtol, atol, equal_nan, out)


is_close = _phase_two("is_close")


def is_finite_get_workspace_size(x, out):
    'Phase one of aclnnIsFinite: Whether self is neither infinite nor NaN.'
    return _phase_one("IsFinite", x, out)


is_finite = _phase_two("is_finite")


def is_in_scalar_tensor_get_workspace_size(element, test_elements, assume_unique, invert, out):
    'Phase one of aclnnIsInScalarTensor: Whether `element` is among `testElements`, or with `invert` the opposite.'
    return _phase_one("IsInScalarTensor", element, test_elements, assume_unique, invert, out)


is_in_scalar_tensor = _phase_two("is_in_scalar_tensor")


def is_in_tensor_scalar_get_workspace_size(element, test_element, assume_unique, invert, out):
    'Phase one of aclnnIsInTensorScalar: element == testElement, or with `invert` the opposite.'
    return _phase_one("IsInTensorScalar", element, test_element, assume_unique, invert, out)


is_in_tensor_scalar = _phase_two("is_in_tensor_scalar")


def is_inf_get_workspace_size(x, out):
    'Phase one of aclnnIsInf: Whether x is inf or -inf.'
    return _phase_one("IsInf", x, out)


is_inf = _phase_two("is_inf")


def is_neg_inf_get_workspace_size(x, out):
    'Phase one of aclnnIsNegInf: Whether self is -inf.'
    return _phase_one("IsNegInf", x, out)


is_neg_inf = _phase_two("is_neg_inf")


def is_pos_inf_get_workspace_size(x, out):
    'Phase one of aclnnIsPosInf: Whether self is inf.'
    return _phase_one("IsPosInf", x, out)


is_pos_inf = _phase_two("is_pos_inf")


def kl_div_get_workspace_size(x, target, reduction, log_target, out):
    'Phase one of aclnnKlDiv: p (ln(p) - self), where p is `target`, or exp(target) if `logTarget`. `reduction` 1 gives the mean, 2 the sum, and 3 the sum divided by the first extent.'
    return _phase_one("KlDiv", x, target, reduction, log_target, out)


kl_div = _phase_two("kl_div")


def kl_div_backward_get_workspace_size(grad_output, x, target, reduction, log_target, out):
    'Phase one of aclnnKlDivBackward: The gradient of KlDiv for `self`.'
    return _phase_one("KlDivBackward", grad_output, x, target, reduction, log_target, out)


kl_div_backward = _phase_two("kl_div_backward")


def kl_div_target_backward_get_workspace_size(grad_output, x, target, reduction, log_target, grad_target):
    'Phase one of aclnnKlDivTargetBackward: The gradient of KlDiv for `target`. It is NaN for a `target` of 0, unless `logTarget`.'
    return _phase_one("KlDivTargetBackward", grad_output, x, target, reduction, log_target, grad_target)


kl_div_target_backward = _phase_two("kl_div_target_backward")


def kthvalue_get_workspace_size(x, k, dim, keepdim, values_out, indices_out):
    'Phase one of aclnnKthvalue: The `k`-th smallest element along `dim`, counted from 1, and where it was.'
    return _phase_one("Kthvalue", x, k, dim, keepdim, values_out, indices_out)


kthvalue = _phase_two("kthvalue")


def l1_loss_get_workspace_size(x, target, reduction, out):
    'Phase one of aclnnL1Loss: |self - target|, reduced as MseLoss is.'
    return _phase_one("L1Loss", x, target, reduction, out)


l1_loss = _phase_two("l1_loss")


def l1_loss_backward_get_workspace_size(grad_output, x, target, reduction, grad_input):
    'Phase one of aclnnL1LossBackward: The gradient of L1Loss.'
    return _phase_one("L1LossBackward", grad_output, x, target, reduction, grad_input)


l1_loss_backward = _phase_two("l1_loss_backward")


def layer_norm_get_workspace_size(input, normalized_shape, weight_optional, bias_optional, eps, out, mean_out_optional, rstd_out_optional):
    'Phase one of aclnnLayerNorm: (input - mean) rstd weight + bias, where rstd is 1 / sqrt(variance + eps) over the last axes.'
    return _phase_one("LayerNorm", input, normalized_shape, weight_optional, bias_optional, eps, out, mean_out_optional, rstd_out_optional)


layer_norm = _phase_two("layer_norm")


def layer_norm_backward_get_workspace_size(grad_out, input, normalized_shape, mean, rstd, weight_optional, bias_optional, output_mask, grad_input_out, grad_weight_out, grad_bias_out):
    'Phase one of aclnnLayerNormBackward: Those gradients of LayerNorm that `outputMask` asks for.'
    return _phase_one("LayerNormBackward", grad_out, input, normalized_shape, mean, rstd, weight_optional, bias_optional, output_mask, grad_input_out, grad_weight_out, grad_bias_out)


layer_norm_backward = _phase_two("layer_norm_backward")


def le_scalar_get_workspace_size(x, other, out):
    'Phase one of aclnnLeScalar: self <= other.'
    return _phase_one("LeScalar", x, other, out)


le_scalar = _phase_two("le_scalar")


def inplace_le_scalar_get_workspace_size(x, other):
    'Phase one of aclnnInplaceLeScalar: In place: self <= other.'
    return _phase_one("InplaceLeScalar", x, other)


inplace_le_scalar = _phase_two("inplace_le_scalar")


def le_tensor_get_workspace_size(x, other, out):
    'Phase one of aclnnLeTensor: self <= other. An empty input succeeds with an output of any shape.'
    return _phase_one("LeTensor", x, other, out)


le_tensor = _phase_two("le_tensor")


def inplace_le_tensor_get_workspace_size(x, other):
    'Phase one of aclnnInplaceLeTensor: In place: self <= other. An empty input succeeds with an output of any shape.'
    return _phase_one("InplaceLeTensor", x, other)


inplace_le_tensor = _phase_two("inplace_le_tensor")


def leaky_relu_get_workspace_size(x, negative_slope, out):
    'Phase one of aclnnLeakyRelu: self where it is positive, and self * negativeSlope elsewhere.'
    return _phase_one("LeakyRelu", x, negative_slope, out)


leaky_relu = _phase_two("leaky_relu")


def inplace_leaky_relu_get_workspace_size(x, negative_slope):
    'Phase one of aclnnInplaceLeakyRelu: In place: self where it is positive, and self * negativeSlope elsewhere.'
    return _phase_one("InplaceLeakyRelu", x, negative_slope)


inplace_leaky_relu = _phase_two("inplace_leaky_relu")


def leaky_relu_backward_get_workspace_size(grad_output, x, negative_slope, self_is_result, out):
    'Phase one of aclnnLeakyReluBackward: gradOutput where self is positive, and gradOutput * negativeSlope elsewhere.'
    return _phase_one("LeakyReluBackward", grad_output, x, negative_slope, self_is_result, out)


leaky_relu_backward = _phase_two("leaky_relu_backward")


def left_shift_get_workspace_size(x, shift_bits, out):
    'Phase one of aclnnLeftShift: self << shiftBits. A count that is negative or past the width gives 0.'
    return _phase_one("LeftShift", x, shift_bits, out)


left_shift = _phase_two("left_shift")


def left_shifts_get_workspace_size(x, shift_bits, out):
    'Phase one of aclnnLeftShifts: As LeftShift.'
    return _phase_one("LeftShifts", x, shift_bits, out)


left_shifts = _phase_two("left_shifts")


def lerp_get_workspace_size(x, end, weight, out):
    'Phase one of aclnnLerp: self + weight * (end - self).'
    return _phase_one("Lerp", x, end, weight, out)


lerp = _phase_two("lerp")


def inplace_lerp_get_workspace_size(x, end, weight):
    'Phase one of aclnnInplaceLerp: In place: self + weight * (end - self).'
    return _phase_one("InplaceLerp", x, end, weight)


inplace_lerp = _phase_two("inplace_lerp")


def lerps_get_workspace_size(x, end, weight, out):
    'Phase one of aclnnLerps: self + weight * (end - self).'
    return _phase_one("Lerps", x, end, weight, out)


lerps = _phase_two("lerps")


def inplace_lerps_get_workspace_size(x, end, weight):
    'Phase one of aclnnInplaceLerps: In place: self + weight * (end - self).'
    return _phase_one("InplaceLerps", x, end, weight)


inplace_lerps = _phase_two("inplace_lerps")


def linalg_cholesky_get_workspace_size(x, upper, out):
    'Phase one of aclnnLinalgCholesky: The lower L for which L L^H is self, or its adjoint. Only that triangle of self counts.'
    return _phase_one("LinalgCholesky", x, upper, out)


linalg_cholesky = _phase_two("linalg_cholesky")


def linalg_cross_get_workspace_size(x, other, dim, out):
    'Phase one of aclnnLinalgCross: The cross products of the vectors along axis `dim` of `self`. The tensors broadcast.'
    return _phase_one("LinalgCross", x, other, dim, out)


linalg_cross = _phase_two("linalg_cross")


def linalg_qr_get_workspace_size(x, mode, q, r):
    'Phase one of aclnnLinalgQr: Q with orthonormal columns and an upper triangle R, whose product is self.'
    return _phase_one("LinalgQr", x, mode, q, r)


linalg_qr = _phase_two("linalg_qr")


def linalg_vector_norm_get_workspace_size(x, ord, dims, keep_dims, dtype, out):
    'Phase one of aclnnLinalgVectorNorm: As Norm, of the elements cast to `dtype`.'
    return _phase_one("LinalgVectorNorm", x, ord, dims, keep_dims, dtype, out)


linalg_vector_norm = _phase_two("linalg_vector_norm")


def linspace_get_workspace_size(start, end, steps, out):
    'Phase one of aclnnLinspace: `steps` evenly spaced numbers from start to end, which first become the dtype of `out`.'
    return _phase_one("Linspace", start, end, steps, out)


linspace = _phase_two("linspace")


def log_get_workspace_size(x, out):
    'Phase one of aclnnLog: The natural logarithm.'
    return _phase_one("Log", x, out)


log = _phase_two("log")


def inplace_log_get_workspace_size(x):
    'Phase one of aclnnInplaceLog: In place: The natural logarithm.'
    return _phase_one("InplaceLog", x)


inplace_log = _phase_two("inplace_log")


def log10_get_workspace_size(x, out):
    'Phase one of aclnnLog10: The logarithm to base 10.'
    return _phase_one("Log10", x, out)


log10 = _phase_two("log10")


def inplace_log10_get_workspace_size(x):
    'Phase one of aclnnInplaceLog10: In place: The logarithm to base 10.'
    return _phase_one("InplaceLog10", x)


inplace_log10 = _phase_two("inplace_log10")


def log1p_get_workspace_size(x, out):
    'Phase one of aclnnLog1p: ln(1 + self), with full relative accuracy near 0.'
    return _phase_one("Log1p", x, out)


log1p = _phase_two("log1p")


def inplace_log1p_get_workspace_size(x):
    'Phase one of aclnnInplaceLog1p: In place: ln(1 + self), with full relative accuracy near 0.'
    return _phase_one("InplaceLog1p", x)


inplace_log1p = _phase_two("inplace_log1p")


def log2_get_workspace_size(x, out):
    'Phase one of aclnnLog2: The logarithm to base 2.'
    return _phase_one("Log2", x, out)


log2 = _phase_two("log2")


def inplace_log2_get_workspace_size(x):
    'Phase one of aclnnInplaceLog2: In place: The logarithm to base 2.'
    return _phase_one("InplaceLog2", x)


inplace_log2 = _phase_two("inplace_log2")


def log_add_exp_get_workspace_size(x, other, out):
    'Phase one of aclnnLogAddExp: ln(exp(self) + exp(other)), without overflow.'
    return _phase_one("LogAddExp", x, other, out)


log_add_exp = _phase_two("log_add_exp")


def log_add_exp2_get_workspace_size(x, other, out):
    'Phase one of aclnnLogAddExp2: log2(2^self + 2^other), without overflow.'
    return _phase_one("LogAddExp2", x, other, out)


log_add_exp2 = _phase_two("log_add_exp2")


def log_sigmoid_get_workspace_size(x, out):
    'Phase one of aclnnLogSigmoid: ln(sigmoid(self)).'
    return _phase_one("LogSigmoid", x, out)


log_sigmoid = _phase_two("log_sigmoid")


def log_sigmoid_backward_get_workspace_size(grad_output, x, buffer, grad_input):
    'Phase one of aclnnLogSigmoidBackward: gradOutput * sigmoid(-self). buffer is not read, and may have any shape.'
    return _phase_one("LogSigmoidBackward", grad_output, x, buffer, grad_input)


log_sigmoid_backward = _phase_two("log_sigmoid_backward")


def log_sigmoid_forward_get_workspace_size(x, out, buffer):
    'Phase one of aclnnLogSigmoidForward: ln(sigmoid(self)).'
    return _phase_one("LogSigmoidForward", x, out, buffer)


log_sigmoid_forward = _phase_two("log_sigmoid_forward")


def log_softmax_get_workspace_size(x, dim, out):
    'Phase one of aclnnLogSoftmax: self less the logarithm of the sum of exp(self) along `dim`.'
    return _phase_one("LogSoftmax", x, dim, out)


log_softmax = _phase_two("log_softmax")


def log_softmax_backward_get_workspace_size(grad_output, output, dim, out):
    'Phase one of aclnnLogSoftmaxBackward: The gradient of LogSoftmax, from its output.'
    return _phase_one("LogSoftmaxBackward", grad_output, output, dim, out)


log_softmax_backward = _phase_two("log_softmax_backward")


def log_space_get_workspace_size(start, end, steps, base, result):
    'Phase one of aclnnLogSpace: `base` to the power of `steps` evenly spaced numbers from start to end.'
    return _phase_one("LogSpace", start, end, steps, base, result)


log_space = _phase_two("log_space")


def log_sum_exp_get_workspace_size(x, dim, keep_dim, out):
    'Phase one of aclnnLogSumExp: log(sum(exp(self))) over `dim`, without overflow. No `dim` means every axis.'
    return _phase_one("LogSumExp", x, dim, keep_dim, out)


log_sum_exp = _phase_two("log_sum_exp")


def logdet_get_workspace_size(x, out):
    'Phase one of aclnnLogdet: ln det of each matrix in the last two axes. A negative real determinant gives NaN.'
    return _phase_one("Logdet", x, out)


logdet = _phase_two("logdet")


def logical_and_get_workspace_size(x, other, out):
    'Phase one of aclnnLogicalAnd: Whether both are nonzero.'
    return _phase_one("LogicalAnd", x, other, out)


logical_and = _phase_two("logical_and")


def inplace_logical_and_get_workspace_size(x, other):
    'Phase one of aclnnInplaceLogicalAnd: In place: Whether both are nonzero.'
    return _phase_one("InplaceLogicalAnd", x, other)


inplace_logical_and = _phase_two("inplace_logical_and")


def logical_not_get_workspace_size(x, out):
    'Phase one of aclnnLogicalNot: Whether self is zero. Contiguous tensors may have more than 8 axes.'
    return _phase_one("LogicalNot", x, out)


logical_not = _phase_two("logical_not")


def inplace_logical_not_get_workspace_size(x):
    'Phase one of aclnnInplaceLogicalNot: In place: Whether self is zero. Contiguous tensors may have more than 8 axes.'
    return _phase_one("InplaceLogicalNot", x)


inplace_logical_not = _phase_two("inplace_logical_not")


def logical_or_get_workspace_size(x, other, out):
    'Phase one of aclnnLogicalOr: Whether either is nonzero.'
    return _phase_one("LogicalOr", x, other, out)


logical_or = _phase_two("logical_or")


def inplace_logical_or_get_workspace_size(x, other):
    'Phase one of aclnnInplaceLogicalOr: In place: Whether either is nonzero.'
    return _phase_one("InplaceLogicalOr", x, other)


inplace_logical_or = _phase_two("inplace_logical_or")


def logical_xor_get_workspace_size(x, other, out):
    'Phase one of aclnnLogicalXor: Whether exactly one is nonzero. A complex input has at most 7 axes.'
    return _phase_one("LogicalXor", x, other, out)


logical_xor = _phase_two("logical_xor")


def logit_get_workspace_size(input, eps, out):
    'Phase one of aclnnLogit: ln(p / (1 - p)), where p is input held to [eps, 1 - eps] unless eps is negative.'
    return _phase_one("Logit", input, eps, out)


logit = _phase_two("logit")


def logit_grad_get_workspace_size(x, dy, eps, out):
    'Phase one of aclnnLogitGrad: dy / (x (1 - x)). It is 0 outside [eps, 1 - eps], or NaN outside [0, 1] if eps is negative.'
    return _phase_one("LogitGrad", x, dy, eps, out)


logit_grad = _phase_two("logit_grad")


def lstm_get_workspace_size(input, params, hx, batch_sizes, has_bias, num_layers, dropout, train, bidirectional, batch_first, output, hy, cy, i_out, j_out, f_out, o_out, h_out, c_out, tanh_c_out):
    "Phase one of aclnnLSTM: The last layer's hidden state at each step, and every layer's last states. With `train`, the lists get each step's gates and states, for LstmBackward."
    return _phase_one("LSTM", input, params, hx, batch_sizes, has_bias, num_layers, dropout, train, bidirectional, batch_first, output, hy, cy, i_out, j_out, f_out, o_out, h_out, c_out, tanh_c_out)


lstm = _phase_two("lstm")


def lstm_backward_get_workspace_size(input, hx, params, dy, dh, dc, i, g, f, o, h, c, tanhc, batch_sizes_optional, has_bias, num_layers, dropout, train, bidirectional, batch_first, output_mask, dx_out, dh_prev_out, dc_prev_out, dparams_out):
    'Phase one of aclnnLstmBackward: The gradients of LSTM, from what it saved. A null `dy`, `dh` or `dc` counts as 0.'
    return _phase_one("LstmBackward", input, hx, params, dy, dh, dc, i, g, f, o, h, c, tanhc, batch_sizes_optional, has_bias, num_layers, dropout, train, bidirectional, batch_first, output_mask, dx_out, dh_prev_out, dc_prev_out, dparams_out)


lstm_backward = _phase_two("lstm_backward")


def lt_scalar_get_workspace_size(x, other, out):
    'Phase one of aclnnLtScalar: self < other.'
    return _phase_one("LtScalar", x, other, out)


lt_scalar = _phase_two("lt_scalar")


def inplace_lt_scalar_get_workspace_size(x, other):
    'Phase one of aclnnInplaceLtScalar: In place: self < other.'
    return _phase_one("InplaceLtScalar", x, other)


inplace_lt_scalar = _phase_two("inplace_lt_scalar")


def lt_tensor_get_workspace_size(x, other, out):
    'Phase one of aclnnLtTensor: self < other.'
    return _phase_one("LtTensor", x, other, out)


lt_tensor = _phase_two("lt_tensor")


def inplace_lt_tensor_get_workspace_size(x, other):
    'Phase one of aclnnInplaceLtTensor: In place: self < other.'
    return _phase_one("InplaceLtTensor", x, other)


inplace_lt_tensor = _phase_two("inplace_lt_tensor")


def inplace_masked_fill_scalar_get_workspace_size(x, mask, value):
    'Phase one of aclnnInplaceMaskedFillScalar: selfRef takes value where mask is true.'
    return _phase_one("InplaceMaskedFillScalar", x, mask, value)


inplace_masked_fill_scalar = _phase_two("inplace_masked_fill_scalar")


def inplace_masked_fill_tensor_get_workspace_size(x, mask, value):
    'Phase one of aclnnInplaceMaskedFillTensor: selfRef takes the 0-d value where mask is true.'
    return _phase_one("InplaceMaskedFillTensor", x, mask, value)


inplace_masked_fill_tensor = _phase_two("inplace_masked_fill_tensor")


def inplace_masked_scatter_get_workspace_size(x, mask, source):
    'Phase one of aclnnInplaceMaskedScatter: The first elements of source, in turn, replace those of selfRef where mask is true.'
    return _phase_one("InplaceMaskedScatter", x, mask, source)


inplace_masked_scatter = _phase_two("inplace_masked_scatter")


def masked_select_get_workspace_size(x, mask, out):
    'Phase one of aclnnMaskedSelect: The elements of self where mask is true, after the two are broadcast. `out` has one axis, with room for all, and is then cut to those.'
    return _phase_one("MaskedSelect", x, mask, out)


masked_select = _phase_two("masked_select")


def matmul_get_workspace_size(x, mat2, out, cube_math_type):
    'Phase one of aclnnMatmul: self @ mat2, for vectors, matrices and batches of them, which are broadcast.'
    return _phase_one("Matmul", x, mat2, out, cube_math_type)


matmul = _phase_two("matmul")


def max_get_workspace_size(x, out):
    'Phase one of aclnnMax: The largest element.'
    return _phase_one("Max", x, out)


max = _phase_two("max")


def max_dim_get_workspace_size(x, dim, keepdim, out, indices):
    'Phase one of aclnnMaxDim: The largest element along `dim`, and its first index.'
    return _phase_one("MaxDim", x, dim, keepdim, out, indices)


max_dim = _phase_two("max_dim")


def max_n_get_workspace_size(tensors, out):
    'Phase one of aclnnMaxN: The largest of the tensors of a list, element by element.'
    return _phase_one("MaxN", tensors, out)


max_n = _phase_two("max_n")


def max_pool_get_workspace_size(x, kernel_shape, strides, auto_pad, pads, dilations, ceil_mode, out):
    'Phase one of aclnnMaxPool: The largest value of each window in the last two axes. No `strides` means 1, and four `pads` are for the top, the left, the bottom and the right.'
    return _phase_one("MaxPool", x, kernel_shape, strides, auto_pad, pads, dilations, ceil_mode, out)


max_pool = _phase_two("max_pool")


def max_pool2d_with_indices_get_workspace_size(x, kernel_size, stride, padding, dilation, ceil_mode, out, indices):
    'Phase one of aclnnMaxPool2dWithIndices: The largest value of each window in the last two axes, and its row-major place in those.'
    return _phase_one("MaxPool2dWithIndices", x, kernel_size, stride, padding, dilation, ceil_mode, out, indices)


max_pool2d_with_indices = _phase_two("max_pool2d_with_indices")


def max_pool2d_with_indices_backward_get_workspace_size(grad_output, x, indices, kernel_size, stride, padding, dilation, ceil_mode, grad_input):
    'Phase one of aclnnMaxPool2dWithIndicesBackward: The gradient of MaxPool2dWithIndices.'
    return _phase_one("MaxPool2dWithIndicesBackward", grad_output, x, indices, kernel_size, stride, padding, dilation, ceil_mode, grad_input)


max_pool2d_with_indices_backward = _phase_two("max_pool2d_with_indices_backward")


def max_pool2d_with_mask_get_workspace_size(x, kernel_size, stride, padding, dilation, ceil_mode, out, indices):
    'Phase one of aclnnMaxPool2dWithMask: The largest value of each window in the last two axes, and a record of where it lies.'
    return _phase_one("MaxPool2dWithMask", x, kernel_size, stride, padding, dilation, ceil_mode, out, indices)


max_pool2d_with_mask = _phase_two("max_pool2d_with_mask")


def max_pool2d_with_mask_backward_get_workspace_size(grad_output, x, indices, kernel_size, stride, padding, dilation, ceil_mode, grad_input):
    'Phase one of aclnnMaxPool2dWithMaskBackward: The gradient of MaxPool2dWithMask.'
    return _phase_one("MaxPool2dWithMaskBackward", grad_output, x, indices, kernel_size, stride, padding, dilation, ceil_mode, grad_input)


max_pool2d_with_mask_backward = _phase_two("max_pool2d_with_mask_backward")


def max_pool3d_with_argmax_get_workspace_size(x, kernel_size, stride, padding, dilation, ceil_mode, out, indices):
    'Phase one of aclnnMaxPool3dWithArgmax: MaxPool2dWithIndices in the last three axes.'
    return _phase_one("MaxPool3dWithArgmax", x, kernel_size, stride, padding, dilation, ceil_mode, out, indices)


max_pool3d_with_argmax = _phase_two("max_pool3d_with_argmax")


def max_pool3d_with_argmax_backward_get_workspace_size(grad_output, x, indices, kernel_size, stride, padding, dilation, ceil_mode, grad_input):
    'Phase one of aclnnMaxPool3dWithArgmaxBackward: The gradient of MaxPool3dWithArgmax.'
    return _phase_one("MaxPool3dWithArgmaxBackward", grad_output, x, indices, kernel_size, stride, padding, dilation, ceil_mode, grad_input)


max_pool3d_with_argmax_backward = _phase_two("max_pool3d_with_argmax_backward")


def max_unpool2d_get_workspace_size(x, indices, output_size, out):
    'Phase one of aclnnMaxUnpool2d: Images of zeros, with each value at the row-major place that its index names. Of several values for one place, the last stays.'
    return _phase_one("MaxUnpool2d", x, indices, output_size, out)


max_unpool2d = _phase_two("max_unpool2d")


def max_unpool3d_get_workspace_size(x, indices, output_size, stride, padding, out_ref):
    'Phase one of aclnnMaxUnpool3d: MaxUnpool2d for volumes. `stride` and `padding` have three values each, and no effect.'
    return _phase_one("MaxUnpool3d", x, indices, output_size, stride, padding, out_ref)


max_unpool3d = _phase_two("max_unpool3d")


def max_v2_get_workspace_size(x, dims, keep_dims, noop_with_empty_dims, out):
    'Phase one of aclnnMaxV2: As Amax, but with `noopWithEmptyDims` no `dims` means no axis.'
    return _phase_one("MaxV2", x, dims, keep_dims, noop_with_empty_dims, out)


max_v2 = _phase_two("max_v2")


def maximum_get_workspace_size(x, other, out):
    'Phase one of aclnnMaximum: The larger of self and other.'
    return _phase_one("Maximum", x, other, out)


maximum = _phase_two("maximum")


def mean_get_workspace_size(x, dim, keep_dim, dtype, out):
    'Phase one of aclnnMean: The mean over `dim` of the elements, each cast to `dtype`. No `dim` means every axis.'
    return _phase_one("Mean", x, dim, keep_dim, dtype, out)


mean = _phase_two("mean")


def mean_v2_get_workspace_size(x, dim, keep_dim, noop_with_empty_axes, out):
    'Phase one of aclnnMeanV2: The mean over `dim`. No `dim` means every axis, or with `noopWithEmptyAxes` none.'
    return _phase_one("MeanV2", x, dim, keep_dim, noop_with_empty_axes, out)


mean_v2 = _phase_two("mean_v2")


def median_get_workspace_size(x, values_out):
    'Phase one of aclnnMedian: The middle element, or the lower of two. NaN if there is a NaN, or no element.'
    return _phase_one("Median", x, values_out)


median = _phase_two("median")


def median_dim_get_workspace_size(x, dim, keep_dim, values_out, indices_out):
    'Phase one of aclnnMedianDim: The median along `dim`, or the first NaN, and where it was.'
    return _phase_one("MedianDim", x, dim, keep_dim, values_out, indices_out)


median_dim = _phase_two("median_dim")


def min_get_workspace_size(x, out):
    'Phase one of aclnnMin: The smallest element.'
    return _phase_one("Min", x, out)


min = _phase_two("min")


def min_dim_get_workspace_size(x, dim, keepdim, out, indices):
    'Phase one of aclnnMinDim: The smallest element along `dim`, and its first index.'
    return _phase_one("MinDim", x, dim, keepdim, out, indices)


min_dim = _phase_two("min_dim")


def min_n_get_workspace_size(tensors, out):
    'Phase one of aclnnMinN: The smallest of the tensors of a list, element by element.'
    return _phase_one("MinN", tensors, out)


min_n = _phase_two("min_n")


def minimum_get_workspace_size(x, other, out):
    'Phase one of aclnnMinimum: The smaller of self and other.'
    return _phase_one("Minimum", x, other, out)


minimum = _phase_two("minimum")


def mish_get_workspace_size(x, out):
    'Phase one of aclnnMish: self * tanh(softplus(self)).'
    return _phase_one("Mish", x, out)


mish = _phase_two("mish")


def inplace_mish_get_workspace_size(x):
    'Phase one of aclnnInplaceMish: In place: self * tanh(softplus(self)).'
    return _phase_one("InplaceMish", x)


inplace_mish = _phase_two("inplace_mish")


def mish_backward_get_workspace_size(grad_output, x, grad_input):
    'Phase one of aclnnMishBackward: gradOutput times the derivative of Mish at self.'
    return _phase_one("MishBackward", grad_output, x, grad_input)


mish_backward = _phase_two("mish_backward")


def mm_get_workspace_size(x, mat2, out, cube_math_type):
    'Phase one of aclnnMm: The product of two matrices.'
    return _phase_one("Mm", x, mat2, out, cube_math_type)


mm = _phase_two("mm")


def mse_loss_get_workspace_size(x, target, reduction, out):
    'Phase one of aclnnMseLoss: (self - target)^2. `reduction` 1 gives the mean of a loss, and 2 its sum.'
    return _phase_one("MseLoss", x, target, reduction, out)


mse_loss = _phase_two("mse_loss")


def mse_loss_backward_get_workspace_size(grad_output, x, target, reduction, out):
    'Phase one of aclnnMseLossBackward: The gradient of MseLoss.'
    return _phase_one("MseLossBackward", grad_output, x, target, reduction, out)


mse_loss_backward = _phase_two("mse_loss_backward")


def mul_get_workspace_size(x, other, out):
    'Phase one of aclnnMul: self * other.'
    return _phase_one("Mul", x, other, out)


mul = _phase_two("mul")


def inplace_mul_get_workspace_size(x, other):
    'Phase one of aclnnInplaceMul: In place: self * other.'
    return _phase_one("InplaceMul", x, other)


inplace_mul = _phase_two("inplace_mul")


def muls_get_workspace_size(x, other, out):
    'Phase one of aclnnMuls: self * other.'
    return _phase_one("Muls", x, other, out)


muls = _phase_two("muls")


def inplace_muls_get_workspace_size(x, other):
    'Phase one of aclnnInplaceMuls: In place: self * other.'
    return _phase_one("InplaceMuls", x, other)


inplace_muls = _phase_two("inplace_muls")


def multilabel_margin_loss_get_workspace_size(x, target, reduction, out, is_target):
    'Phase one of aclnnMultilabelMarginLoss: For each row, the sum of max(0, 1 - self[j] + self[i]) over its labels j and the other classes i, divided by the number of classes. A row of `target` lists labels up to its first -1. `isTarget` is 1 at the labels. It is reduced as MseLoss is.'
    return _phase_one("MultilabelMarginLoss", x, target, reduction, out, is_target)


multilabel_margin_loss = _phase_two("multilabel_margin_loss")


def multinomial_get_workspace_size(x, numsamples, replacement, seed, offset, out):
    'Phase one of aclnnMultinomial: Indices into each row, each as likely as its weight. A row with a negative or non-finite weight, or with only zeros, fails the launch.'
    return _phase_one("Multinomial", x, numsamples, replacement, seed, offset, out)


multinomial = _phase_two("multinomial")


def multinomial_tensor_get_workspace_size(x, numsamples, replacement, seed_tensor, offset_tensor, offset, out):
    'Phase one of aclnnMultinomialTensor: As Multinomial, at the offset offsetTensor + offset.'
    return _phase_one("MultinomialTensor", x, numsamples, replacement, seed_tensor, offset_tensor, offset, out)


multinomial_tensor = _phase_two("multinomial_tensor")


def mv_get_workspace_size(x, vec, out, cube_math_type):
    'Phase one of aclnnMv: The product of a matrix and a vector.'
    return _phase_one("Mv", x, vec, out, cube_math_type)


mv = _phase_two("mv")


def nan_median_get_workspace_size(x, out):
    'Phase one of aclnnNanMedian: The median of the elements that are not NaN.'
    return _phase_one("NanMedian", x, out)


nan_median = _phase_two("nan_median")


def nan_median_dim_get_workspace_size(x, dim, keep_dim, values_out, indices_out):
    'Phase one of aclnnNanMedianDim: The median along `dim` of the elements that are not NaN, and where it was.'
    return _phase_one("NanMedianDim", x, dim, keep_dim, values_out, indices_out)


nan_median_dim = _phase_two("nan_median_dim")


def nan_to_num_get_workspace_size(x, nan, posinf, neginf, out):
    'Phase one of aclnnNanToNum: self with each NaN and infinity replaced.'
    return _phase_one("NanToNum", x, nan, posinf, neginf, out)


nan_to_num = _phase_two("nan_to_num")


def inplace_nan_to_num_get_workspace_size(x, nan, posinf, neginf):
    'Phase one of aclnnInplaceNanToNum: In place: self with each NaN and infinity replaced.'
    return _phase_one("InplaceNanToNum", x, nan, posinf, neginf)


inplace_nan_to_num = _phase_two("inplace_nan_to_num")


def ne_scalar_get_workspace_size(x, other, out):
    'Phase one of aclnnNeScalar: self != other.'
    return _phase_one("NeScalar", x, other, out)


ne_scalar = _phase_two("ne_scalar")


def inplace_ne_scalar_get_workspace_size(x, other):
    'Phase one of aclnnInplaceNeScalar: In place: self != other.'
    return _phase_one("InplaceNeScalar", x, other)


inplace_ne_scalar = _phase_two("inplace_ne_scalar")


def ne_tensor_get_workspace_size(x, other, out):
    'Phase one of aclnnNeTensor: self != other. An empty input succeeds with an output of any shape.'
    return _phase_one("NeTensor", x, other, out)


ne_tensor = _phase_two("ne_tensor")


def inplace_ne_tensor_get_workspace_size(x, other):
    'Phase one of aclnnInplaceNeTensor: In place: self != other. An empty input succeeds with an output of any shape.'
    return _phase_one("InplaceNeTensor", x, other)


inplace_ne_tensor = _phase_two("inplace_ne_tensor")


def neg_get_workspace_size(x, out):
    'Phase one of aclnnNeg: -self.'
    return _phase_one("Neg", x, out)


neg = _phase_two("neg")


def inplace_neg_get_workspace_size(x):
    'Phase one of aclnnInplaceNeg: In place: -self.'
    return _phase_one("InplaceNeg", x)


inplace_neg = _phase_two("inplace_neg")


def nll_loss_get_workspace_size(x, target, weight, reduction, ignore_index, out, total_weight_out):
    "Phase one of aclnnNLLLoss: -weight[target] self[target] for each row, or 0 where `target` is `ignoreIndex`, and the sum of those weights. `reduction` 2 adds the losses, and 1 divides that by the weights' sum."
    return _phase_one("NLLLoss", x, target, weight, reduction, ignore_index, out, total_weight_out)


nll_loss = _phase_two("nll_loss")


def nll_loss2d_get_workspace_size(x, target, weight, reduction, ignore_index, out, total_weight_out):
    'Phase one of aclnnNLLLoss2d: NLLLoss at each place of some images, whose axis 1 counts the classes.'
    return _phase_one("NLLLoss2d", x, target, weight, reduction, ignore_index, out, total_weight_out)


nll_loss2d = _phase_two("nll_loss2d")


def nll_loss2d_backward_get_workspace_size(grad_output, x, target, weight, reduction, ignore_index, total_weight, out):
    'Phase one of aclnnNLLLoss2dBackward: The gradient of NLLLoss2d.'
    return _phase_one("NLLLoss2dBackward", grad_output, x, target, weight, reduction, ignore_index, total_weight, out)


nll_loss2d_backward = _phase_two("nll_loss2d_backward")


def nll_loss_backward_get_workspace_size(grad_output, x, target, weight, reduction, ignore_index, total_weight, out):
    'Phase one of aclnnNLLLossBackward: The gradient of NLLLoss.'
    return _phase_one("NLLLossBackward", grad_output, x, target, weight, reduction, ignore_index, total_weight, out)


nll_loss_backward = _phase_two("nll_loss_backward")


def nonzero_get_workspace_size(x, out):
    'Phase one of aclnnNonzero: A row of coordinates for each element that is not 0. `out` has a row for every element, and is then cut to those.'
    return _phase_one("Nonzero", x, out)


nonzero = _phase_two("nonzero")


def nonzero_v2_get_workspace_size(x, out):
    'Phase one of aclnnNonzeroV2: A column of coordinates for each element that is not 0. `out` has a column for every element, and then becomes a contiguous matrix of those.'
    return _phase_one("NonzeroV2", x, out)


nonzero_v2 = _phase_two("nonzero_v2")


def norm_get_workspace_size(x, p_scalar, dim, keepdim, out):
    'Phase one of aclnnNorm: The vector norm of order `pScalar` over `dim`. No `dim` means every axis.'
    return _phase_one("Norm", x, p_scalar, dim, keepdim, out)


norm = _phase_two("norm")


def inplace_normal_get_workspace_size(x, mean, std, seed, offset):
    'Phase one of aclnnInplaceNormal: selfRef takes normal values.'
    return _phase_one("InplaceNormal", x, mean, std, seed, offset)


inplace_normal = _phase_two("inplace_normal")


def normal_float_float_get_workspace_size(mean, std, seed, offset, out):
    'Phase one of aclnnNormalFloatFloat: Normal values.'
    return _phase_one("NormalFloatFloat", mean, std, seed, offset, out)


normal_float_float = _phase_two("normal_float_float")


def normal_float_tensor_get_workspace_size(mean, std, seed, offset, out):
    'Phase one of aclnnNormalFloatTensor: A normal value for each deviation in std.'
    return _phase_one("NormalFloatTensor", mean, std, seed, offset, out)


normal_float_tensor = _phase_two("normal_float_tensor")


def inplace_normal_tensor_get_workspace_size(x, mean, std, seed_tensor, offset_tensor, offset):
    'Phase one of aclnnInplaceNormalTensor: As InplaceNormal, at the offset offsetTensor + offset.'
    return _phase_one("InplaceNormalTensor", x, mean, std, seed_tensor, offset_tensor, offset)


inplace_normal_tensor = _phase_two("inplace_normal_tensor")


def normal_tensor_float_get_workspace_size(mean, std, seed, offset, out):
    'Phase one of aclnnNormalTensorFloat: Normal values about mean, which broadcasts to out.'
    return _phase_one("NormalTensorFloat", mean, std, seed, offset, out)


normal_tensor_float = _phase_two("normal_tensor_float")


def normal_tensor_tensor_get_workspace_size(mean, std, seed, offset, out):
    'Phase one of aclnnNormalTensorTensor: A normal value for each pair of mean and std, which broadcast.'
    return _phase_one("NormalTensorTensor", mean, std, seed, offset, out)


normal_tensor_tensor = _phase_two("normal_tensor_tensor")


def inplace_one_get_workspace_size(x):
    'Phase one of aclnnInplaceOne: selfRef is filled with 1.'
    return _phase_one("InplaceOne", x)


inplace_one = _phase_two("inplace_one")


def one_hot_get_workspace_size(x, num_classes, on_value, off_value, axis, out):
    'Phase one of aclnnOneHot: Along a new `axis` of `numClasses`, the first element of onValue at the class that self names, and that of offValue elsewhere.'
    return _phase_one("OneHot", x, num_classes, on_value, off_value, axis, out)


one_hot = _phase_two("one_hot")


def pdist_get_workspace_size(x, p, out):
    'Phase one of aclnnPdist: The norm of order `p` of each row less each later row.'
    return _phase_one("Pdist", x, p, out)


pdist = _phase_two("pdist")


def permute_get_workspace_size(x, dims, out):
    'Phase one of aclnnPermute: self with its axes in the order of `dims`.'
    return _phase_one("Permute", x, dims, out)


permute = _phase_two("permute")


def polar_get_workspace_size(input, angle, out):
    'Phase one of aclnnPolar: input * (cos(angle) + i * sin(angle)).'
    return _phase_one("Polar", input, angle, out)


polar = _phase_two("polar")


def pow_scalar_tensor_get_workspace_size(x, exponent, out):
    'Phase one of aclnnPowScalarTensor: self to the power of exponent.'
    return _phase_one("PowScalarTensor", x, exponent, out)


pow_scalar_tensor = _phase_two("pow_scalar_tensor")


def pow_tensor_scalar_get_workspace_size(x, exponent, out):
    'Phase one of aclnnPowTensorScalar: self to the power of exponent.'
    return _phase_one("PowTensorScalar", x, exponent, out)


pow_tensor_scalar = _phase_two("pow_tensor_scalar")


def inplace_pow_tensor_scalar_get_workspace_size(x, exponent):
    'Phase one of aclnnInplacePowTensorScalar: In place: self to the power of exponent.'
    return _phase_one("InplacePowTensorScalar", x, exponent)


inplace_pow_tensor_scalar = _phase_two("inplace_pow_tensor_scalar")


def pow_tensor_tensor_get_workspace_size(x, exponent, out):
    'Phase one of aclnnPowTensorTensor: self to the power of exponent.'
    return _phase_one("PowTensorTensor", x, exponent, out)


pow_tensor_tensor = _phase_two("pow_tensor_tensor")


def inplace_pow_tensor_tensor_get_workspace_size(x, exponent):
    'Phase one of aclnnInplacePowTensorTensor: In place: self to the power of exponent.'
    return _phase_one("InplacePowTensorTensor", x, exponent)


inplace_pow_tensor_tensor = _phase_two("inplace_pow_tensor_tensor")


def prelu_get_workspace_size(x, weight, out):
    'Phase one of aclnnPrelu: `self` where it is positive, and elsewhere `self` times the one `weight`, or the one for its place along axis 1.'
    return _phase_one("Prelu", x, weight, out)


prelu = _phase_two("prelu")


def prelu_backward_get_workspace_size(grad_output, x, weight, grad_input, grad_weight):
    'Phase one of aclnnPreluBackward: The gradients of Prelu. That of several weights has one axis.'
    return _phase_one("PreluBackward", grad_output, x, weight, grad_input, grad_weight)


prelu_backward = _phase_two("prelu_backward")


def prod_get_workspace_size(x, dtype, out):
    'Phase one of aclnnProd: The product of all elements, each cast to `dtype`.'
    return _phase_one("Prod", x, dtype, out)


prod = _phase_two("prod")


def prod_dim_get_workspace_size(x, dim, keep_dim, dtype, out):
    'Phase one of aclnnProdDim: The product along `dim` of the elements, each cast to `dtype`.'
    return _phase_one("ProdDim", x, dim, keep_dim, dtype, out)


prod_dim = _phase_two("prod_dim")


def inplace_put_get_workspace_size(x, index, source, accumulate):
    'Phase one of aclnnInplacePut: Each element of source replaces, or with `accumulate` is added to, the one that index names in row-major order.'
    return _phase_one("InplacePut", x, index, source, accumulate)


inplace_put = _phase_two("inplace_put")


def r_relu_with_noise_get_workspace_size(x, noise, lower, upper, training, seed, offset, out):
    'Phase one of aclnnRReluWithNoise: LeakyRelu. In training each slope is uniform between the bounds, and the first elements of `noise` take the factors that were used. Otherwise the slope is the mean of the bounds.'
    return _phase_one("RReluWithNoise", x, noise, lower, upper, training, seed, offset, out)


r_relu_with_noise = _phase_two("r_relu_with_noise")


def inplace_r_relu_with_noise_get_workspace_size(x, noise, lower, upper, training, seed, offset):
    'Phase one of aclnnInplaceRReluWithNoise: RReluWithNoise, in place.'
    return _phase_one("InplaceRReluWithNoise", x, noise, lower, upper, training, seed, offset)


inplace_r_relu_with_noise = _phase_two("inplace_r_relu_with_noise")


def inplace_random_get_workspace_size(x, from_, to, seed, offset):
    'Phase one of aclnnInplaceRandom: selfRef takes uniform integers in [from, to).'
    return _phase_one("InplaceRandom", x, from_, to, seed, offset)


inplace_random = _phase_two("inplace_random")


def inplace_random_tensor_get_workspace_size(x, from_, to, seed_tensor, offset_tensor, offset):
    'Phase one of aclnnInplaceRandomTensor: As InplaceRandom, at the offset offsetTensor + offset.'
    return _phase_one("InplaceRandomTensor", x, from_, to, seed_tensor, offset_tensor, offset)


inplace_random_tensor = _phase_two("inplace_random_tensor")


def inplace_random_without_from_to_get_workspace_size(x, seed, offset):
    'Phase one of aclnnInplaceRandomWithoutFromTo: selfRef takes uniform integers from 0 up to the last that its dtype can count to.'
    return _phase_one("InplaceRandomWithoutFromTo", x, seed, offset)


inplace_random_without_from_to = _phase_two("inplace_random_without_from_to")


def inplace_random_without_from_to_tensor_get_workspace_size(x, seed_tensor, offset_tensor, offset):
    'Phase one of aclnnInplaceRandomWithoutFromToTensor: As InplaceRandomWithoutFromTo, at the offset offsetTensor + offset.'
    return _phase_one("InplaceRandomWithoutFromToTensor", x, seed_tensor, offset_tensor, offset)


inplace_random_without_from_to_tensor = _phase_two("inplace_random_without_from_to_tensor")


def randperm_get_workspace_size(n, seed, offset, out):
    'Phase one of aclnnRandperm: The integers from 0 to n - 1, in a random order.'
    return _phase_one("Randperm", n, seed, offset, out)


randperm = _phase_two("randperm")


def real_get_workspace_size(x, out):
    'Phase one of aclnnReal: The real part.'
    return _phase_one("Real", x, out)


real = _phase_two("real")


def reciprocal_get_workspace_size(x, out):
    'Phase one of aclnnReciprocal: 1 / self.'
    return _phase_one("Reciprocal", x, out)


reciprocal = _phase_two("reciprocal")


def inplace_reciprocal_get_workspace_size(x):
    'Phase one of aclnnInplaceReciprocal: In place: 1 / self.'
    return _phase_one("InplaceReciprocal", x)


inplace_reciprocal = _phase_two("inplace_reciprocal")


def reduce_nansum_get_workspace_size(x, dim, keep_dim, dtype, out):
    'Phase one of aclnnReduceNansum: As ReduceSum, with each NaN counted as 0.'
    return _phase_one("ReduceNansum", x, dim, keep_dim, dtype, out)


reduce_nansum = _phase_two("reduce_nansum")


def reduce_sum_get_workspace_size(x, dims, keep_dims, dtype, out):
    'Phase one of aclnnReduceSum: Each element cast to dtype, then summed over dims. No dims means every axis.'
    return _phase_one("ReduceSum", x, dims, keep_dims, dtype, out)


reduce_sum = _phase_two("reduce_sum")


def reflection_pad1d_get_workspace_size(x, padding, out):
    'Phase one of aclnnReflectionPad1d: self, mirrored in its first and last elements along its last axis. `padding` has two counts for each axis, from the last, and a negative one cuts.'
    return _phase_one("ReflectionPad1d", x, padding, out)


reflection_pad1d = _phase_two("reflection_pad1d")


def reflection_pad1d_backward_get_workspace_size(grad_output, x, padding, grad_input):
    'Phase one of aclnnReflectionPad1dBackward: The gradient of ReflectionPad1d. Only the shape of self is used.'
    return _phase_one("ReflectionPad1dBackward", grad_output, x, padding, grad_input)


reflection_pad1d_backward = _phase_two("reflection_pad1d_backward")


def reflection_pad2d_get_workspace_size(x, padding, out):
    'Phase one of aclnnReflectionPad2d: self, mirrored in its first and last elements along its last 2 axes. `padding` has two counts for each axis, from the last, and a negative one cuts.'
    return _phase_one("ReflectionPad2d", x, padding, out)


reflection_pad2d = _phase_two("reflection_pad2d")


def reflection_pad2d_backward_get_workspace_size(grad_output, x, padding, grad_input):
    'Phase one of aclnnReflectionPad2dBackward: The gradient of ReflectionPad2d. Only the shape of self is used.'
    return _phase_one("ReflectionPad2dBackward", grad_output, x, padding, grad_input)


reflection_pad2d_backward = _phase_two("reflection_pad2d_backward")


def reflection_pad3d_get_workspace_size(x, padding, out):
    'Phase one of aclnnReflectionPad3d: self, mirrored in its first and last elements along its last 3 axes. `padding` has two counts for each axis, from the last, and a negative one cuts.'
    return _phase_one("ReflectionPad3d", x, padding, out)


reflection_pad3d = _phase_two("reflection_pad3d")


def reflection_pad3d_backward_get_workspace_size(grad_output, x, padding, grad_input):
    'Phase one of aclnnReflectionPad3dBackward: The gradient of ReflectionPad3d. Only the shape of self is used.'
    return _phase_one("ReflectionPad3dBackward", grad_output, x, padding, grad_input)


reflection_pad3d_backward = _phase_two("reflection_pad3d_backward")


def relu_get_workspace_size(x, out):
    'Phase one of aclnnRelu: max(self, 0).'
    return _phase_one("Relu", x, out)


relu = _phase_two("relu")


def inplace_relu_get_workspace_size(x):
    'Phase one of aclnnInplaceRelu: In place: max(self, 0).'
    return _phase_one("InplaceRelu", x)


inplace_relu = _phase_two("inplace_relu")


def remainder_scalar_tensor_get_workspace_size(x, other, out):
    'Phase one of aclnnRemainderScalarTensor: The remainder of self / other that has the sign of other.'
    return _phase_one("RemainderScalarTensor", x, other, out)


remainder_scalar_tensor = _phase_two("remainder_scalar_tensor")


def remainder_tensor_scalar_get_workspace_size(x, other, out):
    'Phase one of aclnnRemainderTensorScalar: The remainder of self / other that has the sign of other.'
    return _phase_one("RemainderTensorScalar", x, other, out)


remainder_tensor_scalar = _phase_two("remainder_tensor_scalar")


def inplace_remainder_tensor_scalar_get_workspace_size(x, other):
    'Phase one of aclnnInplaceRemainderTensorScalar: In place: The remainder of self / other that has the sign of other.'
    return _phase_one("InplaceRemainderTensorScalar", x, other)


inplace_remainder_tensor_scalar = _phase_two("inplace_remainder_tensor_scalar")


def remainder_tensor_tensor_get_workspace_size(x, other, out):
    'Phase one of aclnnRemainderTensorTensor: The remainder of self / other that has the sign of other.'
    return _phase_one("RemainderTensorTensor", x, other, out)


remainder_tensor_tensor = _phase_two("remainder_tensor_tensor")


def inplace_remainder_tensor_tensor_get_workspace_size(x, other):
    'Phase one of aclnnInplaceRemainderTensorTensor: In place: The remainder of self / other that has the sign of other.'
    return _phase_one("InplaceRemainderTensorTensor", x, other)


inplace_remainder_tensor_tensor = _phase_two("inplace_remainder_tensor_tensor")


def renorm_get_workspace_size(x, p, dim, max_norm, out):
    'Phase one of aclnnRenorm: Each slice along `dim` whose norm of order `p` is above `maxNorm`, scaled down to that.'
    return _phase_one("Renorm", x, p, dim, max_norm, out)


renorm = _phase_two("renorm")


def inplace_renorm_get_workspace_size(x, p, dim, max_norm):
    'Phase one of aclnnInplaceRenorm: In place: Each slice along `dim` whose norm of order `p` is above `maxNorm`, scaled down to that.'
    return _phase_one("InplaceRenorm", x, p, dim, max_norm)


inplace_renorm = _phase_two("inplace_renorm")


def repeat_get_workspace_size(x, repeats, out):
    'Phase one of aclnnRepeat: Copies of self, `repeats` of them along each axis. Further entries add leading axes.'
    return _phase_one("Repeat", x, repeats, out)


repeat = _phase_two("repeat")


def repeat_interleave_get_workspace_size(x, repeats, output_size, out):
    'Phase one of aclnnRepeatInterleave: Each element of self as often as repeats says, in one axis of `outputSize`.'
    return _phase_one("RepeatInterleave", x, repeats, output_size, out)


repeat_interleave = _phase_two("repeat_interleave")


def repeat_interleave_grad_get_workspace_size(y_grad, repeats, axis, out):
    "Phase one of aclnnRepeatInterleaveGrad: The sum of each slice's copies along `axis`. `out` may have any shape of the right size."
    return _phase_one("RepeatInterleaveGrad", y_grad, repeats, axis, out)


repeat_interleave_grad = _phase_two("repeat_interleave_grad")


def repeat_interleave_int_get_workspace_size(x, repeats, output_size, out):
    'Phase one of aclnnRepeatInterleaveInt: Each element of self `repeats` times, in one axis of `outputSize`.'
    return _phase_one("RepeatInterleaveInt", x, repeats, output_size, out)


repeat_interleave_int = _phase_two("repeat_interleave_int")


def repeat_interleave_int_with_dim_get_workspace_size(x, repeats, dim, output_size, out):
    'Phase one of aclnnRepeatInterleaveIntWithDim: Each slice along `dim` `repeats` times, which makes `outputSize` of them.'
    return _phase_one("RepeatInterleaveIntWithDim", x, repeats, dim, output_size, out)


repeat_interleave_int_with_dim = _phase_two("repeat_interleave_int_with_dim")


def repeat_interleave_tensor_get_workspace_size(repeats, output_size, out):
    'Phase one of aclnnRepeatInterleaveTensor: 0, 1, 2... each as often as repeats says, which makes `outputSize` numbers.'
    return _phase_one("RepeatInterleaveTensor", repeats, output_size, out)


repeat_interleave_tensor = _phase_two("repeat_interleave_tensor")


def repeat_interleave_with_dim_get_workspace_size(x, repeats, dim, output_size, out):
    'Phase one of aclnnRepeatInterleaveWithDim: Each slice along `dim` as often as repeats says, which makes `outputSize` of them.'
    return _phase_one("RepeatInterleaveWithDim", x, repeats, dim, output_size, out)


repeat_interleave_with_dim = _phase_two("repeat_interleave_with_dim")


def replication_pad1d_get_workspace_size(x, padding, out):
    'Phase one of aclnnReplicationPad1d: self, with its first and last elements repeated along its last axis. `padding` has two counts for each axis, from the last, and a negative one cuts.'
    return _phase_one("ReplicationPad1d", x, padding, out)


replication_pad1d = _phase_two("replication_pad1d")


def replication_pad1d_backward_get_workspace_size(grad_output, x, padding, grad_input):
    'Phase one of aclnnReplicationPad1dBackward: The gradient of ReplicationPad1d. Only the shape of self is used.'
    return _phase_one("ReplicationPad1dBackward", grad_output, x, padding, grad_input)


replication_pad1d_backward = _phase_two("replication_pad1d_backward")


def replication_pad2d_get_workspace_size(x, padding, out):
    'Phase one of aclnnReplicationPad2d: self, with its first and last elements repeated along its last 2 axes. `padding` has two counts for each axis, from the last, and a negative one cuts.'
    return _phase_one("ReplicationPad2d", x, padding, out)


replication_pad2d = _phase_two("replication_pad2d")


def replication_pad2d_backward_get_workspace_size(grad_output, x, padding, grad_input):
    'Phase one of aclnnReplicationPad2dBackward: The gradient of ReplicationPad2d. Only the shape of self is used.'
    return _phase_one("ReplicationPad2dBackward", grad_output, x, padding, grad_input)


replication_pad2d_backward = _phase_two("replication_pad2d_backward")


def replication_pad3d_get_workspace_size(x, padding, out):
    'Phase one of aclnnReplicationPad3d: self, with its first and last elements repeated along its last 3 axes. `padding` has two counts for each axis, from the last, and a negative one cuts.'
    return _phase_one("ReplicationPad3d", x, padding, out)


replication_pad3d = _phase_two("replication_pad3d")


def replication_pad3d_backward_get_workspace_size(grad_output, x, padding, grad_input):
    'Phase one of aclnnReplicationPad3dBackward: The gradient of ReplicationPad3d. Only the shape of self is used.'
    return _phase_one("ReplicationPad3dBackward", grad_output, x, padding, grad_input)


replication_pad3d_backward = _phase_two("replication_pad3d_backward")


def right_shift_get_workspace_size(input, shift_bits, out):
    'Phase one of aclnnRightShift: input >> shiftBits. A count that is negative or past the width leaves the sign: 0 or -1.'
    return _phase_one("RightShift", input, shift_bits, out)


right_shift = _phase_two("right_shift")


def rms_norm_get_workspace_size(x, gamma, epsilon, y_out, rstd_out):
    'Phase one of aclnnRmsNorm: x rstd gamma, where rstd is 1 / sqrt(mean(x^2) + epsilon) over the axes of `gamma`.'
    return _phase_one("RmsNorm", x, gamma, epsilon, y_out, rstd_out)


rms_norm = _phase_two("rms_norm")


def rms_norm_grad_get_workspace_size(dy, x, rstd, gamma, dx_out, dgamma_out):
    'Phase one of aclnnRmsNormGrad: The gradients of RmsNorm.'
    return _phase_one("RmsNormGrad", dy, x, rstd, gamma, dx_out, dgamma_out)


rms_norm_grad = _phase_two("rms_norm_grad")


def roll_get_workspace_size(x, shifts, dims, out):
    'Phase one of aclnnRoll: x moved on by `shifts` along `dims`, with what falls off the end brought to the start. With no `dims`, it moves as one row.'
    return _phase_one("Roll", x, shifts, dims, out)


roll = _phase_two("roll")


def rotary_position_embedding_get_workspace_size(x, cos, sin, mode, out):
    'Phase one of aclnnRotaryPositionEmbedding: Turns each pair (a, b) along the last axis into (a cos - b sin, b cos + a sin). `mode` 0 pairs the two halves, and 1 pairs neighbours.'
    return _phase_one("RotaryPositionEmbedding", x, cos, sin, mode, out)


rotary_position_embedding = _phase_two("rotary_position_embedding")


def rotary_position_embedding_grad_get_workspace_size(dy, cos, sin, x_optional, mode, dx_out, dcos_out, dsin_out):
    'Phase one of aclnnRotaryPositionEmbeddingGrad: The gradients of RotaryPositionEmbedding. Those of `cos` and `sin` need `xOptional`.'
    return _phase_one("RotaryPositionEmbeddingGrad", dy, cos, sin, x_optional, mode, dx_out, dcos_out, dsin_out)


rotary_position_embedding_grad = _phase_two("rotary_position_embedding_grad")


def round_get_workspace_size(x, out):
    'Phase one of aclnnRound: The nearest whole number, and the even one in a tie.'
    return _phase_one("Round", x, out)


round = _phase_two("round")


def inplace_round_get_workspace_size(x):
    'Phase one of aclnnInplaceRound: In place: The nearest whole number, and the even one in a tie.'
    return _phase_one("InplaceRound", x)


inplace_round = _phase_two("inplace_round")


def round_decimals_get_workspace_size(x, decimals, out):
    'Phase one of aclnnRoundDecimals: self rounded to a number of decimal places, which may be negative. Ties go to even.'
    return _phase_one("RoundDecimals", x, decimals, out)


round_decimals = _phase_two("round_decimals")


def inplace_round_decimals_get_workspace_size(x, decimals):
    'Phase one of aclnnInplaceRoundDecimals: In place: self rounded to a number of decimal places, which may be negative. Ties go to even.'
    return _phase_one("InplaceRoundDecimals", x, decimals)


inplace_round_decimals = _phase_two("inplace_round_decimals")


def rsqrt_get_workspace_size(x, out):
    'Phase one of aclnnRsqrt: 1 / sqrt(self).'
    return _phase_one("Rsqrt", x, out)


rsqrt = _phase_two("rsqrt")


def inplace_rsqrt_get_workspace_size(x):
    'Phase one of aclnnInplaceRsqrt: In place: 1 / sqrt(self).'
    return _phase_one("InplaceRsqrt", x)


inplace_rsqrt = _phase_two("inplace_rsqrt")


def rsub_get_workspace_size(x, other, alpha, out):
    'Phase one of aclnnRsub: other - alpha * self.'
    return _phase_one("Rsub", x, other, alpha, out)


rsub = _phase_two("rsub")


def rsubs_get_workspace_size(x, other, alpha, out):
    'Phase one of aclnnRsubs: other - alpha * self.'
    return _phase_one("Rsubs", x, other, alpha, out)


rsubs = _phase_two("rsubs")


def s_where_get_workspace_size(condition, x, other, out):
    'Phase one of aclnnSWhere: self where condition is not zero, else other.'
    return _phase_one("SWhere", condition, x, other, out)


s_where = _phase_two("s_where")


def scatter_get_workspace_size(x, dim, index, src, reduce, out):
    'Phase one of aclnnScatter: self, with each element of src put at the place along `dim` that index has for it. `reduce` is 0 to replace what is there, 1 to add to it and 2 to multiply it.'
    return _phase_one("Scatter", x, dim, index, src, reduce, out)


scatter = _phase_two("scatter")


def inplace_scatter_get_workspace_size(x, dim, index, src, reduce):
    'Phase one of aclnnInplaceScatter: In place: self, with each element of src put at the place along `dim` that index has for it. `reduce` is 0 to replace what is there, 1 to add to it and 2 to multiply it.'
    return _phase_one("InplaceScatter", x, dim, index, src, reduce)


inplace_scatter = _phase_two("inplace_scatter")


def scatter_add_get_workspace_size(x, dim, index, src, out):
    'Phase one of aclnnScatterAdd: self, with each element of src added at the place along `dim` that index has for it.'
    return _phase_one("ScatterAdd", x, dim, index, src, out)


scatter_add = _phase_two("scatter_add")


def scatter_reduce_get_workspace_size(x, dim, index, src, reduce, include_self, out):
    'Phase one of aclnnScatterReduce: Scatter, in which `reduce` may also be 3 for the largest value, 4 for the smallest and 5 for the mean. Without `includeSelf`, an element that is named has no say in its result.'
    return _phase_one("ScatterReduce", x, dim, index, src, reduce, include_self, out)


scatter_reduce = _phase_two("scatter_reduce")


def inplace_scatter_reduce_get_workspace_size(x, dim, index, src, reduce, include_self):
    'Phase one of aclnnInplaceScatterReduce: In place: Scatter, in which `reduce` may also be 3 for the largest value, 4 for the smallest and 5 for the mean. Without `includeSelf`, an element that is named has no say in its result.'
    return _phase_one("InplaceScatterReduce", x, dim, index, src, reduce, include_self)


inplace_scatter_reduce = _phase_two("inplace_scatter_reduce")


def scatter_value_get_workspace_size(x, dim, index, value, reduce, out):
    'Phase one of aclnnScatterValue: Scatter, with `value` for every element of src.'
    return _phase_one("ScatterValue", x, dim, index, value, reduce, out)


scatter_value = _phase_two("scatter_value")


def inplace_scatter_value_get_workspace_size(x, dim, index, value, reduce):
    'Phase one of aclnnInplaceScatterValue: In place: Scatter, with `value` for every element of src.'
    return _phase_one("InplaceScatterValue", x, dim, index, value, reduce)


inplace_scatter_value = _phase_two("inplace_scatter_value")


def search_sorted_get_workspace_size(sorted_sequence, x, out_int32, right, sorter, out):
    'Phase one of aclnnSearchSorted: Where each element of self would go in the sequence, or in its own row of it: before its equals, or with `right` after them. sorter has the indices that put the sequence in order.'
    return _phase_one("SearchSorted", sorted_sequence, x, out_int32, right, sorter, out)


search_sorted = _phase_two("search_sorted")


def search_sorteds_get_workspace_size(sorted_sequence, x, out_int32, right, sorter, out):
    'Phase one of aclnnSearchSorteds: SearchSorted for one number, in a sequence with one axis.'
    return _phase_one("SearchSorteds", sorted_sequence, x, out_int32, right, sorter, out)


search_sorteds = _phase_two("search_sorteds")


def sigmoid_get_workspace_size(x, out):
    'Phase one of aclnnSigmoid: 1 / (1 + exp(-self)).'
    return _phase_one("Sigmoid", x, out)


sigmoid = _phase_two("sigmoid")


def inplace_sigmoid_get_workspace_size(x):
    'Phase one of aclnnInplaceSigmoid: In place: 1 / (1 + exp(-self)).'
    return _phase_one("InplaceSigmoid", x)


inplace_sigmoid = _phase_two("inplace_sigmoid")


def sigmoid_backward_get_workspace_size(grad_output, output, grad_input):
    'Phase one of aclnnSigmoidBackward: gradOutput * output * (1 - output), with output conjugated if it is complex.'
    return _phase_one("SigmoidBackward", grad_output, output, grad_input)


sigmoid_backward = _phase_two("sigmoid_backward")


def sign_get_workspace_size(x, result):
    'Phase one of aclnnSign: self over its absolute value, and 0 for 0 and for a real NaN.'
    return _phase_one("Sign", x, result)


sign = _phase_two("sign")


def signbit_get_workspace_size(x, out):
    'Phase one of aclnnSignbit: Whether the sign bit of self is set, as it is in -0.'
    return _phase_one("Signbit", x, out)


signbit = _phase_two("signbit")


def silu_get_workspace_size(x, out):
    'Phase one of aclnnSilu: self * sigmoid(self).'
    return _phase_one("Silu", x, out)


silu = _phase_two("silu")


def silu_backward_get_workspace_size(grad_output, x, grad_input):
    'Phase one of aclnnSiluBackward: gradOutput times the derivative of Silu at self. Only the 950 broadcasts them.'
    return _phase_one("SiluBackward", grad_output, x, grad_input)


silu_backward = _phase_two("silu_backward")


def sim_thread_exponential_get_workspace_size(x, count, lambda_, seed, offset):
    'Phase one of aclnnSimThreadExponential: selfRef, which has count elements, takes exponential values of mean 1 / lambda.'
    return _phase_one("SimThreadExponential", x, count, lambda_, seed, offset)


sim_thread_exponential = _phase_two("sim_thread_exponential")


def sin_get_workspace_size(x, out):
    'Phase one of aclnnSin: The sine.'
    return _phase_one("Sin", x, out)


sin = _phase_two("sin")


def inplace_sin_get_workspace_size(x):
    'Phase one of aclnnInplaceSin: In place: The sine.'
    return _phase_one("InplaceSin", x)


inplace_sin = _phase_two("inplace_sin")


def sinc_get_workspace_size(x, out):
    'Phase one of aclnnSinc: sin(pi self) / (pi self), and 1 at 0.'
    return _phase_one("Sinc", x, out)


sinc = _phase_two("sinc")


def inplace_sinc_get_workspace_size(x):
    'Phase one of aclnnInplaceSinc: In place: sin(pi self) / (pi self), and 1 at 0.'
    return _phase_one("InplaceSinc", x)


inplace_sinc = _phase_two("inplace_sinc")


def sinh_get_workspace_size(x, out):
    'Phase one of aclnnSinh: The hyperbolic sine.'
    return _phase_one("Sinh", x, out)


sinh = _phase_two("sinh")


def inplace_sinh_get_workspace_size(x):
    'Phase one of aclnnInplaceSinh: In place: The hyperbolic sine.'
    return _phase_one("InplaceSinh", x)


inplace_sinh = _phase_two("inplace_sinh")


def slice_get_workspace_size(x, dim, start, end, step, out):
    'Phase one of aclnnSlice: Along `dim`, every `step`-th element from `start` up to `end`. Those count from the end if negative, and are clamped.'
    return _phase_one("Slice", x, dim, start, end, step, out)


slice = _phase_two("slice")


def slogdet_get_workspace_size(x, sign_out, log_out):
    'Phase one of aclnnSlogdet: The sign and ln|det| of each matrix in the last two axes.'
    return _phase_one("Slogdet", x, sign_out, log_out)


slogdet = _phase_two("slogdet")


def smooth_l1_loss_get_workspace_size(x, target, reduction, beta, result):
    'Phase one of aclnnSmoothL1Loss: With d = |self - target|: d^2 / (2 beta) below `beta`, and d - beta / 2 from there. It is reduced as MseLoss is.'
    return _phase_one("SmoothL1Loss", x, target, reduction, beta, result)


smooth_l1_loss = _phase_two("smooth_l1_loss")


def smooth_l1_loss_backward_get_workspace_size(grad_out, x, target, reduction, beta, grad_input):
    'Phase one of aclnnSmoothL1LossBackward: The gradient of SmoothL1Loss.'
    return _phase_one("SmoothL1LossBackward", grad_out, x, target, reduction, beta, grad_input)


smooth_l1_loss_backward = _phase_two("smooth_l1_loss_backward")


def soft_margin_loss_get_workspace_size(x, target, reduction, out):
    'Phase one of aclnnSoftMarginLoss: ln(1 + exp(-target self)), reduced as MseLoss is.'
    return _phase_one("SoftMarginLoss", x, target, reduction, out)


soft_margin_loss = _phase_two("soft_margin_loss")


def soft_margin_loss_backward_get_workspace_size(grad_output, x, target, reduction, out):
    'Phase one of aclnnSoftMarginLossBackward: The gradient of SoftMarginLoss.'
    return _phase_one("SoftMarginLossBackward", grad_output, x, target, reduction, out)


soft_margin_loss_backward = _phase_two("soft_margin_loss_backward")


def softmax_get_workspace_size(x, dim, out):
    'Phase one of aclnnSoftmax: exp(self) over its sum along `dim`.'
    return _phase_one("Softmax", x, dim, out)


softmax = _phase_two("softmax")


def softmax_backward_get_workspace_size(grad_output, output, dim, out):
    'Phase one of aclnnSoftmaxBackward: The gradient of Softmax, from its output.'
    return _phase_one("SoftmaxBackward", grad_output, output, dim, out)


softmax_backward = _phase_two("softmax_backward")


def softmax_cross_entropy_with_logits_get_workspace_size(features, labels, loss, backprop):
    "Phase one of aclnnSoftmaxCrossEntropyWithLogits: Each row's sum of -labels * log(softmax(features)), and softmax(features) - labels."
    return _phase_one("SoftmaxCrossEntropyWithLogits", features, labels, loss, backprop)


softmax_cross_entropy_with_logits = _phase_two("softmax_cross_entropy_with_logits")


def softplus_get_workspace_size(x, beta, threshold, out):
    'Phase one of aclnnSoftplus: ln(1 + exp(beta * self)) / beta, or self where beta * self is above threshold.'
    return _phase_one("Softplus", x, beta, threshold, out)


softplus = _phase_two("softplus")


def softplus_backward_get_workspace_size(grad_output, x, beta, threshold, grad_input):
    'Phase one of aclnnSoftplusBackward: gradOutput * sigmoid(beta * self), or gradOutput where beta * self is above threshold.'
    return _phase_one("SoftplusBackward", grad_output, x, beta, threshold, grad_input)


softplus_backward = _phase_two("softplus_backward")


def softshrink_get_workspace_size(x, lambd, out):
    'Phase one of aclnnSoftshrink: self moved towards 0 by lambd, and 0 where it is no further away than that.'
    return _phase_one("Softshrink", x, lambd, out)


softshrink = _phase_two("softshrink")


def softshrink_backward_get_workspace_size(grad_output, x, lambda_, grad_input):
    'Phase one of aclnnSoftshrinkBackward: gradOutput where |self| is above lambda, and 0 elsewhere.'
    return _phase_one("SoftshrinkBackward", grad_output, x, lambda_, grad_input)


softshrink_backward = _phase_two("softshrink_backward")


def sort_get_workspace_size(x, stable, dim, descending, values_out, indices_out):
    'Phase one of aclnnSort: The elements in order along `dim`, and where each was. The order is always stable.'
    return _phase_one("Sort", x, stable, dim, descending, values_out, indices_out)


sort = _phase_two("sort")


def sqrt_get_workspace_size(x, out):
    'Phase one of aclnnSqrt: The square root, which is NaN for a negative real.'
    return _phase_one("Sqrt", x, out)


sqrt = _phase_two("sqrt")


def inplace_sqrt_get_workspace_size(x):
    'Phase one of aclnnInplaceSqrt: In place: The square root, which is NaN for a negative real.'
    return _phase_one("InplaceSqrt", x)


inplace_sqrt = _phase_two("inplace_sqrt")


def stack_get_workspace_size(tensors, dim, out):
    'Phase one of aclnnStack: The tensors, which have one shape, side by side along a new axis `dim`.'
    return _phase_one("Stack", tensors, dim, out)


stack = _phase_two("stack")


def std_get_workspace_size(x, dim, correction, keepdim, out):
    "Phase one of aclnnStd: The square root of VarCorrection's result."
    return _phase_one("Std", x, dim, correction, keepdim, out)


std = _phase_two("std")


def std_mean_correction_get_workspace_size(x, dim, correction, keepdim, std_out, mean_out):
    "Phase one of aclnnStdMeanCorrection: Std's result, and the mean."
    return _phase_one("StdMeanCorrection", x, dim, correction, keepdim, std_out, mean_out)


std_mean_correction = _phase_two("std_mean_correction")


def stft_get_workspace_size(x, window_optional, out, n_fft, hop_length, win_length, normalized, onesided, return_complex):
    'Phase one of aclStft: The Fourier transform of each frame of `nFft` samples, times a window that is centred in it. Frequencies come before frames, and without `returnComplex` a last axis has the two parts.'
    return _phase_one("Stft", x, window_optional, out, n_fft, hop_length, win_length, normalized, onesided, return_complex)


stft = _phase_two("stft")


def sub_get_workspace_size(x, other, alpha, out):
    'Phase one of aclnnSub: self - alpha * other.'
    return _phase_one("Sub", x, other, alpha, out)


sub = _phase_two("sub")


def inplace_sub_get_workspace_size(x, other, alpha):
    'Phase one of aclnnInplaceSub: In place: self - alpha * other.'
    return _phase_one("InplaceSub", x, other, alpha)


inplace_sub = _phase_two("inplace_sub")


def subs_get_workspace_size(x, other, alpha, out):
    'Phase one of aclnnSubs: self - alpha * other.'
    return _phase_one("Subs", x, other, alpha, out)


subs = _phase_two("subs")


def inplace_subs_get_workspace_size(x, other, alpha):
    'Phase one of aclnnInplaceSubs: In place: self - alpha * other.'
    return _phase_one("InplaceSubs", x, other, alpha)


inplace_subs = _phase_two("inplace_subs")


def sum_get_workspace_size(tensors, out):
    'Phase one of aclnnSum: The tensors of a list, added in order.'
    return _phase_one("Sum", tensors, out)


sum = _phase_two("sum")


def svd_get_workspace_size(input, full_matrices, compute_uv, sigma, u, v):
    'Phase one of aclnnSvd: Falling singular values and their vectors, for input = u diag(sigma) v^H.'
    return _phase_one("Svd", input, full_matrices, compute_uv, sigma, u, v)


svd = _phase_two("svd")


def swi_glu_get_workspace_size(x, dim, out):
    'Phase one of aclnnSwiGlu: Silu of the first half of `x` along `dim`, times the second half.'
    return _phase_one("SwiGlu", x, dim, out)


swi_glu = _phase_two("swi_glu")


def swi_glu_grad_get_workspace_size(y_grad, x, dim, out):
    'Phase one of aclnnSwiGluGrad: The gradient of SwiGlu.'
    return _phase_one("SwiGluGrad", y_grad, x, dim, out)


swi_glu_grad = _phase_two("swi_glu_grad")


def swish_get_workspace_size(x, beta_optional, out):
    'Phase one of aclnnSwish: self * sigmoid(betaOptional * self). No betaOptional means 1.'
    return _phase_one("Swish", x, beta_optional, out)


swish = _phase_two("swish")


def take_get_workspace_size(x, index, out):
    'Phase one of aclnnTake: The elements that index names, counted in row-major order.'
    return _phase_one("Take", x, index, out)


take = _phase_two("take")


def tan_get_workspace_size(x, out):
    'Phase one of aclnnTan: The tangent.'
    return _phase_one("Tan", x, out)


tan = _phase_two("tan")


def inplace_tan_get_workspace_size(x):
    'Phase one of aclnnInplaceTan: In place: The tangent.'
    return _phase_one("InplaceTan", x)


inplace_tan = _phase_two("inplace_tan")


def tanh_get_workspace_size(x, out):
    'Phase one of aclnnTanh: The hyperbolic tangent.'
    return _phase_one("Tanh", x, out)


tanh = _phase_two("tanh")


def inplace_tanh_get_workspace_size(x):
    'Phase one of aclnnInplaceTanh: In place: The hyperbolic tangent.'
    return _phase_one("InplaceTanh", x)


inplace_tanh = _phase_two("inplace_tanh")


def tanh_backward_get_workspace_size(grad_output, output, grad_input):
    'Phase one of aclnnTanhBackward: gradOutput * (1 - output^2).'
    return _phase_one("TanhBackward", grad_output, output, grad_input)


tanh_backward = _phase_two("tanh_backward")


def threshold_get_workspace_size(x, threshold, value, out):
    'Phase one of aclnnThreshold: value where self is at most threshold, and self elsewhere. Both take the dtype of self.'
    return _phase_one("Threshold", x, threshold, value, out)


threshold = _phase_two("threshold")


def inplace_threshold_get_workspace_size(x, threshold, value):
    'Phase one of aclnnInplaceThreshold: In place: value where self is at most threshold, and self elsewhere. Both take the dtype of self.'
    return _phase_one("InplaceThreshold", x, threshold, value)


inplace_threshold = _phase_two("inplace_threshold")


def threshold_backward_get_workspace_size(grad_output, x, threshold, out):
    'Phase one of aclnnThresholdBackward: 0 where self is at most threshold, and gradOutput elsewhere.'
    return _phase_one("ThresholdBackward", grad_output, x, threshold, out)


threshold_backward = _phase_two("threshold_backward")


def topk_get_workspace_size(x, k, dim, largest, sorted, values_out, indices_out):
    'Phase one of aclnnTopk: The `k` largest or smallest elements along `dim`, and where each was. They are always in stable order.'
    return _phase_one("Topk", x, k, dim, largest, sorted, values_out, indices_out)


topk = _phase_two("topk")


def trace_get_workspace_size(x, out):
    "Phase one of aclnnTrace: The sum of a matrix's main diagonal. Integers and bool give int64."
    return _phase_one("Trace", x, out)


trace = _phase_two("trace")


def trans_matmul_weight_get_workspace_size(mm_weight_ref):
    'Phase one of aclnnTransMatmulWeight: Rewrites matrices as FRACTAL_NZ where they lie, and gives their descriptor that format. They then take the room that aclnnCalculateMatmulWeightSizeV2 gives.'
    return _phase_one("TransMatmulWeight", mm_weight_ref)


trans_matmul_weight = _phase_two("trans_matmul_weight")


def triangular_solve_get_workspace_size(x, a, upper, transpose, unitriangular, x_out, m_out):
    'Phase one of aclnnTriangularSolve: The x for which a triangle of A, or its transpose, times x is self; and A, broadcast.'
    return _phase_one("TriangularSolve", x, a, upper, transpose, unitriangular, x_out, m_out)


triangular_solve = _phase_two("triangular_solve")


def tril_get_workspace_size(x, diagonal, out):
    'Phase one of aclnnTril: Each matrix with zeros above its `diagonal`, which counts upwards from the main one.'
    return _phase_one("Tril", x, diagonal, out)


tril = _phase_two("tril")


def inplace_tril_get_workspace_size(x, diagonal):
    'Phase one of aclnnInplaceTril: In place: Each matrix with zeros above its `diagonal`, which counts upwards from the main one.'
    return _phase_one("InplaceTril", x, diagonal)


inplace_tril = _phase_two("inplace_tril")


def triu_get_workspace_size(x, diagonal, out):
    'Phase one of aclnnTriu: Each matrix with zeros below its `diagonal`, which counts upwards from the main one.'
    return _phase_one("Triu", x, diagonal, out)


triu = _phase_two("triu")


def inplace_triu_get_workspace_size(x, diagonal):
    'Phase one of aclnnInplaceTriu: In place: Each matrix with zeros below its `diagonal`, which counts upwards from the main one.'
    return _phase_one("InplaceTriu", x, diagonal)


inplace_triu = _phase_two("inplace_triu")


def trunc_get_workspace_size(x, out):
    'Phase one of aclnnTrunc: self rounded towards 0.'
    return _phase_one("Trunc", x, out)


trunc = _phase_two("trunc")


def inplace_trunc_get_workspace_size(x):
    'Phase one of aclnnInplaceTrunc: In place: self rounded towards 0.'
    return _phase_one("InplaceTrunc", x)


inplace_trunc = _phase_two("inplace_trunc")


def inplace_uniform_get_workspace_size(x, from_, to, seed, offset):
    'Phase one of aclnnInplaceUniform: selfRef takes uniform values in [from, to). One that would round to `to` becomes `from`.'
    return _phase_one("InplaceUniform", x, from_, to, seed, offset)


inplace_uniform = _phase_two("inplace_uniform")


def inplace_uniform_tensor_get_workspace_size(x, from_, to, seed_tensor, offset_tensor, offset):
    'Phase one of aclnnInplaceUniformTensor: As InplaceUniform, at the offset offsetTensor + offset.'
    return _phase_one("InplaceUniformTensor", x, from_, to, seed_tensor, offset_tensor, offset)


inplace_uniform_tensor = _phase_two("inplace_uniform_tensor")


def unique_get_workspace_size(x, sorted, return_inverse, value_out, inverse_out):
    'Phase one of aclnnUnique: The distinct elements, always in rising order, and with `returnInverse` the index of each element of self among them. valueOut has room for all, and is then cut to those.'
    return _phase_one("Unique", x, sorted, return_inverse, value_out, inverse_out)


unique = _phase_two("unique")


def unique2_get_workspace_size(x, sorted, return_inverse, return_counts, value_out, inverse_out, counts_out):
    'Phase one of aclnnUnique2: Unique, and with `returnCounts` the inverse and how often each element occurs.'
    return _phase_one("Unique2", x, sorted, return_inverse, return_counts, value_out, inverse_out, counts_out)


unique2 = _phase_two("unique2")


def unique_consecutive_get_workspace_size(x, return_inverse, return_counts, dim, value_out, inverse_out, counts_out):
    "Phase one of aclnnUniqueConsecutive: The first of each run of equal slices along `dim`, or of equal elements if that is 1000. `returnInverse` asks for the run of each, and `returnCounts` for the runs' lengths."
    return _phase_one("UniqueConsecutive", x, return_inverse, return_counts, dim, value_out, inverse_out, counts_out)


unique_consecutive = _phase_two("unique_consecutive")


def unique_dim_get_workspace_size(x, sorted, return_inverse, dim, value_out, inverse_out, counts_out):
    'Phase one of aclnnUniqueDim: The distinct slices along `dim`, always in rising order, how often each occurs, and with `returnInverse` the index of each slice of self among them.'
    return _phase_one("UniqueDim", x, sorted, return_inverse, dim, value_out, inverse_out, counts_out)


unique_dim = _phase_two("unique_dim")


def upsample_bicubic2d_get_workspace_size(x, output_size, align_corners, scales_h, scales_w, out):
    "Phase one of aclnnUpsampleBicubic2d: As UpsampleBilinear2d, by Keys's cubic filter with a = -0.75. The edges are repeated."
    return _phase_one("UpsampleBicubic2d", x, output_size, align_corners, scales_h, scales_w, out)


upsample_bicubic2d = _phase_two("upsample_bicubic2d")


def upsample_bicubic2d_aa_get_workspace_size(x, output_size, align_corners, scales_h, scales_w, out):
    "Phase one of aclnnUpsampleBicubic2dAA: UpsampleBilinear2dAA, by Keys's cubic filter with a = -0.5."
    return _phase_one("UpsampleBicubic2dAA", x, output_size, align_corners, scales_h, scales_w, out)


upsample_bicubic2d_aa = _phase_two("upsample_bicubic2d_aa")


def upsample_bicubic2d_aa_grad_get_workspace_size(grad_output, output_size, input_size, align_corners, scales_h, scales_w, out):
    'Phase one of aclnnUpsampleBicubic2dAAGrad: The gradient of UpsampleBicubic2dAA.'
    return _phase_one("UpsampleBicubic2dAAGrad", grad_output, output_size, input_size, align_corners, scales_h, scales_w, out)


upsample_bicubic2d_aa_grad = _phase_two("upsample_bicubic2d_aa_grad")


def upsample_bicubic2d_backward_get_workspace_size(grad_out, output_size, input_size, align_corners, scales_h, scales_w, grad_input):
    'Phase one of aclnnUpsampleBicubic2dBackward: The gradient of UpsampleBicubic2d.'
    return _phase_one("UpsampleBicubic2dBackward", grad_out, output_size, input_size, align_corners, scales_h, scales_w, grad_input)


upsample_bicubic2d_backward = _phase_two("upsample_bicubic2d_backward")


def upsample_bilinear2d_get_workspace_size(x, output_size, align_corners, scales_h, scales_w, out):
    'Phase one of aclnnUpsampleBilinear2d: UpsampleLinear1d along the rows and the columns.'
    return _phase_one("UpsampleBilinear2d", x, output_size, align_corners, scales_h, scales_w, out)


upsample_bilinear2d = _phase_two("upsample_bilinear2d")


def upsample_bilinear2d_aa_get_workspace_size(input, output_size, align_corners, scales_h, scales_w, out):
    'Phase one of aclnnUpsampleBilinear2dAA: UpsampleBilinear2d, with a filter as much wider as the image shrinks. Its weights inside the image are scaled to add up to 1.'
    return _phase_one("UpsampleBilinear2dAA", input, output_size, align_corners, scales_h, scales_w, out)


upsample_bilinear2d_aa = _phase_two("upsample_bilinear2d_aa")


def upsample_bilinear2d_aa_backward_get_workspace_size(grad_output, output_size, input_size, align_corners, scales_h, scales_w, out):
    'Phase one of aclnnUpsampleBilinear2dAABackward: The gradient of UpsampleBilinear2dAA.'
    return _phase_one("UpsampleBilinear2dAABackward", grad_output, output_size, input_size, align_corners, scales_h, scales_w, out)


upsample_bilinear2d_aa_backward = _phase_two("upsample_bilinear2d_aa_backward")


def upsample_bilinear2d_backward_v2_get_workspace_size(grad_out, output_size, input_size, align_corners, scales_h, scales_w, out):
    'Phase one of aclnnUpsampleBilinear2dBackwardV2: The gradient of UpsampleBilinear2d.'
    return _phase_one("UpsampleBilinear2dBackwardV2", grad_out, output_size, input_size, align_corners, scales_h, scales_w, out)


upsample_bilinear2d_backward_v2 = _phase_two("upsample_bilinear2d_backward_v2")


def upsample_linear1d_get_workspace_size(x, output_size, align_corners, scale, out):
    'Phase one of aclnnUpsampleLinear1d: Place i of the last axis is interpolated at (i + 1/2) / scale - 1/2. With `alignCorners`, the places are spread evenly from the first to the last.'
    return _phase_one("UpsampleLinear1d", x, output_size, align_corners, scale, out)


upsample_linear1d = _phase_two("upsample_linear1d")


def upsample_linear1d_backward_get_workspace_size(grad_out, output_size, input_size, align_corners, scales, out):
    'Phase one of aclnnUpsampleLinear1dBackward: The gradient of UpsampleLinear1d.'
    return _phase_one("UpsampleLinear1dBackward", grad_out, output_size, input_size, align_corners, scales, out)


upsample_linear1d_backward = _phase_two("upsample_linear1d_backward")


def upsample_nearest1d_get_workspace_size(x, output_size, out):
    'Phase one of aclnnUpsampleNearest1d: UpsampleNearest1dV2 without a scale.'
    return _phase_one("UpsampleNearest1d", x, output_size, out)


upsample_nearest1d = _phase_two("upsample_nearest1d")


def upsample_nearest1d_backward_get_workspace_size(grad_out, output_size, input_size, scales, out):
    'Phase one of aclnnUpsampleNearest1dBackward: The gradient of UpsampleNearest1dV2.'
    return _phase_one("UpsampleNearest1dBackward", grad_out, output_size, input_size, scales, out)


upsample_nearest1d_backward = _phase_two("upsample_nearest1d_backward")


def upsample_nearest1d_v2_get_workspace_size(x, output_size, scale_l, out):
    'Phase one of aclnnUpsampleNearest1dV2: Place i of the last axis takes the value at floor(i / scale). A scale that is not positive stands for the new extent over the old.'
    return _phase_one("UpsampleNearest1dV2", x, output_size, scale_l, out)


upsample_nearest1d_v2 = _phase_two("upsample_nearest1d_v2")


def upsample_nearest2d_get_workspace_size(x, output_size, out):
    'Phase one of aclnnUpsampleNearest2d: UpsampleNearest2dV2 without scales.'
    return _phase_one("UpsampleNearest2d", x, output_size, out)


upsample_nearest2d = _phase_two("upsample_nearest2d")


def upsample_nearest2d_backward_get_workspace_size(grad_out, output_size, input_size, scales_h, scales_w, grad_input):
    'Phase one of aclnnUpsampleNearest2dBackward: The gradient of UpsampleNearest2dV2.'
    return _phase_one("UpsampleNearest2dBackward", grad_out, output_size, input_size, scales_h, scales_w, grad_input)


upsample_nearest2d_backward = _phase_two("upsample_nearest2d_backward")


def upsample_nearest2d_v2_get_workspace_size(x, output_size, scales_h, scales_w, out):
    'Phase one of aclnnUpsampleNearest2dV2: UpsampleNearest1dV2 along the rows and the columns.'
    return _phase_one("UpsampleNearest2dV2", x, output_size, scales_h, scales_w, out)


upsample_nearest2d_v2 = _phase_two("upsample_nearest2d_v2")


def upsample_nearest3d_get_workspace_size(x, output_size, scales_d, scales_h, scales_w, out):
    'Phase one of aclnnUpsampleNearest3d: UpsampleNearest1dV2 along the layers, the rows and the columns.'
    return _phase_one("UpsampleNearest3d", x, output_size, scales_d, scales_h, scales_w, out)


upsample_nearest3d = _phase_two("upsample_nearest3d")


def upsample_nearest3d_backward_get_workspace_size(grad_out, output_size, input_size, scales_d, scales_h, scales_w, grad_input):
    'Phase one of aclnnUpsampleNearest3dBackward: The gradient of UpsampleNearest3d.'
    return _phase_one("UpsampleNearest3dBackward", grad_out, output_size, input_size, scales_d, scales_h, scales_w, grad_input)


upsample_nearest3d_backward = _phase_two("upsample_nearest3d_backward")


def upsample_nearest_exact1d_get_workspace_size(x, output_size, scales, out):
    'Phase one of aclnnUpsampleNearestExact1d: Place i of the last axis takes the value at floor((i + 1/2) / scale).'
    return _phase_one("UpsampleNearestExact1d", x, output_size, scales, out)


upsample_nearest_exact1d = _phase_two("upsample_nearest_exact1d")


def upsample_nearest_exact1d_backward_get_workspace_size(grad_output, output_size, input_size, scales, out):
    'Phase one of aclnnUpsampleNearestExact1dBackward: The gradient of UpsampleNearestExact1d.'
    return _phase_one("UpsampleNearestExact1dBackward", grad_output, output_size, input_size, scales, out)


upsample_nearest_exact1d_backward = _phase_two("upsample_nearest_exact1d_backward")


def upsample_nearest_exact2d_get_workspace_size(x, output_size, scales_h, scales_w, out):
    'Phase one of aclnnUpsampleNearestExact2d: UpsampleNearestExact1d along the rows and the columns.'
    return _phase_one("UpsampleNearestExact2d", x, output_size, scales_h, scales_w, out)


upsample_nearest_exact2d = _phase_two("upsample_nearest_exact2d")


def upsample_nearest_exact2d_backward_get_workspace_size(grad_output, output_size, input_size, scales_h, scales_w, out):
    'Phase one of aclnnUpsampleNearestExact2dBackward: The gradient of UpsampleNearestExact2d.'
    return _phase_one("UpsampleNearestExact2dBackward", grad_output, output_size, input_size, scales_h, scales_w, out)


upsample_nearest_exact2d_backward = _phase_two("upsample_nearest_exact2d_backward")


def upsample_nearest_exact3d_get_workspace_size(x, output_size, scales_d, scales_h, scales_w, out):
    'Phase one of aclnnUpsampleNearestExact3d: UpsampleNearestExact1d along the layers, the rows and the columns.'
    return _phase_one("UpsampleNearestExact3d", x, output_size, scales_d, scales_h, scales_w, out)


upsample_nearest_exact3d = _phase_two("upsample_nearest_exact3d")


def upsample_nearest_exact3d_backward_get_workspace_size(grad_out, output_size, input_size, scales_d, scales_h, scales_w, grad_input):
    'Phase one of aclnnUpsampleNearestExact3dBackward: The gradient of UpsampleNearestExact3d.'
    return _phase_one("UpsampleNearestExact3dBackward", grad_out, output_size, input_size, scales_d, scales_h, scales_w, grad_input)


upsample_nearest_exact3d_backward = _phase_two("upsample_nearest_exact3d_backward")


def upsample_trilinear3d_get_workspace_size(x, output_size, align_corners, scales_d, scales_h, scales_w, out):
    'Phase one of aclnnUpsampleTrilinear3d: UpsampleLinear1d along the layers, the rows and the columns.'
    return _phase_one("UpsampleTrilinear3d", x, output_size, align_corners, scales_d, scales_h, scales_w, out)


upsample_trilinear3d = _phase_two("upsample_trilinear3d")


def upsample_trilinear3d_backward_get_workspace_size(grad_out, output_size, input_size, align_corners, scales_d, scales_h, scales_w, grad_input):
    'Phase one of aclnnUpsampleTrilinear3dBackward: The gradient of UpsampleTrilinear3d.'
    return _phase_one("UpsampleTrilinear3dBackward", grad_out, output_size, input_size, align_corners, scales_d, scales_h, scales_w, grad_input)


upsample_trilinear3d_backward = _phase_two("upsample_trilinear3d_backward")


def var_get_workspace_size(x, dim, unbiased, keepdim, out):
    "Phase one of aclnnVar: VarCorrection's result, for a correction of 1 if `unbiased` and else of 0."
    return _phase_one("Var", x, dim, unbiased, keepdim, out)


var = _phase_two("var")


def var_correction_get_workspace_size(x, dim, correction, keepdim, out):
    'Phase one of aclnnVarCorrection: Squared deviations over `dim`, summed and divided by their count less `correction`.'
    return _phase_one("VarCorrection", x, dim, correction, keepdim, out)


var_correction = _phase_two("var_correction")


def var_mean_get_workspace_size(x, dim, correction, keepdim, var_out, mean_out):
    "Phase one of aclnnVarMean: VarCorrection's result, and the mean."
    return _phase_one("VarMean", x, dim, correction, keepdim, var_out, mean_out)


var_mean = _phase_two("var_mean")


def weight_quant_batch_matmul_v2_get_workspace_size(x, weight, antiquant_scale, antiquant_offset_optional, quant_scale_optional, quant_offset_optional, bias_optional, antiquant_group_size, y):
    "Phase one of aclnnWeightQuantBatchMatmulV2: x @ ((weight + offset) * scale) + bias, with a scale for the whole weight, for each column, or for each group of a column's rows. The result may be quantised to int8."
    return _phase_one("WeightQuantBatchMatmulV2", x, weight, antiquant_scale, antiquant_offset_optional, quant_scale_optional, quant_offset_optional, bias_optional, antiquant_group_size, y)


weight_quant_batch_matmul_v2 = _phase_two("weight_quant_batch_matmul_v2")


def x_log_y_scalar_other_get_workspace_size(x, other, out):
    'Phase one of aclnnXLogYScalarOther: As XLogYTensor, for a scalar other.'
    return _phase_one("XLogYScalarOther", x, other, out)


x_log_y_scalar_other = _phase_two("x_log_y_scalar_other")


def inplace_x_log_y_scalar_other_get_workspace_size(x, other):
    'Phase one of aclnnInplaceXLogYScalarOther: In place: As XLogYTensor, for a scalar other.'
    return _phase_one("InplaceXLogYScalarOther", x, other)


inplace_x_log_y_scalar_other = _phase_two("inplace_x_log_y_scalar_other")


def x_log_y_scalar_self_get_workspace_size(x, other, out):
    'Phase one of aclnnXLogYScalarSelf: As XLogYTensor, for a scalar self.'
    return _phase_one("XLogYScalarSelf", x, other, out)


x_log_y_scalar_self = _phase_two("x_log_y_scalar_self")


def x_log_y_tensor_get_workspace_size(x, other, out):
    'Phase one of aclnnXLogYTensor: self * ln(other), which is 0 where self is 0 unless other is NaN.'
    return _phase_one("XLogYTensor", x, other, out)


x_log_y_tensor = _phase_two("x_log_y_tensor")


def inplace_x_log_y_tensor_get_workspace_size(x, other):
    'Phase one of aclnnInplaceXLogYTensor: In place: self * ln(other), which is 0 where self is 0 unless other is NaN.'
    return _phase_one("InplaceXLogYTensor", x, other)


inplace_x_log_y_tensor = _phase_two("inplace_x_log_y_tensor")


def inplace_zero_get_workspace_size(x):
    'Phase one of aclnnInplaceZero: selfRef is filled with 0.'
    return _phase_one("InplaceZero", x)


inplace_zero = _phase_two("inplace_zero")
