// The compiled part of fmt, as no package has it built for wasm. In header-only form it would be
// compiled again with every folder, which is a third of the whole build.
#include <fmt/format-inl.h>

template auto fmt::detail::thousands_sep_impl<char>(locale_ref) -> thousands_sep_result<char>;
template auto fmt::detail::decimal_point_impl<char>(locale_ref) -> char;
