// Lets a portable build use the instructions that x86 processors have had since 2013, where they exist.
#pragma once

// None of these instructions changes a result. Fused multiply-adds would, so they are left out.
#if defined(__x86_64__)
#define CROUPIER_NEWER_INSTRUCTIONS [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#else
#define CROUPIER_NEWER_INSTRUCTIONS
#endif

namespace croupier::detail {

// Whether a function that is marked CROUPIER_NEWER_INSTRUCTIONS may be called.
inline bool has_newer_instructions() {
#if defined(__x86_64__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
#else
  return true;
#endif
}

}  // namespace croupier::detail
