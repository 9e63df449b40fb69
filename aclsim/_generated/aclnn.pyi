"""Written by tools/generate.py. Do not edit."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from .._base.dtypes import AnyDtype
from .._tensor.phases import Executor, PhaseTwo
from .._tensor.tensor import Tensor

Number: TypeAlias = complex | np.generic[Any]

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

def abs_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
abs: PhaseTwo

def acos_get_workspace_size(input: Tensor, out: Tensor) -> tuple[int, Executor]: ...
acos: PhaseTwo

def inplace_acos_get_workspace_size(input_ref: Tensor) -> tuple[int, Executor]: ...
inplace_acos: PhaseTwo

def acosh_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
acosh: PhaseTwo

def inplace_acosh_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_acosh: PhaseTwo

def adaptive_avg_pool2d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
adaptive_avg_pool2d: PhaseTwo

def adaptive_avg_pool2d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
adaptive_avg_pool2d_backward: PhaseTwo

def adaptive_avg_pool3d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
adaptive_avg_pool3d: PhaseTwo

def adaptive_avg_pool3d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
adaptive_avg_pool3d_backward: PhaseTwo

def adaptive_max_pool2d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, output_out: Tensor, indices_out: Tensor) -> tuple[int, Executor]: ...
adaptive_max_pool2d: PhaseTwo

def adaptive_max_pool2d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, indices: Tensor, grad_input: Tensor) -> tuple[int, Executor]: ...
adaptive_max_pool2d_backward: PhaseTwo

def adaptive_max_pool3d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, output_out: Tensor, indices_out: Tensor) -> tuple[int, Executor]: ...
adaptive_max_pool3d: PhaseTwo

def adaptive_max_pool3d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, indices: Tensor, grad_input: Tensor) -> tuple[int, Executor]: ...
adaptive_max_pool3d_backward: PhaseTwo

def add_get_workspace_size(x: Tensor, other: Tensor, alpha: Number, out: Tensor) -> tuple[int, Executor]: ...
add: PhaseTwo

def inplace_add_get_workspace_size(x: Tensor, other: Tensor, alpha: Number) -> tuple[int, Executor]: ...
inplace_add: PhaseTwo

def add_relu_get_workspace_size(x: Tensor, other: Tensor, alpha: Number, out: Tensor) -> tuple[int, Executor]: ...
add_relu: PhaseTwo

def inplace_add_relu_get_workspace_size(x: Tensor, other: Tensor, alpha: Number) -> tuple[int, Executor]: ...
inplace_add_relu: PhaseTwo

def add_rms_norm_get_workspace_size(x1: Tensor, x2: Tensor, gamma: Tensor, epsilon: float, y_out: Tensor, rstd_out: Tensor | None, x_out: Tensor | None) -> tuple[int, Executor]: ...
add_rms_norm: PhaseTwo

def add_v3_get_workspace_size(x: Number, other: Tensor, alpha: Number, out: Tensor) -> tuple[int, Executor]: ...
add_v3: PhaseTwo

def inplace_add_v3_get_workspace_size(x: Number, other: Tensor, alpha: Number) -> tuple[int, Executor]: ...
inplace_add_v3: PhaseTwo

def addbmm_get_workspace_size(x: Tensor, batch1: Tensor, batch2: Tensor, beta: Number, alpha: Number, out: Tensor, cube_math_type: int) -> tuple[int, Executor]: ...
addbmm: PhaseTwo

def inplace_addbmm_get_workspace_size(x: Tensor, batch1: Tensor, batch2: Tensor, beta: Number, alpha: Number, cube_math_type: int) -> tuple[int, Executor]: ...
inplace_addbmm: PhaseTwo

def addcdiv_get_workspace_size(x: Tensor, tensor1: Tensor, tensor2: Tensor, value: Number, out: Tensor) -> tuple[int, Executor]: ...
addcdiv: PhaseTwo

def inplace_addcdiv_get_workspace_size(x: Tensor, tensor1: Tensor, tensor2: Tensor, value: Number) -> tuple[int, Executor]: ...
inplace_addcdiv: PhaseTwo

def addcmul_get_workspace_size(x: Tensor, tensor1: Tensor, tensor2: Tensor, value: Number, out: Tensor) -> tuple[int, Executor]: ...
addcmul: PhaseTwo

def inplace_addcmul_get_workspace_size(x: Tensor, tensor1: Tensor, tensor2: Tensor, value: Number) -> tuple[int, Executor]: ...
inplace_addcmul: PhaseTwo

def addmm_get_workspace_size(x: Tensor, mat1: Tensor, mat2: Tensor, beta: Number, alpha: Number, out: Tensor, cube_math_type: int) -> tuple[int, Executor]: ...
addmm: PhaseTwo

def inplace_addmm_get_workspace_size(x: Tensor, mat1: Tensor, mat2: Tensor, beta: Number, alpha: Number, cube_math_type: int) -> tuple[int, Executor]: ...
inplace_addmm: PhaseTwo

def addmv_get_workspace_size(x: Tensor, mat: Tensor, vec: Tensor, alpha: Number, beta: Number, out: Tensor, cube_math_type: int) -> tuple[int, Executor]: ...
addmv: PhaseTwo

def addr_get_workspace_size(x: Tensor, vec1: Tensor, vec2: Tensor, beta_optional: Number | None, alpha_optional: Number | None, out: Tensor) -> tuple[int, Executor]: ...
addr: PhaseTwo

def inplace_addr_get_workspace_size(x: Tensor, vec1: Tensor, vec2: Tensor, beta_optional: Number | None, alpha_optional: Number | None) -> tuple[int, Executor]: ...
inplace_addr: PhaseTwo

def adds_get_workspace_size(x: Tensor, other: Number, alpha: Number, out: Tensor) -> tuple[int, Executor]: ...
adds: PhaseTwo

def inplace_adds_get_workspace_size(x: Tensor, other: Number, alpha: Number) -> tuple[int, Executor]: ...
inplace_adds: PhaseTwo

def affine_grid_get_workspace_size(theta: Tensor, size: Sequence[int] | int, align_corners: bool, out: Tensor) -> tuple[int, Executor]: ...
affine_grid: PhaseTwo

def all_get_workspace_size(x: Tensor, dim: Sequence[int] | int, keepdim: bool, out: Tensor) -> tuple[int, Executor]: ...
all: PhaseTwo

def amax_get_workspace_size(x: Tensor, dim: Sequence[int] | int, keep_dim: bool, out: Tensor) -> tuple[int, Executor]: ...
amax: PhaseTwo

def amin_get_workspace_size(x: Tensor, dim: Sequence[int] | int, keep_dim: bool, out: Tensor) -> tuple[int, Executor]: ...
amin: PhaseTwo

def aminmax_get_workspace_size(x: Tensor, dim: Sequence[int] | int, keep_dim: bool, min_out: Tensor, max_out: Tensor) -> tuple[int, Executor]: ...
aminmax: PhaseTwo

def aminmax_all_get_workspace_size(x: Tensor, min_out: Tensor, max_out: Tensor) -> tuple[int, Executor]: ...
aminmax_all: PhaseTwo

def aminmax_dim_get_workspace_size(x: Tensor, dim: int, keep_dim: bool, min_out: Tensor, max_out: Tensor) -> tuple[int, Executor]: ...
aminmax_dim: PhaseTwo

def amp_update_scale_get_workspace_size(current_scale: Tensor, growth_tracker: Tensor, found_inf: Tensor, growth_factor: float, backoff_factor: float, growth_interval: int, updated_scale: Tensor, updated_growth_tracker: Tensor) -> tuple[int, Executor]: ...
amp_update_scale: PhaseTwo

def angle_v2_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
angle_v2: PhaseTwo

def any_get_workspace_size(x: Tensor, dim: Sequence[int] | int, keepdim: bool, out: Tensor) -> tuple[int, Executor]: ...
any: PhaseTwo

def apply_adam_wv2_get_workspace_size(var_ref: Tensor, m_ref: Tensor, v_ref: Tensor, max_grad_norm_optional_ref: Tensor | None, grad: Tensor, step: Tensor, lr: float, beta1: float, beta2: float, weight_decay: float, eps: float, amsgrad: bool, maximize: bool) -> tuple[int, Executor]: ...
apply_adam_wv2: PhaseTwo

def arange_get_workspace_size(start: Number, end: Number, step: Number, out: Tensor) -> tuple[int, Executor]: ...
arange: PhaseTwo

def arg_max_get_workspace_size(x: Tensor, dim: int, keepdim: bool, out: Tensor) -> tuple[int, Executor]: ...
arg_max: PhaseTwo

def arg_min_get_workspace_size(x: Tensor, dim: int, keepdim: bool, out: Tensor) -> tuple[int, Executor]: ...
arg_min: PhaseTwo

def argsort_get_workspace_size(x: Tensor, dim: int, descending: bool, out: Tensor) -> tuple[int, Executor]: ...
argsort: PhaseTwo

def asin_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
asin: PhaseTwo

def inplace_asin_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_asin: PhaseTwo

def asinh_get_workspace_size(input: Tensor, out: Tensor) -> tuple[int, Executor]: ...
asinh: PhaseTwo

def inplace_asinh_get_workspace_size(input_ref: Tensor) -> tuple[int, Executor]: ...
inplace_asinh: PhaseTwo

def atan_get_workspace_size(input: Tensor, out: Tensor) -> tuple[int, Executor]: ...
atan: PhaseTwo

def inplace_atan_get_workspace_size(input_ref: Tensor) -> tuple[int, Executor]: ...
inplace_atan: PhaseTwo

def atan2_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
atan2: PhaseTwo

def inplace_atan2_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_atan2: PhaseTwo

def atanh_get_workspace_size(input: Tensor, out: Tensor) -> tuple[int, Executor]: ...
atanh: PhaseTwo

def inplace_atanh_get_workspace_size(input_ref: Tensor) -> tuple[int, Executor]: ...
inplace_atanh: PhaseTwo

def avg_pool2d_get_workspace_size(x: Tensor, kernel_size: Sequence[int] | int, strides: Sequence[int] | int, paddings: Sequence[int] | int, ceil_mode: bool, count_include_pad: bool, divisor_override: int, cube_math_type: int, out: Tensor) -> tuple[int, Executor]: ...
avg_pool2d: PhaseTwo

def avg_pool2d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, kernel_size: Sequence[int] | int, stride: Sequence[int] | int, padding: Sequence[int] | int, ceil_mode: bool, count_include_pad: bool, divisor_override: int, cube_math_type: int, grad_input: Tensor) -> tuple[int, Executor]: ...
avg_pool2d_backward: PhaseTwo

def avg_pool3d_get_workspace_size(x: Tensor, kernel_size: Sequence[int] | int, stride: Sequence[int] | int, padding: Sequence[int] | int, ceil_mode: bool, count_include_pad: bool, divisor_override: int, out: Tensor) -> tuple[int, Executor]: ...
avg_pool3d: PhaseTwo

def avg_pool3d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, kernel_size: Sequence[int] | int, stride: Sequence[int] | int, padding: Sequence[int] | int, ceil_mode: bool, count_include_pad: bool, divisor_override: int, output: Tensor) -> tuple[int, Executor]: ...
avg_pool3d_backward: PhaseTwo

def baddbmm_get_workspace_size(x: Tensor, batch1: Tensor, batch2: Tensor, beta: Number, alpha: Number, out: Tensor, cube_math_type: int) -> tuple[int, Executor]: ...
baddbmm: PhaseTwo

def inplace_baddbmm_get_workspace_size(x: Tensor, batch1: Tensor, batch2: Tensor, beta: Number, alpha: Number, cube_math_type: int) -> tuple[int, Executor]: ...
inplace_baddbmm: PhaseTwo

def batch_mat_mul_get_workspace_size(x: Tensor, mat2: Tensor, out: Tensor, cube_math_type: int) -> tuple[int, Executor]: ...
batch_mat_mul: PhaseTwo

def batch_norm_get_workspace_size(input: Tensor, weight: Tensor | None, bias: Tensor | None, running_mean: Tensor | None, running_var: Tensor | None, training: bool, momentum: float, eps: float, output: Tensor, save_mean: Tensor | None, save_invstd: Tensor | None) -> tuple[int, Executor]: ...
batch_norm: PhaseTwo

def batch_norm_backward_get_workspace_size(grad_out: Tensor, input: Tensor, weight: Tensor | None, running_mean: Tensor | None, running_var: Tensor | None, save_mean: Tensor | None, save_invstd: Tensor | None, training: bool, eps: float, output_mask: Sequence[bool], grad_input: Tensor | None, grad_weight: Tensor | None, grad_bias: Tensor | None) -> tuple[int, Executor]: ...
batch_norm_backward: PhaseTwo

def batch_norm_stats_get_workspace_size(input: Tensor, eps: float, mean: Tensor, invstd: Tensor) -> tuple[int, Executor]: ...
batch_norm_stats: PhaseTwo

def bernoulli_get_workspace_size(x: Tensor, prob: Number, seed: int, offset: int, out: Tensor) -> tuple[int, Executor]: ...
bernoulli: PhaseTwo

def inplace_bernoulli_get_workspace_size(x: Tensor, prob: Number, seed: int, offset: int) -> tuple[int, Executor]: ...
inplace_bernoulli: PhaseTwo

def bernoulli_tensor_get_workspace_size(x: Tensor, prob: Tensor, seed: int, offset: int, out: Tensor) -> tuple[int, Executor]: ...
bernoulli_tensor: PhaseTwo

def inplace_bernoulli_tensor_get_workspace_size(x: Tensor, prob: Tensor, seed: int, offset: int) -> tuple[int, Executor]: ...
inplace_bernoulli_tensor: PhaseTwo

def binary_cross_entropy_get_workspace_size(x: Tensor, target: Tensor, weight: Tensor | None, reduction: int, out: Tensor) -> tuple[int, Executor]: ...
binary_cross_entropy: PhaseTwo

def binary_cross_entropy_backward_get_workspace_size(grad_output: Tensor, x: Tensor, target: Tensor, weight_optional: Tensor | None, reduction: int, out: Tensor) -> tuple[int, Executor]: ...
binary_cross_entropy_backward: PhaseTwo

def binary_cross_entropy_with_logits_get_workspace_size(x: Tensor, target: Tensor, weight_optional: Tensor | None, pos_weight_optional: Tensor | None, reduction: int, out: Tensor) -> tuple[int, Executor]: ...
binary_cross_entropy_with_logits: PhaseTwo

def binary_cross_entropy_with_logits_backward_get_workspace_size(grad_output: Tensor, x: Tensor, target: Tensor, weight_optional: Tensor | None, pos_weight_optional: Tensor | None, reduction: int, out: Tensor) -> tuple[int, Executor]: ...
binary_cross_entropy_with_logits_backward: PhaseTwo

def bincount_get_workspace_size(x: Tensor, weights: Tensor | None, minlength: int, out: Tensor) -> tuple[int, Executor]: ...
bincount: PhaseTwo

def bitwise_and_scalar_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
bitwise_and_scalar: PhaseTwo

def inplace_bitwise_and_scalar_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_bitwise_and_scalar: PhaseTwo

def bitwise_and_tensor_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
bitwise_and_tensor: PhaseTwo

def inplace_bitwise_and_tensor_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_bitwise_and_tensor: PhaseTwo

def bitwise_not_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
bitwise_not: PhaseTwo

def bitwise_or_scalar_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
bitwise_or_scalar: PhaseTwo

def inplace_bitwise_or_scalar_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_bitwise_or_scalar: PhaseTwo

def bitwise_or_tensor_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
bitwise_or_tensor: PhaseTwo

def inplace_bitwise_or_tensor_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_bitwise_or_tensor: PhaseTwo

def bitwise_xor_scalar_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
bitwise_xor_scalar: PhaseTwo

def inplace_bitwise_xor_scalar_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_bitwise_xor_scalar: PhaseTwo

def bitwise_xor_tensor_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
bitwise_xor_tensor: PhaseTwo

def inplace_bitwise_xor_tensor_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_bitwise_xor_tensor: PhaseTwo

def bucketize_get_workspace_size(x: Tensor, boundaries: Tensor, out_int32: bool, right: bool, out: Tensor) -> tuple[int, Executor]: ...
bucketize: PhaseTwo

def cast_get_workspace_size(x: Tensor, dtype: AnyDtype, out: Tensor) -> tuple[int, Executor]: ...
cast: PhaseTwo

def cat_get_workspace_size(tensors: Sequence[Tensor], dim: int, out: Tensor) -> tuple[int, Executor]: ...
cat: PhaseTwo

def cdist_get_workspace_size(x1: Tensor, x2: Tensor, p: float, compute_mode: int, out: Tensor) -> tuple[int, Executor]: ...
cdist: PhaseTwo

def cdist_backward_get_workspace_size(grad: Tensor, x1: Tensor, x2: Tensor, cdist: Tensor, p: float, out: Tensor) -> tuple[int, Executor]: ...
cdist_backward: PhaseTwo

def ceil_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
ceil: PhaseTwo

def inplace_ceil_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_ceil: PhaseTwo

def celu_get_workspace_size(x: Tensor, alpha: Number, out: Tensor) -> tuple[int, Executor]: ...
celu: PhaseTwo

def inplace_celu_get_workspace_size(x: Tensor, alpha: Number) -> tuple[int, Executor]: ...
inplace_celu: PhaseTwo

def channel_shuffle_get_workspace_size(x: Tensor, groups: int, out: Tensor) -> tuple[int, Executor]: ...
channel_shuffle: PhaseTwo

def chunk_cat_get_workspace_size(tensors: Sequence[Tensor], dim: int, num_chunks: int, out: Tensor) -> tuple[int, Executor]: ...
chunk_cat: PhaseTwo

def circular_pad2d_get_workspace_size(x: Tensor, padding: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
circular_pad2d: PhaseTwo

def circular_pad2d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, padding: Sequence[int] | int, grad_input: Tensor) -> tuple[int, Executor]: ...
circular_pad2d_backward: PhaseTwo

def circular_pad3d_get_workspace_size(x: Tensor, padding: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
circular_pad3d: PhaseTwo

def circular_pad3d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, padding: Sequence[int] | int, grad_input: Tensor) -> tuple[int, Executor]: ...
circular_pad3d_backward: PhaseTwo

def clamp_get_workspace_size(x: Tensor, clip_value_min: Number | None, clip_value_max: Number | None, out: Tensor) -> tuple[int, Executor]: ...
clamp: PhaseTwo

def clamp_max_get_workspace_size(x: Tensor, clip_value_max: Number, out: Tensor) -> tuple[int, Executor]: ...
clamp_max: PhaseTwo

def inplace_clamp_max_get_workspace_size(x: Tensor, clip_value_max: Number) -> tuple[int, Executor]: ...
inplace_clamp_max: PhaseTwo

def clamp_max_tensor_get_workspace_size(x: Tensor, max: Tensor, out: Tensor) -> tuple[int, Executor]: ...
clamp_max_tensor: PhaseTwo

def inplace_clamp_max_tensor_get_workspace_size(x: Tensor, max: Tensor) -> tuple[int, Executor]: ...
inplace_clamp_max_tensor: PhaseTwo

def clamp_min_get_workspace_size(x: Tensor, clip_value_min: Number, out: Tensor) -> tuple[int, Executor]: ...
clamp_min: PhaseTwo

def clamp_min_tensor_get_workspace_size(x: Tensor, clip_value_min: Tensor, out: Tensor) -> tuple[int, Executor]: ...
clamp_min_tensor: PhaseTwo

def inplace_clamp_min_tensor_get_workspace_size(x: Tensor, clip_value_min: Tensor) -> tuple[int, Executor]: ...
inplace_clamp_min_tensor: PhaseTwo

def clamp_tensor_get_workspace_size(x: Tensor, clip_value_min: Tensor | None, clip_value_max: Tensor | None, out: Tensor) -> tuple[int, Executor]: ...
clamp_tensor: PhaseTwo

def complex_get_workspace_size(real: Tensor, imag: Tensor, out: Tensor) -> tuple[int, Executor]: ...
complex: PhaseTwo

def constant_pad_nd_get_workspace_size(x: Tensor, pad: Sequence[int] | int, value: Number, out: Tensor) -> tuple[int, Executor]: ...
constant_pad_nd: PhaseTwo

def convolution_get_workspace_size(input: Tensor, weight: Tensor, bias: Tensor | None, stride: Sequence[int] | int, padding: Sequence[int] | int, dilation: Sequence[int] | int, transposed: bool, output_padding: Sequence[int] | int | None, groups: int, output: Tensor, cube_math_type: int) -> tuple[int, Executor]: ...
convolution: PhaseTwo

def convolution_backward_get_workspace_size(grad_output: Tensor, input: Tensor, weight: Tensor, bias_sizes: Sequence[int] | int | None, stride: Sequence[int] | int, padding: Sequence[int] | int, dilation: Sequence[int] | int, transposed: bool, output_padding: Sequence[int] | int, groups: int, output_mask: Sequence[bool], cube_math_type: int, grad_input: Tensor | None, grad_weight: Tensor | None, grad_bias: Tensor | None) -> tuple[int, Executor]: ...
convolution_backward: PhaseTwo

def inplace_copy_get_workspace_size(x: Tensor, src: Tensor) -> tuple[int, Executor]: ...
inplace_copy: PhaseTwo

def cos_get_workspace_size(input: Tensor, out: Tensor) -> tuple[int, Executor]: ...
cos: PhaseTwo

def inplace_cos_get_workspace_size(input_ref: Tensor) -> tuple[int, Executor]: ...
inplace_cos: PhaseTwo

def cosh_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
cosh: PhaseTwo

def inplace_cosh_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_cosh: PhaseTwo

def ctc_loss_get_workspace_size(log_probs: Tensor, targets: Tensor, input_lengths: Sequence[int] | int, target_lengths: Sequence[int] | int, blank: int, zero_infinity: bool, neg_log_likelihood_out: Tensor, log_alpha_out: Tensor) -> tuple[int, Executor]: ...
ctc_loss: PhaseTwo

def ctc_loss_backward_get_workspace_size(grad_out: Tensor, log_probs: Tensor, targets: Tensor, input_lengths: Sequence[int] | int, target_lengths: Sequence[int] | int, neg_log_likelihood: Tensor, log_alpha: Tensor, blank: int, zero_infinity: bool, out: Tensor) -> tuple[int, Executor]: ...
ctc_loss_backward: PhaseTwo

def cummax_get_workspace_size(x: Tensor, dim: int, values_out: Tensor, indices_out: Tensor) -> tuple[int, Executor]: ...
cummax: PhaseTwo

def cummin_get_workspace_size(x: Tensor, dim: int, values_out: Tensor, indices_out: Tensor) -> tuple[int, Executor]: ...
cummin: PhaseTwo

def cumprod_get_workspace_size(input: Tensor, dim: Number, dtype: AnyDtype, out: Tensor) -> tuple[int, Executor]: ...
cumprod: PhaseTwo

def inplace_cumprod_get_workspace_size(input: Tensor, dim: Number) -> tuple[int, Executor]: ...
inplace_cumprod: PhaseTwo

def cumsum_get_workspace_size(x: Tensor, dim: int, dtype: AnyDtype, out: Tensor) -> tuple[int, Executor]: ...
cumsum: PhaseTwo

def cumsum_v2_get_workspace_size(x: Tensor, dim: int, exclusive: bool, reverse: bool, out: Tensor) -> tuple[int, Executor]: ...
cumsum_v2: PhaseTwo

def div_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
div: PhaseTwo

def inplace_div_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_div: PhaseTwo

def div_mod_get_workspace_size(x: Tensor, other: Tensor, mode: int, out: Tensor) -> tuple[int, Executor]: ...
div_mod: PhaseTwo

def inplace_div_mod_get_workspace_size(x: Tensor, other: Tensor, mode: int) -> tuple[int, Executor]: ...
inplace_div_mod: PhaseTwo

def div_mods_get_workspace_size(x: Tensor, other: Number, mode: int, out: Tensor) -> tuple[int, Executor]: ...
div_mods: PhaseTwo

def inplace_div_mods_get_workspace_size(x: Tensor, other: Number, mode: int) -> tuple[int, Executor]: ...
inplace_div_mods: PhaseTwo

def divs_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
divs: PhaseTwo

def inplace_divs_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_divs: PhaseTwo

def dot_get_workspace_size(x: Tensor, tensor: Tensor, out: Tensor) -> tuple[int, Executor]: ...
dot: PhaseTwo

def dropout_get_workspace_size(input: Tensor, p: float, train: bool, seed: int, offset: int, out: Tensor, mask_out: Tensor) -> tuple[int, Executor]: ...
dropout: PhaseTwo

def dropout_backward_get_workspace_size(grad_output: Tensor, mask: Tensor, scale: float, out: Tensor) -> tuple[int, Executor]: ...
dropout_backward: PhaseTwo

def dropout_do_mask_get_workspace_size(x: Tensor, mask: Tensor, prob: float, out: Tensor) -> tuple[int, Executor]: ...
dropout_do_mask: PhaseTwo

def dropout_gen_mask_get_workspace_size(shape: Sequence[int] | int, prob: float, seed: int, offset: int, out: Tensor) -> tuple[int, Executor]: ...
dropout_gen_mask: PhaseTwo

def dropout_gen_mask_v2_get_workspace_size(shape: Sequence[int] | int, prob: float, seed: int, offset: int, prob_data_type: AnyDtype, out: Tensor) -> tuple[int, Executor]: ...
dropout_gen_mask_v2: PhaseTwo

def dropout_gen_mask_v2_tensor_get_workspace_size(shape: Sequence[int] | int, prob: float, seed_tensor: Tensor, offset_tensor: Tensor, offset: int, prob_data_type: AnyDtype, out: Tensor) -> tuple[int, Executor]: ...
dropout_gen_mask_v2_tensor: PhaseTwo

def dropout_v3_get_workspace_size(input: Tensor, optional_noise_shape: Tensor | None, p: float, seed: int, offset: int, out: Tensor, mask_out: Tensor) -> tuple[int, Executor]: ...
dropout_v3: PhaseTwo

def einsum_get_workspace_size(tensors: Sequence[Tensor], equation: str, output: Tensor) -> tuple[int, Executor]: ...
einsum: PhaseTwo

def elu_get_workspace_size(x: Tensor, alpha: Number, scale: Number, input_scale: Number, out: Tensor) -> tuple[int, Executor]: ...
elu: PhaseTwo

def inplace_elu_get_workspace_size(x: Tensor, alpha: Number, scale: Number, input_scale: Number) -> tuple[int, Executor]: ...
inplace_elu: PhaseTwo

def elu_backward_get_workspace_size(grad_output: Tensor, alpha: Number, scale: Number, input_scale: Number, is_result: bool, self_or_result: Tensor, grad_input: Tensor) -> tuple[int, Executor]: ...
elu_backward: PhaseTwo

def embedding_get_workspace_size(weight: Tensor, indices: Tensor, out: Tensor) -> tuple[int, Executor]: ...
embedding: PhaseTwo

def embedding_bag_get_workspace_size(weight: Tensor, indices: Tensor, offsets: Tensor, scale_grad_by_freq: bool, mode: int, sparse: bool, per_sample_weights: Tensor | None, include_last_offset: bool, padding_idx: int, output: Tensor, offset2bag: Tensor, bag_size: Tensor, max_indices: Tensor) -> tuple[int, Executor]: ...
embedding_bag: PhaseTwo

def embedding_dense_backward_get_workspace_size(grad: Tensor, indices: Tensor, num_weights: int, padding_idx: int, scale_grad_by_freq: bool, out: Tensor) -> tuple[int, Executor]: ...
embedding_dense_backward: PhaseTwo

def embedding_renorm_get_workspace_size(x: Tensor, indices: Tensor, max_norm: float, norm_type: float) -> tuple[int, Executor]: ...
embedding_renorm: PhaseTwo

def eq_scalar_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
eq_scalar: PhaseTwo

def inplace_eq_scalar_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_eq_scalar: PhaseTwo

def eq_tensor_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
eq_tensor: PhaseTwo

def inplace_eq_tensor_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_eq_tensor: PhaseTwo

def equal_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
equal: PhaseTwo

def erf_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
erf: PhaseTwo

def inplace_erf_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_erf: PhaseTwo

def erfc_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
erfc: PhaseTwo

def inplace_erfc_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_erfc: PhaseTwo

def erfinv_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
erfinv: PhaseTwo

def inplace_erfinv_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_erfinv: PhaseTwo

def exp_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
exp: PhaseTwo

def inplace_exp_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_exp: PhaseTwo

def exp2_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
exp2: PhaseTwo

def inplace_exp2_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_exp2: PhaseTwo

def expm1_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
expm1: PhaseTwo

def inplace_expm1_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_expm1: PhaseTwo

def eye_get_workspace_size(n: int, m: int, out: Tensor) -> tuple[int, Executor]: ...
eye: PhaseTwo

def fast_gelu_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
fast_gelu: PhaseTwo

def fast_gelu_backward_get_workspace_size(grad_output: Tensor, x: Tensor, grad_input: Tensor) -> tuple[int, Executor]: ...
fast_gelu_backward: PhaseTwo

def fast_layer_norm_get_workspace_size(input: Tensor, normalized_shape: Sequence[int] | int, weight_optional: Tensor | None, bias_optional: Tensor | None, eps: float, out: Tensor, mean_out_optional: Tensor | None, rstd_out_optional: Tensor | None) -> tuple[int, Executor]: ...
fast_layer_norm: PhaseTwo

def inplace_fill_scalar_get_workspace_size(x: Tensor, value: Number) -> tuple[int, Executor]: ...
inplace_fill_scalar: PhaseTwo

def inplace_fill_tensor_get_workspace_size(x: Tensor, value: Tensor) -> tuple[int, Executor]: ...
inplace_fill_tensor: PhaseTwo

def flash_attention_score_get_workspace_size(query: Tensor, key: Tensor, value: Tensor, real_shift_optional: Tensor | None, drop_mask_optional: Tensor | None, padding_mask_optional: Tensor | None, atten_mask_optional: Tensor | None, prefix_optional: Sequence[int] | int | None, scale_value: float, keep_prob: float, pre_tokens: int, next_tokens: int, head_num: int, input_layout: str, inner_precise: int, sparse_mode: int, softmax_max_out: Tensor, softmax_sum_out: Tensor, softmax_out_out: Tensor | None, attention_out_out: Tensor) -> tuple[int, Executor]: ...
flash_attention_score: PhaseTwo

def flash_attention_score_grad_get_workspace_size(query: Tensor, key_in: Tensor, value: Tensor, dy: Tensor, pse_shift_optional: Tensor | None, drop_mask_optional: Tensor | None, padding_mask_optional: Tensor | None, atten_mask_optional: Tensor | None, softmax_max_optional: Tensor, softmax_sum_optional: Tensor, softmax_in_optional: Tensor | None, attention_in_optional: Tensor, prefix_optional: Sequence[int] | int | None, scale_value: float, keep_prob: float, pre_tokens: int, next_tokens: int, head_num: int, input_layout: str, inner_precise: int, sparse_mode: int, dq_out: Tensor, dk_out: Tensor, dv_out: Tensor, dpse_out: Tensor | None) -> tuple[int, Executor]: ...
flash_attention_score_grad: PhaseTwo

def flatten_get_workspace_size(x: Tensor, axis: int, out: Tensor) -> tuple[int, Executor]: ...
flatten: PhaseTwo

def flip_get_workspace_size(x: Tensor, dims: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
flip: PhaseTwo

def floor_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
floor: PhaseTwo

def inplace_floor_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_floor: PhaseTwo

def floor_divide_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
floor_divide: PhaseTwo

def inplace_floor_divide_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_floor_divide: PhaseTwo

def floor_divides_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
floor_divides: PhaseTwo

def inplace_floor_divides_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_floor_divides: PhaseTwo

def fmod_scalar_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
fmod_scalar: PhaseTwo

def inplace_fmod_scalar_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_fmod_scalar: PhaseTwo

def fmod_tensor_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
fmod_tensor: PhaseTwo

def inplace_fmod_tensor_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_fmod_tensor: PhaseTwo

def foreach_add_list_v2_get_workspace_size(x1: Sequence[Tensor], x2: Sequence[Tensor], alpha: Number, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_add_list_v2: PhaseTwo

def foreach_add_scalar_v2_get_workspace_size(x: Sequence[Tensor], scalar: Number, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_add_scalar_v2: PhaseTwo

def foreach_addcdiv_scalar_v2_get_workspace_size(x1: Sequence[Tensor], x2: Sequence[Tensor], x3: Sequence[Tensor], scalar: Number, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_addcdiv_scalar_v2: PhaseTwo

def foreach_addcmul_scalar_v2_get_workspace_size(x1: Sequence[Tensor], x2: Sequence[Tensor], x3: Sequence[Tensor], scalar: Number, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_addcmul_scalar_v2: PhaseTwo

def foreach_div_scalar_list_get_workspace_size(x: Sequence[Tensor], scalars: Sequence[Number], out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_div_scalar_list: PhaseTwo

def foreach_div_scalar_v2_get_workspace_size(x: Sequence[Tensor], scalar: Number, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_div_scalar_v2: PhaseTwo

def foreach_lerp_scalar_get_workspace_size(x1: Sequence[Tensor], x2: Sequence[Tensor], weight: Number, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_lerp_scalar: PhaseTwo

def foreach_maximum_list_get_workspace_size(x1: Sequence[Tensor], x2: Sequence[Tensor], out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_maximum_list: PhaseTwo

def foreach_maximum_scalar_v2_get_workspace_size(x: Sequence[Tensor], scalar: Number, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_maximum_scalar_v2: PhaseTwo

def foreach_minimum_scalar_v2_get_workspace_size(x: Sequence[Tensor], scalar: Number, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_minimum_scalar_v2: PhaseTwo

def foreach_mul_scalar_get_workspace_size(x: Sequence[Tensor], scalar: Tensor, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_mul_scalar: PhaseTwo

def foreach_mul_scalar_v2_get_workspace_size(x: Sequence[Tensor], scalar: Number, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_mul_scalar_v2: PhaseTwo

def foreach_non_finite_check_and_unscale_get_workspace_size(scaled_grads: Sequence[Tensor], found_inf: Tensor, inv_scale: Tensor) -> tuple[int, Executor]: ...
foreach_non_finite_check_and_unscale: PhaseTwo

def foreach_norm_get_workspace_size(x: Sequence[Tensor], scalar: Number, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_norm: PhaseTwo

def foreach_pow_scalar_v2_get_workspace_size(x: Sequence[Tensor], scalar: Number, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_pow_scalar_v2: PhaseTwo

def foreach_sqrt_get_workspace_size(x: Sequence[Tensor], out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_sqrt: PhaseTwo

def foreach_sub_list_v2_get_workspace_size(x1: Sequence[Tensor], x2: Sequence[Tensor], alpha: Number, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_sub_list_v2: PhaseTwo

def foreach_sub_scalar_v2_get_workspace_size(x: Sequence[Tensor], scalar: Number, out: Sequence[Tensor]) -> tuple[int, Executor]: ...
foreach_sub_scalar_v2: PhaseTwo

def frac_get_workspace_size(input: Tensor, out: Tensor) -> tuple[int, Executor]: ...
frac: PhaseTwo

def inplace_frac_get_workspace_size(input_ref: Tensor) -> tuple[int, Executor]: ...
inplace_frac: PhaseTwo

def fused_infer_attention_score_v2_get_workspace_size(query: Tensor, key: Sequence[Tensor], value: Sequence[Tensor], pse_shift_optional: Tensor | None, atten_mask_optional: Tensor | None, actual_seq_lengths_optional: Sequence[int] | int | None, actual_seq_lengths_kv_optional: Sequence[int] | int | None, deq_scale1_optional: Tensor | None, quant_scale1_optional: Tensor | None, deq_scale2_optional: Tensor | None, quant_scale2_optional: Tensor | None, quant_offset2_optional: Tensor | None, antiquant_scale_optional: Tensor | None, antiquant_offset_optional: Tensor | None, block_table_optional: Tensor | None, query_padding_size_optional: Tensor | None, kv_padding_size_optional: Tensor | None, key_antiquant_scale_optional: Tensor | None, key_antiquant_offset_optional: Tensor | None, value_antiquant_scale_optional: Tensor | None, value_antiquant_offset_optional: Tensor | None, key_shared_prefix_optional: Tensor | None, value_shared_prefix_optional: Tensor | None, actual_shared_prefix_len_optional: Sequence[int] | int | None, num_heads: int, scale_value: float, pre_tokens: int, next_tokens: int, input_layout: str, num_key_value_heads: int, sparse_mode: int, inner_precise: int, block_size: int, antiquant_mode: int, softmax_lse_flag: bool, key_antiquant_mode: int, value_antiquant_mode: int, attention_out: Tensor, softmax_lse: Tensor | None) -> tuple[int, Executor]: ...
fused_infer_attention_score_v2: PhaseTwo

def gather_get_workspace_size(x: Tensor, dim: int, index: Tensor, out: Tensor) -> tuple[int, Executor]: ...
gather: PhaseTwo

def gather_v2_get_workspace_size(x: Tensor, dim: int, index: Tensor, out: Tensor) -> tuple[int, Executor]: ...
gather_v2: PhaseTwo

def gcd_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
gcd: PhaseTwo

def ge_glu_v3_get_workspace_size(x: Tensor, dim: int, approximate: int, activate_left: bool, out: Tensor, out_gelu: Tensor) -> tuple[int, Executor]: ...
ge_glu_v3: PhaseTwo

def ge_scalar_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
ge_scalar: PhaseTwo

def inplace_ge_scalar_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_ge_scalar: PhaseTwo

def ge_tensor_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
ge_tensor: PhaseTwo

def inplace_ge_tensor_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_ge_tensor: PhaseTwo

def gelu_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
gelu: PhaseTwo

def gelu_backward_get_workspace_size(grad_output: Tensor, x: Tensor, grad_input: Tensor) -> tuple[int, Executor]: ...
gelu_backward: PhaseTwo

def gelu_backward_v2_get_workspace_size(grad_output: Tensor, x: Tensor, approximate: str, grad_input: Tensor) -> tuple[int, Executor]: ...
gelu_backward_v2: PhaseTwo

def gelu_v2_get_workspace_size(x: Tensor, approximate: int, y: Tensor) -> tuple[int, Executor]: ...
gelu_v2: PhaseTwo

def ger_get_workspace_size(x: Tensor, vec2: Tensor, out: Tensor) -> tuple[int, Executor]: ...
ger: PhaseTwo

def global_average_pool_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
global_average_pool: PhaseTwo

def global_max_pool_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
global_max_pool: PhaseTwo

def glu_get_workspace_size(x: Tensor, dim: int, out: Tensor) -> tuple[int, Executor]: ...
glu: PhaseTwo

def glu_backward_get_workspace_size(grad_out: Tensor, x: Tensor, dim: int, out: Tensor) -> tuple[int, Executor]: ...
glu_backward: PhaseTwo

def grid_sampler2_d_get_workspace_size(input: Tensor, grid: Tensor, interpolation_mode: int, padding_mode: int, align_corners: bool, out: Tensor) -> tuple[int, Executor]: ...
grid_sampler2_d: PhaseTwo

def grid_sampler2_d_backward_get_workspace_size(grad_output: Tensor, input: Tensor, grid: Tensor, interpolation_mode: int, padding_mode: int, align_corners: bool, output_mask: Sequence[bool], input_grad: Tensor, grid_grad: Tensor) -> tuple[int, Executor]: ...
grid_sampler2_d_backward: PhaseTwo

def grid_sampler3_d_get_workspace_size(input: Tensor, grid: Tensor, interpolation_mode: int, padding_mode: int, align_corners: bool, out: Tensor) -> tuple[int, Executor]: ...
grid_sampler3_d: PhaseTwo

def grid_sampler3_d_backward_get_workspace_size(grad_output: Tensor, input: Tensor, grid: Tensor, interpolation_mode: int, padding_mode: int, align_corners: bool, output_mask: Sequence[bool], input_grad: Tensor, grid_grad: Tensor) -> tuple[int, Executor]: ...
grid_sampler3_d_backward: PhaseTwo

def group_norm_get_workspace_size(x: Tensor, gamma: Tensor | None, beta: Tensor | None, n: int, c: int, hx_w: int, group: int, eps: float, out: Tensor, mean_out: Tensor, rstd_out: Tensor) -> tuple[int, Executor]: ...
group_norm: PhaseTwo

def group_norm_backward_get_workspace_size(grad_out: Tensor, input: Tensor, mean: Tensor, rstd: Tensor, gamma: Tensor | None, n: int, c: int, hx_w: int, group: int, output_mask: Sequence[bool], grad_input: Tensor | None, grad_gamma_out: Tensor | None, grad_beta_out: Tensor | None) -> tuple[int, Executor]: ...
group_norm_backward: PhaseTwo

def gt_scalar_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
gt_scalar: PhaseTwo

def inplace_gt_scalar_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_gt_scalar: PhaseTwo

def gt_tensor_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
gt_tensor: PhaseTwo

def inplace_gt_tensor_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_gt_tensor: PhaseTwo

def hardshrink_get_workspace_size(x: Tensor, lambd: Number, out: Tensor) -> tuple[int, Executor]: ...
hardshrink: PhaseTwo

def hardshrink_backward_get_workspace_size(grad_output: Tensor, x: Tensor, lambd: Number, grad_input: Tensor) -> tuple[int, Executor]: ...
hardshrink_backward: PhaseTwo

def hardsigmoid_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
hardsigmoid: PhaseTwo

def inplace_hardsigmoid_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_hardsigmoid: PhaseTwo

def hardsigmoid_backward_get_workspace_size(grad_output: Tensor, x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
hardsigmoid_backward: PhaseTwo

def hardswish_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
hardswish: PhaseTwo

def inplace_hardswish_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_hardswish: PhaseTwo

def hardswish_backward_get_workspace_size(grad_output: Tensor, x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
hardswish_backward: PhaseTwo

def hardswish_backward_v2_get_workspace_size(grad_output: Tensor, x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
hardswish_backward_v2: PhaseTwo

def hardtanh_get_workspace_size(x: Tensor, clip_value_min: Number, clip_value_max: Number, out: Tensor) -> tuple[int, Executor]: ...
hardtanh: PhaseTwo

def inplace_hardtanh_get_workspace_size(x: Tensor, clip_value_min: Number, clip_value_max: Number) -> tuple[int, Executor]: ...
inplace_hardtanh: PhaseTwo

def hardtanh_backward_get_workspace_size(grad_output: Tensor, x: Tensor, min: Number, max: Number, out: Tensor) -> tuple[int, Executor]: ...
hardtanh_backward: PhaseTwo

def heaviside_get_workspace_size(input: Tensor, values: Tensor, out: Tensor) -> tuple[int, Executor]: ...
heaviside: PhaseTwo

def histc_get_workspace_size(x: Tensor, bins: int, min: Number, max: Number, out: Tensor) -> tuple[int, Executor]: ...
histc: PhaseTwo

def im2col_get_workspace_size(x: Tensor, kernel_size: Sequence[int] | int, dilation: Sequence[int] | int, padding: Sequence[int] | int, stride: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
im2col: PhaseTwo

def im2col_backward_get_workspace_size(grad_output: Tensor, input_size: Sequence[int] | int, kernel_size: Sequence[int] | int, dilation: Sequence[int] | int, padding: Sequence[int] | int, stride: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
im2col_backward: PhaseTwo

def index_get_workspace_size(x: Tensor, indices: Sequence[Tensor], out: Tensor) -> tuple[int, Executor]: ...
index: PhaseTwo

def index_add_get_workspace_size(x: Tensor, dim: int, index: Tensor, source: Tensor, alpha: Number, out: Tensor) -> tuple[int, Executor]: ...
index_add: PhaseTwo

def index_copy_get_workspace_size(x: Tensor, dim: int, index: Tensor, source: Tensor, out_ref: Tensor) -> tuple[int, Executor]: ...
index_copy: PhaseTwo

def inplace_index_copy_get_workspace_size(x: Tensor, dim: int, index: Tensor, source: Tensor) -> tuple[int, Executor]: ...
inplace_index_copy: PhaseTwo

def index_fill_get_workspace_size(x: Tensor, dim: int, index: Tensor, value: Number, out: Tensor) -> tuple[int, Executor]: ...
index_fill: PhaseTwo

def inplace_index_fill_get_workspace_size(x: Tensor, dim: int, index: Tensor, value: Number) -> tuple[int, Executor]: ...
inplace_index_fill: PhaseTwo

def index_fill_tensor_get_workspace_size(x: Tensor, dim: int, index: Sequence[int] | int, value: Number, out: Tensor) -> tuple[int, Executor]: ...
index_fill_tensor: PhaseTwo

def inplace_index_fill_tensor_get_workspace_size(x: Tensor, dim: int, index: Sequence[int] | int, value: Number) -> tuple[int, Executor]: ...
inplace_index_fill_tensor: PhaseTwo

def index_put_impl_get_workspace_size(x: Tensor, indices: Sequence[Tensor], values: Tensor, accumulate: bool, unsafe: bool) -> tuple[int, Executor]: ...
index_put_impl: PhaseTwo

def index_select_get_workspace_size(x: Tensor, dim: int, index: Tensor, out: Tensor) -> tuple[int, Executor]: ...
index_select: PhaseTwo

def inverse_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
inverse: PhaseTwo

def is_close_get_workspace_size(x: Tensor, other: Tensor, rtol: float, atol: float, equal_nan: bool, out: Tensor) -> tuple[int, Executor]: ...
is_close: PhaseTwo

def is_finite_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
is_finite: PhaseTwo

def is_in_scalar_tensor_get_workspace_size(element: Number, test_elements: Tensor, assume_unique: bool, invert: bool, out: Tensor) -> tuple[int, Executor]: ...
is_in_scalar_tensor: PhaseTwo

def is_in_tensor_scalar_get_workspace_size(element: Tensor, test_element: Number, assume_unique: bool, invert: bool, out: Tensor) -> tuple[int, Executor]: ...
is_in_tensor_scalar: PhaseTwo

def is_inf_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
is_inf: PhaseTwo

def is_neg_inf_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
is_neg_inf: PhaseTwo

def is_pos_inf_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
is_pos_inf: PhaseTwo

def kl_div_get_workspace_size(x: Tensor, target: Tensor, reduction: int, log_target: bool, out: Tensor) -> tuple[int, Executor]: ...
kl_div: PhaseTwo

def kl_div_backward_get_workspace_size(grad_output: Tensor, x: Tensor, target: Tensor, reduction: int, log_target: bool, out: Tensor) -> tuple[int, Executor]: ...
kl_div_backward: PhaseTwo

def kl_div_target_backward_get_workspace_size(grad_output: Tensor, x: Tensor, target: Tensor, reduction: int, log_target: bool, grad_target: Tensor) -> tuple[int, Executor]: ...
kl_div_target_backward: PhaseTwo

def kthvalue_get_workspace_size(x: Tensor, k: int, dim: int, keepdim: bool, values_out: Tensor, indices_out: Tensor) -> tuple[int, Executor]: ...
kthvalue: PhaseTwo

def l1_loss_get_workspace_size(x: Tensor, target: Tensor, reduction: int, out: Tensor) -> tuple[int, Executor]: ...
l1_loss: PhaseTwo

def l1_loss_backward_get_workspace_size(grad_output: Tensor, x: Tensor, target: Tensor, reduction: int, grad_input: Tensor) -> tuple[int, Executor]: ...
l1_loss_backward: PhaseTwo

def layer_norm_get_workspace_size(input: Tensor, normalized_shape: Sequence[int] | int, weight_optional: Tensor | None, bias_optional: Tensor | None, eps: float, out: Tensor, mean_out_optional: Tensor | None, rstd_out_optional: Tensor | None) -> tuple[int, Executor]: ...
layer_norm: PhaseTwo

def layer_norm_backward_get_workspace_size(grad_out: Tensor, input: Tensor, normalized_shape: Sequence[int] | int, mean: Tensor, rstd: Tensor, weight_optional: Tensor | None, bias_optional: Tensor | None, output_mask: Sequence[bool], grad_input_out: Tensor | None, grad_weight_out: Tensor | None, grad_bias_out: Tensor | None) -> tuple[int, Executor]: ...
layer_norm_backward: PhaseTwo

def le_scalar_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
le_scalar: PhaseTwo

def inplace_le_scalar_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_le_scalar: PhaseTwo

def le_tensor_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
le_tensor: PhaseTwo

def inplace_le_tensor_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_le_tensor: PhaseTwo

def leaky_relu_get_workspace_size(x: Tensor, negative_slope: Number, out: Tensor) -> tuple[int, Executor]: ...
leaky_relu: PhaseTwo

def inplace_leaky_relu_get_workspace_size(x: Tensor, negative_slope: Number) -> tuple[int, Executor]: ...
inplace_leaky_relu: PhaseTwo

def leaky_relu_backward_get_workspace_size(grad_output: Tensor, x: Tensor, negative_slope: Number, self_is_result: bool, out: Tensor) -> tuple[int, Executor]: ...
leaky_relu_backward: PhaseTwo

def left_shift_get_workspace_size(x: Tensor, shift_bits: Tensor, out: Tensor) -> tuple[int, Executor]: ...
left_shift: PhaseTwo

def left_shifts_get_workspace_size(x: Tensor, shift_bits: Number, out: Tensor) -> tuple[int, Executor]: ...
left_shifts: PhaseTwo

def lerp_get_workspace_size(x: Tensor, end: Tensor, weight: Tensor, out: Tensor) -> tuple[int, Executor]: ...
lerp: PhaseTwo

def inplace_lerp_get_workspace_size(x: Tensor, end: Tensor, weight: Tensor) -> tuple[int, Executor]: ...
inplace_lerp: PhaseTwo

def lerps_get_workspace_size(x: Tensor, end: Tensor, weight: Number, out: Tensor) -> tuple[int, Executor]: ...
lerps: PhaseTwo

def inplace_lerps_get_workspace_size(x: Tensor, end: Tensor, weight: Number) -> tuple[int, Executor]: ...
inplace_lerps: PhaseTwo

def linalg_cholesky_get_workspace_size(x: Tensor, upper: bool, out: Tensor) -> tuple[int, Executor]: ...
linalg_cholesky: PhaseTwo

def linalg_cross_get_workspace_size(x: Tensor, other: Tensor, dim: int, out: Tensor) -> tuple[int, Executor]: ...
linalg_cross: PhaseTwo

def linalg_qr_get_workspace_size(x: Tensor, mode: int, q: Tensor, r: Tensor) -> tuple[int, Executor]: ...
linalg_qr: PhaseTwo

def linalg_vector_norm_get_workspace_size(x: Tensor, ord: Number, dims: Sequence[int] | int, keep_dims: bool, dtype: AnyDtype, out: Tensor) -> tuple[int, Executor]: ...
linalg_vector_norm: PhaseTwo

def linspace_get_workspace_size(start: Number, end: Number, steps: int, out: Tensor) -> tuple[int, Executor]: ...
linspace: PhaseTwo

def log_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
log: PhaseTwo

def inplace_log_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_log: PhaseTwo

def log10_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
log10: PhaseTwo

def inplace_log10_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_log10: PhaseTwo

def log1p_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
log1p: PhaseTwo

def inplace_log1p_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_log1p: PhaseTwo

def log2_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
log2: PhaseTwo

def inplace_log2_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_log2: PhaseTwo

def log_add_exp_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
log_add_exp: PhaseTwo

def log_add_exp2_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
log_add_exp2: PhaseTwo

def log_sigmoid_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
log_sigmoid: PhaseTwo

def log_sigmoid_backward_get_workspace_size(grad_output: Tensor, x: Tensor, buffer: Tensor | None, grad_input: Tensor) -> tuple[int, Executor]: ...
log_sigmoid_backward: PhaseTwo

def log_sigmoid_forward_get_workspace_size(x: Tensor, out: Tensor, buffer: Tensor | None) -> tuple[int, Executor]: ...
log_sigmoid_forward: PhaseTwo

def log_softmax_get_workspace_size(x: Tensor, dim: int, out: Tensor) -> tuple[int, Executor]: ...
log_softmax: PhaseTwo

def log_softmax_backward_get_workspace_size(grad_output: Tensor, output: Tensor, dim: int, out: Tensor) -> tuple[int, Executor]: ...
log_softmax_backward: PhaseTwo

def log_space_get_workspace_size(start: Number, end: Number, steps: int, base: float, result: Tensor) -> tuple[int, Executor]: ...
log_space: PhaseTwo

def log_sum_exp_get_workspace_size(x: Tensor, dim: Sequence[int] | int, keep_dim: bool, out: Tensor) -> tuple[int, Executor]: ...
log_sum_exp: PhaseTwo

def logdet_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
logdet: PhaseTwo

def logical_and_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
logical_and: PhaseTwo

def inplace_logical_and_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_logical_and: PhaseTwo

def logical_not_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
logical_not: PhaseTwo

def inplace_logical_not_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_logical_not: PhaseTwo

def logical_or_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
logical_or: PhaseTwo

def inplace_logical_or_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_logical_or: PhaseTwo

def logical_xor_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
logical_xor: PhaseTwo

def logit_get_workspace_size(input: Tensor, eps: float, out: Tensor) -> tuple[int, Executor]: ...
logit: PhaseTwo

def logit_grad_get_workspace_size(x: Tensor, dy: Tensor, eps: float, out: Tensor) -> tuple[int, Executor]: ...
logit_grad: PhaseTwo

def lstm_get_workspace_size(input: Tensor, params: Sequence[Tensor], hx: Sequence[Tensor] | None, batch_sizes: Tensor | None, has_bias: bool, num_layers: int, dropout: float, train: bool, bidirectional: bool, batch_first: bool, output: Tensor, hy: Tensor, cy: Tensor, i_out: Sequence[Tensor] | None, j_out: Sequence[Tensor] | None, f_out: Sequence[Tensor] | None, o_out: Sequence[Tensor] | None, h_out: Sequence[Tensor] | None, c_out: Sequence[Tensor] | None, tanh_c_out: Sequence[Tensor] | None) -> tuple[int, Executor]: ...
lstm: PhaseTwo

def lstm_backward_get_workspace_size(input: Tensor, hx: Sequence[Tensor], params: Sequence[Tensor], dy: Tensor | None, dh: Tensor | None, dc: Tensor | None, i: Sequence[Tensor], g: Sequence[Tensor], f: Sequence[Tensor], o: Sequence[Tensor], h: Sequence[Tensor], c: Sequence[Tensor], tanhc: Sequence[Tensor], batch_sizes_optional: Tensor | None, has_bias: bool, num_layers: int, dropout: float, train: bool, bidirectional: bool, batch_first: bool, output_mask: Sequence[bool] | None, dx_out: Tensor, dh_prev_out: Tensor, dc_prev_out: Tensor, dparams_out: Sequence[Tensor]) -> tuple[int, Executor]: ...
lstm_backward: PhaseTwo

def lt_scalar_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
lt_scalar: PhaseTwo

def inplace_lt_scalar_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_lt_scalar: PhaseTwo

def lt_tensor_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
lt_tensor: PhaseTwo

def inplace_lt_tensor_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_lt_tensor: PhaseTwo

def inplace_masked_fill_scalar_get_workspace_size(x: Tensor, mask: Tensor, value: Number) -> tuple[int, Executor]: ...
inplace_masked_fill_scalar: PhaseTwo

def inplace_masked_fill_tensor_get_workspace_size(x: Tensor, mask: Tensor, value: Tensor) -> tuple[int, Executor]: ...
inplace_masked_fill_tensor: PhaseTwo

def inplace_masked_scatter_get_workspace_size(x: Tensor, mask: Tensor, source: Tensor) -> tuple[int, Executor]: ...
inplace_masked_scatter: PhaseTwo

def masked_select_get_workspace_size(x: Tensor, mask: Tensor, out: Tensor) -> tuple[int, Executor]: ...
masked_select: PhaseTwo

def matmul_get_workspace_size(x: Tensor, mat2: Tensor, out: Tensor, cube_math_type: int) -> tuple[int, Executor]: ...
matmul: PhaseTwo

def max_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
max: PhaseTwo

def max_dim_get_workspace_size(x: Tensor, dim: int, keepdim: bool, out: Tensor, indices: Tensor) -> tuple[int, Executor]: ...
max_dim: PhaseTwo

def max_n_get_workspace_size(tensors: Sequence[Tensor], out: Tensor) -> tuple[int, Executor]: ...
max_n: PhaseTwo

def max_pool_get_workspace_size(x: Tensor, kernel_shape: Sequence[int] | int, strides: Sequence[int] | int, auto_pad: int, pads: Sequence[int] | int, dilations: Sequence[int] | int, ceil_mode: int, out: Tensor) -> tuple[int, Executor]: ...
max_pool: PhaseTwo

def max_pool2d_with_indices_get_workspace_size(x: Tensor, kernel_size: Sequence[int] | int, stride: Sequence[int] | int, padding: Sequence[int] | int, dilation: Sequence[int] | int, ceil_mode: bool, out: Tensor, indices: Tensor) -> tuple[int, Executor]: ...
max_pool2d_with_indices: PhaseTwo

def max_pool2d_with_indices_backward_get_workspace_size(grad_output: Tensor, x: Tensor, indices: Tensor, kernel_size: Sequence[int] | int, stride: Sequence[int] | int, padding: Sequence[int] | int, dilation: Sequence[int] | int, ceil_mode: bool, grad_input: Tensor) -> tuple[int, Executor]: ...
max_pool2d_with_indices_backward: PhaseTwo

def max_pool2d_with_mask_get_workspace_size(x: Tensor, kernel_size: Sequence[int] | int, stride: Sequence[int] | int, padding: Sequence[int] | int, dilation: Sequence[int] | int, ceil_mode: bool, out: Tensor, indices: Tensor) -> tuple[int, Executor]: ...
max_pool2d_with_mask: PhaseTwo

def max_pool2d_with_mask_backward_get_workspace_size(grad_output: Tensor, x: Tensor, indices: Tensor, kernel_size: Sequence[int] | int, stride: Sequence[int] | int, padding: Sequence[int] | int, dilation: Sequence[int] | int, ceil_mode: bool, grad_input: Tensor) -> tuple[int, Executor]: ...
max_pool2d_with_mask_backward: PhaseTwo

def max_pool3d_with_argmax_get_workspace_size(x: Tensor, kernel_size: Sequence[int] | int, stride: Sequence[int] | int, padding: Sequence[int] | int, dilation: Sequence[int] | int, ceil_mode: bool, out: Tensor, indices: Tensor) -> tuple[int, Executor]: ...
max_pool3d_with_argmax: PhaseTwo

def max_pool3d_with_argmax_backward_get_workspace_size(grad_output: Tensor, x: Tensor, indices: Tensor, kernel_size: Sequence[int] | int, stride: Sequence[int] | int, padding: Sequence[int] | int, dilation: Sequence[int] | int, ceil_mode: bool, grad_input: Tensor) -> tuple[int, Executor]: ...
max_pool3d_with_argmax_backward: PhaseTwo

def max_unpool2d_get_workspace_size(x: Tensor, indices: Tensor, output_size: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
max_unpool2d: PhaseTwo

def max_unpool3d_get_workspace_size(x: Tensor, indices: Tensor, output_size: Sequence[int] | int, stride: Sequence[int] | int, padding: Sequence[int] | int, out_ref: Tensor) -> tuple[int, Executor]: ...
max_unpool3d: PhaseTwo

def max_v2_get_workspace_size(x: Tensor, dims: Sequence[int] | int, keep_dims: bool, noop_with_empty_dims: bool, out: Tensor) -> tuple[int, Executor]: ...
max_v2: PhaseTwo

def maximum_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
maximum: PhaseTwo

def mean_get_workspace_size(x: Tensor, dim: Sequence[int] | int, keep_dim: bool, dtype: AnyDtype, out: Tensor) -> tuple[int, Executor]: ...
mean: PhaseTwo

def mean_v2_get_workspace_size(x: Tensor, dim: Sequence[int] | int, keep_dim: bool, noop_with_empty_axes: bool, out: Tensor) -> tuple[int, Executor]: ...
mean_v2: PhaseTwo

def median_get_workspace_size(x: Tensor, values_out: Tensor) -> tuple[int, Executor]: ...
median: PhaseTwo

def median_dim_get_workspace_size(x: Tensor, dim: int, keep_dim: bool, values_out: Tensor, indices_out: Tensor) -> tuple[int, Executor]: ...
median_dim: PhaseTwo

def min_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
min: PhaseTwo

def min_dim_get_workspace_size(x: Tensor, dim: int, keepdim: bool, out: Tensor, indices: Tensor) -> tuple[int, Executor]: ...
min_dim: PhaseTwo

def min_n_get_workspace_size(tensors: Sequence[Tensor], out: Tensor) -> tuple[int, Executor]: ...
min_n: PhaseTwo

def minimum_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
minimum: PhaseTwo

def mish_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
mish: PhaseTwo

def inplace_mish_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_mish: PhaseTwo

def mish_backward_get_workspace_size(grad_output: Tensor, x: Tensor, grad_input: Tensor) -> tuple[int, Executor]: ...
mish_backward: PhaseTwo

def mm_get_workspace_size(x: Tensor, mat2: Tensor, out: Tensor, cube_math_type: int) -> tuple[int, Executor]: ...
mm: PhaseTwo

def mse_loss_get_workspace_size(x: Tensor, target: Tensor, reduction: int, out: Tensor) -> tuple[int, Executor]: ...
mse_loss: PhaseTwo

def mse_loss_backward_get_workspace_size(grad_output: Tensor, x: Tensor, target: Tensor, reduction: int, out: Tensor) -> tuple[int, Executor]: ...
mse_loss_backward: PhaseTwo

def mul_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
mul: PhaseTwo

def inplace_mul_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_mul: PhaseTwo

def muls_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
muls: PhaseTwo

def inplace_muls_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_muls: PhaseTwo

def multilabel_margin_loss_get_workspace_size(x: Tensor, target: Tensor, reduction: int, out: Tensor, is_target: Tensor) -> tuple[int, Executor]: ...
multilabel_margin_loss: PhaseTwo

def multinomial_get_workspace_size(x: Tensor, numsamples: int, replacement: bool, seed: int, offset: int, out: Tensor) -> tuple[int, Executor]: ...
multinomial: PhaseTwo

def multinomial_tensor_get_workspace_size(x: Tensor, numsamples: int, replacement: bool, seed_tensor: Tensor, offset_tensor: Tensor, offset: int, out: Tensor) -> tuple[int, Executor]: ...
multinomial_tensor: PhaseTwo

def mv_get_workspace_size(x: Tensor, vec: Tensor, out: Tensor, cube_math_type: int) -> tuple[int, Executor]: ...
mv: PhaseTwo

def nan_median_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
nan_median: PhaseTwo

def nan_median_dim_get_workspace_size(x: Tensor, dim: int, keep_dim: bool, values_out: Tensor, indices_out: Tensor) -> tuple[int, Executor]: ...
nan_median_dim: PhaseTwo

def nan_to_num_get_workspace_size(x: Tensor, nan: float, posinf: float, neginf: float, out: Tensor) -> tuple[int, Executor]: ...
nan_to_num: PhaseTwo

def inplace_nan_to_num_get_workspace_size(x: Tensor, nan: float, posinf: float, neginf: float) -> tuple[int, Executor]: ...
inplace_nan_to_num: PhaseTwo

def ne_scalar_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
ne_scalar: PhaseTwo

def inplace_ne_scalar_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_ne_scalar: PhaseTwo

def ne_tensor_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
ne_tensor: PhaseTwo

def inplace_ne_tensor_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_ne_tensor: PhaseTwo

def neg_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
neg: PhaseTwo

def inplace_neg_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_neg: PhaseTwo

def nll_loss_get_workspace_size(x: Tensor, target: Tensor, weight: Tensor, reduction: int, ignore_index: int, out: Tensor, total_weight_out: Tensor) -> tuple[int, Executor]: ...
nll_loss: PhaseTwo

def nll_loss2d_get_workspace_size(x: Tensor, target: Tensor, weight: Tensor, reduction: int, ignore_index: int, out: Tensor, total_weight_out: Tensor) -> tuple[int, Executor]: ...
nll_loss2d: PhaseTwo

def nll_loss2d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, target: Tensor, weight: Tensor, reduction: int, ignore_index: int, total_weight: Tensor, out: Tensor) -> tuple[int, Executor]: ...
nll_loss2d_backward: PhaseTwo

def nll_loss_backward_get_workspace_size(grad_output: Tensor, x: Tensor, target: Tensor, weight: Tensor, reduction: int, ignore_index: int, total_weight: Tensor, out: Tensor) -> tuple[int, Executor]: ...
nll_loss_backward: PhaseTwo

def nonzero_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
nonzero: PhaseTwo

def nonzero_v2_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
nonzero_v2: PhaseTwo

def norm_get_workspace_size(x: Tensor, p_scalar: Number, dim: Sequence[int] | int, keepdim: bool, out: Tensor) -> tuple[int, Executor]: ...
norm: PhaseTwo

def inplace_normal_get_workspace_size(x: Tensor, mean: float, std: float, seed: int, offset: int) -> tuple[int, Executor]: ...
inplace_normal: PhaseTwo

def normal_float_float_get_workspace_size(mean: float, std: float, seed: int, offset: int, out: Tensor) -> tuple[int, Executor]: ...
normal_float_float: PhaseTwo

def normal_float_tensor_get_workspace_size(mean: float, std: Tensor, seed: int, offset: int, out: Tensor) -> tuple[int, Executor]: ...
normal_float_tensor: PhaseTwo

def inplace_normal_tensor_get_workspace_size(x: Tensor, mean: float, std: float, seed_tensor: Tensor, offset_tensor: Tensor, offset: int) -> tuple[int, Executor]: ...
inplace_normal_tensor: PhaseTwo

def normal_tensor_float_get_workspace_size(mean: Tensor, std: float, seed: int, offset: int, out: Tensor) -> tuple[int, Executor]: ...
normal_tensor_float: PhaseTwo

def normal_tensor_tensor_get_workspace_size(mean: Tensor, std: Tensor, seed: int, offset: int, out: Tensor) -> tuple[int, Executor]: ...
normal_tensor_tensor: PhaseTwo

def inplace_one_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_one: PhaseTwo

def one_hot_get_workspace_size(x: Tensor, num_classes: int, on_value: Tensor, off_value: Tensor, axis: int, out: Tensor) -> tuple[int, Executor]: ...
one_hot: PhaseTwo

def pdist_get_workspace_size(x: Tensor, p: float, out: Tensor) -> tuple[int, Executor]: ...
pdist: PhaseTwo

def permute_get_workspace_size(x: Tensor, dims: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
permute: PhaseTwo

def polar_get_workspace_size(input: Tensor, angle: Tensor, out: Tensor) -> tuple[int, Executor]: ...
polar: PhaseTwo

def pow_scalar_tensor_get_workspace_size(x: Number, exponent: Tensor, out: Tensor) -> tuple[int, Executor]: ...
pow_scalar_tensor: PhaseTwo

def pow_tensor_scalar_get_workspace_size(x: Tensor, exponent: Number, out: Tensor) -> tuple[int, Executor]: ...
pow_tensor_scalar: PhaseTwo

def inplace_pow_tensor_scalar_get_workspace_size(x: Tensor, exponent: Number) -> tuple[int, Executor]: ...
inplace_pow_tensor_scalar: PhaseTwo

def pow_tensor_tensor_get_workspace_size(x: Tensor, exponent: Tensor, out: Tensor) -> tuple[int, Executor]: ...
pow_tensor_tensor: PhaseTwo

def inplace_pow_tensor_tensor_get_workspace_size(x: Tensor, exponent: Tensor) -> tuple[int, Executor]: ...
inplace_pow_tensor_tensor: PhaseTwo

def prelu_get_workspace_size(x: Tensor, weight: Tensor, out: Tensor) -> tuple[int, Executor]: ...
prelu: PhaseTwo

def prelu_backward_get_workspace_size(grad_output: Tensor, x: Tensor, weight: Tensor, grad_input: Tensor, grad_weight: Tensor) -> tuple[int, Executor]: ...
prelu_backward: PhaseTwo

def prod_get_workspace_size(x: Tensor, dtype: AnyDtype, out: Tensor) -> tuple[int, Executor]: ...
prod: PhaseTwo

def prod_dim_get_workspace_size(x: Tensor, dim: int, keep_dim: bool, dtype: AnyDtype, out: Tensor) -> tuple[int, Executor]: ...
prod_dim: PhaseTwo

def inplace_put_get_workspace_size(x: Tensor, index: Tensor, source: Tensor, accumulate: bool) -> tuple[int, Executor]: ...
inplace_put: PhaseTwo

def r_relu_with_noise_get_workspace_size(x: Tensor, noise: Tensor, lower: Number, upper: Number, training: bool, seed: int, offset: int, out: Tensor) -> tuple[int, Executor]: ...
r_relu_with_noise: PhaseTwo

def inplace_r_relu_with_noise_get_workspace_size(x: Tensor, noise: Tensor, lower: Number, upper: Number, training: bool, seed: int, offset: int) -> tuple[int, Executor]: ...
inplace_r_relu_with_noise: PhaseTwo

def inplace_random_get_workspace_size(x: Tensor, from_: int, to: int, seed: int, offset: int) -> tuple[int, Executor]: ...
inplace_random: PhaseTwo

def inplace_random_tensor_get_workspace_size(x: Tensor, from_: int, to: int, seed_tensor: Tensor, offset_tensor: Tensor, offset: int) -> tuple[int, Executor]: ...
inplace_random_tensor: PhaseTwo

def inplace_random_without_from_to_get_workspace_size(x: Tensor, seed: int, offset: int) -> tuple[int, Executor]: ...
inplace_random_without_from_to: PhaseTwo

def inplace_random_without_from_to_tensor_get_workspace_size(x: Tensor, seed_tensor: Tensor, offset_tensor: Tensor, offset: int) -> tuple[int, Executor]: ...
inplace_random_without_from_to_tensor: PhaseTwo

def randperm_get_workspace_size(n: int, seed: int, offset: int, out: Tensor) -> tuple[int, Executor]: ...
randperm: PhaseTwo

def real_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
real: PhaseTwo

def reciprocal_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
reciprocal: PhaseTwo

def inplace_reciprocal_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_reciprocal: PhaseTwo

def reduce_nansum_get_workspace_size(x: Tensor, dim: Sequence[int] | int, keep_dim: bool, dtype: AnyDtype, out: Tensor) -> tuple[int, Executor]: ...
reduce_nansum: PhaseTwo

def reduce_sum_get_workspace_size(x: Tensor, dims: Sequence[int] | int, keep_dims: bool, dtype: AnyDtype, out: Tensor) -> tuple[int, Executor]: ...
reduce_sum: PhaseTwo

def reflection_pad1d_get_workspace_size(x: Tensor, padding: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
reflection_pad1d: PhaseTwo

def reflection_pad1d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, padding: Sequence[int] | int, grad_input: Tensor) -> tuple[int, Executor]: ...
reflection_pad1d_backward: PhaseTwo

def reflection_pad2d_get_workspace_size(x: Tensor, padding: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
reflection_pad2d: PhaseTwo

def reflection_pad2d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, padding: Sequence[int] | int, grad_input: Tensor) -> tuple[int, Executor]: ...
reflection_pad2d_backward: PhaseTwo

def reflection_pad3d_get_workspace_size(x: Tensor, padding: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
reflection_pad3d: PhaseTwo

def reflection_pad3d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, padding: Sequence[int] | int, grad_input: Tensor) -> tuple[int, Executor]: ...
reflection_pad3d_backward: PhaseTwo

def relu_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
relu: PhaseTwo

def inplace_relu_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_relu: PhaseTwo

def remainder_scalar_tensor_get_workspace_size(x: Number, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
remainder_scalar_tensor: PhaseTwo

def remainder_tensor_scalar_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
remainder_tensor_scalar: PhaseTwo

def inplace_remainder_tensor_scalar_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_remainder_tensor_scalar: PhaseTwo

def remainder_tensor_tensor_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
remainder_tensor_tensor: PhaseTwo

def inplace_remainder_tensor_tensor_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_remainder_tensor_tensor: PhaseTwo

def renorm_get_workspace_size(x: Tensor, p: Number, dim: int, max_norm: Number, out: Tensor) -> tuple[int, Executor]: ...
renorm: PhaseTwo

def inplace_renorm_get_workspace_size(x: Tensor, p: Number, dim: int, max_norm: Number) -> tuple[int, Executor]: ...
inplace_renorm: PhaseTwo

def repeat_get_workspace_size(x: Tensor, repeats: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
repeat: PhaseTwo

def repeat_interleave_get_workspace_size(x: Tensor, repeats: Tensor, output_size: int, out: Tensor) -> tuple[int, Executor]: ...
repeat_interleave: PhaseTwo

def repeat_interleave_grad_get_workspace_size(y_grad: Tensor, repeats: Tensor, axis: int, out: Tensor) -> tuple[int, Executor]: ...
repeat_interleave_grad: PhaseTwo

def repeat_interleave_int_get_workspace_size(x: Tensor, repeats: int, output_size: int, out: Tensor) -> tuple[int, Executor]: ...
repeat_interleave_int: PhaseTwo

def repeat_interleave_int_with_dim_get_workspace_size(x: Tensor, repeats: int, dim: int, output_size: int, out: Tensor) -> tuple[int, Executor]: ...
repeat_interleave_int_with_dim: PhaseTwo

def repeat_interleave_tensor_get_workspace_size(repeats: Tensor, output_size: int, out: Tensor) -> tuple[int, Executor]: ...
repeat_interleave_tensor: PhaseTwo

def repeat_interleave_with_dim_get_workspace_size(x: Tensor, repeats: Tensor, dim: int, output_size: int, out: Tensor) -> tuple[int, Executor]: ...
repeat_interleave_with_dim: PhaseTwo

def replication_pad1d_get_workspace_size(x: Tensor, padding: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
replication_pad1d: PhaseTwo

def replication_pad1d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, padding: Sequence[int] | int, grad_input: Tensor) -> tuple[int, Executor]: ...
replication_pad1d_backward: PhaseTwo

def replication_pad2d_get_workspace_size(x: Tensor, padding: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
replication_pad2d: PhaseTwo

def replication_pad2d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, padding: Sequence[int] | int, grad_input: Tensor) -> tuple[int, Executor]: ...
replication_pad2d_backward: PhaseTwo

def replication_pad3d_get_workspace_size(x: Tensor, padding: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
replication_pad3d: PhaseTwo

def replication_pad3d_backward_get_workspace_size(grad_output: Tensor, x: Tensor, padding: Sequence[int] | int, grad_input: Tensor) -> tuple[int, Executor]: ...
replication_pad3d_backward: PhaseTwo

def right_shift_get_workspace_size(input: Tensor, shift_bits: Tensor, out: Tensor) -> tuple[int, Executor]: ...
right_shift: PhaseTwo

def rms_norm_get_workspace_size(x: Tensor, gamma: Tensor, epsilon: float, y_out: Tensor, rstd_out: Tensor) -> tuple[int, Executor]: ...
rms_norm: PhaseTwo

def rms_norm_grad_get_workspace_size(dy: Tensor, x: Tensor, rstd: Tensor, gamma: Tensor, dx_out: Tensor, dgamma_out: Tensor) -> tuple[int, Executor]: ...
rms_norm_grad: PhaseTwo

def roll_get_workspace_size(x: Tensor, shifts: Sequence[int] | int, dims: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
roll: PhaseTwo

def rotary_position_embedding_get_workspace_size(x: Tensor, cos: Tensor, sin: Tensor, mode: int, out: Tensor) -> tuple[int, Executor]: ...
rotary_position_embedding: PhaseTwo

def rotary_position_embedding_grad_get_workspace_size(dy: Tensor, cos: Tensor, sin: Tensor, x_optional: Tensor | None, mode: int, dx_out: Tensor, dcos_out: Tensor, dsin_out: Tensor) -> tuple[int, Executor]: ...
rotary_position_embedding_grad: PhaseTwo

def round_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
round: PhaseTwo

def inplace_round_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_round: PhaseTwo

def round_decimals_get_workspace_size(x: Tensor, decimals: int, out: Tensor) -> tuple[int, Executor]: ...
round_decimals: PhaseTwo

def inplace_round_decimals_get_workspace_size(x: Tensor, decimals: int) -> tuple[int, Executor]: ...
inplace_round_decimals: PhaseTwo

def rsqrt_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
rsqrt: PhaseTwo

def inplace_rsqrt_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_rsqrt: PhaseTwo

def rsub_get_workspace_size(x: Tensor, other: Tensor, alpha: Number, out: Tensor) -> tuple[int, Executor]: ...
rsub: PhaseTwo

def rsubs_get_workspace_size(x: Tensor, other: Number, alpha: Number, out: Tensor) -> tuple[int, Executor]: ...
rsubs: PhaseTwo

def s_where_get_workspace_size(condition: Tensor, x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
s_where: PhaseTwo

def scatter_get_workspace_size(x: Tensor, dim: int, index: Tensor, src: Tensor, reduce: int, out: Tensor) -> tuple[int, Executor]: ...
scatter: PhaseTwo

def inplace_scatter_get_workspace_size(x: Tensor, dim: int, index: Tensor, src: Tensor, reduce: int) -> tuple[int, Executor]: ...
inplace_scatter: PhaseTwo

def scatter_add_get_workspace_size(x: Tensor, dim: int, index: Tensor, src: Tensor, out: Tensor) -> tuple[int, Executor]: ...
scatter_add: PhaseTwo

def scatter_reduce_get_workspace_size(x: Tensor, dim: int, index: Tensor, src: Tensor, reduce: int, include_self: bool, out: Tensor) -> tuple[int, Executor]: ...
scatter_reduce: PhaseTwo

def inplace_scatter_reduce_get_workspace_size(x: Tensor, dim: int, index: Tensor, src: Tensor, reduce: int, include_self: bool) -> tuple[int, Executor]: ...
inplace_scatter_reduce: PhaseTwo

def scatter_value_get_workspace_size(x: Tensor, dim: int, index: Tensor, value: Number, reduce: int, out: Tensor) -> tuple[int, Executor]: ...
scatter_value: PhaseTwo

def inplace_scatter_value_get_workspace_size(x: Tensor, dim: int, index: Tensor, value: Number, reduce: int) -> tuple[int, Executor]: ...
inplace_scatter_value: PhaseTwo

def search_sorted_get_workspace_size(sorted_sequence: Tensor, x: Tensor, out_int32: bool, right: bool, sorter: Tensor | None, out: Tensor) -> tuple[int, Executor]: ...
search_sorted: PhaseTwo

def search_sorteds_get_workspace_size(sorted_sequence: Tensor, x: Number, out_int32: bool, right: bool, sorter: Tensor | None, out: Tensor) -> tuple[int, Executor]: ...
search_sorteds: PhaseTwo

def sigmoid_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
sigmoid: PhaseTwo

def inplace_sigmoid_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_sigmoid: PhaseTwo

def sigmoid_backward_get_workspace_size(grad_output: Tensor, output: Tensor, grad_input: Tensor) -> tuple[int, Executor]: ...
sigmoid_backward: PhaseTwo

def sign_get_workspace_size(x: Tensor, result: Tensor) -> tuple[int, Executor]: ...
sign: PhaseTwo

def signbit_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
signbit: PhaseTwo

def silu_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
silu: PhaseTwo

def silu_backward_get_workspace_size(grad_output: Tensor, x: Tensor, grad_input: Tensor) -> tuple[int, Executor]: ...
silu_backward: PhaseTwo

def sim_thread_exponential_get_workspace_size(x: Tensor, count: int, lambda_: float, seed: int, offset: int) -> tuple[int, Executor]: ...
sim_thread_exponential: PhaseTwo

def sin_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
sin: PhaseTwo

def inplace_sin_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_sin: PhaseTwo

def sinc_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
sinc: PhaseTwo

def inplace_sinc_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_sinc: PhaseTwo

def sinh_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
sinh: PhaseTwo

def inplace_sinh_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_sinh: PhaseTwo

def slice_get_workspace_size(x: Tensor, dim: int, start: int, end: int, step: int, out: Tensor) -> tuple[int, Executor]: ...
slice: PhaseTwo

def slogdet_get_workspace_size(x: Tensor, sign_out: Tensor, log_out: Tensor) -> tuple[int, Executor]: ...
slogdet: PhaseTwo

def smooth_l1_loss_get_workspace_size(x: Tensor, target: Tensor, reduction: int, beta: float, result: Tensor) -> tuple[int, Executor]: ...
smooth_l1_loss: PhaseTwo

def smooth_l1_loss_backward_get_workspace_size(grad_out: Tensor, x: Tensor, target: Tensor, reduction: int, beta: float, grad_input: Tensor) -> tuple[int, Executor]: ...
smooth_l1_loss_backward: PhaseTwo

def soft_margin_loss_get_workspace_size(x: Tensor, target: Tensor, reduction: int, out: Tensor) -> tuple[int, Executor]: ...
soft_margin_loss: PhaseTwo

def soft_margin_loss_backward_get_workspace_size(grad_output: Tensor, x: Tensor, target: Tensor, reduction: int, out: Tensor) -> tuple[int, Executor]: ...
soft_margin_loss_backward: PhaseTwo

def softmax_get_workspace_size(x: Tensor, dim: int, out: Tensor) -> tuple[int, Executor]: ...
softmax: PhaseTwo

def softmax_backward_get_workspace_size(grad_output: Tensor, output: Tensor, dim: int, out: Tensor) -> tuple[int, Executor]: ...
softmax_backward: PhaseTwo

def softmax_cross_entropy_with_logits_get_workspace_size(features: Tensor, labels: Tensor, loss: Tensor, backprop: Tensor) -> tuple[int, Executor]: ...
softmax_cross_entropy_with_logits: PhaseTwo

def softplus_get_workspace_size(x: Tensor, beta: Number, threshold: Number, out: Tensor) -> tuple[int, Executor]: ...
softplus: PhaseTwo

def softplus_backward_get_workspace_size(grad_output: Tensor, x: Tensor, beta: Number, threshold: Number, grad_input: Tensor) -> tuple[int, Executor]: ...
softplus_backward: PhaseTwo

def softshrink_get_workspace_size(x: Tensor, lambd: Number, out: Tensor) -> tuple[int, Executor]: ...
softshrink: PhaseTwo

def softshrink_backward_get_workspace_size(grad_output: Tensor, x: Tensor, lambda_: Number, grad_input: Tensor) -> tuple[int, Executor]: ...
softshrink_backward: PhaseTwo

def sort_get_workspace_size(x: Tensor, stable: bool, dim: int, descending: bool, values_out: Tensor, indices_out: Tensor) -> tuple[int, Executor]: ...
sort: PhaseTwo

def sqrt_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
sqrt: PhaseTwo

def inplace_sqrt_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_sqrt: PhaseTwo

def stack_get_workspace_size(tensors: Sequence[Tensor], dim: int, out: Tensor) -> tuple[int, Executor]: ...
stack: PhaseTwo

def std_get_workspace_size(x: Tensor, dim: Sequence[int] | int | None, correction: int, keepdim: bool, out: Tensor) -> tuple[int, Executor]: ...
std: PhaseTwo

def std_mean_correction_get_workspace_size(x: Tensor, dim: Sequence[int] | int | None, correction: int, keepdim: bool, std_out: Tensor, mean_out: Tensor) -> tuple[int, Executor]: ...
std_mean_correction: PhaseTwo

def stft_get_workspace_size(x: Tensor, window_optional: Tensor | None, out: Tensor, n_fft: int, hop_length: int, win_length: int, normalized: bool, onesided: bool, return_complex: bool) -> tuple[int, Executor]: ...
stft: PhaseTwo

def sub_get_workspace_size(x: Tensor, other: Tensor, alpha: Number, out: Tensor) -> tuple[int, Executor]: ...
sub: PhaseTwo

def inplace_sub_get_workspace_size(x: Tensor, other: Tensor, alpha: Number) -> tuple[int, Executor]: ...
inplace_sub: PhaseTwo

def subs_get_workspace_size(x: Tensor, other: Number, alpha: Number, out: Tensor) -> tuple[int, Executor]: ...
subs: PhaseTwo

def inplace_subs_get_workspace_size(x: Tensor, other: Number, alpha: Number) -> tuple[int, Executor]: ...
inplace_subs: PhaseTwo

def sum_get_workspace_size(tensors: Sequence[Tensor], out: Tensor) -> tuple[int, Executor]: ...
sum: PhaseTwo

def svd_get_workspace_size(input: Tensor, full_matrices: bool, compute_uv: bool, sigma: Tensor, u: Tensor, v: Tensor) -> tuple[int, Executor]: ...
svd: PhaseTwo

def swi_glu_get_workspace_size(x: Tensor, dim: int, out: Tensor) -> tuple[int, Executor]: ...
swi_glu: PhaseTwo

def swi_glu_grad_get_workspace_size(y_grad: Tensor, x: Tensor, dim: int, out: Tensor) -> tuple[int, Executor]: ...
swi_glu_grad: PhaseTwo

def swish_get_workspace_size(x: Tensor, beta_optional: Number | None, out: Tensor) -> tuple[int, Executor]: ...
swish: PhaseTwo

def take_get_workspace_size(x: Tensor, index: Tensor, out: Tensor) -> tuple[int, Executor]: ...
take: PhaseTwo

def tan_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
tan: PhaseTwo

def inplace_tan_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_tan: PhaseTwo

def tanh_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
tanh: PhaseTwo

def inplace_tanh_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_tanh: PhaseTwo

def tanh_backward_get_workspace_size(grad_output: Tensor, output: Tensor, grad_input: Tensor) -> tuple[int, Executor]: ...
tanh_backward: PhaseTwo

def threshold_get_workspace_size(x: Tensor, threshold: Number, value: Number, out: Tensor) -> tuple[int, Executor]: ...
threshold: PhaseTwo

def inplace_threshold_get_workspace_size(x: Tensor, threshold: Number, value: Number) -> tuple[int, Executor]: ...
inplace_threshold: PhaseTwo

def threshold_backward_get_workspace_size(grad_output: Tensor, x: Tensor, threshold: Number, out: Tensor) -> tuple[int, Executor]: ...
threshold_backward: PhaseTwo

def topk_get_workspace_size(x: Tensor, k: int, dim: int, largest: bool, sorted: bool, values_out: Tensor, indices_out: Tensor) -> tuple[int, Executor]: ...
topk: PhaseTwo

def trace_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
trace: PhaseTwo

def trans_matmul_weight_get_workspace_size(mm_weight_ref: Tensor) -> tuple[int, Executor]: ...
trans_matmul_weight: PhaseTwo

def triangular_solve_get_workspace_size(x: Tensor, a: Tensor, upper: bool, transpose: bool, unitriangular: bool, x_out: Tensor, m_out: Tensor) -> tuple[int, Executor]: ...
triangular_solve: PhaseTwo

def tril_get_workspace_size(x: Tensor, diagonal: int, out: Tensor) -> tuple[int, Executor]: ...
tril: PhaseTwo

def inplace_tril_get_workspace_size(x: Tensor, diagonal: int) -> tuple[int, Executor]: ...
inplace_tril: PhaseTwo

def triu_get_workspace_size(x: Tensor, diagonal: int, out: Tensor) -> tuple[int, Executor]: ...
triu: PhaseTwo

def inplace_triu_get_workspace_size(x: Tensor, diagonal: int) -> tuple[int, Executor]: ...
inplace_triu: PhaseTwo

def trunc_get_workspace_size(x: Tensor, out: Tensor) -> tuple[int, Executor]: ...
trunc: PhaseTwo

def inplace_trunc_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_trunc: PhaseTwo

def inplace_uniform_get_workspace_size(x: Tensor, from_: float, to: float, seed: int, offset: int) -> tuple[int, Executor]: ...
inplace_uniform: PhaseTwo

def inplace_uniform_tensor_get_workspace_size(x: Tensor, from_: float, to: float, seed_tensor: Tensor, offset_tensor: Tensor, offset: int) -> tuple[int, Executor]: ...
inplace_uniform_tensor: PhaseTwo

def unique_get_workspace_size(x: Tensor, sorted: bool, return_inverse: bool, value_out: Tensor, inverse_out: Tensor) -> tuple[int, Executor]: ...
unique: PhaseTwo

def unique2_get_workspace_size(x: Tensor, sorted: bool, return_inverse: bool, return_counts: bool, value_out: Tensor, inverse_out: Tensor, counts_out: Tensor) -> tuple[int, Executor]: ...
unique2: PhaseTwo

def unique_consecutive_get_workspace_size(x: Tensor, return_inverse: bool, return_counts: bool, dim: int, value_out: Tensor, inverse_out: Tensor, counts_out: Tensor) -> tuple[int, Executor]: ...
unique_consecutive: PhaseTwo

def unique_dim_get_workspace_size(x: Tensor, sorted: bool, return_inverse: bool, dim: int, value_out: Tensor, inverse_out: Tensor, counts_out: Tensor) -> tuple[int, Executor]: ...
unique_dim: PhaseTwo

def upsample_bicubic2d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, align_corners: bool, scales_h: float, scales_w: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_bicubic2d: PhaseTwo

def upsample_bicubic2d_aa_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, align_corners: bool, scales_h: float, scales_w: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_bicubic2d_aa: PhaseTwo

def upsample_bicubic2d_aa_grad_get_workspace_size(grad_output: Tensor, output_size: Sequence[int] | int, input_size: Sequence[int] | int, align_corners: bool, scales_h: float, scales_w: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_bicubic2d_aa_grad: PhaseTwo

def upsample_bicubic2d_backward_get_workspace_size(grad_out: Tensor, output_size: Sequence[int] | int, input_size: Sequence[int] | int, align_corners: bool, scales_h: float, scales_w: float, grad_input: Tensor) -> tuple[int, Executor]: ...
upsample_bicubic2d_backward: PhaseTwo

def upsample_bilinear2d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, align_corners: bool, scales_h: float, scales_w: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_bilinear2d: PhaseTwo

def upsample_bilinear2d_aa_get_workspace_size(input: Tensor, output_size: Sequence[int] | int, align_corners: bool, scales_h: float, scales_w: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_bilinear2d_aa: PhaseTwo

def upsample_bilinear2d_aa_backward_get_workspace_size(grad_output: Tensor, output_size: Sequence[int] | int, input_size: Sequence[int] | int, align_corners: bool, scales_h: float, scales_w: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_bilinear2d_aa_backward: PhaseTwo

def upsample_bilinear2d_backward_v2_get_workspace_size(grad_out: Tensor, output_size: Sequence[int] | int, input_size: Sequence[int] | int, align_corners: bool, scales_h: float, scales_w: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_bilinear2d_backward_v2: PhaseTwo

def upsample_linear1d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, align_corners: bool, scale: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_linear1d: PhaseTwo

def upsample_linear1d_backward_get_workspace_size(grad_out: Tensor, output_size: Sequence[int] | int, input_size: Sequence[int] | int, align_corners: bool, scales: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_linear1d_backward: PhaseTwo

def upsample_nearest1d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
upsample_nearest1d: PhaseTwo

def upsample_nearest1d_backward_get_workspace_size(grad_out: Tensor, output_size: Sequence[int] | int, input_size: Sequence[int] | int, scales: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_nearest1d_backward: PhaseTwo

def upsample_nearest1d_v2_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, scale_l: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_nearest1d_v2: PhaseTwo

def upsample_nearest2d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, out: Tensor) -> tuple[int, Executor]: ...
upsample_nearest2d: PhaseTwo

def upsample_nearest2d_backward_get_workspace_size(grad_out: Tensor, output_size: Sequence[int] | int, input_size: Sequence[int] | int, scales_h: float, scales_w: float, grad_input: Tensor) -> tuple[int, Executor]: ...
upsample_nearest2d_backward: PhaseTwo

def upsample_nearest2d_v2_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, scales_h: float, scales_w: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_nearest2d_v2: PhaseTwo

def upsample_nearest3d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, scales_d: float, scales_h: float, scales_w: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_nearest3d: PhaseTwo

def upsample_nearest3d_backward_get_workspace_size(grad_out: Tensor, output_size: Sequence[int] | int, input_size: Sequence[int] | int, scales_d: float, scales_h: float, scales_w: float, grad_input: Tensor) -> tuple[int, Executor]: ...
upsample_nearest3d_backward: PhaseTwo

def upsample_nearest_exact1d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, scales: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_nearest_exact1d: PhaseTwo

def upsample_nearest_exact1d_backward_get_workspace_size(grad_output: Tensor, output_size: Sequence[int] | int, input_size: Sequence[int] | int, scales: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_nearest_exact1d_backward: PhaseTwo

def upsample_nearest_exact2d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, scales_h: float, scales_w: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_nearest_exact2d: PhaseTwo

def upsample_nearest_exact2d_backward_get_workspace_size(grad_output: Tensor, output_size: Sequence[int] | int, input_size: Sequence[int] | int, scales_h: float, scales_w: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_nearest_exact2d_backward: PhaseTwo

def upsample_nearest_exact3d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, scales_d: float, scales_h: float, scales_w: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_nearest_exact3d: PhaseTwo

def upsample_nearest_exact3d_backward_get_workspace_size(grad_out: Tensor, output_size: Sequence[int] | int, input_size: Sequence[int] | int, scales_d: float, scales_h: float, scales_w: float, grad_input: Tensor) -> tuple[int, Executor]: ...
upsample_nearest_exact3d_backward: PhaseTwo

def upsample_trilinear3d_get_workspace_size(x: Tensor, output_size: Sequence[int] | int, align_corners: bool, scales_d: float, scales_h: float, scales_w: float, out: Tensor) -> tuple[int, Executor]: ...
upsample_trilinear3d: PhaseTwo

def upsample_trilinear3d_backward_get_workspace_size(grad_out: Tensor, output_size: Sequence[int] | int, input_size: Sequence[int] | int, align_corners: bool, scales_d: float, scales_h: float, scales_w: float, grad_input: Tensor) -> tuple[int, Executor]: ...
upsample_trilinear3d_backward: PhaseTwo

def var_get_workspace_size(x: Tensor, dim: Sequence[int] | int | None, unbiased: bool, keepdim: bool, out: Tensor) -> tuple[int, Executor]: ...
var: PhaseTwo

def var_correction_get_workspace_size(x: Tensor, dim: Sequence[int] | int | None, correction: int, keepdim: bool, out: Tensor) -> tuple[int, Executor]: ...
var_correction: PhaseTwo

def var_mean_get_workspace_size(x: Tensor, dim: Sequence[int] | int | None, correction: int, keepdim: bool, var_out: Tensor, mean_out: Tensor) -> tuple[int, Executor]: ...
var_mean: PhaseTwo

def weight_quant_batch_matmul_v2_get_workspace_size(x: Tensor, weight: Tensor, antiquant_scale: Tensor, antiquant_offset_optional: Tensor | None, quant_scale_optional: Tensor | None, quant_offset_optional: Tensor | None, bias_optional: Tensor | None, antiquant_group_size: int, y: Tensor) -> tuple[int, Executor]: ...
weight_quant_batch_matmul_v2: PhaseTwo

def x_log_y_scalar_other_get_workspace_size(x: Tensor, other: Number, out: Tensor) -> tuple[int, Executor]: ...
x_log_y_scalar_other: PhaseTwo

def inplace_x_log_y_scalar_other_get_workspace_size(x: Tensor, other: Number) -> tuple[int, Executor]: ...
inplace_x_log_y_scalar_other: PhaseTwo

def x_log_y_scalar_self_get_workspace_size(x: Number, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
x_log_y_scalar_self: PhaseTwo

def x_log_y_tensor_get_workspace_size(x: Tensor, other: Tensor, out: Tensor) -> tuple[int, Executor]: ...
x_log_y_tensor: PhaseTwo

def inplace_x_log_y_tensor_get_workspace_size(x: Tensor, other: Tensor) -> tuple[int, Executor]: ...
inplace_x_log_y_tensor: PhaseTwo

def inplace_zero_get_workspace_size(x: Tensor) -> tuple[int, Executor]: ...
inplace_zero: PhaseTwo
